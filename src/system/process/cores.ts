import { readProcFile } from './process-table.ts';
import { type ProgramContext, runProgram } from './program.ts';

/** As Linux writes it, such as `0-3,8`. Empty where the system does not tell. */
function coreListOf(pid: number | 'self'): string {
  return /^Cpus_allowed_list:\s*(\S+)/m.exec(readProcFile(`${pid}/status`))?.[1] ?? '';
}

/** The cores that a process can be pinned to. None without Linux and `taskset`. */
export async function pinnableCores(context: ProgramContext): Promise<number[]> {
  const cores = [...coreListOf('self').matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, offset) => Number(first) + offset),
  );
  if (cores.length === 0) return [];
  return (await runProgram('taskset', ['-c', String(cores[0]), '/bin/sh', '-c', ':'], context, {})).failed ? [] : cores;
}

async function setCores(context: ProgramContext, pid: number, list: string): Promise<boolean> {
  return !(await runProgram('taskset', ['-a', '-p', '-c', list, String(pid)], context, {})).failed;
}

/** Runs `work` while every thread of these processes is held on one core. Nothing when they cannot be pinned. */
export async function whilePinned<Result>(
  context: ProgramContext,
  pids: number[],
  core: number,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const before = pids.map((pid) => ({ pid, list: coreListOf(pid) }));
  try {
    const pinned = await Promise.all(pids.map((pid) => setCores(context, pid, String(core))));
    // A thread that ends meanwhile makes `taskset` fail, so the process itself has the last word.
    const isPinned = (pid: number, index: number): boolean =>
      pinned[index] || ['', String(core)].includes(coreListOf(pid));
    return pids.every(isPinned) ? await work() : undefined;
  } finally {
    await Promise.all(before.map(({ pid, list }) => setCores({ ...context, signal: undefined }, pid, list)));
  }
}
