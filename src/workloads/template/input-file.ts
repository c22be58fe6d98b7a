import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ConfigProblem, type KeyPath, preparesFiles } from '../../config/config.ts';
import type { EntryContext } from '../../config/kind.ts';
import { requireVariables } from '../../config/variables.ts';
import { InputError, MeasurementError } from '../../model/errors.ts';
import { expand } from '../../model/variables.ts';
import type { UserPath } from '../../system/user-path.ts';

/** A file that a benchmark sends. It is always the one in the user's own checkout, so every side gets the same. */
export interface InputFile extends UserPath {
  /** Where the config names it. */
  key: KeyPath;
}

export function locateInput(name: string, key: KeyPath, { environment, folder, file }: EntryContext): InputFile {
  requireVariables(name, key, environment);
  const path = resolve(folder, expand(name, environment));
  if (!preparesFiles(file) && !existsSync(path))
    throw new ConfigProblem(key, `there is no file "${name}". Give its path from the config's folder.`);
  return { name, path, key };
}

/** Changes with the file. */
function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { ino, size, ctimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${ctimeNs}`;
}

/** Benchmarks, steps and variants that name the same file share one copy, for as long as the file stays as it is. */
export function readingOnce<Content extends object>(read: (file: UserPath) => Content): (file: UserPath) => Content {
  const known = new Map<string, { stamp?: string; content: WeakRef<Content> }>();
  return (file) => {
    const [stamp, before] = [stampOf(file.path), known.get(file.path)];
    const content = (before?.stamp === stamp && before?.content.deref()) || read(file);
    known.set(file.path, { stamp, content: new WeakRef(content) });
    return content;
  };
}

/** Turns a fault in the file into one of the key that names it. */
export function readInput<Content>(file: InputFile, read: (file: UserPath) => Content): Content {
  try {
    return read(file);
  } catch (error) {
    throw error instanceof InputError ? new ConfigProblem(file.key, error.message) : error;
  }
}

export interface Inputs<Loaded> {
  /** Call it when the benchmark begins. Throws a `MeasurementError`. */
  (): Loaded;
  /** As they were when the config was read, if the files were there. */
  early?: Loaded;
}

/**
 * Runs `load` now, so that a fault is reported with its line before anything starts. `setup` may write the files, so
 * with one they are loaded again when the benchmark begins, and need not exist before.
 */
export function loadedInTime<Loaded>(files: InputFile[], { file }: EntryContext, load: () => Loaded): Inputs<Loaded> {
  const early = files.every(({ path }) => existsSync(path)) ? load() : undefined;
  let loaded = !preparesFiles(file) || files.length === 0 ? early : undefined;
  const inputs = (): Loaded => {
    try {
      loaded ??= load();
      return loaded;
    } catch (error) {
      if (!(error instanceof ConfigProblem)) throw error;
      throw new MeasurementError(`${error.path.join('.')}: ${error.message}`);
    }
  };
  return Object.assign(inputs, { early });
}
