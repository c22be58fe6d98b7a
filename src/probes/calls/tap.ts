import { secondsBetween } from '../../system/clock.ts';

/** A name whose `parts` may still hold values. Each is shown only if it is a word of the code. */
export interface CallName {
  verb: string;
  parts?: string;
}

export interface Call extends CallName {
  /** Stays 0 for one that waits on purpose, such as for a job. */
  seconds: number;
  /** It read a key that was not there. */
  isMiss?: boolean;
}

/** Reads one connection. `at` is a reading of `performance.now()`. Throws on bytes that are not of its protocol. */
export interface Tap {
  /** What it gives is sent back to the client, and the service then does not get that chunk. */
  fromClient(chunk: Buffer, at: number): Buffer | undefined;
  fromService(chunk: Buffer, at: number): void;
}

/** `isLocal` says that the connection stays on this machine. */
export type OpenTap = (onCall: (call: Call) => void, isLocal: boolean) => Tap;

/** The messages of one connection that await their answers. Those come in order. */
export class Pipeline {
  readonly #waiting: { call: Call | undefined; sentAt: number }[] = [];
  #freeAt = 0;

  get length(): number {
    return this.#waiting.length;
  }

  /** Without a `call`, the message only keeps its place. */
  add(call: Call | undefined, sentAt: number): void {
    this.#waiting.push({ call, sentAt });
  }

  /** The wait behind an earlier call is not the oldest one's own time. */
  answer(at: number): Call | undefined {
    const { call, sentAt = at } = this.#waiting.shift() ?? {};
    if (call) call.seconds = secondsBetween(Math.max(sentAt, this.#freeAt), at);
    this.#freeAt = at;
    return call;
  }
}
