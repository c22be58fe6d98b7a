import {
  capacityCurves,
  isTimeline
} from "./chunk-AZB3YDIK.js";
import {
  bullets,
  capped,
  code,
  lineUrl,
  paragraph,
  text
} from "./chunk-V5WPW5S3.js";
import {
  sparkline
} from "./chunk-DRG2DBP3.js";
import {
  changeText,
  comparisonSentence,
  failures,
  intervalText,
  limitText,
  limitValueText,
  metricLabel,
  rankOf,
  standingOf,
  valueText
} from "./chunk-6MITTIL3.js";
import {
  NO_VALUE,
  numeric,
  withoutEmptyColumns
} from "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-BJHBIDEQ.js";
import {
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  MOST_NAMED,
  namedFunctions
} from "./chunk-O52QSB6R.js";
import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  LARGE_CHANGE,
  brokenLimits,
  possibleRegressions,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  centralStatistic,
  findMetric,
  shortCommit
} from "./chunk-NFLHER4B.js";
import {
  bySeverity,
  withoutFigures,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";
import {
  clipped,
  counted,
  formatPercent,
  formatValue
} from "./chunk-WQ6AIQIT.js";

// src/model/versus.ts
var VERSUS_SCHEMA = 1;
function failedVariants({
  variants
}) {
  return variants.flatMap(
    ({ name: variant, benchmarks }) => benchmarks.flatMap(
      ({ name, state, error = "" }) => state === "failed" ? { variant, benchmark: name, error } : []
    )
  );
}
function bestVariant({ rankings, verdict, variants }) {
  if (rankings.some(({ standings }) => standings.length < variants.length)) return void 0;
  const firsts = rankings.map(({ standings }) => standings.flatMap(({ rank, variant }) => rank === 1 ? variant : []));
  const [winner] = firsts.find((names) => names.length === 1) ?? [];
  return verdict !== "failed" && winner !== void 0 && firsts.every((names) => names.includes(winner)) ? winner : void 0;
}

// src/report/notes.ts
var NAMES_IN_A_NOTE = 10;
var GATES_IN_A_NOTE = 3;
var WORDINGS_OF_A_TOPIC = 3;
function fullName({ owner, gate }) {
  return gate === void 0 ? owner : `${owner} ${gate}`;
}
function ownersText(group2) {
  const owners = [...new Set(group2.map(group2.length <= GATES_IN_A_NOTE ? fullName : ({ owner }) => owner))];
  const rest = owners.length - NAMES_IN_A_NOTE;
  return owners.slice(0, NAMES_IN_A_NOTE).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function asOne(group2) {
  const [first] = group2;
  const differ = group2.some(({ note }) => note.text !== first.note.text);
  const source = differ ? ` (These are the figures of ${fullName(first)}. The JSON report has the others'.)` : "";
  return first.note.withText(`${ownersText(group2)}: ${first.note.text}${source}`);
}
function mergeNotes(owned) {
  return [...groupBy(owned, ({ note }) => note.topic).values()].flatMap((ofTopic) => {
    const wordings = [...groupBy(ofTopic, ({ note }) => withoutFigures(note.text)).values()];
    const left = wordings.slice(WORDINGS_OF_A_TOPIC).flat().length;
    const shown = wordings.slice(0, WORDINGS_OF_A_TOPIC).map(asOne);
    const rest = ` The JSON report has ${counted(left, "more note")} like this.`;
    return shown.map((note) => left > 0 && note === shown.at(-1) ? note.withText(note.text + rest) : note);
  });
}
function allNotes(report) {
  const said = new Set(report.notes.map(({ text: text2 }) => text2));
  const owned = [
    ...report.run.benchmarks.flatMap(({ name, notes }) => notes.map((note) => ({ owner: `\`${name}\``, note }))),
    ...report.comparisons.flatMap(
      (comparison) => comparison.notes.map((note) => ({ owner: `\`${comparison.benchmark}\``, gate: metricLabel(comparison), note }))
    )
  ];
  return bySeverity(
    withoutRepeats([
      ...report.notes,
      ...report.run.notes,
      ...mergeNotes(owned.filter(({ note }) => !said.has(note.text)))
    ])
  );
}

// src/report/versus/wording.ts
function versusHeadline(report) {
  const failed = new Set(failedVariants(report).map(({ variant }) => variant)).size;
  if (failed > 0) return `${counted(failed, "variant")} of ${report.variants.length} failed`;
  const best = bestVariant(report);
  if (best !== void 0) return `\`${best}\` is the best of ${report.variants.length} variants`;
  if (report.verdict === "ranked") return `No single best among ${report.variants.length} variants`;
  return report.rankings.length > 0 ? "Cannot tell these apart" : "Nothing could be ranked";
}
function rankingTitle(ranking) {
  return `\`${ranking.benchmark}\` ${metricLabel(ranking)}, in ${counted(ranking.blocks, "block")}`;
}
var STANDING_HEADINGS = ["Rank", "Variant", "Value", "Interval", "Against the reference"];
function standingCells(standing, { unit }, reference) {
  const { rank, variant, value, interval, change } = standing;
  const against = `${changeText({ change, base: null, head: value, unit })} ${intervalText({ change })}`.trim();
  return [
    String(rank),
    variant,
    formatValue(value, unit),
    interval ? `${formatValue(interval.low, unit)} to ${formatValue(interval.high, unit)}` : "",
    variant === reference ? "reference" : against
  ];
}
function tieSentences({ ties, threshold }) {
  return ties.map(({ variants: [first, second], isWithinThreshold }) => {
    const extent = isWithinThreshold ? `They differ by less than ${formatPercent(threshold)}.` : "More blocks may show a difference.";
    return `Cannot tell these apart: \`${first}\` and \`${second}\`. ${extent}`;
  });
}
function versusNotes({ variants, comparisons, notes }) {
  const owned = [
    ...variants.flatMap(
      ({ name: variant, benchmarks }) => benchmarks.flatMap(({ name, notes: notes2 }) => notes2.map((note) => ({ owner: `\`${name}\` on \`${variant}\``, note })))
    ),
    ...comparisons.flatMap((comparison) => {
      const owner = `\`${comparison.benchmark}\` ${metricLabel(comparison)} on \`${comparison.variant}\``;
      return comparison.notes.filter(({ code: code2 }) => code2 !== "failed-on-base").map((note) => ({ owner, note }));
    })
  ];
  return bySeverity([...notes, ...mergeNotes(owned)]);
}

// src/report/capacity-wording.ts
var CAUSES = {
  failures: "too many failures",
  queue: "the queue grows",
  condition: "a target is missed",
  concurrency: "no free connection",
  client: "the client fell behind"
};
function curveTitle({ condition: { metric, statistic } }) {
  return `${metric} ${statistic} by rate`;
}
function targetText({ condition: { operator, bound, unit } }) {
  return `target ${operator} ${formatValue(bound, unit)}`;
}
function kneeText({ knee, isBound }) {
  return `capacity ${isBound ? "at least " : ""}${formatValue(knee, "/s")}`;
}
function outcomeText({ holds, cause }) {
  return holds ? "holds" : cause ? CAUSES[cause] : "does not hold";
}

// src/report/capacity-plot.ts
var CELLS = { before: 20, after: 10 };
function barOf(value, bound) {
  const { before, after } = CELLS;
  const cells = value ? Math.max(1, Math.round(before * value / bound)) : 0;
  const bar = (cells > before + after ? `${"\u2588".repeat(before + after - 1)}\u25B6` : "\u2588".repeat(cells)).padEnd(
    before + after
  );
  return `${bar.slice(0, before)}\u2502${bar.slice(before)}`;
}
function linesOf(curve) {
  const { condition, points, knee } = curve;
  const columns = [
    points.map(({ rate }) => formatValue(rate, "/s")),
    points.map(({ value }) => value === null ? "\u2013" : oneLine(formatValue(value, condition.unit)))
  ].map((cells) => cells.map((cell) => cell.padStart(Math.max(...cells.map(({ length }) => length)))));
  const labels = points.map((_, at) => `${columns.map((cells) => cells[at]).join("  ")}  `);
  const rows = points.map((point, at) => `${labels[at]}${barOf(point.value, condition.bound)} ${outcomeText(point)}`);
  const indent = (labels[0]?.length ?? 0) + CELLS.before;
  const below = points.filter(({ rate }) => rate <= knee).length;
  return [
    `${" ".repeat(indent)}\u2577 ${oneLine(targetText(curve))}`,
    ...rows.toSpliced(below, 0, `${"\u2500".repeat(indent)}\u253C${"\u2500".repeat(CELLS.after)} ${kneeText(curve)}`)
  ];
}
function capacityPlots(benchmarks) {
  return benchmarks.flatMap(
    (benchmark) => capacityCurves(benchmark).map((curve) => ({
      benchmark: benchmark.name,
      title: oneLine(curveTitle(curve)),
      lines: linesOf(curve)
    }))
  );
}

// src/report/phrases.ts
function signed(value, unit) {
  return `${value < 0 ? "-" : "+"}${formatValue(Math.abs(value), unit)}`;
}
function addedText({ estimate, low, high }) {
  return `${signed(estimate, "s")} (${signed(low, "s")} to ${signed(high, "s")})`;
}
function inline(phrase, { repository, commit, dirty }) {
  if (typeof phrase === "string") return text(phrase);
  if ("name" in phrase) return code(phrase.name);
  const label = code(`${phrase.file}:${phrase.line}`);
  const url = dirty ? void 0 : lineUrl(repository, commit, phrase.file, phrase.line);
  return url ? { type: "link", url, children: [label] } : label;
}
function plain(phrases) {
  const words = phrases.map((phrase) => {
    if (typeof phrase === "string") return phrase;
    return "name" in phrase ? phrase.name : `${phrase.file}:${phrase.line}`;
  });
  return oneLine(words.join(""));
}
function listingBlocks(listings, run) {
  const inlines = (phrases) => phrases.map((phrase) => inline(phrase, run));
  return listings.flatMap(({ summary, items }) => [
    paragraph(...inlines(summary)),
    ...items.length > 0 ? [bullets(items.map(inlines))] : []
  ]);
}
function listingLines(listings) {
  return listings.flatMap(({ summary, items }) => [plain(summary), ...items.map((item) => `  ${plain(item)}`)]);
}

// src/report/cause.ts
var LONGEST_NAME = 120;
var NEARLY_ALL = 0.9;
function seconds(value) {
  return formatValue(value, "s");
}
function placePhrases({ name, file, line, touched }) {
  const outside = file === "" ? [] : [" in ", { name: file }];
  return [
    { name: clipped(name, LONGEST_NAME) },
    ...line === void 0 ? outside : [" at ", { file, line }],
    ...touched ? [", which this change edits"] : []
  ];
}
function functionPhrases(profiled, amount) {
  const { caller } = profiled;
  return [...placePhrases(profiled), ...caller ? [", called from ", ...placePhrases(caller)] : [], `: ${amount}`];
}
function explainedSentence(profile) {
  const named = namedFunctions(profile);
  const [subject, ending] = named.length === 1 ? ["One function", "s"] : [`${named.length} functions`, ""];
  const explained = named.reduce((sum, { change }) => sum + (change?.estimate ?? 0), 0);
  const { estimate = 0, low = 0 } = profile.total.change ?? {};
  const share = explained / estimate;
  if (low <= (share < 0.5 ? explained : 0)) return `${subject} take${ending} more CPU time.`;
  const amount = share >= NEARLY_ALL ? "about all" : `${share < 0.5 ? "only " : ""}about ${formatPercent(share)}`;
  return `${subject} explain${ending} ${amount} of the added CPU time.`;
}
function mismatchSentence(slowdown, addedCpu) {
  if (!addedCpu) return [];
  if (addedCpu.high < slowdown / 2)
    return ["Most of the slowdown is waiting, as for a free core, or work that the profiler does not see."];
  return addedCpu.low > 2 * slowdown ? ["The added CPU time is larger, as it counts all threads and the profiler's cost."] : [];
}
function findingSentence(profile) {
  const { finding, total, slowdown, per } = profile;
  const change = total.change ? `${addedText(total.change)} for each ${per}` : "an unknown amount";
  if (finding === "waiting") return `It waits longer. CPU time does not explain the slowdown: it changed by ${change}.`;
  if (finding === "unclear") return `No function stands out from the noise. CPU time changed by ${change}.`;
  const cause = finding === "functions" ? explainedSentence(profile) : `CPU time grew by ${change}, but no single function stands out.`;
  if (slowdown === void 0) return finding === "functions" ? `${cause} Times are for each ${per}.` : cause;
  return [`Each ${per} is ${seconds(slowdown)} slower.`, cause, ...mismatchSentence(slowdown, total.change)].join(" ");
}
function causeOf(profile) {
  const { benchmark, finding, functions, total, per } = profile;
  if (finding === void 0)
    return {
      summary: [{ name: benchmark }, `: Each ${per} takes ${seconds(total.head)} of CPU time. These take the most:`],
      items: functions.slice(0, MOST_NAMED).map((each) => functionPhrases(each, seconds(each.head)))
    };
  return {
    summary: [{ name: benchmark }, `: ${findingSentence(profile)}`],
    items: namedFunctions(profile).map((each) => functionPhrases(each, each.change ? addedText(each.change) : ""))
  };
}
function flameGraphOf(profiles) {
  return profiles.flatMap(({ file }) => file ?? []).slice(0, 1);
}
function causeBlocks({ profiles = [], run }, most) {
  return capped(profiles, most, (shown) => [
    ...listingBlocks(shown.map(causeOf), run),
    ...flameGraphOf(shown).map((file) => paragraph(text("The flame graph is "), code(file), text(" in the results.")))
  ]);
}
function causeLines({ profiles = [] }) {
  return [
    ...listingLines(profiles.map(causeOf)),
    ...flameGraphOf(profiles).map((file) => oneLine(`The flame graph is ${file} in the results.`))
  ];
}
function causeSentence(profile, named) {
  const amount = `${named.change ? addedText(named.change) : seconds(named.head)} for each ${profile.per}`;
  return plain([...functionPhrases(named, amount), " of ", { name: profile.benchmark }]);
}

// src/report/cohorts.ts
function group(title, facts, scope) {
  const known = facts.filter((fact) => typeof fact === "string");
  return { title, facts: known.length > 0 ? known : ["not reported"], scope };
}
function groupsOf(benchmark) {
  const count = (key, noun, label = "") => {
    const value = benchmark.details?.[key];
    return typeof value === "number" && `${label}${counted(value, noun)}`;
  };
  const figure = (label, name, statistic = "p50", unit) => {
    const metric = findMetric(benchmark, name);
    const value = metric?.summary[statistic];
    return metric && value !== void 0 && `${label} ${formatValue(value, unit ?? metric.unit)}`.trim();
  };
  const least = figure("prompts of", "prompt_tokens", "min", "");
  return [
    group(
      "Load",
      [
        count("jobs", "job"),
        count("slots", "slot"),
        count("overflow", "overflow job"),
        count("waves", "wave", "at least ")
      ],
      "All jobs are released together. Those without a slot wait in the server."
    ),
    group(
      "Tokens",
      [
        count("engineContext", "token", "engine context ") || "engine context unknown",
        count("jobContext", "token", "context per job "),
        least && figure(`${least} to`, "prompt_tokens", "max"),
        figure("total prompt", "total_prompt_tokens"),
        figure("total generated", "total_output_tokens")
      ],
      "The server's own usage for one cohort, with any chat template."
    ),
    group(
      "Cohort rates",
      [
        figure("generated", "output_throughput"),
        figure("", "throughput"),
        figure("", "jobs_per_hour", "p50", "jobs/hour"),
        figure("whole cohort in", "cohort_latency")
      ],
      "From the release to the end of the last job. Includes queue time, prefill, decode and HTTP."
    ),
    group(
      "Latency",
      ["p50", "p95", "max"].map((statistic) => figure(statistic, "latency", statistic)),
      "From the release to the end of each job. Includes queue time and HTTP."
    ),
    group(
      "Server's rates",
      [figure("prefill", "server_prefill_rate"), figure("decode", "server_decode_rate")],
      "The median job, as the server timed it in its slot. Leaves out queue time and HTTP."
    )
  ];
}
function launchOf({ details = {} }, { launch }) {
  const settings = {
    Launch: launch?.server?.run ?? launch?.server?.url,
    Variables: launch?.env.join(", "),
    Server: details.server,
    Model: details.model,
    API: details.api,
    Sampling: details.bansEnd === false ? "greedy" : "greedy, with end-of-sequence banned"
  };
  return Object.entries(settings).filter(
    (entry) => typeof entry[1] === "string" && entry[1] !== ""
  );
}
function outcomeOf({ name }, report) {
  const isAmong = (found) => found.some(({ benchmark }) => benchmark === name);
  if (isAmong(withVerdict(report, "regressed"))) return "REGRESSED";
  if (isAmong(brokenLimits(report))) return "LIMIT BROKEN";
  return isAmong(possibleRegressions(report)) ? "POSSIBLY REGRESSED" : "PASS";
}
function cohortReports(report) {
  return report.run.benchmarks.filter(({ state, details }) => state === "ok" && typeof details?.waves === "number").map((benchmark) => ({
    benchmark: benchmark.name,
    outcome: outcomeOf(benchmark, report),
    groups: groupsOf(benchmark),
    launch: launchOf(benchmark, report.run)
  }));
}

// src/report/gates.ts
function isChange(comparison) {
  return comparison.verdict === "regressed" || comparison.verdict === "improved" || comparison.possible === true;
}
function evidenceOf({ change }) {
  if (!change) return [Number.MAX_VALUE, 0];
  const { estimate, low, high } = change;
  return [Math.max(0, low, -high), Math.abs(estimate) / (high - low) || 0];
}
function byUrgency(comparisons) {
  return comparisons.toSorted((a, b) => {
    const [first, second] = [evidenceOf(a), evidenceOf(b)];
    return rankOf(a) - rankOf(b) || second[0] - first[0] || second[1] - first[1] || 0;
  });
}
function changesOf({ comparisons }) {
  const changes = comparisons.filter(isChange);
  const shown = new Set(changes.map(({ benchmark, metric }) => `${benchmark}
${metric}`));
  return byUrgency(
    changes.filter(
      ({ benchmark, metric, restates = metric }) => restates === metric || !shown.has(`${benchmark}
${restates}`)
    )
  );
}
function changeCell(comparison) {
  const [words, interval] = [changeText(comparison), intervalText(comparison)];
  return words && [{ words, verdict: comparison.verdict }, interval && ` ${interval}`];
}
function gateGrid(comparisons) {
  return withoutEmptyColumns({
    headings: ["Benchmark", "Metric", numeric("Base"), numeric("Head"), "Change", "Verdict", "Recent"],
    rows: comparisons.map((comparison) => [
      { name: comparison.benchmark },
      metricLabel(comparison),
      valueText(comparison.base, comparison.unit),
      valueText(comparison.head, comparison.unit),
      changeCell(comparison),
      comparison.possible ? "possible regression" : standingOf(comparison),
      sparkline(comparison.recent ?? [])
    ])
  });
}
function limitGrid(limits) {
  return {
    headings: ["Benchmark", "Limit", numeric("Found"), "Result"],
    rows: limits.map((limit) => [
      { name: limit.benchmark },
      limitText(limit),
      limitValueText(limit),
      limit.passed ? "kept" : { words: "broken", verdict: "regressed" }
    ])
  };
}

// src/report/measurements.ts
var LATENCY_ROW = ["mean", "p10", "p25", "p50", "p75", "p90"];
var TAILS = /* @__PURE__ */ new Map([
  ["latency", ["p95", "p99"]],
  ["ttft", ["p95", "p99"]],
  ["itl", ["p99"]]
]);
function resultsOf({ run, comparisons, baseMetrics = [] }) {
  const gates = groupBy(comparisons, ({ benchmark }) => benchmark);
  const base = groupBy(baseMetrics, ({ benchmark }) => benchmark);
  return run.benchmarks.map((benchmark) => ({
    benchmark,
    gates: gates.get(benchmark.name) ?? [],
    base: base.get(benchmark.name) ?? []
  }));
}
function changedFirst(results) {
  return results.toSorted((a, b) => Number(b.gates.some(isChange)) - Number(a.gates.some(isChange)));
}
function rowStatistics({ summary }) {
  const present = LATENCY_ROW.filter((statistic) => summary[statistic] !== void 0);
  return summary.n === 1 || present.length < 2 ? [] : present;
}
function latencyRowOf({ benchmark }) {
  const latency = findMetric(benchmark, "latency");
  return latency && rowStatistics(latency).length > 0 ? latency : void 0;
}
function latencyGrid(results) {
  return withoutEmptyColumns({
    headings: ["Latency", ...[...LATENCY_ROW, "Samples"].map(numeric)],
    rows: results.flatMap((result) => {
      const latency = latencyRowOf(result);
      if (!latency) return [];
      const { summary, unit } = latency;
      const values = LATENCY_ROW.map((statistic) => valueText(summary[statistic], unit));
      return [[{ name: result.benchmark.name }, ...values, valueText(summary.n, "")]];
    })
  });
}
function hasOnlyUngated(result) {
  return result.gates.length === 0 && !latencyRowOf(result);
}
function ungatedValues({ benchmark, gates, base }) {
  return benchmark.metrics.flatMap((metric) => {
    const { name, unit, summary } = metric;
    const before = base.find((each) => each.metric === name)?.summary;
    const central = centralStatistic(summary);
    const isSingle = summary.n === 1;
    return [central, ...isSingle ? [] : TAILS.get(name) ?? []].flatMap((statistic) => {
      const isGated = gates.some((gate) => gate.metric === name && (isSingle || gate.statistic === statistic));
      const [was, is] = [before?.[statistic], summary[statistic]];
      if (isGated || is === void 0) return [];
      return {
        label: metricLabel({ metric: name, statistic: statistic === central ? void 0 : statistic }),
        base: was === void 0 ? void 0 : valueText(was, unit),
        head: valueText(is, unit)
      };
    });
  });
}
function bothSides({ base, head }, arrow) {
  return base === void 0 ? head : `${base} ${arrow} ${head}`;
}
function ungatedGrid(results) {
  return withoutEmptyColumns({
    headings: ["Benchmark", "Metric", numeric("Base"), numeric("Head")],
    rows: results.flatMap(
      (result) => ungatedValues(result).map(({ label, base, head }) => [
        { name: result.benchmark.name },
        label,
        base ?? NO_VALUE,
        head
      ])
    )
  });
}

// src/report/other-changes.ts
var MOST_ITEMS = 5;
var MOST_TOTALS = 3;
function shortList(summary, items) {
  const rest = items.length - MOST_ITEMS;
  const more = rest > 0 ? [[`and ${rest} more, in report.json`]] : [];
  return items.length > 0 ? [{ summary, items: [...items.slice(0, MOST_ITEMS), ...more] }] : [];
}
function memoryListing({ memoryChanges = [] }) {
  return shortList(
    [`Peak memory changed. Without a gate, only a rise of over ${formatPercent(LARGE_CHANGE)} is a regression.`],
    byUrgency(memoryChanges).map((each) => [{ name: each.benchmark }, `: ${comparisonSentence(each)}`])
  );
}
function partsListing({ benchmark, unit, parts = [] }) {
  const item = ({ name, base, head }) => {
    const fate = base === null ? "new" : head === null ? "gone" : `now ${formatValue(head, unit)}`;
    return [{ name }, `: ${signed((head ?? 0) - (base ?? 0), unit)}, ${fate}`];
  };
  const items = parts.slice(0, MOST_ITEMS).map(item);
  return shortList([{ name: benchmark }, " changed most in these files:"], items);
}
function majorOf(versions) {
  return versions.map((version) => /^v?[0.]*\d*/.exec(version)?.[0]).join();
}
function rankOf2({ base, head }) {
  if (base.length === 0 || head.length === 0) return head.length > 0 ? 2 : 3;
  return majorOf(base) === majorOf(head) ? 1 : 0;
}
function versionPhrases({ base, head }) {
  const [was, is] = [{ name: base.join(", ") }, { name: head.join(", ") }];
  if (base.length === 0) return [is, " is new"];
  return head.length === 0 ? [was, " is gone"] : ["went from ", was, " to ", is];
}
function dependencyListing({ dependencyChanges = [], profiles = [] }) {
  const times = profiles.flatMap(
    ({ benchmark, per, dependencies = [] }) => dependencies.map((each) => ({ ...each, benchmark, per }))
  );
  const items = dependencyChanges.map((change) => ({ change, time: times.find(({ name }) => name === change.name) })).sort(
    (a, b) => (b.time?.change.estimate ?? 0) - (a.time?.change.estimate ?? 0) || rankOf2(a.change) - rankOf2(b.change)
  ).map(({ change, time }) => [
    { name: change.name },
    " ",
    ...versionPhrases(change),
    ...time ? [`, and holds ${addedText(time.change)} of each ${time.per} of `, { name: time.benchmark }] : []
  ]);
  return shortList([`${counted(items.length, "dependency", "dependencies")} changed:`], items);
}
function otherChanges(report) {
  const totals = byUrgency(report.comparisons.filter(({ parts }) => parts)).slice(0, MOST_TOTALS);
  return [...totals.flatMap(partsListing), ...memoryListing(report), ...dependencyListing(report)];
}

// src/report/reproduce.ts
function hasFinding(report) {
  return report.comparisons.some(isChange) || report.memoryChanges !== void 0 || brokenLimits(report).length > 0 || failures(report).length > 0;
}
function reproducingCommand({ run, baseline, comparisons }) {
  const { rerun, pairable } = run.launch ?? {};
  const [base] = baseline?.commits ?? [];
  const hasOtherCode = base !== void 0 && (base !== run.commit || run.dirty);
  if (!pairable || !hasOtherCode || !comparisons.some(isChange)) return rerun;
  return rerun?.replace(/^pacenote run/, (start) => `${start} --against ${shellQuote(shortCommit(base))}`);
}

// src/report/server-series.ts
var MOST_POINTS = 16;
function describe({ type, values }, times) {
  const points = times.flatMap(
    (time, index) => Number.isFinite(values[index]) ? { time, value: Number(values[index]) } : []
  );
  const known = points.map(({ value }) => value);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || new Set(known).size === 1) return void 0;
  const plain2 = (value) => formatValue(value, "");
  const shown = thinned([...points.keys()], MOST_POINTS).map((index) => points[index] ?? first);
  if (type !== "counter") {
    const figures = `from ${plain2(Math.min(...known))} to ${plain2(Math.max(...known))}, and ${plain2(last.value)} at the end`;
    return { figures, course: sparkline(shown.map(({ value }) => value)) };
  }
  if (known.some((value, index) => value < (known[index - 1] ?? value))) return { figures: "was reset", course: "" };
  const rise = last.value - first.value;
  const rates = shown.slice(1).map(({ time, value }, index) => {
    const before = shown[index] ?? first;
    return (value - before.value) / (time - before.time);
  });
  const seconds2 = last.time - first.time;
  return {
    figures: `rose by ${plain2(rise)}${seconds2 > 0 ? `, or ${plain2(rise / seconds2)} a second` : ""}`,
    course: sparkline(rates.filter(Number.isFinite))
  };
}
function serverSeriesRows({ benchmarks }) {
  return benchmarks.flatMap(({ name: benchmark, state, details }) => {
    const timeline = details?.timeline;
    if (state !== "ok" || !isTimeline(timeline)) return [];
    return timeline.series.flatMap((series) => {
      const described = describe(series, timeline.times);
      return described ? { benchmark, name: series.name, ...described } : [];
    });
  });
}
function serverSeriesGrid(run) {
  return withoutEmptyColumns({
    headings: ["Benchmark", "The server's series", "Change", "Over time"],
    rows: serverSeriesRows(run).map(({ benchmark, name, figures, course }) => [
      { name: benchmark },
      { name },
      figures,
      course
    ])
  });
}

// src/report/sweeps.ts
var LOAD_IN_NAME = /\/(concurrency=\d+(?:\/rate=[\d.e+-]+)?|rate=[\d.e+-]+)(?=$| [[(])/;
var USUAL_COLUMNS = ["ttft", "tpot", "latency", "output_throughput"].map(
  (metric) => ({ metric, statistic: "p50" })
);
var REMARKS = { regressed: "worse", improved: "better", inconclusive: "unclear" };
function findSweeps(results) {
  const loaded = results.flatMap((result) => {
    const [, load] = LOAD_IN_NAME.exec(result.benchmark.name) ?? [];
    return load === void 0 ? [] : { ...result, load };
  });
  const sweeps = [...groupBy(loaded, ({ benchmark }) => benchmark.name.replace(LOAD_IN_NAME, ""))].filter(([, loads]) => loads.length > 1 && loads.some(({ benchmark }) => findMetric(benchmark, "ttft"))).map(([name, loads]) => ({ name, loads }));
  const swept = new Set(sweeps.flatMap(({ loads }) => loads.map(({ benchmark }) => benchmark)));
  return { sweeps, others: results.filter(({ benchmark }) => !swept.has(benchmark)) };
}
function gatesOfSweep({ loads }) {
  return loads.flatMap(({ gates }) => gates);
}
function columnTitle({ metric, statistic }) {
  return metricLabel({ metric, statistic: statistic === "p50" ? void 0 : statistic });
}
function sweepCell({ benchmark, gates }, { metric, statistic }) {
  const gate = gates.find((each) => each.metric === metric && each.statistic === statistic);
  if (!gate) {
    const found = findMetric(benchmark, metric);
    return valueText(found?.summary[statistic], found?.unit ?? "");
  }
  const { verdict, head, unit } = gate;
  if (verdict === "failed") return NO_VALUE;
  const remarks = [changeText(gate), gate.possible ? "possibly worse" : REMARKS[verdict]].filter(Boolean);
  return { words: valueText(head, unit) + (remarks.length > 0 ? ` (${remarks.join(", ")})` : ""), verdict };
}
function sweepGrid(sweep) {
  const gates = gatesOfSweep(sweep);
  const columns = [...new Map([...USUAL_COLUMNS, ...gates].map((each) => [columnTitle(each), each])).values()];
  const changes = gates.some(({ change }) => change) ? ", with their change from the base" : "";
  return withoutEmptyColumns({
    caption: [{ name: sweep.name }, `: medians at each load${changes}`],
    headings: ["Load", ...columns.map(columnTitle)],
    rows: sweep.loads.map((result) => [
      result.benchmark.state === "failed" ? { words: `${result.load} (failed)`, verdict: "failed" } : result.load,
      ...columns.map((column) => sweepCell(result, column))
    ])
  });
}
function ungatedSweepGrid({ name, loads }) {
  const values = loads.map((result) => new Map(ungatedValues(result).map((value) => [value.label, value])));
  const labels = [...new Set(values.flatMap((byLabel) => [...byLabel.keys()]))];
  return withoutEmptyColumns({
    caption: [{ name }, loads.some(({ base }) => base.length > 0) ? ": base \u2192 head" : ""],
    headings: ["Metric", ...loads.map(({ load }) => numeric(load))],
    rows: labels.map((label) => [
      label,
      ...values.map((byLabel) => {
        const value = byLabel.get(label);
        return value ? bothSides(value, "\u2192") : NO_VALUE;
      })
    ])
  });
}

export {
  VERSUS_SCHEMA,
  failedVariants,
  bestVariant,
  capacityPlots,
  listingBlocks,
  listingLines,
  causeBlocks,
  causeLines,
  causeSentence,
  cohortReports,
  isChange,
  byUrgency,
  changesOf,
  gateGrid,
  limitGrid,
  resultsOf,
  changedFirst,
  rowStatistics,
  latencyGrid,
  hasOnlyUngated,
  ungatedValues,
  bothSides,
  ungatedGrid,
  allNotes,
  otherChanges,
  hasFinding,
  reproducingCommand,
  serverSeriesRows,
  serverSeriesGrid,
  findSweeps,
  gatesOfSweep,
  sweepGrid,
  ungatedSweepGrid,
  versusHeadline,
  rankingTitle,
  STANDING_HEADINGS,
  standingCells,
  tieSentences,
  versusNotes
};
