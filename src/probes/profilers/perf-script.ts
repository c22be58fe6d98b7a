import { groupBy } from '../../model/group-by.ts';
import { type Frame, merged, NO_SYMBOL, UNATTRIBUTED } from '../../model/stacks.ts';
import type { Capture } from './profile-probe.ts';

/**
 * perf 6.1 prints a frame's offset in its file as `ip`. The change that made this the address in memory also added
 * `dsoff` for the offset. So the first of these lists that a perf accepts gives offsets.
 */
export const PERF_SCRIPT_FIELDS = { current: 'pid,time,ip,sym,dso,dsoff', old: 'pid,time,ip,sym,dso' };

const KERNEL: Frame = { name: '(kernel)', file: '' };
/** With `dsoff`, perf may name the kernel by its image on disk. An address of all ones is where unwinding failed. */
const KERNEL_ADDRESS = /^ff(?!f{14})[0-9a-f]{14}$/;
/** With `dsoff`, perf names its own copy of the vDSO, which is another file in each run. */
const VDSO_COPY = /^.*\/perf-vdso\.so-\w+$/;
/** What compilers add to the names of the copies that they make of a function. */
const COPY_SUFFIX = /(\.(constprop|isra|part|cold|llvm|lto_priv|abi0)(\.\d+)?| \[clone [^\]]*\]|::h[0-9a-f]{16})+$/;

/** A place in a program or a shared library. */
export interface CodeAddress {
  binary: string;
  /** From the start of its file. */
  offset: number;
}

/** For each address, the functions that hold it, the outermost first. None where the binary does not say. */
export type FindFrames = (addresses: CodeAddress[]) => Promise<Frame[][]>;

interface Entry extends CodeAddress {
  symbol: string;
  isKernel: boolean;
}

interface Sample {
  pid: string;
  time: number;
  /** The lines of its call chain, the innermost first. */
  chain: string[];
}

function samplesIn(text: string): Sample[] {
  return text.split('\n\n').flatMap((block) => {
    const [header = '', ...chain] = block.trim().split('\n');
    const [, pid, time] = /^(\d+)\s+([\d.]+):/.exec(header) ?? [];
    return pid ? { pid, time: Number(time), chain } : [];
  });
}

function entryOf(line: string): Entry {
  const [, address = '0', symbol = '', file = '', offset = address] =
    /^\s*([0-9a-f]+) (.*?) \(([/[].*?)(?:\+0x([0-9a-f]+))?\)$/.exec(line) ?? [];
  const isKernel = KERNEL_ADDRESS.test(address) || /^\[kernel|\.ko(\.\w+)?$/.test(file);
  const binary = isKernel ? '' : file.replace(VDSO_COPY, '[vdso]');
  return { binary, symbol, isKernel, offset: Number.parseInt(offset, 16) };
}

function plainFrames({ binary, symbol, isKernel }: Entry): Frame[] {
  if (isKernel) return [KERNEL];
  if (!binary.startsWith('/')) return symbol === '[unknown]' || symbol === '' ? [] : [{ name: symbol, file: binary }];
  return [{ name: symbol === '[unknown]' ? NO_SYMBOL : symbol, file: binary }];
}

/** Reads what `perf script` prints of `PERF_SCRIPT_FIELDS`. The kernel's frames become one. */
export async function readPerfScript(text: string, secondsEach: number, findFrames: FindFrames): Promise<Capture[]> {
  const samples = samplesIn(text);
  // A caller's address is that of the instruction after its call, which may belong to another inlined function.
  const keyOf = (line: string, depth: number): string => (depth === 0 ? '0' : '1') + line;
  const keys = [...new Set(samples.flatMap(({ chain }) => chain.map(keyOf)))];
  const entries = keys.map((key) => entryOf(key.slice(1)));
  const found = await findFrames(
    entries.map(({ binary, offset }, index) => ({ binary, offset: offset - Number(keys[index]?.[0]) })),
  );
  const framesByKey = new Map(
    entries.map((entry, index) => {
      const frames = found[index]?.length ? found[index] : plainFrames(entry);
      return [keys[index], frames.map((frame) => ({ ...frame, name: frame.name.replace(COPY_SUFFIX, '') }))];
    }),
  );
  const framesOf = ({ chain }: Sample): Frame[] => {
    const frames = chain
      .map((line, depth) => framesByKey.get(keyOf(line, depth)) ?? [])
      .reverse()
      .flat();
    const kernelAt = frames.findIndex(({ name }) => name === KERNEL.name);
    return frames.length === 0 ? [UNATTRIBUTED] : frames.slice(0, kernelAt < 0 ? undefined : kernelAt + 1);
  };
  return [...groupBy(samples, ({ pid }) => pid).values()].map((own) => ({
    stacks: merged(own.map((sample) => ({ frames: framesOf(sample), amount: secondsEach }))),
    wallSeconds: (own.at(-1)?.time ?? 0) - (own[0]?.time ?? 0) + secondsEach,
  }));
}
