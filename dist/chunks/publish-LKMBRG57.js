import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-47PWJVG6.js";
import {
  Delivery,
  findBaseline,
  resolvePin,
  storedEvidence
} from "./chunk-4Y27T3UL.js";
import {
  buildReport
} from "./chunk-OVV7AOYI.js";
import {
  prepareResultsFolder
} from "./chunk-EANBKI66.js";
import {
  overallVerdict
} from "./chunk-QRVVXJBC.js";
import "./chunk-2BOK2B74.js";
import "./chunk-WCUI3KF2.js";
import "./chunk-QST6SKEN.js";
import {
  keyFor
} from "./chunk-A7KWHEH2.js";
import "./chunk-E2TE3JMK.js";
import "./chunk-A3OVPHGH.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import {
  printNote
} from "./chunk-ZLE5LXN5.js";
import "./chunk-FC55QMAP.js";
import "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-QYI26DRB.js";
import "./chunk-NFWWD63M.js";
import {
  shortHash
} from "./chunk-MCOOWD3T.js";
import "./chunk-TQTOGI7N.js";
import {
  secretsIn
} from "./chunk-IAQLDBBH.js";
import "./chunk-BFZRCQYW.js";
import {
  MOST_REPORT_BYTES,
  parseResult
} from "./chunk-YTLAUUQI.js";
import {
  readTextFile
} from "./chunk-VFL47D3G.js";
import {
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError,
  messageOf
} from "./chunk-7667IPTE.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import {
  baselineSentence,
  groupBy
} from "./chunk-5JFALPTW.js";
import {
  counted
} from "./chunk-3UPWIAOM.js";
import {
  failedBenchmark,
  shortCommit,
  warning
} from "./chunk-5OSLVOOU.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/commands/publish.ts
import { join as join2 } from "node:path";

// src/commands/collect-results.ts
import { existsSync, statSync as statSync2 } from "node:fs";
import { basename as basename2, dirname as dirname2, join, resolve as resolve3 } from "node:path";

// node_modules/tinyglobby/dist/index.mjs
import { readdir, readdirSync, realpath, realpathSync, stat, statSync } from "fs";
import { isAbsolute, posix, resolve as resolve2 } from "path";
import { fileURLToPath } from "url";

// node_modules/fdir/dist/index.mjs
import { createRequire } from "module";
import { basename, dirname, normalize, relative, resolve, sep } from "path";
import * as nativeFs from "fs";
var __require = /* @__PURE__ */ createRequire(import.meta.url);
function cleanPath(path) {
  let normalized = normalize(path);
  if (normalized.length > 1 && normalized[normalized.length - 1] === sep) normalized = normalized.substring(0, normalized.length - 1);
  return normalized;
}
var SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path, separator) {
  return path.replace(SLASHES_REGEX, separator);
}
var WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path) {
  return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
}
function normalizePath(path, options) {
  const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
  const pathNeedsCleaning = process.platform === "win32" && path.includes("/") || path.startsWith(".");
  if (resolvePaths) path = resolve(path);
  if (normalizePath$1 || pathNeedsCleaning) path = cleanPath(path);
  if (path === ".") return "";
  const needsSeperator = path[path.length - 1] !== pathSeparator;
  return convertSlashes(needsSeperator ? path + pathSeparator : path, pathSeparator);
}
function joinPathWithBasePath(filename, directoryPath) {
  return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
  return function(filename, directoryPath) {
    const sameRoot = directoryPath.startsWith(root);
    if (sameRoot) return directoryPath.slice(root.length) + filename;
    else return convertSlashes(relative(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
  };
}
function joinPath(filename) {
  return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
  return directoryPath + filename + separator;
}
function build$7(root, options) {
  const { relativePaths, includeBasePath } = options;
  return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}
function pushDirectoryWithRelativePath(root) {
  return function(directoryPath, paths) {
    paths.push(directoryPath.substring(root.length) || ".");
  };
}
function pushDirectoryFilterWithRelativePath(root) {
  return function(directoryPath, paths, filters) {
    const relativePath = directoryPath.substring(root.length) || ".";
    if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
  };
}
var pushDirectory = (directoryPath, paths) => {
  paths.push(directoryPath || ".");
};
var pushDirectoryFilter = (directoryPath, paths, filters) => {
  const path = directoryPath || ".";
  if (filters.every((filter) => filter(path, true))) paths.push(path);
};
var empty$2 = () => {
};
function build$6(root, options) {
  const { includeDirs, filters, relativePaths } = options;
  if (!includeDirs) return empty$2;
  if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
  return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}
var pushFileFilterAndCount = (filename, _paths, counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) counts.files++;
};
var pushFileFilter = (filename, paths, _counts, filters) => {
  if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
var pushFileCount = (_filename, _paths, counts, _filters) => {
  counts.files++;
};
var pushFile = (filename, paths) => {
  paths.push(filename);
};
var empty$1 = () => {
};
function build$5(options) {
  const { excludeFiles, filters, onlyCounts } = options;
  if (excludeFiles) return empty$1;
  if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
  else if (onlyCounts) return pushFileCount;
  else return pushFile;
}
var getArray = (paths) => {
  return paths;
};
var getArrayGroup = () => {
  return [""].slice(0, 0);
};
function build$4(options) {
  return options.group ? getArrayGroup : getArray;
}
var groupFiles = (groups, directory, files) => {
  groups.push({
    directory,
    files,
    dir: directory
  });
};
var empty = () => {
};
function build$3(options) {
  return options.group ? groupFiles : empty;
}
var resolveSymlinksAsync = function(path, state, callback$1) {
  const { queue, fs, options: { suppressErrors } } = state;
  queue.enqueue();
  fs.realpath(path, (error, resolvedPath) => {
    if (error) return queue.dequeue(suppressErrors ? null : error, state);
    fs.stat(resolvedPath, (error$1, stat2) => {
      if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
      if (stat2.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
      callback$1(stat2, resolvedPath);
      queue.dequeue(null, state);
    });
  });
};
var resolveSymlinks = function(path, state, callback$1) {
  const { queue, fs, options: { suppressErrors } } = state;
  queue.enqueue();
  try {
    const resolvedPath = fs.realpathSync(path);
    const stat2 = fs.statSync(resolvedPath);
    if (stat2.isDirectory() && isRecursive(path, resolvedPath, state)) return;
    callback$1(stat2, resolvedPath);
  } catch (e) {
    if (!suppressErrors) throw e;
  }
};
function build$2(options, isSynchronous) {
  if (!options.resolveSymlinks || options.excludeSymlinks) return null;
  return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path, resolved, state) {
  if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
  let parent = dirname(path);
  let depth = 1;
  while (parent !== state.root && depth < 2) {
    const resolvedPath = state.symlinks.get(parent);
    const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
    if (isSameRoot) depth++;
    else parent = dirname(parent);
  }
  state.symlinks.set(path, resolved);
  return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
  return state.visited.includes(resolved + state.options.pathSeparator);
}
var onlyCountsSync = (state) => {
  return state.counts;
};
var groupsSync = (state) => {
  return state.groups;
};
var defaultSync = (state) => {
  return state.paths;
};
var limitFilesSync = (state) => {
  return state.paths.slice(0, state.options.maxFiles);
};
var onlyCountsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.counts, state.options.suppressErrors);
  return null;
};
var defaultAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths, state.options.suppressErrors);
  return null;
};
var limitFilesAsync = (state, error, callback$1) => {
  report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
  return null;
};
var groupsAsync = (state, error, callback$1) => {
  report(error, callback$1, state.groups, state.options.suppressErrors);
  return null;
};
function report(error, callback$1, output, suppressErrors) {
  if (error && !suppressErrors) callback$1(error, output);
  else callback$1(null, output);
}
function build$1(options, isSynchronous) {
  const { onlyCounts, group, maxFiles } = options;
  if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
  else if (group) return isSynchronous ? groupsSync : groupsAsync;
  else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
  else return isSynchronous ? defaultSync : defaultAsync;
}
var readdirOpts = { withFileTypes: true };
var walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  state.queue.enqueue();
  if (currentDepth < 0) return state.queue.dequeue(null, state);
  const { fs } = state;
  state.visited.push(crawlPath);
  state.counts.directories++;
  fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
    callback$1(entries, directoryPath, currentDepth);
    state.queue.dequeue(state.options.suppressErrors ? null : error, state);
  });
};
var walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
  const { fs } = state;
  if (currentDepth < 0) return;
  state.visited.push(crawlPath);
  state.counts.directories++;
  let entries = [];
  try {
    entries = fs.readdirSync(crawlPath || ".", readdirOpts);
  } catch (e) {
    if (!state.options.suppressErrors) throw e;
  }
  callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
  return isSynchronous ? walkSync : walkAsync;
}
var Queue = class {
  count = 0;
  constructor(onQueueEmpty) {
    this.onQueueEmpty = onQueueEmpty;
  }
  enqueue() {
    this.count++;
    return this.count;
  }
  dequeue(error, output) {
    if (this.onQueueEmpty && (--this.count <= 0 || error)) {
      this.onQueueEmpty(error, output);
      if (error) {
        output.controller.abort();
        this.onQueueEmpty = void 0;
      }
    }
  }
};
var Counter = class {
  _files = 0;
  _directories = 0;
  set files(num) {
    this._files = num;
  }
  get files() {
    return this._files;
  }
  set directories(num) {
    this._directories = num;
  }
  get directories() {
    return this._directories;
  }
  /**
  * @deprecated use `directories` instead
  */
  /* c8 ignore next 3 */
  get dirs() {
    return this._directories;
  }
};
var Aborter = class {
  aborted = false;
  abort() {
    this.aborted = true;
  }
};
var Walker = class {
  root;
  isSynchronous;
  state;
  joinPath;
  pushDirectory;
  pushFile;
  getArray;
  groupFiles;
  resolveSymlink;
  walkDirectory;
  callbackInvoker;
  constructor(root, options, callback$1) {
    this.isSynchronous = !callback$1;
    this.callbackInvoker = build$1(options, this.isSynchronous);
    this.root = normalizePath(root, options);
    this.state = {
      root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
      paths: [""].slice(0, 0),
      groups: [],
      counts: new Counter(),
      options,
      queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
      symlinks: /* @__PURE__ */ new Map(),
      visited: [""].slice(0, 0),
      controller: new Aborter(),
      fs: options.fs || nativeFs
    };
    this.joinPath = build$7(this.root, options);
    this.pushDirectory = build$6(this.root, options);
    this.pushFile = build$5(options);
    this.getArray = build$4(options);
    this.groupFiles = build$3(options);
    this.resolveSymlink = build$2(options, this.isSynchronous);
    this.walkDirectory = build(this.isSynchronous);
  }
  start() {
    this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
    this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
    return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
  }
  walk = (entries, directoryPath, depth) => {
    const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
    if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
    const files = this.getArray(this.state.paths);
    for (let i = 0; i < entries.length; ++i) {
      const entry = entries[i];
      if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
        const filename = this.joinPath(entry.name, directoryPath);
        this.pushFile(filename, files, this.state.counts, filters);
      } else if (entry.isDirectory()) {
        let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
        if (exclude && exclude(entry.name, path)) continue;
        this.pushDirectory(path, paths, filters);
        this.walkDirectory(this.state, path, path, depth - 1, this.walk);
      } else if (this.resolveSymlink && entry.isSymbolicLink()) {
        let path = joinPathWithBasePath(entry.name, directoryPath);
        this.resolveSymlink(path, this.state, (stat2, resolvedPath) => {
          if (stat2.isDirectory()) {
            resolvedPath = normalizePath(resolvedPath, this.state.options);
            if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path + pathSeparator)) return;
            this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path + pathSeparator, depth - 1, this.walk);
          } else {
            resolvedPath = useRealPaths ? resolvedPath : path;
            const filename = basename(resolvedPath);
            const directoryPath$1 = normalizePath(dirname(resolvedPath), this.state.options);
            resolvedPath = this.joinPath(filename, directoryPath$1);
            this.pushFile(resolvedPath, files, this.state.counts, filters);
          }
        });
      }
    }
    this.groupFiles(this.state.groups, directoryPath, files);
  };
};
function promise(root, options) {
  return new Promise((resolve$1, reject) => {
    callback(root, options, (err, output) => {
      if (err) return reject(err);
      resolve$1(output);
    });
  });
}
function callback(root, options, callback$1) {
  let walker = new Walker(root, options, callback$1);
  walker.start();
}
function sync(root, options) {
  const walker = new Walker(root, options);
  return walker.start();
}
var APIBuilder = class {
  constructor(root, options) {
    this.root = root;
    this.options = options;
  }
  withPromise() {
    return promise(this.root, this.options);
  }
  withCallback(cb) {
    callback(this.root, this.options, cb);
  }
  sync() {
    return sync(this.root, this.options);
  }
};
var pm = null;
try {
  __require.resolve("picomatch");
  pm = __require("picomatch");
} catch {
}
var Builder = class {
  globCache = {};
  options = {
    maxDepth: Infinity,
    suppressErrors: true,
    pathSeparator: sep,
    filters: []
  };
  globFunction;
  constructor(options) {
    this.options = {
      ...this.options,
      ...options
    };
    this.globFunction = this.options.globFunction;
  }
  group() {
    this.options.group = true;
    return this;
  }
  withPathSeparator(separator) {
    this.options.pathSeparator = separator;
    return this;
  }
  withBasePath() {
    this.options.includeBasePath = true;
    return this;
  }
  withRelativePaths() {
    this.options.relativePaths = true;
    return this;
  }
  withDirs() {
    this.options.includeDirs = true;
    return this;
  }
  withMaxDepth(depth) {
    this.options.maxDepth = depth;
    return this;
  }
  withMaxFiles(limit) {
    this.options.maxFiles = limit;
    return this;
  }
  withFullPaths() {
    this.options.resolvePaths = true;
    this.options.includeBasePath = true;
    return this;
  }
  withErrors() {
    this.options.suppressErrors = false;
    return this;
  }
  withSymlinks({ resolvePaths = true } = {}) {
    this.options.resolveSymlinks = true;
    this.options.useRealPaths = resolvePaths;
    return this.withFullPaths();
  }
  withAbortSignal(signal) {
    this.options.signal = signal;
    return this;
  }
  normalize() {
    this.options.normalizePath = true;
    return this;
  }
  filter(predicate) {
    this.options.filters.push(predicate);
    return this;
  }
  onlyDirs() {
    this.options.excludeFiles = true;
    this.options.includeDirs = true;
    return this;
  }
  exclude(predicate) {
    this.options.exclude = predicate;
    return this;
  }
  onlyCounts() {
    this.options.onlyCounts = true;
    return this;
  }
  crawl(root) {
    return new APIBuilder(root || ".", this.options);
  }
  withGlobFunction(fn) {
    this.globFunction = fn;
    return this;
  }
  /**
  * @deprecated Pass options using the constructor instead:
  * ```ts
  * new fdir(options).crawl("/path/to/root");
  * ```
  * This method will be removed in v7.0
  */
  /* c8 ignore next 4 */
  crawlWithOptions(root, options) {
    this.options = {
      ...this.options,
      ...options
    };
    return new APIBuilder(root || ".", this.options);
  }
  glob(...patterns) {
    if (this.globFunction) return this.globWithOptions(patterns);
    return this.globWithOptions(patterns, ...[{ dot: true }]);
  }
  globWithOptions(patterns, ...options) {
    const globFn = this.globFunction || pm;
    if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
    var isMatch = this.globCache[patterns.join("\0")];
    if (!isMatch) {
      isMatch = globFn(patterns, ...options);
      this.globCache[patterns.join("\0")] = isMatch;
    }
    this.options.filters.push((path) => isMatch(path));
    return this;
  }
};

// node_modules/tinyglobby/dist/index.mjs
var import_picomatch = __toESM(require_picomatch(), 1);
var isReadonlyArray = Array.isArray;
var BACKSLASHES = /\\/g;
var DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
var isWin = process.platform === "win32";
var ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
  const patternsCount = patterns.length;
  const patternsParts = Array(patternsCount);
  const matchers = Array(patternsCount);
  let i, j;
  for (i = 0; i < patternsCount; i++) {
    const parts = splitPattern(patterns[i]);
    patternsParts[i] = parts;
    const partsCount = parts.length;
    const partMatchers = Array(partsCount);
    for (j = 0; j < partsCount; j++) partMatchers[j] = (0, import_picomatch.default)(parts[j], options);
    matchers[i] = partMatchers;
  }
  return (input) => {
    const inputParts = input.split("/");
    if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
    for (i = 0; i < patternsCount; i++) {
      const patternParts = patternsParts[i];
      const matcher = matchers[i];
      const inputPatternCount = inputParts.length;
      const minParts = Math.min(inputPatternCount, patternParts.length);
      j = 0;
      while (j < minParts) {
        const part = patternParts[j];
        if (part.includes("/")) return true;
        if (!matcher[j](inputParts[j])) break;
        if (!options.noglobstar && part === "**") return true;
        j++;
      }
      if (j === inputPatternCount) return true;
    }
    return false;
  };
}
var WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
var isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
  if (cwd === root || root.startsWith(`${cwd}/`)) {
    if (absolute) {
      const start = cwd.length + +!isRoot(cwd);
      return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
    }
    const prefix = root.slice(cwd.length + 1);
    if (prefix) return (p, isDir) => {
      if (p === ".") return prefix;
      const result = `${prefix}/${p}`;
      return isDir ? result.slice(0, -1) : result;
    };
    return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
  }
  if (absolute) return (p) => posix.relative(cwd, p) || ".";
  return (p) => posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
  if (root.startsWith(`${cwd}/`)) {
    const prefix = root.slice(cwd.length + 1);
    return (p) => `${prefix}/${p}`;
  }
  return (p) => {
    const result = posix.relative(cwd, `${root}/${p}`);
    return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
  };
}
function ensureNonDriveRelativePath(path) {
  return path.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
var splitPatternOptions = { parts: true };
function splitPattern(path) {
  var _result$parts;
  const result = import_picomatch.default.scan(path, splitPatternOptions);
  return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path];
}
var POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
var WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
var escapePosixPath = (path) => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapeWin32Path = (path) => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
var escapePath = isWin ? escapeWin32Path : escapePosixPath;
function isDynamicPattern(pattern, options) {
  if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
  const scan = import_picomatch.default.scan(pattern);
  return scan.isGlob || scan.negated;
}
function log(...tasks) {
  console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
  return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
var PARENT_DIRECTORY = /^(\/?\.\.)+/;
var ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
  var _PARENT_DIRECTORY$exe;
  const cwd = opts.cwd;
  let result = pattern;
  if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
  if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
  const escapedCwd = escapePath(cwd);
  result = isAbsolute(result.replace(ESCAPING_BACKSLASHES, "")) ? posix.relative(escapedCwd, result) : posix.normalize(result);
  const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
  const parts = splitPattern(result);
  if (parentDir) {
    const n = (parentDir.length + 1) / 3;
    let i = 0;
    const cwdParts = escapedCwd.split("/");
    while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
      result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
      i++;
    }
    const potentialRoot = posix.join(cwd, parentDir.slice(i * 3));
    if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
      props.root = ensureNonDriveRelativePath(potentialRoot);
      props.depthOffset = -n + i;
    }
  }
  if (!isIgnore && props.depthOffset >= 0) {
    var _props$commonPath;
    (_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
    const newCommonPath = [];
    const length = Math.min(props.commonPath.length, parts.length);
    for (let i = 0; i < length; i++) {
      const part = parts[i];
      if (part === "**" && !parts[i + 1]) {
        newCommonPath.pop();
        break;
      }
      if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
      newCommonPath.push(part);
    }
    props.depthOffset = newCommonPath.length;
    props.commonPath = newCommonPath;
    props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? posix.join(cwd, ...newCommonPath) : cwd);
  }
  return result;
}
function processPatterns(options, patterns, props) {
  const matchPatterns = [];
  const ignorePatterns = [];
  for (const pattern of options.ignore) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
  }
  for (const pattern of patterns) {
    if (!pattern) continue;
    if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
    else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
  }
  return {
    match: matchPatterns,
    ignore: ignorePatterns
  };
}
function buildCrawler(options, patterns) {
  const cwd = options.cwd;
  const props = {
    root: cwd,
    depthOffset: 0
  };
  const processed = processPatterns(options, patterns, props);
  if (options.debug) log("internal processing patterns:", processed);
  const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
  const root = props.root.replace(BACKSLASHES, "");
  const matchOptions = {
    dot,
    nobrace: options.braceExpansion === false,
    nocase: !caseSensitiveMatch,
    noextglob: options.extglob === false,
    noglobstar: options.globstar === false,
    posix: true
  };
  const matcher = (0, import_picomatch.default)(processed.match, matchOptions);
  const ignore = (0, import_picomatch.default)(processed.ignore, matchOptions);
  const partialMatcher = getPartialMatcher(processed.match, matchOptions);
  const format = buildFormat(cwd, root, absolute);
  const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
  const excludePredicate = (_, p) => {
    const relativePath = excludeFormatter(p, true);
    return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
  };
  let maxDepth;
  if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
  const crawler = new Builder({
    filters: [debug ? (p, isDirectory) => {
      const path = format(p, isDirectory);
      const matches = matcher(path) && !ignore(path);
      if (matches) log(`matched ${path}`);
      return matches;
    } : (p, isDirectory) => {
      const path = format(p, isDirectory);
      return matcher(path) && !ignore(path);
    }],
    exclude: debug ? (_, p) => {
      const skipped = excludePredicate(_, p);
      log(`${skipped ? "skipped" : "crawling"} ${p}`);
      return skipped;
    } : excludePredicate,
    fs: options.fs,
    pathSeparator: "/",
    relativePaths: !absolute,
    resolvePaths: absolute,
    includeBasePath: absolute,
    resolveSymlinks: followSymbolicLinks,
    excludeSymlinks: !followSymbolicLinks,
    excludeFiles: onlyDirectories,
    includeDirs: onlyDirectories || !options.onlyFiles,
    maxDepth,
    signal: options.signal
  }).crawl(root);
  if (options.debug) log("internal properties:", {
    ...props,
    root
  });
  return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
function formatPaths(paths, mapper) {
  if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
  return paths;
}
var defaultOptions = {
  caseSensitiveMatch: true,
  debug: !!process.env.TINYGLOBBY_DEBUG,
  expandDirectories: true,
  followSymbolicLinks: true,
  onlyFiles: true
};
function getOptions(options) {
  const opts = Object.assign({}, options);
  for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
  opts.cwd = (opts.cwd instanceof URL ? fileURLToPath(opts.cwd) : resolve2(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
  opts.ignore = ensureStringArray(opts.ignore);
  opts.fs && (opts.fs = {
    readdir: opts.fs.readdir || readdir,
    readdirSync: opts.fs.readdirSync || readdirSync,
    realpath: opts.fs.realpath || realpath,
    realpathSync: opts.fs.realpathSync || realpathSync,
    stat: opts.fs.stat || stat,
    statSync: opts.fs.statSync || statSync
  });
  if (opts.debug) log("globbing with options:", opts);
  return opts;
}
function getCrawler(globInput, inputOptions = {}) {
  var _ref;
  if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
  const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
  const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
  const options = getOptions(isModern ? inputOptions : globInput);
  return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
function globSync(globInput, options) {
  const [crawler, relative2] = getCrawler(globInput, options);
  return crawler ? formatPaths(crawler.sync(), relative2) : [];
}

// src/commands/collect-results.ts
function filesAt(path) {
  if (existsSync(path) ? !statSync2(path).isDirectory() : !isDynamicPattern(path)) return [path];
  const files = existsSync(path) ? globSync(`**/{${RESULT_FILES.report},${RESULT_FILES.run}}`, { cwd: path }).map((file) => join(path, file)) : globSync(path, { onlyFiles: false, expandDirectories: false }).flatMap(filesAt);
  if (files.length > 0) return files.sort();
  throw new InputError(
    `There is no ${RESULT_FILES.report} or ${RESULT_FILES.run} in ${path}. Check that the results were downloaded.`
  );
}
function readResults(paths) {
  const read = (path) => parseResult({ source: path, text: readTextFile(path, MOST_REPORT_BYTES) });
  return paths.flatMap(filesAt).map((path) => {
    const result = read(path);
    const beside = join(dirname2(path), RESULT_FILES.report);
    const other = basename2(path) === RESULT_FILES.run && existsSync(beside) ? read(beside) : void 0;
    return other?.run.id === result.run.id ? other : result;
  });
}
function liesIn(folder, { source }) {
  return existsSync(source) && resolve3(dirname2(source)) === resolve3(folder);
}
function distinctResults(results) {
  const reportsLast = results.toSorted((a, b) => Number(a.report !== void 0) - Number(b.report !== void 0));
  const byId = new Map(reportsLast.map((result) => [result.run.id, result]));
  return [...byId.values()].filter(({ run }) => !run.mergedFrom?.some((id) => byId.has(id))).sort((a, b) => Date.parse(a.run.startedAt) - Date.parse(b.run.startedAt));
}
function jobOf({ run, report: report2 }) {
  const { suite, shard, testbed, benchmarks } = run;
  const place = report2?.key ?? (shard ? void 0 : testbed.id);
  return JSON.stringify([
    place,
    suite,
    shard,
    testbed.label,
    testbed.os,
    testbed.arch,
    benchmarks.map(({ name }) => name)
  ]);
}
function currentResults(results) {
  const { commit, url } = results.findLast(({ run }) => run.commit !== null)?.run ?? {};
  const ofCommit = results.filter(
    ({ run }) => run.commit === null || run.commit === commit || url && run.url === url
  );
  const commits = new Set(ofCommit.flatMap(({ run }) => run.commit === null ? [] : shortCommit(run.commit)));
  const current = [...new Map(ofCommit.map((result) => [jobOf(result), result])).values()];
  const [others, repeats] = [results.length - ofCommit.length, ofCommit.length - current.length];
  return {
    current,
    notes: [
      ...commits.size > 1 ? [`The jobs of this build measured different commits: \`${[...commits].join("`, `")}\`.`] : [],
      ...others > 0 ? [
        `This report is of \`${shortCommit(commit ?? "")}\`, and leaves out ${counted(others, "run")} of other commits.`
      ] : [],
      ...repeats > 0 ? [
        `This report leaves out ${counted(repeats, "earlier run")} of the same job. If the jobs differ, give each a \`testbed\` label.`
      ] : []
    ]
  };
}

// src/commands/merge-reports.ts
function machineOf({ testbed: { label, os, arch, id } }) {
  return label ?? (os && arch ? `${os} ${arch}` : id);
}
function qualifiers(runs) {
  const facets = [({ suite }) => suite, machineOf].filter((facet) => new Set(runs.map(facet)).size > 1);
  return (run) => facets.map((facet) => facet(run));
}
function jobName(qualifier, shard) {
  return [...qualifier, ...shard ? [`shard ${shard.index}/${shard.total}`] : []].join(", ");
}
function missingShards(runs, qualify) {
  const sharded = runs.filter(({ shard }) => shard);
  const sets = groupBy(sharded, (run) => JSON.stringify([run.suite, machineOf(run), run.shard?.total]));
  return [...sets.values()].flatMap((set) => {
    const [first] = set;
    const total = first.shard?.total ?? 0;
    const counts = Array.from({ length: total }, (_, at) => set.filter(({ shard }) => shard?.index === at + 1).length);
    const expected = Math.max(...counts);
    return counts.flatMap((count, at) => count < expected ? jobName(qualify(first), { index: at + 1, total }) : []);
  });
}
function renamed(report2, qualifier, taken) {
  const names = /* @__PURE__ */ new Map();
  const rename = (name) => {
    const known = names.get(name);
    if (known !== void 0) return known;
    const qualified = qualifier.length > 0 ? `${name} [${qualifier.join(", ")}]` : name;
    const count = (taken.get(qualified) ?? 0) + 1;
    taken.set(qualified, count);
    const unique = count > 1 ? `${qualified} (${count})` : qualified;
    names.set(name, unique);
    return unique;
  };
  return {
    ...report2,
    run: { ...report2.run, benchmarks: report2.run.benchmarks.map((entry) => ({ ...entry, name: rename(entry.name) })) },
    comparisons: report2.comparisons.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) })),
    limits: report2.limits.map((entry) => ({ ...entry, benchmark: rename(entry.benchmark) }))
  };
}
function withoutPairs(report2) {
  return { ...report2, comparisons: report2.comparisons.map((comparison) => ({ ...comparison, pairs: void 0 })) };
}
function mergeRuns(runs, missing) {
  const [first] = runs;
  const distinct = (read) => [...new Set(runs.map(read))];
  const ids = distinct(({ id }) => id);
  const isOneTestbed = distinct(({ testbed }) => testbed.id).length === 1;
  const launch = distinct((run) => JSON.stringify(run.launch)).length === 1 ? first.launch : void 0;
  return {
    ...first,
    id: `merged-${shortHash(ids)}`,
    mergedFrom: ids,
    shard: void 0,
    launch,
    suite: distinct(({ suite }) => suite).join(", "),
    testbed: isOneTestbed ? first.testbed : { id: "several", label: distinct(machineOf).join(", ") },
    benchmarks: [
      ...missing.map(
        (name) => failedBenchmark(name, "This shard is missing: its job failed, was cancelled or kept no results.")
      ),
      ...runs.flatMap(({ benchmarks }) => benchmarks)
    ],
    notes: [...new Set(runs.flatMap(({ notes }) => notes))]
  };
}
function mergeReports(given) {
  if (given.length === 1 && !given[0].run.shard) return { ...given[0], verdict: overallVerdict(given[0]) };
  const qualify = qualifiers(given.map(({ run }) => run));
  const nameOf = ({ run }) => jobName(qualify(run), run.shard) || run.id.slice(0, 8);
  const taken = /* @__PURE__ */ new Map();
  const reports = given.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true })).map((report2) => renamed(report2, qualify(report2.run), taken));
  const runs = reports.map(({ run }) => run);
  const missing = missingShards(runs, qualify);
  const judged = reports.filter((report2) => baselineSentence(report2) !== "");
  const hasOneBaseline = new Set(judged.map((report2) => baselineSentence(withoutPairs(report2)))).size === 1;
  const merged = {
    schema: given[0].schema,
    verdict: "new",
    run: mergeRuns(runs, missing),
    baseline: hasOneBaseline ? judged[0]?.baseline : void 0,
    comparisons: reports.flatMap(({ comparisons }) => comparisons),
    limits: reports.flatMap(({ limits }) => limits),
    notes: [
      ...missing.length > 0 ? [warning(`Results are missing from \`${missing.join("`, `")}\`.`)] : [],
      ...new Set(reports.flatMap(({ notes }) => notes))
    ],
    parts: reports.map((report2) => ({
      name: nameOf(report2),
      verdict: overallVerdict(report2),
      comparedWith: baselineSentence(report2)
    }))
  };
  return { ...merged, verdict: overallVerdict(merged) };
}

// src/commands/publish.ts
async function asking(aim, question) {
  try {
    return await question;
  } catch (error) {
    throw error instanceof PacenoteError ? error : new StorageError(`Could not ${aim}: ${messageOf(error)}`);
  }
}
async function collect(paths, ci) {
  if (paths.length > 0) return readResults(paths);
  if (!ci) throw new InputError("Name the results to publish: pacenote publish FILE...");
  const files = await asking("download the other jobs' results", ci.gather());
  const results = files.map(parseResult);
  const bare = results.find(({ report: report2 }) => !report2);
  if (bare) throw new InputError(`Cannot publish ${bare.source}, which holds no report. Run that job again.`);
  return results.filter(({ run }) => !run.mergedFrom);
}
function standingReport({ report: report2 }, { baseline, threshold }) {
  const isFinal = report2?.baseline?.kind === "paired" || report2?.parts !== void 0;
  if (!report2 || !isFinal && (baseline !== void 0 || threshold !== void 0)) return void 0;
  const { undelivered = [], ...rest } = report2;
  return { ...rest, notes: report2.notes.filter((note) => !undelivered.includes(note)) };
}
function judge({ run }, history, options, ci) {
  return history.use(async (database) => {
    const pin = await resolvePin(options.baseline, database, run.suite);
    return buildReport(run, storedEvidence(run, await findBaseline(database, run, pin, ci?.context)), options);
  });
}
function chooseFolder(out, results, report2) {
  const inside = results.filter((result) => liesIn(out, result));
  if (inside.length > 0 && inside.every(({ run }) => run.id === report2.run.id)) return out;
  const folder = inside.length > 0 ? join2(out, "merged") : out;
  prepareResultsFolder(folder);
  return folder;
}
async function publishCommand(paths, options, { token }) {
  const job = await detectCi(token);
  const { suite } = options;
  const results = distinctResults(await collect(paths, job)).filter(
    ({ run }) => suite === void 0 || run.suite === suite
  );
  const relay = job?.relay;
  if (results.length === 0) {
    const lack = `There are no results${suite === void 0 ? "" : ` of the suite "${suite}"`} to publish.`;
    if (!relay)
      throw new MeasurementError(`${lack} Check that the jobs that measure ran first, and kept their artifacts.`);
    printNote(lack);
    return EXIT.passed;
  }
  const runs = results.map(({ run }) => run);
  const ci = relay ? await asking("find the pull request", relay(runs)) : job;
  if (relay && !ci) {
    printNote("Nothing was posted, because no open pull request has that commit as its head any more.");
    return EXIT.passed;
  }
  const { current, notes } = currentResults(results);
  const delivery = new Delivery(options, ci, secretsIn({ token }));
  let opening;
  const open = () => {
    opening ??= History.open(options, ci, "write");
    return opening;
  };
  if (!ci?.context.pullRequest && !ci?.context.mergeGroup)
    await delivery.attempt(async () => (await open()).store(runs));
  const reports = [];
  for (const result of current)
    reports.push(standingReport(result, options) ?? await judge(result, await open(), options, ci));
  const report2 = mergeReports(reports);
  const history = await opening?.catch(() => void 0);
  report2.notes = [.../* @__PURE__ */ new Set([...history?.notes ?? [], ...notes, ...report2.notes])];
  const isGathered = paths.length === 0 || relay !== void 0;
  if (ci && (isGathered || !report2.key))
    report2.key = keyFor([isGathered ? suite ?? "all" : report2.run.suite], ci.job);
  const exitCode = await delivery.finish(report2, chooseFolder(options.out, results, report2));
  if (relay) return delivery.hasFailed ? EXIT.storage : EXIT.passed;
  return exitCode;
}
export {
  publishCommand
};
