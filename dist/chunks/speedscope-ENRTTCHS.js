import {
  functionKey
} from "./chunk-5OMEQ5EK.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/flame-graph/speedscope.ts
function renderSpeedscope(benchmarks) {
  const frames = [];
  const indices = /* @__PURE__ */ new Map();
  const indexOf = (frame) => {
    const index = indices.get(functionKey(frame)) ?? frames.push({ name: frame.name, file: frame.file }) - 1;
    indices.set(functionKey(frame), index);
    return index;
  };
  const profileOf = (name, stacks) => {
    const weights = stacks.map(({ seconds }) => Number((seconds * 1e9).toPrecision(6)));
    const samples = stacks.map((stack) => stack.frames.map(indexOf));
    const endValue = weights.reduce((sum, weight) => sum + weight, 0);
    return { type: "sampled", name, unit: "nanoseconds", startValue: 0, endValue, samples, weights };
  };
  const profiles = benchmarks.flatMap(({ benchmark, base, head }) => [
    profileOf(`${benchmark} (head)`, head),
    ...base ? [profileOf(`${benchmark} (base)`, base)] : []
  ]);
  const $schema = "https://www.speedscope.app/file-format-schema.json";
  return `${JSON.stringify({ $schema, exporter: "Pacenote", shared: { frames }, profiles })}
`;
}
export {
  renderSpeedscope
};
