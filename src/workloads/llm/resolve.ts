import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import { requireVariables } from '../../config/variables.ts';
import { type Environment, expand } from '../../model/variables.ts';
import type { UserPath } from '../../system/user-path.ts';
import { resolveHeaders } from '../http/headers.ts';
import { refuseConflicts } from './conflicts.ts';
import { type LlmBenchmark, type LlmEntry, type LlmRequest, MOST_TOKENS, measuresCache } from './settings.ts';

const DEFAULT_PROMPT_TOKENS = 256;
const DEFAULT_MAX_OUTPUT_TOKENS = 256;

interface LlmSurroundings {
  environment: Environment;
  folder: string;
  hasSetup: boolean;
}

function resolveFile(name: string, path: KeyPath, { environment, folder, hasSetup }: LlmSurroundings): UserPath {
  requireVariables(name, path, environment);
  const file = resolve(folder, expand(name, environment));
  // `setup` may be what downloads it.
  if (!hasSetup && !existsSync(file)) {
    throw new ConfigProblem(path, `there is no file "${name}". Give its path from the config's folder.`);
  }
  return { name, path: file };
}

export function resolveLlm(entry: LlmEntry, path: KeyPath, surroundings: LlmSurroundings): LlmRequest {
  const { llm = {} } = entry;
  const { environment } = surroundings;
  const { dataset, trace, model, 'api-key': apiKey } = llm;
  refuseConflicts(entry, llm, path);
  requireVariables(apiKey, [...path, 'llm', 'api-key'], environment);
  requireVariables(model, [...path, 'llm', 'model'], environment);
  return {
    api: llm.api ?? 'chat',
    model,
    headers: {
      ...(apiKey !== undefined && { authorization: `Bearer ${apiKey.trim()}` }),
      ...resolveHeaders(llm.headers, [...path, 'llm', 'headers'], environment),
    },
    extraBody: llm['extra-body'] ?? {},
    promptTokens:
      llm['prompt-tokens'] ?? ((dataset ?? trace ?? entry.cohort) === undefined ? DEFAULT_PROMPT_TOKENS : undefined),
    prefixTokens: llm['prefix-tokens'] ?? 0,
    turns: llm.turns ?? 1,
    inputs: llm.inputs ?? 1,
    trace:
      trace === undefined
        ? undefined
        : {
            file: resolveFile(trace, [...path, 'llm', 'trace'], surroundings),
            speed: llm.speed ?? 1,
            timeUnit: llm['time-unit'],
          },
    dataset: dataset === undefined ? undefined : resolveFile(dataset, [...path, 'llm', 'dataset'], surroundings),
    maxPromptTokens: llm['max-prompt-tokens'],
    outputTokens:
      llm['output-tokens'] ??
      llm['max-output-tokens'] ??
      (trace === undefined ? DEFAULT_MAX_OUTPUT_TOKENS : MOST_TOKENS),
    exactOutput: (llm['output-tokens'] ?? trace) !== undefined && llm['max-output-tokens'] === undefined,
    seed: llm.seed ?? 0,
    targets: llm.goodput,
    expect: llm.expect ?? {},
    comparesAnswers: llm['compare-answers'] ?? true,
  };
}

/** Refuses a benchmark that cannot measure what it claims. */
export function requireMeasurable(benchmark: LlmBenchmark, path: KeyPath): LlmBenchmark {
  const { request, policy, amount, concurrency, rate } = benchmark;
  const { iterations = Number.POSITIVE_INFINITY } = amount;
  if (!rate && iterations < concurrency) {
    throw new ConfigProblem(
      [...path, 'concurrency'],
      `with "iterations" at ${iterations}, ${concurrency} requests are never in flight. Raise "iterations" to ${concurrency} or more.`,
    );
  }
  const forced =
    request.exactOutput && 'needs a model that may stop. Use "max-output-tokens" instead of "output-tokens"';
  const oneTurn = request.turns === 1 && 'needs conversations. Set "turns" under "llm" to 2 or more';
  const obstacles: Record<string, string | false> = {
    stopped: forced,
    truncated: forced,
    first_turn_ttft: oneTurn,
    later_turn_ttft: oneTurn,
    cached_share:
      !measuresCache(request) && 'needs prompts that begin alike. Add "prefix-tokens" or "turns" under "llm"',
    goodput: !request.targets && 'needs targets. Add them under "llm", such as goodput: {ttft: 500ms}',
  };
  for (const [key, checks = []] of [
    ['gate', policy.gates],
    ['limits', policy.limits],
  ] as const) {
    const metric = checks.find((check) => obstacles[check.metric])?.metric;
    if (metric) throw new ConfigProblem([...path, key], `"${metric}" ${obstacles[metric]}.`);
  }
  return benchmark;
}
