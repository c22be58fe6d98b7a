import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../model/errors.ts';
import { clipped } from '../../model/format.ts';
import { readTextFile } from '../../system/text-file.ts';
import type { UserPath } from '../../system/user-path.ts';
import { MOST_TOKENS } from './settings.ts';
import { doubtAbout, perSecond, TIME_UNITS, type TimeUnit, UNIT_NAMES } from './trace-times.ts';

const MOST_BYTES = 20e6;
const SEPARATORS = [',', ';', '\t'];
const PLAIN_NUMBER = /^\d+(\.\d+)?(e[+-]?\d+)?$/i;
const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(\.\d+)? ?(Z|[+-]\d\d:?\d\d)?$/;

export interface TraceRow {
  line: number;
  /** In seconds, from any start. */
  time: number;
  promptTokens: number;
  outputTokens: number;
}

/** A row whose time is still in the file's own unit. */
interface WrittenRow extends TraceRow {
  /** Absent for a date, which is in seconds. */
  usualUnit?: TimeUnit;
}

interface Layout {
  time: string;
  prompt: string;
  output: string;
  /** A further column, where two sources name the three alike. */
  mark?: string;
  unit: TimeUnit;
}

/** Pacenote's own columns, and those of the public traces of Azure, BurstGPT, Qwen-Bailian and Mooncake. */
const LAYOUTS: Layout[] = [
  { time: 'time', prompt: 'prompt_tokens', output: 'output_tokens', unit: 's' },
  { time: 'timestamp', prompt: 'contexttokens', output: 'generatedtokens', unit: 's' },
  { time: 'timestamp', prompt: 'request_tokens', output: 'response_tokens', unit: 's' },
  { time: 'timestamp', prompt: 'input_length', output: 'output_length', mark: 'parent_chat_id', unit: 's' },
  { time: 'timestamp', prompt: 'input_length', output: 'output_length', unit: 'ms' },
];
const COLUMNS = 'Name them "time" (in seconds), "prompt_tokens" and "output_tokens"';

class TraceFault extends Error {}

function columnName(written: string): string {
  return written
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

function layoutOf(columns: string[]): Layout | undefined {
  return LAYOUTS.find(({ time, prompt, output, mark = time }) =>
    [time, prompt, output, mark].every((name) => columns.includes(name)),
  );
}

/** A date without a zone is taken as UTC, so that no change of the clocks falls inside a trace. */
function secondsOfDate(cell: string): number {
  const [, day, time, fraction = 0, zone = 'Z'] = DATE_AND_TIME.exec(cell) ?? [];
  return day ? Date.parse(`${day}T${time}${zone}`) / 1000 + Number(fraction) : Number.NaN;
}

function rowOf(line: number, layout: Layout, cellUnder: (column: string) => string): WrittenRow {
  const fault = (column: string, expected: string): TraceFault =>
    new TraceFault(`line ${line} has "${clipped(cellUnder(column), 40)}" under "${column}". Write ${expected}`);
  const tokensUnder = (column: string): number => {
    const cell = cellUnder(column);
    // pandas writes a count as 12.0. Three digits after the point may be a thousands separator.
    if (/^\d+(\.00?)?$/.test(cell) && Number(cell) <= MOST_TOKENS) return Number(cell);
    throw fault(column, `a whole number of tokens up to ${MOST_TOKENS}, without separators`);
  };
  const written = cellUnder(layout.time);
  const usualUnit = PLAIN_NUMBER.test(written) ? layout.unit : undefined;
  const time = usualUnit ? Number(written) : secondsOfDate(written);
  if (!Number.isFinite(time)) throw fault(layout.time, 'a number such as 1.5, or a time such as 2024-05-10 18:17:03.5');
  return { line, time, usualUnit, promptTokens: tokensUnder(layout.prompt), outputTokens: tokensUnder(layout.output) };
}

function readJsonLines(lines: string[]): WrittenRow[] {
  return lines.flatMap((text, index) => {
    if (!text.trim()) return [];
    let fields: Map<string, unknown>;
    try {
      fields = new Map(Object.entries(JSON.parse(text.trim()) ?? {}).map(([name, value]) => [columnName(name), value]));
    } catch {
      throw new TraceFault(`line ${index + 1} is not valid JSON. Put one whole record on each line`);
    }
    const layout = layoutOf([...fields.keys()]);
    if (!layout) throw new TraceFault(`line ${index + 1} lacks one of the three fields. ${COLUMNS}`);
    return rowOf(index + 1, layout, (column) => String(fields.get(column)).trim());
  });
}

/** A spreadsheet may put a title above it, and use another separator. */
function findHeader(lines: string[]): { index: number; delimiter: string; columns: string[]; layout: Layout } {
  for (const [index, line] of lines.entries()) {
    for (const delimiter of /time/i.test(line) ? SEPARATORS : []) {
      const columns = line.replaceAll('"', '').split(delimiter).map(columnName);
      const layout = layoutOf(columns);
      if (layout) return { index, delimiter, columns, layout };
    }
  }
  throw new TraceFault(`it has no header with the three columns. ${COLUMNS}`);
}

function readTable(lines: string[]): WrittenRow[] {
  const { index, delimiter, columns, layout } = findHeader(lines);
  const rows: WrittenRow[] = [];
  const onRecord = (cells: string[], { lines: read }: { lines: number }): undefined => {
    const line = index + 1 + read;
    if (cells.slice(columns.length).some(Boolean))
      throw new TraceFault(`line ${line} has more cells than the header. Write numbers without commas`);
    // Where a comma is the decimal point, spreadsheets separate cells with something else.
    const cellUnder = (column: string): string => {
      const cell = cells[columns.indexOf(column)]?.trim() ?? '';
      return delimiter === ',' ? cell : cell.replace(',', '.');
    };
    rows.push(rowOf(line, layout, cellUnder));
  };
  try {
    parse(lines.slice(index + 1).join('\n'), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      ltrim: delimiter !== '\t',
      on_record: onRecord,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new TraceFault(`it is not valid CSV at line ${index + 1 + Number(error.lines)}. Correct its quotes`);
  }
  return rows;
}

/** The unit that the file's columns stand for, unless its numbers speak against that. */
function unitOf(rows: WrittenRow[]): TimeUnit {
  const numbered = rows.filter(({ usualUnit }) => usualUnit);
  const usual = numbered[0]?.usualUnit ?? 's';
  const doubt = doubtAbout(
    numbered.map(({ time }) => time).sort((a, b) => a - b),
    usual,
  );
  if (!doubt) return usual;
  throw new TraceFault(
    `the unit of its times is not known. Such columns usually hold ${UNIT_NAMES[usual]}, but ${doubt}. Set "time-unit" beside "trace" to one of: ${TIME_UNITS.join(', ')}`,
  );
}

function read({ name, path }: UserPath, unit: TimeUnit | undefined): TraceRow[] {
  const text = readTextFile(path, MOST_BYTES);
  const lines = text.split(/\r\n?|\n/);
  try {
    if (/^\s*\[/.test(text)) throw new TraceFault('it is a JSON list. Put one record on each line, or save it as CSV');
    const rows = /^\s*\{/.test(text) ? readJsonLines(lines) : readTable(lines);
    if (rows.length === 0) throw new TraceFault('it holds no request. Put one on each line');
    const divisor = perSecond(unit ?? unitOf(rows));
    // A server's log is often in the order in which its requests ended.
    return rows
      .map(({ usualUnit, ...row }) => (usualUnit ? { ...row, time: row.time / divisor } : row))
      .sort((a, b) => a.time - b.time);
  } catch (error) {
    throw error instanceof TraceFault ? new InputError(`Cannot read the trace ${name}: ${error.message}.`) : error;
  }
}

/** By the config's own object, so that a later run in this process reads the file as it is then. */
const cache = new WeakMap<UserPath, TraceRow[]>();

/** The requests of a CSV or JSON Lines file, in the order of their arrival. Throws an `InputError`. */
export function readTrace(file: UserPath, unit?: TimeUnit): TraceRow[] {
  const rows = cache.get(file) ?? read(file, unit);
  cache.set(file, rows);
  return rows;
}
