import { formatValue } from '../model/format.ts';
import type { Plot } from './plot.ts';
import type { Result } from './results.ts';
import { hasProvedChange } from './token-rates.ts';
import { betterWhere, type Point, pointOf, SIDES, type TradeCurves, tradeCurvesOf } from './trade-curves.ts';

const [COLUMNS, ROWS] = [44, 11];
const MARKS = { base: '○', head: '●', both: '◉', line: '·' };
const MOST_LABELS = 6;

type Cell = [row: number, column: number];

function cellsBetween([fromRow, fromColumn]: Cell, [toRow, toColumn]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn));
  const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(fromRow, toRow, step), along(fromColumn, toColumn, step)]);
}

/** Both axes start at zero. Beside each row stand the loads of its points, from left to right. */
function linesOf({ loads }: TradeCurves): string[] {
  const most = (axis: keyof Point): number =>
    Math.max(...loads.flatMap((load) => SIDES.map((side) => load[axis][side])));
  const [fastest, highest] = [most('oneUser'), most('inAll')];
  const cellOf = ({ oneUser, inAll }: Point): Cell => [
    Math.round((1 - inAll / highest) * (ROWS - 1)),
    Math.round((oneUser / fastest) * (COLUMNS - 1)),
  ];
  const points = SIDES.flatMap((side) =>
    loads.map((load, at) => ({
      side,
      label: load.load.replace(/[a-z]+=/g, ''),
      cell: cellOf(pointOf(load, side)),
      from: cellOf(pointOf(loads[at - 1] ?? load, side)),
    })),
  );
  const joins = new Set(points.flatMap(({ from, cell }) => cellsBetween(from, cell).map(String)));
  const top = formatValue(highest, '');
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const inRow = points.filter(({ cell }) => cell[0] === row).sort((a, b) => a.cell[1] - b.cell[1]);
    const marks = Array.from({ length: COLUMNS }, (_, column) => {
      const [side, other] = new Set(inRow.filter(({ cell }) => cell[1] === column).map((point) => point.side));
      return other ? MARKS.both : side ? MARKS[side] : joins.has(String([row, column])) ? MARKS.line : ' ';
    });
    const labels = inRow.map(({ side, label }) => MARKS[side] + label);
    const shown = labels.length > MOST_LABELS ? [...labels.slice(0, MOST_LABELS), '…'] : labels;
    const tick = row === 0 ? top : row === ROWS - 1 ? '0' : '';
    return `${tick.padStart(top.length)} ${tick ? '┤' : '│'}${marks.join('')}  ${shown.join(' ')}`.trimEnd();
  });
  const indent = ' '.repeat(top.length + 1);
  const keys = loads[0]?.load.replace(/=[^/]*/g, '');
  return [
    `${'tokens/s in all'.padEnd(indent.length + COLUMNS + 3)}${keys}`,
    ...rows,
    `${indent}└${'─'.repeat(COLUMNS)}`,
    `${indent} 0${`tokens/s for one user     ${formatValue(fastest, '')}`.padStart(COLUMNS - 1)}`,
  ];
}

function plotOf(curves: TradeCurves): Plot {
  return {
    benchmark: curves.name,
    title: `the base (${MARKS.base}) and the head (${MARKS.head}) at each load. Up and to the right is better.`,
    lines: linesOf(curves),
    findings: betterWhere(curves),
  };
}

/** The plots of the sweeps in which a gate on one of the two rates changed, and those of the others. */
export function tradePlots(results: Result[]): { changed: Plot[]; quiet: Plot[] } {
  const all = tradeCurvesOf(results);
  const changed = all.filter(({ loads }) => loads.some(hasProvedChange));
  return { changed: changed.map(plotOf), quiet: all.filter((curves) => !changed.includes(curves)).map(plotOf) };
}
