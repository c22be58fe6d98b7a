import {
  leftToPublish
} from "./chunk-X5UF2KKA.js";
import {
  isForbidden,
  retryingServerFaults,
  statusOf
} from "./chunk-KUGO3UN4.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  number,
  object,
  record,
  string
} from "./chunk-MRTZBVUU.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";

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

// src/ci/forges/forge.ts
var MOST_COMMENT_BYTES = 65e3;

// src/ci/forges/comment.ts
var NO_COMMENT = "There is no comment on the pull request, because";
function bodyOf({ markdown, ledger: own }, earlier) {
  const ledger = own ?? ledgerIn(earlier);
  const line = ledger ? ledgerLine(ledger) : "";
  return markdown(MOST_COMMENT_BYTES - line.length) + line;
}
function upsert(forge, pullRequest, key, content, mayCreate) {
  const marker = `<!-- ${key} -->`;
  return retryingServerFaults(forge.signal, async () => {
    const [ours] = await forge.ownComments(pullRequest, marker);
    const body = `${marker}
${bodyOf(content, ours?.body)}`;
    if (ours && ours.body.trimEnd() !== body.trimEnd()) await forge.editComment(pullRequest, ours.id, body);
    if (!ours && mayCreate) await forge.addComment(pullRequest, body);
  });
}
function recordLedger(forge, pullRequest, key, ledger) {
  const content = { markdown: () => "The label accepts the regressions of this commit.", ledger };
  return upsert(forge, pullRequest, key, content, true).then(
    () => true,
    () => false
  );
}
function commentStep(link, { pullRequest, readOnly }, publication, isRequired = false) {
  const { announcement, key, comment: mode } = publication;
  if (!pullRequest || mode === "never") return {};
  const step = async () => {
    const shardNote = leftToPublish(publication);
    if (shardNote) return shardNote;
    const forge = await link.open();
    if (!forge) return `${NO_COMMENT} ${link.lack}`;
    try {
      await upsert(forge, pullRequest.number, key, announcement, announcement.isNews || mode === "always");
    } catch (error) {
      if (!isForbidden(error) && ![401, 404].includes(statusOf(error) ?? 0)) throw error;
      if (readOnly && statusOf(error) !== 401)
        return `${NO_COMMENT} ${readOnly}. A "workflow_run" workflow can post it.`;
      if (isForbidden(error) && !isRequired)
        return `${NO_COMMENT} the token is read-only. Give it ${forge.rights.comments}.`;
      throw new Error(`${messageOf(error)}. Give the token ${forge.rights.comments}, or set "comment: never".`);
    }
  };
  return { "comment on the pull request": step };
}

export {
  sizeOfChange,
  sizeOf,
  amountsOf,
  largestOf,
  amountFor,
  ledgerIn,
  MOST_COMMENT_BYTES,
  recordLedger,
  commentStep
};
