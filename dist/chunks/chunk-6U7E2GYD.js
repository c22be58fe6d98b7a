import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  detectTestbed
} from "./chunk-L7PRJIGF.js";
import {
  currentBranch,
  listChanges,
  readCommit,
  repositoryRoot,
  resolveCommit
} from "./chunk-AJBV673W.js";
import {
  BASELINES_FOLDER,
  LOG_LIST,
  isResultFile
} from "./chunk-LFJOVIXO.js";
import {
  RUN_SCHEMA
} from "./chunk-YLUWDXLB.js";
import {
  info
} from "./chunk-V3H4J2JO.js";
import {
  clipped
} from "./chunk-6A3KW3WI.js";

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
async function dirtyFiles(context, root, own) {
  const changes = await listChanges(context, "no");
  return changes.map(({ path }) => path).filter((path) => !isOwn(join(root, path), context.cwd, own));
}

// src/app/steps/origin.ts
var DIRTY_FILES_NAMED = 3;
async function startRun(context, given, ownFiles, ci) {
  const [root, resolved, branch, testbed] = await Promise.all([
    repositoryRoot(context),
    resolveCommit(context, given.commit ?? "HEAD"),
    currentBranch(context),
    detectTestbed(context, given.testbed)
  ]);
  const commit = resolved ?? given.commit ?? ci?.commit ?? null;
  const facts = resolved === void 0 ? void 0 : await readCommit(context, resolved);
  const dirty = root === void 0 || resolved === void 0 ? [] : await dirtyFiles(context, root, ownFiles);
  const named = `${dirty.slice(0, DIRTY_FILES_NAMED).join(", ")}${dirty.length > DIRTY_FILES_NAMED ? ", \u2026" : ""}`;
  return {
    schema: RUN_SCHEMA,
    id: randomUUID(),
    suite: given.suite.normalize(),
    commit,
    branch: given.branch ?? ci?.branch ?? branch ?? null,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    testbed,
    parents: facts?.parents,
    committedAt: facts?.committedAt,
    message: facts && clipped(facts.message, 200),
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
}

export {
  startRun
};
