import type { RunContext } from '../subject/run-context.ts';
import { ServerSlot } from '../subject/server/slot.ts';
import { secondsSince } from '../system/clock.ts';
import { measureBlock, onVariant, VariantFailure } from './bursts.ts';
import { searchCapacity } from './capacity/search-capacity.ts';
import { checkIdleUse, loadServersOnOneCore } from './one-core/servers.ts';
import { openWorkload } from './open-workload.ts';
import type { Entrant, Recordings, Trial } from './trial.ts';
import { warmsUpInStep, warmUpInStep } from './warm-up.ts';
import { type Opened, watching, workloadsOf } from './watching.ts';

/**
 * The most of one launch that counts towards the budget. A quick launch counts in full, so the budget is the time that
 * passes. Loading a model must not leave it without pairs, and what does count still limits the number of launches.
 */
const MOST_CHARGED_SECONDS = 1;

/** The servers that are up together. */
type Shift = Map<Entrant, ServerSlot>;

/** Of each launch in these slots, the time to be ready that is over `least` seconds. */
function startUpSeconds(slots: Iterable<ServerSlot>, least = 0): number {
  return [...slots]
    .flatMap(({ startUps }) => startUps)
    .reduce((sum, { seconds }) => sum + Math.max(0, seconds - least), 0);
}

function labelOf({ benchmark, plan, blockCount }: Trial): string {
  const { blocks = 1 } = plan;
  return benchmark.name + (blocks > 1 ? `, round ${blockCount + 1} of ${blocks}` : '');
}

async function warmUp(trial: Trial, shift: Shift, opened: Opened): Promise<void> {
  const { benchmark } = trial;
  const isInStep = warmsUpInStep(trial);
  for (const [entrant, { server }] of shift) {
    await onVariant(entrant, () => {
      const one = openWorkload(benchmark, entrant.checkout, server, isInStep ? { warmup: { iterations: 0 } } : {});
      opened.set(entrant, one);
      return one.workload.warmUp();
    });
  }
  if (isInStep) await warmUpInStep(trial, opened);
}

async function measure({ onEvent }: RunContext, trial: Trial, shift: Shift): Promise<Recordings> {
  const startedAt = performance.now();
  const startUpBefore = startUpSeconds(shift.values());
  const opened: Opened = new Map();
  const finished = (): number => [...opened.values()].reduce((sum, { workload }) => sum + workload.finished, 0);
  try {
    onEvent({ type: 'step', text: `Measuring ${labelOf(trial)}` });
    onEvent({ type: 'progress', describe: () => 'warming up' });
    await warmUp(trial, shift, opened);
    if (trial.benchmark.capacity) return await searchCapacity({ onEvent }, trial, opened);
    const [warmUps, { iterations }] = [finished(), trial.amount];
    onEvent({ type: 'progress', describe: () => `${finished() - warmUps}${iterations ? ` of ${iterations}` : ''}` });
    const recordings = trial.needsTurns
      ? await watching(trial, opened, () => measureBlock(trial, workloadsOf(opened)))
      : new Map();
    await checkIdleUse(trial, opened);
    // This comes last, because pinning can outlast it: a runtime may size its threads by the cores that it sees.
    if (trial.needsOneCore) await loadServersOnOneCore(trial, opened);
    return recordings;
  } finally {
    await Promise.all([...opened.values()].map(({ workload }) => workload.close()));
    // The warm-up may have waited for a model, which belongs to the launch.
    trial.seconds += secondsSince(startedAt) - (startUpSeconds(shift.values()) - startUpBefore);
  }
}

function stillIn(trial: Trial, shift: Shift): Shift {
  return new Map([...shift].filter(([entrant]) => trial.has(entrant)));
}

async function launchFor(trial: Trial, shift: Shift): Promise<void> {
  for (const [entrant, slot] of shift) {
    if (!trial.has(entrant)) continue;
    await slot.launch();
    if (slot.failure !== undefined && trial.benchmark.usesServer) trial.failLaunch(entrant, slot.failure);
  }
}

/** A failure goes to the trial, and leaves no recordings. */
async function attempt(context: RunContext, trial: Trial, shift: Shift): Promise<Recordings> {
  try {
    return shift.size > 0 ? await measure(context, trial, shift) : new Map();
  } catch (failure) {
    if (!(failure instanceof VariantFailure)) throw failure;
    const { entrant, error } = failure;
    const slot = trial.benchmark.usesServer ? shift.get(entrant) : undefined;
    const server = slot?.server;
    const explanation = (await slot?.explainAndRetire(error)) ?? error.message;
    if (server?.hasDied) trial.failLaunch(entrant, explanation);
    else trial.fail(entrant, explanation);
    return new Map();
  }
}

/** One launch of each variant's server, in this order, which gives every trial one block. */
export async function runRound(context: RunContext, trials: Trial[], order: Entrant[]): Promise<void> {
  const startedAt = performance.now();
  const timeSoFar = (): number => trials.reduce((sum, { seconds }) => sum + seconds, 0);
  const before = timeSoFar();
  const gathered = new Map<Trial, Recordings>(trials.map((trial) => [trial, new Map()]));
  const lastToUseServer = trials.findLastIndex(({ benchmark }) => benchmark.usesServer);
  let loading = 0;
  // An exclusive server is fully gone before the next one starts.
  const isExclusive = order.some(({ checkout }) => checkout.variant.launch.server?.exclusive);
  for (const entrants of isExclusive ? order.map((entrant) => [entrant]) : [order]) {
    const shift: Shift = new Map(entrants.map((entrant) => [entrant, new ServerSlot(context, entrant.checkout)]));
    try {
      for (const [index, trial] of trials.entries()) {
        if (index <= lastToUseServer) await launchFor(trial, shift);
        for (const [entrant, own] of await attempt(context, trial, stillIn(trial, shift)))
          gathered.get(trial)?.set(entrant, own);
      }
    } finally {
      await Promise.all([...shift.values()].map((slot) => slot.stop()));
    }
    loading += startUpSeconds(shift.values(), MOST_CHARGED_SECONDS);
  }
  const launching = secondsSince(startedAt) - (timeSoFar() - before) - loading;
  for (const [trial, recordings] of gathered) {
    trial.seconds += launching / trials.length;
    trial.loadingSeconds += loading / trials.length;
    trial.addBlock(recordings);
  }
}
