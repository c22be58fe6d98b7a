import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { baseRef, findBase } from '../../ci/lineage.ts';
import type { CiContext } from '../../ci/provider.ts';
import type { BenchmarkConfig, Config } from '../../config/config.ts';
import { loadOtherConfig, textKeysOf } from '../../config/load.ts';
import type { Reading } from '../../config/resolve-benchmark.ts';
import { requireCommit } from '../../git/fetch-commit.ts';
import { InputError } from '../../model/errors.ts';
import type { Run } from '../../model/run.ts';
import { variablesIn } from '../../model/variables.ts';
import { hasSeparateSides } from '../../study/require-separate-sides.ts';
import { configAtCommit } from '../../subject/own-config.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { isCi } from '../../system/is-ci.ts';
import type { Unrunnable } from '../../validity/removed-benchmarks.ts';
import { FEWEST_PAIRS } from '../../verdict/judge-pairs.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { learnSecrets } from '../../workloads/secrets.ts';

/** The head's config, as strict as the base's. */
export interface Ruled {
  config: Config;
  /** `own` on the default branch, whose changes were reviewed. `recorded` when the base's config cannot be read. */
  rules: 'own' | 'stricter' | 'recorded';
  unrunnable: Unrunnable[];
  /** Where the base's runs are stored, which a change may have renamed. */
  baseSuite?: string;
}

function nothingIfRefused(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

/** Nothing when the commit has no config, or one that cannot be read here. */
async function configAt(context: RunContext, head: Config, reading: Reading, ref: string): Promise<Config | undefined> {
  const { file, folder } = head;
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const yaml = await configAtCommit(context, head, commit, textKeysOf(reading.kinds));
  if (!yaml) return undefined;
  try {
    return loadOtherConfig({ file, folder, yaml }, reading);
  } catch (error) {
    nothingIfRefused(error);
    // The change may have dropped a variable or reshaped an input file. The rules depend on neither.
    const unset = variablesIn(JSON.stringify(yaml.value())).map((name) => [name, 'http://unset.invalid']);
    const environment = { ...Object.fromEntries(unset), ...reading.environment };
    return loadOtherConfig({ file, folder: join(folder, '.git/absent'), yaml }, { ...reading, environment });
  }
}

/** Another tool's results keep their names when its entry is renamed. One command may serve several folders. */
function counterpartIn({ benchmarks }: Config, benchmark: BenchmarkConfig): BenchmarkConfig | undefined {
  const callOf = ({ command, cwd, env, prefix }: BenchmarkConfig & { prefix?: string }): unknown => [
    command,
    cwd,
    env,
    prefix,
  ];
  const sameTool = (other: BenchmarkConfig): boolean =>
    kindOf(other).readsResults === true &&
    other.command !== undefined &&
    isDeepStrictEqual(callOf(other), callOf(benchmark));
  return benchmarks.find(({ name }) => name === benchmark.name) ?? benchmarks.find(sameTool);
}

function hasTooFewPairs({ rounds }: Config, { usesServer, amountIsSet, amount }: BenchmarkConfig): boolean {
  return ((usesServer ? rounds : amountIsSet ? amount.iterations : undefined) ?? FEWEST_PAIRS) < FEWEST_PAIRS;
}

function asStrictAs(before: BenchmarkConfig, now: BenchmarkConfig, isStarved: boolean): BenchmarkConfig {
  const kind = kindOf(now);
  const isSameKind = before.kind === now.kind || (kindOf(before).readsResults && kind.readsResults);
  const loosenings = (isSameKind && kind.loosenings?.(before, now)) || [];
  const measured = loosenings.length === 0 ? now : (kind.tightened?.(before, now) ?? { ...before, isFromBase: true });
  const [own, base] = [now.policy, before.policy];
  return {
    ...measured,
    renames: now.renames,
    ...(isStarved && { amount: before.amount, amountIsSet: before.amountIsSet }),
    budget: Math.max(now.budget, before.budget),
    budgetIsSet: now.budgetIsSet && before.budgetIsSet,
    serverSeries: now.serverSeries && { ...before.serverSeries, ...now.serverSeries },
    policy: {
      ...own,
      gates: own.gates && [...own.gates, ...(base.gates ?? [])],
      limits: [...(own.limits ?? []), ...(base.limits ?? [])],
    },
    gatesAreSet: now.gatesAreSet,
    judgedBy: [now, before],
    loosenings: [...loosenings, ...(isStarved ? ['the count is now too low for any verdict'] : [])],
  };
}

function merged(context: RunContext, head: Config, base: Config, isPaired: boolean): Ruled {
  let { rounds } = head;
  const kept = head.benchmarks.map((now) => {
    const before = counterpartIn(base, now);
    if (!before) return now;
    const isStarved = isPaired && hasTooFewPairs(head, now) && !hasTooFewPairs(base, before);
    if (isStarved && now.usesServer) rounds = base.rounds;
    return asStrictAs(before, now, isStarved);
  });
  const obstacleTo = (benchmark: BenchmarkConfig): string | undefined => {
    if (benchmark.usesServer && !head.launch.server) return 'It needs a "server".';
    const isFit = !isPaired || hasSeparateSides({ ...head, benchmarks: [benchmark] }, context.root, context.env);
    return isFit ? undefined : 'It would reach the same server or folder from both sides.';
  };
  const removed = base.benchmarks
    .filter((benchmark) => !counterpartIn(head, benchmark))
    .map((benchmark) => ({ benchmark, cause: obstacleTo(benchmark) }));
  const restored = removed.flatMap(({ benchmark, cause }) =>
    cause ? [] : { ...benchmark, isFromBase: true, gatesAreSet: false, loosenings: ['the benchmark is gone'] },
  );
  const config = { ...head, rounds, benchmarks: [...kept, ...restored] };
  learnSecrets(context.secrets, config, context.env);
  const unrunnable = removed.flatMap(({ benchmark: { name }, cause }) => (cause ? { name, cause } : []));
  return { config, rules: 'stricter', unrunnable, baseSuite: base.suite };
}

/** A change brings its own config, and so must not choose the rules by which it is judged. */
export async function underBaseRules(
  context: RunContext,
  head: Config,
  { reading, against, ci }: { reading: Reading; against: string | undefined; ci: CiContext | undefined },
  run: Run,
): Promise<Ruled> {
  const unchanged = { config: head, unrunnable: [] };
  if (head.file === undefined || run.commit === null) return { ...unchanged, rules: 'own' };
  const { commit: start } = await findBase(context, run, ci);
  const isLocalPair = against !== undefined && !isCi(context.env);
  if (start === run.commit && !isLocalPair) return { ...unchanged, rules: 'own' };
  const ref =
    isLocalPair && against !== 'base' ? against : (start ?? (await baseRef(context, run, ci).catch(nothingIfRefused)));
  const base = ref === undefined ? undefined : await configAt(context, head, reading, ref).catch(nothingIfRefused);
  return base ? merged(context, head, base, against !== undefined) : { ...unchanged, rules: 'recorded' };
}
