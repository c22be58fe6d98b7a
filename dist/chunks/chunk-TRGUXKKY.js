import {
  resolveCommit
} from "./chunk-EYIOZWDB.js";

// src/history/select-runs.ts
async function selectRuns(context, database, { suite, testbed, branch, commit }) {
  const prefix = commit && (await resolveCommit(context, commit) ?? commit);
  return database.headers(suite).filter(
    (header) => testbed === void 0 || header.testbedLabel?.normalize() === testbed.normalize() || header.testbed === testbed
  ).filter((header) => branch === void 0 || header.branch === branch).filter((header) => prefix === void 0 || header.commit?.startsWith(prefix));
}

export {
  selectRuns
};
