/** The rows of a data file. */
export interface DataTable {
  /** The number of rows, which is at least 1. */
  readonly length: number;
  readonly columns: ReadonlySet<string>;
  /** Rows count from 0. */
  cell(row: number, column: string): unknown;
  /** Where the first row without this column stands, such as `line 3`. */
  placeLacking(column: string): string | undefined;
  forEachSecret(take: (secret: string) => void): void;
}

/** Its message never quotes the file, whose cells may be secrets. */
export class DataFault extends Error {}

export const NO_ROWS = "it has no rows. Write the columns' names, and then one row a line";
