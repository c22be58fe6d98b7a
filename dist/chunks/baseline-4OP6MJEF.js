import {
  selectRuns
} from "./chunk-TRGUXKKY.js";
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-UECJP6IR.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import "./chunk-GQSBOOV2.js";
import "./chunk-E4HDPB7E.js";
import "./chunk-CB45GO2E.js";
import "./chunk-KQZFI633.js";
import "./chunk-BAKIM6GD.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-RGBMGQEN.js";
import "./chunk-HPTBQZRP.js";
import "./chunk-6FNZKUVR.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import {
  withoutSecrets
} from "./chunk-FQN2MRL7.js";
import {
  readRunFile
} from "./chunk-JUFGCFKD.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-3ORVKH6F.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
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
