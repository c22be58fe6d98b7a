// Sides that start nothing, and a clock that only their work moves. The study that measures them is the one that ships.
import type { BenchmarkConfig, Config } from '../../src/config/config.ts';
import { loadConfig, readConfigSource } from '../../src/config/load.ts';
import type { PacenoteEvent } from '../../src/model/context.ts';
import type { MetricDefinition, Run } from '../../src/model/run.ts';
import { Secrets } from '../../src/model/secrets.ts';
import { Recording } from '../../src/recording/recording.ts';
import { BALANCED_PAIRS } from '../../src/study/block-order.ts';
import type { Side } from '../../src/study/side.ts';
import { Study } from '../../src/study/study.ts';
import type { Trial } from '../../src/study/trial.ts';
import type { RunContext } from '../../src/subject/run-context.ts';
import type { Server } from '../../src/subject/server/server.ts';
import { ServicePlaces } from '../../src/subject/server/service-places.ts';
import type { Target } from '../../src/subject/target.ts';
import { BASE, HEAD, headVariant } from '../../src/subject/variant.ts';
import { Observations } from '../../src/verdict/observations.ts';
import { KINDS } from '../../src/workloads/kinds.ts';
import type { Work } from '../../src/workloads/suite/harness.ts';
import type { Cases, Workload } from '../../src/workloads/workload.ts';
import { runOf } from './simulate.ts';

const METRICS: Record<string, Omit<MetricDefinition, 'name'>> = {
  latency: { unit: 's', better: 'lower' },
  speed: { unit: 'B/s', better: 'higher' },
  allocations: { unit: 'allocs/op', better: 'lower' },
  peak_memory: { unit: 'B', better: 'lower' },
};

/** A server's is one whole round. */
export const RUN_SECONDS = { command: 1 / 16, server: 0.5, case: 1 / 32 };

/** One run of a benchmark. A number is a latency, in a run that takes `RUN_SECONDS`. */
export type Sample = number | { seconds: number; units: Record<string, Record<string, number>> };

/** One run of a suite's case. `blocked` and `elsewhere` are shares of its time. */
export type CaseSample = { values: Record<string, number>; blocked?: number; elsewhere?: number } | { error: string };

export interface World {
  /** For a benchmark with a `harness`. */
  suite?: {
    casesOn(side: string): string[];
    run(side: string, name: string, purpose: Work['purpose'], core?: number): CaseSample;
    cores?: number[];
  };
  measure?(side: string, benchmark: string, cases?: string[]): Sample;
  /** The quicker requests' latency, once a side has been sent requests for so many seconds of its launch. */
  warmLatency?(side: string, seconds: number): number;
  launchSeconds?: number | ((side: string) => number);
  /** Whether a comparison begins with a launch of each side to watch it, as a real one does. */
  isWatched?: boolean;
  onLaunch?(side: string): void;
  onStop?(side: string): void;
  /** Earlier runs, oldest first. */
  stored?: Run[];
  /** By default the head, which is the subject, and the base. */
  sides?: string[];
  deadline?: number;
  seed?: unknown;
}

export interface Simulation {
  study: Study;
  trials: Trial[];
  /** Those of the launches that watch the sides, which `simulate` does not make. */
  rehearsals: Trial[];
  events: (PacenoteEvent & { at: number })[];
}

const NEVER_ABORTED = new AbortController().signal;
const configs = new Map<string, Config>();

function configOf(written: object): Config {
  const key = JSON.stringify(written);
  const reading = { kinds: KINDS, overrides: {}, environment: {} };
  const config = configs.get(key) ?? loadConfig(readConfigSource(written, '.', KINDS), reading);
  configs.set(key, config);
  return config;
}

function recordingOf(unit: string, values: Record<string, number>): Recording {
  const recording = new Recording(unit);
  for (const [metric, value] of Object.entries(values))
    recording.open({ [metric]: METRICS[metric] as MetricDefinition })[metric]?.push(value);
  return recording;
}

function fakeCases(side: string, { suite }: World, spend: (seconds: number) => void): Cases {
  const { casesOn, run, cores = [0, 1] } = suite as NonNullable<World['suite']>;
  return {
    offered: casesOn(side),
    names: casesOn(side),
    secondsPerRun: RUN_SECONDS.case,
    budgetPerCase: 1,
    marks: { begin: [], end: [] },
    prepare: async () => {},
    cores: async () => cores,
    open: (_names, core) => ({
      async run(name, { purpose, ready }) {
        await ready();
        const sample = run(side, name, purpose, core);
        spend(RUN_SECONDS.case / (purpose === 'pair' ? cores.length : 1));
        if ('error' in sample) return { recording: Object.assign(new Recording(name), sample), operations: 1 };
        const { values, blocked = 0, elsewhere = 0 } = sample;
        const usage = purpose === 'probe' ? { wall: 1, blocked, elsewhere } : undefined;
        return { recording: recordingOf(name, values), operations: 100, usage };
      },
      close: async () => {},
    }),
  };
}

function fakeWorkload(
  side: string,
  { name, usesServer }: BenchmarkConfig,
  { cases }: Target,
  world: World,
  spend: (seconds: number) => void,
): Workload {
  const { warmLatency } = world;
  let warmSeconds = 0;
  return {
    finished: 0,
    smallestBurst: { iterations: 1 },
    warmUp: async () => {},
    warmUpInBursts:
      warmLatency &&
      (async ({ seconds = 0 }) => {
        spend(seconds);
        warmSeconds += seconds;
        return warmLatency(side, warmSeconds - seconds / 2);
      }),
    async measure() {
      const sample = world.measure?.(side, name, cases) ?? { seconds: 0, units: {} };
      const { seconds, units } =
        typeof sample === 'number'
          ? { seconds: RUN_SECONDS[usesServer ? 'server' : 'command'], units: { [name]: { latency: sample } } }
          : sample;
      spend(seconds);
      return Object.entries(units).map(([unit, values]) => recordingOf(unit, values));
    },
    cases: world.suite && (async () => fakeCases(side, world, spend)),
    close: async () => {},
  };
}

function fakeSide(name: string, config: Config, world: World, spend: (seconds: number) => void): Side {
  const { launchSeconds = 0 } = world;
  const server = {
    startUp: { seconds: 0 },
    servicesStartUp: { seconds: 0 },
    firstStartUp: { seconds: 0 },
    async start() {
      world.onLaunch?.(name);
      server.startUp.seconds = typeof launchSeconds === 'number' ? launchSeconds : launchSeconds(name);
      spend(server.startUp.seconds);
    },
    stop: async () => world.onStop?.(name),
    explain: async () => {},
  };
  return {
    variant: { ...headVariant(config), name },
    top: '',
    setUp: async () => {},
    versionOf: (benchmark) => benchmark,
    targetFor: () => ({ env: {}, signal: NEVER_ABORTED }) as Target,
    newServer: () => config.launch.server && (server as unknown as Server),
    explainWait() {},
    servicePlaces: new ServicePlaces({}),
    open: (benchmark, target) => fakeWorkload(name, benchmark, target, world, spend),
  };
}

/** A study of this config, with a trial for each benchmark. Nothing has been measured yet. */
export function simulate(written: object, world: World): Simulation {
  const config = configOf(written);
  let now = 0;
  const spend = (seconds: number): void => {
    now += seconds;
  };
  const events: Simulation['events'] = [];
  const onEvent = (event: PacenoteEvent): void => void events.push({ ...event, at: now });
  const context = { env: {}, secrets: new Secrets(), notes: [], onEvent } as unknown as RunContext;
  const study = new Study(context, { now: () => now, deadline: world.deadline });
  const sides = (world.sides ?? [HEAD, BASE]).map((name) => fakeSide(name, config, world, spend));
  const subject = sides.find(({ variant }) => variant.name === HEAD);
  const schedule = {
    seed: JSON.stringify(world.seed ?? 1),
    balancedBlocks: subject ? BALANCED_PAIRS : Number.POSITIVE_INFINITY,
  };
  const newTrials = (rehearsals?: Trial[]): Trial[] =>
    config.benchmarks.map((benchmark) =>
      study.trialOf(benchmark, { sides, subject, schedule, rehearsals }, config.rounds),
    );
  const rehearsals = newTrials();
  study.recall = async () => new Observations(runOf({}), world.stored ?? []);
  return { study, trials: newTrials(rehearsals), rehearsals, events };
}
