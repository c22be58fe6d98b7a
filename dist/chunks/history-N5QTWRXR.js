import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HISTORY_CSV_HEADER,
  readHistory,
  renderRunCsv,
  renderRunTable
} from "./chunk-ZOPCHAA3.js";
import "./chunk-LTVAHXDE.js";
import {
  selectRuns
} from "./chunk-LK3E445N.js";
import "./chunk-CACUQANS.js";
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
import "./chunk-MCOOWD3T.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT
} from "./chunk-7667IPTE.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/history.ts
var RUNS_IN_TABLE = 20;
function historyCommand(options, invocation) {
  return readHistory(options, invocation, async (database) => {
    const all = await selectRuns(database, options);
    const shown = all.slice(-(options.limit ?? (options.json || options.csv ? all.length : RUNS_IN_TABLE)));
    if (options.csv) {
      process.stdout.write(HISTORY_CSV_HEADER);
      for (const { id } of shown) process.stdout.write(renderRunCsv(database.load(id)));
    } else {
      const runs = shown.map(({ id }) => database.load(id));
      if (options.json) printJson({ runs });
      else if (runs.length > 0) printResult(renderRunTable(runs));
    }
    if (all.length === 0) printNote(`${database.path} holds no such runs. "pacenote run" stores one.`);
    else if (shown.length < all.length)
      printNote(`These are the latest ${shown.length} of ${all.length} runs. --limit shows more.`);
    return EXIT.passed;
  });
}
export {
  historyCommand
};
