import {
  applyGate
} from "./chunk-VK5UXSON.js";
import {
  foreignFileNote,
  oversizedSamplesNote,
  resultFilesIn,
  writeResults
} from "./chunk-KFNHUXKH.js";
import {
  inside
} from "./chunk-7XME4STG.js";
import {
  announceReport,
  failingOn,
  renderMarkdown
} from "./chunk-IRJ4NYXA.js";
import {
  changedCalls,
  reproducingCommand,
  slowerServices
} from "./chunk-E7NY5NCD.js";
import {
  causeLines,
  listingLines
} from "./chunk-WDIM2JWR.js";
import {
  scrubbed
} from "./chunk-X5UF2KKA.js";
import {
  Builder
} from "./chunk-GUKCP6A5.js";
import {
  RESULT_FILES
} from "./chunk-XZX2H4OS.js";
import {
  comparisonSentence,
  failures,
  limitText,
  limitValueText,
  metricLabel
} from "./chunk-N4PZZ3RX.js";
import {
  profiledNames
} from "./chunk-EP36ANNL.js";
import {
  failsOn
} from "./chunk-3MMEZVPH.js";
import {
  StorageError
} from "./chunk-I7TIJFRU.js";
import {
  caution,
  info
} from "./chunk-SBQJQ7A4.js";
import {
  formatPercent
} from "./chunk-COGMZJGP.js";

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
  const isOwn = ({ benchmark }) => names.includes(benchmark);
  const own = { ...report, profiles: report.profiles?.filter(isOwn), calls: report.calls?.filter(isOwn) };
  return [...listingLines(changedCalls(own)), ...causeLines(own)];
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
    ...listingLines(slowerServices({ ...report, comparisons: [comparison] })),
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
function limitCase(limit, report) {
  return {
    classname: limit.benchmark,
    name: limitText(limit),
    outcome: limit.passed ? "system-out" : failsOn(report, limit) ? "failure" : "skipped",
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
    ...limits.map((limit) => limitCase(limit, report)),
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
  async write(report, folder, shortfalls = []) {
    const written = this.#withFailures(report);
    const contents = {
      [RESULT_FILES.run]: written.run,
      [RESULT_FILES.report]: written,
      [RESULT_FILES.markdown]: renderMarkdown(written),
      ...!foreignFileNote(folder, RESULT_FILES.junit) && { [RESULT_FILES.junit]: renderJunit(written, shortfalls) }
    };
    await this.attempt(() => writeResults(folder, contents));
  }
  /** Applies the gate's options to a report, and writes it. */
  async deliver(judged, gate, folder) {
    const ci = this.#ci;
    const { result, exitCode, shortfalls, ledger } = await applyGate(judged, gate, ci);
    for (const note of [ci?.gather && oversizedSamplesNote(folder), foreignFileNote(folder, RESULT_FILES.junit)])
      if (note && !result.notes.some(({ text }) => text === note.text)) result.notes.push(note);
    await this.write(result, folder, shortfalls);
    const later = `The results are kept. To send them later: pacenote publish ${inside(folder, RESULT_FILES.report).name}`;
    return {
      result,
      exitCode,
      failures: this.failures,
      remedy: resultFilesIn(folder).includes(RESULT_FILES.report) ? info("publish-later", later) : void 0,
      publish: this.publisher(() => ({
        announcement: { ...failingOn(shortfalls, announceReport(this.#withFailures(result))), ledger },
        key: result.key ?? "",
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
