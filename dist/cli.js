#!/usr/bin/env node
import {
  execute
} from "./chunks/chunk-PABFTSLI.js";
import "./chunks/chunk-B6QLSXDA.js";
import "./chunks/chunk-LE3AJCHZ.js";
import "./chunks/chunk-WH7BC3NF.js";
import "./chunks/chunk-S6RAOLXD.js";
import "./chunks/chunk-QTVSI6IQ.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-YDDO5PW2.js";
import "./chunks/chunk-E4CQPZBF.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-3MMEZVPH.js";
import "./chunks/chunk-NFLHER4B.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-WQ6AIQIT.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/main.ts
await execute(
  { argumentsFor: () => process.argv.slice(2) },
  process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
