import {
  isCi
} from "./chunk-GQSBOOV2.js";
import {
  findDefaultBranch
} from "./chunk-KQZFI633.js";
import {
  ancestorsOnOrigin
} from "./chunk-BAKIM6GD.js";
import {
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  askGit,
  defaultBranches,
  localGraph,
  reachableFrom,
  resolveCommit,
  tipBefore
} from "./chunk-EYIOZWDB.js";
import {
  startOfFile
} from "./chunk-3DMTHSMX.js";
import {
  ScratchFolder
} from "./chunk-QOOZ3TE7.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  atExit
} from "./chunk-NL5Z7IYY.js";
import {
  OWN_START,
  orEmpty,
  readEntry
} from "./chunk-TE4LTQLW.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/ci/detect.ts
async function detectCi(context, token) {
  const { env } = context;
  if (env.GITHUB_ACTIONS === "true")
    return (await import("./actions-DWIJJN3N.js")).githubActions(context, token);
  if (env.BUILDKITE === "true") return (await import("./buildkite-LUHBTGJ5.js")).buildkite(context, token);
  if (env.GITLAB_CI === "true") return (await import("./gitlab-ci-TSRB5YQL.js")).gitlabCi(context, token);
  return isCi(env) ? (await import("./other-service-BXSZDESX.js")).otherService(context, token) : void 0;
}

// src/subject/spared-files.ts
import { randomUUID } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
var SAFE = "pacenote-spared";
var LIST = "paths.json";
var SQLITE_MAGIC = "SQLite format 3\0";
var SQLITE_COUNTER_OFFSET = 24;
function writesTo(path) {
  const header = startOfFile(path, SQLITE_COUNTER_OFFSET + 4);
  const isSqlite = header.length > SQLITE_COUNTER_OFFSET + 3 && header.toString("latin1").startsWith(SQLITE_MAGIC);
  return isSqlite ? header.readUInt32BE(SQLITE_COUNTER_OFFSET) : 0;
}
function isLost(path, spare) {
  return !existsSync(path) || writesTo(path) < writesTo(spare);
}
function duplicate(from, to) {
  const partial = `${to}.partial-${process.pid}`;
  mkdirSync(dirname(to), { recursive: true });
  try {
    linkSync(from, partial);
  } catch {
    copyFileSync(from, partial);
  }
  renameSync(partial, to);
  rmSync(partial, { force: true });
}
function restoreFrom(folder) {
  const paths = JSON.parse(orEmpty(() => readFileSync(join(folder, LIST), "utf8")) || "[]");
  return paths.flatMap((name, index) => {
    const [path, spare] = [resolve(folder, name), join(folder, String(index))];
    try {
      if (existsSync(spare) && isLost(path, spare)) duplicate(spare, path);
      return [];
    } catch (error) {
      return `A script removed ${path}, and it could not be put back from ${spare}: ${messageOf(error)}.`;
    }
  });
}
function restoreAndRemove(folder) {
  const losses = restoreFrom(folder);
  if (losses.length === 0) rmSync(folder, { recursive: true, force: true });
  if (basename(dirname(folder)) === SAFE) orEmpty(() => rmdirSync(dirname(folder)) ?? "");
  return losses;
}
function restoreSparedFiles(gitFolder) {
  const safe = join(gitFolder, SAFE);
  return globSync("*", { cwd: safe, onlyDirectories: true }).flatMap((name) => {
    const [pid = 0, startedAt] = name.split("-", 2).map(Number);
    const isRunning = readEntry(pid)?.startedAt === startedAt;
    return (isRunning ? restoreFrom : restoreAndRemove)(resolve(safe, name));
  });
}
var SparedFiles = class {
  #context;
  #paths = [];
  #folder;
  #scratch;
  #withdrawLastResort;
  constructor(context) {
    this.#context = context;
  }
  /** Those that do not exist are passed over. */
  async hold(paths) {
    const present = paths.filter((path) => orEmpty(() => statSync(path).isFile() ? path : ""));
    if (present.length === 0) return;
    const folder = this.#folder ?? await this.#makeFolder();
    for (const path of present) {
      if (!this.#paths.includes(path)) this.#paths.push(path);
      duplicate(realPathOf(path), join(folder, String(this.#paths.indexOf(path))));
    }
    writeFileSync(join(folder, `${LIST}.new`), JSON.stringify(this.#paths.map((path) => relative(folder, path))));
    renameSync(join(folder, `${LIST}.new`), join(folder, LIST));
  }
  /** Puts back what was lost. Gives a sentence for each file that could not be. */
  restore() {
    return this.#folder === void 0 ? [] : restoreFrom(this.#folder);
  }
  /** As `restore`, for the last time. */
  async release() {
    this.#withdrawLastResort?.();
    const losses = this.#folder === void 0 ? [] : restoreAndRemove(this.#folder);
    await this.#scratch?.remove();
    return losses;
  }
  /** Outside a repository, or in one that is read-only, the temporary folder has to do. */
  async #makeFolder() {
    const { cwd, env } = this.#context;
    const gitFolder = await askGit({ cwd, env }, "rev-parse", "--absolute-git-dir");
    const inGit = gitFolder && join(gitFolder, SAFE, `${process.pid}-${OWN_START}-${randomUUID()}`);
    if (!inGit || orEmpty(() => mkdirSync(inGit, { recursive: true }) ?? "") === "")
      this.#scratch = new ScratchFolder(env);
    const folder = this.#scratch?.path ?? inGit ?? "";
    this.#folder = folder;
    this.#withdrawLastResort = atExit(() => restoreAndRemove(folder));
    return folder;
  }
};

// src/git/branch-point.ts
async function branchPoint(context, commit, branch) {
  if (commit === branch.tip) return commit;
  const ofBranch = await branch.graph();
  const tip = ofBranch.size > 0 ? tipBefore(commit, ofBranch) : branch.tip;
  if (tip === void 0 || tip === commit) return tip;
  const shared = reachableFrom(tip, ofBranch);
  const graph = new Map([...await localGraph(context, commit), ...ofBranch]);
  const asked = /* @__PURE__ */ new Set();
  for (; ; ) {
    const reached = reachableFrom(commit, graph, shared);
    if (reached.has(tip)) return tip;
    const unread = [...reached].find((each) => !graph.has(each) && !shared.has(each));
    if (unread === void 0)
      return [...ofBranch.keys(), ...shared].find((each) => shared.has(each) && reached.has(each));
    const wanted = [commit, unread].find((each) => !asked.has(each));
    if (wanted === void 0) return void 0;
    asked.add(wanted);
    for (const [each, parents] of (await ancestorsOnOrigin(context, wanted, void 0))?.graph ?? [])
      graph.set(each, parents);
  }
}

// src/ci/standing.ts
var HOW_TO_SHOW_THE_BRANCH = "Let the job reach origin, or fetch the whole history of this branch and the default one. A job of the default branch that can do neither may give --branch main";
var standingsByContext = /* @__PURE__ */ new WeakMap();
async function askGitAbout(context, commit) {
  const { branch, originFault } = await findDefaultBranch(context);
  const silence = originFault === void 0 ? "" : `, and origin did not answer (${originFault})`;
  if (!branch) return { kind: "unknown", cause: `no default branch was found${silence}`, hasBoth: false };
  const start = await branchPoint(context, commit, branch);
  if (start === commit) return { kind: "default", defaultBranch: branch.name };
  if (start !== void 0) return { kind: "branch", defaultBranch: branch.name, start };
  const cause = `no commit was found that ${shortCommit(commit)} shares with ${branch.name}${silence}`;
  return { kind: "unknown", cause, hasBoth: await resolveCommit(context, commit) !== void 0 };
}
function standingInGit(context, commit) {
  if (commit === null) return { kind: "unknown", cause: "the run has no commit", hasBoth: false };
  const standings = standingsByContext.get(context) ?? /* @__PURE__ */ new Map();
  standingsByContext.set(context, standings);
  const standing = standings.get(commit) ?? askGitAbout(context, commit);
  standings.set(commit, standing);
  return standing;
}
async function standingOf(context, { commit, branch, offDefaultBranch }) {
  const standing = await standingInGit(context, commit);
  if (standing.kind !== "unknown" || standing.hasBoth || branch === null || offDefaultBranch) return standing;
  return (await defaultBranches(context)).includes(branch) ? { kind: "default", defaultBranch: branch } : standing;
}
async function withStanding(context, run, namedBranch, ci) {
  if (!ci?.isPlacedByGit) return run;
  const standing = await standingOf(context, { commit: run.commit, branch: namedBranch ?? null });
  if (standing.kind !== "default") return { ...run, offDefaultBranch: true };
  return { ...run, branch: namedBranch ?? standing.defaultBranch };
}
async function whyReadOnly(context, runs) {
  const head = await resolveCommit(context, "HEAD");
  const places = head ? runs.map((run) => ({ ...run, commit: head })) : runs.filter((run) => run.offDefaultBranch);
  const rule = "a job that may be a pull request's does not write the history";
  for (const place of places) {
    const standing = await standingOf(context, place);
    if (standing.kind === "branch") return `this commit is not on ${standing.defaultBranch}, and ${rule}`;
    if (standing.kind === "unknown") return `${rule}, and ${standing.cause}. ${HOW_TO_SHOW_THE_BRANCH}`;
  }
  return void 0;
}

export {
  SQLITE_MAGIC,
  restoreSparedFiles,
  SparedFiles,
  detectCi,
  HOW_TO_SHOW_THE_BRANCH,
  standingOf,
  withStanding,
  whyReadOnly
};
