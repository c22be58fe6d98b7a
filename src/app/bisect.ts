import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CommitSearch, type ConfigAt } from '../bisect/search.ts';
import { type BisectTarget, measuredFor } from '../bisect/step.ts';
import { detectCi } from '../ci/detect.ts';
import { type Config, resultNames } from '../config/config.ts';
import { renamesIn } from '../config/formerly.ts';
import { readGate } from '../config/policy.ts';
import { requireCommit } from '../git/fetch-commit.ts';
import { askGit, repositoryRoot } from '../git/queries.ts';
import type { BisectResult } from '../model/bisect.ts';
import { withoutEvents } from '../model/context.ts';
import { InputError } from '../model/errors.ts';
import { counted } from '../model/format.ts';
import { info } from '../model/note.ts';
import { heirBy } from '../model/renames.ts';
import { shortCommit } from '../model/run.ts';
import { suggest } from '../model/suggest.ts';
import { holdingSamples } from '../recording/samples.ts';
import { requireRepository, requireSeparateSides } from '../study/require-separate-sides.ts';
import { withSides } from '../study/sides.ts';
import { withUsableBuilds } from '../subject/build-cache.ts';
import { launchChanges } from '../subject/launch-changes.ts';
import { clearLeftovers } from '../subject/leftovers.ts';
import type { RunContext } from '../subject/run-context.ts';
import { baseVariant } from '../subject/variant.ts';
import { locate } from '../system/user-path.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { BuildOptions } from './options.ts';
import { useBuildCache } from './steps/build-cache-access.ts';
import { type ConfigChoice, checkInputs, chooseConfig } from './steps/choose-config.ts';
import { readCommitConfig } from './steps/commit-config.ts';
import { prepareResultsFolder } from './steps/results-folder.ts';
import { runContextFor } from './steps/run-context.ts';
import type { AppContext, Outcome } from './use-case.ts';

export interface BisectOptions extends ConfigChoice, BuildOptions {
  good: string;
  bad: string;
  /** A command to time, instead of a config. */
  command: string[];
  benchmark?: string;
  gate?: string;
  sameConfig?: boolean;
  out: string;
}

function targetOf({ benchmarks, rounds }: Config, given: string | undefined, gate: string | undefined): BisectTarget {
  // The command in an older issue has the name of that time.
  const isCurrent = given === undefined || benchmarks.flatMap(resultNames).includes(given);
  const benchmark = isCurrent ? given : heirBy(renamesIn({ benchmarks }) ?? [])(given);
  const named = benchmarks.filter(
    (config) => benchmark === undefined || (resultNames(config).includes(benchmark) && !kindOf(config).readsResults),
  );
  // Another tool's benchmarks have names that only its output tells.
  const configs = named.length > 0 ? named : benchmarks.filter((config) => kindOf(config).readsResults);
  if (configs.length === 0) {
    throw new InputError(
      `--benchmark: the config has no "${benchmark}". ${suggest(benchmark ?? '', benchmarks.flatMap(resultNames))}`,
    );
  }
  return { configs, benchmark, rounds, gate: gate === undefined ? undefined : readGate(gate, []) };
}

/** From `good` to `bad`, by first parents: a merged branch counts as one commit, and `git bisect` can look inside it. */
async function commitsBetween(context: RunContext, good: string, bad: string): Promise<string[]> {
  if (good === bad || (await askGit(context, 'merge-base', '--is-ancestor', good, bad)) === undefined) {
    const advice = 'Give the older commit first. In a shallow clone, run "git fetch --unshallow".';
    throw new InputError(`${shortCommit(good)} does not come before ${shortCommit(bad)}. ${advice}`);
  }
  const list = await askGit(context, 'rev-list', '--first-parent', '--reverse', `${good}..${bad}`);
  return [good, ...(list?.split('\n') ?? [])];
}

/** The working tree's config launches every commit, unless the config itself changed in the range and may be the cause. */
async function configsFor(context: RunContext, config: Config, good: string, bad: string): Promise<ConfigAt> {
  const ownAt = async (commit: string): Promise<Config | undefined> =>
    (await readCommitConfig(context, config, commit)).own;
  const [first, last] = [await ownAt(good), await ownAt(bad)];
  const keys = first && last ? launchChanges(first, last, context.secrets).map(({ key }) => `\`${key}\``) : [];
  if (keys.length === 0) return async () => config;
  const text = `The two ends differ in ${keys.join(', ')}, so each commit was launched by its own config. --same-config launches all by the working tree's.`;
  context.notes.push(info('own-configs', text));
  return async (commit) => (await ownAt(commit)) ?? config;
}

/** Finds the commit at which a benchmark changed. Every commit is measured beside `good`, and nothing is stored. */
export async function bisect(options: BisectOptions, given: AppContext): Promise<Outcome<BisectResult>> {
  const root = await repositoryRoot(given);
  const { config } = chooseConfig(given, options.command, options);
  requireRepository(root, 'bisect');
  requireSeparateSides(config, root, 'bisect', given.env);
  const target = targetOf(config, options.benchmark, options.gate);
  await checkInputs({ ...config, benchmarks: measuredFor(target) }, given);
  const ci = (await detectCi(given, given.token))?.context;
  const gitLogin = ci?.gitLogin;
  // The servers' logs get a folder of their own, so the report that led here is kept.
  const context = runContextFor(withoutEvents(given, 'step'), [config], {
    root,
    out: join(options.out, 'bisect'),
    gitLogin,
  });
  useBuildCache(context, options.buildCache, ci);
  const good = await requireCommit(context, options.good, gitLogin);
  const bad = await requireCommit(context, options.bad, gitLogin);
  const commits = await commitsBetween(context, good, bad);
  const parent = locate(given.cwd, options.out);
  if (!existsSync(parent.path)) prepareResultsFolder(parent);
  prepareResultsFolder(context.outFolder);
  await clearLeftovers(context);
  const configAt = options.sameConfig ? async () => config : await configsFor(context, config, good, bad);
  const steps = Math.ceil(Math.log2(commits.length - 1)) + 2;
  given.onEvent({
    type: 'step',
    text: `Bisecting ${counted(commits.length - 1, 'commit')}, in about ${steps} measurements`,
  });

  const search = (): Promise<BisectResult> =>
    withSides(context, async (sides) => {
      const base = sides.add(baseVariant(await configAt(good), good));
      await base.setUp({ isCompared: true });
      return holdingSamples(() => new CommitSearch(context, configAt, base, commits).find(target));
    });
  const result = await withUsableBuilds(context, search);
  if (result.candidates.length === 0 && options.config === undefined && config.file)
    result.notes.push(`This used \`${config.file}\`. If another config showed the change, name it with --config.`);
  result.notes.push(...new Set(context.notes.map(({ text }) => context.secrets.scrub(text))));
  return { result };
}
