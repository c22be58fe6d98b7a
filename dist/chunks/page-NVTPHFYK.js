import {
  asset,
  dataElement,
  offlinePage
} from "./chunk-PHVFJJOZ.js";
import {
  asCompared,
  selfTimes
} from "./chunk-SZFZ3XBI.js";
import {
  studentInterval
} from "./chunk-B5LHDBZ3.js";
import {
  alphaFor
} from "./chunk-SDQLIT4J.js";
import "./chunk-QRXIT3GK.js";
import {
  causeOf,
  listedFunctions,
  plain
} from "./chunk-WDIM2JWR.js";
import "./chunk-PPJ2WYWO.js";
import "./chunk-4B3Z2IN4.js";
import "./chunk-IZ7DCV7O.js";
import "./chunk-LCSABO67.js";
import {
  UNATTRIBUTED,
  amountIn,
  functionKey
} from "./chunk-SUDM6T4X.js";
import {
  mean
} from "./chunk-6PD7TWAJ.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/flame-graph/page-data.ts
var DATA_ELEMENT = "profiles";
var TONES = ["same", "more", "leads", "less"];

// src/verdict/profile/savings.ts
var LEAST_OF_TOTAL = 0.01;
function shrunkFunctions(sides) {
  if (!sides.base || sides.base.length < 2) return [];
  const least = LEAST_OF_TOTAL * mean(sides.base.map(amountIn));
  const large = selfTimes(sides).filter(({ frame, base }) => mean(base) >= least && frame.name !== UNATTRIBUTED.name);
  return large.map(({ frame, base, head }) => {
    const added = head.map((amount, pair) => amount - (base[pair] ?? 0));
    return { frame, base: mean(base), head: mean(head), change: studentInterval(added, alphaFor(large.length)) };
  }).filter(({ change }) => change.high < 0 && -change.estimate >= least).sort((a, b) => a.change.estimate - b.change.estimate);
}
function removedFunctions({ base, head }) {
  if (!base?.length) return [];
  const kept = /* @__PURE__ */ new Set([functionKey(UNATTRIBUTED)]);
  for (const { frames } of head.flat()) for (const frame of frames) kept.add(functionKey(frame));
  const gone = /* @__PURE__ */ new Map();
  for (const [repeat, stacks] of base.entries()) {
    for (const { frames, amount } of stacks) {
      const frame = frames.find((each) => !kept.has(functionKey(each)));
      if (!frame) continue;
      const known = gone.get(functionKey(frame)) ?? { frame, base: 0, repeats: /* @__PURE__ */ new Set() };
      known.base += amount / base.length;
      known.repeats.add(repeat);
      gone.set(functionKey(frame), known);
    }
  }
  const least = LEAST_OF_TOTAL * mean(base.map(amountIn));
  return [...gone.values()].filter((each) => each.repeats.size === base.length && each.base >= least).sort((a, b) => b.base - a.base);
}

// src/report/flame-graph/calls.ts
var LEAST_LED_TO = 0.1;
var FunctionList = class {
  all = [{ name: "all", file: "" }];
  #indices = /* @__PURE__ */ new Map();
  indexOf(frame) {
    const { name, file, isOwn } = frame;
    const index = this.#indices.get(functionKey(frame)) ?? this.all.push({ name, file, isOwn }) - 1;
    this.#indices.set(functionKey(frame), index);
    return index;
  }
};
function callsOf(whole, charged, functions) {
  const newCall = (caller, functionIndex) => ({
    caller,
    functionIndex,
    self: { base: 0, head: 0 },
    charged: { base: 0, head: 0 }
  });
  const calls = [newCall(-1, 0)];
  const places = /* @__PURE__ */ new Map();
  for (const side of ["head", "base"]) {
    const repeats = whole[side] ?? [];
    const owners = (charged[side] ?? []).flat();
    for (const [stack, { frames, amount }] of repeats.flat().entries()) {
      const path = [0];
      for (const frame of frames) {
        const [caller, functionIndex] = [path.at(-1) ?? 0, functions.indexOf(frame)];
        const key = `${caller} ${functionIndex}`;
        const at = places.get(key) ?? calls.push(newCall(caller, functionIndex)) - 1;
        places.set(key, at);
        path.push(at);
      }
      const callAt = (depth) => calls[path[depth] ?? 0];
      callAt(frames.length).self[side] += amount / repeats.length;
      callAt(owners[stack]?.frames.length ?? 0).charged[side] += amount / repeats.length;
    }
  }
  return calls;
}
var growthOf = ({ base, head }) => (head - base) / (head + base);
function tonesOf(calls, proved) {
  const tones = calls.map(({ functionIndex, charged }) => {
    const whole = proved.get(functionIndex);
    return whole && growthOf(charged) / growthOf(whole) >= 0.5 ? whole.tone : "same";
  });
  const grown = calls.map(({ charged }, at) => tones[at] === "more" ? charged.head - charged.base : 0);
  for (let at = calls.length - 1; at > 0; at--) {
    const { caller } = calls[at];
    grown[caller] = (grown[caller] ?? 0) + (grown[at] ?? 0);
  }
  const least = LEAST_LED_TO * (grown[0] ?? 0);
  return tones.map((tone, at) => tone === "same" && least > 0 && (grown[at] ?? 0) >= least ? "leads" : tone);
}

// src/report/flame-graph/page-profile.ts
var rounded = (amount) => amount >= 1e6 ? Math.round(amount) : Number(amount.toPrecision(6));
function toneOf({ finding }, { standsOut, change }) {
  return standsOut || finding === "spread" && change && change.low > 0 ? "more" : "same";
}
function pageProfile({ profile, sides, withBuiltIns }) {
  const { benchmark, profiler, measure, unit, per, repeats, total } = profile;
  const functions = new FunctionList();
  const compared = asCompared(sides, measure, withBuiltIns);
  const calls = callsOf(sides, compared, functions);
  const listed = profile.functions.map((each) => {
    const { line, base, head, change } = each;
    return { index: functions.indexOf(each), line, base, head, change, tone: toneOf(profile, each) };
  });
  const shrunk = shrunkFunctions(compared).map(({ frame, ...amounts }) => {
    const index = functions.indexOf(frame);
    return { ...amounts, ...listed.find((row) => row.index === index), index, tone: "less" };
  });
  const rows = [...listed.filter(({ index }) => !shrunk.some((row) => row.index === index)), ...shrunk];
  const proved = rows.filter(({ tone }) => tone !== "same");
  const tones = tonesOf(calls, new Map(proved.map((row) => [row.index, { ...row, base: row.base ?? 0 }])));
  const { summary, items } = causeOf(profile);
  return {
    ...{ benchmark, profiler, measure, unit, per, repeats, total },
    withBuiltIns,
    finding: plain(summary),
    named: listedFunctions(profile).map((each, at) => ({
      index: functions.indexOf(each),
      text: plain(items[at] ?? [])
    })),
    calls: calls.map(({ caller, functionIndex, self }, at) => [
      caller,
      functionIndex,
      rounded(self.base),
      rounded(self.head),
      TONES.indexOf(tones[at] ?? "same")
    ]),
    rows: [...proved, ...rows.filter(({ tone }) => tone === "same")],
    removed: removedFunctions(sides).map(({ frame, base }) => ({ index: functions.indexOf(frame), base })),
    functions: functions.all
  };
}

// src/report/flame-graph/page.ts
function renderFlameGraphs(taken) {
  const isOfRegression = ({ profile }) => Number(profile.slowdown !== void 0);
  const profiles = taken.toSorted((a, b) => isOfRegression(b) - isOfRegression(a)).map(pageProfile);
  const [script, style] = [asset("flame-graph/main.js"), asset("flame-graph/main.css")];
  return offlinePage([dataElement(DATA_ELEMENT, profiles)], script, style);
}
export {
  renderFlameGraphs
};
