import { groupBy } from '../model/group-by.ts';
import { type Link, withHonestErrors } from '../stats/trend/chain.ts';
import type { SeriesRatio, TrendSeries } from './collect.ts';

export interface Chain {
  /** Oldest first. */
  links: Link[];
  /** The points whose link covers all that happened since the point before. */
  joined: Set<number>;
}

/** A point's ratio to the earlier point `from`. */
type Reach = Link & { from: number };

/** Several runs of one commit, each weighed by its pairs. */
function linkOf(at: number, ratios: SeriesRatio[]): Link {
  const pairs = ratios.reduce((sum, ratio) => sum + ratio.pairs, 0);
  return {
    at,
    size: ratios.reduce((sum, ratio) => sum + ratio.pairs * ratio.size, 0) / pairs,
    error: Math.hypot(...ratios.map((ratio) => ratio.pairs * ratio.error)) / pairs,
    freedom: pairs - ratios.length,
    isProved: ratios.some(({ isProved }) => isProved),
  };
}

/** Jobs that overlap, or a force-push, leave a base further back. Both points' ratios then lead to a shared base. */
function linkFromPrevious(own: Reach, reaches: Map<number, Reach>): Link | undefined {
  let { size, error, from: ownEnd } = own;
  let otherEnd = own.at - 1;
  while (ownEnd !== otherEnd) {
    const next = reaches.get(Math.max(ownEnd, otherEnd));
    if (!next) return undefined;
    size += ownEnd > otherEnd ? next.size : -next.size;
    error = Math.hypot(error, next.error);
    if (ownEnd > otherEnd) ownEnd = next.from;
    else otherEnd = next.from;
  }
  return { at: own.at, size, error, freedom: own.freedom, isProved: own.isProved && own.from === own.at - 1 };
}

/**
 * A ratio counts when its base is an earlier point of the series, or lies after the point before. One to any other
 * base, such as a release that was never measured, would count some commits twice.
 */
export function chainOf({ ratios, places, line }: TrendSeries): Chain {
  const byPlace = groupBy(ratios, ({ place }) => `${place}`);
  const inLine = new Map(line.map(({ commit }, place) => [commit, place]));
  const inSeries = new Map(places.map((place, at) => [line[place]?.commit, at]));
  const reaches = new Map<number, Reach>();
  const chain: Chain = { links: [], joined: new Set() };
  for (const [at, place] of places.entries()) {
    const own = at > 0 ? (byPlace.get(`${place}`) ?? []) : [];
    const from = Math.max(...own.map(({ base }) => inSeries.get(base) ?? -1).filter((index) => index < at));
    const nearest = own.filter(({ base }) => inSeries.get(base) === from);
    const reach = nearest.length > 0 ? { ...linkOf(at, nearest), from } : undefined;
    const whole = reach && linkFromPrevious(reach, reaches);
    const partial = own.filter(
      ({ base, isParent }) => !inSeries.has(base) && (isParent || (inLine.get(base) ?? -1) > (places[at - 1] ?? 0)),
    );
    if (reach) reaches.set(at, reach);
    if (whole) chain.joined.add(at);
    if (whole || partial.length > 0) chain.links.push(whole ?? linkOf(at, partial));
  }
  return { ...chain, links: withHonestErrors(chain.links) };
}
