import { findBase, findLineage } from '../../ci/lineage.ts';
import { type CiContext, isForPullRequest } from '../../ci/provider.ts';
import type { BenchmarkConfig, Config } from '../../config/config.ts';
import { latestSuite } from '../../history/latest-suite.ts';
import { isClean } from '../../history/select-baseline.ts';
import type { Baseline } from '../../model/baseline.ts';
import { type Doubt, doubt } from '../../model/doubt.ts';
import { caution } from '../../model/note.ts';
import type { Report } from '../../model/report.ts';
import type { Benchmark, Run } from '../../model/run.ts';
import { isDealtTo } from '../../model/shards.ts';
import type { Trial } from '../../study/trial.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { BASE, HEAD } from '../../subject/variant.ts';
import { pairedAnswers } from '../../validity/compare-answers.ts';
import { editedBenchmarks } from '../../validity/edited-benchmarks.ts';
import { byName } from '../../validity/grounds.ts';
import { loosenedSettings } from '../../validity/loosened-rules.ts';
import { withMissing } from '../../validity/missing.ts';
import { type Unrunnable, withUnrunnable } from '../../validity/removed-benchmarks.ts';
import { notThePullRequest, sameCommit } from '../../validity/same-commit.ts';
import { withUnmatchedRules } from '../../validity/unmatched-rules.ts';
import { checkResults } from '../../validity/validity.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { kindOf } from '../../workloads/kinds.ts';
import type { History } from './history-access.ts';

/** What a run was asked to measure. */
export interface Assignment {
  /** Before `--only` and `--shard`, and after them. */
  whole: Config;
  config: Config;
  /** Whether `--only` or a command chose the benchmarks, so that no other is missed. */
  isPicked: boolean;
  /** Whether `--against` or `--baseline` says what to compare with. */
  namesBase: boolean;
  history: History;
  ci: CiContext | undefined;
}

/** What it was judged against, and what measuring found. */
export interface Judged {
  baseline: Baseline;
  /** Present when the base was measured too. */
  evidence?: Evidence;
  trials: Trial[];
  doubts: Doubt[];
  unrunnable: Unrunnable[];
}

async function hasBase({ namesBase, history }: Assignment, { suite }: Run): Promise<boolean> {
  return namesBase || history.use((database) => database.headers(suite).some(isClean));
}

/** A pull request's job that holds only the base would pass whatever the pull request does. */
export async function requirePullRequest(context: RunContext, assignment: Assignment, run: Run): Promise<Doubt[]> {
  const { ci } = assignment;
  const { commit, dirty } = run;
  if (commit === null || !isForPullRequest(ci) || commit === ci?.pullRequest?.headCommit) return [];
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

/** A shard answers for the entries that it was dealt, and the first one also for those that are gone. */
async function expectedOfShard(
  context: RunContext,
  { whole, config, history, ci }: Assignment,
  run: Run,
): Promise<Benchmark[]> {
  const lineage = await findLineage(context, run, ci);
  const suite = await history.use((database) => latestSuite(database, run, lineage));
  const tools = whole.benchmarks.filter((benchmark) => kindOf(benchmark).readsResults);
  const answersFor = (entry: string, result: string): boolean =>
    config.benchmarks.some(({ name, shard }) => name === entry && (!shard || isDealtTo(shard, result)));
  return suite.filter(({ name, entry = name, workload }) => {
    if (whole.benchmarks.some((each) => each.name === entry)) return answersFor(entry, name);
    // A tool's result may now come from another entry, in another shard.
    const mayBeElsewhere = workload === undefined && tools.some(({ name: key }) => !answersFor(key, name));
    return run.shard?.index === 1 && !mayBeElsewhere;
  });
}

/** Holds a finished report to the checks that need its results. */
export async function checkReport(
  context: RunContext,
  assignment: Assignment,
  given: Report,
  { baseline, evidence, trials, doubts, unrunnable }: Judged,
): Promise<Report> {
  const { config, isPicked, ci } = assignment;
  const { run } = given;
  const entries = new Map(run.benchmarks.map(({ name, entry = name }) => [name, entry]));
  const configOf = (result: string): BenchmarkConfig | undefined =>
    config.benchmarks.find(({ name }) => name === entries.get(result));
  const isShard = run.shard !== undefined && !isPicked;
  const expected = evidence?.latest?.benchmarks ?? (isShard ? await expectedOfShard(context, assignment, run) : []);
  const grounds = {
    earlier: byName(evidence ? [{ benchmarks: expected }] : baseline.runs),
    isPullRequest: isForPullRequest(ci),
    pairedAnswers: pairedAnswers(trials, [BASE, HEAD], context.secrets),
    // A tool's gate that matches nothing is a fault of the config, and leaves its other numbers.
    hasOwnGates(result: string): boolean {
      const benchmark = configOf(result);
      return benchmark?.gatesAreSet === true && !kindOf(benchmark).readsResults;
    },
  };
  const complete = withUnrunnable(withMissing(given, expected), unrunnable, grounds.isPullRequest);
  const report = withUnmatchedRules(complete, config.benchmarks);
  const known = [
    ...doubts,
    ...(evidence ? sameCommit(run, evidence.info?.commits[0] ?? '') : []),
    ...loosenedSettings(config.benchmarks.filter(({ name }) => !unrunnable.some((each) => each.name === name))),
    ...(await editedBenchmarks(context, config, report, configOf)),
  ];
  const scrubbed = known.map((each) => ({ ...each, text: context.secrets.scrub(each.text) }));
  return checkResults(report, grounds, scrubbed);
}
