import {
  asCheckedOut
} from "./chunk-D23T3IKN.js";
import {
  hostingOf,
  linkTo,
  webAddress
} from "./chunk-BGSHJF74.js";
import {
  TONES
} from "./chunk-IRJ4NYXA.js";
import "./chunk-E7NY5NCD.js";
import "./chunk-BSB3VNNS.js";
import "./chunk-YSPLJUJU.js";
import "./chunk-WDIM2JWR.js";
import {
  commentStep
} from "./chunk-TTMBXADK.js";
import "./chunk-BAKIM6GD.js";
import {
  leftToPublish,
  queueOfBranch,
  queuedPullRequest,
  runSteps
} from "./chunk-X5UF2KKA.js";
import "./chunk-RGBMGQEN.js";
import "./chunk-HPTBQZRP.js";
import "./chunk-KUGO3UN4.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4B3Z2IN4.js";
import "./chunk-IZ7DCV7O.js";
import {
  RESULT_FILES
} from "./chunk-XZX2H4OS.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-LCSABO67.js";
import "./chunk-MIO257XD.js";
import "./chunk-EYIOZWDB.js";
import {
  MOST_REPORT_BYTES
} from "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import {
  readTextFile
} from "./chunk-3DMTHSMX.js";
import {
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import {
  runProgram
} from "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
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
  const mergeGroup = baseCommit ? { baseBranch, baseCommit, pullRequest: queuedPullRequest(BUILDKITE_BRANCH) } : queueOfBranch(BUILDKITE_BRANCH);
  return {
    commit: BUILDKITE_COMMIT === "HEAD" ? void 0 : BUILDKITE_COMMIT,
    branch: BUILDKITE_BRANCH,
    pullRequest: number > 0 ? { number, baseBranch: BUILDKITE_PULL_REQUEST_BASE_BRANCH } : void 0,
    mergeGroup,
    labels: BUILDKITE_PULL_REQUEST_LABELS?.split(","),
    isPush: BUILDKITE_SOURCE === "webhook" && !(number > 0) && !mergeGroup,
    isScheduled: BUILDKITE_SOURCE === "schedule",
    repository: webAddress(hostingOf(env.BUILDKITE_REPO)),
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
function publish(context, facts, forge, publication) {
  const { announcement, key } = publication;
  const shardNote = leftToPublish(publication);
  return runSteps({
    "upload the artifacts": () => upload(context, publication),
    "annotate the build": async () => shardNote ?? annotate(context, announcement.tone, key, announcement.markdown(MOST_ANNOTATION_BYTES)),
    ...shardNote ? {} : commentStep(forge, facts, publication)
  });
}
async function buildkite(context, token) {
  const { env } = context;
  const facts = await asCheckedOut(context, readContext(env));
  const forge = linkTo(context, hostingOf(env.BUILDKITE_REPO), token);
  const {
    BUILDKITE_PIPELINE_SLUG,
    BUILDKITE_STEP_KEY,
    BUILDKITE_LABEL,
    BUILDKITE_COMMAND,
    BUILDKITE_PLUGIN_CONFIGURATION
  } = env;
  return {
    context: facts,
    forge,
    // The jobs of a matrix share a step, and differ wherever its values are filled in.
    job: [
      BUILDKITE_PIPELINE_SLUG,
      BUILDKITE_STEP_KEY,
      BUILDKITE_LABEL,
      BUILDKITE_COMMAND,
      BUILDKITE_PLUGIN_CONFIGURATION,
      ...await stepSettings(context)
    ],
    publish: (publication) => publish(context, facts, forge, publication),
    async trendSteps(report, { key }) {
      const { renderTrendMarkdown } = await import("./markdown-UGVDKVNV.js");
      const { trendOutlook } = await import("./wording-2FT2CCML.js");
      const isInDoubt = !["regressed", "clear", "new"].includes(trendOutlook(report).state);
      const tone = isInDoubt ? "warning" : TONES[report.verdict] ?? "info";
      return {
        "annotate the build": () => annotate(context, tone, key, renderTrendMarkdown(report, MOST_ANNOTATION_BYTES))
      };
    },
    gather: () => gather(context)
  };
}
export {
  buildkite
};
