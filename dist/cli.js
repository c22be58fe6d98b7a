#!/usr/bin/env node
import {
  execute
} from "./chunks/chunk-ZHMI5FTE.js";
import "./chunks/chunk-B6QLSXDA.js";
import "./chunks/chunk-WZS54ITY.js";
import "./chunks/chunk-LE3AJCHZ.js";
import "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-S6RAOLXD.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-LL3QKJ2M.js";
import "./chunks/chunk-E4CQPZBF.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-3MMEZVPH.js";
import "./chunks/chunk-X6YAAE4T.js";
import "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-JTYNSRME.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/main.ts
await execute(
  { argumentsFor: () => process.argv.slice(2) },
  process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
