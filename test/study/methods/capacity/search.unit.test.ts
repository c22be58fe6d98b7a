// The real search, on queues that are computed, so that no answer depends on this machine's speed.
import { randomExponential, randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { simulate } from '../../../../bench/verdicts/fake-sides.ts';
import { Recording } from '../../../../src/recording/recording.ts';
import { ClientFailure, RequestFailure } from '../../../../src/system/http/request-failure.ts';
import { HTTP_METRICS } from '../../../../src/workloads/http/settings.ts';

/**
 * A server that works on one request at a time for `service` seconds, and answers `extra(rate)` later. The client needs
 * `sending` seconds for each request, and may keep only one in flight.
 */
function queue({ service = 0.01, extra = () => 0, sending = 0, hasOneConnection, failure = () => undefined } = {}) {
  const rates = [];
  const measure = async (_, attempt) => {
    const rate = attempt.rate.perSecond;
    if (attempt.planned > 1) rates.push(rate);
    const recording = new Recording('a');
    const { latency, bytes_received } = recording.open(HTTP_METRICS);
    let [clientFreeAt, serverFreeAt] = [0, 0];
    for (let sent = 0; sent < attempt.planned && !attempt.hasTooManyFailures; sent++) {
      const dueAt = sent / rate;
      const readyAt = Math.max(dueAt, clientFreeAt);
      const sentAt = hasOneConnection ? Math.max(readyAt, serverFreeAt) : readyAt;
      clientFreeAt = readyAt + sending;
      serverFreeAt = Math.max(sentAt, serverFreeAt) + service;
      const endedAt = serverFreeAt + extra(rate, rates.length);
      const fault = failure(rate, sent);
      if (fault) attempt.fail(fault);
      else {
        latency.push(endedAt - dueAt);
        bytes_received.push(100);
        attempt.timings.push({ dueAt, delay: readyAt - dueAt, heldBack: sentAt - readyAt, service: endedAt - sentAt });
      }
    }
    return [recording];
  };
  return { rates, measure };
}

async function search(workloads, { capacity, rounds = 1, ...more } = {}) {
  const a = { http: '/', warmup: 0, capacity: { while: 'latency.p99 < 50ms', ...capacity }, ...more };
  const sides = workloads.map((_, index) => String(index));
  const { study, trials } = simulate({ rounds, server: { run: 'serve' }, benchmarks: { a } }, { sides });
  for (const [index, side] of trials[0].sides.entries())
    side.open = () => ({ ...workloads[index], warmUp: async () => {}, close: async () => {} });
  await study.pursue({ trials });
  return sides.map((side) => {
    const [{ metrics, details, notes, error }] = trials[0].results(side);
    if (error) throw new Error(error);
    const values = Object.fromEntries(metrics.map(({ name, summary }) => [name, summary.p50]));
    return { ...values, curve: details.curve, said: notes.map(({ text }) => text).join() };
  });
}

const near = (rate) => expect.toSatisfy((found) => Math.abs(found / rate - 1) <= 0.025);

test.each([0.0005, 0.01, 0.04])(
  'a server that takes %d s is found to within the resolution, in few tries',
  async (service) => {
    const [{ capacity, curve }] = await search([queue({ service })]);
    expect(capacity).toEqual(near(1 / service));
    expect(capacity).toBe(Math.max(...curve.filter(({ holds }) => holds).map(({ rate }) => rate)));
    expect(curve.length).toBeLessThanOrEqual(11);
  },
);

test('a rate with a growing queue does not hold, however loose the target', async () => {
  const [{ capacity, curve }] = await search([queue()], { capacity: { while: 'latency.p99 < 1h' } });
  expect(capacity).toEqual(near(100));
  expect(new Set(curve.map(({ cause }) => cause))).toEqual(new Set([undefined, 'queue']));
});

test('a latency that scatters widely is not taken for a queue', async () => {
  const scatter = randomExponential.source(randomLcg(0.3))(1 / 0.2);
  const [{ capacity }] = await search([queue({ extra: scatter })], {
    capacity: { while: 'latency.p99 < 1h' },
    duration: '10s',
  });
  expect(capacity).toBeGreaterThan(98);
  expect(capacity).toBeLessThan(106);
});

test('a target that is missed before the server is full sets the answer', async () => {
  const [{ capacity, curve }] = await search([queue({ extra: (rate) => rate / 1000 })]);
  expect(capacity).toEqual(near(40));
  expect(curve.at(-1).cause).toBe('condition');
});

test('failures count only beyond allow-failures', async () => {
  const failure = (rate, sent) => sent % (rate > 30 ? 4 : 20) === 3 && new RequestFailure('503');
  const [{ capacity, curve }] = await search([queue({ failure })], { 'allow-failures': '10%' });
  expect(capacity).toEqual(near(30));
  expect(curve.at(-1).cause).toBe('failures');
});

test('one disturbed try does not lower the answer', async () => {
  const [{ capacity }] = await search([queue({ extra: (_, tries) => (tries === 1 ? 0.1 : 0) })]);
  expect(capacity).toEqual(near(100));
});

test.each([
  ['is too slow', { service: 0.001, sending: 0.01 }, {}, 100, /could not send the requests on time/],
  ['has too few connections', { hasOneConnection: true }, {}, 100, /Raise "concurrency"/],
  [
    'runs out of files',
    { failure: (rate) => rate > 70 && new ClientFailure('too many open files') },
    {},
    70,
    /open files/,
  ],
  ['is told to stop', {}, { 'max-rate': '60/s' }, 60, /max-rate/],
])('a client that %s gives only a lower bound', async (_, server, capacity, bound, reason) => {
  const [found] = await search([queue(server)], { capacity });
  expect([found.capacity, found.capacity_at_least]).toEqual([undefined, near(bound)]);
  expect(found.said).toMatch(reason);
});

test('when no rate holds, there is no number', async () => {
  const server = queue({ service: 0.08 });
  await expect(search([server])).rejects.toThrow(
    /No rate holds. At the lowest that was tried, 3.13\/s, latency.p99 was 80 ms, and must be < 50 ms/,
  );
  expect(server.rates).toHaveLength(3);
});

test('a client that is late is not blamed for a size', async () => {
  const capacity = { while: 'bytes_received.max < 10B', 'min-rate': '200/s' };
  await expect(search([queue({ sending: 0.01 })], { capacity })).rejects.toThrow('bytes_received.max was 100 B');
});

test('two sides get the same rates, and later rounds start near the answers', async () => {
  const [base, head] = [queue(), queue({ service: 0.0125 })];
  const found = await search([base, head], { rounds: 3 });
  expect(found.map(({ capacity }) => capacity)).toEqual([near(100), near(80)]);
  expect(head.rates).toEqual(base.rates);
  const later = found[0].curve.filter(({ round }) => round > 1).map(({ rate }) => rate);
  expect([Math.min(...later) > 75, Math.max(...later) < 110]).toEqual([true, true]);
});

test('a much weaker side is spared the rates of the stronger', async () => {
  const [strong, weak] = [queue({ service: 0.001 }), queue({ service: 0.02 })];
  expect((await search([strong, weak])).map(({ capacity }) => capacity)).toEqual([near(1000), near(50)]);
  expect(Math.max(...weak.rates)).toBeLessThan(110);
});
