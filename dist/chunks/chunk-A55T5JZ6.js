import {
  Secrets
} from "./chunk-OIVLS6QF.js";

// src/app/use-case.ts
function secretsIn({ env, token }) {
  return new Secrets({ ...env, PACENOTE_TOKEN: token });
}

export {
  secretsIn
};
