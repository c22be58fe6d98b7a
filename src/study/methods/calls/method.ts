import { CALLS, callsMetric } from '../../../model/calls.ts';
import { causeIn } from '../../../model/doubt.ts';
import { caution } from '../../../model/note.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { Method } from '../../method.ts';
import { SideFailure } from '../../side.ts';
import type { CallCounter } from './counter.ts';

/** Counts the calls to services, in launches of its own, so that no timed request goes through a relay. */
export const calls: Method = {
  name: CALLS,
  measures: ({ countedServices = [] }, gate) => countedServices.some((name) => callsMetric(name) === gate?.metric),
  addsToResults: ({ benchmark, sides }) =>
    benchmark.usesServer &&
    // Another tool does not say how many requests it sent.
    !kindOf(benchmark).readsResults &&
    sides.some(({ variant }) => variant.launch.server?.services?.some(({ protocol }) => protocol)),
  launchesItself: true,
  begin(trial) {
    let counter: CallCounter | undefined;
    return {
      async block() {
        // Most runs have no service, and need not load the protocols' parsers.
        counter ??= new (await import('./counter.ts')).CallCounter(trial);
        return counter.block(trial.nextOrder(CALLS)).catch((error) => {
          if (!(error instanceof SideFailure)) throw error;
          // The fault may be the relay's, so the timed results stand. A gate or a limit on the count has no value, and fails.
          const { notes, secrets } = trial.study.context;
          const reason = `the pass through the relays failed. ${causeIn(secrets.scrub(error.message))}`;
          const text = `The calls of \`${trial.benchmark.name}\` were not counted, because ${reason}`;
          notes.push(caution('calls-not-counted', text));
          return { reason, isUnmeasurable: true };
        });
      },
    };
  },
  judge: (series, { own, judge }) => judge(series, own),
};
