import type { BenchmarkConfig } from '../config/config.ts';
import { type CasesOf, runUntimed } from '../study/untimed-run.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import type { ServerSlot } from '../subject/server/slot.ts';
import { realPathOf } from '../system/paths.ts';
import { addTo, type Trace, tracing } from '../system/process/trace.ts';
import { kindOf } from '../workloads/kinds.ts';
import { existingFiles, type Loaded, loadedIn } from './code-files.ts';
import { requireUsableBuilds } from './restored-build.ts';

/** What one side ran and loaded in an untimed run of its benchmarks. */
export interface WatchedSide extends Loaded {
  checkout: Checkout;
  /** With its links followed. */
  top: string;
  /** For a sentence, such as `the base`. */
  title: string;
  trace: Trace;
  /** The regular files that it loaded, wrote or only looked for. */
  touched: Set<string>;
  /** Those of them that are themselves what a benchmark measures. */
  measured: Set<string>;
  /** Why a benchmark was not watched to its end, by its name. */
  errors: Map<string, string>;
}

const CANNOT_TRACE = 'That needs Linux 5.3 on x64 or arm64, Perl, and the right to use ptrace.';

/** The checkout must be set up. Throws `UnusableBuild`. */
export async function watchSide(
  context: RunContext,
  checkout: Checkout,
  benchmarks: BenchmarkConfig[],
  casesOf?: CasesOf,
  whileUp?: (slot: ServerSlot) => Promise<void> | undefined,
): Promise<WatchedSide> {
  const { title = 'the head' } = checkout.variant;
  context.onEvent({ type: 'step', text: `Watching what ${title} runs` });
  let errors = new Map<string, string>();
  const trace = await tracing(context.env, async (launcher) => {
    errors = await runUntimed(context, checkout, benchmarks, launcher, casesOf, whileUp);
  });
  const running = benchmarks.filter((benchmark) => !kindOf(benchmark).measuredFiles);
  if (trace.loaded.size === 0) errors = new Map(running.map(({ name }) => [name, CANNOT_TRACE]));
  // Pacenote reads these itself, which no tracer sees.
  const measured = existingFiles(
    benchmarks.flatMap((each) => kindOf(each).measuredFiles?.(each, checkout.targetFor(each).cwd) ?? []),
  );
  for (const file of measured) for (const files of [trace.loaded, trace.touched]) files.add(file);
  for (const ofBuild of checkout.builds.traces) addTo(trace, ofBuild);
  requireUsableBuilds(context.root, checkout, trace, [...errors.values()]);
  const touched = existingFiles(trace.touched);
  return { checkout, top: realPathOf(checkout.top), title, trace, touched, measured, errors, ...loadedIn(trace) };
}
