import {
  stemOf
} from "./chunk-3ORVKH6F.js";

// src/model/calls.ts
var CALLS = "calls";
var CALLS_DEFINITION = { unit: "", better: "lower" };
function callsMetric(service) {
  return `${stemOf(service)}_calls`;
}
var CALL_CHANGES = ["count", "misses", "seconds"];

export {
  CALLS,
  CALLS_DEFINITION,
  callsMetric,
  CALL_CHANGES
};
