// Finds the cases of a C, C++ or Rust suite that a change did not touch. Whatever cannot be decided counts as touched.
import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import type { Place } from '../harness.ts';
import { differencesOf } from './differences.ts';
import { Undecidable } from './elf.ts';
import { readProgram } from './program.ts';
import { foldersOfSide } from './side-folders.ts';
import { type TrappedCopy, writeTrappedCopy } from './trapped-copy.ts';

/** Runs one case with this copy of the program, for its usual amount of work, and says whether it gave its result. */
export type Passes = (program: string, name: string) => Promise<boolean>;

async function copyWithTraps(
  place: Place,
  own: string,
  other: string,
  folder: string,
): Promise<TrappedCopy | undefined> {
  try {
    const reads = [readProgram(place, own), readProgram(place, other)] as const;
    // No objdump may be left running when the other fails.
    await Promise.allSettled(reads);
    const [program, counterpart] = await Promise.all(reads);
    const traps = differencesOf(program, counterpart, foldersOfSide(place.cwd, own, other));
    return await writeTrappedCopy(program, await realpath(own), traps, folder);
  } catch (error) {
    if (error instanceof Undecidable || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Those of `names` that are known to run nothing in the ELF program `own` that differs from `other`. */
export async function untouchedCases(
  place: Place,
  own: string,
  other: string,
  names: string[],
  passes: Passes,
): Promise<string[]> {
  if (names.length === 0) return [];
  return withScratchFolder(place.ownEnv, async (folder) => {
    const copy = await copyWithTraps(place, resolve(place.cwd, own), resolve(place.cwd, other), folder);
    if (!copy) return [];
    const untouched: string[] = [];
    for (const name of names) if (await copy.survives(() => passes(copy.path, name))) untouched.push(name);
    return untouched;
  });
}
