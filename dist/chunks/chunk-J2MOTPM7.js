import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  announceReport,
  failingOn,
  renderMarkdown
} from "./chunk-H6NDMS3Q.js";
import {
  causeLines,
  reproducingCommand
} from "./chunk-KPCUNNYJ.js";
import {
  publicationKey,
  scrubbed
} from "./chunk-BAMC2UIQ.js";
import {
  foreignFileNote,
  oversizedSamplesNote,
  resultFilesIn,
  writeResults
} from "./chunk-R5G3KZMU.js";
import {
  inside
} from "./chunk-R27ACPDJ.js";
import {
  withDefaultLevel
} from "./chunk-W3ZYNCGJ.js";
import {
  changeText,
  comparisonSentence,
  failures,
  limitText,
  limitValueText,
  metricLabel
} from "./chunk-3ABEG7L6.js";
import {
  doubt
} from "./chunk-JAD7SBMX.js";
import {
  Builder
} from "./chunk-JVFUYIZZ.js";
import {
  profiledNames
} from "./chunk-JGZOCH2U.js";
import {
  RESULT_FILES
} from "./chunk-LFJOVIXO.js";
import {
  DEFAULT_ACCEPT_LABEL,
  brokenLimits,
  withDoubts,
  withVerdict
} from "./chunk-BQ3R4PYG.js";
import {
  caution,
  info,
  warning,
  withoutRepeats
} from "./chunk-V3H4J2JO.js";
import {
  amountFor,
  amountsOf,
  largestOf,
  sizeOf,
  sizeOfChange
} from "./chunk-RYZ335VN.js";
import {
  EXIT,
  StorageError,
  messageOf
} from "./chunk-UQZM6E3N.js";
import {
  formatPercent
} from "./chunk-6A3KW3WI.js";

// src/ci/acceptance.ts
var ALLOWED_GROWTH = 1.5;
var MOST_NAMED = 5;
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
async function withAcceptance(given, ci, { failOn, comment, acceptLabel: label = DEFAULT_ACCEPT_LABEL }) {
  const number = ci?.context.pullRequest?.number ?? ci?.context.mergeGroup?.pullRequest;
  const failing = withVerdict(given, "regressed", ...failOn.includes("missing") ? ["missing"] : []);
  if (!ci || number === void 0 || failing.length === 0) return { report: given };
  const advice = info(
    "how-to-accept",
    `If the regression is intended, give the pull request the label \`${label}\`, and run the job again.`
  );
  const report = withoutEarlierAcceptance(given, advice);
  const { notes } = report;
  const current = await ci.readLabels(number).catch((error) => {
    notes.push(
      caution(
        "labels-unread",
        `The pull request's labels could not be read (${messageOf(error)}), so only those from the start of the job count.`
      )
    );
  });
  const reported = amountsOf(failing);
  if (!(current ?? ci.context.labels ?? []).some((name) => name.toLowerCase() === label.toLowerCase()))
    return { report: { ...report, notes: [...notes, advice] }, ledger: { reported } };
  const history = await ci.readAcceptance(number, label).catch(() => void 0);
  const keepsNoComment = comment === "never" || ci.context.readOnly !== void 0;
  if (!history || history.ledgers.size === 0 && keepsNoComment) {
    const text = `No comment of Pacenote's could be read that says what \`${label}\` was given for, so it passes every regression, later ones included.`;
    return { report: { ...report, notes: [warning("unbounded-acceptance", text), ...notes], acceptedBy: label } };
  }
  const accepted = acceptanceOf(history, report, reported);
  const beyond = failing.filter((comparison) => !isCovered(comparison, accepted.amounts));
  const ledger = { reported, accepted };
  if (beyond.length === 0) return { report: { ...report, acceptedBy: label }, ledger };
  const names = beyond.map(({ benchmark }) => benchmark);
  const excess = doubt("beyond-acceptance", excessText(label, beyond, accepted.amounts), names);
  return { report: withDoubts(report, [excess]), ledger };
}

// src/report/junit.ts
import { stripVTControlCharacters } from "node:util";
var NO_TIME = { "@_time": 0 };
function legal(text) {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, "");
}
function outcomeOf({ verdict }, isAccepted, isInDoubt) {
  if (verdict === "regressed") return isAccepted ? "skipped" : "failure";
  return (verdict === "unchanged" || verdict === "improved") && !isInDoubt ? "system-out" : "skipped";
}
function causeLinesOf(result, report) {
  const names = profiledNames(report.run, result);
  return causeLines({ ...report, profiles: report.profiles?.filter(({ benchmark }) => names.includes(benchmark)) });
}
function gateCase(comparison, report) {
  const { benchmark, verdict, threshold, notes } = comparison;
  const { acceptedBy } = report;
  const doubts = report.doubts?.filter(({ benchmarks }) => benchmarks?.includes(benchmark) ?? true) ?? [];
  const command = verdict === "regressed" && reproducingCommand(report);
  const lines = [
    `${verdict}${doubts.length > 0 ? ", but in doubt" : ""}: ${comparisonSentence(comparison)}`,
    threshold !== void 0 && `The threshold is ${formatPercent(threshold)}.`,
    verdict === "regressed" && acceptedBy !== void 0 && `The label "${acceptedBy}" lets it pass.`,
    ...[...doubts, ...notes].map(({ text }) => text),
    ...verdict === "regressed" ? causeLinesOf(benchmark, report) : [],
    command && `To reproduce this: ${command}`
  ];
  return {
    classname: benchmark,
    name: metricLabel(comparison),
    outcome: outcomeOf(comparison, acceptedBy !== void 0, doubts.length > 0),
    lines: lines.filter((line) => typeof line === "string")
  };
}
function limitCase(limit) {
  return {
    classname: limit.benchmark,
    name: limitText(limit),
    outcome: limit.passed ? "system-out" : "failure",
    lines: [`expected ${limitText(limit)}, found ${limitValueText(limit)}`]
  };
}
function failureCase({ name, error = "" }) {
  return { classname: name, name: "measurement", outcome: "error", lines: error.split("\n") };
}
function element({ classname, name, outcome, lines }) {
  const text = legal(lines.join("\n"));
  const content = outcome === "system-out" ? text : { "@_message": legal(lines[0] ?? ""), "#text": text };
  return { "@_classname": legal(classname), "@_name": legal(name), ...NO_TIME, [outcome]: content };
}
function renderJunit(report, shortfalls = []) {
  const { run, comparisons, limits } = report;
  const cases = [
    ...failures(report).map(failureCase),
    ...comparisons.filter(({ verdict }) => verdict !== "failed").map((gate) => gateCase(gate, report)),
    ...limits.map(limitCase),
    ...shortfalls.map(
      ({ code, text }) => ({ classname: run.suite, name: code, outcome: "failure", lines: [text] })
    )
  ];
  const count = (wanted) => cases.filter(({ outcome }) => outcome === wanted).length;
  const totals = { "@_tests": cases.length, "@_failures": count("failure"), "@_errors": count("error"), ...NO_TIME };
  return new Builder({ ignoreAttributes: false, suppressBooleanAttributes: false, format: true }).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    testsuites: {
      "@_name": "Pacenote",
      ...totals,
      testsuite: {
        "@_name": legal(run.suite),
        ...totals,
        "@_skipped": count("skipped"),
        "@_timestamp": run.startedAt,
        testcase: cases.map(element)
      }
    }
  });
}

// src/verdict/exit-code.ts
function comparedNothing(report) {
  if ((report.run.shard || report.run.skipped) && report.run.benchmarks.length === 0) return false;
  return withVerdict(report, "regressed", "improved", "unchanged", "inconclusive").length === 0;
}
function shortfallNotes(report, failOn) {
  const isMissing = report.acceptedBy === void 0 && withVerdict(report, "missing").length > 0;
  const shortfalls = [
    ["uncompared", comparedNothing(report), "Nothing could be compared"],
    ["missing", isMissing, "A benchmark or a gated value is missing"],
    ["inconclusive", withVerdict(report, "inconclusive").length > 0, "A comparison is inconclusive"]
  ];
  return shortfalls.filter(([word, holds]) => holds && failOn.includes(word)).map(([word, , cause]) => caution(`fails-on-${word}`, `${cause}, which fails the run under "--fail-on ${word}".`));
}
function exitCodeFor(report, failOn) {
  if (report.verdict === "failed") return EXIT.measurement;
  if (failOn.includes("never")) return EXIT.passed;
  const regressed = failOn.includes("regression") && report.acceptedBy === void 0 && withVerdict(report, "regressed").length > 0;
  const fails = regressed || brokenLimits(report).length > 0 || shortfallNotes(report, failOn).length > 0;
  return fails ? EXIT.regression : EXIT.passed;
}

// src/app/steps/delivery.ts
var Delivery = class {
  #ci;
  #secrets;
  #failures = /* @__PURE__ */ new Set();
  constructor(ci, secrets) {
    this.#ci = ci;
    this.#secrets = secrets;
  }
  get failures() {
    return [...this.#failures];
  }
  /** Gives nothing when storage failed. */
  async attempt(work) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#failures.add(this.#secrets.scrub(error.message));
      return void 0;
    }
  }
  /** Gives the `publish` of an outcome. Outside CI there is none. */
  publisher(publication) {
    const ci = this.#ci;
    if (!ci) return void 0;
    return async ({ json }) => {
      const given = publication();
      const leftOut = oversizedSamplesNote(given.folder) && RESULT_FILES.samples;
      const files = resultFilesIn(given.folder).filter((name) => name !== leftOut);
      return scrubbed(await ci.publish({ ...given, files, json }), this.#secrets);
    };
  }
  /** Applies the gate's options to a report, and writes it. Without a `folder` it is neither written nor published. */
  async deliver(judged, gate, folder) {
    const ci = this.#ci;
    const failOn = withDefaultLevel(gate.failOn, ci?.context.isPush);
    const key = ci && (judged.key ?? publicationKey(judged, ci.job));
    const { report: result, ledger } = await withAcceptance({ ...judged, key }, ci, { ...gate, failOn });
    const shortfalls = shortfallNotes(result, failOn);
    result.notes = withoutRepeats([...result.notes, ...shortfalls]);
    const exitCode = exitCodeFor(result, failOn);
    if (!folder) return { result, exitCode, failures: this.failures };
    const junitNote = foreignFileNote(folder, RESULT_FILES.junit);
    for (const note of [ci && oversizedSamplesNote(folder), junitNote])
      if (note && !result.notes.some(({ text }) => text === note.text)) result.notes.push(note);
    const written = this.#withFailures(result);
    const contents = {
      [RESULT_FILES.run]: written.run,
      [RESULT_FILES.report]: written,
      [RESULT_FILES.markdown]: renderMarkdown(written),
      ...!junitNote && { [RESULT_FILES.junit]: renderJunit(written, shortfalls) }
    };
    await this.attempt(() => writeResults(folder, contents));
    const later = `The results are kept. To send them later: pacenote publish ${inside(folder, RESULT_FILES.report).name}`;
    return {
      result,
      exitCode,
      failures: this.failures,
      remedy: resultFilesIn(folder).includes(RESULT_FILES.report) ? info("publish-later", later) : void 0,
      publish: this.publisher(() => ({
        announcement: { ...failingOn(shortfalls, announceReport(this.#withFailures(result))), ledger },
        key: key ?? "",
        folder,
        comment: gate.comment
      }))
    };
  }
  #withFailures(report) {
    const { failures: undelivered } = this;
    if (undelivered.length === 0) return report;
    return {
      ...report,
      notes: [...undelivered.map((text) => caution("undelivered", text)), ...report.notes],
      undelivered
    };
  }
};

export {
  Delivery
};
