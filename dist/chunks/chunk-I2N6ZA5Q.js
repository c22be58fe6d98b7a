import {
  answerHashesOf,
  hashesDiffer,
  keyOfPrompt,
  openingOf,
  withComparisons
} from "./chunk-Q3WGXRAU.js";
import {
  gammaln,
  median
} from "./chunk-6PD7TWAJ.js";
import {
  COMPARED_ANSWERS
} from "./chunk-OTH35Y5E.js";
import {
  TOTAL_CPU_TIME
} from "./chunk-OUPQN6XV.js";
import {
  doubt
} from "./chunk-XX6NGBJL.js";
import {
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  SERVER,
  SETUP,
  busyPartsOf
} from "./chunk-3ORVKH6F.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  clipped,
  isTimeOrRate
} from "./chunk-COGMZJGP.js";

// src/validity/grounds.ts
function byName(runs) {
  const measured = [];
  for (const { benchmarks } of runs) for (const result of benchmarks) if (result.state === "ok") measured.push(result);
  const groups = groupBy(measured, ({ name }) => name);
  return (name) => groups.get(name) ?? [];
}
function measuredIn({ run }) {
  return run.benchmarks.filter(({ state }) => state === "ok");
}
function namesWith({ comparisons }, ...verdicts) {
  return new Set(comparisons.flatMap(({ benchmark, verdict }) => verdicts.includes(verdict) ? benchmark : []));
}

// src/validity/praise.ts
function praiseWithheld(comparison, reason = "of the warning beside the verdict") {
  const note = caution("praise-withheld", `This is not called an improvement, because ${reason}.`);
  return { ...comparison, verdict: "inconclusive", notes: [note, ...comparison.notes] };
}

// src/validity/stays-busy.ts
function namesOf(results, { name }) {
  return [name, ...results.flatMap((step) => step.entry === name ? step.name : [])];
}
function titleOf(part) {
  if (part === SERVER) return 'a process of "server.run"';
  return part === SETUP ? 'a process of "setup"' : `the service \`${part}\``;
}
function sentencesOn(result, side) {
  const titles = busyPartsOf(result).map(titleOf);
  if (titles.length === 0) return [];
  return [
    `On ${side}, ${titles.join(" and ")} stayed busy after the requests of \`${result?.name}\`, so \`total_cpu_time\` may lack work, and the benchmark is not called improved. If a worker cannot keep up, lower the load with "rate". If it polls for jobs, give it "idle" under "services".`
  ];
}
var staysBusy = (report, { earlier }) => measuredIn(report).flatMap(
  (head) => [...sentencesOn(head, "the head"), ...sentencesOn(earlier(head.name).at(-1), "the base")].slice(0, 1).map((text) => doubt("stays-busy", text, namesOf(report.run.benchmarks, head)))
);
function withoutPraiseForWorkPutOff(report) {
  const costlier = withVerdict(report, "regressed").flatMap(({ benchmark, metric }) => {
    if (metric !== TOTAL_CPU_TIME && metric !== "server_cpu_time") return [];
    const result = report.run.benchmarks.find(({ name }) => name === benchmark);
    return result && findMetric(result, TOTAL_CPU_TIME) ? namesOf(report.run.benchmarks, result) : [];
  });
  if (costlier.length === 0) return report;
  const withheld = (each) => each.verdict === "improved" && isTimeOrRate(each.unit) && costlier.includes(each.benchmark) ? praiseWithheld(each, "the work that follows each request has regressed") : each;
  return withComparisons(report, report.comparisons.map(withheld));
}
function withBusyVariants(report) {
  const busy = report.variants.flatMap(
    ({ name, benchmarks }) => benchmarks.flatMap(
      (result) => sentencesOn(result, `\`${name}\``).map((text) => ({ name, text, names: namesOf(benchmarks, result) }))
    )
  );
  const comparisons = report.comparisons.map(
    (row) => row.verdict === "improved" && busy.some(({ name, names }) => [row.variant, report.reference].includes(name) && names.includes(row.benchmark)) ? { ...row, ...praiseWithheld(row) } : row
  );
  return { ...report, comparisons, notes: [...busy.map(({ text }) => warning("stays-busy", text)), ...report.notes] };
}

// src/validity/answer-distance.ts
var MOST_ROUNDING = 0.1;
function sharedLength(base, head) {
  let length = 0;
  while (length < base.length && base[length] === head[length]) length++;
  return length;
}
function vectorsDiffer(base, head) {
  if (base.length !== head.length) return true;
  const distance = Math.hypot(...base.map((value, at) => value - (head[at] ?? 0)));
  return !(distance <= MOST_ROUNDING * Math.hypot(...base));
}
function moveOf(text, chosenFrom, other) {
  const [own = 0, listed] = [chosenFrom.get(text), other.get(text)];
  return listed === void 0 ? own - Math.min(...other.values()) : Math.abs(own - listed);
}
function hasMoved(base, head) {
  if (!base?.probabilities || !head?.probabilities) return void 0;
  const [before, now] = [base.probabilities, head.probabilities];
  const areStrangers = !now.has(base.text) && !before.has(head.text);
  return areStrangers || Math.max(moveOf(base.text, before, now), moveOf(head.text, now, before)) > MOST_ROUNDING;
}
function openingsDiffer(base, head) {
  return openingOf(base.text ?? "") !== openingOf(head.text ?? "");
}
function areApart(base, head) {
  if (base.vector || head.vector) return vectorsDiffer(base.vector ?? [], head.vector ?? []);
  const [before = [], now = []] = [base.tokens, head.tokens];
  const [was = [], is = []] = [before, now].map((tokens) => tokens.map(({ text }) => text));
  const shared = sharedLength(was, is);
  if (before.slice(0, shared).some((token, at) => hasMoved(token, now[at]))) return true;
  if (base.text === head.text) return false;
  const isAligned = sharedLength(base.text ?? "", head.text ?? "") <= was.slice(0, shared + 1).join("").length;
  return (isAligned ? hasMoved(before[shared], now[shared]) : void 0) ?? openingsDiffer(base, head);
}

// src/validity/compare-answers.ts
var ERROR_RATE = 0.01;
var SHOWN_CHARACTERS = 160;
var SHOWN_BEFORE_PARTING = 40;
function pairsOf(base, head) {
  return [...base].filter(([key]) => head.has(key)).map(([key, answer]) => [answer, head.get(key)]);
}
function byPrompt(answers = []) {
  return new Map(answers.map((answer) => [keyOfPrompt(answer.prompt), answer]));
}
function countOf(pairs, differ) {
  return { compared: pairs.length, different: pairs.filter((pair) => differ(...pair)).length };
}
function logChoose(all, some) {
  return gammaln(all + 1) - gammaln(some + 1) - gammaln(all - some + 1);
}
function chanceOf(found, control) {
  const different = found.different + control.different;
  const ways = logChoose(found.compared + control.compared, different);
  let chance = 0;
  for (let between = found.different; between <= Math.min(different, found.compared); between++)
    chance += Math.exp(logChoose(found.compared, between) + logChoose(control.compared, different - between) - ways);
  return chance;
}
function isFarMore(found, control, by) {
  const isByOpenings = by === "text" || by === "hashes";
  return chanceOf(found, control) <= ERROR_RATE && (!isByOpenings || found.different > found.compared / 2);
}
function measureOf(pairs) {
  if (pairs.flat().some(({ vector }) => vector)) return "vectors";
  const hasProbabilities = ({ tokens }) => tokens?.some((each) => each.probabilities) ?? false;
  return pairs.filter((pair) => pair.every(hasProbabilities)).length > pairs.length / 2 ? "probabilities" : "text";
}
function exampleOf(pair, secrets) {
  const [base = "", head = ""] = pair.map(({ text }) => secrets.scrubOutput(text ?? ""));
  const from = Math.max(0, sharedLength([...base], [...head]) - SHOWN_BEFORE_PARTING);
  const shown = (text) => clipped((from > 0 ? "\u2026" : "") + [...text].slice(from).join(""), SHOWN_CHARACTERS);
  return { base: shown(base), head: shown(head) };
}
function compare(pairs, control, differ, secrets) {
  const [by, found, own] = [measureOf(pairs), countOf(pairs, differ), countOf(control, differ)];
  const differs = isFarMore(found, own, by);
  const unequal = pairs.filter(([base, head]) => String(base.vector ?? base.text) !== String(head.vector ?? head.text));
  const texts = by === "vectors" ? [] : unequal;
  const shared = texts.map(([base, head]) => sharedLength([...base.text ?? ""], [...head.text ?? ""]));
  const shown = differs ? texts.find((pair) => differ(...pair)) ?? texts[0] : void 0;
  return {
    differs,
    by,
    ...found,
    unequal: unequal.length,
    sharedCharacters: shared.length > 0 ? Math.round(median(shared)) : void 0,
    control: own,
    example: shown && exampleOf(shown, secrets)
  };
}
function pairedAnswers(trials, sides, secrets) {
  return trials.flatMap((trial) => {
    const benchmark = trial.benchmark.name;
    const [base, head] = sides.map((side) => trial.failures.has(side) ? void 0 : trial.answers.get(side));
    if (!base || !head) return [];
    const asked = pairsOf(byPrompt(base.underLoad), byPrompt(head.underLoad));
    const control = pairsOf(byPrompt(base.underLoad), byPrompt(base.alone));
    const again = compare(asked, control, areApart, secrets);
    if (again.differs) return { benchmark, ...again };
    const [before = [], now = []] = sides.map(
      (side) => (trial.observations(side).get(benchmark) ?? []).flatMap(
        ({ recordings }) => recordings.flatMap(({ answers }) => answers)
      )
    );
    const first = byPrompt(before.slice(0, COMPARED_ANSWERS));
    const nearTies = byPrompt(asked.filter((pair) => openingsDiffer(...pair) && !areApart(...pair)).flat());
    const differ = (...pair) => areApart(...pair) && !nearTies.has(keyOfPrompt(pair[0].prompt));
    const relaunched = pairsOf(first, byPrompt(before.filter((each) => first.get(keyOfPrompt(each.prompt)) !== each)));
    const byText = control.map((pair) => pair.map((answer) => ({ ...answer, tokens: void 0 })));
    const timed = compare(pairsOf(first, byPrompt(now)), relaunched.length > 0 ? relaunched : byText, differ, secrets);
    return { benchmark, ...timed.differs ? timed : again };
  });
}
function isSampled({ details }) {
  return details?.api !== "embeddings" && Object(details?.sampling).temperature !== 0;
}
function storedAnswers(head, earlier) {
  const own = answerHashesOf(head);
  if (own.size === 0) return [];
  const [base, before] = earlier.filter(({ workload }) => workload === head.workload).map(answerHashesOf).filter((hashes) => pairsOf(hashes, own).length > 0).reverse();
  if (!base) return [];
  const found = countOf(pairsOf(base, own), hashesDiffer);
  const control = before && countOf(pairsOf(base, before), hashesDiffer);
  if (!control && isSampled(head)) return [];
  const differs = isFarMore(found, control ?? { compared: found.compared, different: 0 }, "hashes");
  return [{ benchmark: head.name, differs, by: "hashes", ...found, unequal: found.different, control }];
}

export {
  byName,
  measuredIn,
  namesWith,
  pairedAnswers,
  storedAnswers,
  praiseWithheld,
  staysBusy,
  withoutPraiseForWorkPutOff,
  withBusyVariants
};
