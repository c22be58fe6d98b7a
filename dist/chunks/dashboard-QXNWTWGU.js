import {
  asset,
  dataElement,
  offlinePage
} from "./chunk-PHVFJJOZ.js";
import {
  leaderOf
} from "./chunk-GQXEYMRD.js";
import {
  bisectFlags,
  pointsNeeded,
  readTrend
} from "./chunk-WOBCSCSS.js";
import "./chunk-QFAYCBQK.js";
import {
  History
} from "./chunk-KH3MG6CH.js";
import "./chunk-3COWWW3G.js";
import "./chunk-CB45GO2E.js";
import {
  capacityCurves,
  isTimeline
} from "./chunk-I3VKRAV4.js";
import "./chunk-GIZUFRCO.js";
import "./chunk-LXFIRISA.js";
import "./chunk-X5UF2KKA.js";
import {
  writingInto
} from "./chunk-XPYQA4X7.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-FE3DJN7H.js";
import {
  detectCi
} from "./chunk-63T2ZP52.js";
import {
  locate
} from "./chunk-7XME4STG.js";
import "./chunk-OZ3AS33G.js";
import "./chunk-N3FERWBT.js";
import {
  pointOf
} from "./chunk-6BXNEI57.js";
import "./chunk-67FTXM3N.js";
import "./chunk-NGY6SLZF.js";
import "./chunk-LE3AJCHZ.js";
import "./chunk-XZX2H4OS.js";
import {
  groupsWhere,
  isUnrecovered
} from "./chunk-S6RAOLXD.js";
import {
  testbedText
} from "./chunk-4R4FJUJX.js";
import "./chunk-OPP474BY.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-MIO257XD.js";
import "./chunk-VC5CO4VC.js";
import "./chunk-C7FPBCGT.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-XNG433MC.js";
import "./chunk-G2AX23MN.js";
import "./chunk-JJIZLA7M.js";
import "./chunk-TCODVK5I.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import "./chunk-E4CQPZBF.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import {
  distributionOf,
  findMetric
} from "./chunk-X6YAAE4T.js";
import "./chunk-BDRPTYNJ.js";
import "./chunk-LOTX7A2T.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import {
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
  counted
} from "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";

// src/app/dashboard.ts
import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/report/dashboard/packing.ts
var ABSENT = 65535;
var STEPS = ABSENT - 1;
function scaleOf(least, greatest) {
  const [forth, back] = least > 0 ? [Math.log, Math.exp] : [Number, Number];
  const step = (forth(greatest) - forth(least)) / STEPS || 1;
  const origin = forth(least);
  return { code: (value) => Math.round((forth(value) - origin) / step), value: (code) => back(origin + code * step) };
}
function pack(values) {
  const known = values.filter(Number.isFinite);
  if (known.length === 0) return void 0;
  const [least, greatest] = [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
  const scale = scaleOf(least, greatest);
  const codes = values.map((value) => Number.isFinite(value) ? scale.code(value) : ABSENT);
  return [least, greatest, btoa(codes.map((code) => String.fromCharCode(code >> 8, code & 255)).join(""))];
}

// src/report/dashboard/page-data.ts
var INDEX_ELEMENT = "index";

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

// src/report/dashboard/page-changes.ts
function standingOf(change, { endings }) {
  if (!isUnrecovered(change)) return "other";
  if (endings.has(change.series)) return "ended";
  return change.recent ? "recent" : "older";
}
function placesOf({ series, move }, leader) {
  if (move.kind === "drift") return { first: move.start + 1, last: move.end };
  const { key } = pointOf(leader.series, leader.move.end);
  const range = Array.from({ length: move.surelyAfter - move.surelyBefore }, (_, at) => move.surelyBefore + 1 + at);
  const place = range.find((index) => pointOf(series, index).key === key) ?? move.end;
  return { first: place, last: place };
}
function pageChanges(trend) {
  const byChange = new Map(trend.found.map((found) => [found.change, found]));
  const foundOf = (change) => byChange.get(change);
  const placed = groupsWhere(trend.report, () => true).flatMap((group) => {
    const leader = foundOf(leaderOf(group));
    return group.map(foundOf).map((found) => {
      const { kind, series, base, head, change, verdict, recovered } = found.change;
      const places = { ...placesOf(found, leader), good: found.move.surelyBefore, bad: found.move.surelyAfter };
      const standing = standingOf(found.change, trend);
      const [first, last] = [pointOf(found.series, places.first), pointOf(found.series, places.last)];
      const record = { kind, series, base, head, change, verdict, recovered, standing, ...places };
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
function pageSeries(series, line, machine, ending) {
  const { id, name, testbed, better, threshold, places, columns, repository, failedAt = -1 } = series;
  return {
    id,
    ...name,
    machine,
    hardware: testbedText(testbed),
    better,
    threshold,
    line,
    spans: spansOf(places),
    latest: columns.value.at(-1) ?? 0,
    chained: series.isChained,
    needs: places.length < pointsNeeded(series) ? pointsNeeded(series) : void 0,
    ended: ending?.reason,
    failing: failedAt > (places.at(-1) ?? 0) || void 0,
    repository,
    bisectFlags: bisectFlags(series)
  };
}
function pageIndex(trend) {
  const { report, series, endings } = trend;
  const lines = [...new Set(series.map(({ line }) => line))];
  const machines = machineNames(series.map(({ testbed }) => testbed));
  return {
    recentCommits: report.recentCommits,
    notes: report.notes,
    lines: lines.map((line) => line.map(pagePoint)),
    series: series.map(
      (one) => pageSeries(one, lines.indexOf(one.line), machines.get(one.testbed.id) ?? "", endings.get(one.id))
    ),
    groups: pageChanges(trend)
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
  const series = timeline.series.flatMap(({ name, type, values }) => {
    const readings = kept.map((index) => values[index] ?? Number.NaN);
    const packed = pack(type === "counter" ? ratesOf(readings, times) : readings);
    return packed ? { name, isRate: type === "counter", values: packed } : [];
  });
  const isFlat = ({ values: [least, greatest] }) => Number(least === greatest);
  series.sort((a, b) => isFlat(a) - isFlat(b));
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
function pageRun({ id, startedAt, url }, metric) {
  const rounded = Object.entries(metric.summary).map(([name, value]) => [
    name,
    name === "n" ? value : Number(value.toPrecision(4))
  ]);
  const sorted = (distributionOf(metric) ?? []).toSorted((a, b) => a - b);
  return {
    id: id.slice(0, 8),
    startedAt,
    url,
    summary: Object.fromEntries(rounded),
    samples: pack(thinned(sorted, MOST_SAMPLES))
  };
}
function runDetails(all, changes, load, mostBytes) {
  const details = { bySeries: new Map(all.map((series) => [series, {}])), timelines: /* @__PURE__ */ new Map() };
  let bytes = 0;
  function grant(run, wishes) {
    const benchmarks = new Map(run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
    for (const { series, index } of wishes) {
      const [benchmark] = [...series.storedNames].flatMap((name) => benchmarks.get(name) ?? []);
      const metric = findMetric(benchmark, series.name.metric);
      if (run.testbed.id !== series.testbed.id || benchmark?.workload !== series.workload) continue;
      const runs = details.bySeries.get(series) ?? {};
      const known = runs[index] ?? [];
      if (metric?.unit !== series.name.unit || known.length >= MOST_RUNS_OF_A_COMMIT) continue;
      const entry = pageRun(run, metric);
      if (known.some(({ id }) => id === entry.id)) continue;
      const timeline = pageTimeline(benchmark?.details?.timeline);
      if (timeline) {
        entry.timeline = `timeline-${shortHash([run.id, series.name.benchmark])}`;
        if (!details.timelines.has(entry.timeline)) bytes += JSON.stringify(timeline).length;
        details.timelines.set(entry.timeline, timeline);
      }
      const curves = capacityCurves(benchmark);
      if (curves.length > 0) entry.curves = curves;
      runs[index] = [entry, ...known];
      bytes += JSON.stringify(entry).length;
    }
  }
  for (const wishes of wishesByRank(all, changes)) {
    const newestFirst = wishes.map((wish) => ({ ...wish, point: pointOf(wish.series, wish.index) })).sort((a, b) => Date.parse(b.point.date) - Date.parse(a.point.date));
    for (const own of groupBy(newestFirst, ({ series, point }) => `${series.name.suite}
${point.key}`).values()) {
      if (bytes > mostBytes) return details;
      for (const id of own[0]?.point.runs.toReversed() ?? []) grant(load(id), own);
    }
  }
  return details;
}

// src/report/dashboard/page.ts
var AIMED_BYTES = 135e5;
var LEAST_DETAIL_BYTES = 1e6;
function packColumns({ columns: { value, median, p10, p90 } }) {
  const isMedian = value.every((one, index) => one === median[index]);
  const hasBand = p10.some((low, index) => low < (p90[index] ?? low));
  return {
    value: pack(value),
    median: isMedian ? void 0 : pack(median),
    ...hasBand && { p10: pack(p10), p90: pack(p90) }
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
      ({ series, columns }) => dataElement(`series-${series.id}`, { ...columns, runs: bySeries.get(series) })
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
