import { withoutEvents } from '../../../model/context.ts';
import { MeasurementError, messageOf } from '../../../model/errors.ts';
import { isMemory } from '../../../model/profile-measures.ts';
import { Recording } from '../../../recording/recording.ts';
import type { RunContext } from '../../../subject/run-context.ts';
import type { Method } from '../../method.ts';
import { type Recordings, SideFailure } from '../../side.ts';
import type { ProfiledCounts } from '../counted/profiled-counts.ts';
import type { MemoryRepeats } from './memory-repeats.ts';
import type { ProfileTask, Repeats } from './repeats.ts';

type AnyRepeats = Repeats | ProfiledCounts | MemoryRepeats;

/** Most runs take no profile, and need not load the profilers. */
async function repeatsFor(context: RunContext, task: ProfileTask): Promise<AnyRepeats> {
  if (isMemory(task.measure))
    return new (await import('./memory-repeats.ts')).MemoryRepeats(context, task, task.measure);
  return task.measure === 'instructions'
    ? new (await import('../counted/profiled-counts.ts')).ProfiledCounts(context, task)
    : new (await import('./repeats.ts')).Repeats(context, task);
}

/** Samples call stacks. It answers no gate: a profile is asked for once a gate has regressed. */
export const profile: Method<ProfileTask> = {
  name: 'profile',
  measures: () => false,
  launchesItself: true,
  begin(trial) {
    const [{ context }, task] = [trial.study, trial.design.task as ProfileTask];
    let repeats: AnyRepeats | undefined;
    return {
      async block() {
        repeats ??= await repeatsFor(withoutEvents(context, 'step', 'progress'), task);
        const { fewestBlocks, firstLook = fewestBlocks } = trial.plan;
        const count = task.costlySeconds === undefined && !task.sharesLaunches ? 1 : firstLook;
        const blocks = Array.from({ length: count }, (): Recordings => new Map());
        for (const side of trial.nextOrder('profile')) {
          const taken = await repeats.take(side, count).catch((error) => {
            context.signal.throwIfAborted();
            // Whatever goes wrong with a profile must not cost the run its verdict.
            throw new SideFailure(
              side,
              error instanceof MeasurementError ? error : new MeasurementError(messageOf(error)),
            );
          });
          for (const [block, repeat] of taken.entries()) {
            const recording = new Recording(task.name);
            recording.profile = { repeat, profiler: repeats.probe?.name ?? 'file', concurrency: repeats.concurrency };
            blocks[block]?.set(side, [recording]);
          }
        }
        return blocks;
      },
    };
  },
};
