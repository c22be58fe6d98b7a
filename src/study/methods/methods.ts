import type { BenchmarkConfig } from '../../config/config.ts';
import type { Gate } from '../../model/run.ts';
import type { Method } from '../method.ts';
import { calls } from './calls/method.ts';
import { capacity } from './capacity/method.ts';
import { caseByCase } from './cases/method.ts';
import { counted } from './counted/method.ts';
import { inTurn } from './in-turn/method.ts';
import { oneCore } from './one-core/method.ts';
import { profile } from './profile/method.ts';
import { soak } from './soak/method.ts';

/**
 * In the order in which they take their blocks of a round. One core comes late, because pinning can outlast it: a
 * runtime may size its threads by the cores that it sees. Of those that measure a gate, the last is chosen.
 */
export const METHODS: Method[] = [inTurn, caseByCase, capacity, oneCore, counted, calls, soak, profile];

export function methodFor(benchmark: BenchmarkConfig, gate?: Gate): Method {
  return METHODS.findLast((method) => method.measures(benchmark, gate)) ?? inTurn;
}
