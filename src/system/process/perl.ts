import type { Environment } from '../../model/variables.ts';
import { findProgram } from './find-program.ts';

const SINCE_LINUX_5 = { openat2: 437, faccessat2: 439 };

/** Node cannot make these calls of Linux. Perl can, and nearly every Linux has it. */
export interface SystemCalls {
  getrusage: number;
  clock_gettime: number;
  prctl: number;
  ptrace: number;
  setsid: number;
  waitid: number;
  mknodat: number;
  personality: number;
  perf_event_open: number;
  /** Those that take a path, by their names. */
  ofFiles: Record<string, number>;
}

const SYSTEM_CALLS: Record<string, SystemCalls> = {
  'linux x64': {
    ...{ getrusage: 98, clock_gettime: 228, prctl: 157, ptrace: 101, setsid: 112, waitid: 247, mknodat: 259 },
    ...{ personality: 135, perf_event_open: 298 },
    ofFiles: {
      ...{ open: 2, stat: 4, lstat: 6, access: 21, execve: 59 },
      ...{ openat: 257, newfstatat: 262, faccessat: 269, execveat: 322, statx: 332, ...SINCE_LINUX_5 },
    },
  },
  'linux arm64': {
    ...{ getrusage: 165, clock_gettime: 113, prctl: 167, ptrace: 117, setsid: 157, waitid: 95, mknodat: 33 },
    ...{ personality: 92, perf_event_open: 241 },
    ofFiles: { execve: 221, openat: 56, newfstatat: 79, faccessat: 48, execveat: 281, statx: 291, ...SINCE_LINUX_5 },
  },
};

export interface Perl {
  calls: SystemCalls;
  /** The words that run this program. */
  wordsFor(program: string): [perl: string, ...args: string[]];
}

/** Nothing without Linux and Perl. */
export function findPerl(env: Environment): Perl | undefined {
  const calls = SYSTEM_CALLS[`${process.platform} ${process.arch}`];
  const path = calls && findProgram('perl', env);
  // With -t Perl ignores the user's PERL5OPT, and -X silences the warnings of -t.
  return calls && path ? { calls, wordsFor: (program) => [path, '-t', '-X', '-e', program, '--'] } : undefined;
}
