import type { Token } from '../../model/answers.ts';
import type { Fields } from './dialects.ts';
import type { LlmRequest } from './settings.ts';

/** The most that OpenAI's completions API gives. */
const RIVALS = 5;

export function probabilityFields({ api }: LlmRequest): Fields {
  return api === 'chat' ? { logprobs: true, top_logprobs: RIVALS } : { logprobs: RIVALS };
}

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function tokenOf(text: unknown, logarithm: unknown, rivals: [unknown, unknown][]): Token {
  const probabilities = new Map<string, number>();
  for (const [name, value] of [...rivals, [text, logarithm]])
    if (typeof value === 'number' && Math.exp(value) > 0) probabilities.set(String(name), Math.exp(value));
  // A token that was drafted, or reported after greedy sampling, is given as certain, which says nothing.
  return { text: String(text), probabilities: probabilities.size > 1 ? probabilities : undefined };
}

/** Reads one chunk's `logprobs`, in the form of the chat API or of the completions API. llama.cpp uses the first for both. */
export function tokensIn(logprobs: unknown): Token[] {
  const { content, tokens, token_logprobs: own, top_logprobs: rivals } = Object(logprobs);
  if (!Array.isArray(content))
    return listIn(tokens).map((text, at) => tokenOf(text, own?.[at], Object.entries(Object(rivals?.[at]))));
  return content.map(Object).map(({ token, logprob, top_logprobs: top }) => {
    const listed = listIn(top).map((rival): [unknown, unknown] => [Object(rival).token, Object(rival).logprob]);
    return tokenOf(token, logprob, listed);
  });
}
