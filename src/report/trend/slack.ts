// Only what Slack and Mattermost read alike: code spans and <ADDRESS|links>. Their marks for bold differ.
import { commitUrl, rangeUrl } from '../../model/commit-links.ts';
import { clipped, counted } from '../../model/format.ts';
import type { TrendChange } from '../../model/trend.ts';
import { oneLine } from '../plain-text.ts';
import { changeSentence, commitText, isRangeWider, leaderOf, paceText } from './wording.ts';

/** Slack splits a longer message. */
const MOST_CHARACTERS = 4000;
const LONGEST_LINE = 300;
const MOST_GROUPS = 10;
const MOST_ROWS = 5;
const STAND_INS: Record<string, string> = { '<': '‹', '>': '›', '`': "'", '@': '@\u2060' };

/**
 * Mattermost shows an escape such as `&lt;` as it is in a code span, so the marks of a mention or a link are replaced.
 * It would also notify `@channel`.
 */
function defused(text: string): string {
  return oneLine(text)
    .replace(/[<>`@]/g, (mark) => STAND_INS[mark] ?? '')
    .replace(/&(?=(amp|lt|gt);)/g, '&amp;');
}

function code(text: string): string {
  return `\`${clipped(defused(text).trim(), LONGEST_LINE)}\``;
}

function link(label: string, url: string | undefined): string | undefined {
  return url && /^https?:\/\/[^\s<>|]+$/.test(url) ? `<${url}|${label}>` : undefined;
}

function placeOf(leader: TrendChange): string {
  const { kind, repository, commit, range, message } = leader;
  const span = `${commitText(range.good)}..${commitText(range.bad)}`;
  const commits = link(span, rangeUrl(repository, range.good, range.bad)) ?? code(span);
  if (kind === 'drift') return `A drift of ${paceText(leader)}, in ${commits}`;
  const own = link(commitText(commit), commitUrl(repository, commit)) ?? code(commitText(commit));
  return `At ${own}${message?.trim() ? ` ${code(message)}` : ''}${isRangeWider(leader) ? `, or elsewhere in ${commits}` : ''}`;
}

function groupText(group: TrendChange[]): string {
  const leader = leaderOf(group);
  const rows = group
    .slice(0, MOST_ROWS)
    .map((change) => `• ${code(changeSentence(change))} in ${code(change.suite)} on ${code(change.testbed)}`);
  if (group.length > MOST_ROWS) rows.push(`• and ${group.length - MOST_ROWS} more`);
  // A command that had to be changed would not run.
  const { bisect = '' } = leader;
  return [placeOf(leader), ...rows, ...(bisect && code(bisect) === `\`${bisect}\`` ? [code(bisect)] : [])].join('\n');
}

/** One message about all `groups`, each the regressions of one commit or drift. */
export function renderSlackText(groups: TrendChange[][], jobUrl?: string): string {
  const repository = /([^/]+\/[^/]+)\/?$/.exec(groups[0]?.[0]?.repository ?? '')?.[1];
  const job = link('See the job', jobUrl);
  const heading = `Pacenote found ${counted(groups.flat().length, 'new regression')}${repository ? ` in ${code(repository)}` : ''}.${job ? ` ${job}.` : ''}`;
  const texts = groups.slice(0, MOST_GROUPS).map(groupText);
  for (let shown = texts.length; ; shown--) {
    const rest = groups.slice(shown).flat().length;
    const more = rest > 0 ? [`The output of \`pacenote trend\` has ${rest} more.`] : [];
    const text = [heading, ...texts.slice(0, shown), ...more].join('\n\n');
    if (text.length <= MOST_CHARACTERS || shown === 0) return text;
  }
}
