import {
  selectRuns
} from "./chunk-GP4EO7AG.js";
import {
  History
} from "./chunk-K7P3VNPI.js";
import "./chunk-3COWWW3G.js";
import {
  detectCi
} from "./chunk-UNWJOUSL.js";
import "./chunk-CB45GO2E.js";
import "./chunk-WNI46ZT3.js";
import "./chunk-ELZ2D7EP.js";
import "./chunk-IVFZMUSG.js";
import "./chunk-X5UF2KKA.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import "./chunk-QTVSI6IQ.js";
import "./chunk-LRSMN7N4.js";
import {
  withoutSecrets
} from "./chunk-6PO42HZQ.js";
import "./chunk-CQ777UE5.js";
import "./chunk-JKHRHI7L.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-XAAARJ3O.js";
import "./chunk-5HDT2BTT.js";
import "./chunk-UYVXDR6Q.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-4KEU7KZV.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-E4CQPZBF.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-NFLHER4B.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import "./chunk-5ECMVCK2.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-WQ6AIQIT.js";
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
