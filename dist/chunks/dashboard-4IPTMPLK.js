import {
  asset,
  dataElement,
  offlinePage
} from "./chunk-PHVFJJOZ.js";
import {
  leaderOf,
  outlookOf
} from "./chunk-VKH6H2CL.js";
import {
  bisectFlags,
  pointsNeeded,
  readTrend
} from "./chunk-PPL45W5P.js";
import "./chunk-5ZZFODJY.js";
import "./chunk-TRGUXKKY.js";
import "./chunk-WC3RQYHY.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import {
  writingInto
} from "./chunk-KFNHUXKH.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-4HKO262C.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  locate
} from "./chunk-7XME4STG.js";
import "./chunk-QRXIT3GK.js";
import "./chunk-GQSBOOV2.js";
import "./chunk-E4HDPB7E.js";
import "./chunk-CB45GO2E.js";
import {
  capacityCurves,
  isTimeline
} from "./chunk-BSB3VNNS.js";
import "./chunk-KQZFI633.js";
import "./chunk-BAKIM6GD.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-RGBMGQEN.js";
import "./chunk-HPTBQZRP.js";
import "./chunk-6FNZKUVR.js";
import {
  pointOf,
  testbedAt
} from "./chunk-G7T72NZ2.js";
import "./chunk-7UOA5DUX.js";
import {
  readStatistic
} from "./chunk-JFYYYABV.js";
import "./chunk-PPJ2WYWO.js";
import "./chunk-ZZFAAPVP.js";
import "./chunk-XZX2H4OS.js";
import {
  groupsWhere,
  isUnrecovered
} from "./chunk-UQMVMTWY.js";
import {
  testbedText
} from "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-MIO257XD.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import {
  distributionOf,
  findMetric
} from "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-YUEYTJ45.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import {
  medianOf,
  thinned
} from "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  readNote
} from "./chunk-SBQJQ7A4.js";
import {
  counted,
  digitsShown
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/app/dashboard.ts
import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/report/dashboard/machine-names.ts
function briefName(testbed) {
  const { label, gpu, cpu, cores } = testbed;
  const processor = cpu && [
    cpu.replace(/\((R|TM)\)|( CPU)? @.*| \d+-Core| Processor/g, ""),
    cores && counted(cores, "core")
  ];
  return label ?? gpu ?? (processor ? processor.filter(Boolean).join(", ") : testbedText(testbed));
}
var NAMINGS = [briefName, testbedText, (testbed) => `${testbedText(testbed)} (${testbed.id})`];
function machineNames(testbeds) {
  const distinct = [...new Map(testbeds.map((testbed) => [testbed.id, testbed])).values()];
  const names = /* @__PURE__ */ new Map();
  for (const naming of NAMINGS) {
    for (const [name, [only, other]] of groupBy(distinct, naming))
      if (only && !other && !names.has(only.id)) names.set(only.id, name);
  }
  return names;
}

// src/report/dashboard/packing.ts
var BASE = 36;
var MOST_DECIMALS = 100;
var FLOAT_NOISE = 1e-14;
var DIGITS_TO_COMPARE = 9;
function digitsToShow(unit) {
  return digitsShown(unit) + 1;
}
function inHalves(value) {
  const whole = Math.round(value);
  return Math.abs(value - whole) <= Math.abs(value) * FLOAT_NOISE ? 2 * whole : 2 * Math.floor(value) + 1;
}
function pack(values, digits) {
  const known = values.filter(Number.isFinite);
  if (known.length === 0) return void 0;
  const smallest = known.reduce((least, value) => Math.min(least, Math.abs(value) || least), Infinity);
  const decimals = Math.min(MOST_DECIMALS, Math.max(1, digits - 1 - Math.floor(Math.log10(smallest))));
  const halves = values.map((value) => inHalves(value * 10 ** decimals));
  const origin = Math.max(
    0,
    halves.filter(Number.isFinite).reduce((a, b) => Math.min(a, b))
  );
  const codes = halves.map((count) => Number.isFinite(count) ? (count - origin).toString(BASE) : "");
  const width = codes.reduce((most, { length }) => Math.max(most, length), 1);
  return [decimals, origin, width, codes.map((code) => code.padStart(width)).join("")];
}

// src/report/dashboard/page-data.ts
var INDEX_ELEMENT = "index";

// src/report/dashboard/page-changes.ts
function standingOf(change, outlook, { endings }) {
  if (outlook.alarms.includes(change)) return "recent";
  if (outlook.jumps.includes(change)) return "unconfirmed";
  if (outlook.stopped.includes(change)) return "stopped";
  if (!isUnrecovered(change)) return "other";
  return endings.has(change.series) ? "ended" : "older";
}
function placesOf({ series, move }, leader) {
  if (move.kind === "drift") return { first: move.start + 1, last: move.end };
  const { key } = pointOf(leader.series, leader.move.end);
  const range = Array.from({ length: move.surelyAfter - move.surelyBefore }, (_, at) => move.surelyBefore + 1 + at);
  const place = range.find((index) => pointOf(series, index).key === key) ?? move.end;
  return { first: place, last: place };
}
function pageChanges(trend) {
  const { report, jumps } = trend;
  const outlook = outlookOf({ ...report, changes: [...report.changes, ...report.drifts], searched: report.series });
  const byChange = new Map([...trend.found, ...jumps].map((found) => [found.change, found]));
  const foundOf = (change) => byChange.get(change);
  const placed = [...groupsWhere(report, () => true), ...jumps.map(({ change }) => [change])].flatMap((group) => {
    const leader = foundOf(leaderOf(group));
    return group.map(foundOf).map((found) => {
      const { kind, series, base, head, change, chained, verdict, recovered, recent, ended } = found.change;
      const places = { ...placesOf(found, leader), good: found.move.surelyBefore, bad: found.move.surelyAfter };
      const [first, last] = [pointOf(found.series, places.first), pointOf(found.series, places.last)];
      const record = {
        ...{ kind, series, base, head, change, chained, verdict, recovered, recent, ended },
        ...places,
        unconfirmed: jumps.includes(found) || void 0,
        standing: standingOf(found.change, outlook, trend)
      };
      return { record, key: `${kind} ${first.key} ${last.key}`, time: Date.parse(first.date) };
    });
  });
  const newestFirst = placed.sort((a, b) => b.time - a.time);
  return [...groupBy(newestFirst, ({ key }) => key).values()].map((group) => group.map(({ record }) => record));
}

// src/report/dashboard/page-index.ts
function spansOf(places) {
  const spans = [];
  for (const place of places) {
    const last = spans.at(-1);
    if (last && last[0] + last[1] === place) last[1]++;
    else spans.push([place, 1]);
  }
  return spans;
}
function pagePoint({ key, commit, date, message }) {
  return { key, noCommit: commit === null || void 0, date, message };
}
function sharedTestbed({ testbed, testbeds }) {
  const models = [...new Set(testbeds?.map(({ id }) => id))].sort();
  return models.length > 1 ? { ...testbed, id: models.join(), cpu: counted(models.length, "CPU model") } : testbed;
}
function pageSeries(series, line, machine, ending) {
  const { id, name, better, threshold, places, columns, repository } = series;
  return {
    id,
    ...name,
    machine,
    hardware: testbedText(sharedTestbed(series)),
    better,
    threshold,
    line,
    spans: spansOf(places),
    latest: columns.value.at(-1) ?? 0,
    chained: series.chain && true,
    needs: places.length < pointsNeeded(series) ? pointsNeeded(series) : void 0,
    ended: ending?.reason,
    failing: series.isFailing || void 0,
    repository,
    bisectFlags: bisectFlags(series)
  };
}
function pageIndex(trend) {
  const { report, series, endings } = trend;
  const lines = [...new Set(series.map(({ line }) => line))];
  const machines = machineNames(series.map(sharedTestbed));
  const machineOf = new Map(series.map((one) => [one.id, machines.get(sharedTestbed(one).id) ?? ""]));
  return {
    recentCommits: report.recentCommits,
    notes: report.notes,
    lines: lines.map((line) => line.map(pagePoint)),
    series: series.map(
      (one) => pageSeries(one, lines.indexOf(one.line), machineOf.get(one.id) ?? "", endings.get(one.id))
    ),
    groups: pageChanges(trend),
    failures: report.failing.map(({ error: _error, ...failure }) => ({
      ...failure,
      machine: machineOf.get(failure.series[0] ?? "") ?? machines.get(failure.testbed) ?? failure.testbed
    }))
  };
}

// src/report/dashboard/page-timeline.ts
var MOST_TIMES = 200;
var MOST_SERIES = 24;
function ratesOf(readings, times) {
  const between = (values, from, to) => (values[to] ?? Number.NaN) - (values[from] ?? Number.NaN);
  const last = times.length - 1;
  const isJoined = between(times, last - 1, last) < between(times, last - 2, last - 1);
  return readings.map((_, index) => {
    const [from, to] = isJoined && index >= last - 1 ? [last - 2, last] : [index - 1, index];
    const rate = between(readings, from, to) / between(times, from, to);
    return rate >= 0 ? rate : Number.NaN;
  });
}
function pageTimeline(timeline) {
  if (!isTimeline(timeline)) return void 0;
  const kept = thinned([...timeline.times.keys()], MOST_TIMES);
  const times = kept.map((index) => timeline.times[index] ?? 0);
  const all = timeline.series.flatMap(({ name, type, values }) => {
    const readings = kept.map((index) => values[index] ?? Number.NaN);
    const drawn = type === "counter" ? ratesOf(readings, times) : readings;
    const packed = pack(drawn, digitsToShow(""));
    const isFlat = new Set(drawn.filter(Number.isFinite)).size === 1;
    return packed ? { isFlat, entry: { name, isRate: type === "counter", values: packed } } : [];
  });
  const series = all.sort((a, b) => Number(a.isFlat) - Number(b.isFlat)).map(({ entry }) => entry);
  return series.length > 0 ? { times: times.map((time) => Number(time.toFixed(3))), series: series.slice(0, MOST_SERIES) } : void 0;
}

// src/report/dashboard/page-runs.ts
var RECENT_COMMITS = 20;
var MOST_RUNS_OF_A_COMMIT = 5;
var MOST_SAMPLES = 60;
function wishesByRank(all, changes) {
  const latest = (from, to) => all.flatMap(
    (series) => [...series.places.keys()].reverse().slice(from, to).map((index) => ({ series, index }))
  );
  const byId = new Map(all.map((series) => [series.id, series]));
  const marked = changes.flatMap(
    ({ series, first, last }) => [first - 1, last].map((index) => ({ series: byId.get(series), index }))
  );
  return [latest(0, 2), marked, latest(2, RECENT_COMMITS)];
}
function resultFor({ series, index }, run, benchmarks) {
  const benchmark = benchmarks.get(series.formerNames.get(series.places[index] ?? -1) ?? series.name.benchmark);
  const metric = findMetric(benchmark, series.name.metric);
  if (!benchmark || metric?.unit !== series.name.unit || run.testbed.id !== testbedAt(series, index).id)
    return void 0;
  const { workload, inputs = series.inputs } = benchmark;
  const isAlike = workload === series.workload && inputs === (series.inputs ?? inputs);
  return isAlike && readStatistic(metric, series.name.statistic) !== void 0 ? { benchmark, metric } : void 0;
}
function repeatsOf(summaries) {
  if (summaries.length < 2) return void 0;
  const names = [...new Set(summaries.flatMap(Object.keys))];
  const medians = names.map((name) => [name, medianOf(summaries.flatMap((summary) => summary[name] ?? []))]);
  return { count: summaries.length, summary: Object.fromEntries(medians) };
}
function runDetails(all, changes, load, mostBytes) {
  const details = { bySeries: new Map(all.map((series) => [series, {}])), timelines: /* @__PURE__ */ new Map() };
  const commitsOf = (series) => details.bySeries.get(series) ?? {};
  let bytes = 0;
  function pageRun({ id, startedAt, url }, { benchmark, metric }) {
    const sorted = (distributionOf(metric) ?? []).toSorted((a, b) => a - b);
    const samples = pack(thinned(sorted, MOST_SAMPLES), digitsToShow(metric.unit));
    const entry = { id: id.slice(0, 8), startedAt, url, summary: metric.summary, samples };
    const timeline = pageTimeline(benchmark.details?.timeline);
    if (timeline) {
      entry.timeline = `timeline-${shortHash([id, benchmark.name])}`;
      if (!details.timelines.has(entry.timeline)) bytes += JSON.stringify(timeline).length;
      details.timelines.set(entry.timeline, timeline);
    }
    const curves = capacityCurves(benchmark);
    return curves.length > 0 ? { ...entry, curves } : entry;
  }
  function grant(ids, wishes) {
    const open = wishes.filter(({ series, index }) => !commitsOf(series)[index]).map((wish) => ({ ...wish, runs: [], summaries: [] }));
    for (const id of open.length > 0 ? ids.toReversed() : []) {
      const run = load(id);
      const benchmarks = new Map(run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
      for (const wish of open) {
        const result = resultFor(wish, run, benchmarks);
        if (result) wish.summaries.push(result.metric.summary);
        if (result && wish.runs.length < MOST_RUNS_OF_A_COMMIT) wish.runs.unshift(pageRun(run, result));
      }
    }
    for (const { series, index, runs, summaries } of open.filter(({ runs: runs2 }) => runs2.length > 0)) {
      commitsOf(series)[index] = { runs, repeats: repeatsOf(summaries) };
      bytes += JSON.stringify(commitsOf(series)[index]).length;
    }
  }
  for (const wishes of wishesByRank(all, changes)) {
    const newestFirst = wishes.map((wish) => ({ ...wish, point: pointOf(wish.series, wish.index) })).sort((a, b) => Date.parse(b.point.date) - Date.parse(a.point.date));
    for (const own of groupBy(newestFirst, ({ point }) => point.runs.join()).values()) {
      if (bytes > mostBytes) return details;
      grant(own[0]?.point.runs ?? [], own);
    }
  }
  return details;
}

// src/report/dashboard/page.ts
var AIMED_BYTES = 145e5;
var LEAST_DETAIL_BYTES = 1e6;
function packMachines({ testbeds = [] }) {
  const names = machineNames(testbeds.map((testbed) => ({ ...testbed, label: void 0, gpu: void 0 })));
  const ids = [...names.keys()];
  const indices = pack(
    testbeds.map(({ id }) => ids.indexOf(id)),
    1
  );
  return indices && ids.length > 1 ? { names: [...names.values()], indices } : void 0;
}
function packColumns(series) {
  const { columns, chain, name } = series;
  const { value, median, p10, p90 } = columns;
  const isMedian = value.every((one, index) => one === median[index]);
  const hasBand = !chain && p10.some((low, index) => low < (p90[index] ?? low));
  return {
    value: pack(value, DIGITS_TO_COMPARE),
    median: isMedian ? void 0 : pack(median, DIGITS_TO_COMPARE),
    ...hasBand && { p10: pack(p10, digitsToShow(name.unit)), p90: pack(p90, digitsToShow(name.unit)) },
    chain: chain && pack(chain, DIGITS_TO_COMPARE),
    machines: packMachines(series)
  };
}
function renderDashboard(trend, load) {
  const [script, style] = [asset("dashboard/main.js"), asset("dashboard/style.css")];
  const contents = pageIndex(trend);
  const index = dataElement(INDEX_ELEMENT, contents);
  const charts = trend.series.map((series) => ({ series, columns: packColumns(series) }));
  const used = charts.reduce((sum, { columns }) => sum + JSON.stringify(columns).length, Buffer.byteLength(index));
  const room = Math.max(AIMED_BYTES - used, LEAST_DETAIL_BYTES);
  const { bySeries, timelines } = runDetails(trend.series, contents.groups.flat(), load, room);
  const body = [
    index,
    ...charts.map(
      ({ series, columns }) => dataElement(`series-${series.id}`, { ...columns, commits: bySeries.get(series) })
    ),
    ...[...timelines].map(([id, timeline]) => dataElement(id, timeline))
  ];
  return offlinePage(body, script, style);
}

// src/app/dashboard.ts
async function writeDashboard(options, context) {
  const { out } = options;
  const path = resolve(context.cwd, out);
  if (out.endsWith("/") || existsSync(path) && statSync(path).isDirectory()) {
    throw new InputError(`--out names the folder ${out}. Name a file, such as ${join(out, "index.html")}.`);
  }
  if (path === resolve(context.cwd, options.db))
    throw new InputError(`--out names the database ${out}. Name an HTML file.`);
  const ci = await detectCi(context, context.token);
  const history = await History.open(context, options, ci, "read");
  const { html, series, notes } = await history.use(async (database) => {
    const trend = await readTrend(context, database, options, ci?.context);
    return {
      html: renderDashboard(trend, (id) => database.load(id)),
      series: trend.series.length,
      notes: trend.report.notes
    };
  });
  writingInto(locate(context.cwd, dirname(out)), () => writeFileSync(path, html));
  return {
    result: { file: out, series, bytes: Buffer.byteLength(html) },
    notes: [...history.notes, ...notes.map(readNote)]
  };
}
export {
  writeDashboard
};
