import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  originOfFiles,
  parseSource,
  runInItsSuite
} from "./chunk-LUHXCKEX.js";
import "./chunk-6U7E2GYD.js";
import "./chunk-L7PRJIGF.js";
import {
  History
} from "./chunk-3Z4KEQU2.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-JAOEZD2J.js";
import "./chunk-PBX62Q4G.js";
import "./chunk-LJ46RPBP.js";
import "./chunk-CE3RU4R5.js";
import {
  detectCi
} from "./chunk-5VJCHBH6.js";
import {
  contentId
} from "./chunk-FG7TXU73.js";
import "./chunk-ADTKWH5B.js";
import "./chunk-5QHKE2ER.js";
import "./chunk-R42LUUSW.js";
import "./chunk-BCO74H3D.js";
import "./chunk-DVFIB4UK.js";
import "./chunk-CM6R76H5.js";
import {
  groupBy
} from "./chunk-YMJMNFZO.js";
import "./chunk-VCRSUGMA.js";
import "./chunk-SQV27OMZ.js";
import "./chunk-AJBV673W.js";
import "./chunk-DDLMW4DK.js";
import "./chunk-6VX3RDHF.js";
import "./chunk-B7BM4QXB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-TZPIDNI5.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-CVFE4PU5.js";
import "./chunk-LFJOVIXO.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import {
  InputError
} from "./chunk-UQZM6E3N.js";
import {
  counted
} from "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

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
