import { groupBy } from '../../model/group-by.ts';
import { cutOff, type TextFormat } from '../format.ts';
import type { Reported, Results } from '../results.ts';
import { type Line, numberFrom, wordsOf } from '../text.ts';
import { goMetric, inPackage, stableNames, withoutProcs } from './go-names.ts';

const NAME = /^Benchmark(?![a-z])/;
const USUAL_UNITS = ['ns/op', 'B/op', 'allocs/op', 'MB/s'];

interface Row {
  name: string;
  pkg?: string;
  /** All repeats, by unit. A failed benchmark has none. */
  samples: Map<string, number[]>;
  error?: string;
}

/** `ITERATIONS VALUE UNIT [VALUE UNIT...]` */
function isResult(words: string[]): boolean {
  const [iterations = '', value = ''] = words;
  return words.length >= 3 && words.length % 2 === 1 && /^\d+$/.test(iterations) && /^(?:[-+.\d]|NaN$)/.test(value);
}

/** Follows https://go.dev/design/14313-benchmark-format, and what `go test` prints around it. */
class GoOutput {
  readonly rows: Row[] = [];
  readonly declared = new Map<string, Pick<Reported, 'better' | 'exact'>>();
  readonly #units = new Set(USUAL_UNITS);
  readonly #results: Results;
  readonly #passed = new Map<string, Row>();
  #pkg: string | undefined;
  /** A benchmark's own logging pushes its figures to a later line. */
  #running: string | undefined;
  /** Since the last package ended. The first benchmark can fail before its package is named. */
  #failures: Row[] = [];
  #lastFailure: Row | undefined;

  constructor(results: Results) {
    this.#results = results;
  }

  take(line: Line): void {
    const { text } = line;
    const words = wordsOf(text);
    const [first = '', second = ''] = words;
    const failed = /--- FAIL: (Benchmark\S*)/.exec(text)?.[1];
    if (this.#lastFailure && /^\s+\S+\.go:\d+: /.test(text)) this.#lastFailure.error += ` ${text.trim()}`;
    this.#lastFailure = undefined;
    if (failed) this.#fail(failed, 'go test reports that it failed.');
    else if (first === 'pkg:' && words.length === 2) this.#enter(second);
    else if (first === 'Unit') this.#declare(second, words.slice(2));
    else if (NAME.test(first)) this.#named(first, words.slice(1), line);
    else if (this.#running && isResult(words) && words.includes('ns/op')) this.#named(this.#running, words, line);
    else if (this.#running && text.startsWith('panic: ')) this.#fail(this.#running, text);
    else if (/^(?:ok|FAIL)\s+\S+\s+(?:\d[\d.]*s\b|[[(])/.test(text)) this.#leave(second, first === 'FAIL');
    else if (first === 'PASS') this.#running = undefined;
  }

  #named(name: string, words: string[], { number, isOpen }: Line): void {
    if (isOpen && !(isResult(words) && this.#units.has(words.at(-1) ?? ''))) throw cutOff(`in line ${number}`);
    this.#running = isResult(words) ? undefined : name;
    if (isResult(words)) {
      this.#record(name, words);
      this.#units.add(words.at(-1) ?? '');
    } else if (/^\d+$/.test(words[0] ?? '')) this.#results.skip(`line ${number}`);
  }

  #record(name: string, words: string[]): void {
    const key = `${this.#pkg} ${name}`;
    const known = this.#passed.get(key);
    const row = known ?? { name, pkg: this.#pkg, samples: new Map<string, number[]>() };
    if (!known) this.rows.push(row);
    this.#passed.set(key, row);
    for (let index = 1; index < words.length; index += 2) {
      const unit = words[index + 1] ?? '';
      const samples = row.samples.get(unit) ?? [];
      row.samples.set(unit, samples);
      samples.push(numberFrom(words[index]));
    }
  }

  #fail(name: string, error: string): void {
    this.#lastFailure = { name, pkg: this.#pkg, samples: new Map(), error };
    this.rows.push(this.#lastFailure);
    this.#failures.push(this.#lastFailure);
    this.#running = undefined;
  }

  #declare(unit: string, settings: string[]): void {
    const declared = this.declared.get(unit) ?? {};
    if (settings.includes('assume=exact')) declared.exact = true;
    if (settings.includes('better=lower')) declared.better = 'lower';
    if (settings.includes('better=higher')) declared.better = 'higher';
    this.declared.set(unit, declared);
  }

  #enter(pkg: string): void {
    if (this.#pkg === undefined) for (const row of this.#failures) row.pkg ??= pkg;
    this.#pkg = pkg;
  }

  #leave(pkg: string, failed: boolean): void {
    this.#enter(pkg);
    if (failed && this.#failures.length === 0) this.#results.fail(pkg, 'go test reports that this package failed.');
    this.#failures = [];
    this.#pkg = undefined;
    this.#running = undefined;
  }
}

/** Go prints a failure with or without the suffix, and prints it again for each parent. */
function failuresOf(rows: Row[], names: Map<string, string>): [name: string, error: string][] {
  const stable = new Set(names.values());
  const procs = new Set([...names].flatMap(([printed, name]) => (printed === name ? [] : printed.slice(name.length))));
  const failed = rows.filter(({ error }) => error !== undefined);
  const parents = new Set(failed.map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
  return failed.flatMap(({ name, error = '' }): [string, string][] => {
    if (parents.has(name)) return [];
    const base = withoutProcs(name);
    const hasProcs = !stable.has(name) && (!base.includes('/') || procs.has(name.slice(base.length)));
    return [[names.get(name) ?? (hasProcs ? base : name), error]];
  });
}

export const go: TextFormat = {
  name: 'go',
  sign: /^(?:Benchmark(?![a-z])\S*[ \t]+\d+[ \t]|goos: |--- FAIL: Benchmark|Benchmark\S* *\t)/m,
  read(text, results) {
    const output = new GoOutput(results);
    for (const line of text.lines()) output.take(line);
    const bareNames: [string, string][] = [];
    for (const [pkg, rows] of groupBy(output.rows, (row) => row.pkg ?? '')) {
      const passed = rows.filter(({ error }) => error === undefined);
      const names = stableNames(passed.map(({ name }) => name));
      for (const row of passed) {
        const stable = inPackage(names.get(row.name) ?? row.name, pkg);
        for (const [unit, samples] of row.samples)
          results.add(stable, { ...goMetric(unit), ...output.declared.get(unit), samples });
      }
      const failures = failuresOf(rows, names);
      for (const [name, error] of failures) results.fail(inPackage(name, pkg), error);
      for (const name of [...names.values(), ...failures.map(([name]) => name)])
        bareNames.push([inPackage(name, pkg), name]);
    }
    results.formerlyCalled(bareNames);
  },
};
