// src/system/hash.ts
import { createHash } from "node:crypto";
function shortHash(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

export {
  shortHash
};
