import { join } from 'node:path';
import { type Frame, NO_SYMBOL, type Stack } from '../../../model/stacks.ts';
import { runProgram } from '../../../system/process/program.ts';
import { ProfilerUnavailable } from '../profile-probe.ts';
import { type HeapProfiler, textsIn } from './heap-profiler.ts';

const MISSING =
  'There is no memory profile, because Valgrind is not installed. Run `sudo apt-get install valgrind` in an earlier step.';

/** Of each stack that allocated: its bytes in all, its blocks in all, its bytes at the peak, and its frames. */
interface DhatFile {
  pps: { tb: number; tbk: number; gb: number; fs: number[] }[];
  ftbl: string[];
}

/** `0x4011: name (/file.c:12)`, or `0x4011: name (in /library.so)`. */
function frameOf(text: string): Frame {
  const [, name = '???', library, file, line] = /^0x\w+: (.+?)(?: \((?:in (\/.+)|([^()]+):(\d+))\))?$/.exec(text) ?? [];
  return { name: name === '???' ? NO_SYMBOL : name, file: file ?? library ?? '', line: Number(line) || undefined };
}

/** Valgrind's DHAT, which sees every call of `malloc` and `new`. A process writes its file as it ends. */
export const dhat: HeapProfiler = {
  name: 'dhat',
  measures: ['allocated', 'allocations', 'peak'],
  needs: 'It must run under Valgrind, and end by itself or on SIGTERM.',
  async launch({ folder, script, target }) {
    if ((await runProgram('valgrind', ['--tool=dhat', '--version'], target, {})).failed)
      throw new ProfilerUnavailable(MISSING);
    const own = join(folder.replaceAll('%', '%%'), '%p');
    const launcher = [
      ...['valgrind', '--tool=dhat', '--trace-children=yes', '--vgdb=no', '--num-callers=32'],
      ...['--read-inline-info=yes', '--fullpath-after=', `--dhat-out-file=${own}.dhat`, `--log-file=${own}.log`],
    ];
    // Without this, Valgrind may wait for a server of debug information.
    return { script, launcher, env: { DEBUGINFOD_URLS: '' } };
  },
  read({ folder, measure }, snapshot) {
    if (snapshot !== 'peak' && snapshot !== 'total') return [];
    const column = snapshot === 'peak' ? 'gb' : measure === 'allocations' ? 'tbk' : 'tb';
    // A process that was killed as it wrote leaves half a file.
    const whole = textsIn(folder, 'dhat').filter((text) => text.trimEnd().endsWith('}'));
    return whole.map((text): Stack[] => {
      const { pps, ftbl }: DhatFile = JSON.parse(text);
      const frames = ftbl.map(frameOf);
      return pps
        .map((point) => ({ frames: point.fs.flatMap((index) => frames[index] ?? []).reverse(), amount: point[column] }))
        .filter(({ amount }) => amount > 0);
    });
  },
};
