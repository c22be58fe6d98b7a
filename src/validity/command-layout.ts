// A command whose time moved, while its count of instructions did not, may have been moved by the layout of its code.
// The count alone proves nothing, since a loop that reads memory in a worse order can have the same count. So all files
// must be the same but for the programs that it starts, and none of the counted instructions may differ from the base's.
import { join, relative } from 'node:path';
import type { BenchmarkConfig } from '../config/config.ts';
import { DeadlineReached, MeasurementError } from '../model/errors.ts';
import { callgrind } from '../probes/counters/callgrind.ts';
import { costsIn } from '../probes/counters/callgrind-costs.ts';
import { dumpsOfCommand } from '../probes/counters/callgrind-dumps.ts';
import { runCounted } from '../probes/counters/counter.ts';
import { countCommand } from '../study/methods/counted/counted-runs.ts';
import type { CheckedOutSide } from '../study/sides.ts';
import { ownFilesOf } from '../subject/own-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import type { Trace } from '../system/process/trace.ts';
import { fileClock } from '../system/scratch-file.ts';
import { isElfFile, untouchedAt } from '../workloads/suite/native/untouched.ts';
import { canBeCompared, traceWith } from './layout.ts';
import { TraceComparison } from './layout-traces.ts';

const FOR_ADDRESSES = ['--dump-instr=yes', '--dump-line=no', '--compress-pos=no'];

function traceOn(side: CheckedOutSide, benchmark: BenchmarkConfig, signal: AbortSignal): Promise<Trace | undefined> {
  const version = side.versionOf(benchmark);
  const place = { ...side.targetFor(version), signal, timeout: version.timeout };
  return traceWith(place, version.prepare, async (traced) => {
    await runCounted(traced, version.command ?? '', traced.timeout);
    return true;
  });
}

/** Where in each of these programs the command ran an instruction. Nothing without Valgrind. */
async function addressesIn(
  programs: string[],
  side: CheckedOutSide,
  benchmark: BenchmarkConfig,
  signal: AbortSignal,
): Promise<Map<string, Set<number>> | undefined> {
  const target = { ...side.targetFor(side.versionOf(benchmark)), signal };
  const counter = callgrind(target, FOR_ADDRESSES);
  const read = (folder: string): Map<string, Set<number>> => {
    const addresses = new Map(programs.map((program) => [program, new Set<number>()]));
    for (const { path } of dumpsOfCommand(folder))
      for (const { object, position } of costsIn(path)) addresses.get(object)?.add(position);
    return addresses;
  };
  return counter && countCommand({ side, benchmark, target, block: 0 }, counter, read);
}

/** Whether it is proved to use nothing that the change touched. Whatever cannot be decided is touched. */
export async function isCommandUntouched(
  context: RunContext,
  base: CheckedOutSide,
  head: CheckedOutSide,
  benchmark: BenchmarkConfig,
): Promise<boolean> {
  const { signal } = context;
  if (!canBeCompared(context, base, head, benchmark)) return false;
  try {
    const since = fileClock(context.env);
    const [before, after] = [await traceOn(base, benchmark, signal), await traceOn(head, benchmark, signal)];
    if (!before || !after) return false;
    const [baseTop, headTop] = [realPathOf(base.top), realPathOf(head.top)];
    const own = [...new Set([...after.ran].map(realPathOf))].filter(
      (path) => isInside(headTop, path) && isElfFile(path),
    );
    const onBase = (path: string): string => join(baseTop, relative(headTop, path));
    const programs = [...own, ...own.map(onBase)];
    const asAsked = [...before.touched, ...after.touched].filter((path) => programs.includes(realPathOf(path)));
    const comparison = new TraceComparison({
      tops: [base.top, head.top],
      programs: [...programs, ...asAsked],
      ownFiles: ownFilesOf(context),
      since,
    });
    const addresses =
      own.length > 0 && comparison.agree(before, after) && (await addressesIn(own, head, benchmark, signal));
    if (!addresses) return false;
    const place = { ...head.targetFor(benchmark), signal, timeout: benchmark.timeout };
    for (const [program, ran] of addresses)
      if (!(await untouchedAt(place, program, onBase(program), ran))) return false;
    return true;
  } catch (error) {
    if (error instanceof DeadlineReached || error instanceof MeasurementError) return false;
    throw error;
  }
}
