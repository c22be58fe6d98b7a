import type { BaselineInfo } from '../model/report.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { medianOf } from '../stats/summary.ts';
import { comparisonsOf } from '../verdict/build-report.ts';
import { alphaFor, POSSIBLE_FACTOR, withPossible } from '../verdict/error-rates.ts';
import type { Evidence, Judge } from '../verdict/evidence.ts';
import { guardsBeside } from '../verdict/guards.ts';
import { FEWEST_LAUNCH_PAIRS } from '../verdict/judge-launches.ts';
import { movesIn, type Pair, type Pairing, swingIn, type VariantPair } from '../verdict/judge-pairs.ts';
import { judgePaired } from '../verdict/paired.ts';
import { restatements } from '../verdict/restatements.ts';
import { type Finding, gatedSeries, type Series } from '../verdict/series.ts';
import type { Method } from './method.ts';
import { methodFor } from './methods/methods.ts';
import { FIRST_LOOK } from './plan.ts';
import type { OpenQuestion, Questions } from './study.ts';
import { resultsOn, type Trial } from './trial.ts';

/** The evidence points at a regression when it would be one at this error rate, which is about one standard error. */
const LEAD_ALPHA = 1 / 6;

/** Whether one gated value of one unit differs between two sides. */
interface Question {
  trial: Trial;
  sides: VariantPair;
  series: Series;
  method: Method;
  /** The unit's result on the base, as of the same block as `series`. */
  base?: Benchmark;
  /** The metric of an earlier gate that is the same measurement. */
  restates?: string;
  answer?: Finding;
}

export interface Asking {
  /** Each two sides that are compared. */
  duels: VariantPair[];
  title?: string;
  isWanted?(series: Series): boolean;
  /** How many sets of questions like this one share the run's error rate, as its shards do. */
  shares?: number;
  /** Whether they check suspicions, and so end when the evidence no longer points at a regression. */
  areFollowUps?: boolean;
}

export function keyOf({ benchmark, metric, statistic, threshold }: Series): string {
  return `${benchmark.name}\n${metric.name}\n${statistic}\n${threshold}`;
}

/** Gives a unit's result on one side, or the failure of its whole benchmark there. */
function resultsByUnit(trial: Trial, side: string): (unit: string) => Benchmark | undefined {
  const results = trial.results(side);
  const byName = new Map(results.map((result) => [result.name, result]));
  // A Go package that does not build fails under its own name, with which those of its cases start.
  const failedWhole = (unit: string): Benchmark | undefined =>
    results.find(({ name, state }) => state === 'failed' && unit.startsWith(`${name}.`));
  return (unit) => (trial.failures.has(side) ? results[0] : (byName.get(unit) ?? failedWhole(unit)));
}

/** The name of the method whose blocks answer it. */
function blocksFor({ trial, method: { name } }: Question): string {
  return trial.misfits.has(name) ? trial.design.method : name;
}

function pairsOf({ trial, series, sides }: Question, method: string = trial.design.method): Pair[] {
  return trial.pairs(series.benchmark.name, method, sides);
}

/** Every gate of a study is judged here. */
function judge(question: Question, alpha: number, gates: number, swing?: number): Finding {
  const { trial, series, method, base } = question;
  const seconds = trial.seconds - trial.oneOffSeconds;
  const main: Pairing = {
    base,
    pairs: pairsOf(question),
    seconds,
    setting: trial.isCutShort ? '--deadline' : trial.plan.setting,
    gates,
    swing,
    launches: trial.fewLaunches(),
  };
  const byUsualRules = (each: Series, pairing: Pairing): Finding => judgePaired(each, pairing, alpha);
  if (!method.judge) return { head: series.head, ...byUsualRules(series, main) };
  const own = { ...main, pairs: pairsOf(question, method.name), launches: trial.fewLaunches(method.name) };
  const apart = trial.accountOf(method.name);
  if (apart) [own.seconds, own.setting] = [apart.seconds, trial.isCutShort ? main.setting : apart.plan.setting];
  const misfit = trial.misfits.get(method.name);
  return { head: series.head, ...method.judge(series, { misfit, main, own, judge: byUsualRules }) };
}

function leadOf(question: Question): number {
  const { verdict, change, suspect } = judge(question, LEAD_ALPHA, 1);
  if (verdict !== 'regressed') return suspect ? 1 : 0;
  return change ? Math.abs((2 * change.estimate) / (change.high - change.low)) : 1;
}

/** The gates of some trials. Each is answered once: at the first look that is clear, or at the end. */
export class Gates implements Questions {
  readonly trials: Trial[];
  readonly title: string;
  followUpSeconds = 0;
  readonly #asking: Asking;
  readonly #questions = new Map<Trial, Map<string, Question>>();
  /** How many of a trial's questions can be answered wrongly, and so take a share of the error rate. */
  readonly #risks = new Map<Trial, number>();
  /** The trials in which no guard looked far worse at the latest look. */
  readonly #guardsAtRest = new Set<Trial>();

  constructor(trials: Trial[], asking: Asking) {
    const sides = trials[0]?.design.sides.length;
    this.trials = trials;
    this.title = asking.title ?? (sides === 2 ? 'Measuring both sides' : `Measuring ${sides} variants`);
    this.#asking = asking;
  }

  /** How many gates the error rate is corrected for. */
  get count(): number {
    let count = 0;
    for (const risks of this.#risks.values()) count += risks;
    return Math.max(1, count) * (this.#asking.shares ?? 1);
  }

  open(trial: Trial): OpenQuestion[] {
    const { benchmark, design, plan } = trial;
    // The first block tells which units there are, but the config already tells which methods they need.
    if (trial.blocks() === 0)
      return (benchmark.policy.gates ?? []).map((gate) => ({ method: methodFor(benchmark, gate).name, lead: 0 }));
    if (this.#questions.has(trial)) this.#countRisks(trial);
    else this.#ask(trial);
    const worthMore = this.#undecided(trial).filter((question) => this.#isWorthABlock(question));
    const open = worthMore.map((question) => ({
      method: blocksFor(question),
      lead: leadOf(question),
      unit: question.series.benchmark.name,
    }));
    if (this.#asking.areFollowUps)
      return open.filter(({ method, lead }) => lead > 0 || trial.blocks(method) < (plan.firstLook ?? 0));
    // The guards have pairs for as long as a gate by the same method has.
    const areGuardsServed =
      this.#guardsAtRest.has(trial) ||
      (plan.hasFewLaunches && this.#hasRegression) ||
      open.some(({ method }) => method === design.method);
    return areGuardsServed ? open : [...open, { method: design.method, lead: 0 }];
  }

  look(trial: Trial, method: string, share: number): void {
    // A first look after one round comes before the other trials of that round have been asked about.
    // What stands apart shows its gates later still.
    for (const each of this.trials)
      if (each === trial || (each.blocks() > 0 && (!this.#questions.has(each) || each.plan.apart))) this.#ask(each);
    const gates = this.count;
    const due = this.#undecided(trial).filter((question) => blocksFor(question) === method);
    for (const question of due) {
      const finding = judge(question, share * alphaFor(1), gates);
      if (finding.verdict !== 'inconclusive') question.answer = finding;
    }
    // A guard that looks far worse must get the pairs to prove it, although the gates are answered.
    if (
      method === trial.design.method &&
      (trial.plan.hasFewLaunches || due.every(({ answer }) => answer)) &&
      !this.#hasSuspectGuard(trial)
    )
      this.#guardsAtRest.add(trial);
  }

  /** Call it when sampling has ended. Whatever is still open, or was never asked, gets the rest of its error rate. */
  evidence(sides: VariantPair, info?: BaselineInfo): Evidence {
    for (const trial of this.trials) this.#ask(trial);
    // A gate whose few pairs all met a slow mode on the head shows no noise itself, but the other gates show that mode.
    const hasFewPairs = (trial: Trial): boolean => trial.blocks() < FIRST_LOOK.launches;
    const swings = this.trials
      .filter(hasFewPairs)
      .flatMap((trial) => this.#questionsOf(trial).flatMap((each) => swingIn(each.series, pairsOf(each)) ?? []));
    const swing = swings.length > 0 ? medianOf(swings) : 0;
    const units = new Map(
      this.trials.flatMap((trial) => {
        const unit = {
          judge: this.#judgeOf(trial, sides, hasFewPairs(trial) ? swing : 0),
          bases: resultsByUnit(trial, sides[0]),
        };
        return trial.results(sides[1]).map(({ name }) => [name, unit]);
      }),
    );
    return {
      info,
      latest: { benchmarks: resultsOn(this.trials, sides[0]) },
      judge: (series) => units.get(series.benchmark.name)?.judge(series) ?? { verdict: 'new', notes: [] },
      baseMetric({ name, workload }, metric) {
        const base = units.get(name)?.bases(name);
        const found = findMetric(base, metric.name);
        return base?.workload === workload && found?.unit === metric.unit ? found : undefined;
      },
      notes: () => [],
    };
  }

  /** Gives the verdicts that one trial would have if its sampling ended now. */
  #judgeOf(trial: Trial, sides: VariantPair, swing?: number): Judge['judge'] {
    const [questionOf, gates] = [this.#asker(trial, sides), this.count];
    return (series) => {
      const question = questionOf(series);
      const { answer, restates } = question;
      const alpha = trial.looks(blocksFor(question)).remainingShare * alphaFor(1);
      const finding = judge(question, alpha, gates, swing);
      // Other gates may have had more blocks since. Those can show a failed base, or a change that starts late.
      const isOverturned =
        finding.pairs === undefined || (answer?.verdict === 'unchanged' && finding.verdict === 'regressed');
      if (answer && !isOverturned) return { ...answer, restates };
      const suspect = (finding.verdict === 'inconclusive' && leadOf(question) > 0) || undefined;
      return {
        ...withPossible(finding, () => judge(question, POSSIBLE_FACTOR * alpha, gates, swing)),
        suspect,
        restates,
      };
    };
  }

  /** Gives the question about a series, with the values of all blocks so far. */
  #asker(trial: Trial, sides: VariantPair): (series: Series) => Question {
    const bases = resultsByUnit(trial, sides[0]);
    return (series) => {
      const method = methodFor(trial.benchmark, { metric: series.metric.name, statistic: series.statistic });
      const earlier = this.#questions.get(trial)?.get(sides + keyOf(series));
      return { ...earlier, trial, sides, series, method, base: bases(series.benchmark.name) };
    };
  }

  /** Asks about each gate that the blocks so far have shown. */
  #ask(trial: Trial): void {
    const { duels, isWanted = () => true } = this.#asking;
    const questions = this.#questions.get(trial) ?? new Map<string, Question>();
    this.#questions.set(trial, questions);
    for (const sides of duels) {
      const questionOf = this.#asker(trial, sides);
      for (const series of trial.results(sides[1]).flatMap(gatedSeries).filter(isWanted))
        questions.set(sides + keyOf(series), questionOf(series));
    }
    this.#countRisks(trial);
  }

  #questionsOf(trial: Trial): Question[] {
    return [...(this.#questions.get(trial)?.values() ?? [])];
  }

  get #hasRegression(): boolean {
    return this.trials.some((trial) => this.#questionsOf(trial).some(({ answer }) => answer?.verdict === 'regressed'));
  }

  /** A costly launch is spent only on what could change the outcome: the first regression, or the order of a ranking. */
  #isWorthABlock(question: Question): boolean {
    const { trial } = question;
    if (!trial.plan.hasFewLaunches || trial.plan.firstLook === undefined) return true;
    const isRanking = trial.design.subject === undefined;
    if (!isRanking && this.#hasRegression) return false;
    if (pairsOf(question, blocksFor(question)).length < FEWEST_LAUNCH_PAIRS)
      return trial.blocks(blocksFor(question)) < FEWEST_LAUNCH_PAIRS;
    return leadOf(question) > 0 || (isRanking && judge(question, LEAD_ALPHA, 1).verdict === 'improved');
  }

  /** A metric of unknown direction has no verdict to wait for. */
  #undecided(trial: Trial): Question[] {
    const hasFailed = (side: string, unit: string): boolean =>
      trial.failures.has(side) ||
      (trial.observations(side).get(unit) ?? []).some(({ summary }) => summary?.state === 'failed');
    return this.#questionsOf(trial).filter(
      ({ answer, sides, series, method }) =>
        !answer &&
        series.metric.better !== 'unknown' &&
        !sides.some((side) => hasFailed(side, series.benchmark.name)) &&
        !trial.misfits.get(method.name)?.isUnmeasurable &&
        !method.isTakenOnce,
    );
  }

  #countRisks(trial: Trial): void {
    const questions = this.#questionsOf(trial);
    const { restated, risks } = restatements(
      questions.map((question) => {
        const { sides, series, method } = question;
        return {
          unit: sides + series.benchmark.name,
          metric: series.metric.name,
          moves: movesIn(series, pairsOf(question, trial.plan.apart?.[method.name] && method.name)),
        };
      }),
    );
    for (const [index, question] of questions.entries()) question.restates = restated[index];
    this.#risks.set(trial, risks);
  }

  #hasSuspectGuard(trial: Trial): boolean {
    const [sides, other] = this.#asking.duels;
    if (!sides || other || this.#asking.isWanted) return false;
    const [benchmarks, evidence] = [trial.results(sides[1]), { judge: this.#judgeOf(trial, sides) }];
    const gated = comparisonsOf({ benchmarks }, evidence);
    return benchmarks.some((result) => guardsBeside(gated, result, evidence).some(({ suspect }) => suspect));
  }
}
