import { commitUrl, rangeUrl } from '../../model/commit-links.ts';
import { clipped, counted } from '../../model/format.ts';
import {
  groupsWhere,
  isAlarm,
  isUnrecovered,
  type TrendChange,
  type TrendFailure,
  type TrendReport,
} from '../../model/trend.ts';
import type { Ending } from '../../trend/ageing.ts';
import { pointOf } from '../../trend/collect.ts';
import {
  type Block,
  bullets,
  code,
  codeBlock,
  fitted,
  folded,
  heading,
  type Inline,
  paragraph,
  prose,
  strong,
  table,
  text,
} from '../markdown-nodes.ts';
import { sparkline } from '../sparkline.ts';
import { changeText, intervalText, metricLabel } from '../wording.ts';
import {
  commitText,
  dayOf,
  isRangeWider,
  jumpGroups,
  jumpText,
  leaderOf,
  levelsText,
  paceText,
  periodText,
  statusText,
  suiteText,
  trendCounts,
  trendHeadline,
  trendOutlook,
  UNCONFIRMED_TEXT,
} from './wording.ts';

const ICONS = { regressed: '🔴', unconfirmed: '🟡', failing: '❌', stopped: '🟡', clear: '✅', new: '⚪' };
const LONGEST_NAME_IN_TITLE = 100;
const ENDINGS: Record<Ending['reason'], string> = {
  ungated: 'has not been gated since',
  replaced: 'has had another testbed, workload or unit, and so a new series, since',
  unmeasured: 'has not been measured since',
};

function linked(label: string, url: string | undefined): Inline {
  return url ? { type: 'link', url, children: [code(label)] } : code(label);
}

function placeOf(leader: TrendChange): Block {
  const { repository, commit, range, message } = leader;
  const span = linked(
    `${commitText(range.good)}..${commitText(range.bad)}`,
    rangeUrl(repository, range.good, range.bad),
  );
  if (leader.kind === 'drift')
    return paragraph(strong('Drift'), text(` of ${paceText(leader)}, in `), span, text(`, ${periodText(leader)}`));
  return paragraph(
    strong(dayOf(leader)),
    text(' at '),
    linked(commitText(commit), commitUrl(repository, commit)),
    ...(message ? [text(' '), code(message)] : []),
    text(isRangeWider(leader) ? ', or elsewhere in ' : ', in '),
    span,
  );
}

function more(count: number): Block[] {
  return count > 0 ? [paragraph(text(`${count} more are in the output of `), code('pacenote trend'), text('.'))] : [];
}

function groupBlocks(group: TrendChange[], mostRows: number, status = statusText): Block[] {
  const rows = group
    .slice(0, mostRows)
    .map((change) => [
      [code(change.benchmark)],
      [text(metricLabel(change))],
      [code(suiteText(change)), text(' on '), code(change.testbed)],
      [text(levelsText(change) || 'chained')],
      [strong(changeText(change)), text(` ${intervalText(change)}`.trimEnd())],
      [text(status(change))],
      [text(sparkline(change.values))],
    ]);
  const bisect = group.find(isUnrecovered)?.bisect;
  return [
    placeOf(leaderOf(group)),
    table({ Benchmark: null, Metric: null, Suite: null, Level: null, Change: null, Verdict: null, Trend: null }, rows),
    ...more(group.length - rows.length),
    ...(bisect ? [codeBlock(bisect, 'sh')] : []),
  ];
}

function groupList(groups: TrendChange[][], most: number, status = statusText): Block[] {
  return [
    ...groups.slice(0, most).flatMap((group) => groupBlocks(group, most, status)),
    ...more(groups.slice(most).flat().length),
  ];
}

function failureList(failing: TrendFailure[], most: number): Block[] {
  const rows = failing
    .slice(0, most)
    .map((failure) => [
      [code(failure.benchmark)],
      [code(suiteText(failure)), text(' on '), code(failure.testbed)],
      [text(`${dayOf(failure)} at `), code(commitText(failure.commit))],
      failure.error ? [code(failure.error)] : [],
    ]);
  const columns = { 'Failing benchmark': null, Suite: null, 'Last run': null, Error: null };
  return failing.length > 0 ? [table(columns, rows), ...more(failing.length - rows.length)] : [];
}

/** What the headline counts. Every other change is folded away. */
export function renderTrendMarkdown(report: TrendReport, mostBytes: number): string {
  const outlook = trendOutlook(report);
  const isStopped = (change: TrendChange): boolean => outlook.stopped.includes(change);
  const others = groupsWhere(report, (change) => !isAlarm(change) && !isStopped(change));
  const jumps = jumpGroups(report);
  const worse = jumps.filter((group) => group.some(isAlarm));
  const better = jumps.filter((group) => !group.some(isAlarm));
  const { changes, drifts, unconfirmed, failing } = report;
  return fitted(mostBytes, changes.length + drifts.length + unconfirmed.length + failing.length, (most) => [
    heading(text(`${ICONS[outlook.state]} ${trendHeadline(outlook)}`)),
    ...groupList(groupsWhere(report, isAlarm), most),
    ...groupList(worse, most, jumpText),
    ...(worse.length > 0 ? [paragraph(text(UNCONFIRMED_TEXT))] : []),
    ...failureList(failing, most),
    ...groupList(groupsWhere(report, isStopped), most),
    paragraph(text(trendCounts(report))),
    ...folded('Other changes', [...groupList(better, most, jumpText), ...groupList(others, most)]),
    ...folded('Notes', report.notes.length > 0 ? [bullets(report.notes.map(prose))] : []),
  ]);
}

export function issueTitle(group: TrendChange[]): string {
  const [worst, leader] = [group[0] as TrendChange, leaderOf(group)];
  // A title is plain text, except that GitHub honours code spans, which keep mentions and references dead.
  const name = clipped(`${worst.benchmark} ${metricLabel(worst)}`.replace(/[`\p{Cc}]/gu, ' '), LONGEST_NAME_IN_TITLE);
  const others = group.length > 1 ? `, and ${counted(group.length - 1, 'more series', 'more series')}` : '';
  const place =
    leader.kind === 'drift' ? `over ${counted(leader.commits, 'commit')}` : `at ${commitText(leader.commit)}`;
  return clipped(`Performance regression ${place}: \`${name}\` ${changeText(worst)}${others}`, 250);
}

export function renderIssueText(
  opening: string,
  group: TrendChange[],
  jobUrl: string | undefined,
  mostBytes: number,
): string {
  const job: Block[] = jobUrl
    ? [paragraph({ type: 'link', url: jobUrl, children: [text('The job that found it')] })]
    : [];
  return fitted(mostBytes, group.length, (most) => [paragraph(text(opening)), ...groupBlocks(group, most), ...job]);
}

/** Why an issue is closed although it has not recovered. */
export function renderEndings(endings: Ending[], mostBytes: number): string {
  const sentences = endings.map(({ series, reason }) => {
    const { commit } = pointOf(series, series.places.length - 1);
    return [
      code(series.name.benchmark),
      text(` ${metricLabel(series.name)} ${ENDINGS[reason]} `),
      linked(commitText(commit), commitUrl(series.repository, commit)),
      text('.'),
    ];
  });
  const opening = 'This regression had not recovered when its series ended, so Pacenote can no longer follow it.';
  return fitted(mostBytes, endings.length, (most) => [paragraph(text(opening)), bullets(sentences.slice(0, most))]);
}
