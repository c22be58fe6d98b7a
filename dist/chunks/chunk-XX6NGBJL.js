import {
  clipped,
  counted
} from "./chunk-COGMZJGP.js";

// src/model/doubt.ts
var TITLES = {
  "same-commit": "same code on both sides",
  "moved-checkout": "checkout changed during the run",
  "shared-change": "unmeasured change",
  "head-files": "base uses the head's files",
  "shared-state": "shared database or path",
  "lfs-pointers": "Git LFS pointers",
  "different-work": "different work",
  "different-answers": "different answers",
  "server-changed": "different model or build",
  "benchmark-changed": "edited benchmark",
  "stays-busy": "work left undone",
  "not-warm": "server not warm",
  "gate-not-measured": "unmeasured gate",
  missing: (count) => counted(count, "missing benchmark"),
  "failed-on-base": (count) => `${counted(count, "benchmark")} failed on the base`,
  "loosened-rule": "loosened rules",
  "beyond-acceptance": "more than was accepted"
};
var INVALIDATING = ["moved-checkout", "head-files", "shared-state", "lfs-pointers"];
function invalidates({ code }) {
  return INVALIDATING.includes(code);
}
function doubt(code, text, benchmarks) {
  return { code, text, benchmarks };
}
function doubtTitles(doubts = []) {
  const titles = doubts.map(({ code }) => {
    const title = Object.hasOwn(TITLES, code) ? TITLES[code] : "warning";
    if (typeof title === "string") return title;
    return title(new Set(doubts.flatMap((each) => each.code === code ? each.benchmarks ?? [] : [])).size);
  });
  return [...new Set(titles)];
}
var MOST_NAMED = 5;
function someNames(names) {
  const distinct = [...new Set(names)];
  const rest = distinct.length - MOST_NAMED;
  return `\`${distinct.slice(0, MOST_NAMED).join("`, `")}\`${rest > 0 ? ` and ${rest} more` : ""}`;
}
var LONGEST_CAUSE = 300;
function causeIn(error) {
  return clipped(error.replace(/\s*\n\s*/g, " "), LONGEST_CAUSE);
}

export {
  invalidates,
  doubt,
  doubtTitles,
  someNames,
  causeIn
};
