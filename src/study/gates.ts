import type { BenchmarkConfig } from '../config/config.ts';
import type { BaselineInfo } from '../model/report.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { comparisonsOf } from '../verdict/build-report.ts';
import { alphaFor, POSSIBLE_FACTOR, withPossible } from '../verdict/error-rates.ts';
import type { Evidence } from '../verdict/evidence.ts';
import { guardsBeside } from '../verdict/guards.ts';
import { movesIn, type Pairing, type VariantPair } from '../verdict/judge-pairs.ts';
import { judgePaired } from '../verdict/paired.ts';
import { restatements } from '../verdict/restatements.ts';
import { type Finding, gatedSeries, type Series } from '../verdict/series.ts';
import { usualSwing } from '../verdict/usual-swing.ts';
import type { Demand } from './allocator.ts';
import { methodFor } from './methods/methods.ts';
import { FIRST_LOOK } from './plan.ts';
import type { Questions } from './study.ts';
import { resultsOn, type Trial } from './trial.ts';

/** The evidence points at a regression when it would be one at this error rate, which is about one standard error. */
const LEAD_ALPHA = 1 / 6;

/** Whether one gated value of one unit differs between two sides. */
interface Question {
  trial: Trial;
  sides: VariantPair;
  series: Series;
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

function baseOf(trial: Trial, side: string): (unit: string) => Benchmark | undefined {
  const results = trial.results(side);
  const byName = new Map(results.map((result) => [result.name, result]));
  return (unit) => (trial.failures.has(side) ? results[0] : byName.get(unit));
}

/** The gates of some trials. Each is judged here, and answered once: at the first look that is clear, or at the end. */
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

  open(trial: Trial): Pick<Demand, 'method' | 'lead'>[] {
    const { benchmark, design } = trial;
    // The first block tells which units there are, but the config already tells which methods they need.
    if (trial.blocks() === 0)
      return (benchmark.policy.gates ?? []).map((gate) => ({ method: methodFor(benchmark, gate).name, lead: 0 }));
    if (!this.#questions.has(trial)) this.#ask(trial);
    this.#countRisks(trial);
    const open = this.#undecided(trial).map((question) => ({
      method: this.#methodOf(question),
      lead: this.#leadOf(question),
    }));
    if (this.#asking.areFollowUps) return open.filter(({ lead }) => lead > 0);
    return this.#guardsAtRest.has(trial) ? open : [...open, { method: design.method, lead: 0 }];
  }

  look(trial: Trial, method: string, share: number): void {
    this.#ask(trial);
    this.#countRisks(trial);
    const gates = this.count;
    for (const question of this.#undecided(trial).filter((each) => this.#methodOf(each) === method)) {
      const finding = this.#judge(question, share * alphaFor(1), gates);
      if (finding.verdict !== 'inconclusive') question.answer = finding;
    }
    if (method !== trial.design.method) return;
    // A guard that looks far worse must get the pairs to prove it, although the gates are answered.
    const isBusy = this.#undecided(trial).some((each) => this.#methodOf(each) === method);
    if (isBusy || this.#hasSuspectGuard(trial, share)) this.#guardsAtRest.delete(trial);
    else this.#guardsAtRest.add(trial);
  }

  /** Call it when sampling has ended. Whatever is still open, or was never asked, gets the rest of its error rate. */
  evidence(sides: VariantPair, info?: BaselineInfo): Evidence {
    const units = new Map<string, Pick<Question, 'trial' | 'base'>>();
    const few: Parameters<typeof usualSwing>[0] = [];
    for (const trial of this.trials) {
      this.#ask(trial);
      this.#countRisks(trial);
      const bases = baseOf(trial, sides[0]);
      for (const head of trial.results(sides[1])) {
        units.set(head.name, { trial, base: bases(head.name) });
        if (trial.blocks() < FIRST_LOOK.launches)
          few.push({ head, pairs: trial.pairs(head.name, trial.design.method, sides) });
      }
    }
    const [gates, swing] = [this.count, usualSwing(few)];
    const judge = (series: Series): Finding => {
      const unit = units.get(series.benchmark.name);
      if (!unit) return { verdict: 'new', notes: [] };
      const { trial } = unit;
      const question = { ...this.#questions.get(trial)?.get(sides + keyOf(series)), ...unit, sides, series };
      const { answer, restates } = question;
      if (answer) return { ...atLatestValue(answer, series), restates };
      const alpha = trial.looks(this.#methodOf(question)).remainingShare * alphaFor(1);
      const judgeAt = (factor: number): Finding =>
        this.#judge(question, factor * alpha, gates, trial.blocks() < FIRST_LOOK.launches ? swing : 0);
      const finding = withPossible(judgeAt(1), () => judgeAt(POSSIBLE_FACTOR));
      const suspect = (finding.verdict === 'inconclusive' && this.#leadOf(question) > 0) || undefined;
      return { ...finding, suspect, restates };
    };
    return {
      info,
      latest: { benchmarks: resultsOn(this.trials, sides[0]) },
      judge,
      baseMetric({ name, workload }, metric) {
        const base = units.get(name)?.base;
        const found = findMetric(base, metric.name);
        return base?.workload === workload && found?.unit === metric.unit ? found : undefined;
      },
      notes: () => [],
    };
  }

  /** Asks about each gate that the blocks so far have shown, and brings the values of the open ones up to date. */
  #ask(trial: Trial): void {
    const { duels, isWanted = () => true } = this.#asking;
    const questions = this.#questions.get(trial) ?? new Map<string, Question>();
    this.#questions.set(trial, questions);
    for (const sides of duels) {
      const bases = baseOf(trial, sides[0]);
      for (const series of trial.results(sides[1]).flatMap(gatedSeries).filter(isWanted)) {
        const key = sides + keyOf(series);
        questions.set(key, { ...questions.get(key), trial, sides, series, base: bases(series.benchmark.name) });
      }
    }
  }

  /** A metric of unknown direction has no verdict to wait for. */
  #undecided(trial: Trial): Question[] {
    return [...(this.#questions.get(trial)?.values() ?? [])].filter(
      ({ answer, sides, series }) =>
        !answer &&
        series.metric.better !== 'unknown' &&
        !sides.some((side) => trial.failures.has(side)) &&
        !trial.misfits.get(methodOfGate(trial.benchmark, series).name)?.isUnmeasurable,
    );
  }

  #countRisks(trial: Trial): void {
    const questions = [...(this.#questions.get(trial)?.values() ?? [])];
    const found = restatements(
      questions.map(({ sides, series }) => ({
        unit: sides + series.benchmark.name,
        metric: series.metric.name,
        moves: movesIn(series, trial.pairs(series.benchmark.name, trial.design.method, sides)),
      })),
    );
    for (const [index, question] of questions.entries()) question.restates = found.restated[index];
    this.#risks.set(trial, found.risks);
  }

  /** The method whose blocks answer it. */
  #methodOf({ trial, series }: Question): string {
    const { name } = methodOfGate(trial.benchmark, series);
    return trial.misfits.has(name) ? trial.design.method : name;
  }

  #leadOf(question: Question): number {
    const { verdict, change } = this.#judge(question, LEAD_ALPHA, 1);
    if (verdict !== 'regressed') return 0;
    return change ? Math.abs((2 * change.estimate) / (change.high - change.low)) : 1;
  }

  #hasSuspectGuard(trial: Trial, share: number): boolean {
    const [sides, other] = this.#asking.duels;
    if (!sides || other || this.#asking.isWanted) return false;
    const bases = baseOf(trial, sides[0]);
    const judge = (series: Series): Finding => {
      const question = { trial, sides, series, base: bases(series.benchmark.name) };
      const answer = this.#questions.get(trial)?.get(sides + keyOf(series))?.answer;
      const finding = answer ?? this.#judge(question, share * alphaFor(1), this.count);
      return { ...finding, suspect: finding.verdict === 'inconclusive' && this.#leadOf(question) > 0 };
    };
    const benchmarks = trial.results(sides[1]);
    const gated = comparisonsOf({ benchmarks }, { judge });
    return benchmarks.some((result) => guardsBeside(gated, result, { judge }).some(({ suspect }) => suspect));
  }

  #judge({ trial, sides, series, base }: Question, alpha: number, gates: number, swing?: number): Finding {
    const { plan, design } = trial;
    const seconds = trial.seconds - trial.oneOffSeconds;
    const method = methodOfGate(trial.benchmark, series);
    const pairingBy = (name: string): Pairing => {
      const pairs = trial.pairs(series.benchmark.name, name, sides);
      return { base, pairs, seconds, setting: plan.setting, gates, swing };
    };
    const judge = (each: Series, pairing: Pairing): Finding => judgePaired(each, pairing, alpha);
    const [main, misfit] = [pairingBy(design.method), trial.misfits.get(method.name)];
    const finding = method.judge?.(series, { misfit, main, own: pairingBy(method.name), judge }) ?? judge(series, main);
    return { head: series.head, ...finding };
  }
}

function methodOfGate(benchmark: BenchmarkConfig, { metric, statistic }: Series): ReturnType<typeof methodFor> {
  return methodFor(benchmark, { metric: metric.name, statistic });
}

/** Other gates may have had more blocks since. The change stands, and the base is the head's latest value without it. */
function atLatestValue(answer: Finding, { head }: Series): Finding {
  const { change, standardError, method } = answer;
  if (!change || standardError === undefined || method === 'one-core') return answer;
  return { ...answer, head, base: Number((head / (1 + change.estimate)).toPrecision(12)) };
}
