// Tells code from data, and a project's own code from what it downloaded.
import { existsSync, type Stats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '../model/variables.ts';
import { realPathOf } from '../system/paths.ts';
import type { Trace } from '../system/process/trace.ts';
import { startOfFile } from '../system/text-file.ts';

const CODE_NAME =
  /\.([cm]?[jt]sx?|py[cx]?|pth|rb|p[lm]|php|(ba|z)?sh|lua|r|jl|exs?|beam|jar|class|java|kt|scala|cs|dll|go|rs|zig|swift|[ch](c|pp|xx)?|cu|sql)$/i;
/** A program or library for Linux, WebAssembly, or a script. */
const CODE_STARTS = ['\x7fELF', '\0asm', '#!'];
/** Python opens only this, when it is as new as the source. */
const COMPILED_PYTHON = /__pycache__\/([^./]+)\.[^/]+\.pyc$/;
const DOWNLOADS = /\/([^/]*cache[^/]*|pkg\/mod|cargo\/registry|rustup)\//i;
const BUILD_FOLDER_MARKS = ['.rustc_info.json', 'CMakeCache.txt'];
const PACKAGES = /\/(node_modules|site-packages|vendor)\//;
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta'];

/** The files that say which packages a project installs. Its tools may rewrite them. */
export const DEPENDENCY_LISTS: RegExp =
  /(^|\/)([^/]*[.-]lock(b|\.json|\.yaml)?|package\.json|requirements[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|environment\.ya?ml|go\.(mod|sum)|Gemfile|composer\.json)$/;

/** Nothing for what is no regular file, or cannot be reached. */
export function statusOfFile(path: string): Stats | undefined {
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    return status?.isFile() ? status : undefined;
  } catch {
    return undefined;
  }
}

/** In milliseconds since 1970. A copy may keep the time of its original, and a change of mode is no write. */
export function writtenAt({ mtimeMs, birthtimeMs, ctimeMs }: Stats): number {
  return Math.min(Math.max(mtimeMs, birthtimeMs), ctimeMs);
}

export function startsWith(path: string, ...starts: string[]): boolean {
  const start = startOfFile(path, 16).toString('latin1');
  return starts.some((each) => start.startsWith(each));
}

/** The regular files among these, with their links followed. */
export function existingFiles(paths: Iterable<string>): Set<string> {
  return new Set([...paths].filter(statusOfFile).map(realPathOf));
}

export interface Loaded {
  code: Set<string>;
  data: Set<string>;
}

export function loadedIn({ ran, loaded }: Trace): Loaded {
  const programs = existingFiles(ran);
  const found: Loaded = { code: new Set(), data: new Set() };
  for (const file of existingFiles([...loaded].map((path) => path.replace(COMPILED_PYTHON, '$1.py')))) {
    const isCode = programs.has(file) || CODE_NAME.test(file) || startsWith(file, ...CODE_STARTS);
    found[isCode ? 'code' : 'data'].add(file);
  }
  return found;
}

/** Whether a folder above the file, and below `top`, holds one of these names. */
function liesUnder(marks: string[], file: string, top: string): boolean {
  const folder = dirname(file);
  if (folder === top || folder === file) return false;
  return marks.some((mark) => existsSync(join(folder, mark))) || liesUnder(marks, folder, top);
}

/** Tools keep downloads in a folder that is called a cache, or in a hidden one at home. The path counts from `top`. */
export function isDownload(file: string, { HOME }: Environment, top = ''): boolean {
  const isHidden = top === '' && HOME !== undefined && file.startsWith(`${realPathOf(HOME)}/.`);
  return (isHidden || DOWNLOADS.test(file.slice(top.length))) && !liesUnder(BUILD_FOLDER_MARKS, file, top);
}

/** Whether a package manager installed it in the checkout `top`. */
export function isInstalledPackage(file: string, top: string): boolean {
  return PACKAGES.test(file.slice(top.length)) || liesUnder(ENVIRONMENT_MARKS, file, top);
}
