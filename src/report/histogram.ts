import { formatValue } from '../model/format.ts';
import { distributionOf, findMetric } from '../model/run.ts';
import { quantileOfSorted } from '../stats/summary.ts';
import type { Cell, Grid } from './grid.ts';
import type { Result } from './results.ts';
import { BARS } from './sparkline.ts';

const BINS = 32;
const FEWEST_VALUES = 4;
/** This share of each side may lie off each end of the scale, so that one stall does not squeeze the rest into a bar. */
const LEFT_OUT = 0.03;

interface Histograms {
  low: number;
  high: number;
  /** The bars of each side. */
  sides: string[];
}

/** All sides share both axes. The horizontal one is logarithmic, so equal ratios are equally far apart. */
export function histogramsOf(sides: number[][]): Histograms | undefined {
  const sorted = sides.map((values) => Float64Array.from(values).sort());
  const low = Math.min(...sorted.map((values) => quantileOfSorted(values, LEFT_OUT)));
  const high = Math.max(...sorted.map((values) => quantileOfSorted(values, 1 - LEFT_OUT)));
  if (sides.some(({ length }) => length < FEWEST_VALUES) || !(low > 0 && high > low)) return undefined;
  const shares = sides.map((values) => {
    const counts = new Array<number>(BINS).fill(0);
    for (const value of values.filter((each) => each >= low && each <= high)) {
      const bin = Math.min(BINS - 1, Math.floor((BINS * Math.log(value / low)) / Math.log(high / low)));
      counts[bin] = (counts[bin] ?? 0) + 1;
    }
    return counts.map((count) => count / values.length);
  });
  const tallest = Math.max(...shares.flat());
  const bar = (share: number): string => BARS[Math.ceil((share / tallest) * BARS.length) - 1] ?? ' ';
  return { low, high, sides: shares.map((side) => side.map(bar).join('')) };
}

function rowsOf({ benchmark, base }: Result): Cell[][] {
  const latency = findMetric(benchmark, 'latency');
  const before = base.find(({ metric }) => metric === 'latency')?.distribution;
  const after = latency && distributionOf(latency);
  const drawn = before && after && histogramsOf([before, after]);
  if (!latency || !drawn) return [];
  const [low, high] = [drawn.low, drawn.high].map((end) => formatValue(end, latency.unit)) as [string, string];
  const [baseBars = '', headBars = ''] = drawn.sides;
  return [
    [{ name: benchmark.name }, 'base', `│${baseBars}│`],
    ['', 'head', `│${headBars}│`],
    ['', '', ` ${low} ${high.padStart(BINS - low.length - 1)}`],
  ];
}

/** The latencies of both sides, for the first `most` results that have them. */
export function histogramGrid(results: Result[], most: number): Grid {
  const drawn = results.map(rowsOf).filter(({ length }) => length > 0);
  const rest = drawn.length - most;
  return {
    headings: ['Distribution', '', ''],
    rows: [...drawn.slice(0, most).flat(), ...(rest > 0 ? [['', '', `--verbose draws ${rest} more.`]] : [])],
  };
}
