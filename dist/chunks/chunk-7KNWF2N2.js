import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  kindOf,
  lcg
} from "./chunk-WAYJV3MT.js";
import {
  countWithin,
  normalCritical,
  studentCritical
} from "./chunk-GYFA2OAM.js";
import {
  mean,
  sampleStandardDeviation
} from "./chunk-5QHKE2ER.js";
import {
  TICKS_PER_SECOND,
  readEntry,
  runProgram
} from "./chunk-HRMITYW4.js";
import {
  caution
} from "./chunk-V3H4J2JO.js";
import {
  shortHash
} from "./chunk-MCOOWD3T.js";
import {
  MeasurementError
} from "./chunk-UQZM6E3N.js";

// src/experiment/block-order.ts
var BALANCED_PAIRS = 8;
function shuffled(items, random) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
function balancedOrders(items) {
  const { length } = items;
  const offsetAt = (position) => position % 2 === 1 ? (position + 1) / 2 : length - position / 2;
  const rows = items.map((_, row) => items.map((_2, position) => items[(row + offsetAt(position)) % length]));
  return length % 2 === 0 ? rows : rows.flatMap((row) => [row, row.toReversed()]);
}
function blockOrder(items, seed, balancedBlocks) {
  const random = lcg(Number.parseInt(shortHash(seed).slice(0, 8), 16));
  let planned = [];
  let blocks = 0;
  return () => {
    if (planned.length === 0 && blocks < balancedBlocks) planned = balancedOrders(shuffled(items, random));
    blocks++;
    return planned.shift() ?? shuffled(items, random);
  };
}

// src/model/context.ts
function withoutEvents(context, ...types) {
  return { ...context, onEvent: (event) => types.includes(event.type) || context.onEvent(event) };
}

// src/experiment/open-workload.ts
function openWorkload(benchmark, checkout, server, changes = {}) {
  const own = { ...checkout.versionOf(benchmark), focus: benchmark.focus, ...changes };
  const target = checkout.targetFor(own, server);
  return { target, workload: kindOf(own).open(own, target) };
}

// src/subject/server/slot.ts
var ServerSlot = class {
  /** Present while it is ready. */
  server;
  /** Why the server did not start. It is not tried again. */
  failure;
  /** One for each launch so far. */
  startUps = [];
  #context;
  #checkout;
  #adjust;
  constructor(context, checkout, adjust) {
    this.#context = context;
    this.#checkout = checkout;
    this.#adjust = adjust;
  }
  /** Does nothing when the server is already up. */
  async launch() {
    if (this.server || this.failure !== void 0) return;
    this.server = this.#checkout.newServer(this.#adjust);
    if (!this.server) return;
    this.startUps.push(this.server.startUp);
    this.#context.onEvent({ type: "step", text: "Waiting for the server" });
    try {
      await this.server.start((objection) => this.#checkout.explainWait(objection));
    } catch (error) {
      if (!(error instanceof MeasurementError)) throw error;
      this.failure = await this.explainAndRetire(error);
    }
  }
  /** A server that failed one benchmark may be dead, or still busy with its requests, so the next gets a new one. */
  async explainAndRetire(error) {
    const explanation = await this.server?.explain(error) ?? error.message;
    await this.stop();
    return explanation;
  }
  async stop() {
    const { server } = this;
    this.server = void 0;
    const note = await server?.stop();
    if (note) this.#context.notes.push(caution("server-stop-failed", note));
  }
};

// src/system/process/cpu-clock.ts
var CLOCK_GETTIME = { "linux x64": 228, "linux arm64": 113 };
var systemCall = CLOCK_GETTIME[`${process.platform} ${process.arch}`];
var SUM_CLOCKS = `for (@ARGV) { $t = "\\0" x 16; next if syscall(${systemCall}, 2 - 8 * ($_ + 1), $t); ($s, $n) = unpack "q2", $t; $sum += $s * 1e9 + $n } printf "%.0f", $sum`;
async function cpuSecondsOf(context, pids) {
  if (systemCall === void 0 || pids.length === 0) return void 0;
  const env = { ...context.env, PERL5OPT: "" };
  const { failed, stdout } = await runProgram("perl", ["-e", SUM_CLOCKS, ...pids.map(String)], { ...context, env }, {});
  const childTicks = pids.reduce((sum, pid) => sum + (readEntry(pid)?.endedChildTicks ?? 0), 0);
  return failed ? void 0 : Number(stdout) / 1e9 + childTicks / TICKS_PER_SECOND;
}

// src/stats/paired.ts
var MOST_PAIRS_FOR_EXACT = 100;
var MODE_GAP = Math.log(4 / 3);
var nullDistributions = /* @__PURE__ */ new Map();
function signedRankDistribution(pairs) {
  let chances = nullDistributions.get(pairs);
  if (chances) return chances;
  chances = new Float64Array(pairs * (pairs + 1) / 2 + 1);
  chances[0] = 1;
  for (let rank = 1; rank <= pairs; rank++) {
    for (let sum = rank * (rank + 1) / 2; sum >= 0; sum--)
      chances[sum] = ((chances[sum] ?? 0) + (chances[sum - rank] ?? 0)) / 2;
  }
  nullDistributions.set(pairs, chances);
  return chances;
}
function signedRankDepth(pairs, alpha) {
  if (pairs <= MOST_PAIRS_FOR_EXACT) return countWithin(signedRankDistribution(pairs), alpha);
  const deviation = Math.sqrt(pairs * (pairs + 1) * (2 * pairs + 1) / 24);
  return Math.floor(pairs * (pairs + 1) / 4 - normalCritical(alpha) * deviation);
}
function walshAverage(sorted, rank) {
  let low = 2 * (sorted[0] ?? 0);
  let high = 2 * (sorted.at(-1) ?? 0);
  while (low < high) {
    const middle = low + (high - low) / 2 < high ? low + (high - low) / 2 : low;
    let [count, justBelow, justAbove] = [0, low, high];
    for (let first = 0, second = sorted.length - 1; first <= second; ) {
      const sum = (sorted[first] ?? 0) + (sorted[second] ?? 0);
      if (sum > middle) {
        justAbove = Math.min(justAbove, sum);
        second--;
      } else {
        justBelow = Math.max(justBelow, sum);
        count += second - first + 1;
        first++;
      }
    }
    if (count >= rank) high = justBelow;
    else low = justAbove;
  }
  return low / 2;
}
function pairsForModes(alpha) {
  return Math.ceil(Math.log(alpha) / Math.log(1 / 4));
}
function smallestProvable(pairs, alpha, seenGap = 0) {
  const lacking = pairsForModes(alpha) - pairs;
  return lacking > 0 ? Math.max(MODE_GAP * lacking, seenGap) : 0;
}
function allowingForModes(interval, pairs, alpha, seenGap = 0) {
  const { estimate, low, high } = interval;
  const mayBeMode = Math.abs(estimate) < smallestProvable(pairs, alpha, seenGap);
  return mayBeMode ? { estimate, low: Math.min(low, 0), high: Math.max(high, 0) } : interval;
}
function studentInterval(differences, alpha) {
  const estimate = mean(differences);
  const margin = studentCritical(alpha, differences.length - 1) * sampleStandardDeviation(differences) / Math.sqrt(differences.length);
  return { estimate, low: estimate - margin, high: estimate + margin };
}
function pairedInterval(differences, alpha) {
  const pairs = differences.length;
  const depth = signedRankDepth(pairs, alpha);
  if (depth <= pairs) return studentInterval(differences, alpha);
  const sorted = Float64Array.from(differences).sort();
  const averages = pairs * (pairs + 1) / 2;
  const at = (rank) => walshAverage(sorted, rank);
  const estimate = (at(Math.floor((averages + 1) / 2)) + at(Math.ceil((averages + 1) / 2))) / 2;
  return { estimate, low: at(depth), high: at(averages + 1 - depth) };
}
function standardErrorOf({ low, high }, pairs, alpha) {
  return (high - low) / 2 / studentCritical(alpha, pairs - 1);
}
function pairsNeeded(pairs, margin, wanted, alpha) {
  const reachWith = (count) => studentCritical(alpha, count - 1) / Math.sqrt(count);
  let needed = Math.max(pairs + 1, pairsForModes(alpha));
  while (needed < 1e9 && margin * reachWith(needed) / reachWith(pairs) > wanted) needed = Math.ceil(needed * 1.1);
  return needed;
}

export {
  BALANCED_PAIRS,
  blockOrder,
  withoutEvents,
  openWorkload,
  ServerSlot,
  cpuSecondsOf,
  smallestProvable,
  allowingForModes,
  studentInterval,
  pairedInterval,
  standardErrorOf,
  pairsNeeded
};
