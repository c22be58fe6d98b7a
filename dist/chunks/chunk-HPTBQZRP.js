import {
  NoAnswer,
  remoteTimeout,
  waitingFor
} from "./chunk-6FNZKUVR.js";
import {
  askGit,
  repositoryRoot,
  requireReadableCheckout
} from "./chunk-EYIOZWDB.js";
import {
  runProgram
} from "./chunk-NL5Z7IYY.js";

// src/git/remote.ts
import { resolve } from "node:path";
var GitError = class extends Error {
};
var GitTimeout = class extends GitError {
};
var TRANSFER_FACTOR = 10;
var TO_ORIGIN = ["ls-remote", "fetch", "push"];
var MAY_FETCH = ["submodule", "checkout", "reset", "cat-file", "ls-tree"];
var WITHOUT_REPOSITORY_VARIABLES = {
  GIT_DIR: void 0,
  GIT_WORK_TREE: void 0,
  GIT_INDEX_FILE: void 0
};
var NO_HOOKS = ["-c", "core.hooksPath=/dev/null"];
async function git(args, options) {
  return (await gitBytes(args, options)).toString().replace(/\r?\n$/, "");
}
async function gitBytes(args, options) {
  const command = args.find((word, at) => word !== "-c" && args[at - 1] !== "-c") ?? "";
  if (![...TO_ORIGIN, ...MAY_FETCH].includes(command)) return runGit(args, options);
  const subject = TO_ORIGIN.includes(command) ? `origin ("git ${command}")` : `"git ${command}"`;
  const seconds = remoteTimeout(options.env);
  const env = { GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: String(Math.ceil(seconds)), ...options.env };
  const limit = command === "ls-remote" ? seconds : seconds * TRANSFER_FACTOR;
  try {
    return await waitingFor(subject, limit, options, (signal) => runGit(args, { ...options, env, signal }));
  } catch (error) {
    const stoodStill = error instanceof GitError && error.message.includes("Operation too slow");
    const cause = stoodStill ? new NoAnswer(subject, seconds) : error;
    throw cause instanceof NoAnswer ? new GitTimeout(cause.message) : cause;
  }
}
async function runGit(args, { input = "", extraEnv, ...context }) {
  const env = { ...context.env, ...WITHOUT_REPOSITORY_VARIABLES, GIT_TERMINAL_PROMPT: "0", LC_ALL: "C", ...extraEnv };
  const settings = { input, encoding: "buffer", stripFinalNewline: false };
  const result = await runProgram("git", args, { ...context, env }, settings);
  if (!result.failed) return Buffer.from(result.stdout);
  const said = Buffer.from(result.stderr ?? []).toString().trim();
  const cause = said || result.originalMessage || `git exited with code ${result.exitCode}`;
  throw new GitError(cause.replace(/(:\/\/)[^\s/@]+@/g, "$1"));
}
async function remoteAccess(context, login) {
  const url = await askGit(context, "config", "--get", "remote.origin.url");
  if (url === void 0) return void await requireReadableCheckout(context);
  const listed = await askGit(
    context,
    "config",
    "--local",
    "--includes",
    "--null",
    "--get-regexp",
    String.raw`^(http\.|credential\.|url\.|protocol\.|core\.sshcommand$)`
  );
  const address = url.includes(":") ? url : resolve(await repositoryRoot(context) ?? context.cwd, url);
  return accessTo(context, address, login, (listed ?? "").split("\0").filter(Boolean));
}
async function loginFor(context, login) {
  if (!login) return void 0;
  const [own, withLogin] = await Promise.all([remoteAccess(context), remoteAccess(context, login)]);
  return own?.env.GIT_CONFIG_COUNT === withLogin?.env.GIT_CONFIG_COUNT ? void 0 : withLogin?.env;
}
function accessTo({ env: inherited }, url, login, settings = []) {
  const entries = [...settings];
  const hasHeader = entries.some((entry) => /^http\..*extraheader\nauthorization:/i.test(entry));
  if (login && !hasHeader && url.startsWith(`${login.server}/`)) {
    const basic = Buffer.from(`x-access-token:${login.token}`).toString("base64");
    entries.push(`http.${login.server}/.extraheader
Authorization: Basic ${basic}`);
  }
  return { url, env: withSettings({ GIT_CONFIG_COUNT: inherited.GIT_CONFIG_COUNT ?? "0" }, entries) };
}
function withSettings(given, settings) {
  const first = Number(given.GIT_CONFIG_COUNT);
  const env = { ...given, GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, entry] of settings.entries()) {
    const [key = "", ...value] = entry.split("\n");
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value.length > 0 ? value.join("\n") : "true";
  }
  return env;
}

export {
  GitError,
  GitTimeout,
  WITHOUT_REPOSITORY_VARIABLES,
  NO_HOOKS,
  git,
  gitBytes,
  remoteAccess,
  loginFor,
  accessTo,
  withSettings
};
