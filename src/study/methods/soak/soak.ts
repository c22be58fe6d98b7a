import { mean, median, sum } from 'simple-statistics';
import type { Holdings } from '../../../probes/live-memory/live-memory.ts';
import { FINEST_GROWTH, SMALLEST_LEAK_IN_ALL } from '../../../stats/growth.ts';
import { allEnded } from '../cases/crew.ts';

/** The second half of a soak is judged, in this many stretches. */
const STRETCHES = 4;
/** Each stretch adds the same share to the requests so far, so the latest four always make up the second half. */
const GROWTH = 2 ** (1 / STRETCHES);
const FIRST_STEP = 8;
/** Nothing is read before so many iterations, or this share of the time. */
const FIRST_READING = { iterations: 256, share: 1 / 8 };
/** Before this, a leak may still fit into memory that the program had freed. */
const FEWEST_REQUESTS = 4000;
/** The multiple of its time that a soak may take, to get that far. */
export const MOST_OVERTIME = 4;
/** A soak must not exhaust the machine. */
const MOST_ADDED_BYTES = 500e6;

/** One side's launch. */
export interface Soaked {
  /** Gives the number of requests that it has sent so far. */
  send(iterations: number): Promise<number>;
  /** By the program: its server and each service. */
  read(): Promise<Map<string, Holdings>>;
}

interface Point {
  requests: number;
  programs: Map<string, Holdings>;
}

export interface Curve {
  requests: number;
  /** By the program: bytes a request, in each stretch of the second half. */
  rates: Map<string, number[]>;
}

/** A process that started or ended meanwhile adds nothing. */
function addedBytes(program: string, from: Point, to: Point): number {
  const before = from.programs.get(program);
  return sum([...(to.programs.get(program) ?? [])].map(([key, bytes]) => bytes - (before?.get(key) ?? bytes)));
}

function curveOf(points: Point[]): Curve {
  const [first, ...later] = points.slice(-STRETCHES - 1) as [Point, ...Point[]];
  const ratesOf = (program: string): number[] =>
    later.map((to, at) => {
      const from = later[at - 1] ?? first;
      return addedBytes(program, from, to) / Math.max(1, to.requests - from.requests);
    });
  const { requests, programs } = later.at(-1) ?? first;
  return { requests, rates: new Map([...programs.keys()].map((program) => [program, ratesOf(program)])) };
}

function isLevel(points: Point[]): boolean {
  const { requests, rates } = curveOf(points);
  const isFlat = (own: number[]): boolean => Math.max(mean(own), median(own)) < FINEST_GROWTH;
  return requests >= FEWEST_REQUESTS && [...rates.values()].every(isFlat);
}

function addedInAll(points: Point[]): number {
  const [first, last] = [points[0], points.at(-1)] as [Point, Point];
  return sum([...last.programs.keys()].map((program) => addedBytes(program, first, last)));
}

/** Whether the sides grow apart after so few requests that even a small cache would still be filling. */
function isTooEarlyToTell(sides: Point[][]): boolean {
  const added = sides.map((points) => addedInAll(points.slice(-STRETCHES - 1)));
  const requests = sides[0]?.at(-1)?.requests ?? 0;
  return requests < FEWEST_REQUESTS && Math.max(...added) - Math.min(...added) >= SMALLEST_LEAK_IN_ALL;
}

/** Sides are compared after equal numbers of requests, at which the same caches are equally full. */
export class Soak {
  /** The iterations before each reading. */
  readonly #steps: number[] = [];
  readonly #now: () => number;
  readonly #seconds: number;

  constructor(now: () => number, seconds: number) {
    this.#now = now;
    this.#seconds = seconds;
  }

  /**
   * Goes on until no side grows or the time is up, since only time tells a leak from a cache that fills. Sides that
   * could not be up together with the first ones repeat their steps.
   */
  async run(sides: Soaked[]): Promise<Curve[]> {
    const points = sides.map((): Point[] => []);
    let sendingSeconds = 0;
    const send = async (step: number): Promise<number[]> => {
      const startedAt = this.#now();
      const requests = await allEnded(sides.map((side) => side.send(step)));
      sendingSeconds += this.#now() - startedAt;
      return requests;
    };
    const advance = async (step: number): Promise<void> => {
      const requests = await send(step);
      for (const [at, programs] of (await allEnded(sides.map((side) => side.read()))).entries())
        points[at]?.push({ requests: requests[at] ?? 0, programs });
    };
    if (this.#steps.length > 0) {
      for (const step of this.#steps) await advance(step);
      return points.map(curveOf);
    }
    const spent = (): number => sendingSeconds / this.#seconds;
    let sent = 0;
    while (2 * sent < FIRST_READING.iterations && 2 * spent() < FIRST_READING.share) {
      const step = sent || FIRST_STEP;
      await send(step);
      sent += step;
    }
    const unread = sent;
    const isOver = (): boolean =>
      spent() * GROWTH > (isTooEarlyToTell(points) ? MOST_OVERTIME : 1) ||
      points.every(isLevel) ||
      points.some((own) => addedInAll(own) > MOST_ADDED_BYTES);
    for (let step = sent || FIRST_STEP; this.#steps.length <= STRETCHES || !isOver(); ) {
      await advance(step);
      this.#steps.push(this.#steps.length === 0 ? unread + step : step);
      sent += step;
      step = Math.ceil(sent * (GROWTH - 1));
    }
    return points.map(curveOf);
  }
}
