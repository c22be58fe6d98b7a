// A runner for a tool that is slow to start, and so stays up to serve many cases.
//
// The tool connects to the Unix socket that $PACENOTE_SOCKET names, from any of its processes and as often as it likes.
// Each message is one line of JSON with a `type`:
//
//   tool: next     It is free. The answer, which may take long, is `run` or `end`.
//   we:   run      With `name`, `purpose`, `seconds` and perhaps `operations`, as in `Work`.
//   tool: pass     This process does not hold that case. The next one that asks gets it.
//   tool: ready    It is about to time the case, and waits for `go`.
//   tool: done     With whatever `Resident.timingOf` reads. It need not have said `ready`.
//   we:   end      There are no more cases, so the tool should end as it normally does.
import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { hasKeys } from '../../formats/format.ts';
import { MeasurementError, messageOf } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { failedBenchmark } from '../../model/run.ts';
import type { Environment } from '../../model/variables.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { describeEnding, type Ending, endingOf, withLastLines } from '../../system/process/script.ts';
import { temporaryFolderOf } from '../../system/scratch-file.ts';
import { ScratchFolder } from '../../system/scratch-folder.ts';
import type { Place, Runner, Timing, Work } from './harness.ts';

export const SOCKET_VARIABLE = 'PACENOTE_SOCKET';
/** A socket's path may have 103 bytes on macOS, and ours adds 23 to this folder's. */
const LONGEST_PARENT_BYTES = 70;
/** For a tool that has lost its connection to print why, and end. */
const LAST_WORDS_SECONDS = 2;

export type Message = Record<string, unknown>;

export interface Resident {
  /** The subject of an error's first sentence, such as `pytest`. */
  subject: string;
  /** Shell text that serves these cases, and what to add to its environment. `folder` is for this start alone. */
  start(names: string[], folder: string): { script: string; env?: Environment };
  timingOf(done: Message, name: string, work: Work): Timing;
}

type Event =
  | { kind: 'message'; from: Socket; message: Message }
  | { kind: 'hung up'; from: Socket }
  | { kind: 'ended'; ending: Ending }
  | { kind: 'broken'; error: unknown };

function messageIn(line: string): Message | undefined {
  try {
    const message: unknown = JSON.parse(line);
    return hasKeys(message, 'type') ? message : undefined;
  } catch {
    return undefined;
  }
}

function send(socket: Socket, message: Message): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

/** One start of the tool, with all that happens to it in one queue. */
class Session {
  hasAsked = false;
  hasEnded = false;
  readonly #place: Place;
  readonly #folder: ScratchFolder;
  readonly #server: Server = createServer((socket) => this.#accept(socket));
  readonly #sockets = new Set<Socket>();
  readonly #events: Event[] = [];
  #scope: ProcessScope | undefined;
  #wake: (() => void) | undefined;

  constructor(place: Place) {
    const parent = temporaryFolderOf(place.ownEnv);
    this.#place = place;
    this.#folder = new ScratchFolder(place.ownEnv, Buffer.byteLength(parent) > LONGEST_PARENT_BYTES ? '/tmp' : parent);
  }

  async start(resident: Resident, names: string[]): Promise<void> {
    const path = join(this.#folder.path, 'socket');
    await once(this.#server.listen(path), 'listening').catch((error: unknown) => {
      throw new MeasurementError(`Cannot listen at ${path}: ${messageOf(error)}. Set TMPDIR to another folder.`);
    });
    const { script, env } = resident.start(names, this.#folder.path);
    this.#scope = new ProcessScope({ ...this.#place, env: { ...this.#place.env, ...env, [SOCKET_VARIABLE]: path } });
    endingOf(this.#scope.spawn(script, { core: this.#place.core })).then(
      (ending) => this.#add({ kind: 'ended', ending }),
      (error: unknown) => this.#add({ kind: 'broken', error }),
    );
  }

  /** The next event that is wanted, or undefined when the time is up. Those before it are dropped. */
  async next(seconds: number, isWanted: (event: Event) => boolean): Promise<Event | undefined> {
    const { signal } = this.#place;
    const wake = (): void => this.#wake?.();
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      wake();
    }, seconds * 1000);
    signal.addEventListener('abort', wake);
    try {
      for (;;) {
        signal.throwIfAborted();
        const event = this.#events.shift();
        if (event?.kind === 'broken') throw event.error;
        if (event?.kind === 'ended') this.hasEnded = true;
        if (event ? isWanted(event) : isLate) return event;
        if (!event) await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
    }
  }

  /** Keeps an earlier case's output out of the next one's error. */
  forgetOutput(): void {
    this.#scope?.log.clear();
  }

  withLastLines(sentence: string): string {
    return this.#scope ? withLastLines(sentence, this.#scope.log) : sentence;
  }

  /** Lets the tool end by itself, so that its fixtures are torn down and a profiler writes its data. */
  async dismiss(): Promise<void> {
    const deadline = performance.now() + this.#place.timeout * 1000;
    while (!this.hasEnded) {
      const event = await this.next((deadline - performance.now()) / 1000, isAskOrEnd);
      if (event?.kind !== 'message') return;
      send(event.from, { type: 'end' });
    }
  }

  async close(): Promise<void> {
    await this.#scope?.close();
    for (const socket of this.#sockets) socket.destroy();
    this.#server.close();
    await this.#folder.remove();
  }

  #accept(from: Socket): void {
    this.#sockets.add(from);
    const lines = createInterface({ input: from });
    lines.on('line', (line) => {
      const message = messageIn(line);
      if (message) this.#add({ kind: 'message', from, message });
    });
    // A `close` follows every error.
    for (const emitter of [from, lines]) emitter.on('error', () => {});
    from.once('close', () => {
      this.#sockets.delete(from);
      this.#add({ kind: 'hung up', from });
    });
  }

  #add(event: Event): void {
    this.#events.push(event);
    this.#wake?.();
  }
}

function isAskOrEnd(event: Event): boolean {
  return event.kind === 'ended' || (event.kind === 'message' && event.message.type === 'next' && !event.from.destroyed);
}

/** The tool did not live through a case. The message is that case's error. */
class Lost extends Error {}

export class ResidentRunner implements Runner {
  readonly #resident: Resident;
  readonly #place: Place;
  readonly #names: string[];
  #session: Session | undefined;

  constructor(resident: Resident, place: Place, names: string[]) {
    this.#resident = resident;
    this.#place = place;
    this.#names = names;
  }

  async run(name: string, work: Work): Promise<Timing> {
    let readiness: Promise<void> | undefined;
    const ready = (): Promise<void> => (readiness ??= work.ready());
    const timing = await this.#serve(name, { ...work, ready }).catch(async (error: unknown): Promise<Timing> => {
      await this.#drop();
      if (!(error instanceof Lost)) throw error;
      const { name: _, ...result } = failedBenchmark(name, error.message);
      return { result, operations: work.operations ?? 1 };
    });
    // The other sides wait for this one, even if it had nothing to time.
    await ready();
    return timing;
  }

  async close(): Promise<void> {
    try {
      await this.#session?.dismiss();
    } catch (error) {
      if (!this.#place.signal.aborted) throw error;
    } finally {
      await this.#drop();
    }
  }

  async #drop(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.close();
  }

  async #start(name: string): Promise<Session> {
    this.#place.signal.throwIfAborted();
    const at = this.#names.indexOf(name);
    this.#session = new Session(this.#place);
    await this.#session.start(this.#resident, at < 0 ? [name] : this.#names.slice(at));
    return this.#session;
  }

  async #serve(name: string, work: Work): Promise<Timing> {
    const isFresh = this.#session === undefined;
    const session = this.#session ?? (await this.#start(name));
    let event = await session.next(this.#place.timeout, isAskOrEnd);
    while (event?.kind === 'message') {
      session.hasAsked = true;
      const done = await this.#converse(session, event.from, name, work);
      if (done) return this.#resident.timingOf(done, name, work);
      event = await session.next(this.#place.timeout, isAskOrEnd);
    }
    // An earlier case may have ended it or made it hang, so this one gets a start of its own.
    if (!isFresh) return this.#drop().then(() => this.#serve(name, work));
    const complaint = session.withLastLines(this.#complaint(event, 'before it came to the case'));
    throw session.hasAsked ? new Lost(complaint) : new MeasurementError(complaint);
  }

  /** Gives `done`, or undefined when this process passes. */
  async #converse(session: Session, socket: Socket, name: string, work: Work): Promise<Message | undefined> {
    const { purpose, seconds, operations } = work;
    session.forgetOutput();
    send(socket, { type: 'run', name, purpose, seconds, operations });
    for (;;) {
      const event = await session.next(this.#place.timeout, (one) => !('from' in one) || one.from === socket);
      if (event?.kind !== 'message') {
        const end = event?.kind === 'hung up' && (await session.next(LAST_WORDS_SECONDS, (one) => !('from' in one)));
        throw new Lost(session.withLastLines(this.#complaint(end || event, 'in this case')));
      }
      if (event.message.type === 'done') return event.message;
      if (event.message.type === 'pass') return undefined;
      if (event.message.type !== 'ready') continue;
      await work.ready();
      send(socket, { type: 'go' });
    }
  }

  #complaint(event: Event | undefined, when: string): string {
    const { subject } = this.#resident;
    if (event?.kind === 'ended') return `${subject} ${describeEnding(event.ending)} ${when}.`;
    if (event) return `${subject} lost a process ${when}.`;
    return `${subject} timed out after ${formatSpan(this.#place.timeout)} ${when}. Raise "timeout" if it needs longer.`;
  }
}
