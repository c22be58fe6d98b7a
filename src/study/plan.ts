import type { Amount, BenchmarkConfig } from '../config/config.ts';
import { CALLS } from '../model/calls.ts';
import { judgesGpuLoad } from '../probes/gpu/gpu-watch.ts';
import { judgesServerTime } from '../probes/server-usage.ts';
import type { Server } from '../subject/server/server.ts';
import type { Variant } from '../subject/variant.ts';
import { FEWEST_AGREEING } from '../verdict/exact.ts';
import { FEWEST_LAUNCH_PAIRS } from '../verdict/judge-launches.ts';
import { FEWEST_PAIRS, type Pairing } from '../verdict/judge-pairs.ts';
import { kindOf } from '../workloads/kinds.ts';
import { AT_ONCE, EAGER, type Spending } from './looks.ts';
import { COUNTED, MOST_COUNTS, SLOWDOWN, wantsCounts } from './methods/counted/wanted.ts';

/** Where Pacenote chooses the count. With several gates, the fifth block narrows the interval by a third. */
export const FEWEST_BLOCKS = 5;
/** Commands are cheap, so their first look waits until there are enough pairs for a rank test to decide. */
export const FIRST_LOOK = { commands: 16, launches: 8 } as const;
/** Of each side's time in one round. Launches are the evidence, so the budget is better spent on more of them. */
const ROUND_SECONDS = 0.5;
const RUNS_FOR_A_TAIL = 20;
/** With longer launches, those of the fewest pairs alone would take two minutes. */
const COSTLY_SECONDS = 10;

/** How one benchmark is cut into blocks, and how many it may take. */
export interface Plan {
  /** Whether each block is measured in a round, which launches the servers anew. */
  inRounds: boolean;
  /** These are taken however long they last. */
  fewestBlocks: number;
  mostBlocks?: number;
  mostSeconds?: number;
  /** The number of blocks at which to look for a verdict first. Absent when sampling must not stop early. */
  firstLook?: number;
  spending?: Spending;
  setting: Pairing['setting'];
  /** By their names, the methods that are so slow that they have limits of their own, and rounds to themselves. */
  apart?: Record<string, Limits>;
  /** Whether each launch takes many turns, because it is costly. */
  hasFewLaunches?: boolean;
  /** How much each side does in the block that follows `done` others, when that many `methods` share a round. */
  amountAfter(done: number, methods: number): Amount;
}

export type Limits = Omit<Plan, 'inRounds' | 'amountAfter' | 'apart'>;

export function exactly(blocks: number, setting: Plan['setting'] = 'rounds'): Limits {
  return { fewestBlocks: blocks, mostBlocks: blocks, setting };
}

function untilClear({ budget }: BenchmarkConfig, firstLook: number): Limits {
  return { fewestBlocks: FEWEST_BLOCKS, mostSeconds: budget, firstLook, setting: 'budget' };
}

/** How long a launch took, if that is costly. */
export function costlySeconds({ launch }: Variant, server: Server | undefined): number | undefined {
  if (launch.server?.run === undefined || !server) return undefined;
  const seconds = server.startUp.seconds + server.servicesStartUp.seconds;
  return (launch.server.costly ?? seconds > COSTLY_SECONDS) ? seconds : undefined;
}

/** Not where `rounds` asks for enough launches to show their own spread. */
export function mayTakeFewLaunches({ inRounds, mostBlocks = 0 }: Plan): boolean {
  return inRounds && mostBlocks < FEWEST_PAIRS;
}

/** What becomes of a plan whose launches turn out to be costly. `rehearsed` pairs are there already. */
export function withFewLaunches(plan: Plan, rehearsed: number): Plan {
  if (plan.mostBlocks !== undefined) return { ...plan, hasFewLaunches: true };
  const fewestBlocks = FEWEST_LAUNCH_PAIRS - rehearsed;
  const limits = { fewestBlocks, firstLook: fewestBlocks, mostBlocks: FIRST_LOOK.launches, mostSeconds: undefined };
  return { ...plan, ...limits, spending: AT_ONCE, setting: 'rounds', hasFewLaunches: true };
}

function planForLaunches(benchmark: BenchmarkConfig, rounds: number | undefined): Plan {
  const { amount, amountIsSet, policy } = benchmark;
  // A short round has too little CPU time for the system to count, and is over before a GPU's mean shows it.
  const isShortened =
    !amountIsSet && !judgesServerTime(policy) && !judgesGpuLoad(policy) && kindOf(benchmark).canBeShortened(benchmark);
  const seconds = Math.min(amount.seconds ?? ROUND_SECONDS, ROUND_SECONDS);
  return {
    ...(rounds === undefined ? untilClear(benchmark, FIRST_LOOK.launches) : exactly(rounds)),
    inRounds: true,
    amountAfter: (_done, methods) => (isShortened ? { ...amount, seconds: seconds / methods } : amount),
  };
}

/** One timing is its own p90 and its own mean, so a gate on anything but the median needs several in a block. */
function iterationsInBlock(benchmark: BenchmarkConfig): number {
  const { policy, amount, amountIsSet } = benchmark;
  if (kindOf(benchmark).readsResults || (policy.gates ?? []).every(({ statistic = 'p50' }) => statistic === 'p50'))
    return 1;
  const affordable = amountIsSet && amount.iterations ? amount.iterations / FEWEST_BLOCKS : RUNS_FOR_A_TAIL;
  return Math.max(1, Math.min(RUNS_FOR_A_TAIL, Math.floor(affordable)));
}

function planForProcesses(benchmark: BenchmarkConfig, sides: number): Plan {
  const { amount, amountIsSet } = benchmark;
  const size = iterationsInBlock(benchmark);
  const total = (amountIsSet && amount.iterations) || Number.POSITIVE_INFINITY;
  const common = {
    inRounds: false,
    spending: kindOf(benchmark).hasHarness ? EAGER : undefined,
    amountAfter: (done: number) => ({ iterations: Math.min(size, total - size * done) }),
  };
  const isQuick = size === 1 && !kindOf(benchmark).readsResults;
  if (!amountIsSet) return { ...common, ...untilClear(benchmark, FIRST_LOOK[isQuick ? 'commands' : 'launches']) };
  const mostBlocks = amount.iterations && Math.ceil(amount.iterations / size);
  const mostSeconds = amount.seconds && sides * amount.seconds;
  return {
    ...common,
    fewestBlocks: FEWEST_BLOCKS,
    mostBlocks,
    mostSeconds,
    setting: mostBlocks ? 'iterations' : 'duration',
  };
}

function planForTimes(benchmark: BenchmarkConfig, sides: number, rounds: number | undefined): Plan {
  const { amount, usesServer } = benchmark;
  // With nothing to alternate with, a block is the whole amount. Every benchmark is in the round, in the config's order.
  if (sides === 1) return { ...exactly(usesServer ? (rounds ?? 1) : 1), inRounds: true, amountAfter: () => amount };
  if (kindOf(benchmark).isExact) return { ...exactly(1), inRounds: false, amountAfter: () => amount };
  const needsNoLaunch = kindOf(benchmark).startsProcesses && !usesServer;
  return needsNoLaunch ? planForProcesses(benchmark, sides) : planForLaunches(benchmark, rounds);
}

/** Most counts hardly vary, so nearly every gate on them is answered at the first look. */
function limitsOfCounts(benchmark: BenchmarkConfig): Limits {
  const mostSeconds = benchmark.budget * (benchmark.budgetIsSet ? 1 : SLOWDOWN);
  return { ...untilClear(benchmark, FEWEST_BLOCKS), mostBlocks: MOST_COUNTS, mostSeconds, spending: EAGER };
}

export function planFor(benchmark: BenchmarkConfig, sides: number, rounds: number | undefined): Plan {
  const plan = planForTimes(benchmark, sides, rounds);
  // One pass gives the counts of calls. Only a gate on them asks for more.
  const passes = { ...untilClear(benchmark, FEWEST_BLOCKS), fewestBlocks: 0, mostBlocks: rounds, spending: EAGER };
  if (benchmark.countedServices?.length) plan.apart = { [CALLS]: passes };
  if (!wantsCounts(benchmark)) return plan;
  const counts = sides === 1 ? exactly(FEWEST_AGREEING) : limitsOfCounts(benchmark);
  return { ...plan, apart: { ...plan.apart, [COUNTED]: counts } };
}
