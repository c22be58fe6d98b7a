import * as z from 'zod';
import { PERCENTILES } from '../../model/run.ts';
import { hasKeys, isRecord, type JsonFormat, shaped, withParameters } from '../format.ts';
import type { Results } from '../results.ts';

type Fields = Record<string, unknown>;

const SERVING_TIMES = { e2el: 'latency', ttft: 'ttft', tpot: 'tpot', itl: 'itl' };

function addLatency({ avg_latency: mean, latencies, percentiles }: Fields, results: Results): void {
  const name = 'vllm latency';
  const p50 = isRecord(percentiles) ? percentiles['50'] : undefined;
  results.add(name, { unit: 's', samples: Array.isArray(latencies) ? latencies : [], summary: { mean, p50 } });
  results.markUnnamed(name);
}

function addThroughput(fields: Fields, results: Results): void {
  const name = 'vllm throughput';
  results.add(name, { unit: 'req/s', samples: [fields.requests_per_second] });
  results.add(name, { metric: 'total_token_throughput', unit: 'tokens/s', samples: [fields.tokens_per_second] });
  results.markUnnamed(name);
}

/** The lists of single requests are no samples, as the requests of one launch share its luck. */
function addServing(fields: Fields, results: Results): void {
  const { model_id: model, completed, num_prompts: sent } = fields;
  const load = ['request_rate', 'max_concurrency'].map((key): [string, unknown] => [key, fields[key]]);
  const name = withParameters(
    `vllm serving${typeof model === 'string' ? ` ${model}` : ''}`,
    load.filter(([, value]) => typeof value === 'number'),
  );
  if (completed === 0) results.fail(name, 'vLLM reports that no request was completed.');
  for (const [key, metric] of Object.entries(SERVING_TIMES)) {
    const at = (statistic: string): unknown => fields[`${statistic}_${key}_ms`];
    if (at('mean') === undefined && at('median') === undefined) continue;
    const percentiles = Object.fromEntries(PERCENTILES.map((rank) => [rank, at(rank)]));
    results.add(name, {
      metric,
      unit: 'ms',
      summary: { mean: at('mean'), stddev: at('std'), ...percentiles, p50: at('median') },
    });
  }
  results.add(name, { unit: 'req/s', samples: [fields.request_throughput] });
  for (const metric of ['output_throughput', 'total_token_throughput'])
    if (metric in fields) results.add(name, { metric, unit: 'tokens/s', samples: [fields[metric]] });
  if (typeof completed === 'number' && typeof sent === 'number' && completed < sent)
    results.note(`Only ${completed} of ${sent} requests were completed.`, name);
}

const KINDS = { avg_latency: addLatency, requests_per_second: addThroughput, request_throughput: addServing };

/** From `vllm bench latency`, `throughput` and `serve`. */
export const vllm: JsonFormat = {
  name: 'vllm',
  recognises: (document) =>
    hasKeys(document) && Object.keys(KINDS).some((key) => key in document && !isRecord(document[key])),
  read(document, results) {
    const fields = shaped(z.record(z.string(), z.unknown()), document);
    for (const [key, add] of Object.entries(KINDS)) if (key in fields) add(fields, results);
  },
};
