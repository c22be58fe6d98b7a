// Finds the cases of a C, C++ or Rust suite that a change did not touch. Whatever cannot be decided counts as touched.
import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import { startOfFile } from '../../../system/text-file.ts';
import type { Place } from '../harness.ts';
import { differencesOf } from './differences.ts';
import { type Range, Undecidable } from './elf.ts';
import { type Program, readProgram } from './program.ts';
import { inOrder, rangeAt } from './ranges.ts';
import { foldersOfSide } from './side-folders.ts';
import { writeTrappedCopy } from './trapped-copy.ts';

/** Runs one case with this copy of the program, for its usual amount of work, and says whether it gave its result. */
export type Passes = (program: string, name: string) => Promise<boolean>;

export function isElfFile(path: string): boolean {
  return startOfFile(path, 4).toString('latin1') === '\x7fELF';
}

/** Gives `use` the code of `own` that differs from `other`. Nothing where that cannot be decided. */
async function withDifferences<Result>(
  place: Place,
  own: string,
  other: string,
  use: (program: Program, differences: Range[]) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const reads = [readProgram(place, own), readProgram(place, other)] as const;
    // No objdump may be left running when the other fails.
    await Promise.allSettled(reads);
    const [program, counterpart] = await Promise.all(reads);
    return await use(program, differencesOf(program, counterpart, foldersOfSide(place.cwd, own, other)));
  } catch (error) {
    if (error instanceof Undecidable || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Whether the ELF program `own` is known to be the same as `other` at all these addresses, of which there are some. */
export async function untouchedAt(place: Place, own: string, other: string, addresses: Set<number>): Promise<boolean> {
  const isSame = await withDifferences(place, own, other, async ({ elf }, differences) => {
    // Valgrind gives a program only the addresses in this section.
    const text = elf.sections.filter(({ name }) => name === '.text');
    const edited = inOrder(differences);
    return (
      edited.every(({ start, end }) => rangeAt(text, start) && rangeAt(text, end - 1)) &&
      [...addresses].every((address) => rangeAt(text, address) && !rangeAt(edited, address))
    );
  });
  return addresses.size > 0 && isSame === true;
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
    const path = resolve(place.cwd, own);
    const copy = await withDifferences(place, path, resolve(place.cwd, other), async (program, traps) =>
      writeTrappedCopy(program, await realpath(path), traps, folder),
    );
    if (!copy) return [];
    const untouched: string[] = [];
    for (const name of names) if (await copy.survives(() => passes(copy.path, name))) untouched.push(name);
    return untouched;
  });
}
