// src/system/clock.ts
function secondsBetween(start, end) {
  return Math.round((end - start) * 1e6) / 1e9;
}
function secondsSince(start) {
  return secondsBetween(start, performance.now());
}
function secondsNow() {
  return performance.now() / 1e3;
}

export {
  secondsBetween,
  secondsSince,
  secondsNow
};
