import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/secrets.ts
import { unescape as decodePercents } from "node:querystring";
var MASK = "***";
var SHORTEST_MASKED = 6;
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
function secretSpans(text) {
  const spans = [];
  for (const match of SHAPES.flatMap((shape) => [...text.matchAll(shape)])) {
    const name = match.groups?.name;
    if (name !== void 0 && !isSecretName(name)) continue;
    const { double, single, bare } = match.indices?.groups ?? {};
    const span = double ?? single ?? bare;
    if (span && span[1] > span[0] && !/^\$\{?\w+\}?$/.test(text.slice(...span))) spans.push(span);
  }
  return spans;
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
  #values = /* @__PURE__ */ new Set();
  constructor(environment = {}) {
    for (const [name, value = ""] of Object.entries(environment)) {
      if (isSecretName(name)) this.add(value);
      if (value.includes("://")) this.addFrom(value);
    }
  }
  add(value) {
    for (const line of value.split(/\r?\n/)) {
      const secret = line.trim().replace(/^(Bearer|Basic|Token) +/i, "");
      if (secret.length < SHORTEST_MASKED) continue;
      for (const form of [
        secret,
        JSON.stringify(secret).slice(1, -1),
        new URLSearchParams({ s: secret }).toString().slice(2)
      ]) {
        this.#values.add(form);
      }
    }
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
    const spans = [];
    for (const value of this.#values) {
      for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length)) {
        spans.push([at, at + value.length]);
      }
    }
    return masked(text, spans);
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
  MASK,
  isSecretName,
  Secrets,
  maskSecretShapes
};
