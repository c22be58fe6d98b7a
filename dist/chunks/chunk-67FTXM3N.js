import {
  UNKNOWN_TESTBED
} from "./chunk-X6YAAE4T.js";

// src/model/former-names.ts
function formerNamesOf({ details }) {
  return Array.isArray(details?.formerNames) ? details.formerNames.map((name) => String(name).normalize()) : [];
}
function underNewestNames() {
  const heirs = /* @__PURE__ */ new Map();
  let rename = underCurrentNames([]);
  return (stored) => {
    const run = rename(stored);
    const known = heirs.size;
    for (const benchmark of run.benchmarks)
      if (formerNamesOf(benchmark).length > 0 && !heirs.has(benchmark.name)) heirs.set(benchmark.name, benchmark);
    if (heirs.size > known) rename = underCurrentNames(heirs.values());
    return run;
  };
}
function underCurrentNames(current) {
  const heirs = /* @__PURE__ */ new Map();
  for (const benchmark of current) {
    for (const former of formerNamesOf(benchmark)) {
      const isContested = heirs.has(former) && heirs.get(former) !== benchmark.name;
      heirs.set(former, isContested ? void 0 : benchmark.name);
    }
  }
  return (run) => {
    if (heirs.size === 0 || run.testbed.id !== UNKNOWN_TESTBED) return run;
    const taken = new Set(run.benchmarks.map(({ name }) => name));
    const benchmarks = run.benchmarks.map((benchmark) => {
      const name = heirs.get(benchmark.name);
      if (name === void 0 || taken.has(name)) return benchmark;
      taken.add(name);
      return { ...benchmark, name };
    });
    return { ...run, benchmarks };
  };
}

export {
  underNewestNames,
  underCurrentNames
};
