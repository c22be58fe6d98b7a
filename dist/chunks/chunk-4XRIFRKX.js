import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  execa
} from "./chunk-SZQQDSME.js";

// src/system/git.ts
async function askGit(cwd, ...args) {
  const result = await execa("git", args, { cwd, reject: false, stdin: "ignore", env: { GIT_OPTIONAL_LOCKS: "0" } });
  return result.failed ? void 0 : result.stdout;
}
function resolveCommit(cwd, ref) {
  return askGit(cwd, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}
async function readCommit(cwd, commit) {
  const text = await askGit(cwd, "cat-file", "commit", "--end-of-options", commit);
  if (text === void 0) return void 0;
  const [headers = "", body = ""] = text.split("\n\n", 2);
  const seconds = /^committer .* (\d+) [+-]\d+$/m.exec(headers)?.[1];
  return {
    parents: [...headers.matchAll(/^parent (\w+)$/gm)].map(([, parent = ""]) => parent),
    committedAt: seconds === void 0 ? void 0 : new Date(Number(seconds) * 1e3).toISOString(),
    message: body.split("\n", 1)[0] ?? ""
  };
}
var MOST_ANCESTORS = 2e4;
async function listAncestors(cwd, commit) {
  const list = await askGit(
    cwd,
    "rev-list",
    "--date-order",
    `--max-count=${MOST_ANCESTORS}`,
    "--end-of-options",
    commit
  );
  return list ? list.split("\n") : [commit];
}
async function isShallow(cwd) {
  return await askGit(cwd, "rev-parse", "--is-shallow-repository") === "true";
}
async function currentBranch(cwd) {
  return askGit(cwd, "symbolic-ref", "--quiet", "--short", "HEAD");
}
async function mergeBaseWith(cwd, commit, branches) {
  for (const branch of branches) {
    const tips = await Promise.all(
      [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`].map((ref) => resolveCommit(cwd, ref))
    );
    const known = tips.filter((tip) => tip !== void 0);
    if (known.length > 0) return askGit(cwd, "merge-base", "--end-of-options", commit, ...known);
  }
  return void 0;
}
async function defaultBranches(cwd) {
  const head = await askGit(cwd, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  return head ? [head.replace("refs/remotes/origin/", "")] : ["main", "master"];
}
async function listChanges(cwd) {
  const status = await askGit(cwd, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all");
  return (status ?? "").split("\0").filter(Boolean).map((entry) => ({ path: entry.slice(3), tracked: !entry.startsWith("??") }));
}
function repositoryRoot(cwd) {
  return askGit(cwd, "rev-parse", "--show-toplevel");
}

export {
  askGit,
  resolveCommit,
  readCommit,
  listAncestors,
  isShallow,
  currentBranch,
  mergeBaseWith,
  defaultBranches,
  listChanges,
  repositoryRoot
};
