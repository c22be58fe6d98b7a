import { gammaln, median } from 'simple-statistics';
import { type AnswerComparison, type AnswerCount, COMPARED_ANSWERS, type KeptAnswer } from '../model/answers.ts';
import { clipped } from '../model/format.ts';
import type { Benchmark } from '../model/run.ts';
import type { Secrets } from '../model/secrets.ts';
import { answerHashesOf, hashesDiffer, keyOfPrompt } from '../recording/answer-hashes.ts';
import type { Trial } from '../study/trial.ts';
import type { VariantPair } from '../verdict/judge-pairs.ts';
import { areApart, openingsDiffer, sharedLength } from './answer-distance.ts';

const ERROR_RATE = 0.01;
const SHOWN_CHARACTERS = 160;
const SHOWN_BEFORE_PARTING = 40;

type Pair<Answer = KeptAnswer> = [base: Answer, head: Answer];

function pairsOf<Answer>(base: Map<string, Answer>, head: Map<string, Answer>): Pair<Answer>[] {
  return [...base].filter(([key]) => head.has(key)).map(([key, answer]) => [answer, head.get(key) as Answer]);
}

/** The last answer to each. */
function byPrompt(answers: KeptAnswer[] = []): Map<string, KeptAnswer> {
  return new Map(answers.map((answer) => [keyOfPrompt(answer.prompt), answer]));
}

function countOf<Answer>(pairs: Pair<Answer>[], differ: (...pair: Pair<Answer>) => boolean): AnswerCount {
  return { compared: pairs.length, different: pairs.filter((pair) => differ(...pair)).length };
}

function logChoose(all: number, some: number): number {
  return gammaln(all + 1) - gammaln(some + 1) - gammaln(all - some + 1);
}

/** Fisher's exact test: the chance that so many of all differences lie between the sides, if both answer alike. */
function chanceOf(found: AnswerCount, control: AnswerCount): number {
  const different = found.different + control.different;
  const ways = logChoose(found.compared + control.compared, different);
  let chance = 0;
  for (let between = found.different; between <= Math.min(different, found.compared); between++)
    chance += Math.exp(logChoose(found.compared, between) + logChoose(control.compared, different - between) - ways);
  return chance;
}

/** An opening cannot tell a near tie from a wrong token, so by openings alone most answers must differ. */
function isFarMore(found: AnswerCount, control: AnswerCount, by: AnswerComparison['by']): boolean {
  const isByOpenings = by === 'text' || by === 'hashes';
  return chanceOf(found, control) <= ERROR_RATE && (!isByOpenings || found.different > found.compared / 2);
}

function measureOf(pairs: Pair[]): AnswerComparison['by'] {
  if (pairs.flat().some(({ vector }) => vector)) return 'vectors';
  const hasProbabilities = ({ tokens }: KeptAnswer): boolean => tokens?.some((each) => each.probabilities) ?? false;
  return pairs.filter((pair) => pair.every(hasProbabilities)).length > pairs.length / 2 ? 'probabilities' : 'text';
}

function exampleOf(pair: Pair, secrets: Secrets): AnswerComparison['example'] {
  const [base = '', head = ''] = pair.map(({ text }) => secrets.scrubOutput(text ?? ''));
  const from = Math.max(0, sharedLength([...base], [...head]) - SHOWN_BEFORE_PARTING);
  const shown = (text: string): string =>
    clipped((from > 0 ? '…' : '') + [...text].slice(from).join(''), SHOWN_CHARACTERS);
  return { base: shown(base), head: shown(head) };
}

function compare(
  pairs: Pair[],
  control: Pair[],
  differ: (...pair: Pair) => boolean,
  secrets: Secrets,
): Omit<AnswerComparison, 'benchmark'> {
  const [by, found, own] = [measureOf(pairs), countOf(pairs, differ), countOf(control, differ)];
  const differs = isFarMore(found, own, by);
  const unequal = pairs.filter(([base, head]) => String(base.vector ?? base.text) !== String(head.vector ?? head.text));
  const texts = by === 'vectors' ? [] : unequal;
  const shared = texts.map(([base, head]) => sharedLength([...(base.text ?? '')], [...(head.text ?? '')]));
  const shown = differs ? (texts.find((pair) => differ(...pair)) ?? texts[0]) : undefined;
  return {
    differs,
    by,
    ...found,
    unequal: unequal.length,
    sharedCharacters: shared.length > 0 ? Math.round(median(shared)) : undefined,
    control: own,
    example: shown && exampleOf(shown, secrets),
  };
}

/**
 * The answers that were asked for again decide, as they have probabilities. But asking for those can take a server
 * along another path, so the answers that were timed must agree too.
 */
export function pairedAnswers(trials: Trial[], sides: VariantPair, secrets: Secrets): AnswerComparison[] {
  return trials.flatMap((trial) => {
    const benchmark = trial.benchmark.name;
    const [base, head] = sides.map((side) => (trial.failures.has(side) ? undefined : trial.answers.get(side)));
    if (!base || !head) return [];
    const asked = pairsOf(byPrompt(base.underLoad), byPrompt(head.underLoad));
    const control = pairsOf(byPrompt(base.underLoad), byPrompt(base.alone));
    const again = compare(asked, control, areApart, secrets);
    if (again.differs) return { benchmark, ...again };

    const [before = [], now = []] = sides.map((side) =>
      (trial.observations(side).get(benchmark) ?? []).flatMap(({ recordings }) =>
        recordings.flatMap(({ answers }) => answers),
      ),
    );
    const first = byPrompt(before.slice(0, COMPARED_ANSWERS));
    const nearTies = byPrompt(asked.filter((pair) => openingsDiffer(...pair) && !areApart(...pair)).flat());
    const differ = (...pair: Pair): boolean => areApart(...pair) && !nearTies.has(keyOfPrompt(pair[0].prompt));
    // A server behind `url` gets other prompts in each round.
    const relaunched = pairsOf(first, byPrompt(before.filter((each) => first.get(keyOfPrompt(each.prompt)) !== each)));
    const byText = control.map((pair) => pair.map((answer) => ({ ...answer, tokens: undefined })) as Pair);
    const timed = compare(pairsOf(first, byPrompt(now)), relaunched.length > 0 ? relaunched : byText, differ, secrets);
    return { benchmark, ...(timed.differs ? timed : again) };
  });
}

/** Such a model need not agree with itself. */
function isSampled({ details }: Benchmark): boolean {
  return details?.api !== 'embeddings' && Object(details?.sampling).temperature !== 0;
}

/** Beside the latest of the `earlier` results that was asked the same. The one before that is the control. */
export function storedAnswers(head: Benchmark, earlier: Benchmark[]): AnswerComparison[] {
  const own = answerHashesOf(head);
  if (own.size === 0) return [];
  const [base, before] = earlier
    .filter(({ workload }) => workload === head.workload)
    .map(answerHashesOf)
    .filter((hashes) => pairsOf(hashes, own).length > 0)
    .reverse();
  if (!base) return [];
  const found = countOf(pairsOf(base, own), hashesDiffer);
  const control = before && countOf(pairsOf(base, before), hashesDiffer);
  if (!control && isSampled(head)) return [];
  const differs = isFarMore(found, control ?? { compared: found.compared, different: 0 }, 'hashes');
  return [{ benchmark: head.name, differs, by: 'hashes', ...found, unequal: found.different, control }];
}
