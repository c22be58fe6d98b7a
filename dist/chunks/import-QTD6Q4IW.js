import {
  originOfFiles,
  parseSource,
  runInItsSuite
} from "./chunk-YCEI2UR7.js";
import "./chunk-J5GY3VC3.js";
import "./chunk-D5INA4ZV.js";
import {
  History
} from "./chunk-KH3MG6CH.js";
import "./chunk-3COWWW3G.js";
import "./chunk-CB45GO2E.js";
import "./chunk-GIZUFRCO.js";
import "./chunk-LXFIRISA.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-4OJTWIKG.js";
import {
  detectCi
} from "./chunk-63T2ZP52.js";
import "./chunk-OZ3AS33G.js";
import "./chunk-N3FERWBT.js";
import "./chunk-67FTXM3N.js";
import "./chunk-LE3AJCHZ.js";
import "./chunk-XZX2H4OS.js";
import {
  contentId
} from "./chunk-6RF4ZRVU.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-VC5CO4VC.js";
import "./chunk-FP5W44WN.js";
import "./chunk-KFI25WWZ.js";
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
import "./chunk-OVGRLGN3.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-WK62VT5O.js";
import "./chunk-LOTX7A2T.js";
import "./chunk-MGU6FZEA.js";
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
} from "./chunk-JTYNSRME.js";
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
