import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-RCTPLAYO.js";
import {
  asCheckedOut
} from "./chunk-D23T3IKN.js";
import {
  askMergeBase,
  askPullRequest
} from "./chunk-3OL5AJOJ.js";
import {
  githubLink,
  githubRepository
} from "./chunk-BGSHJF74.js";
import {
  commentStep
} from "./chunk-TTMBXADK.js";
import "./chunk-BAKIM6GD.js";
import {
  queueOfBranch,
  queuedPullRequest,
  runSteps
} from "./chunk-X5UF2KKA.js";
import "./chunk-RGBMGQEN.js";
import "./chunk-HPTBQZRP.js";
import "./chunk-KUGO3UN4.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import {
  error,
  warning
} from "./chunk-3M4AMCD3.js";
import "./chunk-LCSABO67.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/runners/github-actions/context.ts
import { existsSync, readFileSync } from "node:fs";
function readEvent(env) {
  const path = env.GITHUB_EVENT_PATH;
  return path && existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}
function actionsRepository(context) {
  const { GITHUB_API_URL = "https://api.github.com", GITHUB_REPOSITORY = "" } = context.env;
  return githubRepository(context, GITHUB_API_URL, GITHUB_REPOSITORY);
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
function actionsContext({ env }, forge, token) {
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
      askMergeBase: (head) => askMergeBase(forge, pull.base.ref, head)
    },
    mergeGroup,
    defaultBranch: event.repository?.default_branch,
    mentionedPullRequest: event.issue?.pull_request && event.issue.number,
    askPullRequest: (number) => askPullRequest(forge, number),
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
function publish({ context, forge }, facts, publication, isRelay) {
  const { announcement, key, folder, files, json } = publication;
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
      const { uploadArtifact } = await import("./artifact-IR7YS6FF.js");
      setOutputs({ artifact: await uploadArtifact(key, folder.path, files) });
    },
    ...commentStep(forge, facts, publication, isRelay)
  });
}
async function gather(context) {
  if (context.env.ACTIONS_RUNTIME_TOKEN && !isEnterpriseServer(context.env))
    return (await import("./artifact-IR7YS6FF.js")).downloadReports(context.env);
  throw new InputError(
    "Only the Action can download the other jobs' artifacts, and not on Enterprise Server. Download them in an earlier step, and name their folder."
  );
}
function providerFor(job, facts, isRelay) {
  const { context, forge } = job;
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, INPUT_MATRIX, RUNNER_OS, RUNNER_ARCH } = context.env;
  return {
    context: facts,
    forge,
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
    trendSteps: async (report, { json }) => (await import("./trend-steps-5VAOTVWG.js")).trendSteps(report, json),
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
    gather: async () => (await import("./relay-GAPQIH3X.js")).downloadReportsOf(
      actionsRepository(context),
      requireToken(),
      origin
    ),
    async relay(runs) {
      const { findPullRequest } = await import("./relay-GAPQIH3X.js");
      const pullRequest = await findPullRequest(actionsRepository(context), requireToken(), origin, runs);
      return pullRequest && providerFor(job, { ...facts, pullRequest, readOnly: void 0 }, true);
    }
  };
}
async function githubActions(context, token) {
  const job = { context, token, forge: githubLink(actionsRepository(context), token) };
  const facts = await asCheckedOut(context, actionsContext(context, job.forge, token));
  const origin = pullRequestRun(context.env);
  return { ...providerFor(job, facts, false), ...origin && relayFor(job, origin, facts) };
}
export {
  githubActions
};
