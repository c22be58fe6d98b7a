import { styleText } from 'node:util';
import Table from 'cli-table3';

export type Colour = Parameters<typeof styleText>[0];

export function paint(colour: Colour, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;
}

const NO_BORDERS = Object.fromEntries(
  [
    'top',
    'top-mid',
    'top-left',
    'top-right',
    'bottom',
    'bottom-mid',
    'bottom-left',
    'bottom-right',
    'left',
    'left-mid',
    'mid',
    'mid-mid',
    'right',
    'right-mid',
  ].map((part) => [part, '']),
);

export type Heading = string | { numeric: string };

/** A column that is aligned to the right. */
export function numeric(heading: string): Heading {
  return { numeric: heading };
}

export function textTable(headings: Heading[], rows: string[][]): string {
  const table = new Table({
    head: headings.map((heading) => paint('bold', typeof heading === 'string' ? heading : heading.numeric)),
    colAligns: headings.map((heading) => (typeof heading === 'string' ? 'left' : 'right')),
    chars: { ...NO_BORDERS, middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0, compact: true },
  });
  for (const row of rows) table.push(row);
  return table
    .toString()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}
