import {
  commitText,
  dayOf,
  isRangeWider,
  leaderOf,
  levelsText,
  paceText,
  periodText,
  statusText,
  trendCounts,
  trendHeadline
} from "./chunk-GQXEYMRD.js";
import {
  pointOf
} from "./chunk-6BXNEI57.js";
import {
  bullets,
  code,
  codeBlock,
  commitUrl,
  fitted,
  folded,
  heading,
  paragraph,
  prose,
  rangeUrl,
  strong,
  table,
  text
} from "./chunk-7MLJZQI4.js";
import {
  sparkline
} from "./chunk-DRG2DBP3.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-S6RAOLXD.js";
import {
  changeText,
  intervalText,
  metricLabel
} from "./chunk-4R4FJUJX.js";
import {
  clipped,
  counted
} from "./chunk-JTYNSRME.js";

// src/report/trend/markdown.ts
var ICONS = { regressed: "\u{1F534}", unchanged: "\u2705", new: "\u26AA" };
var LONGEST_NAME_IN_TITLE = 100;
var ENDINGS = {
  ungated: "has not been gated since",
  replaced: "has had another testbed, workload or unit, and so a new series, since",
  unmeasured: "has not been measured since"
};
function linked(label, url) {
  return url ? { type: "link", url, children: [code(label)] } : code(label);
}
function placeOf(leader) {
  const { repository, commit, range, message } = leader;
  const span = linked(
    `${commitText(range.good)}..${commitText(range.bad)}`,
    rangeUrl(repository, range.good, range.bad)
  );
  if (leader.kind === "drift")
    return paragraph(strong("Drift"), text(` of ${paceText(leader)}, in `), span, text(`, ${periodText(leader)}`));
  return paragraph(
    strong(dayOf(leader)),
    text(" at "),
    linked(commitText(commit), commitUrl(repository, commit)),
    ...message ? [text(" "), code(message)] : [],
    text(isRangeWider(leader) ? ", or elsewhere in " : ", in "),
    span
  );
}
function more(count) {
  return count > 0 ? [paragraph(text(`${count} more are in the output of `), code("pacenote trend"), text("."))] : [];
}
function groupBlocks(group, mostRows) {
  const rows = group.slice(0, mostRows).map((change) => [
    [code(change.benchmark)],
    [text(metricLabel(change))],
    [code(change.suite), text(" on "), code(change.testbed)],
    [text(levelsText(change))],
    [strong(changeText(change)), text(` ${intervalText(change)}`.trimEnd())],
    [text(statusText(change))],
    [text(sparkline(change.values))]
  ]);
  const bisect = group.find(isUnrecovered)?.bisect;
  return [
    placeOf(leaderOf(group)),
    table({ Benchmark: null, Metric: null, Suite: null, Level: null, Change: null, Verdict: null, Trend: null }, rows),
    ...more(group.length - rows.length),
    ...bisect ? [codeBlock(bisect, "sh")] : []
  ];
}
function groupList(groups, most) {
  return [
    ...groups.slice(0, most).flatMap((group) => groupBlocks(group, most)),
    ...more(groups.slice(most).flat().length)
  ];
}
function renderTrendMarkdown(report, mostBytes) {
  const alarms = groupsWhere(report, isAlarm);
  const others = groupsWhere(report, (change) => !isAlarm(change));
  return fitted(mostBytes, report.changes.length + report.drifts.length, (most) => [
    heading(text(`${ICONS[report.verdict]} ${trendHeadline(report)}`)),
    ...groupList(alarms, most),
    paragraph(text(trendCounts(report))),
    ...folded("Other changes", groupList(others, most)),
    ...folded("Notes", report.notes.length > 0 ? [bullets(report.notes.map(prose))] : [])
  ]);
}
function issueTitle(group) {
  const [worst, leader] = [group[0], leaderOf(group)];
  const name = clipped(`${worst.benchmark} ${metricLabel(worst)}`.replace(/[`\p{Cc}]/gu, " "), LONGEST_NAME_IN_TITLE);
  const others = group.length > 1 ? `, and ${counted(group.length - 1, "more series", "more series")}` : "";
  const place = leader.kind === "drift" ? `over ${counted(leader.commits, "commit")}` : `at ${commitText(leader.commit)}`;
  return clipped(`Performance regression ${place}: \`${name}\` ${changeText(worst)}${others}`, 250);
}
function renderIssueText(opening, group, jobUrl, mostBytes) {
  const job = jobUrl ? [paragraph({ type: "link", url: jobUrl, children: [text("The job that found it")] })] : [];
  return fitted(mostBytes, group.length, (most) => [paragraph(text(opening)), ...groupBlocks(group, most), ...job]);
}
function renderEndings(endings, mostBytes) {
  const sentences = endings.map(({ series, reason }) => {
    const { commit } = pointOf(series, series.places.length - 1);
    return [
      code(series.name.benchmark),
      text(` ${metricLabel(series.name)} ${ENDINGS[reason]} `),
      linked(commitText(commit), commitUrl(series.repository, commit)),
      text(".")
    ];
  });
  const opening = "This regression had not recovered when its series ended, so Pacenote can no longer follow it.";
  return fitted(mostBytes, endings.length, (most) => [paragraph(text(opening)), bullets(sentences.slice(0, most))]);
}

export {
  renderTrendMarkdown,
  issueTitle,
  renderIssueText,
  renderEndings
};
