import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  queuedPullRequest
} from "./chunk-A7KWHEH2.js";

// src/ci/github/context.ts
import { existsSync, readFileSync } from "node:fs";
function readEvent() {
  const path = process.env.GITHUB_EVENT_PATH;
  return path && existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}
function actionsRepository() {
  const [owner = "", repo = ""] = (process.env.GITHUB_REPOSITORY ?? "").split("/");
  return { apiUrl: process.env.GITHUB_API_URL ?? "https://api.github.com", owner, repo };
}
function serverUrl() {
  return process.env.GITHUB_SERVER_URL ?? "https://github.com";
}
function isEnterpriseServer() {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(serverUrl()).hostname);
}
function pullRequestRun() {
  const { workflow_run: run } = readEvent();
  return run?.event.startsWith("pull_request") ? run : void 0;
}
function branchOf(ref) {
  return /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1];
}
function mergeGroupOf({ base_ref, base_sha, head_ref }) {
  return { baseBranch: branchOf(base_ref) ?? base_ref, baseCommit: base_sha, pullRequest: queuedPullRequest(head_ref) };
}
function readOnlyReason({ pull_request: pull }) {
  if (pullRequestRun()) return "a pull request started this job";
  if (pull && pull.head.repo?.full_name !== pull.base.repo?.full_name) return "a fork's token is read-only";
  return process.env.GITHUB_ACTOR === "dependabot[bot]" ? "Dependabot's token is read-only" : void 0;
}
async function askMergeBase(token, baseBranch, head) {
  const { createClient } = await import("./client-MLJPPXCY.js");
  const { owner, repo, apiUrl } = actionsRepository();
  const answer = await createClient({ owner, repo, apiUrl }, token).repos.compareCommitsWithBasehead({
    owner,
    repo,
    basehead: `${baseBranch}...${head}`,
    per_page: 1,
    request: { retries: 0 }
  }).catch(() => void 0);
  return answer?.data.merge_base_commit.sha;
}
function actionsContext(token) {
  const { GITHUB_SHA, GITHUB_REF, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_EVENT_NAME } = process.env;
  const event = readEvent();
  const { pull_request: pull, merge_group: group } = event;
  const repository = GITHUB_REPOSITORY && `${serverUrl()}/${GITHUB_REPOSITORY}`;
  return {
    commit: GITHUB_SHA,
    branch: pull?.head.ref ?? branchOf(GITHUB_REF),
    pullRequest: pull && {
      number: pull.number,
      baseBranch: pull.base.ref,
      baseCommit: pull.base.sha,
      mergeCommit: GITHUB_REF?.endsWith("/merge") ? GITHUB_SHA : void 0,
      askMergeBase: token ? (head) => askMergeBase(token, pull.base.ref, head) : void 0
    },
    mergeGroup: group && mergeGroupOf(group),
    labels: pull?.labels?.map(({ name }) => name),
    isPush: GITHUB_EVENT_NAME === "push",
    isManual: GITHUB_EVENT_NAME === "workflow_dispatch",
    readOnly: readOnlyReason(event),
    gitLogin: token ? { server: serverUrl(), token } : void 0,
    repository,
    url: repository && GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`
  };
}

export {
  actionsRepository,
  isEnterpriseServer,
  pullRequestRun,
  actionsContext
};
