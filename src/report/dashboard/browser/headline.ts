import { counted } from '../../../model/format.ts';
import { concernsOf, outlookOf } from '../../../model/trend-outlook.ts';
import type { PageChange, PageFailure, PageSeries } from '../page-data.ts';
import { INDEX, SERIES, type Series, seriesOf } from './data.ts';

const WAYS = ['got slower', 'grew in memory or size', 'got worse'] as const;

/** Only a time or a rate can get slower. */
function wayOf({ unit, metric, better }: PageSeries): (typeof WAYS)[number] {
  if (better === 'higher') return unit.endsWith('/s') ? 'got slower' : 'got worse';
  if (unit === 's' || unit.startsWith('s/')) return 'got slower';
  return /^B(\/(?!s$)|$)/.test(unit) || /alloc/i.test(`${metric} ${unit}`) ? 'grew in memory or size' : 'got worse';
}

/** Such as `3 series got slower and 2 grew in memory or size recently`. */
function alarmText(regressed: Series[]): string {
  const counts = WAYS.map((way) => ({ way, count: regressed.filter(({ info }) => wayOf(info) === way).length }));
  const parts = counts
    .filter(({ count }) => count > 0)
    .map(({ way, count }, at) => `${at === 0 ? counted(count, 'series', 'series') : count} ${way}`);
  return `${new Intl.ListFormat('en-GB').format(parts)} recently`;
}

/** Good news needs a series that is still measured, and that was long enough to search. */
function quietText(shown: Series[], isClear: boolean): string {
  if (isClear) return 'Nothing got worse recently';
  if (shown.some(({ info }) => !info.ended)) return 'Too little history for a trend';
  return shown.length === 1 ? 'This series has ended' : 'These series have ended';
}

/** Of what the search and the filters leave. It names every kind of bad news, so that none hides behind another. */
export function headlineOf(
  series: Series[],
  changes: PageChange[],
  failing: PageFailure[],
): { title: string; tone?: string } {
  const outlook = outlookOf({
    changes: changes.filter(({ unconfirmed }) => !unconfirmed),
    unconfirmed: changes.filter(({ unconfirmed }) => unconfirmed),
    failing,
    searched: series.filter(({ info }) => !info.ended && !info.needs).length,
  });
  const { state, alarms } = outlook;
  const concerns = concernsOf({ ...outlook, alarms: [] });
  if (alarms.length > 0) concerns.unshift(alarmText([...new Set(alarms.map(seriesOf))]));
  if (concerns.length > 0)
    return { title: concerns.join('; '), tone: alarms.length + failing.length > 0 ? 'bad' : 'second' };
  if (series.length > 0) return { title: quietText(series, state === 'clear') };
  if (changes.length > 0) return { title: 'No recent regression matches' };
  return { title: SERIES.size + INDEX.failures.length === 0 ? 'No runs yet' : 'Nothing matches' };
}
