import { isSecretName, maskSecretShapes } from '../model/secrets.ts';
import { shortHash } from '../system/hash.ts';
import type { BenchmarkConfig, LlmBenchmark } from './config.ts';

function llmSettings({ request, cohort }: LlmBenchmark): unknown[] {
  const { api, model, promptTokens, dataset, maxPromptTokens, outputTokens, exactOutput, seed, targets } = request;
  const extraBody = Object.entries(request.extraBody)
    .filter(([name]) => !isSecretName(name))
    .map(([name, value]) => [name, maskSecretShapes(JSON.stringify(value))])
    .sort();
  const prompts = [promptTokens, dataset?.name, maxPromptTokens, seed];
  return [api, model, prompts, outputTokens, exactOutput, extraBody, targets, cohort];
}

/**
 * Identifies what a benchmark asks of the system. Counts, checks and secrets are left out, so that
 * sampling longer or rotating a token keeps the history. Stored runs hold these hashes: a new
 * setting may join one only when it is set.
 */
export function workloadId(benchmark: BenchmarkConfig): string | undefined {
  // Another tool names its own benchmarks, whichever command line ran them.
  if (benchmark.kind === 'format') return undefined;
  if (benchmark.kind === 'command') return shortHash(['command', maskSecretShapes(benchmark.command.trim())]);
  const plainHeaders = Object.entries(benchmark.request.headers)
    .filter(([name]) => !isSecretName(name))
    .sort();
  const { concurrency, rate } = benchmark;
  const load = rate ? [concurrency, rate.perSecond, rate.arrivals] : [concurrency];
  if (benchmark.kind === 'llm') return shortHash(['llm', ...llmSettings(benchmark), plainHeaders, ...load]);
  const { method, path, body } = benchmark.request;
  // A server's address is where it runs today, not what is asked of it.
  const target = maskSecretShapes(path).replace(/^https?:\/\/[^/]*/, '');
  return shortHash(['http', method, target, plainHeaders, maskSecretShapes(body ?? ''), ...load]);
}
