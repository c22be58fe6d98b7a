import { constants } from 'node:os';
import { isAlive } from '../../system/process/scope.ts';
import { ScriptFailure } from '../../system/process/script.ts';
import type { SharedCore } from '../../system/process/timed-command.ts';
import { listsChildren, wantsCpu } from '../../system/process/wants-cpu.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { onVariant, VariantFailure } from '../bursts.ts';
import type { Entrant, Recordings, Trial } from '../trial.ts';
import { BLOCKS_TO_JUDGE_FIT } from './fit.ts';

/** On one core, the commands should take about the sum of their own times. If they take far longer, they block each other. */
const PATIENCE = 10;
const SHORTEST_TIMEOUT_SECONDS = 5;
const LOOK_INTERVAL_MS = 20;
/** How a shell reports a crash, which sharing a core with the other side does not explain. */
const CRASH_CODES = (['SIGSEGV', 'SIGILL', 'SIGFPE'] as const).map((name) => 128 + constants.signals[name]);

/** Holds each command until all are ready, and then lets them go in its order. */
class StartingGate {
  /** The process groups of the commands that are at the gate or running. */
  readonly groups = new Map<Entrant, number>();
  isOpen = false;
  readonly #order: Entrant[];
  readonly #starts = new Map<Entrant, () => void>();

  constructor(order: Entrant[]) {
    this.#order = order;
  }

  arrive(entrant: Entrant, group: number): Promise<void> {
    this.groups.set(entrant, group);
    return new Promise((start) => {
      this.#starts.set(entrant, start);
      if (this.isOpen || this.#starts.size === this.#order.length) this.#open();
    });
  }

  /** One that fails before it arrives must not hold up the others. */
  leave(entrant: Entrant): void {
    this.groups.delete(entrant);
    this.#open();
  }

  #open(): void {
    this.isOpen = true;
    for (const entrant of this.#order) this.#starts.get(entrant)?.();
  }
}

/** CPU time over wall time cannot tell a command that waits from one that a busy machine holds back. Its state can. */
function lookAtStates(trial: Trial, { isOpen, groups }: StartingGate): void {
  if (!isOpen) return;
  for (const [entrant, leader] of groups) {
    if (isAlive(leader)) trial.busyLooks.get(entrant)?.push(wantsCpu(leader));
  }
}

/** Runs every variant's command once, all at the same time on one core. `secondsInTurn` is what a block took without that. */
export async function runCommandsOnOneCore(trial: Trial, secondsInTurn: number): Promise<void> {
  const order = trial.nextOneCoreOrder();
  const [core, gate] = [trial.nextCore(), new StartingGate(order)];
  const looking =
    listsChildren && trial.blockCount <= BLOCKS_TO_JUDGE_FIT
      ? setInterval(() => lookAtStates(trial, gate), LOOK_INTERVAL_MS)
      : undefined;
  const timeout = Math.max(SHORTEST_TIMEOUT_SECONDS, PATIENCE * secondsInTurn);
  const recordings: Recordings = new Map();
  const run = async (entrant: Entrant): Promise<void> => {
    const own = { ...entrant.checkout.versionOf(trial.benchmark), timeout };
    const sharedCore = (): SharedCore => ({ core, arrive: (group) => gate.arrive(entrant, group) });
    const workload = kindOf(own).open(own, { ...entrant.checkout.targetFor(own), sharedCore });
    try {
      recordings.set(entrant, await workload.measure({ iterations: 1 }));
    } finally {
      gate.leave(entrant);
      await workload.close();
    }
  };
  const outcomes = await Promise.allSettled(order.map((entrant) => onVariant(entrant, () => run(entrant))));
  clearInterval(looking);
  const failures = outcomes.flatMap((outcome) => {
    if (outcome.status === 'fulfilled') return [];
    if (outcome.reason instanceof VariantFailure) return outcome.reason;
    throw outcome.reason;
  });
  const [failure] = failures;
  if (!failure) return trial.addOneCoreBlock(recordings);
  const crash = failures.find(
    ({ error }) => error instanceof ScriptFailure && CRASH_CODES.includes(error.ending.code ?? 0),
  );
  if (crash) throw crash;
  // Each has passed by itself, so this is no failure of the benchmark.
  const cause = failure.message.split(/\.\s|\.$/)[0]?.replace(/^The /, 'the ');
  const side = failure.entrant.checkout.variant.title ?? 'the head';
  trial.leaveOneCore({
    reason: `on ${side}, ${cause} when the sides ran at once, so they may share a file, a port or a lock`,
  });
}
