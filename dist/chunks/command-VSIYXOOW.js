import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Delivery,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-4Y27T3UL.js";
import {
  buildReport
} from "./chunk-OVV7AOYI.js";
import {
  prepareResultsFolder
} from "./chunk-EANBKI66.js";
import "./chunk-QRVVXJBC.js";
import "./chunk-2BOK2B74.js";
import {
  originOfFiles,
  parseFile,
  runFromFile
} from "./chunk-DNE7YMA4.js";
import {
  ACTION_TOOLS,
  FORMAT_NAMES,
  HISTORY_FORMAT,
  parseResultFile,
  parseResults
} from "./chunk-CT4GAL54.js";
import "./chunk-Q3Y3VNFB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-WCUI3KF2.js";
import "./chunk-QST6SKEN.js";
import {
  actionsRepository
} from "./chunk-6IVNZYIM.js";
import "./chunk-A7KWHEH2.js";
import {
  ScratchRepository
} from "./chunk-E2TE3JMK.js";
import "./chunk-A3OVPHGH.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import "./chunk-ZLE5LXN5.js";
import {
  GitError,
  accessTo,
  remoteAccess
} from "./chunk-FC55QMAP.js";
import {
  repositoryRoot,
  resolveCommit
} from "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import {
  MOST_RESULT_BYTES
} from "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import {
  suggest
} from "./chunk-TQTOGI7N.js";
import {
  secretsIn
} from "./chunk-IAQLDBBH.js";
import "./chunk-BFZRCQYW.js";
import "./chunk-YTLAUUQI.js";
import {
  decodeText
} from "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import {
  renderMarkdown
} from "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  createClient
} from "./chunk-LTLSIAJH.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-7667IPTE.js";
import "./chunk-WB2MBQ3O.js";
import "./chunk-EBX3CGO7.js";
import {
  MOST_COMMENT_BYTES
} from "./chunk-YPP2U2BZ.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import {
  counted,
  formatValue
} from "./chunk-3UPWIAOM.js";
import {
  warning,
  withVerdict
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/ci/github/commit-comment.ts
async function commentOnCommit(report, commit, token) {
  const repository = actionsRepository();
  const { owner, repo } = repository;
  const body = renderMarkdown(report, MOST_COMMENT_BYTES);
  try {
    await createClient(repository, token).repos.createCommitComment({
      owner,
      repo,
      commit_sha: commit,
      body,
      request: { retries: 0 }
    });
  } catch (error) {
    throw new StorageError(
      `Could not comment on the commit: ${messageOf(error)}. Give the token "contents: write", or set "comment: never".`
    );
  }
}

// src/commands/benchmark-action/inputs.ts
var DEFAULT_ALERT_RATIO = 2;
function fileToRead(inputs) {
  const { tool = "auto", outputFilePath: path, alertThreshold = DEFAULT_ALERT_RATIO, failThreshold } = inputs;
  if (path === void 0) {
    throw new InputError(
      `This step has inputs of github-action-benchmark, but no "output-file-path". Set it, or use only Pacenote's own inputs.`
    );
  }
  if (failThreshold !== void 0 && failThreshold < alertThreshold)
    throw new InputError('"fail-threshold" is below "alert-threshold", which is 200% unless it is set. Raise it.');
  const format = ACTION_TOOLS.get(tool)?.format ?? tool;
  if (FORMAT_NAMES.includes(format)) return { path, format };
  throw new InputError(
    `The input "tool" is "${tool}". ${suggest(tool, [.../* @__PURE__ */ new Set([...ACTION_TOOLS.keys(), ...FORMAT_NAMES])])}`
  );
}
function commentModeOf({ comment, commentAlways, commentOnAlert }) {
  return comment ?? (commentAlways ? "always" : commentOnAlert ? "changes" : "never");
}
function gatedAt(run, ratio) {
  const worse = Math.max(ratio, 1);
  const thresholds = { lower: worse - 1, higher: 1 - 1 / worse };
  const benchmarks = run.benchmarks.map((benchmark) => {
    const gates = benchmark.metrics.flatMap(
      ({ name, better }) => better === "unknown" ? [] : { metric: name, threshold: thresholds[better] }
    );
    return { ...benchmark, policy: { ...benchmark.policy, gates } };
  });
  return { ...run, benchmarks };
}
function notesOnInputs(inputs) {
  const when = (condition, name, reason) => condition ? [`The input \`${name}\` has no effect: ${reason}.`] : [];
  const { threshold, failOn, comment } = inputs;
  return [
    ...inputs.autoPush === void 0 ? [] : [
      "The input `auto-push` does not decide what is pushed: gh-pages stays as it is, and new runs go where `history` says."
    ],
    ...when(inputs.summaryAlways === false, "summary-always", "the job summary is always written"),
    ...when(inputs.alertCommentCcUsers, "alert-comment-cc-users", "comments mention nobody"),
    ...when(inputs.maxItemsInChart, "max-items-in-chart", "every run is kept, and `pacenote dashboard` draws them"),
    ...when(inputs.goForcePackageSuffix, "go-force-package-suffix", "a Go benchmark's name always holds its package"),
    ...when(inputs.alertThreshold !== void 0 && threshold !== void 0, "alert-threshold", "`threshold` is set"),
    ...when(inputs.failThreshold !== void 0 && !inputs.failOnAlert, "fail-threshold", "`fail-on-alert` is off"),
    ...when(inputs.failOnAlert !== void 0 && failOn, "fail-on-alert", "`fail-on` is set"),
    ...when(inputs.commentAlways !== void 0 && comment, "comment-always", "`comment` is set"),
    ...when(inputs.commentOnAlert !== void 0 && comment, "comment-on-alert", "`comment` is set"),
    ...when(inputs.ref && inputs.commit, "ref", "`commit` is set"),
    ...(inputs.alertThreshold ?? 1) < 1 ? ["An `alert-threshold` below 100% counts as 100%: only a change for the worse is an alert."] : []
  ];
}

// src/commands/benchmark-action/old-history.ts
import { existsSync } from "node:fs";
import { posix } from "node:path";
async function findRepository({ ghRepository, skipFetchGhPages }, ci) {
  if (ghRepository)
    return accessTo(ghRepository.includes("://") ? ghRepository : `https://${ghRepository}`, ci?.gitLogin);
  const root = await repositoryRoot(".");
  const origin = skipFetchGhPages ? void 0 : await remoteAccess(".", "origin", ci?.gitLogin);
  return origin ?? (root === void 0 ? void 0 : accessTo(root));
}
async function readFromBranch(access, branch, path, place) {
  const ref = `refs/heads/${branch}`;
  const repository = await ScratchRepository.create(access);
  try {
    const refs = await repository.git(["ls-remote", "origin", ref]);
    if (!refs.split("\n").some((line) => line.endsWith(`	${ref}`))) return void 0;
    const tip = await repository.fetch(ref, 1, "blob:none");
    const [, blob] = /^\d+ blob (\w+)/.exec(await repository.git(["ls-tree", tip, "--", path])) ?? [];
    if (blob === void 0) return void 0;
    if (Number(await repository.git(["cat-file", "-s", blob])) > MOST_RESULT_BYTES)
      throw new InputError(`Cannot read ${place}: the limit is ${formatValue(MOST_RESULT_BYTES, "B")}.`);
    return decodeText(await repository.bytes(["cat-file", "blob", blob], ""));
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new StorageError(
      `Cannot read ${place}: ${error.message}
The token needs "contents: read" on that repository.`
    );
  } finally {
    repository.remove();
  }
}
function found(place, parsed) {
  if (parsed?.kind !== "runs") return { place, runs: [], notes: [] };
  return { place, runs: parsed.runs, notes: parsed.notes.map((note) => `In ${place}: ${note}`) };
}
async function readOldHistory(inputs, ci) {
  const { externalDataJsonPath: file, ghPagesBranch: branch = "gh-pages", benchmarkDataDirPath = "dev/bench" } = inputs;
  if (file !== void 0) return found(file, existsSync(file) ? parseResultFile(file, HISTORY_FORMAT) : void 0);
  const path = posix.join(".", benchmarkDataDirPath.replaceAll("\\", "/"), "data.js");
  const place = `${path} on ${branch}`;
  const access = await findRepository(inputs, ci);
  const text = access && await readFromBranch(access, branch, path, place);
  return found(place, text === void 0 ? void 0 : parseResults(text, place, HISTORY_FORMAT));
}

// src/commands/benchmark-action/command.ts
var DEFAULT_NAME = "Benchmark";
async function openHistory(inputs, ci) {
  const lacksRemote = inputs.history?.kind === "git" && await remoteAccess(".") === void 0;
  return History.open(lacksRemote ? { ...inputs, history: void 0 } : inputs, ci, "write");
}
async function store(history, runs, inputs) {
  try {
    await history.store(runs);
  } catch (error) {
    if (!(error instanceof StorageError) || inputs.autoPush || inputs.history?.kind !== "git") throw error;
    history.notes.push(warning(`This run was not kept, so it will be no baseline. ${error.message}`));
  }
}
function notesOnOldHistory({ place, runs, notes }, suite, added) {
  const news = added > 0 ? [`Read ${counted(added, "earlier run")} from ${place}, which stays as it is.`, ...notes] : [];
  if (runs.length === 0 || runs.some((run) => run.suite === suite)) return news;
  const suites = [...new Set(runs.map((run) => `\`${run.suite}\``))].join(", ");
  return [...news, `${place} has no suite \`${suite}\`, but: ${suites}. Check the input \`name\`.`];
}
async function commitOfRef(ref, notes) {
  const commit = ref && await resolveCommit(".", ref);
  if (ref && !commit)
    notes.push(`The input \`ref\` has no effect: the checkout has no \`${ref}\`, so its HEAD is recorded.`);
  return commit;
}
async function benchmarkActionCommand(inputs, { token }) {
  const { path, format } = fileToRead(inputs);
  const parsed = parseFile(path, { format });
  const suite = inputs.suite ?? inputs.name ?? DEFAULT_NAME;
  const ci = await detectCi(token);
  const old = await readOldHistory(inputs, ci?.context);
  const history = await openHistory(inputs, ci);
  const commit = inputs.commit ?? await commitOfRef(inputs.ref, history.notes);
  const origin = {
    ...await originOfFiles([path], { ...inputs, suite, commit }, ci?.context),
    dirty: false,
    notes: []
  };
  const read = runFromFile(parsed, path, origin);
  const run = inputs.threshold === void 0 ? gatedAt(read, inputs.alertThreshold ?? DEFAULT_ALERT_RATIO) : read;
  prepareResultsFolder(inputs.out);
  const added = await history.use((database) => database.add(old.runs));
  const baseline = await history.use(
    async (database) => findBaseline(database, run, await resolvePin(inputs.baseline, database, suite), ci?.context)
  );
  const judge = (judged) => buildReport(judged, storedEvidence(judged, baseline), inputs);
  const report = judge(run);
  const hasAlert = (judged) => withVerdict(judged, "regressed").length > 0;
  const { failOnAlert, failThreshold } = inputs;
  const fails = failOnAlert && hasAlert(failThreshold === void 0 ? report : judge(gatedAt(run, failThreshold)));
  const failOn = inputs.failOn ?? (fails ? "regression" : "limits");
  const comment = commentModeOf(inputs);
  const delivery = new Delivery({ ...inputs, failOn, comment }, ci, secretsIn({ token }));
  if (inputs.saveDataFile !== false) await delivery.attempt(() => store(history, [...old.runs, run], inputs));
  const absence = baseline.runs.length === 0 && old.runs.length === 0 ? [`There is no earlier history in ${old.place}.`] : [];
  report.notes.unshift(
    ...history.notes,
    ...notesOnOldHistory(old, suite, added.length),
    ...absence,
    ...notesOnInputs(inputs)
  );
  const isDue = comment === "always" || comment === "changes" && hasAlert(report);
  const { commit: head } = run;
  if (isDue && ci && !ci.context.pullRequest && !ci.context.mergeGroup && !ci.context.readOnly && head && token)
    await delivery.attempt(() => commentOnCommit(report, head, token));
  return delivery.finish(report);
}
export {
  benchmarkActionCommand
};
