import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkDatasets,
  chooseConfig,
  interruptible,
  measurePaired,
  pairedEvidence,
  requireCommit,
  requireTwoSides,
  secretsOf,
  withCommit
} from "./chunk-XJBWLHZA.js";
import "./chunk-BZDR5OKD.js";
import "./chunk-47PWJVG6.js";
import {
  buildReport
} from "./chunk-OVV7AOYI.js";
import {
  prepareResultsFolder
} from "./chunk-EANBKI66.js";
import {
  tailFor
} from "./chunk-QRVVXJBC.js";
import {
  gatesOf
} from "./chunk-2BOK2B74.js";
import {
  startRun
} from "./chunk-CT4GAL54.js";
import {
  readGates
} from "./chunk-Q3Y3VNFB.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-QST6SKEN.js";
import "./chunk-E2TE3JMK.js";
import {
  createProgress,
  printJson,
  printNote,
  printResult
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import {
  askGit,
  readCommit,
  repositoryRoot
} from "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-NFWWD63M.js";
import "./chunk-MCOOWD3T.js";
import {
  suggest
} from "./chunk-TQTOGI7N.js";
import "./chunk-BFZRCQYW.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError,
  MeasurementError
} from "./chunk-7667IPTE.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import {
  changeText,
  intervalText,
  metricLabel
} from "./chunk-5JFALPTW.js";
import {
  counted,
  formatSignedPercent
} from "./chunk-3UPWIAOM.js";
import {
  shortCommit
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/commands/bisect.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/report/bisect.ts
var described = (change) => change ? ` ${formatSignedPercent(change.estimate)} ${intervalText({ change })}`.trimEnd() : "";
function stepLine({ commit, standing, change, error }) {
  return oneLine(`${shortCommit(commit)}: ${standing}${described(change)}${error ? `: ${error}` : ""}`);
}
function renderBisect(result) {
  const { benchmark, good, bad, change, commit, candidates } = result;
  const subject = `${benchmark} ${metricLabel(result)}`;
  const span = `from ${shortCommit(good)} to ${shortCommit(bad)}`;
  if (candidates.length === 0)
    return oneLine(`${subject} shows no clear change ${span}:${described(change)}. There is nothing to find.`);
  const finding = commit ? "This commit is responsible:" : `The evidence cannot single out one of these ${counted(candidates.length, "commit")}:`;
  return [
    oneLine(`${subject} changed${described(change)} ${span}. ${finding}`),
    ...candidates.map((candidate) => `  ${oneLine(`${candidate.commit} ${candidate.message}`)}`)
  ].join("\n");
}

// src/analysis/bisection.ts
var Bisection = class {
  lastGood = 0;
  firstBad;
  #skipped = /* @__PURE__ */ new Set();
  constructor(commits) {
    this.firstBad = commits - 1;
  }
  /** The untried commit nearest the middle. Nothing once there is none. */
  next() {
    const middle = (this.lastGood + this.firstBad) / 2;
    const between = Array.from(
      { length: this.firstBad - this.lastGood - 1 },
      (_, offset) => this.lastGood + 1 + offset
    );
    const distanceFromSkipped = (index) => Math.min(...[...this.#skipped].map((skipped) => Math.abs(skipped - index)));
    const cost = (index) => Math.abs(index - middle) + (distanceFromSkipped(index) === 1 ? between.length / 4 : 0);
    return between.filter((index) => !this.#skipped.has(index)).sort((a, b) => cost(a) - cost(b))[0];
  }
  mark(index, standing) {
    if (standing === "good") this.lastGood = index;
    else if (standing === "bad") this.firstBad = index;
    else this.#skipped.add(index);
  }
};
function standingOf(change, whole) {
  if (!change) return "unclear";
  const [low = 0, high = 0] = [change.low / whole, change.high / whole].sort((a, b) => a - b);
  if (change.estimate / whole >= 0.5) return low > 0 ? "bad" : "unclear";
  return high < 1 ? "good" : "unclear";
}

// src/commands/bisect-probe.ts
var NoSuchValue = class extends MeasurementError {
};
function absenceOf({ benchmark, gate }, measured) {
  const names = measured.map(({ name }) => name);
  if (benchmark !== void 0 && !names.includes(benchmark))
    return `There is no result named "${benchmark}". ${suggest(benchmark, names)}`;
  const metrics = measured.flatMap(({ name, metrics: metrics2 }) => (benchmark ?? name) === name ? metrics2 : []);
  const known = [...new Set(metrics.map(({ name }) => name))];
  if (gate && !known.includes(gate.metric))
    return `There is no metric "${gate.metric}". ${suggest(gate.metric, known)}`;
  return void 0;
}
async function probeCommit(bench, run, base, commit, { configs, benchmark, gate }) {
  const benchmarks = configs.map(
    (config) => gate ? { ...config, policy: { threshold: config.policy.threshold, gates: [gate] } } : config
  );
  const progress = { ...bench.progress, say() {
  } };
  const narrowed = { ...bench, progress, config: { ...bench.config, benchmarks } };
  const isWanted = ({ name }) => benchmark === void 0 || name === benchmark;
  const { tallies, results } = await withCommit(
    narrowed,
    "head",
    commit,
    (head) => measurePaired(
      narrowed,
      { base, head },
      { seed: commit, isWanted, tailFor: (all) => tailFor(all.filter(isWanted).flatMap(gatesOf).length) }
    )
  );
  const measured = tallies.head.benchmarks();
  const evidence = pairedEvidence({ name: "", commit: "", benchmarks: [] }, results);
  const report = buildReport({ ...run, benchmarks: measured.filter(isWanted) }, evidence);
  const comparisons = report.comparisons.filter(({ pairs }) => pairs !== void 0);
  if (comparisons.length === 0) {
    const failure = measured.find(({ error }) => error)?.error;
    const absence = failure === void 0 ? absenceOf({ benchmark, gate }, measured) : void 0;
    if (absence) throw new NoSuchValue(absence);
    throw new MeasurementError(failure ?? report.comparisons[0]?.notes[0] ?? "Nothing was compared.");
  }
  const configOf = (name) => benchmarks.find((config) => tallies.head.benchmarksOf(config).some((result) => result.name === name));
  return { comparisons, configOf };
}

// src/commands/bisect-search.ts
var NEAR = 0.25;
function clearest(comparisons) {
  const rank = ({ verdict }) => ["improved", "regressed"].indexOf(verdict);
  const size = ({ change }) => Math.abs(change?.estimate ?? Number.MAX_VALUE);
  return comparisons.toSorted((a, b) => rank(b) - rank(a) || size(b) - size(a))[0];
}
function standingAt(found, ends) {
  if (ends.change) return standingOf(found?.change, ends.change.estimate);
  if (found?.verdict === "unchanged") return "good";
  return found?.verdict === ends.verdict ? "bad" : "unclear";
}
var CommitSearch = class {
  #bench;
  #run;
  #good;
  #commits;
  #steps = [];
  constructor(bench, run, good, commits) {
    this.#bench = bench;
    this.#run = run;
    this.#good = good;
    this.#commits = commits;
  }
  async find(quarry) {
    const [good = "", bad = ""] = [this.#commits[0], this.#commits.at(-1)];
    const probe = await probeCommit(this.#bench, this.#run, this.#good, bad, quarry).catch((error) => {
      if (error instanceof NoSuchValue) throw new InputError(error.message);
      throw error instanceof MeasurementError ? new MeasurementError(`Comparing the two ends failed: ${error.message}`) : error;
    });
    const ends = clearest(probe.comparisons);
    const { benchmark, metric, statistic, change } = ends;
    const result = {
      benchmark,
      metric,
      statistic,
      good,
      bad,
      change,
      commit: null,
      candidates: [],
      steps: this.#steps
    };
    const config = probe.configOf(benchmark);
    if (!config || !["regressed", "improved"].includes(ends.verdict)) return { ...result, notes: ends.notes };
    this.#record({ commit: bad, standing: "bad", change });
    const whole = change?.estimate ?? 0;
    const seeing = (share) => ({
      configs: [config],
      benchmark,
      gate: { metric, statistic, threshold: Math.abs(whole) * share }
    });
    const { lastGood, firstBad } = await this.#narrow(seeing(0.5), ends);
    const step = lastGood === 0 && firstBad === this.#commits.length - 1 ? ends : await this.#measureStep(lastGood, firstBad, seeing(NEAR));
    if (step?.verdict !== ends.verdict) {
      const note = `The step at the half-way point is not clear (${step ? `${changeText(step)} ${intervalText(step)}`.trim() : "it could not be measured"}), so the change may have built up over several commits.`;
      return {
        ...result,
        candidates: await this.#describe(...this.#widerRange(lastGood, firstBad, whole)),
        notes: [note]
      };
    }
    const candidates = await this.#describe(lastGood, firstBad);
    const isPart = step.change && Math.max(step.change.low / whole, step.change.high / whole) < 1 - NEAR;
    const notes = isPart ? [
      `This step is ${changeText(step)} of the whole ${formatSignedPercent(whole)}. Bisect on either side of it for the rest.`
    ] : [];
    return { ...result, commit: candidates.length === 1 ? candidates[0]?.commit ?? null : null, candidates, notes };
  }
  async #narrow(quarry, ends) {
    const bisection = new Bisection(this.#commits.length);
    for (let index = bisection.next(); index !== void 0; index = bisection.next()) {
      const commit = this.#commits[index] ?? "";
      try {
        const [found] = (await probeCommit(this.#bench, this.#run, this.#good, commit, quarry)).comparisons;
        this.#record({ commit, standing: standingAt(found, ends), change: found?.change });
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        this.#record({ commit, standing: "skipped", error: this.#bench.secrets.scrub(error.message) });
      }
      bisection.mark(index, this.#steps.at(-1)?.standing ?? "skipped");
    }
    return bisection;
  }
  async #measureStep(from, to, quarry) {
    const [before = "", after = ""] = [this.#commits[from], this.#commits[to]];
    const measure = (base) => probeCommit(this.#bench, this.#run, base, after, quarry);
    try {
      return (await (from === 0 ? measure(this.#good) : withCommit(this.#bench, "base", before, measure))).comparisons[0];
    } catch (error) {
      if (error instanceof MeasurementError) return void 0;
      throw error;
    }
  }
  /** Out to the nearest commits that were measured at the old level and at the new one. */
  #widerRange(lastGood, firstBad, whole) {
    const shares = this.#commits.map(
      (commit) => (this.#steps.find((step) => step.commit === commit)?.change?.estimate ?? Number.NaN) / whole
    );
    const from = shares.findLastIndex((share, index) => index < lastGood && share < NEAR / 2);
    const to = shares.findIndex((share, index) => index > firstBad && share > 1 - NEAR / 2);
    return [Math.max(from, 0), to < 0 ? shares.length - 1 : to];
  }
  async #describe(lastGood, firstBad) {
    const candidates = [];
    for (const commit of this.#commits.slice(lastGood + 1, firstBad + 1)) {
      candidates.push({ commit, message: (await readCommit(this.#bench.root, commit))?.message ?? "" });
    }
    return candidates;
  }
  #record(step) {
    this.#steps.push(step);
    this.#bench.progress.say(stepLine(step));
  }
};

// src/commands/bisect.ts
function quarryOf({ benchmarks }, { benchmark, gate }) {
  const named = benchmarks.filter(
    ({ name, kind }) => benchmark === void 0 || name === benchmark && kind !== "format"
  );
  const configs = named.length > 0 ? named : benchmarks.filter(({ kind }) => kind === "format");
  if (configs.length === 0) {
    throw new InputError(
      `--benchmark: the config has no "${benchmark}". ${suggest(
        benchmark ?? "",
        benchmarks.map(({ name }) => name)
      )}`
    );
  }
  return { configs, benchmark, gate: gate === void 0 ? void 0 : readGates({ [gate]: null }, [])[0] };
}
async function commitsBetween(root, good, bad) {
  if (good === bad || await askGit(root, "merge-base", "--is-ancestor", good, bad) === void 0) {
    const advice = 'Give the older commit first. In a shallow clone, run "git fetch --unshallow".';
    throw new InputError(`${shortCommit(good)} does not come before ${shortCommit(bad)}. ${advice}`);
  }
  const list = await askGit(root, "rev-list", "--first-parent", "--reverse", `${good}..${bad}`);
  return [good, ...list?.split("\n") ?? []];
}
async function bisectCommand(refs, command, options) {
  const config = chooseConfig(command, options);
  const root = await repositoryRoot(".");
  requireTwoSides(config, root, "bisect");
  const quarry = quarryOf(config, options);
  const secrets = secretsOf(config, process.env);
  const run = await startRun(config.suite, { db: "" }, void 0);
  await checkDatasets(config);
  const progress = createProgress();
  const notes = [];
  const result = await interruptible(async (signal) => {
    const [good, bad] = [await requireCommit(root, refs[0], signal), await requireCommit(root, refs[1], signal)];
    const commits = await commitsBetween(root, good, bad);
    const outFolder = join(options.out, "bisect");
    if (!existsSync(options.out)) prepareResultsFolder(options.out);
    prepareResultsFolder(outFolder);
    progress.step(
      `Bisecting ${counted(commits.length - 1, "commit")}, in about ${Math.ceil(Math.log2(commits.length - 1)) + 2} measurements`
    );
    const bench = {
      config,
      secrets,
      signal,
      progress: { ...progress, step() {
      } },
      outFolder,
      root,
      notes
    };
    return withCommit(bench, "base", good, (base) => new CommitSearch(bench, run, base, commits).find(quarry));
  }).finally(progress.stop);
  result.notes.push(...new Set(notes.map((note) => secrets.scrub(note))));
  if (options.json) printJson(result);
  else printResult(renderBisect(result));
  for (const note of result.notes) printNote(note);
  return EXIT.passed;
}
export {
  bisectCommand
};
