import {
  functionKey
} from "./chunk-SUDM6T4X.js";
import {
  isMemory
} from "./chunk-DDKWBQN6.js";

// src/verdict/profile/own-frames.ts
function charged(repeat) {
  return repeat.map(({ frames, amount }) => {
    const innermost = frames.findLastIndex(({ isOwn }) => isOwn);
    return { frames: innermost < 0 ? frames : frames.slice(0, innermost + 1), amount };
  });
}
function chargedToRepository({ base, head }) {
  return { base: base?.map(charged), head: head.map(charged) };
}
function withoutBuiltIns(repeat) {
  return repeat.map(({ frames, amount }) => {
    const caller = frames.findLastIndex(({ file }) => file !== "" && !file.startsWith("node:"));
    return { frames: frames[caller]?.isOwn ? frames.slice(0, caller + 1) : frames, amount };
  });
}
function chargedToCallers({ base, head }) {
  return { base: base?.map(withoutBuiltIns), head: head.map(withoutBuiltIns) };
}
function asCompared(sides, measure, withBuiltIns = false) {
  const own = isMemory(measure) ? chargedToRepository(sides) : sides;
  return withBuiltIns ? chargedToCallers(own) : own;
}

// src/verdict/profile/self-times.ts
function selfTimes({ base = [], head }) {
  const byKey = /* @__PURE__ */ new Map();
  const add = (side, repeats) => {
    for (const [index, stacks] of repeats.entries()) {
      for (const { frames, amount } of stacks) {
        const frame = frames.at(-1);
        if (!frame) continue;
        const times = byKey.get(functionKey(frame)) ?? { frame, base: base.map(() => 0), head: head.map(() => 0) };
        byKey.set(functionKey(frame), times);
        times[side][index] = (times[side][index] ?? 0) + amount;
      }
    }
  };
  add("head", head);
  add("base", base);
  return [...byKey.values()];
}

export {
  chargedToRepository,
  chargedToCallers,
  asCompared,
  selfTimes
};
