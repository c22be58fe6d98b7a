// What a stored run keeps of its answers, in `details.answerHashes`. No text can be read from it.
import { COMPARED_ANSWERS, type KeptAnswer, OPENING_BYTES, type Prompt } from '../model/answers.ts';
import type { Benchmark } from '../model/run.ts';
import { shortHash } from '../system/hash.ts';

const HASH_DIGITS = 6;
const KEPT_SIGNS = 32;
/** Unrelated vectors differ in half of their signs, and rounding changes hardly any. */
const MOST_FLIPPED_SHARE = 0.25;

export function keyOfPrompt({ messages }: Prompt): string {
  return shortHash(messages).slice(0, HASH_DIGITS);
}

export function openingOf(text: string): string {
  return Buffer.from(text.slice(0, OPENING_BYTES)).toString('hex', 0, OPENING_BYTES);
}

function hashOf({ prompt, text = '', vector }: KeptAnswer): string {
  const signs = vector?.slice(0, KEPT_SIGNS).map((value) => (value < 0 ? '-' : '+'));
  return signs?.join('') ?? shortHash([prompt.messages, openingOf(text)]).slice(0, HASH_DIGITS);
}

export function withAnswerHashes(details: Benchmark['details'], answers: KeptAnswer[]): Benchmark['details'] {
  if (answers.length === 0) return details;
  const entries = answers.slice(0, COMPARED_ANSWERS).map((answer) => [keyOfPrompt(answer.prompt), hashOf(answer)]);
  return { ...details, answerHashes: Object.fromEntries(entries.sort()) };
}

/** By the prompt. A run's details are free-form, and may come from a file. */
export function answerHashesOf(result: Benchmark | undefined): Map<string, string> {
  const entries = Object.entries(Object(result?.details?.answerHashes));
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

export function hashesDiffer(base: string, head: string): boolean {
  if (!/^[+-]/.test(base) || base.length !== head.length) return base !== head;
  return [...base].filter((sign, at) => sign !== head[at]).length > MOST_FLIPPED_SHARE * base.length;
}
