import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { settlingOf } from '../../../src/subject/server/settling.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** Looks every 10 ms, for 5 s at most. Gives the milliseconds after which the worker counts as ready. */
function readyAfter(activityAt) {
  let ms = 0;
  const hasSettled = settlingOf([], () => ({ reapedSeconds: 0, ...activityAt(ms) }));
  for (; ms < 5000; ms += 10, vi.advanceTimersByTime(10)) if (hasSettled()) return ms;
  return undefined;
}

test('a worker with a quick timer is ready, although four looks in five find it queued for a core', () => {
  expect(readyAfter((ms) => ({ isAtWork: ms % 50 !== 0, seconds: (0.05 * ms) / 1000 }))).toBe(500);
});

test('a worker that loads in bursts for two seconds is not ready before it has finished', () => {
  const ms = readyAfter((ms) => ({ isAtWork: ms < 2000 && ms % 20 === 0, seconds: Math.min(ms, 2000) / 2000 }));
  expect(ms).toBeGreaterThan(2300);
  expect(ms).toBeLessThanOrEqual(2500);
});

test('a script that runs short programs for two seconds is not ready when a look falls between two of them', () => {
  const reapedAt = (ms) => Math.min(ms, 2000) / 1000;
  const ms = readyAfter((ms) => ({ isAtWork: ms < 2000 && ms % 100 > 0, seconds: 0.01, reapedSeconds: reapedAt(ms) }));
  expect(ms).toBeGreaterThan(2300);
});

test('a worker that hardly gets the core that it wants is not ready', () => {
  expect(readyAfter((ms) => ({ isAtWork: true, seconds: (0.02 * ms) / 1000 }))).toBeUndefined();
});
