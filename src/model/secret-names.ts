// What the name of a variable, flag, header, column or field tells of its value.
import { isFigure, isOrdinary, isSetting, isSwitch } from './secret-values.ts';

const UNHASHED_WORD =
  /^(.*(token|secret|password|passwd|passphrase|apikey|credentials?)|key|pass|pwd|pat|auth|authorization|cookie|signature|sig|jwt|bearer|dsn)$/;
const HASHED_WORD = /^(file|path|dir|count|size|length|len|limit|max|min|num|per|eos|bos|sock|type|timeout)$/;

const withWordsApart = (name: string): string => name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();

/**
 * The secrets that a workload's hash leaves out. Never change this rule: stored series would end.
 * To mask more, add to the words below.
 */
export function isLeftOutOfHashes(name: string): boolean {
  if (name === 'PWD') return false;
  const words = withWordsApart(name).split(/[^a-z0-9]+/);
  return words.some((word) => UNHASHED_WORD.test(word)) && !words.some((word) => HASHED_WORD.test(word));
}

const PURPOSE =
  'api|access|account|admin|app|auth|bearer|client|deploy|encryption|licen[cs]e|master|private|refresh|secret|service|signing|ssh';
const LOGIN_TO = 'admin|db|ftp|key|mail|pg|proxy|redis|root|smtp|sql|ssh|store|user';
/** These mean nothing else, so they count even when joined to other words. */
const CLEAR_WORD = String.raw`(?:${PURPOSE}) ?(?:key|token)s?\b|(?:${LOGIN_TO}) ?(?:pass|pw)\b|pass ?(?:word|wd|phrase|code)s?|credentials?|web ?hooks?|(?:secrets?|pwd)\b|\b(?:pw|psk|creds?|mnemonic|seed phrase|authorization|dsn)\b`;
/** Benchmarks also count tokens, sort by keys and make passes. */
const AMBIGUOUS_WORD = String.raw`token\b|\b(?:key|pass|pat|pin|t?otp|auth|cookie|signature|sig|jwt|bearer)\b`;
const HINT = String.raw`secret|(?<!mon|hot|val)(?:key|token|pass|cookie)s?\b|\b(?:oauth|sk|session|salt|pepper|hmac|sas|hook|cert|certificate|licen[cs]e|private|keystore|kubeconfig|npmrc|netrc|headers)\b`;
const SECRET_WORD = new RegExp(`(?<clear>${CLEAR_WORD})|(?<ambiguous>${AMBIGUOUS_WORD})|${HINT}`, 'g');
/** After a secret's word, as in `PASSWORD_FILE`. Before it, as in `FILE_STORE_PASSWORD`, they change nothing. */
const DESCRIPTION =
  /\b(?:less|file|path|dir|sock|name|type|mode|method|format|source|provider|backend|algorithm|enabled|required|count|size|length|len|bits|limit|max|min|num|per|timeout|ttl|port|version|rounds|repo|issuer|store|queue|topic|channel)\b/;
/** Before an ambiguous word, as in `MAX_TOKEN` or `STEP_KEY`. */
const OTHER_MEANING = /\b(?:max|min|num|per|first|eos|bos|pad|stop|cache|sort|step|group|public|cpu)\b/;
/** A described secret may still hold the thing itself, as when `KEY_FILE` has a file's content. */
const SHORTEST_CONTENT = 24;
const MOST_REMEMBERED = 10_000;

/**
 * `clear`: `DB_PASSWORD2`, `API_KEYS`. `likely`: `GH_TOKEN`. `possible`: `KEY`, `TOKEN_PROD`, `SESSION_ID`.
 * `described`: `TOKEN_FILE`, `MAX_TOKENS`.
 */
type Secrecy = 'clear' | 'likely' | 'possible' | 'described' | 'none';

interface Reading {
  secrecy: Secrecy;
  /** The name ends with one secret, and so is no count of them. */
  isSingular?: boolean;
  isSecretName: boolean;
}

function secrecyOf(words: string): Omit<Reading, 'isSecretName'> {
  const found = [...words.matchAll(SECRET_WORD)];
  const last = found.at(-1);
  if (!last) return { secrecy: 'none' };
  const after = words.slice(last.index + last[0].length);
  if (DESCRIPTION.test(after)) return { secrecy: 'described' };
  const isSingular = after === '' && !/[^s]s$/.test(words);
  if (found.some(({ groups }) => groups?.clear)) return { secrecy: 'clear', isSingular };
  if (OTHER_MEANING.test(words)) return { secrecy: 'described' };
  return { secrecy: last.groups?.ambiguous && isSingular && words !== 'key' ? 'likely' : 'possible' };
}

/** A log or a data file asks about the same few names again and again. */
const readings = new Map<string, Reading>();

function read(name: string): Reading {
  const known = readings.get(name);
  if (known) return known;
  const words = withWordsApart(name).match(/[a-z]+/g) ?? [];
  const { secrecy, isSingular } = secrecyOf(words.join(' '));
  const isSecretName = secrecy === 'clear' || secrecy === 'likely' || isLeftOutOfHashes(name);
  if (readings.size >= MOST_REMEMBERED) readings.clear();
  const reading = { secrecy, isSingular, isSecretName };
  readings.set(name, reading);
  return reading;
}

/** Whether something of this name usually holds a secret. */
export function isSecretName(name: string): boolean {
  return read(name).isSecretName;
}

/** The less a name says, the more its value must look like a secret. */
export function holdsSecret(name: string, value: string): boolean {
  // The shell's folder, but ODBC's password.
  if (/^(OLD)?PWD$/.test(name) && /^[/.$]/.test(value)) return false;
  const { secrecy, isSingular } = read(name);
  switch (secrecy) {
    case 'clear':
      return isSingular ? !isSwitch(value) : !isSetting(value);
    case 'likely':
      return !isSetting(value);
    case 'possible':
      return !isOrdinary(value);
    case 'described':
      return value.length >= SHORTEST_CONTENT && !isOrdinary(value);
    case 'none':
      return false;
  }
}

/** For a command line or a benchmark's title, where a needless mask would end a series: `pass2=fast`, `secrets=1000`. */
export function isSecretArgument(name: string, value: string): boolean {
  if (isLeftOutOfHashes(name)) return true;
  if (/^(\$\(|`)/.test(value)) return false;
  const { secrecy, isSingular } = read(name);
  if (secrecy === 'clear') return holdsSecret(name, value) && (isSingular === true || !isFigure(value));
  return secrecy === 'likely' && !isOrdinary(value);
}
