import {
  originOfFiles,
  parseSource,
  runInItsSuite
} from "./chunk-WPOTNSN4.js";
import "./chunk-YIPSLA7K.js";
import {
  History
} from "./chunk-K7P3VNPI.js";
import "./chunk-3COWWW3G.js";
import "./chunk-AZH2LYLJ.js";
import "./chunk-YJXNRQIN.js";
import {
  detectCi
} from "./chunk-UNWJOUSL.js";
import "./chunk-CB45GO2E.js";
import "./chunk-4YG4J3KT.js";
import "./chunk-WNI46ZT3.js";
import "./chunk-ELZ2D7EP.js";
import "./chunk-IVFZMUSG.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-LE3AJCHZ.js";
import "./chunk-QTVSI6IQ.js";
import {
  contentId
} from "./chunk-HQYDWN3V.js";
import "./chunk-VW37XKI4.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-6PO42HZQ.js";
import "./chunk-C4AYP5FE.js";
import "./chunk-CQ777UE5.js";
import "./chunk-E2NOL2PG.js";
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
import "./chunk-OVGRLGN3.js";
import "./chunk-2DJRO7HM.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-NFLHER4B.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-5ECMVCK2.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  counted
} from "./chunk-WQ6AIQIT.js";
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
