// src/model/profile.ts
var PROFILERS = ["node", "perf", "py-spy", "jfr", "callgrind", "go", "tracemalloc", "dhat", "file"];
var MOST_NAMED = 3;
var HOW_TO_GET_LINES = "Build it with debug information, as by `-g`, and install binutils. A recent Go also needs the package `llvm`.";
var FINDINGS = ["functions", "spread", "waiting", "unclear"];
var OPERATIONS = ["run", "request", "pass", "operation", "launch"];
function profiledNames({ benchmarks }, result) {
  const entry = benchmarks.find(({ name }) => name === result)?.entry;
  return entry === void 0 ? [result] : [result, entry];
}
function profileLabel({ benchmark, measure }) {
  return measure === "time" ? benchmark : `${benchmark}: ${measure}`;
}
function namedFunctions({ functions }) {
  return functions.filter(({ standsOut }) => standsOut).slice(0, MOST_NAMED);
}
function placeInRepository(profiled) {
  return profiled.line === void 0 ? profiled.caller : profiled;
}

export {
  PROFILERS,
  MOST_NAMED,
  HOW_TO_GET_LINES,
  FINDINGS,
  OPERATIONS,
  profiledNames,
  profileLabel,
  namedFunctions,
  placeInRepository
};
