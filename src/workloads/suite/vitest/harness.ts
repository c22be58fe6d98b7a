import { PRIORITY_MARKS } from '../../../probes/counters/callgrind-dumps.ts';
import type { Harness } from '../harness.ts';
import { vitestCallIn } from './calls.ts';
import { listSuite } from './listing.ts';
import { VitestSuite } from './suite.ts';

/** `vitest bench`. */
export const vitest: Harness = {
  name: 'vitest',
  formats: ['vitest'],
  budgetPerCase: 5,
  marks: PRIORITY_MARKS,
  callIn: vitestCallIn,
  build: async (call, place, folder) => new VitestSuite(await listSuite(call, place, folder), place),
};
