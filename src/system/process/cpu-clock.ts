import { findPerl, type SystemCalls } from './perl.ts';
import { readEntry, TICKS_PER_SECOND } from './process-table.ts';
import { type ProgramContext, runProgram } from './program.ts';

/** Linux gives each process a clock whose id is made from its pid. */
const sumClocks = ({ clock_gettime }: SystemCalls): string =>
  `for (@ARGV) { $t = "\\0" x 16; next if syscall(${clock_gettime}, 2 - 8 * ($_ + 1), $t); ($s, $n) = unpack "q2", $t; $sum += $s * 1e9 + $n } printf "%.0f", $sum`;

/** The CPU time of these processes so far, in seconds, to the nanosecond and with their threads that have ended. */
export async function ownCpuSecondsOf(context: ProgramContext, pids: number[]): Promise<number | undefined> {
  const perl = findPerl(context.env);
  if (!perl || pids.length === 0) return undefined;
  const [program, ...words] = perl.wordsFor(sumClocks(perl.calls));
  const { failed, stdout } = await runProgram(program, [...words, ...pids.map(String)], context, {});
  return failed ? undefined : Number(stdout) / 1e9;
}

/** Children that have ended count too, though Linux gives their sum only in hundredths of a second. */
export async function cpuSecondsOf(context: ProgramContext, pids: number[]): Promise<number | undefined> {
  const own = await ownCpuSecondsOf(context, pids);
  const childTicks = pids.reduce((sum, pid) => sum + (readEntry(pid)?.endedChildTicks ?? 0), 0);
  return own === undefined ? undefined : own + childTicks / TICKS_PER_SECOND;
}
