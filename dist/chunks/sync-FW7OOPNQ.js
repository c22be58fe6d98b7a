import {
  packRun,
  unpackRun
} from "./chunk-2XGMRRSG.js";
import {
  RECEIPTS_SUITE
} from "./chunk-E4HDPB7E.js";
import {
  withoutOutput
} from "./chunk-FQN2MRL7.js";
import {
  pMap
} from "./chunk-25KYURO4.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-3ORVKH6F.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/history/sync.ts
var DAMAGED_RUNS_NAMED = 3;
var PACKED_AT_ONCE = 32;
async function pullRuns(remote, database) {
  const damaged = [];
  const unpack = (packed) => unpackRun(packed).catch((error) => {
    const cause = packed.bytes.length === 0 ? "it is empty or too large" : messageOf(error).split(". ", 1)[0];
    damaged.push(`Skipped \`${packed.path}\` in ${remote.name}, which cannot be read: ${cause}.`);
    return [];
  });
  const known = [...database.headers(), ...database.headers(RECEIPTS_SUITE)].map(({ id }) => id);
  for await (const batch of remote.read(new Set(known))) {
    database.addDocuments((await Promise.all(batch.map(unpack))).flat());
  }
  const more = damaged.length - DAMAGED_RUNS_NAMED;
  return [
    ...damaged.sort().slice(0, DAMAGED_RUNS_NAMED),
    ...more > 0 ? [`Skipped ${counted(more, "more damaged run")} in ${remote.name}.`] : []
  ].map((text) => caution("damaged-run", text));
}
async function pushRuns(remote, runs) {
  const unique = [...new Map(runs.map((run) => [run.id, run])).values()];
  const packed = await pMap(unique, (run) => packRun(withoutOutput(run)), { concurrency: PACKED_AT_ONCE });
  if (packed.length > 0) await remote.add(packed);
}
export {
  pullRuns,
  pushRuns
};
