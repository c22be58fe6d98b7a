import { counted } from '../../model/format.ts';
import { caution, type Note } from '../../model/note.ts';
import type { Secrets } from '../../model/secrets.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Samples } from '../../recording/samples.ts';
import type { Connection } from '../../system/http/connection.ts';
import type { LoadResult } from '../load/load.ts';
import { sizeNote } from './checks.ts';
import type { Client } from './client.ts';
import { requireWholePrompt } from './cut-prompts.ts';
import { readEmbeddings } from './embeddings-reader.ts';
import { keepAnswers } from './keep-answers.ts';
import type { LlmServer } from './llm-server.ts';
import { EMBEDDING_METRICS } from './metrics.ts';
import type { Prepared } from './request-queue.ts';
import type { LlmRequest } from './settings.ts';

/** Asks for a vector for each message of a job. */
export class EmbeddingsClient implements Client {
  readonly #server: LlmServer;
  readonly #settings: LlmRequest;
  readonly #secrets: Secrets;
  readonly #recording: Recording;
  readonly #series: Record<keyof typeof EMBEDDING_METRICS, Samples>;
  readonly #totals = { tokens: 0, bytes: 0, good: 0, withoutUsage: 0 };
  #sizeNote: Note | undefined;

  constructor(server: LlmServer, settings: LlmRequest, secrets: Secrets, recording: Recording) {
    this.#server = server;
    this.#settings = settings;
    this.#secrets = secrets;
    this.#recording = recording;
    this.#series = recording.open(EMBEDDING_METRICS);
  }

  async send(connection: Connection, { job, request }: Prepared, dueAt?: number): Promise<void> {
    const answer = await readEmbeddings(connection, request, job.messages.length, this.#secrets, dueAt);
    const { latency, promptTokens } = answer;
    requireWholePrompt(this.#server, job, promptTokens, job.messages.length);
    const number = this.#recording.addRequest(answer.startedAt);
    keepAnswers(this.#recording, this.#settings, job, answer.embeddings);
    const totals = this.#totals;
    this.#series.latency.push(latency, number);
    if (promptTokens === undefined) totals.withoutUsage++;
    else this.#series.prompt_tokens.push(promptTokens, number);
    totals.tokens += promptTokens ?? 0;
    totals.bytes += answer.bytes;
    if (latency <= (this.#settings.targets?.latency ?? 0)) totals.good++;
    this.#sizeNote ??= sizeNote(job.promptTokens, promptTokens);
  }

  finish({ passed, passedShare, seconds, dropped }: LoadResult): Note[] {
    const series = this.#series;
    const { tokens, bytes, good, withoutUsage } = this.#totals;
    series.throughput.push(passed / seconds);
    series.input_throughput.push((passed * this.#settings.inputs) / seconds);
    series.bytes.push(bytes);
    series.succeeded.push(passedShare);
    if (dropped !== undefined) series.dropped.push(dropped);
    if (this.#settings.targets) series.goodput.push(good / seconds);
    if (withoutUsage > 0) {
      const text = `The server reported no usage for ${withoutUsage} of ${counted(passed, 'answer')}, so the metrics that need token counts are left out.`;
      return [caution('no-usage', text)];
    }
    series.total_throughput.push(tokens / seconds);
    series.total_prompt_tokens.push(tokens);
    return this.#sizeNote ? [this.#sizeNote] : [];
  }
}
