import type { Amount, BenchmarkConfig } from '../config/config.ts';
import { isOneCoreGate, onOneCore } from '../model/metrics.ts';
import type { Method } from '../model/report.ts';
import { Recording } from '../recording/recording.ts';
import type { Checkout } from '../subject/checkout.ts';
import { kindOf } from '../workloads/kinds.ts';
import { BLOCKS_TO_JUDGE_FIT, distortionMisfit, foreseenMisfit, type Misfit, waitingMisfit } from './one-core/fit.ts';
import { areWarmEarly } from './one-core/warm-early.ts';
import type { Plan } from './plan.ts';
import { FIRST_LOOK } from './sampling.ts';
import { type Block, Stage, type StageResult } from './stage.ts';
import type { Tally } from './tally.ts';

/** A variant that takes part in an experiment, and all that was recorded of it. */
export interface Entrant {
  checkout: Checkout;
  tally: Tally;
}

export type Recordings = Map<Entrant, Recording[]>;

/** What was measured of one benchmark of the config. Its own `blocks` are those in which the variants took turns. */
export interface TrialResult extends StageResult {
  benchmark: BenchmarkConfig;
  /** The time that all blocks took, as the budget counts it. */
  seconds: number;
  setting: Plan['setting'];
  /** For a gate on CPU time: the blocks in which the variants shared one core, or why there are none. */
  oneCore?: StageResult;
  misfit?: Misfit;
  /** The variant that could not be set up or kept running. */
  launchFailure?: { variant: string; error: string };
  /** In a look for an early end, the method whose gates are asked about. */
  lookingAt?: Method;
}

/** What the trials of one experiment share. */
export interface Field {
  entrants: Entrant[];
  /** The variant under test, without which the others are not worth measuring. */
  subject?: Entrant;
  /** Those that a process can be pinned to. */
  cores: number[];
  /** Gives a sequence of orders. Each `purpose` has its own. */
  ordersFor(...purpose: string[]): () => Entrant[];
}

/** A round without turns takes half as long, so this shares the time evenly while both methods are in doubt. */
const ROUNDS_FOR_EACH_IN_TURN = 3;

/** Of recordings from a shared core, only the CPU time means anything. */
function cpuTimeAlone(recordings: Recording[], metric: string): Recording[] {
  return recordings.flatMap(({ name, readings }) => {
    const reading = readings.get(metric);
    if (!reading) return [];
    const kept = new Recording(name);
    kept.readings.set(onOneCore(metric), {
      ...reading,
      definition: { ...reading.definition, name: onOneCore(metric) },
    });
    return kept;
  });
}

/** One benchmark of the config on its way to a verdict. */
export class Trial {
  readonly benchmark: BenchmarkConfig;
  readonly plan: Plan;
  /** The gated metric that is best measured on one core, if there is one. */
  readonly cpuMetric: string | undefined;
  /** For a command: whether each variant wanted a CPU, each time that it was looked at on the shared core. */
  readonly busyLooks: Map<Entrant, boolean[]>;
  /** For a server, in each of the first rounds: a request's CPU time early in the warm-up, over that late in it. */
  readonly coldCosts: Map<Entrant, number[]>;
  /** As the budget counts them. */
  seconds = 0;
  /** The rest of the time: what slow launches took beyond their share of the budget. */
  loadingSeconds = 0;
  readonly #field: Field;
  readonly #active: Set<Entrant>;
  readonly #inTurn: Stage;
  #oneCore: Stage | undefined;
  #misfit: Misfit | undefined;
  #launchFailure: TrialResult['launchFailure'];
  readonly #warmUpOrder: () => Entrant[];
  readonly #burstOrder: () => Entrant[];
  readonly #oneCoreOrder: () => Entrant[];

  constructor(benchmark: BenchmarkConfig, plan: Plan, field: Field) {
    const variants = field.entrants.map(({ checkout }) => checkout.variant);
    this.benchmark = benchmark;
    this.plan = plan;
    this.#field = field;
    this.#active = new Set(field.entrants);
    this.busyLooks = new Map(field.entrants.map((entrant) => [entrant, []]));
    this.coldCosts = new Map(field.entrants.map((entrant) => [entrant, []]));
    this.#inTurn = new Stage(plan);
    this.#warmUpOrder = field.ordersFor(benchmark.name, 'warm-up');
    this.#burstOrder = field.ordersFor(benchmark.name);
    this.#oneCoreOrder = field.ordersFor(benchmark.name, 'one core');
    this.cpuMetric =
      variants.length > 1 && !kindOf(benchmark).readsResults
        ? benchmark.policy.gates?.find(isOneCoreGate)?.metric
        : undefined;
    if (this.cpuMetric === undefined) return;
    this.#misfit = foreseenMisfit(benchmark, this.cpuMetric, variants, field.cores);
    if (!this.#misfit) this.#oneCore = new Stage(plan);
  }

  get isDone(): boolean {
    return this.#active.size === 0;
  }

  get blockCount(): number {
    return Math.max(this.#inTurn.blocks.length, this.#oneCore?.blocks.length ?? 0);
  }

  /** False also once all variants but one have failed. */
  get isComparing(): boolean {
    return this.#active.size > 1;
  }

  /** Whether a short warm-up is known to be enough for measuring CPU time. */
  get isWarmEarly(): boolean {
    return areWarmEarly([...this.#active].map((entrant) => this.coldCosts.get(entrant) ?? []));
  }

  get needsTurns(): boolean {
    const sinceFirstLook = this.blockCount - FIRST_LOOK.launches + 1;
    const isForOneCoreAlone =
      this.needsOneCore && this.isWarmEarly && sinceFirstLook > 0 && sinceFirstLook % ROUNDS_FOR_EACH_IN_TURN > 0;
    return (this.#inTurn.isOpen && !isForOneCoreAlone) || !this.isComparing;
  }

  get needsOneCore(): boolean {
    return this.isComparing && (this.#oneCore?.isOpen ?? false);
  }

  /** How much each variant does in the next block. */
  get amount(): Amount {
    if (!this.isComparing) return this.benchmark.amount;
    return this.plan.amountAfter(this.#inTurn.blocks.length, this.#oneCore ? 2 : 1);
  }

  has(entrant: Entrant): boolean {
    return this.#active.has(entrant);
  }

  nextWarmUpOrder(): Entrant[] {
    return this.#warmUpOrder().filter((entrant) => this.has(entrant));
  }

  nextBurstOrder(): Entrant[] {
    return this.#burstOrder();
  }

  nextOneCoreOrder(): Entrant[] {
    return this.#oneCoreOrder().filter((entrant) => this.has(entrant));
  }

  /** Each block uses the next core, so that one slow core cannot affect them all. */
  nextCore(): number {
    const { cores } = this.#field;
    return cores[(this.#oneCore?.blocks.length ?? 0) % cores.length] ?? 0;
  }

  /** Recordings that lack a variant, as when another's failure cut them short, make no block. */
  addBlock(recordings: Recordings): void {
    if (this.isDone || ![...this.#active].every((entrant) => recordings.has(entrant))) return;
    const { benchmark, isComparing } = this;
    this.#record(this.#inTurn, recordings);
    // The last variant left has its numbers, and nothing to be compared with.
    if (!isComparing && this.#field.entrants.length > 1) this.#active.clear();
    for (const entrant of this.#active) if (entrant.tally.errorOf(benchmark) !== undefined) this.#retire(entrant);
  }

  addOneCoreBlock(recordings: Recordings): void {
    const { cpuMetric = '' } = this;
    const kept: Recordings = new Map([...recordings].map(([entrant, own]) => [entrant, cpuTimeAlone(own, cpuMetric)]));
    if (this.#oneCore) this.#record(this.#oneCore, kept);
  }

  /** From now on CPU time is judged by the blocks in which the variants take turns. */
  leaveOneCore(misfit: Misfit): void {
    this.#oneCore = undefined;
    if (!this.#misfit?.isUnmeasurable) this.#misfit = misfit;
  }

  /** The benchmark failed on one variant. The others go on, unless that was the subject. */
  fail(entrant: Entrant, error: string): void {
    entrant.tally.fail(this.benchmark, error);
    this.#retire(entrant);
  }

  /** A variant could not be set up or kept running. That fails the subject too, which would otherwise pass as `new`. */
  failLaunch(entrant: Entrant, error: string): void {
    const { name, title, mayNotLaunch, advice } = entrant.checkout.variant;
    this.#launchFailure ??= { variant: name, error };
    const subject = mayNotLaunch ? entrant : (this.#field.subject ?? entrant);
    const cause = subject === entrant ? error : `On ${title}: ${error}`;
    this.fail(subject, advice ? `${cause}\n${advice}` : cause);
  }

  /** Ends each stage whose count is reached, whose time is up or whose verdicts are clear, and the trial with the last. */
  review(isSettled: (result: TrialResult) => boolean): void {
    if (!this.isComparing && this.#field.entrants.length > 1) return;
    const oneCore = this.#oneCore;
    oneCore?.review(this.seconds, (look) => isSettled({ ...this.result(), oneCore: look, lookingAt: 'one-core' }));
    if (oneCore && oneCore.blocks.length === Math.min(BLOCKS_TO_JUDGE_FIT, this.plan.blocks ?? BLOCKS_TO_JUDGE_FIT)) {
      const misfit =
        waitingMisfit([...this.busyLooks.values()]) ??
        distortionMisfit(this.cpuMetric ?? '', this.#inTurn.blocks, oneCore.blocks);
      if (misfit) this.leaveOneCore(misfit);
    }
    this.#inTurn.review(this.seconds, (look) => isSettled({ ...this.result(), ...look, lookingAt: 'in-turn' }));
    if (!this.#inTurn.isOpen && !this.#oneCore?.isOpen) this.#active.clear();
  }

  /** The least and the most time still to come. */
  estimate(): number[] {
    if (!this.isComparing || this.blockCount === 0) return [0, 0];
    const wholes = this.#inTurn.sampling.estimate(this.seconds / this.blockCount);
    return wholes.map((whole) => Math.max(0, whole - this.seconds) * (1 + this.loadingSeconds / this.seconds));
  }

  result(): TrialResult {
    const { benchmark, seconds, plan } = this;
    const methods = { ...this.#inTurn.result(), oneCore: this.#oneCore?.result(), misfit: this.#misfit };
    return { benchmark, seconds, setting: plan.setting, launchFailure: this.#launchFailure, ...methods };
  }

  #record({ blocks }: Stage, recordings: Recordings): void {
    const { benchmark, isComparing } = this;
    const round = benchmark.usesServer ? blocks.length + 1 : 1;
    const block: Block = new Map();
    for (const entrant of this.#active) {
      const { checkout, tally } = entrant;
      const own = recordings.get(entrant) ?? [];
      tally.add(benchmark, round, own);
      if (isComparing) block.set(checkout.variant.name, tally.summarise(benchmark, own));
    }
    blocks.push(block);
  }

  #retire(entrant: Entrant): void {
    if (entrant === this.#field.subject) this.#active.clear();
    else this.#active.delete(entrant);
  }
}
