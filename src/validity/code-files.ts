// Tells code from data, and a project's own code from what it downloaded.

import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Environment } from '../model/variables.ts';
import { statusOfFile } from '../system/file-age.ts';
import { realPathOf } from '../system/paths.ts';
import type { Trace } from '../system/process/trace.ts';
import { startOfFile } from '../system/text-file.ts';

const CODE_NAME =
  /\.([cm]?[jt]sx?|py[cx]?|pth|rb|p[lm]|php|(ba|z)?sh|lua|r|jl|exs?|beam|jar|class|java|kt|scala|cs|dll|go|rs|zig|swift|[ch](c|pp|xx)?|cu|sql)$/i;
/** The first bytes of a program, a library or an object file for Linux. */
export const ELF = '\x7fELF';
const CODE_STARTS = [ELF, '\0asm', '#!'];
/** Python opens only this, when it is as new as the source. */
const COMPILED_PYTHON = /__pycache__\/([^./]+)\.[^/]+\.pyc$/;
const DOWNLOADS = /\/([^/]*cache[^/]*|pkg\/mod|registry\/src|rustup)\//i;
const BUILD_FOLDER_MARKS = ['.rustc_info.json', 'CMakeCache.txt'];
const PACKAGES = /\/(node_modules|site-packages|vendor)\//;
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta'];

/** The files that say which packages a project installs, by the folder that those go to. Tools may rewrite them. */
const DEPENDENCY_LISTS = {
  node_modules:
    /^(package\.json|package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|(bun|deno)\.lockb?)$/,
  vendor: /^(go\.(mod|sum)|Gemfile(\.lock)?|composer\.(json|lock)|Cargo\.lock)$/,
  python:
    /^(requirements.*\.txt|pyproject\.toml|setup\.(py|cfg)|environment\.ya?ml|(uv|poetry|pdm|Pipfile|pixi)\.lock)$/,
};

export function isDependencyList(file: string): boolean {
  return file.endsWith('.lock') || Object.values(DEPENDENCY_LISTS).some((list) => list.test(basename(file)));
}

/** Those of the files that could decide on this installed one. */
export function listsBehind(installed: string, files: string[]): string[] {
  const folder = PACKAGES.exec(`/${installed}`)?.[1];
  const list = DEPENDENCY_LISTS[folder === 'node_modules' || folder === 'vendor' ? folder : 'python'];
  return files.filter((file) => list.test(basename(file)));
}

export function startsWith(path: string, ...starts: string[]): boolean {
  const start = startOfFile(path, 16).toString('latin1');
  return starts.some((each) => start.startsWith(each));
}

/** The regular files among these, with their links followed. */
export function existingFiles(paths: Iterable<string>): Set<string> {
  return new Set([...paths].filter(statusOfFile).map(realPathOf));
}

/** By its name or its first bytes. */
export function isCode(file: string): boolean {
  return CODE_NAME.test(file) || startsWith(file, ...CODE_STARTS);
}

export interface Loaded {
  code: Set<string>;
  data: Set<string>;
}

export function loadedIn({ ran, loaded }: Trace): Loaded {
  const programs = existingFiles(ran);
  const found: Loaded = { code: new Set(), data: new Set() };
  for (const file of existingFiles([...loaded].map((path) => path.replace(COMPILED_PYTHON, '$1.py')))) {
    found[programs.has(file) || isCode(file) ? 'code' : 'data'].add(file);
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
