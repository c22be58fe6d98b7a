import { join } from 'node:path';
import { PRIORITY_MARKS } from '../../../probes/counters/callgrind-dumps.ts';
import type { Harness } from '../harness.ts';
import { benchArguments, callIn, objectionTo } from './arguments.ts';
import { buildTargets } from './build.ts';
import { buildStopwatch } from './stopwatch.ts';
import { CargoSuite } from './suite.ts';

export const cargo: Harness = {
  name: 'cargo',
  formats: ['cargo', 'criterion', 'divan'],
  budgetPerCase: 5,
  marks: PRIORITY_MARKS,
  callIn,
  objectionTo,
  async build(call, place, folder, obtain) {
    const args = benchArguments(call);
    const build = await buildTargets(call.program ?? 'cargo', args, place, obtain);
    const stopwatch = await buildStopwatch(place, folder);
    const targets = build.launches.map((launch) => ({
      ...launch,
      // Without it, each start of Criterion would ask Cargo for a folder.
      env: { ...launch.env, CRITERION_HOME: join(build.output, 'criterion') },
      stopwatch,
      isAsLibtest: args.isAsLibtest,
    }));
    return CargoSuite.list(build, targets, place);
  },
};
