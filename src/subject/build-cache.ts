// What a side asks of the cache of builds. `src/cache` implements it.
import type { ExecOptions } from '../system/process/scope.ts';
import type { Trace } from '../system/process/trace.ts';
import type { Variant } from './variant.ts';

/** Work that makes files in a checkout from that checkout's sources. */
export interface Recipe extends Pick<ExecOptions, 'cwd' | 'env' | 'signal'> {
  /** For a sentence, such as `"build"`. */
  name: string;
  /** All that tells what `run` does, such as its script. */
  words: string[];
  /** Paths or globs from `cwd`. Without them, all that it makes in the checkout is kept. */
  outputs?: string[];
  /** Matches the paths of files that only the compiler reads. */
  intermediate?: RegExp;
  /** Then the checkout may hold untracked files that another checkout has too. */
  followsSetup?: boolean;
  /** With a launcher, that must start all of its processes. */
  run(launcher?: string[]): Promise<void>;
}

/** The checkout in which a recipe runs. */
export interface Site {
  top: string;
  variant: Variant;
}

export interface RestoredBuild {
  /** The top of the checkout in which it was built. */
  builtIn: string;
  /** What the build made besides its outputs, from the top. A folder stands for all that is in it. */
  leftOut: string[];
  /** Removes what it needs outside the checkout. */
  release(): void;
}

export interface BuildCache {
  /** Restores the recipe's files, or runs it. Gives the trace of a run that the cache watched. */
  obtain(site: Site, recipe: Recipe): Promise<{ restored?: RestoredBuild; trace?: Trace }>;
  /** Nothing more is restored in this run. `cause` is a sentence. */
  distrust(cause: string): void;
}

/** A restored build may not behave as a fresh one would. The message is a sentence that says why. */
export class UnusableBuild extends Error {}

/** If `work` meets an unusable build, `discard` closes its sides, and it starts over with fresh builds. */
export async function withUsableBuilds<Result>(
  { buildCache }: { buildCache?: BuildCache },
  work: () => Promise<Result>,
  discard?: () => Promise<void>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UnusableBuild)) throw error;
    buildCache?.distrust(error.message);
    await discard?.();
    return work();
  }
}
