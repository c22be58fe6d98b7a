import { isTimeline } from '../../model/timeline.ts';
import { thinned } from '../../stats/summary.ts';
import { digitsToShow, pack } from './packing.ts';
import type { PageTimeline } from './page-data.ts';

const MOST_TIMES = 200;
const MOST_SERIES = 24;

/**
 * The last reading is taken when the work ends, which may be a moment after the one before. What was counted in that
 * moment would look like a spike, so a last interval that is the shorter one is joined to its neighbour.
 */
function ratesOf(readings: number[], times: number[]): number[] {
  const between = (values: number[], from: number, to: number): number =>
    (values[to] ?? Number.NaN) - (values[from] ?? Number.NaN);
  const last = times.length - 1;
  const isJoined = between(times, last - 1, last) < between(times, last - 2, last - 1);
  return readings.map((_, index) => {
    const [from, to] = isJoined && index >= last - 1 ? [last - 2, last] : [index - 1, index];
    const rate = between(readings, from, to) / between(times, from, to);
    // A counter falls only when its server restarts.
    return rate >= 0 ? rate : Number.NaN;
  });
}

/** The series that moved come first. */
export function pageTimeline(timeline: unknown): PageTimeline | undefined {
  if (!isTimeline(timeline)) return undefined;
  const kept = thinned([...timeline.times.keys()], MOST_TIMES);
  const times = kept.map((index) => timeline.times[index] ?? 0);
  const all = timeline.series.flatMap(({ name, type, values }) => {
    const readings = kept.map((index) => values[index] ?? Number.NaN);
    const drawn = type === 'counter' ? ratesOf(readings, times) : readings;
    const packed = pack(drawn, digitsToShow(''));
    const isFlat = new Set(drawn.filter(Number.isFinite)).size === 1;
    return packed ? { isFlat, entry: { name, isRate: type === 'counter', values: packed } } : [];
  });
  const series = all.sort((a, b) => Number(a.isFlat) - Number(b.isFlat)).map(({ entry }) => entry);
  return series.length > 0
    ? { times: times.map((time) => Number(time.toFixed(3))), series: series.slice(0, MOST_SERIES) }
    : undefined;
}
