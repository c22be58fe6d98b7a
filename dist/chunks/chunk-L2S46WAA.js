import {
  UNCONFIRMED_TEXT,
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
  trendOutlook
} from "./chunk-VKH6H2CL.js";
import {
  pointOf
} from "./chunk-G7T72NZ2.js";
import {
  sparkline
} from "./chunk-DRG2DBP3.js";
import {
  commitUrl,
  rangeUrl
} from "./chunk-4B3Z2IN4.js";
import {
  bullets,
  code,
  codeBlock,
  fitted,
  folded,
  heading,
  paragraph,
  prose,
  strong,
  table,
  text
} from "./chunk-IZ7DCV7O.js";
import {
  groupsWhere,
  isAlarm,
  isUnrecovered
} from "./chunk-UQMVMTWY.js";
import {
  changeText,
  intervalText,
  metricLabel
} from "./chunk-N4PZZ3RX.js";
import {
  clipped,
  counted
} from "./chunk-COGMZJGP.js";

// src/report/trend/markdown.ts
var ICONS = { regressed: "\u{1F534}", unconfirmed: "\u{1F7E1}", failing: "\u274C", stopped: "\u{1F7E1}", clear: "\u2705", new: "\u26AA" };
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
function groupBlocks(group, mostRows, status = statusText) {
  const rows = group.slice(0, mostRows).map((change) => [
    [code(change.benchmark)],
    [text(metricLabel(change))],
    [code(suiteText(change)), text(" on "), code(change.testbed)],
    [text(levelsText(change) || "chained")],
    [strong(changeText(change)), text(` ${intervalText(change)}`.trimEnd())],
    [text(status(change))],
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
function groupList(groups, most, status = statusText) {
  return [
    ...groups.slice(0, most).flatMap((group) => groupBlocks(group, most, status)),
    ...more(groups.slice(most).flat().length)
  ];
}
function failureList(failing, most) {
  const rows = failing.slice(0, most).map((failure) => [
    [code(failure.benchmark)],
    [code(suiteText(failure)), text(" on "), code(failure.testbed)],
    [text(`${dayOf(failure)} at `), code(commitText(failure.commit))],
    failure.error ? [code(failure.error)] : []
  ]);
  const columns = { "Failing benchmark": null, Suite: null, "Last run": null, Error: null };
  return failing.length > 0 ? [table(columns, rows), ...more(failing.length - rows.length)] : [];
}
function renderTrendMarkdown(report, mostBytes) {
  const outlook = trendOutlook(report);
  const isStopped = (change) => outlook.stopped.includes(change);
  const others = groupsWhere(report, (change) => !isAlarm(change) && !isStopped(change));
  const jumps = jumpGroups(report);
  const worse = jumps.filter((group) => group.some(isAlarm));
  const better = jumps.filter((group) => !group.some(isAlarm));
  const { changes, drifts, unconfirmed, failing } = report;
  return fitted(mostBytes, changes.length + drifts.length + unconfirmed.length + failing.length, (most) => [
    heading(text(`${ICONS[outlook.state]} ${trendHeadline(outlook)}`)),
    ...groupList(groupsWhere(report, isAlarm), most),
    ...groupList(worse, most, jumpText),
    ...worse.length > 0 ? [paragraph(text(UNCONFIRMED_TEXT))] : [],
    ...failureList(failing, most),
    ...groupList(groupsWhere(report, isStopped), most),
    paragraph(text(trendCounts(report))),
    ...folded("Other changes", [...groupList(better, most, jumpText), ...groupList(others, most)]),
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
