import { withoutEvents } from '../../../model/context.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { SERVER, SETUP } from '../../../model/services.ts';
import { LiveMemory } from '../../../probes/live-memory/live-memory.ts';
import { ServerSlot } from '../../../subject/server/slot.ts';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import type { LoadShape } from '../../../workloads/load/settings.ts';
import { type Side, SideFailure } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import type { Soaked } from './soak.ts';

const UNSEEN =
  'server_memory_growth cannot be measured, because the processes of the server cannot be seen, as in a container. Launch it directly on Linux, or take the metric out of "gate" and "limits".';

async function withLaunch<Result>(
  trial: Trial,
  side: Side,
  load: Partial<LoadShape>,
  work: (soaked: Soaked) => Promise<Result>,
): Promise<Result> {
  const { context } = trial.study;
  return withScratchFolder(context.env, async (folder) => {
    const memory = new LiveMemory(folder);
    const slot = new ServerSlot(withoutEvents(context, 'step'), side, (options) => memory.launching(options));
    const explained = async <Value>(step: () => Promise<Value>): Promise<Value> => {
      try {
        return await step();
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        throw new SideFailure(side, new MeasurementError(await slot.explainAndRetire(error)));
      }
    };
    try {
      await slot.launch();
      const { server } = slot;
      if (!server) throw new SideFailure(side, new MeasurementError(slot.failure ?? UNSEEN));
      const target = trial.targetOn(side, server);
      const workload = await explained(async () => side.open({ ...side.versionOf(trial.benchmark), ...load }, target));
      const leftovers = server.leftoverWork.apart();
      const send = async (iterations: number): Promise<number> => {
        // Jobs that are still queued are no leak.
        await leftovers.inTurn(() => workload.warmUpInBursts?.({ iterations }) ?? workload.measure({ iterations }));
        return workload.finished * (workload.requestsEach ?? 1);
      };
      const read: Soaked['read'] = async () => {
        // What `setup` left running outlasts this launch, and may serve the other side too.
        const parts = server.parts().filter(({ name }) => name !== SETUP);
        const holdings = await memory.read(
          parts.map(({ pids }) => pids),
          target,
        );
        const byName = new Map(parts.map(({ name }, at) => [name, holdings[at] ?? new Map()]));
        if (!byName.get(SERVER)?.size) throw new MeasurementError(UNSEEN);
        return byName;
      };
      try {
        await explained(() => workload.warmUp({ iterations: 0 }));
        return await work({ send: (iterations) => explained(() => send(iterations)), read: () => explained(read) });
      } finally {
        await workload.close();
      }
    } finally {
      await slot.stop();
    }
  });
}

/** Keeps these sides up while `work` runs. `load` replaces the benchmark's own. Throws a `SideFailure`. */
export function withLaunches<Result>(
  trial: Trial,
  [first, ...others]: Side[],
  load: Partial<LoadShape>,
  work: (soaked: Soaked[]) => Promise<Result>,
): Promise<Result> {
  if (!first) return work([]);
  return withLaunch(trial, first, load, (own) => withLaunches(trial, others, load, (rest) => work([own, ...rest])));
}
