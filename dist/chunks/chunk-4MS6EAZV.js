import {
  ISSUED_CREDENTIAL,
  holdsSecret,
  isLeftOutOfHashes,
  isOrdinary,
  isSecretArgument,
  isSecretName,
  isSetting,
  isWord
} from "./chunk-OHI2U2QE.js";
import {
  require_picomatch
} from "./chunk-HIPR4ACX.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/model/name-glob.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function nameMatcher(typed) {
  const glob = typed.normalize();
  const matches = glob === "" ? void 0 : (0, import_picomatch.default)(glob, { bash: true, dot: true });
  return (name) => name === glob || matches?.(name) === true;
}
function literalPattern(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

// src/model/secrets.ts
import { unescape as decodePercents } from "node:querystring";

// src/model/secret-forms.ts
var LONGEST_PIECE = 256;
var HTML_NAMES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
function hexInEitherCase(value, digits) {
  return value.toString(16).padStart(digits, "0").replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}
function spellingsOf(character) {
  if (/[A-Za-z0-9]/.test(character)) return character;
  const bytes = Buffer.from(character);
  const point = character.codePointAt(0) ?? 0;
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  const spellings = [
    [...bytes].map((byte) => String.raw`(?:%25|%|\\x)${hexInEitherCase(byte, 2)}`).join(""),
    units.map((unit) => String.raw`\\{1,2}u${hexInEitherCase(unit, 4)}`).join(""),
    `&(?:#0*${point}|#x0*${hexInEitherCase(point, 1)}${character in HTML_NAMES ? `|${HTML_NAMES[character]}` : ""});`,
    ...point < 32 ? [literalPattern(JSON.stringify(character).slice(1, -1))] : [],
    ...character === " " ? [String.raw`\+`] : [],
    // A server may read UTF-8 as Latin-1.
    ...point > 127 ? [bytes.toString("latin1")] : [],
    `${`"'/\\`.includes(character) ? String.raw`\\{0,3}` : ""}${literalPattern(character)}`
  ];
  return `(?:${spellings.join("|")})`;
}
function base64Forms(secret) {
  const bytes = Buffer.from(secret);
  const inside = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  const standard = [bytes.toString("base64"), ...inside];
  return [...standard, ...standard.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""))];
}
function piecesOf(form) {
  if (form.length <= LONGEST_PIECE) return [form];
  const characters = [...form];
  const count = Math.ceil(characters.length / LONGEST_PIECE);
  const at = (index) => Math.round(index * characters.length / count);
  return Array.from({ length: count }, (_, index) => characters.slice(at(index), at(index + 1)).join(""));
}
function soughtTextsOf(secret) {
  return [.../* @__PURE__ */ new Set([secret, ...base64Forms(secret)])].flatMap(piecesOf);
}
function patternFor(text) {
  return new RegExp([...text].map(spellingsOf).join(""), "g");
}
var IN_FORM = Object.entries({ "%20": "+", "!": "%21", "'": "%27", "(": "%28", ")": "%29", "~": "%7E" });
var IN_HTML = Object.entries({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" });
function withReplaced(text, replacements) {
  return replacements.reduce((rest, [from, to]) => rest.includes(from) ? rest.replaceAll(from, to) : rest, text);
}
function commonFormsOf(value) {
  const forms = [value];
  if (/^[\w.-]*$/.test(value)) return forms;
  const inUrl = /[^\w.!~*'()-]/.test(value) ? encodeURIComponent(new RegExp("\\p{Surrogate}", "u").test(value) ? Buffer.from(value).toString() : value) : value;
  if (inUrl !== value) forms.push(inUrl);
  if (/[ !'()~]/.test(value)) forms.push(withReplaced(inUrl, IN_FORM));
  if (/["\\\p{Cc}\p{Surrogate}]/u.test(value)) forms.push(JSON.stringify(value).slice(1, -1));
  if (/[&<>"]/.test(value)) forms.push(withReplaced(value, IN_HTML));
  return forms;
}

// src/model/long-secrets.ts
var ALWAYS = -1;
function trigramAt(text, last) {
  return text.charCodeAt(last - 2) << 14 ^ text.charCodeAt(last - 1) << 7 ^ text.charCodeAt(last);
}
var LongSecrets = class {
  #secrets = /* @__PURE__ */ new Set();
  #byTrigram = /* @__PURE__ */ new Map();
  add(secret) {
    if (this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    for (const text of soughtTextsOf(secret)) {
      const words = text.match(/[A-Za-z0-9]+/g) ?? [];
      const key = this.#rarestTrigramIn(words);
      const others = this.#byTrigram.get(key) ?? [];
      others.push({ text, words });
      this.#byTrigram.set(key, others);
    }
  }
  placesIn(text) {
    const candidates = /* @__PURE__ */ new Set([this.#byTrigram.get(ALWAYS) ?? []]);
    for (let last = 2; this.#secrets.size > 0 && last < text.length; last++) {
      const found = this.#byTrigram.get(trigramAt(text, last));
      if (found) candidates.add(found);
    }
    return [...candidates].flat().flatMap((sought) => {
      if (!sought.words.every((word) => text.includes(word))) return [];
      sought.pattern ??= patternFor(sought.text);
      return Array.from(text.matchAll(sought.pattern), ({ index, 0: found }) => [index, index + found.length]);
    });
  }
  #rarestTrigramIn(words) {
    let [rarest, least] = [ALWAYS, Number.POSITIVE_INFINITY];
    for (const word of words) {
      for (let last = 2; last < word.length; last++) {
        const count = this.#byTrigram.get(trigramAt(word, last))?.length ?? 0;
        if (count < least) [rarest, least] = [trigramAt(word, last), count];
      }
    }
    return rarest;
  }
};

// src/model/short-secrets.ts
var SHORTEST_LONG_SECRET = 6;
var LEAD_IN = /(?:%[0-9A-F]{2}|\\[nrt]|\[[\d;]{0,16}m|\s-p)$/i;
var LONGEST_LEAD_IN = 18;
var INSIDE_WORD = /(?<=[A-Za-z0-9])[A-Za-z0-9]|(?<=\d)\.\d|(?<=\d\.)\d/y;
function isInsideWord(text, position) {
  INSIDE_WORD.lastIndex = position;
  return INSIDE_WORD.test(text);
}
var ShortSecrets = class {
  #forms = /* @__PURE__ */ new Set();
  /** By a form's first character. */
  #lengths = /* @__PURE__ */ new Map();
  add(value) {
    if (this.#forms.has(value) || /^[^\p{L}\d]{0,2}$/u.test(value)) return;
    for (const form of [...commonFormsOf(value), Buffer.from(value).toString("base64")]) {
      const first = form.charCodeAt(0);
      this.#forms.add(form);
      this.#lengths.set(first, (this.#lengths.get(first) ?? /* @__PURE__ */ new Set()).add(form.length));
    }
  }
  placesIn(text) {
    const places = [];
    for (let start = 0; this.#forms.size > 0 && start < text.length; start++) {
      const lengths = this.#lengths.get(text.charCodeAt(start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text.length || !this.#forms.has(text.slice(start, end)) || isInsideWord(text, end)) continue;
        if (!isInsideWord(text, start) || LEAD_IN.test(text.slice(Math.max(0, start - LONGEST_LEAD_IN), start)))
          places.push([start, end]);
      }
    }
    return places;
  }
};

// src/model/many-secrets.ts
var KEPT_CHARACTERS = 12;
var SLOT = 3;
var SIEVE_BITS = 4 * SHORTEST_LONG_SECRET;
function rolled(hash, code) {
  return (hash << 4 ^ code) & (1 << SIEVE_BITS) - 1;
}
function hashOf(text, start, end, factor) {
  let hash = end - start;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ hash >>> 15 ^ text.charCodeAt(at) << 8, factor);
  }
  return hash ^ hash >>> 16;
}
var lowHalf = (text, start, end) => hashOf(text, start, end, 2246822507);
var highHalf = (text, start, end) => hashOf(text, start, end, 3266489909);
var ManySecrets = class {
  /** A hash table with linear probing. A `Map` of strings takes four times the memory, and holds at most 16 million. */
  #slots = new Int32Array(1024 * SLOT);
  #count = 0;
  /** Rules out most places in a text at the cost of one look-up. */
  #sieve = new Uint8Array(1 << SIEVE_BITS);
  add(value) {
    for (const form of commonFormsOf(value)) {
      const { length } = form;
      if (length < SHORTEST_LONG_SECRET) continue;
      const start = Math.max(0, length - KEPT_CHARACTERS);
      if (this.#put(lowHalf(form, start, length), highHalf(form, start, length), length)) this.#count++;
      if (this.#count * SLOT > 0.75 * this.#slots.length) this.#grow();
      let hash = 0;
      for (let at = length - SHORTEST_LONG_SECRET; at < length; at++) hash = rolled(hash, form.charCodeAt(at));
      this.#sieve[hash] = 1;
    }
  }
  placesIn(text) {
    const places = [];
    for (let end = 1, hash = 0; end <= text.length; end++) {
      hash = rolled(hash, text.charCodeAt(end - 1));
      if (this.#sieve[hash] === 0) continue;
      for (let start = end - SHORTEST_LONG_SECRET; start >= Math.max(0, end - KEPT_CHARACTERS); start--) {
        const length = this.#slots[this.#find(lowHalf(text, start, end), highHalf(text, start, end)) + 2];
        if (length) places.push([Math.max(0, end - length), end]);
      }
    }
    return places;
  }
  /** The slot of this fingerprint, or the empty one where it belongs. */
  #find(low, high) {
    const slots = this.#slots;
    let at = (low & slots.length / SLOT - 1) * SLOT;
    while (slots[at + 2] !== 0 && (slots[at] !== low || slots[at + 1] !== high)) at = (at + SLOT) % slots.length;
    return at;
  }
  /** Of two values that end alike, the longer counts. Says whether it took a new slot. */
  #put(low, high, length) {
    const at = this.#find(low, high);
    const before = this.#slots[at + 2];
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = Math.max(before, length);
    return before === 0;
  }
  #grow() {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 2] !== 0) this.#put(old[at], old[at + 1], old[at + 2]);
  }
};

// src/model/secret-places.ts
var VALUE = String.raw`(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'&;|)]+))`;
var SHORT_USER_FLAG = "-[fiksvLS]{0,8}u";
var USER_FLAG = String.raw`(?<![\w-])(?:(?:${SHORT_USER_FLAG}|--user)[ =]|${SHORT_USER_FLAG}(?![^\s:]{0,256}=))["']?`;
var USER = String.raw`[^\s:"']{1,256}:(?!//)`;
var URL_PASSWORD = /:\/\/[^\s/:@]{0,256}:(?<bare>[^\s/]{1,4096})(?=@)/dg;
var URL_TOKEN = /:\/\/(?<bare>[\w.~%-]{20,4096})(?=:?@)/dg;
var COMMAND_SHAPES = [
  new RegExp(String.raw`(?<![\w-])(?<name>--?\w[\w.-]{0,63}) +(?!-)${VALUE}`, "dg"),
  /(?<![\w-])(?<name>[\w.-]{1,64})=(?=(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'&;|)]{1,4096})))/dg,
  /["'](?<name>[\w-]{1,64})["']?: *["']?(?:(?:Bearer|Basic|Token) +)?(?<bare>[^"'\n]{1,4096})/dgi,
  /\bBearer +(?<bare>[^\s"']+)/dg,
  URL_PASSWORD,
  URL_TOKEN,
  new RegExp(String.raw`${USER_FLAG}${USER}(?<bare>[^\s"']+)`, "dg")
];
var LOGIN = new RegExp(String.raw`://([^\s/]{1,4096})@|${USER_FLAG}(${USER}[^\s"']+)`, "g");
var DRIVER_LOGINS = [
  /\w:(?<bare>[^\s:]{1,256})@(?:tcp|unix)\(/dg,
  /:oracle:\w{1,8}:\w{1,128}\/(?<bare>[^\s@]{1,256})@/dg
];
function placesOf(text, shapes, isSecret) {
  return shapes.flatMap(
    (shape) => [...text.matchAll(shape)].flatMap(({ groups, indices }) => {
      const { double, single, bare } = indices?.groups ?? {};
      const span = double ?? single ?? bare;
      if (!span || span[1] === span[0]) return [];
      return groups?.name === void 0 || isSecret?.(groups.name, text.slice(...span)) ? [span] : [];
    })
  );
}
function placesInCommand(text, isSecret) {
  return placesOf(text, COMMAND_SHAPES, isSecret);
}
function placesInDriverLogins(text) {
  return placesOf(text, DRIVER_LOGINS);
}
var LABEL = /(?<![\w.-])(?<name>[\w.-]{1,64})(?<sign>(?:\\?["'])?(?: ?=> ?|=| = |: ?)|(?<=<[\w.-]+)>|(?<=(?<![\w.-])-[\w.-]+|Bearer) (?!-))/g;
var SCHEME = "(?:(?:Bearer|Basic|Token|Bot) +)?";
var valueAs = (source) => new RegExp(source, "dy");
var QUOTED = [
  String.raw`"${SCHEME}((?:[^"\\\n]|\\.){0,8192})"`,
  String.raw`'${SCHEME}((?:[^'\\\n]|\\.){0,8192})'`,
  // JSON inside a JSON string.
  String.raw`\\"${SCHEME}(.{0,8192}?)\\"`,
  String.raw`\[ ?"((?:[^"\n]|", ?"){0,8192})" ?\]`,
  // ODBC.
  String.raw`(?<==)\{([^{}\n]{0,256})\}`
].map(valueAs);
var IN_QUERY = valueAs(String.raw`([^\s"'&]{1,8192})`);
var IN_CONNECTION_STRING = valueAs(String.raw`([^;"'\r\n]{1,8192})`);
var IN_ELEMENT = valueAs(String.raw`([^<\n]{1,8192})</`);
var IN_JSON = valueAs(String.raw`(\d{1,64})(?=\s*[,}])`);
var BEFORE_NEXT_SETTING = valueAs(String.raw`([^;="'\r\n]{1,256})(?=; ?[\w ]{1,64}=)`);
var COOKIES = valueAs(String.raw`([^"'\r\n]{1,8192})`);
var END_OF_BARE = String.raw`[,;&][\w.-]{1,64}=|["'](?!\w)|[,;)\]}]{0,4}(?:\s|$)`;
var BARE = valueAs(String.raw`(?![=:]|[{[]+[\s"'\]}])["']?${SCHEME}((?:(?!${END_OF_BARE})\S){1,8192})`);
function unquotedValuesAfter(before, name, sign) {
  if (sign === ">") return [IN_ELEMENT];
  if (sign.includes('":')) return [IN_JSON];
  if (sign !== "=") return [sign === ": " && /^cookie$/i.test(name) ? COOKIES : BARE];
  if (/[?&]/.test(before)) return [IN_QUERY];
  return before === ";" ? [IN_CONNECTION_STRING] : [BEFORE_NEXT_SETTING, BARE];
}
function spanAt(text, position, patterns) {
  for (const pattern of patterns) {
    pattern.lastIndex = position;
    const span = pattern.exec(text)?.indices?.[1];
    if (span) return span;
  }
  return void 0;
}
function isProse(name, sign, value) {
  if (!/^:? ?$/.test(sign)) return false;
  return isWord(value.replace(/\W+$/, "")) || sign !== " " && /^(?:pass|token|key|auth|signature)$/i.test(name);
}
function placesInText(text) {
  const spans = placesOf(text, [URL_PASSWORD, URL_TOKEN, ...DRIVER_LOGINS]);
  let maskedUpTo = 0;
  for (const { index, 0: label, 1: name = "", 2: sign = "" } of text.matchAll(LABEL)) {
    const start = index + label.length;
    if (start < maskedUpTo || !isSecretName(name)) continue;
    const quoted = spanAt(text, start, QUOTED);
    const span = quoted ?? spanAt(text, start, unquotedValuesAfter(text.charAt(index - 1), name, sign));
    if (!span || span[1] === span[0]) continue;
    const value = text.slice(...span);
    if (!holdsSecret(name, value) || !quoted && isProse(name, sign, value)) continue;
    spans.push(span);
    maskedUpTo = span[1];
  }
  return spans;
}

// src/model/secrets.ts
var MASK = "***";
var LONE_VARIABLE = /^\$\{?(\w+)\}?$/;
var SCHEME2 = /^(Bearer|Basic|Token) +/i;
var LONG_PART = 8;
var END_OF_PATH = /^https?:\/\/[^?#]+\/([\w-]{12,})\/?(?:[?#]|$)/;
function withoutVariables(text, spans) {
  return spans.filter((span) => !LONE_VARIABLE.test(text.slice(...span)));
}
function argumentSpans(text) {
  return withoutVariables(text, [...placesInCommand(text, isSecretArgument), ...placesInDriverLogins(text)]);
}
function secretVariablesIn(text) {
  return placesInCommand(text, isSecretArgument).flatMap((span) => LONE_VARIABLE.exec(text.slice(...span))?.[1] ?? []);
}
function masked(text, spans) {
  let result = "";
  let position = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= position) result += text.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  return result + text.slice(position);
}
function partsOf(secret) {
  if (secret.includes("://")) return END_OF_PATH.exec(secret)?.slice(1) ?? [];
  if (secret.startsWith("{") || secret.includes("\n")) return [];
  return secret.split(/[\s,;:"[\]]+/);
}
function withoutJsonEscapes(text) {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}
var Secrets = class {
  #long = new LongSecrets();
  #short = new ShortSecrets();
  /** Such as `test` or `1234`. In a name or in one of our sentences, that is a coincidence. */
  #shortInOutput = new ShortSecrets();
  #many;
  constructor(environment = {}) {
    for (const [name, value = ""] of Object.entries(environment)) {
      this.addNamed(name, value);
      if (value.includes("://")) this.addFrom(value);
      else this.#addPlaces(value, placesInText(value));
    }
  }
  /** For a value that stands where a secret does. */
  add(value) {
    this.#addLong(value);
    if (!isSetting(value.trim())) this.#addShort(value);
  }
  /** For a variable or a header, which may or may not hold a secret. */
  addNamed(name, value) {
    const isSecret = holdsSecret(name, value.trim());
    if (isSecret || isLeftOutOfHashes(name)) this.#addLong(value);
    if (!isSecret) return;
    this.#addShort(value);
    for (const part of partsOf(value.trim())) if (part.length >= LONG_PART || !isOrdinary(part)) this.add(part);
  }
  /** Cheap enough to call for each request. It knows fewer spellings of the value than `add`. */
  addOneOfMany(value, isNamedSecret) {
    this.#many ??= new ManySecrets();
    this.#many.add(value);
    if (value.length < SHORTEST_LONG_SECRET && !(isNamedSecret ? isSetting(value) : isOrdinary(value)))
      this.#shortInOutput.add(value);
  }
  /** Learns the secrets written into a command line or URL, since programs echo their arguments. */
  addFrom(text) {
    for (const span of argumentSpans(text)) this.add(text.slice(...span));
    this.#addPlaces(text, placesInText(text));
    for (const [, inUrl, inFlag = ""] of text.matchAll(LOGIN)) {
      const [user, ...rest] = (inUrl === void 0 ? inFlag : decodePercents(inUrl)).split(":");
      const password = rest.join(":");
      if (!password.startsWith("$")) this.add(password);
      this.add(Buffer.from(`${user}:${password}`).toString("base64"));
    }
  }
  /** For names and our own sentences: removes the known values. */
  scrub(text) {
    return masked(text, this.#knownIn(text));
  }
  /** For what a program or a person wrote: also removes the short values that are ordinary words, and what is labelled a secret. */
  scrubOutput(text) {
    const labelled = withoutVariables(text, placesInText(text));
    return masked(text, this.#knownIn(text).concat(this.#shortInOutput.placesIn(text), labelled));
  }
  scrubNotes(notes) {
    return notes.map((note) => note.withText(this.scrub(note.text)));
  }
  /** For command lines and URLs: also removes what only looks like a secret, however short. */
  scrubCommand(text) {
    return this.scrub(maskArguments(text));
  }
  #knownIn(text) {
    const spans = this.#short.placesIn(text).concat(this.#long.placesIn(text), this.#many?.placesIn(text) ?? []);
    for (const { index, 0: found } of text.matchAll(ISSUED_CREDENTIAL)) spans.push([index, index + found.length]);
    return spans;
  }
  #addPlaces(text, spans) {
    for (const span of withoutVariables(text, spans)) {
      const written = text.slice(...span);
      for (const value of /* @__PURE__ */ new Set([written, withoutJsonEscapes(written), ...written.split(/", ?"/)])) this.add(value);
    }
  }
  #addLong(value) {
    for (const line of value.split(/\r?\n/)) {
      const secret = line.trim().replace(SCHEME2, "");
      for (const form of [secret, decodePercents(secret), ...secret.split(/[#&]/)]) {
        if (form.length >= SHORTEST_LONG_SECRET) this.#long.add(form);
      }
    }
  }
  #addShort(value) {
    const secret = value.trim().replace(SCHEME2, "");
    if (secret.length < SHORTEST_LONG_SECRET) (isOrdinary(secret) ? this.#shortInOutput : this.#short).add(secret);
  }
};
function maskArguments(text) {
  return masked(text, argumentSpans(text));
}
function maskSecretShapes(text) {
  return masked(text, withoutVariables(text, placesInCommand(text, isLeftOutOfHashes)));
}

export {
  nameMatcher,
  literalPattern,
  SHORTEST_LONG_SECRET,
  MASK,
  secretVariablesIn,
  Secrets,
  maskArguments,
  maskSecretShapes
};
