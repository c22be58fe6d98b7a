// src/model/capacity.ts
var CAPACITY = "capacity";
var CAPACITY_BOUND = "capacity_at_least";
var CAPACITY_METRICS = {
  [CAPACITY]: { unit: "/s", better: "higher" },
  [CAPACITY_BOUND]: { unit: "/s", better: "unknown" }
};
var CAPACITY_RESOLUTION = 0.02;
var CURVE_CAUSES = ["failures", "queue", "condition", "concurrency", "client"];
function isClientCause(cause) {
  return cause === "client" || cause === "concurrency";
}

export {
  CAPACITY,
  CAPACITY_BOUND,
  CAPACITY_METRICS,
  CAPACITY_RESOLUTION,
  CURVE_CAUSES,
  isClientCause
};
