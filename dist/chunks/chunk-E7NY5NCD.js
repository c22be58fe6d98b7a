import {
  capacityCurves,
  isTimeline
} from "./chunk-BSB3VNNS.js";
import {
  answerListings
} from "./chunk-YSPLJUJU.js";
import {
  MOST_ITEMS,
  addedText,
  shortList
} from "./chunk-WDIM2JWR.js";
import {
  sparkline
} from "./chunk-DRG2DBP3.js";
import {
  LOAD_IN_NAME,
  SETTINGS_IN_NAME,
  changeText,
  comparisonSentence,
  curveNameOf,
  failures,
  hasProvedChange,
  intervalText,
  limitText,
  limitValueText,
  metricLabel,
  rankOf,
  standingOf,
  tokenRatesOf,
  tradesOf,
  valueText
} from "./chunk-N4PZZ3RX.js";
import {
  NO_VALUE,
  numeric,
  withoutEmptyColumns
} from "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  centralStatistic,
  findMetric,
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  LARGE_CHANGE,
  brokenLimits,
  possibleRegressions,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  SERVER
} from "./chunk-3ORVKH6F.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  bySeverity,
  withoutFigures,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";
import {
  clipped,
  counted,
  formatPercent,
  formatSignedPercent,
  formatValue,
  signed
} from "./chunk-COGMZJGP.js";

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
  const said = new Set(report.notes.map(({ text }) => text));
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
function outcomeOf(report) {
  const failed = new Set(failedVariants(report).map(({ variant }) => variant)).size;
  if (failed > 0) return `${counted(failed, "variant")} of ${report.variants.length} failed`;
  const best = bestVariant(report);
  if (best !== void 0) return `\`${best}\` is the best of ${report.variants.length} variants`;
  if (report.verdict === "ranked") return `No single best among ${report.variants.length} variants`;
  return report.rankings.length > 0 ? "Cannot tell these apart" : "Nothing could be ranked";
}
function versusHeadline(report) {
  return outcomeOf(report) + (report.answers?.some(({ differs }) => differs) ? " (different answers)" : "");
}
function regressionsOf({ comparisons, answers = [], reference }) {
  return [
    ...comparisons.filter(({ verdict }) => verdict === "regressed").map(
      (each) => `\`${each.variant}\` is worse than \`${reference}\` in \`${each.benchmark}\`: ${comparisonSentence(each)}.`
    ),
    ...answers.filter(({ differs }) => differs).map((each) => `\`${each.variant}\` answers \`${each.benchmark}\` differently from \`${reference}\`.`)
  ];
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
      return comparison.notes.filter(({ code }) => code !== "failed-on-base").map((note) => ({ owner, note }));
    })
  ];
  return bySeverity([...notes, ...mergeNotes(owned)]);
}

// src/report/calls.ts
var LONGEST_CALL = 160;
var MOST_NAMED = 5;
var MOST_BENCHMARKS = 3;
function shortened(call) {
  return clipped(call.replace(/^(SELECT )(?:[^()]|\([^()]*\)){12,}?( FROM )/i, "$1\u2026$2"), LONGEST_CALL);
}
function amount(count) {
  return String(Number(count < 100 ? count.toPrecision(3) : count.toFixed(0)));
}
function changePhrases({ service, call, per, base, head, changed }) {
  if (!base) return [];
  const each = ({ seconds, count }) => formatValue(seconds / count, "s");
  const change = changed === "seconds" ? `${each(base)} \u2192 ${each(head)} a call` : changed === "misses" ? `${amount(base.misses)} \u2192 ${amount(head.misses)} misses a ${per}` : `${amount(base.count)} \u2192 ${amount(head.count)} calls a ${per}`;
  const time = changed === "misses" || head.seconds === base.seconds ? "" : `, ${signed(head.seconds - base.seconds, "s")}`;
  const misses = changed === "count" && head.misses > 0 && head.misses === head.count ? ", and each is a miss" : "";
  const ofEach = changed === "seconds" ? ` a ${per}` : "";
  return [{ name: shortened(call) }, " to ", { name: service }, `: ${change}${time}${ofEach}${misses}`];
}
function changedCalls({ calls = [] }) {
  const changed = calls.filter((group2) => group2.changed);
  return [...groupBy(changed, ({ benchmark }) => benchmark)].slice(0, MOST_BENCHMARKS).map(([name, groups]) => ({
    summary: ["These calls of ", { name }, " changed:"],
    items: [
      ...groups.slice(0, MOST_NAMED).map(changePhrases),
      ...groups.length > MOST_NAMED ? [[`and ${groups.length - MOST_NAMED} more, in report.json`]] : []
    ]
  }));
}
function callGrid({ calls = [] }) {
  const cells = (figures) => figures ? [amount(figures.count), figures.seconds ? formatValue(figures.seconds, "s") : NO_VALUE] : ["", ""];
  return withoutEmptyColumns({
    headings: ["Benchmark", "Service", "Call", ...["Base calls", "Base time", "Calls", "Time"].map(numeric)],
    rows: calls.map(({ benchmark, service, call, base, head }) => [
      { name: benchmark },
      { name: service },
      { name: shortened(call) },
      ...cells(base),
      ...cells(head)
    ])
  });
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
    points.map(({ rate: rate2 }) => formatValue(rate2, "/s")),
    points.map(({ value }) => value === null ? "\u2013" : oneLine(formatValue(value, condition.unit)))
  ].map((cells) => cells.map((cell) => cell.padStart(Math.max(...cells.map(({ length }) => length)))));
  const labels = points.map((_, at) => `${columns.map((cells) => cells[at]).join("  ")}  `);
  const rows = points.map((point, at) => `${labels[at]}${barOf(point.value, condition.bound)} ${outcomeText(point)}`);
  const indent = (labels[0]?.length ?? 0) + CELLS.before;
  const below = points.filter(({ rate: rate2 }) => rate2 <= knee).length;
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
function outcomeOf2({ name }, report) {
  const isAmong = (found) => found.some(({ benchmark }) => benchmark === name);
  if (isAmong(withVerdict(report, "regressed"))) return "REGRESSED";
  if (isAmong(brokenLimits(report))) return "LIMIT BROKEN";
  return isAmong(possibleRegressions(report)) ? "POSSIBLY REGRESSED" : "PASS";
}
function cohortReports(report) {
  return report.run.benchmarks.filter(({ state, details }) => state === "ok" && typeof details?.waves === "number").map((benchmark) => ({
    benchmark: benchmark.name,
    outcome: outcomeOf2(benchmark, report),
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
        // A figure with no statistic is read as a median.
        label: metricLabel({ metric: name, statistic: statistic === "p50" || isSingle ? void 0 : statistic }),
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

// src/report/trade-listing.ts
function changeOf({ base, head, gate }) {
  const isProved = gate?.verdict === "improved" || gate?.verdict === "regressed";
  return `${formatSignedPercent(head / base - 1)}${isProved ? "" : " (not proved)"}`;
}
var EXCHANGES = {
  oneUser: "more answers at once, so it makes more tokens in all and fewer for each user",
  inAll: "fewer answers at once, so it makes more tokens for each user and fewer in all"
};
function tradeListings(report) {
  const trades = tradesOf(report);
  return Object.entries(EXCHANGES).flatMap(
    ([lost, exchange]) => shortList(
      [`This is a trade. The server works on ${exchange}. If you want that, accept the regression.`],
      trades.filter((trade) => trade.lost === lost).map(({ benchmark, oneUser, inAll }) => [
        { name: benchmark },
        `: ${changeOf(inAll)} tokens/s in all, and ${changeOf(oneUser)} for one user`
      ])
    )
  );
}

// src/report/other-changes.ts
var MOST_TOTALS = 3;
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
function servicesListing({ benchmark, services = [] }) {
  const item = ({ name, base, head }) => [
    ...name === SERVER ? ["The server"] : ["The service ", { name }],
    `: ${formatValue(base, "s")} \u2192 ${formatValue(head, "s")}, ${signed(head - base, "s")}`
  ];
  return shortList([{ name: benchmark }, " takes more CPU time for each request in:"], services.map(item));
}
function slowerServices({ comparisons }) {
  return byUrgency(comparisons.filter(({ services }) => services)).slice(0, MOST_TOTALS).flatMap(servicesListing);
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
    ({ benchmark, per, unit, dependencies = [] }) => dependencies.map((each) => ({ ...each, benchmark, per, unit }))
  );
  const items = dependencyChanges.map((change) => ({ change, time: times.find(({ name }) => name === change.name) })).sort(
    (a, b) => (b.time?.change.estimate ?? 0) - (a.time?.change.estimate ?? 0) || rankOf2(a.change) - rankOf2(b.change)
  ).map(({ change, time }) => [
    { name: change.name },
    " ",
    ...versionPhrases(change),
    ...time ? [`, and holds ${addedText(time.change, time.unit)} of each ${time.per} of `, { name: time.benchmark }] : []
  ]);
  return shortList([`${counted(items.length, "dependency", "dependencies")} changed:`], items);
}
function otherChanges(report) {
  const totals = byUrgency(report.comparisons.filter(({ parts }) => parts)).slice(0, MOST_TOTALS);
  return [
    ...answerListings(report.answers),
    ...tradeListings(report),
    ...totals.flatMap(partsListing),
    ...memoryListing(report),
    ...dependencyListing(report)
  ];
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
  return rerun?.replace(/(?:^| && )pacenote run/, (start) => `${start} --against ${shellQuote(shortCommit(base))}`);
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
  const plain = (value) => formatValue(value, "");
  const shown = thinned([...points.keys()], MOST_POINTS).map((index) => points[index] ?? first);
  if (type !== "counter") {
    const figures = `from ${plain(Math.min(...known))} to ${plain(Math.max(...known))}, and ${plain(last.value)} at the end`;
    return { figures, course: sparkline(shown.map(({ value }) => value)) };
  }
  if (known.some((value, index) => value < (known[index - 1] ?? value))) return { figures: "was reset", course: "" };
  const rise = last.value - first.value;
  const rates = shown.slice(1).map(({ time, value }, index) => {
    const before = shown[index] ?? first;
    return (value - before.value) / (time - before.time);
  });
  const seconds = last.time - first.time;
  return {
    figures: `rose by ${plain(rise)}${seconds > 0 ? `, or ${plain(rise / seconds)} a second` : ""}`,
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
var USUAL_COLUMNS = ["ttft", "tpot", "latency", "output_throughput"].map(
  (metric) => ({ metric, statistic: "p50" })
);
var REMARKS = { regressed: "worse", improved: "better", inconclusive: "unclear" };
function findSweeps(results) {
  const loaded = results.flatMap((result) => {
    const [, load] = SETTINGS_IN_NAME.exec(result.benchmark.name) ?? [];
    return load === void 0 ? [] : { ...result, load };
  });
  const sweeps = [...groupBy(loaded, ({ benchmark }) => benchmark.name.replace(SETTINGS_IN_NAME, ""))].filter(([, loads]) => loads.length > 1 && loads.some(({ benchmark }) => findMetric(benchmark, "ttft"))).map(([name, loads]) => ({ name, loads }));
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

// src/report/trade-curves.ts
var SIDES = ["base", "head"];
function pointOf({ oneUser, inAll }, side) {
  return { oneUser: oneUser[side], inAll: inAll[side] };
}
function lighterFirst(a, b) {
  const numbers = ({ load }) => load.split("/").map((setting) => Number(setting.split("=")[1]));
  return numbers(a).reduce((order, value, at) => order || value - (numbers(b)[at] ?? 0), 0);
}
function tradeCurvesOf(results) {
  const loads = results.flatMap((result) => {
    const { name } = result.benchmark;
    const [, load] = LOAD_IN_NAME.exec(name) ?? [];
    const rates = load && tokenRatesOf(result);
    return rates ? { ...rates, load, name: curveNameOf(name) } : [];
  });
  return [...groupBy(loads, ({ name }) => name)].filter(([, { length }]) => length > 1).map(([name, own]) => ({ name, loads: own.sort(lighterFirst) }));
}
function mostInAll(curve, speed) {
  const reached = curve.flatMap((point, at) => {
    if (point.oneUser >= speed) return point.inAll;
    const faster = [curve[at - 1], curve[at + 1]].filter((other) => (other?.oneUser ?? 0) >= speed);
    return faster.map(
      (other) => point.inAll + (other.inAll - point.inAll) * (speed - point.oneUser) / (other.oneUser - point.oneUser)
    );
  });
  return Math.max(0, ...reached);
}
function marginOf({ gate }) {
  if (!gate?.change) return Number.POSITIVE_INFINITY;
  const { low, high } = gate.change;
  return Math.max(1 + (gate.threshold ?? 0), Math.sqrt((1 + high) / Math.max(1 + low, 0)));
}
function isAhead(load, side, other) {
  const { oneUser, inAll } = pointOf(load, side);
  const reached = mostInAll(other, oneUser / marginOf(load.oneUser));
  return hasProvedChange(load) && reached < inAll / marginOf(load.inAll);
}
function rate(value) {
  return formatValue(value, "");
}
function leadText(load, side, otherSide, other) {
  const { oneUser, inAll } = pointOf(load, side);
  const reached = mostInAll(other, oneUser);
  const rival = reached > 0 ? `the ${otherSide} gives at most ${rate(reached)} in all at that speed` : `the ${otherSide} gives one user at most ${rate(Math.max(...other.map((point) => point.oneUser)))}`;
  return `At ${load.load} it gives one user ${rate(oneUser)} tokens/s and ${rate(inAll)} in all, while ${rival}.`;
}
function loadsText(loads) {
  return new Intl.ListFormat("en").format(loads.map(({ load }) => load));
}
function betterWhere({ loads }) {
  if (loads.some(({ oneUser, inAll }) => !oneUser.gate || !inAll.gate))
    return ["To learn which curve is better where, gate both tpot and output_throughput."];
  const leads = SIDES.toReversed().flatMap((side) => {
    const otherSide = side === "head" ? "base" : "head";
    const other = loads.map((load) => pointOf(load, otherSide));
    const ahead = loads.filter((load) => isAhead(load, side, other));
    const heaviest = ahead.at(-1);
    return heaviest ? { side, ahead, figures: leadText(heaviest, side, otherSide, other) } : [];
  });
  const [first, second] = leads;
  if (!first) return ["Neither curve is clearly better anywhere."];
  return [
    ...leads.map(({ side, ahead, figures }) => `The ${side}'s curve is better at ${loadsText(ahead)}. ${figures}`),
    ...second ? [] : [`The ${first.side === "head" ? "base" : "head"}'s curve is nowhere clearly better.`]
  ];
}

// src/report/trade-plot.ts
var [COLUMNS, ROWS] = [44, 11];
var MARKS = { base: "\u25CB", head: "\u25CF", both: "\u25C9", line: "\xB7" };
var MOST_LABELS = 6;
function cellsBetween([fromRow, fromColumn], [toRow, toColumn]) {
  const steps = Math.max(Math.abs(toRow - fromRow), Math.abs(toColumn - fromColumn));
  const along = (from, to, step) => Math.round(from + (to - from) * step / steps);
  return Array.from({ length: steps }, (_, step) => [along(fromRow, toRow, step), along(fromColumn, toColumn, step)]);
}
function linesOf2({ loads }) {
  const most = (axis) => Math.max(...loads.flatMap((load) => SIDES.map((side) => load[axis][side])));
  const [fastest, highest] = [most("oneUser"), most("inAll")];
  const cellOf = ({ oneUser, inAll }) => [
    Math.round((1 - inAll / highest) * (ROWS - 1)),
    Math.round(oneUser / fastest * (COLUMNS - 1))
  ];
  const points = SIDES.flatMap(
    (side) => loads.map((load, at) => ({
      side,
      label: load.load.replace(/[a-z]+=/g, ""),
      cell: cellOf(pointOf(load, side)),
      from: cellOf(pointOf(loads[at - 1] ?? load, side))
    }))
  );
  const joins = new Set(points.flatMap(({ from, cell }) => cellsBetween(from, cell).map(String)));
  const top = formatValue(highest, "");
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const inRow = points.filter(({ cell }) => cell[0] === row).sort((a, b) => a.cell[1] - b.cell[1]);
    const marks = Array.from({ length: COLUMNS }, (_2, column) => {
      const [side, other] = new Set(inRow.filter(({ cell }) => cell[1] === column).map((point) => point.side));
      return other ? MARKS.both : side ? MARKS[side] : joins.has(String([row, column])) ? MARKS.line : " ";
    });
    const labels = inRow.map(({ side, label }) => MARKS[side] + label);
    const shown = labels.length > MOST_LABELS ? [...labels.slice(0, MOST_LABELS), "\u2026"] : labels;
    const tick = row === 0 ? top : row === ROWS - 1 ? "0" : "";
    return `${tick.padStart(top.length)} ${tick ? "\u2524" : "\u2502"}${marks.join("")}  ${shown.join(" ")}`.trimEnd();
  });
  const indent = " ".repeat(top.length + 1);
  const keys = loads[0]?.load.replace(/=[^/]*/g, "");
  return [
    `${"tokens/s in all".padEnd(indent.length + COLUMNS + 3)}${keys}`,
    ...rows,
    `${indent}\u2514${"\u2500".repeat(COLUMNS)}`,
    `${indent} 0${`tokens/s for one user     ${formatValue(fastest, "")}`.padStart(COLUMNS - 1)}`
  ];
}
function plotOf(curves) {
  return {
    benchmark: curves.name,
    title: `the base (${MARKS.base}) and the head (${MARKS.head}) at each load. Up and to the right is better.`,
    lines: linesOf2(curves),
    findings: betterWhere(curves)
  };
}
function tradePlots(results) {
  const all = tradeCurvesOf(results);
  const changed = all.filter(({ loads }) => loads.some(hasProvedChange));
  return { changed: changed.map(plotOf), quiet: all.filter((curves) => !changed.includes(curves)).map(plotOf) };
}

export {
  VERSUS_SCHEMA,
  failedVariants,
  bestVariant,
  changedCalls,
  callGrid,
  capacityPlots,
  cohortReports,
  isChange,
  byUrgency,
  changesOf,
  gateGrid,
  limitGrid,
  changedFirst,
  rowStatistics,
  latencyGrid,
  hasOnlyUngated,
  ungatedValues,
  bothSides,
  ungatedGrid,
  allNotes,
  slowerServices,
  otherChanges,
  hasFinding,
  reproducingCommand,
  serverSeriesRows,
  serverSeriesGrid,
  findSweeps,
  gatesOfSweep,
  sweepGrid,
  ungatedSweepGrid,
  tradePlots,
  versusHeadline,
  regressionsOf,
  rankingTitle,
  STANDING_HEADINGS,
  standingCells,
  tieSentences,
  versusNotes
};
