import { setMaxListeners } from 'node:events';
import { DeadlineReached } from '../../model/errors.ts';
import { type Sides, withSides } from '../../study/sides.ts';
import { type Clock, Study } from '../../study/study.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { secondsNow } from '../../system/clock.ts';

/** The study of one run, and the owner of its checkouts. The study's context ends at the deadline. */
export interface Measuring {
  study: Study;
  sides: Sides;
  /** For a check that must be finished, or all that was measured would be lost. */
  despiteDeadline<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** The deadline is in seconds from now. */
export function startClock(deadline?: number): Clock {
  return { now: secondsNow, deadline: deadline === undefined ? undefined : secondsNow() + deadline };
}

/** Whatever `work` sets up is torn down and removed afterwards, also past the deadline. */
export async function withStudy<Result>(
  given: RunContext,
  clock: Clock,
  work: (measuring: Measuring) => Promise<Result>,
): Promise<Result> {
  const ending = new AbortController();
  const end = (): void =>
    ending.abort(new DeadlineReached('The deadline came before the sides were ready. Raise --deadline.'));
  const timer =
    clock.deadline === undefined ? undefined : setTimeout(end, 1000 * Math.max(0, clock.deadline - clock.now()));
  const context = { ...given, signal: AbortSignal.any([given.signal, ending.signal]) };
  setMaxListeners(0, context.signal);
  const despiteDeadline: Measuring['despiteDeadline'] = (work) => {
    // The checkouts read the signal from this very object.
    const { signal } = context;
    context.signal = given.signal;
    return work().finally(() => Object.assign(context, { signal }));
  };
  try {
    const result = await withSides(context, (sides) =>
      work({ study: new Study(context, clock), sides, despiteDeadline }),
    );
    given.signal.throwIfAborted();
    return result;
  } finally {
    clearTimeout(timer);
  }
}
