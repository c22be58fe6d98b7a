import { setImmediate as nextTurn } from 'node:timers/promises';
import { SERVER, SETUP } from '../../model/services.ts';
import { secondsSince } from '../../system/clock.ts';
import { type Activity, activityOf } from '../../system/process/activity.ts';
import { isAlive, sendSignal } from '../../system/process/scope.ts';
import { type Part, withoutListeners } from './parts.ts';
import { pauseBetweenLooks } from './pause.ts';

/** The share of a core that an idle program may use, for its timers. */
export const MOST_IDLE_USE = 0.1;
/** How long a side may take to become idle. One that has once failed to will probably fail again. */
const PATIENCE_SECONDS = { atFirst: 10, later: 1 };
/** A garbage collection may fill a shorter time outside a side's turns. */
const SHORTEST_ABSENCE_SECONDS = 3;
const SHORTEST_PAUSE_MS = 1;

/** What one side has shown in all its launches so far. */
export class WorkHabits {
  /** The names of the parts that did not become idle, or that worked outside the side's turns. */
  readonly busy = new Set<string>();
  readonly #strayCpuSeconds = new Map<string, number>();
  #absentSeconds = 0;

  /** Of a time between two of the side's turns. */
  addAbsence(seconds: number, cpuSeconds: Map<string, number>): void {
    this.#absentSeconds += seconds;
    for (const [name, used] of cpuSeconds) {
      const sum = (this.#strayCpuSeconds.get(name) ?? 0) + used;
      this.#strayCpuSeconds.set(name, sum);
      if (sum > MOST_IDLE_USE * Math.max(this.#absentSeconds, SHORTEST_ABSENCE_SECONDS)) this.busy.add(name);
    }
  }
}

interface Look {
  /** A reading of `performance.now()`. */
  at: number;
  /** By the part's name. */
  parts: Map<string, Activity>;
}

/** What is watched. */
export interface Launch {
  signal: AbortSignal;
  parts(): Part[];
  /** Without any, only what runs beside the server is watched, and not its compiler or its other threads. */
  hasServices: boolean;
  /** For each service with an `idle` command, by its name: whether that succeeds. */
  idleChecks: Map<string, () => Promise<boolean>>;
}

function cpuBetween(first: Look, second: Look): Map<string, number> {
  // A thread that ends takes its time out of the sum.
  const used = (name: string, { seconds }: Activity): number =>
    Math.max(0, seconds - (first.parts.get(name)?.seconds ?? seconds));
  return new Map([...second.parts].map(([name, activity]) => [name, used(name, activity)]));
}

/** Waits for the work that one launch's requests leave behind. A server that runs by itself is not waited for. */
export class LeftoverWork {
  readonly #launch: Launch;
  readonly #habits: WorkHabits;
  #parts: Part[] | undefined;
  /** What ran beside the server before its first request. */
  #firstCompanions: number[] | undefined;
  #pausable: number[] | undefined;
  #hasGivenUp = false;
  #isMeasuring = false;
  /** The end of its latest turn in this measurement. */
  #leftAt: Look | undefined;

  constructor(launch: Launch, habits: WorkHabits) {
    this.#launch = launch;
    this.#habits = habits;
  }

  /** As they were when a measurement last began or ended, since a search of all processes is slow. */
  get parts(): Part[] {
    this.#parts ??= this.#launch.parts();
    return this.#parts;
  }

  /** Whether anything can work on once the server has answered. */
  get isPossible(): boolean {
    return this.#launch.idleChecks.size > 0 || this.parts.some(({ companions }) => companions.length > 0);
  }

  /** The names of the parts that have stayed busy on this side, in this launch or an earlier one. */
  get busyParts(): string[] {
    return [...this.#habits.busy];
  }

  /** How many processes `server.run` had started beside the server, and how many of them still run. */
  get background(): { started: number; lasted: number } | undefined {
    const first = this.#firstCompanions ?? [];
    return first.length > 0 ? { started: first.length, lasted: first.filter(isAlive).length } : undefined;
  }

  /** Runs `work`, and then waits until all is idle. Gives the seconds of that wait in which nothing used a CPU. */
  async inTurn(work: () => Promise<unknown>): Promise<number> {
    this.#firstCompanions ??= this.parts.find(({ name }) => name === SERVER)?.companions ?? [];
    if (this.#leftAt) {
      const now = this.#look();
      this.#habits.addAbsence((now.at - this.#leftAt.at) / 1000, cpuBetween(this.#leftAt, now));
    }
    await work();
    if (!this.isPossible || this.#hasGivenUp) return 0;
    const first = this.#look();
    const last = await this.#awaitIdle(first);
    this.#leftAt = this.#isMeasuring && !this.#hasGivenUp ? last : undefined;
    const used = [...cpuBetween(first, last).values()].reduce((sum, seconds) => sum + seconds, 0);
    return Math.max(0, secondsSince(first.at) - used);
  }

  /** For a load that is not the benchmark's own, so that what it leaves behind is not held against the side. */
  apart(): LeftoverWork {
    return new LeftoverWork(this.#launch, new WorkHabits());
  }

  beginMeasuring(): void {
    this.#forgetParts();
    this.#isMeasuring = true;
  }

  /** A side that is no longer waited for after each turn gets some time now, so that more of its work is counted. */
  async endMeasuring(): Promise<void> {
    [this.#isMeasuring, this.#leftAt] = [false, undefined];
    if (this.#hasGivenUp) await this.#awaitIdle(this.#look());
    this.#launch.signal.throwIfAborted();
    this.#forgetParts();
  }

  /** Stops the side's services and workers where they are. Gives the function that lets them go on. */
  pause(): () => void {
    this.#pausable ??= this.parts.flatMap(({ name, companions }) =>
      name === SERVER || name === SETUP ? withoutListeners(companions) : companions,
    );
    const paused = this.#pausable.filter((pid) => sendSignal(pid, 'SIGSTOP'));
    return () => {
      for (const pid of paused) sendSignal(pid, 'SIGCONT');
    };
  }

  #forgetParts(): void {
    [this.#parts, this.#pausable] = [undefined, undefined];
  }

  #look(): Look {
    const watched = this.#launch.hasServices ? 'pids' : 'companions';
    return { at: performance.now(), parts: new Map(this.parts.map((part) => [part.name, activityOf(part[watched])])) };
  }

  /** Gives the last look. */
  async #awaitIdle(first: Look): Promise<Look> {
    const { signal, idleChecks } = this.#launch;
    const patience = PATIENCE_SECONDS[this.#habits.busy.size > 0 ? 'later' : 'atFirst'];
    let latest = first;
    // Work that passes from one program to another can slip past a look, but then shows as CPU time in the next.
    const atWork = async (): Promise<string[]> => {
      const before = latest;
      // A program that has died looks idle too, and this lets its exit be heard.
      await nextTurn();
      signal.throwIfAborted();
      latest = this.#look();
      const most = (MOST_IDLE_USE * (latest.at - before.at)) / 1000;
      return [...cpuBetween(before, latest)].flatMap(([name, used]) =>
        used > most || latest.parts.get(name)?.isAtWork ? name : [],
      );
    };
    const withWorkLeft = async (): Promise<string[]> => {
      for (const [name, isIdle] of idleChecks) if (!(await isIdle())) return [name];
      return [];
    };
    // A queue is empty as soon as its last job has begun.
    for (const findBusy of idleChecks.size > 0 ? [atWork, withWorkLeft, atWork] : [atWork]) {
      for (let busy = await findBusy(); busy.length > 0; busy = await findBusy()) {
        signal.throwIfAborted();
        if (secondsSince(first.at) > patience) {
          this.#hasGivenUp = true;
          for (const name of busy) this.#habits.busy.add(name);
          return latest;
        }
        await pauseBetweenLooks(first.at, SHORTEST_PAUSE_MS);
      }
    }
    return latest;
  }
}
