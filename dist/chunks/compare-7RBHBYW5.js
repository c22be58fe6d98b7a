import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Delivery,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-XB3KAZC2.js";
import {
  readComparedRuns
} from "./chunk-AMFATNH7.js";
import "./chunk-OXYBHNP4.js";
import "./chunk-PU5WHSQZ.js";
import "./chunk-DH4KOKDC.js";
import {
  History,
  detectCi
} from "./chunk-C4CI4BDR.js";
import "./chunk-XMRSU4WD.js";
import {
  buildReport
} from "./chunk-WUTCCGVG.js";
import "./chunk-5U6F7RWC.js";
import "./chunk-YNKOSXJS.js";
import "./chunk-37CHQACI.js";
import "./chunk-EPUKQUCY.js";
import "./chunk-PXDGTQSA.js";
import "./chunk-TR3NRUKQ.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-E2TE3JMK.js";
import "./chunk-OBCSEZHI.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-VSCH3ZVE.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-TQTOGI7N.js";
import {
  secretsIn
} from "./chunk-VK73BMIV.js";
import "./chunk-L4D6DWRS.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-UONCUYOR.js";
import "./chunk-YPGMQEGN.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-UPKBW5LK.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-VVSLO64J.js";
import "./chunk-3XTCDPHQ.js";
import {
  InputError
} from "./chunk-5AMYQZYR.js";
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
