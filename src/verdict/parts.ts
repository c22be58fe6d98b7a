import type { Comparison, PartChange } from '../model/report.ts';
import { type Benchmark, findMetric, wholeOf } from '../model/run.ts';

const MOST_PARTS = 20;

/** Gives a total that changed the parts that account for it, since one that is new or gone has no change of its own. */
export function withParts(total: Comparison, head: Benchmark[], base: Benchmark[] = []): Comparison {
  const { benchmark: whole, metric, statistic, verdict } = total;
  if (verdict !== 'regressed' && verdict !== 'improved') return total;
  const amountOf = (result?: Benchmark): number | null => findMetric(result, metric)?.summary[statistic] ?? null;
  // The total may have been compared with a later run, of a part of the suite.
  if (amountOf(base.find(({ name }) => name === whole)) !== total.base) return total;
  const partsIn = (results: Benchmark[]): Map<string, Benchmark> =>
    new Map(results.filter((each) => wholeOf(each) === whole).map((each) => [each.name.slice(whole.length + 1), each]));
  const [before, after] = [partsIn(base), partsIn(head)];
  const moveOf = (part: PartChange): number => Math.abs((part.head ?? 0) - (part.base ?? 0));
  const parts = [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => ({ name, base: amountOf(before.get(name)), head: amountOf(after.get(name)) }))
    .filter((part) => moveOf(part) > 0)
    .sort((a, b) => moveOf(b) - moveOf(a));
  return parts.length > 0 ? { ...total, parts: parts.slice(0, MOST_PARTS) } : total;
}
