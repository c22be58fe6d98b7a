import {
  functionKey
} from "./chunk-SUDM6T4X.js";
import {
  profileLabel
} from "./chunk-EP36ANNL.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/flame-graph/speedscope.ts
var UNITS = {
  s: { unit: "nanoseconds", factor: 1e9 },
  B: { unit: "bytes", factor: 1 },
  allocations: { unit: "none", factor: 1 },
  instructions: { unit: "none", factor: 1 }
};
function renderSpeedscope(taken) {
  const frames = [];
  const indices = /* @__PURE__ */ new Map();
  const indexOf = (frame) => {
    const index = indices.get(functionKey(frame)) ?? frames.push({ name: frame.name, file: frame.file }) - 1;
    indices.set(functionKey(frame), index);
    return index;
  };
  const profileOf = (name, stacks, ownUnit) => {
    const { unit, factor } = UNITS[ownUnit];
    const weights = stacks.map(({ amount }) => Number((amount * factor).toPrecision(6)));
    const samples = stacks.map((stack) => stack.frames.map(indexOf));
    const endValue = weights.reduce((sum, weight) => sum + weight, 0);
    return { type: "sampled", name, unit, startValue: 0, endValue, samples, weights };
  };
  const profiles = taken.flatMap(({ profile, stacks: { base, head } }) => [
    profileOf(`${profileLabel(profile)} (head)`, head, profile.unit),
    ...base ? [profileOf(`${profileLabel(profile)} (base)`, base, profile.unit)] : []
  ]);
  const $schema = "https://www.speedscope.app/file-format-schema.json";
  return `${JSON.stringify({ $schema, exporter: "Pacenote", shared: { frames }, profiles })}
`;
}
export {
  renderSpeedscope
};
