import {
  selectRuns
} from "./chunk-2IA6XFOR.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-KTDJLANC.js";
import {
  History
} from "./chunk-7FECYM2W.js";
import "./chunk-3COWWW3G.js";
import "./chunk-IBEXJKW5.js";
import {
  detectCi
} from "./chunk-6JTCRRID.js";
import {
  readRunFile
} from "./chunk-3I6LJVEE.js";
import "./chunk-WO44526Y.js";
import "./chunk-F7HNFF3B.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-7ZGHPXVK.js";
import "./chunk-WW4YVNPW.js";
import "./chunk-2WMMTNLY.js";
import "./chunk-MC7RZVRW.js";
import "./chunk-O52QSB6R.js";
import "./chunk-3DTGXXYO.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-MT2JSGD7.js";
import "./chunk-EDKGT7US.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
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
  const result = { name, path: saveNamedBaseline(context.cwd, name, run), run };
  return { result, notes: failed.length > 0 ? [...notes, lack] : notes };
}
function listBaselines(only, { cwd }) {
  return listNamedBaselines(cwd).filter((name) => only === void 0 || name === only).map((name) => ({ name, path: namedBaselinePath(name), run: readRunFile(namedBaselinePath(name), cwd) }));
}
export {
  listBaselines,
  saveBaseline
};
