import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { BenchmarkConfig } from '../../config/config.ts';
import { changedFiles } from '../../git/changed-files.ts';
import type { Baseline } from '../../model/baseline.ts';
import type { Benchmark, Run } from '../../model/run.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { statusOfFile, writtenAt } from '../../system/file-age.ts';
import { shortHash } from '../../system/hash.ts';
import { inputFilesOf } from '../../validity/named-files.ts';
import { kindOf } from '../../workloads/kinds.ts';

/** Line endings and a byte-order mark depend on who saved the file, and not on what it says. */
async function contentHash(path: string): Promise<string> {
  const hash = createHash('sha256');
  let isFirst = true;
  for await (const text of createReadStream(path, 'latin1') as AsyncIterable<string>) {
    hash.update((isFirst ? text.replace(/^\xEF\xBB\xBF/, '') : text).replaceAll('\r', ''), 'latin1');
    isFirst = false;
  }
  return hash.digest('hex');
}

/** A file that `setup` writes may hold new ids or tokens in every run, so only its size counts. */
async function identityOf(path: string, since: number): Promise<string | number | undefined> {
  const status = statusOfFile(path);
  return status && (writtenAt(status) >= since ? status.size : contentHash(path));
}

function configOf(configs: BenchmarkConfig[], { name, entry = name }: Benchmark): BenchmarkConfig | undefined {
  return configs.find((config) => config.name === entry);
}

export type WithInputs = (result: Benchmark) => Benchmark;

/** Call it after the `setup` that began at `since`. Gives the function that adds `inputs` to a result. */
export async function hashInputs(configs: BenchmarkConfig[], since: number): Promise<WithInputs> {
  const known = new Map<string, unknown>();
  const hashes = new Map<string, string>();
  for (const config of configs) {
    const paths = kindOf(config).inputFiles?.(config) ?? [];
    for (const path of paths) if (!known.has(path)) known.set(path, await identityOf(path, since));
    if (paths.length > 0) hashes.set(config.name, shortHash(paths.map((path) => known.get(path))));
  }
  return (result) => ({ ...result, inputs: hashes.get(result.entry ?? result.name) });
}

/**
 * A run that was stored without `inputs` is taken to have had those of the next run that has them. For the latest such
 * run, git tells whether the files have changed since.
 */
export async function inferInputs(
  context: RunContext,
  baseline: Baseline,
  head: Run,
  configs: BenchmarkConfig[],
): Promise<void> {
  const changedSince = new Map<string, string[]>();
  for (const now of head.benchmarks.filter(({ inputs }) => inputs !== undefined)) {
    let later: string | undefined;
    for (const { commit, benchmarks } of baseline.runs.toReversed()) {
      const result = benchmarks.find(({ name, workload }) => name === now.name && workload === now.workload);
      const config = configOf(configs, now);
      if (result && !result.inputs && !later && commit && config) {
        const changed = changedSince.get(commit) ?? (await changedFiles({ ...context, cwd: context.root }, commit));
        changedSince.set(commit, changed);
        later = inputFilesOf(config, context.root).some((file) => changed.includes(file)) ? commit : now.inputs;
      }
      if (result) later = result.inputs ??= later;
    }
  }
}
