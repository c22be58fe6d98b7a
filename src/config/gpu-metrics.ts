import { GPU_METRICS, type MetricDefinitions } from '../model/metrics.ts';
import type { ServerEntry } from './schema.ts';

/** The GPU's metrics that a benchmark with these `own` can have. A server behind `url` may be on any machine. */
export function gpuMetricsFor(server: ServerEntry | undefined, own: MetricDefinitions = {}): MetricDefinitions {
  if (server?.gpu === 'off' || (server?.gpu === undefined && server?.run === undefined)) return {};
  const { gpu_energy_per_token: _, ...withoutTokens } = GPU_METRICS;
  return 'total_prompt_tokens' in own ? GPU_METRICS : withoutTokens;
}
