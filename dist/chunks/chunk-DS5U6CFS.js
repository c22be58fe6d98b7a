import {
  askGit
} from "./chunk-EYIOZWDB.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";

// src/git/version.ts
var [MAJOR, MINOR] = [2, 31];
var pathsChecked = /* @__PURE__ */ new Set();
async function requireRecentGit(context) {
  if (pathsChecked.has(context.env.PATH)) return;
  const [version, major, minor] = /(\d+)\.(\d+)[.\d]*/.exec(await askGit(context, "version") ?? "") ?? [];
  if (version === void 0 || (Number(major) - MAJOR || Number(minor) - MINOR) >= 0) {
    pathsChecked.add(context.env.PATH);
  } else if (await askGit(context, "rev-parse", "--git-dir") !== void 0) {
    throw new InputError(
      `Pacenote needs git ${MAJOR}.${MINOR} or later, and the one on PATH is ${version}. Install a newer git, or use a system that has one, such as Ubuntu 22.04, Debian 12 or RHEL 9.`
    );
  }
}

export {
  requireRecentGit
};
