import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  selectRuns
} from "./chunk-YSPKO77N.js";
import {
  History
} from "./chunk-HZYSCBEP.js";
import "./chunk-DP6HEZVU.js";
import "./chunk-FO6URQUA.js";
import {
  detectCi
} from "./chunk-BGT2YRYJ.js";
import "./chunk-R42LUUSW.js";
import "./chunk-GM466BO3.js";
import "./chunk-4HFSR3PB.js";
import "./chunk-YEF56RBI.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-5YNNPF2M.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-VMA5XOIA.js";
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
