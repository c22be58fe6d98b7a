import { clipped, formatPercent, formatValue } from '../model/format.ts';
import {
  type AddedTime,
  type CodePlace,
  MOST_NAMED,
  namedFunctions,
  type Profile,
  type ProfiledFunction,
} from '../model/profile.ts';
import { TERMS } from '../model/profile-measures.ts';
import type { Report } from '../model/report.ts';
import { type Block, capped, code, paragraph, text } from './markdown-nodes.ts';
import { addedText, type Listing, listingBlocks, listingLines, type Phrase, plain } from './phrases.ts';
import { oneLine } from './plain-text.ts';

const LONGEST_NAME = 120;
/** Profiles are noisy, so a share above this is called all of it. */
const NEARLY_ALL = 0.9;

function placePhrases({ name, file, line, touched }: CodePlace): Phrase[] {
  const outside = file === '' ? [] : [' in ', { name: file }];
  return [
    { name: clipped(name, LONGEST_NAME) },
    ...(line === undefined ? outside : [' at ', { file, line }]),
    ...(touched ? [', which this change edits'] : []),
  ];
}

function functionPhrases(profiled: ProfiledFunction, amount: string): Phrase[] {
  const { caller } = profiled;
  return [...placePhrases(profiled), ...(caller ? [', called from ', ...placePhrases(caller)] : []), `: ${amount}`];
}

/** The share is of the same profiles' CPU time. The timed slowdown is of other runs, and may hold waiting. */
function explainedSentence(profile: Profile): string {
  const named = namedFunctions(profile);
  const { noun, verb, more } = TERMS[profile.measure];
  const [subject, ending] = named.length === 1 ? ['One function', 's'] : [`${named.length} functions`, ''];
  const explained = named.reduce((sum, { change }) => sum + (change?.estimate ?? 0), 0);
  const { estimate = 0, low = 0 } = profile.total.change ?? {};
  const share = explained / estimate;
  // There is no share to give where the total may not have grown, or where a larger rest may be noise.
  if (low <= (share < 0.5 ? explained : 0)) return `${subject} ${verb[named.length === 1 ? 0 : 1]} ${more}.`;
  const amount = share >= NEARLY_ALL ? 'about all' : `${share < 0.5 ? 'only ' : ''}about ${formatPercent(share)}`;
  return `${subject} explain${ending} ${amount} of the added ${noun}.`;
}

/** Where the added CPU time and the timed slowdown surely differ by more than a factor of two. */
function mismatchSentence(slowdown: number, addedCpu: AddedTime | undefined): string[] {
  if (!addedCpu) return [];
  if (addedCpu.high < slowdown / 2)
    return ['Most of the slowdown is waiting, as for a free core, or work that the profiler does not see.'];
  return addedCpu.low > 2 * slowdown
    ? ["The added CPU time is larger, as it counts all threads and the profiler's cost."]
    : [];
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Nothing for a profile that has most of its names. */
function symbolSentences({ withoutSymbols }: Profile): string[] {
  if (withoutSymbols === undefined) return [];
  return [
    `${formatPercent(withoutSymbols)} of the profile is in code without symbols, whose functions cannot be told apart.`,
    'Leave the program unstripped, or set "profiler" to one for its language.',
  ];
}

function findingSentence(profile: Profile): string {
  const { finding, total, slowdown, per, measure, unit } = profile;
  const { noun, verb } = TERMS[measure];
  const change = total.change ? `${addedText(total.change, unit)} for each ${per}` : 'an unknown amount';
  if (finding === 'waiting') return `It waits longer. CPU time does not explain the slowdown: it changed by ${change}.`;
  if (finding !== 'functions' && profile.withoutSymbols) return `${capitalised(noun)} changed by ${change}.`;
  if (finding === 'unclear') return `No function stands out from the noise. ${capitalised(noun)} changed by ${change}.`;
  const cause =
    finding === 'functions'
      ? explainedSentence(profile)
      : `${capitalised(noun)} grew by ${change}, but no single function stands out.`;
  if (slowdown === undefined)
    return finding === 'functions' ? `${cause} ${unit === 's' ? 'Times' : 'Amounts'} are for each ${per}.` : cause;
  const added = formatValue(slowdown, unit);
  // A count has its unit after the word, as in "3 more allocations".
  const more = unit === 'B' ? `${added} more` : `${formatValue(slowdown, '')} more ${unit}`;
  if (measure !== 'time') return `Each ${per} ${verb[0]} ${more}${TERMS[measure].suffix}. ${cause}`;
  if (profile.service) return `Each ${per} costs it ${added} more. ${cause}`;
  return [`Each ${per} is ${added} slower.`, cause, ...mismatchSentence(slowdown, total.change)].join(' ');
}

/** Those that stand out or, without a base, those that take the most. */
export function listedFunctions(profile: Profile): ProfiledFunction[] {
  return profile.finding === undefined ? profile.functions.slice(0, MOST_NAMED) : namedFunctions(profile);
}

export function causeOf(profile: Profile): Listing {
  const { benchmark, finding, total, per, unit } = profile;
  const { verb, suffix } = TERMS[profile.measure];
  if (finding === undefined)
    return {
      summary: [
        { name: benchmark },
        `: Each ${per} ${verb[0]} ${formatValue(total.head, unit)}${suffix}. `,
        [...symbolSentences(profile), `These ${verb[1]} the most:`].join(' '),
      ],
      items: listedFunctions(profile).map((each) => functionPhrases(each, formatValue(each.head, unit))),
    };
  return {
    summary: [
      { name: benchmark },
      ...(profile.service ? [', in the service ', { name: profile.service }] : []),
      `: ${[findingSentence(profile), ...symbolSentences(profile)].join(' ')}`,
    ],
    items: listedFunctions(profile).map((each) =>
      functionPhrases(each, each.change ? addedText(each.change, unit) : ''),
    ),
  };
}

/** All profiles share one page, or have none. */
function flameGraphOf(profiles: Profile[]): string[] {
  return profiles.flatMap(({ file }) => file ?? []).slice(0, 1);
}

/** What the profiles show, for at most `most` benchmarks. Nothing for a report without profiles. */
export function causeBlocks({ profiles = [], run }: Report, most: number): Block[] {
  return capped(profiles, most, (shown) => [
    ...listingBlocks(shown.map(causeOf), run),
    ...flameGraphOf(shown).map((file) => paragraph(text('The flame graph is '), code(file), text(' in the results.'))),
  ]);
}

/** The same for a terminal or a log, without colour. */
export function causeLines({ profiles = [] }: Report): string[] {
  return [
    ...listingLines(profiles.map(causeOf)),
    ...flameGraphOf(profiles).map((file) => oneLine(`The flame graph is ${file} in the results.`)),
  ];
}

/** One named function, for an annotation on its line. */
export function causeSentence(profile: Profile, named: ProfiledFunction): string {
  const { unit, per } = profile;
  const amount = `${named.change ? addedText(named.change, unit) : formatValue(named.head, unit)} for each ${per}`;
  return plain([...functionPhrases(named, amount), ' of ', { name: profile.benchmark }]);
}
