import type { Note } from '../../model/note.ts';
import type { Secrets } from '../../model/secrets.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Connection, Request } from '../../system/http/connection.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import type { LoadResult } from '../load/load.ts';
import { AnswerTally } from './answer-tally.ts';
import { CacheTally } from './cache-tally.ts';
import { requireLength, sizeNote } from './checks.ts';
import type { Client } from './client.ts';
import { requireWholePrompt } from './cut-prompts.ts';
import { requireExpected } from './expectation.ts';
import { type FollowUp, type Message, plainText, type Question, wordsIn } from './job.ts';
import { keepAnswers } from './keep-answers.ts';
import type { LlmServer } from './llm-server.ts';
import { LLM_METRICS } from './metrics.ts';
import type { Prepared } from './request-queue.ts';
import type { LlmRequest } from './settings.ts';
import type { Answer } from './stream-reader.ts';

function nextQuestion({ messages }: Question, { text: reply, usage }: Answer, followUp: FollowUp): Question {
  const added: Message[] = [
    { role: 'assistant', content: reply },
    { role: 'user', content: followUp.text },
  ];
  return {
    messages: [...messages, ...added],
    outputTokens: followUp.outputTokens,
    leastTokens: usage && usage.prompt + wordsIn(plainText(added)),
  };
}

/** Streams a job's answer, and then those of its later turns, which carry the replies so far. */
export class ChatClient implements Client {
  readonly #server: LlmServer;
  readonly #settings: LlmRequest;
  readonly #secrets: Secrets;
  readonly #recording: Recording;
  readonly #answers: AnswerTally;
  readonly #cache: CacheTally;
  #sizeNote: Note | undefined;

  constructor(server: LlmServer, settings: LlmRequest, secrets: Secrets, recording: Recording) {
    const series = recording.open(LLM_METRICS);
    this.#server = server;
    this.#settings = settings;
    this.#secrets = secrets;
    this.#recording = recording;
    this.#answers = new AnswerTally(series, settings);
    this.#cache = new CacheTally(server, settings, series);
  }

  async send(connection: Connection, { job, request }: Prepared, dueAt?: number): Promise<void> {
    let question: Question = job;
    let answer = await this.#ask(connection, question, request, 1, dueAt);
    for (const [index, followUp] of (job.followUps ?? []).entries()) {
      question = nextQuestion(question, answer, followUp);
      answer = await this.#ask(connection, question, this.#server.request(question), index + 2);
    }
  }

  finish(result: LoadResult): Note[] {
    return [...this.#answers.finish(result), ...this.#cache.finish(), ...(this.#sizeNote ? [this.#sizeNote] : [])];
  }

  async #ask(
    connection: Connection,
    question: Question,
    request: Request,
    turn: number,
    dueAt?: number,
  ): Promise<Answer> {
    const answer = await this.#server.answer(connection, question, request, dueAt).catch((error) => {
      throw turn > 1 && error instanceof RequestFailure
        ? new RequestFailure(`in turn ${turn}, ${error.message}`)
        : error;
    });
    requireWholePrompt(this.#server, question, answer.usage?.prompt);
    if (!answer.isRefusal) requireLength(answer, question, this.#settings, this.#server);
    requireExpected(answer.text, this.#settings.expect, this.#secrets);
    if (turn === 1) keepAnswers(this.#recording, this.#settings, question, answer.output);
    const number = this.#recording.addRequest(answer.startedAt);
    this.#answers.add(answer, number);
    if (!answer.isRefusal) this.#cache.add(question, answer, turn, number);
    this.#sizeNote ??= sizeNote(question.promptTokens, answer.usage?.prompt);
    return answer;
  }
}
