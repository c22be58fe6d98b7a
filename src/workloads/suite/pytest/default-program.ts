import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { MeasurementError } from '../../../model/errors.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import type { Place } from '../harness.ts';

const PYTHON = '.venv/bin/python';

/** From `cwd` up to the top of its checkout, where a workspace keeps its environment. Only `cwd` outside git. */
function foldersUpFrom(cwd: string): string[] {
  const folders: string[] = [];
  for (let folder = cwd; folder !== folders.at(-1); folder = dirname(folder)) {
    folders.push(folder);
    if (existsSync(join(folder, '.git'))) return folders;
  }
  return [cwd];
}

export function defaultProgram({ cwd, env }: Place): string {
  const folders = foldersUpFrom(cwd);
  const pythons = folders.map((folder) => join(folder, PYTHON));
  const own = pythons.find((path) => existsSync(path));
  if (own) return `${shellQuote(relative(cwd, own))} -m pytest`;
  const { PACENOTE_ROOT: root } = env;
  if (root && pythons.some((path) => existsSync(join(root, relative(folders.at(-1) ?? cwd, path))))) {
    throw new MeasurementError(
      'The working tree has a .venv and this checkout has none, so they would run different Pythons. Create it in "setup", or set "program".',
    );
  }
  return 'python3 -m pytest';
}
