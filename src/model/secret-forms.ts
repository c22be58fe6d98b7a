/** A longer secret is looked for in pieces, since a regular expression has a largest size. */
const LONGEST_PIECE = 256;
const HTML_NAMES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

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
    ...(point < 32 ? [literal(JSON.stringify(character).slice(1, -1))] : []),
    ...(character === ' ' ? [String.raw`\+`] : []),
    // A server may read UTF-8 as Latin-1.
    ...(point > 127 ? [bytes.toString('latin1')] : []),
    `${`"'/\\`.includes(character) ? String.raw`\\{0,3}` : ''}${literal(character)}`,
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

function piecesOf(form: string): string[][] {
  const characters = [...form];
  const count = Math.ceil(characters.length / LONGEST_PIECE);
  const at = (index: number): number => Math.round((index * characters.length) / count);
  return Array.from({ length: count }, (_, index) => characters.slice(at(index), at(index + 1)));
}

/** Finds a secret as it is, and as URLs, JSON, HTML and base64 spell it. */
export function patternsFor(secret: string): RegExp[] {
  return [...new Set([secret, ...base64Forms(secret)])]
    .flatMap(piecesOf)
    .map((piece) => new RegExp(piece.map(spellingsOf).join(''), 'g'));
}

/** Cheaper than `patternsFor`: the value as it is, and as the usual encoders spell it. */
export function commonFormsOf(value: string): string[] {
  if (/^[\w.-]*$/.test(value)) return [value];
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  const inHtml = value
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
  const inUrl = encodeURIComponent(Buffer.from(value).toString());
  return [value, inUrl, inForm, JSON.stringify(value).slice(1, -1), inHtml];
}
