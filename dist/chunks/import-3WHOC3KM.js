import {
  originOfFiles,
  parseSource,
  runInItsSuite
} from "./chunk-EUMJJ4JM.js";
import "./chunk-TLCFRBHP.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import "./chunk-XPD3ZWPJ.js";
import "./chunk-SH5GGAT7.js";
import "./chunk-SYBVQF3D.js";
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
import "./chunk-7UOA5DUX.js";
import "./chunk-ZZFAAPVP.js";
import "./chunk-XZX2H4OS.js";
import {
  contentId
} from "./chunk-R6YOUM7E.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-FQN2MRL7.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-OVGRLGN3.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/app/import.ts
function inSuite(runs, path, suite) {
  if (suite === void 0) return runs;
  const suites = groupBy(runs, (run) => run.suite);
  const named = suites.get(suite);
  if (named) return named;
  if (suites.size === 1) return runs.map((run) => ({ ...run, suite, id: contentId([suite, run.id]) }));
  const names = [...suites.keys()].map((name) => `"${name}"`).join(", ");
  throw new InputError(
    `${path} has no suite "${suite}", but: ${names}. Choose one, or leave out --suite to import all.`
  );
}
async function importResults(options, context) {
  const { files: paths, format, suite, db } = options;
  const files = paths.map((path) => ({ path, parsed: parseSource(context, path, format) }));
  const ci = await detectCi(context, context.token);
  const history = await History.open(context, options, ci, options.dryRun ? "read" : "write");
  const isPartial = files.filter(({ parsed }) => parsed.kind === "results").length > 1;
  const byId = /* @__PURE__ */ new Map();
  const notes = [];
  let origin;
  for (const { path, parsed } of files) {
    if (parsed.kind === "runs") {
      const runs2 = inSuite(parsed.runs, path, suite);
      for (const run2 of runs2) byId.set(run2.id, run2);
      const own = [...parsed.notes];
      if (runs2.length < parsed.runs.length)
        own.push(`The import left out ${counted(parsed.runs.length - runs2.length, "run")} of other suites.`);
      if (options.commit ?? options.branch ?? options.testbed)
        own.push("Its runs keep their own commit, branch and testbed.");
      notes.push(...own.map((note) => `${path}: ${note}`));
      continue;
    }
    origin ??= {
      ...await originOfFiles(context, options, { db }, ci?.context),
      partial: isPartial || void 0
    };
    const run = await runInItsSuite(parsed.results, origin, suite, history);
    byId.set(run.id, run);
    const remarks = run.benchmarks.flatMap(
      ({ name, error, notes: notes2 }) => (error === void 0 ? notes2.map(({ text }) => text) : [`It is kept as failed. ${error}`]).map(
        (note) => `\`${name}\`: ${note}`
      )
    );
    notes.push(...[...run.notes.map(({ text }) => text), ...remarks].map((note) => `${path}: ${note}`));
  }
  const runs = [...byId.values()];
  const added = options.dryRun ? await history.use((database) => {
    const stored = new Set(database.headers().map(({ id }) => id));
    return runs.filter(({ id }) => !stored.has(id));
  }) : await history.store(runs);
  notes.push(...history.notes.map((note) => note.toJSON()));
  return { result: { runs, added, notes } };
}
export {
  importResults
};
