import {
  selectRuns
} from "./chunk-QFAYCBQK.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-DGRHLS54.js";
import {
  History
} from "./chunk-KH3MG6CH.js";
import "./chunk-3COWWW3G.js";
import "./chunk-CB45GO2E.js";
import "./chunk-GIZUFRCO.js";
import "./chunk-LXFIRISA.js";
import "./chunk-X5UF2KKA.js";
import {
  detectCi
} from "./chunk-63T2ZP52.js";
import "./chunk-OZ3AS33G.js";
import "./chunk-N3FERWBT.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-VC5CO4VC.js";
import {
  withoutSecrets
} from "./chunk-FP5W44WN.js";
import {
  readRunFile
} from "./chunk-KFI25WWZ.js";
import "./chunk-UTMRRUMK.js";
import "./chunk-C7FPBCGT.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-GP2Q2LEV.js";
import "./chunk-EP36ANNL.js";
import "./chunk-XNG433MC.js";
import "./chunk-G2AX23MN.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-E4CQPZBF.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-WK62VT5O.js";
import "./chunk-LOTX7A2T.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-3ORVKH6F.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import "./chunk-JTYNSRME.js";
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
