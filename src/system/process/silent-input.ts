import { randomUUID } from 'node:crypto';
import { openSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { inScratchFolder, temporaryFolderOf } from '../scratch-file.ts';
import { findProgram } from './find-program.ts';
import { runProgram } from './program.ts';
import type { ExecOptions } from './scope.ts';

/**
 * Opens a pipe that never has data and never ends, since whoever reads it also holds its other end. Node's own pipes
 * would not do: they close when the shell exits, and they are sockets, which uWSGI would take for one to serve on.
 */
export async function openSilentInput({ ownEnv: env }: ExecOptions): Promise<number> {
  const folder = temporaryFolderOf(env);
  const path = resolve(folder, `pacenote-${randomUUID()}`);
  const mkfifo = findProgram('mkfifo', env, '/usr/bin', '/bin') ?? 'mkfifo';
  const { failed, stderr, shortMessage } = await runProgram(mkfifo, ['-m', '600', path], { cwd: '/', env }, {});
  try {
    return inScratchFolder(folder, () => {
      if (failed) throw new Error(stderr || shortMessage);
      return openSync(path, 'r+');
    });
  } finally {
    rmSync(path, { force: true });
  }
}
