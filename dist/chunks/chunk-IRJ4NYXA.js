import {
  STANDING_HEADINGS,
  allNotes,
  bestVariant,
  byUrgency,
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
  isChange,
  latencyGrid,
  limitGrid,
  otherChanges,
  rankingTitle,
  regressionsOf,
  reproducingCommand,
  serverSeriesGrid,
  slowerServices,
  standingCells,
  sweepGrid,
  tieSentences,
  tradePlots,
  ungatedGrid,
  ungatedSweepGrid,
  versusHeadline,
  versusNotes
} from "./chunk-E7NY5NCD.js";
import {
  answerListings
} from "./chunk-YSPLJUJU.js";
import {
  causeBlocks,
  causeSentence,
  listingBlocks
} from "./chunk-WDIM2JWR.js";
import {
  bullets,
  capped,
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
  tableOf,
  text
} from "./chunk-IZ7DCV7O.js";
import {
  RESULT_FILES
} from "./chunk-XZX2H4OS.js";
import {
  baselineSentence,
  comparisonSentence,
  failures,
  headline,
  limitText,
  limitValueText,
  quietCounts,
  resultsOf,
  testbedText
} from "./chunk-N4PZZ3RX.js";
import {
  titleOf
} from "./chunk-OPP474BY.js";
import {
  TERMS
} from "./chunk-DDKWBQN6.js";
import {
  namedFunctions,
  placeInRepository
} from "./chunk-EP36ANNL.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  brokenLimits,
  failingLimits,
  possibleRegressions,
  warningsOf,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";

// src/report/markdown-grid.ts
function inline(phrase) {
  if (typeof phrase === "string") return text(phrase);
  if ("name" in phrase) return code(phrase.name);
  return (["failed", "regressed", "improved"].includes(phrase.verdict) ? strong : text)(phrase.words);
}
function inlines(cell) {
  return [cell].flat().map(inline);
}
function gridBlocks({ caption, headings, rows }, most) {
  return capped(rows, most, (shown) => [
    ...caption ? [paragraph(...inlines(caption))] : [],
    tableOf(
      headings.map((heading2) => [titleOf(heading2), typeof heading2 === "string" ? null : "right"]),
      shown.map((row) => row.map(inlines))
    )
  ]);
}

// src/report/markdown.ts
var ICONS = { failed: "\u274C", regressed: "\u{1F534}", improved: "\u{1F7E2}", unchanged: "\u2705" };
var FIRST_ROWS = 10;
var FIRST_SECTIONS = 3;
var OTHERS_SHARE = 0.2;
var MOST_NAMES_IN_A_FAILURE = 10;
var FOLDED_BELOW = 'under "All results"';
function iconOf({ verdict, doubts = [] }) {
  return doubts.length > 0 && verdict !== "failed" && verdict !== "regressed" ? "\u26A0\uFE0F" : ICONS[verdict] ?? "\u26AA";
}
function partTable(parts) {
  const rows = parts.map(({ name, verdict, comparedWith }) => [[code(name)], [text(verdict)], prose(comparedWith)]);
  return [table({ Job: null, Verdict: null, Baseline: null }, rows)];
}
function acceptance({ acceptedBy }) {
  if (acceptedBy === void 0) return [];
  return [paragraph(strong("Accepted:"), text(" the label "), code(acceptedBy), text(" lets the regressions pass."))];
}
function launchBlocks(changes) {
  const lines = changes.flatMap(({ key, base, head }) => {
    if (base === void 0) return [`! ${key} differs. The values of variables are not shown.`];
    const marked = (sign, value) => value ? `${key}: ${value}`.split("\n").map((line) => `${sign} ${line}`) : [];
    return [...marked("-", base), ...marked("+", head)];
  });
  return [
    paragraph(text("Each side was launched by its own config, and they differ:")),
    codeBlock(lines.join("\n"), "diff")
  ];
}
function failuresByError(report) {
  return [...groupBy(failures(report), ({ error }) => error ?? "").values()];
}
function failureBlocks(groups) {
  return groups.flatMap((group) => {
    const names = group.slice(0, MOST_NAMES_IN_A_FAILURE).flatMap(({ name }) => [text(", "), code(name)]);
    const rest = group.length - MOST_NAMES_IN_A_FAILURE;
    return [
      paragraph(...names.slice(1), text(`${rest > 0 ? ` and ${rest} more` : ""} failed:`)),
      codeBlock(group[0]?.error ?? "")
    ];
  });
}
function cohortBlocks(cohorts) {
  return cohorts.flatMap(({ benchmark, outcome, groups, launch }) => [
    paragraph(code(benchmark), text(": "), strong(outcome)),
    table(
      { Group: null, Figures: null, Scope: null },
      groups.map(({ title, facts, scope }) => [[text(title)], [text(facts.join(", "))], [text(scope)]])
    ),
    bullets(launch.map(([name, value]) => [text(`${name}: `), code(value)]))
  ]);
}
function plotBlocks(plots) {
  return plots.flatMap(({ benchmark, title, lines, findings = [] }) => [
    paragraph(code(benchmark), text(`: ${title}`)),
    codeBlock(lines.join("\n")),
    ...findings.map((finding) => paragraph(text(finding)))
  ]);
}
function commandBlocks(report) {
  const command = reproducingCommand(report);
  return command ? [paragraph(text("To reproduce this:")), codeBlock(command, "sh")] : [];
}
function circumstances({ run }) {
  const facts = [
    run.commit && `Commit \`${shortCommit(run.commit)}\`${run.dirty ? ", with uncommitted changes" : ""}`,
    `Testbed: ${testbedText(run.testbed)}`
  ].filter((fact) => typeof fact === "string");
  const server = run.launch?.server?.run;
  return bullets([...facts.map(prose), ...server ? [[text("Server: "), code(server)]] : []]);
}
function firstScreen(report, sweeps) {
  const { launchChanges = [], profiles = [], run } = report;
  const swept = new Set(sweeps.flatMap(gatesOfSweep));
  const changes = changesOf(report).filter((change) => !swept.has(change));
  const [warnings, broken, failed] = [warningsOf(report), brokenLimits(report), failuresByError(report)];
  const curves = tradePlots(resultsOf(report)).changed;
  const closing = `${quietCounts(report)} ${baselineSentence(report)}`.trim();
  return {
    longestList: Math.max(FIRST_ROWS, warnings.length, launchChanges.length, profiles.length),
    blocks(most, few) {
      const [rows, sections] = [Math.min(most, FIRST_ROWS), Math.min(few, FIRST_SECTIONS)];
      return [
        heading(text(`${iconOf(report)} ${headline(report)} in `), code(run.suite)),
        ...acceptance(report),
        ...capped(warnings, few, (shown) => shown.map((warning) => quote(text("\u26A0\uFE0F "), ...prose(warning)))),
        ...capped(failed, sections, failureBlocks, FOLDED_BELOW),
        ...capped(changes, rows, (shown) => gridBlocks(gateGrid(shown), rows), FOLDED_BELOW),
        ...sweeps.flatMap((sweep) => gridBlocks(sweepGrid(sweep), rows)),
        ...listingBlocks(slowerServices(report), run),
        ...listingBlocks(changedCalls(report), run),
        ...capped(curves, sections, plotBlocks, 'under "LLM loads"'),
        ...causeBlocks(report, sections),
        ...listingBlocks(otherChanges(report), run),
        ...capped(launchChanges, few, launchBlocks),
        ...capped(broken, rows, (shown) => gridBlocks(limitGrid(shown), rows), FOLDED_BELOW),
        ...closing ? [paragraph(...prose(closing))] : [],
        ...hasFinding(report) ? commandBlocks(report) : []
      ];
    }
  };
}
function gridsBlocks(grids, most) {
  return capped(grids, most, (shown) => shown.flatMap((grid) => gridBlocks(grid, most)));
}
function foldedAway(report, shownSweeps) {
  const { comparisons, limits, parts = [] } = report;
  const results = resultsOf(report);
  const { sweeps, others } = findSweeps(results);
  const loads = sweeps.filter(({ name }) => !shownSweeps.some((shown) => shown.name === name)).map(sweepGrid);
  const { changed, quiet } = tradePlots(results);
  const curves = [...changed.slice(FIRST_SECTIONS), ...quiet];
  const latency = latencyGrid(changedFirst(results));
  const gates = gateGrid(byUrgency(comparisons));
  const bounds = limitGrid(limits.toSorted((a, b) => Number(a.passed) - Number(b.passed)));
  const ungated = [ungatedGrid(others), ...sweeps.map(ungatedSweepGrid)].filter(({ rows: rows2 }) => rows2.length > 0);
  const failed = failuresByError(report).slice(FIRST_SECTIONS);
  const cohorts = cohortReports(report);
  const plots = capacityPlots(changedFirst(results).map(({ benchmark }) => benchmark));
  const series = serverSeriesGrid(report.run);
  const calls = callGrid(report);
  const notes = allNotes(report).flatMap((note) => note.severity === "warning" ? [] : note.text);
  const rows = [latency, gates, bounds, series, calls, ...loads, ...ungated].map((grid) => grid.rows);
  const isOpen = !hasFinding(report) && baselineSentence(report) === "" && results.length <= FIRST_ROWS;
  return {
    longestList: Math.max(
      ...[...rows, ungated, loads, curves, failed, cohorts, plots, notes, parts].map(({ length }) => length)
    ),
    blocks: (most, few) => [
      ...folded("LLM loads", [...gridsBlocks(loads, few), ...capped(curves, few, plotBlocks)], isOpen),
      ...folded("Capacity", capped(plots, few, plotBlocks), isOpen),
      ...folded("Latency", gridBlocks(latency, few), isOpen),
      ...folded("All results", [
        ...gridBlocks(gates, most),
        ...gridBlocks(bounds, few),
        ...capped(failed, few, failureBlocks)
      ]),
      ...folded("Metrics without a gate", gridsBlocks(ungated, few)),
      ...folded("Server metrics", gridBlocks(series, few)),
      ...folded("Calls to services", gridBlocks(calls, few)),
      ...folded("Cohorts", capped(cohorts, few, cohortBlocks)),
      ...folded(
        "Notes",
        capped(notes, few, (shown) => [bullets(shown.map(prose))])
      ),
      ...folded("How this was measured", [
        circumstances(report),
        ...capped(parts, few, partTable),
        ...hasFinding(report) ? [] : commandBlocks(report)
      ])
    ]
  };
}
function renderMarkdown(report, mostBytes = Number.POSITIVE_INFINITY) {
  const changedSweeps = findSweeps(resultsOf(report)).sweeps.filter((sweep) => sweep.loads.length <= FIRST_ROWS && gatesOfSweep(sweep).some(isChange)).slice(0, FIRST_SECTIONS);
  const sections = [firstScreen(report, changedSweeps), foldedAway(report, changedSweeps)];
  const longestList = Math.max(...sections.map((section) => section.longestList));
  return fitted(
    mostBytes,
    Math.ceil(longestList / OTHERS_SHARE),
    (most) => sections.flatMap((section) => section.blocks(most, Math.ceil(most * OTHERS_SHARE)))
  );
}

// src/report/versus/markdown.ts
function rankingBlocks(ranking, reference, mostTies) {
  const columns = Object.fromEntries(
    STANDING_HEADINGS.map((title) => [title, title === "Value" ? "right" : null])
  );
  const rows = ranking.standings.map(
    (standing) => standingCells(standing, ranking, reference).map((cell, column) => [(column === 1 ? code : text)(cell)])
  );
  return [
    paragraph(...prose(`${rankingTitle(ranking)}:`)),
    table(columns, rows),
    ...capped(tieSentences(ranking), mostTies, (shown) => [bullets(shown.map(prose))])
  ];
}
function renderVersusMarkdown(report, mostBytes = Number.POSITIVE_INFINITY) {
  const { rankings, reference, verdict, suite, testbed, rerun } = report;
  const notes = versusNotes(report);
  const [warnings = [], remarks = []] = [true, false].map(
    (wanted) => notes.filter(({ severity }) => severity === "warning" === wanted).map((note) => prose(note.text))
  );
  const failures2 = failedVariants(report);
  const broken = report.limits.filter(({ passed }) => !passed);
  const lists = [rankings, notes, failures2, broken, ...rankings.map(({ ties }) => ties)];
  return fitted(mostBytes, Math.max(...lists.map(({ length }) => length)), (most) => [
    heading(...prose(`${verdict === "failed" ? "\u274C" : "\u{1F4CA}"} ${versusHeadline(report)} in `), code(suite)),
    ...capped(warnings, most, (shown) => shown.map((warning) => quote(text("\u26A0\uFE0F "), ...warning))),
    ...listingBlocks(answerListings(report.answers, reference)),
    ...capped(rankings, most, (shown) => shown.flatMap((ranking) => rankingBlocks(ranking, reference, most))),
    ...capped(broken, most, (shown) => [
      bullets(
        shown.map((limit) => [
          code(limit.variant),
          text(" breaks a limit of "),
          code(limit.benchmark),
          text(`: expected ${limitText(limit)}, found ${limitValueText(limit)}.`)
        ])
      )
    ]),
    ...capped(
      failures2,
      most,
      (shown) => shown.flatMap(({ variant, benchmark, error }) => [
        paragraph(code(benchmark), text(" failed on "), code(variant), text(":")),
        codeBlock(error)
      ])
    ),
    ...folded(
      "Notes",
      capped(remarks, most, (shown) => [bullets(shown)])
    ),
    ...folded("How to reproduce this locally", [
      paragraph(text(`Testbed: ${testbedText(testbed)}`)),
      ...rerun ? [codeBlock(rerun, "sh")] : []
    ])
  ]);
}

// src/ci/announcement.ts
import { resolve } from "node:path";

// src/ci/cause-annotations.ts
function causeAnnotations({ profiles = [] }) {
  return profiles.flatMap((profile) => {
    const placed = namedFunctions(profile).filter(placeInRepository);
    const named = placed.find((each) => placeInRepository(each)?.touched) ?? placed[0];
    if (!named) return [];
    const { file, line } = placeInRepository(named) ?? {};
    const { verb, more } = TERMS[profile.measure];
    const does = profile.measure === "time" ? "spends more time" : `${verb[0]} ${more}`;
    return { title: `${profile.benchmark} ${does} here`, message: causeSentence(profile, named), file, line };
  });
}

// src/ci/announcement.ts
var TONES = {
  failed: "error",
  regressed: "error",
  improved: "success",
  unchanged: "success"
};
function toneOf(report) {
  const tone = TONES[report.verdict] ?? "info";
  const isAccepted = report.acceptedBy !== void 0 && report.verdict === "regressed" && failingLimits(report).length === 0;
  return isAccepted || tone !== "error" && warningsOf(report).length > 0 ? "warning" : tone;
}
function limitAnnotation(owner, limit) {
  const message = `${owner}: expected ${limitText(limit)}, found ${limitValueText(limit)}`;
  return { title: `${owner} broke a limit`, message };
}
function warningAnnotations(report) {
  return warningsOf(report).map((message) => ({ title: "Pacenote", message }));
}
function fileOutputs(folder) {
  return {
    results: resolve(folder),
    "report-json": resolve(folder, RESULT_FILES.report),
    "report-md": resolve(folder, RESULT_FILES.markdown)
  };
}
function announceReport(report) {
  const regressions = withVerdict(report, "regressed").map((comparison) => ({
    title: `${comparison.benchmark} regressed`,
    message: `${comparison.benchmark}: ${comparisonSentence(comparison)}`
  }));
  const isAccepted = report.acceptedBy !== void 0;
  return {
    tone: toneOf(report),
    isNews: ["failed", "regressed", "improved"].includes(report.verdict) || possibleRegressions(report).length > 0 || report.memoryChanges !== void 0 || (report.doubts ?? []).length > 0,
    markdown: (mostBytes) => renderMarkdown(report, mostBytes),
    errors: [
      ...failures(report).map(({ name, error }) => ({ title: `${name} failed`, message: error ?? "" })),
      ...isAccepted ? [] : regressions,
      ...failingLimits(report).map((limit) => limitAnnotation(limit.benchmark, limit))
    ],
    warnings: [...causeAnnotations(report), ...warningAnnotations(report), ...isAccepted ? regressions : []],
    outputs: (folder) => ({
      verdict: report.verdict,
      regressions: regressions.length,
      "broken-limits": brokenLimits(report).length,
      "run-json": resolve(folder, RESULT_FILES.run),
      ...fileOutputs(folder)
    }),
    isShard: report.run.shard !== void 0,
    runToGather: report.parts ? void 0 : report.run.id
  };
}
function failingOn(shortfalls, announcement) {
  if (shortfalls.length === 0) return announcement;
  const errors = [...announcement.errors, ...shortfalls.map(({ text: text2 }) => ({ title: "Pacenote", message: text2 }))];
  return { ...announcement, isNews: true, tone: "error", errors };
}
function announceRanking(report, shortfalls = []) {
  const broken = report.limits.filter(({ passed }) => !passed);
  return {
    tone: report.verdict === "failed" ? "error" : "info",
    isNews: true,
    markdown: (mostBytes) => renderVersusMarkdown(report, mostBytes),
    errors: failedVariants(report).map(({ variant, benchmark, error }) => ({
      title: `${benchmark} failed on ${variant}`,
      message: error
    })),
    warnings: [
      ...warningAnnotations({ notes: report.notes.filter((note) => !shortfalls.includes(note)) }),
      ...broken.map((limit) => limitAnnotation(`${limit.benchmark} on ${limit.variant}`, limit))
    ],
    outputs: (folder) => ({
      verdict: report.verdict,
      best: bestVariant(report) ?? "",
      regressions: shortfalls.length > 0 ? regressionsOf(report).length : 0,
      "broken-limits": broken.length,
      ...fileOutputs(folder)
    })
  };
}

export {
  renderMarkdown,
  renderVersusMarkdown,
  TONES,
  announceReport,
  failingOn,
  announceRanking
};
