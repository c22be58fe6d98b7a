/** Stands for a value until all are numbered. No statement can hold this character. */
const VALUE = '\0';
const NAME = /[\p{L}_][\p{L}\p{N}_$]*/u.source;
/** As ORMs quote them, also in `"items->product.id"`. Any other text in double quotes may be data. */
const QUOTED_NAME = /^"[\p{L}_](?:[\p{L}\p{N}_$.]|->)*"$/u;
/** These are followed by a bare word that is a value, such as a user, or that was generated. */
const BEFORE_WORD =
  /\bSAVEPOINT |(?:^|; ?)(?:(?:UN)?LISTEN|NOTIFY|SET (?:LOCAL |SESSION )*(?:ROLE|AUTHORIZATION)) (?!TO |=)/.source;

/** What is not closed runs to the end, so that a broken statement shows no data either. */
function tokensFor(backslashesEscape: boolean): RegExp {
  const escaping = /'(?:[^'\\]|\\[\s\S]?|''|'\s*\n\s*')*'?/.source;
  const values = [
    `[eE]${escaping}`,
    `(?:[bBxXnN]|[uU]&)?${backslashesEscape ? escaping : "(?:'[^']*'?)+"}`,
    String.raw`(?<tag>\$(?:[\p{L}_][\p{L}\p{N}_]*)?\$)[^]*?(?:\k<tag>|$)`,
    /\$\d+|\.?\d[\w.]*(?:(?<=[eE])[+-]\d+)?/.source,
  ];
  return new RegExp(`(?<blank>\\s+|--[^\\n\\r]*)|(?<value>${values.join('|')})|(?:"[^"]*"?)+|${NAME}|/\\*|[^]`, 'uy');
}

const TOKENS = { standard: tokensFor(false), escaping: tokensFor(true) };

/** PostgreSQL's comments nest. */
function endOfComment(sql: string, from: number): number {
  let depth = 1;
  for (const { 0: mark, index } of sql.slice(from).matchAll(/\/\*|\*\//g)) {
    depth += mark === '/*' ? 1 : -1;
    if (depth === 0) return from + index + mark.length;
  }
  return sql.length;
}

/**
 * A statement without its values and comments, and with one form for lists of any length. `backslashesEscape` where
 * the server has `standard_conforming_strings` off.
 */
export function statementOf(sql: string, backslashesEscape = false): string {
  const tokens = TOKENS[backslashesEscape ? 'escaping' : 'standard'];
  let [text, count] = ['', 0];
  tokens.lastIndex = 0;
  for (let match = tokens.exec(sql); match; match = tokens.exec(sql)) {
    const [token] = match;
    if (token === '/*') tokens.lastIndex = endOfComment(sql, tokens.lastIndex);
    if (token === '/*' || match.groups?.blank) text += ' ';
    else if (match.groups?.value || /^(true|false)$/i.test(token)) text += VALUE;
    else if (token.startsWith('"') && !QUOTED_NAME.test(token)) text += '"*"';
    // Generated names, such as a cursor's, differ from call to call.
    else text += token.replace(/\d{4,}/g, '*');
  }
  return text
    .replace(/ +/g, ' ')
    .replace(/^ |[ ;]+$/g, '')
    .replace(/(?<=[(,=<>[] ?)-\0/g, VALUE)
    .replace(new RegExp(`(${BEFORE_WORD})[^ ,;]+`, 'gi'), `$1${VALUE}`)
    .replace(/((?:^|; ?)SET (?:LOCAL |SESSION )?[\w."*]+(?: ?= ?| TO ))[^;]+/gi, `$1${VALUE}`)
    .replace(/\b(IN ?\(|ARRAY ?\[)(?:\0(?:::\w+)?|NULL|[, ])+(?=[)\]])/gi, '$1…')
    .replace(/\b(VALUES ?)(?:(?:, ?)?\((?:[^()]|\([^()]*\))*\) ??)+/gi, '$1(…)')
    .replaceAll(VALUE, () => `$${++count}`);
}
