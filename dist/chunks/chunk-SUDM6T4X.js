// src/model/stacks.ts
var UNATTRIBUTED = { name: "(not attributed)", file: "" };
var NO_SYMBOL = "(no symbol)";
function functionKey({ name, file }) {
  return `${name}\0${file}`;
}
function amountIn(stacks) {
  return stacks.reduce((sum, { amount }) => sum + amount, 0);
}
function scaled(stacks, factor) {
  return stacks.map(({ frames, amount }) => ({ frames, amount: amount * factor }));
}
function merged(stacks) {
  const byKey = /* @__PURE__ */ new Map();
  for (const { frames, amount } of stacks) {
    const key = frames.map((frame) => `${frame.line} ${functionKey(frame)}`).join("\n");
    const known = byKey.get(key);
    if (known) known.amount += amount;
    else byKey.set(key, { frames, amount });
  }
  return [...byKey.values()];
}
function meanStacks(repeats) {
  return scaled(merged(repeats.flat()), 1 / repeats.length);
}

export {
  UNATTRIBUTED,
  NO_SYMBOL,
  functionKey,
  amountIn,
  scaled,
  merged,
  meanStacks
};
