import { clipped, counted } from '../model/format.ts';
import { type Benchmark, type Direction, failedBenchmark, type Metric, type Summary } from '../model/run.ts';
import { isTimeOrRate, scaled } from '../model/units.ts';
import { summarise } from '../stats/summary.ts';
import { identityOf, type Subject, seriesNames, subjectOf } from './identity.ts';
import type { Masks } from './masks.ts';
import { numberRepeats } from './number-repeats.ts';
import { type Meaning, meaningOf } from './unit-meaning.ts';

/** Past this, a sum of squares would overflow. */
const LARGEST_VALUE = 1e100;

/** One metric of one benchmark, as the tool gave it. Whatever in it is not a number is left out. */
export interface Reported {
  unit: string;
  /** By default the unit gives the name and the direction. */
  metric?: string;
  better?: Direction;
  exact?: boolean;
  samples?: readonly unknown[];
  /** Serves when there are no samples, or fewer than its `n`. */
  summary?: Partial<Record<keyof Summary, unknown>>;
}

interface Series extends Omit<Metric, 'summary'> {
  samples: number[];
  reports: number;
  /** Of the first report. */
  summary?: Summary;
  hasOwnSamples: boolean;
}

type Named = string | Subject;

interface Entry {
  subject: Subject;
  series: Map<string, Series>;
  notes: Set<string>;
  error?: string;
  isUnnamed?: boolean;
  details?: Benchmark['details'];
}

function isUsable(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) < LARGEST_VALUE;
}

function scaledSummary(given: Reported['summary'] = {}, factor: number): Summary | undefined {
  const summary: Summary = {};
  for (const [name, value] of Object.entries(given) as [keyof Summary, unknown][])
    if (isUsable(value)) summary[name] = name === 'n' ? value : scaled(value, factor);
  return summary.p50 === undefined && summary.mean === undefined ? undefined : summary;
}

function toMetric(name: string, { unit, better, exact, reports, summary, samples, hasOwnSamples }: Series): Metric {
  if (reports === 1 && summary)
    return { name, unit, better, exact, summary, samples: hasOwnSamples ? samples : undefined };
  return { name, unit, better, exact, summary: summarise(samples), samples };
}

/** No time or rate is below zero, and one that is would pass for a large change. */
function isImpossible(value: number, unit: string): boolean {
  return value < 0 && isTimeOrRate(unit);
}

/** Gathers what a parser finds. A subject that comes again is a repeat, and a benchmark that failed once has no numbers. */
export class Results {
  /** The values that could not be understood: how many, and where the first was. */
  readonly skipped: { count: number; first?: string } = { count: 0 };
  readonly #notes = new Set<string>();
  readonly #entries = new Map<string, Entry>();
  /** Each maps identities to former names, by one of the action's ways to name them. */
  readonly #formerNamings: Map<string, string>[] = [];
  readonly #meanings = new Map<string, Meaning>();
  readonly #masks: Masks;

  constructor(masks: Masks) {
    this.#masks = masks;
  }

  /** The tool measured one thing, and gave it no name of its own. */
  get isUnnamed(): boolean {
    return this.#entries.size === 1 && [...this.#entries.values()].every(({ isUnnamed }) => isUnnamed);
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  add(subject: Named, { unit, metric, better, exact, samples: raw = [], summary: given }: Reported): void {
    const { name } = subjectOf(subject);
    // A µ saved in a legacy code page. Taken for a new unit, it would start a new series.
    if (unit.includes('\ufffd')) {
      this.skip(name);
      return;
    }
    const meaning = this.#meanings.get(unit) ?? meaningOf(unit);
    this.#meanings.set(unit, meaning);
    const samples = raw.filter(isUsable).map((value) => scaled(value, meaning.factor));
    const stated = scaledSummary(given, meaning.factor);
    const summary = samples.length > 0 && samples.length >= (stated?.n ?? 0) ? undefined : stated;
    const central = summary?.p50 ?? summary?.mean;
    const values = samples.length > 0 || central === undefined ? samples : [central];
    this.skip(name, name === '' ? 1 : Math.max(raw.length - samples.length, values.length > 0 ? 0 : 1));
    if (values.length === 0 || name === '') return;

    const usual = metric ?? meaning.name;
    const impossible = values.find((value) => isImpossible(value, meaning.unit));
    if (impossible !== undefined) {
      const written = `${scaled(impossible, 1 / meaning.factor)} ${unit}`;
      this.fail(
        subject,
        `Its ${usual} is negative (${written}), which no time or rate can be. Check how the tool computes it.`,
      );
      return;
    }

    const { series } = this.#entry(subject);
    const key = (series.get(usual)?.unit ?? meaning.unit) === meaning.unit ? usual : `${usual} (${meaning.unit})`;
    const found = series.get(key) ?? {
      name: key,
      unit: meaning.unit,
      better: better ?? meaning.better,
      exact,
      summary,
      samples: [],
      hasOwnSamples: samples.length > 0,
      reports: 0,
    };
    series.set(key, found);
    found.reports++;
    for (const value of values) found.samples.push(value);
  }

  fail(subject: Named, error: string): void {
    this.#entry(subject).error ??= clipped(this.#masks.output(error), 1000);
  }

  /** Counts values that cannot be understood. */
  skip(place: string, count = 1): void {
    if (count === 0) return;
    this.skipped.count += count;
    this.skipped.first ??= this.#masks.title(place);
  }

  /** On a benchmark that has been added, or else on the whole file. */
  note(text: string, subject?: Named): void {
    const entry = subject === undefined ? undefined : this.#entries.get(identityOf(subject));
    (entry?.notes ?? this.#notes).add(this.#masks.title(text));
  }

  /** Gives details to a benchmark that has been added. They are not masked, so they hold none of the file's text. */
  describe(subject: Named, details: Benchmark['details']): void {
    const entry = this.#entries.get(identityOf(subject));
    if (entry) entry.details = details;
  }

  has(subject: Named): boolean {
    return this.#entries.has(identityOf(subject));
  }

  /** For a tool that measures one thing and gives it no name. */
  markUnnamed(subject: Named): void {
    const entry = this.#entries.get(identityOf(subject));
    if (entry) entry.isUnnamed = true;
  }

  /** Records what github-action-benchmark calls these benchmarks, given in the order of the tool's output. */
  formerlyCalled(pairs: readonly (readonly [subject: Named, former: string])[]): void {
    const formers = new Map(pairs.map(([subject, former]) => [identityOf(subject), former]));
    // Numbered, masked and numbered again, as the names in the action's history are when it is imported.
    const names = numberRepeats(numberRepeats([...formers.values()]).map((name) => this.#masks.title(name)));
    this.#formerNamings.push(new Map([...formers.keys()].map((identity, index) => [identity, names[index] ?? ''])));
  }

  /** With all of their samples, and none of their secrets. */
  benchmarks(): Benchmark<string>[] {
    const subjects = [...this.#entries.values()].map(({ subject }) => subject);
    const names = seriesNames(subjects, this.#masks);
    return [...this.#entries].map(([identity, { series, notes, error, details: own }], index) => {
      const name = names[index] ?? '';
      const formers = new Set(this.#formerNamings.flatMap((naming) => naming.get(identity) ?? []));
      formers.delete(name);
      const details = formers.size > 0 ? { ...own, formerNames: [...formers] } : own;
      if (error !== undefined) return { ...failedBenchmark(name, error), details };
      // A metric's name may hold an address, as k6's do.
      const metricNames = numberRepeats([...series.keys()].map((key) => this.#masks.title(key)));
      const metrics = [...series.values()].map((one, at) => toMetric(metricNames[at] ?? '', one));
      return { name, state: 'ok', metrics, details, notes: [...notes] };
    });
  }

  notes(): string[] {
    const { count, first = '' } = this.skipped;
    return [...this.#notes, ...(count > 0 ? [skippedNote(count, first)] : [])];
  }

  #entry(subject: Named): Entry {
    const identity = identityOf(subject);
    const known = this.#entries.get(identity);
    if (known) return known;
    const entry: Entry = { subject: subjectOf(subject), series: new Map(), notes: new Set() };
    this.#entries.set(identity, entry);
    return entry;
  }
}

export function skippedNote(count: number, first: string): string {
  return `${counted(count, 'value')} could not be understood and ${count === 1 ? 'was' : 'were'} left out, first at \`${clipped(first, 200)}\`.`;
}
