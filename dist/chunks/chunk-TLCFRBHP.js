import {
  dirtyFiles
} from "./chunk-XPD3ZWPJ.js";
import {
  detectTestbed
} from "./chunk-SH5GGAT7.js";
import {
  withStanding
} from "./chunk-XC6M3CAJ.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  subjectOfCommit
} from "./chunk-FQN2MRL7.js";
import {
  currentBranch,
  readCommit,
  resolveCommit
} from "./chunk-EYIOZWDB.js";
import {
  RUN_SCHEMA
} from "./chunk-X6YAAE4T.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";

// src/app/steps/origin.ts
import { randomUUID } from "node:crypto";
var DIRTY_FILES_NAMED = 3;
async function startRun(context, given, ownFiles, ci) {
  const [resolved, branch, testbed] = await Promise.all([
    resolveCommit(context, given.commit ?? "HEAD"),
    currentBranch(context),
    detectTestbed(context, given.testbed)
  ]);
  const commit = resolved ?? given.commit ?? ci?.commit ?? null;
  const [facts, dirty = []] = resolved === void 0 ? [] : await Promise.all([readCommit(context, resolved), dirtyFiles(context, ownFiles)]);
  const named = `${dirty.slice(0, DIRTY_FILES_NAMED).join(", ")}${dirty.length > DIRTY_FILES_NAMED ? ", \u2026" : ""}`;
  const run = {
    schema: RUN_SCHEMA,
    id: randomUUID(),
    suite: given.suite.normalize(),
    commit,
    branch: given.branch ?? ci?.branch ?? branch ?? null,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    testbed,
    parents: facts?.parents,
    committedAt: facts?.committedAt,
    message: facts && subjectOfCommit(facts.message, context.secrets ?? secretsIn(context)),
    repository: ci?.repository,
    dirty: dirty.length > 0,
    pullRequest: ci?.pullRequest?.number,
    shard: given.shard,
    url: ci?.url,
    benchmarks: [],
    notes: dirty.length > 0 ? [
      info(
        "dirty-tree",
        `The tree has uncommitted changes (\`${named}\`), so this run is not used as a baseline for its commit.`
      )
    ] : []
  };
  return withStanding(context, run, given.branch, ci);
}

export {
  startRun
};
