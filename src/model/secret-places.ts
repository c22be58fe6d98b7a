// Where a text holds a secret, told from the text alone.
import { holdsSecret, isSecretName } from './secret-names.ts';
import { isWord } from './secret-values.ts';

export type Span = [start: number, end: number];

const VALUE = String.raw`(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'&;|)]+))`;
/** curl's `-u`, also behind its usual short flags, as in `-su`. */
const SHORT_USER_FLAG = '-[fiksvLS]{0,8}u';
/** Up to the login. A login may touch the short flag, but `-url=host:80` is another flag. */
const USER_FLAG = String.raw`(?<![\w-])(?:(?:${SHORT_USER_FLAG}|--user)[ =]|${SHORT_USER_FLAG}(?![^\s:]{0,256}=))["']?`;
const USER = String.raw`[^\s:"']{1,256}:(?!//)`;
const URL_PASSWORD = /:\/\/[^\s/:@]{0,256}:(?<bare>[^\s/]{1,4096})(?=@)/dg;
/** A user name this long, with no password, is a token. */
const URL_TOKEN = /:\/\/(?<bare>[\w.~%-]{20,4096})(?=:?@)/dg;
/** Workloads' hashes depend on these, so they never change. Each match ends with the secret, or with its quote. */
const COMMAND_SHAPES: readonly RegExp[] = [
  new RegExp(String.raw`(?<![\w-])(?<name>--?\w[\w.-]{0,63}) +(?!-)${VALUE}`, 'dg'),
  /(?<![\w-])(?<name>[\w.-]{1,64})=(?=(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'&;|)]{1,4096})))/dg,
  /["'](?<name>[\w-]{1,64})["']?: *["']?(?:(?:Bearer|Basic|Token) +)?(?<bare>[^"'\n]{1,4096})/dgi,
  /\bBearer +(?<bare>[^\s"']+)/dg,
  URL_PASSWORD,
  URL_TOKEN,
  new RegExp(String.raw`${USER_FLAG}${USER}(?<bare>[^\s"']+)`, 'dg'),
];

/** What a client sends as Basic authentication: the part of a URL before its host, or curl's `--user`. */
export const LOGIN: RegExp = new RegExp(String.raw`://([^\s/]{1,4096})@|${USER_FLAG}(${USER}[^\s"']+)`, 'g');

/** The drivers of MySQL for Go and of Oracle write a login with no `://`. */
const DRIVER_LOGINS: readonly RegExp[] = [
  /\w:(?<bare>[^\s:]{1,256})@(?:tcp|unix)\(/dg,
  /:oracle:\w{1,8}:\w{1,128}\/(?<bare>[^\s@]{1,256})@/dg,
];

function placesOf(
  text: string,
  shapes: readonly RegExp[],
  isSecret?: (name: string, value: string) => boolean,
): Span[] {
  return shapes.flatMap((shape) =>
    [...text.matchAll(shape)].flatMap(({ groups, indices }): Span[] => {
      const { double, single, bare } = indices?.groups ?? {};
      const span = double ?? single ?? bare;
      if (!span || span[1] === span[0]) return [];
      return groups?.name === undefined || isSecret?.(groups.name, text.slice(...span)) ? [span] : [];
    }),
  );
}

/** In a command line or URL: after a flag or variable that `isSecret` accepts, in an auth header, as a password. */
export function placesInCommand(text: string, isSecret: (name: string, value: string) => boolean): Span[] {
  return placesOf(text, COMMAND_SHAPES, isSecret);
}

export function placesInDriverLogins(text: string): Span[] {
  return placesOf(text, DRIVER_LOGINS);
}

/** `name=`, `"name": `, `name => `, `<name>`, `--name ` or `Bearer `, up to the value. */
const LABEL =
  /(?<![\w.-])(?<name>[\w.-]{1,64})(?<sign>(?:\\?["'])?(?: ?=> ?|=| = |: ?)|(?<=<[\w.-]+)>|(?<=(?<![\w.-])-[\w.-]+|Bearer) (?!-))/g;
const SCHEME = '(?:(?:Bearer|Basic|Token|Bot) +)?';
const valueAs = (source: string): RegExp => new RegExp(source, 'dy');
const QUOTED: readonly RegExp[] = [
  String.raw`"${SCHEME}((?:[^"\\\n]|\\.){0,8192})"`,
  String.raw`'${SCHEME}((?:[^'\\\n]|\\.){0,8192})'`,
  // JSON inside a JSON string.
  String.raw`\\"${SCHEME}(.{0,8192}?)\\"`,
  String.raw`\[ ?"((?:[^"\n]|", ?"){0,8192})" ?\]`,
  // ODBC.
  String.raw`(?<==)\{([^{}\n]{0,256})\}`,
].map(valueAs);
const IN_QUERY = valueAs(String.raw`([^\s"'&]{1,8192})`);
const IN_CONNECTION_STRING = valueAs(String.raw`([^;"'\r\n]{1,8192})`);
const IN_ELEMENT = valueAs(String.raw`([^<\n]{1,8192})</`);
const IN_JSON = valueAs(String.raw`(\d{1,64})(?=\s*[,}])`);
const BEFORE_NEXT_SETTING = valueAs(String.raw`([^;="'\r\n]{1,256})(?=; ?[\w ]{1,64}=)`);
const COOKIES = valueAs(String.raw`([^"'\r\n]{1,8192})`);
/** The next setting, a closing quote, or a space. A bracket or comma before that belongs to the sentence. */
const END_OF_BARE = String.raw`[,;&][\w.-]{1,64}=|["'](?!\w)|[,;)\]}]{0,4}(?:\s|$)`;
const BARE = valueAs(String.raw`(?![=:]|[{[]+[\s"'\]}])["']?${SCHEME}((?:(?!${END_OF_BARE})\S){1,8192})`);

function unquotedValuesAfter(before: string, name: string, sign: string): RegExp[] {
  if (sign === '>') return [IN_ELEMENT];
  if (sign.includes('":')) return [IN_JSON];
  if (sign !== '=') return [sign === ': ' && /^cookie$/i.test(name) ? COOKIES : BARE];
  if (/[?&]/.test(before)) return [IN_QUERY];
  return before === ';' ? [IN_CONNECTION_STRING] : [BEFORE_NEXT_SETTING, BARE];
}

function spanAt(text: string, position: number, patterns: readonly RegExp[]): Span | undefined {
  for (const pattern of patterns) {
    pattern.lastIndex = position;
    const span = pattern.exec(text)?.indices?.[1];
    if (span) return span;
  }
  return undefined;
}

/** "invalid password: too short", "add a --token flag" and "PASS: TestSort" are sentences, and set nothing. */
function isProse(name: string, sign: string, value: string): boolean {
  if (!/^:? ?$/.test(sign)) return false;
  return isWord(value.replace(/\W+$/, '')) || (sign !== ' ' && /^(?:pass|token|key|auth|signature)$/i.test(name));
}

/** In any text, such as a log, a connection string or JSON: the values that stand beside a secret's name, and logins. */
export function placesInText(text: string): Span[] {
  const spans = placesOf(text, [URL_PASSWORD, URL_TOKEN, ...DRIVER_LOGINS]);
  let maskedUpTo = 0;
  for (const { index, 0: label, 1: name = '', 2: sign = '' } of text.matchAll(LABEL)) {
    const start = index + label.length;
    if (start < maskedUpTo || !isSecretName(name)) continue;
    const quoted = spanAt(text, start, QUOTED);
    const span = quoted ?? spanAt(text, start, unquotedValuesAfter(text.charAt(index - 1), name, sign));
    if (!span || span[1] === span[0]) continue;
    const value = text.slice(...span);
    if (!holdsSecret(name, value) || (!quoted && isProse(name, sign, value))) continue;
    spans.push(span);
    maskedUpTo = span[1];
  }
  return spans;
}
