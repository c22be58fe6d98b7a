import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Delivery,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-GYXMZY73.js";
import {
  readComparedRuns
} from "./chunk-XFJXMZUQ.js";
import "./chunk-V2MOQBBG.js";
import "./chunk-TQT665QE.js";
import "./chunk-7ZOGVNAH.js";
import {
  History,
  detectCi
} from "./chunk-KIKXOCAP.js";
import "./chunk-JA67JHML.js";
import {
  buildReport
} from "./chunk-KJK5VCJP.js";
import "./chunk-LRHTWWKX.js";
import "./chunk-SDNI4IQU.js";
import "./chunk-2LHQABY7.js";
import "./chunk-QF6FHNXE.js";
import "./chunk-PXDGTQSA.js";
import "./chunk-HQ3BSICE.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-E2TE3JMK.js";
import "./chunk-RJVG6GVM.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-2LNQYZUE.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-TQTOGI7N.js";
import {
  secretsIn
} from "./chunk-VIJLN52O.js";
import "./chunk-55UHA27N.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-AA4TE6JQ.js";
import "./chunk-JINZYOEZ.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-ZS7LDLFI.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-YB6ZLHNN.js";
import "./chunk-WR4L7YNA.js";
import {
  InputError
} from "./chunk-GGMMQOSI.js";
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
