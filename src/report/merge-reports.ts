import { groupBy } from '../model/group-by.ts';
import { warning, withoutRepeats } from '../model/note.ts';
import { type Report, withDoubts } from '../model/report.ts';
import { failedBenchmark, type Run } from '../model/run.ts';
import { shortHash } from '../system/hash.ts';
import { overallVerdict } from '../verdict/verdict.ts';
import { baselineSentence } from './wording.ts';

/** Hosted runners of one kind differ in CPU, so the shards of a suite need not share a testbed's id. */
function machineOf({ testbed: { label, os, arch, id } }: Run): string {
  return label ?? (os && arch ? `${os} ${arch}` : id);
}

/** What tells a run from the others: its suite, its machine, both, or nothing. */
function qualifiers(runs: Run[]): (run: Run) => string[] {
  const facets = [({ suite }: Run) => suite, machineOf].filter((facet) => new Set(runs.map(facet)).size > 1);
  return (run) => facets.map((facet) => facet(run));
}

function jobName(qualifier: string[], shard: Run['shard']): string {
  return [...qualifier, ...(shard ? [`shard ${shard.index}/${shard.total}`] : [])].join(', ');
}

/** Jobs that nothing tells apart, as in a matrix with no `testbed`, each need a whole set of shards. */
function missingShards(runs: Run[], qualify: (run: Run) => string[]): string[] {
  const sharded = runs.filter(({ shard }) => shard);
  const sets = groupBy(sharded, (run) => JSON.stringify([run.suite, machineOf(run), run.shard?.total]));
  return [...sets.values()].flatMap((set) => {
    const [first] = set as [Run];
    const total = first.shard?.total ?? 0;
    const counts = Array.from({ length: total }, (_, at) => set.filter(({ shard }) => shard?.index === at + 1).length);
    const expected = Math.max(...counts);
    return counts.flatMap((count, at) => (count < expected ? jobName(qualify(first), { index: at + 1, total }) : []));
  });
}

/** Gives the benchmarks names that no earlier part has taken. */
function renamed(report: Report, qualifier: string[], taken: Map<string, number>): Report {
  const names = new Map<string, string>();
  const rename = (name: string): string => {
    const known = names.get(name);
    if (known !== undefined) return known;
    const qualified = qualifier.length > 0 ? `${name} [${qualifier.join(', ')}]` : name;
    const count = (taken.get(qualified) ?? 0) + 1;
    taken.set(qualified, count);
    const unique = count > 1 ? `${qualified} (${count})` : qualified;
    names.set(name, unique);
    return unique;
  };
  return {
    ...report,
    run: { ...report.run, benchmarks: report.run.benchmarks.map((entry) => ({ ...entry, name: rename(entry.name) })) },
    comparisons: report.comparisons.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    memoryChanges: report.memoryChanges?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    baseMetrics: report.baseMetrics?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    limits: report.limits.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    calls: report.calls?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    profiles: report.profiles?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    answers: report.answers?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    doubts: report.doubts?.map((entry) => ({ ...entry, benchmarks: entry.benchmarks?.map(rename) })),
  };
}

/** Shards that measured one base in different numbers of pairs still share a baseline. */
function withoutPairs(report: Report): Report {
  return { ...report, comparisons: report.comparisons.map((comparison) => ({ ...comparison, pairs: undefined })) };
}

function distinctOrNone<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? [...new Map(items.map((item) => [JSON.stringify(item), item])).values()] : undefined;
}

function mergeRuns(runs: [Run, ...Run[]], missing: string[]): Run {
  const [first] = runs;
  const distinct = (read: (run: Run) => string): string[] => [...new Set(runs.map(read))];
  const ids = distinct(({ id }) => id);
  const skipped = [...new Set(runs.flatMap((run) => run.skipped ?? []))];
  const isEmpty = missing.length + skipped.length === 0 && runs.every(({ benchmarks }) => benchmarks.length === 0);
  const isOneTestbed = distinct(({ testbed }) => testbed.id).length === 1;
  const launch = distinct((run) => JSON.stringify(run.launch)).length === 1 ? first.launch : undefined;
  return {
    ...first,
    id: `merged-${shortHash(ids)}`,
    mergedFrom: ids,
    shard: undefined,
    skipped: skipped.length > 0 ? skipped : undefined,
    launch,
    suite: distinct(({ suite }) => suite).join(', '),
    testbed: isOneTestbed ? first.testbed : { id: 'several', label: distinct(machineOf).join(', ') },
    benchmarks: [
      ...missing.map((name) =>
        failedBenchmark(name, 'This shard is missing: its job failed, was cancelled or kept no results.'),
      ),
      ...(isEmpty
        ? [
            failedBenchmark(
              first.suite,
              'No shard has a result, so nothing was measured. Check that the cases do not all skip themselves.',
            ),
          ]
        : []),
      ...runs.flatMap(({ benchmarks }) => benchmarks),
    ],
    notes: withoutRepeats(runs.flatMap(({ notes }) => notes)),
  };
}

/** One verdict for many jobs. Each keeps its own comparisons, since a paired one cannot be made again from its run. */
export function mergeReports(given: [Report, ...Report[]]): Report {
  if (given.length === 1 && !given[0].run.shard) return { ...given[0], verdict: overallVerdict(given[0]) };
  const qualify = qualifiers(given.map(({ run }) => run));
  const nameOf = ({ run }: Report): string => jobName(qualify(run), run.shard) || run.id.slice(0, 8);
  const taken = new Map<string, number>();
  const reports = given
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }))
    .map((report) => renamed(report, qualify(report.run), taken));
  const runs = reports.map(({ run }) => run) as [Run, ...Run[]];
  const missing = missingShards(runs, qualify);
  const judged = reports.filter((report) => baselineSentence(report) !== '');
  const hasOneBaseline = new Set(judged.map((report) => baselineSentence(withoutPairs(report)))).size === 1;
  const merged: Report = {
    schema: given[0].schema,
    verdict: 'new',
    run: mergeRuns(runs, missing),
    baseline: hasOneBaseline ? judged[0]?.baseline : undefined,
    comparisons: reports.flatMap(({ comparisons }) => comparisons),
    baseMetrics: reports.flatMap(({ baseMetrics = [] }) => baseMetrics),
    limits: reports.flatMap(({ limits }) => limits),
    notes: [
      ...(missing.length > 0
        ? [warning('missing-shards', `Results are missing from \`${missing.join('`, `')}\`.`)]
        : []),
      ...withoutRepeats(reports.flatMap(({ notes }) => notes)),
    ],
    answers: distinctOrNone(reports.flatMap(({ answers = [] }) => answers)),
    launchChanges: distinctOrNone(reports.flatMap(({ launchChanges = [] }) => launchChanges)),
    memoryChanges: distinctOrNone(reports.flatMap(({ memoryChanges = [] }) => memoryChanges)),
    dependencyChanges: distinctOrNone(reports.flatMap(({ dependencyChanges = [] }) => dependencyChanges)),
    calls: distinctOrNone(reports.flatMap(({ calls = [] }) => calls)),
    profiles: reports.some(({ profiles }) => profiles) ? reports.flatMap(({ profiles = [] }) => profiles) : undefined,
    parts: reports.map((report) => ({
      name: nameOf(report),
      verdict: overallVerdict(report),
      comparedWith: baselineSentence(report),
    })),
  };
  const doubts = reports.flatMap((report) => report.doubts ?? []);
  return withDoubts({ ...merged, verdict: overallVerdict(merged) }, doubts);
}
