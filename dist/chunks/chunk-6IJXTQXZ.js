import {
  BASELINES_FOLDER,
  DEFAULT_DATABASE,
  LOG_LIST,
  isResultFile
} from "./chunk-XZX2H4OS.js";
import {
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  statusOfFile
} from "./chunk-F463BRNW.js";
import {
  startOfFile
} from "./chunk-3DMTHSMX.js";
import {
  findPerl
} from "./chunk-NL5Z7IYY.js";
import {
  openScratchFile
} from "./chunk-NIP62INW.js";

// src/subject/own-files.ts
import { dirname, join, resolve } from "node:path";
function ownFilesOf({ cwd, database = DEFAULT_DATABASE, outFolder }) {
  const [history, pins] = [resolve(cwd, database), join(cwd, BASELINES_FOLDER)];
  const results = globSync("*", { cwd: outFolder.path }).filter(isResultFile);
  return [
    history,
    ...globSync("*.json", { cwd: pins, absolute: true }),
    ...[...results, LOG_LIST].map((name) => join(outFolder.path, name)),
    ...[dirname(history), outFolder.path].map((folder) => join(folder, ".gitignore"))
  ];
}

// src/system/process/trace.ts
import { closeSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";

// src/system/process/tracer.ts
var RECORD = {
  ran: "x",
  read: "r",
  lookedAt: "s",
  argument: "a",
  command: "c",
  variable: "v",
  script: "i"
};
var MOST_RECORDS = 2e5;
var INTERPRETERS = "node|deno|bun|python[\\d.]*|ruby|perl|php|lua[\\d.]*|Rscript|(ba|da|k|z)?sh";
var PTRACE = { cont: 7, seize: 16902, listen: 16904, getSyscallInfo: 16910 };
var EVENT = { exec: 4, seccomp: 7, stop: 128 };
var OPTIONS = 2 | 4 | 8 | 16 | 128 | 1048576;
var PRCTL = { setSeccomp: 22, noNewPrivileges: 38, setTracer: 1499557217 };
var ALL_CHILDREN = 1073741824;
var AT_FDCWD = -100;
var NOT_READING = 2097729;
var CALL = { hasFolder: 1, runs: 2, opens: 4, hasFlags: 8 };
function traitsOf(call) {
  return (/at2?$|^statx$/.test(call) && !/^l?stat$/.test(call) ? CALL.hasFolder : 0) | (call.startsWith("exec") ? CALL.runs : 0) | (call.startsWith("open") ? CALL.opens : 0) | (/^open(at)?$/.test(call) ? CALL.hasFlags : 0);
}
function filterFor({ ofFiles }) {
  const [load, jumpIfEqual, give, trace, allow] = [32, 21, 6, 2146435072, 2147418112];
  const tests = Object.entries(ofFiles).flatMap(([call, number]) => [
    [jumpIfEqual, 0, 1, number],
    [give, 0, 0, trace | traitsOf(call)]
  ]);
  return [[load, 0, 0, 0], ...tests, [give, 0, 0, allow]];
}
var tracer = ({ ptrace }, mostRecords) => String.raw`
  ($log, $traced) = @ARGV;
  <STDIN>;
  open LOG, ">>", $log or exit;
  syscall(${ptrace}, ${PTRACE.seize}, $traced + 0, 0, ${OPTIONS}) and exit;
  print "."; close STDOUT;
  sub note { syswrite LOG, "$_[0]$_[1]\0" if keys %seen < ${mostRecords} && !$seen{"$_[0]$_[1]"}++ }
  sub words { local $/; open my $file, "<", "/proc/$pid/$_[0]"; split /\0/, <$file> }
  sub absolute { $_[0] =~ m{^/} ? $_[0] : readlink("/proc/$pid/$_[1]") . "/$_[0]" }
  while (($pid = waitpid(-1, ${ALL_CHILDREN})) > 0) {
    $status = ${"$"}{^CHILD_ERROR_NATIVE};
    next if ($status & 255) != 127;
    ($signal, $event) = ($status >> 8 & 255, $status >> 16);
    if ($event == ${EVENT.seccomp}) {
      $info = "\0" x 88;
      syscall(${ptrace}, ${PTRACE.getSyscallInfo}, $pid, 88, $info);
      ($call, @args) = unpack '@80 L @32 q6', $info;
      $folder = $call & ${CALL.hasFolder} ? unpack("l", pack "q", shift @args) : ${AT_FDCWD};
      open $memory, "<", "/proc/$pid/mem" and sysseek $memory, $args[0], 0 and sysread $memory, $bytes, 4096
        and length($path = unpack "Z*", $bytes) or $path = "";
      $isRead = $call & ${CALL.opens} && !($call & ${CALL.hasFlags} && $args[1] & ${NOT_READING});
      $kind = $call & ${CALL.runs} ? "${RECORD.ran}" : $isRead ? "${RECORD.read}" : "${RECORD.lookedAt}";
      note($kind, absolute($path, $folder == ${AT_FDCWD} ? "cwd" : "fd/$folder")) if length $path;
    } elsif ($event == ${EVENT.exec}) {
      ($program, @words) = words("cmdline");
      note("${RECORD.argument}", $_) for @words;
      note("${RECORD.command}", "$program @words");
      note("${RECORD.variable}", $_) for words("environ");
      ($script) = grep !/^-/, @words;
      note("${RECORD.script}", absolute($script, "cwd")) if $program =~ m{(^|/)(${INTERPRETERS})$};
    }
    $isPaused = $event == ${EVENT.stop} && $signal != 5;
    syscall(${ptrace}, $isPaused ? ${PTRACE.listen} : ${PTRACE.cont}, $pid, 0, $event ? 0 : $signal);
  }`;
var launcher = (calls) => `
  ($tracer, $log, $traced) = (shift, shift, $$);
  pipe ASKED, ASK; pipe HEAR, TELL;
  unless ($child = fork) {
    exit if fork;
    syscall(${calls.setsid});
    open STDIN, "<&ASKED"; open STDOUT, ">&TELL"; open STDERR, ">", "/dev/null";
    for (3 .. 9) { open my $inherited, "<&=", $_; close $inherited }
    syswrite STDOUT, "$$\\n";
    %ENV = ();
    exec $^X, "-e", $tracer, $log, $traced;
  }
  close ASKED; close TELL; waitpid $child, 0;
  syscall(${calls.prctl}, ${PRCTL.setTracer}, <HEAR> + 0, 0, 0, 0);
  syswrite ASK, "\\n"; close ASK;
  if (getc HEAR) {
    $filter = pack "(SCCL)*", ${filterFor(calls).flat().join()};
    $program = pack "S x6 P", length($filter) / 8, $filter;
    sub install { syscall(${calls.prctl}, ${PRCTL.setSeccomp}, 2, $program, 0, 0) == 0 }
    install() or syscall(${calls.prctl}, ${PRCTL.noNewPrivileges}, 1, 0, 0, 0), install();
  }
  exec @ARGV`;
function tracingLauncher(log, env, mostRecords = MOST_RECORDS) {
  const perl = findPerl(env);
  return perl && [...perl.wordsFor(launcher(perl.calls)), tracer(perl.calls, mostRecords), log];
}

// src/system/process/trace.ts
function readTrace(log) {
  const records = log.split("\0");
  const valuesOf = (...kinds) => records.filter((record) => kinds.includes(record[0] ?? "")).map((record) => record.slice(1));
  const pathsOf = (...kinds) => new Set(valuesOf(...kinds).filter((path) => isAbsolute(path) && !/^\/(proc|sys|dev(?!\/shm))\//.test(path)));
  const read = pathsOf(RECORD.read);
  const ran = /* @__PURE__ */ new Set([...pathsOf(RECORD.ran), ...[...pathsOf(RECORD.script)].filter((path) => read.has(path))]);
  const loaded = /* @__PURE__ */ new Set([...ran, ...read]);
  const touched = /* @__PURE__ */ new Set([...loaded, ...pathsOf(RECORD.lookedAt)]);
  return {
    ran,
    loaded,
    touched,
    words: valuesOf(RECORD.argument, RECORD.variable),
    commands: valuesOf(RECORD.command)
  };
}
function addTo(trace, other) {
  for (const kind of ["ran", "loaded", "touched"]) for (const path of other[kind]) trace[kind].add(path);
  for (const kind of ["words", "commands"]) trace[kind] = trace[kind].concat(other[kind]);
}
function mayBeCutShort({ touched, words, commands }, mostRecords = MOST_RECORDS) {
  return 4 * touched.size + 2 * words.length + commands.length >= mostRecords;
}
async function tracing(env, work, mostRecords) {
  const descriptor = openScratchFile(void 0, env);
  const log = `/proc/${process.pid}/fd/${descriptor}`;
  try {
    const launcher2 = tracingLauncher(log, env, mostRecords);
    if (launcher2) await work(launcher2);
    return readTrace(launcher2 ? readFileSync(log, "utf8") : "");
  } finally {
    closeSync(descriptor);
  }
}

// src/validity/code-files.ts
import { existsSync } from "node:fs";
import { basename, dirname as dirname2, join as join2 } from "node:path";
var CODE_NAME = /\.([cm]?[jt]sx?|py[cx]?|pth|rb|p[lm]|php|(ba|z)?sh|lua|r|jl|exs?|beam|jar|class|java|kt|scala|cs|dll|go|rs|zig|swift|[ch](c|pp|xx)?|cu|sql)$/i;
var ELF = "\x7FELF";
var CODE_STARTS = [ELF, "\0asm", "#!"];
var COMPILED_PYTHON = /__pycache__\/([^./]+)\.[^/]+\.pyc$/;
var DOWNLOADS = /\/([^/]*cache[^/]*|pkg\/mod|registry\/src|rustup)\//i;
var BUILD_FOLDER_MARKS = [".rustc_info.json", "CMakeCache.txt"];
var PACKAGES = /\/(node_modules|site-packages|vendor)\//;
var ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];
var DEPENDENCY_LISTS = {
  node_modules: /^(package\.json|package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|(bun|deno)\.lockb?)$/,
  vendor: /^(go\.(mod|sum)|Gemfile(\.lock)?|composer\.(json|lock)|Cargo\.lock)$/,
  python: /^(requirements.*\.txt|pyproject\.toml|setup\.(py|cfg)|environment\.ya?ml|(uv|poetry|pdm|Pipfile|pixi)\.lock)$/
};
function isDependencyList(file) {
  return file.endsWith(".lock") || Object.values(DEPENDENCY_LISTS).some((list) => list.test(basename(file)));
}
function listsBehind(installed, files) {
  const folder = PACKAGES.exec(`/${installed}`)?.[1];
  const list = DEPENDENCY_LISTS[folder === "node_modules" || folder === "vendor" ? folder : "python"];
  return files.filter((file) => list.test(basename(file)));
}
function startsWith(path, ...starts) {
  const start = startOfFile(path, 16).toString("latin1");
  return starts.some((each) => start.startsWith(each));
}
function existingFiles(paths) {
  return new Set([...paths].filter(statusOfFile).map(realPathOf));
}
function isCode(file) {
  return CODE_NAME.test(file) || startsWith(file, ...CODE_STARTS);
}
function loadedIn({ ran, loaded }) {
  const programs = existingFiles(ran);
  const found = { code: /* @__PURE__ */ new Set(), data: /* @__PURE__ */ new Set() };
  for (const file of existingFiles([...loaded].map((path) => path.replace(COMPILED_PYTHON, "$1.py")))) {
    found[programs.has(file) || isCode(file) ? "code" : "data"].add(file);
  }
  return found;
}
function liesUnder(marks, file, top) {
  const folder = dirname2(file);
  if (folder === top || folder === file) return false;
  return marks.some((mark) => existsSync(join2(folder, mark))) || liesUnder(marks, folder, top);
}
function isDownload(file, { HOME }, top = "") {
  const isHidden = top === "" && HOME !== void 0 && file.startsWith(`${realPathOf(HOME)}/.`);
  return (isHidden || DOWNLOADS.test(file.slice(top.length))) && !liesUnder(BUILD_FOLDER_MARKS, file, top);
}
function isInstalledPackage(file, top) {
  return PACKAGES.test(file.slice(top.length)) || liesUnder(ENVIRONMENT_MARKS, file, top);
}

export {
  ownFilesOf,
  ELF,
  isDependencyList,
  listsBehind,
  startsWith,
  existingFiles,
  isCode,
  loadedIn,
  isDownload,
  isInstalledPackage,
  addTo,
  mayBeCutShort,
  tracing
};
