import { delimiter, isAbsolute } from 'node:path';
import { globSync } from 'tinyglobby';
import { groupBy } from '../../model/group-by.ts';
import type { Frame } from '../../model/stacks.ts';
import { type ProgramContext, runProgram } from '../../system/process/program.ts';
import type { CodeAddress } from './perf-script.ts';

/** The system's own binaries are not the repository's, and their debug information is slow to read. */
const SYSTEM_BINARY = /^(?!\/)|^\/(usr\/)?(s?bin|lib\w*)\//;

/** No code is there, so it has no function. */
const NOWHERE = 0xffff_ffff_ffff;

/** perf gives offsets in a file, and debug information is by the addresses at which that file is loaded. */
async function loadedAddresses(context: ProgramContext, binary: string, offsets: number[]): Promise<number[]> {
  const { stdout = '' } = await runProgram('readelf', ['--program-headers', '--wide', binary], context, {});
  const segments = [...stdout.matchAll(/^\s*LOAD\s+(\S+)\s+(\S+)\s+\S+\s+(\S+)/gm)].map((match) => match.map(Number));
  return offsets.map((offset) => {
    const [, start, address] =
      segments.find(([, start = 0, , size = 0]) => offset >= start && offset < start + size) ?? [];
    return start === undefined || address === undefined ? NOWHERE : offset - start + address;
  });
}

/** One answer of addr2line: a name and a place for each function, the innermost first. */
function framesIn(answer: string): Frame[] {
  const frames = [...answer.matchAll(/^(.+)\n(.*):(\d+|\?).*$/gm)].map(([, name = '', file = '', line]) => ({
    name,
    file,
    line: Number(line),
  }));
  return frames.every(({ name, line }) => name !== '??' && line > 0) ? frames.reverse() : [];
}

/** Debian and Ubuntu may install it only under a name that ends in its version. */
function llvmReader({ env }: ProgramContext): string[] {
  const folders = (env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return folders.flatMap((cwd) => globSync('llvm-addr2line{,-[0-9]*}', { cwd, absolute: true })).slice(0, 1);
}

/** binutils 2.40 cannot read the DWARF 5 of a recent Go, so LLVM is asked where it places nothing. */
async function ask(context: ProgramContext, binary: string, input: string): Promise<Frame[][]> {
  const words = ['--addresses', '--functions', '--inlines', '--demangle', `--exe=${binary}`];
  const answersOf = async (reader: string): Promise<Frame[][]> => {
    const { stdout = '' } = await runProgram(reader, words, context, { input });
    return stdout
      .split(/^0x[0-9a-f]+\n/m)
      .slice(1)
      .map(framesIn);
  };
  const answers = await answersOf('addr2line');
  const [other] = answers.some(({ length }) => length > 0) ? [] : llvmReader(context);
  return other === undefined ? answers : answersOf(other);
}

/** Asks for the files, lines and inlined functions at addresses. It asks once for each. */
export class DebugInfo {
  readonly #known = new Map<string, Frame[]>();

  async framesAt(context: ProgramContext, addresses: CodeAddress[]): Promise<Frame[][]> {
    const keyOf = ({ binary, offset }: CodeAddress): string => `${offset} ${binary}`;
    const unknown = addresses.filter((each) => !SYSTEM_BINARY.test(each.binary) && !this.#known.has(keyOf(each)));
    for (const [binary, own] of groupBy(unknown, (each) => each.binary)) {
      const offsets = own.map(({ offset }) => offset);
      const input = (await loadedAddresses(context, binary, offsets)).map((each) => `${each.toString(16)}\n`).join('');
      const answers = await ask(context, binary, input);
      for (const [index, each] of own.entries()) this.#known.set(keyOf(each), answers[index] ?? []);
    }
    return addresses.map((each) => this.#known.get(keyOf(each)) ?? []);
  }
}
