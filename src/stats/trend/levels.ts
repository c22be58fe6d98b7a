// Cuts a series where its level changed. The trend and the stored baseline both rest on this.
import { Ranking } from '../ranks.ts';
import { runningSums } from '../summary.ts';
import { type Shape, shapeOf } from './drifts.ts';
import { chanceOfModes, evidenceNeeded, rankEvidence, sizeEvidence } from './evidence.ts';
import { type Locator, locatorOf, overlayGain, sidesOf } from './locate.ts';
import { proposeEdges, SHORTEST_LEVEL } from './propose.ts';

/** A level between two others must have lasted this long, or it was a burst of outliers. */
const SHORTEST_INNER_LEVEL = 5;
/** A young series can pass for two levels in about this many ways, when it only has two modes. */
const WAYS_OF_MODES = 10;

export interface Levels extends Shape {
  /** 0, the first point of each later level, and the length. */
  edges: number[];
}

/** A step with the far ends of its two levels. */
type Step = [from: number, at: number, to: number];

/** No size of step can make up for too few points: they might be a burst, or a mode that had not shown yet. */
function hasLasted([from, at, to]: Step, points: number, errorRate: number): boolean {
  const fewest = (isInner: boolean): number => (isInner ? SHORTEST_INNER_LEVEL : SHORTEST_LEVEL);
  if (at - from < fewest(from > 0) || to - at < fewest(to < points)) return false;
  return WAYS_OF_MODES * chanceOfModes(at, points - at) <= errorRate;
}

/** Drops steps until all that remain hold against their neighbours. */
function prune(values: Float64Array, edges: number[], holds: (step: Step) => boolean): void {
  const sums = runningSums(values);
  const meanOf = (from: number, to: number): number => ((sums[to] ?? 0) - (sums[from] ?? 0)) / (to - from);
  // The smallest goes first, since a large step may fail only because a chance one has cut its level short.
  const weightOf = (step: number): number => {
    const [from = 0, at = 0, to = 0] = edges.slice(step, step + 3);
    if (holds([from, at, to])) return Number.POSITIVE_INFINITY;
    return Math.abs(meanOf(at, to) - meanOf(from, at)) / Math.sqrt(1 / (at - from) + 1 / (to - at));
  };
  const weights = edges.slice(2).map((_, step) => weightOf(step));
  for (let least = Math.min(...weights); Number.isFinite(least); least = Math.min(...weights)) {
    const lightest = weights.indexOf(least);
    edges.splice(lightest + 1, 1);
    weights.splice(lightest, 1);
    for (const step of [lightest - 1, lightest]) if (step in weights) weights[step] = weightOf(step);
  }
}

function relocate(locate: Locator, edges: number[]): void {
  for (let step = 1; step < edges.length - 1; step++) {
    const [from = 0, guess = 0, to = 0] = edges.slice(step - 1, step + 2);
    edges[step] = locate(from, guess, to).at;
  }
}

/** `errorRate` is the chance that a flat series of independent points, searched after each new one, is ever cut. */
export function findLevels(values: Float64Array, errorRate: number, locate: Locator = locatorOf(values)): Levels {
  const ranking = new Ranking(values);
  const edges = proposeEdges(values, ranking);
  let shape: Shape = { drifts: [], variance: 0, inflation: 1 };

  function holds(step: Step): boolean {
    if (!hasLasted(step, values.length, errorRate)) return false;
    const [from, at, to] = step;
    const { variance, inflation } = shape;
    const needed = evidenceNeeded(errorRate, values.length, Math.min(at - from, to - at));
    const byRanks = rankEvidence(ranking.centred(from, to), at - from);
    // Ranks miss how far apart the sides lie, and how tight their modes are. The density sees both, but is slow.
    const isInDoubt = byRanks > needed / 4 && byRanks < needed * inflation;
    const evidence = isInDoubt ? Math.max(byRanks, overlayGain(sidesOf(values, from, at, to))) : byRanks;
    if (evidence < needed) return false;
    // Correlated points count as fewer points. That would hide even a huge step for long, so its size is evidence too.
    const [before, after] = [values.subarray(from, at), values.subarray(at, to)];
    return evidence / inflation >= needed || sizeEvidence(before, after, variance * inflation) >= needed;
  }

  relocate(locate, edges);
  prune(values, edges, holds);
  // Fewer levels leave more correlation in the noise, which may in turn cost more of them.
  for (let count = 0; edges.length > 2 && edges.length !== count; ) {
    count = edges.length;
    relocate(locate, edges);
    shape = shapeOf(values, edges);
    prune(values, edges, holds);
  }
  return { ...shape, edges, drifts: edges.length > 2 ? shape.drifts : [] };
}
