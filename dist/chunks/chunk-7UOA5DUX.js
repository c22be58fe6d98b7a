import {
  heirBy,
  renameId,
  renamedAll
} from "./chunk-O5MAI6I2.js";
import {
  UNKNOWN_TESTBED,
  wholeOf
} from "./chunk-X6YAAE4T.js";

// src/model/former-names.ts
function importedNamesOf({ details }) {
  return Array.isArray(details?.formerNames) ? details.formerNames.map((name) => String(name).normalize()) : [];
}
function renamed(run, heirOf) {
  const before = run.benchmarks.map(({ name }) => name);
  const after = renamedAll(before, heirOf);
  const benchmarks = run.benchmarks.map((result, at) => {
    const [name = result.name, whole] = [after[at], wholeOf(result)];
    if (name === result.name) return result;
    const details = whole === void 0 ? result.details : { ...result.details, partOf: heirOf(whole) };
    return { ...result, name, entry: result.entry && heirOf(result.entry), details };
  });
  return { ...run, benchmarks };
}
function fromImportedNames(current) {
  const heirs = /* @__PURE__ */ new Map();
  for (const benchmark of current) {
    for (const former of importedNamesOf(benchmark)) {
      const isContested = heirs.has(former) && heirs.get(former) !== benchmark.name;
      heirs.set(former, isContested ? void 0 : benchmark.name);
    }
  }
  return (run) => heirs.size > 0 && run.testbed.id === UNKNOWN_TESTBED ? renamed(run, (name) => heirs.get(name) ?? name) : run;
}
function renamesSince() {
  const seen = /* @__PURE__ */ new Set();
  const steps = [];
  let unplaced = [];
  return (own = []) => {
    const held = new Set(own.map(renameId));
    const isLacking = (rename) => !held.has(renameId(rename));
    if (unplaced.some(isLacking)) steps.unshift(unplaced.filter(isLacking));
    unplaced = [...unplaced.filter((each) => !isLacking(each)), ...own.filter((each) => !seen.has(renameId(each)))];
    for (const id of held) seen.add(id);
    const isDue = (rename, _, step) => isLacking(rename) && !step.some(({ from, to }) => to === rename.to && held.has(renameId({ from: rename.from, to: from })));
    return steps.map((step) => step.filter(isDue)).filter((step) => step.length > 0);
  };
}
function afterRenames(stored, steps) {
  if (steps.length === 0) return stored;
  const run = steps.reduce((earlier, step) => renamed(earlier, heirBy(step)), stored);
  return { ...run, renames: [...stored.renames ?? [], ...steps.flat()] };
}
function underNewestNames(head) {
  const stepsFor = renamesSince();
  const heirs = /* @__PURE__ */ new Map();
  let fromImported = fromImportedNames([]);
  const rename = (stored) => {
    const run = fromImported(afterRenames(stored, stepsFor(stored.renames)));
    const known = heirs.size;
    for (const benchmark of run.benchmarks)
      if (importedNamesOf(benchmark).length > 0 && !heirs.has(benchmark.name)) heirs.set(benchmark.name, benchmark);
    if (heirs.size > known) fromImported = fromImportedNames(heirs.values());
    return run;
  };
  if (head) rename(head);
  return rename;
}
function underNamesOf(head, earlier) {
  return underNewestNames(head)(earlier);
}

export {
  renamesSince,
  afterRenames,
  underNewestNames,
  underNamesOf
};
