import {
  Delivery
} from "./chunk-ICWPWKGB.js";
import {
  findBaseline,
  judgeStored,
  requireKnownBase,
  resolvePin
} from "./chunk-WX7EZHD6.js";
import "./chunk-NV3KZTMJ.js";
import "./chunk-I2N6ZA5Q.js";
import "./chunk-UECJP6IR.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import "./chunk-VK5UXSON.js";
import {
  prepareResultsFolder
} from "./chunk-KFNHUXKH.js";
import "./chunk-NAJF2ZKC.js";
import "./chunk-Q3WGXRAU.js";
import {
  overallVerdict
} from "./chunk-4HKO262C.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  inside,
  locate
} from "./chunk-7XME4STG.js";
import "./chunk-SDQLIT4J.js";
import "./chunk-QRXIT3GK.js";
import "./chunk-GQSBOOV2.js";
import "./chunk-E4HDPB7E.js";
import "./chunk-CB45GO2E.js";
import "./chunk-IRJ4NYXA.js";
import "./chunk-E7NY5NCD.js";
import "./chunk-BSB3VNNS.js";
import "./chunk-YSPLJUJU.js";
import "./chunk-WDIM2JWR.js";
import "./chunk-KQZFI633.js";
import "./chunk-TTMBXADK.js";
import "./chunk-BAKIM6GD.js";
import {
  keyFor
} from "./chunk-X5UF2KKA.js";
import "./chunk-RGBMGQEN.js";
import "./chunk-HPTBQZRP.js";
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
import {
  RESULT_FILES
} from "./chunk-XZX2H4OS.js";
import {
  baselineSentence
} from "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-LCSABO67.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import {
  globSync,
  isDynamicPattern
} from "./chunk-P5SIRSUR.js";
import {
  withoutSecrets
} from "./chunk-FQN2MRL7.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-MIO257XD.js";
import "./chunk-EYIOZWDB.js";
import {
  MOST_REPORT_BYTES,
  resultsIn
} from "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import {
  readTextFile
} from "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-OVGRLGN3.js";
import "./chunk-XX6NGBJL.js";
import {
  failedBenchmark,
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  withDoubts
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
  EXIT,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  info,
  warning,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/merge-reports.ts
function machineOf({ testbed: { label, os, arch, id } }) {
  return label ?? (os && arch ? `${os} ${arch}` : id);
}
function qualifiers(runs) {
  const facets = [({ suite }) => suite, machineOf].filter((facet) => new Set(runs.map(facet)).size > 1);
  return (run) => facets.map((facet) => facet(run));
}
function jobName(qualifier, shard) {
  return [...qualifier, ...shard ? [`shard ${shard.index}/${shard.total}`] : []].join(", ");
}
function missingShards(runs, qualify) {
  const sharded = runs.filter(({ shard }) => shard);
  const sets = groupBy(sharded, (run) => JSON.stringify([run.suite, machineOf(run), run.shard?.total]));
  return [...sets.values()].flatMap((set) => {
    const [first] = set;
    const total = first.shard?.total ?? 0;
    const counts = Array.from({ length: total }, (_, at) => set.filter(({ shard }) => shard?.index === at + 1).length);
    const expected = Math.max(...counts);
    return counts.flatMap((count, at) => count < expected ? jobName(qualify(first), { index: at + 1, total }) : []);
  });
}
function renamed(report, qualifier, taken) {
  const names = /* @__PURE__ */ new Map();
  const rename = (name) => {
    const known = names.get(name);
    if (known !== void 0) return known;
    const qualified = qualifier.length > 0 ? `${name} [${qualifier.join(", ")}]` : name;
    const count = (taken.get(qualified) ?? 0) + 1;
    taken.set(qualified, count);
    const unique = count > 1 ? `${qualified} (${count})` : qualified;
    names.set(name, unique);
    return unique;
  };
  return {
    ...report,
    run: { ...report.run, benchmarks: report.run.benchmarks.map((entry) => ({ ...entry, name: rename(entry.name) })) },
    comparisons: report.comparisons.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    memoryChanges: report.memoryChanges?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    baseMetrics: report.baseMetrics?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    limits: report.limits.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    calls: report.calls?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    profiles: report.profiles?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    answers: report.answers?.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    doubts: report.doubts?.map((entry) => ({ ...entry, benchmarks: entry.benchmarks?.map(rename) }))
  };
}
function withoutPairs(report) {
  return { ...report, comparisons: report.comparisons.map((comparison) => ({ ...comparison, pairs: void 0 })) };
}
function distinctOrNone(items) {
  return items.length > 0 ? [...new Map(items.map((item) => [JSON.stringify(item), item])).values()] : void 0;
}
function mergeRuns(runs, missing) {
  const [first] = runs;
  const distinct = (read) => [...new Set(runs.map(read))];
  const ids = distinct(({ id }) => id);
  const skipped = [...new Set(runs.flatMap((run) => run.skipped ?? []))];
  const isEmpty = missing.length + skipped.length === 0 && runs.every(({ benchmarks }) => benchmarks.length === 0);
  const isOneTestbed = distinct(({ testbed }) => testbed.id).length === 1;
  const launch = distinct((run) => JSON.stringify(run.launch)).length === 1 ? first.launch : void 0;
  return {
    ...first,
    id: `merged-${shortHash(ids)}`,
    mergedFrom: ids,
    shard: void 0,
    skipped: skipped.length > 0 ? skipped : void 0,
    launch,
    suite: distinct(({ suite }) => suite).join(", "),
    testbed: isOneTestbed ? first.testbed : { id: "several", label: distinct(machineOf).join(", ") },
    benchmarks: [
      ...missing.map(
        (name) => failedBenchmark(name, "This shard is missing: its job failed, was cancelled or kept no results.")
      ),
      ...isEmpty ? [
        failedBenchmark(
          first.suite,
          "No shard has a result, so nothing was measured. Check that the cases do not all skip themselves."
        )
      ] : [],
      ...runs.flatMap(({ benchmarks }) => benchmarks)
    ],
    notes: withoutRepeats(runs.flatMap(({ notes }) => notes))
  };
}
function mergeReports(given) {
  if (given.length === 1 && !given[0].run.shard) return { ...given[0], verdict: overallVerdict(given[0]) };
  const qualify = qualifiers(given.map(({ run }) => run));
  const nameOf = ({ run }) => jobName(qualify(run), run.shard) || run.id.slice(0, 8);
  const taken = /* @__PURE__ */ new Map();
  const reports = given.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true })).map((report) => renamed(report, qualify(report.run), taken));
  const runs = reports.map(({ run }) => run);
  const missing = missingShards(runs, qualify);
  const judged = reports.filter((report) => baselineSentence(report) !== "");
  const hasOneBaseline = new Set(judged.map((report) => baselineSentence(withoutPairs(report)))).size === 1;
  const merged = {
    schema: given[0].schema,
    verdict: "new",
    run: mergeRuns(runs, missing),
    baseline: hasOneBaseline ? judged[0]?.baseline : void 0,
    comparisons: reports.flatMap(({ comparisons }) => comparisons),
    baseMetrics: reports.flatMap(({ baseMetrics = [] }) => baseMetrics),
    limits: reports.flatMap(({ limits }) => limits),
    notes: [
      ...missing.length > 0 ? [warning("missing-shards", `Results are missing from \`${missing.join("`, `")}\`.`)] : [],
      ...withoutRepeats(reports.flatMap(({ notes }) => notes))
    ],
    answers: distinctOrNone(reports.flatMap(({ answers = [] }) => answers)),
    launchChanges: distinctOrNone(reports.flatMap(({ launchChanges = [] }) => launchChanges)),
    memoryChanges: distinctOrNone(reports.flatMap(({ memoryChanges = [] }) => memoryChanges)),
    dependencyChanges: distinctOrNone(reports.flatMap(({ dependencyChanges = [] }) => dependencyChanges)),
    calls: distinctOrNone(reports.flatMap(({ calls = [] }) => calls)),
    profiles: reports.some(({ profiles }) => profiles) ? reports.flatMap(({ profiles = [] }) => profiles) : void 0,
    parts: reports.map((report) => ({
      name: nameOf(report),
      verdict: overallVerdict(report),
      comparedWith: baselineSentence(report)
    }))
  };
  const doubts = reports.flatMap((report) => report.doubts ?? []);
  return withDoubts({ ...merged, verdict: overallVerdict(merged) }, doubts);
}

// src/app/steps/collect-results.ts
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
function filesAt(path, cwd) {
  const absolute = resolve(cwd, path);
  if (existsSync(absolute) ? !statSync(absolute).isDirectory() : !isDynamicPattern(path)) return [path];
  const files = existsSync(absolute) ? globSync(`**/{${RESULT_FILES.report},${RESULT_FILES.run}}`, { cwd: absolute }).map((file) => join(path, file)) : globSync(path, { cwd, onlyFiles: false, expandDirectories: false }).flatMap((found) => filesAt(found, cwd));
  if (files.length > 0) return files.sort();
  throw new InputError(
    `There is no ${RESULT_FILES.report} or ${RESULT_FILES.run} in ${path}. Check that the results were downloaded.`
  );
}
function readResults(paths, cwd) {
  const read = (path) => resultsIn({ source: path, text: readTextFile(path, MOST_REPORT_BYTES, cwd) });
  return paths.flatMap((path) => filesAt(path, cwd)).flatMap((path) => {
    const [result] = read(path);
    if (!result) return [];
    const beside = join(dirname(path), RESULT_FILES.report);
    const [other] = basename(path) === RESULT_FILES.run && existsSync(resolve(cwd, beside)) ? read(beside) : [];
    return other?.run.id === result.run.id ? other : result;
  });
}
function liesIn(folder, { source }, cwd) {
  const path = resolve(cwd, source);
  return existsSync(path) && dirname(path) === folder.path;
}
function distinctResults(results) {
  const reportsLast = results.toSorted((a, b) => Number(a.report !== void 0) - Number(b.report !== void 0));
  const byId = new Map(reportsLast.map((result) => [result.run.id, result]));
  return [...byId.values()].filter(({ run }) => !run.mergedFrom?.some((id) => byId.has(id))).sort((a, b) => Date.parse(a.run.startedAt) - Date.parse(b.run.startedAt));
}
function jobOf({ run, report }) {
  const { suite, shard, testbed, benchmarks } = run;
  const place = report?.key ?? (shard ? void 0 : testbed.id);
  return JSON.stringify([
    place,
    suite,
    shard,
    testbed.label,
    testbed.os,
    testbed.arch,
    benchmarks.map(({ name }) => name)
  ]);
}
function currentResults(results) {
  const { commit, url } = results.findLast(({ run }) => run.commit !== null)?.run ?? {};
  const ofCommit = results.filter(
    ({ run }) => run.commit === null || run.commit === commit || url && run.url === url
  );
  const commits = new Set(ofCommit.flatMap(({ run }) => run.commit === null ? [] : shortCommit(run.commit)));
  const current = [...new Map(ofCommit.map((result) => [jobOf(result), result])).values()];
  const [others, repeats] = [results.length - ofCommit.length, ofCommit.length - current.length];
  return {
    current,
    notes: [
      ...commits.size > 1 ? [
        caution(
          "different-commits",
          `The jobs of this build measured different commits: \`${[...commits].join("`, `")}\`.`
        )
      ] : [],
      ...others > 0 ? [
        info(
          "other-commits-left-out",
          `This report is of \`${shortCommit(commit ?? "")}\`, and leaves out ${counted(others, "run")} of other commits.`
        )
      ] : [],
      ...repeats > 0 ? [
        info(
          "earlier-tries-left-out",
          `This report leaves out ${counted(repeats, "earlier run")} of the same job. If the jobs differ, give each a \`testbed\` label.`
        )
      ] : []
    ]
  };
}

// src/app/publish.ts
async function asking(aim, question) {
  try {
    return await question;
  } catch (error) {
    throw error instanceof PacenoteError ? error : new StorageError(`Could not ${aim}: ${messageOf(error)}`);
  }
}
async function collect(paths, cwd, ci) {
  if (paths.length > 0) return readResults(paths, cwd);
  if (!ci?.gather) throw new InputError("Name the results to publish: pacenote publish FILE...");
  const files = await asking("download the other jobs' results", ci.gather());
  const results = files.flatMap(resultsIn);
  const bare = results.find(({ report }) => !report);
  if (bare) throw new InputError(`Cannot publish ${bare.source}, which holds no report. Run that job again.`);
  return results.filter(({ run }) => !run.mergedFrom);
}
function scrubbedResult({ source, run: given, report }, secrets) {
  const run = withoutSecrets(given, secrets);
  const answers = report?.answers?.map(({ example, ...rest }) => ({
    ...rest,
    example: example && { base: secrets.scrubOutput(example.base), head: secrets.scrubOutput(example.head) }
  }));
  return { source, run, report: report && { ...report, run, answers } };
}
function standingReport({ report }, { baseline, threshold }) {
  const isFinal = report?.baseline?.kind === "paired" || report?.parts !== void 0;
  if (!report || !isFinal && (baseline !== void 0 || threshold !== void 0)) return void 0;
  const { undelivered = [], ...rest } = report;
  return { ...rest, notes: report.notes.filter(({ text }) => !undelivered.includes(text)) };
}
function judge(context, { run, report }, history, { baseline, threshold }, ci) {
  return history.use(async (database) => {
    const pin = await resolvePin(context, baseline, database, run.suite);
    if (!pin) await requireKnownBase(context, database, run, ci?.context);
    const found = await findBaseline(context, database, run, pin, ci?.context);
    return judgeStored(run, found, threshold, report?.doubts);
  });
}
function chooseFolder(cwd, name, results, report) {
  const out = locate(cwd, name);
  const there = results.filter((result) => liesIn(out, result, cwd));
  if (there.length > 0 && there.every(({ run }) => run.id === report.run.id)) return out;
  const folder = there.length > 0 ? inside(out, "merged") : out;
  prepareResultsFolder(folder);
  return folder;
}
async function publishResults(options, context) {
  const job = await detectCi(context, context.token);
  const { files: paths, suite } = options;
  const secrets = secretsIn(context);
  const results = distinctResults(await collect(paths, context.cwd, job)).filter(({ run }) => suite === void 0 || run.suite === suite.normalize()).map((result) => scrubbedResult(result, secrets));
  const relay = job?.relay;
  if (results.length === 0) {
    const lack = `There are no results${suite === void 0 ? "" : ` of the suite "${suite}"`} to publish.`;
    if (!relay)
      throw new MeasurementError(`${lack} Check that the jobs that measure ran first, and kept their artifacts.`);
    return { result: void 0, notes: [info("nothing-to-publish", lack)] };
  }
  const runs = results.map(({ run }) => run);
  const ci = relay ? await asking("find the pull request", relay(runs)) : job;
  if (relay && !ci) {
    const text = "Nothing was posted, because no open pull request has that commit as its head any more.";
    return { result: void 0, notes: [info("pull-request-moved-on", text)] };
  }
  const { current, notes } = currentResults(results);
  const delivery = new Delivery(ci, secrets);
  let opening;
  const open = () => {
    opening ??= History.open(context, options, ci, "write");
    return opening;
  };
  if (!ci?.context.pullRequest && !ci?.context.mergeGroup)
    await delivery.attempt(async () => (await open()).store(runs));
  const reports = [];
  for (const result of current)
    reports.push(standingReport(result, options) ?? await judge(context, result, await open(), options, ci));
  const report = mergeReports(reports);
  const history = await opening?.catch(() => void 0);
  report.notes = withoutRepeats([...history?.notes ?? [], ...notes, ...report.notes]);
  const isGathered = paths.length === 0 || relay !== void 0;
  if (ci && (isGathered || !report.key))
    report.key = keyFor([isGathered ? suite ?? "all" : report.run.suite], ci.job);
  const outcome = await delivery.deliver(report, options, chooseFolder(context.cwd, options.out, results, report));
  return relay ? { ...outcome, exitCode: EXIT.passed } : outcome;
}
export {
  publishResults
};
