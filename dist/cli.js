#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  execute
} from "./chunks/chunk-MXTIZKYY.js";
import "./chunks/chunk-ZP6UUB2M.js";
import "./chunks/chunk-W3ZYNCGJ.js";
import "./chunks/chunk-LRMCN247.js";
import "./chunks/chunk-6VX3RDHF.js";
import "./chunks/chunk-B7BM4QXB.js";
import "./chunks/chunk-LH7QSFKT.js";
import "./chunks/chunk-EBX3CGO7.js";
import "./chunks/chunk-LFJOVIXO.js";
import "./chunks/chunk-BQ3R4PYG.js";
import "./chunks/chunk-YLUWDXLB.js";
import "./chunks/chunk-V3H4J2JO.js";
import "./chunks/chunk-UQZM6E3N.js";
import "./chunks/chunk-6A3KW3WI.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/cli/main.ts
await execute(
  { argumentsFor: () => process.argv.slice(2) },
  process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
