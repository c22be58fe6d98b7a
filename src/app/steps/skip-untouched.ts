import { realpathSync } from 'node:fs';
import { basename, posix, relative } from 'node:path';
import picomatch from 'picomatch';
import { findBase } from '../../ci/lineage.ts';
import { type CiContext, isForPullRequest } from '../../ci/provider.ts';
import type { BenchmarkConfig, Config } from '../../config/config.ts';
import { requireCommit } from '../../git/fetch-commit.ts';
import { askGit, listChanges } from '../../git/queries.ts';
import { someNames } from '../../model/doubt.ts';
import { InputError } from '../../model/errors.ts';
import { caution } from '../../model/note.ts';
import type { Run } from '../../model/run.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { withBenchmarks } from './choose-config.ts';

/** Each is from the top of the repository. */
interface Files {
  changed: string[];
  all: string[];
}

/** Nothing when the base cannot be had. */
async function filesOf(context: RunContext, run: Run, ci: CiContext): Promise<Files | undefined> {
  const atRoot = { ...context, cwd: context.root };
  const { commit: ref } = await findBase(context, run, ci);
  const base =
    ref &&
    (await requireCommit(atRoot, ref, context.gitLogin).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    }));
  if (!base || base === run.commit) return undefined;
  const difference = ['diff', '--name-only', '-z', '--no-renames', '--ignore-submodules=none', base, 'HEAD', '--'];
  const [committed, present] = [await askGit(atRoot, ...difference), await askGit(atRoot, 'ls-files', '-z')];
  if (committed === undefined || present === undefined) return undefined;
  const edited = (await listChanges(atRoot, 'no')).map(({ path }) => path);
  const changed = [...committed.split('\0'), ...edited].filter(Boolean);
  return { changed, all: [...changed, ...present.split('\0').filter(Boolean)] };
}

type Matcher = (file: string) => boolean;

/** A folder stands for all that it holds. With `reachesIn`, a submodule, which git lists as one file, matches a path inside it. */
function matcherOf(glob: string, folder: string, reachesIn = true): Matcher {
  const place = (start: string): string => posix.join(glob.startsWith('/') ? '.' : start, glob).replace(/\/$/, '');
  // The name of the config's folder is no glob.
  const [plain, pattern] = [place(folder), place(folder.replace(/[()[\]{}*?!+@|]/g, '\\$&'))];
  const matches = picomatch(plain === '.' ? '**' : [pattern, `${pattern}/**`], { dot: true });
  return (file) => matches(file) || (reachesIn && plain.startsWith(`${file}/`));
}

/** Leaves out the benchmarks whose `paths` a pull request does not change. In any doubt, a benchmark is measured. */
export async function skipUntouched(
  context: RunContext,
  config: Config,
  run: Run,
  ci: CiContext | undefined,
): Promise<{ config: Config; skipped?: string[] }> {
  if (!ci || !isForPullRequest(ci) || !config.benchmarks.some(({ paths }) => paths)) return { config };
  const files = await filesOf(context, run, ci);
  if (!files) {
    const text = 'The files that the pull request changes could not be listed, so "paths" skipped nothing.';
    context.notes.push(caution('changes-unknown', text));
    return { config };
  }
  const folder = relative(context.root, realpathSync(config.folder)) || '.';
  if (config.file !== undefined && files.changed.includes(posix.join(folder, basename(config.file)))) return { config };

  const globs = new Set(config.benchmarks.flatMap(({ paths = [] }) => paths.filter((glob) => !glob.startsWith('!'))));
  // A misspelt path would otherwise skip its benchmark for good.
  const idle = [...globs].filter((glob) => !files.all.some(matcherOf(glob, folder)));
  if (idle.length > 0) {
    const text = `Under "paths", ${someNames(idle)} matches no file that git tracks, so its benchmarks are never skipped. Paths start from the config's folder.`;
    context.notes.push(caution('unmatched-path', text));
  }
  const isTouched = ({ paths }: BenchmarkConfig): boolean => {
    if (!paths || paths.some((glob) => idle.includes(glob))) return true;
    const wanted = paths.filter((glob) => !glob.startsWith('!')).map((glob) => matcherOf(glob, folder));
    const unwanted = paths
      .filter((glob) => glob.startsWith('!'))
      .map((glob) => matcherOf(glob.slice(1), folder, false));
    return files.changed.some(
      (file) =>
        (wanted.length === 0 || wanted.some((matches) => matches(file))) && !unwanted.some((matches) => matches(file)),
    );
  };
  const touched = new Set(config.benchmarks.filter(isTouched));
  const skipped = config.benchmarks.filter((benchmark) => !touched.has(benchmark)).map(({ name }) => name);
  return skipped.length > 0 ? { config: withBenchmarks(config, [...touched]), skipped } : { config };
}
