import {
  selectRuns
} from "./chunk-2IA6XFOR.js";
import {
  History
} from "./chunk-7FECYM2W.js";
import "./chunk-3COWWW3G.js";
import "./chunk-IBEXJKW5.js";
import {
  detectCi
} from "./chunk-6JTCRRID.js";
import "./chunk-WO44526Y.js";
import "./chunk-F7HNFF3B.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-2WMMTNLY.js";
import "./chunk-MC7RZVRW.js";
import "./chunk-3DTGXXYO.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-EDKGT7US.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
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
    for (const { id } of shown) visit(database.load(id));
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
