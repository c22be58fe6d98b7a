import type { PageFailure, PageSeries } from '../page-data.ts';
import { metricText, projectOf, rateText } from './names.ts';
import { FILTERS, type Route } from './route.ts';

/** Without case or accents, so that `cafe` finds `Café`. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function namesOf(named: PageSeries | PageFailure): string[] {
  const common = [named.benchmark, named.suite, named.machine, projectOf(named)];
  if (!('metric' in named)) return common;
  const rate = rateText(named);
  return [...common, metricText(named), named.hardware, rate, rate && named.unit];
}

/** Tells whether something passes the search and the filters. `more` is other text that the search may match. */
export function filterOf(route: Route): (named: PageSeries | PageFailure, more?: string) => boolean {
  const words = folded(route.q ?? '').split(/\s+/);
  return (named, more = '') => {
    if (FILTERS.some((field) => route[field] && route[field] !== named[field])) return false;
    const text = folded([...namesOf(named), more].join(' '));
    return words.every((word) => text.includes(word));
  };
}
