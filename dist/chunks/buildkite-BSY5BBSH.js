import {
  asCheckedOut
} from "./chunk-7KYIRGLS.js";
import {
  TONES
} from "./chunk-YUJEREI4.js";
import "./chunk-6KXQENFK.js";
import "./chunk-RIEDYP2Q.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-HDMZN5M4.js";
import "./chunk-DQGR5BS5.js";
import {
  leftToPublish,
  queueOfBranch,
  queuedPullRequest,
  runSteps
} from "./chunk-4C3ZBONL.js";
import "./chunk-MIO257XD.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-KVNPIPKS.js";
import "./chunk-WENVUXNN.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-RX45T66K.js";
import "./chunk-OPP474BY.js";
import "./chunk-AYXYOZWD.js";
import "./chunk-BJHBIDEQ.js";
import {
  MOST_REPORT_BYTES
} from "./chunk-HAJFUGSI.js";
import "./chunk-6E76273Y.js";
import "./chunk-MC7RZVRW.js";
import "./chunk-O52QSB6R.js";
import {
  readTextFile
} from "./chunk-2U7L4RXY.js";
import {
  withScratchFolder
} from "./chunk-VKUIXVS3.js";
import {
  runProgram
} from "./chunk-BATI6RFQ.js";
import "./chunk-TE4LTQLW.js";
import {
  RESULT_FILES
} from "./chunk-QTVSI6IQ.js";
import "./chunk-PZTVGRAX.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-35SIKS4Z.js";
import {
  messageOf
} from "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/runners/buildkite.ts
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

// src/ci/runners/buildkite-matrix.ts
var AGENT_TIMEOUT_MS = 3e4;
async function namesUnder(context, attribute) {
  const query = ["step", "get", attribute, "--format", "json"];
  const { stdout } = await runProgram("buildkite-agent", query, context, {
    stdin: "ignore",
    timeout: AGENT_TIMEOUT_MS
  });
  try {
    const value = JSON.parse(stdout);
    return (Array.isArray(value) ? value.map((rule) => rule.split("=", 1)[0]) : Object.keys(value)).sort();
  } catch {
    return [];
  }
}
function lasting(value, { BUILDKITE_COMMIT = "", BUILDKITE_BUILD_ID = "", BUILDKITE_BUILD_NUMBER }) {
  return (BUILDKITE_BUILD_ID ? value.replaceAll(BUILDKITE_BUILD_ID, "") : value).replace(
    /[\da-z]+/gi,
    (word) => word === BUILDKITE_BUILD_NUMBER || word.length >= 7 && BUILDKITE_COMMIT.startsWith(word) ? "" : word
  );
}
async function stepSettings(context) {
  const { env } = context;
  if (!env.BUILDKITE_STEP_ID) return [];
  const [variables, tags] = await Promise.all([namesUnder(context, "env"), namesUnder(context, "agents")]);
  const ofTags = tags.map((tag) => `BUILDKITE_AGENT_META_DATA_${tag.toUpperCase().replaceAll("-", "_")}`);
  return [...variables, ...ofTags].map((name) => `${name}=${lasting(env[name] ?? "", env)}`);
}

// src/ci/runners/buildkite.ts
var MOST_ANNOTATION_BYTES = 1e6;
var AGENT_TIMEOUT_MS2 = 6e5;
var GATHERED_FOLDER = "pacenote-reports";
async function agent(context, args, input = "") {
  const result = await runProgram("buildkite-agent", args, context, { input, timeout: AGENT_TIMEOUT_MS2 });
  if (result.code === "ENOENT") {
    throw new Error(
      'buildkite-agent is not on PATH. In a container, mount it, as the docker plugin does with "mount-buildkite-agent: true".'
    );
  }
  if (result.failed) throw new Error(`${result.shortMessage}
${result.stderr}`.trim());
}
function parseRemote(env) {
  const pattern = /^(?:\w+:\/\/)?(?:[^/]*@)?([\w.-]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
  const [, host, owner, repo] = pattern.exec(env.BUILDKITE_REPO ?? "") ?? [];
  return host && owner && repo ? { host, owner, repo } : void 0;
}
function githubRepository({ env, signal, onEvent }) {
  const remote = parseRemote(env);
  const apiUrl = env.GITHUB_API_URL ?? (remote?.host === "github.com" ? "https://api.github.com" : void 0);
  return remote && apiUrl ? { apiUrl, owner: remote.owner, repo: remote.repo, env, signal, onEvent } : void 0;
}
function readContext(env) {
  const {
    BUILDKITE_COMMIT,
    BUILDKITE_BRANCH,
    BUILDKITE_PULL_REQUEST,
    BUILDKITE_PULL_REQUEST_BASE_BRANCH = "",
    BUILDKITE_PULL_REQUEST_LABELS,
    BUILDKITE_MERGE_QUEUE_BASE_BRANCH: baseBranch = "",
    BUILDKITE_MERGE_QUEUE_BASE_COMMIT: baseCommit,
    BUILDKITE_SOURCE = "webhook"
  } = env;
  const number = Number(BUILDKITE_PULL_REQUEST);
  const remote = parseRemote(env);
  const mergeGroup = baseCommit ? { baseBranch, baseCommit, pullRequest: queuedPullRequest(BUILDKITE_BRANCH) } : queueOfBranch(BUILDKITE_BRANCH);
  return {
    commit: BUILDKITE_COMMIT === "HEAD" ? void 0 : BUILDKITE_COMMIT,
    branch: BUILDKITE_BRANCH,
    pullRequest: number > 0 ? { number, baseBranch: BUILDKITE_PULL_REQUEST_BASE_BRANCH } : void 0,
    mergeGroup,
    labels: BUILDKITE_PULL_REQUEST_LABELS?.split(","),
    isPush: BUILDKITE_SOURCE === "webhook" && !(number > 0) && !mergeGroup,
    isScheduled: BUILDKITE_SOURCE === "schedule",
    repository: remote && `https://${remote.host}/${remote.owner}/${remote.repo}`,
    url: env.BUILDKITE_BUILD_URL
  };
}
function annotate(context, style, key, markdown) {
  return agent(context, ["annotate", "--style", style, "--context", key], markdown);
}
async function upload(context, { announcement, key, folder: { path }, files }) {
  const prefix = basename(path).replace(/[;*?[\]{}\\]|^-/g, "*");
  await agent({ ...context, cwd: dirname(path) }, [
    "artifact",
    "upload",
    files.map((file) => `${prefix}/${file}`).join(";")
  ]);
  const { runToGather } = announcement;
  if (runToGather === void 0 || !files.includes(RESULT_FILES.report)) return;
  await withScratchFolder(context.env, (cwd) => {
    const copy = `${GATHERED_FOLDER}/${key}-${runToGather.slice(0, 8)}.json`;
    mkdirSync(join(cwd, GATHERED_FOLDER));
    copyFileSync(join(path, RESULT_FILES.report), join(cwd, copy));
    return agent({ ...context, cwd }, ["artifact", "upload", copy]);
  });
}
function gather(context) {
  return withScratchFolder(context.env, async (cwd) => {
    await agent({ ...context, cwd }, ["artifact", "download", `${GATHERED_FOLDER}/*`, "."]).catch((error) => {
      if (!/no artifacts found/i.test(messageOf(error))) throw error;
    });
    const folder = join(cwd, GATHERED_FOLDER);
    return (existsSync(folder) ? readdirSync(folder) : []).map((name) => ({
      source: `the artifact ${GATHERED_FOLDER}/${name}`,
      text: readTextFile(join(folder, name), MOST_REPORT_BYTES)
    }));
  });
}
function publish(context, { pullRequest }, token, publication) {
  const { announcement, key, comment } = publication;
  const shardNote = leftToPublish(publication);
  return runSteps({
    "upload the artifacts": () => upload(context, publication),
    "annotate the build": async () => shardNote ?? annotate(context, announcement.tone, key, announcement.markdown(MOST_ANNOTATION_BYTES)),
    "comment on the pull request": async () => {
      if (!pullRequest || !token || comment === "never" || shardNote) return void 0;
      const repository = githubRepository(context);
      if (!repository)
        return "There is no comment, because the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.";
      const { keepComment } = await import("./comment-54SUK7F3.js");
      return keepComment({ repository, pullRequest: pullRequest.number, key }, token, announcement, comment);
    }
  });
}
async function buildkite(context, token) {
  const { env } = context;
  const facts = await asCheckedOut(context, readContext(env));
  const {
    BUILDKITE_PIPELINE_SLUG,
    BUILDKITE_STEP_KEY,
    BUILDKITE_LABEL,
    BUILDKITE_COMMAND,
    BUILDKITE_PLUGIN_CONFIGURATION
  } = env;
  return {
    context: facts,
    // The jobs of a matrix share a step, and differ wherever its values are filled in.
    job: [
      BUILDKITE_PIPELINE_SLUG,
      BUILDKITE_STEP_KEY,
      BUILDKITE_LABEL,
      BUILDKITE_COMMAND,
      BUILDKITE_PLUGIN_CONFIGURATION,
      ...await stepSettings(context)
    ],
    publish: (publication) => publish(context, facts, token, publication),
    async trendSteps(report, { key }) {
      const { renderTrendMarkdown } = await import("./markdown-CWV7OK76.js");
      return {
        "annotate the build": () => annotate(context, TONES[report.verdict] ?? "info", key, renderTrendMarkdown(report, MOST_ANNOTATION_BYTES))
      };
    },
    githubRepository: () => githubRepository(context),
    async readLabels(number) {
      const repository = githubRepository(context);
      return token && repository ? (await import("./labels-C77XOMM5.js")).listLabels(repository, token, number) : void 0;
    },
    async readAcceptance(number, label) {
      const repository = githubRepository(context);
      if (!token || !repository) return void 0;
      const { readAcceptanceHistory } = await import("./acceptance-history-6544GKR4.js");
      return readAcceptanceHistory(repository, token, number, label);
    },
    async recordLedger(pullRequest, key, ledger) {
      const repository = githubRepository(context);
      if (!token || !repository) return false;
      return (await import("./comment-54SUK7F3.js")).recordLedger(
        { repository, pullRequest, key },
        token,
        ledger
      );
    },
    gather: () => gather(context)
  };
}
export {
  buildkite
};
