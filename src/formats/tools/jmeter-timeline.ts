// JMeter appends to an old file with no new header, and ends a file with no mark. Only the rows show what it holds.
import type { LoadExtent } from '../../model/load-extent.ts';
import type { CsvRow } from '../csv-tables.ts';

/** JMeter takes longer than this to stop and start again. */
const SHORTEST_RESTART_MS = 1000;
/** Where the threads prove nothing, only a longer pause counts. */
const SHORTEST_PAUSE_MS = 2000;
/** A pause for thought lasts a few of the usual gaps between requests, and one between runs far more. */
const GAPS_IN_A_PAUSE = 100;
/** The first users of a long ramp-up leave pauses too, but those part off only a small share of the run. */
const LEAST_SHARE = 0.1;

/** When the first request of a label or a thread started, and when the last one did. */
interface Span {
  first: number;
  last: number;
}

interface Thread extends Span {
  group: string;
}

interface Request {
  line: number;
  start: number;
  end: number;
  thread?: Thread;
  /** The threads of its group that were alive when its row was written. */
  alive: number;
}

/** Requests with no pause among them. */
interface Burst {
  first: Request;
  /** The one that ends last. */
  last: Request;
  requests: number;
}

/** A time with no request under way. */
export interface Pause {
  milliseconds: number;
  before: Request;
  after: Request;
  earlierRequests: number;
}

function widened<Kind extends Span>(span: Kind, start: number): Kind {
  span.first = Math.min(span.first, start);
  span.last = Math.max(span.last, start);
  return span;
}

function outlasts({ first, last }: Span, { after }: Pause): boolean {
  return first < after.start && after.start <= last;
}

/** Joins it to the latest burst, unless a pause lies between them. */
function append(bursts: Burst[], next: Burst): void {
  const latest = bursts.at(-1);
  const pause = latest && Math.max(next.first.start - latest.last.end, latest.first.start - next.last.end);
  if (!latest || Number(pause) >= SHORTEST_RESTART_MS) {
    bursts.push({ ...next });
    return;
  }
  if (next.first.start < latest.first.start) latest.first = next.first;
  if (next.last.end >= latest.last.end) latest.last = next.last;
  latest.requests += next.requests;
}

export class Timeline {
  readonly #bursts: Burst[] = [];
  #requests = 0;
  readonly #labels = new Map<string, Span>();
  readonly #threads = new Map<string, Thread>();

  add(row: CsvRow, start: number, elapsed: number): void {
    const [label, name] = [row.text('label'), row.text('threadName')];
    this.#labels.set(label, widened(this.#labels.get(label) ?? { first: start, last: start }, start));
    if (name && !this.#threads.has(name))
      this.#threads.set(name, { first: start, last: start, group: name.replace(/-\d+$/, '') });
    const thread = this.#threads.get(name);
    const alive = Number(row.text('grpThreads'));
    // A transaction's own time may leave out the timers inside it.
    const end = start + elapsed + (Number(row.text('IdleTime')) || 0);
    const request = { line: row.line, start, end, thread: thread && widened(thread, start), alive };
    append(this.#bursts, { first: request, last: request, requests: 1 });
    this.#requests++;
  }

  get extent(): LoadExtent {
    const whole = { first: Infinity, last: -Infinity };
    for (const { first, last } of this.#labels.values()) widened(widened(whole, first), last);
    return { requests: this.#requests, seconds: (whole.last - whole.first) / 1000 };
  }

  /** A pause after which another run seems to start. */
  findRestart(): Pause | undefined {
    const pauses = this.#pauses();
    return this.#revival(pauses) ?? this.#outlier(pauses);
  }

  #pauses(): Pause[] {
    // JMeter writes a row as its request ends, and a spreadsheet may have sorted them by anything.
    const bursts: Burst[] = [];
    for (const burst of this.#bursts.toSorted((a, b) => a.first.start - b.first.start)) append(bursts, burst);
    let earlierRequests = 0;
    return bursts.flatMap(({ last: before, requests }, index) => {
      const after = bursts[index + 1]?.first;
      earlierRequests += requests;
      return after ? { milliseconds: after.start - before.end, before, after, earlierRequests } : [];
    });
  }

  /** A thread that has ended sends nothing more. So if fewer were alive than go on after a pause, they are new ones. */
  #revival(pauses: Pause[]): Pause | undefined {
    const changes = [...this.#threads.values()]
      .flatMap(({ first, last, group }) => [
        { at: first, group, by: 1 },
        { at: last, group, by: -1 },
      ])
      .sort((a, b) => b.at - a.at);
    const goingOn = new Map<string | undefined, number>();
    return pauses.find(({ before, after }) => {
      for (let next = changes.at(-1); next && next.at < after.start; next = changes.at(-1)) {
        goingOn.set(next.group, (goingOn.get(next.group) ?? 0) + next.by);
        changes.pop();
      }
      const { line, alive, thread } = before;
      return line < after.line && alive > 0 && alive < (goingOn.get(thread?.group) ?? 0);
    });
  }

  /** The longest pause, if it is unlike the rest of the run, and the same work goes on after it. */
  #outlier(pauses: Pause[]): Pause | undefined {
    const long = pauses.filter(({ milliseconds }) => milliseconds > SHORTEST_PAUSE_MS);
    const [pause, second] = long.sort((a, b) => b.milliseconds - a.milliseconds);
    if (!pause) return undefined;
    const { milliseconds, earlierRequests } = pause;
    const { requests, seconds } = this.extent;
    if (milliseconds <= (GAPS_IN_A_PAUSE * (1000 * seconds - milliseconds)) / requests) return undefined;
    // A timer holds back all users again and again, and they stay alive meanwhile.
    if (second && 2 * second.milliseconds > milliseconds && pause.before.alive > 1) return undefined;
    // Thread groups that run one after another have other threads.
    const threads = [...this.#threads.values()];
    if (threads.length > 0 && !threads.some((thread) => outlasts(thread, pause))) return undefined;
    const partsInTwo = !second && Math.min(earlierRequests, requests - earlierRequests) > LEAST_SHARE * requests;
    const breaks = (label: Span): boolean =>
      outlasts(label, pause) && (partsInTwo || milliseconds > LEAST_SHARE * (label.last - label.first));
    return [...this.#labels.values()].some(breaks) ? pause : undefined;
  }
}
