import { detectCi } from '../ci/detect.ts';
import { baseRef } from '../ci/lineage.ts';
import { type CiContext, isForPullRequest } from '../ci/provider.ts';
import type { Config } from '../config/config.ts';
import { renamesIn } from '../config/formerly.ts';
import { repositoryRoot } from '../git/queries.ts';
import { DeadlineReached, InputError } from '../model/errors.ts';
import type { Report } from '../model/report.ts';
import { type Run, type Shard, shortCommit } from '../model/run.ts';
import { scaled } from '../model/units.ts';
import { holdingSamples } from '../recording/samples.ts';
import { hasSeparateSides, requireRepository, requireSeparateSides } from '../study/require-separate-sides.ts';
import { clearLeftovers } from '../subject/leftovers.ts';
import { HEAD } from '../subject/variant.ts';
import { withRatios } from '../trend/store-ratios.ts';
import { underRecordedRules } from '../validity/loosened-rules.ts';
import { watchCheckout } from '../validity/moved-checkout.ts';
import { partUnrunnable } from '../validity/removed-benchmarks.ts';
import { notThePullRequest, sameCommit } from '../validity/same-commit.ts';
import { rulingRuns } from '../validity/validity.ts';
import { buildReport } from '../verdict/build-report.ts';
import { withRecentValues } from '../verdict/paired.ts';
import { storedEvidence } from '../verdict/stored.ts';
import type { BuildOptions, GateOptions, JudgingOptions, OriginOptions, StoreOptions } from './options.ts';
import { measureAgainst } from './steps/against.ts';
import { underBaseRules } from './steps/base-rules.ts';
import { useBuildCache } from './steps/build-cache-access.ts';
import { changedDependencies } from './steps/changed-dependencies.ts';
import { checkReport, requirePullRequest } from './steps/check-validity.ts';
import { invalidRun, type Measured, measureAlone } from './steps/checked-run.ts';
import {
  type ConfigChoice,
  checkInputs,
  chooseConfig,
  readingFor,
  requireOnlyMatched,
  withOnly,
  withShard,
} from './steps/choose-config.ts';
import { type Confirmed, confirmInPairs, needingPairs } from './steps/confirm.ts';
import { withCalls } from './steps/count-calls.ts';
import { Delivery } from './steps/delivery.ts';
import { findBaseline, recallResults, requireKnownBase, resolvePin } from './steps/find-baseline.ts';
import { History } from './steps/history-access.ts';
import { inferInputs } from './steps/input-files.ts';
import { besideOrAlone, findLastMeasured, LAST_MEASURED } from './steps/last-measured.ts';
import { type Invoked, launchSettings, rerunCommand } from './steps/launch-settings.ts';
import { type Measuring, startClock, withStudy } from './steps/measuring.ts';
import { type Head, obtainBase } from './steps/obtain-base.ts';
import { startRun } from './steps/origin.ts';
import { planProfiles, profileChoice, takeProfiles, withProfiles } from './steps/profiling.ts';
import { prepareResultsFolder, writeSamples } from './steps/results-folder.ts';
import { runContextFor } from './steps/run-context.ts';
import { skipUntouched } from './steps/skip-untouched.ts';
import { UNCONFIRMED, UNPROFILED, VerdictKeeper } from './steps/verdict-keeper.ts';
import type { AppContext, Outcome } from './use-case.ts';

export interface RunOptions
  extends ConfigChoice,
    BuildOptions,
    StoreOptions,
    OriginOptions,
    JudgingOptions,
    GateOptions {
  /** A command to time, instead of a config. */
  command: string[];
  only?: string[];
  shard?: Shard;
  out: string;
  against?: string;
  confirm?: boolean;
  profile?: boolean;
  sameConfig?: boolean;
  /** In seconds. */
  deadline?: number;
}

async function measure(
  measuring: Measuring,
  head: Head,
  run: Run,
  { against, confirm, mayBeAlone }: Pick<RunOptions, 'against' | 'confirm'> & { mayBeAlone: boolean },
  ci: CiContext | undefined,
): Promise<Measured> {
  const { context } = measuring.study;
  try {
    if (against === undefined) return await measureAlone(measuring, head.config, confirm !== false);
    const measureBeside = async (): Promise<Measured> => {
      const base = await obtainBase(context, head, against === 'base' ? await baseRef(context, run, ci) : against);
      if (isForPullRequest(ci) && sameCommit(run, base.commit).length > 0) throw notThePullRequest(base.commit, false);
      return measureAgainst(measuring, { config: head.config, run }, base);
    };
    return await (mayBeAlone ? besideOrAlone(measuring, head.config, against, measureBeside) : measureBeside());
  } catch (error) {
    if (error instanceof DeadlineReached) return invalidRun(head.config, [], error.message);
    throw error;
  }
}

/** Nothing for a config that is an object, which no command line can name. */
function rerunOf(
  options: RunOptions,
  { benchmarks }: Config,
  invoked: Invoked,
  base: string | undefined,
): string | undefined {
  const { config, command, only, format, warmup, iterations, budget, threshold, sameConfig } = options;
  if (typeof config === 'object') return undefined;
  const flags = {
    against: base && shortCommit(base),
    'same-config': sameConfig,
    only,
    format,
    warmup,
    iterations,
    budget: budget && `${budget}s`,
    threshold: threshold === undefined ? undefined : `${scaled(threshold, 100)}%`,
  };
  // The name of a command's benchmark is that command without its secrets.
  return rerunCommand('run', invoked, flags, command.length > 0 ? benchmarks.map(({ name }) => name) : []);
}

/** Measure, compare, store and report. Everything that can be refused is refused before anything starts. */
export async function runBenchmarks(options: RunOptions, given: AppContext): Promise<Outcome<Report>> {
  const { command, only, shard, confirm, sameConfig, baseline: pinName, db, out } = options;
  const clock = startClock(options.deadline);
  const { config: written, source } = chooseConfig(given, command, options);
  const dealtFrom = (config: Config): Config => withShard(withOnly(config, only), shard);
  const dealt = dealtFrom(written);
  const root = await repositoryRoot(given);
  const mayBeAlone = options.against === LAST_MEASURED;
  const named = mayBeAlone ? undefined : options.against;
  if (options.against !== undefined && pinName !== undefined)
    throw new InputError('Give --against or --baseline, not both.');
  if (named !== undefined || confirm) {
    const flag = named === undefined ? '--confirm' : '--against';
    requireRepository(root, flag);
    requireSeparateSides(dealt, root, flag, given.env);
  }
  const provider = await detectCi(given, given.token);
  const ci = provider?.context;
  const context = runContextFor(given, [dealt], { root, out, db, gitLogin: ci?.gitLogin });
  useBuildCache(context, options.buildCache, ci);
  const { secrets, outFolder } = context;
  const history = await History.open(context, options, provider, 'write');
  const pin = await history.use((database) => resolvePin(context, pinName, database, dealt.suite));
  const origin = await startRun(context, { ...options, suite: dealt.suite }, { db, out }, ci);
  const started: Run = { ...origin, renames: renamesIn(written) };
  const against = mayBeAlone ? await findLastMeasured(context, history, dealt, started, ci) : named;
  const ruled = await underBaseRules(context, written, { reading: readingFor(given, options), against, ci }, started);
  const { config, skipped } = await skipUntouched(context, dealtFrom(ruled.config), started, ci);
  const base = skipped && config.benchmarks.length === 0 ? undefined : against;
  const isPicked = only !== undefined || command.length > 0;
  const namesBase = (against ?? pinName) !== undefined;
  if (!namesBase) await history.use((database) => requireKnownBase(context, database, started, ci));
  const assignment = { whole: ruled.config, config, isPicked, namesBase, history, ci };
  const [early, checkMoves] = await Promise.all([
    requirePullRequest(context, assignment, started),
    watchCheckout(context),
  ]);
  await checkInputs(config, given);
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);

  const head = { config, source, sameConfig };
  const invoked = { cwd: given.cwd, root, configFile: source?.file };
  const delivery = new Delivery(provider, secrets);
  const profile = profileChoice(options.profile, context.env);
  const keeper = new VerdictKeeper(context, history, delivery);
  const judge = async (measuring: Measuring): Promise<Omit<Confirmed, 'doubts'>> => {
    measuring.study.recall = (benchmarks) =>
      recallResults(context, history, { ...started, suite: ruled.baseSuite ?? started.suite, benchmarks }, ci);
    const taken = await measure(measuring, head, started, { against: base, confirm, mayBeAlone }, ci);
    await measuring.sides.spareOwnFiles();
    const moved = await checkMoves();
    const measured = moved.length > 0 ? invalidRun(config, moved) : taken;
    const { trials, evidence, doubts } = measured;
    if (!shard && !skipped) requireOnlyMatched(trials, HEAD);
    const { benchmarks, unrunnable } = partUnrunnable(measured.benchmarks, config.benchmarks);
    if (!isPicked && (shard?.index ?? 1) === 1) unrunnable.push(...ruled.unrunnable);
    const own: Run = {
      ...started,
      dirty: started.dirty || doubts.some(({ code }) => code === 'moved-checkout'),
      partial: isPicked || shard !== undefined || undefined,
      skipped,
      launch: {
        ...launchSettings(config, secrets, rerunOf(options, config, invoked, evidence?.info?.commits[0])),
        pairable: (against === undefined && hasSeparateSides(config, root, given.env)) || undefined,
      },
      benchmarks,
    };
    await delivery.attempt(() => writeSamples(outFolder, trials));
    const found = await delivery.attempt(() =>
      history.use((database) =>
        findBaseline(context, database, { ...own, suite: ruled.baseSuite ?? own.suite }, pin, ci),
      ),
    );
    const baseline = found ?? { kind: 'history', runs: [], notes: [] };
    await inferInputs(context, baseline, own, config.benchmarks);
    const run = ruled.rules === 'recorded' ? underRecordedRules(own, rulingRuns(baseline), options.threshold) : own;
    const check = (report: Report, pairs?: Confirmed): Promise<Report> =>
      checkReport(context, assignment, report, {
        baseline,
        evidence,
        trials: pairs?.trials ?? trials,
        doubts: [...early, ...doubts, ...(pairs?.doubts ?? [])],
        unrunnable,
      });
    if (evidence) {
      const report = withRatios(await check(buildReport(run, withRecentValues(evidence, run, baseline.runs))));
      return { report, trials, base: evidence.info?.commits[0] };
    }

    const first = buildReport(run, storedEvidence(run, baseline));
    const isChange = isForPullRequest(ci) || ruled.rules === 'stricter';
    // With a base but no evidence, pairs were tried and failed.
    const doubted =
      confirm === false || (mayBeAlone && base !== undefined) ? [] : needingPairs(first, baseline, isChange);
    if (doubted.length === 0) return { report: await check(first), trials };
    await keeper.keep(await check(first), UNCONFIRMED, measuring.sides);
    const isThorough = confirm === true || doubted.some(({ verdict }) => verdict === 'regressed');
    const confirmed = await confirmInPairs(measuring, first, doubted, { head, measured, ci, isThorough });
    await measuring.sides.spareOwnFiles();
    return {
      ...confirmed,
      report: await check(confirmed.report, confirmed),
      trials: [...confirmed.trials, ...trials],
    };
  };
  const { report, profiles } = await holdingSamples(() =>
    withStudy(context, clock, async (measuring) => {
      const judged = await judge(measuring);
      const changes = await changedDependencies(context, judged.report, judged.base);
      const found = changes.length > 0 ? { ...judged.report, dependencyChanges: changes } : judged.report;
      const { report, explained } = await withCalls(measuring.study, found, judged.trials);
      const tasks = planProfiles(profile, report, judged.trials, explained);
      if (tasks.length > 0) await keeper.keep(report, UNPROFILED, measuring.sides);
      return { report, profiles: await takeProfiles(context, measuring.study, tasks, judged.base, changes) };
    }).catch((error) => {
      throw keeper.explain(error);
    }),
  );
  context.onEvent({ type: 'measured' });
  return delivery.deliver(await withProfiles(await keeper.store(report), profiles, outFolder), options, outFolder);
}
