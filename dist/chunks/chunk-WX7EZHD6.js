import {
  runsAtCommit,
  selectBaseline
} from "./chunk-NV3KZTMJ.js";
import {
  byName,
  measuredIn,
  namesWith,
  praiseWithheld,
  staysBusy,
  storedAnswers,
  withoutPraiseForWorkPutOff
} from "./chunk-I2N6ZA5Q.js";
import {
  listNamedBaselines,
  namedBaselinePath
} from "./chunk-UECJP6IR.js";
import {
  ASSUMED_NOISE,
  Observations,
  RUNS_FOR_OWN_NOISE,
  buildReport,
  isExact,
  judgeByHistory,
  judgeByStoredBound,
  judgeExactly,
  recentValues,
  restatements,
  scaleFor,
  stretchedTo,
  withComparisons,
  without,
  workDifferences
} from "./chunk-Q3WGXRAU.js";
import {
  HOW_TO_SHOW_THE_BRANCH,
  standingOf
} from "./chunk-XC6M3CAJ.js";
import {
  POSSIBLE_FACTOR,
  alphaFor,
  withPossible
} from "./chunk-SDQLIT4J.js";
import {
  normalCritical,
  normalTail
} from "./chunk-QRXIT3GK.js";
import {
  isCi
} from "./chunk-GQSBOOV2.js";
import {
  answersSentence
} from "./chunk-YSPLJUJU.js";
import {
  ancestorsOnOrigin
} from "./chunk-BAKIM6GD.js";
import {
  underNamesOf
} from "./chunk-7UOA5DUX.js";
import {
  gatedSeries
} from "./chunk-JFYYYABV.js";
import {
  Ranking,
  countWithin,
  memoise
} from "./chunk-PPJ2WYWO.js";
import {
  metricLabel
} from "./chunk-N4PZZ3RX.js";
import {
  readRunFile
} from "./chunk-JUFGCFKD.js";
import {
  defaultBranches,
  isShallow,
  listAncestors,
  mergeBaseWith,
  readCommit,
  resolveCommit
} from "./chunk-EYIOZWDB.js";
import {
  DIFFERENT_ANSWERS
} from "./chunk-OTH35Y5E.js";
import {
  gatesOf,
  stricterPolicy
} from "./chunk-PIOBKB4T.js";
import {
  OUTPUT_COUNTS
} from "./chunk-OUPQN6XV.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  causeIn,
  doubt,
  invalidates,
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  failedBenchmark,
  findMetric,
  shortCommit,
  wholeOf
} from "./chunk-X6YAAE4T.js";
import {
  withDoubts,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  quantileOfSorted
} from "./chunk-E2NOL2PG.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  info
} from "./chunk-SBQJQ7A4.js";
import {
  RATIO,
  counted,
  formatPercent,
  formatSpan,
  formatValue
} from "./chunk-COGMZJGP.js";

// src/verdict/environment-notes.ts
function environmentNotes(head, base) {
  if (!base || base.testbed.id !== head.testbed.id) return [];
  const facts = [
    ["The kernel", base.testbed.kernel, head.testbed.kernel],
    ["The GPU driver", base.testbed.driver, head.testbed.driver],
    ["The server's command", base.launch?.server?.run, head.launch?.server?.run]
  ];
  return facts.filter(([, before, now]) => before && now && before !== now).map(
    ([subject, before, now]) => caution("environment-changed", `${subject} has changed since the baseline, from \`${before}\` to \`${now}\`.`)
  );
}

// src/stats/rank-sum.ts
var MOST_FOR_EXACT = 50;
var MOST_FOR_EXACT_WITH_TIES = 25;
function totalDistribution(scores, size) {
  const most = scores.reduce((sum, score) => sum + score, 0);
  const ways = Array.from({ length: size + 1 }, () => new Float64Array(most + 1));
  ways[0]?.fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let drawn = size; drawn > 0; drawn--) {
      const [from = [], to = []] = [ways[drawn - 1], ways[drawn]];
      for (let total = 0; total <= reach; total++) to[total + score] = (to[total + score] ?? 0) + (from[total] ?? 0);
    }
    reach += score;
  }
  const counts = ways[size] ?? new Float64Array();
  const all = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => count / all);
}
var untiedDistribution = memoise((first, second) => {
  const ranks = Array.from({ length: first + second }, (_, index) => index + 1);
  return totalDistribution(ranks, first).subarray(first * (first + 1) / 2);
});
function twoSided(chances, observed) {
  const total = (part) => part.reduce((sum, chance) => sum + chance, 0);
  return Math.min(1, 2 * Math.min(total(chances.subarray(0, observed + 1)), total(chances.subarray(observed))));
}
function rankSumPValue(first, second) {
  const meanRank = (first.length + second.length + 1) / 2;
  const ranks = Array.from(new Ranking([...first, ...second]).centred(), (rank) => rank + meanRank);
  const rankSum = ranks.slice(0, first.length).reduce((sum, rank) => sum + rank, 0);
  const u = rankSum - first.length * (first.length + 1) / 2;
  const larger = Math.max(first.length, second.length);
  const hasTies = new Set(ranks).size < ranks.length;
  if (!hasTies && larger <= MOST_FOR_EXACT) return twoSided(untiedDistribution(first.length, second.length), u);
  if (larger <= MOST_FOR_EXACT_WITH_TIES) {
    const doubled = ranks.map((rank) => 2 * rank);
    return twoSided(totalDistribution(doubled, first.length), 2 * rankSum);
  }
  const products = first.length * second.length;
  const spread = ranks.reduce((sum, rank) => sum + (rank - meanRank) ** 2, 0);
  const deviation = Math.sqrt(products * spread / (ranks.length * (ranks.length - 1)));
  return deviation === 0 ? 1 : Math.min(1, 2 * normalTail((Math.abs(u - products / 2) - 0.5) / deviation));
}
function rankSumDepth(first, second, alpha) {
  if (Math.max(first, second) <= MOST_FOR_EXACT) return countWithin(untiedDistribution(first, second), alpha);
  const deviation = Math.sqrt(first * second * (first + second + 1) / 12);
  return Math.floor(first * second / 2 - normalCritical(alpha) * deviation);
}
function fewestForRankSum(alpha) {
  let size = 1;
  while (rankSumDepth(size, size, alpha) < 1) size++;
  return size;
}
function shiftInterval(first, second, alpha) {
  const depth = rankSumDepth(first.length, second.length, alpha);
  if (depth < 1) return void 0;
  const shifts = Float64Array.from(second.flatMap((after) => first.map((before) => after - before))).sort();
  return { estimate: quantileOfSorted(shifts, 0.5), low: shifts[depth - 1] ?? 0, high: shifts.at(-depth) ?? 0 };
}

// src/verdict/judge-samples.ts
function samplesOf(series, base) {
  const [before = [], after = []] = [base.metric.samples, series.metric.samples];
  return Math.min(before.length, after.length) > 1 && ["p50", "mean"].includes(series.statistic) ? [before, after] : void 0;
}
function samplesPValue(series, base) {
  const samples = samplesOf(series, base);
  return samples && rankSumPValue(...samples);
}
function testSamples(series, base, alpha) {
  const [before, after] = samplesOf(series, base) ?? [];
  if (!before || !after) return void 0;
  const scale = scaleFor([...before, ...after]);
  const shift = shiftInterval(before.map(scale.to), after.map(scale.to), alpha);
  if (!shift) return { advice: `A rank test needs ${fewestForRankSum(alpha)} samples on each side to decide here.` };
  const move = stretchedTo(scale.to(series.head) - scale.to(base.value), shift);
  return {
    finding: scale.judge(series, base.value, move),
    advice: "More samples in each file would narrow the interval."
  };
}

// src/verdict/stored.ts
var FEWEST_RUNS_FOR_NOISE = 5;
var ASSUMED_NOTE = info(
  "assumed-noise",
  `With fewer than ${RUNS_FOR_OWN_NOISE} baseline runs, the noise between runs is not well known. Pacenote starts by assuming ${formatPercent(ASSUMED_NOISE)}, so only large changes can be seen.`
);
var RANK_TEST_NOTE = info(
  "rank-test",
  'The samples of the two files were compared by a rank test. The files were measured at different times, so the test may mistake a slower machine for slower code. "pacenote run --against" avoids that.'
);
var valuesOf = (observations) => observations.map(({ value }) => value);
function likeForLike(series, observations) {
  const { mean } = series.metric.summary;
  const lacksMedian = observations.some(({ metric }) => metric.summary.p50 === void 0);
  return series.statistic === "p50" && lacksMedian && mean !== void 0 ? { ...series, statistic: "mean", head: mean } : series;
}
function hasNoNoise(series, observations, noise) {
  const wasAlwaysZero = [...noise, ...observations].every(({ value, metric }) => value === 0 && !metric.summary.max);
  const fellToZero = series.head === 0 && !series.metric.summary.max && noise.every(({ value }) => value !== 0);
  return wasAlwaysZero || fellToZero || isExact(
    series,
    noise.map(({ metric }) => metric)
  );
}
function storedEvidence(head, baseline) {
  const levels = new Observations(head, baseline.runs);
  const history = baseline.history && new Observations(head, baseline.history);
  const methodNotes = /* @__PURE__ */ new Set();
  function noiseOf(series, observations) {
    const known = history?.comparable(series) ?? [];
    return known.length > observations.length ? known : observations;
  }
  const gates = head.benchmarks.flatMap(gatedSeries);
  const { restated, risks } = restatements(
    gates.map((series) => {
      const observations = levels.comparable(series);
      const isAtRisk = observations.length > 0 && !hasNoNoise(series, observations, noiseOf(series, observations));
      const moves = isAtRisk ? observations.map(({ value }) => Math.log(series.head / value)) : void 0;
      return { unit: series.benchmark.name, metric: series.metric.name, moves };
    })
  );
  const restatedBy = new Map(gates.map(({ metric }, at) => [metric, restated[at]]));
  const runAlpha = alphaFor(Math.max(1, risks) * (head.shard?.total ?? 1));
  function judgeAgainst(series, observations, latest, alpha) {
    const noise = noiseOf(series, observations);
    if (hasNoNoise(series, observations, noise)) return judgeExactly(series, latest.value);
    const test = baseline.kind === "file" && noise.length < FEWEST_RUNS_FOR_NOISE ? testSamples(series, latest, alpha) : void 0;
    const byHistory = () => {
      const { assumedNoise, ...finding2 } = judgeByHistory(
        series,
        valuesOf(observations),
        alpha,
        history && valuesOf(noise)
      );
      if (assumedNoise) methodNotes.add(ASSUMED_NOTE);
      return finding2;
    };
    if (test?.finding) methodNotes.add(RANK_TEST_NOTE);
    const finding = test?.finding ?? byHistory();
    if (test && finding.verdict === "inconclusive") finding.notes.push(info("more-samples-needed", test.advice));
    return finding;
  }
  function judge(gated) {
    const ofGated = levels.comparable(gated);
    const series = likeForLike(gated, ofGated);
    const observations = series === gated ? ofGated : levels.comparable(series);
    const latest = observations.at(-1);
    if (!latest) {
      const before = baseline.runs.at(-1)?.benchmarks.find(({ name: name2 }) => name2 === series.benchmark.name);
      return judgeByStoredBound(series, before) ?? levels.explainAbsence(series);
    }
    const recent = recentValues(series, observations);
    const pValue = baseline.kind === "file" ? samplesPValue(series, latest) : void 0;
    const judgeAt = (alpha) => judgeAgainst(series, observations, latest, alpha);
    const corrected = withPossible(judgeAt(runAlpha), () => judgeAt(POSSIBLE_FACTOR * runAlpha));
    const own = corrected.verdict === "inconclusive" && runAlpha < alphaFor(1) ? judgeAt(alphaFor(1)) : corrected;
    return {
      ...own.verdict === "unchanged" ? own : corrected,
      restates: restatedBy.get(gated.metric),
      recent,
      pValue,
      statistic: series.statistic,
      head: series.head
    };
  }
  const { kind, name, runs } = baseline;
  const commits = [...new Set(runs.flatMap(({ commit }) => commit ?? []).reverse())];
  return {
    info: runs.length > 0 ? { kind, name, runs: runs.length, commits } : void 0,
    latest: runs.findLast(({ partial }) => !partial),
    judge,
    baseMetric: (benchmark, metric) => levels.latestMetric(benchmark, metric),
    notes: () => [...baseline.notes, ...methodNotes, ...environmentNotes(head, runs.at(-1))]
  };
}

// src/validity/loosened-rules.ts
function doubtsFor(found) {
  return [...groupBy(found, ({ rule }) => rule)].map(([rule, group]) => {
    const names = group.map(({ name }) => name);
    const text = `For ${someNames(names)}, ${rule}. This change is still judged by the base's config.`;
    return doubt("loosened-rule", text, names);
  });
}
function loosenedRules({ run }) {
  return doubtsFor(
    run.benchmarks.flatMap(({ name, policy }) => (policy?.loosened ?? []).map((rule) => ({ name, rule })))
  );
}
function loosenedSettings(benchmarks) {
  return doubtsFor(benchmarks.flatMap(({ name, loosenings = [] }) => loosenings.map((rule) => ({ name, rule }))));
}
function underRecordedRules(run, baseRuns, flag) {
  const earlier = byName(baseRuns);
  const benchmarks = run.benchmarks.map((result) => {
    const base = earlier(result.name).at(-1)?.policy;
    return base ? { ...result, policy: stricterPolicy(result, base, flag) } : result;
  });
  return { ...run, benchmarks };
}

// src/model/load-extent.ts
function extentOf({ details }) {
  const { requests, seconds } = Object(details?.extent);
  return Number.isFinite(requests) && Number.isFinite(seconds) ? { requests, seconds } : void 0;
}

// src/validity/cut-logs.ts
var ALIKE_SHARE = 0.9;
function isCutShort(part, whole) {
  return part.requests < ALIKE_SHARE * whole.requests && part.seconds < ALIKE_SHARE * whole.seconds;
}
function cutsIn(report, { earlier }) {
  return measuredIn(report).flatMap((result) => {
    const [benchmark, head] = [result.name, extentOf(result)];
    if (!head) return [];
    const bases = earlier(benchmark).flatMap((each) => extentOf(each) ?? []);
    const base = bases.sort((a, b) => a.seconds - b.seconds)[Math.floor(bases.length / 2)];
    if (base && isCutShort(head, base)) return [{ benchmark, side: "head", short: head, long: base }];
    return base && isCutShort(base, head) ? [{ benchmark, side: "base", short: base, long: head }] : [];
  });
}
function withCutLogsUncompared(report, grounds) {
  const sides = new Map(cutsIn(report, grounds).map(({ benchmark, side }) => [benchmark, side]));
  if (sides.size === 0) return report;
  const rows = report.comparisons.map((row) => {
    const { benchmark, metric, statistic, unit, base, head, verdict } = row;
    const side = sides.get(benchmark);
    if (!side || base === null || head === null || side === "head" && verdict === "regressed") return row;
    return { benchmark, metric, statistic, unit, base: null, head, verdict: "incomparable", notes: [] };
  });
  return withComparisons(report, rows);
}
function cutLogs(report, grounds) {
  const size = ({ requests, seconds }) => `${counted(requests, "request")} in ${formatSpan(seconds)}`;
  const textOf = ({ side, short, long }) => `The ${side}'s file holds ${size(short)}, and the ${side === "head" ? "base" : "head"}'s ${size(long)}. So it was cut off, or its test stopped early or was another. Let both tests run to their end, and keep all that they write.`;
  return [...groupBy(cutsIn(report, grounds), textOf)].map(
    ([text, cuts]) => doubt(
      "different-work",
      text,
      cuts.map(({ benchmark }) => benchmark)
    )
  );
}

// src/validity/different-answers.ts
function shareOf({ different, compared }) {
  return different / compared;
}
function answersByHistory(report, earlier) {
  if (report.baseline?.kind === "paired") return [];
  return measuredIn(report).flatMap((head) => storedAnswers(head, earlier(head.name)));
}
function withAnswers(report, { earlier, isPullRequest, pairedAnswers = [] }) {
  const stored = answersByHistory(report, earlier).filter(
    ({ benchmark }) => !pairedAnswers.some((each) => each.benchmark === benchmark)
  );
  const answers = [...pairedAnswers, ...stored];
  if (answers.length === 0) return report;
  const rows = answers.flatMap((each) => {
    if (!each.differs || !each.control || !isPullRequest) return [];
    const shares = { unit: RATIO, base: shareOf(each.control), head: shareOf(each) };
    const { benchmark } = each;
    return [{ benchmark, metric: DIFFERENT_ANSWERS, statistic: "mean", ...shares, verdict: "regressed", notes: [] }];
  });
  const alike = answers.flatMap((each) => each.differs ? [] : info("answers-alike", answersSentence(each)));
  return withComparisons({ ...report, answers, notes: [...report.notes, ...alike] }, [...report.comparisons, ...rows]);
}
function differentAnswers(report, { earlier }) {
  const found = (report.answers ?? []).filter(({ differs }) => differs);
  const outside = answersByHistory(report, earlier).filter(
    ({ benchmark, differs }) => differs && !found.some((each) => each.benchmark === benchmark)
  );
  const doubts = (answers, conclusion) => answers.map((each) => doubt("different-answers", `${answersSentence(each)} ${conclusion}`, [each.benchmark]));
  return [
    ...doubts(found, "So it is not called improved. Check that the answers are still right."),
    ...doubts(outside, "The base answers as the head does when it is run again, so the cause is not this change.")
  ];
}

// src/validity/different-work.ts
var HALVED = caution(
  "answers-halved",
  "The answers are under half of their former size, which is how a server that fails quietly looks."
);
function differencesIn(report, { earlier }) {
  return measuredIn(report).flatMap((head) => {
    const base = earlier(head.name).findLast(
      ({ workload, inputs = head.inputs }) => workload === head.workload && inputs === head.inputs
    );
    return (base ? workDifferences(base, head) : []).map((each) => ({ ...each, benchmark: head.name }));
  });
}
function differentWork(report, grounds) {
  return differencesIn(report, grounds).map(({ benchmark, title, base, head, unit }) => {
    const text = `The mean ${title} of \`${benchmark}\` went from ${formatValue(base, unit)} to ${formatValue(head, unit)}, so the sides did different work, and it is not called improved. Check that the answers are still right.`;
    return doubt("different-work", text, [benchmark]);
  });
}
function withHalvedAnswers(report, grounds) {
  if (!grounds.isPullRequest) return report;
  const rows = differencesIn(report, grounds).filter(({ hasHalved }) => hasHalved).map(({ benchmark, metric, unit, base, head }) => {
    const estimate = head / base - 1;
    const change = { estimate, low: estimate, high: estimate };
    return { benchmark, metric, statistic: "mean", unit, base, head, change, verdict: "regressed", notes: [HALVED] };
  });
  return withComparisons(report, [...report.comparisons, ...rows]);
}

// src/validity/ended-processes.ts
function backgroundOf(result) {
  const { started, lasted } = Object(result?.details?.background);
  return { started: Number(started), lasted: Number(lasted) };
}
var endedProcesses = (report, { earlier }) => measuredIn(report).flatMap((result) => {
  const [head, base] = [backgroundOf(result), backgroundOf(earlier(result.name).at(-1))];
  if (!(head.lasted < Math.min(head.started, base.lasted))) return [];
  const text = `A process that "server.run" started beside the server ended during \`${result.name}\`, and on the base it did not, so the sides did different work. Look for a crash in server.log. If you list it under "services", its exit fails the benchmark.`;
  return doubt("different-work", text, [result.name]);
});

// src/validity/failed-on-base.ts
var NOTHING_COMPARED = 'Nothing was compared, which is expected when this change adds what the benchmarks need. Otherwise install and build in "setup", since the base\'s checkout holds only committed files. `--fail-on uncompared` fails such a run. ';
function failedOnBase({ comparisons }) {
  const failed = comparisons.flatMap(
    ({ benchmark, notes }) => notes.filter(({ code }) => code === "failed-on-base").map(({ text: text2 }) => ({ benchmark, text: text2 }))
  );
  if (!failed[0]) return [];
  const names = [...new Set(failed.map(({ benchmark }) => benchmark))];
  const cause = causeIn(failed[0].text.replace(/^[^:]*: /, ""));
  const advice = failed.length === comparisons.length ? NOTHING_COMPARED : "";
  const text = `${someNames(names)} failed on the base, so only the head was measured and held to its limits. ${advice}The cause: ${cause}`;
  return [doubt("failed-on-base", text, names)];
}

// src/validity/missing.ts
function withMissing(report, expected) {
  const known = /* @__PURE__ */ new Set([
    ...report.run.benchmarks.map(({ name }) => name),
    ...report.comparisons.map(({ benchmark }) => benchmark)
  ]);
  const absent = new Map(
    expected.filter((each) => each.state === "ok" && !known.has(each.name) && !wholeOf(each)).map((each) => [each.name, each])
  );
  const rows = [...absent.values()].flatMap((benchmark) => {
    const gates = gatesOf(benchmark);
    return (gates.length > 0 ? gates : [{ metric: "latency" }]).map((gate) => without(benchmark, gate, "missing"));
  });
  return withComparisons(report, [...report.comparisons, ...rows]);
}
function missingResults(report, { earlier }) {
  const { benchmarks } = report.run;
  const present = new Set(benchmarks.map(({ name }) => name));
  const failedEntries = new Set(benchmarks.flatMap(({ name, state }) => state === "failed" ? name : []));
  const explained = new Set(
    report.doubts?.flatMap(({ code, benchmarks: benchmarks2 = [] }) => code === "missing" ? benchmarks2 : [])
  );
  const gone = withVerdict(report, "missing").map(({ benchmark }) => benchmark).filter(
    (name) => !present.has(name) && !explained.has(name) && !failedEntries.has(earlier(name).at(-1)?.entry ?? "")
  );
  if (gone.length === 0) return [];
  const text = `The base has ${someNames(gone)}, which this run did not measure. \`--fail-on missing\` fails such a run.`;
  return [doubt("missing", text, [...new Set(gone)])];
}

// src/validity/not-warm.ts
var notWarm = (report) => measuredIn(report).flatMap(
  ({ name, notes }) => notes.filter(({ code }) => code === "not-warm").map(({ text }) => doubt("not-warm", text, [name]))
);

// src/validity/server-changes.ts
var RUNS_TO_FOLLOW = 3;
function servedIn({ details }) {
  return typeof details?.served === "object" ? { ...details.served } : {};
}
function changesBetween(base, head, ignored) {
  const before = servedIn(base);
  return Object.entries(servedIn(head)).filter(([fact, now]) => before[fact] !== void 0 && before[fact] !== now && !ignored.includes(fact)).map(([fact, now]) => `its ${fact} was \`${before[fact]}\`, and is now \`${now}\``).join("; ");
}
function serverChanges(report, { earlier }) {
  const moved = namesWith(report, "regressed", "improved");
  const ignored = report.baseline?.kind === "paired" ? ["build"] : [];
  const changed = measuredIn(report).flatMap((head) => {
    const bases = earlier(head.name).slice(moved.has(head.name) ? -RUNS_TO_FOLLOW : -1);
    const changes = bases.map((base) => changesBetween(base, head, ignored)).findLast(Boolean);
    return changes ? { name: head.name, changes } : [];
  });
  return [...groupBy(changed, ({ changes }) => changes)].map(
    ([changes, group]) => doubt(
      "server-changed",
      `The server is not the one that the base was measured with: ${changes}. A change in speed may come from that, and not from the code.`,
      group.map(({ name }) => name)
    )
  );
}

// src/validity/unmeasured-gates.ts
function unmeasuredIn(report, { earlier }) {
  const present = new Map(report.run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
  const judged = new Set(report.comparisons.flatMap(({ metric, head }) => head === null ? [] : metric));
  return withVerdict(report, "missing").flatMap((row) => {
    const result = present.get(row.benchmark);
    const wasMeasured = findMetric(earlier(row.benchmark).at(-1), row.metric)?.summary[row.statistic] !== void 0;
    const isOneOfMany = result?.workload === void 0 && judged.has(row.metric);
    return result && (wasMeasured || !isOneOfMany) ? { row, wasMeasured } : [];
  });
}
function failedFor(result, rows) {
  const error = [
    `The gate on ${someNames(rows.map(metricLabel))} has no value to judge.`,
    ...result.notes.map(({ text }) => text),
    'Make the benchmark give that value, or set "gate" to those that it has.'
  ].join(" ");
  return { ...result, ...failedBenchmark(result.name, error), ratios: void 0 };
}
function withUnmeasuredGatesFailed(report, grounds) {
  const failing = groupBy(
    unmeasuredIn(report, grounds).flatMap(
      ({ row, wasMeasured }) => wasMeasured || grounds.hasOwnGates?.(row.benchmark) ? row : []
    ),
    ({ benchmark }) => benchmark
  );
  if (failing.size === 0) return report;
  const benchmarks = report.run.benchmarks.map((result) => {
    const rows2 = failing.get(result.name);
    return rows2 ? failedFor(result, rows2) : result;
  });
  const isKept = ({ benchmark }) => !failing.has(benchmark);
  const rows = benchmarks.flatMap(
    (result) => (failing.get(result.name) ?? []).slice(0, 1).map((row) => without(result, row, "failed"))
  );
  const rest = { ...report, run: { ...report.run, benchmarks }, limits: report.limits.filter(isKept) };
  return withComparisons(rest, [...report.comparisons.filter(isKept), ...rows]);
}
function unmeasuredGates(report, grounds) {
  const rows = unmeasuredIn(report, grounds).map(({ row }) => row);
  if (rows.length === 0 || report.verdict === "failed") return [];
  const names = [...new Set(rows.map(({ benchmark }) => benchmark))];
  const text = `The gate on ${someNames(rows.map(metricLabel))} of ${someNames(names)} had no value to judge. \`--fail-on missing\` fails such a run.`;
  return [doubt("gate-not-measured", text, names)];
}

// src/validity/validity.ts
var RESULT_CHECKS = [
  missingResults,
  failedOnBase,
  differentWork,
  differentAnswers,
  cutLogs,
  serverChanges,
  unmeasuredGates,
  loosenedRules,
  notWarm,
  staysBusy,
  endedProcesses
];
var FORBID_PRAISE = [
  "same-commit",
  "different-work",
  "different-answers",
  "server-changed",
  "stays-busy"
];
function withoutPraise(comparison, doubts) {
  if (comparison.verdict !== "improved") return comparison;
  const isInDoubt = doubts.some(
    ({ code, benchmarks }) => FORBID_PRAISE.includes(code) && (benchmarks?.includes(comparison.benchmark) ?? true)
  );
  if (isInDoubt) return praiseWithheld(comparison);
  return OUTPUT_COUNTS.includes(comparison.metric) ? praiseWithheld(comparison, "less output is not better") : comparison;
}
function checkResults(given, grounds, known = []) {
  const gated = withAnswers(withUnmeasuredGatesFailed(given, grounds), grounds);
  const report = withCutLogsUncompared(withHalvedAnswers(gated, grounds), grounds);
  const doubts = [...known, ...RESULT_CHECKS.flatMap((check) => check(report, grounds))];
  const comparisons = withoutPraiseForWorkPutOff(report).comparisons.map(
    (comparison) => withoutPraise(comparison, doubts)
  );
  return withDoubts(withComparisons(report, comparisons), doubts);
}
function rulingRuns({ kind, runs, history }) {
  return kind === "file" ? runs : history ?? runs;
}
function judgeStored(given, baseline, threshold, earlier = []) {
  const isPullRequest = given.pullRequest !== void 0;
  const run = isPullRequest ? underRecordedRules(given, rulingRuns(baseline), threshold) : given;
  const known = earlier.filter((each) => invalidates(each) || each.code === "benchmark-changed");
  const report = buildReport(run, storedEvidence(run, baseline), { threshold });
  return checkResults(report, { earlier: byName(baseline.runs), isPullRequest }, known);
}

// src/ci/lineage.ts
async function mergeBaseOnOrigin(context, head, branch, ci) {
  const base = await ancestorsOnOrigin(context, `refs/heads/${branch}`, ci.gitLogin);
  if (!base) return void 0;
  const own = await isShallow(context) ? (await ancestorsOnOrigin(context, head, ci.gitLogin))?.commits : void 0;
  const shared = new Set(base.commits);
  return (own ?? await listAncestors(context, head)).find((commit) => shared.has(commit));
}
async function pullRequestBase(context, head, run, pull, ci) {
  const [first, second] = run.parents ?? [];
  if (second !== void 0 && (head === pull.mergeCommit || second === pull.headCommit)) return { commit: first };
  const commit = await pull.askMergeBase?.(head) ?? await mergeBaseOnOrigin(context, head, pull.baseBranch, ci) ?? await mergeBaseWith(context, head, [pull.baseBranch]);
  if (commit !== void 0 || pull.baseCommit === void 0) return { commit };
  const note = caution(
    "merge-base-unknown",
    `The merge base could not be found, so the base is \`${shortCommit(pull.baseCommit)}\`, which the event names. Check out with \`fetch-depth: 0\`.`
  );
  return { commit: pull.baseCommit, notes: [note] };
}
async function queueBase(context, head, run, group, ci) {
  const { baseCommit, namedCommit, baseBranch } = group;
  if (baseCommit !== void 0) return { commit: baseCommit };
  if (run.parents?.length === 2) return { commit: run.parents[0] };
  const ancestors = (await ancestorsOnOrigin(context, head, ci.gitLogin))?.commits ?? run.parents ?? [];
  if (namedCommit !== void 0 && namedCommit !== head && ancestors.includes(namedCommit))
    return { commit: namedCommit };
  return pullRequestBase(context, head, run, { baseBranch }, ci);
}
async function baseByGit(context, run, head) {
  const standing = await standingOf(context, run);
  if (standing.kind !== "unknown")
    return { commit: standing.kind === "branch" ? standing.start : head, branch: standing.defaultBranch };
  const fault = `Cannot tell where this branch left the default branch: the CI service names no pull request, and ${standing.cause}. ${HOW_TO_SHOW_THE_BRANCH}. Or name the base, with --against COMMIT or --baseline NAME.`;
  return { commit: void 0, fault };
}
async function findBase(context, run, ci) {
  if (run.commit === null) return { commit: void 0 };
  if (ci?.mergeGroup) return queueBase(context, run.commit, run, ci.mergeGroup, ci);
  if (ci?.pullRequest) return pullRequestBase(context, run.commit, run, ci.pullRequest, ci);
  if (ci?.leftBranch) return pullRequestBase(context, run.commit, run, { baseBranch: ci.leftBranch }, ci);
  if (ci?.isPlacedByGit) return baseByGit(context, run, run.commit);
  if (ci) return { commit: run.commit };
  return { commit: await mergeBaseWith(context, run.commit, await defaultBranches(context)) ?? run.commit };
}
async function baseRef(context, run, ci) {
  if (run.commit === null) throw new InputError("There is no commit to compare with yet. Commit the base first.");
  const { commit: base, fault } = await findBase(context, run, ci);
  const ref = isCi(context.env) && base === run.commit && !ci?.pullRequest && !ci?.mergeGroup ? run.parents?.[0] : base;
  if (ref !== void 0) return ref;
  throw new InputError(
    fault ?? "Cannot tell which commit is the base. Fetch the base branch with its history, or name a commit, as in --against HEAD~1."
  );
}
async function findLineage(context, run, ci) {
  if (run.commit === null) return { commits: [] };
  const { commit: base, branch: found, notes } = await findBase(context, run, ci);
  const branch = (ci?.pullRequest ?? ci?.mergeGroup)?.baseBranch ?? ci?.leftBranch ?? found ?? run.branch;
  if (base === void 0) return { commits: [run.commit], cutOff: { branch, committedAt: run.committedAt } };
  const [commits, facts, shallow] = await Promise.all([
    listAncestors(context, base),
    readCommit(context, base),
    isShallow(context)
  ]);
  if (facts && !shallow) return { commits, notes };
  const cutOff = { branch, committedAt: facts?.committedAt ?? run.committedAt };
  const remote = isCi(context.env) ? await ancestorsOnOrigin(context, base, ci?.gitLogin) : void 0;
  if (remote) return { commits: remote.commits, cutOff: remote.isWhole ? void 0 : cutOff, notes };
  const hiddenParents = commits.length === 1 ? facts?.parents ?? [] : [];
  return { commits: [...commits, ...hiddenParents], cutOff, notes };
}

// src/app/steps/find-baseline.ts
async function resolvePin(context, name, database, suite) {
  if (name === void 0) return void 0;
  const names = listNamedBaselines(context.cwd);
  if (names.includes(name)) return { kind: "named", name, run: readRunFile(namedBaselinePath(name), context.cwd) };
  const resolved = await resolveCommit(context, name);
  const stored = database.headers(suite).flatMap(({ commit: commit2, dirty }) => dirty ? [] : commit2 ?? []);
  const commit = stored.find((id) => id === (resolved ?? name)) ?? (name.length >= 4 ? stored.find((id) => id.startsWith(resolved ?? name)) : void 0);
  if (commit !== void 0) return { kind: "commit", name, commit };
  if (resolved) {
    throw new InputError(
      `--baseline: ${database.path} has no run of the suite "${suite}" for a clean tree at ${name}. Measure that commit first.`
    );
  }
  const advice = suggest(name, names) || `Save one with "pacenote baseline save ${name}".`;
  throw new InputError(`--baseline: there is no ${namedBaselinePath(name)}, and no commit of that name. ${advice}`);
}
async function requireKnownBase(context, database, run, ci) {
  if (!ci?.isPlacedByGit || database.headers(run.suite).every(({ id }) => id === run.id)) return;
  const { fault } = await findBase(context, run, ci);
  if (fault) throw new InputError(fault);
}
async function findBaseline(context, database, run, pin, ci) {
  const history = selectBaseline(database, run, await findLineage(context, run, ci), isCi(context.env));
  if (!pin) return history;
  const runs = pin.kind === "commit" ? runsAtCommit(database, run, pin.commit) : [underNamesOf(run, pin.run)];
  return { kind: pin.kind, name: pin.name, runs, history: history.runs, notes: [] };
}
function recallResults(context, history, run, ci) {
  return history.use((database) => findBaseline(context, database, run, void 0, ci)).then(
    ({ runs }) => new Observations(run, runs),
    () => void 0
  );
}

export {
  storedEvidence,
  answersByHistory,
  loosenedSettings,
  underRecordedRules,
  withMissing,
  checkResults,
  rulingRuns,
  judgeStored,
  findBase,
  baseRef,
  findLineage,
  resolvePin,
  requireKnownBase,
  findBaseline,
  recallResults
};
