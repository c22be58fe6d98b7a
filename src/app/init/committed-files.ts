import { askGit } from '../../git/queries.ts';
import type { Context } from '../../model/context.ts';
import { BENCH_FOLDERS } from './node-benchmarks.ts';

/**
 * Tells whether another checkout will have a file of this folder, of its folder of benchmarks, or of one above it. That
 * is one which git tracks, or, in a project with nothing tracked yet, one which it does not ignore. Outside a
 * repository, every file counts.
 */
export async function committedFiles(context: Context, prefix: string): Promise<(path: string) => boolean> {
  const folders = prefix.split('/').map((_, depth) => `:(glob)${'../'.repeat(depth)}*`);
  const inBenchFolders = BENCH_FOLDERS.map((name) => `:(glob)${name}/*`);
  const list = async (...flags: string[]): Promise<string[] | undefined> =>
    (await askGit(context, 'ls-files', '-z', ...flags, '--', ...folders, ...inBenchFolders))
      ?.split('\0')
      .filter(Boolean);
  const tracked = await list('--cached');
  if (!tracked) return () => true;
  const isNew = !tracked.some((path) => ['package.json', 'pyproject.toml', 'Cargo.toml'].includes(path));
  const files = new Set([...tracked, ...((isNew && (await list('--others', '--exclude-standard'))) || [])]);
  return (path) => files.has(path);
}
