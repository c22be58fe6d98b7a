import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../../src/system/http/connection.ts';
import { RequestFailure } from '../../../src/system/http/request-failure.ts';
import { Load } from '../../../src/workloads/load/load.ts';
import { serve } from '../../support/loopback.ts';

const GET = { path: '/', method: 'GET', headers: [] };
const IGNORED = { onStatus() {}, onData() {} };

test('connections that were opened ahead stay silent, and then carry the requests', async () => {
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket.on('data', () => socket.write('HTTP/1.1 204 No Content\r\n\r\n')).on('error', () => {}));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const settings = { concurrency: 5, allowedFailures: 0, timeout: 60 };
  const load = new Load(`http://127.0.0.1:${server.address().port}`, settings, new AbortController().signal);
  onTestFinished(() => load.close().then(() => server.close()));

  await load.open();
  await vi.waitFor(() => expect(sockets.map(({ bytesRead }) => bytesRead)).toEqual([0, 0, 0, 0, 0]), 30_000);
  await load.run({ iterations: 5 }, (connection) => connection.exchange(GET, IGNORED));
  expect(sockets.map(({ bytesRead }) => bytesRead > 0)).toEqual([true, true, true, true, true]);
});

test('the timeout is for each request: neither the ones before it nor a pause count', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  let answer = (response) => {
    vi.advanceTimersByTime(6000);
    response.end();
  };
  const connection = new Connection((await serve((_, response) => answer(response))).url, 10);
  onTestFinished(() => connection.close());

  await connection.exchange(GET, IGNORED);
  await connection.exchange(GET, IGNORED);
  expect(connection.takeConnectSeconds()).toBeDefined();
  vi.advanceTimersByTime(60_000);
  await connection.exchange(GET, IGNORED);
  expect(connection.takeConnectSeconds()).toBeUndefined();
  answer = () => vi.advanceTimersByTime(10_000);
  await expect(connection.exchange(GET, IGNORED)).rejects.toThrow('timed out after 10');
});

test.each([
  ["its last byte's arrival, before that is read", 'content-length: 2'],
  ['the close that ends it', 'connection: close'],
])('a response is timed to %s', async (_, header) => {
  let finish = () => {};
  const server = createServer((socket) => {
    socket.once('data', () => socket.write(`HTTP/1.1 200 OK\r\n${header}\r\n\r\na`));
    finish = () => socket.end('b');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const connection = new Connection(`http://127.0.0.1:${server.address().port}`, 60);
  onTestFinished(() => connection.close().then(() => server.close()));

  const reads = [];
  const onData = (_, arrivedAt) => reads.push({ arrivedAt, readAt: performance.now() }) === 1 && finish();
  const { startedAt, firstByteAt, endedAt } = await connection.exchange(GET, { ...IGNORED, onData });
  const moments = [startedAt, firstByteAt, reads[0].readAt, reads[1].arrivedAt, endedAt];
  expect(moments).toEqual(moments.toSorted((a, b) => a - b));
  expect(firstByteAt).toBe(reads[0].arrivedAt);
  if (header.startsWith('content-length')) expect(endedAt).toBe(reads[1].arrivedAt);
});

/** Answers with `start`, and calls `finish` with its socket once the client has read that. */
async function exchangeInTwoParts(start, finish) {
  let accepted: Socket;
  const server = createServer((socket) => {
    accepted = socket.on('error', () => {}).once('data', () => socket.write(`HTTP/1.1 200 OK\r\n${start}`));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const connection = new Connection(`http://127.0.0.1:${server.address().port}`, 60);
  onTestFinished(() => connection.close().then(() => server.close()));
  let finishedAt = Number.NaN;
  const onData = () =>
    setTimeout(() => {
      finishedAt = performance.now();
      finish(accepted);
    }, 5);
  const { endedAt } = await connection.exchange(GET, { ...IGNORED, onData });
  return endedAt - finishedAt;
}

const CHUNK = 'transfer-encoding: chunked\r\n\r\n2\r\nab\r\n';
const close = (socket) => socket.end();
const reset = (socket) => socket.resetAndDestroy();

test.each([
  ['its last, empty chunk', CHUNK, (socket) => socket.write('0\r\n\r\n')],
  ['its trailers', `${CHUNK}0\r\n`, (socket) => socket.write('a: b\r\n\r\n')],
  ['a close', 'connection: close\r\n\r\nab', close],
])('a response whose data has all come is still timed to %s', async (_, start, finish) => {
  expect(await exchangeInTwoParts(start, finish)).toBeGreaterThan(0);
});

test.each([
  ['no length, and a reset', 'connection: close\r\n\r\nab', reset],
  ['chunks, and a reset', `connection: close\r\n${CHUNK}`, reset],
  ['chunks, and a close', `connection: close\r\n${CHUNK}`, close],
  ['a length, and a close', 'connection: close\r\ncontent-length: 9\r\n\r\nab', close],
])('a response that is cut short fails: %s', async (_, start, finish) => {
  await expect(exchangeInTwoParts(start, finish)).rejects.toBeInstanceOf(RequestFailure);
});
