import { statSync } from 'node:fs';
import { join } from 'node:path';
import { MeasurementError } from '../../model/errors.ts';
import { findProgram } from '../../system/process/find-program.ts';
import type { ExecOptions } from '../../system/process/scope.ts';
import { DUMP_PREFIX, dumpFiles, dumpsOfCommand, instructionsIn, type Marks } from './callgrind-dumps.ts';
import { countedLauncher } from './counted-launcher.ts';
import type { Counter } from './counter.ts';

export const INSTALL_VALGRIND = 'sudo apt-get update && sudo apt-get install -y valgrind';

/** A child starts with a copy of its parent's counts, so the parent writes them out first. */
const BEFORE_A_CHILD = ['fork', 'vfork', 'clone'];

export function flagsFor({ begin, end, reset = [] }: Marks): string[] {
  return [...new Set([...begin, ...end, ...reset])].map((name) => `--dump-before=${name}`);
}

/** Valgrind's tool runs a program on a simulated processor. Nothing where it is not installed. */
export function callgrind({ ownEnv }: Pick<ExecOptions, 'ownEnv'>, flags: string[] = []): Counter | undefined {
  const valgrind = findProgram('valgrind', ownEnv);
  if (!valgrind || !countedLauncher(ownEnv, '')) return undefined;
  return {
    unit: 'instructions',
    patience: 20,
    launcher: (folder) => [
      ...(countedLauncher(ownEnv, folder) ?? []),
      ...[valgrind, '--tool=callgrind', '--quiet', '--command-line-only=yes', '--vgdb=no', '--trace-children=yes'],
      ...['--separate-recs=1', `--callgrind-out-file=${join(folder, DUMP_PREFIX).replaceAll('%', '%%')}%p`],
      // On an idle machine, a thread of Go that spins would otherwise keep the others from ever running.
      '--fair-sched=try',
      ...flagsFor({ begin: BEFORE_A_CHILD, end: [] }),
      ...flags,
    ],
    total(folder) {
      if (dumpFiles(folder).some((path) => statSync(path).size === 0))
        throw new MeasurementError(
          'One of its processes was killed before Valgrind could write its count. Have the command end it with SIGTERM, or wait for it.',
        );
      const total = instructionsIn(dumpsOfCommand(folder));
      if (total > 0) return total;
      throw new MeasurementError('Valgrind counted no instruction. Check that the command ends by itself.');
    },
  };
}
