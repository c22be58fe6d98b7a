import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import type { LlmEntry, LlmRequestEntry } from './settings.ts';

const NOT_BESIDE_COHORT: Partial<Record<keyof LlmEntry, string>> = {
  rate: 'a cohort releases all its jobs at once, so it has no rate. Remove "rate", or remove "cohort" to measure at a rate.',
  capacity: 'a cohort releases all its jobs at once, so it has no rate to search for. Remove "capacity" or "cohort".',
  concurrency: 'all the jobs of a cohort are in flight together. Remove "concurrency", and set "cohort.jobs".',
  'allow-failures': 'a cohort passes only when every job does. Remove "allow-failures".',
};

const NOT_IN_COHORT: Partial<Record<keyof LlmRequestEntry, string>> = {
  dataset: 'the prompts of a cohort have one exact size, and those of a dataset do not. Use "prompt-tokens".',
  'max-output-tokens': 'the jobs of a cohort must all do the same work. Use "output-tokens".',
  turns: 'each job of a cohort is one request. Remove "turns", or use "concurrency" instead of "cohort".',
  'prefix-tokens':
    'a cohort bypasses the prompt cache. Remove "prefix-tokens", or use "concurrency" instead of "cohort".',
  trace: 'a cohort releases all its jobs at once, and a trace has its own times. Keep one.',
};

const NOT_BESIDE_TRACE: Partial<Record<keyof LlmEntry, string>> = {
  rate: 'a trace has its own times. Remove "rate", and set "speed" to replay it faster.',
  capacity: 'a trace has its own times, so it has no rate to search for. Remove "capacity" or "trace".',
  arrivals: 'a trace has its own times. Remove "arrivals".',
};

const NOT_IN_TRACE: Partial<Record<keyof LlmRequestEntry, string>> = {
  'prompt-tokens': 'a trace has its own sizes. Use "max-prompt-tokens" to leave out its longer prompts.',
  'output-tokens': 'a trace has its own lengths. Use "max-output-tokens" to limit them.',
  dataset: 'the prompts of a trace are made to its sizes. Keep "trace" or "dataset".',
  turns: 'each line of a trace is one request. Remove "turns".',
  'prefix-tokens': 'a trace has its own sizes. Remove "prefix-tokens".',
};

const ONLY_WITH_TRACE = Object.fromEntries(
  ['speed', 'time-unit'].map((key) => [key, `"${key}" is that of a trace. Add "trace", or remove it.`]),
);

const STREAMED_ONLY = [
  'output-tokens',
  'max-output-tokens',
  'turns',
  'prefix-tokens',
  'trace',
  'cohort',
  'expect',
  'ttft',
  'tpot',
];
const NOT_FOR_EMBEDDINGS = Object.fromEntries(
  STREAMED_ONLY.map((key) => [key, `"${key}" is for generated text, and embeddings have none. Remove it.`]),
);

/** Fields that would change what is measured behind the config's back. */
const MANAGED_FIELDS: Record<string, string> = {
  model: 'Use "model".',
  messages: 'Use "dataset" for prompts of your own.',
  prompt: 'Use "dataset" for prompts of your own.',
  input: 'Use "dataset" for texts of your own.',
  max_tokens: 'Use "output-tokens" or "max-output-tokens".',
  stream: 'Remove it, or use "http" to measure without streaming.',
  n: 'Remove it: the timings are those of one answer.',
};

function refuseAny(entry: object, faults: Record<string, string | undefined>, path: KeyPath): void {
  for (const [key, value] of Object.entries(entry)) {
    const fault = value === undefined || value === null || !Object.hasOwn(faults, key) ? undefined : faults[key];
    if (fault) throw new ConfigProblem([...path, key], fault, true);
  }
}

function refuseRanges(llm: LlmRequestEntry, keys: (keyof LlmRequestEntry)[], path: KeyPath, reason: string): void {
  const key = keys.find((each) => typeof llm[each] === 'object');
  if (key) throw new ConfigProblem([...path, key], `${reason}. Give one number.`);
}

/** Throws a `ConfigProblem` for keys that cannot stand together. */
export function refuseConflicts(entry: LlmEntry, llm: LlmRequestEntry, path: KeyPath): void {
  const llmPath = [...path, 'llm'];
  const extraBody = llm['extra-body'] ?? {};
  if (llm.api === 'embeddings') {
    refuseAny(entry, NOT_FOR_EMBEDDINGS, path);
    refuseAny(llm, NOT_FOR_EMBEDDINGS, llmPath);
    refuseAny(llm.goodput ?? {}, NOT_FOR_EMBEDDINGS, [...llmPath, 'goodput']);
  } else refuseAny(llm, { inputs: '"inputs" is for embeddings. Add "api: embeddings", or remove it.' }, llmPath);
  if (llm.trace === undefined) refuseAny(llm, ONLY_WITH_TRACE, llmPath);
  else {
    refuseAny(entry, NOT_BESIDE_TRACE, path);
    refuseAny(llm, NOT_IN_TRACE, llmPath);
    refuseRanges(llm, ['max-output-tokens'], llmPath, 'a trace has its own lengths, which this only limits');
  }
  if (entry.cohort) {
    refuseRanges(llm, ['prompt-tokens', 'output-tokens'], llmPath, 'the jobs of a cohort must all do the same work');
    refuseAny(entry, NOT_BESIDE_COHORT, path);
    refuseAny(llm, NOT_IN_COHORT, llmPath);
    // Null would remove the cohort's own temperature.
    if ('temperature' in extraBody) {
      throw new ConfigProblem(
        [...llmPath, 'extra-body', 'temperature'],
        'a cohort samples greedily. Remove "temperature".',
        true,
      );
    }
    if (!llm['output-tokens']) {
      throw new ConfigProblem(llmPath, 'a cohort needs an exact output length. Add "output-tokens".', true);
    }
  }
  refuseAny(
    llm,
    {
      'max-output-tokens':
        llm['output-tokens'] === undefined
          ? undefined
          : '"output-tokens" forces a length, and "max-output-tokens" lets the model stop. Keep one.',
      ...(llm.dataset === undefined && llm.trace === undefined
        ? { 'max-prompt-tokens': '"max-prompt-tokens" filters a dataset or a trace. Add one, or use "prompt-tokens".' }
        : { 'prompt-tokens': 'the prompts of a dataset have their own sizes. Use "max-prompt-tokens".' }),
    },
    llmPath,
  );
  const managed = Object.entries(MANAGED_FIELDS).map(([key, fix]) => [key, `Pacenote manages "${key}" itself. ${fix}`]);
  refuseAny(extraBody, Object.fromEntries(managed), [...llmPath, 'extra-body']);
  if (llm.goodput && Object.keys(llm.goodput).length === 0) {
    throw new ConfigProblem([...llmPath, 'goodput'], 'goodput needs a target. Add one, such as {ttft: 500ms}.', true);
  }
}
