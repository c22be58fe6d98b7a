#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  execute
} from "./chunks/chunk-EWUMWMID.js";
import "./chunks/chunk-IAQLDBBH.js";
import "./chunks/chunk-BFZRCQYW.js";
import "./chunks/chunk-4N2TP5Z3.js";
import "./chunks/chunk-7667IPTE.js";
import "./chunks/chunk-EBX3CGO7.js";
import "./chunks/chunk-NARALVHU.js";
import "./chunks/chunk-5OSLVOOU.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/cli.ts
await execute({
  token: process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0,
  argumentsFor: () => process.argv.slice(2),
  showError: (message) => process.stderr.write(`${message}
`)
});
