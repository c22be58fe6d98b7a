import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  FORMAT_NAMES
} from "./chunk-FG7TXU73.js";
import {
  suggest
} from "./chunk-DDLMW4DK.js";
import {
  InputError
} from "./chunk-UQZM6E3N.js";

// src/formats/require-format.ts
function requireFormat(format) {
  if (format !== void 0 && !FORMAT_NAMES.includes(format))
    throw new InputError(`--format: unknown format "${format}". ${suggest(format, FORMAT_NAMES)}`);
}

export {
  requireFormat
};
