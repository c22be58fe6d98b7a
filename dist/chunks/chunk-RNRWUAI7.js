import {
  readTrend
} from "./chunk-PPL45W5P.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  scrubbed
} from "./chunk-X5UF2KKA.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  EXIT,
  InputError
} from "./chunk-I7TIJFRU.js";

// src/app/trend.ts
async function findTrend(options, context) {
  const { suite, testbed, branch, issues, failOn } = options;
  const webhook = (options.webhook ?? context.env.PACENOTE_WEBHOOK)?.trim();
  if (webhook) (await import("./webhook-MCK6UP2M.js")).requireWebhook(webhook);
  const ci = await detectCi(context, context.token);
  if (issues && !ci) {
    throw new InputError("--issues needs a CI job, which names the repository. Leave it out here.");
  }
  const history = await History.open(context, options, ci, "read");
  const trend = await history.use((database) => readTrend(context, database, options, ci?.context));
  const { report } = trend;
  report.notes.unshift(
    ...secretsIn(context).scrubNotes(history.notes).map((note) => note.toJSON())
  );
  const exitCode = report.verdict === "regressed" && failOn !== "never" ? EXIT.regression : EXIT.passed;
  if (!ci && !webhook) return { result: report, exitCode };
  return {
    result: report,
    exitCode,
    async publish({ json }) {
      const { publishTrend } = await import("./trend-publication-PVVP4YWH.js");
      const { postRegressions } = await import("./post-regressions-MORSVVOS.js");
      const parts = [
        ...ci ? [await publishTrend(trend, ci, { suite, testbed, issues, json })] : [],
        ...webhook ? [await postRegressions(context, trend, history, { webhook, branch }, ci?.context)] : []
      ];
      const results = {
        notes: parts.flatMap(({ notes }) => notes),
        failures: parts.flatMap(({ failures }) => failures)
      };
      return scrubbed(results, secretsIn(context));
    }
  };
}

export {
  findTrend
};
