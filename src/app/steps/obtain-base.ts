import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../../config/config.ts';
import type { ConfigSource } from '../../config/load.ts';
import { requireCommit } from '../../git/fetch-commit.ts';
import type { Doubt } from '../../model/doubt.ts';
import { caution, info, type Note } from '../../model/note.ts';
import type { LaunchChange } from '../../model/report.ts';
import { launchChanges } from '../../subject/launch-changes.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { baseVariant, type Variant } from '../../subject/variant.ts';
import { relaunchedByHead, sharedChanges, type WrittenSettings } from '../../validity/shared-changes.ts';
import { type CommitConfig, OWN_CONFIG_ADVICE, readCommitConfig } from './commit-config.ts';

/** The working tree's side of a comparison. */
export interface Head {
  config: Config;
  /** Absent for a command on the command line. */
  source?: ConfigSource;
  /** Whether its config launches the base too. */
  sameConfig?: boolean;
}

export interface Base {
  /** The ref as the user gave it. */
  name: string;
  commit: string;
  variant: Variant;
  launchChanges: LaunchChange[];
  /** The changed settings that both sides would get alike. */
  doubts: Doubt[];
  notes: Note[];
  /** The same commit as the head's config launches it, for when its own fails. Absent when the two launch alike. */
  byHeadConfig?(cause: string): Base;
}

function whyNotOwn({ own, fault }: CommitConfig, file: string): Note[] {
  if (own) return [];
  if (fault === undefined)
    return [info('base-without-config', `The base has no \`${file}\`, so the head's launched both sides.`)];
  return [
    caution('base-config-unusable', `The base's config cannot be used, so the head's launched both sides. ${fault}`),
  ];
}

export async function obtainBase(
  context: RunContext,
  { config, source, sameConfig }: Head,
  ref: string,
): Promise<Base> {
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const found = await readCommitConfig(context, config, commit);
  const own = sameConfig ? undefined : found.own;
  // A shard that was dealt no benchmark has had its launch taken out, which is no change.
  const changes = own && config.benchmarks.length > 0 ? launchChanges(own, config, context.secrets) : [];
  const differs =
    own !== undefined && (changes.length > 0 || !isDeepStrictEqual(own.launch.server, config.launch.server));
  const written = { base: found.written, head: source?.yaml.value() as WrittenSettings };
  // The change that adopts Pacenote may also be the one that adds what `setup` calls.
  const mayNotLaunch = config.file !== undefined && !sameConfig && !own;
  const base: Base = {
    name: ref,
    commit,
    variant: { ...baseVariant(own ?? config, commit), mayNotLaunch, advice: differs ? OWN_CONFIG_ADVICE : undefined },
    launchChanges: changes,
    doubts: sharedChanges(written, config, !own),
    notes: sameConfig || config.file === undefined ? [] : whyNotOwn(found, config.file),
  };
  // The head's config may call what only the head has, so a base that it cannot launch leaves the head `new`.
  const byHeadConfig = (cause: string): Base => ({
    ...base,
    variant: { ...baseVariant(config, commit), mayNotLaunch: true },
    launchChanges: [],
    doubts: [relaunchedByHead(context.secrets.scrub(cause)), ...sharedChanges(written, config, false)],
  });
  return differs ? { ...base, byHeadConfig } : base;
}
