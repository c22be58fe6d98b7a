import { join } from 'node:path';
import type { BenchmarkConfig } from '../config/config.ts';
import { trackedFiles } from '../git/changed-files.ts';
import { lfsStateOf } from '../git/lfs.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { filesNamedBy, inputFilesOf } from './named-files.ts';
import { scriptsOf } from './scripts.ts';
import { type WatchedSide, watchSide } from './watched-side.ts';

/**
 * Both sides get pointers when the head has them, which is fair, but measures nothing of the real input. A head that
 * was not `watched` yet is watched now, if it holds any pointer.
 */
export async function lfsPointers(
  context: RunContext,
  head: Checkout,
  benchmarks: BenchmarkConfig[],
  watched?: WatchedSide,
): Promise<Doubt[]> {
  const { root } = context;
  const isPointer = (file: string): boolean => lfsStateOf(join(root, file)) === 'pointer';
  // No trace shows what `setup` reads, or what Pacenote itself sends.
  const named = [
    ...scriptsOf(context, { launch: head.variant.launch, benchmarks }).flatMap((script) => filesNamedBy(script, root)),
    ...benchmarks.flatMap((benchmark) => inputFilesOf(benchmark, root)),
  ];
  let pointers = named.filter(isPointer);
  const all = (await trackedFiles({ ...context, cwd: root }, ':(attr:filter=lfs)')).filter(isPointer);
  if (pointers.length === 0 && all.length > 0) {
    const { code, data, top } = watched ?? (await watchSide(context, head, benchmarks));
    pointers = all.filter((file) => code.has(join(top, file)) || data.has(join(top, file)));
  }
  if (pointers.length === 0) return [];
  const text = `The benchmarks read a Git LFS pointer in place of ${someNames(pointers)}. Run \`git lfs pull\` first, or give actions/checkout \`lfs: true\`.`;
  return [doubt('lfs-pointers', text)];
}
