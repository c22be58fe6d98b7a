import {
  asCheckedOut
} from "./chunk-BLFSKK5S.js";
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-YU6GHLLQ.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-GIZUFRCO.js";
import "./chunk-LXFIRISA.js";
import {
  leftToPublish,
  queueOfBranch,
  queuedPullRequest,
  runSteps
} from "./chunk-X5UF2KKA.js";
import "./chunk-OZ3AS33G.js";
import "./chunk-N3FERWBT.js";
import {
  error,
  warning
} from "./chunk-4VL3VBNH.js";
import "./chunk-BJHBIDEQ.js";
import "./chunk-VC5CO4VC.js";
import "./chunk-XNG433MC.js";
import "./chunk-G2AX23MN.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-LOTX7A2T.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/runners/github-actions/context.ts
import { existsSync, readFileSync } from "node:fs";
function readEvent(env) {
  const path = env.GITHUB_EVENT_PATH;
  return path && existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}
function actionsRepository({ env, signal, onEvent }) {
  const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
  return { apiUrl: env.GITHUB_API_URL ?? "https://api.github.com", owner, repo, env, signal, onEvent };
}
function serverUrl(env) {
  return env.GITHUB_SERVER_URL ?? "https://github.com";
}
function isEnterpriseServer(env) {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(serverUrl(env)).hostname);
}
function pullRequestRun(env) {
  const { workflow_run: run } = readEvent(env);
  return run?.event.startsWith("pull_request") ? run : void 0;
}
function branchOf(ref) {
  return /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1];
}
function mergeGroupOf({ base_ref, base_sha, head_ref }) {
  return { baseBranch: branchOf(base_ref) ?? base_ref, baseCommit: base_sha, pullRequest: queuedPullRequest(head_ref) };
}
function readOnlyReason({ pull_request: pull }, env) {
  if (pullRequestRun(env)) return "a pull request started this job";
  if (pull && pull.head.repo?.full_name !== pull.base.repo?.full_name) return "a fork's token is read-only";
  return env.GITHUB_ACTOR === "dependabot[bot]" ? "Dependabot's token is read-only" : void 0;
}
async function askMergeBase(repository, token, baseBranch, head) {
  const { createClient } = await import("./client-J322H5YU.js");
  const { owner, repo } = repository;
  const answer = await createClient(repository, token).repos.compareCommitsWithBasehead({
    owner,
    repo,
    basehead: `${baseBranch}...${head}`,
    per_page: 1,
    request: { retries: 0 }
  }).catch(() => void 0);
  return answer?.data.merge_base_commit.sha;
}
async function askPullRequest(repository, token, number) {
  const { createClient } = await import("./client-J322H5YU.js");
  const { owner, repo } = repository;
  const answer = await createClient(repository, token).pulls.get({ owner, repo, pull_number: number }).catch(() => void 0);
  if (!answer) return void 0;
  const { base, head, state } = answer.data;
  const pullRequest = {
    number,
    baseBranch: base.ref,
    baseCommit: base.sha,
    askMergeBase: (commit) => askMergeBase(repository, token, base.ref, commit)
  };
  return { pullRequest, branch: head.ref, isOpen: state === "open" };
}
function actionsContext(context, token) {
  const { env } = context;
  const { GITHUB_SHA, GITHUB_REF, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_EVENT_NAME } = env;
  const event = readEvent(env);
  const { pull_request: pull, merge_group: group } = event;
  const mergeGroup = group ? mergeGroupOf(group) : queueOfBranch(branchOf(GITHUB_REF));
  const repository = GITHUB_REPOSITORY && `${serverUrl(env)}/${GITHUB_REPOSITORY}`;
  return {
    commit: GITHUB_SHA,
    branch: pull?.head.ref ?? branchOf(GITHUB_REF),
    pullRequest: pull && {
      number: pull.number,
      baseBranch: pull.base.ref,
      baseCommit: pull.base.sha,
      headCommit: pull.head.sha,
      unrelatedCommit: GITHUB_EVENT_NAME === "pull_request_target" ? GITHUB_SHA : void 0,
      mergeCommit: GITHUB_REF?.endsWith("/merge") ? GITHUB_SHA : void 0,
      askMergeBase: token ? (head) => askMergeBase(actionsRepository(context), token, pull.base.ref, head) : void 0
    },
    mergeGroup,
    defaultBranch: event.repository?.default_branch,
    mentionedPullRequest: event.issue?.pull_request && event.issue.number,
    askPullRequest: token ? (number) => askPullRequest(actionsRepository(context), token, number) : void 0,
    labels: pull?.labels?.map(({ name }) => name),
    isPush: GITHUB_EVENT_NAME === "push" && !mergeGroup,
    isScheduled: GITHUB_EVENT_NAME === "schedule",
    isManual: GITHUB_EVENT_NAME === "workflow_dispatch" || GITHUB_EVENT_NAME === "issue_comment",
    readOnly: readOnlyReason(event, env),
    gitLogin: token ? { server: serverUrl(env), token } : void 0,
    repository,
    url: repository && GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`
  };
}

// src/ci/runners/github-actions/actions.ts
function annotate({ errors, warnings }) {
  show(error, errors);
  show(warning, warnings);
}
function publish({ context, token }, facts, publication, isRelay) {
  const { announcement, key, folder, files, comment, json } = publication;
  return runSteps({
    "set the outputs": async () => void setOutputs(announcement.outputs(folder.path)),
    annotate: async () => void (json || isRelay || annotate(announcement)),
    "write the job summary": () => writeSummary(announcement.markdown),
    "upload the artifact": async () => {
      if (isRelay) return void 0;
      if (isEnterpriseServer(context.env))
        return `There is no artifact, because Enterprise Server lacks that service. The results are in ${folder.name}.`;
      if (!context.env.ACTIONS_RUNTIME_TOKEN || json) {
        return `Only the Action can upload an artifact. To keep the results, give ${folder.name} to actions/upload-artifact.`;
      }
      const { uploadArtifact } = await import("./artifact-UKEFOYXC.js");
      setOutputs({ artifact: await uploadArtifact(key, folder.path, files) });
    },
    "comment on the pull request": async () => {
      const { pullRequest, readOnly } = facts;
      if (!pullRequest || comment === "never") return void 0;
      if (!token) return "There is no comment on the pull request, because GITHUB_TOKEN is not set.";
      const { keepComment } = await import("./comment-4HECMEDS.js");
      const target = {
        repository: actionsRepository(context),
        pullRequest: pullRequest.number,
        key,
        readOnly,
        isRequired: isRelay
      };
      return leftToPublish(publication) ?? keepComment(target, token, announcement, comment);
    }
  });
}
async function gather(context) {
  if (context.env.ACTIONS_RUNTIME_TOKEN && !isEnterpriseServer(context.env))
    return (await import("./artifact-UKEFOYXC.js")).downloadReports(context.env);
  throw new InputError(
    "Only the Action can download the other jobs' artifacts, and not on Enterprise Server. Download them in an earlier step, and name their folder."
  );
}
function providerFor(job, facts, isRelay) {
  const { context, token } = job;
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, INPUT_MATRIX, RUNNER_OS, RUNNER_ARCH } = context.env;
  return {
    context: facts,
    // No variable names a matrix's values, so action.yml passes them as an input.
    job: [
      GITHUB_WORKFLOW,
      GITHUB_JOB,
      GITHUB_ACTION,
      INPUT_MATRIX,
      RUNNER_OS,
      RUNNER_ARCH,
      // The calls of a reusable workflow share their job's name, and do not see their caller's matrix.
      ...["config", "working-directory", "only"].map(
        (name) => context.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? ""
      ),
      pullRequestRun(context.env)?.workflow_id
    ],
    publish: (publication) => publish(job, facts, publication, isRelay),
    trendSteps: async (report, { json }) => (await import("./trend-steps-VSBQZCYV.js")).trendSteps(report, json),
    githubRepository: () => actionsRepository(context),
    readLabels: async (number) => token ? (await import("./labels-TUFPO65E.js")).listLabels(actionsRepository(context), token, number) : void 0,
    async readAcceptance(number, label) {
      if (!token) return void 0;
      const { readAcceptanceHistory } = await import("./acceptance-history-I2ZJIYW2.js");
      return readAcceptanceHistory(actionsRepository(context), token, number, label);
    },
    async recordLedger(pullRequest, key, ledger) {
      const { recordLedger } = await import("./comment-4HECMEDS.js");
      return recordLedger({ repository: actionsRepository(context), pullRequest, key }, token ?? "", ledger);
    },
    gather: () => gather(context)
  };
}
function relayFor(job, origin, facts) {
  const { context, token } = job;
  const requireToken = () => {
    if (token) return token;
    throw new InputError("Posting for a pull request's job needs GITHUB_TOKEN. Set it, or use the Action.");
  };
  return {
    gather: async () => (await import("./relay-NLQR3H4F.js")).downloadReportsOf(
      actionsRepository(context),
      requireToken(),
      origin
    ),
    async relay(runs) {
      const { findPullRequest } = await import("./relay-NLQR3H4F.js");
      const pullRequest = await findPullRequest(actionsRepository(context), requireToken(), origin, runs);
      return pullRequest && providerFor(job, { ...facts, pullRequest, readOnly: void 0 }, true);
    }
  };
}
async function githubActions(context, token) {
  const job = { context, token };
  const facts = await asCheckedOut(context, actionsContext(context, token));
  const origin = pullRequestRun(context.env);
  return { ...providerFor(job, facts, false), ...origin && relayFor(job, origin, facts) };
}
export {
  githubActions
};
