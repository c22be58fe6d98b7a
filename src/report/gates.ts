import type { Comparison, LimitResult, Report } from '../model/report.ts';
import { rankOf, standingOf } from './decided.ts';
import { type Cell, type Grid, numeric, withoutEmptyColumns } from './grid.ts';
import { sparkline } from './sparkline.ts';
import { changeText, intervalText, limitText, limitValueText, metricLabel, valueText } from './wording.ts';

/** Whether the headline counts it. */
export function isChange(comparison: Comparison): boolean {
  return comparison.verdict === 'regressed' || comparison.verdict === 'improved' || comparison.possible === true;
}

/** The least change that the interval allows, and then how far the estimate stands out from the interval's width. */
function evidenceOf({ change }: Comparison): [proved: number, clearness: number] {
  if (!change) return [Number.MAX_VALUE, 0];
  const { estimate, low, high } = change;
  return [Math.max(0, low, -high), Math.abs(estimate) / (high - low) || 0];
}

/** In the headline's order, and within a verdict by the evidence. A large estimate with a wide interval proves little. */
export function byUrgency(comparisons: Comparison[]): Comparison[] {
  return comparisons.toSorted((a, b) => {
    const [first, second] = [evidenceOf(a), evidenceOf(b)];
    return rankOf(a) - rankOf(b) || second[0] - first[0] || second[1] - first[1] || 0;
  });
}

/** A measurement that several gates restate, as a time and its rate do, has one row. */
export function changesOf({ comparisons }: Report): Comparison[] {
  const changes = comparisons.filter(isChange);
  const shown = new Set(changes.map(({ benchmark, metric }) => `${benchmark}\n${metric}`));
  return byUrgency(
    changes.filter(
      ({ benchmark, metric, restates = metric }) => restates === metric || !shown.has(`${benchmark}\n${restates}`),
    ),
  );
}

function changeCell(comparison: Comparison): Cell {
  const [words, interval] = [changeText(comparison), intervalText(comparison)];
  return words && [{ words, verdict: comparison.verdict }, interval && ` ${interval}`];
}

export function gateGrid(comparisons: Comparison[]): Grid {
  return withoutEmptyColumns({
    headings: ['Benchmark', 'Metric', numeric('Base'), numeric('Head'), 'Change', 'Verdict', 'Recent'],
    rows: comparisons.map((comparison) => [
      { name: comparison.benchmark },
      metricLabel(comparison),
      valueText(comparison.base, comparison.unit),
      valueText(comparison.head, comparison.unit),
      changeCell(comparison),
      comparison.possible ? 'possible regression' : standingOf(comparison),
      sparkline(comparison.recent ?? []),
    ]),
  });
}

export function limitGrid(limits: LimitResult[]): Grid {
  return {
    headings: ['Benchmark', 'Limit', numeric('Found'), 'Result'],
    rows: limits.map((limit) => [
      { name: limit.benchmark },
      limitText(limit),
      limitValueText(limit),
      limit.passed ? 'kept' : { words: 'broken', verdict: 'regressed' },
    ]),
  };
}
