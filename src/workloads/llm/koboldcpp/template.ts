// KoboldCpp 1.76 tells neither its chat template nor a prompt's size, so they are worked out from its prefill times.
import { type Message, messagesOf, sharedStart } from '../job.ts';
import type { ServerApi } from '../server-api.ts';
import type { LlmRequest } from '../settings.ts';
import { canHavePrefilled, lastGeneration, tokenIds } from './perf.ts';

const MOST_TEMPLATE_TOKENS = 1000;
/** Each starts differently, to miss the cache, and has a length of its own. */
const PROBE_TEXTS = [...'bcdefghi'].map((letter, index) => `${letter} `.repeat(24 + index) + letter);

/** The tokens that a template adds to `joined` messages. */
export interface Template {
  /** Around one message of a user. */
  first: number;
  /** Of those, the ones after it. */
  tail: number;
  system: number;
  /** For a reply and the next message. */
  turn: number;
}

export const NO_TEMPLATE: Template = { first: 0, tail: 0, system: 0, turn: 0 };

export type BodyFor = (messages: Message[]) => Record<string, unknown>;

/** Most templates put a message on a new line, where its first word has other tokens than after a space. */
export function joined(messages: Message[]): string {
  return messages.map(({ content }) => `\n${content}`).join('');
}

export function templateTokens({ first, system, turn }: Template, messages: Message[]): number {
  const hasSystem = messages.length > 1 && messages[0]?.role === 'system';
  return first + (hasSystem ? system : 0) + turn * messages.filter(({ role }) => role === 'assistant').length;
}

/** The tokens that follow a text in the prompt: the one number that fits the prefills of several texts. */
async function tokensAfter(
  api: ServerApi,
  probe: (text: string) => { counted: string; body: Record<string, unknown> },
): Promise<number | undefined> {
  let fitting = Array.from({ length: MOST_TEMPLATE_TOKENS }, (_, tokens) => tokens);
  let earlier: { number: number; ids: unknown[] } | undefined;
  for (const [index, { counted, body }] of PROBE_TEXTS.map(probe).entries()) {
    const seed = index + 1;
    // Only a stream is made to wait.
    const { status } = await api.ask('/v1/chat/completions', { ...body, max_tokens: 1, seed });
    const generation = status === 200 && (await lastGeneration(api, seed));
    const ids = await tokenIds(api, counted);
    if (!generation || !ids) return undefined;
    if (earlier?.number === generation.number - 1) {
      const uncached = ids.length - sharedStart(ids, earlier.ids);
      fitting = fitting.filter((tokens) => canHavePrefilled(generation, uncached + tokens));
      if (fitting.length <= 1) return fitting[0];
    }
    earlier = { number: generation.number, ids };
  }
  return undefined;
}

/** Takes about four requests of one token for each part that the benchmark uses. Nothing where no size fits. */
export async function measureTemplate(
  api: ServerApi,
  bodyFor: BodyFor,
  { dataset, prefixTokens, turns }: LlmRequest,
): Promise<Template | undefined> {
  const count = async (text: string): Promise<number> => (await tokenIds(api, text))?.length ?? Number.NaN;
  const around = async (...roles: Message['role'][]): Promise<number> => {
    const messages = roles.map((role) => ({ role, content: 'a' }));
    // `memory` goes before the whole prompt, and takes over its start token.
    const rest = await tokensAfter(api, (memory) => ({ counted: memory, body: { ...bodyFor(messages), memory } }));
    return (rest ?? Number.NaN) + (await count('')) - (await count(joined(messages)));
  };
  const first = await around('user');
  if (Number.isNaN(first)) return undefined;
  const system = dataset || prefixTokens > 0 ? (await around('system', 'user')) - first : 0;
  const turn = turns > 1 ? (await around('user', 'assistant', 'user')) - first : 0;
  const tail = await tokensAfter(api, (text) => ({
    counted: joined(messagesOf(text)),
    body: bodyFor(messagesOf(text)),
  }));
  return tail === undefined || Number.isNaN(system + turn) ? undefined : { first, tail, system, turn };
}
