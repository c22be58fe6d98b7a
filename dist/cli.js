#!/usr/bin/env node
import {
  execute
} from "./chunks/chunk-W7RYRKX2.js";
import "./chunks/chunk-F7BXYII2.js";
import "./chunks/chunk-WZS54ITY.js";
import "./chunks/chunk-ZZFAAPVP.js";
import "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-UQMVMTWY.js";
import "./chunks/chunk-LCSABO67.js";
import "./chunks/chunk-TML4TVJL.js";
import "./chunks/chunk-4MS6EAZV.js";
import "./chunks/chunk-OHI2U2QE.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-BEKPMCH2.js";
import "./chunks/chunk-X6YAAE4T.js";
import "./chunks/chunk-3MMEZVPH.js";
import "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-COGMZJGP.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/main.ts
await execute(
  { argumentsFor: () => process.argv.slice(2) },
  process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
