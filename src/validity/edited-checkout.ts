import { join } from 'node:path';
import type { BenchmarkConfig } from '../config/config.ts';
import { trackedFiles, untrackedFiles } from '../git/changed-files.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { runUntimed } from '../study/untimed-run.ts';
import type { Checkout } from '../subject/checkout.ts';
import { ownFilesOf } from '../subject/own-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import { statusOfFile } from '../system/file-age.ts';
import { isCode, isDependencyList } from './code-files.ts';

/** Gives a function that lists those of the files that were written since, even if they were put back. */
function watchFiles(top: string, files: string[]): () => string[] {
  const stampOf = (file: string): string => {
    const status = statusOfFile(join(top, file));
    return `${status?.ino} ${status?.mtimeMs} ${status?.size}`;
  };
  const stamps = files.map(stampOf);
  return () => files.filter((file, at) => stampOf(file) !== stamps[at]);
}

/**
 * Call it once `setup` has ended, and what it gives after measuring. A benchmark may write tracked files itself, and
 * then does so again when it is run once more.
 */
export async function watchEdits(
  context: RunContext,
  checkout: Checkout,
  benchmarks: BenchmarkConfig[],
): Promise<() => Promise<Doubt[]>> {
  const { top } = checkout;
  const atTop = { ...context, cwd: top };
  // Any other untracked file may be the log that this very run is written to.
  const newCode = (await untrackedFiles(atTop)).filter((file) => isCode(join(top, file)));
  const writtenSince = watchFiles(top, [...(await trackedFiles(atTop)), ...newCode]);
  return async () => {
    const own = new Set(ownFilesOf(context));
    const written = writtenSince().filter((file) => !own.has(join(top, file)) && !isDependencyList(file));
    if (written.length === 0) return [];
    const writtenAgain = watchFiles(top, written);
    await runUntimed(context, checkout, benchmarks);
    const ofBenchmarks = new Set(writtenAgain());
    const edited = written.filter((file) => !ofBenchmarks.has(file));
    if (edited.length === 0) return [];
    const text = `Something edited ${someNames(edited)} during the run, so the numbers may come from either version. Run it again, and leave the checkout alone meanwhile. If a benchmark generates that file, do so in "setup".`;
    return [doubt('moved-checkout', text)];
  };
}
