import type { Baseline } from '../model/baseline.ts';
import { formatPercent } from '../model/format.ts';
import { info, type Note } from '../model/note.ts';
import type { Run } from '../model/run.ts';
import { ASSUMED_NOISE, RUNS_FOR_OWN_NOISE } from '../stats/prediction.ts';
import { judgeByStoredBound } from './capacity.ts';
import { environmentNotes } from './environment-notes.ts';
import { alphaFor, POSSIBLE_FACTOR, withPossible } from './error-rates.ts';
import type { Evidence } from './evidence.ts';
import { isExact, judgeExactly } from './exact.ts';
import { judgeByHistory } from './judge-history.ts';
import { samplesPValue, testSamples } from './judge-samples.ts';
import { type Observation, Observations, recentValues } from './observations.ts';
import { restatements } from './restatements.ts';
import { type Finding, gatedSeries, type Series } from './series.ts';

/** With fewer stored runs of a series than this, two files' own samples say more about its noise. */
const FEWEST_RUNS_FOR_NOISE = 5;
const ASSUMED_NOTE = info(
  'assumed-noise',
  `With fewer than ${RUNS_FOR_OWN_NOISE} baseline runs, the noise between runs is not well known. Pacenote starts by assuming ${formatPercent(ASSUMED_NOISE)}, so only large changes can be seen.`,
);
const RANK_TEST_NOTE = info(
  'rank-test',
  'The samples of the two files were compared by a rank test. The files were measured at different times, so the test may mistake a slower machine for slower code. "pacenote run --against" avoids that.',
);

const valuesOf = (observations: Observation[]): number[] => observations.map(({ value }) => value);

/** Another tracker may have kept only the mean, which skew holds above the median. */
function likeForLike(series: Series, observations: Observation[]): Series {
  const { mean } = series.metric.summary;
  const lacksMedian = observations.some(({ metric }) => metric.summary.p50 === undefined);
  return series.statistic === 'p50' && lacksMedian && mean !== undefined
    ? { ...series, statistic: 'mean', head: mean }
    : series;
}

function hasNoNoise(series: Series, observations: Observation[], noise: Observation[]): boolean {
  const wasAlwaysZero = [...noise, ...observations].every(({ value, metric }) => value === 0 && !metric.summary.max);
  const fellToZero = series.head === 0 && !series.metric.summary.max && noise.every(({ value }) => value !== 0);
  return (
    wasAlwaysZero ||
    fellToZero ||
    isExact(
      series,
      noise.map(({ metric }) => metric),
    )
  );
}

/** Judges a run against stored ones, by their own run-to-run noise where that is known. */
export function storedEvidence(head: Run, baseline: Baseline): Evidence {
  const levels = new Observations(head, baseline.runs);
  const history = baseline.history && new Observations(head, baseline.history);
  const methodNotes = new Set<Note>();

  function noiseOf(series: Series, observations: Observation[]): Observation[] {
    const known = history?.comparable(series) ?? [];
    return known.length > observations.length ? known : observations;
  }

  const gates = head.benchmarks.flatMap(gatedSeries);
  const { restated, risks } = restatements(
    gates.map((series) => {
      const observations = levels.comparable(series);
      const isAtRisk = observations.length > 0 && !hasNoNoise(series, observations, noiseOf(series, observations));
      const moves = isAtRisk ? observations.map(({ value }) => Math.log(series.head / value)) : undefined;
      return { unit: series.benchmark.name, metric: series.metric.name, moves };
    }),
  );
  const restatedBy = new Map(gates.map(({ metric }, at) => [metric, restated[at]]));
  // The shards of a suite make one verdict, so each counts the others' gates as equal to its own.
  const runAlpha = alphaFor(Math.max(1, risks) * (head.shard?.total ?? 1));

  function judgeAgainst(series: Series, observations: Observation[], latest: Observation, alpha: number): Finding {
    const noise = noiseOf(series, observations);
    if (hasNoNoise(series, observations, noise)) return judgeExactly(series, latest.value);

    const test =
      baseline.kind === 'file' && noise.length < FEWEST_RUNS_FOR_NOISE ? testSamples(series, latest, alpha) : undefined;
    const byHistory = (): Finding => {
      const { assumedNoise, ...finding } = judgeByHistory(
        series,
        valuesOf(observations),
        alpha,
        history && valuesOf(noise),
      );
      if (assumedNoise) methodNotes.add(ASSUMED_NOTE);
      return finding;
    };
    if (test?.finding) methodNotes.add(RANK_TEST_NOTE);
    const finding = test?.finding ?? byHistory();
    if (test && finding.verdict === 'inconclusive') finding.notes.push(info('more-samples-needed', test.advice));
    return finding;
  }

  function judge(gated: Series): Finding {
    const ofGated = levels.comparable(gated);
    const series = likeForLike(gated, ofGated);
    const observations = series === gated ? ofGated : levels.comparable(series);
    const latest = observations.at(-1);
    if (!latest) {
      const before = baseline.runs.at(-1)?.benchmarks.find(({ name }) => name === series.benchmark.name);
      return judgeByStoredBound(series, before) ?? levels.explainAbsence(series);
    }
    const recent = recentValues(series, observations);
    const pValue = baseline.kind === 'file' ? samplesPValue(series, latest) : undefined;
    const judgeAt = (alpha: number): Finding => judgeAgainst(series, observations, latest, alpha);
    const corrected = withPossible(judgeAt(runAlpha), () => judgeAt(POSSIBLE_FACTOR * runAlpha));
    // That nothing changed is a claim about one gate, and needs no correction for the others.
    const own = corrected.verdict === 'inconclusive' && runAlpha < alphaFor(1) ? judgeAt(alphaFor(1)) : corrected;
    return {
      ...(own.verdict === 'unchanged' ? own : corrected),
      restates: restatedBy.get(gated.metric),
      recent,
      pValue,
      statistic: series.statistic,
      head: series.head,
    };
  }

  const { kind, name, runs } = baseline;
  const commits = [...new Set(runs.flatMap(({ commit }) => commit ?? []).reverse())];
  return {
    info: runs.length > 0 ? { kind, name, runs: runs.length, commits } : undefined,
    latest: runs.findLast(({ partial }) => !partial),
    judge,
    baseMetric: (benchmark, metric) => levels.latestMetric(benchmark, metric),
    notes: () => [...baseline.notes, ...methodNotes, ...environmentNotes(head, runs.at(-1))],
  };
}
