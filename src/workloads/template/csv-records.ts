import Papa from 'papaparse';
import { DataFault } from './data-table.ts';

const SEPARATORS = [',', ';', '\t', '|'];

export interface CsvRecord {
  /** Where it starts, from 1. */
  line: number;
  cells: string[];
}

/** The one that the header has most of, outside quotes. */
function separatorOf(text: string): string {
  const start = text.search(/[^\s,;|"]/);
  const [line = ''] = text.slice(text.lastIndexOf('\n', start) + 1).split('\n', 1);
  const header = line.replace(/"[^"]*"/g, '');
  const counts = SEPARATORS.map((separator) => header.split(separator).length);
  return SEPARATORS[counts.indexOf(Math.max(...counts))] as string;
}

/** The spaces inside a cell's quotes are its own. */
function withoutPadding(text: string, separator: string): string {
  const edge = `\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const space = `[^\\S${edge}]`;
  const [atStart, atEnd, quoted] = [`(?<![^${edge}])`, `(?![^${edge}])`, '"[^"]*(?:""[^"]*)*"'];
  if (!new RegExp(`${space}(?:${atEnd}|(?<=${atStart}${space}))`).test(text)) return text;
  const padding = `${atStart}(?:${space}*(${quoted})|${space}+)|(?<!${space})${space}+${atEnd}`;
  // `replace` would also take memory for each quoted cell that stays as it is.
  let [kept, position] = ['', 0];
  for (const { index, 0: found, 1: cell = '' } of text.matchAll(new RegExp(padding, 'g'))) {
    if (found.length === cell.length) continue;
    kept += text.slice(position, index);
    position = index + found.length - cell.length;
  }
  return kept + text.slice(position);
}

/** Hands over each row that is not empty, and keeps none. */
export function forEachRecord(whole: string, take: (record: CsvRecord) => void): void {
  // Excel's own way to name the separator.
  const [hint = '', named] = /^"?sep=(.)"?(?=[\r\n])/i.exec(whole) ?? [];
  const padded = whole.slice(hint.length).replace(/\r\n?/g, '\n');
  const delimiter = named ?? separatorOf(padded);
  const text = withoutPadding(padded, delimiter);
  let line = 1;
  let lineEnd = text.indexOf('\n');
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // That mode splits the whole text into lines first.
    fastMode: false,
    step({ data: cells, errors, meta }) {
      if (errors.length > 0) throw new DataFault(`the row in line ${line} is not valid CSV. Correct its quotes`);
      if (cells.some((cell) => cell !== '')) take({ line, cells });
      for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    },
  });
}
