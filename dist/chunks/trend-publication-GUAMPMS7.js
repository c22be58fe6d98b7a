import {
  keyFor,
  runSteps
} from "./chunk-X5UF2KKA.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/trend-publication.ts
async function publishTrend(trend, ci, options) {
  const { suite, testbed, issues, json = false, token } = options;
  const { context, job } = ci;
  return runSteps({
    ...await ci.trendSteps(trend.report, { key: keyFor(["trend", suite, testbed], job), json }),
    "keep the issues": async () => {
      if (!issues) return void 0;
      if (context.pullRequest) return "The job of a pull request leaves the issues alone.";
      if (!token) throw new Error('GITHUB_TOKEN is not set. Set it to a token with "issues: write".');
      const repository = ci.githubRepository();
      if (!repository)
        throw new Error("the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.");
      const { keepIssues } = await import("./issues-WCSSF4XG.js");
      return keepIssues(trend, repository, token, context.url);
    }
  });
}
export {
  publishTrend
};
