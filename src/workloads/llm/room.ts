import { MeasurementError } from '../../model/errors.ts';
import { type Length, longest } from './lengths.ts';
import type { LlmServer } from './llm-server.ts';
import type { LlmRequest } from './settings.ts';
import type { TraceRow } from './trace-file.ts';

/** Servers answer such a request short, some of them silently. */
export function requireRoom(
  promptTokens: number,
  outputTokens: number,
  context: number | undefined,
  advice: string,
): void {
  if (context === undefined || promptTokens + outputTokens <= context) return;
  throw new MeasurementError(
    `A request cannot fit its context: ${promptTokens} prompt and ${outputTokens} output tokens need ${promptTokens + outputTokens}, and it has ${context}. ${advice}`,
  );
}

/** Refuses synthetic prompts of which the largest would not fit, before any is sent. */
export function requireRoomFor(server: LlmServer, request: LlmRequest, sizes: Length | TraceRow[] | undefined): void {
  const { capacity, dialect, templateTokens } = server;
  const { api, exactOutput, turns, prefixTokens } = request;
  const context = capacity.requestContext;
  if (sizes === undefined) return;
  if (Array.isArray(sizes)) {
    for (const { line, promptTokens, outputTokens } of sizes) {
      const advice = `It is in line ${line} of the trace. Set "max-prompt-tokens" to leave out such requests, or give the server more context.`;
      requireRoom(promptTokens, exactOutput || dialect.reservesOutput ? outputTokens : 1, context, advice);
    }
    return;
  }
  const cap = longest(request.outputTokens);
  const output = api === 'embeddings' ? 0 : exactOutput || dialect.reservesOutput ? cap : 1;
  // A server that cuts prompts drops the early turns of a conversation, so there each reply must fit at its longest.
  const eachLaterTurn = (dialect.cutsPrompts ? cap : output) + templateTokens + longest(sizes);
  const advice =
    turns > 1
      ? `That is the last of ${turns} turns, which holds all the others. Lower "turns" or the token counts, or give the server more context.`
      : 'Lower "prompt-tokens" or "output-tokens", or give the server more context.';
  requireRoom(prefixTokens + longest(sizes) + (turns - 1) * eachLaterTurn, output, context, advice);
}
