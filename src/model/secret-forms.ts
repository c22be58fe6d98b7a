import { literalPattern } from './name-glob.ts';

/** A longer secret is looked for in pieces, since a regular expression has a largest size. */
const LONGEST_PIECE = 256;
const HTML_NAMES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

function hexInEitherCase(value: number, digits: number): string {
  return value
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}

/** Encoders disagree on which characters they escape, so each character may come in any spelling. */
function spellingsOf(character: string): string {
  if (/[A-Za-z0-9]/.test(character)) return character;
  const bytes = Buffer.from(character);
  const point = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => unit.charCodeAt(0));
  const spellings = [
    [...bytes].map((byte) => String.raw`(?:%25|%|\\x)${hexInEitherCase(byte, 2)}`).join(''),
    units.map((unit) => String.raw`\\{1,2}u${hexInEitherCase(unit, 4)}`).join(''),
    `&(?:#0*${point}|#x0*${hexInEitherCase(point, 1)}${character in HTML_NAMES ? `|${HTML_NAMES[character]}` : ''});`,
    ...(point < 32 ? [literalPattern(JSON.stringify(character).slice(1, -1))] : []),
    ...(character === ' ' ? [String.raw`\+`] : []),
    // A server may read UTF-8 as Latin-1.
    ...(point > 127 ? [bytes.toString('latin1')] : []),
    `${`"'/\\`.includes(character) ? String.raw`\\{0,3}` : ''}${literalPattern(character)}`,
  ];
  return `(?:${spellings.join('|')})`;
}

/** Inside a longer text, a secret starts at one of three offsets, and shares a digit with each neighbour. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const standard = [bytes.toString('base64'), ...inside];
  return [...standard, ...standard.map((form) => form.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''))];
}

function piecesOf(form: string): string[] {
  if (form.length <= LONGEST_PIECE) return [form];
  const characters = [...form];
  const count = Math.ceil(characters.length / LONGEST_PIECE);
  const at = (index: number): number => Math.round((index * characters.length) / count);
  return Array.from({ length: count }, (_, index) => characters.slice(at(index), at(index + 1)).join(''));
}

/** What to look for: the secret as it is and in base64, in pieces if it is long. */
export function soughtTextsOf(secret: string): string[] {
  return [...new Set([secret, ...base64Forms(secret)])].flatMap(piecesOf);
}

/** Finds a text as it is, and as URLs, JSON and HTML spell it. Letters and digits have no other spelling. */
export function patternFor(text: string): RegExp {
  return new RegExp([...text].map(spellingsOf).join(''), 'g');
}

/** Where a form's encoding differs from that of `encodeURIComponent`. */
const IN_FORM = Object.entries({ '%20': '+', '!': '%21', "'": '%27', '(': '%28', ')': '%29', '~': '%7E' });
const IN_HTML = Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' });

function withReplaced(text: string, replacements: [from: string, to: string][]): string {
  return replacements.reduce((rest, [from, to]) => (rest.includes(from) ? rest.replaceAll(from, to) : rest), text);
}

/** Cheaper than `patternFor`: the value as it is, and each other spelling that the usual encoders give it. */
export function commonFormsOf(value: string): string[] {
  const forms = [value];
  if (/^[\w.-]*$/.test(value)) return forms;
  // Half of a surrogate pair cannot be encoded, and a round trip through UTF-8 replaces it.
  const inUrl = /[^\w.!~*'()-]/.test(value)
    ? encodeURIComponent(/\p{Surrogate}/u.test(value) ? Buffer.from(value).toString() : value)
    : value;
  if (inUrl !== value) forms.push(inUrl);
  if (/[ !'()~]/.test(value)) forms.push(withReplaced(inUrl, IN_FORM));
  if (/["\\\p{Cc}\p{Surrogate}]/u.test(value)) forms.push(JSON.stringify(value).slice(1, -1));
  if (/[&<>"]/.test(value)) forms.push(withReplaced(value, IN_HTML));
  return forms;
}
