import { readFile } from 'node:fs/promises';
import type { Place } from '../harness.ts';
import type { Architecture } from './architecture.ts';
import { ARM64 } from './arm64.ts';
import { type Code, readCode } from './code.ts';
import { Data } from './data.ts';
import { type Elf, readElf, Undecidable } from './elf.ts';
import { X64 } from './x64.ts';

export interface Program extends Code {
  elf: Elf;
  architecture: Architecture;
  data: Data;
}

export async function readProgram(place: Place, path: string): Promise<Program> {
  const bytes = await readFile(path).catch(() => {
    throw new Undecidable('It cannot be read.');
  });
  const elf = readElf(bytes);
  const architecture = [X64, ARM64].find(({ machine }) => machine === elf.machine);
  if (!architecture) throw new Undecidable('It is for another processor.');
  const code = await readCode(place, path, elf, architecture);
  return { ...code, elf, architecture, data: new Data(elf, code, architecture) };
}
