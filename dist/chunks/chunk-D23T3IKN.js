import {
  ancestorsOnOrigin
} from "./chunk-BAKIM6GD.js";
import {
  GitError,
  git,
  loginFor
} from "./chunk-HPTBQZRP.js";
import {
  currentBranch,
  listAncestors,
  readCommit,
  resolveCommit
} from "./chunk-EYIOZWDB.js";

// src/ci/checked-out.ts
var DETACHED = "HEAD";
async function isOnBranch(context, commit, branch, ci) {
  const onOrigin = await ancestorsOnOrigin(context, `refs/heads/${branch}`, ci.gitLogin);
  return (onOrigin?.commits ?? await listAncestors(context, `refs/remotes/origin/${branch}`)).includes(commit);
}
async function pullRequestAt(context, commit, { gitLogin, mentionedPullRequest: mentioned }) {
  const options = { ...context, extraEnv: await loginFor(context, gitLogin) };
  const refs = ["pull", "merge-requests"].map((kind) => `refs/${kind}/${mentioned ?? "*"}/head`);
  const listed = await git(["ls-remote", "origin", ...refs], options).catch((error) => {
    if (error instanceof GitError) return "";
    throw error;
  });
  const heads = [...listed.matchAll(/^(\w+)\trefs\/[\w-]+\/(\d+)\/head$/gm)].map(([, headCommit, number]) => ({ number: Number(number), headCommit })).sort((a, b) => b.number - a.number);
  const merged = (await readCommit(context, commit))?.parents[1];
  const found = [commit, merged].flatMap((id) => heads.filter(({ headCommit }) => headCommit === id));
  return found[0] ?? (mentioned === void 0 ? void 0 : { number: mentioned });
}
async function asPullRequest(context, ci, commit, { baseBranch, branch }) {
  const found = await pullRequestAt(context, commit, ci);
  const described = found && await ci.askPullRequest?.(found.number);
  if (!found || described?.isOpen === false) return void 0;
  const pullRequest = { baseBranch, ...described?.pullRequest, ...found };
  return { ...ci, commit, branch: described?.branch ?? branch, pullRequest, isPush: false };
}
async function asStartedOn(context, ci, commit, branch) {
  const { isManual, defaultBranch: baseBranch } = ci;
  if (!isManual || !baseBranch || baseBranch === branch || await isOnBranch(context, commit, baseBranch, ci))
    return ci;
  const found = await asPullRequest(context, ci, commit, { baseBranch, branch });
  return found?.pullRequest?.headCommit === commit ? found : ci;
}
async function asCheckedOut(context, ci) {
  const branch = ci.branch ?? ci.defaultBranch;
  if (ci.pullRequest || ci.mergeGroup || !ci.commit || !branch) return ci;
  const [commit, named] = await Promise.all([resolveCommit(context, "HEAD"), currentBranch(context)]);
  if (commit === void 0) return ci;
  if (commit.startsWith(ci.commit)) return asStartedOn(context, ci, commit, branch);
  if (await isOnBranch(context, commit, branch, ci)) return ci;
  const isOtherBranch = named !== void 0 && named !== branch && await isOnBranch(context, commit, named, ci);
  const branches = { baseBranch: branch, branch: named === branch ? DETACHED : named ?? DETACHED };
  const ofPullRequest = isOtherBranch && ci.isScheduled ? void 0 : await asPullRequest(context, ci, commit, branches);
  if (ofPullRequest) return ofPullRequest;
  if (isOtherBranch) return { ...ci, commit, branch: named };
  if (named === branch) return ci;
  const readOnly = `the commit that is checked out is not on ${branch}`;
  return { ...ci, commit, branch: named ?? DETACHED, leftBranch: branch, readOnly, isPush: false };
}

export {
  asCheckedOut
};
