import type { AppContext } from '../app/use-case.ts';
import { requireRecentGit } from '../git/version.ts';
import type { PacenoteEvent } from '../model/context.ts';
import { EXIT, Interrupted } from '../model/errors.ts';
import type { Task } from './invocation.ts';
import { Output } from './output.ts';
import { createProgress, type Progress } from './progress.ts';
import type { Streams } from './streams.ts';

async function performShown<Result>(
  task: Task<Result>,
  context: Omit<AppContext, 'onEvent'>,
  streams: Streams,
  progress: Progress,
): Promise<number> {
  await requireRecentGit(context);
  const { json = false } = task;
  const output = new Output(streams, context.env, json);
  let isMeasuring = false;
  const onEvent = (event: PacenoteEvent): void => {
    if (event.type === 'step' || event.type === 'measured') isMeasuring = event.type === 'step';
    progress.show(event);
  };
  const outcome = await task
    .perform({ ...context, onEvent }, output)
    .finally(() => progress.show({ type: 'measured' }))
    .catch((error) => {
      if (!(error instanceof Interrupted && isMeasuring)) throw error;
      throw new Interrupted(`${error.message} Nothing was stored.`, error.exitCode);
    });
  await task.print(outcome.result, output);
  output.notes(outcome.notes ?? []);

  const published = await outcome.publish?.({ json });
  context.signal.throwIfAborted();
  output.notes(published?.notes ?? []);
  const failures = new Set([...(outcome.failures ?? []), ...(published?.failures ?? [])]);
  for (const failure of failures) output.error(failure);
  if (failures.size > 0 && outcome.remedy) output.notes([outcome.remedy]);
  return outcome.exitCode || (failures.size > 0 ? EXIT.storage : EXIT.passed);
}

/** Runs a task, prints its result, and publishes it. Gives the exit code. */
export function perform<Result>(
  task: Task<Result>,
  context: Omit<AppContext, 'onEvent'>,
  streams: Streams,
): Promise<number> {
  const progress = createProgress(streams.stderr, context.env);
  return performShown(task, context, streams, progress).finally(progress.stop);
}
