import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Delivery,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-4Y27T3UL.js";
import {
  buildReport
} from "./chunk-OVV7AOYI.js";
import "./chunk-EANBKI66.js";
import "./chunk-QRVVXJBC.js";
import "./chunk-2BOK2B74.js";
import {
  readComparedRuns
} from "./chunk-DNE7YMA4.js";
import "./chunk-CT4GAL54.js";
import "./chunk-Q3Y3VNFB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-WCUI3KF2.js";
import "./chunk-QST6SKEN.js";
import "./chunk-A7KWHEH2.js";
import "./chunk-E2TE3JMK.js";
import "./chunk-A3OVPHGH.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-TQTOGI7N.js";
import {
  secretsIn
} from "./chunk-IAQLDBBH.js";
import "./chunk-BFZRCQYW.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  InputError
} from "./chunk-7667IPTE.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/compare.ts
async function compareCommand(basePath, headPath, options, { token }) {
  if (basePath !== void 0 && options.baseline !== void 0)
    throw new InputError("Give a base file or --baseline, not both.");
  const ci = await detectCi(token);
  const history = await History.open(options, ci, "read");
  const { file, run } = await readComparedRuns(basePath, headPath, options, history, ci?.context);
  const baseline = await history.use(
    async (database) => findBaseline(database, run, file ?? await resolvePin(options.baseline, database, run.suite), ci?.context)
  );
  const report = buildReport(run, storedEvidence(run, baseline), options);
  report.notes.unshift(...history.notes);
  return new Delivery(options, ci, secretsIn({ token })).finish(report);
}
export {
  compareCommand
};
