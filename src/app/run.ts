import { detectCi } from '../ci/detect.ts';
import { baseRef } from '../ci/lineage.ts';
import { type CiContext, isForPullRequest } from '../ci/provider.ts';
import type { Config } from '../config/config.ts';
import { tallyOf } from '../experiment/experiment.ts';
import { hasSeparateSides, requireRepository, requireSeparateSides } from '../experiment/require-separate-sides.ts';
import { repositoryRoot } from '../git/queries.ts';
import type { Doubt } from '../model/doubt.ts';
import { InputError } from '../model/errors.ts';
import type { Report } from '../model/report.ts';
import { type Run, type Shard, shortCommit } from '../model/run.ts';
import { scaled } from '../model/units.ts';
import { holdingSamples } from '../recording/samples.ts';
import { clearLeftovers } from '../subject/leftovers.ts';
import type { RunContext } from '../subject/run-context.ts';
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
import type { GateOptions, JudgingOptions, OriginOptions, StoreOptions } from './options.ts';
import { measureAgainst } from './steps/against.ts';
import { underBaseRules } from './steps/base-rules.ts';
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
import { confirmInPairs, needingPairs } from './steps/confirm.ts';
import { Delivery } from './steps/delivery.ts';
import { findBaseline, requireKnownBase, resolvePin } from './steps/find-baseline.ts';
import { History } from './steps/history-access.ts';
import { inferInputs } from './steps/input-files.ts';
import { launchSettings, rerunCommand } from './steps/launch-settings.ts';
import { type Head, obtainBase } from './steps/obtain-base.ts';
import { startRun } from './steps/origin.ts';
import { Profiling } from './steps/profiling.ts';
import { prepareResultsFolder, writeSamples } from './steps/results-folder.ts';
import { runContextFor } from './steps/run-context.ts';
import { skipUntouched } from './steps/skip-untouched.ts';
import { UNCONFIRMED, UNPROFILED, VerdictKeeper } from './steps/verdict-keeper.ts';
import type { AppContext, Outcome } from './use-case.ts';

export interface RunOptions extends ConfigChoice, StoreOptions, OriginOptions, JudgingOptions, GateOptions {
  /** A command to time, instead of a config. */
  command: string[];
  only?: string[];
  shard?: Shard;
  out: string;
  against?: string;
  confirm?: boolean;
  profile?: boolean;
  sameConfig?: boolean;
}

async function measure(
  context: RunContext,
  head: Head,
  run: Run,
  against: string | undefined,
  ci: CiContext | undefined,
  profiling: Profiling,
): Promise<Measured> {
  if (against === undefined) return measureAlone(context, head.config, profiling);
  const base = await obtainBase(context, head, against === 'base' ? await baseRef(context, run, ci) : against);
  if (isForPullRequest(ci) && sameCommit(run, base.commit).length > 0) throw notThePullRequest(base.commit, false);
  return measureAgainst(context, head.config, run, base, profiling);
}

/** Nothing for a config that is an object, which no command line can name. */
function rerunOf(options: RunOptions, { benchmarks }: Config, base: string | undefined): string | undefined {
  const { config, command, only, format, warmup, iterations, budget, threshold, sameConfig } = options;
  if (typeof config === 'object') return undefined;
  const flags = {
    config,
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
  return rerunCommand('run', flags, command.length > 0 ? benchmarks.map(({ name }) => name) : []);
}

/** Measure, compare, store and report. Everything that can be refused is refused before anything starts. */
export async function runBenchmarks(options: RunOptions, given: AppContext): Promise<Outcome<Report>> {
  const { command, only, shard, against, confirm, sameConfig, baseline: pinName, db, out } = options;
  const { config: written, source } = chooseConfig(given, command, options);
  const dealtFrom = (config: Config): Config => withShard(withOnly(config, only), shard);
  const dealt = dealtFrom(written);
  const root = await repositoryRoot(given);
  if (against !== undefined && pinName !== undefined) throw new InputError('Give --against or --baseline, not both.');
  if (against !== undefined || confirm) {
    const flag = against === undefined ? '--confirm' : '--against';
    requireRepository(root, flag);
    requireSeparateSides(dealt, root, flag, given.env);
  }
  const provider = await detectCi(given, given.token);
  const ci = provider?.context;
  const context = runContextFor(given, [dealt], { root, out, db, gitLogin: ci?.gitLogin });
  const { secrets, outFolder } = context;
  const history = await History.open(context, options, provider, 'write');
  const pin = await history.use((database) => resolvePin(context, pinName, database, dealt.suite));
  const started = await startRun(context, { ...options, suite: dealt.suite }, { db, out }, ci);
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
  await checkInputs(config);
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);

  const head = { config, source, sameConfig };
  const delivery = new Delivery(provider, secrets);
  const profiling = new Profiling(options.profile, context.env);
  const keeper = new VerdictKeeper(context, history, delivery);
  const judge = async (): Promise<Report> => {
    const taken = await measure(context, head, started, base, ci, profiling);
    const moved = await checkMoves();
    const measured = moved.length > 0 ? invalidRun(context, config, moved) : taken;
    const { tallies, evidence, doubts, withInputs = (result) => result } = measured;
    const tally = tallyOf(tallies, HEAD);
    if (!shard && !skipped) requireOnlyMatched(config, tally);
    const { benchmarks, unrunnable } = partUnrunnable(tally.benchmarks().map(withInputs), config.benchmarks);
    if (!isPicked && (shard?.index ?? 1) === 1) unrunnable.push(...ruled.unrunnable);
    const own: Run = {
      ...started,
      dirty: started.dirty || doubts.some(({ code }) => code === 'moved-checkout'),
      partial: isPicked || shard !== undefined || undefined,
      skipped,
      launch: {
        ...launchSettings(config, secrets, rerunOf(options, config, evidence?.info?.commits[0])),
        pairable: (against === undefined && hasSeparateSides(config, root, given.env)) || undefined,
      },
      benchmarks,
    };
    await delivery.attempt(() => writeSamples(outFolder, tallies));
    const found = await delivery.attempt(() =>
      history.use((database) =>
        findBaseline(context, database, { ...own, suite: ruled.baseSuite ?? own.suite }, pin, ci),
      ),
    );
    const baseline = found ?? { kind: 'history', runs: [], notes: [] };
    await inferInputs(context, baseline, own, config.benchmarks);
    const run = ruled.rules === 'recorded' ? underRecordedRules(own, rulingRuns(baseline), options.threshold) : own;
    const check = (report: Report, ofPairs: Doubt[] = []): Promise<Report> =>
      checkReport(context, assignment, report, {
        baseline,
        evidence,
        doubts: [...early, ...doubts, ...ofPairs],
        unrunnable,
      });
    if (evidence) return withRatios(await check(buildReport(run, withRecentValues(evidence, run, baseline.runs))));

    const first = buildReport(run, storedEvidence(run, baseline));
    const doubted = confirm === false ? [] : needingPairs(first, isForPullRequest(ci) || ruled.rules === 'stricter');
    if (doubted.length === 0) return check(first);
    await keeper.keep(await check(first), UNCONFIRMED);
    await profiling.take(context);
    const isThorough = confirm === true || doubted.some(({ verdict }) => verdict === 'regressed');
    const confirmed = await confirmInPairs(context, first, doubted, { head, tally, ci, isThorough, profiling });
    return check(confirmed.report, confirmed.doubts);
  };
  const report = await holdingSamples(async () => {
    try {
      const judged = await judge();
      if (profiling.isPlanned) await keeper.keep(judged, UNPROFILED);
      await profiling.take(context);
      context.signal.throwIfAborted();
      return judged;
    } catch (error) {
      throw keeper.explain(error);
    } finally {
      await profiling.close();
    }
  });
  context.onEvent({ type: 'measured' });
  return delivery.deliver(await profiling.addTo(await keeper.store(report), outFolder), options, outFolder);
}
