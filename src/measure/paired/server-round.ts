import type { Amount } from '../../config/config.ts';
import type { Bench, Checkout, Side } from '../checkout.ts';
import { secondsSince } from '../clock.ts';
import { openWorkload } from '../open-workload.ts';
import type { Recording } from '../recording.ts';
import { ServerSlot } from '../server/slot.ts';
import type { Workload } from '../workload.ts';
import { alternateBursts, onSide, SideFailure } from './bursts.ts';
import type { Sides, Trial } from './trial.ts';

/** One launch of each side's server, which gives every benchmark one pair. */
export class ServerRound {
  readonly #checkouts: Sides<Checkout>;
  readonly #slots: Sides<ServerSlot>;
  readonly #exclusive: boolean;
  readonly #order: Side[];

  constructor(bench: Bench, checkouts: Sides<Checkout>, order: Side[]) {
    this.#checkouts = checkouts;
    this.#slots = { base: new ServerSlot(bench, checkouts.base), head: new ServerSlot(bench, checkouts.head) };
    this.#exclusive = bench.config.server?.exclusive ?? false;
    this.#order = order;
  }

  async run(trials: Trial[]): Promise<void> {
    const startedAt = performance.now();
    const timeSoFar = (): number => trials.reduce((sum, { seconds }) => sum + seconds, 0);
    const before = timeSoFar();
    try {
      if (this.#exclusive) await this.#takeTurns(trials);
      else
        for (const trial of trials)
          await this.#attempt(trial, this.#order, (workloads) => this.#sideBySide(trial, workloads));
    } finally {
      await Promise.all(Object.values(this.#slots).map((slot) => slot.stop()));
    }
    const launching = secondsSince(startedAt) - (timeSoFar() - before);
    for (const trial of trials) trial.seconds += launching / trials.length;
  }

  async #sideBySide(trial: Trial, { base, head }: Partial<Sides<Workload>>): Promise<void> {
    if (base && head) trial.addPair(await alternateBursts(trial, { base, head }));
    else if (head) trial.addAlone(await onSide('head', () => head.measure(trial.benchmark.amount)));
  }

  /** The first server is fully gone before the second starts. */
  async #takeTurns(trials: Trial[]): Promise<void> {
    const halves = new Map<Trial, Partial<Sides<Recording[]>>>(trials.map((trial) => [trial, {}]));
    for (const side of this.#order) {
      for (const [trial, half] of halves) {
        await this.#attempt(trial, [side], async ({ [side]: workload }) => {
          if (workload) half[side] = await onSide(side, () => workload.measure(turnAmount(trial, workload)));
        });
      }
      await this.#slots[side].stop();
    }
    for (const [trial, { base, head }] of halves) {
      if (base && head) trial.addPair({ base, head });
      else if (head && trial.state === 'alone') trial.addAlone(head);
    }
  }

  /** Gives `measure` warm workloads for those of `wanted` that are still in the trial. A failure goes to the trial. */
  async #attempt(
    trial: Trial,
    wanted: Side[],
    measure: (workloads: Partial<Sides<Workload>>) => Promise<void>,
  ): Promise<void> {
    const sides = wanted.filter((side) => trial.state === 'paired' || (trial.state === 'alone' && side === 'head'));
    for (const side of sides) {
      await this.#slots[side].launch();
      const { failure } = this.#slots[side];
      if (failure !== undefined) return failOutright(trial, side, failure);
    }
    const startedAt = performance.now();
    const workloads: Partial<Sides<Workload>> = {};
    try {
      try {
        for (const side of sides) {
          const workload = openWorkload(
            trial.benchmark,
            this.#checkouts[side].targetFor(trial.benchmark, this.#slots[side].server),
          );
          workloads[side] = workload;
          await onSide(side, () => workload.warmUp());
        }
        await measure(workloads);
      } finally {
        await Promise.all(Object.values(workloads).map((workload) => workload.close()));
        trial.seconds += secondsSince(startedAt);
      }
    } catch (error) {
      if (!(error instanceof SideFailure)) throw error;
      const slot = this.#slots[error.side];
      const { server } = slot;
      const explanation = await slot.explainAndRetire(error.error);
      if (server?.hasDied) failOutright(trial, error.side, explanation);
      else trial.fail(error.side, explanation);
    }
  }
}

/** A server that fails on the base must not make every benchmark `new`, which would pass. */
function failOutright(trial: Trial, side: Side, error: string): void {
  trial.fail('head', side === 'base' ? `On the base: ${error}` : error);
}

/** A whole window where load comes in windows, and otherwise the round's share. */
function turnAmount(trial: Trial, { smallestBurst }: Workload): Amount {
  if (trial.state === 'alone') return trial.benchmark.amount;
  return smallestBurst.seconds === undefined ? trial.amount : smallestBurst;
}
