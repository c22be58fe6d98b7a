// What a value's looks tell of whether it is a secret.

const SWITCH = /^(?:[01yn]|true|false|yes|no|on|off|none|null|nil|auto|(?:en|dis)abled)$/i;
/** With its unit, or a range or list of them. */
const FIGURE = /^[-+]?\d[\d.,:-]*(?:[a-zµ%]{1,2}|[KMG]i?B?)?$/;
const WORD = /^(?:[A-Z]?[a-z]{1,15}|[A-Z]{1,15})$/;
/** Such as `int64`, `RS256` or `v1.2`. */
const NUMBERED_WORD = /^(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,10})[-_]?\d[\d.]{0,5}$/;
const PATH_OR_BARE_URL = /^(?:(?:\/|\.\.?\/|~\/)[^+=\n]*|[\w./-]+\.[a-z]{2,5}|\w+:\/\/[\w.:-]+\/?)$/;
/** Fewer are a count, a level or a status far more often than a PIN. */
const PIN = /^\d{4,}$/;

export function isSwitch(value: string): boolean {
  return SWITCH.test(value);
}

export function isFigure(value: string): boolean {
  return FIGURE.test(value);
}

export function isWord(value: string): boolean {
  return WORD.test(value);
}

/** Such as `false`, `8` or `30s`, which stand all over ordinary output. */
export function isSetting(value: string): boolean {
  return isSwitch(value) || (/^[\d.,+-]+(?:m?s|[mhkKMG%])?$/.test(value) && !PIN.test(value));
}

/** It could well stand in a name or a sentence for a reason of its own. */
export function isOrdinary(value: string): boolean {
  return [SWITCH, FIGURE, WORD, NUMBERED_WORD, PATH_OR_BARE_URL].some((pattern) => pattern.test(value));
}

/** Credentials that their issuers mark, and that are secrets under any name. */
export const ISSUED_CREDENTIAL: RegExp = new RegExp(
  `(?<![A-Za-z0-9])(?:${[
    /(?:gh[pousr]|hf|npm|gsk|whsec|bk[a-z]{1,3}|[rs]k_(?:live|test))_[A-Za-z0-9]{24,255}/,
    /(?:github_pat_|glpat-|dckr_pat_|pypi-AgE|xox[abeprs]-|hvs\.|AIza)[\w-]{20,255}/,
    /sk-(?=[\w-]{0,64}[A-Za-z0-9]{20})[\w-]{20,255}/,
    /A[KS]IA[A-Z0-9]{16}\b/,
    /eyJ[\w-]{8,4096}\.eyJ[\w-]{8,8192}\.[\w-]{0,4096}/,
    /(?<=hooks\.slack\.com\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{20,255}/,
    /(?<=-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----)[A-Za-z0-9+/=\s\\]{20,16384}/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'g',
);
