// src/model/stacks.ts
var UNATTRIBUTED = { name: "(not attributed)", file: "" };
function functionKey({ name, file }) {
  return `${name}\0${file}`;
}
function secondsIn(stacks) {
  return stacks.reduce((sum, { seconds }) => sum + seconds, 0);
}
function scaled(stacks, factor) {
  return stacks.map(({ frames, seconds }) => ({ frames, seconds: seconds * factor }));
}
function merged(stacks) {
  const byKey = /* @__PURE__ */ new Map();
  for (const { frames, seconds } of stacks) {
    const key = frames.map((frame) => `${frame.line} ${functionKey(frame)}`).join("\n");
    const known = byKey.get(key);
    if (known) known.seconds += seconds;
    else byKey.set(key, { frames, seconds });
  }
  return [...byKey.values()];
}
function meanStacks(repeats) {
  return scaled(merged(repeats.flat()), 1 / repeats.length);
}

export {
  UNATTRIBUTED,
  functionKey,
  secondsIn,
  scaled,
  merged,
  meanStacks
};
