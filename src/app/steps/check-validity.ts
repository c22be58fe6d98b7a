import { findBase, findLineage } from '../../ci/lineage.ts';
import type { CiContext } from '../../ci/provider.ts';
import type { BenchmarkConfig, Config } from '../../config/config.ts';
import type { Reading } from '../../config/resolve-benchmark.ts';
import { latestSuite } from '../../history/latest-suite.ts';
import { isClean } from '../../history/select-baseline.ts';
import type { Baseline } from '../../model/baseline.ts';
import { type Doubt, doubt } from '../../model/doubt.ts';
import { caution } from '../../model/note.ts';
import type { Report } from '../../model/report.ts';
import type { Benchmark, Run } from '../../model/run.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { editedBenchmarks } from '../../validity/edited-benchmarks.ts';
import { byName, type Grounds, storedGrounds } from '../../validity/grounds.ts';
import { lfsPointers } from '../../validity/lfs-pointers.ts';
import { loosenedSettings } from '../../validity/loosened-settings.ts';
import { withMissing } from '../../validity/missing.ts';
import { watchCheckout } from '../../validity/moved-checkout.ts';
import { notThePullRequest, sameCommit } from '../../validity/same-commit.ts';
import { withUnmatchedRules } from '../../validity/unmatched-rules.ts';
import { checkResults } from '../../validity/validity.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { policiesUnder, removedSince, rulesAt } from './base-rules.ts';
import type { History } from './history-access.ts';

/** What a run was asked to measure. */
export interface Assignment {
  /** Before `--only` and `--shard`, and after them. */
  whole: Config;
  config: Config;
  reading: Reading;
  /** Whether `--only` or a command chose the benchmarks, so that no other is missed. */
  isPicked: boolean;
  /** Whether `--against` or `--baseline` says what to compare with. */
  namesBase: boolean;
  history: History;
  ci: CiContext | undefined;
}

/** What it was judged against. The last two are present when the base was measured too. */
export interface Judged {
  baseline: Baseline;
  evidence?: Evidence;
  doubts?: Doubt[];
}

interface Footing {
  grounds: Grounds;
  expected: Benchmark[];
  doubts: Doubt[];
}

async function hasBase({ namesBase, history }: Assignment, { suite }: Run): Promise<boolean> {
  return namesBase || history.use((database) => database.headers(suite).some(isClean));
}

/** A pull request's job that holds only the base would pass whatever the pull request does. */
async function requirePullRequest(context: RunContext, assignment: Assignment, run: Run): Promise<Doubt[]> {
  const { ci } = assignment;
  const { commit, dirty } = run;
  if (commit === null || !(ci?.pullRequest ?? ci?.mergeGroup) || commit === ci?.pullRequest?.headCommit) return [];
  const isTargetEvent = commit === ci?.pullRequest?.unrelatedCommit;
  if (!isTargetEvent && (await findBase(context, run, ci)).commit !== commit) return [];
  // A job may measure the base and the head in two steps, and give both to `compare`.
  if (!isTargetEvent && !(await hasBase(assignment, run))) {
    const text = "The pull request's base is checked out, so this run measured the base, and not the change.";
    context.notes.push(caution('base-alone', text));
    return [];
  }
  if (!dirty) throw notThePullRequest(commit, isTargetEvent);
  const text =
    "This job is for a pull request, but its base is checked out, so only the uncommitted changes were measured. Check out the pull request's head or its merge.";
  return [doubt('same-commit', text)];
}

async function pairedFooting(
  context: RunContext,
  assignment: Assignment,
  run: Run,
  evidence: Evidence,
): Promise<Footing> {
  const { whole, config, isPicked } = assignment;
  const [commit = ''] = evidence.info?.commits ?? [];
  const rules = await rulesAt(context, assignment, commit);
  const measured = evidence.latest?.benchmarks ?? [];
  // The base is asked only for the head's benchmarks, so just its config knows those that were removed.
  const removed = (!rules || isPicked || (run.shard?.index ?? 1) > 1 ? [] : removedSince(rules, whole)).map(
    ({ name, policy }): Benchmark => ({ name, state: 'ok', metrics: [], policy, notes: [] }),
  );
  return {
    grounds: { evidence, earlier: byName([{ benchmarks: measured }]), basePolicy: policiesUnder(rules, whole, run) },
    expected: [...measured, ...removed],
    doubts: [...sameCommit(run, commit), ...(rules ? loosenedSettings(rules, config) : [])],
  };
}

/** A shard answers for the entries that it was dealt, and the first one also for those that are gone. */
async function expectedOfShard(
  context: RunContext,
  { whole, config, history, ci }: Assignment,
  run: Run,
): Promise<Benchmark[]> {
  const lineage = await findLineage(context, run, ci);
  const suite = await history.use((database) => latestSuite(database, run, lineage));
  const tools = whole.benchmarks.filter((benchmark) => kindOf(benchmark).readsResults);
  const has = ({ benchmarks }: Config, wanted: string): boolean => benchmarks.some(({ name }) => name === wanted);
  return suite.filter(({ name, entry = name, workload }) => {
    if (has(whole, entry)) return has(config, entry);
    // A tool's result may now come from another entry, in another shard.
    const mayBeElsewhere = workload === undefined && tools.some(({ name: key }) => !has(config, key));
    return run.shard?.index === 1 && !mayBeElsewhere;
  });
}

async function storedFooting(
  context: RunContext,
  assignment: Assignment,
  run: Run,
  baseline: Baseline,
): Promise<Footing> {
  const isShard = run.shard !== undefined && !assignment.isPicked;
  const grounds = storedGrounds(run, baseline, assignment.reading.overrides.threshold);
  // What a run recorded may have come from a flag, so the config is asked where this clone has it.
  const commit = baseline.kind === 'history' && baseline.runs.at(-1)?.commit;
  const rules = commit ? await rulesAt(context, assignment, commit) : undefined;
  const written = policiesUnder(rules, assignment.whole, run);
  return {
    grounds: { ...grounds, basePolicy: (result) => written(result) ?? grounds.basePolicy(result) },
    expected: isShard ? await expectedOfShard(context, assignment, run) : [],
    doubts: [],
  };
}

/**
 * The one step that checks that a comparison is valid. Call it before measuring: it refuses a checkout that cannot
 * give one. The function that it gives holds the finished report to every other check.
 */
export async function beginValidityCheck(
  context: RunContext,
  assignment: Assignment,
  started: Run,
): Promise<(report: Report, judged: Judged) => Promise<Report>> {
  const { config } = assignment;
  const [early, checkCheckout] = await Promise.all([
    requirePullRequest(context, assignment, started),
    watchCheckout(context),
  ]);
  return async (given, { baseline, evidence, doubts: ofSides = [] }) => {
    const moved = await checkCheckout();
    const run = moved.length > 0 ? { ...given.run, dirty: true } : given.run;
    const { grounds, expected, doubts } = evidence
      ? await pairedFooting(context, assignment, given.run, evidence)
      : await storedFooting(context, assignment, run, baseline);
    const report = withUnmatchedRules(withMissing({ ...given, run }, expected), config.benchmarks);
    const entries = new Map(run.benchmarks.map(({ name, entry = name }) => [name, entry]));
    const configOf = (result: string): BenchmarkConfig | undefined =>
      config.benchmarks.find(({ name }) => name === entries.get(result));
    const known = [
      ...early,
      ...moved,
      ...doubts,
      ...ofSides,
      ...lfsPointers(context, config),
      ...(await editedBenchmarks(context, config, report, configOf)),
    ];
    return checkResults(
      report,
      grounds,
      known.map((each) => ({ ...each, text: context.secrets.scrub(each.text) })),
    );
  };
}
