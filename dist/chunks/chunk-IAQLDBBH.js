import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Secrets
} from "./chunk-BFZRCQYW.js";

// src/commands/invocation.ts
function secretsIn({ token }) {
  return new Secrets({ ...process.env, PACENOTE_TOKEN: token });
}

export {
  secretsIn
};
