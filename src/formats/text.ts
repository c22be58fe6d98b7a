import { stripVTControlCharacters } from 'node:util';

/** No tool prints a result this long. */
const LONGEST_LINE = 20_000;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** The input ends in this line, with no line break, so a number or a unit may have lost its end. */
  isOpen: boolean;
}

/** A tool's output, without colour codes. */
export class Text {
  readonly whole: string;

  constructor(raw: string) {
    this.whole = stripVTControlCharacters(raw);
  }

  /** Leaves out empty lines. A carriage return also ends a line, as progress bars use it. */
  *lines(): Generator<Line> {
    const { whole } = this;
    let number = 1;
    const lineBreak = /[\r\n]/g;
    for (let start = 0; start < whole.length; ) {
      const end = lineBreak.test(whole) ? lineBreak.lastIndex - 1 : whole.length;
      if (end > start && end - start <= LONGEST_LINE)
        yield { text: whole.slice(start, end), number, isOpen: end === whole.length };
      if (whole[end] === '\n') number++;
      start = end + 1;
    }
  }
}

export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** NaN for anything but a plain number. Commas may group thousands, but are never taken for a decimal point. */
export function numberFrom(word: string | undefined = ''): number {
  if (NUMBER.test(word)) return Number(word);
  return /^\d{1,3}(?:,\d{3}){1,20}(?:\.\d*)?$/.test(word) ? Number(word.replaceAll(',', '')) : Number.NaN;
}

/** The text before and after the last `separator`, or nothing. */
export function splitAtLast(text: string, separator: string): [string, string] | undefined {
  const index = text.lastIndexOf(separator);
  return index < 0 ? undefined : [text.slice(0, index), text.slice(index + separator.length)];
}
