import { gatesOf } from '../../../model/policy.ts';
import { isMemory, MEASURES, type Measure, TERMS } from '../../../model/profile-measures.ts';
import type { Comparison, ServiceChange } from '../../../model/report.ts';
import { type Benchmark, centralValue } from '../../../model/run.ts';
import { servicesOf } from '../../../model/services.ts';
import { BASE, HEAD } from '../../../subject/variant.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import { canRunCases } from '../../compare.ts';
import type { Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { leakingService, slowestService } from './choose-service.ts';
import { measureOf } from './measures.ts';
import { memoryTask } from './memory-task.ts';
import type { ProfileTask } from './repeats.ts';
import { steadyLoadFor } from './steady-load.ts';
import type { Task } from './task.ts';

const CPU_METRICS = ['cpu_time', 'server_cpu_time'];

function isRate({ unit }: { unit: string }): boolean {
  return unit.endsWith('/s') && unit !== 'B/s';
}

/** A load tool's latency does not say how many requests it sent, but its rate does. */
function timeMetricOf({ metrics }: Benchmark, regressed: Comparison[], watchesServer: boolean): string | undefined {
  const usable = metrics.filter((metric) => isRate(metric) || (metric.unit === 's' && !watchesServer));
  return (usable.find(({ name }) => regressed.some(({ metric }) => metric === name)) ?? usable[0])?.name;
}

function addedAmount({ base, change, unit }: Comparison): number | undefined {
  if (!base || !change) return undefined;
  const amount = unit.endsWith('/s') ? 1 / (base * (1 + change.estimate)) - 1 / base : base * change.estimate;
  return amount > 0 && Number.isFinite(amount) ? amount : undefined;
}

function obstacleTo(task: ProfileTask, isLaunched: boolean, hasSiblings: boolean): string | undefined {
  const { benchmark, profiler, watchesServer, timeMetric, memoryMetric } = task;
  const kind = kindOf(benchmark);
  if (watchesServer && !isLaunched && typeof profiler !== 'object')
    return 'Pacenote does not launch its server. Set "server.run", or give "profiler" a "command" that writes the profile.';
  if (kind.readsResults && !watchesServer && (timeMetric ?? memoryMetric) === undefined)
    return 'It reports neither a time nor a rate for one operation.';
  if (hasSiblings && !canRunCases(benchmark))
    return 'Its command runs other benchmarks too. Set "filter" to one that runs only $PACENOTE_FILTER.';
  return undefined;
}

function tasksOf(trial: Trial, head: Side, measure: Measure, comparisons: Comparison[]): Task[] {
  const { benchmark: config, design } = trial;
  const { profiler = 'auto', usesServer } = config;
  const { sides, schedule, cases } = design;
  if (profiler === 'none') return [];
  const kind = kindOf(config);
  const isLaunched = usesServer && head.variant.launch.server?.run !== undefined;
  const watchesServer = isLaunched || !kind.startsProcesses;
  const all = trial.results(HEAD);
  // A scenario's steps run together, so the whole pass is profiled for all of them.
  const steps = all.filter(({ name }) => config.parts?.some((part) => part.name === name));
  const results = all.filter((result) => !steps.includes(result));
  const onBase = new Map(trial.results(BASE).map((result) => [result.name, result]));
  const wanted = results.filter(({ name, state }) => state === 'ok' && (cases?.includes(name) ?? true));
  return wanted.flatMap((result) => {
    const { name } = result;
    const names = [result, ...steps].map((each) => each.name);
    const regressed = comparisons.filter((each) => names.includes(each.benchmark));
    const timeMetric = kind.readsResults ? timeMetricOf(result, regressed, watchesServer) : undefined;
    // A tail, a capacity, or a part such as a step or the first token, does not say what a typical operation lost.
    const times = kind.readsResults ? [timeMetric] : [...CPU_METRICS, 'latency', 'throughput'];
    // A count such as `instructions` may have no unit but its name.
    const amounts = regressed.filter(({ metric, unit }) => [metric, unit].includes(TERMS[measure].unit));
    const wholes = measure === 'time' ? times : amounts.map(({ metric }) => metric);
    const [typical] = wholes.flatMap((whole) =>
      regressed.filter(
        ({ benchmark, metric, statistic }) =>
          benchmark === name && metric === whole && ['p50', 'mean'].includes(statistic),
      ),
    );
    const slowdown = typical && addedAmount(typical);
    const [before, after] = [onBase.get(name), result].map((side) =>
      kind.readsResults ? undefined : centralValue(side, watchesServer ? 'server_cpu_time' : 'cpu_time'),
    );
    const cpuChange = before === undefined || after === undefined ? undefined : after - before;
    const isFocused = canRunCases(config) && (results.length > 1 || (cases ?? config.only) !== undefined);
    // The user's own profiler is for the server.
    const suspects: Partial<Record<Measure, ServiceChange>> = {
      time: slowestService(head.variant, regressed),
      retained: leakingService(head.variant, result, onBase.get(name)),
    };
    const service = profiler === 'auto' ? suspects[measure] : undefined;
    const ofService = service && service.head - service.base;
    const [from = 0, to = 0] = service ? [service.base, service.head] : [before, after];
    const hasDoubled = measure === 'time' && regressed.length > 0 && from > 0 && to >= 2 * from;
    const task = {
      name,
      benchmark: config,
      measure,
      cases: isFocused ? [name] : undefined,
      profiler,
      watchesServer,
      service: service?.name,
      costlySeconds: trial.costlySeconds,
      sharesLaunches: hasDoubled && servicesOf(result).length > 0,
      timeMetric,
      load: steadyLoadFor(config, [result, onBase.get(name)]),
    };
    const counted = kind.startsProcesses ? 'run' : (kind.operation ?? 'request');
    const isCaseOnOneCore = kind.hasHarness && typical?.method === 'one-core';
    const full: Task = {
      ...task,
      per: timeMetric === undefined ? counted : 'operation',
      lineup: { sides: [head, ...(onBase.get(name)?.state === 'ok' ? sides.slice(1) : [])], subject: head, schedule },
      regression: Math.max(0, ...regressed.map(({ change }) => Math.abs(change?.estimate ?? 1))),
      slowdown: ofService ?? slowdown,
      cpuShare: isCaseOnOneCore && typical.unit === 's' ? typical.change?.estimate : undefined,
      isLatency: !service && typical?.metric === 'latency',
      addedCpu: ofService ?? (CPU_METRICS.includes(typical?.metric ?? '') ? slowdown : cpuChange),
    };
    const withObstacle = (own: Task): Task => ({ ...own, obstacle: obstacleTo(own, isLaunched, results.length > 1) });
    if (!isMemory(measure)) return measure === 'time' || full.regression > 0 ? withObstacle(full) : [];
    const gated = config.gatesAreSet
      ? gatesOf(result).filter(({ metric }) => measureOf({ metric, unit: '' }) === measure)
      : [];
    const metric = [...regressed, ...gated][0]?.metric;
    return metric === undefined ? [] : withObstacle(memoryTask(full, measure, metric, result, onBase.get(name)));
  });
}

/**
 * One of time for each result that was measured, and one for each other measure in which it regressed, or on whose
 * memory the user gates. The largest regression comes first. The first trial's head serves all, as it is the newest.
 */
export function chooseTasks(trials: Trial[], regressed: Comparison[]): Task[] {
  const head = trials[0]?.design.sides[0] as Side;
  return MEASURES.flatMap((measure) => {
    const explained = regressed.filter((each) => measureOf(each) === measure);
    return trials.flatMap((trial) => tasksOf(trial, head, measure, explained));
  }).sort((a, b) => b.regression - a.regression);
}
