import { type ProgramContext, runProgram } from '../../system/process/program.ts';
import type { WorkReading } from './telemetry.ts';

const TIMEOUT_MS = 20_000;
/** The columns `gpu`, `pid`, `type` and `sm`. A dash in the last stands for no work, and also for no support. */
const ROW = /^\s*\d+\s+(\d+)\s+\S+\s+(\d+)\s/;

/**
 * Adds to `work` what the processes on one card do: every second until the context's signal aborts, or only once. A card
 * that does not support it adds nothing.
 */
export async function readWork(
  uuid: string,
  work: WorkReading[],
  context: ProgramContext,
  often: 'once' | 'until aborted',
): Promise<void> {
  const read = function* (line: unknown): Generator<never> {
    const [, pid, percent] = ROW.exec(String(line)) ?? [];
    if (pid !== undefined) work.push({ uuid, pid: Number(pid), share: Number(percent) / 100 });
    yield* [];
  };
  const isOnce = often === 'once';
  await runProgram('nvidia-smi', ['pmon', '-i', uuid, '-s', 'u', ...(isOnce ? ['-c', '1'] : [])], context, {
    stdin: 'ignore',
    stdout: read,
    stderr: 'ignore',
    buffer: false,
    timeout: isOnce ? TIMEOUT_MS : undefined,
  });
}
