import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  selectRuns
} from "./chunk-FCUGVNKA.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-NVLXZTVM.js";
import {
  History
} from "./chunk-3Z4KEQU2.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-JAOEZD2J.js";
import {
  detectCi
} from "./chunk-5VJCHBH6.js";
import "./chunk-R42LUUSW.js";
import {
  readRunFile
} from "./chunk-BCO74H3D.js";
import "./chunk-SQV27OMZ.js";
import "./chunk-AJBV673W.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-TZPIDNI5.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-CVFE4PU5.js";
import "./chunk-LFJOVIXO.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import {
  caution
} from "./chunk-V3H4J2JO.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import {
  InputError
} from "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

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
