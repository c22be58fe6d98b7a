import { counted } from '../../model/format.ts';
import { isSecretName } from '../../model/secret-names.ts';
import { type CsvRecord, forEachRecord } from './csv-records.ts';
import { DataFault, type DataTable, NO_ROWS } from './data-table.ts';
import { PackedRows } from './packed-rows.ts';
import { isTotalsRow, isUnitsRow } from './summary-rows.ts';

/** The rows from the top that show what a column holds. */
const ROWS_SAMPLED = 20;

/** A CSV file whose first row names the columns. Throws a `DataFault`. */
export class CsvTable implements DataTable {
  readonly columns: ReadonlySet<string>;
  readonly #indexes = new Map<string, number>();
  readonly #rows = new PackedRows();
  /** Each row that is shorter than all before it. */
  readonly #shortest: { line: number; width: number }[] = [];

  constructor(text: string) {
    let header: CsvRecord | undefined;
    let last: CsvRecord | undefined;
    const top: CsvRecord[] = [];
    forEachRecord(text, (record) => {
      if (!header) header = this.#takeHeader(record);
      else if (this.#takeRow(record, header)) {
        last = record;
        if (top.length < ROWS_SAMPLED) top.push(record);
      }
    });
    if (!last) throw new DataFault(NO_ROWS);
    refuseSummaries(top, last, this.#rows);
    this.columns = new Set(this.#indexes.keys());
  }

  get length(): number {
    return this.#rows.length;
  }

  cell(row: number, column: string): string | undefined {
    return this.#rows.cell(row, this.#indexes.get(column) as number);
  }

  placeLacking(column: string): string | undefined {
    const index = this.#indexes.get(column) as number;
    const short = this.#shortest.find(({ width }) => width <= index);
    return short && `line ${short.line}`;
  }

  forEachSecret(take: (secret: string) => void): void {
    const secretColumns = [...this.#indexes].flatMap(([name, index]) => (isSecretName(name) ? index : []));
    for (let row = 0; row < this.length; row++) {
      for (const index of secretColumns) {
        const cell = this.#rows.cell(row, index);
        if (cell === undefined) break;
        take(cell);
      }
    }
  }

  /** Gives it without the empty cells at its end. */
  #takeHeader({ line, cells }: CsvRecord): CsvRecord {
    cells.forEach((name, at) => {
      if (this.#indexes.has(name)) throw new DataFault(`column ${at + 1} has the name of an earlier one. Rename it`);
      if (name !== '') this.#indexes.set(name, at);
    });
    return { line, cells: cells.slice(0, cells.findLastIndex((name) => name !== '') + 1) };
  }

  /** Says whether it is a row of data. */
  #takeRow({ line, cells }: CsvRecord, header: CsvRecord): boolean {
    const width = header.cells.length;
    // Files that were joined repeat their header.
    if (width > 1 && cells.every((cell, at) => cell === (header.cells[at] ?? ''))) return false;
    if (cells.length > width && cells.slice(width).some((cell) => cell !== '')) {
      throw new DataFault(
        `line ${line} has more cells than the ${counted(width, 'name')} in line ${header.line}. Start the file with the columns' names, and put quotes around a cell that holds the separator`,
      );
    }
    if (cells.length < (this.#shortest.at(-1)?.width ?? width)) this.#shortest.push({ line, width: cells.length });
    this.#rows.push(cells);
    return true;
  }
}

/** Such a row could also be data, so it is neither sent nor dropped on a guess. */
function refuseSummaries(top: CsvRecord[], last: CsvRecord, rows: PackedRows): void {
  const [first, ...below] = top as [CsvRecord, ...CsvRecord[]];
  const samples = below.filter((record) => record !== last || below.length === 1).map(({ cells }) => cells);
  if (isUnitsRow(first.cells, samples))
    throw new DataFault(`line ${first.line} looks like a row of units. Delete it, or move it down if it is data`);
  function* cellsAbove(column: number): Iterable<string> {
    for (let row = 0; row < rows.length - 1; row++) yield rows.cell(row, column) ?? '';
  }
  if (last !== first && isTotalsRow(last.cells, cellsAbove))
    throw new DataFault(`line ${last.line} looks like a row of totals. Delete it, or move it up if it is data`);
}
