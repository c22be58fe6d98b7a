// Whole comparisons and rankings through the study loop, with timings that were recorded or generated.
import type { Comparison, Report } from '../../src/model/report.ts';
import type { Standing } from '../../src/model/versus.ts';
import { compareWithBase } from '../../src/study/compare.ts';
import { rankSides } from '../../src/study/rank.ts';
import { rehearsing } from '../../src/study/rehearsal.ts';
import type { Side } from '../../src/study/side.ts';
import { resultsOn } from '../../src/study/trial.ts';
import { ServerSlot } from '../../src/subject/server/slot.ts';
import { HEAD } from '../../src/subject/variant.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { RUN_SECONDS, type Simulation, simulate, type World } from './fake-sides.ts';
import { runOf, type Timings } from './simulate.ts';

/** Launches the base and then the head, as the checks of validity do. */
function simulateWatching({ study, rehearsals }: Simulation): Promise<void> {
  const [head, base] = (rehearsals[0]?.design.sides ?? []) as [Side, Side];
  return rehearsing(study, rehearsals, async (rehearse) => {
    const watch = async (side: Side, watchOther?: () => Promise<void>): Promise<void> => {
      const slot = new ServerSlot(study.context, side);
      await slot.launch();
      if (slot.server) await rehearse(side, slot, watchOther);
      await slot.stop();
    };
    let watchingHead: Promise<void> | undefined;
    const watchHead = (): Promise<void> => (watchingHead ??= watch(head));
    await watch(base, watchHead);
    await watchHead();
  });
}

/** `shards` is the number of runs like this one that share its error rate. */
export async function simulateAgainst(
  config: object,
  world: World,
  shards?: number,
): Promise<Simulation & { report: Report }> {
  const simulation = simulate(config, world);
  const { study, trials } = simulation;
  if (world.isWatched) await simulateWatching(simulation);
  const evidence = await compareWithBase(
    study,
    trials,
    { shares: shards },
    { kind: 'paired', runs: 1, commits: ['base'] },
  );
  const run = { ...runOf({}), benchmarks: resultsOn(trials, HEAD), notes: study.context.notes };
  return { ...simulation, report: buildReport(run, evidence) };
}

export interface PairedSetting {
  /** A set count, or else the most that the budget allows. */
  plan: { pairs: number } | { mostPairs: number };
  threshold?: number;
  /** Whether each pair is a launch of two servers, and not a run of two commands. */
  isServer?: boolean;
}

/** A config of so many benchmarks, which are named by their numbers. */
export function configFor(benchmarks: number, { plan, threshold = 0.05, isServer }: PairedSetting): object {
  const entry = isServer ? { http: '/' } : { command: 'run' };
  return {
    ...('pairs' in plan
      ? { [isServer ? 'rounds' : 'iterations']: plan.pairs }
      : { budget: `${2 * plan.mostPairs * RUN_SECONDS[isServer ? 'server' : 'command']}s` }),
    threshold: `${100 * threshold}%`,
    server: isServer ? { run: 'serve' } : undefined,
    benchmarks: Object.fromEntries(Array.from({ length: benchmarks }, (_, index) => [`b${index}`, entry])),
  };
}

/** One `--against` run, in which the head of each benchmark takes its factor times as long. */
export async function simulateRun(
  next: Timings,
  factors: number[],
  seed: unknown,
  setting: PairedSetting,
  shards?: number,
): Promise<Report> {
  const measure = (side: string, name: string): number =>
    next() * (side === HEAD ? (factors[Number(name.slice(1))] ?? 1) : 1);
  return (await simulateAgainst(configFor(factors.length, setting), { measure, seed }, shards)).report;
}

/** One benchmark of a run that has so many `gates`. */
export async function simulatePaired(
  next: Timings,
  factor: number,
  seed: unknown,
  setting: PairedSetting & { gates: number },
): Promise<Comparison> {
  return (await simulateRun(next, [factor], seed, setting, setting.gates)).comparisons[0] as Comparison;
}

/** One `versus` of commands that take these multiples of the usual time, in at most `mostBlocks` blocks. */
export async function simulateRanking(
  next: Timings,
  factors: number[],
  seed: unknown,
  mostBlocks: number,
): Promise<Standing[]> {
  const sides = factors.map((_, index) => String(index));
  const config = configFor(1, { plan: { mostPairs: (mostBlocks * sides.length) / 2 } });
  const { study, trials } = simulate(config, { sides, seed, measure: (side) => next() * (factors[Number(side)] ?? 1) });
  return (await rankSides(study, trials, sides)).rankings[0]?.standings ?? [];
}

/** The share of `trials` in which `happens`, one after the other. */
export async function rateInStudies(trials: number, happens: (trial: number) => Promise<boolean>): Promise<number> {
  let count = 0;
  for (let trial = 0; trial < trials; trial++) if (await happens(trial)) count++;
  return count / trials;
}
