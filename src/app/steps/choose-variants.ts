import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../../config/config.ts';
import { preparesFiles, withoutPreparation } from '../../config/config.ts';
import { configForCommand } from '../../config/resolve.ts';
import { loadVariants, MOST_VARIANTS, type VariantConfig } from '../../config/variants.ts';
import { numberRepeats } from '../../formats/number-repeats.ts';
import { requireCommit } from '../../git/fetch-commit.ts';
import type { Context } from '../../model/context.ts';
import { InputError } from '../../model/errors.ts';
import { type Note, warning } from '../../model/note.ts';
import { variantLogName } from '../../model/result-files.ts';
import { portVariable } from '../../model/services.ts';
import { originsOf, requireOwnFolders, requireRepository } from '../../study/require-separate-sides.ts';
import type { RunContext } from '../../subject/run-context.ts';
import type { Source, Variant } from '../../subject/variant.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { learnSecrets } from '../../workloads/secrets.ts';
import { secretsIn } from '../use-case.ts';
import { type ConfigChoice, chooseSource, readingFor } from './choose-config.ts';

/** The name of the one benchmark in which commands are ranked. */
const COMMAND_BENCHMARK = 'command';
const COPY_ADVICE =
  'It has a checkout of its own, without the files that git ignores. Reach those through $PACENOTE_ROOT.';

/** The config's variants, or one for each command, named by that command without its secrets. */
export function chooseVariants(context: Context, commands: string[], choice: ConfigChoice): VariantConfig[] {
  const source = chooseSource(context, choice, commands, "give commands: pacenote versus 'COMMAND' 'COMMAND'");
  const reading = readingFor(context, choice);
  if (source) return loadVariants(source, reading);
  if (commands.length < 2 || commands.length > MOST_VARIANTS) {
    throw new InputError(
      `"versus" ranks 2 to ${MOST_VARIANTS} commands, and was given ${commands.length}. Put each in quotes: pacenote versus 'gzip -1 < big' 'zstd < big'`,
    );
  }
  const configs = commands.map((command) =>
    configForCommand({ command, format: choice.format }, context.cwd, reading, COMMAND_BENCHMARK),
  );
  const secrets = secretsIn(context);
  for (const config of configs) learnSecrets(secrets, config, context.env);
  const names = numberRepeats(commands.map((command) => secrets.scrubCommand(command.trim())));
  return configs.map((config, index) => ({ name: names[index] ?? '', config }));
}

/** All that decides what `build` and `setup` leave behind. */
function buildOf({ launch }: Config): unknown {
  const { build, setup, teardown, env, cwd } = launch;
  return { build, setup, teardown, cwd, env: preparesFiles(launch) ? env : undefined };
}

function buildsAlike(first: Config, second: Config): boolean {
  const ofOneSide = ['PACENOTE_SIDE', ...(first.launch.server?.services ?? []).map(({ name }) => portVariable(name))];
  const written = JSON.stringify(buildOf(first));
  return isDeepStrictEqual(buildOf(first), buildOf(second)) && !ofOneSide.some((name) => written.includes(name));
}

/**
 * Variants without a `ref` share the working tree, where `setup` runs once. If their setups could leave different
 * files, the last would overwrite the others', so then each gets a copy.
 */
export async function placeVariants(
  context: RunContext,
  configs: VariantConfig[],
  root: string | undefined,
  { inCopies = false } = {},
): Promise<Variant[]> {
  const inTree = configs.filter(({ ref }) => ref === undefined).map(({ config }) => config);
  const buildApart =
    inTree.some(({ launch }) => preparesFiles(launch)) &&
    inTree.slice(1).some((config) => !buildsAlike(config, inTree[0] as Config));
  const variants: Variant[] = [];
  for (const [index, { name, ref, config }] of configs.entries()) {
    let source: Source = { kind: inCopies || buildApart ? 'copy' : 'working-tree' };
    if (ref !== undefined) {
      requireRepository(root, `The "ref" of the variant "${name}"`);
      source = { kind: 'commit', commit: await requireCommit(context, ref, context.gitLogin) };
    }
    const isShared = source.kind === 'working-tree';
    if (!isShared) requireOwnFolders(config, context.root, `The variant "${name}"`);
    const isSetUpAlready = isShared && config !== inTree[0] && buildsAlike(config, inTree[0] as Config);
    variants.push({
      name,
      source,
      launch: isSetUpAlready ? withoutPreparation(config.launch) : config.launch,
      setUpBy: isSetUpAlready ? configs.find((each) => each.config === inTree[0])?.name : undefined,
      benchmarks: config.benchmarks,
      serverLog: variantLogName(index + 1),
      title: `"${name}"`,
      advice: isShared ? undefined : COPY_ADVICE,
    });
  }
  return variants;
}

/** Requests that reach one server, whichever variant sends them, would tie whatever the variants are. */
export function notesOnSharedServers(configs: VariantConfig[], { env }: Context): Note[] {
  const [first] = configs as [VariantConfig];
  return first.config.benchmarks.flatMap((benchmark, position) => {
    if (kindOf(benchmark).startsProcesses) return [];
    const destinations = configs.map(({ name, config }, index) => {
      const { launch, benchmarks } = config;
      // Servers that take turns may share an address.
      if (launch.server?.run !== undefined && launch.server.exclusive) return name;
      const port = launch.server?.run === undefined ? '1' : String(index + 2);
      const origins = originsOf(config, benchmarks[position] ?? benchmark, env, [name, port]);
      // Variables may make another request of the same server, which is a fair thing to rank.
      const asked = launch.server?.run === undefined ? launch.env : undefined;
      return JSON.stringify([launch.server?.url, origins.length > 0 ? origins : port, asked]);
    });
    if (new Set(destinations).size === destinations.length) return [];
    const text = `\`${benchmark.name}\` goes to the same server for several variants, so their differences are not measured. Give it a path, and let "server.run" listen on $PORT.`;
    return warning('shared-server', text);
  });
}
