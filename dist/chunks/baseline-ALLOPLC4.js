import {
  selectRuns
} from "./chunk-GP4EO7AG.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-JV2YZ2BM.js";
import {
  History
} from "./chunk-K7P3VNPI.js";
import "./chunk-3COWWW3G.js";
import {
  detectCi
} from "./chunk-UNWJOUSL.js";
import "./chunk-CB45GO2E.js";
import "./chunk-WNI46ZT3.js";
import "./chunk-ELZ2D7EP.js";
import "./chunk-IVFZMUSG.js";
import "./chunk-X5UF2KKA.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-LRSMN7N4.js";
import {
  withoutSecrets
} from "./chunk-6PO42HZQ.js";
import {
  readRunFile
} from "./chunk-C4AYP5FE.js";
import "./chunk-CQ777UE5.js";
import "./chunk-LNHRO5WQ.js";
import "./chunk-JKHRHI7L.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-O52QSB6R.js";
import "./chunk-XAAARJ3O.js";
import "./chunk-5HDT2BTT.js";
import "./chunk-UYVXDR6Q.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-4KEU7KZV.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-E4CQPZBF.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-NFLHER4B.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import "./chunk-5ECMVCK2.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import "./chunk-WQ6AIQIT.js";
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
