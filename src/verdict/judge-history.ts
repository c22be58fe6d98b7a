import { counted, formatPercent, formatValue } from '../model/format.ts';
import { info, type Note } from '../model/note.ts';
import type { Interval } from '../stats/interval.ts';
import { type Margins, NEARLY_DOUBLE, noiseMargins, RUNS_FOR_OWN_NOISE, resolutionOf } from '../stats/prediction.ts';
import { medianOf } from '../stats/summary.ts';
import { findLevels } from '../stats/trend/levels.ts';
import { isCountOrSize, judgeExactly } from './exact.ts';
import { scaleFor } from './scale.ts';
import type { Finding, Series } from './series.ts';

/** Far looser than a trend's: a needless cut only leaves the base fewer runs, and a missed one gives a wrong base. */
const LEVEL_ERROR_RATE = 0.5;
/** The share of unchanged series that may be suspected. It is not corrected for their number, as pairs decide. */
const SCREEN_ALPHA = 0.05;

export interface HistoryFinding extends Finding {
  assumedNoise: boolean;
}

function reachNote({ metric }: Series, runs: number, { above, below }: Margins): Note {
  const smallest = metric.better === 'higher' ? -Math.expm1(-below) : Math.expm1(above);
  return info(
    'history-too-noisy',
    `With ${counted(runs, 'stored run')}, only a change of about ${formatPercent(smallest)} or more can be seen. --against measures the base in the same job, and sees smaller ones.`,
  );
}

function apartNote({ metric: { unit } }: Series, latest: number, level: number): Note {
  return info(
    'latest-run-apart',
    `The latest baseline run (${formatValue(latest, unit)}) stands apart from those before it (${formatValue(level, unit)}), so the base branch may have changed. The next runs of that branch will show whether it did. To find out now, use --against.`,
  );
}

export function levelStretches(values: number[]): number[][] {
  const { edges } = findLevels(new Float64Array(values), LEVEL_ERROR_RATE);
  return edges.slice(1).map((to, level) => values.slice(edges[level], to));
}

function around(move: number, { above, below }: Margins): Interval {
  return { estimate: move, low: move - above, high: move + below };
}

/**
 * Judges one value against earlier ones, oldest first. `noise` gives the spread in their place when they are
 * pinned, and so cannot have shifted.
 */
export function judgeByHistory(series: Series, values: number[], alpha: number, noise?: number[]): HistoryFinding {
  const all = [...(noise ?? []), ...values, series.head];
  const scale = scaleFor(all);
  const stretches = levelStretches((noise ?? values).map(scale.to));
  const current = noise ? values : values.slice(-(stretches.at(-1)?.length ?? 0));
  const level = medianOf(current);
  const onlyStepped = stretches.length > 1 && stretches.every((stretch) => new Set(stretch).size === 1);
  if (onlyStepped && isCountOrSize(series.metric)) return { ...judgeExactly(series, level), assumedNoise: false };

  const resolution = scale.to(level + resolutionOf(all)) - scale.to(level);
  const marginsAt = noiseMargins({ stretches, levelRuns: current.length, resolution });
  const margins = marginsAt(alpha);
  const latest = noise ? level : (current.at(-1) ?? level);
  const moveFrom = (base: number): number => scale.to(series.head) - scale.to(base);

  // One odd run cannot tell a change on the base branch from bad luck, so the interval covers both stories. The head
  // must clear that run by as much as it stands out, up to the margin between two single runs.
  const stray = scale.to(latest) - scale.to(level);
  const clearance = Math.min(Math.abs(stray), Math.SQRT2 * Math.max(margins.above, margins.below));
  const standsOut = Math.abs(stray) > Math.min(stray > 0 ? margins.above : margins.below, NEARLY_DOUBLE);
  const base = standsOut && Math.abs(moveFrom(latest)) < Math.abs(moveFrom(level)) ? latest : level;
  const finding = scale.judge(series, base, {
    estimate: moveFrom(base),
    low: Math.min(moveFrom(level) - margins.above, moveFrom(latest) - clearance),
    high: Math.max(moveFrom(level) + margins.below, moveFrom(latest) + clearance),
  });

  const runs = (noise ?? values).length;
  if (finding.verdict === 'inconclusive') {
    finding.notes.push(standsOut ? apartNote(series, latest, level) : reachNote(series, runs, margins));
    const screen = marginsAt(SCREEN_ALPHA);
    const looksWorseThan = (value: number): boolean =>
      scale.judge(series, value, around(moveFrom(value), screen)).verdict === 'regressed';
    if (looksWorseThan(level) || (standsOut && looksWorseThan(latest))) finding.suspect = true;
  }
  return { ...finding, assumedNoise: runs < RUNS_FOR_OWN_NOISE };
}
