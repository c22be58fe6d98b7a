// What goes into a test binary, beside the declarations in its Go files. A difference in that touches every case.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { wordsIn } from '../../../model/shell-script.ts';
import { findProgram } from '../../../system/process/find-program.ts';
import { type GoSide, runGo } from './untouched-side.ts';

/** As `go list` prints it. */
interface Listed {
  ImportPath: string;
  Name: string;
  Dir: string;
  Standard?: boolean;
  Module?: { Path: string; Version?: string; GoVersion?: string; Replace?: { Version?: string } };
  DefaultGODEBUG?: string;
  Deps?: string[];
  Imports?: string[];
  ImportMap?: Record<string, string>;
  GoFiles?: string[];
  CgoFiles?: string[];
  SwigFiles?: string[];
  SwigCXXFiles?: string[];
  SFiles?: string[];
  SysoFiles?: string[];
  EmbedFiles?: string[];
}

export interface GoPackage {
  importPath: string;
  name: string;
  folder: string;
  /** Absolute, with the test files that the binary holds. */
  goFiles: string[];
  /** Directly or not. */
  dependencies: string[];
  /** For each import that is not written as its package's path. */
  importMap: Record<string, string>;
  listed: Listed;
}

export interface TestBinary {
  /** By import path. */
  packages: Map<string, GoPackage>;
  godebug?: string;
}

/** They say where things are kept, which does not change what is built. */
const PLACES = /^GO(MOD|WORK|GCCFLAGS|CACHE|MODCACHE|PATH|TMPDIR|BIN|ENV|TELEMETRYDIR)$/;
/** With these, more than the listed files decides what is compiled. Under PGO even a line's number does. */
const OPAQUE_FLAG = /(^|\s)--?(overlay|toolexec|modfile|pkgdir|cover\w*|pgo(?!=(off|auto)\b))\b|-(pgoprofile|extld)/;
const LANGUAGE_LINES = /^\s*(go|toolchain|godebug)\b(\s*\([^)]*\)|.*)/gm;
const INCLUDE = /^\s*#\s*include\s*"([^"]+)"/gm;

export function contentOf(path: string): string {
  return readFileSync(path, 'latin1');
}

/** Nothing where the build cannot be seen through, as when another program starts go. */
async function settingsOf(side: GoSide): Promise<unknown> {
  const { go, buildFlags, place } = side;
  const settings: Record<string, string> = JSON.parse(await runGo(side, ['env', '-json']));
  const [word = '', ...more] = wordsIn(go);
  const program = word.includes('/') ? resolve(place.cwd, word) : findProgram(word, place.env);
  if (more.length > 0 || program === undefined || !existsSync(program)) return undefined;
  if (OPAQUE_FLAG.test([settings.GOFLAGS, ...buildFlags].join(' '))) return undefined;
  const lists = [settings.GOMOD ?? '', settings.GOWORK ?? ''].filter(existsSync);
  return {
    program: contentOf(program),
    buildFlags,
    settings: Object.entries(settings).filter(([name]) => !PLACES.test(name)),
    language: lists.map((list) => contentOf(list).match(LANGUAGE_LINES)),
  };
}

export async function areBuiltAlike(own: GoSide, other: GoSide): Promise<boolean> {
  const settings = await settingsOf(own);
  return settings !== undefined && isDeepStrictEqual(settings, await settingsOf(other));
}

/** A package that is compiled anew for a test is listed as `path [tested.test]`. */
const plainPath = (listed: string): string => listed.replace(/ \[.*/, '');

function packageOf(listed: Listed): GoPackage {
  const { ImportPath, Name, Dir, GoFiles = [], Deps = [], ImportMap = {} } = listed;
  return {
    importPath: plainPath(ImportPath),
    name: Name,
    folder: Dir,
    goFiles: GoFiles.map((file) => resolve(Dir, file)),
    dependencies: Deps.map(plainPath),
    importMap: Object.fromEntries(Object.entries(ImportMap).map(([written, path]) => [written, plainPath(path)])),
    listed,
  };
}

/** The test binaries of these packages, by import path. */
export async function listBinaries(side: GoSide, importPaths: string[]): Promise<Map<string, TestBinary>> {
  const text = await runGo(side, ['list', ...side.buildFlags, '-deps', '-test', '-json', ...importPaths]);
  const listing: Listed[] = JSON.parse(`[${text.replace(/^}\n(?={)/gm, '},')}]`);
  const byPath = new Map(listing.map((listed) => [listed.ImportPath, packageOf(listed)]));
  const binaries = new Map<string, TestBinary>();
  for (const importPath of importPaths) {
    const main = byPath.get(`${importPath}.test`)?.listed;
    const packages = main?.Deps?.flatMap((path) => byPath.get(path) ?? []) ?? [];
    if (packages.length !== main?.Deps?.length) continue;
    binaries.set(importPath, {
      packages: new Map(packages.map((each) => [each.importPath, each])),
      godebug: main.DefaultGODEBUG,
    });
  }
  return binaries;
}

/** The text of its assembly, and of all that this includes. */
export function assemblyOf({ folder, listed }: GoPackage): string[] {
  const files = new Set(listed.SFiles?.map((file) => join(folder, file)));
  for (const file of files) {
    for (const [, name = ''] of contentOf(file).matchAll(INCLUDE)) {
      for (const path of [resolve(folder, name), resolve(dirname(file), name)].filter(existsSync)) files.add(path);
    }
  }
  return [...files].map(contentOf);
}

/** C may include and link any file of the machine. */
function isOpaque({ folder, listed }: GoPackage): boolean {
  const { Standard, CgoFiles, SwigFiles, SwigCXXFiles } = listed;
  return !Standard && (Boolean(CgoFiles ?? SwigFiles ?? SwigCXXFiles) || existsSync(join(folder, 'default.pgo')));
}

export function linknamesOf({ goFiles }: GoPackage): string[] {
  return goFiles.flatMap((file) => contentOf(file).match(/\/\/go:linkname.*/g) ?? []);
}

function surroundingsOf(own: GoPackage, { packages }: TestBinary): unknown {
  const { Module, GoFiles, Imports = [], SysoFiles = [], EmbedFiles = [] } = own.listed;
  return {
    module: [Module?.Path, Module?.Version, Module?.Replace?.Version, Module?.GoVersion],
    files: [own.name, GoFiles],
    // They decide the order in which packages are initialised.
    imports: Imports.filter((path) => !packages.get(plainPath(path))?.listed.Standard),
    linknames: linknamesOf(own),
    assembly: assemblyOf(own),
    data: [...SysoFiles, ...EmbedFiles].map((file) => [file, contentOf(join(own.folder, file))]),
  };
}

/** The import paths of the packages whose Go files differ. Nothing when anything else may differ. */
export function editedPackages(own: TestBinary, other: TestBinary): string[] | undefined {
  if (own.godebug !== other.godebug || own.packages.size !== other.packages.size) return undefined;
  const edited: string[] = [];
  for (const [importPath, mine] of own.packages) {
    const theirs = other.packages.get(importPath);
    if (!theirs || isOpaque(mine) || isOpaque(theirs)) return undefined;
    if (mine.folder === theirs.folder && mine.listed.Module?.GoVersion === theirs.listed.Module?.GoVersion) continue;
    if (!isDeepStrictEqual(surroundingsOf(mine, own), surroundingsOf(theirs, other))) return undefined;
    if (!isDeepStrictEqual(mine.goFiles.map(contentOf), theirs.goFiles.map(contentOf))) edited.push(importPath);
  }
  return edited;
}
