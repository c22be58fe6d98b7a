import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MeasurementError } from '../../model/errors.ts';
import { amountIn, scaled } from '../../model/stacks.ts';
import { secondsBetween } from '../../system/clock.ts';
import { ownCpuSecondsOf } from '../../system/process/cpu-clock.ts';
import {
  orEmpty,
  type ProcessEntry,
  readEntry,
  readProcFile,
  TICKS_PER_SECOND,
} from '../../system/process/process-table.ts';
import { runProgram } from '../../system/process/program.ts';
import { isAlive, ProcessScope, sendSignal } from '../../system/process/scope.ts';
import { endingOf } from '../../system/process/script.ts';
import { readFolded } from './folded.ts';
import { timedShare } from './harnesses.ts';
import { isPackageManager, lookingAtProcesses, ownTicks, runtimeOf } from './processes.ts';
import { type Capture, type ProfileProbe, ProfilerUnavailable, type Session } from './profile-probe.ts';

/** py-spy reads another process's memory for each sample, and cannot keep up with more. */
const SHORTEST_INTERVAL = 0.002;
const MISSING = 'There is no profile, because `py-spy` is not installed. Run `pip install py-spy` in an earlier step.';
const FORBIDDEN =
  'There is no profile, because this machine forbids `py-spy` to read other processes. Run `sudo sysctl kernel.yama.ptrace_scope=0` in an earlier step. A container also needs `--cap-add SYS_PTRACE`.';

/** py-spy on one process. It attaches from outside, so the command keeps its own output and exit code. */
class Spy {
  /** Resolves once it samples, or has given up. */
  readonly ready: Promise<unknown>;
  readonly #pid: number;
  readonly #file: string;
  readonly #scope: ProcessScope;
  readonly #ended: Promise<unknown>;
  readonly #spyPid: number | undefined;
  readonly #looks: { at: number; ticks: number }[] = [];
  /** pytest both waits and computes outside the timed calls. Only a second py-spy, of waiting stacks too, tells their length. */
  readonly #clock: Spy | undefined;

  constructor(session: Session, pid: number, flag: '' | '--idle' = '') {
    const { options, folder, interval } = session;
    this.#pid = pid;
    this.#file = join(folder, `${pid}${flag}.folded`);
    if (!flag && /\bpy\.?test\b/.test(readProcFile(`${pid}/cmdline`))) this.#clock = new Spy(session, pid, '--idle');
    this.#scope = new ProcessScope(options);
    const rate = Math.ceil(1 / Math.max(interval, SHORTEST_INTERVAL));
    const script = `exec py-spy record --pid ${pid} --rate ${rate} --format raw --full-filenames --nonblocking ${flag} --output "$1" >&3`;
    const child = this.#scope.spawn(script, { args: [this.#file], controlled: true });
    this.#spyPid = child.pid;
    this.#ended = endingOf(child).catch(() => {});
    // Its first words are that it is sampling.
    const started = new Promise((resolve) => (child.stdio as unknown as NodeJS.EventEmitter[])[3]?.on('data', resolve));
    this.ready = Promise.race([started.then(() => this.#note(readEntry(pid))), this.#ended]);
  }

  /** The CPU time of a process cannot be read once it has ended. */
  look(entry: ProcessEntry): void {
    if (this.#looks.length > 0) this.#note(entry);
    this.#clock?.look(entry);
  }

  /** py-spy counts a thread that is queued for a core as running. So the samples share out the CPU time. */
  async finish(): Promise<Capture> {
    const entry = readEntry(this.#pid);
    if (entry) this.look(entry);
    if (this.#spyPid !== undefined && isAlive(this.#pid)) sendSignal(this.#spyPid, 'SIGINT');
    await this.#ended;
    const [first, last] = [this.#looks[0], this.#looks.at(-1)];
    if (/permission denied|not permitted/i.test(this.#scope.log.text()) && !first)
      throw new ProfilerUnavailable(FORBIDDEN);
    if (!first || !last) return { stacks: [] };
    const stacks = readFolded(orEmpty(() => readFileSync(this.#file, 'utf8')));
    // A process with samples has run, if for less than a tick.
    const cpuSeconds = (last.ticks - first.ticks || 0.5) / TICKS_PER_SECOND;
    const clock = await this.#clock?.finish();
    const share = clock && timedShare(clock.stacks);
    return {
      stacks: scaled(stacks, cpuSeconds / amountIn(stacks)),
      wallSeconds: secondsBetween(first.at, last.at),
      timedSeconds: share && share * (clock.wallSeconds ?? 0),
    };
  }

  lastLines(): string {
    return this.#scope.log.lastLines();
  }

  async close(): Promise<void> {
    await Promise.all([this.#scope.close(), this.#clock?.close()]);
  }

  #note(entry: ProcessEntry | undefined): void {
    if (entry) this.#looks.splice(1, 1, { at: performance.now(), ticks: ownTicks(entry) });
  }
}

async function withSpies(session: Session, work: (spies: Map<number, Spy>) => Promise<void>): Promise<Capture[]> {
  if ((await runProgram('py-spy', ['--version'], session.options, {})).failed) throw new ProfilerUnavailable(MISSING);
  const spies = new Map<number, Spy>();
  try {
    await work(spies);
    const captures = await Promise.all([...spies.values()].map((spy) => spy.finish()));
    if (captures.some(({ stacks }) => stacks.length > 0)) return captures;
    const said = [...spies.values()].at(-1)?.lastLines() ?? '';
    throw new MeasurementError(
      `py-spy took no sample. It needs a Python process that runs for over 0.2 s. ${said}`.trim(),
    );
  } finally {
    await Promise.all([...spies.values()].map((spy) => spy.close()));
  }
}

export const pySpyProbe: ProfileProbe = {
  name: 'py-spy',
  watchCommand: (session, run) =>
    withSpies(session, async (spies) => {
      await lookingAtProcesses(session, run, (entry) => {
        const { pid } = entry;
        if (!spies.has(pid) && runtimeOf(pid) === 'python' && !isPackageManager(pid))
          spies.set(pid, new Spy(session, pid));
        spies.get(pid)?.look(entry);
      });
    }),
  async watchServer(session, pids, load) {
    const cpuSecondsNow = async (): Promise<number> => (await ownCpuSecondsOf(session.options, pids)) ?? Number.NaN;
    let cpuSeconds = Number.NaN;
    const captures = await withSpies(session, async (spies) => {
      for (const pid of pids) spies.set(pid, new Spy(session, pid));
      await Promise.all([...spies.values()].map(({ ready }) => ready));
      const before = await cpuSecondsNow();
      await load();
      cpuSeconds = (await cpuSecondsNow()) - before;
    });
    // Each worker's ticks are rounded down, which is most of its time when many share a short load.
    const factor = cpuSeconds / amountIn(captures.flatMap(({ stacks }) => stacks));
    if (!(factor > 0 && Number.isFinite(factor))) return captures;
    return captures.map((capture) => ({ ...capture, stacks: scaled(capture.stacks, factor) }));
  },
};
