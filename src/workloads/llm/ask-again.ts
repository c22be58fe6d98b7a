import { type AskedAnswers, COMPARED_ANSWERS, type KeptAnswer, type Prompt } from '../../model/answers.ts';
import type { Target } from '../../subject/target.ts';
import type { Connection } from '../../system/http/connection.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import type { Asking } from '../kind.ts';
import type { Fields } from './dialects.ts';
import { readEmbeddings } from './embeddings-reader.ts';
import { vectorOf } from './keep-answers.ts';
import { LlmServer } from './llm-server.ts';
import { probabilityFields, tokensIn } from './log-probabilities.ts';
import { ServerApi } from './server-api.ts';
import type { LlmBenchmark } from './settings.ts';
import { readStream } from './stream-reader.ts';

/** Rounding parts most longer answers anyway, and each token costs time. */
const MOST_TOKENS = 32;

function withoutFirstWords({ messages, outputTokens }: Prompt, count: number): Prompt {
  const words = new RegExp(`^(\\s*\\S+\\s+(?=\\S)){0,${count}}`);
  const cut = messages.map((each) =>
    each.role === 'user' ? { ...each, content: each.content.replace(words, '') } : each,
  );
  return { messages: cut, outputTokens: Math.min(outputTokens, MOST_TOKENS) };
}

/** A small load has too few prompts for a verdict. Shorter ones are made of them, which fit wherever they did. */
function enoughOf(prompts: Prompt[]): Prompt[] {
  const all = Array.from({ length: COMPARED_ANSWERS }, (_, count) =>
    prompts.map((each) => withoutFirstWords(each, count)),
  );
  return [...new Map(all.flat().map((each) => [JSON.stringify(each.messages), each])).values()].slice(
    0,
    COMPARED_ANSWERS,
  );
}

/** Asks for short answers with their log-probabilities, which would slow the requests that are timed. */
export async function askAgain(benchmark: LlmBenchmark, target: Target, asking: Asking): Promise<AskedAnswers> {
  const { request, cohort, rate, timeout } = benchmark;
  const api = new ServerApi(benchmark, target);
  const server = await LlmServer.meet(api, benchmark, target);
  const prompts = enoughOf(asking.prompts);
  let fields: Fields | undefined = probabilityFields(request);

  const ask = async (connection: Connection, prompt: Prompt): Promise<KeptAnswer> => {
    if (request.api === 'embeddings') {
      const { embeddings } = await readEmbeddings(connection, server.request(prompt), 1, target.secrets);
      return { prompt, vector: vectorOf(embeddings[0]) };
    }
    const { output, logprobs } = await readStream(connection, server.request(prompt, fields), target.secrets);
    return { prompt, text: output, tokens: logprobs.flatMap(tokensIn) };
  };
  const askAll = async (concurrency: number): Promise<KeptAnswer[]> => {
    const load = api.load({ concurrency: Math.min(concurrency, prompts.length), allowedFailures: 0, timeout });
    const answers: KeptAnswer[] = [];
    let sent = 0;
    const send = async (connection: Connection): Promise<void> => {
      const at = sent++;
      answers[at] = await ask(connection, prompts[at] as Prompt);
    };
    await load.run({ iterations: prompts.length }, send).finally(() => load.close());
    return answers;
  };

  // Some servers refuse log-probabilities, always or beside tools.
  await api
    .querier(timeout)
    .use(target.signal, (connection) => ask(connection, { ...(prompts[0] as Prompt), outputTokens: 1 }))
    .catch((error) => {
      if (!(error instanceof RequestFailure)) throw error;
      fields = undefined;
    });
  const inFlight = cohort
    ? (cohort.jobs ?? cohort.slots ?? server.capacity.slots ?? 1)
    : rate
      ? 1
      : benchmark.concurrency;
  return { underLoad: await askAll(inFlight), alone: asking.isControl ? await askAll(1) : undefined };
}
