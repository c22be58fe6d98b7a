// src/model/answers.ts
var COMPARED_ANSWERS = 16;
var OPENING_BYTES = 24;
var DIFFERENT_ANSWERS = "different_answers";
var ANSWER_MEASURES = ["probabilities", "text", "vectors", "hashes"];

export {
  COMPARED_ANSWERS,
  OPENING_BYTES,
  DIFFERENT_ANSWERS,
  ANSWER_MEASURES
};
