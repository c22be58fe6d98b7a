import { formatValue } from '../model/format.ts';
import type { Benchmark } from '../model/run.ts';
import { type CapacityCurve, capacityCurves } from './capacity-curves.ts';
import { curveTitle, kneeText, outcomeText, targetText } from './capacity-wording.ts';
import { oneLine } from './plain-text.ts';
import type { Plot } from './plot.ts';

/** The cells of a bar up to the target, and past it. */
const CELLS = { before: 20, after: 10 };

function barOf(value: number | null, bound: number): string {
  const { before, after } = CELLS;
  const cells = value ? Math.max(1, Math.round((before * value) / bound)) : 0;
  const bar = (cells > before + after ? `${'█'.repeat(before + after - 1)}▶` : '█'.repeat(cells)).padEnd(
    before + after,
  );
  return `${bar.slice(0, before)}│${bar.slice(before)}`;
}

function linesOf(curve: CapacityCurve): string[] {
  const { condition, points, knee } = curve;
  const columns = [
    points.map(({ rate }) => formatValue(rate, '/s')),
    points.map(({ value }) => (value === null ? '–' : oneLine(formatValue(value, condition.unit)))),
  ].map((cells) => cells.map((cell) => cell.padStart(Math.max(...cells.map(({ length }) => length)))));
  const labels = points.map((_, at) => `${columns.map((cells) => cells[at]).join('  ')}  `);
  const rows = points.map((point, at) => `${labels[at]}${barOf(point.value, condition.bound)} ${outcomeText(point)}`);
  const indent = (labels[0]?.length ?? 0) + CELLS.before;
  const below = points.filter(({ rate }) => rate <= knee).length;
  return [
    `${' '.repeat(indent)}╷ ${oneLine(targetText(curve))}`,
    ...rows.toSpliced(below, 0, `${'─'.repeat(indent)}┼${'─'.repeat(CELLS.after)} ${kneeText(curve)}`),
  ];
}

/** A plot in text for each condition of each search: a bar for each rate, a line at the target and one at the knee. */
export function capacityPlots(benchmarks: Benchmark[]): Plot[] {
  return benchmarks.flatMap((benchmark) =>
    capacityCurves(benchmark).map((curve) => ({
      benchmark: benchmark.name,
      title: oneLine(curveTitle(curve)),
      lines: linesOf(curve),
    })),
  );
}
