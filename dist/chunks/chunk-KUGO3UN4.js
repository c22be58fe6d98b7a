import {
  pRetry
} from "./chunk-3GJY5645.js";

// src/ci/forges/faults.ts
function statusOf(error) {
  return error.status;
}
function isForbidden(error) {
  const { message, response } = error;
  return statusOf(error) === 403 && !/rate limit/i.test(message) && response?.headers["retry-after"] === void 0;
}
function retryingServerFaults(signal, work) {
  return pRetry(work, {
    retries: 2,
    minTimeout: 1e3,
    shouldRetry: ({ error }) => (statusOf(error) ?? 0) >= 500,
    signal
  });
}

export {
  statusOf,
  isForbidden,
  retryingServerFaults
};
