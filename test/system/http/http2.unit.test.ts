import { once } from 'node:events';
import { constants } from 'node:http2';
import { createServer as createSocketServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../../src/system/http/connection.ts';
import { createTransport } from '../../../src/system/http/transport.ts';

const [DATA, HEADERS, RST_STREAM, SETTINGS] = [0, 1, 3, 4];
const [END_STREAM, ACK, END_HEADERS] = [1, 1, 4];

function frame(type, flags, payload = [], stream = 1) {
  return Buffer.from([0, 0, payload.length, type, flags, 0, 0, 0, stream, ...payload]);
}

const STATUS_200 = frame(HEADERS, END_HEADERS, [0x88]);
const START = Buffer.concat([STATUS_200, frame(DATA, 0, Buffer.from('{}'))]);
const reset = (code) => frame(RST_STREAM, 0, [0, 0, 0, code]);

/** Answers one request with `first`, and with `last` once the client has read that. Node's server cannot send all of these. */
async function exchangeFrames(first, last, body) {
  let socket: Socket;
  const server = createSocketServer((accepted) => {
    socket = accepted.on('error', () => {}).on('data', (bytes) => bytes.includes('~~') && socket.write(first));
    socket.write(Buffer.concat([frame(SETTINGS, 0, [], 0), frame(SETTINGS, ACK, [], 0)]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connection = new Connection(`http://127.0.0.1:${server.address().port}`, 60, createTransport({ http2: true }));
  onTestFinished(() => connection.close().then(() => server.close()));
  let lastSentAt = Number.NaN;
  const sendLast = () => {
    lastSentAt = performance.now();
    socket.write(last);
  };
  // HPACK sends this path as it is, since its Huffman code would be longer.
  const request = { path: '/~~', method: body ? 'POST' : 'GET', headers: [], body };
  const exchange = await connection.exchange(request, { onStatus: () => setTimeout(sendLast, 5), onData() {} });
  return { ...exchange, lastSentAt };
}

/** The server above never widens its window, so most of this is never sent. */
const UNREAD = Buffer.alloc(200_000);

test.each([
  ['an empty frame', START, frame(DATA, END_STREAM)],
  ['trailers', START, frame(HEADERS, END_STREAM | END_HEADERS, [0, 1, 0x61, 1, 0x62])],
  ['an empty frame after no data', STATUS_200, frame(DATA, END_STREAM)],
  ['a frame that comes before the request is sent', START, frame(DATA, END_STREAM), UNREAD],
  ['a frame before a reset that stops the request', START, Buffer.concat([frame(DATA, END_STREAM), reset(0)]), UNREAD],
])('a stream that is ended by %s is timed to that', async (_, first, last, body) => {
  const { firstByteAt, lastSentAt, endedAt } = await exchangeFrames(first, last, body);
  expect(firstByteAt).toBeLessThan(lastSentAt);
  expect(endedAt).toBeGreaterThan(lastSentAt);
});

test.each([
  ['no error code', START, reset(constants.NGHTTP2_NO_ERROR)],
  ['no error code, in the packet of its data', Buffer.concat([START, reset(constants.NGHTTP2_NO_ERROR)]), ''],
  ['no error code, before the request is sent', START, reset(constants.NGHTTP2_NO_ERROR), UNREAD],
  ['CANCEL', START, reset(constants.NGHTTP2_CANCEL)],
])('a stream that is reset with %s fails', async (_, first, last, body) => {
  await expect(exchangeFrames(first, last, body)).rejects.toThrow('before the response ended');
});
