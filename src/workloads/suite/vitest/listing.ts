// Runs the user's call of Vitest once, with no benchmark called, to learn its cases and how Vitest gets started.
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MeasurementError } from '../../../model/errors.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import { findProgram } from '../../../system/process/find-program.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import { withLastLines } from '../../../system/process/script.ts';
import type { Call, Place } from '../harness.ts';
import { callOf, printedBy } from '../run-program.ts';
import { type ListedFile, type Listing, PLAN_VARIABLE, type Plan } from './plan.ts';

/** Copies a script of the bundle. Pacenote may be installed in the head's checkout, which the base must not read. */
function copyOf(script: string, folder: string): string {
  copyFileSync(new URL(`../vitest/${script}`, import.meta.url), join(folder, script));
  return join(folder, script);
}

/** As npx would find it, but never from the registry. */
function installedVitest({ cwd, env }: Place): string {
  for (let folder = cwd, below = ''; folder !== below; [folder, below] = [dirname(folder), folder]) {
    const path = join(folder, 'node_modules/.bin/vitest');
    if (existsSync(path)) return path;
  }
  if (findProgram('vitest', env)) return 'vitest';
  throw new MeasurementError(
    'Vitest is not installed. Install it in "setup", or set "program" to a command such as "yarn vitest bench".',
  );
}

async function listOnce(script: string, place: Place, folder: string, plan: Plan): Promise<Listing> {
  const [planFile, listFile] = [join(folder, 'plan.json'), plan.list?.to ?? ''];
  writeFileSync(planFile, JSON.stringify(plan));
  const scope = new ProcessScope({ ...place, env: { ...place.env, [PLAN_VARIABLE]: planFile } });
  try {
    const { failure } = await printedBy(scope, `${script} >&2`, { subject: 'Vitest' });
    if (existsSync(listFile)) return JSON.parse(readFileSync(listFile, 'utf8'));
    const complaint = 'Vitest listed no benchmarks. "program" must end in a call of "vitest bench".';
    throw failure ?? new MeasurementError(withLastLines(complaint, scope.log));
  } finally {
    rmSync(listFile, { force: true });
    await scope.close();
  }
}

/** A test may check the results of its benchmarks, or what they did. */
function mayNeedRealResults({ holders }: ListedFile): boolean {
  return holders.some(({ error }) => error !== undefined) && holders.some(({ groups }) => groups.length > 0);
}

export interface Listed extends Listing {
  workerFlags: string[];
  /** The files whose benchmarks were run as they are written. */
  realFiles: string[];
}

export async function listSuite({ program, args }: Call, place: Place, folder: string): Promise<Listed> {
  const start = program ?? `${shellQuote(installedVitest(place))} bench`;
  const script = callOf(start.trim(), [...args, '--no-cache', `--reporter=${copyOf('reporter.mjs', folder)}`]);
  const workerFlags = [`--require=${copyOf('worker.cjs', folder)}`];
  const list = async (realFiles: string[]): Promise<Listed> => {
    const plan = { workerFlags, written: {}, list: { to: join(folder, 'listing.json'), realFiles } };
    return { ...(await listOnce(script, place, folder, plan)), workerFlags, realFiles };
  };
  const listed = await list([]);
  const doubtful = listed.hasTests ? listed.files.filter(mayNeedRealResults).map(({ id }) => id) : [];
  return doubtful.length > 0 ? list(doubtful) : listed;
}
