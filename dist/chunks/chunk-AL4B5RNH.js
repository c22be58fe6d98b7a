import {
  isPackageManager,
  jdkFolderOf,
  lookingAtProcesses,
  ownTicks,
  runJdkTool,
  runtimeOf
} from "./chunk-4XG6H37P.js";
import {
  ownCpuSecondsOf
} from "./chunk-2VC6BCWW.js";
import {
  NO_SYMBOL,
  UNATTRIBUTED,
  amountIn,
  merged,
  scaled
} from "./chunk-SUDM6T4X.js";
import {
  endingOf,
  runScript,
  supervise
} from "./chunk-TMAVJGV3.js";
import {
  sum
} from "./chunk-6PD7TWAJ.js";
import {
  glob,
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  askGit
} from "./chunk-EYIOZWDB.js";
import {
  ProfilerUnavailable
} from "./chunk-OMS3BKHP.js";
import {
  coerce_exports
} from "./chunk-ORRHUD3G.js";
import {
  HOW_TO_GET_LINES
} from "./chunk-EP36ANNL.js";
import {
  decodeText,
  describeFileError,
  readAtMost
} from "./chunk-3DMTHSMX.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  joinSamples
} from "./chunk-YUEYTJ45.js";
import {
  ProcessScope,
  isAlive,
  runProgram,
  sendSignal
} from "./chunk-NL5Z7IYY.js";
import {
  TICKS_PER_SECOND,
  hasProcessTable,
  orEmpty,
  readEntry,
  readProcFile
} from "./chunk-TE4LTQLW.js";
import {
  array,
  number,
  object,
  string
} from "./chunk-MRTZBVUU.js";
import {
  secondsBetween,
  secondsSince
} from "./chunk-4EL3SKE6.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";

// src/probes/profilers/jvm/jfr.ts
import { existsSync, readdirSync as readdirSync2, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/probes/profilers/jvm/cpu-time.ts
import { readdirSync } from "node:fs";
var COLLECTOR = /^(GC Thread|G1 |VM Thread|Z(Worker|Driver|Director)|Shenandoah)/;
var COMPILER_OR_RECORDER = /^(C[12] Compiler|JVMCI|Sweeper thread|JFR |Attach Listener)/;
function usageOf(path) {
  const [, name, rest = ""] = /\((.*)\) (.*)/s.exec(readProcFile(`${path}/stat`)) ?? [];
  const [user = 0, system = 0] = rest.split(" ").slice(11, 13).map(Number);
  return name === void 0 ? void 0 : { name, user: user / TICKS_PER_SECOND, system: system / TICKS_PER_SECOND };
}
var JvmCpuWatch = class {
  #pid;
  /** The JVM's own threads as they were last seen, since some end early. */
  #own = /* @__PURE__ */ new Map();
  #looks = [];
  constructor(pid) {
    this.#pid = pid;
  }
  look() {
    for (const thread of orEmpty(() => readdirSync(`/proc/${this.#pid}/task`).join()).split(",")) {
      const usage = usageOf(`${this.#pid}/task/${thread}`);
      if (usage && (COLLECTOR.test(usage.name) || COMPILER_OR_RECORDER.test(usage.name))) this.#own.set(thread, usage);
    }
    const whole = usageOf(String(this.#pid));
    if (!whole) return;
    const time = { at: Date.now(), user: whole.user, system: whole.system, collector: 0 };
    for (const { name, user, system } of this.#own.values()) {
      time.user -= user;
      time.system -= system;
      if (COLLECTOR.test(name)) time.collector += user + system;
    }
    this.#looks.push(time);
  }
  /** Between the looks that enclose these two moments most closely. */
  between(from, to) {
    const first = this.#looks.findLast(({ at }) => at <= from) ?? this.#looks[0];
    const last = this.#looks.find(({ at }) => at >= to) ?? this.#looks.at(-1);
    const added = (part) => Math.max(0, (last?.[part] ?? 0) - (first?.[part] ?? 0));
    return { user: added("user"), system: added("system"), collector: added("collector") };
  }
};

// src/probes/profilers/jvm/samples.ts
var DAY_MS = 864e5;
var CLOCK_SLACK_MS = 6e4;
var GENERATED = /\$\$Lambda|LambdaForm\$/;
function framesIn(event) {
  return [...event.matchAll(/^ {4}([^\s(]+)\.([^.(\n]+)\(.*\)(?:\s+line:\s+(-?\d+))?/gm)].map(([, type = "", method = "", line]) => ({ type, method, line: Number(line) > 0 ? Number(line) : void 0 })).filter(({ type }) => !GENERATED.test(type)).reverse();
}
function readJavaSamples(text, since) {
  const earliest = since - CLOCK_SLACK_MS;
  return text.split(/^jdk\.ExecutionSample \{$/m).flatMap((event) => {
    const timeOfDay = Date.parse(`1970-01-01T${/startTime = (\d\d:\d\d:\d\d\.\d{3})/.exec(event)?.[1]}Z`);
    const frames = framesIn(event);
    if (Number.isNaN(timeOfDay) || frames.length === 0) return [];
    return { at: earliest + (timeOfDay - earliest % DAY_MS + DAY_MS) % DAY_MS, frames };
  });
}
function isRecorderAtWork({ frames }) {
  return frames.some(({ type }) => type.startsWith("jdk.jfr."));
}

// src/probes/profilers/jvm/sources.ts
import { readFileSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
var SOURCE_FILES = "**/*.{java,kt,scala,groovy}";
function textOf(file) {
  return orEmpty(() => readFileSync(file, "utf8"));
}
function packageIn(text) {
  return /^\s*package\s+([\w.]+)/m.exec(text)?.[1] ?? "";
}
function typesIn(text) {
  return [...text.matchAll(/\b(?:class|interface|enum|record|object|trait)\s+(?=(\w+))/g)].map(([, name = ""]) => name);
}
async function sourceFinder(context) {
  const cwd = await askGit(context, "rev-parse", "--show-toplevel") ?? context.cwd;
  const files = await glob(SOURCE_FILES, {
    cwd,
    absolute: true,
    ignore: "**/node_modules",
    followSymbolicLinks: false
  });
  files.sort((a, b) => a.length - b.length || a.localeCompare(b));
  const byStem = groupBy(files, (file) => basename(file, extname(file)));
  const find = (inPackage, outer) => {
    const named = [outer, outer.replace(/Kt$/, "")].flatMap((stem) => byStem.get(stem) ?? []);
    const folder = inPackage.replaceAll(".", "/");
    const declares = (file) => dirname(file).endsWith(folder) && packageIn(textOf(file)) === inPackage && typesIn(textOf(file)).includes(outer);
    return named.find((file) => packageIn(textOf(file)) === inPackage) ?? files.find(declares);
  };
  const found2 = /* @__PURE__ */ new Map();
  return ({ type, method, line }) => {
    const dot = type.lastIndexOf(".");
    const [inPackage, own] = [type.slice(0, Math.max(0, dot)), type.slice(dot + 1)];
    if (!found2.has(type)) found2.set(type, find(inPackage, own.split("$")[0] ?? "") ?? inPackage);
    return { name: `${own}.${method}`.replace(/\$\d+(?=[$.]|$)/g, ""), file: found2.get(type) ?? "", line };
  };
}

// src/probes/profilers/jvm/jfr.ts
var STACK_DEPTH = "64";
var ENOUGH = { cpuSeconds: 1.5, loads: 12 };
var NO_JVM = "The profiler `jfr` found no JVM. It needs a process that runs `java`, on Linux.";
function jvmOf(pid) {
  return { pid, bin: jdkFolderOf(pid), cpu: new JvmCpuWatch(pid) };
}
function withJavaFlags(options, flags) {
  const JAVA_TOOL_OPTIONS = `${flags} ${options.env.JAVA_TOOL_OPTIONS ?? ""}`.trim();
  return { ...options, env: { ...options.env, JAVA_TOOL_OPTIONS } };
}
function withJavaLines(options) {
  return withJavaFlags(
    options,
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints"
  );
}
function writeSettings({ folder, interval }) {
  const file = join(folder, "samples.jfc");
  const period = `<setting name="period">${Math.ceil(interval * 1e3)} ms</setting>`;
  const event = `<event name="jdk.ExecutionSample"><setting name="enabled">true</setting>${period}</event>`;
  writeFileSync(file, `<configuration version="2.0">${event}</configuration>`);
  return file;
}
async function samplesIn(session, jvm, file, since) {
  const text = await runJdkTool(session.options, jvm.bin, "jfr", ["print", "--stack-depth", STACK_DEPTH, file]);
  return readJavaSamples(text, since).filter((sample) => !isRecorderAtWork(sample));
}
async function captureOf(session, { cpu }, samples, span) {
  const frameOf3 = await sourceFinder(session.options);
  const { user, system, collector } = cpu.between(span.from, span.to);
  const counted = merged(samples.map(({ frames }) => ({ frames: frames.map(frameOf3), amount: 1 })));
  const stacks = [
    // A process with samples has run, if for less than a tick.
    ...scaled(counted, (user || 0.5 / TICKS_PER_SECOND) / samples.length),
    { frames: [{ name: "(kernel)", file: "" }], amount: system },
    { frames: [{ name: "(garbage collector)", file: "" }], amount: collector }
  ];
  return { stacks: stacks.filter(({ amount }) => amount > 0), wallSeconds: (span.to - span.from) / 1e3 };
}
function spanOf(samples) {
  const times = samples.map(({ at }) => at).sort((a, b) => a - b);
  return { from: times[0] ?? 0, to: times.at(-1) ?? 0 };
}
var jfrProbe = {
  name: "jfr",
  async watchCommand(session, run) {
    const { folder } = session;
    const flags = `-Xlog:jfr*=error "-XX:StartFlightRecording=settings=${writeSettings(session)},filename=${folder}"`;
    const options = withJavaLines(withJavaFlags(session.options, flags));
    const [jvms, since] = [/* @__PURE__ */ new Map(), Date.now()];
    await lookingAtProcesses({ ...session, options }, run, ({ pid }) => {
      if (!jvms.has(pid) && runtimeOf(pid) === "java") jvms.set(pid, jvmOf(pid));
      jvms.get(pid)?.cpu.look();
    });
    if (jvms.size === 0) throw new MeasurementError(NO_JVM);
    const captures = [];
    for (const jvm of jvms.values()) {
      const file = readdirSync2(folder).find((name) => name.startsWith(`hotspot-pid-${jvm.pid}-`));
      const samples = file ? await samplesIn(session, jvm, join(folder, file), since) : [];
      if (samples.length > 0) captures.push(await captureOf(session, jvm, samples, spanOf(samples)));
    }
    return captures;
  },
  async watchServer(session, pids, load) {
    const jvms = pids.filter((pid) => runtimeOf(pid) === "java").map(jvmOf);
    if (jvms.length === 0) throw new MeasurementError(NO_JVM);
    const [settings, since] = [writeSettings(session), Date.now()];
    const fileOf = ({ pid }) => join(session.folder, `${pid}.jfr`);
    const tell = (jvm, command) => runJdkTool(session.options, jvm.bin, "jcmd", [String(jvm.pid), command, "name=pacenote"]);
    await Promise.all(jvms.map((jvm) => tell(jvm, `JFR.start settings="${settings}"`)));
    for (const { cpu } of jvms) cpu.look();
    const from = Date.now();
    const usedSeconds = () => sum(jvms.map(({ cpu }) => cpu.between(from, Date.now()).user));
    for (let loads = 0; loads < ENOUGH.loads && usedSeconds() < ENOUGH.cpuSeconds; loads++) {
      await load();
      for (const { cpu } of jvms) cpu.look();
    }
    const to = Date.now();
    return Promise.all(
      jvms.map(async (jvm) => {
        const said = await tell(jvm, `JFR.stop filename="${fileOf(jvm)}"`);
        if (!existsSync(fileOf(jvm))) throw new MeasurementError(`The JVM wrote no recording: ${said.trim()}`);
        const samples = (await samplesIn(session, jvm, fileOf(jvm), since)).filter(({ at }) => at >= from && at <= to);
        return captureOf(session, jvm, samples, { from, to });
      })
    );
  }
};

// src/probes/profilers/node.ts
import { readdirSync as readdirSync3, readFileSync as readFileSync3, rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/probes/profilers/cpuprofile.ts
import { fileURLToPath as fileURLToPath2 } from "node:url";

// src/probes/profilers/source-maps.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

// node_modules/@jridgewell/sourcemap-codec/dist/sourcemap-codec.mjs
var comma = ",".charCodeAt(0);
var semicolon = ";".charCodeAt(0);
var chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var intToChar = new Uint8Array(64);
var charToInt = new Uint8Array(128);
for (let i = 0; i < chars.length; i++) {
  const c = chars.charCodeAt(i);
  intToChar[i] = c;
  charToInt[c] = i;
}
function decodeInteger(reader) {
  let value = 0;
  let shift = 0;
  let integer = 0;
  do {
    const c = reader.next();
    integer = charToInt[c];
    value |= (integer & 31) << shift;
    shift += 5;
  } while (integer & 32);
  return value;
}
function decodeSign(num) {
  return num & 1 ? -2147483648 | -(num >>> 1) : num >>> 1;
}
function hasMoreVlq(reader, max) {
  if (reader.pos >= max) return false;
  return reader.peek() !== comma;
}
var bufLength = 1024 * 16;
var StringReader = class {
  constructor(buffer) {
    this.pos = 0;
    this.buffer = buffer;
  }
  next() {
    return this.buffer.charCodeAt(this.pos++);
  }
  peek() {
    return this.buffer.charCodeAt(this.pos);
  }
  indexOf(char) {
    const { buffer, pos } = this;
    const idx = buffer.indexOf(char, pos);
    return idx === -1 ? buffer.length : idx;
  }
};
function decode(mappings) {
  const { length } = mappings;
  const reader = new StringReader(mappings);
  const decoded = [];
  let genColumn = 0;
  let sourcesIndex = 0;
  let sourceLine = 0;
  let sourceColumn = 0;
  let namesIndex = 0;
  do {
    const semi = reader.indexOf(";");
    const line = [];
    let sorted = true;
    let lastCol = 0;
    genColumn = 0;
    while (reader.pos < semi) {
      let seg;
      genColumn += decodeSign(decodeInteger(reader));
      if (genColumn < lastCol) sorted = false;
      lastCol = genColumn;
      if (hasMoreVlq(reader, semi)) {
        sourcesIndex += decodeSign(decodeInteger(reader));
        sourceLine += decodeSign(decodeInteger(reader));
        sourceColumn += decodeSign(decodeInteger(reader));
        if (hasMoreVlq(reader, semi)) {
          namesIndex += decodeSign(decodeInteger(reader));
          seg = [genColumn, sourcesIndex, sourceLine, sourceColumn, namesIndex];
        } else {
          seg = [genColumn, sourcesIndex, sourceLine, sourceColumn];
        }
      } else {
        seg = [genColumn];
      }
      line.push(seg);
      reader.pos++;
    }
    if (!sorted) sort(line);
    decoded.push(line);
    reader.pos = semi + 1;
  } while (reader.pos <= length);
  return decoded;
}
function sort(line) {
  line.sort(sortComparator);
}
function sortComparator(a, b) {
  return a[0] - b[0];
}

// node_modules/@jridgewell/resolve-uri/dist/resolve-uri.mjs
var schemeRegex = /^[\w+.-]+:\/\//;
var urlRegex = /^([\w+.-]+:)\/\/([^@/#?]*@)?(\[[^\]]+\]|[^:/#?]*)(:\d+)?(\/[^#?]*)?(\?[^#]*)?(#.*)?/;
var fileRegex = /^file:(?:\/\/((?![a-z]:)[^/#?]*)?)?(\/?[^#?]*)(\?[^#]*)?(#.*)?/i;
function isAbsoluteUrl(input) {
  return schemeRegex.test(input);
}
function isSchemeRelativeUrl(input) {
  return input.startsWith("//");
}
function isAbsolutePath(input) {
  return input.startsWith("/");
}
function isFileUrl(input) {
  return input.startsWith("file:");
}
function isRelative(input) {
  return /^[.?#]/.test(input);
}
function parseAbsoluteUrl(input) {
  const match = urlRegex.exec(input);
  return makeUrl(match[1], match[2] || "", match[3], match[4] || "", match[5] || "/", match[6] || "", match[7] || "");
}
function parseFileUrl(input) {
  const match = fileRegex.exec(input);
  const path = match[2];
  return makeUrl("file:", "", match[1] || "", "", isAbsolutePath(path) ? path : "/" + path, match[3] || "", match[4] || "");
}
function makeUrl(scheme, user, host, port, path, query, hash) {
  return {
    scheme,
    user,
    host,
    port,
    path,
    query,
    hash,
    type: 7
  };
}
function parseUrl(input) {
  if (isSchemeRelativeUrl(input)) {
    const url2 = parseAbsoluteUrl("http:" + input);
    url2.scheme = "";
    url2.type = 6;
    return url2;
  }
  if (isAbsolutePath(input)) {
    const url2 = parseAbsoluteUrl("http://foo.com" + input);
    url2.scheme = "";
    url2.host = "";
    url2.type = 5;
    return url2;
  }
  if (isFileUrl(input))
    return parseFileUrl(input);
  if (isAbsoluteUrl(input))
    return parseAbsoluteUrl(input);
  const url = parseAbsoluteUrl("http://foo.com/" + input);
  url.scheme = "";
  url.host = "";
  url.type = input ? input.startsWith("?") ? 3 : input.startsWith("#") ? 2 : 4 : 1;
  return url;
}
function stripPathFilename(path) {
  if (path.endsWith("/.."))
    return path;
  const index = path.lastIndexOf("/");
  return path.slice(0, index + 1);
}
function mergePaths(url, base) {
  normalizePath(base, base.type);
  if (url.path === "/") {
    url.path = base.path;
  } else {
    url.path = stripPathFilename(base.path) + url.path;
  }
}
function normalizePath(url, type) {
  const rel = type <= 4;
  const pieces = url.path.split("/");
  let pointer = 1;
  let positive = 0;
  let addTrailingSlash = false;
  for (let i = 1; i < pieces.length; i++) {
    const piece = pieces[i];
    if (!piece) {
      addTrailingSlash = true;
      continue;
    }
    addTrailingSlash = false;
    if (piece === ".")
      continue;
    if (piece === "..") {
      if (positive) {
        addTrailingSlash = true;
        positive--;
        pointer--;
      } else if (rel) {
        pieces[pointer++] = piece;
      }
      continue;
    }
    pieces[pointer++] = piece;
    positive++;
  }
  let path = "";
  for (let i = 1; i < pointer; i++) {
    path += "/" + pieces[i];
  }
  if (!path || addTrailingSlash && !path.endsWith("/..")) {
    path += "/";
  }
  url.path = path;
}
function resolve(input, base) {
  if (!input && !base)
    return "";
  const url = parseUrl(input);
  let inputType = url.type;
  if (base && inputType !== 7) {
    const baseUrl = parseUrl(base);
    const baseType = baseUrl.type;
    switch (inputType) {
      case 1:
        url.hash = baseUrl.hash;
      // fall through
      case 2:
        url.query = baseUrl.query;
      // fall through
      case 3:
      case 4:
        mergePaths(url, baseUrl);
      // fall through
      case 5:
        url.user = baseUrl.user;
        url.host = baseUrl.host;
        url.port = baseUrl.port;
      // fall through
      case 6:
        url.scheme = baseUrl.scheme;
    }
    if (baseType > inputType)
      inputType = baseType;
  }
  normalizePath(url, inputType);
  const queryHash = url.query + url.hash;
  switch (inputType) {
    // This is impossible, because of the empty checks at the start of the function.
    // case UrlType.Empty:
    case 2:
    case 3:
      return queryHash;
    case 4: {
      const path = url.path.slice(1);
      if (!path)
        return queryHash || ".";
      if (isRelative(base || input) && !isRelative(path)) {
        return "./" + path + queryHash;
      }
      return path + queryHash;
    }
    case 5:
      return url.path + queryHash;
    default:
      return url.scheme + "//" + url.user + url.host + url.port + url.path + queryHash;
  }
}

// node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs
function stripFilename(path) {
  if (!path) return "";
  const index = path.lastIndexOf("/");
  return path.slice(0, index + 1);
}
function resolver(mapUrl, sourceRoot) {
  const from = stripFilename(mapUrl);
  const prefix = sourceRoot ? sourceRoot + "/" : "";
  return (source) => resolve(prefix + (source || ""), from);
}
var COLUMN = 0;
var SOURCES_INDEX = 1;
var SOURCE_LINE = 2;
var SOURCE_COLUMN = 3;
var NAMES_INDEX = 4;
function maybeSort(mappings, owned) {
  const unsortedIndex = nextUnsortedSegmentLine(mappings, 0);
  if (unsortedIndex === mappings.length) return mappings;
  if (!owned) mappings = mappings.slice();
  for (let i = unsortedIndex; i < mappings.length; i = nextUnsortedSegmentLine(mappings, i + 1)) {
    mappings[i] = sortSegments(mappings[i], owned);
  }
  return mappings;
}
function nextUnsortedSegmentLine(mappings, start) {
  for (let i = start; i < mappings.length; i++) {
    if (!isSorted(mappings[i])) return i;
  }
  return mappings.length;
}
function isSorted(line) {
  for (let j = 1; j < line.length; j++) {
    if (line[j][COLUMN] < line[j - 1][COLUMN]) {
      return false;
    }
  }
  return true;
}
function sortSegments(line, owned) {
  if (!owned) line = line.slice();
  return line.sort(sortComparator2);
}
function sortComparator2(a, b) {
  return a[COLUMN] - b[COLUMN];
}
var found = false;
function binarySearch(haystack, needle, low, high) {
  while (low <= high) {
    const mid = low + (high - low >> 1);
    const cmp = haystack[mid][COLUMN] - needle;
    if (cmp === 0) {
      found = true;
      return mid;
    }
    if (cmp < 0) {
      low = mid + 1;
    } else {
      high = mid - 1;
    }
  }
  found = false;
  return low - 1;
}
function upperBound(haystack, needle, index) {
  for (let i = index + 1; i < haystack.length; index = i++) {
    if (haystack[i][COLUMN] !== needle) break;
  }
  return index;
}
function lowerBound(haystack, needle, index) {
  for (let i = index - 1; i >= 0; index = i--) {
    if (haystack[i][COLUMN] !== needle) break;
  }
  return index;
}
function memoizedState() {
  return {
    lastKey: -1,
    lastNeedle: -1,
    lastIndex: -1
  };
}
function memoizedBinarySearch(haystack, needle, state, key) {
  const { lastKey, lastNeedle, lastIndex } = state;
  let low = 0;
  let high = haystack.length - 1;
  if (key === lastKey) {
    if (needle === lastNeedle) {
      found = lastIndex !== -1 && haystack[lastIndex][COLUMN] === needle;
      return lastIndex;
    }
    if (needle >= lastNeedle) {
      low = lastIndex === -1 ? 0 : lastIndex;
    } else {
      high = lastIndex;
    }
  }
  state.lastKey = key;
  state.lastNeedle = needle;
  return state.lastIndex = binarySearch(haystack, needle, low, high);
}
function parse(map) {
  return typeof map === "string" ? JSON.parse(map) : map;
}
var FlattenMap = function(map, mapUrl) {
  const parsed = parse(map);
  if (!("sections" in parsed)) {
    return new TraceMap(parsed, mapUrl);
  }
  const mappings = [];
  const sources = [];
  const sourcesContent = [];
  const names = [];
  const ignoreList = [];
  recurse(
    parsed,
    mapUrl,
    mappings,
    sources,
    sourcesContent,
    names,
    ignoreList,
    0,
    0,
    Infinity,
    Infinity
  );
  const joined = {
    version: 3,
    file: parsed.file,
    names,
    sources,
    sourcesContent,
    mappings,
    ignoreList
  };
  return presortedDecodedMap(joined);
};
function recurse(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
  const { sections } = input;
  for (let i = 0; i < sections.length; i++) {
    const { map, offset } = sections[i];
    let sl = stopLine;
    let sc = stopColumn;
    if (i + 1 < sections.length) {
      const nextOffset = sections[i + 1].offset;
      sl = Math.min(stopLine, lineOffset + nextOffset.line);
      if (sl === stopLine) {
        sc = Math.min(stopColumn, columnOffset + nextOffset.column);
      } else if (sl < stopLine) {
        sc = columnOffset + nextOffset.column;
      }
    }
    addSection(
      map,
      mapUrl,
      mappings,
      sources,
      sourcesContent,
      names,
      ignoreList,
      lineOffset + offset.line,
      columnOffset + offset.column,
      sl,
      sc
    );
  }
}
function addSection(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
  const parsed = parse(input);
  if ("sections" in parsed) return recurse(...arguments);
  const map = new TraceMap(parsed, mapUrl);
  const sourcesOffset = sources.length;
  const namesOffset = names.length;
  const decoded = decodedMappings(map);
  const { resolvedSources, sourcesContent: contents, ignoreList: ignores } = map;
  append(sources, resolvedSources);
  append(names, map.names);
  if (contents) append(sourcesContent, contents);
  else for (let i = 0; i < resolvedSources.length; i++) sourcesContent.push(null);
  if (ignores) for (let i = 0; i < ignores.length; i++) ignoreList.push(ignores[i] + sourcesOffset);
  for (let i = 0; i < decoded.length; i++) {
    const lineI = lineOffset + i;
    if (lineI > stopLine) return;
    const out = getLine(mappings, lineI);
    const cOffset = i === 0 ? columnOffset : 0;
    const line = decoded[i];
    for (let j = 0; j < line.length; j++) {
      const seg = line[j];
      const column = cOffset + seg[COLUMN];
      if (lineI === stopLine && column >= stopColumn) return;
      if (seg.length === 1) {
        out.push([column]);
        continue;
      }
      const sourcesIndex = sourcesOffset + seg[SOURCES_INDEX];
      const sourceLine = seg[SOURCE_LINE];
      const sourceColumn = seg[SOURCE_COLUMN];
      out.push(
        seg.length === 4 ? [column, sourcesIndex, sourceLine, sourceColumn] : [column, sourcesIndex, sourceLine, sourceColumn, namesOffset + seg[NAMES_INDEX]]
      );
    }
  }
}
function append(arr, other) {
  for (let i = 0; i < other.length; i++) arr.push(other[i]);
}
function getLine(arr, index) {
  for (let i = arr.length; i <= index; i++) arr[i] = [];
  return arr[index];
}
var LINE_GTR_ZERO = "`line` must be greater than 0 (lines start at line 1)";
var COL_GTR_EQ_ZERO = "`column` must be greater than or equal to 0 (columns start at column 0)";
var LEAST_UPPER_BOUND = -1;
var GREATEST_LOWER_BOUND = 1;
var TraceMap = class {
  constructor(map, mapUrl) {
    const isString = typeof map === "string";
    if (!isString && map._decodedMemo) return map;
    const parsed = parse(map);
    const { version, file, names, sourceRoot, sources, sourcesContent } = parsed;
    this.version = version;
    this.file = file;
    this.names = names || [];
    this.sourceRoot = sourceRoot;
    this.sources = sources;
    this.sourcesContent = sourcesContent;
    this.ignoreList = parsed.ignoreList || parsed.x_google_ignoreList || void 0;
    const resolve3 = resolver(mapUrl, sourceRoot);
    this.resolvedSources = sources.map(resolve3);
    const { mappings } = parsed;
    if (typeof mappings === "string") {
      this._encoded = mappings;
      this._decoded = void 0;
    } else if (Array.isArray(mappings)) {
      this._encoded = void 0;
      this._decoded = maybeSort(mappings, isString);
    } else if (parsed.sections) {
      throw new Error(`TraceMap passed sectioned source map, please use FlattenMap export instead`);
    } else {
      throw new Error(`invalid source map: ${JSON.stringify(parsed)}`);
    }
    this._decodedMemo = memoizedState();
    this._bySources = void 0;
    this._bySourceMemos = void 0;
  }
};
function cast(map) {
  return map;
}
function decodedMappings(map) {
  var _a;
  return (_a = cast(map))._decoded || (_a._decoded = decode(cast(map)._encoded));
}
function traceSegment(map, line, column) {
  const decoded = decodedMappings(map);
  if (line >= decoded.length) return null;
  const segments = decoded[line];
  const index = traceSegmentInternal(
    segments,
    cast(map)._decodedMemo,
    line,
    column,
    GREATEST_LOWER_BOUND
  );
  return index === -1 ? null : segments[index];
}
function originalPositionFor(map, needle) {
  let { line, column, bias } = needle;
  line--;
  if (line < 0) throw new Error(LINE_GTR_ZERO);
  if (column < 0) throw new Error(COL_GTR_EQ_ZERO);
  const decoded = decodedMappings(map);
  if (line >= decoded.length) return OMapping(null, null, null, null);
  const segments = decoded[line];
  const index = traceSegmentInternal(
    segments,
    cast(map)._decodedMemo,
    line,
    column,
    bias || GREATEST_LOWER_BOUND
  );
  if (index === -1) return OMapping(null, null, null, null);
  const segment = segments[index];
  if (segment.length === 1) return OMapping(null, null, null, null);
  const { names, resolvedSources } = map;
  return OMapping(
    resolvedSources[segment[SOURCES_INDEX]],
    segment[SOURCE_LINE] + 1,
    segment[SOURCE_COLUMN],
    segment.length === 5 ? names[segment[NAMES_INDEX]] : null
  );
}
function presortedDecodedMap(map, mapUrl) {
  const tracer = new TraceMap(clone(map, []), mapUrl);
  cast(tracer)._decoded = map.mappings;
  return tracer;
}
function clone(map, mappings) {
  return {
    version: map.version,
    file: map.file,
    names: map.names,
    sourceRoot: map.sourceRoot,
    sources: map.sources,
    sourcesContent: map.sourcesContent,
    mappings,
    ignoreList: map.ignoreList || map.x_google_ignoreList
  };
}
function OMapping(source, line, column, name) {
  return { source, line, column, name };
}
function traceSegmentInternal(segments, memo, line, column, bias) {
  let index = memoizedBinarySearch(segments, column, memo, line);
  if (found) {
    index = (bias === LEAST_UPPER_BOUND ? upperBound : lowerBound)(segments, column, index);
  } else if (bias === LEAST_UPPER_BOUND) index++;
  if (index === -1 || index === segments.length) return -1;
  return index;
}

// src/probes/profilers/minified-names.ts
var IDENTIFIER = /#?[\w$]+/g;
var HEAD = /(?<![\w$.#])([\w$.#]+)\s*(?:[=:]\s*(?:async\b\s*)?(?:function\b[\s*]*)?)?$/;
var LONGEST_HEAD = 200;
var CLASS = /\bclass\s+(?!extends\b)([\w$]+)|(?<![\w$])([\w$]+)\s*=\s*(?=class\b)/dg;
var MinifiedNames = class {
  #lines;
  #map;
  #classes;
  constructor(code, map) {
    this.#lines = code.split(/\r\n|[\n\r\u2028\u2029]/);
    this.#map = map;
  }
  /** Takes V8's name for a function and its place, which is that of its parameters. */
  original(name, line, column) {
    const head = this.#headBefore(line, column);
    const isConstructor = head[0]?.text === "constructor" || this.#lines[line]?.startsWith("class", column);
    const words = isConstructor ? [...this.#classAround(name, line, column), ...head] : head;
    return name.replace(IDENTIFIER, (part) => {
      const word = words.find(({ text }) => text === part);
      return (word && this.#nameOf(word)) ?? part;
    });
  }
  #headBefore(line, column) {
    const from = Math.max(0, column - LONGEST_HEAD);
    const head = HEAD.exec(this.#lines[line]?.slice(from, column) ?? "");
    if (!head?.[1]) return [];
    return [...head[1].matchAll(IDENTIFIER)].map((part) => ({
      text: part[0],
      line,
      column: from + head.index + part.index
    }));
  }
  /** A constructor has the name of its class, which other members may stand between. */
  #classAround(name, line, column) {
    this.#classes ??= this.#lines.flatMap(
      (code, at) => [...code.matchAll(CLASS)].map(({ 1: declared, 2: assigned = "", index, indices }) => ({
        text: declared ?? assigned,
        line: at,
        column: indices?.[1]?.[0] ?? index,
        start: index
      }))
    );
    const found2 = this.#classes.findLast(
      (each) => each.text === name && (each.line < line || each.line === line && each.start <= column)
    );
    return found2 ? [found2] : [];
  }
  #nameOf({ line, column }) {
    const segment = traceSegment(this.#map, line, column);
    return segment?.[0] === column ? this.#map.names[segment[4] ?? -1] : void 0;
  }
};

// src/probes/profilers/source-maps.ts
function loadMap(file, reference) {
  const script = pathToFileURL(file);
  const inline = /^data:[^,]*;base64,(.*)$/.exec(reference)?.[1];
  if (inline !== void 0) return FlattenMap(Buffer.from(inline, "base64").toString(), script.href);
  const url = new URL(reference, script);
  return FlattenMap(readFileSync2(url, "utf8"), url.href);
}
function loadScript(file, known) {
  if (known === "") return void 0;
  const text = orEmpty(() => readFileSync2(file, "utf8"));
  const written = [...text.matchAll(/\/\/# sourceMappingURL=(\S+)\s*$/gm)].at(-1)?.[1];
  const reference = known ?? written;
  if (!reference) return void 0;
  try {
    const map = loadMap(file, reference);
    return { map, names: reference === written ? new MinifiedNames(text, map) : void 0 };
  } catch {
    return void 0;
  }
}
var SourceMaps = class {
  #byFile = /* @__PURE__ */ new Map();
  original(frame, column, mapUrl) {
    const { name, file, line } = frame;
    if (!isAbsolute(file)) return frame;
    if (!this.#byFile.has(file)) this.#byFile.set(file, loadScript(file, mapUrl));
    const { map, names } = this.#byFile.get(file) ?? {};
    if (!map || column < 0) return frame;
    const before = originalPositionFor(map, { line, column });
    const found2 = before.source === null ? originalPositionFor(map, { line, column, bias: LEAST_UPPER_BOUND }) : before;
    if (found2.source === null) return frame;
    return {
      name: name.startsWith("(") || !names ? name : names.original(name, line - 1, column),
      file: found2.source.startsWith("file:///") ? fileURLToPath(found2.source) : found2.source,
      line: found2.line
    };
  }
};

// src/probes/profilers/cpuprofile.ts
var cpuProfileSchema = object({
  nodes: array(
    object({
      id: number(),
      callFrame: object({
        functionName: string(),
        scriptId: coerce_exports.string(),
        url: string(),
        lineNumber: number(),
        columnNumber: number()
      }),
      children: array(number()).optional()
    })
  ),
  samples: array(number()),
  timeDeltas: array(number()),
  startTime: number(),
  endTime: number()
});
function frameOf(callFrame, maps, mapUrl) {
  const { functionName, url, lineNumber, columnNumber } = callFrame;
  if (functionName === "(program)") return UNATTRIBUTED;
  const file = url.startsWith("file:///") ? fileURLToPath2(url) : url;
  const name = functionName || (lineNumber === 0 && columnNumber === 0 ? "(top level)" : "(anonymous)");
  if (lineNumber < 0) return { name, file };
  return maps.original({ name, file, line: lineNumber + 1 }, columnNumber, mapUrl);
}
function readCpuProfile(profile, mapUrls = {}) {
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const counts = /* @__PURE__ */ new Map();
  let [busySamples, busyMicroseconds] = [0, 0];
  for (const [index, id] of profile.samples.entries()) {
    if (nodes.get(id)?.callFrame.functionName === "(idle)") continue;
    counts.set(id, (counts.get(id) ?? 0) + 1);
    busySamples++;
    if (index > 0) busyMicroseconds += profile.timeDeltas[index] ?? 0;
  }
  const secondsEach = busyMicroseconds / 1e6 / busySamples;
  const maps = new SourceMaps();
  const capture = { stacks: [], wallSeconds: (profile.endTime - profile.startTime) / 1e6 };
  const open = (profile.nodes[0]?.children ?? []).map((id) => ({ id, callers: [] }));
  for (const { id, callers } of open) {
    const node = nodes.get(id);
    if (!node) continue;
    nodes.delete(id);
    const frames = [...callers, frameOf(node.callFrame, maps, mapUrls[node.callFrame.scriptId])];
    const count = counts.get(id);
    if (count) capture.stacks.push({ frames, amount: count * secondsEach });
    for (const child of node.children ?? []) open.push({ id: child, callers: frames });
  }
  return capture;
}

// src/probes/profilers/node-switch.ts
var SWITCH_KEY = "pacenote.profiler";

// src/probes/profilers/node-preload.ts
var PRELOAD_FILE = "pacenote-preload.cjs";
var SWITCH_FILE = "profiling";
var V8_FLAGS = "--max-inlined-bytecode-size=27 --no-maglev-inlining";
var preloadScript = (intervalSeconds) => `'use strict';
const fs = require('node:fs');
const { isMainThread, threadId } = require('node:worker_threads');
const own = (ending) => __dirname + '/' + process.pid + '-' + threadId + ending;
const switchFile = __dirname + '/${SWITCH_FILE}';
const DISCARDED = 'pacenote';
let inspector;
let session;
let cpuAtStart;

// A fault here must not end the program that is measured.
const safely = (work) => () => {
  try {
    work();
  } catch {}
};

function cpuSeconds() {
  const ofThread = '/proc/thread-self/schedstat';
  const nanoseconds = fs.existsSync(ofThread) ? parseInt(fs.readFileSync(ofThread, 'latin1')) : 0;
  const { user, system } = process.cpuUsage();
  return nanoseconds / 1e9 || (user + system) / 1e6;
}

function connect() {
  inspector = require('node:inspector');
  session = new inspector.Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.setSamplingInterval', { interval: ${Math.round(intervalSeconds * 1e6)} });
}

function start() {
  session.post('Profiler.start');
  inspector.console.profileEnd(DISCARDED);
  if (isMainThread) process.on('SIGTERM', onTerminate);
  fs.writeFileSync(own('.started'), '');
  cpuAtStart = cpuSeconds();
}

const stop = safely(() => {
  if (!session || cpuAtStart === undefined) return;
  const result = { cpuSeconds: cpuSeconds() - cpuAtStart, sourceMaps: {} };
  session.post('Profiler.stop', (_, answer) => (result.profile = answer.profile));
  // Only the debugger knows the source maps of code that was compiled in memory.
  const sampled = new Set(result.profile.nodes.map((node) => node.callFrame.scriptId));
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (sampled.has(params.scriptId)) result.sourceMaps[params.scriptId] = params.sourceMapURL || '';
  });
  session.post('Debugger.enable');
  session.disconnect();
  session = undefined;
  process.off('SIGTERM', onTerminate);
  fs.writeFileSync(own('.partial'), JSON.stringify(result));
  fs.renameSync(own('.partial'), own('.json'));
});

// Test runners end their child processes with this signal.
function onTerminate() {
  stop();
  if (process.listenerCount('SIGTERM') === 0) process.kill(process.pid, 'SIGTERM');
}

const restart = safely(() => {
  if (!session || cpuAtStart === undefined) return;
  inspector.console.profile(DISCARDED);
  session.post('Profiler.stop');
  process.off('SIGTERM', onTerminate);
  start();
});

const discard = safely(() => {
  process.off('SIGTERM', onTerminate);
  session.disconnect();
  session = undefined;
});

const follow = safely(() => {
  if (!fs.existsSync(switchFile)) stop();
  else if (!session) {
    connect();
    start();
  } else if (cpuAtStart === undefined) start();
});

safely(() => {
  process.on('exit', stop);
  connect();
  globalThis[Symbol.for('${SWITCH_KEY}')] = { restart, stop, discard };
  if (isMainThread) require('node:v8').setFlagsFromString('${V8_FLAGS}');
  if (!fs.existsSync(switchFile)) {
    // V8 counts a loop that it optimised before any profile began as its caller. So one runs until ours starts.
    inspector.console.profile(DISCARDED);
    fs.watch(__dirname, { persistent: false }, follow).on('error', () => {});
  }
  fs.writeFileSync(own('.loaded'), '');
  follow();
})();
`;

// src/probes/profilers/node.ts
var ANSWER_MS = 1e4;
var POLL_MS = 5;
function requiring(script, { NODE_OPTIONS = "" }) {
  return { NODE_OPTIONS: `--require ${JSON.stringify(script)} ${NODE_OPTIONS}`.trim() };
}
function withNodePreload({ options, folder, interval }) {
  const preload = join2(folder, PRELOAD_FILE);
  writeFileSync2(preload, preloadScript(interval));
  return { ...options, env: { ...options.env, ...requiring(preload, options.env) } };
}
function threadsWith(folder, ending) {
  return readdirSync3(folder).flatMap((name) => name.endsWith(ending) ? name.slice(0, -ending.length) : []);
}
function wasPreloaded(folder) {
  return threadsWith(folder, ".loaded").length > 0;
}
function switchOn({ folder }) {
  writeFileSync2(join2(folder, SWITCH_FILE), "");
}
async function waitFor({ folder, options }, threads, ending) {
  for (const deadline = performance.now() + ANSWER_MS; ; await sleep(POLL_MS)) {
    options.signal.throwIfAborted();
    const done = threadsWith(folder, ending);
    const silent = threads.filter((thread) => !done.includes(thread) && isAlive(Number.parseInt(thread, 10)));
    if (silent.length === 0) return;
    if (performance.now() < deadline) continue;
    if (silent.some(isMainThread)) throw new MeasurementError("The server's event loop did not answer the profiler.");
    return;
  }
}
function isMainThread(thread) {
  return thread.endsWith("-0");
}
function capturesIn(folder) {
  return threadsWith(folder, ".json").map((thread) => {
    const { profile, cpuSeconds, sourceMaps } = JSON.parse(
      readFileSync3(join2(folder, `${thread}.json`), "utf8")
    );
    const { stacks, wallSeconds } = readCpuProfile(profile, sourceMaps);
    const measured = stacks.filter(({ frames }) => !frames.some(({ file }) => file.endsWith(PRELOAD_FILE)));
    return { stacks: scaled(measured, Math.min(1, cpuSeconds / amountIn(measured))), wallSeconds };
  });
}
var nodeProbe = {
  name: "node",
  async watchCommand(session, run) {
    switchOn(session);
    await run(withNodePreload(session));
    return capturesIn(session.folder);
  },
  async watchServer(session, pids, load) {
    const { folder } = session;
    const isServing = (thread) => pids.length === 0 || pids.includes(Number.parseInt(thread, 10));
    const serving = threadsWith(folder, ".loaded").filter(isServing).filter(isMainThread);
    if (serving.length === 0)
      throw new MeasurementError(
        "The server did not load the profiler. It must be a Node process on this machine that inherits NODE_OPTIONS."
      );
    for (const ending of [".started", ".json"])
      for (const thread of threadsWith(folder, ending)) rmSync(join2(folder, thread + ending));
    switchOn(session);
    await waitFor(session, serving, ".started");
    await load();
    rmSync(join2(folder, SWITCH_FILE));
    await waitFor(session, threadsWith(folder, ".started").filter(isServing), ".json");
    return capturesIn(folder);
  }
};

// src/probes/profilers/own-file.ts
import { closeSync, openSync, statSync } from "node:fs";
import { resolve as resolve2 } from "node:path";
import { gunzipSync } from "node:zlib";

// src/probes/profilers/folded.ts
function frameOf2(text) {
  const [, name, file, line] = /^(.+?) \((.+):(\d+)\)$/.exec(text) ?? /^(.+?) - (.+):(\d+)$/.exec(text) ?? [];
  return name && file ? { name, file, line: Number(line) || void 0 } : { name: text, file: "" };
}
function namesIn(stack) {
  const [round, square, cuts] = [[], [], []];
  for (const { 0: mark, index } of stack.matchAll(/[;()[\]]/g)) {
    const open = "()".includes(mark) ? round : square;
    if (mark === ";") cuts.push(index);
    else if ("([".includes(mark)) open.push(index);
    else for (const start = open.pop() ?? index; (cuts.at(-1) ?? -1) > start; ) cuts.pop();
  }
  return [-1, ...cuts].map((cut, at) => stack.slice(cut + 1, cuts[at]));
}
function readFolded(text) {
  return text.split(/\r\n?|\n/).flatMap((row) => {
    const line = row.trim();
    const gap = Math.max(line.lastIndexOf(" "), line.lastIndexOf("	"));
    const count = Number(line.slice(gap + 1));
    if (gap < 0 || line.startsWith("#") || !(count > 0 && Number.isFinite(count))) return [];
    return { frames: namesIn(line.slice(0, gap).trim()).map(frameOf2), amount: count };
  });
}

// node_modules/pprof-format/dist/esm/protobuf.js
var lowMaxBig = 2n ** 32n - 1n;
var lowMax = 2 ** 32 - 1;
var lowMaxPlus1 = lowMax + 1;
var safeHighMax = 2 ** 21 - 1;
var kTypeVarInt = 0;
var kTypeFixed64 = 1;
var kTypeLengthDelim = 2;
var kTypeFixed32 = 5;
var toUtf8 = typeof Buffer === "undefined" ? (value) => new TextEncoder().encode(value) : (value) => Buffer.from(value, "utf8");
function decodeBigNumber(buffer, start = 0) {
  if (start >= buffer.length)
    return BigInt(0);
  let lo = 0;
  let hi = 0;
  let fac = 1;
  let i = 0;
  let byte;
  do {
    byte = buffer[start + i];
    if (i < 4) {
      lo |= (byte & 127) << 7 * i;
    } else {
      hi += (byte & 127) * fac;
      fac *= 128;
    }
    i++;
  } while (byte >= 128);
  if (hi < 2 ** 25)
    return BigInt(hi * 2 ** 28 + lo);
  return BigInt(hi) << 28n | BigInt(lo);
}
function decodeSmallNumber(buffer, start, end) {
  let value = 0;
  for (let i = start; i < end; i++) {
    value |= (buffer[i] & 127) << 7 * (i - start);
  }
  return value;
}
function lowBits(number2) {
  return typeof number2 !== "bigint" ? (number2 >>> 0) % lowMaxPlus1 : Number(number2 & lowMaxBig);
}
function highBits(number2) {
  return typeof number2 !== "bigint" ? number2 / lowMaxPlus1 >>> 0 : Number(number2 >> 32n & lowMaxBig);
}
function long(number2) {
  const sign = number2 < 0;
  if (sign)
    number2 = -number2;
  let lo = lowBits(number2);
  let hi = highBits(number2);
  if (sign) {
    hi = ~hi >>> 0;
    lo = ~lo >>> 0;
    if (++lo > lowMax) {
      lo = 0;
      if (++hi > lowMax) {
        hi = 0;
      }
    }
  }
  return [hi, lo];
}
function fieldTag(field, wireType) {
  return field * 8 + wireType;
}
function measureTag(field) {
  return field < 16 ? 1 : measureNumber(fieldTag(field, 0));
}
function encodeTag(buffer, offset, field, wireType) {
  if (field < 16) {
    buffer[offset++] = fieldTag(field, wireType);
    return offset;
  }
  return encodeNumber(buffer, offset, fieldTag(field, wireType));
}
function decodeNumber(buffer, start = 0, end = buffer.length) {
  if (end - start > 4)
    return decodeBigNumber(buffer, start);
  return decodeSmallNumber(buffer, start, end);
}
function decodeNumbers(buffer, from = 0, to = buffer.length) {
  const values = [];
  let start = from;
  for (let i = from; i < to; i++) {
    if ((buffer[i] & 128) === 0) {
      if (i - start >= 4) {
        values.push(decodeBigNumber(buffer, start));
      } else {
        values.push(decodeSmallNumber(buffer, start, i + 1));
      }
      start = i + 1;
    }
  }
  return values;
}
var twoTo63 = 2n ** 63n;
var twoTo64 = 2n ** 64n;
function push(value, list) {
  if (list == null) {
    return [value];
  }
  list.push(value);
  return list;
}
function pushAll(values, list) {
  if (list == null) {
    return values;
  }
  for (const value of values) {
    list.push(value);
  }
  return list;
}
function measureNumber(number2) {
  if (number2 === 0 || number2 === 0n)
    return 0;
  const [hi, lo] = long(number2);
  const a = lo;
  const b = (lo >>> 28 | hi << 4) >>> 0;
  const c = hi >>> 24;
  if (c !== 0) {
    return c < 128 ? 9 : 10;
  }
  if (b !== 0) {
    if (b < 16384) {
      return b < 128 ? 5 : 6;
    }
    return b < 2097152 ? 7 : 8;
  }
  if (a < 16384) {
    return a < 128 ? 1 : 2;
  }
  return a < 2097152 ? 3 : 4;
}
function varintLength(number2) {
  return measureNumber(number2) || 1;
}
function encodeNumber(buffer, i, number2) {
  if (number2 === 0 || number2 === 0n) {
    buffer[i++] = 0;
    return i;
  }
  let [hi, lo] = long(number2);
  while (hi) {
    buffer[i++] = lo & 127 | 128;
    lo = (lo >>> 7 | hi << 25) >>> 0;
    hi >>>= 7;
  }
  while (lo > 127) {
    buffer[i++] = lo & 127 | 128;
    lo = lo >>> 7;
  }
  buffer[i++] = lo;
  return i;
}
function yieldToEventLoop() {
  return typeof setImmediate === "function" ? new Promise((resolve3) => setImmediate(resolve3)) : new Promise((resolve3) => setTimeout(resolve3, 0));
}
function newEncodeContext() {
  return { lengths: [], cursor: 0 };
}
var Message = class {
  /** The encoded length of the message in bytes. */
  get length() {
    return this._measure(newEncodeContext());
  }
  /** Encodes into the given buffer or a new one. Throws RangeError if too small. */
  encode(buffer) {
    const context = newEncodeContext();
    const length = this._measure(context);
    const target = prepareBuffer(buffer, length);
    verifyEncodedLength(this._encodeToBuffer(target, 0, context), length);
    return target;
  }
};
function prepareBuffer(buffer, length) {
  if (buffer === void 0)
    return new Uint8Array(length);
  if (buffer.length < length) {
    throw new RangeError(`Buffer of ${buffer.length} bytes is too small for a message of ${length} bytes`);
  }
  return buffer;
}
function verifyEncodedLength(end, length) {
  if (end !== length) {
    throw new Error(`Encoded ${end} bytes but measured ${length}`);
  }
}
function measureNumberField(field, number2, always = false) {
  const length = measureNumber(number2);
  if (length)
    return measureTag(field) + length;
  return always ? measureTag(field) + 1 : 0;
}
function encodeNumberField(buffer, offset, field, number2, always = false) {
  if (!number2 && !always)
    return offset;
  offset = encodeTag(buffer, offset, field, kTypeVarInt);
  return encodeNumber(buffer, offset, number2);
}
function measureBoolField(field, value, always = false) {
  return value || always ? measureTag(field) + 1 : 0;
}
function encodeBoolField(buffer, offset, field, value, always = false) {
  if (!value && !always)
    return offset;
  offset = encodeTag(buffer, offset, field, kTypeVarInt);
  buffer[offset++] = value ? 1 : 0;
  return offset;
}
function measurePackedNumbers(values) {
  let total = 0;
  for (const value of values) {
    total += varintLength(value);
  }
  return total;
}
function measurePackedNumbersField(field, values) {
  const total = measurePackedNumbers(values);
  return total ? measureTag(field) + measureNumber(total) + total : 0;
}
function encodePackedNumbersField(buffer, offset, field, values) {
  if (!values.length)
    return offset;
  offset = encodeTag(buffer, offset, field, kTypeLengthDelim);
  offset = encodeNumber(buffer, offset, measurePackedNumbers(values));
  for (const value of values) {
    offset = encodeNumber(buffer, offset, value);
  }
  return offset;
}
var textEncoder = new TextEncoder();
var textDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeString(buffer, start = 0, end = buffer.length) {
  return textDecoder.decode(buffer.subarray(start, end));
}
function measureMessageField(field, message, context) {
  if (message === void 0)
    return 0;
  const slot = context.lengths.push(0) - 1;
  const length = message._measure(context);
  context.lengths[slot] = length;
  return measureTag(field) + varintLength(length) + length;
}
function encodeMessageField(buffer, offset, field, message, context) {
  if (message === void 0)
    return offset;
  offset = encodeMessageFieldHeader(buffer, offset, field, context);
  return message._encodeToBuffer(buffer, offset, context);
}
function encodeMessageFieldHeader(buffer, offset, field, context) {
  offset = encodeTag(buffer, offset, field, kTypeLengthDelim);
  return encodeNumber(buffer, offset, context.lengths[context.cursor++]);
}
function measureMessageArrayField(field, messages, context) {
  let total = 0;
  for (const message of messages) {
    total += measureMessageField(field, message, context);
  }
  return total;
}
function encodeMessageArrayField(buffer, offset, field, messages, context) {
  for (const message of messages) {
    offset = encodeMessageField(buffer, offset, field, message, context);
  }
  return offset;
}
function isVarInt(wireType) {
  return wireType === void 0 || wireType === kTypeVarInt;
}
function isLengthDelim(wireType) {
  return wireType === void 0 || wireType === kTypeLengthDelim;
}
function isPackedOrVarInt(wireType) {
  return isVarInt(wireType) || wireType === kTypeLengthDelim;
}
function decodeFields(buffer, decoder, from = 0, to = buffer.length, into) {
  const data = into ?? {};
  let index = from;
  while (index < to) {
    let tagValue = buffer[index++];
    if (tagValue >= 128) {
      tagValue &= 127;
      let byte;
      let fac = 128;
      do {
        byte = buffer[index++];
        tagValue += (byte & 127) * fac;
        fac *= 128;
      } while (byte >= 128 && index < to);
    }
    const field = tagValue < 2147483648 ? tagValue >>> 3 : Math.floor(tagValue / 8);
    const mode = tagValue & 7;
    let start = index;
    let end = index;
    switch (mode) {
      case kTypeVarInt:
        while (end < to && buffer[end++] >= 128)
          ;
        break;
      case kTypeFixed64:
        end = Math.min(index + 8, to);
        break;
      case kTypeLengthDelim: {
        while (start < to && buffer[start++] >= 128)
          ;
        const size = start - index > 4 ? Number(decodeBigNumber(buffer, index)) : decodeSmallNumber(buffer, index, start);
        end = Math.min(start + size, to);
        break;
      }
      case kTypeFixed32:
        end = Math.min(index + 4, to);
        break;
      default:
        throw new Error(`Unrecognized value type: ${mode}`);
    }
    decoder(data, field, buffer, start, end, mode);
    index = end;
  }
  return data;
}

// node_modules/pprof-format/dist/esm/string-table.js
var __classPrivateFieldGet = function(receiver, state, kind, f) {
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
  return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var __classPrivateFieldSet = function(receiver, state, value, kind, f) {
  if (kind === "m") throw new TypeError("Private method is not writable");
  if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
  if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
  return kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value), value;
};
var _StringTable_encodings;
var _StringTable_positions;
var _StringTable_encodedLength;
var emptyTableToken = /* @__PURE__ */ Symbol();
var pprofStringTableField = 6;
function encodeLengthDelimited(utf8) {
  const buffer = new Uint8Array(varintLength(utf8.length) + utf8.length);
  const offset = encodeNumber(buffer, 0, utf8.length);
  if (utf8.length > 0) {
    buffer.set(utf8, offset);
  }
  return buffer;
}
var StringTable = class _StringTable {
  /** @param tok - emptyTableToken omits the initial empty string. */
  constructor(tok) {
    this.strings = new Array();
    _StringTable_encodings.set(this, new Array());
    _StringTable_positions.set(this, /* @__PURE__ */ new Map());
    _StringTable_encodedLength.set(
      this,
      0
      /** @param tok - emptyTableToken omits the initial empty string. */
    );
    if (tok !== emptyTableToken) {
      this.dedup("");
    }
  }
  /** The encoded length of the strings as pprof's string_table. */
  get encodedLength() {
    return this._measure(pprofStringTableField);
  }
  /** Measures the strings as the repeated string field `field`. */
  _measure(field) {
    return __classPrivateFieldGet(this, _StringTable_encodings, "f").length * measureTag(field) + __classPrivateFieldGet(this, _StringTable_encodedLength, "f");
  }
  /** Encodes the strings as the repeated string field `field`. */
  _encodeToBuffer(buffer, offset, field) {
    for (const encoded of __classPrivateFieldGet(this, _StringTable_encodings, "f")) {
      offset = encodeTag(buffer, offset, field, kTypeLengthDelim);
      buffer.set(encoded, offset);
      offset += encoded.length;
    }
    return offset;
  }
  /** Encodes the strings as pprof's string_table. */
  encode(buffer = new Uint8Array(this.encodedLength)) {
    this._encodeToBuffer(buffer, 0, pprofStringTableField);
    return buffer;
  }
  /** Encodes one pprof string_table entry, including its tag and length. */
  static _encodeStringFromUtf8(stringBuffer) {
    const entry = encodeLengthDelimited(stringBuffer);
    const buffer = new Uint8Array(measureTag(pprofStringTableField) + entry.length);
    buffer.set(entry, encodeTag(buffer, 0, pprofStringTableField, kTypeLengthDelim));
    return buffer;
  }
  static _encodeString(string2) {
    return _StringTable._encodeStringFromUtf8(toUtf8(string2));
  }
  dedup(value) {
    if (typeof value === "number")
      return value;
    let position = __classPrivateFieldGet(this, _StringTable_positions, "f").get(value);
    if (position === void 0) {
      position = this.strings.push(value) - 1;
      __classPrivateFieldGet(this, _StringTable_positions, "f").set(value, position);
      const encoded = encodeLengthDelimited(toUtf8(value));
      __classPrivateFieldGet(this, _StringTable_encodings, "f").push(encoded);
      __classPrivateFieldSet(this, _StringTable_encodedLength, __classPrivateFieldGet(this, _StringTable_encodedLength, "f") + encoded.length, "f");
    }
    return position;
  }
  _decodeString(buffer) {
    const value = decodeString(buffer);
    __classPrivateFieldGet(this, _StringTable_positions, "f").set(value, this.strings.push(value) - 1);
    const encoded = encodeLengthDelimited(buffer);
    __classPrivateFieldGet(this, _StringTable_encodings, "f").push(encoded);
    __classPrivateFieldSet(this, _StringTable_encodedLength, __classPrivateFieldGet(this, _StringTable_encodedLength, "f") + encoded.length, "f");
  }
};
_StringTable_encodings = /* @__PURE__ */ new WeakMap(), _StringTable_positions = /* @__PURE__ */ new WeakMap(), _StringTable_encodedLength = /* @__PURE__ */ new WeakMap();

// node_modules/pprof-format/dist/esm/index.js
var ValueTypeField;
(function(ValueTypeField2) {
  ValueTypeField2[ValueTypeField2["type"] = 1] = "type";
  ValueTypeField2[ValueTypeField2["unit"] = 2] = "unit";
})(ValueTypeField || (ValueTypeField = {}));
var LabelField;
(function(LabelField2) {
  LabelField2[LabelField2["key"] = 1] = "key";
  LabelField2[LabelField2["str"] = 2] = "str";
  LabelField2[LabelField2["num"] = 3] = "num";
  LabelField2[LabelField2["numUnit"] = 4] = "numUnit";
})(LabelField || (LabelField = {}));
var SampleField;
(function(SampleField2) {
  SampleField2[SampleField2["locationId"] = 1] = "locationId";
  SampleField2[SampleField2["value"] = 2] = "value";
  SampleField2[SampleField2["label"] = 3] = "label";
})(SampleField || (SampleField = {}));
var MappingField;
(function(MappingField2) {
  MappingField2[MappingField2["id"] = 1] = "id";
  MappingField2[MappingField2["memoryStart"] = 2] = "memoryStart";
  MappingField2[MappingField2["memoryLimit"] = 3] = "memoryLimit";
  MappingField2[MappingField2["fileOffset"] = 4] = "fileOffset";
  MappingField2[MappingField2["filename"] = 5] = "filename";
  MappingField2[MappingField2["buildId"] = 6] = "buildId";
  MappingField2[MappingField2["hasFunctions"] = 7] = "hasFunctions";
  MappingField2[MappingField2["hasFilenames"] = 8] = "hasFilenames";
  MappingField2[MappingField2["hasLineNumbers"] = 9] = "hasLineNumbers";
  MappingField2[MappingField2["hasInlineFrames"] = 10] = "hasInlineFrames";
})(MappingField || (MappingField = {}));
var LineField;
(function(LineField2) {
  LineField2[LineField2["functionId"] = 1] = "functionId";
  LineField2[LineField2["line"] = 2] = "line";
  LineField2[LineField2["column"] = 3] = "column";
})(LineField || (LineField = {}));
var LocationField;
(function(LocationField2) {
  LocationField2[LocationField2["id"] = 1] = "id";
  LocationField2[LocationField2["mappingId"] = 2] = "mappingId";
  LocationField2[LocationField2["address"] = 3] = "address";
  LocationField2[LocationField2["line"] = 4] = "line";
  LocationField2[LocationField2["isFolded"] = 5] = "isFolded";
})(LocationField || (LocationField = {}));
var FunctionField;
(function(FunctionField2) {
  FunctionField2[FunctionField2["id"] = 1] = "id";
  FunctionField2[FunctionField2["name"] = 2] = "name";
  FunctionField2[FunctionField2["systemName"] = 3] = "systemName";
  FunctionField2[FunctionField2["filename"] = 4] = "filename";
  FunctionField2[FunctionField2["startLine"] = 5] = "startLine";
})(FunctionField || (FunctionField = {}));
var ProfileField;
(function(ProfileField2) {
  ProfileField2[ProfileField2["sampleType"] = 1] = "sampleType";
  ProfileField2[ProfileField2["sample"] = 2] = "sample";
  ProfileField2[ProfileField2["mapping"] = 3] = "mapping";
  ProfileField2[ProfileField2["location"] = 4] = "location";
  ProfileField2[ProfileField2["function"] = 5] = "function";
  ProfileField2[ProfileField2["stringTable"] = 6] = "stringTable";
  ProfileField2[ProfileField2["dropFrames"] = 7] = "dropFrames";
  ProfileField2[ProfileField2["keepFrames"] = 8] = "keepFrames";
  ProfileField2[ProfileField2["timeNanos"] = 9] = "timeNanos";
  ProfileField2[ProfileField2["durationNanos"] = 10] = "durationNanos";
  ProfileField2[ProfileField2["periodType"] = 11] = "periodType";
  ProfileField2[ProfileField2["period"] = 12] = "period";
  ProfileField2[ProfileField2["comment"] = 13] = "comment";
  ProfileField2[ProfileField2["defaultSampleType"] = 14] = "defaultSampleType";
  ProfileField2[ProfileField2["docUrl"] = 15] = "docUrl";
})(ProfileField || (ProfileField = {}));
var ValueType = class _ValueType extends Message {
  static create(data) {
    return data instanceof _ValueType ? data : new _ValueType(data);
  }
  constructor(data) {
    super();
    this.type = data.type || 0;
    this.unit = data.unit || 0;
  }
  _measure() {
    let total = 0;
    total += measureNumberField(1, this.type);
    total += measureNumberField(2, this.unit);
    return total;
  }
  _encodeToBuffer(buffer, offset = 0) {
    offset = encodeNumberField(buffer, offset, 1, this.type);
    offset = encodeNumberField(buffer, offset, 2, this.unit);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isVarInt(wireType))
          data.type = decodeNumber(buffer, start, end);
        break;
      case 2:
        if (isVarInt(wireType))
          data.unit = decodeNumber(buffer, start, end);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Label = class _Label extends Message {
  static create(data) {
    return data instanceof _Label ? data : new _Label(data);
  }
  constructor(data) {
    super();
    this.key = data.key || 0;
    this.str = data.str || 0;
    this.num = data.num || 0;
    this.numUnit = data.numUnit || 0;
  }
  _measure() {
    let total = 0;
    total += measureNumberField(1, this.key);
    total += measureNumberField(2, this.str);
    total += measureNumberField(3, this.num);
    total += measureNumberField(4, this.numUnit);
    return total;
  }
  _encodeToBuffer(buffer, offset = 0) {
    offset = encodeNumberField(buffer, offset, 1, this.key);
    offset = encodeNumberField(buffer, offset, 2, this.str);
    offset = encodeNumberField(buffer, offset, 3, this.num);
    offset = encodeNumberField(buffer, offset, 4, this.numUnit);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isVarInt(wireType))
          data.key = decodeNumber(buffer, start, end);
        break;
      case 2:
        if (isVarInt(wireType))
          data.str = decodeNumber(buffer, start, end);
        break;
      case 3:
        if (isVarInt(wireType))
          data.num = decodeNumber(buffer, start, end);
        break;
      case 4:
        if (isVarInt(wireType))
          data.numUnit = decodeNumber(buffer, start, end);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Sample = class _Sample extends Message {
  static create(data) {
    return data instanceof _Sample ? data : new _Sample(data);
  }
  constructor(data) {
    super();
    this.locationId = data.locationId || [];
    this.value = data.value || [];
    this.label = (data.label || []).map(Label.create);
  }
  _measure(context) {
    let total = 0;
    total += measurePackedNumbersField(1, this.locationId);
    total += measurePackedNumbersField(2, this.value);
    total += measureMessageArrayField(3, this.label, context);
    return total;
  }
  _encodeToBuffer(buffer, offset, context) {
    offset = encodePackedNumbersField(buffer, offset, 1, this.locationId);
    offset = encodePackedNumbersField(buffer, offset, 2, this.value);
    offset = encodeMessageArrayField(buffer, offset, 3, this.label, context);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isPackedOrVarInt(wireType))
          data.locationId = pushAll(decodeNumbers(buffer, start, end), data.locationId);
        break;
      case 2:
        if (isPackedOrVarInt(wireType))
          data.value = pushAll(decodeNumbers(buffer, start, end), data.value);
        break;
      case 3:
        if (isLengthDelim(wireType))
          data.label = push(Label.decode(buffer, start, end), data.label);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Mapping = class _Mapping extends Message {
  static create(data) {
    return data instanceof _Mapping ? data : new _Mapping(data);
  }
  constructor(data) {
    super();
    this.id = data.id || 0;
    this.memoryStart = data.memoryStart || 0;
    this.memoryLimit = data.memoryLimit || 0;
    this.fileOffset = data.fileOffset || 0;
    this.filename = data.filename || 0;
    this.buildId = data.buildId || 0;
    this.hasFunctions = !!data.hasFunctions;
    this.hasFilenames = !!data.hasFilenames;
    this.hasLineNumbers = !!data.hasLineNumbers;
    this.hasInlineFrames = !!data.hasInlineFrames;
  }
  _measure() {
    let total = 0;
    total += measureNumberField(1, this.id);
    total += measureNumberField(2, this.memoryStart);
    total += measureNumberField(3, this.memoryLimit);
    total += measureNumberField(4, this.fileOffset);
    total += measureNumberField(5, this.filename);
    total += measureNumberField(6, this.buildId);
    total += measureBoolField(7, this.hasFunctions);
    total += measureBoolField(8, this.hasFilenames);
    total += measureBoolField(9, this.hasLineNumbers);
    total += measureBoolField(10, this.hasInlineFrames);
    return total;
  }
  _encodeToBuffer(buffer, offset = 0) {
    offset = encodeNumberField(buffer, offset, 1, this.id);
    offset = encodeNumberField(buffer, offset, 2, this.memoryStart);
    offset = encodeNumberField(buffer, offset, 3, this.memoryLimit);
    offset = encodeNumberField(buffer, offset, 4, this.fileOffset);
    offset = encodeNumberField(buffer, offset, 5, this.filename);
    offset = encodeNumberField(buffer, offset, 6, this.buildId);
    offset = encodeBoolField(buffer, offset, 7, this.hasFunctions);
    offset = encodeBoolField(buffer, offset, 8, this.hasFilenames);
    offset = encodeBoolField(buffer, offset, 9, this.hasLineNumbers);
    offset = encodeBoolField(buffer, offset, 10, this.hasInlineFrames);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isVarInt(wireType))
          data.id = decodeNumber(buffer, start, end);
        break;
      case 2:
        if (isVarInt(wireType))
          data.memoryStart = decodeNumber(buffer, start, end);
        break;
      case 3:
        if (isVarInt(wireType))
          data.memoryLimit = decodeNumber(buffer, start, end);
        break;
      case 4:
        if (isVarInt(wireType))
          data.fileOffset = decodeNumber(buffer, start, end);
        break;
      case 5:
        if (isVarInt(wireType))
          data.filename = decodeNumber(buffer, start, end);
        break;
      case 6:
        if (isVarInt(wireType))
          data.buildId = decodeNumber(buffer, start, end);
        break;
      case 7:
        if (isVarInt(wireType))
          data.hasFunctions = !!decodeNumber(buffer, start, end);
        break;
      case 8:
        if (isVarInt(wireType))
          data.hasFilenames = !!decodeNumber(buffer, start, end);
        break;
      case 9:
        if (isVarInt(wireType))
          data.hasLineNumbers = !!decodeNumber(buffer, start, end);
        break;
      case 10:
        if (isVarInt(wireType))
          data.hasInlineFrames = !!decodeNumber(buffer, start, end);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Line = class _Line extends Message {
  static create(data) {
    return data instanceof _Line ? data : new _Line(data);
  }
  constructor(data) {
    super();
    this.functionId = data.functionId || 0;
    this.line = data.line || 0;
    this.column = data.column || 0;
  }
  _measure() {
    let total = 0;
    total += measureNumberField(1, this.functionId);
    total += measureNumberField(2, this.line);
    total += measureNumberField(3, this.column);
    return total;
  }
  _encodeToBuffer(buffer, offset = 0) {
    offset = encodeNumberField(buffer, offset, 1, this.functionId);
    offset = encodeNumberField(buffer, offset, 2, this.line);
    offset = encodeNumberField(buffer, offset, 3, this.column);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isVarInt(wireType))
          data.functionId = decodeNumber(buffer, start, end);
        break;
      case 2:
        if (isVarInt(wireType))
          data.line = decodeNumber(buffer, start, end);
        break;
      case 3:
        if (isVarInt(wireType))
          data.column = decodeNumber(buffer, start, end);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Location = class _Location extends Message {
  static create(data) {
    return data instanceof _Location ? data : new _Location(data);
  }
  constructor(data) {
    super();
    this.id = data.id || 0;
    this.mappingId = data.mappingId || 0;
    this.address = data.address || 0;
    this.line = (data.line || []).map(Line.create);
    this.isFolded = !!data.isFolded;
  }
  _measure(context) {
    let total = 0;
    total += measureNumberField(1, this.id);
    total += measureNumberField(2, this.mappingId);
    total += measureNumberField(3, this.address);
    total += measureMessageArrayField(4, this.line, context);
    total += measureBoolField(5, this.isFolded);
    return total;
  }
  _encodeToBuffer(buffer, offset, context) {
    offset = encodeNumberField(buffer, offset, 1, this.id);
    offset = encodeNumberField(buffer, offset, 2, this.mappingId);
    offset = encodeNumberField(buffer, offset, 3, this.address);
    offset = encodeMessageArrayField(buffer, offset, 4, this.line, context);
    offset = encodeBoolField(buffer, offset, 5, this.isFolded);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isVarInt(wireType))
          data.id = decodeNumber(buffer, start, end);
        break;
      case 2:
        if (isVarInt(wireType))
          data.mappingId = decodeNumber(buffer, start, end);
        break;
      case 3:
        if (isVarInt(wireType))
          data.address = decodeNumber(buffer, start, end);
        break;
      case 4:
        if (isLengthDelim(wireType))
          data.line = push(Line.decode(buffer, start, end), data.line);
        break;
      case 5:
        if (isVarInt(wireType))
          data.isFolded = !!decodeNumber(buffer, start, end);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Function = class _Function extends Message {
  static create(data) {
    return data instanceof _Function ? data : new _Function(data);
  }
  constructor(data) {
    super();
    this.id = data.id || 0;
    this.name = data.name || 0;
    this.systemName = data.systemName || 0;
    this.filename = data.filename || 0;
    this.startLine = data.startLine || 0;
  }
  _measure() {
    let total = 0;
    total += measureNumberField(1, this.id);
    total += measureNumberField(2, this.name);
    total += measureNumberField(3, this.systemName);
    total += measureNumberField(4, this.filename);
    total += measureNumberField(5, this.startLine);
    return total;
  }
  _encodeToBuffer(buffer, offset = 0) {
    offset = encodeNumberField(buffer, offset, 1, this.id);
    offset = encodeNumberField(buffer, offset, 2, this.name);
    offset = encodeNumberField(buffer, offset, 3, this.systemName);
    offset = encodeNumberField(buffer, offset, 4, this.filename);
    offset = encodeNumberField(buffer, offset, 5, this.startLine);
    return offset;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isVarInt(wireType))
          data.id = decodeNumber(buffer, start, end);
        break;
      case 2:
        if (isVarInt(wireType))
          data.name = decodeNumber(buffer, start, end);
        break;
      case 3:
        if (isVarInt(wireType))
          data.systemName = decodeNumber(buffer, start, end);
        break;
      case 4:
        if (isVarInt(wireType))
          data.filename = decodeNumber(buffer, start, end);
        break;
      case 5:
        if (isVarInt(wireType))
          data.startLine = decodeNumber(buffer, start, end);
        break;
    }
  }
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};
var Profile = class extends Message {
  constructor(data = {}) {
    super();
    this.sampleType = (data.sampleType || []).map(ValueType.create);
    this.sample = (data.sample || []).map(Sample.create);
    this.mapping = (data.mapping || []).map(Mapping.create);
    this.location = (data.location || []).map(Location.create);
    this.function = (data.function || []).map(Function.create);
    this.stringTable = data.stringTable || new StringTable();
    this.dropFrames = data.dropFrames || 0;
    this.keepFrames = data.keepFrames || 0;
    this.timeNanos = data.timeNanos || 0;
    this.durationNanos = data.durationNanos || 0;
    this.periodType = data.periodType ? ValueType.create(data.periodType) : void 0;
    this.period = data.period || 0;
    this.comment = data.comment || [];
    this.defaultSampleType = data.defaultSampleType || 0;
    this.docUrl = data.docUrl || 0;
  }
  _measure(context) {
    let total = 0;
    total += measureMessageArrayField(1, this.sampleType, context);
    total += measureMessageArrayField(2, this.sample, context);
    total += measureMessageArrayField(3, this.mapping, context);
    total += measureMessageArrayField(4, this.location, context);
    total += measureMessageArrayField(5, this.function, context);
    total += this.stringTable._measure(
      6
      /* ProfileField.stringTable */
    );
    total += measureNumberField(7, this.dropFrames);
    total += measureNumberField(8, this.keepFrames);
    total += measureNumberField(9, this.timeNanos);
    total += measureNumberField(10, this.durationNanos);
    total += measureMessageField(11, this.periodType, context);
    total += measureNumberField(12, this.period);
    total += measurePackedNumbersField(13, this.comment);
    total += measureNumberField(14, this.defaultSampleType);
    total += measureNumberField(15, this.docUrl);
    return total;
  }
  _encodeSampleTypesToBuffer(buffer, offset, context) {
    return encodeMessageArrayField(buffer, offset, 1, this.sampleType, context);
  }
  _encodeSamplesToBuffer(buffer, offset, context) {
    return encodeMessageArrayField(buffer, offset, 2, this.sample, context);
  }
  _encodeMappingsToBuffer(buffer, offset, context) {
    return encodeMessageArrayField(buffer, offset, 3, this.mapping, context);
  }
  _encodeLocationsToBuffer(buffer, offset, context) {
    return encodeMessageArrayField(buffer, offset, 4, this.location, context);
  }
  _encodeFunctionsToBuffer(buffer, offset, context) {
    return encodeMessageArrayField(buffer, offset, 5, this.function, context);
  }
  _encodeBasicValuesToBuffer(buffer, offset, context) {
    offset = encodeNumberField(buffer, offset, 7, this.dropFrames);
    offset = encodeNumberField(buffer, offset, 8, this.keepFrames);
    offset = encodeNumberField(buffer, offset, 9, this.timeNanos);
    offset = encodeNumberField(buffer, offset, 10, this.durationNanos);
    offset = encodeMessageField(buffer, offset, 11, this.periodType, context);
    offset = encodeNumberField(buffer, offset, 12, this.period);
    offset = encodePackedNumbersField(buffer, offset, 13, this.comment);
    offset = encodeNumberField(buffer, offset, 14, this.defaultSampleType);
    offset = encodeNumberField(buffer, offset, 15, this.docUrl);
    return offset;
  }
  _encodeToBuffer(buffer, offset, context) {
    offset = this._encodeSampleTypesToBuffer(buffer, offset, context);
    offset = this._encodeSamplesToBuffer(buffer, offset, context);
    offset = this._encodeMappingsToBuffer(buffer, offset, context);
    offset = this._encodeLocationsToBuffer(buffer, offset, context);
    offset = this._encodeFunctionsToBuffer(buffer, offset, context);
    offset = this.stringTable._encodeToBuffer(
      buffer,
      offset,
      6
      /* ProfileField.stringTable */
    );
    offset = this._encodeBasicValuesToBuffer(buffer, offset, context);
    return offset;
  }
  /** Like _encodeToBuffer(), but yields between phases. */
  async _encodeToBufferAsync(buffer, offset, context) {
    offset = this._encodeSampleTypesToBuffer(buffer, offset, context);
    await yieldToEventLoop();
    offset = this._encodeSamplesToBuffer(buffer, offset, context);
    await yieldToEventLoop();
    offset = this._encodeMappingsToBuffer(buffer, offset, context);
    await yieldToEventLoop();
    offset = this._encodeLocationsToBuffer(buffer, offset, context);
    await yieldToEventLoop();
    offset = this._encodeFunctionsToBuffer(buffer, offset, context);
    await yieldToEventLoop();
    offset = this.stringTable._encodeToBuffer(
      buffer,
      offset,
      6
      /* ProfileField.stringTable */
    );
    await yieldToEventLoop();
    offset = this._encodeBasicValuesToBuffer(buffer, offset, context);
    return offset;
  }
  /** Like encode(), but yields between phases. Do not mutate until it settles. */
  async encodeAsync(buffer) {
    const context = newEncodeContext();
    const length = this._measure(context);
    buffer = prepareBuffer(buffer, length);
    verifyEncodedLength(await this._encodeToBufferAsync(buffer, 0, context), length);
    return buffer;
  }
  static decodeValue(data, field, buffer, start = 0, end = buffer.length, wireType) {
    switch (field) {
      case 1:
        if (isLengthDelim(wireType))
          data.sampleType = push(ValueType.decode(buffer, start, end), data.sampleType);
        break;
      case 2:
        if (isLengthDelim(wireType))
          data.sample = push(Sample.decode(buffer, start, end), data.sample);
        break;
      case 3:
        if (isLengthDelim(wireType))
          data.mapping = push(Mapping.decode(buffer, start, end), data.mapping);
        break;
      case 4:
        if (isLengthDelim(wireType))
          data.location = push(Location.decode(buffer, start, end), data.location);
        break;
      case 5:
        if (isLengthDelim(wireType))
          data.function = push(Function.decode(buffer, start, end), data.function);
        break;
      case 6: {
        if (!isLengthDelim(wireType))
          break;
        if (data.stringTable === void 0) {
          data.stringTable = new StringTable(emptyTableToken);
        }
        data.stringTable._decodeString(buffer.subarray(start, end));
        break;
      }
      case 7:
        if (isVarInt(wireType))
          data.dropFrames = decodeNumber(buffer, start, end);
        break;
      case 8:
        if (isVarInt(wireType))
          data.keepFrames = decodeNumber(buffer, start, end);
        break;
      case 9:
        if (isVarInt(wireType))
          data.timeNanos = decodeNumber(buffer, start, end);
        break;
      case 10:
        if (isVarInt(wireType))
          data.durationNanos = decodeNumber(buffer, start, end);
        break;
      case 11:
        if (isLengthDelim(wireType)) {
          data.periodType = new ValueType(decodeFields(buffer, ValueType.decodeValue, start, end, { ...data.periodType }));
        }
        break;
      case 12:
        if (isVarInt(wireType))
          data.period = decodeNumber(buffer, start, end);
        break;
      case 13:
        if (isPackedOrVarInt(wireType))
          data.comment = pushAll(decodeNumbers(buffer, start, end), data.comment);
        break;
      case 14:
        if (isVarInt(wireType))
          data.defaultSampleType = decodeNumber(buffer, start, end);
        break;
      case 15:
        if (isVarInt(wireType))
          data.docUrl = decodeNumber(buffer, start, end);
        break;
    }
  }
  /**
   * Decodes a profile. Like other protobuf implementations, it skips unknown
   * fields and fields whose wire type differs from the declared one.
   */
  static decode(buffer, start = 0, end = buffer.length) {
    return new this(decodeFields(buffer, this.decodeValue, start, end));
  }
};

// src/probes/profilers/pprof.ts
var SECONDS_BY_UNIT = {
  nanoseconds: 1e-9,
  microseconds: 1e-6,
  milliseconds: 1e-3,
  seconds: 1
};
function withoutPreemption(frames) {
  return frames.length > 1 && frames.at(-1)?.name === "runtime.asyncPreempt" ? frames.slice(0, -1) : frames;
}
function readPprof(bytes) {
  const profile = Profile.decode(bytes);
  const textAt = (index) => profile.stringTable.strings[Number(index)] ?? "";
  const types = profile.sampleType.map(({ type, unit }) => ({ type: textAt(type), unit: textAt(unit) }));
  const timeAt = types.findIndex(({ type, unit }) => /cpu/.test(type) && Object.hasOwn(SECONDS_BY_UNIT, unit));
  const column = timeAt < 0 ? types.findIndex(({ type }) => /^(samples?|wall)$/.test(type)) : timeAt;
  if (column < 0) throw new Error(`it holds no CPU time, but ${types.map(({ type }) => type).join(", ") || "nothing"}`);
  const functions = new Map(profile.function.map((each) => [String(each.id), each]));
  const locations = new Map(
    profile.location.map(({ id, line: inlined }) => {
      const frames = inlined.flatMap(({ functionId, line }) => {
        const found2 = functions.get(String(functionId));
        if (!found2) return [];
        return [
          {
            name: textAt(found2.name),
            file: textAt(found2.filename),
            line: Number(found2.startLine || line) || void 0
          }
        ];
      });
      return [String(id), frames.length > 0 ? frames : [UNATTRIBUTED]];
    })
  );
  const size = timeAt < 0 ? 1 : SECONDS_BY_UNIT[types[timeAt]?.unit ?? ""] ?? 1;
  return {
    stacks: profile.sample.map(({ locationId, value }) => ({
      frames: withoutPreemption(locationId.flatMap((id) => locations.get(String(id)) ?? []).reverse()),
      amount: Number(value[column] ?? 0) * size
    })),
    wallSeconds: Number(profile.durationNanos) / 1e9 || void 0,
    isRelative: timeAt < 0
  };
}

// src/probes/profilers/own-file.ts
var MOST_PROFILE_BYTES = 1e8;
var COMMAND_SECONDS = 300;
var GZIP_START = 31;
function bytesOf(path) {
  if (!statSync(path).isFile()) throw new Error("it is not a regular file");
  const descriptor = openSync(path, "r");
  try {
    const bytes = readAtMost(descriptor, MOST_PROFILE_BYTES);
    return bytes[0] === GZIP_START ? gunzipSync(bytes, { maxOutputLength: MOST_PROFILE_BYTES }) : bytes;
  } finally {
    closeSync(descriptor);
  }
}
function captureOf2(bytes) {
  const text = decodeText(bytes);
  if (text.includes("\0")) return readPprof(bytes);
  if (!/^\s*\{\s*"/.test(text)) return { stacks: readFolded(text), isRelative: true };
  const { data } = cpuProfileSchema.safeParse(JSON.parse(text));
  if (!data) throw new Error("it is JSON, but no .cpuprofile");
  return { ...readCpuProfile(data), isRelative: true };
}
async function writtenBy({ options }, file, work) {
  const path = resolve2(options.cwd, file);
  const changedAt = () => statSync(path, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
  const before = changedAt();
  await work();
  if (changedAt() === before)
    throw new MeasurementError(`The command did not write ${file}. Check "profiler.file", which starts from "cwd".`);
  try {
    const capture = captureOf2(bytesOf(path));
    if (!capture.stacks.some(({ amount }) => amount > 0)) throw new Error("it holds no samples");
    return capture;
  } catch (error) {
    throw new MeasurementError(
      `Cannot read ${file}: ${describeFileError(error)}. "profiler.file" takes pprof, .cpuprofile or folded stacks.`
    );
  }
}
async function loadWhileRunning({ options }, command, load) {
  const scope = new ProcessScope(options);
  let isRunning = true;
  const running = runScript(scope, command, { subject: '"profiler.command"', timeout: COMMAND_SECONDS });
  const onEnd = () => {
    isRunning = false;
  };
  running.then(onEnd, onEnd);
  try {
    while (isRunning) await load();
    await running;
  } finally {
    await scope.close();
  }
}
function ownFileProbe({ file, command }) {
  return {
    name: "file",
    watchCommand: async (session, run) => [await writtenBy(session, file, () => run(session.options, command))],
    async watchServer(session, _, load) {
      const work = command === void 0 ? load : () => loadWhileRunning(session, command, load);
      return [{ ...await writtenBy(session, file, work), isRelative: true }];
    }
  };
}

// src/probes/profilers/perf.ts
import { join as join3 } from "node:path";

// src/probes/profilers/debug-info.ts
import { delimiter, isAbsolute as isAbsolute2 } from "node:path";
var SYSTEM_BINARY = /^(?!\/)|^\/(usr\/)?(s?bin|lib\w*)\//;
var NOWHERE = 281474976710655;
async function loadedAddresses(context, binary, offsets) {
  const { stdout = "" } = await runProgram("readelf", ["--program-headers", "--wide", binary], context, {});
  const segments = [...stdout.matchAll(/^\s*LOAD\s+(\S+)\s+(\S+)\s+\S+\s+(\S+)/gm)].map((match) => match.map(Number));
  return offsets.map((offset) => {
    const [, start, address] = segments.find(([, start2 = 0, , size = 0]) => offset >= start2 && offset < start2 + size) ?? [];
    return start === void 0 || address === void 0 ? NOWHERE : offset - start + address;
  });
}
function framesIn2(answer) {
  const frames = [...answer.matchAll(/^(.+)\n(.*):(\d+|\?).*$/gm)].map(([, name = "", file = "", line]) => ({
    name,
    file,
    line: Number(line)
  }));
  return frames.every(({ name, line }) => name !== "??" && line > 0) ? frames.reverse() : [];
}
function llvmReader({ env }) {
  const folders = (env.PATH ?? "").split(delimiter).filter(isAbsolute2);
  return folders.flatMap((cwd) => globSync("llvm-addr2line{,-[0-9]*}", { cwd, absolute: true })).slice(0, 1);
}
async function ask(context, binary, input) {
  const words = ["--addresses", "--functions", "--inlines", "--demangle", `--exe=${binary}`];
  const answersOf = async (reader) => {
    const { stdout = "" } = await runProgram(reader, words, context, { input });
    return stdout.split(/^0x[0-9a-f]+\n/m).slice(1).map(framesIn2);
  };
  const answers = await answersOf("addr2line");
  const [other] = answers.some(({ length }) => length > 0) ? [] : llvmReader(context);
  return other === void 0 ? answers : answersOf(other);
}
var DebugInfo = class {
  #known = /* @__PURE__ */ new Map();
  async framesAt(context, addresses) {
    const keyOf = ({ binary, offset }) => `${offset} ${binary}`;
    const unknown = addresses.filter((each) => !SYSTEM_BINARY.test(each.binary) && !this.#known.has(keyOf(each)));
    for (const [binary, own] of groupBy(unknown, (each) => each.binary)) {
      const offsets = own.map(({ offset }) => offset);
      const input = (await loadedAddresses(context, binary, offsets)).map((each) => `${each.toString(16)}
`).join("");
      const answers = await ask(context, binary, input);
      for (const [index, each] of own.entries()) this.#known.set(keyOf(each), answers[index] ?? []);
    }
    return addresses.map((each) => this.#known.get(keyOf(each)) ?? []);
  }
};

// src/probes/profilers/perf-script.ts
var PERF_SCRIPT_FIELDS = { current: "pid,time,ip,sym,dso,dsoff", old: "pid,time,ip,sym,dso" };
var KERNEL = { name: "(kernel)", file: "" };
var KERNEL_ADDRESS = /^ff(?!f{14})[0-9a-f]{14}$/;
var VDSO_COPY = /^.*\/perf-vdso\.so-\w+$/;
var COPY_SUFFIX = /(\.(constprop|isra|part|cold|llvm|lto_priv|abi0)(\.\d+)?| \[clone [^\]]*\]|::h[0-9a-f]{16})+$/;
function samplesIn2(text) {
  return text.split("\n\n").flatMap((block) => {
    const [header = "", ...chain] = block.trim().split("\n");
    const [, pid, time] = /^(\d+)\s+([\d.]+):/.exec(header) ?? [];
    return pid ? { pid, time: Number(time), chain } : [];
  });
}
function entryOf(line) {
  const [, address = "0", symbol = "", file = "", offset = address] = /^\s*([0-9a-f]+) (.*?) \(([/[].*?)(?:\+0x([0-9a-f]+))?\)$/.exec(line) ?? [];
  const isKernel = KERNEL_ADDRESS.test(address) || /^\[kernel|\.ko(\.\w+)?$/.test(file);
  const binary = isKernel ? "" : file.replace(VDSO_COPY, "[vdso]");
  return { binary, symbol, isKernel, offset: Number.parseInt(offset, 16) };
}
function plainFrames({ binary, symbol, isKernel }) {
  if (isKernel) return [KERNEL];
  if (!binary.startsWith("/")) return symbol === "[unknown]" || symbol === "" ? [] : [{ name: symbol, file: binary }];
  return [{ name: symbol === "[unknown]" ? NO_SYMBOL : symbol, file: binary }];
}
async function readPerfScript(text, secondsEach, findFrames) {
  const samples = samplesIn2(text);
  const keyOf = (line, depth) => (depth === 0 ? "0" : "1") + line;
  const keys = [...new Set(samples.flatMap(({ chain }) => chain.map(keyOf)))];
  const entries = keys.map((key) => entryOf(key.slice(1)));
  const found2 = await findFrames(
    entries.map(({ binary, offset }, index) => ({ binary, offset: offset - Number(keys[index]?.[0]) }))
  );
  const framesByKey = new Map(
    entries.map((entry, index) => {
      const frames = found2[index]?.length ? found2[index] : plainFrames(entry);
      return [keys[index], frames.map((frame) => ({ ...frame, name: frame.name.replace(COPY_SUFFIX, "") }))];
    })
  );
  const framesOf = ({ chain }) => {
    const frames = chain.map((line, depth) => framesByKey.get(keyOf(line, depth)) ?? []).reverse().flat();
    const kernelAt = frames.findIndex(({ name }) => name === KERNEL.name);
    return frames.length === 0 ? [UNATTRIBUTED] : frames.slice(0, kernelAt < 0 ? void 0 : kernelAt + 1);
  };
  return [...groupBy(samples, ({ pid }) => pid).values()].map((own) => ({
    stacks: merged(own.map((sample) => ({ frames: framesOf(sample), amount: secondsEach }))),
    wallSeconds: (own.at(-1)?.time ?? 0) - (own[0]?.time ?? 0) + secondsEach
  }));
}

// src/probes/profilers/perf.ts
var MOST_SCRIPT_BYTES = 4e8;
var MISSING = "There is no profile, because `perf` is not installed. On Ubuntu: `sudo apt-get install linux-tools-generic linux-tools-$(uname -r)`. On Debian the package is `linux-perf`.";
var FORBIDDEN = "There is no profile, because this machine forbids `perf`. Run `sudo sysctl kernel.perf_event_paranoid=1` in an earlier step. A container also needs `--cap-add PERFMON`.";
function dataFile({ folder }) {
  return join3(folder, "perf.data");
}
function recordWords(session, isGo) {
  return [
    ...["perf", "record", "--output", dataFile(session), "--no-buildid", "--no-buildid-cache", "--no-bpf-event"],
    // Virtual machines often have no hardware counters.
    ...["--event", "cpu-clock", "--count", String(Math.round(session.interval * 1e9))],
    ...["--call-graph", isGo ? "fp" : "dwarf"]
  ];
}
async function requirePerf(session, isGo) {
  const [perf = "", ...words] = recordWords(session, isGo);
  const { failed, code, stderr } = await runProgram(perf, [...words, "--", "true"], session.options, {});
  if (!failed) return;
  if (code === "ENOENT" || /perf not found for kernel/.test(stderr)) throw new ProfilerUnavailable(MISSING);
  if (/perf_event_paranoid|permission|not permitted/i.test(stderr)) throw new ProfilerUnavailable(FORBIDDEN);
  throw new ProfilerUnavailable(`There is no profile, because \`perf record\` fails here: ${stderr.trim()}`);
}
async function keepingGoPrograms({ options, folder }) {
  const { failed, stdout } = await runProgram("go", ["env", "GOFLAGS"], options, {});
  return { GOTMPDIR: folder, GOFLAGS: `'-ldflags=-s=false -w=false' -work ${failed ? "" : stdout}`.trim() };
}
async function readRecording(session, debugInfo) {
  const words = ["script", "--input", dataFile(session), "--no-inline", "--fields"];
  const options = { ...session.options, env: { ...session.options.env, DEBUGINFOD_URLS: "" } };
  const print = (fields) => runProgram("perf", [...words, fields], options, { maxBuffer: MOST_SCRIPT_BYTES });
  const current = await print(PERF_SCRIPT_FIELDS.current);
  const isOld = current.failed && current.stderr.includes("Invalid field requested");
  const { failed, stdout, stderr } = isOld ? await print(PERF_SCRIPT_FIELDS.old) : current;
  if (failed) throw new MeasurementError(`\`perf script\` failed: ${stderr.trim()}`);
  return readPerfScript(stdout, session.interval, (places) => debugInfo.framesAt(options, places));
}
async function whileAttached(session, words, load) {
  const scope = new ProcessScope(session.options);
  try {
    const script = `exec ${words.map(shellQuote).join(" ")} -- /bin/sh -c 'printf . >&3; read -r _; exit 0'`;
    const child = scope.spawn(script, { controlled: true });
    const ended = supervise(scope, child, { subject: "`perf record`" });
    const started = new Promise(
      (resolve3) => child.stdio[3]?.once("data", resolve3)
    );
    await Promise.race([started, ended]);
    await load();
    child.stdin?.end();
    await ended;
  } finally {
    await scope.close();
  }
}
function perfProbe(isGo) {
  const debugInfo = new DebugInfo();
  let checked;
  const check = (session) => {
    checked ??= requirePerf(session, isGo);
    return checked;
  };
  return {
    name: "perf",
    async watchCommand(session, run) {
      await check(session);
      const env = { ...session.options.env, ...isGo && await keepingGoPrograms(session) };
      await run({ ...session.options, env, launcher: [...recordWords(session, isGo), "--"] });
      return readRecording(session, debugInfo);
    },
    async watchServer(session, pids, load) {
      await check(session);
      await whileAttached(session, [...recordWords(session, isGo), "--pid", pids.join(",")], load);
      return readRecording(session, debugInfo);
    }
  };
}

// src/probes/profilers/py-spy.ts
import { readFileSync as readFileSync4 } from "node:fs";
import { join as join4 } from "node:path";

// src/probes/profilers/harnesses.ts
var HARNESSES = [
  {
    running: /^\w+ .*pytest_benchmark\/fixture\.py$/,
    timing: /^runner .*pytest_benchmark\/fixture\.py$/,
    thread: /^(<module>|_run_module_as_main) /
  },
  {
    running: /^testing\.\(\*B\)\./,
    timing: /^testing\.\(\*B\)\.runN /,
    thread: /^(runtime\.main |testing\.(tRunner |\(\*T\)\.Run))/
  }
];
function hasFrame({ frames }, pattern) {
  return frames.some(({ name, file }) => pattern.test(`${name} ${file}`));
}
function harnessOf(stacks) {
  return HARNESSES.find(({ running }) => stacks.some((stack) => hasFrame(stack, running)));
}
function timedAmong(stacks) {
  const harness = harnessOf(stacks);
  return stacks.filter((stack) => !harness || hasFrame(stack, harness.timing) || !hasFrame(stack, harness.thread));
}
function timedShare(stacks) {
  const harness = harnessOf(stacks);
  if (!harness) return void 0;
  const own = stacks.filter((stack) => hasFrame(stack, harness.thread));
  return amountIn(own.filter((stack) => hasFrame(stack, harness.timing))) / amountIn(own) || void 0;
}

// src/probes/profilers/py-spy.ts
var SHORTEST_INTERVAL = 2e-3;
var MISSING2 = "There is no profile, because `py-spy` is not installed. Run `pip install py-spy` in an earlier step.";
var FORBIDDEN2 = "There is no profile, because this machine forbids `py-spy` to read other processes. Run `sudo sysctl kernel.yama.ptrace_scope=0` in an earlier step. A container also needs `--cap-add SYS_PTRACE`.";
var Spy = class _Spy {
  /** Resolves once it samples, or has given up. */
  ready;
  #pid;
  #file;
  #scope;
  #ended;
  #spyPid;
  #looks = [];
  /** pytest both waits and computes outside the timed calls. Only a second py-spy, of waiting stacks too, tells their length. */
  #clock;
  constructor(session, pid, flag = "") {
    const { options, folder, interval } = session;
    this.#pid = pid;
    this.#file = join4(folder, `${pid}${flag}.folded`);
    if (!flag && /\bpy\.?test\b/.test(readProcFile(`${pid}/cmdline`))) this.#clock = new _Spy(session, pid, "--idle");
    this.#scope = new ProcessScope(options);
    const rate = Math.ceil(1 / Math.max(interval, SHORTEST_INTERVAL));
    const script = `exec py-spy record --pid ${pid} --rate ${rate} --format raw --full-filenames --nonblocking ${flag} --output "$1" >&3`;
    const child = this.#scope.spawn(script, { args: [this.#file], controlled: true });
    this.#spyPid = child.pid;
    this.#ended = endingOf(child).catch(() => {
    });
    const started = new Promise((resolve3) => child.stdio[3]?.on("data", resolve3));
    this.ready = Promise.race([started.then(() => this.#note(readEntry(pid))), this.#ended]);
  }
  /** The CPU time of a process cannot be read once it has ended. */
  look(entry) {
    if (this.#looks.length > 0) this.#note(entry);
    this.#clock?.look(entry);
  }
  /** py-spy counts a thread that is queued for a core as running. So the samples share out the CPU time. */
  async finish() {
    const entry = readEntry(this.#pid);
    if (entry) this.look(entry);
    if (this.#spyPid !== void 0 && isAlive(this.#pid)) sendSignal(this.#spyPid, "SIGINT");
    await this.#ended;
    const [first, last] = [this.#looks[0], this.#looks.at(-1)];
    if (/permission denied|not permitted/i.test(this.#scope.log.text()) && !first)
      throw new ProfilerUnavailable(FORBIDDEN2);
    if (!first || !last) return { stacks: [] };
    const stacks = readFolded(orEmpty(() => readFileSync4(this.#file, "utf8")));
    const cpuSeconds = (last.ticks - first.ticks || 0.5) / TICKS_PER_SECOND;
    const clock = await this.#clock?.finish();
    const share = clock && timedShare(clock.stacks);
    return {
      stacks: scaled(stacks, cpuSeconds / amountIn(stacks)),
      wallSeconds: secondsBetween(first.at, last.at),
      timedSeconds: share && share * (clock.wallSeconds ?? 0)
    };
  }
  lastLines() {
    return this.#scope.log.lastLines();
  }
  async close() {
    await Promise.all([this.#scope.close(), this.#clock?.close()]);
  }
  #note(entry) {
    if (entry) this.#looks.splice(1, 1, { at: performance.now(), ticks: ownTicks(entry) });
  }
};
async function withSpies(session, work) {
  if ((await runProgram("py-spy", ["--version"], session.options, {})).failed) throw new ProfilerUnavailable(MISSING2);
  const spies = /* @__PURE__ */ new Map();
  try {
    await work(spies);
    const captures = await Promise.all([...spies.values()].map((spy) => spy.finish()));
    if (captures.some(({ stacks }) => stacks.length > 0)) return captures;
    const said = [...spies.values()].at(-1)?.lastLines() ?? "";
    throw new MeasurementError(
      `py-spy took no sample. It needs a Python process that runs for over 0.2 s. ${said}`.trim()
    );
  } finally {
    await Promise.all([...spies.values()].map((spy) => spy.close()));
  }
}
var pySpyProbe = {
  name: "py-spy",
  watchCommand: (session, run) => withSpies(session, async (spies) => {
    await lookingAtProcesses(session, run, (entry) => {
      const { pid } = entry;
      if (!spies.has(pid) && runtimeOf(pid) === "python" && !isPackageManager(pid))
        spies.set(pid, new Spy(session, pid));
      spies.get(pid)?.look(entry);
    });
  }),
  async watchServer(session, pids, load) {
    const cpuSecondsNow = async () => await ownCpuSecondsOf(session.options, pids) ?? Number.NaN;
    let cpuSeconds = Number.NaN;
    const captures = await withSpies(session, async (spies) => {
      for (const pid of pids) spies.set(pid, new Spy(session, pid));
      await Promise.all([...spies.values()].map(({ ready }) => ready));
      const before = await cpuSecondsNow();
      await load();
      cpuSeconds = await cpuSecondsNow() - before;
    });
    const factor = cpuSeconds / amountIn(captures.flatMap(({ stacks }) => stacks));
    if (!(factor > 0 && Number.isFinite(factor))) return captures;
    return captures.map((capture) => ({ ...capture, stacks: scaled(capture.stacks, factor) }));
  }
};

// src/probes/profilers/choose.ts
var FEWEST_LOOKS = 10;
var MOST_RUNS = hasProcessTable ? 20 : 1;
var MOST_SECONDS = 5;
var MOST_BLIND_RUNS = 4;
var STARTERS = { names: /^(bash|sh|dash|perl)$/, ticks: 10 };
var Census = class {
  #byPid = /* @__PURE__ */ new Map();
  get isEmpty() {
    return this.#byPid.size === 0;
  }
  count(entry) {
    const runtime = runtimeOf(entry.pid);
    const isStarter = ownTicks(entry) < STARTERS.ticks && STARTERS.names.test(readProcFile(`${entry.pid}/comm`).trim());
    if (isStarter || isPackageManager(entry.pid)) this.#byPid.delete(entry.pid);
    else if (runtime) this.#byPid.set(entry.pid, { runtime, ticks: ownTicks(entry) });
  }
  /** Among equals, an interpreter wins over the shell that started it. Node's profiler alone works without Linux. */
  busiest() {
    if (!hasProcessTable) return "node";
    const totals = [...groupBy([...this.#byPid.values()], ({ runtime }) => runtime)].map(([runtime, processes]) => ({
      runtime,
      ticks: processes.reduce((sum2, { ticks }) => sum2 + ticks, runtime === "native" ? 0 : 0.5)
    }));
    return totals.sort((a, b) => b.ticks - a.ticks)[0]?.runtime ?? "native";
  }
};
async function runtimeOfCommand(session, run) {
  const census = new Census();
  const startedAt = performance.now();
  for (let runs = 0, looks = 0; runs < MOST_RUNS && (looks < FEWEST_LOOKS && secondsSince(startedAt) < MOST_SECONDS || census.isEmpty && runs < MOST_BLIND_RUNS); runs++)
    looks += await lookingAtProcesses(session, run, (entry) => census.count(entry));
  return census.busiest();
}
function runtimeOfServer(pids) {
  const census = new Census();
  for (const entry of pids.flatMap((pid) => readEntry(pid) ?? [])) census.count(entry);
  return census.busiest();
}
function timeProbe(runtime, wanted) {
  if (typeof wanted === "object") return ownFileProbe(wanted);
  const name = wanted === "auto" ? { node: "node", python: "py-spy", java: "jfr", go: "perf", native: "perf" }[runtime] : wanted;
  if (name === "node") return nodeProbe;
  if (name === "jfr") return jfrProbe;
  return name === "py-spy" ? pySpyProbe : perfProbe(runtime === "go");
}
var PROBES = {
  time: timeProbe
};
function probeFor(runtime, wanted, measure) {
  const probe = PROBES[measure]?.(runtime, wanted);
  if (!probe) throw new MeasurementError("No profiler measures what regressed.");
  return probe;
}

// src/study/methods/profile/per-operation.ts
function meanOf(readings) {
  const values = joinSamples(readings.map(({ samples }) => samples));
  return values.length > 0 ? values.reduce((sum2, value) => sum2 + value) / values.length : void 0;
}
function meanReading(recordings, metric) {
  return meanOf(recordings.flatMap(({ readings }) => readings.get(metric) ?? []));
}
function ownAmong(recordings, result) {
  if (recordings.some(({ name }) => name !== result))
    throw new MeasurementError(
      'Its command runs other benchmarks too. Set "filter" to one that runs only $PACENOTE_FILTER.'
    );
  return recordings;
}
function perCounted(captures, operations, cpuSeconds) {
  const stacks = merged(captures.flatMap((capture) => capture.stacks));
  const isRelative2 = captures.some((capture) => capture.isRelative);
  return scaled(stacks, (isRelative2 ? cpuSeconds / amountIn(stacks) : 1) / operations);
}
function isOwn({ frames }) {
  return frames.some((frame) => frame.isOwn);
}
function timedPart({
  stacks,
  wallSeconds = 0,
  timedSeconds,
  isRelative: isRelative2
}) {
  const timed = timedAmong(stacks);
  const [whole, part] = [amountIn(stacks), amountIn(timed)];
  const estimate = Math.max(wallSeconds - (whole - part), wallSeconds * part / whole);
  return { stacks: timed, wallSeconds: isRelative2 ? 0 : timedSeconds || estimate };
}
function perReported(captures, reportedSeconds2) {
  const measuring = captures.filter(({ stacks }) => stacks.some(isOwn));
  if (measuring.length === 0)
    throw new MeasurementError(`No sample fell in the repository's code. ${HOW_TO_GET_LINES}`);
  const timed = measuring.map(timedPart);
  const own = merged(timed.flatMap(({ stacks }) => stacks.filter(isOwn)));
  if (own.length === 0)
    throw new MeasurementError("No sample fell in the code that the tool times. Let it measure for longer.");
  const watched = Math.max(...timed.map(({ wallSeconds }) => wallSeconds));
  const coresBusy = watched > 0 ? amountIn(timed.flatMap(({ stacks }) => stacks)) / watched : 1;
  return scaled(own, reportedSeconds2 * coresBusy / amountIn(own));
}
function reportedSeconds(recordings, metric) {
  const readings = recordings.flatMap((recording) => recording.readings.get(metric) ?? []);
  const value = meanOf(readings);
  if (!value) throw new MeasurementError(`The profiled command did not report its "${metric}".`);
  return readings[0]?.definition.unit === "s" ? value : 1 / value;
}

export {
  withJavaLines,
  SourceMaps,
  frameOf,
  V8_FLAGS,
  requiring,
  withNodePreload,
  wasPreloaded,
  nodeProbe,
  readFolded,
  runtimeOfCommand,
  runtimeOfServer,
  probeFor,
  meanReading,
  ownAmong,
  perCounted,
  isOwn,
  perReported,
  reportedSeconds
};
