import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { resolveCommit } from '../git/queries.ts';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { groupBy } from '../model/group-by.ts';
import type { RunContext } from '../subject/run-context.ts';
import { statusOfFile, writtenAt } from '../system/file-age.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import { orEmpty } from '../system/process/process-table.ts';
import type { ChangeFiles } from './change-files.ts';
import { ELF, existingFiles, isInstalledPackage, startsWith } from './code-files.ts';
import { haveSameContent, holdsAnyOf } from './file-contents.ts';
import { OWN_INSTALL } from './foreign-files.ts';
import type { WatchedSide } from './watched-side.ts';

const COMPILED_SOURCE = /\.(go|rs|zig|swift|cu|[ch](c|pp|xx)?)$/;

const sizeOf = (path: string): string => String(statusOfFile(path)?.size);

export function isCopy(file: string, original: string): boolean {
  const [copy, source] = [statusOfFile(file), statusOfFile(original)];
  return (
    copy !== undefined &&
    copy.size > 0 &&
    copy.size === source?.size &&
    writtenAt(copy) >= writtenAt(source) &&
    haveSameContent({ path: file }, { path: original })
  );
}

/** Python's installers record the folder that a package came from (PEP 610), and the files that they wrote. */
function installedByPython(files: string[], root: string): Set<string> {
  const folders = new Set(files.flatMap((file) => /^.*\/(site|dist)-packages(?=\/)/.exec(file)?.[0] ?? []));
  const origins = [...folders].flatMap((cwd) => globSync('*.dist-info/direct_url.json', { cwd, absolute: true }));
  return new Set(
    origins.flatMap((origin) => {
      const folder = orEmpty(() => {
        const { url, dir_info: info } = JSON.parse(readFileSync(origin, 'utf8'));
        return info && !info.editable ? realPathOf(fileURLToPath(url)) : '';
      });
      if (folder === '' || !isInside(root, folder)) return [];
      const rows = orEmpty(() => readFileSync(join(dirname(origin), 'RECORD'), 'utf8')).split('\n');
      return rows.map((row) => resolve(origin, '../..', row.split(',', 1)[0] ?? ''));
    }),
  );
}

/**
 * A compiler may install a program and leave no copy in the checkout. Go writes the commit and the sources' paths into
 * it. Otherwise it shows by being newer than the edit, while the base runs no code of its own.
 */
async function compiledFromHead(
  context: RunContext,
  base: WatchedSide,
  files: string[],
  edited: string[],
): Promise<string[]> {
  const sources = edited.filter((path) => COMPILED_SOURCE.test(path));
  if (sources.length === 0) return [];
  const editedAt = Math.min(...sources.flatMap((path) => statusOfFile(path)?.mtimeMs ?? []));
  const hasOwnCode = [...base.code].some((file) => isInside(base.top, file));
  const marks = [...sources, (await resolveCommit(context, 'HEAD')) ?? []].flat();
  const ran = existingFiles(base.trace.ran);
  return files.filter((file) => {
    if (!ran.has(file) || !startsWith(file, ELF)) return false;
    if (!hasOwnCode && (statusOfFile(file)?.mtimeMs ?? 0) >= editedAt) return true;
    return holdsAnyOf(file, marks);
  });
}

/** The head's code, which an earlier step of the job or the head's `setup` installed where the base finds it. */
export async function installedCopies(
  context: RunContext,
  base: WatchedSide,
  head: WatchedSide,
  change: ChangeFiles,
  ignoredInHead: string[],
): Promise<Doubt[]> {
  const { root } = change;
  const isOutside = (file: string): boolean =>
    !isInside(base.top, file) && (!isInside(root, file) || isInstalledPackage(file, root));
  const files = [...base.code].filter((file) => head.code.has(file) && isOutside(file));
  // A file that the change adds may be a copy of somebody else's.
  const edited = change.edited.filter((path) => statusOfFile(join(base.top, path))).map((path) => join(head.top, path));
  const [bySize, byName] = [groupBy(edited, sizeOf), groupBy(ignoredInHead, (path) => basename(path))];
  const builtAs = (file: string): string[] =>
    (byName.get(basename(file)) ?? [])
      .map((path) => join(head.top, path))
      .filter((built) => realPathOf(built) !== file && !isInstalledPackage(built, head.top));
  const known = new Set([...installedByPython(files, root), ...(await compiledFromHead(context, base, files, edited))]);
  const copies = files.filter(
    (file) =>
      known.has(file) ||
      [...(bySize.get(sizeOf(file)) ?? []), ...builtAs(file)].some((original) => isCopy(file, original)),
  );
  if (copies.length === 0) return [];
  const text = `Both sides load ${someNames(copies)}, which was installed from the head's checkout, so they would run the same code. ${OWN_INSTALL}`;
  return [doubt('head-files', text)];
}
