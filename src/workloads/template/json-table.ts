import { DataFault, type DataTable, NO_ROWS } from './data-table.ts';
import { isMapping, parseJson, secretsIn } from './json.ts';

type Row = Record<string, unknown>;

function jsonIn(text: string, complaint: () => string): unknown {
  try {
    return parseJson(text);
  } catch {
    throw new DataFault(complaint());
  }
}

function tableOf(rows: unknown[], placeOf: (row: number) => string): DataTable {
  if (rows.length === 0) throw new DataFault(NO_ROWS);
  /** How many rows from the start have each column. */
  const reach = new Map<string, number>();
  rows.forEach((cells, row) => {
    if (!isMapping(cells)) throw new DataFault(`${placeOf(row)} is not an object. Write each row like {"user": "ada"}`);
    for (const column of Object.keys(cells)) {
      const before = reach.get(column) ?? 0;
      reach.set(column, before === row ? row + 1 : before);
    }
  });
  return {
    length: rows.length,
    columns: new Set(reach.keys()),
    cell: (row, column) => (rows[row] as Row)[column],
    placeLacking: (column) => (reach.get(column) === rows.length ? undefined : placeOf(reach.get(column) ?? 0)),
    forEachSecret(take) {
      for (const cells of rows) for (const secret of secretsIn('', cells)) take(secret);
    },
  };
}

export function jsonLinesTable(text: string): DataTable {
  const [rows, lines]: [unknown[], number[]] = [[], []];
  text.split(/\r\n?|\n/).forEach((line, at) => {
    if (line.trim() === '') return;
    rows.push(jsonIn(line, () => `line ${at + 1} is not valid JSON. Put one whole object on each line`));
    lines.push(at + 1);
  });
  return tableOf(rows, (row) => `line ${lines[row]}`);
}

export function jsonListTable(text: string): DataTable {
  const items = jsonIn(text, () => 'it starts as a JSON list, but is not valid JSON') as unknown[];
  return tableOf(items, (row) => `item ${row + 1}`);
}
