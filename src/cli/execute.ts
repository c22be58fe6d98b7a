import { EXIT } from '../model/errors.ts';
import { type Entry, reportError, runCommandLine, type Surroundings } from './command-line.ts';
import { interruptSignal } from './interrupt.ts';
import { ownStreams } from './streams.ts';

/** Runs one command as this process, and sets its exit code. `token` is for GitHub's API. */
export async function execute(entry: Entry, token: string | undefined): Promise<void> {
  const { stdout, stderr } = ownStreams();
  const surroundings: Surroundings = {
    // An entry may enter another folder while it reads its inputs.
    get cwd() {
      return process.cwd();
    },
    env: process.env,
    token,
    signal: interruptSignal(),
    stdout,
    stderr,
  };
  process.on('uncaughtException', (error) => process.exit(reportError(error, entry, surroundings)));
  // A reader that has seen enough, such as `head`, must not cost the run its clean-up or its exit code.
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exitCode ||= EXIT.storage;
    });
  }
  process.exitCode = (await runCommandLine(entry, surroundings)) || process.exitCode;
}
