import type { Subject } from '../identity.ts';
import type { Results } from '../results.ts';
import { wordsOf } from '../text.ts';

const UNKNOWN_TARGETS =
  'Some benchmarks come more than once, and were taken for repeats. If they belong to different targets, keep the standard error of cargo too (2>&1), where it names them.';

/** From a program's path. Two crates of a workspace may give their targets one name. Then only the hash differs. */
export function targetOf(path: string): Pick<Subject, 'source' | 'serial'> | undefined {
  const [, source, serial] = /deps[/\\](\w{1,200})-([0-9a-f]{16})/.exec(path) ?? [];
  return source === undefined ? undefined : { source, serial };
}

/** Follows which target `cargo bench` is running. It says so on standard error, which not every log has. */
export class CargoTargets {
  readonly #results: Results;
  #target: Pick<Subject, 'source' | 'serial'> | undefined;

  constructor(results: Results) {
    this.#results = results;
  }

  take(line: string): void {
    if (!/^ +Running /.test(line)) return;
    this.#target = targetOf(line) ?? { source: wordsOf(line)[1] };
  }

  /** To be called once for each result, before it is added. */
  subjectFor(name: string): Subject {
    if (!this.#target && this.#results.has(name)) this.#results.note(UNKNOWN_TARGETS);
    return { name, ...this.#target };
  }
}
