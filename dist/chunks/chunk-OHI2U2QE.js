// src/model/secret-values.ts
var SWITCH = /^(?:[01yn]|true|false|yes|no|on|off|none|null|nil|auto|(?:en|dis)abled)$/i;
var FIGURE = /^[-+]?\d[\d.,:-]*(?:[a-zµ%]{1,2}|[KMG]i?B?)?$/;
var WORD = /^(?:[A-Z]?[a-z]{1,15}|[A-Z]{1,15})$/;
var NUMBERED_WORD = /^(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,10})[-_]?\d[\d.]{0,5}$/;
var PATH_OR_BARE_URL = /^(?:(?:\/|\.\.?\/|~\/)[^+=\n]*|[\w./-]+\.[a-z]{2,5}|\w+:\/\/[\w.:-]+\/?)$/;
var PIN = /^\d{4,}$/;
function isSwitch(value) {
  return SWITCH.test(value);
}
function isFigure(value) {
  return FIGURE.test(value);
}
function isWord(value) {
  return WORD.test(value);
}
function isSetting(value) {
  return isSwitch(value) || /^[\d.,+-]+(?:m?s|[mhkKMG%])?$/.test(value) && !PIN.test(value);
}
function isOrdinary(value) {
  return [SWITCH, FIGURE, WORD, NUMBERED_WORD, PATH_OR_BARE_URL].some((pattern) => pattern.test(value));
}
var ISSUED_CREDENTIAL = new RegExp(
  `(?<![A-Za-z0-9])(?:${[
    /(?:gh[pousr]|hf|npm|gsk|whsec|bk[a-z]{1,3}|[rs]k_(?:live|test))_[A-Za-z0-9]{24,255}/,
    /(?:github_pat_|glpat-|dckr_pat_|pypi-AgE|xox[abeprs]-|hvs\.|AIza)[\w-]{20,255}/,
    /sk-(?=[\w-]{0,64}[A-Za-z0-9]{20})[\w-]{20,255}/,
    /A[KS]IA[A-Z0-9]{16}\b/,
    /eyJ[\w-]{8,4096}\.eyJ[\w-]{8,8192}\.[\w-]{0,4096}/,
    /(?<=hooks\.slack\.com\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{20,255}/,
    /(?<=-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----)[A-Za-z0-9+/=\s\\]{20,16384}/
  ].map(({ source }) => source).join("|")})`,
  "g"
);

// src/model/secret-names.ts
var UNHASHED_WORD = /^(.*(token|secret|password|passwd|passphrase|apikey|credentials?)|key|pass|pwd|pat|auth|authorization|cookie|signature|sig|jwt|bearer|dsn)$/;
var HASHED_WORD = /^(file|path|dir|count|size|length|len|limit|max|min|num|per|eos|bos|sock|type|timeout)$/;
var withWordsApart = (name) => name.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase();
function isLeftOutOfHashes(name) {
  if (name === "PWD") return false;
  const words = withWordsApart(name).split(/[^a-z0-9]+/);
  return words.some((word) => UNHASHED_WORD.test(word)) && !words.some((word) => HASHED_WORD.test(word));
}
var PURPOSE = "api|access|account|admin|app|auth|bearer|client|deploy|encryption|licen[cs]e|master|private|refresh|secret|service|signing|ssh";
var LOGIN_TO = "admin|db|ftp|key|mail|pg|proxy|redis|root|smtp|sql|ssh|store|user";
var CLEAR_WORD = String.raw`(?:${PURPOSE}) ?(?:key|token)s?\b|(?:${LOGIN_TO}) ?(?:pass|pw)\b|pass ?(?:word|wd|phrase|code)s?|credentials?|web ?hooks?|(?:secrets?|pwd)\b|\b(?:pw|psk|creds?|mnemonic|seed phrase|authorization|dsn)\b`;
var AMBIGUOUS_WORD = String.raw`token\b|\b(?:key|pass|pat|pin|t?otp|auth|cookie|signature|sig|jwt|bearer)\b`;
var HINT = String.raw`secret|(?<!mon|hot|val)(?:key|token|pass|cookie)s?\b|\b(?:oauth|sk|session|salt|pepper|hmac|sas|hook|cert|certificate|licen[cs]e|private|keystore|kubeconfig|npmrc|netrc|headers)\b`;
var SECRET_WORD = new RegExp(`(?<clear>${CLEAR_WORD})|(?<ambiguous>${AMBIGUOUS_WORD})|${HINT}`, "g");
var DESCRIPTION = /\b(?:less|file|path|dir|sock|name|type|mode|method|format|source|provider|backend|algorithm|enabled|required|count|size|length|len|bits|limit|max|min|num|per|timeout|ttl|port|version|rounds|repo|issuer|store|queue|topic|channel)\b/;
var OTHER_MEANING = /\b(?:max|min|num|per|first|eos|bos|pad|stop|cache|sort|step|group|public|cpu)\b/;
var SHORTEST_CONTENT = 24;
var MOST_REMEMBERED = 1e4;
function secrecyOf(words) {
  const found = [...words.matchAll(SECRET_WORD)];
  const last = found.at(-1);
  if (!last) return { secrecy: "none" };
  const after = words.slice(last.index + last[0].length);
  if (DESCRIPTION.test(after)) return { secrecy: "described" };
  const isSingular = after === "" && !/[^s]s$/.test(words);
  if (found.some(({ groups }) => groups?.clear)) return { secrecy: "clear", isSingular };
  if (OTHER_MEANING.test(words)) return { secrecy: "described" };
  return { secrecy: last.groups?.ambiguous && isSingular && words !== "key" ? "likely" : "possible" };
}
var readings = /* @__PURE__ */ new Map();
function read(name) {
  const known = readings.get(name);
  if (known) return known;
  const words = withWordsApart(name).match(/[a-z]+/g) ?? [];
  const { secrecy, isSingular } = secrecyOf(words.join(" "));
  const isSecretName2 = secrecy === "clear" || secrecy === "likely" || isLeftOutOfHashes(name);
  if (readings.size >= MOST_REMEMBERED) readings.clear();
  const reading = { secrecy, isSingular, isSecretName: isSecretName2 };
  readings.set(name, reading);
  return reading;
}
function isSecretName(name) {
  return read(name).isSecretName;
}
function holdsSecret(name, value) {
  if (/^(OLD)?PWD$/.test(name) && /^[/.$]/.test(value)) return false;
  const { secrecy, isSingular } = read(name);
  switch (secrecy) {
    case "clear":
      return isSingular ? !isSwitch(value) : !isSetting(value);
    case "likely":
      return !isSetting(value);
    case "possible":
      return !isOrdinary(value);
    case "described":
      return value.length >= SHORTEST_CONTENT && !isOrdinary(value);
    case "none":
      return false;
  }
}
function isSecretArgument(name, value) {
  if (isLeftOutOfHashes(name)) return true;
  if (/^(\$\(|`)/.test(value)) return false;
  const { secrecy, isSingular } = read(name);
  if (secrecy === "clear") return holdsSecret(name, value) && (isSingular === true || !isFigure(value));
  return secrecy === "likely" && !isOrdinary(value);
}

export {
  isWord,
  isSetting,
  isOrdinary,
  ISSUED_CREDENTIAL,
  isLeftOutOfHashes,
  isSecretName,
  holdsSecret,
  isSecretArgument
};
