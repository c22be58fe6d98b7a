import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Listeners } from '../../../src/subject/server/listeners.ts';
import { hasProcessTable } from '../../../src/system/process/process-table.ts';

test.runIf(hasProcessTable)(
  'a process serves a port only while it listens there, whatever was seen before',
  async () => {
    const server = createServer();
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const listeners = new Listeners(port);
    expect(listeners.among([process.pid])).toEqual([process.pid]);
    await once(server.close(), 'close');
    expect(listeners.among([process.pid])).toEqual([]);
  },
);
