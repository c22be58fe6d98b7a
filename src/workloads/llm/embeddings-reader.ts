import { counted, formatValue } from '../../model/format.ts';
import type { Secrets } from '../../model/secrets.ts';
import { secondsBetween } from '../../system/clock.ts';
import type { Connection, Request } from '../../system/http/connection.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { BodyExcerpt } from '../http/excerpt.ts';
import { countIn, jsonOf } from './server-api.ts';

const MOST_BYTES = 200e6;

export interface Embedded {
  /** A reading of `performance.now()`. */
  startedAt: number;
  latency: number;
  /** Of all the request's inputs together. */
  promptTokens?: number;
  bytes: number;
  /** In the order of the inputs. */
  embeddings: unknown[];
}

/** A model that has broken down gives NaN, which servers write as null. Text is a vector in base64. */
function isVector(embedding: unknown): boolean {
  if (typeof embedding === 'string') return embedding !== '';
  return Array.isArray(embedding) && embedding.length > 0 && embedding.every(Number.isFinite);
}

/** The answer is parsed after its time has been taken. Rejects with a `RequestFailure`. */
export async function readEmbeddings(
  connection: Connection,
  request: Request,
  inputs: number,
  secrets: Secrets,
  dueAt?: number,
): Promise<Embedded> {
  const chunks: Buffer[] = [];
  const start = new BodyExcerpt();
  let [status, bytes] = [0, 0];
  const exchange = await connection.exchange(request, {
    onStatus(received) {
      status = received;
    },
    onData(chunk) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new RequestFailure(`the answer is over ${formatValue(MOST_BYTES, 'B')}`);
      start.add(chunk);
      chunks.push(chunk);
    },
  });
  if (status !== 200) throw new RequestFailure(`expected status 200, but got ${status}${start.describe(secrets)}`);
  type Body = { data: { embedding?: unknown; index?: number }[]; usage: { prompt_tokens?: unknown } };
  const { data, usage } = jsonOf<Body>({ status, body: Buffer.concat(chunks) }) ?? {};
  const vectors = Array.isArray(data) ? data.filter((entry) => isVector(entry?.embedding)) : [];
  if (vectors.length !== inputs) {
    const found = `${counted(vectors.length, 'vector')} of numbers for ${counted(inputs, 'input')}`;
    throw new RequestFailure(`the answer holds ${found}${start.describe(secrets)}`);
  }
  const startedAt = dueAt ?? exchange.startedAt;
  const latency = secondsBetween(startedAt, exchange.endedAt);
  const embeddings = vectors.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
  return { startedAt, latency, promptTokens: countIn(usage?.prompt_tokens), bytes, embeddings };
}
