import {
  runProgram
} from "./chunk-3DTGXXYO.js";

// src/git/queries.ts
async function askGit(context, ...args) {
  const env = { ...context.env, GIT_OPTIONAL_LOCKS: "0", GIT_ALLOW_PROTOCOL: "" };
  const result = await runProgram("git", args, { ...context, env }, { stdin: "ignore" });
  return result.failed ? void 0 : result.stdout;
}
function resolveCommit(context, ref) {
  return askGit(context, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}
async function readCommit(context, commit) {
  const text = await askGit(context, "cat-file", "commit", "--end-of-options", commit);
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
async function listAncestors(context, commit) {
  const list = await askGit(
    context,
    "rev-list",
    "--date-order",
    `--max-count=${MOST_ANCESTORS}`,
    "--end-of-options",
    commit
  );
  return list ? list.split("\n") : [commit];
}
async function isShallow(context) {
  return await askGit(context, "rev-parse", "--is-shallow-repository") === "true";
}
async function currentBranch(context) {
  return askGit(context, "symbolic-ref", "--quiet", "--short", "HEAD");
}
async function mergeBaseWith(context, commit, branches) {
  const refsOf = (branch) => [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`];
  const listed = await askGit(
    context,
    "for-each-ref",
    "--format=%(refname) %(objectname)",
    ...branches.flatMap(refsOf)
  );
  const tips = new Map(listed?.split("\n").map((line) => line.split(" ")));
  for (const branch of branches) {
    const known = refsOf(branch).flatMap((ref) => tips.get(ref) ?? []);
    if (known.includes(commit)) return commit;
    if (known.length > 0) return askGit(context, "merge-base", "--end-of-options", commit, ...known);
  }
  return void 0;
}
async function defaultBranches(context) {
  const head = await askGit(context, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  return head ? [head.replace("refs/remotes/origin/", "")] : ["main", "master"];
}
async function listChanges(context, untracked = "all") {
  const status = await askGit(context, "status", "--porcelain", "-z", "--no-renames", `--untracked-files=${untracked}`);
  return (status ?? "").split("\0").filter(Boolean).map((entry) => ({ path: entry.slice(3), tracked: !entry.startsWith("??") }));
}
function repositoryRoot(context) {
  return askGit(context, "rev-parse", "--show-toplevel");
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
