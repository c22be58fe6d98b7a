import {
  packRun,
  unpackRun
} from "./chunk-H5FHTPW6.js";
import {
  pMap
} from "./chunk-25KYURO4.js";
import {
  withoutOutput
} from "./chunk-6PO42HZQ.js";
import "./chunk-C4AYP5FE.js";
import "./chunk-LNHRO5WQ.js";
import "./chunk-JKHRHI7L.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-O52QSB6R.js";
import "./chunk-4KEU7KZV.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-NFLHER4B.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  counted
} from "./chunk-WQ6AIQIT.js";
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
  for await (const batch of remote.read(new Set(database.headers().map(({ id }) => id)))) {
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
