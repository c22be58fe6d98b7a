import { resolve } from 'node:path';
import { shellQuote } from '../../../model/shell-quote.ts';
import { wordsIn } from '../../../model/shell-script.ts';
import { realPathOf } from '../../../system/paths.ts';
import { withLastLines } from '../../../system/process/script.ts';
import type { Place, Runner, Suite, Timing, Work } from '../harness.ts';
import { isElfFile, untouchedCases } from '../native/untouched.ts';
import type { Case } from './cases.ts';
import { countOf, type Dialect, filterFor, minTime, searchFor, secondsAskedIn, warmUpFor } from './flags.ts';
import { type Program, ProgramRuns } from './program.ts';
import { countedOf, namesakesIn, timingOf } from './rows.ts';

const SECONDS_PER_RUN = 0.03;
/**
 * In runs. The tool's search usually costs less than a count with its warm-up, which is two. But it repeats a case's
 * set-up at each step, overshoots for a case that waits, and obeys a `MinTime` in the code. Such cases get a count.
 */
const MOST_SEARCH_COST = 5;
/** The expression for many more would be too large for the library. */
const MOST_NAMES_IN_FILTER = 100;

/** The path of the program, where its text names a built one and nothing else. */
function executableIn(text: string, cwd: string): string | undefined {
  const [word, ...others] = wordsIn(text);
  if (!word?.includes('/') || others.length > 0) return undefined;
  const path = resolve(cwd, word);
  return isElfFile(path) ? realPathOf(path) : undefined;
}

export class GoogleSuite implements Suite {
  readonly cases: string[];
  readonly secondsPerRun: number;
  readonly programs: string[];
  readonly #program: Program;
  readonly #dialect: Dialect;
  readonly #cases: Map<string, Case>;
  /** By each case's first run. */
  readonly #isSearchDear = new Map<string, boolean>();

  constructor(program: Program, dialect: Dialect, cases: Map<string, Case>, cwd: string) {
    const executable = executableIn(program.text, cwd);
    this.cases = [...cases.keys()];
    this.secondsPerRun = secondsAskedIn(program.args) ?? SECONDS_PER_RUN;
    this.programs = executable ? [executable] : [];
    this.#program = program;
    this.#dialect = dialect;
    this.#cases = cases;
  }

  open(place: Place): Runner {
    return this.#runnerOf(this.#program, place);
  }

  async rehearse(place: Place, titles: string[]): Promise<void> {
    const names = [...new Set(titles.map((title) => this.#caseOf(title).name))];
    const runs = new ProgramRuns(this.#program, place);
    const passes = async (some: string[]): Promise<boolean> =>
      (await runs.run([filterFor(some), minTime(1e-9, this.#dialect)])).failure === undefined;
    // A crash ends the process, so the cases behind it are found by halving.
    const runAll = async (some: string[]): Promise<void> => {
      if ((some.length <= MOST_NAMES_IN_FILTER && (await passes(some))) || some.length === 1) return;
      await runAll(some.slice(0, some.length >> 1));
      await runAll(some.slice(some.length >> 1));
    };
    try {
      if (names.length > 0) await runAll(names);
    } finally {
      await runs.close();
    }
  }

  async untouchedAmong(place: Place, other: this, titles: string[]): Promise<string[]> {
    const [[own], [theirs]] = [this.programs, other.programs];
    if (!own || !theirs) return [];
    return untouchedCases(place, own, theirs, titles, async (copy, title) => {
      const runner = this.#runnerOf({ ...this.#program, text: shellQuote(copy) }, place);
      try {
        const work: Work = { purpose: 'value', seconds: this.secondsPerRun, ready: async () => {} };
        return (await runner.run(title, work)).result.metrics.length > 0;
      } finally {
        await runner.close();
      }
    });
  }

  #caseOf(title: string): Case {
    return this.#cases.get(title) ?? { name: title, place: 0, hasNamesakes: false };
  }

  async #time(title: string, work: Work, runs: ProgramRuns, place: Place): Promise<Timing> {
    const { name, place: at, hasNamesakes } = this.#caseOf(title);
    // Its namesakes run too, and its count could take them hours.
    const wantsCount = work.purpose === 'count' || this.#isSearchDear.get(title);
    const count = this.#dialect.fixesWork && !hasNamesakes && wantsCount && work.operations;
    const flags = [
      filterFor([name]),
      count ? countOf(count) : searchFor(work, this.#dialect),
      ...warmUpFor(name, this.#dialect, this.#program.args),
    ];
    const { json, usage, failure } = await runs.run(flags, work.ready);
    if (usage && work.purpose !== 'count' && !this.#isSearchDear.has(title))
      this.#isSearchDear.set(title, usage.running + usage.blocked > MOST_SEARCH_COST * work.seconds);
    const rows = namesakesIn(json, name)[at];
    if (rows && work.purpose === 'count') return countedOf(name, rows, hasNamesakes, place.secrets);
    if (rows) return timingOf(name, rows, work, place.secrets, usage);
    const sentence = `It was listed, but the program wrote no result for it. Its "main" must leave --benchmark_filter and --benchmark_out to the library.`;
    const error = failure ?? withLastLines(sentence, runs.log);
    return { result: { state: 'failed', error, metrics: [], notes: [] }, operations: 1 };
  }

  #runnerOf(program: Program, place: Place): Runner {
    const runs = new ProgramRuns(program, place);
    return {
      run: async (title, work) => {
        let readiness: Promise<void> | undefined;
        const ready = (): Promise<void> => (readiness ??= work.ready());
        const timing = await this.#time(title, { ...work, ready }, runs, place);
        // The other sides wait for it, even after a failure.
        await ready();
        return timing;
      },
      close: () => runs.close(),
    };
  }
}
