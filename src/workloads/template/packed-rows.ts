const ROWS_IN_A_BATCH = 1024;

interface Batch {
  /** All its cells, one after another. */
  text: string;
  /** Where each cell starts in `text`, and where the last one ends. */
  offsets: Uint32Array;
  /** The index in `offsets` of each row's first cell. */
  firstCells: Uint32Array;
}

function pack(rows: string[][]): Batch {
  const [offsets, firstCells] = [[0], [] as number[]];
  const texts: string[] = [];
  let length = 0;
  for (const cells of rows) {
    firstCells.push(texts.length);
    for (const cell of cells) {
      texts.push(cell);
      length += cell.length;
      offsets.push(length);
    }
  }
  firstCells.push(texts.length);
  return { text: texts.join(''), offsets: new Uint32Array(offsets), firstCells: new Uint32Array(firstCells) };
}

/** Rows of text in little more memory than their file takes. An array for each row would take ten times as much. */
export class PackedRows {
  readonly #batches: Batch[] = [];
  #latest: string[][] = [];

  get length(): number {
    return this.#batches.length * ROWS_IN_A_BATCH + this.#latest.length;
  }

  push(cells: string[]): void {
    if (this.#latest.push(cells) < ROWS_IN_A_BATCH) return;
    this.#batches.push(pack(this.#latest));
    this.#latest = [];
  }

  /** Nothing where the row is too short. */
  cell(row: number, column: number): string | undefined {
    const batch = this.#batches[Math.floor(row / ROWS_IN_A_BATCH)];
    const within = row % ROWS_IN_A_BATCH;
    if (!batch) return this.#latest[within]?.[column];
    const at = (batch.firstCells[within] as number) + column;
    if (at >= (batch.firstCells[within + 1] as number)) return undefined;
    return batch.text.slice(batch.offsets[at], batch.offsets[at + 1]);
  }
}
