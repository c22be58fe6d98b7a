import type { BenchmarkConfig } from '../../../config/config.ts';
import { info } from '../../../model/note.ts';
import { DEFAULT_THRESHOLD } from '../../../model/policy.ts';
import { Recording } from '../../../recording/recording.ts';
import { requireSomeResult } from '../../../workloads/suite/suite-workload.ts';
import type { Cases } from '../../../workloads/workload.ts';
import { onSide, type Recordings, type Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { allEnded, Crew, withCrew } from './crew.ts';
import { type CasePlan, introduce, timingsIn } from './first-runs.ts';

export const CASE_BY_CASE = 'case-by-case';
/** Each core holds a process of every side, so more would mostly cost memory. */
const MOST_CORES = 4;
const SKIPPED_LATER = 'It gave a result at first, and skipped itself in a later run. Make it run every time, or never.';

function add(block: Recordings, side: Side, recording: Recording): void {
  block.get(side)?.push(recording);
}

function smallestThreshold({ policy, thresholds = {} }: BenchmarkConfig): number {
  const ofGates = (policy.gates ?? []).flatMap(({ threshold }) => threshold ?? []);
  return Math.min(policy.threshold ?? DEFAULT_THRESHOLD, ...ofGates, ...Object.values(thresholds));
}

function obstacleToAll({ policy }: BenchmarkConfig, cores: number[]): string | undefined {
  if (cores.length === 0) return 'this machine cannot pin a process to a core, which needs Linux and taskset';
  const other = policy.gates?.find(({ statistic = 'p50' }) => !['p50', 'mean'].includes(statistic));
  return other && `a gate is on ${other.statistic}, which a shared core would distort`;
}

/** Takes the blocks of one suite. A block is one pair of each case that is still undecided. Throws a `SideFailure`. */
export class Sweeps {
  readonly #trial: Trial;
  readonly #suites: Map<Side, Cases>;
  readonly #cores: number[];
  readonly #plans = new Map<string, CasePlan>();

  constructor(trial: Trial, suites: Map<Side, Cases>, cores: number[]) {
    this.#trial = trial;
    this.#suites = suites;
    this.#cores = cores;
  }

  /** The cases of all sides, in the first one's order. */
  get names(): string[] {
    return [...new Set([...this.#suites.values()].flatMap(({ names }) => names))];
  }

  /** Gives a block for each core, but not more than the next look needs. */
  async take(): Promise<Recordings[]> {
    const trial = this.#trial;
    const done = trial.blocks(CASE_BY_CASE);
    const wanted = Math.min(trial.looks(CASE_BY_CASE).next, trial.plan.mostBlocks ?? Number.POSITIVE_INFINITY) - done;
    const count = Math.max(1, Math.min(wanted, this.#cores.length, MOST_CORES));
    const blocks: Recordings[] = Array.from({ length: count }, () => new Map(trial.sides.map((side) => [side, []])));
    for (const side of trial.sides) await onSide(side, async () => this.#suites.get(side)?.prepare());
    if (done === 0) await this.#introduceAll(blocks[0] as Recordings);
    const open = [...this.#plans].filter(([name]) => trial.isOpen(name) && this.#sidesOf(name).length > 1);
    const sharing = open.flatMap(([name, { obstacle }]) => (obstacle === undefined ? name : []));
    // Each block uses the next core, so that one slow core cannot affect them all.
    await allEnded(
      blocks.map((block, index) => this.#onOneCore(sharing, block, this.#cores[(done + index) % this.#cores.length])),
    );
    for (const block of blocks) {
      const paired = new Set([...block.values()].flat().flatMap(({ name, role }) => (role === 'value' ? [] : name)));
      await this.#inTurn(
        open.flatMap(([name]) => (paired.has(name) ? [] : name)),
        block,
      );
    }
    return blocks;
  }

  get #seconds(): number {
    return Math.max(...[...this.#suites.values()].map(({ secondsPerRun }) => secondsPerRun));
  }

  #planOf(name: string): CasePlan {
    return this.#plans.get(name) as CasePlan;
  }

  /** Those on which it still runs, in this order. */
  #sidesOf(name: string, order: Side[] = this.#trial.sides): Side[] {
    return order.filter((side) => this.#planOf(name).sides.includes(side));
  }

  async #introduceAll(block: Recordings): Promise<void> {
    const trial = this.#trial;
    const { benchmark, design, study } = trial;
    const startedAt = study.now();
    const common = {
      isReported: (side: Side): boolean => side === (design.subject ?? side),
      seconds: this.#seconds,
      threshold: smallestThreshold(benchmark),
      obstacle: obstacleToAll(benchmark, this.#cores),
      now: study.now,
      keep: (side: Side, recording: Recording): void => add(block, side, Object.assign(recording, { role: 'value' })),
    };
    await withCrew(new Crew(this.#suites, this.names), async (crew) => {
      for (const name of this.names) {
        const sides = trial.sides.filter((side) => this.#suites.get(side)?.names.includes(name));
        this.#plans.set(name, await introduce(crew, { ...common, name, sides }));
      }
    });
    for (const [side, recordings] of block)
      await onSide(side, async () => requireSomeResult(recordings, this.#suites.get(side)?.names ?? [], benchmark));
    trial.oneOffSeconds += study.now() - startedAt;
  }

  async #onOneCore(names: string[], block: Recordings, core: number | undefined): Promise<void> {
    if (names.length === 0) return;
    const order = this.#trial.nextOrder('one core');
    await withCrew(new Crew(this.#suites, names, core), async (crew) => {
      for (const name of names) {
        const plan = this.#planOf(name);
        const work = { purpose: 'pair', seconds: this.#seconds, operations: plan.operations } as const;
        const runs = [...(await crew.together(this.#sidesOf(name, order), name, work))];
        const recordings = runs.flatMap(([, { recording }]) => (recording?.error === undefined && recording) || []);
        const given = new Set(recordings.flatMap(timingsIn));
        const lacking = plan.timings.find((metric) => !given.has(metric));
        // It has passed by itself, so this is no failure of the case. A true one shows again in turn.
        if (recordings.length < runs.length)
          plan.obstacle ??= 'it failed when the sides ran at once, so they may share a file, a port or a lock';
        else if (lacking !== undefined) plan.obstacle ??= `its ${lacking} is by a clock of its own`;
        else
          for (const [index, [side]] of runs.entries())
            add(block, side, Object.assign(recordings[index] as Recording, { role: 'one-core' }));
      }
    });
  }

  async #inTurn(names: string[], block: Recordings): Promise<void> {
    if (names.length === 0) return;
    const order = this.#trial.nextOrder('in turn');
    await withCrew(new Crew(this.#suites, names), async (crew) => {
      for (const name of names) {
        const plan = this.#planOf(name);
        const work = { purpose: 'value', seconds: this.#seconds, operations: plan.operations } as const;
        const text = `The sides took turns, which is less precise than sharing one core, because ${plan.obstacle}.`;
        for (const side of this.#sidesOf(name, order)) {
          const { recording = Object.assign(new Recording(name), { error: SKIPPED_LATER }) } = await crew.alone(
            side,
            name,
            work,
          );
          if (recording.error !== undefined) plan.sides = plan.sides.filter((each) => each !== side);
          recording.notes.push(info('not-on-one-core', text));
          add(block, side, recording);
        }
      }
    });
  }
}
