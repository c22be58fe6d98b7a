import {
  pRetry
} from "./chunk-3GJY5645.js";

// src/system/retry.ts
function withRetries(work, settings) {
  return pRetry(work, { minTimeout: 200, maxTimeout: 5e3, randomize: true, ...settings });
}

export {
  withRetries
};
