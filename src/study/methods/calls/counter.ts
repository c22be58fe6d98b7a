import type { Amount } from '../../../config/config.ts';
import { findWords } from '../../../git/find-words.ts';
import { CALLS_DEFINITION, type CallFigures, callsMetric } from '../../../model/calls.ts';
import { withoutEvents } from '../../../model/context.ts';
import { groupBy } from '../../../model/group-by.ts';
import { caution } from '../../../model/note.ts';
import { patternOf, wordsIn } from '../../../probes/calls/patterns.ts';
import type { Call } from '../../../probes/calls/tap.ts';
import { Recording } from '../../../recording/recording.ts';
import { medianOf } from '../../../stats/summary.ts';
import { onSide, type Recordings, type Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { type RawPass, takePass } from './pass.ts';

const FIRST_AMOUNT: Amount = { iterations: 100, seconds: 1 };
/** For a side that is far slower than the one that set the count. */
const MOST_SECONDS = 10;

function figuresOf(calls: Call[], requests: number): CallFigures {
  const count = calls.length / requests;
  const misses = calls.filter(({ isMiss }) => isMiss).length / requests;
  return { count, seconds: count * medianOf(calls.map(({ seconds }) => seconds)), misses };
}

/** Takes one trial's passes. */
export class CallCounter {
  readonly #trial: Trial;
  /** All passes send the same requests, as the first few may fill a cache for the rest. */
  #amount: Amount | undefined;

  constructor(trial: Trial) {
    this.#trial = trial;
  }

  /** Throws a `SideFailure`. */
  async block(sides: Side[]): Promise<Recordings> {
    const { benchmark, study } = this.#trial;
    const quiet = withoutEvents(study.context, 'step', 'progress');
    const passes = new Map<Side, RawPass>();
    for (const side of sides) {
      const pass = await onSide(side, () => takePass(quiet, side, benchmark, this.#amount ?? FIRST_AMOUNT));
      this.#amount ??= { iterations: pass.iterations, seconds: MOST_SECONDS };
      passes.set(side, pass);
    }
    const all = [...passes.values()];
    const known = await this.#wordsOfTheCode(all);
    return new Map([...passes].map(([side, pass]) => [side, [this.#record(pass, all, known)]]));
  }

  /** Of all sides together, so that each names a call alike. */
  async #wordsOfTheCode(passes: RawPass[]): Promise<Set<string>> {
    const { design, study } = this.#trial;
    const calls = passes.flatMap(({ services }) => [...services.values()].flatMap((each) => each.calls));
    const commits = design.sides.flatMap(({ variant: { source } }) => (source.kind === 'commit' ? source.commit : []));
    const { root, secrets } = study.context;
    const words = [...new Set(calls.flatMap(wordsIn))].filter((word) => secrets.scrub(word) === word);
    return new Set(await findWords({ ...study.context, cwd: root }, words, commits));
  }

  #record({ requests, seconds, services }: RawPass, all: RawPass[], known: Set<string>): Recording {
    const { benchmark, study } = this.#trial;
    const recording = new Recording(benchmark.name);
    recording.calls = { seconds, services: new Map() };
    for (const [service, { calls, isReadable }] of services) {
      // Where no side used a relay, the programs may well reach the service past it.
      const isUsed = all.some((pass) => pass.services.get(service)?.wasUsed);
      if (!isReadable || !isUsed) {
        const cause = isReadable
          ? 'nothing called it through its relay. If it is in use, take its address from the variables that Pacenote sets'
          : 'its traffic is encrypted, or not of its "protocol"';
        const text = `The calls to \`${service}\` were not counted, because ${cause}.`;
        recording.notes.push(caution(`calls-not-counted-${service}`, text));
        continue;
      }
      const groups = groupBy([...calls], (call) => patternOf(call, known));
      const figures = [...groups].map(([call, own]) => [study.context.secrets.scrub(call), figuresOf(own, requests)]);
      recording.calls.services.set(service, new Map(figures as [string, CallFigures][]));
      const metric = callsMetric(service);
      recording.open({ [metric]: CALLS_DEFINITION })[metric]?.push(calls.length / requests);
    }
    return recording;
  }
}
