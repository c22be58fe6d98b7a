import { type ProgramContext, runProgram } from '../system/process/program.ts';
import { decodeText } from '../system/text-file.ts';

export interface GitAnswer {
  /** Absent when git did not start, or was killed. */
  exitCode?: number;
  failed: boolean;
  stdout: string;
  stderr: string;
}

/** Optional locks would let `git status` rewrite the user's index. With no protocol, a partial clone fetches nothing. */
function onlyReading(context: ProgramContext): ProgramContext {
  return { ...context, env: { ...context.env, GIT_OPTIONAL_LOCKS: '0', GIT_ALLOW_PROTOCOL: '', LC_ALL: 'C' } };
}

/** Runs git on what the clone holds. */
export function readGit(context: ProgramContext, args: string[]): Promise<GitAnswer> {
  return runProgram('git', args, onlyReading(context), { stdin: 'ignore' });
}

/** Nothing when the commit lacks the file, or the clone its content. `file` is from the top of the repository. */
export async function textAt(context: ProgramContext, commit: string, file: string): Promise<string | undefined> {
  const args = ['cat-file', 'blob', `${commit}:${file}`];
  const { failed, stdout } = await runProgram('git', args, onlyReading(context), {
    stdin: 'ignore',
    encoding: 'buffer',
    stripFinalNewline: false,
  });
  return failed ? undefined : decodeText(stdout);
}
