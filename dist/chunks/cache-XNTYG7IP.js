import {
  dirtyFiles
} from "./chunk-XPD3ZWPJ.js";
import {
  detectTestbed
} from "./chunk-SH5GGAT7.js";
import {
  ELF,
  isCode,
  mayBeCutShort,
  ownFilesOf,
  startsWith,
  tracing
} from "./chunk-6IJXTQXZ.js";
import {
  isCi
} from "./chunk-GQSBOOV2.js";
import {
  DEFAULT_DATABASE
} from "./chunk-XZX2H4OS.js";
import {
  escapeRegExp,
  trackedFiles
} from "./chunk-ZANITP7K.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import {
  askGit
} from "./chunk-EYIOZWDB.js";
import {
  statusOfFile,
  writtenAt
} from "./chunk-F463BRNW.js";
import "./chunk-3DMTHSMX.js";
import {
  ScratchFolder,
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  holdsSecret,
  isOrdinary
} from "./chunk-OHI2U2QE.js";
import {
  require_picomatch
} from "./chunk-HIPR4ACX.js";
import {
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  atExit,
  findPerl,
  findProgram
} from "./chunk-NL5Z7IYY.js";
import {
  readProcFile
} from "./chunk-TE4LTQLW.js";
import {
  fileClock,
  temporaryFolderOf
} from "./chunk-NIP62INW.js";
import {
  _enum,
  array,
  discriminatedUnion,
  int,
  literal,
  number,
  object,
  record,
  string,
  tuple
} from "./chunk-MRTZBVUU.js";
import {
  secondsNow
} from "./chunk-4EL3SKE6.js";
import {
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import {
  formatSpan,
  formatValue
} from "./chunk-COGMZJGP.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/cache/cache.ts
import { rmSync as rmSync2 } from "node:fs";
import { join as join8, relative as relative5 } from "node:path";

// src/cache/archive.ts
import {
  closeSync,
  createReadStream,
  createWriteStream,
  fchmodSync,
  futimesSync,
  mkdirSync,
  openSync,
  readFileSync,
  symlinkSync,
  writeFileSync
} from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip } from "node:zlib";

// src/cache/manifest.ts
var MOST_BUILD_BYTES = 2e9;
var innerPath = string().refine((path) => path.split("/").every((part, at) => !["", ".", "..", at === 0 ? ".git" : ""].includes(part)));
var item = discriminatedUnion("kind", [
  object({ kind: literal("folder"), path: innerPath }),
  object({ kind: literal("link"), path: innerPath, target: string() }),
  object({
    kind: literal("file"),
    path: innerPath,
    size: int().min(0),
    mode: int().min(0).max(511),
    /** In seconds since 1970. */
    time: number(),
    /** Present when it holds the path of its checkout. */
    holdsTop: _enum(["text", "binary"]).optional()
  })
]);
var manifestSchema = object({
  key: string(),
  top: string().startsWith("/").min(2),
  /** When the build began, in seconds since 1970. */
  startedAt: number(),
  /** What it found at each path that it asked for. Those in the checkout are relative. */
  files: array(tuple([string(), string()])),
  /** What it found under each name that it looked for in PATH. */
  programs: array(tuple([string(), string()])),
  /** The files in which it could have met the name of a variable. */
  scripts: array(string()),
  /** A hash of each inherited variable. */
  variables: record(string(), string()),
  leftOut: array(innerPath),
  /** A folder comes before what it holds. */
  items: array(item)
});
var Unfit = class extends Error {
};

// src/cache/archive.ts
var CHUNK_BYTES = 2 ** 20;
var MOST_MANIFEST_BYTES = 2e8;
function bytesOf(items) {
  return items.reduce((sum, item2) => sum + (item2.kind === "file" ? item2.size : 0), 0);
}
async function pack(manifest, file, signal) {
  function* parts() {
    yield Buffer.from(`${JSON.stringify(manifest)}
`);
    for (const item2 of manifest.items) {
      if (item2.kind !== "file") continue;
      const bytes = readFileSync(join(manifest.top, item2.path));
      if (bytes.length !== item2.size) throw new Unfit(`\`${item2.path}\` changed after the build had ended`);
      yield bytes;
    }
  }
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
  await pipeline(Readable.from(parts(), { objectMode: false }), gzip, createWriteStream(file), { signal });
}
var Reader = class {
  #chunks;
  #rest = Buffer.alloc(0);
  constructor(chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }
  /** The end is where gzip checks its checksum. */
  async isAtEnd() {
    if (this.#rest.length === 0) this.#rest = (await this.#chunks.next()).value ?? this.#rest;
    return this.#rest.length === 0;
  }
  /** Takes as many of the next bytes as `count` says, and at most one chunk. */
  async take(count) {
    if (await this.isAtEnd()) throw new Error("it is cut off");
    const taken = this.#rest.subarray(0, count(this.#rest));
    this.#rest = this.#rest.subarray(taken.length);
    return taken;
  }
};
async function readManifest(reader) {
  const parts = [];
  while (parts.at(-1)?.at(-1) !== 10) {
    if (parts.length * CHUNK_BYTES > MOST_MANIFEST_BYTES) throw new Error("its list of files has no end");
    parts.push(await reader.take((next) => next.indexOf(10) + 1 || next.length));
  }
  const { data } = manifestSchema.safeParse(JSON.parse(Buffer.concat(parts).toString()));
  if (!data || bytesOf(data.items) > MOST_BUILD_BYTES) throw new Error("its list of files is not valid");
  return data;
}
async function writeItems(reader, items, into) {
  const folders = /* @__PURE__ */ new Set(["."]);
  for (const item2 of items) {
    const path = join(into, item2.path);
    if (!folders.has(dirname(item2.path))) throw new Error("a file lies in none of its folders");
    if (item2.kind === "link") symlinkSync(item2.target, path);
    else if (item2.kind === "folder") {
      mkdirSync(path);
      folders.add(item2.path);
    } else {
      const descriptor = openSync(path, "wx");
      try {
        for (let left = item2.size; left > 0; ) {
          const bytes = await reader.take(() => left);
          writeFileSync(descriptor, bytes);
          left -= bytes.length;
        }
        fchmodSync(descriptor, item2.mode);
        futimesSync(descriptor, item2.time, item2.time);
      } finally {
        closeSync(descriptor);
      }
    }
  }
  if (!await reader.isAtEnd()) throw new Error("it holds more than it lists");
}
async function unpack(file, into, approve, signal) {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  const feeding = pipeline(createReadStream(file, { highWaterMark: CHUNK_BYTES }), gunzip, { signal }).catch(() => {
  });
  try {
    const reader = new Reader(gunzip);
    const manifest = await readManifest(reader);
    await approve(manifest);
    await writeItems(reader, manifest.items, into);
    return manifest;
  } finally {
    gunzip.destroy();
    await feeding;
  }
}

// src/cache/checkout-files.ts
import { lstatSync, readdirSync } from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";
function listCheckout(top, skipped) {
  const listing = /* @__PURE__ */ new Map();
  const visit = (folder) => {
    for (const name of readdirSync(join2(top, folder))) {
      const path = join2(folder, name);
      const status = path !== ".git" && !skipped.has(path) && lstatSync(join2(top, path), { throwIfNoEntry: false });
      if (!status) continue;
      listing.set(path, status);
      if (status.isDirectory()) visit(path);
    }
  };
  visit("");
  return listing;
}
function withParents(path) {
  return path === "." || path === "" ? [] : [path, ...withParents(dirname2(path))];
}
function isRewritten(before, after) {
  if (before.isDirectory()) return !after?.isDirectory();
  return before.ino !== after?.ino || before.mtimeMs !== after.mtimeMs || before.size !== after.size;
}

// src/cache/describe-build.ts
import { join as join6, relative as relative3 } from "node:path";

// src/cache/inputs.ts
import { createHash } from "node:crypto";
import { createReadStream as createReadStream2, existsSync, readFileSync as readFileSync3 } from "node:fs";
import { basename, delimiter, dirname as dirname3, isAbsolute, join as join4, relative, resolve } from "node:path";

// src/cache/relocate.ts
import { randomBytes } from "node:crypto";
import { readFileSync as readFileSync2, rmSync, symlinkSync as symlinkSync2, utimesSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";
var SHORTEST_NAME = 4;
var asBytes = (text) => Buffer.from(text).toString("latin1");
function withPathReplaced(text, from, to) {
  return text.replace(new RegExp(`${escapeRegExp(from)}(?![\\w-]|\\.\\w)`, "g"), () => to);
}
function pathOfLength(top, bytes, env) {
  if (Buffer.byteLength(top) === bytes) return [top, () => {
  }];
  const roomIn = (folder2) => bytes - Buffer.byteLength(join3(folder2, "x")) + 1;
  const folder = [temporaryFolderOf(env), "/tmp"].find((each) => roomIn(each) >= SHORTEST_NAME);
  if (folder === void 0) throw new Unfit("its programs hold a path that is too short to be replaced");
  const room = roomIn(folder);
  const link = join3(folder, randomBytes(6).toString("hex").padStart(room, "pacenote-").slice(-room));
  symlinkSync2(top, link);
  const remove = () => rmSync(link, { force: true });
  const withdraw = atExit(remove);
  return [
    link,
    () => {
      withdraw();
      remove();
    }
  ];
}
function relocate({ top: old, items }, folder, top, env) {
  const hasBinaries = items.some((item2) => item2.kind === "file" && item2.holdsTop === "binary");
  const [sameLength, release] = pathOfLength(top, Buffer.byteLength(hasBinaries ? old : top), env);
  try {
    for (const item2 of items) {
      const path = join3(folder, item2.path);
      if (item2.kind === "link" && item2.target.includes(old)) {
        rmSync(path);
        symlinkSync2(withPathReplaced(item2.target, old, top), path);
      }
      if (item2.kind !== "file" || !item2.holdsTop) continue;
      let bytes = readFileSync2(path);
      if (item2.holdsTop === "text")
        bytes = Buffer.from(withPathReplaced(bytes.toString("latin1"), asBytes(old), asBytes(top)), "latin1");
      else for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old, at + bytes.write(sameLength, at))) ;
      rmSync(path);
      writeFileSync2(path, bytes, { mode: item2.mode });
      utimesSync(path, item2.time, item2.time);
    }
    return release;
  } catch (error) {
    release();
    throw error;
  }
}

// src/cache/variables.ts
var OF_TOOLCHAINS = /^(CC|CXX|CPP|FC|AR|AS|LD|CPATH|LIBS|LDLIBS|\w*FLAGS|\w*(LIBRARY|INCLUDE)_PATH|LD_(PRELOAD|RUN_PATH)|(CC|CXX|CMAKE|CARGO|CGO|CUDA|NVCC|PKG_CONFIG|VCPKG|CONAN|ZIG|JAVA|JDK|MAVEN|GRADLE|DOTNET|NODE|BABEL|YARN|PIP|UV|VITE|NEXT_PUBLIC|REACT_APP)_\w+|RUST\w+|PYTHON\w+|GO(OS|ARCH|AMD64|ARM\w*|EXPERIMENT|TOOLCHAIN|ROOT|WORK|FIPS140)|NPM_CONFIG_(OMIT|INCLUDE|PRODUCTION|IGNORE_SCRIPTS|BUILD_FROM_SOURCE))$/i;
var OF_THE_JOB = /^(_|PATH|HOME|USER|LOGNAME|HOSTNAME|SHELL|SHLVL|TERM|TMPDIR|(OLD)?PWD|INIT_CWD|WORKSPACE|BRANCH_NAME|NODE_(NAME|LABELS)|BUILD_(ID|NUMBER|URL|TAG|BUILD\w+|SOURCE\w+|REASON)|\w+_PORT|PACENOTE_(?!SIDE|ROOT)\w+|(GITHUB|RUNNER|ACTIONS|INPUT|BUILDKITE|CI|GITLAB|CIRCLE|JOB|CHANGE|GIT|SYSTEM|AGENT|AWS|SSH|XDG)_.*|npm_(?!config_(omit|include|production|ignore_scripts|build_from_source)$).*)$/;
var OF_THE_EVENT = /BRANCH|_REF(_|$)|EVENT_NAME|(PULL|MERGE)_?REQUEST|PIPELINE_SOURCE|BUILD_REASON|^CHANGE_/;
var SHORTEST_PRIVATE_WORD = 12;
var SHORTEST_PRIVATE_VALUE = 8;
var [OWN_TOP, OTHER_TOP] = ["\0own", "\0other"];
function isOwnAddress(written, value) {
  return /\$\{?\w+_PORT\b/.test(written) || written.includes("PACENOTE_SIDE") && value.includes("://");
}
function secretsIn(value, secrets) {
  if (secrets.scrub(value) === value) return [];
  const parts = /* @__PURE__ */ new Set([value, ...value.split(/\s+/), ...value.split(/[\s:@/?&=,;"']+/)]);
  return [...parts].filter((part) => secrets.scrub(part) !== part);
}
function isTelling(value) {
  return value.length >= (isOrdinary(value) ? SHORTEST_PRIVATE_WORD : SHORTEST_PRIVATE_VALUE);
}
function variablesOf({ top, variant }, { env, words }, { root, secrets }) {
  const ofConfig = variant.launch.env;
  const named = new Set(words.join(" ").match(/\w+/g));
  const found = { decisive: [], others: {}, private: [] };
  for (const name of Object.keys(env).sort()) {
    const [value, written] = [env[name], ofConfig[name]];
    if (value === void 0) continue;
    const isPrivate = holdsSecret(name, value) || written !== void 0 && isOwnAddress(written, value);
    for (const part of /* @__PURE__ */ new Set([...isPrivate ? [value] : [], ...secretsIn(value, secrets)]))
      if (isTelling(part)) found.private.push([name, part]);
    const placed = withPathReplaced(withPathReplaced(value, top, OWN_TOP), root, OTHER_TOP);
    const telling = isPrivate ? String(value !== "") : placed;
    if (written !== void 0) found.decisive.push([name, isPrivate ? written : placed.replaceAll(OTHER_TOP, OWN_TOP)]);
    if (named.has(name)) found.decisive.push([name, telling]);
    else if (OF_THE_JOB.test(name) && !OF_THE_EVENT.test(name)) continue;
    else if (OF_TOOLCHAINS.test(name) && !isPrivate) found.decisive.push([name, telling]);
    else if (/^\w+$/.test(name)) found.others[name] = shortHash([name, secrets.scrub(telling)]);
  }
  return found;
}
function differingNames(before, now) {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}

// src/cache/inputs.ts
var ABSENT = "absent";
var SIZE = "size ";
var IF_PRESENT = "if present ";
var DOWNLOADS = /\/(\.[\w-]*cache\w*|_cacache|__pycache__|\w+-compile-cache|\.npm|\.cargo\/(registry|git)|pkg\/mod|pnpm\/store|\.pnpm-store|\.yarn\/berry|\.bun\/install|\.m2|\.gradle|\.nuget|\.rustup\/(toolchains|downloads|tmp|update-hashes))(\/|-|$)/;
var OF_THE_MACHINE = /^\/(etc|run|var\/run)\/|\/(\.git|telemetry)(\/|$)|\/\.?(git-?(config|credentials)|netrc)[^/]*$/;
var CONTAINER_TOOLS = /\/(docker|podman|nerdctl|buildah)$/;
var MOST_SCRIPT_BYTES = 1e6;
var Prints = class {
  #hashes = /* @__PURE__ */ new Map();
  ofSize(path) {
    const status = statusOfFile(path);
    return status ? SIZE + status.size : ABSENT;
  }
  async ofContent(path) {
    if (path === void 0 || !statusOfFile(path)) return ABSENT;
    const real = realPathOf(path);
    if (!this.#hashes.has(real)) {
      const hash = createHash("sha256");
      try {
        if ((statusOfFile(real)?.size ?? 0) < MOST_SCRIPT_BYTES) hash.update(readFileSync3(real));
        else for await (const part of createReadStream2(real, { highWaterMark: 2 ** 20 })) hash.update(part);
      } catch {
        hash.update("unreadable");
      }
      this.#hashes.set(real, hash.digest("base64"));
    }
    return this.#hashes.get(real) ?? "";
  }
  /** In the same way as the `earlier` print was taken. */
  async like(earlier, path) {
    if (earlier.startsWith(IF_PRESENT)) return existsSync(path) ? IF_PRESENT + await this.ofContent(path) : earlier;
    if (earlier === ABSENT) return existsSync(path) ? "present" : ABSENT;
    return earlier.startsWith(SIZE) ? this.ofSize(path) : this.ofContent(path);
  }
};
function outerPath({ PATH = "" }, top) {
  return PATH.split(delimiter).filter((folder) => isAbsolute(folder) && !isInside(top, folder));
}
function measureOutside(path, isLoaded, hasRun, since) {
  const status = statusOfFile(path);
  if (status && isLoaded && (hasRun || /\.(so|node)\b/.test(path) && startsWith(path, ELF))) return "content";
  if (DOWNLOADS.test(path) || OF_THE_MACHINE.test(path)) return void 0;
  if (!status) return existsSync(path) ? void 0 : "size";
  if (writtenAt(status) >= since) return isCode(path) ? "content" : void 0;
  return isLoaded || path.endsWith(".py") ? "content" : "size";
}
function isResultOutside(real, { since, linked }) {
  const status = statusOfFile(real);
  if (!status || writtenAt(status) < since || real.includes("/__pycache__/")) return false;
  return linked.some((target) => isInside(target, real)) || isCode(real);
}
async function inputsIn(trace, circumstances) {
  const { top, root, env, since, mayBeSource } = circumstances;
  const container = [...trace.ran].find((path) => CONTAINER_TOOLS.test(path) && statusOfFile(path));
  if (container) throw new Unfit(`it runs ${basename(container)}, and the toolchain in a container cannot be seen`);
  const [prints, files, scripts] = [new Prints(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  for (const asked of trace.touched) {
    const [real, isLoaded, hasRun] = [realPathOf(asked), trace.loaded.has(asked), trace.ran.has(asked)];
    const isOwn = isInside(top, real);
    const path = isOwn ? relative(top, real) : isInside(top, asked) ? real : asked;
    let measure;
    if (isOwn) {
      if (mayBeSource(path)) measure = isLoaded ? "content" : "size";
    } else {
      measure = measureOutside(path, isLoaded, hasRun, since);
      if (measure === void 0 && isResultOutside(real, circumstances)) measure = "content-if-present";
      if (measure === "content" && isInside(root, real))
        throw new Unfit(`it reads \`${relative(root, real)}\` from a checkout that is not its own`);
    }
    if (measure === void 0) continue;
    if (measure === "content") files.set(path, await prints.ofContent(real));
    else if (!files.has(path))
      files.set(path, measure === "size" ? prints.ofSize(real) : IF_PRESENT + await prints.ofContent(real));
    if (isLoaded && statusOfFile(real) && (isOwn || hasRun && !startsWith(real, ELF))) scripts.add(path);
  }
  const folders = outerPath(env, top);
  const searched = new Set(folders.map((folder) => resolve(folder)));
  const names = new Set([...trace.touched].flatMap((path) => searched.has(dirname3(path)) ? basename(path) : []));
  const programs = [];
  for (const name of names) programs.push([name, await prints.ofContent(findProgram(name, {}, ...folders))]);
  return { files: [...files].sort(), programs: programs.sort(), scripts: [...scripts] };
}
function requireSameVariables(manifest, top, variables) {
  const names = differingNames(manifest.variables, variables).filter((name) => /^\w+$/.test(name));
  if (names.length === 0) return;
  const mention = new RegExp(`\\b(${names.join("|")})\\b`);
  for (const script of manifest.scripts) {
    const path = resolve(top, script);
    const isScript = (statusOfFile(path)?.size ?? Number.POSITIVE_INFINITY) < MOST_SCRIPT_BYTES;
    const name = isScript && mention.exec(readFileSync3(path, "latin1"))?.[0];
    if (name) throw new Unfit(`the variable ${name} has changed, and \`${script}\` names it`);
  }
}
async function requireSameInputs(manifest, top, env, variables) {
  const [prints, folders] = [new Prints(), outerPath(env, top)];
  for (const [name, print] of manifest.programs) {
    if (await prints.ofContent(findProgram(name, {}, ...folders)) !== print)
      throw new Unfit(`the program \`${name}\` has changed`);
  }
  for (const [path, print] of manifest.files) {
    if (await prints.like(print, isAbsolute(path) ? path : join4(top, path)) !== print)
      throw new Unfit(`\`${path}\` has changed`);
  }
  requireSameVariables(manifest, top, variables);
}

// src/cache/outputs.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { readFileSync as readFileSync4, readlinkSync } from "node:fs";
import { dirname as dirname4, join as join5, relative as relative2, resolve as resolve2 } from "node:path";
var BYTECODE = /(^|\/)__pycache__(\/|$)/;
function outputMatchers(top, { cwd, outputs = [] }) {
  return new Map(
    outputs.map((output) => {
      const glob = relative2(top, resolve2(realPathOf(cwd), output)) || "**";
      const matches = (0, import_picomatch.default)(glob, { dot: true });
      return [output, (path) => withParents(path).some((each) => each === glob || matches(each))];
    })
  );
}
function itemOf(top, path, listing) {
  const status = listing.get(path);
  if (status?.isDirectory()) return { kind: "folder", path };
  if (status?.isSymbolicLink()) return { kind: "link", path, target: readlinkSync(join5(top, path)) };
  if (!status?.isFile()) throw new Unfit(`\`${path}\` is neither a file, a folder nor a link`);
  return { kind: "file", path, size: status.size, mode: status.mode & 511, time: Math.floor(status.mtimeMs / 1e3) };
}
function withContentChecked(item2, top, privateValues) {
  if (item2.kind !== "file") return item2;
  const bytes = readFileSync4(join5(top, item2.path));
  const [variable] = privateValues.find(([, value]) => bytes.includes(value)) ?? [];
  if (variable) throw new Unfit(`\`${item2.path}\` holds the value of ${variable}`);
  if (!bytes.includes(top)) return item2;
  if (dirname4(top) === "/") throw new Unfit(`\`${item2.path}\` holds "${top}", which may or may not mean the checkout`);
  return { ...item2, holdsTop: bytes.includes(0) ? "binary" : "text" };
}
function outputsAmong(made, listing, top, recipe, privateValues) {
  const matchers = [...outputMatchers(top, recipe)];
  const [unmatched] = matchers.find(([, covers]) => !made.some(covers)) ?? [];
  if (unmatched) throw new Unfit(`it made nothing in the checkout that matches "${unmatched}" of "outputs"`);
  const needed = made.filter((path) => !recipe.intermediate?.test(path));
  const outputs = needed.filter((path) => !recipe.outputs || matchers.some(([, covers]) => covers(path)));
  if (outputs.length === 0) throw new Unfit("it made nothing in the checkout");
  const kept = new Set(outputs.flatMap((path) => withParents(path).reverse()));
  const items = [...kept].map((path) => itemOf(top, path, listing));
  if (bytesOf(items) > MOST_BUILD_BYTES)
    throw new Unfit(`it has over ${formatValue(MOST_BUILD_BYTES, "B")}. List only what is needed in "outputs"`);
  const others = new Set(needed.filter((path) => !kept.has(path) && !BYTECODE.test(path)));
  return {
    items: items.map((item2) => withContentChecked(item2, top, privateValues)),
    leftOut: [...others].filter((path) => !others.has(dirname4(path)))
  };
}

// src/cache/describe-build.ts
function requireNoLeftovers(start, untracked, after, recipe, trace) {
  const { top, listing } = start;
  if (untracked.length === 0) return;
  const touched = new Set([...trace.touched].map((path) => relative3(top, realPathOf(path))));
  const matchers = [...outputMatchers(top, recipe).values()];
  const leftover = untracked.find((path) => {
    const status = listing.get(path);
    if (matchers.some((covers) => covers(path))) return true;
    return status && touched.has(path) && (!recipe.followsSetup || isRewritten(status, after.get(path)));
  });
  if (leftover) throw new Unfit(`it used \`${leftover}\`, which git does not track, and which was there before it`);
}
async function describeBuild(start, recipe, variables, trace) {
  const { top, root, since, listing, ours } = start;
  const after = listCheckout(top, ours);
  const tracked = new Set(start.trackedFiles.flatMap(withParents));
  const isBookkeeping = (path) => path === "" || /(^|\/)\.git(\/|$)/.test(path) || [...ours].some((own) => isInside(own, path) || isInside(path, own));
  const untracked = [...listing.keys()].filter((path) => !tracked.has(path) && !isBookkeeping(path));
  requireNoLeftovers(start, untracked, after, recipe, trace);
  const isMade = (path) => after.has(path) && !listing.has(path);
  const mayBeSource = (path) => !withParents(path).some(isMade) && !listing.get(path)?.isDirectory() && !isBookkeeping(path);
  const outputs = outputsAmong([...after.keys()].filter(isMade), after, top, recipe, variables.private);
  const targets = outputs.items.flatMap(({ kind, path }) => kind === "link" ? realPathOf(join6(top, path)) : []);
  const linked = targets.filter((target) => !isInside(top, target));
  return {
    top,
    startedAt: Math.floor(since / 1e3),
    variables: variables.others,
    ...await inputsIn(trace, { top, root, since, env: recipe.env, linked, mayBeSource }),
    ...outputs
  };
}

// src/cache/key.ts
import { createHash as createHash2 } from "node:crypto";
import { relative as relative4 } from "node:path";
var FORMAT = 1;
async function machineKind(context) {
  const { os, arch, cpu, gpu } = await detectTestbed(context, void 0);
  return [os, arch, cpu, gpu, /^(flags|Features)\s*:.*/m.exec(readProcFile("cpuinfo"))?.[0]];
}
async function treeOf(context, { top, variant }) {
  const inside = variant.source.kind === "working-tree" ? context : { ...context, cwd: top };
  const [tree, edited] = await Promise.all([
    askGit(inside, "rev-parse", "--verify", "--quiet", "HEAD^{tree}"),
    dirtyFiles(inside, { db: context.database ?? DEFAULT_DATABASE, out: context.outFolder.path })
  ]);
  if (tree === void 0) throw new Unfit("there is no commit");
  if (edited.length > 0) throw new Unfit(`the checkout differs from its commit in ${someNames(edited)}`);
  return tree;
}
function keyOf(tree, machine, { top }, recipe, { decisive }) {
  const { name, words, outputs, cwd } = recipe;
  const parts = [FORMAT, tree, machine, name, words, outputs, relative4(top, realPathOf(cwd)), decisive];
  return createHash2("sha256").update(JSON.stringify(parts)).digest("hex");
}

// src/cache/restore.ts
import { lstatSync as lstatSync2, lutimesSync, mkdirSync as mkdirSync2, readdirSync as readdirSync2, renameSync } from "node:fs";
import { dirname as dirname5, isAbsolute as isAbsolute2, join as join7 } from "node:path";
function movesFrom(unpacked, top, folder = "") {
  return readdirSync2(join7(unpacked, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join7(folder, entry.name);
    const present = lstatSync2(join7(top, path), { throwIfNoEntry: false });
    if (!present) return path;
    if (present.isDirectory() && entry.isDirectory()) return movesFrom(unpacked, top, path);
    throw new Unfit(`the checkout already has \`${path}\``);
  });
}
function backdateSources({ files, startedAt }, top) {
  for (const [path] of files) {
    const file = realPathOf(join7(top, isAbsolute2(path) ? "" : path));
    if (isInside(top, file) && statusOfFile(file)) lutimesSync(file, startedAt - 1, startedAt - 1);
  }
}
async function restore({ env }, store, { key, top, recipe, variables }) {
  const scratch = new ScratchFolder(env, dirname5(top));
  try {
    const file = await store.get(key, scratch.path);
    if (file === void 0) return void 0;
    const unpacked = join7(scratch.path, "unpacked");
    mkdirSync2(unpacked);
    const approve = async (manifest2) => {
      if (manifest2.key !== key) throw new Unfit("the entry is that of another build");
      await requireSameInputs(manifest2, top, recipe.env, variables.others);
    };
    const manifest = await unpack(file, unpacked, approve, recipe.signal).catch((error) => {
      throw error instanceof Unfit ? error : new Unfit(`the entry could not be unpacked (${error.message})`);
    });
    const moves = movesFrom(unpacked, top);
    backdateSources(manifest, top);
    const release = relocate(manifest, unpacked, top, env);
    for (const path of moves) renameSync(join7(unpacked, path), join7(top, path));
    return { builtIn: manifest.top, leftOut: manifest.leftOut, release };
  } finally {
    await scratch.remove();
  }
}

// src/cache/cache.ts
var MOST_RECORDS = 8e6;
var UNWATCHED = "it could not be watched. That needs Linux 5.3 on x64 or arm64, Perl, and the right to use ptrace";
var StoredBuilds = class {
  #context;
  #access;
  #machine;
  #isTrusted = true;
  /** Once code that may not write has been built, it may have changed the tools of every later build. */
  #isWritable = true;
  constructor(context, access) {
    this.#context = context;
    this.#access = access;
  }
  distrust(cause) {
    this.#isTrusted = false;
    this.#note("build-not-usable", `A cached build was set aside, and built afresh. ${cause}`);
  }
  /** The user's own checkout is always built, and only lends its build to later runs. */
  async obtain(given, recipe) {
    const site = { top: realPathOf(given.top), variant: given.variant };
    const { source, title = "the head" } = site.variant;
    const subject = `${recipe.name} for ${title}`;
    const reads = source.kind === "commit" && this.#isTrusted;
    this.#isWritable &&= await this.#access.mayWrite(source);
    const writes = source.kind !== "copy" && this.#isWritable;
    const unused = (cause) => this.#say(`The build cache is not used for ${subject}, because ${cause}.`);
    const wanted = reads || writes ? await this.#attempt(recipe, () => this.#identify(site, recipe), unused) : void 0;
    const restored = wanted && reads && await this.#attempt(recipe, () => this.#restore(wanted, subject), unused);
    if (restored) return { restored };
    const unstored = (cause) => this.#note("build-not-stored", `The result of ${subject} was not added to the build cache, because ${cause}.`);
    const start = wanted && writes && await this.#attempt(recipe, () => this.#startOf(site), unstored);
    if (!start) return recipe.run().then(() => ({}));
    const trace = await this.#watch(site, recipe, start);
    await this.#attempt(recipe, () => this.#store(site, wanted, start, trace), unstored);
    return { trace };
  }
  async #identify(site, recipe) {
    if (!findPerl(this.#context.env)) throw new Unfit(UNWATCHED);
    this.#machine ??= machineKind(this.#context);
    const [tree, machine] = await Promise.all([treeOf(this.#context, site), this.#machine]);
    const variables = variablesOf(site, recipe, this.#context);
    return { key: keyOf(tree, machine, site, recipe, variables), tree, top: site.top, recipe, variables };
  }
  async #restore(wanted, subject) {
    const [{ store }, began] = [this.#access, secondsNow()];
    const restored = await restore(this.#context, store, wanted);
    if (!restored) throw new Unfit("it has no build of this tree with these settings, on this kind of machine");
    this.#say(`Restored ${subject} from the build cache in ${store.name}, in ${formatSpan(secondsNow() - began)}.`);
    return restored;
  }
  async #startOf({ top }) {
    const context = this.#context;
    const own = [...ownFilesOf(context), context.outFolder.path, this.#access.folder ?? []].flat().map(realPathOf);
    const ours = new Set(own.flatMap((path) => path !== top && isInside(top, path) ? relative5(top, path) : []));
    return {
      top,
      ours,
      root: realPathOf(context.root),
      trackedFiles: await trackedFiles({ ...context, cwd: top }),
      listing: listCheckout(top, ours),
      since: fileClock(context.env)
    };
  }
  /** Nothing for a build that works only without the tracer, as one that calls sudo does. */
  async #watch({ variant }, recipe, { top, ours, listing }) {
    try {
      return await tracing(this.#context.env, (launcher) => recipe.run(launcher), MOST_RECORDS);
    } catch (error) {
      if (!(error instanceof MeasurementError) || recipe.signal.aborted) throw error;
      if (variant.source.kind === "commit" || isCi(this.#context.env)) {
        for (const path of listCheckout(top, ours).keys())
          if (!listing.has(path)) rmSync2(join8(top, path), { recursive: true, force: true });
      }
      await recipe.run().catch((second) => Promise.reject(second instanceof MeasurementError ? error : second));
      return void 0;
    }
  }
  async #store(site, wanted, start, trace) {
    const [{ key, tree, recipe, variables }, { store }] = [wanted, this.#access];
    if (!trace) throw new Unfit("it fails while it is watched");
    if (trace.ran.size === 0 || mayBeCutShort(trace, MOST_RECORDS)) throw new Unfit(UNWATCHED);
    if (await treeOf(this.#context, site) !== tree) throw new Unfit("another commit was checked out meanwhile");
    const manifest = { key, ...await describeBuild(start, recipe, variables, trace) };
    const edition = shortHash([manifest.programs, manifest.files.filter(([, print]) => print !== "absent")]);
    const isAdded = await withScratchFolder(this.#context.env, async (folder) => {
      await pack(manifest, join8(folder, "entry"), recipe.signal);
      return store.put(key, join8(folder, "entry"), edition);
    });
    if (isAdded) this.#say(`Added the result of ${recipe.name} to the build cache in ${store.name}.`);
  }
  async #attempt({ signal }, work, report) {
    try {
      return await work();
    } catch (error) {
      signal.throwIfAborted();
      const cause = messageOf(error).replace(/\.$/, "");
      report(error instanceof Unfit ? cause : `of an error with ${this.#access.store.name}: ${cause}`);
      return void 0;
    }
  }
  #say(text) {
    this.#context.onEvent({ type: "message", text: this.#context.secrets.scrub(text) });
  }
  #note(code, text) {
    this.#context.notes.push(info(code, text));
  }
};
export {
  StoredBuilds
};
