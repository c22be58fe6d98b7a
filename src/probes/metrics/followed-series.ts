import { labelsIn, type SeriesSelector } from '../../model/series-selector.ts';
import { suggest } from '../../model/suggest.ts';
import type { PrometheusSample } from '../prometheus.ts';
import { hasFallen, SHARE_THE_COUNTS } from './separate-counts.ts';

export type Moment = 'before' | 'during' | 'after';

/** The sum of the series that a selector matches, in one reading of the server. */
interface Total {
  type: PrometheusSample['type'];
  value: number;
  /** For a histogram or a summary, whose `value` is the sum of what it has observed. */
  count: number;
}

function totalOf({ name, labels, isPerRequest }: SeriesSelector, samples: PrometheusSample[]): Total | undefined {
  const matching = (wanted: string): PrometheusSample[] =>
    samples.filter((sample) => {
      const own = sample.name === wanted ? labelsIn(sample.labels) : undefined;
      return own && [...labels].every(([label, value]) => own.get(label) === value);
    });
  const sum = (some: PrometheusSample[]): number => some.reduce((total, { value }) => total + value, 0);
  const plain = matching(name);
  if (plain[0]) {
    // Named by itself, the sum or the count of a histogram is a counter. So is a series of no type with "/request".
    const isGauge = plain[0].type === 'gauge' || (plain[0].type === 'untyped' && !isPerRequest);
    return { type: isGauge ? 'gauge' : 'counter', value: sum(plain), count: 0 };
  }
  const sums = matching(`${name}_sum`);
  return sums.length > 0 ? { type: 'histogram', value: sum(sums), count: sum(matching(`${name}_count`)) } : undefined;
}

/** What only ever grows in a total. A histogram may observe negative values, so its sum need not. */
function countIn(total: Total | undefined): number {
  if (total?.type === 'histogram') return total.count;
  return total?.type === 'counter' ? total.value : 0;
}

/** One series that a gate or a limit names, through one measurement. */
export class FollowedSeries {
  readonly selector: SeriesSelector;
  /** A moment is missing where the server could not be read. */
  readonly #totals: Record<Moment, (Total | undefined)[]> = { before: [], during: [], after: [] };
  #names: string[] = [];
  /** For each page. In their sum, the others' rise can hide that one replica restarted. */
  #latestCounts: number[] = [];
  #hasFallen = false;

  constructor(selector: SeriesSelector) {
    this.selector = selector;
  }

  add(moment: Moment, pages: PrometheusSample[][]): void {
    const counts = pages.map((page) => countIn(totalOf(this.selector, page)));
    this.#hasFallen ||= counts.some((count, page) => hasFallen(this.#latestCounts[page] ?? count, count));
    this.#latestCounts = counts;
    const samples = pages.flat();
    this.#totals[moment].push(totalOf(this.selector, samples));
    if (moment === 'after') this.#names = [...new Set(samples.map(({ name }) => name))];
  }

  /** Gives the reason where there are none. */
  values(requests: number): number[] | string {
    const { name, isPerRequest } = this.selector;
    const { before, during, after } = this.#totals;
    const [end] = after;
    if (before.length === 0 || after.length === 0)
      return "the server's metrics could not be read before and after the requests.";
    if (this.#hasFallen)
      return `it fell, so the server restarted or its worker processes each count for themselves. ${SHARE_THE_COUNTS}`;
    if (!end)
      return this.#names.includes(name)
        ? 'no series of that name has these labels.'
        : `the server has no such series. ${suggest(name, this.#names)}`;
    if (isPerRequest && end.type !== 'counter') return `"/request" is for counters, and this is a ${end.type}.`;
    if (end.type === 'gauge') {
      const values = during.flatMap((total) => total?.value ?? []);
      return values.length > 0 ? values : 'the requests ended before the gauge was first read. Measure for longer.';
    }
    // A series with labels often appears only when it first counts something.
    const [start = { value: 0, count: 0 }] = before;
    const [rise, observed] = [end.value - start.value, end.count - start.count];
    if (end.type === 'histogram') return observed > 0 ? [rise / observed] : 'it observed nothing during the requests.';
    if (!isPerRequest) return [rise];
    return requests > 0 ? [rise / requests] : 'no request passed.';
  }
}
