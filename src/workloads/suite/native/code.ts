// A program's code, as objdump prints it, function by function.
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { findProgram } from '../../../system/process/find-program.ts';
import { runProgram } from '../../../system/process/program.ts';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import type { Place } from '../harness.ts';
import type { Architecture, Routine } from './architecture.ts';
import { type Elf, FLAG, type Section, Undecidable } from './elf.ts';
import { inOrder, rangeAt } from './ranges.ts';

export interface Code {
  routines: Routine[];
  /** The linker's stubs, each of which jumps through one word that the loader fills in. */
  stubs: Routine[];
}

const TOOLS = ['objdump', 'llvm-objdump'];
/** The heap that one byte of code may need, for both sides. Running out of it would cost the whole run. */
const HEAP_PER_BYTE = 200;
const LINE = /^ *([0-9a-f]+): *\t(.*\S)/gm;

function holdsStubs({ name }: Section): boolean {
  return /^\.i?plt\b/.test(name);
}

/** A function reaches to the next symbol, as those in assembly often have no size. */
function routinesIn(section: Section, { symbols }: Elf): Routine[] {
  const inside = symbols.filter(({ start }) => start >= section.start && start < section.end);
  const names = new Map<number, string | undefined>([[section.start, section.name]]);
  for (const { kind, start } of inside) if (kind === 'object') names.set(start, undefined);
  for (const { kind, start, name } of inside) if (kind === 'function') names.set(start, name);
  const starts = [...names.keys()].sort((a, b) => a - b);
  return starts.flatMap((start, index) => {
    const name = names.get(start);
    return name === undefined ? [] : [{ name, start, end: starts[index + 1] ?? section.end, instructions: [] }];
  });
}

async function fill(routines: Routine[], listing: string, signal: AbortSignal): Promise<void> {
  let routine: Routine | undefined;
  let rest = '';
  for await (const chunk of createReadStream(listing, { encoding: 'latin1', highWaterMark: 1 << 20 })) {
    signal.throwIfAborted();
    const lines = rest + chunk;
    const end = lines.lastIndexOf('\n') + 1;
    rest = lines.slice(end);
    for (const [, digits = '', text = ''] of lines.slice(0, end).matchAll(LINE)) {
      const address = Number.parseInt(digits, 16);
      if (!routine || address < routine.start || address >= routine.end) routine = rangeAt(routines, address);
      routine?.instructions.push({ address, text });
    }
  }
}

async function disassemble(place: Place, path: string, flags: string[], listing: string): Promise<void> {
  const { cwd, env, ownEnv, signal } = place;
  for (const name of TOOLS) {
    const tool = findProgram(name, env) ?? findProgram(name, ownEnv);
    if (!tool) continue;
    const args = ['-d', '-z', '--no-show-raw-insn', ...flags, path];
    const context = { cwd, env: { ...env, LC_ALL: 'C' }, signal };
    const { failed } = await runProgram(tool, args, context, { stdout: { file: listing }, stderr: 'ignore' });
    if (!failed) return;
  }
  throw new Undecidable('No objdump can read it.');
}

export async function readCode(place: Place, path: string, elf: Elf, architecture: Architecture): Promise<Code> {
  const sections = inOrder(elf.sections.filter(({ flags }) => flags & FLAG.code));
  const size = sections.reduce((sum, { start, end }) => sum + end - start, 0);
  if (size * HEAP_PER_BYTE > getHeapStatistics().heap_size_limit) throw new Undecidable('It has too much code.');
  const routines = sections.filter((section) => !holdsStubs(section)).flatMap((section) => routinesIn(section, elf));
  const stubs = sections.filter(holdsStubs).map(({ name, start, end }) => ({ name, start, end, instructions: [] }));
  const all = inOrder([...routines, ...stubs]);
  await withScratchFolder(place.ownEnv, async (folder) => {
    const listing = join(folder, 'listing');
    await disassemble(place, path, architecture.objdumpFlags, listing);
    await fill(all, listing, place.signal);
  });
  for (const routine of all) {
    if (routine.instructions[0]?.address !== routine.start) throw new Undecidable('objdump left out a function.');
    architecture.decode(routine);
  }
  return { routines, stubs };
}
