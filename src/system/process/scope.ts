import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa, type Options, type ResultPromise } from 'execa';
import { MeasurementError } from '../../model/errors.ts';
import type { Secrets } from '../../model/secrets.ts';
import type { Environment } from '../../model/variables.ts';
import { hold } from '../holdings.ts';
import { markedProcesses, markingPrefix } from './marks.ts';
import { OutputLog } from './output-log.ts';
import { findPerl } from './perl.ts';
import { hasProcessTable, listYoungerProcesses, OWN_START, readEntry } from './process-table.ts';
import { shellCall } from './shell.ts';

/** GitHub kills a cancelled job 7.5 s after its first signal. */
const GRACE_MS = 3000;
const KILL_WAIT_MS = 10_000;
const POLL_MS = 10;
const IN_OWN_GROUP = 'setpgrp; exec { $ARGV[0] } @ARGV; exit 127';

/** Where and how commands run. */
export interface ExecOptions {
  cwd: string;
  env: Environment;
  /** Pacenote's own environment. The config may give commands another TMPDIR, where no later run would look. */
  ownEnv: Environment;
  secrets: Secrets;
  /** Aborts with the error that the work should end with. */
  signal: AbortSignal;
  /** A program that starts the shells of what is measured, with its arguments, such as a profiler. */
  launcher?: string[];
  /** The launcher makes even a shell slow to end, as Valgrind does, so that is no sign of a forgotten helper. */
  isSlowed?: boolean;
}

export interface Wiring {
  args?: string[];
  /** A descriptor. /dev/null by default. */
  stdin?: number;
  /** A descriptor. The scope's log by default. */
  stdout?: number;
  /** Gives the shell a pipe on standard input, and one on descriptor 3. */
  controlled?: boolean;
  /** Pins the shell, and all that it starts, to this core. */
  core?: number;
  /** In place of the scope's own. */
  launcher?: string[];
  /** Becomes the shell's descriptor 5. */
  extra?: number;
}

/** A negative target is a process group. False when it is gone, or is not ours to signal. */
export function sendSignal(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** For a member of a scope. Far cheaper than listing the members again. */
export function isAlive(member: number): boolean {
  return hasProcessTable ? readEntry(member) !== undefined : sendSignal(member, 0);
}

/** A zombie stays in its group until it is collected, which the first process of a container may never do. */
export function isGroupAlive(group: number): boolean {
  return sendSignal(-group, 0) && (!hasProcessTable || listYoungerProcesses().some((entry) => entry.group === group));
}

/** Asks, then kills, and returns once `members` gives none. */
export async function endProcesses(members: () => number[], isPending: () => boolean = () => false): Promise<void> {
  const asked = performance.now();
  let signal: NodeJS.Signals | undefined = 'SIGTERM';
  while (members().filter((member) => !signal || sendSignal(member, signal)).length > 0 || isPending()) {
    const waited = performance.now() - asked;
    if (waited > GRACE_MS + KILL_WAIT_MS) return;
    signal = waited > GRACE_MS ? 'SIGKILL' : undefined;
    await sleep(POLL_MS);
  }
}

/** Starts shell commands, and can end all that they started: children, grandchildren and daemons. */
export class ProcessScope {
  readonly options: ExecOptions;
  readonly log: OutputLog;
  /** Absent once the scope is closed. */
  #withdrawLastResort: (() => void) | undefined;
  readonly #mark = randomUUID();
  readonly #groups = new Set<number>();
  /** Shells whose exit has not been collected. Until then their pids still answer. */
  readonly #uncollected = new Set<number>();
  /** Start times by pid. A process stays known after its parent has gone. */
  readonly #known = new Map<number, number>();

  constructor(options: ExecOptions) {
    const { secrets, ownEnv } = options;
    this.options = options;
    this.log = new OutputLog(this.#mark, { secrets, env: ownEnv });
    this.#withdrawLastResort = hold({ kind: 'processes', mark: this.#mark }, ownEnv, () => this.signal('SIGKILL'));
  }

  /** The result never rejects. The shell leads a process group of its own. */
  spawn(script: string, wiring: Wiring = {}): ResultPromise {
    const { args = [], stdin, stdout, controlled, core, extra, launcher = this.options.launcher ?? [] } = wiring;
    const { cwd, env, ownEnv } = this.options;
    if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
      throw new MeasurementError(`The folder ${cwd} does not exist. Correct "cwd", or create it in "setup".`);
    }
    const control = controlled ? 'pipe' : 'ignore';
    const log = this.log.descriptor;
    // Linux lets sessions take turns on a core only at its tick. Groups of one session alternate far more often.
    const grouping = core === undefined ? undefined : findPerl(ownEnv)?.wordsFor(IN_OWN_GROUP);
    const [program = '', ...words] = [
      ...(grouping ?? []),
      ...(core === undefined ? [] : ['taskset', '-c', String(core)]),
      ...launcher,
      ...shellCall(markingPrefix(this.#mark) + script, ownEnv),
      ...args,
    ];
    const child = execa(program, words, {
      cwd,
      // A launcher in Perl would complain of a locale that is not installed.
      env: { PERL_BADLANG: '0', ...env, PACENOTE_MARKS: `${env.PACENOTE_MARKS ?? ''} ${this.#mark}`.trim() },
      extendEnv: false,
      stdio: [stdin ?? control, stdout ?? log, log, control, log, ...(extra === undefined ? [] : [extra])],
      detached: !grouping,
      buffer: false,
      reject: false,
    } as Options);
    const { pid } = child;
    if (pid !== undefined) {
      this.#groups.add(pid);
      this.#uncollected.add(pid);
      child.once('exit', () => this.#uncollected.delete(pid));
      // An empty group's id may be given to a stranger.
      child.once('exit', () => sendSignal(-pid, 0) || this.#groups.delete(pid));
    }
    return child;
  }

  /** Pids where the system lists processes, and negated group ids elsewhere. */
  members(): number[] {
    for (const group of this.#groups) if (!sendSignal(-group, 0)) this.#groups.delete(group);
    if (!hasProcessTable) return [...this.#groups].map((group) => -group);
    const members = markedProcesses(
      this.#mark,
      OWN_START,
      ({ pid, group, startedAt }) => this.#known.get(pid) === startedAt || this.#groups.has(group),
    );
    for (const { pid, startedAt } of members) this.#known.set(pid, startedAt);
    return members.map(({ pid }) => pid);
  }

  signal(signal: NodeJS.Signals): boolean {
    return this.members().filter((member) => sendSignal(member, signal)).length > 0;
  }

  /** Returns once everything is gone. The log stays readable. */
  stop(): Promise<void> {
    return endProcesses(
      () => this.members(),
      () => this.#uncollected.size > 0,
    );
  }

  async close(): Promise<void> {
    await this.stop();
    if (this.#withdrawLastResort) this.log.close();
    this.#withdrawLastResort?.();
    this.#withdrawLastResort = undefined;
  }
}
