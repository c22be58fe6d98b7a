// How often verdicts are wrong, on recorded and generated noise. Usage: verdicts.ts [SEED] [SECTION]
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { randomInt, randomLcg } from 'd3-random';
import { execaSync } from 'execa';
import { possibleRegressions, type Report, withVerdict } from '../src/model/report.ts';
import { textTable } from '../src/report/table.ts';
import { medianOf } from '../src/stats/summary.ts';
import type { Finding } from '../src/verdict/series.ts';
import { rankTestAlarm, ratioAlarm, tTestAlarm } from './verdicts/peers.ts';
import {
  covers,
  generatedNoise,
  NOISE_SHAPES,
  pairedFinding,
  rateOf,
  runOf,
  simulateStored,
  storedFinding,
  type Timings,
} from './verdicts/simulate.ts';
import { type PairedSetting, rateInStudies, simulatePaired, simulateRanking, simulateRun } from './verdicts/studies.ts';

const shared = process.env.PACENOTE_SHARED ?? '../shared';
const [seedText = '1', only] = process.argv.slice(2);
const seed = Number(seedText);
const pickBelow = (end: number): number => randomInt.source(random)(end)();
const random = randomLcg(seed);
const rows: string[][] = [];

function readData<Data>(name: string): Data {
  const bytes = readFileSync(join(shared, 'data', name));
  return JSON.parse((name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString());
}

const percent = (share: number): string => `${(100 * share).toFixed(share < 0.1 ? 2 : 1)}%`;

function record(
  name: string,
  rate: number,
  bound: { most: number } | { least: number } | undefined,
  peers: Record<string, number> = {},
): void {
  const isMet = !bound || ('most' in bound ? rate <= bound.most : rate >= bound.least);
  const target = bound && ('most' in bound ? `at most ${percent(bound.most)}` : `at least ${percent(bound.least)}`);
  const others = Object.entries(peers).map(([peer, share]) => `${peer} ${percent(share)}`);
  rows.push([name, percent(rate), `${target ?? 'none'}${isMet ? '' : ' MISSED'}`, others.join(', ')]);
  if (!isMet) process.exitCode = 1;
}

/** Consecutive timings from a random place in a recording. */
function replay(recording: number[]): Timings {
  let position = pickBelow(recording.length);
  return () => recording[position++ % recording.length] ?? Number.NaN;
}

const take = (next: Timings, count: number, factor = 1): number[] =>
  Array.from({ length: count }, () => next() * factor);

async function rankings(): Promise<void> {
  const recording = readData<number[]>('noise/command-ms.json');
  const ranksOf = async (factors: number[], run: number): Promise<number[]> =>
    (await simulateRanking(replay(recording), factors, [seed, run], 200))
      .sort((a, b) => a.variant.localeCompare(b.variant))
      .map(({ rank }) => rank);
  for (const count of [2, 3, 6]) {
    const toldApart = async (run: number): Promise<boolean> =>
      (await ranksOf(Array(count).fill(1), run)).some((rank) => rank > 1);
    record(`Rankings, ${count} equal commands: any two told apart`, await rateInStudies(1000, toldApart), {
      most: 0.01,
    });
  }
  const isRight = async (run: number): Promise<boolean> => (await ranksOf([1, 1.1, 1.21], run)).join() === '1,2,3';
  record('Rankings, 3 commands 10% apart, 200 blocks: all in order', await rateInStudies(500, isRight), { least: 0.9 });
}

const hasRegressed = ({ verdict }: Pick<Report, 'verdict'>): boolean => verdict === 'regressed';

/** Whole runs of unchanged commands, and of ones that are all slower by twice the threshold. */
async function manyGates(): Promise<void> {
  const recording = readData<number[]>('noise/command-ms.json');
  for (const [gates, runs, mostPairs] of [
    [1, 4000, 100],
    [20, 1000, 100],
    [500, 300, 23],
  ] as const) {
    const runWith = (factor: number): Promise<Report> =>
      simulateRun(replay(recording), Array(gates).fill(factor), random(), { plan: { mostPairs } });
    const name = `${gates} commands, at most ${mostPairs} pairs`;
    let [possible, cleared, wronglyCleared] = [0, 0, 0];
    const alarms = await rateInStudies(runs, async () => {
      const report = await runWith(1);
      if (possibleRegressions(report).length > 0) possible++;
      cleared += withVerdict(report, 'unchanged').length;
      return hasRegressed(report);
    });
    record(`${name}, unchanged: any regressed`, alarms, { most: 0.01 });
    record(`${name}, unchanged: any possible regression`, possible / runs, { most: 0.05 });
    record(`${name}, unchanged: gates cleared`, cleared / runs / gates, undefined);
    const slowerRuns = Math.ceil(4000 / gates);
    for (let run = 0; run < slowerRuns; run++) wronglyCleared += withVerdict(await runWith(1.1), 'unchanged').length;
    record(`${name}, +10%: gates called unchanged`, wronglyCleared / slowerRuns / gates, { most: 0.01 });
  }
}

async function pairedCommands(): Promise<void> {
  const recording = readData<number[]>('noise/command-ms.json');
  const caught = (runs: number, factor: number, mostPairs: number, threshold: number): Promise<number> =>
    rateInStudies(runs, async () =>
      hasRegressed(
        await simulatePaired(replay(recording), factor, random(), { plan: { mostPairs }, threshold, gates: 20 }),
      ),
    );
  const peerAlarms = (factor: number): boolean => {
    const next = replay(recording);
    return rankTestAlarm(take(next, 200), take(next, 200, factor));
  };
  const long = { plan: { mostPairs: 500 }, threshold: 0.01 };
  record(
    'Commands, 20 unchanged, threshold 1%, 500 pairs: any regressed',
    await rateInStudies(200, async () =>
      hasRegressed(await simulateRun(replay(recording), Array(20).fill(1), random(), long)),
    ),
    { most: 0.01 },
    { benchstat: rateOf(100, () => rateOf(20, () => peerAlarms(1)) > 0) },
  );
  record(
    'Commands, one of 20 is +10%, 200 pairs: caught',
    await caught(1000, 1.1, 200, 0.05),
    { least: 0.9 },
    { benchstat: rateOf(500, () => peerAlarms(1.1)) },
  );
  record(
    'Commands, one of 20 is +3%, threshold 1%, 2,000 pairs: caught',
    await caught(300, 1.03, 2000, 0.01),
    { least: 0.9 },
    { benchstat: rateOf(500, () => peerAlarms(1.03)) },
  );
}

async function serverLaunches(): Promise<void> {
  const launches = readData<number[][]>('noise/server-launches-ms.json.gz').map((latencies) => latencies.slice(100));
  const medians = launches.map((latencies) => medianOf(latencies));
  const peer = rateOf(launches.length - 1, (index) => rankTestAlarm(launches[index] ?? [], launches[index + 1] ?? []));
  for (const rounds of [4, 5, 20, 200]) {
    const setting = { plan: rounds <= 5 ? { pairs: rounds } : { mostPairs: rounds }, isServer: true, gates: 1 };
    const rateOfVerdict = (factor: number, wanted: string): Promise<number> =>
      rateInStudies(
        2000,
        async () => (await simulatePaired(replay(medians), factor, random(), setting)).verdict === wanted,
      );
    const name = `Server launches, ${rounds <= 5 ? '' : 'up to '}${rounds} rounds`;
    record(`${name}, unchanged: regressed`, await rateOfVerdict(1, 'regressed'), { most: 0.01 }, { benchstat: peer });
    record(`${name}, +10%: called unchanged`, await rateOfVerdict(1.1, 'unchanged'), { most: 0.01 });
  }
}

/** Each run against the `window` before it, at most, and the `fewest` before it, at least. */
function storedSeries(
  name: string,
  runs: Record<string, number>[],
  fewest: number,
  factor: number,
  bounds: [most: number, least: number] | [],
  together = false,
): void {
  const names = Object.keys(runs[0] ?? {}).filter((key) => runs.every((run) => key in run));
  const alarmsAt = (times: number): [number, Record<string, number>] => {
    const alarms: Record<string, boolean[]> = { ours: [], Bencher: [], '110% rule': [] };
    for (let at = fewest; at < runs.length; at++) {
      const window = runs.slice(Math.max(0, at - 64), at);
      for (const group of together ? [names] : names.map((key) => [key])) {
        const pick = (run: Record<string, number> = {}, scale = 1): Record<string, number> =>
          Object.fromEntries(group.map((key) => [key, (run[key] ?? 0) * scale]));
        const head = pick(runs[at], times);
        const comparisons = simulateStored(
          window.map((run) => runOf(pick(run))),
          runOf(head),
        );
        alarms.ours?.push(...comparisons.map(({ verdict }) => verdict === 'regressed'));
        for (const [key, value] of Object.entries(head)) {
          const earlier = window.map((run) => run[key] ?? 0);
          alarms.Bencher?.push(tTestAlarm(earlier, value));
          alarms['110% rule']?.push(ratioAlarm(earlier, value));
        }
      }
    }
    const { ours = 0, ...peers } = Object.fromEntries(
      Object.entries(alarms).map(([rule, list]) => [rule, list.filter(Boolean).length / list.length]),
    );
    return [ours, peers];
  };
  const [[falseAlarms, peersFalse], [caught, peersCaught]] = [alarmsAt(1), alarmsAt(factor)];
  record(`${name}: false alarms a series`, falseAlarms, bounds.length ? { most: bounds[0] } : undefined, peersFalse);
  record(
    `${name}: +${Math.round(100 * (factor - 1))}% caught`,
    caught,
    bounds.length ? { least: bounds[1] } : undefined,
    peersCaught,
  );
}

function goNightly(): void {
  type Night = { runstamp: string; toolchain: string; samples: Record<string, number[]> };
  const nights = readData<{ runs: Night[] }>('samples/go-nightly.json.gz')
    .runs.filter(({ toolchain }) => toolchain === 'Base')
    .sort((a, b) => a.runstamp.localeCompare(b.runstamp))
    .map(({ samples }) =>
      Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, medianOf(values)])),
    );
  storedSeries('Go nightly, each alone', nights, 10, 1.1, [0.001, 0.98]);
  storedSeries('Go nightly, all 101 in one run', nights, 10, 1.1, [0.001, 0.98], true);
}

function flatCiRuns(): Record<string, number>[] {
  const folder = mkdtempSync(join(tmpdir(), 'pacenote-bench-'));
  const histories = readdirSync(join(shared, 'data/histories')).map((name) => join(shared, 'data/histories', name));
  execaSync(process.execPath, [join(shared, 'tools/planted-steps.mjs'), 'make', String(seed), folder, ...histories]);
  const text = readFileSync(join(folder, 'data.js'), 'utf8');
  const truth: Record<string, string[]> = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  rmSync(folder, { recursive: true });
  const entries: { benches: { name: string; value: number }[] }[] = JSON.parse(text.slice(text.indexOf('{'))).entries
    .planted;
  return entries.map(({ benches }) =>
    Object.fromEntries(benches.filter(({ name }) => truth[name]?.length === 0).map(({ name, value }) => [name, value])),
  );
}

function flatCiSeries(): void {
  const runs = flatCiRuns();
  storedSeries('Flat CI series, each alone', runs, 64, 1.5, [0.01, 0.65]);
  storedSeries('Flat CI series, all 100 in one run', runs, 64, 2, [], true);
}

/** How the verdicts and the screen depend on the length of the history, in a run of 20 gates. */
function growingHistory(): void {
  const runs = flatCiRuns();
  const series = Object.keys(runs[0] ?? {}).map((name) => runs.map((run) => run[name] ?? 0));
  let least = 0;
  for (const stored of [1, 3, 5, 11, 20, 64]) {
    const findingsAt = (factor: number): Finding[] =>
      series.flatMap((values) =>
        values.flatMap((value, at) =>
          at >= 64 && at % 2 === 0 ? storedFinding(values.slice(at - stored, at), factor * value, 0.01 / 20) : [],
        ),
      );
    const shareOf = (findings: Finding[], test: (finding: Finding) => boolean): number =>
      findings.filter(test).length / findings.length;
    const regressed = ({ verdict }: Finding): boolean => verdict === 'regressed';
    const flagged = (finding: Finding): boolean => regressed(finding) || finding.suspect === true;
    const [same, half, doubled] = [findingsAt(1), findingsAt(1.5), findingsAt(2)];
    const name = `Flat CI series, 20 gates, ${stored} stored`;
    const caught = shareOf(doubled, regressed);
    record(`${name}: false alarms a series`, shareOf(same, regressed), { most: 0.01 });
    // One point of slack is about three standard errors.
    record(`${name}: +100% caught`, caught, { least });
    least = Math.max(least, Math.floor(100 * caught - 1) / 100);
    record(`${name}: unchanged, regressed or suspect`, shareOf(same, flagged), { most: 0.07 });
    record(`${name}: +50% regressed or suspect`, shareOf(half, flagged), undefined);
    record(`${name}: +100% regressed or suspect`, shareOf(doubled, flagged), { least: 0.98 });
  }
}

function generatedHistories(): void {
  for (const shape of NOISE_SHAPES) {
    const next = generatedNoise(shape, seed);
    for (const stored of [5, 11, 64]) {
      const rateAt = (factor: number): number =>
        rateOf(4000, () => storedFinding(take(next, stored), factor * next(), 0.01).verdict === 'regressed');
      record(`Generated, ${shape}, ${stored} stored: false alarms`, rateAt(1), undefined);
      record(`Generated, ${shape}, ${stored} stored: +100% caught`, rateAt(2), undefined);
    }
  }
}

/** A run may be wrong 0.5% of the time in each direction. Half of the timings in the slow mode is the worst case. */
async function fewPairs(): Promise<void> {
  const noise = generatedNoise('normal', seed);
  const unchanged = Array<number>(20).fill(1);
  for (const gap of [1.25, 2, 4]) {
    const next = (): number => (random() < 0.5 ? gap : 1) * noise() ** (1 / 3);
    for (const pairs of [4, 5, 6]) {
      const name = `Two modes ${Math.round(100 * (gap - 1))}% apart, ${pairs} pairs, 20 gates`;
      const setting: PairedSetting = { plan: { pairs } };
      const alarms = await rateInStudies(2000, async () =>
        hasRegressed(await simulateRun(next, unchanged, random(), setting)),
      );
      record(`${name}: any regressed`, alarms, { most: 0.01 });
      const isCaught = async (): Promise<boolean> =>
        (await simulateRun(next, [2, ...unchanged.slice(1)], random(), setting)).comparisons
          .slice(0, 1)
          .some(hasRegressed);
      record(`${name}: +100% caught`, await rateInStudies(300, isCaught), undefined);
    }
  }
}

function coverage(): void {
  for (const shape of ['skewed', 'two-mode'] as const) {
    const next = generatedNoise(shape, seed);
    for (const pairs of [5, 30]) {
      record(
        `95% interval, ${shape}, ${pairs} pairs: covers`,
        rateOf(20_000, () => covers(pairedFinding(next, 1.1, pairs, 0.05), 0.1)),
        { least: 0.94 },
      );
    }
    for (const runs of [20, 64]) {
      record(
        `95% interval, ${shape}, ${runs} stored runs: covers`,
        rateOf(5000, () => covers(storedFinding(take(next, runs), 1.1 * next(), 0.05), 0.1)),
        { least: 0.94 },
      );
    }
  }
}

for (const section of [
  manyGates,
  pairedCommands,
  serverLaunches,
  fewPairs,
  goNightly,
  flatCiSeries,
  growingHistory,
  generatedHistories,
  coverage,
  rankings,
]) {
  if (only === undefined || section.name === only) await section();
}
console.log(textTable(['Data', 'Pacenote', 'Target', 'Peers'], rows));
