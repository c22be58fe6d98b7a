import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Load } from '../../src/measure/http/load.ts';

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
  await load.run({ iterations: 5 }, (connection) =>
    connection.exchange({ path: '/', method: 'GET', headers: [] }, { onStatus() {} }),
  );
  expect(sockets.map(({ bytesRead }) => bytesRead > 0)).toEqual([true, true, true, true, true]);
});
