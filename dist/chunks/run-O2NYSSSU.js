import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Checkout,
  ServerSlot,
  Tally,
  baseRef,
  checkDatasets,
  chooseConfig,
  interruptible,
  measureAgainst,
  obtainBase,
  openWorkload,
  requireTwoSides,
  secretsOf,
  watchUsage,
  withRecentValues
} from "./chunk-XJBWLHZA.js";
import "./chunk-BZDR5OKD.js";
import "./chunk-47PWJVG6.js";
import {
  Delivery,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-4Y27T3UL.js";
import {
  buildReport,
  withComparisons
} from "./chunk-OVV7AOYI.js";
import {
  prepareResultsFolder,
  writingInto
} from "./chunk-EANBKI66.js";
import "./chunk-QRVVXJBC.js";
import "./chunk-2BOK2B74.js";
import {
  startRun
} from "./chunk-CT4GAL54.js";
import "./chunk-Q3Y3VNFB.js";
import {
  shellQuote
} from "./chunk-LH7QSFKT.js";
import "./chunk-WCUI3KF2.js";
import "./chunk-QST6SKEN.js";
import "./chunk-A7KWHEH2.js";
import "./chunk-E2TE3JMK.js";
import "./chunk-A3OVPHGH.js";
import {
  toCsv
} from "./chunk-LTVAHXDE.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import {
  createProgress
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import {
  repositoryRoot
} from "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-TQTOGI7N.js";
import {
  secretsIn
} from "./chunk-IAQLDBBH.js";
import "./chunk-BFZRCQYW.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import {
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  InputError,
  MeasurementError
} from "./chunk-7667IPTE.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import {
  changeText
} from "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import {
  shortCommit,
  withVerdict
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/run.ts
import { join } from "node:path";

// src/measure/measure-alone.ts
async function measureOne(bench, checkout, slot, benchmark, label) {
  const target = checkout.targetFor(benchmark, slot.server);
  const workload = openWorkload(benchmark, target);
  try {
    bench.progress.step(`Measuring ${label}`);
    bench.progress.watch(() => "warming up");
    await workload.warmUp();
    const warmUps = workload.finished;
    const { iterations } = benchmark.amount;
    bench.progress.watch(() => `${workload.finished - warmUps}${iterations ? ` of ${iterations}` : ""}`);
    const addUsage = watchUsage(target, workload, benchmark.policy);
    const recordings = await workload.measure(benchmark.amount);
    addUsage(recordings);
    return recordings;
  } finally {
    await workload.close();
  }
}
async function measureRound(bench, checkout, tally, round) {
  const { benchmarks, rounds = 1 } = bench.config;
  const due = benchmarks.filter(
    (benchmark) => tally.errorOf(benchmark) === void 0 && (round === 1 || benchmark.usesServer)
  );
  const slot = new ServerSlot(bench, checkout);
  try {
    for (const [index, benchmark] of due.entries()) {
      if (due.slice(index).some(({ usesServer }) => usesServer)) await slot.launch();
      if (benchmark.usesServer && slot.failure !== void 0) {
        tally.fail(benchmark, slot.failure);
        continue;
      }
      const label = benchmark.name + (benchmark.usesServer && rounds > 1 ? `, round ${round} of ${rounds}` : "");
      try {
        tally.add(benchmark, round, await measureOne(bench, checkout, slot, benchmark, label));
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        tally.fail(benchmark, benchmark.usesServer ? await slot.explainAndRetire(error) : error.message);
      }
    }
  } finally {
    await slot.stop();
  }
}
async function measureAlone(bench) {
  const { config, secrets } = bench;
  const tally = new Tally(config.benchmarks, secrets);
  try {
    await new Checkout(bench, "head", config.folder).whileSetUp(async (checkout) => {
      for (let round = 1; round <= (config.rounds ?? 1); round++) await measureRound(bench, checkout, tally, round);
    });
  } catch (error) {
    if (!(error instanceof MeasurementError)) throw error;
    for (const benchmark of config.benchmarks) tally.fail(benchmark, error.message);
  }
  return tally;
}

// src/measure/samples-csv.ts
import { appendFileSync, closeSync, openSync } from "node:fs";
function writeSamplesCsv(path, tallies) {
  const file = openSync(path, "w");
  try {
    appendFileSync(file, toCsv([["benchmark", "metric", "unit", "side", "round", "value"]]));
    for (const [side, tally] of Object.entries(tallies)) {
      for (const { round, recording } of tally.recordings()) {
        for (const { definition, samples } of recording.readings.values()) {
          const start = `${toCsv([[recording.name, definition.name, definition.unit, side, round]]).trimEnd()},`;
          for (const block of samples.blocks()) {
            if (block.length > 0) appendFileSync(file, `${start}${block.join(`
${start}`)}
`);
          }
        }
      }
    }
  } finally {
    closeSync(file);
  }
}

// src/commands/confirm.ts
function counterpart(first, second) {
  const find = (wanted) => second.comparisons.find(
    ({ benchmark, metric, statistic }) => benchmark === first.benchmark && metric === first.metric && statistic === wanted
  );
  return find(first.statistic) ?? (first.statistic === "mean" ? find("p50") : void 0);
}
function leansTheSameWay(first, { verdict, change, threshold = 0 }) {
  if (verdict !== "inconclusive") return false;
  if (!change || !first.change) return true;
  return change.estimate / first.change.estimate >= 0.5 && Math.abs(change.estimate) >= threshold;
}
async function measureAgain(bench, report, tally, ci) {
  const suspects = new Set(withVerdict(report, "regressed").map(({ benchmark }) => benchmark));
  const benchmarks = bench.config.benchmarks.filter(
    (config) => tally.benchmarksOf(config).some(({ name }) => suspects.has(name))
  );
  const isPinned = report.baseline?.kind !== "history";
  const [measured] = report.baseline?.commits ?? [];
  if (isPinned && measured === void 0) throw new InputError("The baseline does not say which commit it is from.");
  const hasOwnBase = !isPinned && (ci?.pullRequest ?? ci?.mergeGroup) !== void 0;
  const ref = (hasOwnBase ? void 0 : measured) ?? await baseRef(report.run, ci);
  const narrowed = { ...bench, config: { ...bench.config, benchmarks } };
  const base = await obtainBase(narrowed, ref);
  const [shared] = base.shared;
  if (shared) throw new InputError(shared);
  const { tallies, evidence } = await measureAgainst(narrowed, report.run, base, ref);
  return buildReport({ ...report.run, benchmarks: tallies.head.benchmarks() }, evidence);
}
async function confirmRegressions(bench, report, tally, ci) {
  if (withVerdict(report, "regressed").length === 0) return report;
  const stands = (cause) => `It could not be confirmed, so the history's verdict stands. ${cause}`;
  const second = await measureAgain(bench, report, tally, ci).catch((error) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  if (second instanceof InputError)
    return { ...report, notes: [...report.notes, stands(bench.secrets.scrub(second.message))] };
  const base = shortCommit(second.baseline?.commits[0] ?? "");
  const comparisons = report.comparisons.map((first) => {
    if (first.verdict !== "regressed") return first;
    const again = counterpart(first, second);
    if (again?.pairs === void 0 || leansTheSameWay(first, again)) {
      const cause = again?.notes[0] ?? second.run.benchmarks.find(({ error }) => error)?.error ?? "The base does not have it.";
      const seen = again?.change ? `Beside \`${base}\` it was ${changeText(again)}, but not clearly. ` : "";
      return { ...first, notes: [...first.notes, stands(seen + cause)] };
    }
    const note = `The history suggested ${changeText(first)}, so it was measured again beside \`${base}\`. This is that result.`;
    return { ...again, recent: first.recent, notes: [note, ...again.notes] };
  });
  return withComparisons(report, comparisons);
}

// src/commands/launch-settings.ts
function rerunCommand(config, options, against) {
  const flags = [
    ...options.config === void 0 ? [] : ["--config", options.config],
    ...against === void 0 ? [] : ["--against", against],
    ...(options.only ?? []).flatMap((glob) => ["--only", glob]),
    ...options.format === void 0 ? [] : ["--format", options.format],
    ...options.warmup === void 0 ? [] : ["--warmup", String(options.warmup)],
    ...options.iterations === void 0 ? [] : ["--iterations", String(options.iterations)]
  ];
  const command = config.file === void 0 ? ["--", ...config.benchmarks.map(({ name }) => name)] : [];
  return ["pacenote", "run", ...flags, ...command].map(shellQuote).join(" ");
}
function launchSettings(config, options, secrets, against) {
  const clean = (text) => text && secrets.scrubCommand(text);
  const { server } = config;
  return {
    setup: clean(config.setup),
    server: server && { run: clean(server.run), url: clean(server.url), ready: clean(server.ready?.toString()) },
    env: [...new Set([config, ...config.benchmarks].flatMap(({ env }) => Object.keys(env)))],
    rerun: secrets.scrub(rerunCommand(config, options, against))
  };
}

// src/commands/run.ts
function checkPairing(config, root, { against, confirm, baseline }) {
  if (against === void 0 && !confirm) return;
  if (against !== void 0 && baseline !== void 0) throw new InputError("Give --against or --baseline, not both.");
  requireTwoSides(config, root, against === void 0 ? "--confirm" : "--against");
}
async function measure(bench, run, against, ci) {
  if (against === void 0) return { tallies: { head: await measureAlone(bench) } };
  const base = await obtainBase(bench, against === "base" ? await baseRef(run, ci) : against);
  return measureAgainst(bench, run, base, against);
}
async function runCommand(command, options, { token }) {
  const config = chooseConfig(command, options);
  const root = await repositoryRoot(".");
  checkPairing(config, root, options);
  const secrets = secretsOf(config, process.env, secretsIn({ token }));
  const ci = await detectCi(token);
  const history = await History.open(options, ci, "write");
  const pin = await history.use((database) => resolvePin(options.baseline, database, config.suite));
  const started = await startRun(config.suite, { ...options, config: config.file }, ci?.context);
  await checkDatasets(config);
  prepareResultsFolder(options.out);
  const delivery = new Delivery(options, ci, secrets);
  const progress = createProgress();
  const notes = [];
  const report = await interruptible(async (signal) => {
    const bench = {
      config,
      secrets,
      signal,
      progress,
      outFolder: options.out,
      root: root ?? process.cwd(),
      gitLogin: ci?.context.gitLogin,
      notes
    };
    const { tallies, evidence } = await measure(bench, started, options.against, ci?.context);
    progress.stop();
    const [base] = evidence?.info?.commits ?? [];
    const run = {
      ...started,
      partial: options.only !== void 0 || options.shard !== void 0 || config.file === void 0 || void 0,
      launch: launchSettings(config, options, secrets, base && shortCommit(base)),
      benchmarks: tallies.head.benchmarks()
    };
    await delivery.attempt(
      () => writingInto(options.out, () => writeSamplesCsv(join(options.out, RESULT_FILES.samples), tallies))
    );
    const found = await delivery.attempt(
      () => history.use((database) => findBaseline(database, run, pin, ci?.context))
    );
    const baseline = found ?? { kind: "history", runs: [], notes: [] };
    if (evidence) return buildReport(run, withRecentValues(evidence, run, baseline.runs));
    const first = buildReport(run, storedEvidence(run, baseline));
    return options.confirm ? confirmRegressions(bench, first, tallies.head, ci?.context) : first;
  }).finally(progress.stop);
  report.run.notes.push(...new Set(notes.map((note) => secrets.scrub(note))));
  await delivery.attempt(() => history.store([report.run]));
  report.notes.unshift(...history.notes);
  return delivery.finish(report);
}
export {
  runCommand
};
