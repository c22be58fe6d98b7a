#!/usr/bin/env node
import {
  execute
} from "./chunks/chunk-ANHMJTSM.js";
import "./chunks/chunk-B6QLSXDA.js";
import "./chunks/chunk-542VAGPO.js";
import "./chunks/chunk-S6RAOLXD.js";
import "./chunks/chunk-A55T5JZ6.js";
import "./chunks/chunk-OIVLS6QF.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-QTVSI6IQ.js";
import "./chunks/chunk-MT2JSGD7.js";
import "./chunks/chunk-EDKGT7US.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-2XLSGKA4.js";
import "./chunks/chunk-QNODW7UM.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/main.ts
await execute(
  { argumentsFor: () => process.argv.slice(2) },
  process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
