import { ConfigProblem, preparesFiles } from '../../config/config.ts';
import { type EntryContext, type KindDefaults, MEDIAN_LATENCY } from '../../config/kind.ts';
import type { Gate } from '../../model/run.ts';
import { isLeftOutOfHashes } from '../../model/secret-names.ts';
import { maskSecretShapes } from '../../model/secrets.ts';
import { shortHash } from '../../system/hash.ts';
import { headersIdentity } from '../http/headers.ts';
import type { WorkloadKind } from '../kind.ts';
import { resolveLoads } from '../load/resolve.ts';
import { loadIdentity, loadLoosenings } from '../load/settings.ts';
import { askAgain } from './ask-again.ts';
import { CohortWorkload } from './cohort-workload.ts';
import { readDataset } from './dataset-file.ts';
import { sweepLengths } from './length-sweep.ts';
import { longest } from './lengths.ts';
import { LlmWorkload } from './llm-workload.ts';
import { COHORT_METRICS, EMBEDDING_METRICS, LLM_METRICS } from './metrics.ts';
import { Replay } from './replay.ts';
import { requireMeasurable, resolveLlm } from './resolve.ts';
import {
  LLM_KEYS,
  type LlmBenchmark,
  type LlmEntry,
  type LlmRequest,
  measuresCache,
  type WrittenLlmEntry,
} from './settings.ts';

const FEWEST_WARM_UPS = 2;
const FEWEST_REQUESTS = 16;
/** By default, each connection carries one request to warm up, and this many to measure. */
const REQUESTS_PER_CONNECTION = 4;

function defaultGates(llm: LlmEntry['llm'] = {}): Gate[] {
  if (llm.api === 'embeddings') return [MEDIAN_LATENCY, { metric: 'throughput' }];
  // One token has no time per token.
  const isOneToken = longest(llm['output-tokens'] ?? llm['max-output-tokens'] ?? 0) === 1;
  // The median of first and later turns together would fall between two quite different groups.
  const firstToken = (llm.turns ?? 1) > 1 ? ['first_turn_ttft', 'later_turn_ttft'] : ['ttft'];
  const medians = [...firstToken, ...(isOneToken ? [] : ['tpot'])].map(
    (metric): Gate => ({ metric, statistic: 'p50' }),
  );
  return [MEDIAN_LATENCY, ...medians, { metric: 'output_throughput' }];
}

function defaultsFor({ llm, cohort }: LlmEntry, connections: number): KindDefaults {
  const gates = defaultGates(llm);
  const once = { iterations: 1 };
  if (cohort) return { metrics: COHORT_METRICS, gates, warmup: once, amount: once, ignoresSharedCounts: true };
  return {
    metrics: llm?.api === 'embeddings' ? EMBEDDING_METRICS : LLM_METRICS,
    gates,
    warmup: { iterations: Math.max(FEWEST_WARM_UPS, connections) },
    amount: llm?.trace ? {} : { iterations: Math.max(FEWEST_REQUESTS, REQUESTS_PER_CONNECTION * connections) },
  };
}

function requestIdentity({ request, cohort }: LlmBenchmark): unknown[] {
  const { api, model, promptTokens, dataset, maxPromptTokens, outputTokens, exactOutput, seed, targets } = request;
  const extraBody = Object.entries(request.extraBody)
    .filter(([name]) => !isLeftOutOfHashes(name))
    .map(([name, value]) => [name, maskSecretShapes(JSON.stringify(value))])
    .sort();
  const { prefixTokens, turns, inputs, trace } = request;
  // These join the id only when one is set, so that stored series go on.
  const shape =
    measuresCache(request) || inputs > 1 || trace ? [prefixTokens, turns, inputs, trace?.file.name, trace?.speed] : [];
  const prompts = [
    promptTokens,
    dataset?.name,
    maxPromptTokens,
    seed,
    ...shape,
    ...(trace?.timeUnit ? [trace.timeUnit] : []),
  ];
  return [api, model, prompts, outputTokens, exactOutput, extraBody, targets, cohort, headersIdentity(request.headers)];
}

function resolveAtLoads(
  entry: LlmEntry,
  { key, path, file, folder, environment, common }: EntryContext,
): LlmBenchmark[] {
  // A trace is an open loop, whose times are known once it has been read.
  const loads = resolveLoads(key, entry.llm?.trace ? { ...entry, rate: [1] } : entry, path).map((load) => ({
    ...common(defaultsFor(entry, load.rate ? 1 : load.concurrency)),
    ...load,
  }));
  if (!file.server)
    throw new ConfigProblem([...path, 'llm'], '"llm" needs a server. Add "server" with "run" or "url".', true);
  const request = resolveLlm(entry, path, { environment, folder, hasSetup: preparesFiles(file) });
  return loads.map((load) => requireMeasurable({ ...load, request, cohort: entry.cohort }, path));
}

function answerLoosenings(before: LlmRequest, now: LlmRequest): string[] {
  const gone = (['contains', 'matches'] as const).filter((key) => before.expect[key] && !now.expect[key]);
  return [
    ...gone.map((key) => `\`expect.${key}\` is gone`),
    ...(before.comparesAnswers && !now.comparesAnswers ? ['`compare-answers` is off'] : []),
  ];
}

/** Requests to an OpenAI-compatible server. */
export const llmKind: WorkloadKind<WrittenLlmEntry, LlmBenchmark> = {
  name: 'llm',
  key: 'llm',
  keys: LLM_KEYS,
  textKeys: ['model', 'api-key', 'dataset', 'trace'],
  // A large model may have to be downloaded, loaded and compiled.
  serverDefaults: { exclusive: true, timeout: 30 * 60 },
  serverKeys: ['metrics', 'dialect'],
  startsProcesses: false,
  resolve: (written, context) =>
    sweepLengths(context.key, written, context.path).flatMap(({ name, entry }) =>
      resolveAtLoads(entry, { ...context, key: name }),
    ),
  open: (benchmark, target) => new (benchmark.cohort ? CohortWorkload : LlmWorkload)(benchmark, target),
  workloadId(benchmark, result) {
    const id = shortHash(['llm', ...requestIdentity(benchmark), ...loadIdentity(benchmark)]);
    // A cohort that the config leaves open is sized by the server, so another server is given other work.
    return benchmark.cohort ? shortHash([id, result?.details?.jobs, result?.details?.promptTokens]) : id;
  },
  sensitiveParts: ({ request: { extraBody, headers } }) => ({ texts: [JSON.stringify(extraBody)], headers }),
  canBeShortened: () => false,
  loosenings: (before, now) => [...loadLoosenings(before, now), ...answerLoosenings(before.request, now.request)],
  askAgain,
  inputFiles: ({ request }) => [request.dataset, request.trace?.file].flatMap((file) => file?.path ?? []),
  async checkInputs({ request }) {
    if (request.dataset) await readDataset(request.dataset, request.turns);
    if (request.trace) new Replay(request.trace, request);
  },
};
