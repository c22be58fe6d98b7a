// src/model/fail-on.ts
var FAIL_ON = ["regression", "limits", "missing", "inconclusive", "uncompared", "never"];
var FAIL_ON_FORM = `never, or a list of ${FAIL_ON.filter((word) => word !== "never").join(", ")}`;
var FAIL_ON_LEVELS = ["regression", "limits", "never"];
function isLevel(word) {
  return FAIL_ON_LEVELS.some((level) => level === word);
}
function withDefaultLevel(words = [], isPush = false) {
  if (words.some(isLevel)) return words;
  return [isPush ? "limits" : "regression", ...words];
}
function parseFailOn(text) {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const known = words.flatMap((word) => FAIL_ON.find((each) => each === word) ?? []);
  const isSound = known.length > 0 && known.length === words.length && (known.length === 1 || !known.includes("never"));
  return isSound ? known : void 0;
}

export {
  FAIL_ON,
  FAIL_ON_FORM,
  FAIL_ON_LEVELS,
  isLevel,
  withDefaultLevel,
  parseFailOn
};
