// Decides what to measure next. It reads no clock and starts nothing, so its rules can be tested on plain numbers.
import type { Plan } from './plan.ts';

/** How long a benchmark that needs no launch keeps the machine before the next has its turn. */
const TURN_SECONDS = 2;

/** A trial's wish for more blocks by one method. */
export interface Demand {
  method: string;
  /** Taken so far. */
  blocks: number;
  /** The number of blocks at which its questions are judged next. */
  nextLook: number;
  /** How strongly the evidence points at a regression, in standard errors. 0 when it does not. */
  lead: number;
  /** For a method with limits of its own: those, and the seconds that count against them. */
  apart?: Account;
}

interface Account {
  plan: Pick<Plan, 'fewestBlocks' | 'mostBlocks' | 'mostSeconds'>;
  seconds: number;
}

/** What the allocator knows of a trial. */
export interface Claim {
  plan: Pick<Plan, 'inRounds' | 'fewestBlocks' | 'mostBlocks' | 'mostSeconds'>;
  /** As its budget counts them. */
  seconds: number;
  oneOffSeconds: number;
  /** All the time that a block takes on average. 0 before the first. */
  secondsPerBlock: number;
  demands: Demand[];
}

/** The trials of one job share their launches. It ends after so many blocks, or with the block that passes `seconds`. */
export interface Job<Claimant extends Claim> {
  tasks: { trial: Claimant; methods: string[] }[];
  blocks: number;
  seconds: number;
}

const NO_LIMIT = Number.POSITIVE_INFINITY;

/** Those of its demands that their counts and budgets allow. */
export function allowedOf(trial: Claim): Demand[] {
  return trial.demands.filter(({ blocks, apart }) => {
    const { plan, seconds } = apart ?? trial;
    const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
    return blocks < mostBlocks && (blocks < fewestBlocks || seconds < mostSeconds);
  });
}

/** Methods that stand apart go first, by themselves. Once they have enough for a verdict, the others get as much. */
export function dueOf(trial: Claim): Demand[] {
  const due = allowedOf(trial);
  const [apart, others] = [due.filter(({ apart }) => apart), due.filter(({ apart }) => !apart)];
  const isOwed = ({ blocks }: Demand): boolean => blocks < trial.plan.fewestBlocks;
  return apart.some(isOwed) || (apart.length > 0 && !others.some(isOwed)) ? apart : others;
}

/** Higher comes first: no block yet, then too few for a verdict, then the strongest lead. Nothing when none is due. */
function urgencyOf(trial: Claim): number | undefined {
  let urgency: number | undefined;
  for (const { blocks, lead } of dueOf(trial)) {
    const own =
      blocks === 0
        ? NO_LIMIT
        : blocks < trial.plan.fewestBlocks
          ? Number.MAX_VALUE
          : Math.min(lead, Number.MAX_SAFE_INTEGER);
    urgency = Math.max(urgency ?? 0, own);
  }
  return urgency;
}

/** Of equally urgent trials, the one that has had the least time. */
function mostUrgent<Claimant extends Claim>(trials: Claimant[], secondsLeft: number): Claimant | undefined {
  let [first, highest]: [Claimant | undefined, number] = [undefined, -1];
  for (const trial of trials) {
    const urgency = urgencyOf(trial);
    if (urgency === undefined) continue;
    const isBefore = urgency > highest || (urgency === highest && trial.seconds < (first?.seconds ?? 0));
    if (isBefore && trial.secondsPerBlock < secondsLeft) [first, highest] = [trial, urgency];
  }
  return first;
}

/** Gives nothing when no demand is due, or none fits into the time that is left. */
export function nextJob<Claimant extends Claim>(trials: Claimant[], secondsLeft: number): Job<Claimant> | undefined {
  const first = mostUrgent(trials, secondsLeft);
  if (!first) return undefined;
  const { plan, seconds, secondsPerBlock } = first;
  let spare = secondsLeft - secondsPerBlock;
  const joins = (trial: Claim): boolean => {
    if (!trial.plan.inRounds || dueOf(trial).length === 0 || trial.secondsPerBlock >= spare) return false;
    spare -= trial.secondsPerBlock;
    return true;
  };
  const together = plan.inRounds ? trials.filter((trial) => trial === first || joins(trial)) : [first];
  const tasks = together.map((trial) => ({ trial, methods: dueOf(trial).map(({ method }) => method) }));
  // One block of everything comes first. It tells how long the study will take, and how many gates there are.
  const due = dueOf(first);
  if (plan.inRounds || secondsPerBlock === 0 || due[0]?.apart) return { tasks, blocks: 1, seconds: 0 };
  const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
  const isOwed = due.some(({ blocks }) => blocks < fewestBlocks);
  const [last, mostOfTurn] = isOwed ? [fewestBlocks, NO_LIMIT] : [NO_LIMIT, mostSeconds - seconds];
  const counts = due.map(({ blocks, nextLook }) => Math.min(last, mostBlocks, nextLook) - blocks);
  return { tasks, blocks: Math.max(1, Math.min(...counts)), seconds: Math.min(TURN_SECONDS, spare, mostOfTurn) };
}

/** The time still to come, if every question is answered at its next look, and if none ever is. */
export function secondsToCome(trials: Claim[]): [least: number, most: number] {
  let [least, most] = [0, 0];
  for (const trial of trials) {
    const { plan, seconds, oneOffSeconds, secondsPerBlock } = trial;
    const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
    for (const { apart, blocks, nextLook } of allowedOf(trial)) {
      if (!apart || blocks === 0) continue;
      const owed = ((apart.plan.fewestBlocks - blocks) * apart.seconds) / blocks;
      least += Math.max(owed, Number.isFinite(nextLook) ? ((nextLook - blocks) * apart.seconds) / blocks : 0);
      const byCount = (((apart.plan.mostBlocks ?? NO_LIMIT) - blocks) * apart.seconds) / blocks || 0;
      most += Math.max(owed, Math.min(byCount, (apart.plan.mostSeconds ?? 0) - apart.seconds));
    }
    const due = allowedOf(trial).filter(({ apart }) => !apart);
    const done = Math.max(...due.map(({ blocks }) => blocks));
    if (!(done > 0)) continue;
    const last = Math.min(
      mostBlocks,
      Math.max(fewestBlocks, Math.ceil((done * (mostSeconds - oneOffSeconds)) / (seconds - oneOffSeconds))),
    );
    least += (Math.min(last, Math.max(...due.map(({ nextLook }) => nextLook))) - done) * secondsPerBlock;
    most += (last - done) * secondsPerBlock;
  }
  return [Math.min(least, most), most];
}
