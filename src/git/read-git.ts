import { type ProgramContext, runProgram } from '../system/process/program.ts';

export interface GitAnswer {
  /** Absent when git did not start, or was killed. */
  exitCode?: number;
  failed: boolean;
  stdout: string;
  stderr: string;
}

/** Runs git on what the clone holds. */
export function readGit(context: ProgramContext, args: string[]): Promise<GitAnswer> {
  // Optional locks would let `git status` rewrite the user's index. With no protocol, a partial clone fetches nothing.
  const env = { ...context.env, GIT_OPTIONAL_LOCKS: '0', GIT_ALLOW_PROTOCOL: '', LC_ALL: 'C' };
  return runProgram('git', args, { ...context, env }, { stdin: 'ignore' });
}
