import {
  selectRuns
} from "./chunk-2SDF2RFQ.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-PWKZUCJT.js";
import {
  History
} from "./chunk-PTZZU6EV.js";
import "./chunk-3COWWW3G.js";
import "./chunk-IBEXJKW5.js";
import "./chunk-HDMZN5M4.js";
import "./chunk-DQGR5BS5.js";
import "./chunk-4C3ZBONL.js";
import {
  detectCi
} from "./chunk-NBZPVA7R.js";
import "./chunk-LRSMN7N4.js";
import {
  withoutSecrets
} from "./chunk-47TZOBXE.js";
import {
  readRunFile
} from "./chunk-YNO227XD.js";
import "./chunk-KMRFYO6H.js";
import "./chunk-KVNPIPKS.js";
import "./chunk-WENVUXNN.js";
import {
  secretsIn
} from "./chunk-6J53NU5U.js";
import "./chunk-TNJ6HU24.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-HAJFUGSI.js";
import "./chunk-6E76273Y.js";
import "./chunk-MC7RZVRW.js";
import "./chunk-O52QSB6R.js";
import "./chunk-2U7L4RXY.js";
import "./chunk-VKUIXVS3.js";
import "./chunk-BATI6RFQ.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-PZTVGRAX.js";
import "./chunk-EDKGT7US.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import {
  InputError
} from "./chunk-2XLSGKA4.js";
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
