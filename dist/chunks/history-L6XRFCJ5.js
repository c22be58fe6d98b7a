import {
  selectRuns
} from "./chunk-QFAYCBQK.js";
import {
  History
} from "./chunk-KH3MG6CH.js";
import "./chunk-3COWWW3G.js";
import "./chunk-CB45GO2E.js";
import "./chunk-GIZUFRCO.js";
import "./chunk-LXFIRISA.js";
import "./chunk-X5UF2KKA.js";
import {
  detectCi
} from "./chunk-63T2ZP52.js";
import "./chunk-OZ3AS33G.js";
import "./chunk-N3FERWBT.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-VC5CO4VC.js";
import {
  withoutSecrets
} from "./chunk-FP5W44WN.js";
import "./chunk-C7FPBCGT.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-XNG433MC.js";
import "./chunk-G2AX23MN.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-E4CQPZBF.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-LOTX7A2T.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-I7TIJFRU.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import "./chunk-JTYNSRME.js";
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
