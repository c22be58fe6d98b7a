import { MeasurementError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { plainText, type Question, wordsIn } from './job.ts';
import type { LlmServer } from './llm-server.ts';
import { requireRoom } from './room.ts';

const TEMPLATE_ADVICE = 'Give the model a chat template that takes one (for Ollama, a TEMPLATE with {{ .System }})';

export function droppedPrefixError(): MeasurementError {
  return new MeasurementError(
    `The server leaves out the system message, which holds the shared prefix. ${TEMPLATE_ADVICE}, or use "api: completions".`,
  );
}

export function cutPromptError(tokens: number): MeasurementError {
  return new MeasurementError(
    `The server cut a prompt that was over its context, and read only ${counted(tokens, 'token')} of it. Give it more context (for Ollama, with OLLAMA_CONTEXT_LENGTH), or send shorter prompts.`,
  );
}

/** Ends the benchmark when the usage shows that the server read less than it was sent. Each input has its own context. */
export function requireWholePrompt(
  { dialect, capacity }: LlmServer,
  question: Question,
  tokens: number | undefined,
  inputs = 1,
): void {
  if (dialect.reservesOutput && tokens !== undefined) {
    const advice = `${dialect.title} cut the prompt to fit. Give it more context, or lower the prompt or output tokens.`;
    requireRoom(tokens, question.outputTokens, capacity.requestContext, advice);
  }
  if (!dialect.cutsPrompts || tokens === undefined) return;
  const { requestContext = Number.POSITIVE_INFINITY } = capacity;
  const least = question.leastTokens ?? wordsIn(plainText(question.messages));
  if (tokens >= inputs * requestContext) throw cutPromptError(tokens);
  if (tokens >= least) return;
  const error = cutPromptError(tokens);
  if (question.messages[0]?.role === 'system')
    error.message += ` Or it left out the system message. ${TEMPLATE_ADVICE}.`;
  throw error;
}
