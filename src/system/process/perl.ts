import type { Environment } from '../../model/variables.ts';
import { findProgram } from './find-program.ts';

/** Node cannot make these calls of Linux. Perl can, and nearly every Linux has it. */
const SYSTEM_CALLS: Record<string, Record<'getrusage' | 'clock_gettime' | 'prctl' | 'ptrace', number>> = {
  'linux x64': { getrusage: 98, clock_gettime: 228, prctl: 157, ptrace: 101 },
  'linux arm64': { getrusage: 165, clock_gettime: 113, prctl: 167, ptrace: 117 },
};

export type SystemCalls = (typeof SYSTEM_CALLS)[string];

/** The words that run a Perl program, which is given the numbers of the system calls. Nothing where it cannot run. */
export function perlCall(env: Environment, program: (calls: SystemCalls) => string): string[] | undefined {
  const calls = SYSTEM_CALLS[`${process.platform} ${process.arch}`];
  const perl = calls && findProgram('perl', env);
  // With -t Perl ignores the user's PERL5OPT, and -X silences the warnings of -t.
  return calls && perl ? [perl, '-t', '-X', '-e', program(calls), '--'] : undefined;
}
