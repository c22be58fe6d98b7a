import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  originOfFiles,
  parseFile,
  runInItsSuite
} from "./chunk-DNE7YMA4.js";
import {
  contentId
} from "./chunk-CT4GAL54.js";
import "./chunk-Q3Y3VNFB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-WCUI3KF2.js";
import "./chunk-QST6SKEN.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import {
  printJson,
  printNote,
  printResult,
  textTable
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-TQTOGI7N.js";
import "./chunk-BFZRCQYW.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError
} from "./chunk-7667IPTE.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import {
  groupBy
} from "./chunk-5JFALPTW.js";
import {
  counted
} from "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/import.ts
function inSuite(runs, path, { suite }) {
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
function summary(runs, fresh, dryRun) {
  const day = (dates, index) => dates.at(index)?.slice(0, 10) ?? "";
  const rows = [...groupBy(runs, ({ suite }) => suite)].map(([suite, group]) => {
    const dates = group.map(({ startedAt }) => startedAt).sort();
    const names = new Set(group.flatMap(({ benchmarks }) => benchmarks.map(({ name }) => name)));
    const added = group.filter(({ id }) => fresh.has(id));
    return [oneLine(suite), ...[group.length, added.length, names.size].map(String), day(dates, 0), day(dates, -1)];
  });
  const known = runs.length - fresh.size;
  const outcome = `${dryRun ? "Would store" : "Stored"} ${counted(fresh.size, "run")}${known > 0 ? `; ${counted(known, "was", "were")} there already` : ""}.`;
  return `${textTable(["Suite", "Runs", "New", "Benchmarks", "First", "Last"], rows)}
${outcome}`;
}
async function importCommand(paths, options, { token }) {
  const files = paths.map((path) => ({ path, parsed: parseFile(path, options) }));
  const ci = await detectCi(token);
  const history = await History.open(options, ci, options.dryRun ? "read" : "write");
  const isPartial = files.filter(({ parsed }) => parsed.kind === "results").length > 1;
  const byId = /* @__PURE__ */ new Map();
  const notes = [];
  let origin;
  for (const { path, parsed } of files) {
    if (parsed.kind === "runs") {
      const runs2 = inSuite(parsed.runs, path, options);
      for (const run2 of runs2) byId.set(run2.id, run2);
      const own = [...parsed.notes];
      if (runs2.length < parsed.runs.length)
        own.push(`${counted(parsed.runs.length - runs2.length, "run")} of other suites stayed out.`);
      if (options.commit ?? options.branch ?? options.testbed)
        own.push("Its runs keep their own commit, branch and testbed.");
      notes.push(...own.map((note) => `${path}: ${note}`));
      continue;
    }
    origin ??= { ...await originOfFiles(paths, options, ci?.context), partial: isPartial || void 0 };
    const run = await runInItsSuite(parsed.results, origin, options, history);
    byId.set(run.id, run);
    const remarks = run.benchmarks.flatMap(
      ({ name, error, notes: notes2 }) => (error === void 0 ? notes2 : [`It is kept as failed. ${error}`]).map((note) => `\`${name}\`: ${note}`)
    );
    notes.push(...[...run.notes, ...remarks].map((note) => `${path}: ${note}`));
  }
  const runs = [...byId.values()];
  const added = options.dryRun ? await history.use((database) => {
    const stored = new Set(database.headers().map(({ id }) => id));
    return runs.filter(({ id }) => !stored.has(id));
  }) : await history.store(runs);
  notes.push(...history.notes);
  if (options.json) printJson({ runs, added: added.length, notes });
  else printResult(summary(runs, new Set(added.map(({ id }) => id)), options.dryRun));
  for (const note of notes) printNote(note);
  return EXIT.passed;
}
export {
  importCommand
};
