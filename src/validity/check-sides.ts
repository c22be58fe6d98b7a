import { join } from 'node:path';
import type { BenchmarkConfig } from '../config/config.ts';
import { preparesFiles } from '../config/config.ts';
import { ignoredFiles } from '../git/changed-files.ts';
import { type Doubt, doubt, invalidates, someNames } from '../model/doubt.ts';
import { MeasurementError } from '../model/errors.ts';
import { warning } from '../model/note.ts';
import type { Rehearse } from '../study/rehearsal.ts';
import type { CasesOf } from '../study/untimed-run.ts';
import type { Checkout } from '../subject/checkout.ts';
import { ownFilesOf } from '../subject/own-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import { isInside } from '../system/paths.ts';
import { type ChangeFiles, changeFiles } from './change-files.ts';
import { isCode } from './code-files.ts';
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

/** Without a `setup`, a checkout can only matter through the files that the benchmarks open in it. */
function unreadCheckout({ checkout, touched, top }: WatchedSide, { edited }: ChangeFiles): Doubt[] {
  if (preparesFiles(checkout.variant.launch) || [...touched].some((file) => isInside(top, file))) return [];
  const code = edited.filter((path) => isCode(join(top, path)));
  if (code.length === 0) return [];
  const text = `The benchmarks open no file of their checkout, so the edit of ${someNames(code)} is not measured. If it should be, build it in "setup".`;
  return [doubt('shared-change', text)];
}

/** Holds two sides that were watched to every check. */
export async function compareSides(context: RunContext, base: WatchedSide, head: WatchedSide): Promise<SideChecks> {
  const [from, to] = [commitOf(base.checkout), commitOf(head.checkout)];
  const [change, ignored] = await Promise.all([
    changeFiles(context, from ?? 'HEAD', to),
    ignoredFiles({ ...context, cwd: head.top }),
  ]);
  const [first, second] = head.checkout.setupTime.from <= base.checkout.setupTime.from ? [head, base] : [base, head];
  // Two copies of the working tree differ only by what their setups do.
  const hasOneSource = from === undefined && to === undefined;
  const foreign = hasOneSource
    ? []
    : [...foreignFiles(base, head, change, context.env), ...foreignFiles(head, base, change, context.env)];
  const doubts = [...foreign, ...sharedWrites(first, second, change, context.env)];
  if (!hasOneSource && !doubts.some(invalidates))
    doubts.push(...(await installedCopies(context, base, head, change, ignored)));
  if (!hasOneSource && doubts.length === 0 && base.errors.size === 0) doubts.push(...unreadCheckout(base, change));
  const isInPlace = head.checkout.variant.source.kind === 'working-tree';
  return {
    doubts: [...doubts, ...sharedDatabases(base, head, context)],
    watched: [base, head],
    leftovers: isInPlace ? headLeftovers(head, base, change, ignored, ownFilesOf(context)) : [],
  };
}

/** Sets both sides up, the head first, and then watches what each of them runs and loads. */
export async function checkSides(
  context: RunContext,
  base: Checkout,
  head: Checkout,
  benchmarks: BenchmarkConfig[],
  casesOf?: CasesOf,
  rehearse?: Rehearse,
): Promise<SideChecks> {
  const unwatched = (doubts: Doubt[] = []): SideChecks => ({ doubts, watched: [], leftovers: [] });
  if (benchmarks.length === 0) return unwatched();
  const early = await sharedBeforeSetup(context, base, head);
  if (early.length > 0) return unwatched(early);
  if (!(await head.trySetUp({ isCompared: true })) || !(await base.trySetUp({ isCompared: true }))) return unwatched();
  const watch = (side: Checkout, watchOther?: () => Promise<unknown>): Promise<WatchedSide> =>
    watchSide(context, side, benchmarks, casesOf, (slot) => rehearse?.(side, slot, watchOther));
  let watchedHead: WatchedSide | undefined;
  const watchedBase = await watch(base, async () => {
    watchedHead = await watch(head);
  });
  return compareSides(context, watchedBase, watchedHead ?? (await watch(head)));
}

/** For a command that has no report to hold doubts: an invalid comparison ends it, and the rest become warnings. */
export function requireValid(context: RunContext, doubts: Doubt[], about?: string): void {
  const invalid = doubts.find(invalidates);
  const [refusal, lead] = about === undefined ? ['', ''] : [`${about} cannot be compared. `, `For ${about}: `];
  if (invalid) throw new MeasurementError(context.secrets.scrub(refusal + invalid.text));
  context.notes.push(...doubts.map(({ code, text }) => warning(code, lead + text)));
}
