import { basename } from 'node:path';
import { clipped } from '../../model/format.ts';
import type { Target } from '../../subject/target.ts';
import { devicesOf, type Owners } from './owners.ts';
import type { ProcessReading, Telemetry } from './telemetry.ts';
import { visibleCards } from './visible-cards.ts';

const LONGEST_NAME = 60;
/** It only passes on the work of its clients, which are listed themselves. */
const MPS_SERVER = 'nvidia-cuda-mps-server';

/** What is known of the cards in one block. */
export interface Scene extends Telemetry {
  owners: Owners;
  /** The processes that were on the cards when it began. */
  first: ProcessReading[];
  /** Whether every side's processes can be recognised, so that all others are strangers. */
  areOwnersSure: boolean;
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

  /** Completes "because". */
  disturbance(target: Target, uuids: string[], scene: Scene): string | undefined {
    for (const uuid of uuids) {
      const readings = scene.cards.filter((card) => card.uuid === uuid);
      const title = `GPU ${readings[0]?.index ?? uuid}`;
      if (readings.some(({ isHot }) => isHot)) return `heat throttled ${title}`;
      // The tenants of a card that MIG divides do not meet.
      const stranger = readings[0]?.isSplit ? undefined : this.#strangerOn(uuid, target, scene);
      if (!stranger) continue;
      const name = clipped(basename(target.secrets.scrub(stranger.name)).replaceAll('`', "'"), LONGEST_NAME);
      return `another process was on ${title}: \`${name}\`, with id ${stranger.pid}`;
    }
    return undefined;
  }

  /** A server that something else runs is among the earlier processes itself. */
  #precedes({ server }: Target, pid: number): boolean {
    return server?.run !== undefined && this.#earlier.has(pid);
  }

  #mayBeOn(uuid: string, target: Target, processes: ProcessReading[]): boolean {
    return processes.some((each) => each.uuid === uuid && !this.#precedes(target, each.pid));
  }

  #strangerOn(uuid: string, target: Target, scene: Scene): ProcessReading | undefined {
    const { processes, first, owners, areOwnersSure } = scene;
    const unknown = processes.filter(
      (each) => each.uuid === uuid && owners.of(each.pid) === 'unknown' && !each.name.endsWith(MPS_SERVER),
    );
    if (areOwnersSure) return unknown[0];
    for (const { pid } of this.#mayBeOn(uuid, target, first) ? unknown : [])
      if (!first.some((each) => each.pid === pid)) this.#latecomers.add(pid);
    return unknown.find(({ pid }) => this.#precedes(target, pid) || this.#latecomers.has(pid));
  }
}
