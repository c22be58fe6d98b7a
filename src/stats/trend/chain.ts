// Finds changes in a chain of paired ratios. Their errors add up, so the chained level wanders even when nothing
// changes. The test is therefore on sums of links against their summed errors, and never on the level.
import { rootMeanSquare } from 'simple-statistics';
import { studentCritical } from '../distributions.ts';
import { medianOf, runningSums } from '../summary.ts';
import { evidenceNeeded, evidenceOfScore } from './evidence.ts';
import { excludesZero, type Move, stepTo, TREND_ERROR_RATE } from './moves.ts';
import { SHORTEST_RAMP } from './ramp.ts';
import { INTERVAL_SCORE } from './shift.ts';

/** Two checkouts may differ by this much for reasons other than their code, and the same way at every commit. */
const SHARED_BIAS = 0.001;
/** The error rate is spread over this many links even while the chain is shorter, since it will grow. */
const EXPECTED_LINKS = 200;
/** Normal noise next to never goes this many times as far as its median, so such a difference is a step. */
const STEP_MULTIPLE = 5;
/** The chance that noise makes one link a jump, in either direction. */
const JUMP_ERROR_RATE = 0.001;

/** The logarithm of one commit's ratio to its base. */
export interface Link {
  /** The point that it leads to. */
  at: number;
  size: number;
  /** The standard error of `size`, and the degrees of freedom that this rests on. */
  error: number;
  freedom: number;
  /** The run's own interval excludes zero, so its report named this change. */
  isProved?: boolean;
}

export type ChainMove = Omit<Move, 'level'>;

/** A few pairs can understate their own error, and none can see what differs between two builds. The chain can. */
export function withHonestErrors(links: Link[]): Link[] {
  const least = Math.max(medianOf(links.map(({ error }) => error)), SHARED_BIAS);
  // A run stops early when its pairs happen to agree, so the usual noise of one pair says what so few are worth.
  const pairNoise = medianOf(links.map(({ error, freedom }) => error * Math.sqrt(freedom + 1)));
  const floored = links.map((link) => ({
    ...link,
    error: Math.max(link.error, least, pairNoise / Math.sqrt(link.freedom + 1)),
  }));
  if (links.length < SHORTEST_RAMP) return floored;
  // Neighbours share the pace of a drift, so their differences show only the noise.
  const distances = floored.slice(1).map(({ size, error }, index) => {
    const previous = floored[index] as Link;
    return Math.abs(size - previous.size) / Math.hypot(error, previous.error);
  });
  const furthest = STEP_MULTIPLE * medianOf(distances);
  const excess = Math.max(1, rootMeanSquare(distances.filter((distance) => distance <= furthest)));
  return floored.map((link) => ({ ...link, error: link.error * excess }));
}

/** The change over neighbouring links, with its 99% interval. */
export function sumOf(links: Link[]): Pick<Move, 'size' | 'low' | 'high'> {
  const size = links.reduce((sum, link) => sum + link.size, 0);
  const reach = INTERVAL_SCORE * Math.hypot(...links.map(({ error }) => error)) + SHARED_BIAS * links.length;
  return { size, low: size - reach, high: size + reach };
}

interface Window {
  from: number;
  to: number;
  score: number;
}

/** The neighbouring links whose sum has the most evidence to spare. */
function strongestWindow(links: Link[], neededFor: (width: number) => number): Window {
  const sums = runningSums(Float64Array.from(links, ({ size }) => size));
  const variances = runningSums(Float64Array.from(links, ({ error }) => error ** 2));
  let best = { from: 0, to: 0, score: 0, spare: Number.NEGATIVE_INFINITY };
  // Wide windows that differ by a link or two say the same, so their widths grow by about 3% at a time.
  for (let width = 1; width <= links.length; width += 1 + (width >> 5)) {
    let [start, score] = [0, 0];
    for (let from = 0; from + width <= links.length; from++) {
      const excess = Math.abs((sums[from + width] ?? 0) - (sums[from] ?? 0)) - SHARED_BIAS * width;
      const own = excess / Math.sqrt((variances[from + width] ?? 0) - (variances[from] ?? 0));
      if (own > score) [start, score] = [from, own];
    }
    const spare = evidenceOfScore(score) - neededFor(width);
    if (spare > best.spare) best = { from: start, to: start + width, score, spare };
  }
  return best;
}

function moveOver(links: Link[], step?: Link): ChainMove {
  const [surelyBefore, surelyAfter] = [(links[0]?.at ?? 0) - 1, links.at(-1)?.at ?? 0];
  const span = step ? { start: step.at - 1, end: step.at } : { start: surelyBefore, end: surelyAfter };
  return { kind: step ? 'step' : 'drift', ...span, surelyBefore, surelyAfter, ...sumOf(links) };
}

function freedomOf(links: Link[]): number {
  return links.reduce((sum, link) => sum + link.freedom, 0);
}

/** Later links wander, so what a run proved is undone only by another proof, or by a sum beyond their errors. */
function isUndone({ size, isProved }: Link, later: Link[]): boolean {
  const sum = sumOf(later);
  return (
    sum.size / size <= -0.5 &&
    (!isProved || excludesZero(sum) || later.some((link) => link.isProved && link.size * size < 0))
  );
}

/** The links of `newest` that their runs proved, or that stand out from their errors, and still stand. The clearest is first. */
export function findLinkJumps(newest: Link[], all: Link[]): Move[] {
  const scoreOf = ({ size, error }: Link): number => (Math.abs(size) - SHARED_BIAS) / error;
  return newest
    .filter((link) => link.isProved || scoreOf(link) > studentCritical(JUMP_ERROR_RATE / 2, freedomOf(all)))
    .filter((link) => !isUndone(link, newest.slice(newest.indexOf(link) + 1)))
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .map((link) => stepTo(link.at, { level: 0, ...sumOf([link]) }));
}

/** `links` are oldest first, with honest errors. So are the moves. */
export function findChainMoves(links: Link[], errorRate: number = TREND_ERROR_RATE): ChainMove[] {
  const freedom = freedomOf(links);
  const neededFor = (width: number): number =>
    width > 1
      ? evidenceNeeded(errorRate, links.length, width)
      : Math.log(Math.max(links.length, EXPECTED_LINKS) / errorRate);
  const holds = (score: number, width: number): boolean =>
    score > studentCritical(Math.exp(-neededFor(width)) / 2, freedom);

  function search(part: Link[]): ChainMove[] {
    const { from, to, score } = strongestWindow(part, neededFor);
    if (score === 0 || !holds(score, to - from)) return [];
    const window = part.slice(from, to);
    const isSlow = window.length >= SHORTEST_RAMP;
    const pace = isSlow ? medianOf(window.map(({ size }) => size)) : 0;
    const direction = Math.sign(sumOf(window).size);
    const standOut = ({ size, error }: Link): number => (direction * (size - pace) - SHARED_BIAS) / error;
    const sharpest = window.reduce((best, link) => (standOut(link) > standOut(best) ? link : best));
    if (holds(standOut(sharpest), 1))
      return [moveOver([sharpest], sharpest), ...search(part.filter((link) => link !== sharpest))];
    return [...search(part.slice(0, from)), moveOver(window, isSlow ? undefined : sharpest), ...search(part.slice(to))];
  }
  return search(links).sort((a, b) => a.end - b.end);
}
