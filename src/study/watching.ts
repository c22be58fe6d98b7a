import type { EndWatch, Probe } from '../probes/probe.ts';
import { serverStart } from '../probes/server-start.ts';
import { serverUsage } from '../probes/server-usage.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Workload } from '../workloads/workload.ts';
import type { Opened, Recordings, Side } from './side.ts';
import type { Trial } from './trial.ts';

const PROBES: Probe[] = [serverUsage, serverStart];

/** Adds what the probes saw during `measure` to its recordings. */
export async function watching(
  { benchmark }: Trial,
  opened: Opened,
  measure: () => Promise<Recordings>,
): Promise<Recordings> {
  // Another tool's output holds many results, and what a server used cannot be shared out among them.
  if (!benchmark.usesServer || kindOf(benchmark).readsResults) return measure();
  const watches = await Promise.all(
    [...opened].flatMap(([side, { target, workload }]) =>
      PROBES.map(
        async (probe): Promise<[Side, Workload, number, EndWatch]> => [
          side,
          workload,
          workload.finished,
          await probe(target, benchmark.policy),
        ],
      ),
    ),
  );
  const recordings = await measure();
  await Promise.all(
    watches.map(([side, { finished, requestsEach = 1 }, before, end]) =>
      end(
        (recordings.get(side) ?? []).filter(({ name }) => name === benchmark.name),
        (finished - before) * requestsEach,
      ),
    ),
  );
  return recordings;
}
