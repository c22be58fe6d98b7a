import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listNamedBaselines,
  namedBaselinePath,
  saveNamedBaseline
} from "./chunk-A3OVPHGH.js";
import {
  RUN_HEADINGS,
  readHistory,
  runCells
} from "./chunk-ZOPCHAA3.js";
import "./chunk-LTVAHXDE.js";
import {
  selectRuns
} from "./chunk-LK3E445N.js";
import "./chunk-CACUQANS.js";
import {
  printJson,
  printNote,
  printResult,
  textTable
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import {
  readRunFile
} from "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError
} from "./chunk-7667IPTE.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/baseline.ts
function latestRun(options, invocation) {
  return readHistory(options, invocation, async (database) => {
    const header = (await selectRuns(database, options)).findLast(({ id }) => id.startsWith(options.run ?? ""));
    if (header) return database.load(header.id);
    throw new InputError(
      `${database.path} holds no such run. "pacenote history" lists its runs, and "pacenote run" stores one.`
    );
  });
}
async function saveBaselineCommand(name, file, options, invocation) {
  const run = file === void 0 ? await latestRun(options, invocation) : readRunFile(file);
  const failed = run.benchmarks.filter(({ state }) => state === "failed");
  if (failed.length === run.benchmarks.length) {
    throw new InputError(
      `Run ${run.id.slice(0, 8)} has no results, as its benchmarks failed. Choose another with --run.`
    );
  }
  const path = saveNamedBaseline(name, run);
  if (options.json) printJson({ name, path, run });
  else printResult(oneLine(`Saved run ${run.id.slice(0, 8)} of the suite "${run.suite}" as ${path}.`));
  if (failed.length > 0)
    printNote(
      `These failed in that run, and have no baseline: ${failed.map((benchmark) => benchmark.name).join(", ")}.`
    );
  return EXIT.passed;
}
function listBaselinesCommand(only, { json }) {
  const baselines = listNamedBaselines().filter((name) => only === void 0 || name === only).map((name) => ({ name, path: namedBaselinePath(name), run: readRunFile(namedBaselinePath(name)) }));
  if (json) printJson({ baselines });
  else if (baselines.length === 0)
    printNote('There are no such baselines. "pacenote baseline save NAME" pins the latest run.');
  else
    printResult(
      textTable(
        ["Name", ...RUN_HEADINGS],
        baselines.map(({ name, run }) => [oneLine(name), ...runCells(run)])
      )
    );
  return EXIT.passed;
}
export {
  listBaselinesCommand,
  saveBaselineCommand
};
