import { COMPARED_ANSWERS, type KeptAnswer } from '../../model/answers.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Question } from './job.ts';
import type { LlmRequest } from './settings.ts';

/** Text is a vector of 32-bit floats in base64. */
export function vectorOf(embedding: unknown): number[] {
  if (typeof embedding !== 'string') return embedding as number[];
  const bytes = Buffer.from(embedding, 'base64');
  return Array.from({ length: Math.floor(bytes.length / 4) }, (_, at) => bytes.readFloatLE(4 * at));
}

/** Holds on to the first answers that were timed. `said` is a text, or an embedding for each message. */
export function keepAnswers(
  { answers }: Recording,
  { comparesAnswers }: LlmRequest,
  { messages, outputTokens }: Question,
  said: string | unknown[],
): void {
  const room = comparesAnswers ? COMPARED_ANSWERS - answers.length : 0;
  if (room === 0) return;
  const embedded = (embedding: unknown, at: number): KeptAnswer => ({
    prompt: { messages: messages.slice(at, at + 1), outputTokens },
    vector: vectorOf(embedding),
  });
  if (typeof said === 'string') answers.push({ prompt: { messages, outputTokens }, text: said });
  else answers.push(...said.slice(0, room).map(embedded));
}
