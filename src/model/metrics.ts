import type { Gate, MetricDefinition } from './run.ts';
import { stemOf } from './services.ts';
import { RATIO } from './units.ts';

export type MetricDefinitions = Record<string, Omit<MetricDefinition, 'name'>>;

/** Of a server that Pacenote launched, beside any benchmark that uses it. The times are for one request. */
export const SERVER_METRICS = {
  server_user_time: { unit: 's', better: 'lower' },
  server_system_time: { unit: 's', better: 'lower' },
  server_peak_memory: { unit: 'B', better: 'lower' },
  server_cpu_time: { unit: 's', better: 'lower' },
} as const satisfies MetricDefinitions;

/** Of the server and all that runs beside it, for one request, until all are idle. */
export const TOTAL_CPU_TIME = 'total_cpu_time';

export function cpuMetricOf(service: string): string {
  return `${stemOf(service)}_cpu_time`;
}

export function memoryMetricOf(service: string): string {
  return `${stemOf(service)}_peak_memory`;
}

/** Of these services, which Pacenote launched, and of the whole. */
export function serviceMetrics(services: string[]): MetricDefinitions {
  const metrics: MetricDefinitions = { [TOTAL_CPU_TIME]: SERVER_METRICS.server_cpu_time };
  for (const name of services) {
    metrics[cpuMetricOf(name)] = SERVER_METRICS.server_cpu_time;
    metrics[memoryMetricOf(name)] = SERVER_METRICS.server_peak_memory;
  }
  return metrics;
}

/** Over the time from a side's first request to its last response. */
export const GPU_LOAD_METRICS = {
  gpu_utilization: { unit: RATIO, better: 'higher' },
  gpu_power: { unit: 'W', better: 'lower' },
  gpu_sm_clock: { unit: 'MHz', better: 'higher' },
  gpu_memory_clock: { unit: 'MHz', better: 'higher' },
  gpu_energy_per_request: { unit: 'J', better: 'lower' },
  gpu_energy_per_token: { unit: 'J', better: 'lower' },
} as const satisfies MetricDefinitions;

/** Of the NVIDIA cards that a server uses. */
export const GPU_METRICS = {
  gpu_peak_memory: { unit: 'B', better: 'lower' },
  ...GPU_LOAD_METRICS,
} as const satisfies MetricDefinitions;

/** One value for each launch. */
export const SERVER_START_METRICS = {
  server_start_time: { unit: 's', better: 'lower' },
} as const satisfies MetricDefinitions;

export const MEMORY_GROWTH = 'server_memory_growth';

/** A service's part of `server_memory_growth`. */
export function growthMetricOf(service: string): string {
  return `${stemOf(service)}_memory_growth`;
}

/** How many requests a soak sent to each side. */
export const SOAK_REQUESTS = 'soak_requests';

/** Of a long launch of the server and its services, for one request. Only a gate or a limit on it makes that launch. */
export const SOAK_METRICS = {
  [MEMORY_GROWTH]: { unit: 'B', better: 'lower' },
} as const satisfies MetricDefinitions;

/** A gate on the median of one of these is measured with all variants on one core, where that fits. */
export function isOneCoreGate({ metric, statistic = 'p50' }: Gate): boolean {
  return statistic === 'p50' && ['cpu_time', 'server_cpu_time', TOTAL_CPU_TIME].includes(metric);
}

/** Values from a shared core are kept apart from those of a variant that ran by itself, under this name. */
export function onOneCore(metric: string): string {
  return `${metric}_on_one_core`;
}

/** Less output is never an improvement, but a gate on one of these still fails when it grows. */
export const OUTPUT_COUNTS: readonly string[] = ['output_tokens', 'total_output_tokens', 'total_tokens'];

/** A gate or a limit on this metric has the instructions of a command, or of a suite's cases, counted. */
export const INSTRUCTIONS = 'instructions';
