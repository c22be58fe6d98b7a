import {
  originOfFiles,
  parseJudgedSource,
  runFromFile
} from "./chunk-EUMJJ4JM.js";
import {
  Delivery
} from "./chunk-ICWPWKGB.js";
import "./chunk-TLCFRBHP.js";
import {
  checkResults,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-WX7EZHD6.js";
import "./chunk-NV3KZTMJ.js";
import {
  byName
} from "./chunk-I2N6ZA5Q.js";
import "./chunk-UECJP6IR.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import "./chunk-VK5UXSON.js";
import "./chunk-XPD3ZWPJ.js";
import "./chunk-SH5GGAT7.js";
import {
  prepareResultsFolder
} from "./chunk-KFNHUXKH.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-SYBVQF3D.js";
import {
  buildReport
} from "./chunk-Q3WGXRAU.js";
import "./chunk-4HKO262C.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  locate
} from "./chunk-7XME4STG.js";
import "./chunk-SDQLIT4J.js";
import "./chunk-QRXIT3GK.js";
import "./chunk-GQSBOOV2.js";
import "./chunk-E4HDPB7E.js";
import "./chunk-CB45GO2E.js";
import {
  renderMarkdown
} from "./chunk-IRJ4NYXA.js";
import "./chunk-E7NY5NCD.js";
import "./chunk-BSB3VNNS.js";
import "./chunk-YSPLJUJU.js";
import "./chunk-WDIM2JWR.js";
import "./chunk-KQZFI633.js";
import {
  MOST_COMMENT_BYTES
} from "./chunk-TTMBXADK.js";
import "./chunk-BAKIM6GD.js";
import {
  isForPullRequest
} from "./chunk-X5UF2KKA.js";
import {
  ScratchRepository
} from "./chunk-RGBMGQEN.js";
import {
  GitError,
  accessTo,
  remoteAccess
} from "./chunk-HPTBQZRP.js";
import "./chunk-KUGO3UN4.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-GUKCP6A5.js";
import "./chunk-7UOA5DUX.js";
import "./chunk-JFYYYABV.js";
import "./chunk-PPJ2WYWO.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4B3Z2IN4.js";
import "./chunk-IZ7DCV7O.js";
import "./chunk-WZS54ITY.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-LCSABO67.js";
import {
  ACTION_TOOLS,
  FORMAT_NAMES,
  HISTORY_FORMAT,
  parseResultFile,
  parseResults
} from "./chunk-R6YOUM7E.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-FQN2MRL7.js";
import {
  MOST_RESULT_BYTES
} from "./chunk-JUFGCFKD.js";
import "./chunk-MIO257XD.js";
import {
  repositoryRoot,
  resolveCommit
} from "./chunk-EYIOZWDB.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import {
  decodeText
} from "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import {
  withVerdict
} from "./chunk-3MMEZVPH.js";
import "./chunk-YUEYTJ45.js";
import "./chunk-WK62VT5O.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import {
  info,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  counted,
  formatValue
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/forges/commit-comment.ts
async function commentOnCommit(link, report, commit) {
  const forge = await link.open();
  await forge?.commentOnCommit?.(commit, renderMarkdown(report, MOST_COMMENT_BYTES)).catch((error) => {
    throw new StorageError(
      `Could not comment on the commit: ${messageOf(error)}. Give the token "contents: write", or set "comment: never".`
    );
  });
}

// src/app/benchmark-action/inputs.ts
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

// src/app/benchmark-action/old-history.ts
import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
async function findRepository(context, { ghRepository, skipFetchGhPages }, ci) {
  if (ghRepository)
    return accessTo(context, ghRepository.includes("://") ? ghRepository : `https://${ghRepository}`, ci?.gitLogin);
  const root = await repositoryRoot(context);
  const origin = skipFetchGhPages ? void 0 : await remoteAccess(context, ci?.gitLogin);
  return origin ?? (root === void 0 ? void 0 : accessTo(context, root));
}
async function readFromBranch(context, access, branch, path, place) {
  const ref = `refs/heads/${branch}`;
  const repository = await ScratchRepository.create(context, access);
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
    await repository.remove();
  }
}
function found(place, parsed) {
  if (parsed?.kind !== "runs") return { place, runs: [], notes: [] };
  return { place, runs: parsed.runs, notes: parsed.notes.map((note) => `In ${place}: ${note}`) };
}
async function readOldHistory(context, inputs, ci, secrets) {
  const { externalDataJsonPath: file, ghPagesBranch: branch = "gh-pages", benchmarkDataDirPath = "dev/bench" } = inputs;
  if (file !== void 0)
    return found(
      file,
      existsSync(resolve(context.cwd, file)) ? parseResultFile(file, HISTORY_FORMAT, context.cwd, secrets) : void 0
    );
  const path = posix.join(".", benchmarkDataDirPath.replaceAll("\\", "/"), "data.js");
  const place = `${path} on ${branch}`;
  const access = await findRepository(context, inputs, ci);
  const text = access && await readFromBranch(context, access, branch, path, place);
  return found(place, text === void 0 ? void 0 : parseResults(text, place, HISTORY_FORMAT, secrets));
}

// src/app/benchmark-action/command.ts
var DEFAULT_NAME = "Benchmark";
async function openHistory(context, inputs, ci) {
  const lacksRemote = inputs.history?.kind === "git" && await remoteAccess(context) === void 0;
  return History.open(context, lacksRemote ? { ...inputs, history: void 0 } : inputs, ci, "write");
}
async function store(history, runs, inputs) {
  try {
    await history.store(runs);
  } catch (error) {
    if (!(error instanceof StorageError) || inputs.autoPush || inputs.history?.kind !== "git") throw error;
    history.notes.push(
      warning("run-not-kept", `This run was not kept, so later runs cannot be compared with it. ${error.message}`)
    );
  }
}
function notesOnOldHistory({ place, runs, notes }, suite, added) {
  const news = added > 0 ? [`Read ${counted(added, "earlier run")} from ${place}, which stays as it is.`, ...notes] : [];
  if (runs.length === 0 || runs.some((run) => run.suite === suite)) return news;
  const suites = [...new Set(runs.map((run) => `\`${run.suite}\``))].join(", ");
  return [...news, `${place} has no suite \`${suite}\`, but: ${suites}. Check the input \`name\`.`];
}
async function commitOfRef(context, ref, notes) {
  const commit = ref && await resolveCommit(context, ref);
  if (ref && !commit)
    notes.push(
      info(
        "input-without-effect",
        `The input \`ref\` has no effect: the checkout has no \`${ref}\`, so its HEAD is recorded.`
      )
    );
  return commit;
}
async function judgeAsBenchmarkAction(inputs, context) {
  const secrets = secretsIn(context);
  const folder = locate(context.cwd, inputs.out);
  const { path, format } = fileToRead(inputs);
  const parsed = parseJudgedSource(context, path, format);
  const suite = inputs.suite ?? inputs.name ?? DEFAULT_NAME;
  const ci = await detectCi(context, context.token);
  const old = await readOldHistory(context, inputs, ci?.context, secrets);
  const history = await openHistory(context, inputs, ci);
  const commit = inputs.commit ?? await commitOfRef(context, inputs.ref, history.notes);
  const origin = {
    ...await originOfFiles(context, { ...inputs, suite, commit }, { db: inputs.db }, ci?.context),
    dirty: false,
    notes: []
  };
  const read = runFromFile(parsed, path, origin);
  const run = inputs.threshold === void 0 ? gatedAt(read, inputs.alertThreshold ?? DEFAULT_ALERT_RATIO) : read;
  prepareResultsFolder(folder);
  const added = await history.use((database) => database.add(old.runs));
  const baseline = await history.use(
    async (database) => findBaseline(context, database, run, await resolvePin(context, inputs.baseline, database, suite), ci?.context)
  );
  const judge = (judged) => buildReport(judged, storedEvidence(judged, baseline), inputs);
  const report = checkResults(judge(run), {
    earlier: byName(baseline.runs),
    isPullRequest: run.pullRequest !== void 0
  });
  const hasAlert = (judged) => withVerdict(judged, "regressed").length > 0;
  const { failOnAlert, failThreshold } = inputs;
  const fails = failOnAlert && hasAlert(failThreshold === void 0 ? report : judge(gatedAt(run, failThreshold)));
  const failOn = inputs.failOn ?? [fails ? "regression" : "limits"];
  const comment = commentModeOf(inputs);
  const delivery = new Delivery(ci, secrets);
  if (inputs.saveDataFile !== false) await delivery.attempt(() => store(history, [...old.runs, run], inputs));
  const absence = baseline.runs.length === 0 && old.runs.length === 0 ? [info("no-old-history", `There is no earlier history in ${old.place}.`)] : [];
  report.notes.unshift(
    ...history.notes,
    ...notesOnOldHistory(old, suite, added.length).map((text) => info("old-history", text)),
    ...absence,
    ...notesOnInputs(inputs).map((text) => info("input-without-effect", text))
  );
  const isDue = comment === "always" || comment === "changes" && hasAlert(report);
  const { commit: head } = run;
  if (isDue && ci && !isForPullRequest(ci.context) && !ci.context.readOnly && head)
    await delivery.attempt(() => commentOnCommit(ci.forge, report, head));
  return delivery.deliver(report, { failOn, comment, acceptLabel: inputs.acceptLabel }, folder);
}
export {
  judgeAsBenchmarkAction
};
