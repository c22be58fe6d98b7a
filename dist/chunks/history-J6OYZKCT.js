import {
  chooseBranch
} from "./chunk-5ZZFODJY.js";
import {
  selectRuns
} from "./chunk-TRGUXKKY.js";
import {
  isClean
} from "./chunk-NV3KZTMJ.js";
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
  afterRenames,
  renamesSince
} from "./chunk-7UOA5DUX.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import {
  withoutSecrets
} from "./chunk-FQN2MRL7.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/history/current-names.ts
function loaderWithCurrentNames(database, suite, branchOf) {
  const renaming = database.idsWithRenames();
  const steps = /* @__PURE__ */ new Map();
  for (const headers of groupBy(renaming.size > 0 ? database.headers(suite) : [], (header) => header.suite).values()) {
    const stepsFor = renamesSince();
    const clean = headers.filter(isClean);
    const chosen = branchOf(clean);
    const followed = clean.filter(({ branch }) => branch === null || branch === chosen);
    const dateOf = ({ committedAt, startedAt }) => Date.parse(committedAt ?? startedAt);
    for (const header of followed.toSorted((a, b) => dateOf(a) - dateOf(b)).reverse()) {
      const own = renaming.has(header.id) ? database.load(header.id).renames : void 0;
      steps.set(header.id, stepsFor(own));
    }
  }
  return (id) => afterRenames(database.load(id), steps.get(id) ?? []);
}

// src/app/history.ts
async function listRuns(options, context, visit) {
  const history = await History.open(
    context,
    options,
    options.history && await detectCi(context, context.token),
    "read"
  );
  return history.use(async (database) => {
    const all = await selectRuns(context, database, options);
    const shown = all.slice(-(options.limit ?? all.length));
    const secrets = secretsIn(context);
    const load = loaderWithCurrentNames(database, options.suite, (runs) => chooseBranch(runs, options.branch));
    for (const { id } of shown) visit(withoutSecrets(load(id), secrets));
    const notes = [...history.notes];
    if (all.length === 0)
      notes.push(info("no-runs", `${database.path} holds no such runs. "pacenote run" stores one.`));
    else if (shown.length < all.length)
      notes.push(
        info("older-runs-left-out", `These are the latest ${shown.length} of ${all.length} runs. --limit shows more.`)
      );
    return { result: void 0, notes };
  });
}
export {
  listRuns
};
