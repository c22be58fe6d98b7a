import type { Config } from '../config/config.ts';
import { readCommit } from '../git/queries.ts';
import type { BisectResult, BisectStep } from '../model/bisect.ts';
import { InputError, MeasurementError } from '../model/errors.ts';
import { formatSignedPercent } from '../model/format.ts';
import type { Comparison } from '../model/report.ts';
import { stepLine } from '../report/bisect.ts';
import { changeText, intervalText } from '../report/wording.ts';
import { type CheckedOutSide, withSides } from '../study/sides.ts';
import { withUsableBuilds } from '../subject/build-cache.ts';
import type { RunContext } from '../subject/run-context.ts';
import { baseVariant, headVariant } from '../subject/variant.ts';
import { Bisection, standingOf } from './bisection.ts';
import { type BisectTarget, measureStep, NoSuchValue, type StepResult } from './step.ts';

/** Gives the config that launches a commit. */
export type ConfigAt = (commit: string) => Promise<Config>;

/** A commit within this share of the whole change from a level is at that level. A smaller step is not the cause. */
const NEAR = 0.25;

/** The clearest change: a regression before an improvement, and then the largest. */
function clearest(comparisons: Comparison[]): Comparison | undefined {
  const rank = ({ verdict }: Comparison): number => ['improved', 'regressed'].indexOf(verdict);
  const size = ({ change }: Comparison): number => Math.abs(change?.estimate ?? Number.MAX_VALUE);
  return comparisons.toSorted((a, b) => rank(b) - rank(a) || size(b) - size(a))[0];
}

function standingAt(found: Comparison | undefined, ends: Comparison): BisectStep['standing'] {
  if (ends.change) return standingOf(found?.change, ends.change.estimate);
  // From a base of zero there is no percentage to halve.
  if (found?.verdict === 'unchanged') return 'good';
  return found?.verdict === ends.verdict ? 'bad' : 'unclear';
}

/** Searches `commits`, which run from the good one to the bad one. `good` is the first, checked out and set up. */
export class CommitSearch {
  readonly #context: RunContext;
  readonly #configAt: ConfigAt;
  readonly #good: CheckedOutSide;
  readonly #commits: string[];
  readonly #steps: BisectStep[] = [];

  constructor(context: RunContext, configAt: ConfigAt, good: CheckedOutSide, commits: string[]) {
    this.#context = context;
    this.#configAt = configAt;
    this.#good = good;
    this.#commits = commits;
  }

  async find(target: BisectTarget): Promise<BisectResult> {
    const [good = '', bad = ''] = [this.#commits[0], this.#commits.at(-1)];
    const first = await this.#compare(this.#good, bad, { ...target, isChecked: true }).catch((error) => {
      if (error instanceof NoSuchValue) throw new InputError(error.message);
      throw error instanceof MeasurementError
        ? new MeasurementError(`Comparing the two ends failed: ${error.message}`)
        : error;
    });
    const ends = clearest(first.comparisons) as Comparison;
    const { benchmark, metric, statistic, change } = ends;
    const result = {
      benchmark,
      metric,
      statistic,
      good,
      bad,
      change,
      commit: null,
      candidates: [],
      steps: this.#steps,
    };
    const config = first.configOf(benchmark);
    if (!config || !['regressed', 'improved'].includes(ends.verdict))
      return { ...result, notes: ends.notes.map(({ text }) => text) };
    this.#record({ commit: bad, standing: 'bad', change });

    const whole = change?.estimate ?? 0;
    const seeing = (share: number): BisectTarget => ({
      rounds: target.rounds,
      configs: [config],
      benchmark,
      gate: { metric, statistic, threshold: Math.abs(whole) * share },
    });
    // Half the change is the line between the levels, so sampling stops once a commit is clearly on one side.
    const { lastGood, firstBad } = await this.#narrow(seeing(0.5), ends);
    // Creep crosses that line somewhere too, and one verdict may be wrong. So the step itself is measured.
    const step =
      lastGood === 0 && firstBad === this.#commits.length - 1
        ? ends
        : await this.#measureBetween(lastGood, firstBad, seeing(NEAR));
    if (step?.verdict !== ends.verdict) {
      const note = `No single commit shows a clear step where half of the change is reached (${step ? `${changeText(step)} ${intervalText(step)}`.trim() : 'it could not be measured'}), so the change may have built up over several commits.`;
      return {
        ...result,
        candidates: await this.#describe(...this.#widerRange(lastGood, firstBad, whole)),
        notes: [note],
      };
    }
    const candidates = await this.#describe(lastGood, firstBad);
    const isPart = step.change && Math.max(step.change.low / whole, step.change.high / whole) < 1 - NEAR;
    const notes = isPart
      ? [
          `This step is ${changeText(step)} of the whole ${formatSignedPercent(whole)}. Bisect on either side of it for the rest.`,
        ]
      : [];
    return { ...result, commit: candidates.length === 1 ? (candidates[0]?.commit ?? null) : null, candidates, notes };
  }

  async #compare(base: CheckedOutSide, commit: string, target: BisectTarget): Promise<StepResult> {
    const newer = headVariant(await this.#configAt(commit), { kind: 'commit', commit });
    return withUsableBuilds(this.#context, () => measureStep(this.#context, base, newer, target));
  }

  async #narrow(target: BisectTarget, ends: Comparison): Promise<Bisection> {
    const bisection = new Bisection(this.#commits.length);
    for (let index = bisection.next(); index !== undefined; index = bisection.next()) {
      const commit = this.#commits[index] ?? '';
      try {
        const [found] = (await this.#compare(this.#good, commit, target)).comparisons;
        this.#record({ commit, standing: standingAt(found, ends), change: found?.change });
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        this.#record({ commit, standing: 'skipped', error: this.#context.secrets.scrub(error.message) });
      }
      bisection.mark(index, this.#steps.at(-1)?.standing ?? 'skipped');
    }
    return bisection;
  }

  async #measureBetween(from: number, to: number, target: BisectTarget): Promise<Comparison | undefined> {
    const [before = '', after = ''] = [this.#commits[from], this.#commits[to]];
    const measure = (base: CheckedOutSide): Promise<StepResult> => this.#compare(base, after, target);
    try {
      return (
        await (from === 0
          ? measure(this.#good)
          : withSides(this.#context, async (sides) =>
              measure(sides.add(baseVariant(await this.#configAt(before), before))),
            ))
      ).comparisons[0];
    } catch (error) {
      if (error instanceof MeasurementError) return undefined;
      throw error;
    }
  }

  /** Out to the nearest commits that were measured at the old level and at the new one. */
  #widerRange(lastGood: number, firstBad: number, whole: number): [number, number] {
    const shares = this.#commits.map(
      (commit) => (this.#steps.find((step) => step.commit === commit)?.change?.estimate ?? Number.NaN) / whole,
    );
    const from = shares.findLastIndex((share, index) => index < lastGood && share < NEAR / 2);
    const to = shares.findIndex((share, index) => index > firstBad && share > 1 - NEAR / 2);
    return [Math.max(from, 0), to < 0 ? shares.length - 1 : to];
  }

  async #describe(lastGood: number, firstBad: number): Promise<BisectResult['candidates']> {
    const candidates: BisectResult['candidates'] = [];
    for (const commit of this.#commits.slice(lastGood + 1, firstBad + 1)) {
      const { message = '' } = (await readCommit(this.#context, commit)) ?? {};
      candidates.push({ commit, message: this.#context.secrets.scrubOutput(message) });
    }
    return candidates;
  }

  #record(step: BisectStep): void {
    this.#steps.push(step);
    this.#context.onEvent({ type: 'message', text: stepLine(step) });
  }
}
