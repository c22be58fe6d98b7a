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

/** Takes lists of cores and pids in turn, and prints each pid that fails. A server may have dozens of workers. */
const SET_CORES = 'while [ $# != 0 ]; do taskset -a -p -c "$1" "$2" >/dev/null || echo "$2"; shift 2; done';

/** Gives the pids that may not have been moved. */
async function setCores(context: ProgramContext, wanted: { pid: number; list: string }[]): Promise<number[]> {
  const words = wanted.flatMap(({ pid, list }) => [list, String(pid)]);
  const { failed, stdout } = await runProgram('/bin/sh', ['-c', SET_CORES, 'sh', ...words], context, {});
  return failed ? wanted.map(({ pid }) => pid) : (stdout.match(/\d+/g) ?? []).map(Number);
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
    const doubtful = await setCores(
      context,
      pids.map((pid) => ({ pid, list: String(core) })),
    );
    // A thread that ends meanwhile makes `taskset` fail, so the process itself has the last word.
    return doubtful.every((pid) => ['', String(core)].includes(coreListOf(pid))) ? await work() : undefined;
  } finally {
    await setCores({ ...context, signal: undefined }, before);
  }
}
