import {
  textTable
} from "./chunk-AMZJMNFF.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/import.ts
function renderImport(runs, fresh, dryRun) {
  const day = (dates, index) => dates.at(index)?.slice(0, 10) ?? "";
  const rows = [...groupBy(runs, ({ suite }) => suite)].map(([suite, group]) => {
    const dates = group.map(({ startedAt }) => startedAt).sort();
    const names = new Set(group.flatMap(({ benchmarks }) => benchmarks.map(({ name }) => name)));
    const added = group.filter(({ id }) => fresh.has(id));
    return [oneLine(suite), ...[group.length, added.length, names.size].map(String), day(dates, 0), day(dates, -1)];
  });
  const known = runs.length - fresh.size;
  const outcome = `${dryRun ? "Would store" : "Stored"} ${counted(fresh.size, "run")}${known > 0 ? `; ${counted(known, "was", "were")} there already` : ""}.`;
  return `${textTable(["Suite", "Runs", "New", "Benchmarks", "First", "Last"], rows)}
${outcome}`;
}
export {
  renderImport
};
