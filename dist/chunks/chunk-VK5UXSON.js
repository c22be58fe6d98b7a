import {
  amountFor,
  amountsOf,
  largestOf,
  ledgerIn,
  recordLedger,
  sizeOf,
  sizeOfChange
} from "./chunk-TTMBXADK.js";
import {
  publicationKey
} from "./chunk-X5UF2KKA.js";
import {
  withDefaultLevel
} from "./chunk-WZS54ITY.js";
import {
  changeText,
  metricLabel
} from "./chunk-N4PZZ3RX.js";
import {
  doubt
} from "./chunk-XX6NGBJL.js";
import {
  DEFAULT_ACCEPT_LABEL,
  brokenLimits,
  failingLimits,
  withDoubts,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  EXIT,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  caution,
  info,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";

// src/ci/forges/acceptance-history.ts
var KEY_LINE = /^<!-- (pacenote-[\w-]+) -->/;
async function readAcceptanceHistory(forge, pullRequest, label) {
  const ledgers = /* @__PURE__ */ new Map();
  for (const { body } of await forge.ownComments(pullRequest, "<!-- pacenote-")) {
    const [key, ledger] = [KEY_LINE.exec(body)?.[1], ledgerIn(body)];
    if (key && ledger) ledgers.set(key, ledger);
  }
  const events = await forge.labellings(pullRequest).catch(() => []);
  const labellings = events.filter((each) => each.label.toLowerCase() === label.toLowerCase());
  return { ledgers, labelling: labellings.length > 0 ? Math.max(...labellings.map(({ id }) => id)) : void 0 };
}

// src/ci/acceptance.ts
var ALLOWED_GROWTH = 1.5;
var MOST_NAMED = 5;
var COMMIT_DIGITS = 12;
var COMMIT_AT_END = new RegExp(`[\\da-f]{${COMMIT_DIGITS}}$`);
function isCovered(comparison, accepted) {
  const amount = amountFor(comparison, accepted);
  if (amount === void 0) return false;
  const { change } = comparison;
  const least = change ? Math.min(sizeOfChange(change.low), sizeOfChange(change.high)) : sizeOf(comparison);
  return sizeOf(comparison) <= amount * ALLOWED_GROWTH || least <= amount;
}
function acceptanceOf({ ledgers, labelling }, { key = "", run }, reported) {
  const own = ledgers.get(key);
  const sources = own ? [own] : [...ledgers.values()];
  const standing = ({ accepted }) => labelling === void 0 || (accepted?.labelling ?? labelling) === labelling ? accepted : void 0;
  const commit = run.commit ?? run.id;
  if (!own && sources.every((ledger) => standing(ledger)?.inAdvanceOf === commit))
    return { amounts: reported, labelling, inAdvanceOf: commit };
  const amounts = largestOf(sources.map((ledger) => standing(ledger)?.amounts ?? ledger.reported));
  const kept = own && standing(own);
  return { ...kept, amounts, labelling: labelling ?? kept?.labelling };
}
function excessText(label, beyond, accepted) {
  const clauses = beyond.slice(0, MOST_NAMED).map((each) => {
    const why = amountFor(each, accepted) === void 0 ? "was not reported then" : "has grown by more than half since";
    return `\`${each.benchmark}\` ${metricLabel(each)} (${changeText(each) || each.verdict}) ${why}`;
  });
  const rest = beyond.length > MOST_NAMED ? `; and ${beyond.length - MOST_NAMED} more` : "";
  return `The label \`${label}\` covers only what was reported when it was given: ${clauses.join("; ")}${rest}. To accept this too, remove the label, give it again, and run the job again.`;
}
function withoutEarlierAcceptance(report, advice) {
  const stale = (report.doubts ?? []).filter(({ code }) => code === "beyond-acceptance");
  const texts = [advice, ...stale].map(({ text }) => text);
  const doubts = report.doubts?.filter((each) => !stale.includes(each));
  return {
    ...report,
    notes: report.notes.filter(({ text }) => !texts.includes(text)),
    doubts: doubts?.length ? doubts : void 0
  };
}
function acceptableIn(report, failOn) {
  const limits = brokenLimits(report).flatMap(
    ({ benchmark, metric, statistic = "p50", unit, bound, value, fromBase }) => {
      const estimate = (value ?? 0) / bound - 1;
      const change = Number.isFinite(estimate) ? { estimate, low: estimate, high: estimate } : void 0;
      const row = { benchmark, metric: `the limit on ${metric}`, statistic, unit, base: bound, head: value, change };
      return fromBase ? { ...row, verdict: "regressed", notes: [] } : [];
    }
  );
  const missing = withVerdict(report, "missing").filter(({ required }) => required || failOn.includes("missing"));
  return [...withVerdict(report, "regressed"), ...missing, ...limits];
}
function commitLabelOf(label, { pullRequest, mergeGroup, commit }, { run }) {
  const head = (pullRequest ?? mergeGroup)?.headCommit ?? run.commit ?? commit;
  return head === void 0 ? void 0 : `${label}-${head.slice(0, COMMIT_DIGITS)}`;
}
function isCommitLabel(name, wanted, { pullRequest, mergeGroup }) {
  const isAnyCommit = !pullRequest && mergeGroup?.headCommit === void 0;
  const form = (text) => text.toLowerCase().replace(COMMIT_AT_END, isAnyCommit ? "*" : "$&");
  return form(name) === form(wanted);
}
async function withAcceptance(given, ci, { failOn, comment, acceptLabel: label = DEFAULT_ACCEPT_LABEL }) {
  const number = ci?.context.pullRequest?.number ?? ci?.context.mergeGroup?.pullRequest;
  const failing = acceptableIn(given, failOn);
  if (!ci || number === void 0 || failing.length === 0) return { report: given };
  const advice = info(
    "how-to-accept",
    `If the regression is intended, give the pull request the label \`${label}\`, and run the job again.`
  );
  const report = withoutEarlierAcceptance(given, advice);
  const { notes } = report;
  const forge = await ci.forge.open();
  const current = await forge?.labels(number).catch((error) => {
    notes.push(
      caution(
        "labels-unread",
        `The pull request's labels could not be read (${messageOf(error)}), so only those from the start of the job count.`
      )
    );
  });
  const labels = current ?? ci.context.labels ?? [];
  const reported = amountsOf(failing);
  const commitLabel = commitLabelOf(label, ci.context, report);
  const acceptedBy = labels.find((name) => commitLabel && isCommitLabel(name, commitLabel, ci.context));
  if (acceptedBy) return { report: { ...report, acceptedBy }, ledger: { reported } };
  if (!labels.some((name) => name.toLowerCase() === label.toLowerCase()))
    return { report: { ...report, notes: [...notes, advice] }, ledger: { reported } };
  const history = forge && await readAcceptanceHistory(forge, number, label).catch(() => void 0);
  const accepted = history && acceptanceOf(history, report, reported);
  const ledger = { reported, accepted };
  const mayRecord = comment !== "never" && !ci.context.readOnly && !report.run.shard && ci.context.pullRequest;
  const isOnRecord = history?.ledgers.size || history && mayRecord && await recordLedger(forge, number, report.key ?? "", ledger);
  if (!accepted || !isOnRecord) {
    const otherWay = commitLabel ? ` Or give the label \`${commitLabel}\`, which accepts this commit alone.` : "";
    const forFork = ci.context.readOnly ? ' or, for a fork, with the "workflow_run" workflow' : "";
    const way = forge ? `Let Pacenote comment, with a token that has ${forge.rights.comments}${forFork}.` : `Pacenote cannot comment, because ${ci.forge.lack}`;
    const text = `No comment of Pacenote's could be read that says what \`${label}\` was given for, so it accepts nothing. ${way}${otherWay} Then run the job again.`;
    return { report: withDoubts(report, [doubt("beyond-acceptance", text)]), ledger: { reported } };
  }
  const beyond = failing.filter((comparison) => !isCovered(comparison, accepted.amounts));
  if (beyond.length === 0) return { report: { ...report, acceptedBy: label }, ledger };
  const names = beyond.map(({ benchmark }) => benchmark);
  const excess = doubt("beyond-acceptance", excessText(label, beyond, accepted.amounts), names);
  return { report: withDoubts(report, [excess]), ledger };
}

// src/verdict/exit-code.ts
var REQUIRED = caution(
  "fails-on-removal",
  "A benchmark of the base's config cannot be run, which fails the run until the label accepts it."
);
function comparedNothing(report) {
  if ((report.run.shard || report.run.skipped) && report.run.benchmarks.length === 0) return false;
  return withVerdict(report, "regressed", "improved", "unchanged", "inconclusive").length === 0;
}
function shortfallNotes(report, failOn) {
  const isMissing = report.acceptedBy === void 0 && withVerdict(report, "missing").length > 0;
  const shortfalls = [
    ["uncompared", comparedNothing(report), "Nothing could be compared"],
    ["missing", isMissing, "A benchmark or a gated value is missing"],
    [
      "inconclusive",
      withVerdict(report, "inconclusive").some(({ movedByLayout }) => !movedByLayout),
      "A comparison is inconclusive"
    ]
  ];
  const notes = shortfalls.filter(([word, holds]) => holds && failOn.includes(word)).map(([word, , cause]) => caution(`fails-on-${word}`, `${cause}, which fails the run under "--fail-on ${word}".`));
  const isRequired = isMissing && failOn.includes("regression") && report.comparisons.some(({ required }) => required);
  return isRequired ? [...notes, REQUIRED] : notes;
}
function exitCodeFor(report, failOn) {
  if (report.verdict === "failed") return EXIT.measurement;
  if (failOn.includes("never")) return EXIT.passed;
  const regressed = failOn.includes("regression") && report.acceptedBy === void 0 && withVerdict(report, "regressed").length > 0;
  const fails = regressed || failingLimits(report).length > 0 || shortfallNotes(report, failOn).length > 0;
  return fails ? EXIT.regression : EXIT.passed;
}

// src/app/steps/apply-gate.ts
async function applyGate(judged, gate, ci) {
  const failOn = withDefaultLevel(gate.failOn, ci?.context.isPush);
  const key = ci && (judged.key ?? publicationKey(judged, ci.job));
  const { report: result, ledger } = await withAcceptance({ ...judged, key }, ci, { ...gate, failOn });
  const shortfalls = shortfallNotes(result, failOn);
  result.notes = withoutRepeats([...result.notes, ...shortfalls]);
  return { result, exitCode: exitCodeFor(result, failOn), shortfalls, ledger };
}

export {
  applyGate
};
