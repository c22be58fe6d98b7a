// Running a program that times what its arguments name, prints the results and ends.
import { join } from 'node:path';
import { parseResults } from '../../../formats/parse-results.ts';
import { InputError } from '../../../model/errors.ts';
import type { Benchmark } from '../../../model/run.ts';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import type { Place, Runner, Work } from '../harness.ts';
import { type Clock, preloading, readSpent } from './stopwatch.ts';
import { type Output, runTarget, type Target } from './target.ts';

export const NO_RESULT = 'It printed no result. Check that it runs with "cargo bench".';

export function benchmarksIn(text: string, format: string, { secrets }: Place): Benchmark<string>[] {
  try {
    const parsed = parseResults(text, 'The output', format, secrets);
    return parsed.kind === 'results' ? parsed.results.benchmarks() : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** `pairClock` is for a run that shares its core. */
export function timeTarget(
  target: Target,
  place: Place,
  args: string[],
  work: Work,
  pairClock: Clock,
): Promise<Output & { spent?: number[] }> {
  return withScratchFolder(place.ownEnv, async (folder) => {
    const file = join(folder, 'spent');
    const settings = preloading(target.stopwatch, { clock: work.purpose === 'pair' ? pairClock : 'wall', file });
    await work.ready();
    const output = await runTarget(target, place, args, settings);
    return { ...output, spent: readSpent(file) };
  });
}

/** Nothing outlives a run. */
export function oneShotRunner(run: Runner['run']): Runner {
  return { run, close: () => Promise.resolve() };
}
