import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { MeasurementError } from '../../../model/errors.ts';
import type { Environment } from '../../../model/variables.ts';
import { PRIORITY_MARKS } from '../../../probes/counters/callgrind-dumps.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import { ScriptFailure, supervise, withLastLines } from '../../../system/process/script.ts';
import type { Call, Harness, Place, Suite } from '../harness.ts';
import { type Resident, ResidentRunner } from '../resident.ts';
import { callOf } from '../run-program.ts';
import { callIn, objectionTo } from './call.ts';
import { defaultProgram } from './default-program.ts';
import { FOLDER_VARIABLE, LIST_FILE, PLAN_FILE, PLUGIN_MODULE, writePlugin } from './plugin.ts';
import { namesOf, timingOf } from './results.ts';

const SECONDS_PER_RUN = 0.1;

/** A test, by pytest's id for it and the file that it was collected from. */
interface Listed {
  id: string;
  file: string;
}

/** How to start pytest with the plug-in. `own` is a folder for that start alone. */
type Starter = (place: Place, own: string) => { script: string; env: Environment };

function starterOf(program: string, args: string[], folder: string): Starter {
  const plugin = writePlugin(folder);
  return ({ env }, own) => ({
    script: callOf(program, ['-p', PLUGIN_MODULE, '-o', `cache_dir=${join(own, 'cache')}`, ...args]),
    env: {
      [FOLDER_VARIABLE]: own,
      PYTHONPATH: [env.PYTHONPATH, plugin].filter(Boolean).join(delimiter),
      // Bytecode stays out of the checkout, and is compiled once for each side.
      PYTHONPYCACHEPREFIX: join(folder, 'bytecode'),
      PYTHONDONTWRITEBYTECODE: '',
    },
  });
}

async function list(start: Starter, place: Place, own: string): Promise<Listed[]> {
  mkdirSync(own);
  const { script, env } = start(place, own);
  const scope = new ProcessScope({ ...place, env: { ...place.env, ...env } });
  try {
    place.signal.throwIfAborted();
    // Its exit code does not tell: it is 5 when there is no test at all.
    await supervise(scope, scope.spawn(script), { subject: 'pytest' }).catch((error: unknown) => {
      if (!(error instanceof ScriptFailure)) throw error;
    });
    const file = join(own, LIST_FILE);
    if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
    const complaint =
      'pytest could not collect the tests. Install pytest-benchmark and all that they import in "setup", or name only the benchmarks\' folder in "args".';
    throw new MeasurementError(withLastLines(complaint, scope.log));
  } finally {
    await scope.close();
  }
}

async function build({ program, args }: Call, place: Place, folder: string): Promise<Suite> {
  const start = starterOf(program ?? defaultProgram(place), args, folder);
  const listed = await list(start, place, join(folder, 'listing'));
  if (listed.length === 0) {
    throw new MeasurementError(
      'pytest found no test that uses the "benchmark" fixture. Write one, or name its file or folder in "args".',
    );
  }
  const cases = namesOf(
    listed.map(({ id }) => id),
    place.secrets,
  );
  const tests = new Map(cases.map((name, at) => [name, { name, ...listed[at] }]));
  const residentAt = (where: Place): Resident => ({
    subject: 'pytest',
    start(names, own) {
      writeFileSync(join(own, PLAN_FILE), JSON.stringify(names.flatMap((name) => tests.get(name) ?? [])));
      return start(where, own);
    },
    timingOf: (done, name, work) => timingOf(done, name, work, where.secrets),
  });
  return {
    cases,
    secondsPerRun: SECONDS_PER_RUN,
    open: (where, names) => new ResidentRunner(residentAt(where), where, names),
  };
}

export const pytest: Harness = {
  name: 'pytest',
  formats: ['pytest'],
  budgetPerCase: 5,
  marks: PRIORITY_MARKS,
  callIn,
  objectionTo,
  build,
};
