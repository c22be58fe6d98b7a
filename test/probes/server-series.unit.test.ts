import { expect, test } from 'vitest';
import { instrumented } from './instrumented.ts';

test.each([
  [{ gate: { app_work_total: '5%' } }, {}, 'add better: { "app_work_total": lower }'],
  [{ gate: { bytes_recieved: '5%' } }, {}, 'Did you mean "bytes_received"?'],
  [{ limits: ['app_wait_seconds < 5ms'] }, {}, 'Give a plain number'],
  [{ limits: ['app_work_total{kind!="a"} < 5'] }, {}, 'Write it like: name{label="value"}'],
  [{ limits: ['app:busy.p98 < 5'] }, {}, 'Write it like'],
  [{ limits: ['app:busy.max < 5'] }, { metrics: undefined }, 'needs "server.metrics"'],
])('%j with %j is refused', async (benchmark, server, message) => {
  const { exitCode, stderr } = await (await instrumented()).project(benchmark, server).pacenote(['run']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
