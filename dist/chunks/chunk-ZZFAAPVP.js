import {
  Secrets
} from "./chunk-4MS6EAZV.js";

// src/app/use-case.ts
function secretsIn({ env, token }) {
  return new Secrets({ ...env, PACENOTE_TOKEN: token });
}

export {
  secretsIn
};
