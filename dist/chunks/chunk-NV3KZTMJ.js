import {
  underNewestNames
} from "./chunk-7UOA5DUX.js";
import {
  UNKNOWN_TESTBED,
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  caution,
  info
} from "./chunk-SBQJQ7A4.js";

// src/history/select-baseline.ts
var BASELINE_WINDOW = 64;
var MOST_RUNS_READ = 200;
var ENOUGH_OWN_RUNS = 5;
function inLineage(headers, { commits }) {
  const parents = new Map(headers.filter((header) => header.parents).map((header) => [header.commit, header.parents]));
  const distances = new Map(commits.map((commit, distance) => [commit, distance]));
  for (const commit of distances.keys()) {
    for (const parent of parents.get(commit)?.split(" ") ?? [])
      if (!distances.has(parent)) distances.set(parent, distances.size);
  }
  const distanceOf = ({ commit }) => distances.get(commit ?? "") ?? -1;
  return headers.filter((header) => distanceOf(header) >= 0).sort((a, b) => distanceOf(b) - distanceOf(a));
}
function presumedAncestors(headers, proven, { cutOff }) {
  if (!cutOff) return [];
  const ids = new Set(proven.map(({ id }) => id));
  const latest = proven[0]?.committedAt ?? cutOff.committedAt;
  return headers.filter(
    ({ id, branch, committedAt, startedAt }) => !ids.has(id) && (branch === null || branch === cutOff.branch) && (!latest || (committedAt ?? startedAt) <= latest)
  );
}
function strayImports(headers, placed, run, { commits }) {
  const isImported = ({ testbed }) => testbed === UNKNOWN_TESTBED;
  if (commits.length === 0 || placed.some(isImported)) return [];
  const latest = run.committedAt ?? run.startedAt;
  return headers.filter((header) => isImported(header) && (header.committedAt ?? header.startedAt) <= latest);
}
function readWindow(database, headers, run) {
  const wanted = new Map(run.benchmarks.map(({ name }) => [name, BASELINE_WINDOW]));
  const renamed = underNewestNames(run);
  const runs = [];
  for (const { id } of headers.slice(-MOST_RUNS_READ * (run.shard?.total ?? 1)).reverse()) {
    if (wanted.size === 0) break;
    const earlier = renamed(database.load(id));
    const shared = earlier.benchmarks.filter(({ name }) => wanted.has(name));
    if (shared.length > 0 || runs.length === 0 && !run.partial) runs.push(earlier);
    for (const { name, state } of shared) {
      const left = (wanted.get(name) ?? 0) - (state === "ok" ? 1 : 0);
      if (left > 0) wanted.set(name, left);
      else wanted.delete(name);
    }
  }
  return runs.reverse();
}
function forTestbed(database, headers, run) {
  const isOwn = ({ testbed }) => testbed === run.testbed.id;
  const hasEnough = headers.filter(isOwn).length >= ENOUGH_OWN_RUNS * (run.shard?.total ?? 1);
  const usable = headers.filter((header) => isOwn(header) || !hasEnough && header.testbed === UNKNOWN_TESTBED);
  const runs = readWindow(database, usable.length > 0 ? usable : headers.slice(-1), run);
  const borrows = run.testbed.id !== UNKNOWN_TESTBED && runs.some(({ testbed }) => testbed.id === UNKNOWN_TESTBED);
  const note = info(
    "imported-baseline",
    `Imported runs of unknown hardware are in the baseline until this testbed has ${ENOUGH_OWN_RUNS} runs of its own.`
  );
  return { kind: "history", runs, notes: borrows ? [note] : [] };
}
function canCompare({ runs }, run) {
  const names = new Set(run.benchmarks.map(({ name }) => name));
  return runs.some(
    ({ testbed, benchmarks }) => [run.testbed.id, UNKNOWN_TESTBED].includes(testbed.id) && benchmarks.some(({ name, state }) => state === "ok" && names.has(name))
  );
}
function isClean({ dirty, pullRequest }) {
  return !dirty && pullRequest === null;
}
function othersInSuite(database, run) {
  return database.headers(run.suite).filter(({ id }) => id !== run.id);
}
function ancestorRuns(database, run, lineage) {
  const clean = othersInSuite(database, run).filter(isClean);
  const proven = inLineage(clean, lineage);
  return [...presumedAncestors(clean, proven, lineage), ...proven];
}
function gapNotes({ runs }, run, { commits }) {
  const newest = runs.at(-1)?.commit;
  const base = commits[0] === run.commit ? run.parents?.[0] : commits[0];
  if (!newest || !base || newest === base || newest === run.commit || !commits.includes(newest)) return [];
  return [
    caution(
      "baseline-gap",
      `The base \`${shortCommit(base)}\` has no stored run on this testbed, so the baseline ends at \`${shortCommit(newest)}\`. A change may come from a commit in between.`
    )
  ];
}
function selectBaseline(database, run, lineage, inCi) {
  const others = othersInSuite(database, run);
  const clean = others.filter(isClean);
  const proven = inLineage(clean, lineage);
  const presumed = presumedAncestors(clean, proven, lineage);
  const strays = strayImports(clean, [...presumed, ...proven], run, lineage);
  const baseline = forTestbed(database, [...strays, ...presumed, ...proven], run);
  if (strays.some(({ id }) => id === baseline.runs[0]?.id))
    baseline.notes.push(
      info(
        "imported-by-date",
        "The imported runs are of commits outside this one's ancestry, so they were chosen by date."
      )
    );
  if (baseline.runs.some(({ id }) => presumed.some((header) => header.id === id))) {
    baseline.notes.push(
      info(
        "baseline-by-date",
        "This clone lacks the older commits, so part of the baseline was chosen by branch and date."
      )
    );
  }
  baseline.notes.push(...lineage.notes ?? [], ...canCompare(baseline, run) ? gapNotes(baseline, run, lineage) : []);
  if (canCompare(baseline, run) || inCi && lineage.commits.length > 0) return baseline;
  const earlier = others.filter(({ startedAt }) => Date.parse(startedAt) <= Date.parse(run.startedAt));
  const fallback = forTestbed(database, earlier, run);
  if (!canCompare(fallback, run)) return baseline.runs.length > 0 ? baseline : fallback;
  const [base] = lineage.commits;
  const lack = base ? `No run of a clean tree is stored for ${shortCommit(base)} or its ancestors` : "This run has no commit";
  fallback.notes.push(info("baseline-fallback", `${lack}, so the baseline is the latest earlier runs of the suite.`));
  return fallback;
}
function runsAtCommit(database, run, commit) {
  const headers = othersInSuite(database, run).filter((header) => !header.dirty && header.commit === commit);
  return forTestbed(database, headers, run).runs;
}

export {
  MOST_RUNS_READ,
  isClean,
  ancestorRuns,
  selectBaseline,
  runsAtCommit
};
