import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  runProgram
} from "./chunk-NL5Z7IYY.js";

// src/system/testbed.ts
import { availableParallelism, cpus, release } from "node:os";
async function detectGpus(context) {
  const query = ["--query-gpu=name,driver_version", "--format=csv,noheader"];
  const result = await runProgram("nvidia-smi", query, context, { timeout: 2e4, stdin: "ignore", lines: true });
  const cards = result.failed ? [] : result.stdout.map((line) => line.split(", "));
  if (cards.length === 0) return {};
  return { gpu: cards.map(([name]) => name).join(", "), driver: cards[0]?.[1] };
}
async function detectTestbed(context, label) {
  const { gpu, driver } = await detectGpus(context);
  const identity = {
    arch: process.arch,
    os: process.platform,
    cpu: cpus()[0]?.model.replace(/\s+/g, " ").trim(),
    cores: availableParallelism(),
    gpu,
    label: label?.normalize()
  };
  return { id: shortHash(identity), ...identity, kernel: release(), driver };
}

export {
  detectTestbed
};
