import type { BenchmarkConfig } from '../config/config.ts';
import { ignoredKey } from '../config/ignored-keys.ts';
import { nameMatcher } from '../model/name-glob.ts';
import type { Report } from '../model/report.ts';
import { type Benchmark, failedBenchmark } from '../model/run.ts';
import { suggest } from '../model/suggest.ts';
import { withComparisons, without } from '../verdict/build-report.ts';
import { kindOf } from '../workloads/kinds.ts';

function namesIn(results: Benchmark[]): { names: string[]; metrics: string[] } {
  const metrics = new Set(results.flatMap((result) => result.metrics.map(({ name }) => name)));
  return { names: results.map(({ name }) => name), metrics: [...metrics] };
}

/** A gate that picked some results has been replaced by gates on their metrics, so one that is left matched nothing. */
function gateFailures({ key, shard }: BenchmarkConfig, results: Benchmark[]): Benchmark[] {
  const { names, metrics } = namesIn(results);
  const gated = new Set(results.flatMap(({ policy }) => policy?.gates ?? []).map(({ metric }) => metric));
  // Only another shard's cases may have a metric, but a shard in which no gate has a value must not pass.
  if (shard && metrics.some((metric) => gated.has(metric))) return [];
  const sentences = [...gated]
    .filter((metric) => !metrics.includes(metric))
    .map(
      (metric) =>
        `The gate "${metric}" in benchmarks.${key}.gate matches no metric and no result. ${suggest(metric, [...metrics, ...names])}`,
    );
  return sentences.length > 0 ? [failedBenchmark(`${key} (gate)`, sentences.join('\n'))] : [];
}

function idleKeys(config: BenchmarkConfig, results: Benchmark[]): [key: string, name: string][] {
  const { names, metrics } = namesIn(results);
  return [
    ...Object.keys(config.thresholds ?? {})
      .filter((glob) => !names.some(nameMatcher(glob)))
      .map((glob): [string, string] => ['threshold', glob]),
    ...(kindOf(config).namedMetrics?.(config) ?? []).filter(([, metric]) => !metrics.includes(metric)),
  ];
}

/** Which metrics another tool has is known only once it has run. Its numbers are kept, and the failure stands beside them. */
export function withUnmatchedRules(report: Report, configs: BenchmarkConfig[]): Report {
  const tools = configs
    .filter((config) => kindOf(config).readsResults && !config.only && !config.isFromBase)
    .map((config) => ({ config, results: report.run.benchmarks.filter(({ entry }) => entry === config.key) }))
    .filter(({ results }) => results.length > 0 && results.every(({ state }) => state === 'ok'));
  const failures = tools.flatMap(({ config, results }) => gateFailures(config, results));
  const notes = tools
    .filter(({ config }) => !config.shard)
    .flatMap(({ config, results }) =>
      idleKeys(config, results).map(([key, name]) =>
        ignoredKey(key, `for \`${name}\`, which \`${config.key}\` did not report`),
      ),
    );
  const run = {
    ...report.run,
    benchmarks: [...report.run.benchmarks, ...failures],
    notes: [...report.run.notes, ...notes],
  };
  const rows = failures.map((failure) => without(failure, { metric: 'gate' }, 'failed'));
  return withComparisons({ ...report, run }, [...report.comparisons, ...rows]);
}
