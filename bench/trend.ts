// Scores `pacenote trend` on known answers. Usage: trend.ts [SEED...] [SECTION...] [histories=N]
import { randomLogNormal } from 'd3-random';
import { mean } from 'simple-statistics';
import type { TrendReport } from '../src/model/trend.ts';
import { medianOf } from '../src/stats/summary.ts';
import type { TrendSeries } from '../src/trend/collect.ts';
import { inventedCommit } from './dashboard/invented-runs.ts';
import { type Cost, pairedRuns } from './trend/chains.ts';
import { scoreOn } from './trend/harsh.ts';
import { hasJump, scoreMornings } from './trend/jumps.ts';
import { COMMITS, everAlarmed, firstAlarm, seriesOfRuns, trendAfter } from './trend/nights.ts';
import { NOISES, type Noise, seeded } from './trend/noises.ts';
import { scorePlanted } from './trend/planted.ts';
import { RECORDED } from './trend/recorded.ts';
import { rateInStudies } from './verdicts/studies.ts';

const words = process.argv.slice(2);
const givenSeeds = words.map(Number).filter(Number.isInteger);
const seeds = givenSeeds.length > 0 ? givenSeeds : Array.from({ length: 10 }, (_, index) => index + 1);
const [seed = 1] = seeds;
/** For each case with ratios, which are slow to simulate. */
const HISTORIES = Number(/\bhistories=(\d+)/.exec(words.join(' '))?.[1] ?? 100);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function report(line: string, target: string, isMet: boolean): void {
  console.log(`${line} (target: ${target})${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

function planted(): void {
  const results = seeds.map((one) => {
    const result = scorePlanted(one);
    const { f1, precision, recall, flatSeriesAlarmed, seconds } = result;
    console.log(
      `seed ${one}: F1 ${f1}, precision ${precision}, recall ${recall}, flat series alarmed ${percent(flatSeriesAlarmed)}, ${seconds.toFixed(2)} s`,
    );
    return result;
  });
  const [scores, alarmed] = [results.map(({ f1 }) => f1), results.map((result) => result.flatSeriesAlarmed)];
  const [least, most] = [Math.min(...scores), Math.max(...alarmed)];
  const seconds = medianOf(results.map((result) => result.seconds));
  report(`F1: mean ${mean(scores).toFixed(3)}, least ${least}`, 'at least 0.90', least >= 0.9);
  report(`Flat series alarmed: mean ${percent(mean(alarmed))}, most ${percent(most)}`, 'at most 2%', most <= 0.02);
  report(`300 series, the whole process: median ${seconds.toFixed(2)} s`, 'under 1 s', seconds < 1);
}

function generated(): void {
  for (const [name, noise] of Object.entries(NOISES)) {
    const { f1, flatAlarmed, covered, driftsFound } = scoreOn(noise, 3000);
    console.log(
      `${name}: F1 ${f1.toFixed(3)}, flat series alarmed ${percent(flatAlarmed)}, intervals right ${percent(covered)}, drifts found as drifts ${percent(driftsFound)}`,
    );
  }
}

function nights(): void {
  const targets = { 'normal, 5%': 0.02, 'correlated 0.5, 4%': 0.05, 'correlated 0.8, 4%': 0.15 };
  for (const [name, most] of Object.entries(targets)) {
    const share = everAlarmed(NOISES[name] as Noise, 300, seed);
    report(`${name}: flat series regressed on some night ${percent(share)}`, `at most ${100 * most}%`, share <= most);
  }
}

function harshNights(): void {
  for (const name of ['heavy tails', 'two modes, 30% slow', 'two modes, in spells'])
    console.log(
      `${name}: flat series regressed on some night ${percent(everAlarmed(NOISES[name] as Noise, 300, seed))}`,
    );
}

function printMornings(name: string, series: number[][], stride: number): void {
  const { mornings, jumped, inVain, caught } = scoreMornings(series, stride, [1.3, 2.21]);
  const [small, large] = caught.map(percent);
  console.log(
    `${name}: a jump on ${(100 * jumped).toFixed(2)}% of ${mornings} mornings, in vain on ${(100 * inVain).toFixed(2)}%; the next morning shows +30% in ${small}, +121% in ${large}`,
  );
}

function jumps(): void {
  const random = seeded(seed);
  for (const [name, noise] of Object.entries(NOISES)) {
    const flat = Array.from({ length: 200 }, () => noise(random));
    const series = flat.map((next) => Array.from({ length: COMMITS }, () => Math.exp(next())));
    printMornings(name, series, 10);
  }
}

function recordedJumps(): void {
  for (const [name, read] of Object.entries(RECORDED)) {
    const series = read();
    printMornings(name, series, Math.ceil(series.flat().length / 5000));
  }
}

/** Each run takes up to 200 pairs at a threshold of 1%, on a machine whose speed varies by 30% between runs. */
function chainHistories(pairNoise: number): (commits: number, cost: Cost, bias?: number) => Promise<TrendSeries> {
  const random = seeded(seed);
  const next = randomLogNormal.source(random)(0, pairNoise / Math.SQRT2);
  const machine = (): number => 1 + 0.3 * random();
  const setting = { next, machine, plan: { mostPairs: 200 }, threshold: 0.01 };
  return async (commits, cost, bias) =>
    seriesOfRuns(await pairedRuns(commits, cost, { ...setting, bias }), setting.threshold);
}

async function chains(): Promise<void> {
  for (const pairNoise of [0.02, 0.05]) {
    const history = chainHistories(pairNoise);
    const found = async (cost: Cost): Promise<TrendReport> => trendAfter(await history(60, cost), 60);
    const stepped = await rateInStudies(HISTORIES, async () =>
      (await found((index) => (index < 40 ? 1 : 1.03))).changes.some(({ commit }) => commit === inventedCommit(41)),
    );
    const crept = await rateInStudies(
      HISTORIES,
      async () => (await found((index) => 1.005 ** Math.max(0, index - 19))).drifts.length > 0,
    );
    const line = `Pairs with ${percent(pairNoise)} noise: +3% found at its commit ${percent(stepped)}, 0.5% a commit for 40 commits found as a drift ${percent(crept)}`;
    if (pairNoise > 0.02) console.log(line);
    else report(line, 'at least 90% each', Math.min(stepped, crept) >= 0.9);
  }
}

/** At the default threshold, runs stop early, so their ratios are rough. The values have 3% of noise. */
async function weighing(): Promise<void> {
  const random = seeded(seed);
  const noise = (deviation: number): (() => number) => randomLogNormal.source(random)(0, deviation);
  const [next, ofRun] = [noise(0.05), noise(0.03)];
  const [flat, stepBy] = [(): number => 1, (factor: number) => (index: number) => (index < 30 ? 1 : factor)];
  const cases: Record<string, [code: Cost, machine: Cost]> = {
    'The code gets 7% slower': [stepBy(1.07), flat],
    'The machine gets 7% slower': [flat, stepBy(1.07)],
    'The machine gets 15% slower': [flat, stepBy(1.15)],
  };
  for (const [name, [code, speed]] of Object.entries(cases)) {
    const machine = (index: number): number => speed(index) * ofRun();
    const share = await rateInStudies(HISTORIES, async () => {
      const runs = await pairedRuns(50, code, { next, machine, plan: { mostPairs: 200 }, threshold: 0.05 });
      return trendAfter(seriesOfRuns(runs), 50).verdict === 'regressed';
    });
    console.log(`${name}: regressed ${percent(share)}`);
  }
}

async function flatChains(): Promise<void> {
  const history = chainHistories(0.02);
  for (const [name, bias] of Object.entries({ 'Flat chains': 1, 'Flat chains, every ratio 0.1% too high': 1.001 })) {
    const histories: TrendSeries[] = [];
    while (histories.length < HISTORIES) histories.push(await history(COMMITS, () => 1, bias));
    const share = mean(histories.map((series) => Number(firstAlarm(series) !== undefined)));
    report(`${name}: regressed on some night ${percent(share)}`, 'at most 2%', share <= 0.02);
    const nights = Array.from({ length: COMMITS / 10 }, (_, index) => 10 * (index + 1));
    const jumped = histories.flatMap((series) => nights.map((night) => Number(hasJump(trendAfter(series, night)))));
    console.log(`${name}: a jump on ${(100 * mean(jumped)).toFixed(2)}% of ${jumped.length} mornings`);
  }
}

const sections = [planted, generated, nights, harshNights, jumps, recordedJumps, chains, weighing, flatChains];
const chosen = sections.filter(({ name }) => words.includes(name));
for (const section of chosen.length > 0 ? chosen : sections) {
  console.log(`\n${section.name}`);
  await section();
}
