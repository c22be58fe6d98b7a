import { withoutEvents } from '../../../model/context.ts';
import { MeasurementError, messageOf } from '../../../model/errors.ts';
import { Recording } from '../../../recording/recording.ts';
import type { Method } from '../../method.ts';
import { type Recordings, SideFailure } from '../../side.ts';
import type { ProfileTask, Repeats } from './repeats.ts';

/** Samples call stacks. It answers no gate: a profile is asked for once a gate has regressed. */
export const profile: Method<ProfileTask> = {
  name: 'profile',
  measures: () => false,
  launchesItself: true,
  begin(trial) {
    const [{ context }, task] = [trial.study, trial.design.task as ProfileTask];
    let repeats: Repeats | undefined;
    return {
      async block() {
        // Most runs take no profile, and need not load the profilers.
        repeats ??= new (await import('./repeats.ts')).Repeats(withoutEvents(context, 'step', 'progress'), task);
        const recordings: Recordings = new Map();
        for (const side of trial.nextOrder('profile')) {
          const repeat = await repeats.take(side).catch((error) => {
            context.signal.throwIfAborted();
            // Whatever goes wrong with a profile must not cost the run its verdict.
            throw new SideFailure(
              side,
              error instanceof MeasurementError ? error : new MeasurementError(messageOf(error)),
            );
          });
          const recording = new Recording(task.name);
          recording.profile = { repeat, profiler: repeats.probe?.name ?? 'file', concurrency: repeats.concurrency };
          recordings.set(side, [recording]);
        }
        return recordings;
      },
    };
  },
};
