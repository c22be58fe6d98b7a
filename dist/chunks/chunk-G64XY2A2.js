import {
  BASE,
  HEAD,
  baseVariant,
  headVariant,
  launchChanges,
  readCommitConfig
} from "./chunk-4QZDH5PI.js";
import {
  BALANCED_PAIRS,
  Gates,
  Study,
  checkInputs,
  checkSides,
  chooseConfig,
  clearLeftovers,
  requireCommit,
  requireRepository,
  requireSeparateSides,
  requireValid,
  resultsOn,
  runContextFor,
  useBuildCache,
  watchSide,
  withSides,
  withUsableBuilds
} from "./chunk-U5VOP2U3.js";
import {
  renamesIn
} from "./chunk-K7NFGVOK.js";
import {
  prepareResultsFolder
} from "./chunk-KFNHUXKH.js";
import {
  comparisonsOf
} from "./chunk-Q3WGXRAU.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  locate
} from "./chunk-7XME4STG.js";
import {
  stepLine
} from "./chunk-QSN77UC5.js";
import {
  changeText,
  intervalText
} from "./chunk-N4PZZ3RX.js";
import {
  withoutEvents
} from "./chunk-WWCISFGK.js";
import {
  kindOf
} from "./chunk-TMAVJGV3.js";
import {
  readGate,
  resultNames
} from "./chunk-CYHSTXWS.js";
import {
  askGit,
  readCommit,
  repositoryRoot
} from "./chunk-EYIOZWDB.js";
import {
  heirBy
} from "./chunk-O5MAI6I2.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  holdingSamples
} from "./chunk-YUEYTJ45.js";
import {
  secondsNow
} from "./chunk-4EL3SKE6.js";
import {
  InputError,
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import {
  counted,
  formatSignedPercent
} from "./chunk-COGMZJGP.js";

// src/app/bisect.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/bisect/bisection.ts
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

// src/bisect/step.ts
var NoSuchValue = class extends MeasurementError {
};
function absenceOf({ benchmark, gate }, measured, offered) {
  const names = measured.map(({ name }) => name);
  if (benchmark !== void 0 && !names.includes(benchmark))
    return `There is no result named "${benchmark}". ${suggest(benchmark, [.../* @__PURE__ */ new Set([...names, ...offered])])}`;
  const metrics = measured.flatMap(({ name, metrics: metrics2 }) => (benchmark ?? name) === name ? metrics2 : []);
  const known = [...new Set(metrics.map(({ name }) => name))];
  if (gate && !known.includes(gate.metric))
    return `There is no metric "${gate.metric}". ${suggest(gate.metric, known)}`;
  return void 0;
}
function gatedBy(gate, judged) {
  return { ...judged, policy: { threshold: judged.policy.threshold, gates: [gate] } };
}
function measuredFor({ configs, gate }) {
  return configs.map(
    (config) => gate ? { ...gatedBy(gate, config), parts: config.parts?.map((part) => gatedBy(gate, part)) } : config
  );
}
async function watchIfRestored(context, side, benchmarks, casesOf) {
  if (!await side.trySetUp()) return;
  if (side.builds.restored.length > 0 || benchmarks.some((each) => kindOf(each).hasHarness))
    await watchSide(context, side, benchmarks, casesOf);
}
async function measureStep(context, base, newer, target) {
  const { benchmark, gate, rounds, isChecked } = target;
  const benchmarks = measuredFor(target);
  const isWanted = ({ name }) => benchmark === void 0 || name === benchmark;
  const casesOf = (config) => benchmark !== void 0 && kindOf(config).hasHarness ? [benchmark] : void 0;
  const schedule = { seed: JSON.stringify(newer.source), balancedBlocks: BALANCED_PAIRS };
  const quiet = withoutEvents(context, "message");
  const { trials, evidence } = await withSides(quiet, async (sides) => {
    const head = sides.add(newer);
    if (isChecked) requireValid(context, (await checkSides(quiet, base, head, benchmarks, casesOf)).doubts);
    else if (context.buildCache)
      for (const side of [base, head]) await watchIfRestored(quiet, side, benchmarks, casesOf);
    const study = new Study(quiet, { now: secondsNow });
    const trials2 = benchmarks.map(
      (each) => study.trialOf(each, { sides: [base, head], subject: head, schedule }, rounds, casesOf(each))
    );
    const gates = new Gates(trials2, { duels: [[BASE, HEAD]], isWanted: (series) => isWanted(series.benchmark) });
    await study.pursue(gates);
    return { trials: trials2, evidence: gates.evidence([BASE, HEAD]) };
  });
  const measured = resultsOn(trials, HEAD);
  const all = comparisonsOf({ benchmarks: measured.filter(isWanted), partial: true }, evidence);
  const comparisons = all.filter(({ pairs }) => pairs !== void 0);
  if (comparisons.length === 0) {
    const failure = measured.find(({ error }) => error)?.error;
    const offered = trials.flatMap((trial) => [...trial.offered]);
    const absence = failure === void 0 ? absenceOf({ benchmark, gate }, measured, offered) : void 0;
    if (absence) throw new NoSuchValue(absence);
    throw new MeasurementError(failure ?? all[0]?.notes[0]?.text ?? "Nothing was compared.");
  }
  const configOf = (name) => trials.find((trial) => trial.results(HEAD).some((result) => result.name === name))?.benchmark;
  return { comparisons, configOf };
}

// src/bisect/search.ts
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
  #context;
  #configAt;
  #good;
  #commits;
  #steps = [];
  constructor(context, configAt, good, commits) {
    this.#context = context;
    this.#configAt = configAt;
    this.#good = good;
    this.#commits = commits;
  }
  async find(target) {
    const [good = "", bad = ""] = [this.#commits[0], this.#commits.at(-1)];
    const first = await this.#compare(this.#good, bad, { ...target, isChecked: true }).catch((error) => {
      if (error instanceof NoSuchValue) throw new InputError(error.message);
      throw error instanceof MeasurementError ? new MeasurementError(`Comparing the two ends failed: ${error.message}`) : error;
    });
    const ends = clearest(first.comparisons);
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
    const config = first.configOf(benchmark);
    if (!config || !["regressed", "improved"].includes(ends.verdict))
      return { ...result, notes: ends.notes.map(({ text }) => text) };
    this.#record({ commit: bad, standing: "bad", change });
    const whole = change?.estimate ?? 0;
    const seeing = (share) => ({
      rounds: target.rounds,
      configs: [config],
      benchmark,
      gate: { metric, statistic, threshold: Math.abs(whole) * share }
    });
    const { lastGood, firstBad } = await this.#narrow(seeing(0.5), ends);
    const step = lastGood === 0 && firstBad === this.#commits.length - 1 ? ends : await this.#measureBetween(lastGood, firstBad, seeing(NEAR));
    if (step?.verdict !== ends.verdict) {
      const note = `No single commit shows a clear step where half of the change is reached (${step ? `${changeText(step)} ${intervalText(step)}`.trim() : "it could not be measured"}), so the change may have built up over several commits.`;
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
  async #compare(base, commit, target) {
    const newer = headVariant(await this.#configAt(commit), { kind: "commit", commit });
    return withUsableBuilds(this.#context, () => measureStep(this.#context, base, newer, target));
  }
  async #narrow(target, ends) {
    const bisection = new Bisection(this.#commits.length);
    for (let index = bisection.next(); index !== void 0; index = bisection.next()) {
      const commit = this.#commits[index] ?? "";
      try {
        const [found] = (await this.#compare(this.#good, commit, target)).comparisons;
        this.#record({ commit, standing: standingAt(found, ends), change: found?.change });
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        this.#record({ commit, standing: "skipped", error: this.#context.secrets.scrub(error.message) });
      }
      bisection.mark(index, this.#steps.at(-1)?.standing ?? "skipped");
    }
    return bisection;
  }
  async #measureBetween(from, to, target) {
    const [before = "", after = ""] = [this.#commits[from], this.#commits[to]];
    const measure = (base) => this.#compare(base, after, target);
    try {
      return (await (from === 0 ? measure(this.#good) : withSides(
        this.#context,
        async (sides) => measure(sides.add(baseVariant(await this.#configAt(before), before)))
      ))).comparisons[0];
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
      const { message = "" } = await readCommit(this.#context, commit) ?? {};
      candidates.push({ commit, message: this.#context.secrets.scrubOutput(message) });
    }
    return candidates;
  }
  #record(step) {
    this.#steps.push(step);
    this.#context.onEvent({ type: "message", text: stepLine(step) });
  }
};

// src/app/bisect.ts
function targetOf({ benchmarks, rounds }, given, gate) {
  const isCurrent = given === void 0 || benchmarks.flatMap(resultNames).includes(given);
  const benchmark = isCurrent ? given : heirBy(renamesIn({ benchmarks }) ?? [])(given);
  const named = benchmarks.filter(
    (config) => benchmark === void 0 || resultNames(config).includes(benchmark) && !kindOf(config).readsResults
  );
  const configs = named.length > 0 ? named : benchmarks.filter((config) => kindOf(config).readsResults);
  if (configs.length === 0) {
    throw new InputError(
      `--benchmark: the config has no "${benchmark}". ${suggest(benchmark ?? "", benchmarks.flatMap(resultNames))}`
    );
  }
  return { configs, benchmark, rounds, gate: gate === void 0 ? void 0 : readGate(gate, []) };
}
async function commitsBetween(context, good, bad) {
  if (good === bad || await askGit(context, "merge-base", "--is-ancestor", good, bad) === void 0) {
    const advice = 'Give the older commit first. In a shallow clone, run "git fetch --unshallow".';
    throw new InputError(`${shortCommit(good)} does not come before ${shortCommit(bad)}. ${advice}`);
  }
  const list = await askGit(context, "rev-list", "--first-parent", "--reverse", `${good}..${bad}`);
  return [good, ...list?.split("\n") ?? []];
}
async function configsFor(context, config, good, bad) {
  const ownAt = async (commit) => (await readCommitConfig(context, config, commit)).own;
  const [first, last] = [await ownAt(good), await ownAt(bad)];
  const keys = first && last ? launchChanges(first, last, context.secrets).map(({ key }) => `\`${key}\``) : [];
  if (keys.length === 0) return async () => config;
  const text = `The two ends differ in ${keys.join(", ")}, so each commit was launched by its own config. --same-config launches all by the working tree's.`;
  context.notes.push(info("own-configs", text));
  return async (commit) => await ownAt(commit) ?? config;
}
async function bisect(options, given) {
  const root = await repositoryRoot(given);
  const { config } = chooseConfig(given, options.command, options);
  requireRepository(root, "bisect");
  requireSeparateSides(config, root, "bisect", given.env);
  const target = targetOf(config, options.benchmark, options.gate);
  await checkInputs({ ...config, benchmarks: measuredFor(target) }, given);
  const ci = (await detectCi(given, given.token))?.context;
  const gitLogin = ci?.gitLogin;
  const context = runContextFor(withoutEvents(given, "step"), [config], {
    root,
    out: join(options.out, "bisect"),
    gitLogin
  });
  useBuildCache(context, options.buildCache, ci);
  const good = await requireCommit(context, options.good, gitLogin);
  const bad = await requireCommit(context, options.bad, gitLogin);
  const commits = await commitsBetween(context, good, bad);
  const parent = locate(given.cwd, options.out);
  if (!existsSync(parent.path)) prepareResultsFolder(parent);
  prepareResultsFolder(context.outFolder);
  await clearLeftovers(context);
  const configAt = options.sameConfig ? async () => config : await configsFor(context, config, good, bad);
  const steps = Math.ceil(Math.log2(commits.length - 1)) + 2;
  given.onEvent({
    type: "step",
    text: `Bisecting ${counted(commits.length - 1, "commit")}, in about ${steps} measurements`
  });
  const search = () => withSides(context, async (sides) => {
    const base = sides.add(baseVariant(await configAt(good), good));
    await base.setUp({ isCompared: true });
    return holdingSamples(() => new CommitSearch(context, configAt, base, commits).find(target));
  });
  const result = await withUsableBuilds(context, search);
  if (result.candidates.length === 0 && options.config === void 0 && config.file)
    result.notes.push(`This used \`${config.file}\`. If another config showed the change, name it with --config.`);
  result.notes.push(...new Set(context.notes.map(({ text }) => context.secrets.scrub(text))));
  return { result };
}

export {
  bisect
};
