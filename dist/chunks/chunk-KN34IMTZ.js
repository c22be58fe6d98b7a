import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  number,
  object,
  record,
  string
} from "./chunk-MRTZBVUU.js";

// src/ci/ledger.ts
var MOST_ENTRIES = 500;
var ALL_OTHERS = "*";
var amounts = record(string(), number());
var ledgerSchema = object({
  /** The regressions that the comment showed last. */
  reported: amounts,
  accepted: object({
    amounts,
    /** The id of the event that gave the label. Giving it again accepts anew. */
    labelling: number().optional(),
    /** The commit whose regressions were accepted unseen, because the label came before any report. */
    inAdvanceOf: string().optional()
  }).optional()
});
function idOf({ benchmark, metric, statistic, verdict }) {
  return shortHash([benchmark.replace(/ \[[^\]]*\]( \(\d+\))?$/, ""), metric, statistic, verdict]).slice(0, 10);
}
function sizeOfChange(fraction) {
  return Math.min(fraction < 0 && fraction > -1 ? -fraction / (1 + fraction) : Math.abs(fraction), Number.MAX_VALUE);
}
function sizeOf({ change, head }) {
  return change ? sizeOfChange(change.estimate) : Math.abs(head ?? 0);
}
function amountsOf(comparisons) {
  const largestFirst = comparisons.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  return largestOf(
    largestFirst.map((each, rank) => ({
      [rank < MOST_ENTRIES ? idOf(each) : ALL_OTHERS]: Number(sizeOf(each).toPrecision(4))
    }))
  );
}
function largestOf(all) {
  const largest = {};
  for (const [id, size] of all.flatMap(Object.entries)) largest[id] = Math.max(size, largest[id] ?? 0);
  return largest;
}
function amountFor(comparison, known) {
  return known[idOf(comparison)] ?? known[ALL_OTHERS];
}
function ledgerLine(ledger) {
  return `
<!-- regressions ${JSON.stringify(ledger).replaceAll(">", "\\u003e")} -->`;
}
function ledgerIn(comment = "") {
  const [, json] = /\n<!-- regressions (.+) -->\s*$/.exec(comment) ?? [];
  try {
    return ledgerSchema.parse(JSON.parse(json ?? ""));
  } catch {
    return void 0;
  }
}

export {
  sizeOfChange,
  sizeOf,
  amountsOf,
  largestOf,
  amountFor,
  ledgerLine,
  ledgerIn
};
