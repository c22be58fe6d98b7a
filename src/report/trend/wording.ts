import { counted, formatSignedPercent, formatValue } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { shortCommit } from '../../model/run.ts';
import { bySeverity, type SeriesName, type TrendChange, type TrendReport } from '../../model/trend.ts';
import { concernsOf, type Outlook, outlookOf } from '../../model/trend-outlook.ts';
import { changeText, intervalText, metricLabel } from '../wording.ts';

export const UNCONFIRMED_TEXT = 'An unconfirmed jump may still be noise. The next runs confirm or clear it.';

export function trendOutlook({ changes, drifts, unconfirmed, failing, series }: TrendReport): Outlook {
  return outlookOf({ changes: [...changes, ...drifts], unconfirmed, failing, searched: series });
}

export function trendHeadline(outlook: Outlook): string {
  if (outlook.state === 'new') return 'Too little history for a trend';
  if (outlook.state === 'clear') return 'No recent regression stands';
  return new Intl.ListFormat('en-GB').format(concernsOf(outlook));
}

export function suiteText({ project, suite }: Pick<SeriesName, 'project' | 'suite'>): string {
  return project === undefined ? suite : `${suite} of ${project}`;
}

/** The jumps by their commit, the worst first. */
export function jumpGroups({ unconfirmed }: TrendReport): TrendChange[][] {
  return [...groupBy(unconfirmed.toSorted(bySeverity), ({ commit, date }) => commit ?? date).values()];
}

export function trendCounts({ series, changes, drifts, recentCommits }: TrendReport): string {
  const found = `${counted(changes.length, 'step')} and ${counted(drifts.length, 'drift')}`;
  return `Found ${found} in ${counted(series, 'series', 'series')}. Recent is the last ${counted(recentCommits, 'measured commit')}.`;
}

export function commitText(commit: string | null): string {
  return commit === null ? 'a run with no commit' : shortCommit(commit);
}

export function dayOf({ date }: { date: string }): string {
  return date.slice(0, 10);
}

/** The days on which a drift began and ended. */
export function periodText({ since, date }: Pick<TrendChange, 'since' | 'date'>): string {
  return [...new Set([dayOf({ date: since }), dayOf({ date })])].join(' to ');
}

export function jumpText({ verdict }: Pick<TrendChange, 'verdict'>): string {
  return `${{ regressed: 'worse', improved: 'better' }[verdict as string] ?? 'changed'}, unconfirmed`;
}

/** Such as `regressed, recovered`. */
export function statusText({
  verdict,
  recovered,
  ended,
}: Pick<TrendChange, 'verdict' | 'recovered' | 'ended'>): string {
  if (verdict === 'inconclusive') return 'changed';
  if (!recovered) return ended ? `${verdict}, no longer measured` : verdict;
  return verdict === 'regressed' ? 'regressed, recovered' : 'improved, undone';
}

/** Nothing for a chain, whose levels were never measured together. */
export function levelsText({
  base,
  head,
  unit,
  chained,
}: Pick<TrendChange, 'base' | 'head' | 'unit' | 'chained'>): string {
  return chained ? '' : `${formatValue(base, unit)} → ${formatValue(head, unit)}`;
}

/** Such as `+0.3% a commit for 60 commits`. */
export function paceText({ change, commits }: Pick<TrendChange, 'change' | 'commits'>): string {
  const span = counted(commits, 'commit');
  const pace = change && (1 + change.estimate) ** (1 / commits) - 1;
  return pace && Math.abs(pace) >= 0.0005 ? `${formatSignedPercent(pace)} a commit for ${span}` : `over ${span}`;
}

export function changeSentence(change: TrendChange): string {
  const parts = [metricLabel(change), levelsText(change), changeText(change), intervalText(change)];
  return `${change.benchmark}: ${parts.filter(Boolean).join(' ')}`;
}

/** The change that stands for a group: one that lies at the group's commonest commit, the most severe of those. */
export function leaderOf(group: TrendChange[]): TrendChange {
  const counts = new Map<string | null, number>();
  for (const { commit } of group) counts.set(commit, (counts.get(commit) ?? 0) + 1);
  return group.reduce((best, change) =>
    (counts.get(change.commit) ?? 0) > (counts.get(best.commit) ?? 0) ? change : best,
  );
}

export function isRangeWider({ range, commit, previous }: TrendChange): boolean {
  return range.good !== previous || range.bad !== commit;
}
