import { basename } from 'node:path';
import { clipped } from '../../model/format.ts';
import type { Target } from '../../subject/target.ts';
import { devicesOf, type Owners } from './owners.ts';
import type { ProcessReading, Telemetry } from './telemetry.ts';
import { visibleCards } from './visible-cards.ts';

const LONGEST_NAME = 60;
/** It only passes on the work of its clients, which are listed themselves. */
const MPS_SERVER = 'nvidia-cuda-mps-server';

/** A desktop takes a few percent, which both sides meet alike. */
const LEAST_WORK = 0.05;

/** What is known of the cards as a block begins. */
export interface Start {
  owners: Owners;
  /** The processes that are on them. */
  first: ProcessReading[];
  /** Whether every side's processes can be recognised, so that all others are strangers. */
  areOwnersSure: boolean;
}

/** What is known of the cards in one block. */
export type Scene = Start & Telemetry;

/** What else a server met on its cards. */
export interface Company {
  /** What spoils the block. It completes "because". */
  disturbance?: string;
  /** Whether another process held memory there. */
  isThere?: boolean;
  /** Says that it may have worked. */
  doubt?: string;
}

/** To come, to go and to take memory are work too. Nothing where it cannot be told. */
export function hasWorked(
  { uuid, pid }: ProcessReading,
  { first, processes, last = first, work = [] }: Pick<Scene, 'first' | 'processes' | 'last' | 'work'>,
): boolean | undefined {
  const isIt = (each: { uuid: string; pid: number }): boolean => each.uuid === uuid && each.pid === pid;
  if (!first.some(isIt) || !last.some(isIt)) return true;
  if (new Set(processes.filter(isIt).map(({ bytes }) => bytes)).size > 1) return true;
  if (work.some((each) => isIt(each) && each.share >= LEAST_WORK)) return true;
  // No figure means idle only where some process has one, and where MPS does not stand in for all of them.
  const hasMps = processes.some((each) => each.uuid === uuid && each.name.endsWith(MPS_SERVER));
  return !hasMps && work.some((each) => each.uuid === uuid) ? false : undefined;
}

/** Finds a server's cards, and what disturbs it there. Where ids do not tell its processes, their arrival does. */
export class Neighbours {
  readonly #earlier: Set<number>;
  /** A warm server is on its card already, so what joins it there is another's. */
  readonly #latecomers = new Set<number>();

  /** `earlier` were on the cards before any server was launched. */
  constructor(earlier: ProcessReading[]) {
    this.#earlier = new Set(earlier.map(({ pid }) => pid));
  }

  /** Those that its processes are on, or else those that it can see, less any that it is plainly not on. */
  cardsOf(target: Target, { cards, processes, owners }: Scene): string[] {
    const own = processes.filter(({ pid }) => owners.of(pid) === target);
    if (own.length > 0) return [...new Set(own.map(({ uuid }) => uuid))];
    const visible = visibleCards(cards, devicesOf(target));
    const inUse = visible.filter((uuid) => this.#mayBeOn(uuid, target, processes));
    return inUse.length > 0 ? inUse : visible;
  }

  /** Whether a process that is listed now may be another's, on a card that this server may use. */
  mayBeStranger(target: Target, { uuid, pid, name }: ProcessReading, start: Start): boolean {
    const { first, owners, areOwnersSure } = start;
    if (owners.of(pid) !== 'unknown' || name.endsWith(MPS_SERVER)) return false;
    const own = first.filter((each) => owners.of(each.pid) === target);
    if (own.length > 0 && !own.some((each) => each.uuid === uuid)) return false;
    if (this.#mayBeOn(uuid, target, first) && !first.some((each) => each.pid === pid)) this.#latecomers.add(pid);
    return areOwnersSure || this.#precedes(target, pid) || this.#latecomers.has(pid);
  }

  companyOn(uuids: string[], target: Target, scene: Scene): Company {
    const company: Company = {};
    for (const uuid of uuids) {
      const readings = scene.cards.filter((card) => card.uuid === uuid);
      const title = `GPU ${readings[0]?.index ?? uuid}`;
      if (readings.some(({ isHot }) => isHot)) return { disturbance: `heat throttled ${title}` };
      // The tenants of a card that MIG divides do not meet.
      if (readings[0]?.isSplit) continue;
      const listed = new Map(scene.processes.flatMap((each) => (each.uuid === uuid ? [[each.pid, each]] : [])));
      for (const stranger of [...listed.values()].filter((each) => this.mayBeStranger(target, each, scene))) {
        const name = clipped(basename(target.secrets.scrub(stranger.name)).replaceAll('`', "'"), LONGEST_NAME);
        const who = `${title}: \`${name}\`, with id ${stranger.pid}`;
        const works = hasWorked(stranger, scene);
        if (works) return { disturbance: `another process worked on ${who}` };
        company.isThere = true;
        if (works === undefined)
          company.doubt = `Another process is on ${who}. nvidia-smi does not tell whether it works.`;
      }
    }
    return company;
  }

  /** A server that something else runs is among the earlier processes itself. */
  #precedes({ server }: Target, pid: number): boolean {
    return server?.run !== undefined && this.#earlier.has(pid);
  }

  #mayBeOn(uuid: string, target: Target, processes: ProcessReading[]): boolean {
    return processes.some((each) => each.uuid === uuid && !this.#precedes(target, each.pid));
  }
}
