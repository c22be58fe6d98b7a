import { expect, onTestFinished, test, vi } from 'vitest';
import { createProgress } from '../../src/cli/progress.ts';

test('a log is never silent for 30 s, and says how far the work has come', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const progress = createProgress({ write: (line) => lines.push(line) }, { CI: 'true' });
  progress.show({ type: 'step', text: 'Running setup' });
  vi.advanceTimersByTime(55_000);
  progress.show({ type: 'step', text: 'Measuring both sides' });
  progress.show({ type: 'progress', describe: () => '3 pairs' });
  vi.advanceTimersByTime(29_000);
  progress.stop();
  vi.advanceTimersByTime(60_000);
  expect(lines.join('').split('\n')).toEqual([
    'Running setup',
    'Running setup: 25 s so far',
    'Running setup: 50 s so far',
    'Measuring both sides',
    'Measuring both sides: 25 s so far, 3 pairs',
    '',
  ]);
});
