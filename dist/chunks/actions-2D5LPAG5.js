import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  actionsContext,
  actionsRepository,
  isEnterpriseServer,
  pullRequestRun
} from "./chunk-6IVNZYIM.js";
import {
  leftToPublish,
  runSteps
} from "./chunk-A7KWHEH2.js";
import "./chunk-MCOOWD3T.js";
import {
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import {
  renderMarkdown
} from "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  InputError
} from "./chunk-7667IPTE.js";
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-NZKXYIZH.js";
import "./chunk-EBX3CGO7.js";
import {
  error,
  getInput,
  warning
} from "./chunk-7CGK3FSW.js";
import "./chunk-YPP2U2BZ.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import {
  comparisonSentence,
  failures,
  limitText,
  limitValueText
} from "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import {
  brokenLimits,
  warningsOf,
  withVerdict
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/ci/github/actions.ts
import { resolve } from "node:path";
function annotate(report) {
  const regressions = withVerdict(report, "regressed").map((comparison) => ({
    title: `${comparison.benchmark} regressed`,
    message: `${comparison.benchmark}: ${comparisonSentence(comparison)}`
  }));
  const isAccepted = report.acceptedBy !== void 0;
  show(error, [
    ...failures(report).map(({ name, error: error2 }) => ({ title: `${name} failed`, message: error2 ?? "" })),
    ...isAccepted ? [] : regressions,
    ...brokenLimits(report).map((limit) => ({
      title: `${limit.benchmark} broke a limit`,
      message: `${limit.benchmark}: expected ${limitText(limit)}, found ${limitValueText(limit)}`
    }))
  ]);
  show(warning, [
    ...warningsOf(report).map((message) => ({ title: "Pacenote", message })),
    ...isAccepted ? regressions : []
  ]);
}
function publish(context, token, publication, isRelay) {
  const { report, key, folder, files, comment, json } = publication;
  return runSteps({
    "set the outputs": async () => void setOutputs({
      verdict: report.verdict,
      regressions: withVerdict(report, "regressed").length,
      "broken-limits": brokenLimits(report).length,
      results: resolve(folder),
      "run-json": resolve(folder, RESULT_FILES.run),
      "report-json": resolve(folder, RESULT_FILES.report),
      "report-md": resolve(folder, RESULT_FILES.markdown)
    }),
    annotate: async () => void (json || isRelay || annotate(report)),
    "write the job summary": () => writeSummary((mostBytes) => renderMarkdown(report, mostBytes)),
    "upload the artifact": async () => {
      if (isRelay) return void 0;
      if (isEnterpriseServer())
        return `There is no artifact, because Enterprise Server lacks that service. The results are in ${folder}.`;
      if (!process.env.ACTIONS_RUNTIME_TOKEN || json) {
        return `Only the Action can upload an artifact. To keep the results, give ${folder} to actions/upload-artifact.`;
      }
      const { uploadArtifact } = await import("./artifact-YYUJQDXY.js");
      setOutputs({ artifact: await uploadArtifact(key, folder, files) });
    },
    "comment on the pull request": async () => {
      const { pullRequest, readOnly } = context;
      if (!pullRequest || comment === "never") return void 0;
      if (!token) return "There is no comment on the pull request, because GITHUB_TOKEN is not set.";
      const { keepComment } = await import("./comment-7PIV4QLL.js");
      const target = {
        repository: actionsRepository(),
        pullRequest: pullRequest.number,
        key,
        readOnly,
        isRequired: isRelay
      };
      return leftToPublish(publication) ?? keepComment(target, token, report, comment);
    }
  });
}
async function gather() {
  if (process.env.ACTIONS_RUNTIME_TOKEN && !isEnterpriseServer())
    return (await import("./artifact-YYUJQDXY.js")).downloadReports();
  throw new InputError(
    "Only the Action can download the other jobs' artifacts, and not on Enterprise Server. Download them in an earlier step, and name their folder."
  );
}
function providerFor(context, token, isRelay) {
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, INPUT_MATRIX, RUNNER_OS, RUNNER_ARCH } = process.env;
  return {
    context,
    // No variable names a matrix's values, so action.yml passes them as an input.
    job: [
      GITHUB_WORKFLOW,
      GITHUB_JOB,
      GITHUB_ACTION,
      INPUT_MATRIX,
      RUNNER_OS,
      RUNNER_ARCH,
      // The calls of a reusable workflow share their job's name, and do not see their caller's matrix.
      ...["config", "working-directory", "only"].map((name) => getInput(name)),
      pullRequestRun()?.workflow_id
    ],
    publish: (publication) => publish(context, token, publication, isRelay),
    trendSteps: async (report, { json }) => (await import("./trend-steps-NZQ74B5V.js")).trendSteps(report, json),
    githubRepository: actionsRepository,
    readLabels: async (number) => token ? (await import("./labels-UBYJ56KQ.js")).listLabels(actionsRepository(), token, number) : void 0,
    gather
  };
}
function relayFor(origin, context, token) {
  const requireToken = () => {
    if (token) return token;
    throw new InputError("Posting for a pull request's job needs GITHUB_TOKEN. Set it, or use the Action.");
  };
  return {
    gather: async () => (await import("./relay-G47YQSV4.js")).downloadReportsOf(actionsRepository(), requireToken(), origin),
    async relay(runs) {
      const { findPullRequest } = await import("./relay-G47YQSV4.js");
      const pullRequest = await findPullRequest(actionsRepository(), requireToken(), origin, runs);
      return pullRequest && providerFor({ ...context, pullRequest, readOnly: void 0 }, token, true);
    }
  };
}
function githubActions(token) {
  const context = actionsContext(token);
  const origin = pullRequestRun();
  return { ...providerFor(context, token, false), ...origin && relayFor(origin, context, token) };
}
export {
  githubActions
};
