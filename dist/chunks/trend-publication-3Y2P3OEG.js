import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  renderTrendMarkdown
} from "./chunk-7PMST7WW.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-J6YGQ6UH.js";
import {
  actionsRepository
} from "./chunk-IJ2OU2VN.js";
import {
  agent,
  githubRepository
} from "./chunk-Z6PL3PZW.js";
import {
  keyFor,
  runSteps
} from "./chunk-TQT665QE.js";
import "./chunk-SZQQDSME.js";
import "./chunk-MCOOWD3T.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-NARALVHU.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import "./chunk-XRFZ4NUB.js";
import "./chunk-AA4TE6JQ.js";
import "./chunk-JINZYOEZ.js";
import "./chunk-4N2TP5Z3.js";
import {
  MOST_ANNOTATIONS
} from "./chunk-YPP2U2BZ.js";
import "./chunk-ZS7LDLFI.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-YB6ZLHNN.js";
import "./chunk-WR4L7YNA.js";
import "./chunk-GGMMQOSI.js";
import "./chunk-5XWL5JNG.js";

// src/ci/trend-publication.ts
var MOST_BYTES = 1e6;
var STYLES = { regressed: "error", unchanged: "success", new: "info" };
function onGitHub(report, { json }) {
  const alarms = alarmsOf(report).sort(bySeverity);
  return {
    "set the outputs and annotate": async () => {
      const core = await import("./core-M5X3SC56.js");
      if (process.env.GITHUB_OUTPUT) {
        core.setOutput("verdict", report.verdict);
        core.setOutput("regressions", alarms.length);
      }
      for (const alarm of json ? [] : alarms.slice(0, MOST_ANNOTATIONS)) {
        const place = alarm.kind === "drift" ? paceText(alarm) : `at ${commitText(alarm.commit)}`;
        core.error(oneLine(`${changeSentence(alarm)}, ${place}`), { title: oneLine(`${alarm.benchmark} regressed`) });
      }
    },
    "write the job summary": async () => {
      const { summary } = await import("./core-M5X3SC56.js");
      if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(renderTrendMarkdown(report, MOST_BYTES), true).write();
    }
  };
}
function onBuildkite(report, key) {
  const args = ["annotate", "--style", STYLES[report.verdict], "--context", key];
  return { "annotate the build": () => agent(args, { input: renderTrendMarkdown(report, MOST_BYTES) }) };
}
function publishTrend(trend, { context, job }, options) {
  const { suite, testbed, issues, token } = options;
  const isActions = process.env.GITHUB_ACTIONS === "true";
  return runSteps({
    ...isActions ? onGitHub(trend.report, options) : onBuildkite(trend.report, keyFor(["trend", suite, testbed], job)),
    "keep the issues": async () => {
      if (!issues) return void 0;
      if (context.pullRequest) return "The job of a pull request leaves the issues alone.";
      if (!token) throw new Error('GITHUB_TOKEN is not set. Set it to a token with "issues: write".');
      const repository = isActions ? actionsRepository() : githubRepository();
      if (!repository)
        throw new Error("the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.");
      const { keepIssues } = await import("./issues-YIWTVELW.js");
      return keepIssues(trend, repository, token, context.url);
    }
  });
}
export {
  publishTrend
};
