// Whether two answers to one prompt are further apart than rounding takes them.
import type { KeptAnswer, Token } from '../model/answers.ts';
import { openingOf } from '../recording/answer-hashes.ts';

/** The most that rounding is taken to move a token's probability, or a vector as a share of its length. */
const MOST_ROUNDING = 0.1;

export function sharedLength<Item>(base: ArrayLike<Item>, head: ArrayLike<Item>): number {
  let length = 0;
  while (length < base.length && base[length] === head[length]) length++;
  return length;
}

function vectorsDiffer(base: number[], head: number[]): boolean {
  if (base.length !== head.length) return true;
  const distance = Math.hypot(...base.map((value, at) => value - (head[at] ?? 0)));
  // A model that has broken down gives NaN, which is near to nothing.
  return !(distance <= MOST_ROUNDING * Math.hypot(...base));
}

/** A token that is not listed is at most as likely as the last that is, so this is the least that it moved. */
function moveOf(text: string, chosenFrom: Map<string, number>, other: Map<string, number>): number {
  const [own = 0, listed] = [chosenFrom.get(text), other.get(text)];
  return listed === undefined ? own - Math.min(...other.values()) : Math.abs(own - listed);
}

/** Nothing where a side gave no probabilities. */
function hasMoved(base: Token | undefined, head: Token | undefined): boolean | undefined {
  if (!base?.probabilities || !head?.probabilities) return undefined;
  const [before, now] = [base.probabilities, head.probabilities];
  const areStrangers = !now.has(base.text) && !before.has(head.text);
  return areStrangers || Math.max(moveOf(base.text, before, now), moveOf(head.text, now, before)) > MOST_ROUNDING;
}

export function openingsDiffer(base: KeptAnswer, head: KeptAnswer): boolean {
  return openingOf(base.text ?? '') !== openingOf(head.text ?? '');
}

/** After the first token that differs, the sides continue different texts, and nothing more can be compared. */
export function areApart(base: KeptAnswer, head: KeptAnswer): boolean {
  if (base.vector || head.vector) return vectorsDiffer(base.vector ?? [], head.vector ?? []);
  const [before = [], now = []] = [base.tokens, head.tokens];
  const [was = [], is = []] = [before, now].map((tokens) => tokens.map(({ text }) => text));
  const shared = sharedLength(was, is);
  if (before.slice(0, shared).some((token, at) => hasMoved(token, now[at]))) return true;
  // Two servers may spell the tokens of one text differently.
  if (base.text === head.text) return false;
  const isAligned = sharedLength(base.text ?? '', head.text ?? '') <= was.slice(0, shared + 1).join('').length;
  return (isAligned ? hasMoved(before[shared], now[shared]) : undefined) ?? openingsDiffer(base, head);
}
