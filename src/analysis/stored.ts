import type { Baseline } from '../model/baseline.ts';
import { counted, formatPercent } from '../model/format.ts';
import type { Run } from '../model/run.ts';
import { ASSUMED_NOISE, currentLevel, FEWEST_RUNS_FOR_NOISE, noiseMargins } from '../stats/prediction.ts';
import { environmentNotes } from './environment-notes.ts';
import type { Evidence } from './evidence.ts';
import { Observations } from './observations.ts';
import type { Finding, Series } from './series.ts';
import { verdictOf, verdictOfMove } from './verdict.ts';

const RECENT_VALUES = 12;

/** Judges a run against stored ones, by their own run-to-run noise. */
export function storedEvidence(head: Run, baseline: Baseline): Evidence {
  const levels = new Observations(head, baseline.runs);
  const history = baseline.history && new Observations(head, baseline.history);
  let assumedNoise = false;

  function judge(series: Series, tail: number): Finding {
    const values = levels.comparable(series).map(({ value }) => value);
    if (values.length === 0) return levels.explainAbsence(series);
    const recent = [...values, series.head].slice(-RECENT_VALUES);
    if (series.head <= 0 || values.some((value) => value <= 0)) {
      const base = currentLevel(values);
      return {
        verdict: base === series.head ? 'unchanged' : verdictOfMove(series.head > base, series.metric.better),
        base,
        recent,
        notes: [],
      };
    }
    const known = history?.comparable(series).map(({ value }) => value) ?? [];
    const noise = (known.length > values.length ? known : values).map(Math.log);
    const margins = noiseMargins(noise, values.length, tail);
    assumedNoise ||= margins.assumed;
    const base = currentLevel(values);
    const move = Math.log(series.head / base);
    const change = {
      estimate: Math.expm1(move),
      low: Math.expm1(move - margins.above),
      high: Math.expm1(move + margins.below),
    };
    const verdict = verdictOf(change, series.threshold, series.metric.better);
    const reach = `Against ${counted(values.length, 'stored run')}, only a change past ${formatPercent(Math.expm1(margins.above))} can be seen.`;
    return { verdict, base, change, recent, notes: verdict === 'inconclusive' ? [reach] : [] };
  }

  const { kind, name, runs } = baseline;
  const commits = [...new Set(runs.flatMap(({ commit }) => commit ?? []).reverse())];
  const assumption = `With fewer than ${FEWEST_RUNS_FOR_NOISE} baseline runs, a run-to-run noise of ${formatPercent(ASSUMED_NOISE)} is assumed, so only large changes can be seen.`;
  return {
    info: runs.length > 0 ? { kind, name, runs: runs.length, commits } : undefined,
    latest: runs.findLast(({ partial }) => !partial),
    judge,
    notes: () => [...baseline.notes, ...(assumedNoise ? [assumption] : []), ...environmentNotes(head, runs.at(-1))],
  };
}
