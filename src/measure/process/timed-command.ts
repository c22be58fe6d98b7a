import type { Readable } from 'node:stream';
import { MeasurementError } from '../../model/errors.ts';
import { secondsBetween } from '../clock.ts';
import { type ProcessScope, sendSignal } from './scope.ts';
import { supervise } from './script.ts';

/**
 * Forking Node and starting a shell take milliseconds, and vary. So the shell starts first, says
 * that it is waiting, and runs the command on our word. Nothing has to be estimated and subtracted.
 */
const STARTING_GATE = 'printf . >&3; read -r _; eval "shift; $1" </dev/null 3>&-; set -- $?; printf . >&3; exit $1';

export interface TimedCommand {
  command: string;
  timeout: number;
  /** Writing output takes time, so measured runs throw standard output away. */
  keepOutput: boolean;
}

/** The command's wall time in seconds. */
export async function timeCommand(
  scope: ProcessScope,
  { command, timeout, keepOutput }: TimedCommand,
): Promise<number> {
  scope.place.signal.throwIfAborted();
  scope.log.clear();
  const child = scope.spawn(STARTING_GATE, {
    args: [command],
    controlled: true,
    stdout: keepOutput ? undefined : 'ignore',
  });
  let startedAt: number | undefined;
  let endedAt: number | undefined;
  const stopClock = (): void => {
    endedAt ??= performance.now();
  };
  (child.stdio as unknown as Readable[])[3]?.on('data', () => {
    if (startedAt !== undefined) return stopClock();
    startedAt = performance.now();
    child.stdin?.write('\n');
  });
  // A command that calls `exec` or `exit` never returns to the gate.
  child.once('exit', stopClock);
  await supervise(scope, child, { subject: 'The command', timeout });
  // What it left in the background would slow the next iteration.
  if (child.pid !== undefined) sendSignal(-child.pid, 'SIGKILL');
  if (startedAt === undefined || endedAt === undefined)
    throw new MeasurementError('The shell ended before it ran the command.');
  return secondsBetween(startedAt, endedAt);
}
