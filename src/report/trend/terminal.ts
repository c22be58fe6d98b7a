import {
  groupsWhere,
  isAlarm,
  isUnrecovered,
  type TrendChange,
  type TrendFailure,
  type TrendReport,
} from '../../model/trend.ts';
import { oneLine } from '../plain-text.ts';
import { sparkline } from '../sparkline.ts';
import { paint } from '../table.ts';
import {
  changeSentence,
  commitText,
  dayOf,
  isRangeWider,
  jumpGroups,
  jumpText,
  leaderOf,
  paceText,
  periodText,
  statusText,
  suiteText,
  trendCounts,
  trendHeadline,
  trendOutlook,
  UNCONFIRMED_TEXT,
} from './wording.ts';

function placeLine(leader: TrendChange): string {
  const [from, to] = [commitText(leader.previous), commitText(leader.commit)];
  if (leader.kind === 'drift') return `${periodText(leader)} drift from ${from} to ${to}, ${paceText(leader)}`;
  const { good, bad } = leader.range;
  const doubt = isRangeWider(leader) ? `, or elsewhere in ${commitText(good)}..${commitText(bad)}` : '';
  return `${dayOf(leader)} at ${to} (after ${from}${doubt}) ${leader.message ?? ''}`.trimEnd();
}

function statusOf(change: TrendChange): string {
  const colour = isUnrecovered(change) ? 'red' : change.verdict === 'improved' ? 'green' : 'dim';
  return paint(colour, `${isAlarm(change) ? 'recently ' : ''}${statusText(change)}`);
}

function jumpStatusOf(jump: TrendChange): string {
  return paint(isUnrecovered(jump) ? 'yellow' : 'dim', jumpText(jump));
}

function whereText(found: TrendChange | TrendFailure): string {
  return ` [${suiteText(found)}, ${found.testbed}]`;
}

function failureLine(failure: TrendFailure): string {
  const { benchmark, commit, error } = failure;
  const text = `${benchmark}${whereText(failure)} at ${commitText(commit)}, ${dayOf(failure)}${error ? `: ${error}` : ''}`;
  return `${paint('red', 'failing')}: ${oneLine(text)}`;
}

function groupLines(group: TrendChange[], namesPlaces: boolean, status = statusOf): string {
  const rows = group.map((change) => {
    const place = namesPlaces ? whereText(change) : '';
    return `  ${status(change)}: ${oneLine(`${changeSentence(change)}${place} ${sparkline(change.values)}`)}`;
  });
  const bisect = (group.find(isAlarm) ?? group.find(isUnrecovered))?.bisect;
  return [
    paint('bold', oneLine(placeLine(leaderOf(group)))),
    ...rows,
    ...(bisect ? [`  ${oneLine(bisect)}`] : []),
  ].join('\n');
}

/** Oldest first and the alarms last, so that they are what stays on the screen. */
export function renderTrendText(report: TrendReport): string {
  const groups = groupsWhere(report, () => true).reverse();
  const namesPlaces = new Set([...groups.flat(), ...report.unconfirmed].map(whereText)).size > 1;
  const outlook = trendOutlook(report);
  const headline = paint(outlook.state === 'regressed' ? ['bold', 'red'] : 'bold', `${trendHeadline(outlook)}.`);
  const linesOf = (group: TrendChange[]): string => groupLines(group, namesPlaces);
  return [
    ...groups.filter((group) => !group.some(isAlarm)).map(linesOf),
    report.failing.map(failureLine).join('\n'),
    ...jumpGroups(report)
      .reverse()
      .map((group) => `${groupLines(group, namesPlaces, jumpStatusOf)}\n  ${UNCONFIRMED_TEXT}`),
    ...groups.filter((group) => group.some(isAlarm)).map(linesOf),
    `${headline} ${trendCounts(report)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
