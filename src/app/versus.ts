import { announceRanking, failingOn } from '../ci/announcement.ts';
import { detectCi } from '../ci/detect.ts';
import { keyFor } from '../ci/provider.ts';
import type { Config } from '../config/config.ts';
import { repositoryRoot } from '../git/queries.ts';
import { someNames } from '../model/doubt.ts';
import { DeadlineReached, EXIT } from '../model/errors.ts';
import type { FailOnLevel } from '../model/fail-on.ts';
import { info, type Note, warning, withoutRepeats } from '../model/note.ts';
import type { CommentMode } from '../model/report.ts';
import { RESULT_FILES } from '../model/result-files.ts';
import type { Secrets } from '../model/secrets.ts';
import { failedVariants, VERSUS_SCHEMA, type VersusReport } from '../model/versus.ts';
import { holdingSamples } from '../recording/samples.ts';
import { renderVersusMarkdown } from '../report/versus/markdown.ts';
import { regressionsOf } from '../report/versus/wording.ts';
import { rankSides } from '../study/rank.ts';
import type { CheckedOutSide } from '../study/sides.ts';
import { resultsOn } from '../study/trial.ts';
import { withUsableBuilds } from '../subject/build-cache.ts';
import { clearLeftovers } from '../subject/leftovers.ts';
import { detectTestbed } from '../system/testbed.ts';
import { checkVariants } from '../validity/check-variants.ts';
import { withBusyVariants } from '../validity/stays-busy.ts';
import { withVariantAnswers } from '../validity/variant-answers.ts';
import { checkLimits } from '../verdict/limits.ts';
import { notesOnUnranked, verdictOfRankings } from '../verdict/ranking.ts';
import type { BuildOptions } from './options.ts';
import { useBuildCache } from './steps/build-cache-access.ts';
import { type ConfigChoice, checkInputs, requireOnlyMatched, withOnly } from './steps/choose-config.ts';
import { chooseVariants, notesOnSharedServers, placeVariants } from './steps/choose-variants.ts';
import { Delivery } from './steps/delivery.ts';
import { type Invoked, launchSettings, rerunCommand } from './steps/launch-settings.ts';
import { type Measuring, startClock, withStudy } from './steps/measuring.ts';
import { prepareResultsFolder, writeResults, writeSamples } from './steps/results-folder.ts';
import { runContextFor } from './steps/run-context.ts';
import type { AppContext, Outcome } from './use-case.ts';

export interface VersusOptions extends ConfigChoice, BuildOptions {
  /** Shell commands to rank, instead of a config's variants. */
  commands: string[];
  only?: string[];
  testbed?: string;
  out: string;
  comment: CommentMode;
  failOn?: FailOnLevel;
  /** In seconds. */
  deadline?: number;
}

/** Nothing for a config that is an object, which no command line can name. */
function rerunOf(
  { config, commands, only, format, warmup, iterations }: VersusOptions,
  place: Omit<Invoked, 'configFile'>,
  secrets: Secrets,
): string | undefined {
  if (typeof config === 'object') return undefined;
  return rerunCommand(
    'versus',
    { ...place, configFile: config },
    { only, format, warmup, iterations },
    commands.map((command) => secrets.scrubCommand(command)),
  );
}

/** Why the job fails. A slower variant is no failure, unless `--fail-on` makes it one. */
function shortfallsOf(report: VersusReport, failOn: FailOnLevel): Note[] {
  if (failOn !== 'regression') return [];
  const causes =
    report.rankings.length > 0 || report.verdict === 'failed' ? regressionsOf(report) : ['Nothing could be ranked.'];
  return causes.map((cause) => warning('fails-on-regression', `${cause} That fails under "--fail-on regression".`));
}

function exitCodeOf({ verdict, limits }: VersusReport, failOn: FailOnLevel, shortfalls: Note[]): number {
  if (verdict === 'failed') return EXIT.measurement;
  const breaksLimit = failOn !== 'never' && limits.some(({ passed }) => !passed);
  return breaksLimit || shortfalls.length > 0 ? EXIT.regression : EXIT.passed;
}

/** Ranks variants that are measured side by side. Nothing joins the history. */
export async function rankVersus(options: VersusOptions, given: AppContext): Promise<Outcome<VersusReport>> {
  const { commands, only, out, comment, failOn = 'never' } = options;
  const clock = startClock(options.deadline);
  const chosen = chooseVariants(given, commands, options).map((each) => ({
    ...each,
    config: withOnly(each.config, only),
  }));
  const configs = chosen.map(({ config }) => config);
  const { suite, benchmarks, rounds } = configs[0] as Config;
  const root = await repositoryRoot(given);
  const ci = await detectCi(given, given.token);
  const context = runContextFor(given, configs, { root, out, gitLogin: ci?.context.gitLogin });
  useBuildCache(context, options.buildCache, ci?.context);
  const { secrets, outFolder } = context;
  const variants = await placeVariants(context, chosen, root);
  for (const config of configs) await checkInputs(config, given);
  const facts = { suite, startedAt: new Date().toISOString(), testbed: await detectTestbed(context, options.testbed) };
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);

  const delivery = new Delivery(ci, secrets);
  const names = variants.map(({ name }) => name);
  const schedule = { seed: facts.startedAt, balancedBlocks: Number.POSITIVE_INFINITY };
  const checkOut = async (measuring: Measuring, placed = variants): Promise<CheckedOutSide[]> => {
    const sides = placed.map((variant) => measuring.sides.add(variant));
    const leftovers = await checkVariants(measuring.study.context, sides, benchmarks).catch((error) => {
      // Nothing is measured after it, and the study fails every variant.
      if (error instanceof DeadlineReached) return [];
      throw error;
    });
    if (leftovers.length === 0) return sides;
    const text = `Only the working tree has ${someNames(leftovers)}, which git ignores. So that all start alike, it was measured in a fresh copy.`;
    context.notes.push(info('head-copied', text));
    await measuring.sides.close();
    return checkOut(measuring, await placeVariants(context, chosen, root, { inCopies: true }));
  };
  const ranked = await holdingSamples(async (): Promise<VersusReport> => {
    const { trials, rankings, comparisons } = await withStudy(context, clock, async (measuring) => {
      const sides = await withUsableBuilds(
        context,
        () => checkOut(measuring),
        () => measuring.sides.close(),
      );
      const lineup = { sides, schedule };
      const trials = benchmarks.map((benchmark) => measuring.study.trialOf(benchmark, lineup, rounds));
      return { trials, ...(await rankSides(measuring.study, trials, names)) };
    });
    requireOnlyMatched(trials, names[0] ?? '');
    await delivery.attempt(() => writeSamples(outFolder, trials));
    const measured = variants.map(({ name, source }, index) => ({
      name,
      commit: source.kind === 'commit' ? source.commit : null,
      launch: launchSettings(configs[index] as Config, secrets),
      benchmarks: resultsOn(trials, name),
    }));
    const found: VersusReport = {
      schema: VERSUS_SCHEMA,
      verdict: failedVariants({ variants: measured }).length > 0 ? 'failed' : verdictOfRankings(rankings),
      ...facts,
      reference: names[0] ?? '',
      variants: measured,
      rankings,
      comparisons,
      limits: measured.flatMap(({ name: variant, benchmarks }) =>
        benchmarks.flatMap(checkLimits).map((limit) => ({ variant, ...limit })),
      ),
      notes: withoutRepeats(
        secrets.scrubNotes([...notesOnUnranked(measured), ...notesOnSharedServers(chosen, context), ...context.notes]),
      ),
      rerun: rerunOf(options, { cwd: given.cwd, root }, secrets),
    };
    return withVariantAnswers(withBusyVariants(found), trials, secrets);
  });
  context.onEvent({ type: 'measured' });
  const shortfalls = shortfallsOf(ranked, failOn);
  const report = { ...ranked, notes: [...shortfalls, ...ranked.notes] };

  const contents = { [RESULT_FILES.report]: report, [RESULT_FILES.markdown]: renderVersusMarkdown(report) };
  await delivery.attempt(() => writeResults(outFolder, contents));
  const key = keyFor(['versus', suite, options.testbed], ci?.job);
  return {
    result: report,
    exitCode: exitCodeOf(report, failOn, shortfalls),
    failures: delivery.failures,
    publish: delivery.publisher(() => ({
      announcement: failingOn(shortfalls, announceRanking(report, shortfalls)),
      key,
      folder: outFolder,
      comment,
    })),
  };
}
