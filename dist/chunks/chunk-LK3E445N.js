import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  resolveCommit
} from "./chunk-4XRIFRKX.js";

// src/commands/select-runs.ts
async function selectRuns(database, { suite, testbed, branch, commit }) {
  const prefix = commit && (await resolveCommit(".", commit) ?? commit);
  return database.headers(suite).filter((header) => testbed === void 0 || header.testbedLabel === testbed || header.testbed === testbed).filter((header) => branch === void 0 || header.branch === branch).filter((header) => prefix === void 0 || header.commit?.startsWith(prefix));
}

export {
  selectRuns
};
