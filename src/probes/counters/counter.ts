import { type ExecOptions, ProcessScope } from '../../system/process/scope.ts';
import { supervise } from '../../system/process/script.ts';
import { stoppingAtFailure } from '../../system/process/shell.ts';

/** Counts the instructions that programs run outside the kernel. */
export interface Counter {
  /** Each counter has its own, so that their counts are never compared. */
  unit: string;
  /** How many times longer than usual a program may take. */
  patience: number;
  /** The words that start a shell under it. Its files go to the empty `folder`. */
  launcher(folder: string): string[];
  /** Of all that the shell started, once that has ended. Throws a `MeasurementError`. */
  total(folder: string): number;
}

/** The command runs in a subshell, so that the start of the shell itself can be left out. */
export async function runCounted(options: ExecOptions, command: string, timeout: number): Promise<void> {
  options.signal.throwIfAborted();
  const scope = new ProcessScope(options);
  try {
    const args = [stoppingAtFailure(command, { isTimed: true })];
    const child = scope.spawn('(eval "shift; $1") >/dev/zero; exit $?', { args });
    await supervise(scope, child, { subject: 'While its instructions were counted, the command', timeout });
  } finally {
    await scope.close();
  }
}
