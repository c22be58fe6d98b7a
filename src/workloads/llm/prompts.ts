import { randomLcg } from 'd3-random';
import { info, type Note } from '../../model/note.ts';
import type { Target } from '../../subject/target.ts';
import { shortHash } from '../../system/hash.ts';
import { readDataset } from './dataset-file.ts';
import { CHARACTERS_PER_TOKEN, DatasetPrompts } from './dataset-prompts.ts';
import { failBenchmark } from './input-errors.ts';
import { batchOf, type Job, messagesOf } from './job.ts';
import { drawLength, type Length, longest, shortest } from './lengths.ts';
import type { LlmServer } from './llm-server.ts';
import { RequestQueue } from './request-queue.ts';
import type { LlmBenchmark } from './settings.ts';
import { drawnJobs, type Sources, tracedJobs } from './synthetic-jobs.ts';
import { SyntheticPrompts } from './synthetic-prompts.ts';
import { serverTokenizer, type Tokenizer, usageTokenizer } from './tokenizer.ts';
import type { TraceRow } from './trace-file.ts';
import { type UsedPrompts, usedPrompts } from './used-prompts.ts';

/** The warm-up has a queue of its own, so that its length does not shift the measured prompts. */
export interface Prompts {
  warmUp: RequestQueue;
  measured: RequestQueue;
  /** Whether the server counted the prompts' tokens. */
  isCounted: boolean;
  notes: Note[];
}

/** Of synthetic prompts. */
export type Sizes = Length | TraceRow[];

type Stream = 'warm-up' | 'measured';
type JobsFor = (stream: Stream) => () => Promise<Job>;

interface Setting {
  benchmark: LlmBenchmark;
  used: UsedPrompts;
  /** Empty at first. A later round on the same server draws other words. */
  visit: string;
}

function seeded(...parts: unknown[]): () => number {
  return randomLcg(Number.parseInt(shortHash(parts), 16) / 16 ** 12);
}

/** A rename must not change the prompts. */
function firstNameOf({ name, renames }: Setting['benchmark']): string {
  return renames?.at(-1)?.from ?? name;
}

/** With its name in the seed, a benchmark does not repeat the words of the one before it. */
function sourcesFor({ benchmark, visit }: Setting, stream: string): Sources {
  const [name, { request }] = [firstNameOf(benchmark), benchmark];
  return { words: seeded(name, request.seed, stream + visit), lengths: seeded(request.seed, stream) };
}

async function wordsWithPrefix(setting: Setting, tokenizer: Tokenizer | undefined): Promise<SyntheticPrompts> {
  const { prefixTokens } = setting.benchmark.request;
  const prefix = prefixTokens ? { tokens: prefixTokens, random: sourcesFor(setting, 'prefix').words } : undefined;
  return SyntheticPrompts.countedBy(tokenizer, setting.used.syntheticStarts, prefix);
}

async function syntheticJobs(setting: Setting, tokenizer: Tokenizer | undefined, sizes: Sizes): Promise<JobsFor> {
  const prompts = await wordsWithPrefix(setting, tokenizer);
  if (Array.isArray(sizes)) return (stream) => tracedJobs(prompts, sizes, sourcesFor(setting, stream));
  prompts.requirePossible(shortest(sizes));
  await prompts.rehearse(prompts.prefixTokens + longest(sizes), sourcesFor(setting, 'rehearsal').words);
  return (stream) => drawnJobs(prompts, sizes, setting.benchmark.request, sourcesFor(setting, stream));
}

async function datasetJobs(
  setting: Setting,
  tokenizer: Tokenizer | undefined,
  prompts: DatasetPrompts,
): Promise<JobsFor> {
  const { request } = setting.benchmark;
  const prefix = request.prefixTokens ? (await wordsWithPrefix(setting, tokenizer)).prefix : undefined;
  return (stream) => {
    const next = prompts.walk(seeded(firstNameOf(setting.benchmark), request.seed, 'order'), stream === 'warm-up');
    const { lengths } = sourcesFor(setting, stream);
    const outputTokens = (): number => drawLength(request.outputTokens, lengths);
    return async () => {
      const { system, text, later = [], isNumbered } = await next();
      return {
        messages: messagesOf(text, [prefix, system].filter(Boolean).join('\n\n') || undefined),
        outputTokens: outputTokens(),
        followUps: later.map((said) => ({ text: said, outputTokens: outputTokens() })),
        isNumbered,
      };
    };
  };
}

function estimateNote(uncounted: string): Note {
  return info(
    'no-tokenizer',
    `The server cannot tokenize, so ${uncounted}. The metric prompt_tokens has their true sizes, where the server reports usage.`,
  );
}

export async function openPrompts(
  benchmark: LlmBenchmark,
  server: LlmServer,
  target: Target,
  sizes: Sizes = 0,
): Promise<Prompts> {
  const { api, dataset, maxPromptTokens, prefixTokens, turns, inputs } = benchmark.request;
  const used = usedPrompts(target);
  const setting = { benchmark, used, visit: String(used.visit(benchmark.name) || '') };
  const needsWords = !dataset || prefixTokens > 0;
  const isFiltered = dataset !== undefined && maxPromptTokens !== undefined;
  await server.learnTemplate();
  const asked = needsWords || isFiltered ? await serverTokenizer(server) : undefined;
  // Counting by usage runs the model, which is too slow for each prompt of a dataset.
  const tokenizer = needsWords && server.dialect.countsByUsage ? await usageTokenizer(server, used.counts) : asked;
  const dialogues = dataset && (await readDataset(dataset, turns).catch(failBenchmark));
  const jobsFor = dialogues
    ? await datasetJobs(setting, tokenizer, new DatasetPrompts(dialogues, maxPromptTokens, asked, used.datasetUses))
    : await syntheticJobs(setting, tokenizer, sizes);
  const queueFor = (stream: Stream): RequestQueue => {
    const next = jobsFor(stream);
    return new RequestQueue(api === 'embeddings' ? () => batchOf(inputs, next) : next, server);
  };
  const uncounted = [
    needsWords && !tokenizer && 'each word of a prompt is counted as one token',
    isFiltered && !asked && `"max-prompt-tokens" takes ${CHARACTERS_PER_TOKEN} characters for a token`,
  ].filter(Boolean);
  return {
    warmUp: queueFor('warm-up'),
    measured: queueFor('measured'),
    isCounted: tokenizer !== undefined,
    notes: uncounted.length > 0 ? [estimateNote(uncounted.join(', and '))] : [],
  };
}
