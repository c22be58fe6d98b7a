import {
  paint,
  textTable
} from "./chunk-AMZJMNFF.js";
import {
  STANDING_HEADINGS,
  allNotes,
  bothSides,
  callGrid,
  capacityPlots,
  changedCalls,
  changedFirst,
  changesOf,
  cohortReports,
  failedVariants,
  findSweeps,
  gateGrid,
  gatesOfSweep,
  hasFinding,
  hasOnlyUngated,
  isChange,
  latencyGrid,
  limitGrid,
  otherChanges,
  rankingTitle,
  reproducingCommand,
  rowStatistics,
  serverSeriesGrid,
  serverSeriesRows,
  slowerServices,
  standingCells,
  sweepGrid,
  tieSentences,
  tradePlots,
  ungatedGrid,
  ungatedSweepGrid,
  ungatedValues,
  versusHeadline,
  versusNotes
} from "./chunk-E7NY5NCD.js";
import "./chunk-BSB3VNNS.js";
import {
  answerListings
} from "./chunk-YSPLJUJU.js";
import {
  causeLines,
  listingLines
} from "./chunk-WDIM2JWR.js";
import {
  BARS
} from "./chunk-DRG2DBP3.js";
import "./chunk-4B3Z2IN4.js";
import "./chunk-IZ7DCV7O.js";
import {
  baselineSentence,
  comparisonSentence,
  failures,
  headline,
  limitText,
  limitValueText,
  quietCounts,
  resultsOf,
  standingOf,
  valueText
} from "./chunk-N4PZZ3RX.js";
import {
  numeric,
  titleOf
} from "./chunk-OPP474BY.js";
import {
  inert,
  oneLine
} from "./chunk-LCSABO67.js";
import "./chunk-MIO257XD.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import {
  centralStatistic,
  distributionOf,
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  brokenLimits
} from "./chunk-3MMEZVPH.js";
import {
  quantileOfSorted
} from "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import {
  clipped,
  formatValue
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/log.ts
import { stripVTControlCharacters } from "node:util";

// src/report/text-sections.ts
var LONGEST_NAME = 48;
var COLOURS = {
  failed: "red",
  regressed: "red",
  improved: "green",
  inconclusive: "yellow"
};
function painted(verdict, text) {
  const colour = COLOURS[verdict];
  return colour ? paint(colour, text) : text;
}
function shortName(name) {
  const line = oneLine(name);
  return line.length > LONGEST_NAME ? clipped(line, LONGEST_NAME / 2) + line.slice(-LONGEST_NAME / 2) : line;
}
function phraseText(phrase) {
  if (typeof phrase === "string") return oneLine(phrase);
  return "name" in phrase ? shortName(phrase.name) : painted(phrase.verdict, oneLine(phrase.words));
}
function cellText(cell) {
  return [cell].flat().map(phraseText).join("");
}
function gridText({ caption, headings, rows }) {
  if (rows.length === 0) return "";
  const table = textTable(
    headings.map((heading) => typeof heading === "string" ? oneLine(heading) : numeric(oneLine(titleOf(heading)))),
    rows.map((row) => row.map(cellText))
  );
  return caption ? `${cellText(caption)}
${table}` : table;
}
function launchLines({ launchChanges = [] }) {
  return launchChanges.map(
    ({ key, base, head }) => oneLine(`launch differs: ${key}${base === void 0 ? "" : `: ${base ?? "(not set)"} -> ${head ?? "(not set)"}`}`)
  );
}
function cohortLines({ groups, launch }) {
  return [
    ...groups.flatMap(({ title, facts, scope }) => [`${title}: ${facts.join(", ")}`, `  Scope: ${scope}`]),
    ...launch.map(([name, value]) => `${name}: ${value}`)
  ].map(oneLine);
}
function plotText({ benchmark, title, lines, findings = [] }) {
  return [oneLine(`${shortName(benchmark)}: ${title}`), ...lines, ...findings].join("\n");
}
function closing(report) {
  return inert([quietCounts(report), baselineSentence(report).replaceAll("`", "")].filter(Boolean).join(" "));
}
function reproductionLines(report) {
  const command = hasFinding(report) ? reproducingCommand(report) : void 0;
  return command ? [inert(`To reproduce this: ${command}`)] : [];
}

// src/report/log.ts
function latencyFacts({ benchmark }) {
  const latency = findMetric(benchmark, "latency");
  if (!latency) return [];
  const { summary, unit } = latency;
  const values = rowStatistics(latency).map((statistic) => `${statistic} ${valueText(summary[statistic], unit)}`);
  const central = centralStatistic(summary);
  const label = central === "mean" && summary.n !== 1 ? "latency mean" : "latency";
  if (values.length === 0) return [`${label} ${valueText(summary[central], unit)}`];
  return [`latency ${values.join(", ")}${summary.n === void 0 ? "" : ` (n=${summary.n})`}`];
}
function measurementLines(result, verbose) {
  const ungated = verbose || hasOnlyUngated(result) ? ungatedValues(result) : [];
  const facts = [...latencyFacts(result), ...ungated.map((value) => `${value.label} ${bothSides(value, "->")}`)];
  return [...new Set(facts)].map((fact) => oneLine(`${result.benchmark.name}: ${fact}`));
}
function limitLines({ limits }) {
  return limits.map(
    (limit) => oneLine(
      `limit ${limit.passed ? "kept" : "broken"}: ${limit.benchmark}: ${limitText(limit)}, found ${limitValueText(limit)}`
    )
  );
}
function renderLog(report, verbose) {
  const results = resultsOf(report);
  const { sweeps } = findSweeps(results);
  const swept = new Set(verbose ? [] : sweeps.flatMap(gatesOfSweep));
  const cohorts = cohortReports(report).flatMap(
    (cohort) => [`cohort ${cohort.outcome}`, ...cohortLines(cohort)].map((line) => oneLine(`${cohort.benchmark}: ${line}`))
  );
  const comparisons = report.comparisons.filter((comparison) => isChange(comparison) || !swept.has(comparison)).map(
    (comparison) => oneLine(
      `${comparison.movedByLayout ? standingOf(comparison) : comparison.verdict}: ${comparison.benchmark}: ${comparisonSentence(comparison)}`
    )
  );
  return [
    ...results.flatMap((result) => measurementLines(result, verbose)),
    ...serverSeriesRows(report.run).map(({ benchmark, name, figures }) => oneLine(`${benchmark}: ${name} ${figures}`)),
    ...capacityPlots(report.run.benchmarks).map(plotText),
    ...cohorts,
    ...sweeps.map((sweep) => stripVTControlCharacters(gridText(sweepGrid(sweep)))),
    ...tradePlots(results).changed.map(plotText),
    ...comparisons,
    ...listingLines(slowerServices(report)),
    ...listingLines(changedCalls(report)),
    ...causeLines(report),
    ...listingLines(otherChanges(report)),
    ...launchLines(report),
    ...limitLines(report),
    ...reproductionLines(report),
    `${headline(report)}. ${closing(report)}`.trimEnd()
  ].join("\n");
}

// src/report/histogram.ts
var BINS = 32;
var FEWEST_VALUES = 4;
var LEFT_OUT = 0.03;
function histogramsOf(sides) {
  const sorted = sides.map((values) => Float64Array.from(values).sort());
  const low = Math.min(...sorted.map((values) => quantileOfSorted(values, LEFT_OUT)));
  const high = Math.max(...sorted.map((values) => quantileOfSorted(values, 1 - LEFT_OUT)));
  if (sides.some(({ length }) => length < FEWEST_VALUES) || !(low > 0 && high > low)) return void 0;
  const shares = sides.map((values) => {
    const counts = new Array(BINS).fill(0);
    for (const value of values.filter((each) => each >= low && each <= high)) {
      const bin = Math.min(BINS - 1, Math.floor(BINS * Math.log(value / low) / Math.log(high / low)));
      counts[bin] = (counts[bin] ?? 0) + 1;
    }
    return counts.map((count) => count / values.length);
  });
  const tallest = Math.max(...shares.flat());
  const bar = (share) => BARS[Math.ceil(share / tallest * BARS.length) - 1] ?? " ";
  return { low, high, sides: shares.map((side) => side.map(bar).join("")) };
}
function rowsOf({ benchmark, base }) {
  const latency = findMetric(benchmark, "latency");
  const before = base.find(({ metric }) => metric === "latency")?.distribution;
  const after = latency && distributionOf(latency);
  const drawn = before && after && histogramsOf([before, after]);
  if (!latency || !drawn) return [];
  const [low, high] = [drawn.low, drawn.high].map((end) => formatValue(end, latency.unit));
  const [baseBars = "", headBars = ""] = drawn.sides;
  return [
    [{ name: benchmark.name }, "base", `\u2502${baseBars}\u2502`],
    ["", "head", `\u2502${headBars}\u2502`],
    ["", "", ` ${low} ${high.padStart(BINS - low.length - 1)}`]
  ];
}
function histogramGrid(results, most) {
  const drawn = results.map(rowsOf).filter(({ length }) => length > 0);
  const rest = drawn.length - most;
  return {
    headings: ["Distribution", "", ""],
    rows: [...drawn.slice(0, most).flat(), ...rest > 0 ? [["", "", `--verbose draws ${rest} more.`]] : []]
  };
}

// src/report/terminal.ts
var MOST_HISTOGRAMS = 5;
function cohortSection(cohort) {
  const outcome = paint(cohort.outcome === "PASS" ? "green" : "red", cohort.outcome);
  return [`${paint("bold", shortName(cohort.benchmark))}: cohort ${outcome}`, ...cohortLines(cohort)].join("\n  ");
}
function renderMeasurements(report, verbose) {
  const results = resultsOf(report);
  const { sweeps, others } = findSweeps(results);
  const swept = new Set(verbose ? [] : sweeps.flatMap(gatesOfSweep));
  const quiet = report.comparisons.filter((gate) => !isChange(gate) && gate.verdict !== "failed" && !swept.has(gate));
  const sections = [
    gridText(latencyGrid(results)),
    gridText(histogramGrid(changedFirst(results), verbose ? results.length : MOST_HISTOGRAMS)),
    gridText(ungatedGrid(verbose ? others : others.filter(hasOnlyUngated))),
    ...(verbose ? sweeps : []).map(ungatedSweepGrid).map(gridText),
    gridText(serverSeriesGrid(report.run)),
    verbose ? gridText(callGrid(report)) : "",
    ...capacityPlots(report.run.benchmarks).map(plotText),
    ...cohortReports(report).map(cohortSection),
    ...sweeps.map(sweepGrid).map(gridText),
    ...tradePlots(results).changed.map(plotText),
    gridText(gateGrid(quiet)),
    gridText(limitGrid(report.limits.filter(({ passed }) => passed)))
  ];
  return sections.map((section) => section && `
${section}
`).join("");
}
function renderVerdict(report) {
  const tone = report.doubts && !["failed", "regressed"].includes(report.verdict) ? "inconclusive" : report.verdict;
  const sections = [
    `${paint("bold", painted(tone, `${headline(report)}.`))} ${closing(report)}`.trimEnd(),
    gridText(gateGrid(changesOf(report))),
    listingLines(slowerServices(report)).join("\n"),
    listingLines(changedCalls(report)).join("\n"),
    causeLines(report).join("\n"),
    listingLines(otherChanges(report)).join("\n"),
    launchLines(report).join("\n"),
    gridText(limitGrid(brokenLimits(report))),
    ...reproductionLines(report)
  ];
  return sections.map((section) => section && `
${section}
`).join("");
}

// src/report/versus/terminal.ts
function rankingSection(ranking, reference) {
  const headings = STANDING_HEADINGS.map((title) => title === "Rank" || title === "Value" ? numeric(title) : title);
  const rows = ranking.standings.map((standing) => standingCells(standing, ranking, reference).map(oneLine));
  return [oneLine(rankingTitle(ranking)), textTable(headings, rows), ...tieSentences(ranking).map(oneLine)].join("\n");
}
function renderVersusText(report) {
  const limits = report.limits.map(
    (limit) => oneLine(
      `limit ${limit.passed ? "kept" : "broken"}: ${limit.benchmark} on ${limit.variant}: ${limitText(limit)}, found ${limitValueText(limit)}`
    )
  );
  const sections = [
    ...report.rankings.map((ranking) => rankingSection(ranking, report.reference)),
    listingLines(answerListings(report.answers, report.reference)).join("\n"),
    limits.join("\n"),
    paint("bold", oneLine(`${versusHeadline(report)}.`))
  ];
  return sections.filter(Boolean).join("\n\n");
}

// src/cli/print-report.ts
function printFailures(failed, output) {
  for (const [error, group] of groupBy(failed, (each) => each.error ?? ""))
    output.error(`${group.map(({ name }) => name).join(", ")}: ${error}`);
}
function printReport(report, output, verbose = false) {
  const notes = [
    ...(report.parts ?? []).map(({ name, verdict, comparedWith }) => `${name}: ${verdict}. ${comparedWith}`.trim()),
    ...report.acceptedBy === void 0 ? [] : [`The label "${report.acceptedBy}" lets the regressions pass.`],
    ...allNotes(report)
  ];
  if (output.isInteractive && !output.wantsJson) {
    const isWarning = (note) => typeof note !== "string" && note.severity === "warning";
    const remarks = notes.filter((note) => !isWarning(note));
    output.write(renderMeasurements(report, verbose) + (remarks.length > 0 ? "\n" : ""));
    output.notes(remarks);
    output.write(renderVerdict(report));
    output.notes(notes.filter(isWarning));
  } else {
    output.result(report, () => renderLog(report, verbose));
    output.notes(notes);
  }
  printFailures(failures(report), output);
}
function printRanking(report, output) {
  output.result(report, () => renderVersusText(report));
  output.notes(versusNotes(report));
  const failed = failedVariants(report).map(({ variant, benchmark, error }) => ({
    name: `${benchmark} on ${variant}`,
    error
  }));
  printFailures(failed, output);
}
export {
  printRanking,
  printReport
};
