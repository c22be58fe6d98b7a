import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cohortReports
} from "./chunk-MXSUXMAS.js";
import {
  bullets,
  code,
  codeBlock,
  fitted,
  folded,
  heading,
  paragraph,
  prose,
  quote,
  strong,
  table,
  text
} from "./chunk-TDGL2T7G.js";
import {
  sparkline
} from "./chunk-ZCGOYSO4.js";
import {
  allNotes,
  baselineSentence,
  changeText,
  failures,
  headline,
  intervalText,
  limitText,
  limitValueText,
  metricLabel,
  quietCounts,
  testbedText,
  valueText
} from "./chunk-5JFALPTW.js";
import {
  VERDICTS,
  brokenLimits,
  shortCommit,
  warningIn,
  warningsOf,
  withVerdict
} from "./chunk-5OSLVOOU.js";

// src/report/markdown.ts
var ICONS = { failed: "\u274C", regressed: "\u{1F534}", improved: "\u{1F7E2}", unchanged: "\u2705" };
var STATISTICS_SHOWN = ["mean", "p50", "p90", "p95", "p99"];
var FOLDED_SHARE = 0.2;
function capped(items, most, render) {
  const shown = items.slice(0, most);
  const rest = items.length - shown.length;
  return [
    ...shown.length > 0 ? render(shown) : [],
    ...rest > 0 ? [paragraph(text(`${rest} more are in report.json.`))] : []
  ];
}
function byUrgency(comparisons) {
  const size = ({ change }) => change ? Math.abs(change.estimate) : Number.MAX_VALUE;
  return comparisons.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || size(b) - size(a));
}
function changeCell(comparison) {
  const isChange = comparison.verdict === "regressed" || comparison.verdict === "improved";
  const interval = intervalText(comparison);
  return [(isChange ? strong : text)(changeText(comparison)), text(interval && ` ${interval}`)];
}
function comparisonTable(comparisons) {
  const rows = comparisons.map((comparison) => [
    [code(comparison.benchmark)],
    [text(metricLabel(comparison))],
    [text(valueText(comparison.base, comparison.unit))],
    [text(valueText(comparison.head, comparison.unit))],
    changeCell(comparison),
    [text(comparison.verdict)],
    [text(sparkline(comparison.recent ?? []))]
  ]);
  return [
    table(
      { Benchmark: null, Metric: null, Base: "right", Head: "right", Change: null, Verdict: null, Recent: null },
      rows
    )
  ];
}
function limitTable(limits) {
  const rows = limits.map((limit) => [
    [code(limit.benchmark)],
    [text(limitText(limit))],
    [text(limitValueText(limit))],
    [limit.passed ? text("kept") : strong("broken")]
  ]);
  return [table({ Benchmark: null, Limit: null, Found: "right", Result: null }, rows)];
}
function measurementTable(entries) {
  const rows = entries.map(({ name, metric: { name: metric, unit, summary } }) => [
    [code(name)],
    [text(metric)],
    [text(summary.n?.toLocaleString("en-US") ?? "\u2013")],
    ...STATISTICS_SHOWN.map((statistic) => [text(valueText(summary[statistic], unit))])
  ]);
  const numbers = Object.fromEntries(["n", ...STATISTICS_SHOWN].map((title) => [title, "right"]));
  return [table({ Benchmark: null, Metric: null, ...numbers }, rows)];
}
function partTable(parts) {
  const rows = parts.map(({ name, verdict, comparedWith }) => [[code(name)], [text(verdict)], prose(comparedWith)]);
  return [table({ Job: null, Verdict: null, Baseline: null }, rows)];
}
function acceptance({ acceptedBy }) {
  if (acceptedBy === void 0) return [];
  return [paragraph(strong("Accepted:"), text(" the label "), code(acceptedBy), text(" lets the regressions pass."))];
}
function failureBlocks(benchmarks) {
  return benchmarks.flatMap(({ name, error }) => [paragraph(code(name), text(" failed:")), codeBlock(error ?? "")]);
}
function cohortBlocks(cohorts) {
  return cohorts.flatMap(({ benchmark, groups, launch }) => [
    paragraph(code(benchmark), text(": "), strong("PASS")),
    table(
      { Group: null, Figures: null, Scope: null },
      groups.map(({ title, facts, scope }) => [[text(title)], [text(facts.join(", "))], [text(scope)]])
    ),
    bullets(launch.map(([name, value]) => [text(`${name}: `), code(value)]))
  ]);
}
function reproduction({ run }) {
  const facts = [
    run.commit && `Commit \`${shortCommit(run.commit)}\`${run.dirty ? ", with uncommitted changes" : ""}`,
    `Testbed: ${testbedText(run.testbed)}`
  ].filter((fact) => typeof fact === "string");
  const server = run.launch?.server?.run;
  return [
    bullets([...facts.map(prose), ...server ? [[text("Server: "), code(server)]] : []]),
    ...run.launch?.rerun ? [codeBlock(run.launch.rerun, "sh")] : []
  ];
}
function renderMarkdown(report, mostBytes = Number.POSITIVE_INFINITY) {
  const changed = byUrgency(withVerdict(report, "regressed", "improved"));
  const measurements = report.run.benchmarks.flatMap(
    ({ name, metrics }) => metrics.map((metric) => ({ name, metric }))
  );
  const notes = allNotes(report).filter((note) => warningIn(note) === void 0);
  const longestList = Math.max(
    report.comparisons.length,
    report.limits.length,
    measurements.length,
    notes.length,
    report.notes.length,
    report.parts?.length ?? 0
  );
  return fitted(mostBytes, Math.ceil(longestList / FOLDED_SHARE), (most) => {
    const few = Math.ceil(most * FOLDED_SHARE);
    return [
      heading(text(`${ICONS[report.verdict] ?? "\u26AA"} ${headline(report)} in `), code(report.run.suite)),
      ...acceptance(report),
      ...capped(warningsOf(report), few, (shown) => shown.map((warning) => quote(text("\u26A0\uFE0F "), ...prose(warning)))),
      ...capped(changed, most, comparisonTable),
      ...capped(brokenLimits(report), most, limitTable),
      ...capped(failures(report), few, failureBlocks),
      paragraph(...prose(`${quietCounts(report)} ${baselineSentence(report)}`.trim())),
      ...capped(report.parts ?? [], few, partTable),
      ...folded("All results", [
        ...capped(byUrgency(report.comparisons), few, comparisonTable),
        ...capped(report.limits, few, limitTable),
        ...capped(measurements, few, measurementTable)
      ]),
      ...folded("Cohorts", capped(cohortReports(report.run), few, cohortBlocks)),
      ...folded(
        "Notes",
        capped(notes, few, (shown) => [bullets(shown.map(prose))])
      ),
      ...folded("How to reproduce this locally", reproduction(report))
    ];
  });
}

export {
  renderMarkdown
};
