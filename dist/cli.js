#!/usr/bin/env node
import {
  execute
} from "./chunks/chunk-MFSG2VRH.js";
import "./chunks/chunk-B6QLSXDA.js";
import "./chunks/chunk-Q54T2RCY.js";
import "./chunks/chunk-WH7BC3NF.js";
import "./chunks/chunk-S6RAOLXD.js";
import "./chunks/chunk-QTVSI6IQ.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-WO2Q2ZQ5.js";
import "./chunks/chunk-JDJCRCKQ.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-LDM5QGPA.js";
import "./chunks/chunk-EDKGT7US.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-QNODW7UM.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/main.ts
await execute(
  { argumentsFor: () => process.argv.slice(2) },
  process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
