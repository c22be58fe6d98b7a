import type { Baseline } from '../model/baseline.ts';
import { underNewestNames } from '../model/former-names.ts';
import { caution, info, type Note } from '../model/note.ts';
import { type Run, shortCommit, UNKNOWN_TESTBED } from '../model/run.ts';
import type { HistoryDatabase, RunHeader } from './database.ts';

/** The runs kept for each benchmark. */
export const BASELINE_WINDOW = 64;
/** Bounds the search for a benchmark that few runs have, so that its cost does not grow with the history. */
export const MOST_RUNS_READ = 200;
const ENOUGH_OWN_RUNS = 5;

/** The commits whose runs may be a baseline. */
export interface Lineage {
  /** The merge base, then its ancestors. Empty outside a repository. */
  commits: string[];
  /** Present when the list stops short, as in a shallow clone: where else to look. */
  cutOff?: { branch: string | null; committedAt?: string };
  notes?: Note[];
}

/** Oldest first, by the commits' order and then by the runs'. */
function inLineage(headers: RunHeader[], { commits }: Lineage): RunHeader[] {
  const parents = new Map(headers.filter((header) => header.parents).map((header) => [header.commit, header.parents]));
  const distances = new Map(commits.map((commit, distance) => [commit, distance]));
  // Stored runs name their commits' parents, which carries the line past the end of a shallow clone.
  for (const commit of distances.keys()) {
    for (const parent of parents.get(commit)?.split(' ') ?? [])
      if (!distances.has(parent)) distances.set(parent, distances.size);
  }
  const distanceOf = ({ commit }: RunHeader): number => distances.get(commit ?? '') ?? -1;
  return headers.filter((header) => distanceOf(header) >= 0).sort((a, b) => distanceOf(b) - distanceOf(a));
}

/** Runs of the base branch that are older than all that could be proved to be ancestors. */
function presumedAncestors(headers: RunHeader[], proven: RunHeader[], { cutOff }: Lineage): RunHeader[] {
  if (!cutOff) return [];
  const ids = new Set(proven.map(({ id }) => id));
  const latest = proven[0]?.committedAt ?? cutOff.committedAt;
  return headers.filter(
    ({ id, branch, committedAt, startedAt }) =>
      !ids.has(id) &&
      (branch === null || branch === cutOff.branch) &&
      (!latest || (committedAt ?? startedAt) <= latest),
  );
}

/** An imported history may name only commits that were squashed or rebased since. It must still serve. */
function strayImports(headers: RunHeader[], placed: RunHeader[], run: Run, { commits }: Lineage): RunHeader[] {
  const isImported = ({ testbed }: RunHeader): boolean => testbed === UNKNOWN_TESTBED;
  if (commits.length === 0 || placed.some(isImported)) return [];
  const latest = run.committedAt ?? run.startedAt;
  return headers.filter((header) => isImported(header) && (header.committedAt ?? header.startedAt) <= latest);
}

/** Reads from the newest back, until each of the run's benchmarks has a full window. */
function readWindow(database: HistoryDatabase, headers: RunHeader[], run: Run): Run[] {
  const wanted = new Map(run.benchmarks.map(({ name }) => [name, BASELINE_WINDOW]));
  const renamed = underNewestNames(run);
  const runs: Run[] = [];
  for (const { id } of headers.slice(-MOST_RUNS_READ * (run.shard?.total ?? 1)).reverse()) {
    if (wanted.size === 0) break;
    const earlier = renamed(database.load(id));
    const shared = earlier.benchmarks.filter(({ name }) => wanted.has(name));
    if (shared.length > 0 || (runs.length === 0 && !run.partial)) runs.push(earlier);
    for (const { name, state } of shared) {
      const left = (wanted.get(name) ?? 0) - (state === 'ok' ? 1 : 0);
      if (left > 0) wanted.set(name, left);
      else wanted.delete(name);
    }
  }
  return runs.reverse();
}

function forTestbed(database: HistoryDatabase, headers: RunHeader[], run: Run): Baseline {
  const isOwn = ({ testbed }: RunHeader): boolean => testbed === run.testbed.id;
  const hasEnough = headers.filter(isOwn).length >= ENOUGH_OWN_RUNS * (run.shard?.total ?? 1);
  const usable = headers.filter((header) => isOwn(header) || (!hasEnough && header.testbed === UNKNOWN_TESTBED));
  // With no usable run, the latest of any testbed is there to explain why nothing was compared.
  const runs = readWindow(database, usable.length > 0 ? usable : headers.slice(-1), run);
  const borrows = run.testbed.id !== UNKNOWN_TESTBED && runs.some(({ testbed }) => testbed.id === UNKNOWN_TESTBED);
  const note = info(
    'imported-baseline',
    `Imported runs of unknown hardware are in the baseline until this testbed has ${ENOUGH_OWN_RUNS} runs of its own.`,
  );
  return { kind: 'history', runs, notes: borrows ? [note] : [] };
}

function canCompare({ runs }: Baseline, run: Run): boolean {
  const names = new Set(run.benchmarks.map(({ name }) => name));
  return runs.some(
    ({ testbed, benchmarks }) =>
      [run.testbed.id, UNKNOWN_TESTBED].includes(testbed.id) &&
      benchmarks.some(({ name, state }) => state === 'ok' && names.has(name)),
  );
}

export function isClean({ dirty, pullRequest }: RunHeader): boolean {
  return !dirty && pullRequest === null;
}

function othersInSuite(database: HistoryDatabase, run: Run): RunHeader[] {
  return database.headers(run.suite).filter(({ id }) => id !== run.id);
}

/** The clean runs of the lineage's commits, on any testbed, oldest first. */
export function ancestorRuns(database: HistoryDatabase, run: Run, lineage: Lineage): RunHeader[] {
  const clean = othersInSuite(database, run).filter(isClean);
  const proven = inLineage(clean, lineage);
  return [...presumedAncestors(clean, proven, lineage), ...proven];
}

/** Changes between the newest measured commit and the base count as this run's, so the reader must know of them. */
function gapNotes({ runs }: Baseline, run: Run, { commits }: Lineage): Note[] {
  const newest = runs.at(-1)?.commit;
  // A push is expected to be new itself.
  const base = commits[0] === run.commit ? run.parents?.[0] : commits[0];
  if (!newest || !base || newest === base || newest === run.commit || !commits.includes(newest)) return [];
  return [
    caution(
      'baseline-gap',
      `The base \`${shortCommit(base)}\` has no stored run on this testbed, so the baseline ends at \`${shortCommit(newest)}\`. A change may come from a commit in between.`,
    ),
  ];
}

/** The runs of the same suite and testbed, at the merge base and its ancestors. */
export function selectBaseline(database: HistoryDatabase, run: Run, lineage: Lineage, inCi: boolean): Baseline {
  const others = othersInSuite(database, run);
  const clean = others.filter(isClean);
  const proven = inLineage(clean, lineage);
  const presumed = presumedAncestors(clean, proven, lineage);
  const strays = strayImports(clean, [...presumed, ...proven], run, lineage);
  const baseline = forTestbed(database, [...strays, ...presumed, ...proven], run);
  if (strays.some(({ id }) => id === baseline.runs[0]?.id))
    baseline.notes.push(
      info(
        'imported-by-date',
        "The imported runs are of commits outside this one's ancestry, so they were chosen by date.",
      ),
    );
  if (baseline.runs.some(({ id }) => presumed.some((header) => header.id === id))) {
    baseline.notes.push(
      info(
        'baseline-by-date',
        'This clone lacks the older commits, so part of the baseline was chosen by branch and date.',
      ),
    );
  }
  baseline.notes.push(...(lineage.notes ?? []), ...(canCompare(baseline, run) ? gapNotes(baseline, run, lineage) : []));
  if (canCompare(baseline, run) || (inCi && lineage.commits.length > 0)) return baseline;
  const earlier = others.filter(({ startedAt }) => Date.parse(startedAt) <= Date.parse(run.startedAt));
  const fallback = forTestbed(database, earlier, run);
  if (!canCompare(fallback, run)) return baseline.runs.length > 0 ? baseline : fallback;
  const [base] = lineage.commits;
  const lack = base
    ? `No run of a clean tree is stored for ${shortCommit(base)} or its ancestors`
    : 'This run has no commit';
  fallback.notes.push(info('baseline-fallback', `${lack}, so the baseline is the latest earlier runs of the suite.`));
  return fallback;
}

export function runsAtCommit(database: HistoryDatabase, run: Run, commit: string): Run[] {
  const headers = othersInSuite(database, run).filter((header) => !header.dirty && header.commit === commit);
  return forTestbed(database, headers, run).runs;
}
