import {
  selectRuns
} from "./chunk-224RQQK6.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-IH5EZCUV.js";
import {
  History
} from "./chunk-WQCWY5A4.js";
import "./chunk-3COWWW3G.js";
import {
  detectCi
} from "./chunk-GQHIMLR3.js";
import "./chunk-CB45GO2E.js";
import "./chunk-XLMCHA3R.js";
import "./chunk-M5YKIR7R.js";
import "./chunk-TFQUWIRV.js";
import "./chunk-K4SY3UXD.js";
import "./chunk-X5UF2KKA.js";
import {
  secretsIn
} from "./chunk-Q54T2RCY.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-LRSMN7N4.js";
import {
  withoutSecrets
} from "./chunk-47TZOBXE.js";
import {
  readRunFile
} from "./chunk-5OAARISQ.js";
import "./chunk-KMRFYO6H.js";
import "./chunk-Q6KQWV5Y.js";
import "./chunk-47YLDR3T.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-O52QSB6R.js";
import "./chunk-RCGPXCDR.js";
import "./chunk-MEEA7OUZ.js";
import "./chunk-5BWAO3X3.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-JDJCRCKQ.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-LDM5QGPA.js";
import "./chunk-EDKGT7US.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import "./chunk-V5PLOLDC.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";

// src/app/baseline.ts
async function latestRun(options, context) {
  const history = await History.open(
    context,
    options,
    options.history && await detectCi(context, context.token),
    "read"
  );
  return history.use(async (database) => {
    const header = (await selectRuns(context, database, options)).findLast(
      ({ id }) => id.startsWith(options.run ?? "")
    );
    if (header) return { run: database.load(header.id), notes: history.notes };
    throw new InputError(
      `${database.path} holds no such run. "pacenote history" lists its runs, and "pacenote run" stores one.`
    );
  });
}
async function saveBaseline(options, context) {
  const { name, file } = options;
  const { run, notes } = file === void 0 ? await latestRun(options, context) : { run: readRunFile(file, context.cwd), notes: [] };
  const failed = run.benchmarks.filter(({ state }) => state === "failed").map((benchmark) => benchmark.name);
  if (failed.length === run.benchmarks.length) {
    throw new InputError(
      `Run ${run.id.slice(0, 8)} has no results, as its benchmarks failed. Choose another with --run.`
    );
  }
  const lack = caution("failed-in-baseline", `These failed in that run, and have no baseline: ${failed.join(", ")}.`);
  const pinned = withoutSecrets(run, secretsIn(context));
  const result = { name, path: saveNamedBaseline(context.cwd, name, pinned), run: pinned };
  return { result, notes: failed.length > 0 ? [...notes, lack] : notes };
}
function listBaselines(only, { cwd }) {
  return listNamedBaselines(cwd).filter((name) => only === void 0 || name === only).map((name) => ({ name, path: namedBaselinePath(name), run: readRunFile(namedBaselinePath(name), cwd) }));
}
export {
  listBaselines,
  saveBaseline
};
