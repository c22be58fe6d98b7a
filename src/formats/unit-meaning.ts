import type { MetricDefinition } from '../model/run.ts';
import { normalise } from '../model/units.ts';

/** The metric that a unit stands for, and what one of the unit is in the metric's own. */
export interface Meaning extends MetricDefinition {
  factor: number;
}

const OPERATION = /^(?:ops?|operations?|it|iters?|iterations?)$/i;
const REQUEST = /^(?:reqs?|requests?)$/i;
const COST = /^(?:allocs|allocations|cycles|instructions)$/i;
/** With the spellings that are not normalised, as `kb` may be bits or bytes. */
const SIZE = /^(?:[kmgt]i?)?b$|^(?:[kmgt]|kilo|mega|giga|kibi|mebi|gibi)?(?:bytes?|bits?)$/i;
const ABBREVIATIONS = new Map([
  ['hz', 'ops/s'],
  ['rps', 'req/s'],
  ['qps', 'req/s'],
]);

function meaningOfRate(unit: string, factor: number): Meaning {
  const counted = unit.slice(0, -'/s'.length);
  if (counted === 'B') return { name: 'bandwidth', unit, factor, better: 'higher' };
  if (REQUEST.test(counted)) return { name: 'throughput', unit: 'req/s', factor, better: 'higher' };
  if (OPERATION.test(counted) || counted === '') return { name: 'throughput', unit: 'ops/s', factor, better: 'higher' };
  return { name: unit, unit, factor, better: 'higher' };
}

/** The name never depends on the scale, so `ms` one day and `µs` the next is one series. */
export function meaningOf(written: string): Meaning {
  const spelled = ABBREVIATIONS.get(written.toLowerCase()) ?? written.replace(' per ', '/');
  const slash = spelled.lastIndexOf('/');
  const isPerOperation = slash > 0 && OPERATION.test(spelled.slice(slash + 1));
  const { value: factor, unit } = normalise(1, isPerOperation ? spelled.slice(0, slash) : spelled);
  if (unit === 's') return { name: 'latency', unit, factor, better: 'lower' };
  if (unit.endsWith('/s')) return meaningOfRate(unit, factor);
  const spent = slash > 0 && REQUEST.test(spelled.slice(slash + 1)) ? spelled.slice(0, slash) : unit;
  const better = COST.test(spent) || SIZE.test(spent) ? 'lower' : 'unknown';
  return { name: isPerOperation ? `${unit}/op` : 'value', unit, factor, better };
}
