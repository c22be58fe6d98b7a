import { secondsPer } from '../../model/units.ts';
import { cutOff, type TextFormat } from '../format.ts';
import type { Results } from '../results.ts';
import { type Line, numberFrom } from '../text.ts';

/** A row of the table: the name's cell, and the last words of the line. */
function cellsOf(line: string, count: number): { name: string; words: string[] } {
  const parts = line.trimEnd().split(/(?<= )(?=\S)/);
  return { name: parts.slice(0, -count).join('').trim(), words: parts.slice(-count).map((word) => word.trim()) };
}

/** The first of `count` times at the end of a line, in seconds. Each figure has a unit of its own. */
function timesOf(line: string, count: number): { name: string; seconds: number } | undefined {
  const { name, words } = cellsOf(line, count * 2);
  const times = Array.from(
    { length: count },
    (_, index) => numberFrom(words[index * 2]) * (secondsPer(words[index * 2 + 1] ?? '') ?? Number.NaN),
  );
  return times.some(Number.isNaN) ? undefined : { name, seconds: Number(times[0]?.toPrecision(15)) };
}

interface Row {
  /** A long name is wrapped over several lines. */
  name: string[];
  samples?: number;
  mean?: number;
}

/** The console reporter of Catch2 2 and 3. */
class Catch2Output {
  readonly printedNames: [string, string][] = [];
  /** The line of the last table that no totals have followed. */
  unfinished: number | undefined;
  readonly #results: Results;
  /** The two blocks between the last three rules: a test case's title, then its place in the source. */
  #blocks: string[][] = [[], []];
  #title: string[] = [];
  #table: 'analysed' | 'plain' | undefined;
  #row: Row = { name: [] };

  constructor(results: Results) {
    this.#results = results;
  }

  take({ text, number }: Line): void {
    if (/^-{40,}\s*$/.test(text)) {
      this.#blocks = [this.#blocks[1] ?? [], []];
      this.#endRow(number);
    } else if (/^\.{40,}\s*$/.test(text)) {
      this.#title = this.#blocks[0] ?? [];
      this.#table = undefined;
    } else if (/^benchmark name +samples +iterations /.test(text)) {
      this.#table = /mean\s*$/.test(text) ? 'plain' : 'analysed';
      this.unfinished = number;
    } else if (/^(?:={40,}|All tests passed|test cases: )/.test(text)) {
      this.#endRow(number);
      this.#table = undefined;
      this.unfinished = undefined;
    } else if (text.trim() !== '') {
      this.#blocks[1]?.push(text.trim());
      if (this.#table) this.#inTable(text, number);
    }
  }

  #inTable(text: string, number: number): void {
    const row = this.#row;
    const failure = text.indexOf('Benchmark failed (');
    const times = row.samples === undefined ? undefined : timesOf(text, 3);
    const { name, words } = cellsOf(text, 4);
    const estimate = /^\d+$/.test(words[0] ?? '') && /^\d+$/.test(words[1] ?? '') ? timesOf(text, 1) : undefined;
    if (failure >= 0) {
      row.name.push(text.slice(0, failure).trim());
      this.#results.fail(this.#finish(), text.slice(failure).trim());
    } else if (/: FAILED:\s*$/.test(text)) {
      this.#results.fail(this.#finish(), `Catch2 reports: ${text.trim()}`);
    } else if (times) {
      row.name.push(times.name);
      if (row.mean === undefined) row.mean = times.seconds;
      else this.#add({ n: row.samples, mean: row.mean, stddev: times.seconds });
    } else if (estimate) {
      if (row.samples !== undefined) this.#endRow(number);
      this.#row.name.push(name);
      this.#row.samples = Number(words[0]);
      if (this.#table === 'plain') this.#add({ n: this.#row.samples, mean: estimate.seconds });
    } else if (row.samples === undefined && /^\S/.test(text) && text.endsWith('  ')) {
      // Unlike a log line, a cell is padded.
      row.name.push(text.trim());
    }
  }

  #add(summary: Record<string, number | undefined>): void {
    this.#results.add(this.#finish(), { unit: 's', summary });
  }

  #finish(): string {
    const printed = this.#row.name.filter(Boolean).join(' ');
    const name = [...this.#title, printed].filter(Boolean).join(' / ');
    this.printedNames.push([name, printed || name]);
    this.#row = { name: [] };
    return name;
  }

  #endRow(number: number): void {
    if (this.#row.samples !== undefined) this.#results.skip(`the benchmark before line ${number}`);
    this.#row = { name: [] };
  }
}

export const catch2: TextFormat = {
  name: 'catch2',
  sign: /^benchmark name +samples +iterations /m,
  read(text, results) {
    const output = new Catch2Output(results);
    for (const line of text.lines()) output.take(line);
    if (output.unfinished !== undefined)
      throw cutOff(`after the table at line ${output.unfinished}, before Catch2's totals`);
    results.formerlyCalled(output.printedNames);
  },
};
