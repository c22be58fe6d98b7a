import { InputError } from '../../model/errors.ts';
import { readTextFile } from '../../system/text-file.ts';
import { CsvTable } from './csv-table.ts';
import { DataFault, type DataTable } from './data-table.ts';
import { readingOnce } from './input-file.ts';
import { jsonLinesTable, jsonListTable } from './json-table.ts';

export type { DataTable };

const MOST_BYTES = 50e6;

function tableOf(text: string, path: string): DataTable {
  if (/[\0\uFFFD]/.test(text)) throw new DataFault('it is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8"');
  if (/^\s*\[/.test(text)) return jsonListTable(text);
  return /^\s*\{/.test(text) || /\.(jsonl|ndjson)$/i.test(path) ? jsonLinesTable(text) : new CsvTable(text);
}

/** CSV, JSON Lines or a JSON list, told apart by how the file starts, or else by its name. Throws an `InputError`. */
export const readDataFile = readingOnce(({ name, path }): DataTable => {
  try {
    return tableOf(readTextFile(path, MOST_BYTES), path);
  } catch (error) {
    throw error instanceof DataFault ? new InputError(`Cannot read ${name}: ${error.message}.`) : error;
  }
});
