import type { BenchmarkConfig } from '../../../config/config.ts';
import { type Tallies, tallyOf } from '../../../experiment/experiment.ts';
import type { ProfileTask } from '../../../experiment/profile/repeats.ts';
import { steadyLoadFor } from '../../../experiment/profile/steady-load.ts';
import { SERVER_START_METRICS } from '../../../model/metrics.ts';
import type { Profile } from '../../../model/profile.ts';
import type { Comparison } from '../../../model/report.ts';
import { type Benchmark, centralStatistic, findMetric } from '../../../model/run.ts';
import type { Checkout } from '../../../subject/checkout.ts';
import { BASE, HEAD } from '../../../subject/variant.ts';
import { findingsOf } from '../../../verdict/build-report.ts';
import type { Evidence } from '../../../verdict/evidence.ts';
import type { Timed } from '../../../verdict/profile/compare-profiles.ts';
import { kindOf } from '../../../workloads/kinds.ts';

/** What was measured, while its checkouts are still set up. The head's is the first. */
export interface Measured {
  checkouts: Checkout[];
  benchmarks: BenchmarkConfig[];
  tallies: Tallies;
  /** Present when the base was measured too. */
  pairing?: { commit: string; evidence: Evidence; alpha: number };
}

export interface Task extends ProfileTask, Timed {
  per: Profile['per'];
  hasBase: boolean;
  /** The largest relative change among its times and rates that regressed. 0 when none did. */
  regression: number;
  /** Whether `slowdown` is that of a request's latency, which includes the wait for the other requests. */
  isLatency: boolean;
  /** Why it cannot be profiled. */
  obstacle?: string;
}

const CPU_METRICS = ['cpu_time', 'server_cpu_time'];

function isRate({ unit }: { unit: string }): boolean {
  return unit.endsWith('/s') && unit !== 'B/s';
}

/** A server's start is never profiled, so no profile can explain it. */
function isAboutSpeed({ metric, unit }: Comparison): boolean {
  return (unit === 's' || unit.endsWith('/s')) && !Object.hasOwn(SERVER_START_METRICS, metric);
}

function centralValue(result: Benchmark | undefined, name: string): number | undefined {
  const summary = findMetric(result, name)?.summary;
  return summary?.[centralStatistic(summary)];
}

/** A load tool's latency does not say how many requests it sent, but its rate does. */
function timeMetricOf({ metrics }: Benchmark, regressed: Comparison[], watchesServer: boolean): string | undefined {
  const usable = metrics.filter((metric) => isRate(metric) || (metric.unit === 's' && !watchesServer));
  return (usable.find(({ name }) => regressed.some(({ metric }) => metric === name)) ?? usable[0])?.name;
}

function addedSeconds({ base, change, unit }: Comparison): number | undefined {
  if (!base || !change) return undefined;
  const seconds = unit === 's' ? base * change.estimate : 1 / (base * (1 + change.estimate)) - 1 / base;
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined;
}

function obstacleTo(task: ProfileTask, isLaunched: boolean, hasSiblings: boolean): string | undefined {
  const { benchmark, profiler, watchesServer, timeMetric } = task;
  const kind = kindOf(benchmark);
  if (watchesServer && !isLaunched && typeof profiler !== 'object')
    return 'Pacenote does not launch its server. Set "server.run", or give "profiler" a "command" that writes the profile.';
  if (kind.readsResults && !watchesServer && timeMetric === undefined)
    return 'It reports neither a time nor a rate for one operation.';
  if (hasSiblings && !kind.canFocus?.(benchmark))
    return 'Its command runs other benchmarks too. Set "filter" to one that runs only $PACENOTE_FILTER.';
  return undefined;
}

function tasksOf(config: BenchmarkConfig, { checkouts, tallies, pairing }: Measured): Task[] {
  const { profiler = 'auto', usesServer, focus } = config;
  if (profiler === 'none') return [];
  const kind = kindOf(config);
  const isLaunched = usesServer && checkouts[0]?.variant.launch.server?.run !== undefined;
  const watchesServer = isLaunched || !kind.startsProcesses;
  const all = tallyOf(tallies, HEAD).benchmarksOf(config);
  // A scenario's steps run together, so the whole pass is profiled for all of them.
  const steps = all.filter(({ name }) => config.parts?.some((part) => part.name === name));
  const results = all.filter((result) => !steps.includes(result));
  const onBase = new Map((tallies.get(BASE)?.benchmarksOf(config) ?? []).map((result) => [result.name, result]));
  const wanted = results.filter(({ name, state }) => state === 'ok' && (focus?.includes(name) ?? true));
  return wanted.map((result) => {
    const { name } = result;
    const comparisons =
      pairing && findingsOf({ benchmarks: [result, ...steps], partial: true }, pairing.evidence, pairing.alpha);
    const regressed = (comparisons ?? []).filter((each) => each.verdict === 'regressed' && isAboutSpeed(each));
    const timeMetric = kind.readsResults ? timeMetricOf(result, regressed, watchesServer) : undefined;
    // A tail, a capacity, or a part such as a step or the first token, does not say what a typical operation lost.
    const wholes = kind.readsResults ? [timeMetric] : [...CPU_METRICS, 'latency', 'throughput'];
    const [typical] = wholes.flatMap((whole) =>
      regressed.filter(
        ({ benchmark, metric, statistic }) =>
          benchmark === name && metric === whole && ['p50', 'mean'].includes(statistic),
      ),
    );
    const slowdown = typical && addedSeconds(typical);
    const [before, after] = [onBase.get(name), result].map((side) =>
      kind.readsResults ? undefined : centralValue(side, watchesServer ? 'server_cpu_time' : 'cpu_time'),
    );
    const cpuChange = before === undefined || after === undefined ? undefined : after - before;
    const isFocused = kind.canFocus?.(config) && (results.length > 1 || (focus ?? config.only) !== undefined);
    const task = {
      name,
      benchmark: { ...config, focus: isFocused ? [name] : undefined },
      profiler,
      watchesServer,
      timeMetric,
      load: steadyLoadFor(config, [result, onBase.get(name)]),
    };
    const counted = kind.startsProcesses ? 'run' : (kind.operation ?? 'request');
    return {
      ...task,
      per: timeMetric === undefined ? counted : 'operation',
      hasBase: onBase.get(name)?.state === 'ok',
      regression: Math.max(0, ...regressed.map(({ change }) => Math.abs(change?.estimate ?? 1))),
      slowdown,
      isLatency: typical?.metric === 'latency',
      addedCpu: CPU_METRICS.includes(typical?.metric ?? '') ? slowdown : cpuChange,
      obstacle: obstacleTo(task, isLaunched, results.length > 1),
    };
  });
}

/** One for each result that was measured, the largest regression first. */
export function chooseTasks(measured: Measured): Task[] {
  return measured.benchmarks.flatMap((config) => tasksOf(config, measured)).sort((a, b) => b.regression - a.regression);
}
