// src/model/metrics.ts
var SERVER_METRICS = {
  server_user_time: { unit: "s", better: "lower" },
  server_system_time: { unit: "s", better: "lower" },
  server_peak_memory: { unit: "B", better: "lower" },
  server_cpu_time: { unit: "s", better: "lower" }
};
var SERVER_START_METRICS = {
  server_start_time: { unit: "s", better: "lower" }
};
function isOneCoreGate({ metric, statistic = "p50" }) {
  return statistic === "p50" && (metric === "cpu_time" || metric === "server_cpu_time");
}
function onOneCore(metric) {
  return `${metric}_on_one_core`;
}
var OUTPUT_COUNTS = ["output_tokens", "total_output_tokens", "total_tokens"];

export {
  SERVER_METRICS,
  SERVER_START_METRICS,
  isOneCoreGate,
  onOneCore,
  OUTPUT_COUNTS
};
