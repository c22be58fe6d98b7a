import {
  readTrend
} from "./chunk-WOBCSCSS.js";
import {
  History
} from "./chunk-KH3MG6CH.js";
import {
  scrubbed
} from "./chunk-X5UF2KKA.js";
import {
  detectCi
} from "./chunk-63T2ZP52.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import {
  EXIT,
  InputError
} from "./chunk-I7TIJFRU.js";

// src/app/trend.ts
async function findTrend(options, context) {
  const { suite, testbed, issues, failOn } = options;
  const { token } = context;
  const ci = await detectCi(context, token);
  if (issues && !ci) {
    throw new InputError(
      "--issues needs a GitHub Actions or Buildkite job, which names the repository. Leave it out here."
    );
  }
  const history = await History.open(context, options, ci, "read");
  const trend = await history.use((database) => readTrend(context, database, options, ci?.context));
  const { report } = trend;
  report.notes.unshift(
    ...secretsIn(context).scrubNotes(history.notes).map((note) => note.toJSON())
  );
  const exitCode = report.verdict === "regressed" && failOn !== "never" ? EXIT.regression : EXIT.passed;
  if (!ci) return { result: report, exitCode };
  return {
    result: report,
    exitCode,
    async publish({ json }) {
      const { publishTrend } = await import("./trend-publication-GUAMPMS7.js");
      return scrubbed(await publishTrend(trend, ci, { suite, testbed, issues, json, token }), secretsIn(context));
    }
  };
}

export {
  findTrend
};
