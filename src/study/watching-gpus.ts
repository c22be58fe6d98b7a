import { GpuWatch, mayUseNvidiaSmi } from '../probes/gpu/gpu-watch.ts';
import { listGpuProcesses } from '../probes/gpu/nvidia-smi.ts';
import type { Target } from '../subject/target.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Opened, Recordings, Side } from './side.ts';
import type { Trial } from './trial.ts';

const watches = new WeakMap<Trial, GpuWatch>();

/** Call it while no server is up. What is on the cards then is not a server's, also where ids say nothing. */
export async function lookAtIdleGpus(trials: Trial[]): Promise<void> {
  const served = trials.filter(
    ({ benchmark, sides }) =>
      benchmark.usesServer && sides.some(({ variant }) => mayUseNvidiaSmi(variant.launch.server)),
  );
  const context = served[0]?.study.context;
  if (!context) return;
  const { processes } = await listGpuProcesses(context);
  for (const trial of served) watches.set(trial, new GpuWatch(context, trial.benchmark.policy, processes));
}

/** A side that is not measured may still be up: for another benchmark, or because something else runs it. */
function rivalsOf(side: Side, trial: Trial, opened: Opened): Target[] {
  const { sides } = trial.design;
  const isExclusive = sides.some(({ variant }) => variant.launch.server?.exclusive);
  return sides
    .filter((other) => other !== side && (!isExclusive || other.variant.launch.server?.url !== undefined))
    .map((other) => opened.get(other)?.target ?? trial.targetOn(other));
}

/** Adds the GPU's figures to the recordings of `measure`, and marks those that heat or another process spoilt. */
export function watchingGpus(trial: Trial, opened: Opened, measure: () => Promise<Recordings>): Promise<Recordings> {
  const { benchmark, study } = trial;
  if (!benchmark.usesServer) return measure();
  const watch = watches.get(trial) ?? new GpuWatch(study.context, benchmark.policy);
  watches.set(trial, watch);
  // Neither a search's many rates nor another tool's many results have one figure.
  const hasFigures = !benchmark.capacity && !kindOf(benchmark).readsResults;
  const sides = [...opened].map(([side, own]) => ({ side, ...own, before: own.workload.finished }));
  return watch.during(
    sides.map(({ target }) => target),
    measure,
    (found) =>
      sides.map(({ side, target, workload: { finished, requestsEach = 1 }, before }) => ({
        target,
        rivals: rivalsOf(side, trial, opened),
        recordings: (found.get(side) ?? []).filter(({ name }) => !hasFigures || name === benchmark.name),
        requests: hasFigures ? (finished - before) * requestsEach : undefined,
      })),
  );
}
