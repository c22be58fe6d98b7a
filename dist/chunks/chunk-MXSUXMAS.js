import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  counted,
  formatValue
} from "./chunk-3UPWIAOM.js";
import {
  findMetric
} from "./chunk-5OSLVOOU.js";

// src/report/cohorts.ts
function group(title, facts, scope) {
  const known = facts.filter((fact) => typeof fact === "string");
  return { title, facts: known.length > 0 ? known : ["not reported"], scope };
}
function groupsOf(benchmark) {
  const count = (key, noun, label = "") => {
    const value = benchmark.details?.[key];
    return typeof value === "number" && `${label}${counted(value, noun)}`;
  };
  const figure = (label, name, statistic = "p50", unit) => {
    const metric = findMetric(benchmark, name);
    const value = metric?.summary[statistic];
    return metric && value !== void 0 && `${label} ${formatValue(value, unit ?? metric.unit)}`.trim();
  };
  const least = figure("prompts of", "prompt_tokens", "min", "");
  return [
    group(
      "Load",
      [
        count("jobs", "job"),
        count("slots", "slot"),
        count("overflow", "overflow job"),
        count("waves", "wave", "at least ")
      ],
      "All jobs are released together. Those without a slot wait in the server."
    ),
    group(
      "Tokens",
      [
        count("engineContext", "token", "engine context ") || "engine context unknown",
        count("jobContext", "token", "context per job "),
        least && figure(`${least} to`, "prompt_tokens", "max"),
        figure("total prompt", "total_prompt_tokens"),
        figure("total generated", "total_output_tokens")
      ],
      "The server's own usage for one cohort, with any chat template."
    ),
    group(
      "Cohort rates",
      [
        figure("generated", "output_throughput"),
        figure("", "throughput"),
        figure("", "jobs_per_hour", "p50", "jobs/hour")
      ],
      "From the release to the end of the last job. Includes queue time, prefill, decode and HTTP."
    ),
    group(
      "Latency",
      ["p50", "p95", "max"].map((statistic) => figure(statistic, "latency", statistic)),
      "From the release to the end of each job. Includes queue time and HTTP."
    ),
    group(
      "Server's rates",
      [figure("prefill", "server_prefill_rate"), figure("decode", "server_decode_rate")],
      "The median job, as the server timed it in its slot. Leaves out queue time and HTTP."
    )
  ];
}
function launchOf({ details = {} }, { launch }) {
  const settings = {
    Launch: launch?.server?.run ?? launch?.server?.url,
    Variables: launch?.env.join(", "),
    Server: details.server,
    Model: details.model,
    API: details.api,
    Sampling: "greedy, with end-of-sequence banned"
  };
  return Object.entries(settings).filter(
    (entry) => typeof entry[1] === "string" && entry[1] !== ""
  );
}
function cohortReports(run) {
  return run.benchmarks.filter(({ state, details }) => state === "ok" && typeof details?.waves === "number").map((benchmark) => ({ benchmark: benchmark.name, groups: groupsOf(benchmark), launch: launchOf(benchmark, run) }));
}

export {
  cohortReports
};
