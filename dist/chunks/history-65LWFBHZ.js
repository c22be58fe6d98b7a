import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  selectRuns
} from "./chunk-FCUGVNKA.js";
import {
  History
} from "./chunk-3Z4KEQU2.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-JAOEZD2J.js";
import {
  detectCi
} from "./chunk-5VJCHBH6.js";
import "./chunk-R42LUUSW.js";
import "./chunk-BCO74H3D.js";
import "./chunk-SQV27OMZ.js";
import "./chunk-AJBV673W.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-TZPIDNI5.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-CVFE4PU5.js";
import "./chunk-LFJOVIXO.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import {
  info
} from "./chunk-V3H4J2JO.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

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
