import { formatValue } from '../../model/format.ts';
import type { Address } from './address.ts';
import { Connection, type Request, RequestFailure, type ResponseReader } from './connection.ts';

const MOST_REPLY_BYTES = 200e6;

export interface Reply {
  status: number;
  body: Buffer;
}

/** A GET, or a POST when there is something to send as JSON. */
export function jsonRequest({ path, headers }: Address, json?: unknown): Request {
  if (json === undefined) return { path, method: 'GET', headers: Object.entries(headers).flat() };
  return {
    path,
    method: 'POST',
    headers: Object.entries({ 'content-type': 'application/json', ...headers }).flat(),
    body: Buffer.from(JSON.stringify(json)),
  };
}

/**
 * One request that is not measured. It has a connection of its own, since an idle one would hold one of llama.cpp's
 * few threads. Rejects with a `RequestFailure`, or with the signal's reason.
 */
export async function query(origin: string, request: Request, timeout: number, signal: AbortSignal): Promise<Reply> {
  const connection = new Connection(origin, timeout);
  const chunks: Buffer[] = [];
  let size = 0;
  let status = 0;
  const reader: ResponseReader = {
    onStatus(received) {
      status = received;
    },
    onData(chunk) {
      size += chunk.length;
      if (size > MOST_REPLY_BYTES) throw new RequestFailure(`its reply is over ${formatValue(MOST_REPLY_BYTES, 'B')}`);
      chunks.push(chunk);
    },
  };
  await connection.closedAfter(signal, () => connection.exchange(request, reader));
  return { status, body: Buffer.concat(chunks) };
}
