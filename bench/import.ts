// Times `pacenote import` on the largest public history, and checks that reading time grows in step with the input.
import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { execaSync } from 'execa';
import { median } from 'simple-statistics';
import { parseResults } from '../src/formats/parse-results.ts';
import { InputError } from '../src/model/errors.ts';

const ROOT = join(import.meta.dirname, '..');
const HISTORIES = process.argv[2] ?? join(ROOT, '../shared/data/histories');
const REPEATS = 5;
const MOST_IMPORT_SECONDS = 2;
const SMALL_BYTES = 2e6;
const GROWTH = 8;
/** Quadratic time would grow 64-fold. */
const MOST_SLOWDOWN = 20;
/** Below this, a ratio shows only the timer and the compiler. */
const SHORTEST_SECONDS = 0.02;

/** Makes every text parser read the lines that follow. */
const SIGNS = [
  'goos: linux',
  'test a ... bench: 1 ns/iter (+/- 1)',
  'a time:   [1 ns 1 ns 1 ns]',
  'a\n  Instructions: 1\n  Estimated Cycles: 1',
  '[ 1.00%] ··· a.time_a 1±0ms',
  'a x 1 ops/sec ±1% (9 runs sampled)',
  'SUCCESS: a : 1ms +/- 1% on luau',
  'benchmark name  samples  iterations  estimated',
].join('\n');
const LINE_STARTS = [
  '',
  'Benchmark',
  'BenchmarkA 1 ',
  'test ',
  'test a ... bench: ',
  'a time:   [',
  'a x ',
  'SUCCESS: a : ',
  '[ 1.00%] ··· a ',
  'FAIL ',
  'a: ',
];
const FILLERS = [' ', '1', '1 ', '1,', 'a', '-', '=', '[', '"', ': ', '\x1b['];

function seconds(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function report(line: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

function timeImports(folder: string): void {
  const pacenote = (args: string[], exitCode: number): void => {
    const result = execaSync(process.execPath, [join(ROOT, 'build/dist/cli.js'), 'import', ...args], {
      cwd: folder,
      reject: false,
    });
    if (result.exitCode !== exitCode) throw new Error(result.stderr);
  };
  for (const name of readdirSync(HISTORIES)) {
    const bytes = gunzipSync(readFileSync(join(HISTORIES, name)));
    writeFileSync(join(folder, 'data.js'), bytes);
    const times = Array.from({ length: REPEATS }, (_, index) =>
      seconds(() => pacenote(['data.js', '--db', `${name}-${index}`], 0)),
    );
    const time = median(times);
    report(
      `${name}, ${(bytes.length / 1e6).toFixed(2)} MB unpacked: ${time.toFixed(2)} s (target: under ${MOST_IMPORT_SECONDS} s)`,
      time < MOST_IMPORT_SECONDS,
    );
  }
  truncateSync(join(folder, 'data.js'), 300e6);
  const refusal = seconds(() => pacenote(['data.js'], 2));
  report(`refusing 300 MB: ${refusal.toFixed(2)} s (target: under 1 s)`, refusal < 1);
}

function readingTime(text: string): number {
  const read = (): void => {
    try {
      parseResults(text, 'input');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  return Math.max(Math.min(seconds(read), seconds(read)), SHORTEST_SECONDS);
}

function reportWorst(
  subject: string,
  cases: [name: string, small: () => string, large: () => string][],
  most: number,
): void {
  const ratios = cases.map(([name, small, large]) => ({ name, ratio: readingTime(large()) / readingTime(small()) }));
  const worst = ratios.reduce((a, b) => (b.ratio > a.ratio ? b : a));
  report(
    `${subject}, worst of ${cases.length}: ${worst.ratio.toFixed(1)} times as long, for ${worst.name} (target: under ${most})`,
    worst.ratio < most,
  );
}

function timeGrowth(): void {
  const repeat = (piece: (index: number) => string, bytes: number): string =>
    Array.from({ length: Math.ceil(bytes / piece(1e5).length) }, (_, index) => piece(index)).join('');
  const shapes: Record<string, (bytes: number) => string> = {
    'Go results': (bytes) => repeat((index) => `BenchmarkA/n=${index}-4 \t 100\t 5 ns/op\t 64 B/op\n`, bytes),
    'Go failures': (bytes) => repeat((index) => `--- FAIL: BenchmarkA/n=${index}\npkg: p${index % 9}\n`, bytes),
    'custom JSON': (bytes) =>
      `[${repeat((index) => `{"name":"n${index}","unit":"ms","value":1},`, bytes).slice(0, -1)}]`,
    ...Object.fromEntries(
      ['\n', ' ', '[\n', '{\n', '{"\n', '[[x]]\n', '"\\', 'Benchmark', 'a x 1', '\x1b['].map((piece) => [
        JSON.stringify(piece),
        (bytes: number) => piece.repeat(bytes / piece.length),
      ]),
    ),
  };
  reportWorst(
    `${GROWTH} times the input`,
    Object.entries(shapes).map(([name, make]) => [name, () => make(SMALL_BYTES), () => make(SMALL_BYTES * GROWTH)]),
    MOST_SLOWDOWN,
  );
  // A pattern that backtracks takes longer on few long lines than on many short ones.
  const lines = (start: string, filler: string, length: number): string =>
    `${SIGNS}\n${`${start}${filler.repeat(length / filler.length)}!\n`.repeat(400_000 / length)}All tests passed\n`;
  reportWorst(
    'the same bytes in lines 100 times as long',
    LINE_STARTS.flatMap((start) =>
      FILLERS.map((filler): [string, () => string, () => string] => [
        JSON.stringify(start + filler),
        () => lines(start, filler, 190),
        () => lines(start, filler, 19_000),
      ]),
    ),
    5,
  );
}

const folder = mkdtempSync(join(tmpdir(), 'pacenote-bench-'));
try {
  timeImports(folder);
  timeGrowth();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
