import {
  commentStep
} from "./chunk-TTMBXADK.js";
import {
  runSteps
} from "./chunk-X5UF2KKA.js";

// src/ci/runners/commenting-runner.ts
function commentingRunner(context, forge, job) {
  return { context, forge, job, publish: (publication) => runSteps(commentStep(forge, context, publication)) };
}

export {
  commentingRunner
};
