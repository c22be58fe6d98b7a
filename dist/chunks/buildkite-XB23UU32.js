import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  leftToPublish,
  queuedPullRequest,
  runSteps
} from "./chunk-A7KWHEH2.js";
import {
  execa
} from "./chunk-SZQQDSME.js";
import "./chunk-MCOOWD3T.js";
import {
  withScratchFolder
} from "./chunk-XRFZ4NUB.js";
import {
  MOST_REPORT_BYTES
} from "./chunk-YTLAUUQI.js";
import {
  readTextFile
} from "./chunk-VFL47D3G.js";
import {
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import {
  renderMarkdown
} from "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  messageOf
} from "./chunk-7667IPTE.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import {
  brokenLimits,
  warningsOf
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/ci/buildkite.ts
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var MOST_ANNOTATION_BYTES = 1e6;
var AGENT_TIMEOUT_MS = 6e5;
var GATHERED_FOLDER = "pacenote-reports";
var STYLES = {
  failed: "error",
  regressed: "error",
  improved: "success",
  unchanged: "success"
};
async function agent(args, options) {
  const result = await execa("buildkite-agent", args, {
    input: "",
    ...options,
    reject: false,
    timeout: AGENT_TIMEOUT_MS
  });
  if (result.code === "ENOENT") {
    throw new Error(
      'buildkite-agent is not on PATH. In a container, mount it, as the docker plugin does with "mount-buildkite-agent: true".'
    );
  }
  if (result.failed) throw new Error(`${result.shortMessage}
${result.stderr}`.trim());
}
function parseRemote() {
  const pattern = /^(?:\w+:\/\/)?(?:[^/]*@)?([\w.-]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
  const [, host, owner, repo] = pattern.exec(process.env.BUILDKITE_REPO ?? "") ?? [];
  return host && owner && repo ? { host, owner, repo } : void 0;
}
function githubRepository() {
  const remote = parseRemote();
  const apiUrl = process.env.GITHUB_API_URL ?? (remote?.host === "github.com" ? "https://api.github.com" : void 0);
  return remote && apiUrl ? { apiUrl, owner: remote.owner, repo: remote.repo } : void 0;
}
function readContext() {
  const {
    BUILDKITE_COMMIT,
    BUILDKITE_BRANCH,
    BUILDKITE_PULL_REQUEST,
    BUILDKITE_PULL_REQUEST_BASE_BRANCH = "",
    BUILDKITE_PULL_REQUEST_LABELS,
    BUILDKITE_MERGE_QUEUE_BASE_BRANCH: baseBranch = "",
    BUILDKITE_MERGE_QUEUE_BASE_COMMIT: baseCommit,
    BUILDKITE_SOURCE = "webhook"
  } = process.env;
  const number = Number(BUILDKITE_PULL_REQUEST);
  const remote = parseRemote();
  return {
    commit: BUILDKITE_COMMIT === "HEAD" ? void 0 : BUILDKITE_COMMIT,
    branch: BUILDKITE_BRANCH,
    pullRequest: number > 0 ? { number, baseBranch: BUILDKITE_PULL_REQUEST_BASE_BRANCH } : void 0,
    mergeGroup: baseCommit ? { baseBranch, baseCommit, pullRequest: queuedPullRequest(BUILDKITE_BRANCH) } : void 0,
    labels: BUILDKITE_PULL_REQUEST_LABELS?.split(","),
    isPush: BUILDKITE_SOURCE === "webhook" && !(number > 0) && !baseCommit,
    repository: remote && `https://${remote.host}/${remote.owner}/${remote.repo}`,
    url: process.env.BUILDKITE_BUILD_URL
  };
}
function annotate(style, key, markdown) {
  return agent(["annotate", "--style", style, "--context", key], { input: markdown });
}
function styleOf(report) {
  const style = STYLES[report.verdict] ?? "info";
  const isAccepted = report.acceptedBy !== void 0 && report.verdict === "regressed" && brokenLimits(report).length === 0;
  return isAccepted || style !== "error" && warningsOf(report).length > 0 ? "warning" : style;
}
async function upload({ report, key, folder, files }) {
  const path = resolve(folder);
  const prefix = basename(path).replace(/[;*?[\]{}\\]|^-/g, "*");
  await agent(["artifact", "upload", files.map((file) => `${prefix}/${file}`).join(";")], { cwd: dirname(path) });
  if (report.parts || !files.includes(RESULT_FILES.report)) return;
  await withScratchFolder((cwd) => {
    const copy = `${GATHERED_FOLDER}/${key}-${report.run.id.slice(0, 8)}.json`;
    mkdirSync(join(cwd, GATHERED_FOLDER));
    copyFileSync(join(path, RESULT_FILES.report), join(cwd, copy));
    return agent(["artifact", "upload", copy], { cwd });
  });
}
function gather() {
  return withScratchFolder(async (cwd) => {
    await agent(["artifact", "download", `${GATHERED_FOLDER}/*`, "."], { cwd }).catch((error) => {
      if (!/no artifacts found/i.test(messageOf(error))) throw error;
    });
    const folder = join(cwd, GATHERED_FOLDER);
    return (existsSync(folder) ? readdirSync(folder) : []).map((name) => ({
      source: `the artifact ${GATHERED_FOLDER}/${name}`,
      text: readTextFile(join(folder, name), MOST_REPORT_BYTES)
    }));
  });
}
function publish(context, token, publication) {
  const { report, key, comment } = publication;
  const shardNote = leftToPublish(publication);
  return runSteps({
    "upload the artifacts": () => upload(publication),
    "annotate the build": async () => shardNote ?? annotate(styleOf(report), key, renderMarkdown(report, MOST_ANNOTATION_BYTES)),
    "comment on the pull request": async () => {
      if (!context.pullRequest || !token || comment === "never" || shardNote) return void 0;
      const repository = githubRepository();
      if (!repository)
        return "There is no comment, because the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.";
      const { keepComment } = await import("./comment-7PIV4QLL.js");
      return keepComment({ repository, pullRequest: context.pullRequest.number, key }, token, report, comment);
    }
  });
}
function buildkite(token) {
  const context = readContext();
  const {
    BUILDKITE_PIPELINE_SLUG,
    BUILDKITE_STEP_KEY,
    BUILDKITE_LABEL,
    BUILDKITE_COMMAND,
    BUILDKITE_PLUGIN_CONFIGURATION
  } = process.env;
  return {
    context,
    // The jobs of a matrix share a step, and differ wherever its values are filled in.
    job: [
      BUILDKITE_PIPELINE_SLUG,
      BUILDKITE_STEP_KEY,
      BUILDKITE_LABEL,
      BUILDKITE_COMMAND,
      BUILDKITE_PLUGIN_CONFIGURATION
    ],
    publish: (publication) => publish(context, token, publication),
    async trendSteps(report, { key }) {
      const { renderTrendMarkdown } = await import("./markdown-KURHXWER.js");
      return {
        "annotate the build": () => annotate(STYLES[report.verdict] ?? "info", key, renderTrendMarkdown(report, MOST_ANNOTATION_BYTES))
      };
    },
    githubRepository,
    async readLabels(number) {
      const repository = githubRepository();
      return token && repository ? (await import("./labels-UBYJ56KQ.js")).listLabels(repository, token, number) : void 0;
    },
    gather
  };
}
export {
  buildkite
};
