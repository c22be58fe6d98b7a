import {
  asCheckedOut
} from "./chunk-D23T3IKN.js";
import {
  commentingRunner
} from "./chunk-JZAO333C.js";
import {
  askPullRequest
} from "./chunk-3OL5AJOJ.js";
import {
  gitlabLink,
  linkTo,
  projectOfGitlabJob
} from "./chunk-BGSHJF74.js";
import "./chunk-TTMBXADK.js";
import "./chunk-BAKIM6GD.js";
import "./chunk-X5UF2KKA.js";
import "./chunk-RGBMGQEN.js";
import "./chunk-HPTBQZRP.js";
import "./chunk-KUGO3UN4.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/runners/gitlab-ci.ts
function mergeRequestFacts(env) {
  const {
    CI_COMMIT_SHA: commit = "",
    CI_MERGE_REQUEST_DIFF_BASE_SHA: diffBase,
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: baseBranch = "",
    // Both are empty in a detached pipeline. A train's commit may be rebased, and then its parent is not the target.
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: source
  } = env;
  const number = Number(env.CI_MERGE_REQUEST_IID);
  const facts = { branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME, labels: env.CI_MERGE_REQUEST_LABELS?.split(",") };
  const headCommit = source || commit;
  if (env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train")
    return { ...facts, mergeGroup: { baseBranch, baseCommit: target || void 0, pullRequest: number, headCommit } };
  const bases = { [commit]: target || void 0, [headCommit]: diffBase || void 0 };
  return { ...facts, pullRequest: { number, baseBranch, headCommit, askMergeBase: async (head) => bases[head] } };
}
function externalPullRequestFacts(env) {
  return {
    branch: env.CI_EXTERNAL_PULL_REQUEST_SOURCE_BRANCH_NAME,
    pullRequest: {
      number: Number(env.CI_EXTERNAL_PULL_REQUEST_IID),
      baseBranch: env.CI_EXTERNAL_PULL_REQUEST_TARGET_BRANCH_NAME ?? "",
      headCommit: env.CI_EXTERNAL_PULL_REQUEST_SOURCE_BRANCH_SHA
    }
  };
}
async function branchFacts(env, forge) {
  const { CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH, CI_OPEN_MERGE_REQUESTS: open = "", CI_PIPELINE_SOURCE } = env;
  const isScheduled = CI_PIPELINE_SOURCE === "schedule";
  const isProtected = env.CI_COMMIT_REF_PROTECTED === "true" && (open === "" || isScheduled);
  if (branch && (branch === CI_DEFAULT_BRANCH || isProtected))
    return { branch, isPush: CI_PIPELINE_SOURCE === "push", isScheduled };
  const [, project, iid] = /^([^,]+)!(\d+)$/.exec(open) ?? [];
  const asked = iid && project === env.CI_PROJECT_PATH ? await askPullRequest(forge, Number(iid)) : void 0;
  if (!asked) return { branch, isPlacedByGit: true };
  return { branch, pullRequest: { ...asked.pullRequest, headCommit: env.CI_COMMIT_SHA } };
}
function forgeOf(context, githubToken) {
  const { env } = context;
  const { CI_EXTERNAL_PULL_REQUEST_TARGET_REPOSITORY: path, CI_MERGE_REQUEST_PROJECT_ID: target } = env;
  if (path) return linkTo({ ...context, env: { ...env, GITLAB_API_URL: "" } }, { host: "", path }, githubToken);
  const own = projectOfGitlabJob(env);
  const link = gitlabLink(context, own && { ...own, id: target || own.id });
  const lack = target && target !== own?.id ? "a fork's pipeline does not get the project's GITLAB_TOKEN. A member can run the pipeline in the project itself." : `${link.lack} A job's own token can write neither a note nor an issue, and a merge request gets no protected variable.`;
  return { ...link, lack };
}
async function gitlabCi(context, githubToken) {
  const { env } = context;
  const forge = forgeOf(context, githubToken);
  const facts = {
    commit: env.CI_COMMIT_SHA,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    repository: env.CI_MERGE_REQUEST_PROJECT_URL || env.CI_PROJECT_URL,
    url: env.CI_PIPELINE_URL,
    askPullRequest: (number) => askPullRequest(forge, number),
    ...env.CI_MERGE_REQUEST_IID ? mergeRequestFacts(env) : env.CI_EXTERNAL_PULL_REQUEST_IID ? externalPullRequestFacts(env) : await branchFacts(env, forge)
  };
  return commentingRunner(facts.isPlacedByGit ? facts : await asCheckedOut(context, facts), forge, [env.CI_JOB_NAME]);
}
export {
  gitlabCi
};
