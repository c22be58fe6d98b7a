import type { BenchmarkConfig } from '../config/config.ts';
import type { Doubt } from '../model/doubt.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { changeFiles } from './change-files.ts';
import { foreignFiles } from './foreign-files.ts';
import { headLeftovers } from './head-leftovers.ts';
import { installedCopies } from './installed-copies.ts';
import { sharedBeforeSetup, sharedDatabases } from './shared-databases.ts';
import { sharedWrites } from './shared-writes.ts';
import { type WatchedSide, watchSide } from './watched-side.ts';

export interface SideChecks {
  doubts: Doubt[];
  /** Empty when a side could not be set up, which the measurement reports. */
  watched: [] | [base: WatchedSide, head: WatchedSide];
  /** The ignored files that give the head a start that the base lacks. */
  leftovers: string[];
}

function commitOf({ variant: { source } }: Checkout): string | undefined {
  return source.kind === 'commit' ? source.commit : undefined;
}

/** Sets both sides up, the head first, and then watches what each of them runs and loads. Nothing is timed. */
export async function checkSides(
  context: RunContext,
  base: Checkout,
  head: Checkout,
  benchmarks: BenchmarkConfig[],
): Promise<SideChecks> {
  const unwatched = (doubts: Doubt[] = []): SideChecks => ({ doubts, watched: [], leftovers: [] });
  if (benchmarks.length === 0) return unwatched();
  const early = await sharedBeforeSetup(context, base, head);
  if (early.length > 0) return unwatched(early);
  if (!(await head.trySetUp({ isCompared: true })) || !(await base.trySetUp({ isCompared: true }))) return unwatched();

  const [before, after] = [await watchSide(context, base, benchmarks), await watchSide(context, head, benchmarks)];
  const change = await changeFiles(context, commitOf(base) ?? 'HEAD', commitOf(head));
  const [first, second] = head.setupTime.from <= base.setupTime.from ? [after, before] : [before, after];
  const ofCode = [
    ...foreignFiles(before, after, change, context.env),
    ...foreignFiles(after, before, change, context.env),
    ...sharedWrites(first, second, change, context.env),
  ];
  const copies = ofCode.some(({ code }) => code !== 'shared-change')
    ? []
    : await installedCopies(context, before, after, change);
  return {
    doubts: [...ofCode, ...copies, ...sharedDatabases(before, after, context)],
    watched: [before, after],
    leftovers: head.variant.source.kind === 'working-tree' ? headLeftovers(after, before, change) : [],
  };
}
