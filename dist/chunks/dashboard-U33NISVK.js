import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  writingInto
} from "./chunk-EANBKI66.js";
import {
  readTrend
} from "./chunk-U44DFQ7X.js";
import "./chunk-QRVVXJBC.js";
import {
  pointOf
} from "./chunk-XTJK7HZ7.js";
import "./chunk-2BOK2B74.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-WCUI3KF2.js";
import {
  thinned
} from "./chunk-QST6SKEN.js";
import "./chunk-LK3E445N.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import {
  printJson,
  printNote,
  printResult
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import "./chunk-NFWWD63M.js";
import {
  shortHash
} from "./chunk-MCOOWD3T.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError
} from "./chunk-7667IPTE.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import {
  leaderOf
} from "./chunk-6LCVEXAH.js";
import {
  groupsWhere
} from "./chunk-NARALVHU.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import {
  groupBy,
  testbedText
} from "./chunk-5JFALPTW.js";
import {
  counted,
  formatValue
} from "./chunk-3UPWIAOM.js";
import {
  findMetric
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/dashboard.ts
import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/report/dashboard/page.ts
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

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
function pageSeries(series, lines) {
  const { id, name, testbed, better, line, places, columns, repository } = series;
  const latest = columns.value.at(-1) ?? 0;
  return {
    id,
    ...name,
    hardware: testbedText(testbed),
    better,
    line: lines.indexOf(line),
    spans: spansOf(places),
    latest,
    repository
  };
}
function pageChange({ change: found, move }) {
  const { kind, series, base, head, change, threshold, verdict, recent, recovered, bisect } = found;
  const places = { start: move.start, end: move.end, good: move.surelyBefore, bad: move.surelyAfter };
  return { kind, series, base, head, change, threshold, verdict, recent, recovered, bisect, ...places };
}
function pageIndex({ report, series, found }) {
  const lines = [...new Set(series.map(({ line }) => line))];
  const placed = new Map(found.map((one) => [one.change, pageChange(one)]));
  return {
    recentCommits: report.recentCommits,
    wasSearched: report.verdict !== "new",
    notes: report.notes,
    lines: lines.map((line) => line.map(pagePoint)),
    series: series.map((one) => pageSeries(one, lines)),
    groups: groupsWhere(report, () => true).sort((a, b) => Date.parse(leaderOf(b).date) - Date.parse(leaderOf(a).date)).map((group) => group.flatMap((change) => placed.get(change) ?? []))
  };
}

// src/report/dashboard/page-timeline.ts
var MOST_TIMES = 200;
var MOST_SERIES = 24;
function isTimeline(value) {
  const { times, series } = value ?? {};
  const isSeries = (one) => typeof one?.name === "string" && Array.isArray(one.values);
  return Array.isArray(times) && times.length > 1 && times.every(Number.isFinite) && Array.isArray(series) && series.every(isSeries);
}
function pageTimeline(timeline) {
  if (!isTimeline(timeline)) return void 0;
  const kept = thinned([...timeline.times.keys()], MOST_TIMES);
  const times = kept.map((index) => timeline.times[index] ?? 0);
  const series = timeline.series.flatMap(({ name, type, values }) => {
    const readings = kept.map((index) => values[index] ?? Number.NaN);
    const rates = readings.map((reading, index) => {
      const rate = (reading - (readings[index - 1] ?? Number.NaN)) / ((times[index] ?? 0) - (times[index - 1] ?? 0));
      return rate >= 0 ? rate : Number.NaN;
    });
    const packed = pack(type === "counter" ? rates : readings);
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
function wishesByRank({ series: all, found }) {
  const latest = (from, to) => all.flatMap(
    (series) => [...series.places.keys()].reverse().slice(from, to).map((index) => ({ series, index }))
  );
  const marked = found.flatMap(({ series, move }) => [move.start, move.end].map((index) => ({ series, index })));
  return [latest(0, 2), marked, latest(2, RECENT_COMMITS)];
}
function pageRun({ id, startedAt, url }, { summary, samples = [] }) {
  const rounded = Object.entries(summary).map(([name, value]) => [
    name,
    name === "n" ? value : Number(value.toPrecision(4))
  ]);
  const sorted = samples.toSorted((a, b) => a - b);
  return {
    id: id.slice(0, 8),
    startedAt,
    url,
    summary: Object.fromEntries(rounded),
    samples: pack(thinned(sorted, MOST_SAMPLES))
  };
}
function runDetails(trend, load, mostBytes) {
  const details = { bySeries: new Map(trend.series.map((series) => [series, {}])), timelines: /* @__PURE__ */ new Map() };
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
      runs[index] = [entry, ...known];
      bytes += JSON.stringify(entry).length;
    }
  }
  for (const wishes of wishesByRank(trend)) {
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
function asset(name) {
  return readFileSync(new URL(`../dashboard/${name}`, import.meta.url), "utf8");
}
function dataElement(id, value) {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}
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
  const [script, style] = [asset("main.js"), asset("style.css")];
  const index = dataElement(INDEX_ELEMENT, pageIndex(trend));
  const charts = trend.series.map((series) => ({ series, columns: packColumns(series) }));
  const used = charts.reduce((sum, { columns }) => sum + JSON.stringify(columns).length, Buffer.byteLength(index));
  const { bySeries, timelines } = runDetails(trend, load, Math.max(AIMED_BYTES - used, LEAST_DETAIL_BYTES));
  const digest = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Pacenote</title>
<style>${style}</style>
</head>
<body>
<noscript>This dashboard needs JavaScript.</noscript>
${index}
${charts.map(({ series, columns }) => dataElement(`series-${series.id}`, { ...columns, runs: bySeries.get(series) })).join("\n")}
${[...timelines].map(([id, timeline]) => dataElement(id, timeline)).join("\n")}
<script>${script}</script>
</body>
</html>
`;
}

// src/commands/dashboard.ts
async function dashboardCommand(options, { token }) {
  const { out } = options;
  if (out.endsWith("/") || existsSync(out) && statSync(out).isDirectory()) {
    throw new InputError(`--out names the folder ${out}. Name a file, such as ${join(out, "index.html")}.`);
  }
  if (resolve(out) === resolve(options.db)) throw new InputError(`--out names the database ${out}. Name an HTML file.`);
  const ci = await detectCi(token);
  const history = await History.open(options, ci, "read");
  const { html, series, notes } = await history.use(async (database) => {
    const trend = await readTrend(database, options, ci?.context);
    return {
      html: renderDashboard(trend, (id) => database.load(id)),
      series: trend.series.length,
      notes: trend.report.notes
    };
  });
  writingInto(dirname(out), () => writeFileSync(out, html));
  const bytes = Buffer.byteLength(html);
  if (options.json) printJson({ file: out, series, bytes });
  else printResult(oneLine(`Wrote ${out}: ${counted(series, "series", "series")}, ${formatValue(bytes, "B")}.`));
  for (const note of [...history.notes, ...notes]) printNote(note);
  return EXIT.passed;
}
export {
  dashboardCommand
};
