import { closeSync, fstatSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Parsed, parseResults } from '../../formats/parse-results.ts';
import { requireDirection } from '../../formats/require-direction.ts';
import { MOST_RESULT_BYTES } from '../../formats/run-file.ts';
import { InputError, MeasurementError } from '../../model/errors.ts';
import { formatValue } from '../../model/format.ts';
import { type Note, readNote } from '../../model/note.ts';
import { type Benchmark, withTypedNotes } from '../../model/run.ts';
import { withLock } from '../../system/lock.ts';
import { realPathOf } from '../../system/paths.ts';
import type { ProcessScope } from '../../system/process/scope.ts';
import { supervise, withLastLines } from '../../system/process/script.ts';
import { stoppingAtFailure } from '../../system/process/shell.ts';
import { openScratchFile } from '../../system/scratch-file.ts';
import { decodeText, readAtMost, readTextFile } from '../../system/text-file.ts';
import { expectFreshFile } from './fresh-file.ts';
import type { ToolBenchmark } from './settings.ts';

const SIZE_CHECK_MS = 200;
const LAST_OUTPUT_BYTES = 1e6;

export interface ToolResults {
  benchmarks: Benchmark[];
  notes: Note[];
}

/** Gives the error of a command that exited with a code other than 0. A timeout or a signal is thrown. */
async function runToItsEnd(
  scope: ProcessScope,
  { command, timeout }: ToolBenchmark,
  stdout?: number,
): Promise<MeasurementError | undefined> {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const child = scope.spawn(stoppingAtFailure(command), { stdout });
  try {
    await supervise(scope, child, { subject: 'The command', timeout });
    return undefined;
  } catch (error) {
    if (error instanceof MeasurementError && child.exitCode !== null) return error;
    throw error;
  }
}

function resultsOf(parsed: Parsed, source: string, { name, better, policy }: ToolBenchmark): ToolResults {
  if (parsed.kind === 'runs') {
    const [run, second] = parsed.runs;
    if (!run || second)
      throw new InputError(`${source} is a history, not one result. Store it with "pacenote import".`);
    return { benchmarks: run.benchmarks, notes: parsed.notes.map(readNote) };
  }
  const { results } = parsed;
  const benchmarks = results.benchmarks().map(withTypedNotes);
  // A limit needs no direction, and a metric that is switched off is only to be stored.
  if (!policy.limits?.length && !policy.off?.length) requireDirection(benchmarks, source, better);
  // Two k6 scripts are told apart by their names in the config.
  return {
    benchmarks: results.isUnnamed ? benchmarks.map((benchmark) => ({ ...benchmark, name })) : benchmarks,
    notes: results.notes().map(readNote),
  };
}

/** Most tools exit with 1 when one benchmark fails. The others stand only if the tool says which one it was. */
function settle(scope: ProcessScope, exit: MeasurementError | undefined, read: () => ToolResults): ToolResults {
  try {
    const results = read();
    if (!exit || results.benchmarks.some(({ state }) => state === 'failed')) return results;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!exit) throw new MeasurementError(withLastLines(error.message, scope.log));
  }
  throw exit;
}

async function fromFile(scope: ProcessScope, benchmark: ToolBenchmark, file: string): Promise<ToolResults> {
  const path = resolve(scope.options.cwd, file);
  const restore = expectFreshFile(path);
  let isFresh = false;
  const exit = await runToItsEnd(scope, benchmark).finally(() => {
    isFresh = restore();
  });
  return settle(scope, exit, () => {
    if (!isFresh)
      throw new InputError(`The command did not write ${file}. Check "result-file", which starts from "cwd".`);
    return resultsOf(
      parseResults(readTextFile(path, MOST_RESULT_BYTES), file, benchmark.format, scope.options.secrets),
      file,
      benchmark,
    );
  });
}

/** Standard output is kept apart, since a log line in the middle of JSON would break it. */
async function fromOutput(scope: ProcessScope, benchmark: ToolBenchmark): Promise<ToolResults> {
  const source = "The command's output";
  const stdout = openScratchFile();
  const isFlood = (): boolean => fstatSync(stdout).size > MOST_RESULT_BYTES;
  const watch = setInterval(() => isFlood() && scope.signal('SIGKILL'), SIZE_CHECK_MS);
  try {
    const exit = await runToItsEnd(scope, benchmark, stdout).finally(() => {
      if (isFlood())
        throw new MeasurementError(
          `${source} passed the limit of ${formatValue(MOST_RESULT_BYTES, 'B')}. Send its logs elsewhere.`,
        );
    });
    const text = decodeText(readAtMost(stdout, MOST_RESULT_BYTES));
    const printed = text.trim() === '' ? scope.log.raw() : text;
    try {
      return settle(scope, exit, () =>
        resultsOf(parseResults(printed, source, benchmark.format, scope.options.secrets), source, benchmark),
      );
    } catch (error) {
      if (!(error instanceof MeasurementError) || printed !== text) throw error;
      // Many tools complain on standard output.
      scope.log.clear();
      writeSync(scope.log.descriptor, text.slice(-LAST_OUTPUT_BYTES));
      throw new MeasurementError(`${error.message}\nThe end of its standard output:\n${scope.log.lastLines()}`);
    }
  } finally {
    clearInterval(watch);
    closeSync(stdout);
  }
}

/** Runs another benchmark tool once, and reads what it printed or wrote. */
export function runTool(scope: ProcessScope, benchmark: ToolBenchmark): Promise<ToolResults> {
  const { resultFile } = benchmark;
  if (resultFile === undefined) return fromOutput(scope, benchmark);
  const { cwd, signal } = scope.options;
  // Two runs at once would read each other's numbers.
  return withLock(realPathOf(resolve(cwd, resultFile)), signal, () => fromFile(scope, benchmark, resultFile));
}
