import {
  selectRuns
} from "./chunk-2SDF2RFQ.js";
import {
  History
} from "./chunk-PTZZU6EV.js";
import "./chunk-3COWWW3G.js";
import "./chunk-IBEXJKW5.js";
import "./chunk-HDMZN5M4.js";
import "./chunk-DQGR5BS5.js";
import "./chunk-4C3ZBONL.js";
import {
  detectCi
} from "./chunk-NBZPVA7R.js";
import "./chunk-LRSMN7N4.js";
import {
  withoutSecrets
} from "./chunk-47TZOBXE.js";
import "./chunk-KMRFYO6H.js";
import "./chunk-KVNPIPKS.js";
import "./chunk-WENVUXNN.js";
import {
  secretsIn
} from "./chunk-6J53NU5U.js";
import "./chunk-TNJ6HU24.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-6E76273Y.js";
import "./chunk-MC7RZVRW.js";
import "./chunk-2U7L4RXY.js";
import "./chunk-VKUIXVS3.js";
import "./chunk-BATI6RFQ.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-EDKGT7US.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";

// src/app/history.ts
async function listRuns(options, context, visit) {
  const history = await History.open(
    context,
    options,
    options.history && await detectCi(context, context.token),
    "read"
  );
  return history.use(async (database) => {
    const all = await selectRuns(context, database, options);
    const shown = all.slice(-(options.limit ?? all.length));
    const secrets = secretsIn(context);
    for (const { id } of shown) visit(withoutSecrets(database.load(id), secrets));
    const notes = [...history.notes];
    if (all.length === 0)
      notes.push(info("no-runs", `${database.path} holds no such runs. "pacenote run" stores one.`));
    else if (shown.length < all.length)
      notes.push(
        info("older-runs-left-out", `These are the latest ${shown.length} of ${all.length} runs. --limit shows more.`)
      );
    return { result: void 0, notes };
  });
}
export {
  listRuns
};
