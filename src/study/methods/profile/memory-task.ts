import { DEFAULT_THRESHOLD } from '../../../model/policy.ts';
import type { MemoryMeasure } from '../../../model/profile-measures.ts';
import { type Benchmark, centralValue } from '../../../model/run.ts';
import { measureOf } from './measures.ts';
import type { Task } from './task.ts';

/** Makes `task` one for the memory profile that explains `metric` of this result. */
export function memoryTask(
  task: Task,
  measure: MemoryMeasure,
  metric: string,
  head: Benchmark,
  base: Benchmark | undefined,
): Task {
  const isLarger = (name: string): boolean =>
    (centralValue(head, name) ?? 0) > (1 + DEFAULT_THRESHOLD) * (centralValue(base, name) ?? Number.POSITIVE_INFINITY);
  // More allocations are shown by their bytes, unless those stayed as they were.
  const bytes = head.metrics.find(
    ({ name, unit }) => measureOf({ metric: name, unit }) === 'allocated' && isLarger(name),
  );
  if (measure === 'allocations' && bytes) return memoryTask(task, 'allocated', bytes.name, head, base);
  const watchesServer = metric.startsWith('server_');
  const added = (centralValue(head, metric) ?? 0) - (centralValue(base, metric) ?? 0);
  const ofProcess = watchesServer ? 'launch' : 'run';
  return {
    ...task,
    measure,
    memoryMetric: metric,
    watchesServer,
    sharesLaunches: measure === 'retained' && (task.regression > 0 || task.lineup.sides.length === 1),
    per: { peak: ofProcess, retained: 'request', allocated: 'operation', allocations: 'operation' }[
      measure
    ] as Task['per'],
    slowdown: task.regression > 0 && added > 0 ? added : undefined,
  };
}
