import { constants } from 'node:os';
import { isAlive } from '../../../system/process/scope.ts';
import { ScriptFailure } from '../../../system/process/script.ts';
import type { SharedCore } from '../../../system/process/timed-command.ts';
import { listsChildren, wantsCpu } from '../../../system/process/wants-cpu.ts';
import { onSide, type Recordings, type Side, SideFailure } from '../../side.ts';
import type { Misfit, Trial } from '../../trial.ts';

/** On one core, the commands should take about the sum of their own times. If they take far longer, they block each other. */
const PATIENCE = 10;
const SHORTEST_TIMEOUT_SECONDS = 5;
const LOOK_INTERVAL_MS = 20;
/** How a shell reports a crash, which sharing a core with the other side does not explain. */
const CRASH_CODES = (['SIGSEGV', 'SIGILL', 'SIGFPE'] as const).map((name) => 128 + constants.signals[name]);

/** Holds each command until all are ready, and then lets them go in its order. */
class StartingGate {
  /** The process groups of the commands that are at the gate or running. */
  readonly groups = new Map<Side, number>();
  isOpen = false;
  readonly #order: Side[];
  readonly #starts = new Map<Side, () => void>();

  constructor(order: Side[]) {
    this.#order = order;
  }

  arrive(side: Side, group: number): Promise<void> {
    this.groups.set(side, group);
    return new Promise((start) => {
      this.#starts.set(side, start);
      if (this.isOpen || this.#starts.size === this.#order.length) this.#open();
    });
  }

  /** One that fails before it arrives must not hold up the others. */
  leave(side: Side): void {
    this.groups.delete(side);
    this.#open();
  }

  #open(): void {
    this.isOpen = true;
    for (const side of this.#order) this.#starts.get(side)?.();
  }
}

/** CPU time over wall time cannot tell a command that waits from one that a busy machine holds back. Its state can. */
function lookAtStates(states: Map<Side, boolean[]>, { isOpen, groups }: StartingGate): void {
  if (!isOpen) return;
  for (const [side, leader] of groups) {
    if (isAlive(leader)) states.get(side)?.push(wantsCpu(leader));
  }
}

/** Runs every side's command once, all at the same time on one core. Adds to `states` whether each wanted a CPU. */
export async function runCommandsOnOneCore(
  trial: Trial,
  core: number,
  states?: Map<Side, boolean[]>,
): Promise<Recordings | Misfit> {
  const order = trial.nextOrder('one core');
  const gate = new StartingGate(order);
  const looking = listsChildren && states ? setInterval(() => lookAtStates(states, gate), LOOK_INTERVAL_MS) : undefined;
  const timeout = Math.max(SHORTEST_TIMEOUT_SECONDS, PATIENCE * (trial.secondsPerBlock || trial.seconds));
  const recordings: Recordings = new Map();
  const run = async (side: Side): Promise<void> => {
    const own = { ...side.versionOf(trial.benchmark), timeout };
    const sharedCore = (): SharedCore => ({ core, arrive: (group) => gate.arrive(side, group) });
    const workload = side.open(own, { ...side.targetFor(own), sharedCore });
    try {
      recordings.set(side, await workload.measure({ iterations: 1 }));
    } finally {
      gate.leave(side);
      await workload.close();
    }
  };
  const outcomes = await Promise.allSettled(order.map((side) => onSide(side, () => run(side))));
  clearInterval(looking);
  const failures = outcomes.flatMap((outcome) => {
    if (outcome.status === 'fulfilled') return [];
    if (outcome.reason instanceof SideFailure) return outcome.reason;
    throw outcome.reason;
  });
  const [failure] = failures;
  if (!failure) return recordings;
  const crash = failures.find(
    ({ error }) => error instanceof ScriptFailure && CRASH_CODES.includes(error.ending.code ?? 0),
  );
  if (crash) throw crash;
  // Each has passed by itself, so this is no failure of the benchmark.
  const cause = failure.message.split(/\.\s|\.$/)[0]?.replace(/^The /, 'the ');
  const title = failure.side.variant.title ?? 'the head';
  return {
    reason: `on ${title}, ${cause} when the sides ran at once, so they may share a file, a port or a lock`,
  };
}
