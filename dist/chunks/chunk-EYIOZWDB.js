import {
  decodeText
} from "./chunk-3DMTHSMX.js";
import {
  runProgram
} from "./chunk-NL5Z7IYY.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";

// src/git/commit-graph.ts
var LIST_GRAPH = ["rev-list", "--date-order", "--parents"];
function parseGraph(listed) {
  const lines = listed.split("\n").map((line) => line.split(" "));
  return new Map(lines.flatMap(([commit, ...parents]) => commit ? [[commit, parents]] : []));
}
function reachableFrom(commit, graph, boundary = /* @__PURE__ */ new Set()) {
  const reached = /* @__PURE__ */ new Set([commit]);
  for (const each of reached) {
    if (!boundary.has(each)) for (const parent of graph.get(each) ?? []) reached.add(parent);
  }
  return reached;
}
function tipBefore(commit, branch) {
  const descendants = /* @__PURE__ */ new Set();
  for (const [each, parents] of [...branch].reverse()) {
    if (parents.some((parent) => parent === commit || descendants.has(parent))) descendants.add(each);
  }
  let [tip] = branch.keys();
  while (tip !== void 0 && descendants.has(tip)) tip = branch.get(tip)?.[0];
  return tip;
}

// src/git/read-git.ts
function onlyReading(context) {
  return { ...context, env: { ...context.env, GIT_OPTIONAL_LOCKS: "0", GIT_ALLOW_PROTOCOL: "", LC_ALL: "C" } };
}
function readGit(context, args) {
  return runProgram("git", args, onlyReading(context), { stdin: "ignore" });
}
async function textAt(context, commit, file) {
  const args = ["cat-file", "blob", `${commit}:${file}`];
  const { failed, stdout } = await runProgram("git", args, onlyReading(context), {
    stdin: "ignore",
    encoding: "buffer",
    stripFinalNewline: false
  });
  return failed ? void 0 : decodeText(stdout);
}

// src/git/readable-checkout.ts
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
var NOTHING_TO_READ = /not a git repository \(or any|does not have any commits yet|must be run in a work tree/;
var PARTS_OF_A_REPOSITORY = ["HEAD", "objects", "refs"];
function isRepository(dotGit) {
  if (!existsSync(dotGit)) return false;
  try {
    return !statSync(dotGit).isDirectory() || readdirSync(dotGit).some((name) => PARTS_OF_A_REPOSITORY.includes(name));
  } catch {
    return true;
  }
}
function nearestCheckout(cwd) {
  if (!existsSync(cwd)) return void 0;
  for (let folder = realpathSync(cwd); ; folder = dirname(folder)) {
    if (isRepository(join(folder, ".git"))) return folder;
    if (folder === dirname(folder)) return void 0;
  }
}
function refusal(place, said) {
  const [remedy] = /git config --global --add safe\.directory .+/.exec(said) ?? [];
  if (remedy)
    return new InputError(`Git refuses this checkout, because another user owns it. Run this first: ${remedy}`);
  return new InputError(
    `Git cannot read the checkout in ${place}:
${said.replace(/^/gm, "  ")}
Repair it until "git status" works there, or clone it again. To measure without git, use a copy that has no .git.`
  );
}
async function requireReadableCheckout(context, ...mustWork) {
  const { GIT_DIR } = context.env;
  const place = GIT_DIR || nearestCheckout(context.cwd);
  if (!place) return;
  const commands = [
    ["log", "--max-count=1", "--no-show-signature", "--format=%H"],
    ...GIT_DIR ? [] : [["rev-parse", "--resolve-git-dir", join(place, ".git")]],
    ...mustWork
  ];
  for (const args of commands) {
    const { exitCode, stderr } = await readGit(context, args);
    if (exitCode && !NOTHING_TO_READ.test(stderr)) throw refusal(place, stderr);
  }
}

// src/git/queries.ts
async function askGit(context, ...args) {
  const result = await readGit(context, args);
  return result.failed ? void 0 : result.stdout;
}
async function resolveCommit(context, ref) {
  const commit = await askGit(context, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  if (commit === void 0) await requireReadableCheckout(context);
  return commit;
}
async function readCommit(context, commit) {
  const text = await askGit(context, "cat-file", "commit", "--end-of-options", commit);
  if (text === void 0) return void await requireReadableCheckout(context);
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
async function localGraph(context, commit) {
  const listed = await askGit(
    context,
    ...LIST_GRAPH,
    `--max-count=${MOST_ANCESTORS}`,
    "--end-of-options",
    commit,
    "--"
  );
  const graph = parseGraph(listed ?? "");
  for (const [each, parents] of graph) {
    if (parents.length === 0) graph.set(each, (await readCommit(context, each))?.parents ?? []);
  }
  return graph;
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
var USUAL_DEFAULT_BRANCHES = ["main", "master"];
async function defaultBranches(context) {
  const head = await askGit(context, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  return head ? [head.replace("refs/remotes/origin/", "")] : USUAL_DEFAULT_BRANCHES;
}
async function listChanges(context, untracked = "all") {
  const args = ["status", "--porcelain", "-z", "--no-renames", `--untracked-files=${untracked}`];
  const status = await askGit(context, ...args);
  if (status === void 0) await requireReadableCheckout(context, args);
  return (status ?? "").split("\0").filter(Boolean).map((entry) => ({ path: entry.slice(3), tracked: !entry.startsWith("??") }));
}
async function repositoryRoot(context) {
  const root = await askGit(context, "rev-parse", "--show-toplevel");
  if (root !== nearestCheckout(context.cwd)) await requireReadableCheckout(context);
  return root;
}

export {
  LIST_GRAPH,
  parseGraph,
  reachableFrom,
  tipBefore,
  textAt,
  requireReadableCheckout,
  askGit,
  resolveCommit,
  readCommit,
  listAncestors,
  localGraph,
  isShallow,
  currentBranch,
  mergeBaseWith,
  USUAL_DEFAULT_BRANCHES,
  defaultBranches,
  listChanges,
  repositoryRoot
};
