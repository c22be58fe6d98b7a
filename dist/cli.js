#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  execute
} from "./chunks/chunk-SWTKU53F.js";
import "./chunks/chunk-VK73BMIV.js";
import "./chunks/chunk-NARALVHU.js";
import "./chunks/chunk-L4D6DWRS.js";
import "./chunks/chunk-EBX3CGO7.js";
import "./chunks/chunk-4N2TP5Z3.js";
import "./chunks/chunk-5AMYQZYR.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/cli.ts
await execute({
  token: process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0,
  argumentsFor: () => process.argv.slice(2),
  showError: (message) => process.stderr.write(`${message}
`)
});
