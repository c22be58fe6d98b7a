import { someNames } from '../../../model/doubt.ts';
import type { ProfilerName } from '../../../model/profile.ts';
import { isMemory } from '../../../model/profile-measures.ts';
import type { ProfiledSides } from '../../../model/stacks.ts';
import type { Recording } from '../../../recording/recording.ts';
import { BASE, HEAD } from '../../../subject/variant.ts';
import { alphaFor } from '../../../verdict/error-rates.ts';
import {
  compareProfiles,
  type ProfileComparison,
  slowdownWithoutCrowding,
} from '../../../verdict/profile/compare-profiles.ts';
import { chargedToRepository } from '../../../verdict/profile/own-frames.ts';
import { exactly, FEWEST_BLOCKS, type Plan } from '../../plan.ts';
import type { Questions, Study } from '../../study.ts';
import { Trial } from '../../trial.ts';
import { profile } from './method.ts';
import type { Task } from './task.ts';

/** Without a base, or when the deadline comes. */
const FEWEST_REPEATS = 3;
const FIRST_LOOK = 6;
/** Without a regression there is probably nothing to find. */
const MOST_PAIRS = { regressed: 48, otherwise: 12 };
/** A function leads if it would be named at this multiple of the error rate. */
const LEAD_SHARE = 25;

export interface ProfileAnswer extends ProfileComparison {
  sides: ProfiledSides;
  profiler: ProfilerName;
  slowdown?: number;
}

function planOf({ benchmark, lineup, regression, measure, costlySeconds, sharesLaunches }: Task): Plan {
  const common = { ...exactly(FEWEST_REPEATS), inRounds: false, amountAfter: () => ({ iterations: 1 }) };
  if (lineup.sides.length === 1) return common;
  if (costlySeconds !== undefined && measure !== 'instructions')
    return { ...common, ...exactly(isMemory(measure) ? FEWEST_BLOCKS : MOST_PAIRS.otherwise) };
  // A function that has doubled the time shows in one launch, and more launches of a whole system take minutes.
  if (sharesLaunches && measure === 'time') return { ...common, ...exactly(FIRST_LOOK) };
  const mostBlocks = MOST_PAIRS[regression > 0 ? 'regressed' : 'otherwise'];
  // Counts are slow to take, and hardly vary.
  const [fewestBlocks, firstLook] =
    measure === 'instructions' ? [FEWEST_REPEATS, FEWEST_REPEATS] : [FEWEST_BLOCKS, FIRST_LOOK];
  return { ...common, fewestBlocks, mostBlocks, mostSeconds: benchmark.budget, firstLook };
}

/** Only one side may be blamed, so the whole error rate goes to that end of each interval. */
function judge(trial: Trial<Task>, share: number): ProfileAnswer | undefined {
  const task = trial.design.task as Task;
  const takenOn = (side: string): NonNullable<Recording['profile']>[] =>
    (trial.observations(side).get(task.name) ?? []).flatMap(({ recordings }) => recordings[0]?.profile ?? []);
  const [base = [], head = []] = [BASE, HEAD].map(takenOn);
  const last = head.at(-1);
  if (!last || trial.failures.size > 0 || head.length < FEWEST_REPEATS) return undefined;
  const sides = {
    base: base.length > 0 ? base.map(({ repeat }) => repeat) : undefined,
    head: head.map(({ repeat }) => repeat),
  };
  // With N requests under way, each also waits for the added work of the others.
  const timed = slowdownWithoutCrowding(sides, task);
  const slowdown = timed && timed / (task.isLatency ? last.concurrency : 1);
  const comparison = compareProfiles(
    isMemory(task.measure) ? chargedToRepository(sides) : sides,
    { ...task, slowdown },
    2 * share * alphaFor(1),
  );
  return { ...comparison, sides, slowdown, profiler: last.profiler };
}

/**
 * The Flight Recorder is slow to start and to read, so a budget may hold too few pairs to prove anything. While a
 * function leads, it gets more. That adds no error, as only a lost lead or the last pair ends them.
 */
function deservesOvertime(trial: Trial<Task>): boolean {
  const { fewestBlocks, mostSeconds = Number.POSITIVE_INFINITY } = trial.plan;
  const blocks = trial.blocks();
  if (trial.seconds < mostSeconds || blocks < fewestBlocks || blocks >= MOST_PAIRS.otherwise) return false;
  const lead = judge(trial, LEAD_SHARE);
  return lead?.profiler === 'jfr' && lead.finding === 'functions';
}

/** For each task: which functions take the time that the head has added? */
export class Causes implements Questions {
  readonly trials: Trial<Task>[];
  readonly title: string;
  readonly #answers = new Map<Trial, ProfileAnswer>();

  constructor(study: Study, tasks: Task[]) {
    this.title = `Profiling ${someNames(tasks.map(({ name }) => name)).replaceAll('`', '')}`;
    this.trials = tasks.map(
      (task) =>
        new Trial(study, { ...task.lineup, benchmark: task.benchmark, plan: planOf(task), method: profile.name, task }),
    );
  }

  open(trial: Trial<Task>): { method: string; lead: number }[] {
    if (!this.#answers.has(trial) && deservesOvertime(trial))
      trial.plan = { ...trial.plan, fewestBlocks: trial.blocks() + 1 };
    return this.#answers.has(trial) ? [] : [{ method: profile.name, lead: 0 }];
  }

  look(trial: Trial<Task>, _method: string, share: number): void {
    const answer = judge(trial, share);
    if (answer?.isSettled) this.#answers.set(trial, answer);
  }

  /** Nothing when its trial failed, or had too few repeats. */
  answerOf(trial: Trial<Task>): ProfileAnswer | undefined {
    return this.#answers.get(trial) ?? judge(trial, trial.looks(profile.name).remainingShare);
  }
}
