import type { Readable } from 'node:stream';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { someNames } from '../../model/doubt.ts';
import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { secondsBetween } from '../clock.ts';
import { readProcFile } from './process-table.ts';
import { ORPHAN_ENDED, parseUsage, reaperFor, type Usage } from './reaper.ts';
import { isGroupAlive, type ProcessScope } from './scope.ts';
import { describeEnding, ScriptFailure, supervise, withLastLines } from './script.ts';
import { stoppingAtFailure } from './shell.ts';

/** What still runs this long after the command's shell has ended is taken for a helper that would never end. */
const MOST_BACKGROUND_SECONDS = 10;

/**
 * grep, tar and others skip their work when they find that their output is /dev/null. /dev/zero discards it too, and
 * unlike a pipe it needs no reader that would compete with the command.
 */
const DISCARD_OUTPUT = ' >/dev/zero';

/**
 * Forking Node and starting a shell take milliseconds, and vary. So a subshell starts first, says on descriptor 3 that
 * it is waiting, and runs the command on our word. Nothing has to be estimated and subtracted. The outer shell marks
 * the end too, for a command that calls `exec` or `exit`.
 */
function startingGate(redirection: string, lastCommand = ':'): string {
  return [
    `(printf . >&3; read -r _; exec </dev/null; eval "shift; $1" 3>&-; set -- $?; printf . >&3; exit $1)${redirection}`,
    'set -- $?; printf . >&3',
    `[ $1 = 0 ] && ${lastCommand} >&3 2>/dev/null`,
    'exit $1',
  ].join('; ');
}

/** A core on which several commands are to run at once. */
export interface SharedCore {
  core: number;
  /** Says that the command in this process group is ready, and resolves when it may start. */
  arrive(group: number): Promise<void>;
}

export interface TimedCommand {
  command: string;
  timeout: number;
  /** A warm-up keeps standard output, which takes time to write. It may also start a daemon for the later runs. */
  isWarmUp: boolean;
  sharedCore?: SharedCore;
}

export interface Timing {
  /** A reading of `performance.now()`. */
  startedAt: number;
  /** Until the last process that the command started has ended. */
  seconds: number;
  usage?: Usage;
}

function stillRunning(scope: ProcessScope, shell: number | undefined): MeasurementError {
  const names = scope.members().flatMap((pid) => (pid === shell ? [] : readProcFile(`${pid}/comm`).trim() || []));
  return new MeasurementError(
    `The command left ${names.length > 0 ? someNames(names) : 'a process'} running in the background for over ${formatSpan(MOST_BACKGROUND_SECONDS)}. End the command with "wait" to time that work, or start a helper in "setup" or "server.run".`,
  );
}

export async function timeCommand(
  scope: ProcessScope,
  { command, timeout, isWarmUp, sharedCore }: TimedCommand,
): Promise<Timing> {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const reaper = reaperFor(scope.options.env, isWarmUp ? 'left' : 'awaited');
  const child = scope.spawn(startingGate(isWarmUp ? '' : DISCARD_OUTPUT, reaper?.code), {
    args: [stoppingAtFailure(command, { isTimed: true })],
    controlled: true,
    core: sharedCore?.core,
    launcher: [...(scope.options.launcher ?? []), ...(reaper?.launcher ?? [])],
  });
  const marks = (child.stdio as unknown as Readable[])[3];
  const closed = new Promise((resolve) => marks?.once('close', resolve));
  let startedAt: number | undefined;
  let endedAt: number | undefined;
  let received = '';
  let timer: NodeJS.Timeout | undefined;
  const start = (): void => {
    startedAt = performance.now();
    child.stdin?.write('\n');
  };
  const overdue = new Promise<never>((_, reject) => {
    const onMark = (chunk: Buffer): void => {
      if (startedAt === undefined) return void (sharedCore ? sharedCore.arrive(child.pid ?? 0).then(start) : start());
      if (endedAt === undefined || chunk.includes(ORPHAN_ENDED)) endedAt = performance.now();
      received += chunk;
      if (scope.options.isSlowed) return;
      timer ??= setTimeout(() => reject(stillRunning(scope, child.pid)), MOST_BACKGROUND_SECONDS * 1000);
    };
    marks?.on('data', onMark);
  });
  overdue.catch(() => {});
  const drain = (): Promise<unknown> =>
    // Should a daemon hold the pipe open, a moment is long enough. Timers run before pipes are read, so after a stall
    // the pipe still gets its turn.
    Promise.race([closed, sleep(100, undefined, { ref: false }).then(() => setImmediate())]);
  try {
    await Promise.race([supervise(scope, child, { subject: 'The command', timeout }), overdue]);
    await drain();
    // Without a reaper, only the process group shows what is left.
    for (; child.pid !== undefined && isGroupAlive(child.pid); endedAt = performance.now()) {
      scope.options.signal.throwIfAborted();
      await Promise.race([sleep(1), overdue]);
    }
  } catch (error) {
    if (!(error instanceof ScriptFailure)) throw error;
    await drain();
    if (!received.includes(ORPHAN_ENDED)) throw error;
    const sentence = `What the command left in the background ${describeEnding(error.ending)}.`;
    throw new ScriptFailure(withLastLines(sentence, scope.log), error.ending);
  } finally {
    marks?.removeAllListeners('data');
    clearTimeout(timer);
  }
  if (startedAt === undefined || endedAt === undefined)
    throw new MeasurementError('The shell ended before it ran the command.');
  return { startedAt, seconds: secondsBetween(startedAt, endedAt), usage: parseUsage(received) };
}
