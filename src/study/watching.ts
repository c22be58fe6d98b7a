import type { Probe } from '../probes/probe.ts';
import { serverStart } from '../probes/server-start.ts';
import { serverUsage } from '../probes/server-usage.ts';
import { kindOf } from '../workloads/kinds.ts';
import { type Opened, onSide, type Recordings } from './side.ts';
import type { Trial } from './trial.ts';

const PROBES: Probe[] = [serverUsage, serverStart];

/** Adds what the probes saw during `measure` to its recordings. */
export async function watching(
  { benchmark, sides }: Trial,
  opened: Opened,
  measure: () => Promise<Recordings>,
): Promise<Recordings> {
  // Another tool's output holds many results, and what a server used cannot be shared out among them.
  if (!benchmark.usesServer || kindOf(benchmark).readsResults) return measure();
  const leftovers = [...opened].flatMap(([side, { target }]) =>
    target.leftoverWork ? { side, work: target.leftoverWork } : [],
  );
  for (const { work } of leftovers) work.beginMeasuring();
  const hasServices =
    sides.some(({ variant }) => variant.launch.server?.services) || leftovers.some(({ work }) => work.isPossible);
  const watches = await Promise.all(
    [...opened].map(async ([side, { target, workload }]) => {
      const before = workload.finished;
      return {
        side,
        workload,
        before,
        ends: await onSide(side, () =>
          Promise.all(PROBES.map((probe) => probe(target, benchmark.policy, hasServices))),
        ),
      };
    }),
  );
  const recordings = await measure();
  await Promise.all(leftovers.map(({ side, work }) => onSide(side, () => work.endMeasuring())));
  const endings = watches.flatMap(({ side, workload: { finished, requestsEach = 1 }, before, ends }) => {
    const own = (recordings.get(side) ?? []).filter(({ name }) => name === benchmark.name);
    return ends.map((end) => onSide(side, () => end(own, (finished - before) * requestsEach)));
  });
  await Promise.all(endings);
  return recordings;
}
