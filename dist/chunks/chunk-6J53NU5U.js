import {
  Secrets
} from "./chunk-TNJ6HU24.js";

// src/app/use-case.ts
function secretsIn({ env, token }) {
  return new Secrets({ ...env, PACENOTE_TOKEN: token });
}

export {
  secretsIn
};
