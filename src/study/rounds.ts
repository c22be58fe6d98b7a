import { MeasurementError } from '../model/errors.ts';
import type { RunContext } from '../subject/run-context.ts';
import { ServerSlot } from '../subject/server/slot.ts';
import { askAnswers } from './ask-answers.ts';
import type { Measurer, Method } from './method.ts';
import { METHODS } from './methods/methods.ts';
import { costlySeconds } from './plan.ts';
import { type Opened, onSide, type Recordings, type Side, SideFailure } from './side.ts';
import type { Trial } from './trial.ts';
import { WarmUp } from './warm-up.ts';

/**
 * The most of one launch that counts towards the budget. A quick launch counts in full, so the budget is the time that
 * passes. Loading a model must not leave it without pairs, and what does count still limits the number of launches.
 */
const MOST_CHARGED_SECONDS = 1;

/** The servers that are up together. */
type Slots = Map<Side, ServerSlot>;

type Task = { trial: Trial; methods: string[] };

/** One trial's part in a round, and what each of its methods has recorded in it. */
interface Turn {
  trial: Trial;
  taken: Map<Method, Recordings[]>;
}

/** Of each launch in these slots, the time to be ready that is over `least` seconds. */
function startUpSeconds(slots: Slots, least = 0): number {
  let sum = 0;
  for (const { startUps } of slots.values()) for (const { seconds } of startUps) sum += Math.max(0, seconds - least);
  return sum;
}

/** The turns with only those of their methods that launch for themselves, or only the others. */
function partOf(turns: Turn[], launchesItself: boolean): Turn[] {
  return turns.flatMap(({ trial, taken }) => {
    const part = [...taken].filter(([method]) => (method.launchesItself ?? false) === launchesItself);
    return part.length > 0 ? { trial, taken: new Map(part) } : [];
  });
}

/** For a launch that failed. What is slow to load is often large too. */
function crowdingAdvice(slots: Slots): string {
  const isCrowded = [...slots].some(([{ variant }, { server }]) => costlySeconds(variant, server) !== undefined);
  return isCrowded
    ? '\nAnother side\'s server was up. If they do not fit together, set "server.exclusive" to true.'
    : '';
}

function labelOf(trial: Trial): string {
  const { mostBlocks = 1 } = trial.plan;
  return trial.benchmark.name + (mostBlocks > 1 ? `, round ${trial.blocks() + 1} of ${mostBlocks}` : '');
}

/** Takes the blocks of a study: it launches the servers, opens the workloads, and hands them to the methods. */
export class Rounds {
  readonly #context: RunContext;
  readonly #now: () => number;
  /** Those that need no launch stay warm from one block to the next. */
  readonly #opened = new Map<Trial, Opened>();
  readonly #warmUps = new Map<Trial, WarmUp>();
  readonly #measurers = new Map<Trial, Map<Method, Measurer>>();

  constructor(context: RunContext, now: () => number) {
    this.#context = context;
    this.#now = now;
  }

  /** Gives each trial one block by each of its methods. Servers are launched in this `order`. A failure goes to its trial. */
  take(tasks: Task[], order: Side[]): Promise<void> {
    return this.#gather(tasks, async (turns) => {
      // A side's services have the same ports and data in every launch, so two launches of it never overlap.
      const [shared, own] = [partOf(turns, false), partOf(turns, true)];
      const isLaunching = order.length > 0 && shared.length > 0;
      if (isLaunching) await this.#launchFor(shared, order);
      for (const turn of isLaunching ? own : [...shared, ...own])
        await this.#attempt(turn, turn.trial.sides, new Map());
    });
  }

  /** As `take`, on servers that `lend` launches. It hands them over together, or one at a time. */
  takeOn<Result>(tasks: Task[], lend: (measure: (slots: Slots) => Promise<void>) => Promise<Result>): Promise<Result> {
    return this.#gather(tasks, (turns) =>
      lend(async (slots) => {
        for (const turn of turns) {
          const sides = turn.trial.sides.filter((side) => slots.get(side)?.server);
          await this.#attempt(turn, sides, slots).finally(() => this.release([turn.trial]));
        }
      }),
    );
  }

  async #gather<Result>(tasks: Task[], work: (turns: Turn[]) => Promise<Result>): Promise<Result> {
    const turns = tasks.map(({ trial, methods }) => ({
      trial,
      taken: new Map(METHODS.filter(({ name }) => methods.includes(name)).map((method) => [method, []])),
    }));
    try {
      return await work(turns);
    } finally {
      // What was finished before a deadline is kept.
      for (const { trial, taken } of turns) {
        for (const [method, blocks] of taken) {
          for (const recordings of blocks) trial.add(method.name, recordings);
          const misfit = this.#measurerOf(trial, method).misfit?.();
          if (misfit && !trial.misfits.has(method.name)) trial.misfits.set(method.name, misfit);
        }
      }
    }
  }

  async release(trials: Trial[]): Promise<void> {
    const open = trials.flatMap((trial) => [...(this.#opened.get(trial)?.values() ?? [])]);
    for (const trial of trials) this.#opened.delete(trial);
    await Promise.all(open.map(({ workload }) => workload.close()));
  }

  async #launchFor(turns: Turn[], order: Side[]): Promise<void> {
    const uncharged = (): number => turns.reduce((rest, { trial }) => rest - trial.seconds, this.#now());
    const before = uncharged();
    const lastToUseServer = turns.findLastIndex(({ trial }) => trial.benchmark.usesServer);
    let loading = 0;
    let asking = 0;
    // An exclusive server is fully gone before the next one starts.
    const isExclusive = order.some(({ variant }) => variant.launch.server?.exclusive);
    for (const together of isExclusive ? order.map((side) => [side]) : [order]) {
      const slots: Slots = new Map(together.map((side) => [side, new ServerSlot(this.#context, side)]));
      try {
        for (const [index, turn] of turns.entries()) {
          const { trial } = turn;
          for (const [side, slot] of index <= lastToUseServer ? slots : []) {
            if (!trial.sides.includes(side)) continue;
            await slot.launch();
            if (slot.failure !== undefined && trial.benchmark.usesServer)
              trial.failLaunch(side, slot.failure + crowdingAdvice(slots));
          }
          const sides = together.filter((side) => trial.sides.includes(side));
          await this.#attempt(turn, sides, slots).finally(() => this.release([trial]));
        }
        asking += await this.#askAnswers(turns, slots);
      } finally {
        await Promise.all([...slots.values()].map((slot) => slot.stop()));
      }
      loading += startUpSeconds(slots, MOST_CHARGED_SECONDS);
    }
    const launching = uncharged() - before - loading - asking;
    for (const { trial } of turns) {
      trial.seconds += launching / turns.length;
      trial.loadingSeconds += loading / turns.length;
    }
  }

  /** Gives the seconds that it took, which come out of no budget. */
  async #askAnswers(turns: Turn[], slots: Slots): Promise<number> {
    const startedAt = this.#now();
    for (const { trial, taken } of turns) {
      for (const [side, { server }] of slots) {
        const timed = [...taken.values()].flat().flatMap((block) => block.get(side) ?? []);
        await askAnswers(trial, side, server, timed);
      }
    }
    return this.#now() - startedAt;
  }

  async #attempt(turn: Turn, sides: Side[], slots: Slots): Promise<void> {
    const { trial } = turn;
    try {
      if (sides.length > 0) await this.#measure(turn, sides, slots);
    } catch (failure) {
      if (!(failure instanceof SideFailure)) throw failure;
      await this.release([trial]);
      const { side, error } = failure;
      const slot = trial.benchmark.usesServer ? slots.get(side) : undefined;
      const server = slot?.server;
      const explanation = await slot?.explainAndRetire(error);
      if (explanation !== undefined && server?.hasDied) trial.failLaunch(side, explanation);
      else trial.fail(side, explanation === undefined ? error : new MeasurementError(explanation));
    }
  }

  async #measure({ trial, taken }: Turn, sides: Side[], slots: Slots): Promise<void> {
    // The warm-up may wait for a model, which belongs to the launch.
    const clock = (): number => this.#now() - startUpSeconds(slots);
    let startedAt = clock();
    const needsOpening = !this.#opened.has(trial) && ![...taken.keys()].every(({ launchesItself }) => launchesItself);
    const isWarm = !needsOpening || (await this.#open(trial, sides, slots));
    // A warm-up that serves all blocks says nothing of what the next one costs.
    if (!trial.plan.inRounds) startedAt = clock();
    const opened = new Map([...(this.#opened.get(trial) ?? [])].filter(([side]) => sides.includes(side)));
    trial.meetServers(slots);
    for (const [method, gathered] of taken) {
      const found = await this.#measurerOf(trial, method).block(opened, trial.amountFor(method.name, taken.size));
      if (!('reason' in found)) {
        for (const [index, block] of [found].flat().entries()) {
          gathered[index] = new Map([...(gathered[index] ?? []), ...block]);
          if (!isWarm) for (const recording of [...block.values()].flat()) recording.wasStillWarming = true;
        }
      } else if (!trial.misfits.get(method.name)?.isUnmeasurable) trial.misfits.set(method.name, found);
      if (!method.isTakenOnce) trial.charge(method.name, clock() - startedAt);
      startedAt = clock();
    }
  }

  async #open(trial: Trial, sides: Side[], slots: Slots): Promise<boolean> {
    this.#context.onEvent({ type: 'step', text: `Measuring ${labelOf(trial)}` });
    this.#context.onEvent({ type: 'progress', describe: () => 'warming up' });
    const opened: Opened = new Map();
    this.#opened.set(trial, opened);
    for (const side of trial.plan.inRounds ? sides : trial.nextOrder('warm-up')) {
      await onSide(side, async () => {
        const target = trial.targetOn(side, slots.get(side)?.server);
        const workload = side.open(side.versionOf(trial.benchmark), target);
        opened.set(side, { target, workload });
        for (const name of (await workload.cases?.())?.offered ?? []) trial.offered.add(name);
      });
    }
    const warmUp = this.#warmUps.get(trial) ?? new WarmUp(trial);
    this.#warmUps.set(trial, warmUp);
    return warmUp.run(opened);
  }

  #measurerOf(trial: Trial, method: Method): Measurer {
    const own = this.#measurers.get(trial) ?? new Map<Method, Measurer>();
    const measurer = own.get(method) ?? method.begin(trial);
    this.#measurers.set(trial, own.set(method, measurer));
    return measurer;
  }
}
