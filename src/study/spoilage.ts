import { counted } from '../model/format.ts';
import { caution, type Note } from '../model/note.ts';
import type { Recordings } from './side.ts';

const FEWEST_TRIES = 3;

/** Completes "because". What spoils one side spoils the whole block, since the other side would have no partner. */
export function spoiltIn(recordings: Recordings): string | undefined {
  return [...recordings.values()].flat().find(({ spoiltBecause }) => spoiltBecause !== undefined)?.spoiltBecause;
}

/** Keeps count of a trial's blocks that were thrown away, because something else decided their numbers. */
export class Spoilage {
  readonly #budget: number;
  /** By the method: the spoilt blocks since its last good one, and when the first of them ended. */
  readonly #streaks = new Map<string, { blocks: number; since: number }>();
  #blocks = 0;
  #reason = '';

  constructor(budget: number) {
    this.#budget = budget;
  }

  get notes(): Note[] {
    const text = `${counted(this.#blocks, 'block was', 'blocks were')} thrown away and measured again, because ${this.#reason}.`;
    return this.#blocks > 0 ? [caution('blocks-spoilt', text)] : [];
  }

  addGood(method: string): void {
    this.#streaks.delete(method);
  }

  /** Also for a turn of a costly launch, which is taken again at once. */
  addRetaken(reason: string): void {
    this.#blocks++;
    this.#reason = reason;
  }

  /** Gives a failure's message once the blocks have been spoilt for a whole budget of time. */
  addSpoilt(method: string, reason: string, now: number): string | undefined {
    const { blocks: before = 0, since = now } = this.#streaks.get(method) ?? {};
    this.#streaks.set(method, { blocks: before + 1, since });
    this.addRetaken(reason);
    if (before + 1 < FEWEST_TRIES || now - since < this.#budget) return undefined;
    return `It could not be measured: ${before + 1} blocks in a row were thrown away, because ${reason}. Let the card cool, or give the server one of its own with CUDA_VISIBLE_DEVICES. To measure regardless, set "server.gpu" to off.`;
  }
}
