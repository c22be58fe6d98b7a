import {
  stemOf
} from "./chunk-3ORVKH6F.js";
import {
  RATIO
} from "./chunk-COGMZJGP.js";

// src/model/metrics.ts
var SERVER_METRICS = {
  server_user_time: { unit: "s", better: "lower" },
  server_system_time: { unit: "s", better: "lower" },
  server_peak_memory: { unit: "B", better: "lower" },
  server_cpu_time: { unit: "s", better: "lower" }
};
var TOTAL_CPU_TIME = "total_cpu_time";
function cpuMetricOf(service) {
  return `${stemOf(service)}_cpu_time`;
}
function memoryMetricOf(service) {
  return `${stemOf(service)}_peak_memory`;
}
function serviceMetrics(services) {
  const metrics = { [TOTAL_CPU_TIME]: SERVER_METRICS.server_cpu_time };
  for (const name of services) {
    metrics[cpuMetricOf(name)] = SERVER_METRICS.server_cpu_time;
    metrics[memoryMetricOf(name)] = SERVER_METRICS.server_peak_memory;
  }
  return metrics;
}
var GPU_LOAD_METRICS = {
  gpu_utilization: { unit: RATIO, better: "higher" },
  gpu_power: { unit: "W", better: "lower" },
  gpu_sm_clock: { unit: "MHz", better: "higher" },
  gpu_memory_clock: { unit: "MHz", better: "higher" },
  gpu_energy_per_request: { unit: "J", better: "lower" },
  gpu_energy_per_token: { unit: "J", better: "lower" }
};
var GPU_METRICS = {
  gpu_peak_memory: { unit: "B", better: "lower" },
  ...GPU_LOAD_METRICS
};
var SERVER_START_METRICS = {
  server_start_time: { unit: "s", better: "lower" }
};
var MEMORY_GROWTH = "server_memory_growth";
function growthMetricOf(service) {
  return `${stemOf(service)}_memory_growth`;
}
var SOAK_REQUESTS = "soak_requests";
var SOAK_METRICS = {
  [MEMORY_GROWTH]: { unit: "B", better: "lower" }
};
function isOneCoreGate({ metric, statistic = "p50" }) {
  return statistic === "p50" && ["cpu_time", "server_cpu_time", TOTAL_CPU_TIME].includes(metric);
}
function onOneCore(metric) {
  return `${metric}_on_one_core`;
}
var OUTPUT_COUNTS = ["output_tokens", "total_output_tokens", "total_tokens"];
var INSTRUCTIONS = "instructions";

export {
  SERVER_METRICS,
  TOTAL_CPU_TIME,
  cpuMetricOf,
  memoryMetricOf,
  serviceMetrics,
  GPU_LOAD_METRICS,
  GPU_METRICS,
  SERVER_START_METRICS,
  MEMORY_GROWTH,
  growthMetricOf,
  SOAK_REQUESTS,
  SOAK_METRICS,
  isOneCoreGate,
  onOneCore,
  OUTPUT_COUNTS,
  INSTRUCTIONS
};
