import { BufferReader } from 'pg-protocol/dist/buffer-reader.js';
import type { ParameterStatusMessage } from 'pg-protocol/dist/messages.js';
import { Parser } from 'pg-protocol/dist/parser.js';
import { statementOf } from './statement.ts';
import { type Call, type OpenTap, Pipeline, type Tap } from './tap.ts';

const LENGTH_BYTES = 4;
const LONGEST_STARTUP = 10_000;
/** For TLS and for GSSAPI. A client that only prefers them goes on in the clear when it is refused. */
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const REFUSAL = Buffer.from('N');
const ENDS_OF_EXECUTE = ['commandComplete', 'emptyQuery', 'portalSuspended', 'error'];

/** A call is a simple query, or the execution of a prepared statement. */
class PostgresTap implements Tap {
  readonly #onCall: (call: Call) => void;
  readonly #isLocal: boolean;
  readonly #answers = new Parser();
  readonly #pipeline = new Pipeline();
  /** For each message in the pipeline: whether only "ready for query" answers it. */
  readonly #awaitsReady: boolean[] = [];
  readonly #statements = new Map<string, string>();
  readonly #portals = new Map<string, string | undefined>();
  #unread: Buffer = Buffer.alloc(0);
  #hasStarted = false;
  #awaitsRefusal = false;
  #backslashesEscape = false;
  #isCopying = false;

  constructor(onCall: (call: Call) => void, isLocal: boolean) {
    this.#onCall = onCall;
    this.#isLocal = isLocal;
  }

  /** pg-protocol frames only what a server sends. */
  fromClient(chunk: Buffer, at: number): Buffer | undefined {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (;;) {
      // The first message has no type before its length.
      const start = this.#hasStarted ? 1 : 0;
      if (this.#unread.length < start + LENGTH_BYTES) return undefined;
      const end = start + this.#unread.readUInt32BE(start);
      if (end < start + LENGTH_BYTES || (!this.#hasStarted && end > LONGEST_STARTUP)) throw new Error('Bad length');
      if (this.#unread.length < end) return undefined;
      const [type, body] = [this.#unread.toString('latin1', 0, start), new BufferReader()];
      body.setBuffer(0, this.#unread.subarray(start + LENGTH_BYTES, end));
      this.#unread = this.#unread.subarray(end);
      if (this.#hasStarted) this.#read(type, body, at);
      else if (ENCRYPTION_REQUESTS.includes(body.int32())) {
        // A login and its data must not cross a network in the clear for the sake of a count.
        if (this.#isLocal) return REFUSAL;
        this.#awaitsRefusal = true;
      } else {
        this.#hasStarted = true;
        this.#await(undefined, true, at);
      }
    }
  }

  fromService(chunk: Buffer, at: number): void {
    if (this.#awaitsRefusal) {
      if (!chunk.equals(REFUSAL)) throw new Error('Encrypted');
      this.#awaitsRefusal = false;
      return;
    }
    this.#answers.parse(chunk, (message) => {
      if (message.name === 'readyForQuery') {
        // After an error, the server skips what was sent before the next Sync.
        while (this.#awaitsReady.length > 0 && !this.#answer(at));
      } else if (ENDS_OF_EXECUTE.includes(message.name)) {
        if (this.#awaitsReady[0] === false) this.#answer(at);
      } else if (message.name === 'copyInResponse') {
        // A Sync that followed the Execute of a COPY is never answered.
        this.#isCopying = this.#awaitsReady[0] === false && this.#awaitsReady[1] === true;
      } else if (message.name === 'parameterStatus') {
        const { parameterName, parameterValue } = message as ParameterStatusMessage;
        if (parameterName === 'standard_conforming_strings') this.#backslashesEscape = parameterValue === 'off';
      }
    });
  }

  #read(type: string, body: BufferReader, at: number): void {
    if (type === 'Q') this.#await(statementOf(body.cstring(), this.#backslashesEscape), true, at);
    else if (type === 'P') this.#statements.set(body.cstring(), statementOf(body.cstring(), this.#backslashesEscape));
    else if (type === 'B') this.#portals.set(body.cstring(), this.#statements.get(body.cstring()));
    else if (type === 'E') this.#await(this.#portals.get(body.cstring()) ?? 'EXECUTE', false, at);
    else if (type === 'S' && this.#isCopying) this.#isCopying = false;
    else if (type === 'S' || type === 'F') this.#await(undefined, true, at);
  }

  /** An empty statement is a pool's check of its connection, and no call. */
  #await(statement: string | undefined, awaitsReady: boolean, at: number): void {
    const call = statement ? { verb: statement, seconds: 0 } : undefined;
    if (call) this.#onCall(call);
    this.#pipeline.add(call, at);
    this.#awaitsReady.push(awaitsReady);
  }

  #answer(at: number): boolean | undefined {
    this.#pipeline.answer(at);
    return this.#awaitsReady.shift();
  }
}

export const tapPostgres: OpenTap = (onCall, isLocal) => new PostgresTap(onCall, isLocal);
