import {
  FORMAT_NAMES
} from "./chunk-R6YOUM7E.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";

// src/formats/require-format.ts
function requireFormat(format) {
  if (format !== void 0 && !FORMAT_NAMES.includes(format))
    throw new InputError(`--format: unknown format "${format}". ${suggest(format, FORMAT_NAMES)}`);
}

export {
  requireFormat
};
