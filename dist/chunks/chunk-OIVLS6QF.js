// src/model/secrets.ts
import { unescape as decodePercents } from "node:querystring";

// src/model/many-secrets.ts
var SHORTEST_MASKED = 6;
var KEPT_CHARACTERS = 12;
var MOST_IN_A_MAP = 1e7;
var HASH_BITS = 4 * SHORTEST_MASKED;
function rolled(hash, code) {
  return (hash << 4 ^ code) & 2 ** HASH_BITS - 1;
}
function formsOf(value) {
  if (/^[\w.-]*$/.test(value)) return [value];
  const inForm = new URLSearchParams({ "": value }).toString().slice(1);
  const inHtml = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
  const inUrl = encodeURIComponent(Buffer.from(value).toString());
  return [value, inUrl, inForm, JSON.stringify(value).slice(1, -1), inHtml];
}
var ManySecrets = class {
  /** From a value's end to its length. */
  #lengths = [/* @__PURE__ */ new Map()];
  #hashes = new Uint8Array(2 ** HASH_BITS);
  add(value) {
    for (const form of formsOf(value)) {
      if (form.length < SHORTEST_MASKED) continue;
      const end = form.slice(-KEPT_CHARACTERS);
      const lengths = this.#lengths[0];
      if ((lengths.get(end) ?? 0) >= form.length) continue;
      if (lengths.set(end, form.length).size >= MOST_IN_A_MAP) this.#lengths.unshift(/* @__PURE__ */ new Map());
      let hash = 0;
      for (let at = 0; at < end.length; at++) hash = rolled(hash, end.charCodeAt(at));
      this.#hashes[hash] = 1;
    }
  }
  placesIn(text) {
    const places = [];
    for (let end = 1, hash = 0; end <= text.length; end++) {
      hash = rolled(hash, text.charCodeAt(end - 1));
      if (this.#hashes[hash] === 0) continue;
      for (let kept = SHORTEST_MASKED; kept <= Math.min(KEPT_CHARACTERS, end); kept++) {
        for (const lengths of this.#lengths) {
          const length = lengths.get(text.slice(end - kept, end));
          if (length) places.push([Math.max(0, end - length), end]);
        }
      }
    }
    return places;
  }
};

// src/model/secret-forms.ts
var LONGEST_PIECE = 256;
var HTML_NAMES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
var literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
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
    ...point < 32 ? [literal(JSON.stringify(character).slice(1, -1))] : [],
    ...character === " " ? [String.raw`\+`] : [],
    // A server may read UTF-8 as Latin-1.
    ...point > 127 ? [bytes.toString("latin1")] : [],
    `${`"'/\\`.includes(character) ? String.raw`\\{0,3}` : ""}${literal(character)}`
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
  const characters = [...form];
  const count = Math.ceil(characters.length / LONGEST_PIECE);
  const at = (index) => Math.round(index * characters.length / count);
  return Array.from({ length: count }, (_, index) => characters.slice(at(index), at(index + 1)));
}
function patternsFor(secret) {
  return [.../* @__PURE__ */ new Set([secret, ...base64Forms(secret)])].flatMap(piecesOf).map((piece) => new RegExp(piece.map(spellingsOf).join(""), "g"));
}

// src/model/secrets.ts
var MASK = "***";
var SECRET_WORD = /^(.*(token|secret|password|passwd|passphrase|apikey|credentials?)|key|pass|pwd|pat|auth|authorization|cookie|signature|sig|jwt|bearer|dsn)$/;
var HARMLESS_WORD = /^(file|path|dir|count|size|length|len|limit|max|min|num|per|eos|bos|sock|type|timeout)$/;
function isSecretName(name) {
  if (name === "PWD") return false;
  const words = name.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase().split(/[^a-z0-9]+/);
  return words.some((word) => SECRET_WORD.test(word)) && !words.some((word) => HARMLESS_WORD.test(word));
}
var VALUE = String.raw`(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'&;|)]+))`;
var SHORT_USER_FLAG = "-[fiksvLS]{0,8}u";
var USER_FLAG = String.raw`(?<![\w-])(?:(?:${SHORT_USER_FLAG}|--user)[ =]|${SHORT_USER_FLAG}(?![^\s:]{0,256}=))["']?`;
var USER = String.raw`[^\s:"']{1,256}:(?!//)`;
var SHAPES = [
  new RegExp(String.raw`(?<![\w-])(?<name>--?\w[\w.-]{0,63}) +(?!-)${VALUE}`, "g"),
  /(?<![\w-])(?<name>[\w.-]{1,64})=(?=(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'&;|)]{1,4096})))/g,
  /["'](?<name>[\w-]{1,64})["']?: *["']?(?:(?:Bearer|Basic|Token) +)?(?<bare>[^"'\n]{1,4096})/gi,
  /\bBearer +(?<bare>[^\s"']+)/g,
  /:\/\/[^\s/:@]{0,256}:(?<bare>[^\s/]{1,4096})(?=@)/g,
  // A user name this long, with no password, is a token.
  /:\/\/(?<bare>[\w.~%-]{20,4096})(?=:?@)/g,
  new RegExp(String.raw`${USER_FLAG}${USER}(?<bare>[^\s"']+)`, "g")
].map((shape) => new RegExp(shape.source, `${shape.flags}d`));
var LOGIN = new RegExp(String.raw`://([^\s/]{1,4096})@|${USER_FLAG}(${USER}[^\s"']+)`, "g");
function secretPlaces(text) {
  const spans = [];
  for (const match of SHAPES.flatMap((shape) => [...text.matchAll(shape)])) {
    const name = match.groups?.name;
    if (name !== void 0 && !isSecretName(name)) continue;
    const { double, single, bare } = match.indices?.groups ?? {};
    const span = double ?? single ?? bare;
    if (span && span[1] > span[0]) spans.push(span);
  }
  return spans;
}
var LONE_VARIABLE = /^\$\{?(\w+)\}?$/;
function secretSpans(text) {
  return secretPlaces(text).filter((span) => !LONE_VARIABLE.test(text.slice(...span)));
}
function secretVariablesIn(text) {
  return secretPlaces(text).flatMap((span) => LONE_VARIABLE.exec(text.slice(...span))?.[1] ?? []);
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
var Secrets = class {
  #patterns = /* @__PURE__ */ new Map();
  #many;
  constructor(environment = {}) {
    for (const [name, value = ""] of Object.entries(environment)) {
      if (isSecretName(name)) this.add(value);
      if (value.includes("://")) this.addFrom(value);
    }
  }
  add(value) {
    for (const line of value.split(/\r?\n/)) {
      const secret = line.trim().replace(/^(Bearer|Basic|Token) +/i, "");
      for (const form of [secret, decodePercents(secret), ...secret.split(/[#&]/)]) {
        if (form.length >= SHORTEST_MASKED && !this.#patterns.has(form)) this.#patterns.set(form, patternsFor(form));
      }
    }
  }
  /** Cheap enough to call for each request. It knows fewer spellings of the value than `add`. */
  addOneOfMany(value) {
    this.#many ??= new ManySecrets();
    this.#many.add(value);
  }
  /** Learns the secrets written into a command line or URL, since programs echo their arguments. */
  addFrom(text) {
    for (const span of secretSpans(text)) this.add(text.slice(...span));
    for (const [, inUrl, inFlag = ""] of text.matchAll(LOGIN)) {
      const [user, ...rest] = (inUrl === void 0 ? inFlag : decodePercents(inUrl)).split(":");
      const password = rest.join(":");
      if (!password.startsWith("$")) this.add(password);
      this.add(Buffer.from(`${user}:${password}`).toString("base64"));
    }
  }
  /** For output and logs: removes the known values. */
  scrub(text) {
    const spans = this.#many?.placesIn(text) ?? [];
    for (const patterns of this.#patterns.values()) {
      for (const pattern of patterns) {
        for (const { index, 0: found } of text.matchAll(pattern)) spans.push([index, index + found.length]);
      }
    }
    return masked(text, spans);
  }
  scrubNotes(notes) {
    return notes.map((note) => note.withText(this.scrub(note.text)));
  }
  /** For command lines and URLs: also removes what only looks like a secret, however short. */
  scrubCommand(text) {
    return this.scrub(maskSecretShapes(text));
  }
};
function maskSecretShapes(text) {
  return masked(text, secretSpans(text));
}

export {
  SHORTEST_MASKED,
  MASK,
  isSecretName,
  secretVariablesIn,
  Secrets,
  maskSecretShapes
};
