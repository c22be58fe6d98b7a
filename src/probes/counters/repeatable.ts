import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { shellQuote } from '../../model/shell-quote.ts';
import type { Environment } from '../../model/variables.ts';
import { findProgram } from '../../system/process/find-program.ts';

/** V8 then compiles and collects on one thread, at moments that depend on the work alone. */
export const REPEATABLE_NODE = ['--predictable', '--hash-seed=1', '--random-seed=1'];
/** Odd, so that the paddings of the blocks differ in their alignment too. */
const PADDING_STEP = 173;
const MOST_PADDING = 4096;

/** NODE_OPTIONS refuses those flags, so a script of that name comes first in PATH. */
function pathWithNode(env: Environment, folder: string, flags: string[]): string | undefined {
  const node = findProgram('node', env);
  if (!node) return env.PATH;
  const own = join(folder, 'bin');
  mkdirSync(own);
  writeFileSync(join(own, 'node'), `#!/bin/sh\nexec ${[node, ...flags].map(shellQuote).join(' ')} "$@"\n`, {
    mode: 0o755,
  });
  return own + delimiter + env.PATH;
}

/**
 * Fixes the seeds that the user has not. A count can also depend on where data lies in memory, and that differs between
 * two checkouts in every run alike. So each block moves the data by another amount, and such luck shows as noise.
 */
export function repeatable(env: Environment, folder: string, block: number, nodeFlags: string[] = []): Environment {
  return {
    PYTHONHASHSEED: '0',
    PERL_HASH_SEED: '0',
    ...env,
    PATH: pathWithNode(env, folder, [...REPEATABLE_NODE, ...nodeFlags]),
    // Go's signals come by the clock, and Callgrind cannot follow them.
    GODEBUG: ['asyncpreemptoff=1', ...(env.GODEBUG ? [env.GODEBUG] : [])].join(),
    PACENOTE_PADDING: '.'.repeat((block * PADDING_STEP) % MOST_PADDING),
  };
}
