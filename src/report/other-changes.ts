// What changed beside the gates: answers, trades, memory, the files of a total, and dependencies.

import type { DependencyChange } from '../model/dependencies.ts';
import { counted, formatPercent, formatValue, signed } from '../model/format.ts';
import { type Comparison, LARGE_CHANGE, type PartChange, type Report, type ServiceChange } from '../model/report.ts';
import { SERVER } from '../model/services.ts';
import { answerListings } from './answers.ts';
import { byUrgency } from './gates.ts';
import { addedText, type Listing, MOST_ITEMS, type Phrase, shortList } from './phrases.ts';
import { tradeListings } from './trade-listing.ts';
import { comparisonSentence } from './wording.ts';

const MOST_TOTALS = 3;

function memoryListing({ memoryChanges = [] }: Report): Listing[] {
  return shortList(
    [`Peak memory changed. Without a gate, only a rise of over ${formatPercent(LARGE_CHANGE)} is a regression.`],
    byUrgency(memoryChanges).map((each) => [{ name: each.benchmark }, `: ${comparisonSentence(each)}`]),
  );
}

function partsListing({ benchmark, unit, parts = [] }: Comparison): Listing[] {
  const item = ({ name, base, head }: PartChange): Phrase[] => {
    const fate = base === null ? 'new' : head === null ? 'gone' : `now ${formatValue(head, unit)}`;
    return [{ name }, `: ${signed((head ?? 0) - (base ?? 0), unit)}, ${fate}`];
  };
  const items = parts.slice(0, MOST_ITEMS).map(item);
  return shortList([{ name: benchmark }, ' changed most in these files:'], items);
}

function servicesListing({ benchmark, services = [] }: Comparison): Listing[] {
  const item = ({ name, base, head }: ServiceChange): Phrase[] => [
    ...(name === SERVER ? ['The server'] : ['The service ', { name }]),
    `: ${formatValue(base, 's')} → ${formatValue(head, 's')}, ${signed(head - base, 's')}`,
  ];
  return shortList([{ name: benchmark }, ' takes more CPU time for each request in:'], services.map(item));
}

/** Which services got slower, for the most pressing regressions. */
export function slowerServices({ comparisons }: Report): Listing[] {
  return byUrgency(comparisons.filter(({ services }) => services))
    .slice(0, MOST_TOTALS)
    .flatMap(servicesListing);
}

/** What may break under semantic versioning: the first number that is not zero. */
function majorOf(versions: string[]): string {
  return versions.map((version) => /^v?[0.]*\d*/.exec(version)?.[0]).join();
}

/** Major upgrades come first, then the others, then what is new, and last what is gone. */
function rankOf({ base, head }: DependencyChange): number {
  if (base.length === 0 || head.length === 0) return head.length > 0 ? 2 : 3;
  return majorOf(base) === majorOf(head) ? 1 : 0;
}

function versionPhrases({ base, head }: DependencyChange): Phrase[] {
  const [was, is] = [{ name: base.join(', ') }, { name: head.join(', ') }];
  if (base.length === 0) return [is, ' is new'];
  return head.length === 0 ? [was, ' is gone'] : ['went from ', was, ' to ', is];
}

function dependencyListing({ dependencyChanges = [], profiles = [] }: Report): Listing[] {
  const times = profiles.flatMap(({ benchmark, per, unit, dependencies = [] }) =>
    dependencies.map((each) => ({ ...each, benchmark, per, unit })),
  );
  const items = dependencyChanges
    .map((change) => ({ change, time: times.find(({ name }) => name === change.name) }))
    .sort(
      (a, b) => (b.time?.change.estimate ?? 0) - (a.time?.change.estimate ?? 0) || rankOf(a.change) - rankOf(b.change),
    )
    .map(({ change, time }): Phrase[] => [
      { name: change.name },
      ' ',
      ...versionPhrases(change),
      ...(time
        ? [`, and holds ${addedText(time.change, time.unit)} of each ${time.per} of `, { name: time.benchmark }]
        : []),
    ]);
  return shortList([`${counted(items.length, 'dependency', 'dependencies')} changed:`], items);
}

export function otherChanges(report: Report): Listing[] {
  const totals = byUrgency(report.comparisons.filter(({ parts }) => parts)).slice(0, MOST_TOTALS);
  return [
    ...answerListings(report.answers),
    ...tradeListings(report),
    ...totals.flatMap(partsListing),
    ...memoryListing(report),
    ...dependencyListing(report),
  ];
}
