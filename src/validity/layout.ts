// A case whose time moved, though it uses nothing that the change touched, was moved by the layout of the code.
// A wrong answer would hide a regression, so whatever cannot be decided is touched.
import { isDeepStrictEqual } from 'node:util';
import type { BenchmarkConfig } from '../config/config.ts';
import { DeadlineReached, MeasurementError } from '../model/errors.ts';
import { groupBy } from '../model/group-by.ts';
import { tracedTimeout } from '../study/untimed-run.ts';
import type { Checkout } from '../subject/checkout.ts';
import { launchChanges } from '../subject/launch-changes.ts';
import { ownFilesOf } from '../subject/own-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import { ProcessScope } from '../system/process/scope.ts';
import { supervise } from '../system/process/script.ts';
import { stoppingAtFailure } from '../system/process/shell.ts';
import { mayBeCutShort, type Trace, tracing } from '../system/process/trace.ts';
import { fileClock } from '../system/scratch-file.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Place, Suite, Work } from '../workloads/suite/harness.ts';
import type { SuiteBenchmark } from '../workloads/suite/settings.ts';
import { casesOf, placeOf, suiteOn } from '../workloads/suite/suite-workload.ts';
import { TraceComparison } from './layout-traces.ts';

/** A case of pytest or Vitest is named for its file, and then this. */
const AFTER_THE_FILE = /(::| > ).*/s;
/**
 * pytest-benchmark asks git for the commit as it starts, and git then looks at every tracked file. So a traced run is
 * shown no repository, and proves nothing if it has another question for git.
 */
const NO_REPOSITORY = { GIT_DIR: '/dev/null' };
const OTHER_USE_OF_GIT = /^(\S*\/)?git (?!(describe --dirty --always --long --abbrev=40|rev-parse --git-dir)$)/;

interface Side {
  suite: Suite;
  place: Place;
  prepare?: string;
  /** The harness's name for each case. */
  names: Map<string, string>;
}

function areLaunchedAlike(
  { secrets }: RunContext,
  base: Checkout,
  head: Checkout,
  benchmark: BenchmarkConfig,
): boolean {
  const launchOf = (side: Checkout): Parameters<typeof launchChanges>[0] => ({
    launch: side.variant.launch,
    benchmarks: [side.versionOf(benchmark)],
  });
  const callOf = (side: Checkout): unknown => {
    const { harness, call, command, variables, cwd, prepare }: Partial<SuiteBenchmark> = side.versionOf(benchmark);
    return [harness, call ? [call.program, call.args] : command, variables, cwd, prepare];
  };
  return (
    launchChanges(launchOf(base), launchOf(head), secrets).length === 0 && isDeepStrictEqual(callOf(base), callOf(head))
  );
}

/** No trace shows what is asked of a process that was started before. */
export function canBeCompared(
  context: RunContext,
  base: Checkout,
  head: Checkout,
  benchmark: BenchmarkConfig,
): boolean {
  const canBeWatched = (side: Checkout): boolean =>
    !side.versionOf(benchmark).usesServer && !side.hasBackgroundProcesses;
  return [base, head].every(canBeWatched) && areLaunchedAlike(context, base, head, benchmark);
}

async function sideOf({ signal }: RunContext, checkout: Checkout, benchmark: BenchmarkConfig): Promise<Side> {
  const version = checkout.versionOf(benchmark) as SuiteBenchmark;
  const target = { ...checkout.targetFor(version), signal };
  const suite = await suiteOn(version, target);
  return { suite, place: placeOf(version, target), prepare: version.prepare, names: casesOf(suite, version, target) };
}

/** `run` says whether it gave its result. Nothing where it did not, or where the trace may lack something. */
export async function traceWith(
  place: Place,
  prepare: string | undefined,
  run: (traced: Place) => Promise<boolean>,
): Promise<Trace | undefined> {
  let hasResult = false;
  const trace = await tracing(place.ownEnv, async (launcher) => {
    const traced = {
      ...place,
      launcher,
      env: { ...place.env, ...NO_REPOSITORY },
      timeout: tracedTimeout(place.timeout),
    };
    const preparing = new ProcessScope(traced);
    try {
      const supervision = { subject: '"prepare"', timeout: traced.timeout };
      if (prepare) await supervise(preparing, preparing.spawn(stoppingAtFailure(prepare)), supervision);
      hasResult = await run(traced);
    } finally {
      await preparing.close();
    }
  });
  const isWhole = hasResult && trace.ran.size > 0 && !mayBeCutShort(trace);
  return isWhole && !trace.commands.some((command) => OTHER_USE_OF_GIT.test(command)) ? trace : undefined;
}

/** Of the case's usual work, since a single call may not use all its files. */
function traceOf({ suite, place, prepare }: Side, name: string): Promise<Trace | undefined> {
  const work: Work = { purpose: 'value', seconds: suite.secondsPerRun, ready: async () => {} };
  return traceWith(place, prepare, async (traced) => {
    const runner = suite.open(traced, [name]);
    const { result } = await runner.run(name, work).finally(() => runner.close());
    return result.error === undefined && result.metrics.length > 0;
  });
}

/** The cases whose files are the same on both sides. */
async function* withSameFiles(
  comparison: TraceComparison,
  base: Side,
  head: Side,
  names: string[],
): AsyncGenerator<string> {
  for (const group of groupBy(names, (name) => name.replace(AFTER_THE_FILE, '')).values()) {
    let editedForAll: string[] | undefined;
    // Where a file's first and last case use one edited file, it is almost surely imported. The rest then stay touched.
    for (const [place, name] of [...new Set([...group.slice(0, 1), ...group.slice(-1), ...group])].entries()) {
      if (place > 1 && editedForAll?.length) break;
      base.place.signal.throwIfAborted();
      const ofHead = await traceOf(head, name);
      const edited = ofHead ? comparison.editedIn(ofHead) : [];
      editedForAll = editedForAll?.filter((path) => edited.includes(path)) ?? edited;
      if (!ofHead || edited.length > 0) continue;
      const ofBase = await traceOf(base, name);
      if (ofBase && comparison.agree(ofBase, ofHead)) yield name;
    }
  }
}

/** Those of `names` that are proved untouched, or were by the deadline. Both checkouts must be set up. */
export async function untouchedCases(
  context: RunContext,
  base: Checkout,
  head: Checkout,
  benchmark: BenchmarkConfig,
  names: string[],
): Promise<string[]> {
  const areSuites = [base, head].every((side) => kindOf(side.versionOf(benchmark)).hasHarness);
  if (!areSuites || !canBeCompared(context, base, head, benchmark)) return [];
  const untouched = new Set<string | undefined>();
  let ownNames = new Map<string, string>();
  try {
    const [before, after] = [await sideOf(context, base, benchmark), await sideOf(context, head, benchmark)];
    ownNames = after.names;
    const shared = names.flatMap((name) => (before.names.get(name) === ownNames.get(name) && ownNames.get(name)) || []);
    const candidates = (await after.suite.untouchedAmong?.(after.place, before.suite, shared)) ?? shared;
    const comparison = new TraceComparison({
      tops: [base.top, head.top],
      programs: after.suite.untouchedAmong ? [before, after].flatMap(({ suite }) => suite.programs ?? []) : [],
      ownFiles: ownFilesOf(context),
      since: fileClock(context.env),
    });
    for await (const name of withSameFiles(comparison, before, after, candidates)) untouched.add(name);
  } catch (error) {
    if (!(error instanceof DeadlineReached || error instanceof MeasurementError)) throw error;
  }
  return names.filter((name) => untouched.has(ownNames.get(name)));
}
