import {
  detectTestbed
} from "./chunk-D5INA4ZV.js";
import {
  withStanding
} from "./chunk-KH3MG6CH.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import {
  BASELINES_FOLDER,
  LOG_LIST,
  isResultFile
} from "./chunk-XZX2H4OS.js";
import {
  currentBranch,
  listChanges,
  readCommit,
  repositoryRoot,
  resolveCommit
} from "./chunk-VC5CO4VC.js";
import {
  subjectOfCommit
} from "./chunk-FP5W44WN.js";
import {
  RUN_SCHEMA
} from "./chunk-X6YAAE4T.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";

// src/app/steps/origin.ts
import { randomUUID } from "node:crypto";

// src/git/dirty.ts
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
function isOwn(absolute, cwd, { db, out }) {
  const fromHere = (name2) => resolve(realpathSync(cwd), name2);
  if (absolute === fromHere(db)) return true;
  if (basename(dirname(absolute)) === BASELINES_FOLDER && /\.(json|sqlite)$/.test(absolute)) return true;
  const name = basename(absolute);
  return (isResultFile(name) || name === LOG_LIST) && out !== void 0 && dirname(absolute) === fromHere(out);
}
async function dirtyFiles(context, own) {
  const [changes, root] = await Promise.all([listChanges(context, "no"), repositoryRoot(context)]);
  if (root === void 0) return [];
  return changes.map(({ path }) => path).filter((path) => !isOwn(join(root, path), context.cwd, own));
}

// src/app/steps/origin.ts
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
