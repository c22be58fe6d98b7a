import type { BenchmarkConfig } from '../config/config.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { compareSides, requireValid } from './check-sides.ts';
import { sharedBeforeSetup } from './shared-databases.ts';
import { type WatchedSide, watchSide } from './watched-side.ts';

const sourceOf = ({ variant }: Checkout): string => variant.source.kind;
const titleOf = (pair: Checkout[]): string => pair.map(({ variant }) => variant.title).join(' and ');

/** Each variant beside the first, unless they share the working tree. A commit takes the place of the base. */
function pairsOf([reference, ...others]: Checkout[]): [base: Checkout, head: Checkout][] {
  if (!reference) return [];
  return others
    .filter((other) => [reference, other].some((each) => sourceOf(each) !== 'working-tree'))
    .map((other) => (sourceOf(reference) === 'commit' ? [reference, other] : [other, reference]));
}

/**
 * Throws where variants with checkouts of their own would run the same code. Gives the ignored files that only the
 * variants in the working tree would start with.
 */
export async function checkVariants(
  context: RunContext,
  checkouts: Checkout[],
  benchmarks: BenchmarkConfig[],
): Promise<string[]> {
  const pairs = pairsOf(checkouts);
  if (pairs.length === 0) return [];
  for (const pair of pairs) requireValid(context, await sharedBeforeSetup(context, ...pair), titleOf(pair));
  const ready: Checkout[] = [];
  for (const checkout of checkouts) if (await checkout.trySetUp({ isCompared: true })) ready.push(checkout);
  const watched = new Map<Checkout, WatchedSide>();
  for (const checkout of ready.filter((each) => pairs.flat().includes(each)))
    watched.set(checkout, await watchSide(context, checkout, benchmarks));
  const leftovers: string[] = [];
  for (const pair of pairs) {
    const [base, head] = pair.map((checkout) => watched.get(checkout));
    if (!base || !head) continue;
    const checks = await compareSides(context, base, head);
    requireValid(context, checks.doubts, titleOf(pair));
    leftovers.push(...checks.leftovers);
  }
  return leftovers;
}
