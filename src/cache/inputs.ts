// What a build read: its sources, and the compiler, headers, libraries and settings. A build is used again only where
// all of that is the same, and so both sides have one toolchain, whichever it is.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Environment } from '../model/variables.ts';
import { statusOfFile, writtenAt } from '../system/file-age.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import { findProgram } from '../system/process/find-program.ts';
import type { Trace } from '../system/process/trace.ts';
import { ELF, isCode, startsWith } from '../validity/code-files.ts';
import { type Manifest, Unfit } from './manifest.ts';
import { differingNames } from './variables.ts';

const ABSENT = 'absent';
const SIZE = 'size ';
const IF_PRESENT = 'if present ';
/** A lockfile decides on what is downloaded to these. Only the programs in them count. */
const DOWNLOADS =
  /\/(\.[\w-]*cache\w*|_cacache|__pycache__|\w+-compile-cache|\.npm|\.cargo\/(registry|git)|pkg\/mod|pnpm\/store|\.pnpm-store|\.yarn\/berry|\.bun\/install|\.m2|\.gradle|\.nuget|\.rustup\/(toolchains|downloads|tmp|update-hashes))(\/|-|$)/;
/** These tell one machine or job from the next. */
const OF_THE_MACHINE = /^\/(etc|run|var\/run)\/|\/(\.git|telemetry)(\/|$)|\/\.?(git-?(config|credentials)|netrc)[^/]*$/;
const CONTAINER_TOOLS = /\/(docker|podman|nerdctl|buildah)$/;
const MOST_SCRIPT_BYTES = 1e6;

export type Inputs = Pick<Manifest, 'files' | 'programs' | 'scripts'>;

/** What the trace of a build is read with. Paths in the checkout are from its top. */
export interface Circumstances {
  top: string;
  /** The user's own checkout. */
  root: string;
  env: Environment;
  /** When the build began, by the `fileClock`. */
  since: number;
  /** The real paths that the links among its outputs lead to. */
  linked: string[];
  /** False for a folder, for what the build made, and for git's and Pacenote's own files. */
  mayBeSource(path: string): boolean;
}

/** Tells files apart. Each is read once. */
class Prints {
  readonly #hashes = new Map<string, string>();

  ofSize(path: string): string {
    const status = statusOfFile(path);
    return status ? SIZE + status.size : ABSENT;
  }

  async ofContent(path: string | undefined): Promise<string> {
    if (path === undefined || !statusOfFile(path)) return ABSENT;
    const real = realPathOf(path);
    if (!this.#hashes.has(real)) {
      const hash = createHash('sha256');
      try {
        if ((statusOfFile(real)?.size ?? 0) < MOST_SCRIPT_BYTES) hash.update(readFileSync(real));
        else for await (const part of createReadStream(real, { highWaterMark: 2 ** 20 })) hash.update(part);
      } catch {
        hash.update('unreadable');
      }
      this.#hashes.set(real, hash.digest('base64'));
    }
    return this.#hashes.get(real) ?? '';
  }

  /** In the same way as the `earlier` print was taken. */
  async like(earlier: string, path: string): Promise<string> {
    if (earlier.startsWith(IF_PRESENT)) return existsSync(path) ? IF_PRESENT + (await this.ofContent(path)) : earlier;
    if (earlier === ABSENT) return existsSync(path) ? 'present' : ABSENT;
    return earlier.startsWith(SIZE) ? this.ofSize(path) : this.ofContent(path);
  }
}

/** PATH without the checkout's own folders, which hold what the build makes. */
function outerPath({ PATH = '' }: Environment, top: string): string[] {
  return PATH.split(delimiter).filter((folder) => isAbsolute(folder) && !isInside(top, folder));
}

type Measure = 'content' | 'content-if-present' | 'size' | undefined;

function measureOutside(path: string, isLoaded: boolean, hasRun: boolean, since: number): Measure {
  const status = statusOfFile(path);
  if (status && isLoaded && (hasRun || (/\.(so|node)\b/.test(path) && startsWith(path, ELF)))) return 'content';
  if (DOWNLOADS.test(path) || OF_THE_MACHINE.test(path)) return undefined;
  if (!status) return existsSync(path) ? undefined : 'size';
  // A log is no input. A program that the build installed there must still be the same.
  if (writtenAt(status) >= since) return isCode(path) ? 'content' : undefined;
  // Python only looks at a source whose bytecode it has.
  return isLoaded || path.endsWith('.py') ? 'content' : 'size';
}

/**
 * A tool such as Bazel builds into a cache of the user's, at a place that the head's build takes in a later job. A side
 * that needs such a file fails without it, but would not notice another build's.
 */
function isResultOutside(real: string, { since, linked }: Circumstances): boolean {
  const status = statusOfFile(real);
  if (!status || writtenAt(status) < since || real.includes('/__pycache__/')) return false;
  return linked.some((target) => isInside(target, real)) || isCode(real);
}

/** Throws `Unfit` for a build that no list of files describes. */
export async function inputsIn(trace: Trace, circumstances: Circumstances): Promise<Inputs> {
  const { top, root, env, since, mayBeSource } = circumstances;
  const container = [...trace.ran].find((path) => CONTAINER_TOOLS.test(path) && statusOfFile(path));
  if (container) throw new Unfit(`it runs ${basename(container)}, and the toolchain in a container cannot be seen`);
  const [prints, files, scripts] = [new Prints(), new Map<string, string>(), new Set<string>()];
  for (const asked of trace.touched) {
    const [real, isLoaded, hasRun] = [realPathOf(asked), trace.loaded.has(asked), trace.ran.has(asked)];
    const isOwn = isInside(top, real);
    const path = isOwn ? relative(top, real) : isInside(top, asked) ? real : asked;
    let measure: Measure;
    if (isOwn) {
      // One tree gives other files in a sparse checkout, with Git LFS pointers, or without its submodules.
      if (mayBeSource(path)) measure = isLoaded ? 'content' : 'size';
    } else {
      measure = measureOutside(path, isLoaded, hasRun, since);
      if (measure === undefined && isResultOutside(real, circumstances)) measure = 'content-if-present';
      if (measure === 'content' && isInside(root, real))
        throw new Unfit(`it reads \`${relative(root, real)}\` from a checkout that is not its own`);
    }
    if (measure === undefined) continue;
    if (measure === 'content') files.set(path, await prints.ofContent(real));
    else if (!files.has(path))
      files.set(path, measure === 'size' ? prints.ofSize(real) : IF_PRESENT + (await prints.ofContent(real)));
    if (isLoaded && statusOfFile(real) && (isOwn || (hasRun && !startsWith(real, ELF)))) scripts.add(path);
  }
  const folders = outerPath(env, top);
  const searched = new Set(folders.map((folder) => resolve(folder)));
  const names = new Set([...trace.touched].flatMap((path) => (searched.has(dirname(path)) ? basename(path) : [])));
  const programs: Inputs['programs'] = [];
  for (const name of names) programs.push([name, await prints.ofContent(findProgram(name, {}, ...folders))]);
  return { files: [...files].sort(), programs: programs.sort(), scripts: [...scripts] };
}

function requireSameVariables(manifest: Manifest, top: string, variables: Record<string, string>): void {
  const names = differingNames(manifest.variables, variables).filter((name) => /^\w+$/.test(name));
  if (names.length === 0) return;
  const mention = new RegExp(`\\b(${names.join('|')})\\b`);
  for (const script of manifest.scripts) {
    const path = resolve(top, script);
    const isScript = (statusOfFile(path)?.size ?? Number.POSITIVE_INFINITY) < MOST_SCRIPT_BYTES;
    const name = isScript && mention.exec(readFileSync(path, 'latin1'))?.[0];
    if (name) throw new Unfit(`the variable ${name} has changed, and \`${script}\` names it`);
  }
}

/** Throws `Unfit` with the first difference between the stored build's inputs and those that a build would have now. */
export async function requireSameInputs(
  manifest: Manifest,
  top: string,
  env: Environment,
  variables: Record<string, string>,
): Promise<void> {
  const [prints, folders] = [new Prints(), outerPath(env, top)];
  for (const [name, print] of manifest.programs) {
    if ((await prints.ofContent(findProgram(name, {}, ...folders))) !== print)
      throw new Unfit(`the program \`${name}\` has changed`);
  }
  for (const [path, print] of manifest.files) {
    if ((await prints.like(print, isAbsolute(path) ? path : join(top, path))) !== print)
      throw new Unfit(`\`${path}\` has changed`);
  }
  requireSameVariables(manifest, top, variables);
}
