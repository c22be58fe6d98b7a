import { describe, expect, test } from 'vitest';
import { Secrets } from '../../../../src/model/secrets.ts';
import { recordingOf } from '../../../../src/study/methods/soak/method.ts';
import { Soak } from '../../../../src/study/methods/soak/soak.ts';
import { summaryOf } from '../../../../src/study/results.ts';
import { judgeGrowth } from '../../../../src/verdict/growth.ts';
import { seriesFor } from '../../../../src/verdict/series.ts';

const SECONDS = 30;
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed + 1);

/** Bytes after so many requests. */
const level = () => 0;
const leak = (bytes) => (requests) => bytes * requests;
const warming = (requests) => 30e6 * (1 - Math.exp(-requests / 3000));
const cacheOf = (entries) => (requests) => 4000 * Math.min(entries, requests);
const cacheOfRandomKeys = (entries) => (requests) => 4000 * entries * (1 - Math.exp(-requests / entries));
const stepAt = (at) => (requests) => (requests > at ? 50e6 : 0);
const inLumps = (heap) => (requests) => 1e6 * Math.ceil(heap(requests) / 1e6);
const doubling = (heap) => (requests) => 2 ** Math.ceil(Math.log2(heap(requests)));
const both = (first, second) => (requests) => first(requests) + second(requests);

/** Each side takes 1,000 requests a second. Its readings wander about their true value, as a collector's do. */
async function soaked(heaps, { seed = 1, oneByOne = false, perSecond = 1000 } = {}) {
  let [now, state] = [0, seed * 7919];
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  const sides = heaps.map((heap) => {
    let [requests, noise] = [0, 0];
    return {
      async send(iterations) {
        now += iterations / perSecond / (oneByOne ? 1 : heaps.length);
        requests += iterations;
        return requests;
      },
      async read() {
        noise = 0.8 * noise + 200e3 * random();
        return new Map([['server', new Map([['1', 20e6 + heap(requests) + noise]])]]);
      },
    };
  });
  const soak = new Soak(() => now, SECONDS);
  const curves = [];
  for (const group of oneByOne ? sides.map((side) => [side]) : [sides]) curves.push(...(await soak.run(group)));
  const [base, head] = curves.map((curve) =>
    summaryOf({ kind: 'http' }, 'orders', [recordingOf('orders', curve)], new Secrets()),
  );
  const series = seriesFor(head, { metric: 'server_memory_growth' });
  return { ...judgeGrowth(series, { pairs: [{ base, head }] }), curves, seconds: now };
}

async function verdictsOf(heaps) {
  const verdicts = new Set();
  for (const seed of SEEDS) verdicts.add((await soaked(heaps, { seed })).verdict);
  return [...verdicts];
}

describe('a soak', () => {
  test.each([
    ['a leak of 4 kB', level, leak(4000), 'regressed'],
    ['a leak of 300 B', level, leak(300), 'regressed'],
    ['a leak in a heap that warms up', warming, both(warming, leak(4000)), 'regressed'],
    ['a leak that the system shows in lumps', level, inLumps(leak(4000)), 'regressed'],
    ['a leak into an array that doubles when it is full', level, doubling(leak(4000)), 'inconclusive'],
    ['a leak that doubled', leak(4000), leak(8000), 'regressed'],
    ['a leak that was mended', leak(4000), level, 'improved'],
    ['a leak that was there before', leak(4000), leak(4000), 'unchanged'],
    ['no change', level, level, 'unchanged'],
    ['a heap that warms up', level, warming, 'unchanged'],
    ['a cache that fills and stops', level, cacheOf(10_000), 'unchanged'],
    ['a cache on both sides that is not yet full', cacheOf(1e6), cacheOf(1e6), 'unchanged'],
  ])('judges %s', async (_, base, head, verdict) => {
    expect(await verdictsOf([base, head])).toEqual([verdict]);
  });

  test.each([
    ['a cache that stops late', cacheOf(22_000)],
    ['a cache that fills ever more slowly', cacheOfRandomKeys(10_000)],
    ['one large step', stepAt(3500)],
  ])('takes %s for no leak', async (_, head) => {
    expect(await verdictsOf([level, head])).not.toContain('regressed');
  });

  test('gives bytes and no percentage where the base does not grow', async () => {
    const { base, head, change, seconds } = await soaked([level, leak(4000)]);
    expect([base, change]).toEqual([0, undefined]);
    expect(head).toBeCloseTo(4000, -2);
    expect(seconds).toBeLessThanOrEqual(SECONDS + 0.1);
  });

  test('ends early when nothing grows, and before a leak exhausts the machine', async () => {
    expect((await soaked([level, level])).seconds).toBeLessThan(SECONDS / 3);
    const { curves, verdict } = await soaked([level, leak(1e6)]);
    expect([verdict, curves[1].requests < 1000]).toEqual(['regressed', true]);
  });

  test('takes longer with slow requests only where the sides grow apart', async () => {
    const slowly = { perSecond: 40 };
    expect((await soaked([level, level], slowly)).seconds).toBeLessThan(SECONDS + 1);
    expect((await soaked([level, cacheOf(2000)], slowly)).verdict).not.toBe('regressed');
    const { verdict, seconds } = await soaked([level, leak(1e6)], { perSecond: 2 });
    expect([verdict, seconds < 4 * SECONDS + 2]).toEqual(['regressed', true]);
  });

  test('takes no kilobytes for a leak, however few the requests', async () => {
    const { verdict } = await soaked([level, leak(20_000)], { perSecond: 2 });
    expect(verdict).toBe('inconclusive');
  });

  test('sends servers that cannot be up together the same requests', async () => {
    const { curves, verdict } = await soaked([leak(4000), level], { oneByOne: true });
    expect([verdict, curves[1].requests]).toEqual(['improved', curves[0].requests]);
  });
});
