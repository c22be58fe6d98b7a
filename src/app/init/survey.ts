import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readTextFile } from '../../system/text-file.ts';

/** A large workspace's lockfile has tens of megabytes. */
const MOST_BYTES = 100e6;

/** A first config for the project in this folder, and what a runner needs for it. */
export interface Survey {
  kind: string;
  config: object;
  toolSteps: string[];
  needsSubmodules?: boolean;
  /** What the user should look at. */
  advice: string;
}

export type Recipe = Pick<Survey, 'config' | 'advice'> & Partial<Pick<Survey, 'toolSteps'>>;

export const GATHER_ADVICE = 'Check that the command in pacenote.yml runs your benchmarks.';
export const COMMAND_GATES = { latency: '5%', cpu_time: '1%' };
export const EXAMPLE: Recipe = {
  config: { benchmarks: { example: { command: 'sleep 0.01' } } },
  advice: 'pacenote.yml holds an example. Put your own command there.',
};

/** The folder that `init` runs in. Paths start from it. */
export class ProjectFolder {
  readonly cwd: string;
  /** From the top of the repository. It ends in a slash unless it is empty. */
  readonly prefix: string;
  /** Whether other checkouts have this file too. It is one of this folder, or of a folder above it. */
  readonly isCommitted: (path: string) => boolean;

  constructor(cwd: string, prefix: string, isCommitted: (path: string) => boolean) {
    this.cwd = cwd;
    this.prefix = prefix;
    this.isCommitted = isCommitted;
  }

  has(path: string): boolean {
    return existsSync(join(this.cwd, path));
  }

  /** Empty for a file that is not there. */
  text(path: string): string {
    return this.has(path) ? readTextFile(path, MOST_BYTES, this.cwd) : '';
  }

  /** The files with these names, here and in each folder up to the top of the repository. The nearest come first. */
  upwards(...names: string[]): string[] {
    const paths = this.prefix.split('/').flatMap((_, depth) => names.map((name) => '../'.repeat(depth) + name));
    return paths.filter((path) => this.has(path));
  }

  fromTop(path: string): string {
    return posix.join(this.prefix, path);
  }
}

/** The lines of a workflow's step that keeps a package manager's downloads. `lockfile` is from the repository's top. */
export function downloadsStep(manager: string, folders: string[], lockfile: string): string[] {
  const key = `pacenote-${manager}-\${{ runner.os }}-\${{ hashFiles('${lockfile.replaceAll("'", "''")}') }}`;
  return [...setupStep('actions/cache@v5', 'key', key), '    path: |', ...folders.map((folder) => `      ${folder}`)];
}

/** The lines of a workflow's step that has one input. */
export function setupStep(action: string, input: string, value: string | number): string[] {
  return [`- uses: ${action}`, '  with:', `    ${input}: ${JSON.stringify(value)}`];
}
