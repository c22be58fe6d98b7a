import {
  Secrets
} from "./chunk-E4CQPZBF.js";

// src/app/use-case.ts
function secretsIn({ env, token }) {
  return new Secrets({ ...env, PACENOTE_TOKEN: token });
}

export {
  secretsIn
};
