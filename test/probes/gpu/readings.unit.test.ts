import { expect, test } from 'vitest';
import { readingsIn } from '../../../src/probes/gpu/dcgm.ts';
import { figuresOf } from '../../../src/probes/gpu/figures.ts';
import { hasWorked } from '../../../src/probes/gpu/neighbours.ts';
import { visibleCards } from '../../../src/probes/gpu/visible-cards.ts';
import { readPrometheus } from '../../../src/probes/prometheus.ts';
import { Project } from '../../support/project.ts';

const CARDS = ['GPU-aa11', 'GPU-aa22', 'GPU-bb33'].map((uuid, index) => ({ uuid, index: String(index) }));

test.each([
  [undefined, [0, 1, 2]],
  ['', []],
  ['2, 0', [2, 0]],
  ['0,2,-1,1', [0, 2]],
  ['GPU-aa22,GPU-b', [1, 2]],
  ['GPU-aa', []],
  ['MIG-aa11', []],
])('CUDA_VISIBLE_DEVICES=%j shows %j', (devices, indexes) => {
  expect(visibleCards(CARDS, devices)).toEqual(indexes.map((index) => CARDS[index].uuid));
});

/** Every 100 ms, the mean of the last second on a card that idles at 50 W and draws `watts` during `turn`. */
function readingsOf({ from, to }, watts, more = {}) {
  return Array.from({ length: 100 }, (_, tick) => {
    const until = 100 * tick;
    const busy = Math.max(0, Math.min(until, to) - Math.max(until - 1000, from)) / 1000;
    return { since: until - 100, until, watts: 50 + busy * (watts - 50), utilization: busy, bytes: 5, ...more };
  });
}

const turn = { from: 2000, to: 4000 };
const figures = (use) => figuresOf({ processes: [], recordings: [], requests: 4, turn, ...use });

test('cards add up their power and memory, and average the rest', () => {
  const cards = [readingsOf(turn, 400, { smClock: 1000 }), readingsOf(turn, 200, { smClock: 2000 })];
  expect(figures({ cards })).toMatchObject({
    gpu_peak_memory: 10,
    gpu_power: 600,
    gpu_energy_per_request: 300,
    gpu_utilization: 1,
    gpu_sm_clock: 1500,
    gpu_memory_clock: 'the card does not report it.',
  });
});

test.each([
  ['requests that end within a second', { turn: { from: 2000, to: 2900 } }, 'Measure for 2 s or more'],
  ["requests that alternate with another side's", { turn: undefined }, 'alternated'],
  ['a card that MIG divides', { cards: [readingsOf(turn, 400, { isSplit: true })] }, 'MIG'],
])('%s give no energy', (_, use, reason) => {
  expect(figures({ cards: [readingsOf(turn, 400)], ...use }).gpu_energy_per_request).toContain(reason);
});

/** An exporter that collects every 5 s, and is read every 250 ms. Its gauge misses what its counter shows: 300 W. */
function exported(seconds) {
  const [date, from] = [Date.now(), performance.now()];
  const pages = Array.from({ length: 4 * seconds }, (_, tick) => {
    const collectedAt = 5 * Math.floor((tick / 4 + 2) / 5);
    const lines = {
      POWER_USAGE: 100,
      TOTAL_ENERGY_CONSUMPTION: 300_000 * collectedAt,
      FB_USED: collectedAt < 10 ? 999 : 1,
    };
    const page = Object.entries(lines).map(([field, value]) => `DCGM_FI_DEV_${field}{gpu="0",UUID="GPU-a"} ${value}`);
    return { askedAt: date + 250 * tick, cameAt: date + 250 * tick, samples: readPrometheus(page.join('\n')) };
  });
  return figures({ cards: [readingsIn(pages)], turn: { from, to: from + 1000 * seconds }, isFromExporter: true });
}

test("an exporter's values count once they are surely new, and its counter of energy over a long turn", () => {
  expect(exported(6).gpu_power).toContain('did not collect often enough');
  expect(exported(10)).toMatchObject({ gpu_power: expect.closeTo(100), gpu_peak_memory: 2 ** 20 });
  expect(exported(30).gpu_power).toBeCloseTo(300, -1);
});

test.each([
  [{ url: 'http://127.0.0.1:1' }, 'gpu_power < 300W', 'The GPU is read for a server with "run"'],
  [{ run: 'serve' }, 'gpu_energy_per_token < 1J', 'Only "llm" has tokens'],
  [{ run: 'serve' }, 'gpu_power < 1kW', 'Give the bound a unit like this: 300W'],
  [{ run: 'serve', metrics: '/metrics' }, 'gpu_utilisation > 50%', 'Did you mean "gpu_utilization"?'],
  [{ run: 'serve', gpu: 'dcgm' }, 'gpu_power < 300W', 'nvidia-smi, off, or the URL'],
])('%j with the limit %s is refused', async (server, limit, message) => {
  const project = Project.withConfig({ server, benchmarks: { a: { http: '/', limits: [limit] } } });
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

const OTHER = { uuid: 'a', pid: 1, name: 'other', bytes: 5 };
const workOf = (pid, share) => [{ uuid: 'a', pid, share }];

test.each([
  ['runs kernels', { work: workOf(1, 0.5) }, true],
  ['arrives', { first: [] }, true],
  ['leaves', { last: [] }, true],
  ['takes memory', { processes: [OTHER, { ...OTHER, bytes: 6 }] }, true],
  ['draws a desktop', { work: workOf(1, 0.02) }, false],
  ['has no figure where the server has one', { work: workOf(2, 0.9) }, false],
  ['has no figure, like all', {}, undefined],
  [
    'is behind MPS',
    { work: workOf(2, 0.9), processes: [{ ...OTHER, pid: 2, name: 'nvidia-cuda-mps-server' }] },
    undefined,
  ],
])('whether a process works that %s', (_, seen, works) => {
  expect(hasWorked(OTHER, { first: [OTHER], processes: [OTHER], last: [OTHER], ...seen })).toBe(works);
});

test('a card on which another process may have worked gives no power', () => {
  const { gpu_power } = figures({ cards: [readingsOf(turn, 400)], company: { isThere: true, doubt: 'Perhaps.' } });
  expect(gpu_power).toContain('may have worked');
});
