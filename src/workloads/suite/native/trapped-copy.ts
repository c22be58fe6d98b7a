// A copy of a program that cannot run some of its code, and tells when it was asked to.
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { offsetOf, type Range, SEGMENT, Undecidable } from './elf.ts';
import type { Program } from './program.ts';
import { ancestorsOf } from './side-folders.ts';

/** The largest page that either processor has. */
const ALIGNMENT = 0x10000;
/** Where an architecture's prologue finds its data. */
const PROLOGUE = { limit: 0x100, distance: 0x110, started: 0x200, trapped: 0x1200, size: 0x2200 };
const READ_AND_RUN = 5;

interface Marks {
  started: string;
  trapped: string;
}

export interface TrappedCopy {
  path: string;
  /** Whether `run` succeeded, started the copy, and met no trap in any thread or process. */
  survives(run: () => Promise<boolean>): Promise<boolean>;
}

function aligned(size: number): number {
  return Math.ceil(size / ALIGNMENT) * ALIGNMENT;
}

/**
 * The prologue runs first. It turns core dumps off and makes the folder `started`. Its handler for a trap or an abort
 * makes `trapped` and exits, so that a child whose end nobody checks is noticed too.
 *
 * Its segment takes the place of the one that finds the tables for unwinding. Those are not compared, and so a case
 * that throws an exception has to abort.
 */
function withPrologue(bytes: Buffer, { elf, architecture }: Program, { started, trapped }: Marks): Buffer {
  const loads = elf.segments.filter(({ type }) => type === SEGMENT.load);
  const spare = elf.segments.find(({ type }) => type === SEGMENT.unwinding)?.header ?? 0;
  if (loads.some(({ header }) => header > spare)) throw new Undecidable('It has no segment to spare.');
  const address = aligned(Math.max(...loads.map(({ end }) => end)));
  const offset = aligned(bytes.length);

  const copy = Buffer.concat([bytes], offset + PROLOGUE.size);
  const writeWords = (at: number, words: number[]): void => {
    for (const [index, word] of words.entries()) copy.writeBigInt64LE(BigInt(word), at + index * 8);
  };
  copy.write(architecture.prologue.join('').replaceAll(' ', ''), offset, 'hex');
  // Linux ignores a limit of 0 when it pipes core dumps to a program, but not a limit of 1.
  writeWords(offset + PROLOGUE.limit, [1, 1]);
  writeWords(offset + PROLOGUE.distance, [elf.entry - address]);
  copy.write(started, offset + PROLOGUE.started);
  copy.write(trapped, offset + PROLOGUE.trapped);

  copy.writeUInt32LE(SEGMENT.load, spare);
  copy.writeUInt32LE(READ_AND_RUN, spare + 4);
  writeWords(spare + 8, [offset, address, address, PROLOGUE.size, PROLOGUE.size, ALIGNMENT]);
  writeWords(24, [address]);
  return copy;
}

/** Gives a place for `path` under `root`, with links to all that is around it, so that `$ORIGIN/../lib` is found. */
async function mirrorAround(path: string, root: string): Promise<string> {
  await mkdir(join(root, dirname(path)), { recursive: true });
  for (const kept of ancestorsOf(path).slice(0, -1)) {
    const folder = dirname(kept);
    const names = (await readdir(folder).catch(() => [])).filter((name) => name !== basename(kept));
    await Promise.all(names.map((name) => symlink(join(folder, name), join(root, folder, name))));
  }
  return join(root, path);
}

/** `path` is the program's real path, and `folder` is empty. */
export async function writeTrappedCopy(
  program: Program,
  path: string,
  traps: Range[],
  folder: string,
): Promise<TrappedCopy> {
  const marks = { started: join(folder, 'started'), trapped: join(folder, 'trapped') };
  const bytes = withPrologue(program.elf.bytes, program, marks);
  for (const { start, end } of traps) {
    const offset = offsetOf(program.elf.sections, start);
    bytes.fill(program.architecture.trap, offset, offset + end - start);
  }
  const copy = await mirrorAround(path, join(folder, 'root'));
  await writeFile(copy, bytes, { mode: 0o700, flag: 'wx' });
  return {
    path: copy,
    async survives(run) {
      for (const mark of Object.values(marks)) await rm(mark, { recursive: true, force: true });
      return (await run()) && existsSync(marks.started) && !existsSync(marks.trapped);
    },
  };
}
