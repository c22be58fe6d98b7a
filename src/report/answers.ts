import { type AnswerComparison, OPENING_BYTES } from '../model/answers.ts';
import { counted } from '../model/format.ts';
import type { Listing } from './phrases.ts';

const MOST_EXAMPLES = 3;

/** What two sides are called in a sentence. Backticks mark code. */
export type SideNames = [base: string, head: string];
const BASE_AND_HEAD: SideNames = ['the base', 'the head'];

const HOW_FAR: Record<AnswerComparison['by'], string> = {
  probabilities: 'by more than rounding, going by their log-probabilities',
  vectors: 'by more than rounding',
  text: `within their first ${OPENING_BYTES} bytes`,
  hashes: 'by their stored hashes',
};

/** How many answers differ and how early, beside the control. It holds no generated text. */
export function answersSentence(found: AnswerComparison, [base, head]: SideNames = BASE_AND_HEAD): string {
  const { benchmark, by, compared, unequal, different, sharedCharacters, control } = found;
  const all = `${counted(compared, by === 'vectors' ? 'vector' : 'answer')} of \`${benchmark}\``;
  if (unequal + different === 0)
    return `All ${all} ${by === 'hashes' ? 'begin alike' : 'are the same'} on ${base} and ${head}.`;
  const early = sharedCharacters === undefined ? '' : `, typically from character ${sharedCharacters + 1} on`;
  const count =
    by === 'hashes'
      ? `${different} of ${all} differ from the start between ${base} and ${head}, ${HOW_FAR[by]}.`
      : `${unequal} of ${all} differ between ${base} and ${head}${early}, and ${different} ${HOW_FAR[by]}.`;
  const own = control
    ? `Between two tries of ${base}, ${control.different} of ${control.compared} do.`
    : `There is only one run of ${base}, so its agreement with itself is not known.`;
  return `${count} ${own}`;
}

/** One pair of answers for each benchmark whose answers differ. A `variant` is compared with the `reference`. */
export function answerListings(
  answers: (AnswerComparison & { variant?: string })[] = [],
  reference = 'base',
): Listing[] {
  return answers
    .flatMap(({ benchmark, example, variant = 'head' }): Listing[] => {
      if (!example) return [];
      const line = (side: string, text: string): Listing['summary'] => [`${side}: `, text ? { name: text } : 'nothing'];
      const items = [line(reference, example.base), line(variant, example.head)];
      return [{ summary: ['Two answers to one prompt of ', { name: benchmark }, ':'], items }];
    })
    .slice(0, MOST_EXAMPLES);
}
