import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  askGit,
  repositoryRoot
} from "./chunk-4XRIFRKX.js";
import {
  execa
} from "./chunk-SZQQDSME.js";

// src/system/git-remote.ts
import { resolve } from "node:path";
var GitError = class extends Error {
};
var WITHOUT_REPOSITORY_VARIABLES = {
  GIT_DIR: void 0,
  GIT_WORK_TREE: void 0,
  GIT_INDEX_FILE: void 0
};
async function git(args, options) {
  return (await gitBytes(args, options)).toString().replace(/\r?\n$/, "");
}
async function gitBytes(args, { cwd, env, input = "", signal }) {
  const settings = {
    cwd,
    input,
    env: { ...WITHOUT_REPOSITORY_VARIABLES, GIT_TERMINAL_PROMPT: "0", LC_ALL: "C", ...env },
    cancelSignal: signal,
    reject: false,
    encoding: "buffer",
    stripFinalNewline: false
  };
  const result = await execa("git", args, settings);
  signal?.throwIfAborted();
  if (!result.failed) return Buffer.from(result.stdout);
  const said = Buffer.from(result.stderr ?? []).toString().trim();
  const cause = said || result.originalMessage || `git exited with code ${result.exitCode}`;
  throw new GitError(cause.replace(/(:\/\/)[^\s/@]+@/g, "$1"));
}
async function remoteAccess(cwd, remote = "origin", login) {
  const url = await askGit(cwd, "config", "--get", `remote.${remote}.url`);
  if (url === void 0) return void 0;
  const listed = await askGit(
    cwd,
    "config",
    "--local",
    "--includes",
    "--null",
    "--get-regexp",
    String.raw`^(http\.|credential\.|url\.|protocol\.|core\.sshcommand$)`
  );
  const address = url.includes(":") ? url : resolve(await repositoryRoot(cwd) ?? cwd, url);
  return accessTo(address, login, (listed ?? "").split("\0").filter(Boolean));
}
function accessTo(url, login, settings = []) {
  const entries = [...settings];
  const hasHeader = entries.some((entry) => /^http\..*extraheader\nauthorization:/i.test(entry));
  if (login && !hasHeader && url.startsWith(`${login.server}/`)) {
    const basic = Buffer.from(`x-access-token:${login.token}`).toString("base64");
    entries.push(`http.${login.server}/.extraheader
Authorization: Basic ${basic}`);
  }
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = { GIT_CONFIG_COUNT: String(first + entries.length) };
  for (const [index, entry] of entries.entries()) {
    const [key = "", ...value] = entry.split("\n");
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value.length > 0 ? value.join("\n") : "true";
  }
  return { url, env };
}

export {
  GitError,
  WITHOUT_REPOSITORY_VARIABLES,
  git,
  gitBytes,
  remoteAccess,
  accessTo
};
