import {
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  askGit
} from "./chunk-VC5CO4VC.js";
import {
  startOfFile
} from "./chunk-XNG433MC.js";
import {
  ScratchFolder
} from "./chunk-G2AX23MN.js";
import {
  atExit
} from "./chunk-LOTX7A2T.js";
import {
  OWN_START,
  orEmpty,
  readEntry
} from "./chunk-MGU6FZEA.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/ci/detect.ts
async function detectCi(context, token) {
  if (context.env.GITHUB_ACTIONS === "true")
    return (await import("./actions-34GQXR7J.js")).githubActions(context, token);
  if (context.env.BUILDKITE === "true") return (await import("./buildkite-ZHCJEU2V.js")).buildkite(context, token);
  return void 0;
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

export {
  SQLITE_MAGIC,
  restoreSparedFiles,
  SparedFiles,
  detectCi
};
