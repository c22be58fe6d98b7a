import {
  OPENING_BYTES
} from "./chunk-OTH35Y5E.js";
import {
  counted
} from "./chunk-COGMZJGP.js";

// src/report/answers.ts
var MOST_EXAMPLES = 3;
var BASE_AND_HEAD = ["the base", "the head"];
var HOW_FAR = {
  probabilities: "by more than rounding, going by their log-probabilities",
  vectors: "by more than rounding",
  text: `within their first ${OPENING_BYTES} bytes`,
  hashes: "by their stored hashes"
};
function answersSentence(found, [base, head] = BASE_AND_HEAD) {
  const { benchmark, by, compared, unequal, different, sharedCharacters, control } = found;
  const all = `${counted(compared, by === "vectors" ? "vector" : "answer")} of \`${benchmark}\``;
  if (unequal + different === 0)
    return `All ${all} ${by === "hashes" ? "begin alike" : "are the same"} on ${base} and ${head}.`;
  const early = sharedCharacters === void 0 ? "" : `, typically from character ${sharedCharacters + 1} on`;
  const count = by === "hashes" ? `${different} of ${all} differ from the start between ${base} and ${head}, ${HOW_FAR[by]}.` : `${unequal} of ${all} differ between ${base} and ${head}${early}, and ${different} ${HOW_FAR[by]}.`;
  const own = control ? `Between two tries of ${base}, ${control.different} of ${control.compared} do.` : `There is only one run of ${base}, so its agreement with itself is not known.`;
  return `${count} ${own}`;
}
function answerListings(answers = [], reference = "base") {
  return answers.flatMap(({ benchmark, example, variant = "head" }) => {
    if (!example) return [];
    const line = (side, text) => [`${side}: `, text ? { name: text } : "nothing"];
    const items = [line(reference, example.base), line(variant, example.head)];
    return [{ summary: ["Two answers to one prompt of ", { name: benchmark }, ":"], items }];
  }).slice(0, MOST_EXAMPLES);
}

export {
  answersSentence,
  answerListings
};
