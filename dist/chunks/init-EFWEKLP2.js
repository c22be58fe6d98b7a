import {
  hostingOf
} from "./chunk-BGSHJF74.js";
import {
  findConfig,
  require_dist
} from "./chunk-K7NFGVOK.js";
import {
  inside,
  locate
} from "./chunk-7XME4STG.js";
import {
  INSTALL_VALGRIND
} from "./chunk-ECLTUSZS.js";
import {
  BASELINES_FOLDER,
  DEFAULT_DATABASE
} from "./chunk-XZX2H4OS.js";
import "./chunk-XDQLKUDJ.js";
import {
  argumentsAmong
} from "./chunk-CYHSTXWS.js";
import {
  globSync
} from "./chunk-P5SIRSUR.js";
import "./chunk-MIO257XD.js";
import {
  askGit,
  currentBranch,
  defaultBranches,
  resolveCommit
} from "./chunk-EYIOZWDB.js";
import "./chunk-ORRHUD3G.js";
import {
  readTextFile
} from "./chunk-3DMTHSMX.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import {
  INSTRUCTIONS
} from "./chunk-OUPQN6XV.js";
import "./chunk-TML4TVJL.js";
import {
  nameMatcher
} from "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import {
  require_picomatch
} from "./chunk-HIPR4ACX.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import "./chunk-OVGRLGN3.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-KQ22SBUT.js";
import "./chunk-WK62VT5O.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import {
  portVariable,
  stemOf
} from "./chunk-3ORVKH6F.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/app/init/init.ts
var import_yaml3 = __toESM(require_dist(), 1);
import { existsSync as existsSync3, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join as join8 } from "node:path";

// src/ci/templates.ts
var PLACEHOLDER = "OWNER/pacenote@v0";
function scalar(text) {
  return /^[a-z][\w./-]*$/i.test(text) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(text) ? text : JSON.stringify(text);
}
function indented(spaces, lines) {
  return lines.map((line) => `${" ".repeat(spaces)}${line}`).join("\n");
}
function folderInput(folder) {
  return folder ? [`working-directory: ${scalar(folder)}`] : [];
}
function githubWorkflow({ uses, branch, folder, toolSteps, needsSubmodules }) {
  const steps = (inputs) => indented(6, [
    "- uses: actions/checkout@v6",
    ...needsSubmodules ? ["  with:", "    submodules: recursive"] : [],
    ...toolSteps,
    `- uses: ${uses}`,
    "  with:",
    ...inputs.map((input) => `    ${input}`)
  ]);
  return `# Measures each pull request beside its base, and keeps the history of ${branch}.
name: Benchmarks

on:
  pull_request:
  merge_group:
  push:
    branches: [${scalar(branch)}]

permissions: {}

jobs:
  gate:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    concurrency:
      group: \${{ github.workflow }}-\${{ github.ref }}
      cancel-in-progress: true
    steps:
${steps(["against: base", ...folderInput(folder)])}

  record:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
${steps(["against: last-measured", ...folderInput(folder)])}
`;
}
function buildkitePipeline({ uses, branch, folder }) {
  const plugin = (keys) => indented(6, [
    `- https://github.com/${uses.replace("@", ".git#")}:`,
    ...[...keys, ...folderInput(folder)].map((key) => `    ${key}`)
  ]);
  return `# Measures each pull request beside its base, and keeps the history of ${branch}.
# Only the second step needs to push. Where the agent's key cannot, use "history: s3://BUCKET/PREFIX" in both.
steps:
  - label: Benchmarks
    key: pacenote-gate
    if: build.pull_request.id != null || build.branch =~ /^gh-readonly-queue/
    plugins:
${plugin(["against: base", "history: git"])}

  - label: Benchmark history
    key: pacenote-record
    if: build.pull_request.id == null && build.branch == pipeline.default_branch
    plugins:
${plugin(["against: last-measured", "history: git", "fail-on: limits"])}
`;
}

// src/app/init/package-manager.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var import_yaml = __toESM(require_dist(), 1);
import { posix, relative, resolve } from "node:path";

// src/app/init/manifest.ts
function readManifest(project, path) {
  const text = project.text(path);
  try {
    return JSON.parse(text || "{}", (_, value) => value ?? void 0) ?? {};
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error)}. Fix it, and run "pacenote init" again.`);
  }
}

// src/app/init/package-manager.ts
var MANAGERS_BY_LOCKFILE = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
  "npm-shrinkwrap.json": "npm"
};
var NPM_LOCKFILES = ["package-lock.json", "npm-shrinkwrap.json"];
var WITHOUT_LOCKFILE = { pnpm: " --no-lockfile", yarn: " --no-lockfile", bun: " --no-save" };
function isWorkspaceOf(project, root) {
  const { workspaces = [] } = readManifest(project, posix.join(root, "package.json"));
  const ofPnpm = (0, import_yaml.parseDocument)(project.text(posix.join(root, "pnpm-workspace.yaml"))).toJS()?.packages;
  const listed = Array.isArray(ofPnpm) ? ofPnpm.map(String) : workspaces;
  const globs = (Array.isArray(listed) ? listed : listed.packages ?? []).filter((glob) => !glob.startsWith("!")).map((glob) => posix.normalize(glob).replace(/\/$/, ""));
  return globs.length > 0 && import_picomatch.default.isMatch(relative(resolve(project.cwd, root), project.cwd), globs);
}
function isMemberOfWorkspace(project) {
  const roots = project.upwards("package.json", "pnpm-workspace.yaml").map(posix.dirname);
  return roots.some((root) => root !== "." && isWorkspaceOf(project, root));
}
function isPlugAndPlay(project, { runner }) {
  const settings = project.text(project.upwards(".yarnrc.yml")[0] ?? ".yarnrc.yml");
  return runner.includes("@yarnpkg/") && !/^nodeLinker: *['"]?(node-modules|pnpm)/m.test(settings);
}
function npm(project) {
  const lockfile = project.upwards(...NPM_LOCKFILES).filter(project.isCommitted).find((path) => !path.includes("/") || isWorkspaceOf(project, posix.dirname(path)));
  if (lockfile === void 0) return { runner: "npm", install: "npm install --no-package-lock" };
  const root = posix.dirname(lockfile);
  return { runner: "npm", install: root === "." ? "npm ci" : `(cd ${root} && npm ci)`, lockfile };
}
function versionFor(name, lockfileText) {
  if (name === "pnpm") {
    const format2 = Number(/^lockfileVersion: ['"]?([\d.]+)/m.exec(lockfileText)?.[1] ?? 9);
    return format2 >= 9 ? "10" : format2 >= 6 ? "8" : format2 >= 5.4 ? "7" : "6";
  }
  const format = name === "yarn" && /^__metadata:\s+version: (\d+)/m.exec(lockfileText)?.[1];
  if (!format) return "1";
  return Number(format) >= 7 ? "4" : Number(format) >= 5 ? "3" : "2";
}
function packageManagerOf(project, standsAlone = false) {
  const find = (...names) => project.upwards(...names).filter((path) => !standsAlone || !path.includes("/"));
  const manifests = find("package.json").map((path) => readManifest(project, path));
  const declared = manifests.find(({ packageManager }) => packageManager)?.packageManager ?? "";
  const [, declaredName, declaredVersion] = /^(npm|pnpm|yarn|bun)@([^+]+)/.exec(declared) ?? [];
  const managerOf = (path) => MANAGERS_BY_LOCKFILE[posix.basename(path)];
  const lockfiles = find(...Object.keys(MANAGERS_BY_LOCKFILE));
  const name = declaredName ?? [...lockfiles.filter(project.isCommitted), ...lockfiles].map(managerOf)[0] ?? "npm";
  const lockfile = lockfiles.find((path) => managerOf(path) === name);
  const lockfileText = lockfile ? project.text(lockfile) : "";
  if (name === "npm") return npm(project);
  const wanted = manifests.map(({ volta, engines }) => volta?.[name] ?? engines?.[name]).find(Boolean);
  const version = declaredVersion ?? (wanted && /^[~^]?\d[\d.x]*$/.test(wanted) ? wanted : versionFor(name, lockfileText));
  const isModernYarn = name === "yarn" && !/^\D*1\b/.test(version);
  const runner = `npx --yes --package ${shellQuote(`${isModernYarn ? "@yarnpkg/cli-dist" : name}@${version}`)} ${name}`;
  const frozen = isModernYarn ? " --immutable" : " --frozen-lockfile";
  if (lockfile && project.isCommitted(lockfile)) return { runner, install: `${runner} install${frozen}`, lockfile };
  if (lockfile) return { runner, install: `${runner} install` };
  return { runner, install: `${runner} install${isModernYarn ? "" : WITHOUT_LOCKFILE[name]}` };
}

// src/app/init/node-benchmarks.ts
var BENCH_FOLDERS = ["bench", "benchmark", "benchmarks"];
var READ_LIBRARIES = ["benchmark", "mitata"];
var VITEST_BENCH = /\bvitest (?:run )?bench\b/;
var PLAIN_SCRIPT = /^(?:npx )?vitest bench((?: +(?:[\w@%+=:,./-]|'[^']*'|"[^"$`\\]*")+)*) *$/;
function dependsOn({ dependencies, devDependencies }, name) {
  return name in { ...dependencies, ...devDependencies };
}
function argumentsOf(script) {
  const words = PLAIN_SCRIPT.exec(script)?.[1]?.match(/(?:[^\s'"]|'[^']*'|"[^"]*")+/g) ?? [];
  const unquoted = words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
  return PLAIN_SCRIPT.test(script) ? argumentsAmong(unquoted) : void 0;
}
function vitestWith(call) {
  return {
    entry: { harness: "vitest", ...call },
    advice: 'pacenote.yml runs each benchmark that "vitest bench" finds.'
  };
}
function plainVitest(project, manager, args) {
  return vitestWith({
    ...isPlugAndPlay(project, manager) && { program: `${manager.runner} vitest bench` },
    ...args.length > 0 && { args }
  });
}
function hasVitestFiles(project) {
  const files = globSync("**/*.{bench,benchmark}.{,c,m}{j,t}s{,x}", { cwd: project.cwd, ignore: ["**/node_modules"] });
  return files.some((file) => /['"]vitest['"]/.test(project.text(file)));
}
function ofScript(project, { scripts = {} }, manager) {
  const callsVitest = (name2) => VITEST_BENCH.test(scripts[name2] ?? "");
  const named = BENCH_FOLDERS.find((name2) => scripts[name2]);
  const name = named ?? Object.keys(scripts).find(callsVitest);
  if (name === void 0) return void 0;
  const [script, run] = [scripts[name] ?? "", `${manager.runner} run ${shellQuote(name)}`];
  if (!VITEST_BENCH.test(script.split(/&&|[;|]/).at(-1) ?? "")) {
    if (callsVitest(name)) return plainVitest(project, manager, []);
    return {
      entry: { command: run, format: "auto" },
      advice: `If "${name}" prints no results that Pacenote reads, remove "format" from pacenote.yml to time it.`
    };
  }
  const args = scripts[`pre${name}`] ? void 0 : argumentsOf(script);
  return args ? plainVitest(project, manager, args) : vitestWith({ program: manager.runner === "npm" ? `${run} --` : run });
}
function ofPlainFile(project, manifest, folder) {
  if (!READ_LIBRARIES.some((name) => dependsOn(manifest, name))) return void 0;
  const files = globSync(`${folder}*.{,c,m}js`, { cwd: project.cwd });
  const file = files.length === 1 ? files[0] : files.find((path) => path.startsWith(`${folder}index.`));
  if (file === void 0) return void 0;
  return {
    entry: { command: `node ${shellQuote(file)}`, format: "auto" },
    advice: `Check that ${file} runs your benchmarks.`
  };
}
function benchmarksOf(project, manifest, manager, folders) {
  return ofScript(project, manifest, manager) ?? (dependsOn(manifest, "vitest") && hasVitestFiles(project) ? plainVitest(project, manager, []) : void 0) ?? folders.map((folder) => ofPlainFile(project, manifest, folder)).find(Boolean);
}

// src/app/init/committed-files.ts
async function committedFiles(context, prefix) {
  const folders = prefix.split("/").map((_, depth) => `:(glob)${"../".repeat(depth)}*`);
  const inBenchFolders = BENCH_FOLDERS.map((name) => `:(glob)${name}/*`);
  const list = async (...flags) => (await askGit(context, "ls-files", "-z", ...flags, "--", ...folders, ...inBenchFolders))?.split("\0").filter(Boolean);
  const tracked = await list("--cached");
  if (!tracked) return () => true;
  const isNew = !tracked.some((path) => ["package.json", "pyproject.toml", "Cargo.toml"].includes(path));
  const files = /* @__PURE__ */ new Set([...tracked, ...isNew && await list("--others", "--exclude-standard") || []]);
  return (path) => files.has(path);
}

// src/app/init/counting.ts
var VALGRIND_STEP = `- run: ${INSTALL_VALGRIND}`;
function withCountedGates(config) {
  const entries = Object.entries(config.benchmarks ?? {}).map(([name, entry]) => {
    const { command, harness, format, gate = { [harness ? "*" : "latency"]: "5%" } } = entry;
    const canBeCounted = (command ?? harness) !== void 0 && format === void 0;
    return [name, canBeCounted ? { ...entry, gate: { ...gate, [INSTRUCTIONS]: "1%" } } : entry];
  });
  return { ...config, benchmarks: Object.fromEntries(entries) };
}
function asksForCounts(configText) {
  return new RegExp(`^[^#\\n]*\\b${INSTRUCTIONS}(\\.\\w+)?["']?\\s*[:<>]`, "m").test(configText);
}

// src/app/init/pipeline-files.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/ci/gitlab-template.ts
var import_yaml2 = __toESM(require_dist(), 1);
function gitlabMainFile(included) {
  return `include:
  - local: ${JSON.stringify(included)}

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH
      when: never
    - when: always
`;
}
function toolCommands(image, toolSteps) {
  const steps = (0, import_yaml2.parse)(toolSteps.join("\n")) ?? [];
  return [
    ...image.startsWith("node:") ? [] : ["apt-get update && apt-get install --yes nodejs npm"],
    ...steps.flatMap(({ run }) => run?.replaceAll("sudo ", "").replace(/^pipx /, "pip ") ?? [])
  ];
}
function gitlabPipeline(facts, name, image) {
  const { uses, branch, folder, toolSteps, needsSubmodules } = facts;
  const results = folder ? `${folder}/pacenote-results` : "pacenote-results";
  const commands = [
    ...toolCommands(image, toolSteps),
    `npm install --global git+https://github.com/${uses.replace("@", ".git#")}`,
    ...folder ? [`cd ${shellQuote(`./${folder}`)}`] : []
  ];
  const item = (text) => `- ${/: | #|^\W/.test(text) ? JSON.stringify(text) : text}`;
  const places = '--history gitlab --build-cache "${PACENOTE_BUILD_CACHE:-none}"';
  return `# Measures each merge request beside its base, and keeps the history of ${branch} in the package registry.
# For the note on a merge request, set the variable GITLAB_TOKEN to a token with the scope "api" and the role Reporter.
# To build each base only once, set PACENOTE_BUILD_CACHE to s3://BUCKET/PREFIX, which merge requests may only read.
.${name}:
  image: ${image}
  needs: []${needsSubmodules ? "\n  variables:\n    GIT_SUBMODULE_STRATEGY: recursive" : ""}
  before_script:
${indented(4, commands.map(item))}

.${name}-with-results:
  extends: .${name}
  artifacts:
    when: always
    paths:
      ${item(results)}
    reports:
      junit:
        ${item(`${results}/junit.xml`)}

${name}-gate:
  extends: .${name}-with-results
  interruptible: true
  rules:
    - if: $CI_MERGE_REQUEST_IID || $CI_EXTERNAL_PULL_REQUEST_IID
  script:
    - pacenote run --against base ${places}

${name}-record:
  extends: .${name}-with-results
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "push"
  script:
    - pacenote run --against last-measured ${places}
`;
}

// src/app/init/gitlab-image.ts
var IMAGES = [
  [["go.mod"], "golang:1-trixie"],
  [["Cargo.toml"], "rust:1-trixie"],
  [["package.json"], "node:24"],
  [["pyproject.toml", "setup.py", "requirements.txt"], "python:3-trixie"]
];
function gitlabImage(project) {
  const [, image = "node:24"] = IMAGES.find(([files]) => files.some((file) => project.has(file))) ?? [];
  const needsCmake = project.has("CMakeLists.txt");
  return { image, toolSteps: needsCmake ? ["- run: apt-get update && apt-get install --yes cmake"] : [] };
}

// src/app/init/pipeline-files.ts
var GITLAB_MAIN_FILE = ".gitlab-ci.yml";
async function serviceInUse(context, root) {
  if (existsSync(join(root, ".buildkite"))) return "buildkite";
  const host = hostingOf(await askGit(context, "config", "--get", "remote.origin.url"))?.host;
  const isOnGitlab = host !== "github.com" && (host?.startsWith("gitlab.") || existsSync(join(root, GITLAB_MAIN_FILE)));
  return isOnGitlab ? "gitlab" : "github";
}
function pipelineFiles(service, facts, { root, suite, project }) {
  const name = suite ? `pacenote-${suite}` : "pacenote";
  if (service === "github") {
    const workflow = githubWorkflow(facts).replace(/^name: .*/m, (line) => suite ? `${line} of ${suite}` : line);
    return { texts: { [`.github/workflows/${name}.yml`]: workflow }, notes: [] };
  }
  const path = `.${service}/${name}.yml`;
  if (service === "buildkite") {
    const advice2 = `Add a step to your pipeline that runs: buildkite-agent pipeline upload ${path}`;
    return { texts: { [path]: buildkitePipeline(facts) }, notes: [info("upload-pipeline", advice2)] };
  }
  const { image, toolSteps } = gitlabImage(project);
  const texts = { [path]: gitlabPipeline({ ...facts, toolSteps: [...toolSteps, ...facts.toolSteps] }, name, image) };
  const token = info("gitlab-token", `For notes on merge requests, set GITLAB_TOKEN as ${path} says.`);
  if (!existsSync(join(root, GITLAB_MAIN_FILE)))
    return { texts: { ...texts, [GITLAB_MAIN_FILE]: gitlabMainFile(path) }, notes: [token] };
  const advice = `Add ${path} to "include" in ${GITLAB_MAIN_FILE}. That file's own rules must run pipelines for merge requests, and its "stages", if any, must include "test": see docs/gitlab.md.`;
  return { texts, notes: [info("include-pipeline", advice), token] };
}

// src/app/init/survey.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2, posix as posix2 } from "node:path";
var MOST_BYTES = 1e8;
var COMMAND_GATES = { latency: "5%", cpu_time: "1%" };
var EXAMPLE = {
  config: { benchmarks: { example: { command: "sleep 0.01" } } },
  advice: "pacenote.yml holds an example. Put your own command there."
};
var ProjectFolder = class {
  cwd;
  /** From the top of the repository. It ends in a slash unless it is empty. */
  prefix;
  /** Whether other checkouts have this file too. It is one of this folder, or of a folder above it. */
  isCommitted;
  constructor(cwd, prefix, isCommitted) {
    this.cwd = cwd;
    this.prefix = prefix;
    this.isCommitted = isCommitted;
  }
  has(path) {
    return existsSync2(join2(this.cwd, path));
  }
  /** Empty for a file that is not there. */
  text(path) {
    return this.has(path) ? readTextFile(path, MOST_BYTES, this.cwd) : "";
  }
  /** The files with these names, here and in each folder up to the top of the repository. The nearest come first. */
  upwards(...names) {
    const paths = this.prefix.split("/").flatMap((_, depth) => names.map((name) => "../".repeat(depth) + name));
    return paths.filter((path) => this.has(path));
  }
  fromTop(path) {
    return posix2.join(this.prefix, path);
  }
};
function downloadsStep(manager, folders, lockfile) {
  const key = `pacenote-${manager}-\${{ runner.os }}-\${{ hashFiles('${lockfile.replaceAll("'", "''")}') }}`;
  return [...setupStep("actions/cache@v5", "key", key), "    path: |", ...folders.map((folder) => `      ${folder}`)];
}
function setupStep(action, input, value) {
  return [`- uses: ${action}`, "  with:", `    ${input}: ${JSON.stringify(value)}`];
}

// src/app/init/survey-project.ts
import { readdirSync as readdirSync4 } from "node:fs";

// src/app/init/cmake-project.ts
import { posix as posix4 } from "node:path";

// src/app/init/cmake-benchmarks.ts
var LIBRARY = /^(?:-l|\w+::)?(?:g|google_?)?benchmark(?:_main)?$|^\$\{(?:g|google_?)?benchmark\w*_lib|libbenchmark/i;
var SAFE_TO_SET = /bench|test|perf|develop/i;
var OTHER_SYSTEMS = ["WIN32", "MSVC", "APPLE", "ANDROID", "EMSCRIPTEN"];
function demandsOf({ words, holds }) {
  const terms = words.join(" ").split(/ (?:AND|OR) /).flatMap((term) => {
    const [, not, name] = /^(NOT )?(?:\$\{)?([\w-]+)\}?$/.exec(term) ?? [];
    return name ? [[name, holds === !not]] : [];
  });
  if (!words.includes(holds ? "OR" : "AND")) return terms;
  return [/bench/i, SAFE_TO_SET].flatMap((pattern) => terms.filter(([name]) => pattern.test(name))).slice(0, 1);
}
function defaultsIn(steps) {
  const defaults = /* @__PURE__ */ new Map();
  for (const { name, words } of steps) {
    const isCached = name === "set" && words[2] === "CACHE" && words[3] === "BOOL";
    if (!isCached && name !== "option" && name !== "cmake_dependent_option") continue;
    const value = isCached ? words[1] : words[2] ?? "OFF";
    defaults.set(words[0] ?? "", value?.includes("$") ? void 0 : /^(on|true|yes|y|1)$/i.test(value ?? ""));
  }
  return defaults;
}
function benchmarkProgramsIn(steps) {
  const named = (...names) => steps.filter(({ name }) => names.includes(name));
  const about = (target, name) => named(name).filter(({ words }) => words[0] === target);
  const ownLibraries = new Set(
    named("add_library").flatMap(({ words }) => words.includes("IMPORTED") ? [] : words[0] ?? [])
  );
  const linksIt = (items, seen = /* @__PURE__ */ new Set()) => items.some((item) => {
    if (!ownLibraries.has(item)) return LIBRARY.test(item);
    if (seen.has(item)) return false;
    const links = [...about(item, "target_link_libraries"), ...about(item, "add_library")];
    return links.some(({ words }) => linksIt(words.slice(1), seen.add(item)));
  });
  const defaults = defaultsIn(steps);
  const assigned = new Set(named("set").map(({ words }) => words[0]));
  const isOption = (name) => defaults.has(name) || /bench|test/i.test(name) && !assigned.has(name) && !/_FOUND$|_ADDED$|_POPULATED$/.test(name);
  const programs = /* @__PURE__ */ new Map();
  for (const { words, conditions } of named("add_executable")) {
    const [target = ""] = words;
    const link = about(target, "target_link_libraries").find((step) => linksIt(step.words.slice(1)));
    const demands = [...conditions, ...link?.conditions ?? []].flatMap(demandsOf);
    const properties = about(target, "set_target_properties").flatMap((step) => step.words);
    const file = properties.findLast((_, at) => properties[at - 1] === "OUTPUT_NAME") ?? target;
    const isElsewhere = demands.some(([name, value]) => value && OTHER_SYSTEMS.includes(name));
    if (!link || isElsewhere || programs.has(target) || !/^[\w.+-]+$/.test(target + file)) continue;
    const options = demands.filter(([name, value]) => isOption(name) && defaults.get(name) !== value);
    programs.set(target, { target, file, options: new Map(options) });
  }
  const all = [...programs.values()];
  const safe = all.filter(({ options }) => [...options.keys()].every((name) => SAFE_TO_SET.test(name)));
  return safe.length > 0 ? safe : all;
}

// src/app/init/cmake-walk.ts
import { readdirSync } from "node:fs";
import { join as join3, posix as posix3 } from "node:path";

// src/app/init/cmake-syntax.ts
var TOKEN = /#\[(=*)\[[\s\S]*?\]\1\]|#.*|\[(=*)\[(?<bracketed>[\s\S]*?)\]\2\]|"(?<quoted>(?:[^"\\]|\\[\s\S])*)"|(?<plain>[()]|(?:[^\s()#"\\]|\\.)+)/g;
var BLOCKS = ["if", "foreach", "while", "function", "macro"];
function flatCommandsIn(text) {
  const commands = [];
  let [name, depth] = ["", 0];
  for (const { groups: { bracketed, quoted, plain } = {} } of text.matchAll(TOKEN)) {
    const word = bracketed ?? quoted ?? plain;
    if (word === void 0) continue;
    if (plain === ")") depth = Math.max(0, depth - 1);
    else if (plain === "(") {
      if (depth++ === 0) commands.push({ name, args: [], body: [] });
    } else if (depth === 0) name = word.toLowerCase();
    else commands.at(-1)?.args.push({ text: word, isQuoted: plain === void 0 });
  }
  return commands;
}
function parseCmake(text) {
  const top = [];
  const open = [];
  for (const command of flatCommandsIn(text)) {
    if (command.name === `end${open.at(-1)?.name}`) open.pop();
    else {
      (open.at(-1)?.body ?? top).push(command);
      if (BLOCKS.includes(command.name)) open.push(command);
    }
  }
  return top;
}

// src/app/init/cmake-walk.ts
var MOST_STEPS = 1e5;
var TOP = "/project";
var PATH_PARTS = {
  NAME: (path) => posix3.basename(path),
  NAME_WE: (path) => posix3.basename(path).replace(/\..*/, ""),
  NAME_WLE: (path) => posix3.parse(path).name
};
function expand(args, variables) {
  const once = (text) => text.replace(/\$\{([^${}]+)\}/g, (whole, name) => variables.get(name) ?? whole);
  return args.flatMap(({ text, isQuoted }) => {
    const value = once(once(text));
    return isQuoted ? value : value.split(";").filter(Boolean);
  });
}
function pathIn(folder, path) {
  return posix3.relative(TOP, posix3.resolve(TOP, folder, path)) || ".";
}
function keywordArguments([first = "", ...rest], variables) {
  const isArgv = first === "PARSE_ARGV";
  const [prefix, flags, single, many, ...given] = isArgv ? rest.slice(1) : [first, ...rest];
  const keywords = [flags, single, many].join(";").split(";");
  const values = /* @__PURE__ */ new Map();
  let keyword = "UNPARSED_ARGUMENTS";
  for (const word of isArgv ? (variables.get("ARGV") ?? "").split(";").slice(Number(rest[0])) : given) {
    if (keywords.includes(word)) keyword = word;
    else values.set(keyword, [...values.get(keyword) ?? [], word]);
  }
  return keywords.map((each) => [`${prefix}_${each}`, values.get(each)?.join(";") ?? ""]);
}
var Walk = class {
  steps = [];
  #project;
  #isForeign;
  #routines = /* @__PURE__ */ new Map();
  /** The files and functions that are being followed. */
  #entered = /* @__PURE__ */ new Set();
  constructor(project, isForeign) {
    this.#project = project;
    this.#isForeign = isForeign;
  }
  enter(folder, { variables, conditions }) {
    const own = new Map(variables).set("CMAKE_CURRENT_SOURCE_DIR", posix3.join(TOP, folder));
    if (!own.has("CMAKE_SOURCE_DIR")) own.set("CMAKE_SOURCE_DIR", posix3.join(TOP, folder));
    this.#read(posix3.join(folder, "CMakeLists.txt"), { folder, variables: own, conditions });
  }
  #unlessInside(part, follow) {
    if (this.#entered.has(part)) return;
    this.#entered.add(part);
    follow();
    this.#entered.delete(part);
  }
  #read(file, scope) {
    const outer = scope.variables.get("CMAKE_CURRENT_LIST_DIR") ?? TOP;
    scope.variables.set("CMAKE_CURRENT_LIST_DIR", posix3.join(TOP, posix3.dirname(file)));
    this.#unlessInside(file, () => this.#follow(parseCmake(this.#project.text(file)), scope));
    scope.variables.set("CMAKE_CURRENT_LIST_DIR", outer);
  }
  #follow(commands, outer) {
    let scope = outer;
    for (const command of commands) {
      if (this.steps.length >= MOST_STEPS) break;
      const words = expand(command.args, scope.variables);
      if (command.name === "add_subdirectory") words[0] = pathIn(scope.folder, words[0] ?? "");
      this.steps.push({ name: command.name, words, conditions: scope.conditions });
      this.#take(command, words, scope);
      const isExit = command.name === "if" && command.body.at(-1)?.name === "return";
      if (isExit) scope = { ...scope, conditions: [...scope.conditions, { words, holds: false }] };
    }
  }
  #take(command, words, scope) {
    const { name, body } = command;
    const [first = "", ...rest] = words;
    const routine = this.#routines.get(name);
    if (routine) this.#unlessInside(routine, () => this.#call(routine, words, scope));
    else if (name === "function" || name === "macro") this.#routines.set(first.toLowerCase(), command);
    else if (name === "if") this.#branch(words, body, scope);
    else if (name === "foreach") {
      const listed = rest.slice(2).flatMap((list) => scope.variables.get(list)?.split(";") ?? []);
      for (const item of rest[0] !== "IN" ? rest : rest[1] === "LISTS" ? listed : rest.slice(2)) {
        scope.variables.set(first, item);
        this.#follow(body, scope);
      }
    } else if (name === "add_subdirectory") {
      if (!this.#isForeign(first)) this.enter(first, scope);
    } else if (name === "include") {
      const modules = (scope.variables.get("CMAKE_MODULE_PATH") ?? "").split(";");
      const paths = first.includes(".") ? [first] : modules.map((folder) => posix3.join(folder, `${first}.cmake`));
      const file = paths.map((path) => pathIn(scope.folder, path)).find((path) => this.#project.has(path));
      if (file && /\.(cmake|txt)$/.test(file)) this.#read(file, scope);
    } else
      for (const [variable, value] of this.#assignmentsOf(name, words, scope)) scope.variables.set(variable, value);
  }
  #branch(first, body, scope) {
    const starts = [-1, ...body.flatMap(({ name }, at) => name === "else" || name === "elseif" ? at : [])];
    const earlier = [];
    for (const [index, start] of starts.entries()) {
      const opening = body[start];
      const words = !opening ? first : opening.name === "else" ? [] : expand(opening.args, scope.variables);
      const conditions = [...scope.conditions, ...earlier, { words, holds: true }];
      this.#follow(body.slice(start + 1, starts[index + 1]), { ...scope, conditions });
      earlier.push({ words, holds: false });
    }
  }
  #call({ name, args, body }, words, scope) {
    const variables = name === "macro" ? scope.variables : new Map(scope.variables);
    const parameters = args.slice(1);
    for (const [at, { text }] of parameters.entries()) variables.set(text, words[at] ?? "");
    for (const [at, word] of words.entries()) variables.set(`ARGV${at}`, word);
    variables.set("ARGV", words.join(";")).set("ARGN", words.slice(parameters.length).join(";"));
    this.#follow(body, { ...scope, variables });
  }
  #assignmentsOf(name, words, { folder, variables }) {
    const [first = "", second = "", third = "", fourth = "", ...others] = words;
    const call = `${name} ${first}`;
    if (name === "set")
      return [[first, words.slice(1, words.includes("CACHE") ? words.indexOf("CACHE") : void 0).join(";")]];
    if (name === "project")
      return [
        ["PROJECT_NAME", first],
        ["CMAKE_PROJECT_NAME", variables.get("CMAKE_PROJECT_NAME") ?? first],
        ["PROJECT_SOURCE_DIR", posix3.join(TOP, folder)]
      ];
    if (name === "get_filename_component") return PATH_PARTS[third] ? [[first, PATH_PARTS[third](second)]] : [];
    if (name === "cmake_parse_arguments") return keywordArguments(words, variables);
    if (call === "list APPEND") return [[second, [variables.get(second) ?? [], words.slice(2)].flat().join(";")]];
    if (call === "string REPLACE") return [[fourth, others.join("").replaceAll(second, () => third)]];
    if (call === "string TOUPPER") return [[third, second.toUpperCase()]];
    if (call === "file GLOB") return [[second, this.#filesFor(words.slice(2), folder).join(";")]];
    return [];
  }
  #filesFor(words, folder) {
    const from = posix3.resolve(TOP, folder, words[words.indexOf("RELATIVE") + 1] ?? "");
    const paths = words.flatMap((word) => {
      const { dir, base } = posix3.parse(pathIn(folder, word));
      if (!base.includes("*") || !this.#project.has(dir)) return [];
      return readdirSync(join3(this.#project.cwd, dir)).filter(nameMatcher(base)).map((file) => posix3.join(TOP, dir, file));
    });
    return paths.sort().map((path) => words.includes("RELATIVE") ? posix3.relative(from, path) : path);
  }
};
function walkCmake(project, folder, isForeign) {
  const walk = new Walk(project, isForeign);
  walk.enter(folder, { variables: /* @__PURE__ */ new Map(), conditions: [] });
  return walk.steps;
}

// src/app/init/cmake-project.ts
var BUILD = "build-pacenote";
var FLAGS = "-falign-functions=64 -g1";
var SOURCE_FOLDERS = [".", "bench", "benchmark", "benchmarks"];
var VENDORED = /(^|\/)(third[_-]?party|3rd[_-]?party|extern(als?)?|vendor|_?deps)(\/|$)/i;
var DOWNLOADS = ["fetchcontent_declare", "cpmaddpackage", "cpmfindpackage", "externalproject_add"];
var PACKAGE_LISTS = ["vcpkg.json", "conanfile.txt", "conanfile.py"];
function submodulesOf(project) {
  const text = project.text(project.upwards(".gitmodules").at(-1) ?? ".gitmodules");
  return [...text.matchAll(/^\s*path\s*=\s*(.*\S)/gm)].map(([, path = ""]) => path);
}
function mentionsLibrary(steps, commands) {
  return steps.some(({ name, words }) => commands.includes(name) && words.some((word) => /benchmark/i.test(word)));
}
function replacesFlags(steps) {
  return steps.some(
    ({ name, words: [variable = "", ...value] }) => name === "set" && /^CMAKE_C(XX)?_FLAGS$/.test(variable) && !value.join().includes(`\${${variable}}`)
  );
}
function downloadsBranch(steps) {
  const isBranch = (word) => /(^|^origin\/|#)(main|master|develop|trunk|HEAD)$/.test(word);
  const isUnpinned = (words) => words.includes("GIT_REPOSITORY") && !words.includes("GIT_TAG") && !words.includes("VERSION");
  return steps.some(({ name, words }) => DOWNLOADS.includes(name) && (words.some(isBranch) || isUnpinned(words)));
}
function scriptFor(source, programs, steps, isInstalled) {
  const options = new Map(programs.flatMap((program) => [...program.options]));
  if (!isInstalled && !steps.some(({ words }) => words.join().includes("BENCHMARK_ENABLE_TESTING")))
    options.set("BENCHMARK_ENABLE_TESTING", false);
  const alignsByCompiler = replacesFlags(steps);
  const configure = [
    ...alignsByCompiler ? [`CC="\${CC:-cc} ${FLAGS}" CXX="\${CXX:-c++} ${FLAGS}"`] : [],
    `cmake -S ${source} -B ${BUILD} -DCMAKE_BUILD_TYPE=Release`,
    ...alignsByCompiler ? [] : [`-DCMAKE_C_FLAGS="$CFLAGS ${FLAGS}" -DCMAKE_CXX_FLAGS="$CXXFLAGS ${FLAGS}"`],
    // It wins over the folders that a project gives for all build types.
    `-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/${BUILD}/bin"`,
    ...[...options].map(([name, value]) => `-D${name}=${value ? "ON" : "OFF"}`)
  ];
  const targets = programs.map(({ target }) => target).join(" ");
  return [
    `mkdir -p ${BUILD} && echo '*' > ${BUILD}/.gitignore`,
    configure.join(" "),
    `cmake --build ${BUILD} --parallel "$(getconf _NPROCESSORS_ONLN)" --target ${targets}`
  ];
}
function benchmarksFor(programs) {
  return Object.fromEntries(
    programs.map(({ target, file }) => [
      target,
      // Two programs may have cases of one name.
      { harness: "googlebench", program: `${BUILD}/bin/${file}`, ...programs.length > 1 && { prefix: `${target}/` } }
    ])
  );
}
function surveyCmake(project) {
  const submodules = submodulesOf(project);
  const isForeign = (folder) => VENDORED.test(folder) || project.has(posix4.join(folder, "include/benchmark/benchmark.h")) || submodules.some((path) => `${project.fromTop(folder)}/`.startsWith(`${path}/`));
  for (const source of SOURCE_FOLDERS) {
    const steps = source === "." || !isForeign(source) ? walkCmake(project, source, isForeign) : [];
    const programs = benchmarkProgramsIn(steps);
    if (programs.length === 0 || source !== "." && !steps.some(({ name }) => name === "project")) continue;
    const isCopied = steps.some(
      ({ name, words: [path = ""] }) => name === "add_subdirectory" && /benchmark/i.test(path) && isForeign(path)
    );
    const isInstalled = !isCopied && !mentionsLibrary(steps, DOWNLOADS);
    const list = PACKAGE_LISTS.find((name) => project.has(name));
    const run = scriptFor(source, programs, steps, isInstalled);
    const launch = downloadsBranch(steps) ? { setup: run } : { build: { run, outputs: [BUILD] } };
    return {
      kind: "a CMake project with Google Benchmark",
      config: { ...launch, benchmarks: benchmarksFor(programs) },
      toolSteps: isInstalled || mentionsLibrary(steps, ["find_package"]) ? ["- run: sudo apt-get update && sudo apt-get install -y libbenchmark-dev"] : [],
      needsSubmodules: submodules.length > 0,
      advice: list ? `Add the steps that install the packages of ${list} to "${Object.keys(launch)}", and their toolchain file to its cmake command.` : "If the build needs other libraries, add a step that installs them to the workflow."
    };
  }
  return void 0;
}

// src/app/init/node-project.ts
import { join as join5, posix as posix5 } from "node:path";

// src/app/init/backend.ts
import { statSync } from "node:fs";
import { join as join4 } from "node:path";
var BACKEND_GATES = { latency: "5%", total_cpu_time: "5%", server_memory_growth: "5%" };
var CLIENTS = {
  postgres: /^(pg|postgres|pg-promise|pg-boss|slonik|graphile-worker|psycopg2?(-binary)?|asyncpg|pg8000)$/,
  redis: /^(redis|ioredis|iovalkey|@redis\/client|bull|bullmq|django-redis|rq|arq)$/,
  other: /^(mysql2?|mariadb|mysqlclient|pymysql|mongodb|mongoose|pymongo|amqplib|pika|kafkajs|memcached)$/
};
var START_POSTGRES = [
  `PATH=$PATH:$(printf '%s\\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)`,
  'cd "$PACENOTE_DATA"',
  "# PostgreSQL refuses to run as root.",
  "as=; if ((EUID == 0)); then chown postgres .; as='setpriv --reuid postgres --regid postgres --clear-groups'; fi",
  "test -f PG_VERSION || $as initdb -D . -U postgres -A trust -E UTF8 --no-locale --no-sync",
  "exec $as postgres -D . -h 127.0.0.1 -p $PORT -k '' -F\n"
].join("\n");
var START_REDIS = `redis-server --bind 127.0.0.1 --port $PORT --dir "$PACENOTE_DATA" --save ''`;
var POSTGRES_URL = "postgres://postgres@127.0.0.1:$DB_PORT/postgres";
var POSTGRES_PARTS = [
  [/UR[LI]$/, POSTGRES_URL],
  [/HOST$/, "127.0.0.1"],
  [/PORT$/, "$DB_PORT"],
  [/(USER|NAME|DB|DATABASE)$/, "postgres"]
];
var POSTGRES_VARIABLE = /\b(?:[A-Z]+_)*(?:DATABASE_|POSTGRES(?:QL)?_|DB_|PG_?)(?:UR[LI]|HOST|PORT|USER|(?:USER)?NAME|DB|DATABASE)\b/g;
var REDIS_PARTS = [
  [/UR[LI]$/, "redis://127.0.0.1:$CACHE_PORT"],
  [/HOST$/, "127.0.0.1"],
  [/PORT$/, "$CACHE_PORT"]
];
var REDIS_VARIABLE = /\b(?:[A-Z]+_)*REDIS_(?:UR[LI]|HOST|PORT)\b/g;
var GIVEN = ["DB_HOST", "DB_PORT"];
var TAKEN_NAMES = ["db", "cache", "server", "total", "pacenote"];
function variablesFor(names, parts) {
  const own = names.filter((name) => !GIVEN.includes(name));
  return Object.fromEntries(own.map((name) => [name, parts.find(([end]) => end.test(name))?.[1] ?? ""]));
}
function listens(project, name, command) {
  const port = new RegExp(String.raw`\b(PORT|${portVariable(name)})\b`);
  const files = command.split(/\s+/).filter((word) => project.has(word) && statSync(join4(project.cwd, word)).isFile());
  const sources = files.map((file) => project.text(file));
  return port.test(command) || sources.some((text) => port.test(text) && /\b(listen|serve|run)\(/.test(text));
}
function backendOf(project, application) {
  const { procfile, dependencies, sources, migrations, script, expand: expand2 = (command) => command } = application;
  const mentioned = (pattern) => [...new Set(sources.flatMap((text) => text.match(pattern) ?? []))];
  const uses = (client) => dependencies.some((name) => client.test(name));
  const prisma = /\bdatasource\b[^}]*"postgres(?:ql)?"[^}]*/.exec(project.text("prisma/schema.prisma"))?.[0];
  const [env, services] = [{}, {}];
  const [packages, advice] = [[], []];
  if (uses(CLIENTS.redis)) {
    Object.assign(env, variablesFor(["REDIS_URL", ...mentioned(REDIS_VARIABLE)], REDIS_PARTS));
    services.cache = { run: START_REDIS, protocol: "redis" };
    packages.push("redis-server");
  }
  if (prisma || uses(CLIENTS.postgres)) {
    const ofPrisma = [...(prisma ?? "").matchAll(/\b(?:url|directUrl) *= *env\("(\w+)"\)/g)].map(
      ([, name = ""]) => name
    );
    const named = mentioned(POSTGRES_VARIABLE);
    Object.assign(env, variablesFor(["DATABASE_URL", ...named], POSTGRES_PARTS));
    for (const name of ofPrisma) env[name] = POSTGRES_URL;
    const isLedHere = ofPrisma.length > 0 || named.some((name) => /(UR[LI]|PORT)$/.test(name));
    const seed = isLedHere ? procfile.release ? [procfile.release] : migrations : [];
    services.db = {
      run: START_POSTGRES,
      ready: { log: "ready to accept connections" },
      protocol: "postgres",
      ...seed.length > 0 && { seed: script(seed.join(" && ")) },
      "keep-data": true
    };
    packages.push("postgresql");
    if (!isLedHere) advice.push("Make the code take its database from $DATABASE_URL.");
    advice.push('Let "services.db.seed" make the tables, with enough rows for a slow query to show.');
  }
  for (const [given, command] of procfile.others) {
    const name = TAKEN_NAMES.includes(given) || !/^[a-z]/.test(given) ? `app-${given}` : given;
    const isHttp = listens(project, name, expand2(command));
    services[name] = { run: script(command), ...isHttp && { protocol: "http" } };
    if (isHttp) env[`${stemOf(name).toUpperCase()}_URL`] = `http://127.0.0.1:$${portVariable(name)}`;
  }
  const unknown = dependencies.filter((name) => CLIENTS.other.test(name));
  if (unknown.length > 0)
    advice.push(`Add to "services" what ${unknown.join(" and ")} connect${unknown.length > 1 ? "" : "s"} to.`);
  if (!procfile.web && Object.keys(services).length + unknown.length === 0) return void 0;
  if (packages.length > 0) advice.unshift(`The machine needs ${packages.join(" and ")}.`);
  const install = `- run: sudo apt-get update && sudo apt-get install --yes ${packages.join(" ")}`;
  return {
    config: { ...Object.keys(env).length > 0 && { env }, ...Object.keys(services).length > 0 && { services } },
    toolSteps: packages.length > 0 ? [install] : [],
    advice: advice.join(" ")
  };
}

// src/app/init/procfile.ts
var NOT_RUNNING = ["web", "release", "postdeploy", "console", "shell", "rake", "test"];
var STORES = /^(?:\S*\/)?(?:redis-server|postgres|pg_ctl)\b/;
function readProcfile(project) {
  const lines = project.text("Procfile").matchAll(/^[ \t]*([\w-]+)[ \t]*:[ \t]*(\S.*?)[ \t]*$/gm);
  const commands = new Map([...lines].map(([, name = "", command = ""]) => [name.toLowerCase(), command]));
  return {
    web: commands.get("web"),
    release: commands.get("release"),
    others: [...commands].filter(([name, command]) => !NOT_RUNNING.includes(name) && !STORES.test(command))
  };
}

// src/app/init/server-recipe.ts
var SERVER_GATES = { latency: "5%", server_cpu_time: "1%" };
var MOST_SOURCE_FILES = 2e3;
var NOT_THE_SERVER = [
  "**/{node_modules,venv,dist,build,coverage,public,static,examples,test,tests,__tests__}/**",
  "**/*.{test,spec,min,d}.*"
];
function sourcesOf(project, glob, comment) {
  return globSync(glob, { cwd: project.cwd, ignore: NOT_THE_SERVER, deep: 5 }).sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1)).slice(0, MOST_SOURCE_FILES).map((file) => project.text(file).replace(comment, ""));
}
function serverRecipe(server, routes, backend) {
  const path = routes.find((route) => !/health|ready|live|ping|metrics|favicon/.test(route)) ?? routes[0];
  const gate = backend ? BACKEND_GATES : SERVER_GATES;
  const benchmarks = path && { [path.slice(1).replace(/\W+/g, "-") || "home"]: { http: path, concurrency: 8, gate } };
  const advice = path ? `The server must listen on ${server.port ? `port ${server.port}` : "$PORT"} and answer ${path}. Put the paths that matter into pacenote.yml.` : 'Its source shows no path to ask for, so pacenote.yml holds an example. Replace "command" there with a line such as "http: /search?q=a".';
  return {
    config: { ...backend?.config, server, ...benchmarks ? { benchmarks } : EXAMPLE.config },
    advice: `${advice} ${backend?.advice ?? ""}`.trimEnd(),
    toolSteps: backend?.toolSteps
  };
}

// src/app/init/node-server.ts
var MIGRATIONS = [
  ["db:migrate", "migrate"],
  ["db:seed", "seed"]
];
var FRAMEWORKS = ["express", "fastify", "koa", "hono", "next", "@nestjs/core"];
var PATH = /['"`](\/[\w./-]*)['"`]/.source;
var OWN_ROUTE = new RegExp(
  String.raw`(?:\b(?:app|server|fastify)\.get\(|\b(?:url|path|pathname)\s*[!=]==?)\s*${PATH}`,
  "g"
);
var ROUTER_ROUTE = new RegExp(String.raw`\b\w*[rR]outer\.get\(\s*${PATH}`, "g");
var MOUNT = new RegExp(String.raw`(?:\.(?:use|route)\(|\bprefix:)\s*${PATH}`, "g");
var CONTROLLER_ROUTE = /@Controller\((?:['"]([\w/-]*)['"])?\).*?@Get\((?:['"]([\w/-]*)['"])?\)/s;
function usesFramework({ dependencies = {} }) {
  return FRAMEWORKS.some((name) => name in dependencies);
}
function joined(...parts) {
  return `/${parts.join("/").split("/").filter(Boolean).join("/")}`;
}
function routesIn(project, { dependencies = {} }, sources) {
  if ("next" in dependencies)
    return globSync("{,src/}{app/page,pages/index}.*", { cwd: project.cwd }).length > 0 ? ["/"] : [];
  const found = (pattern) => sources.flatMap((source) => [...source.matchAll(pattern)].map(([, path = ""]) => path));
  const [globalPrefix] = found(/setGlobalPrefix\(['"]([\w/-]*)['"]/g);
  const controllers = sources.map((source) => CONTROLLER_ROUTE.exec(source)).filter((match) => match !== null);
  const mounts = [...new Set(found(MOUNT))];
  const routed = mounts.length > 1 ? [] : found(ROUTER_ROUTE).map((path) => joined(mounts[0], path));
  return [...found(OWN_ROUTE), ...routed, ...controllers.map(([, group, path]) => joined(globalPrefix, group, path))];
}
function backendFor(project, manifest, runner, sources) {
  const { dependencies = {}, scripts = {} } = manifest;
  const steps = MIGRATIONS.flatMap((names) => names.find((name) => name in scripts) ?? []);
  return backendOf(project, {
    procfile: readProcfile(project),
    dependencies: Object.keys(dependencies),
    sources,
    migrations: steps.map((name) => `${runner} run ${name}`),
    script: withOwnPrograms,
    expand: (command) => scripts[/^(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/.exec(command)?.[1] ?? ""] ?? command
  });
}
function withOwnPrograms(command) {
  const needsNone = command.split(/&&|;/).every((part) => /^ *(node|npm|npx|pnpm|yarn|bun) /.test(part));
  return needsNone ? command : ["PATH=$PWD/node_modules/.bin:$PATH", command];
}
function nodeServer(project, manifest, runner) {
  const sources = sourcesOf(project, "**/*.{js,mjs,cjs,ts,mts,cts}", /^[ \t]*(\/\/|\/?\*).*/gm);
  const mention = (pattern) => sources.map((source) => pattern.exec(source) ?? void 0).find(Boolean);
  const port = mention(/\benv\b.{0,3}PORT\b|\bPORT\b.*\benv\b/) ? void 0 : mention(/(?:\.listen\((?:\{\s*port:)?|\b(?:port|PORT) =)\s*(\d{2,5})\b/)?.[1];
  const { web } = readProcfile(project);
  const answersAnyPath = !usesFramework(manifest) && !mention(/\breq(uest)?\.url\b/);
  return serverRecipe(
    { run: web ? withOwnPrograms(web) : `${runner} start`, ...port && { port: Number(port) } },
    answersAnyPath ? ["/"] : routesIn(project, manifest, sources),
    backendFor(project, manifest, runner, sources)
  );
}

// src/app/init/node-project.ts
var DEFAULT_NODE = 24;
function benchPackageOf(project) {
  const name = BENCH_FOLDERS.find((each) => project.has(`${each}/package.json`));
  if (name === void 0) return void 0;
  const isCommitted = (path) => project.isCommitted(posix5.join(name, path));
  const folder = new ProjectFolder(join5(project.cwd, name), `${project.prefix}${name}/`, isCommitted);
  return {
    name,
    folder,
    manifest: readManifest(folder, "package.json"),
    manager: packageManagerOf(folder, !isMemberOfWorkspace(folder))
  };
}
function installOf({ name, folder, manifest, manager }) {
  const needsNothing = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length === 0;
  return needsNothing || isMemberOfWorkspace(folder) ? [] : [`(cd ${name} && ${manager.install})`];
}
function benchRecipe(project, manifest, manager, inner) {
  const ofInner = inner && benchmarksOf(inner.folder, inner.manifest, inner.manager, [""]);
  if (ofInner)
    return { config: { benchmarks: { bench: { ...ofInner.entry, cwd: inner.name } } }, advice: ofInner.advice };
  const own = benchmarksOf(
    project,
    manifest,
    manager,
    BENCH_FOLDERS.map((name) => `${name}/`)
  );
  return own && { config: { benchmarks: { bench: own.entry } }, advice: own.advice };
}
function recipeFor(project, manifest, manager) {
  const [{ name: packageName, scripts = {}, bin, main, exports }, { runner }] = [manifest, manager];
  const [program] = typeof bin === "object" ? Object.values(bin) : [bin];
  if (readProcfile(project).web || scripts.start && (usesFramework(manifest) || !program))
    return nodeServer(project, manifest, runner);
  const entry = main ?? (project.has("index.js") ? "index.js" : void 0);
  const hasRootExport = exports && Object.keys(exports).every((key, _, keys) => !key.startsWith(".") || keys.includes("."));
  const node = isPlugAndPlay(project, manager) ? `${runner} node` : "node";
  const command = program && `${node} ${JSON.stringify(program)} --help` || hasRootExport && packageName && `${node} --eval ${JSON.stringify(`import('${packageName}')`)}` || entry && `${node} ${JSON.stringify(entry)}`;
  if (!command) return EXAMPLE;
  return {
    config: { benchmarks: { startup: { command, gate: COMMAND_GATES } } },
    advice: "pacenote.yml times the start-up. Add the work that matters."
  };
}
function nodeVersionFile(project) {
  const pinned = project.upwards(".nvmrc", ".node-version", ".tool-versions").find((path) => posix5.basename(path) !== ".tool-versions" || /^node(js)?\s/m.test(project.text(path)));
  const namesNode = (path) => {
    const { volta, engines, devEngines } = readManifest(project, path);
    const runtimes = [devEngines?.runtime ?? []].flat();
    return Boolean(volta?.node ?? engines?.node ?? runtimes.find(({ name }) => name === "node")?.version);
  };
  return pinned ?? project.upwards("package.json").find(namesNode);
}
function breaksNpmCache(project) {
  const top = "../".repeat(project.prefix.split("/").length - 1);
  const { packageManager, devEngines } = readManifest(project, `${top}package.json`);
  const names = [packageManager, ...[devEngines?.packageManager ?? []].flat().map(({ name }) => name)];
  const lockfiles = [...NPM_LOCKFILES, "yarn.lock"].map((name) => top + name);
  return names.some((name) => /^\^?npm(@|$)/.test(name ?? "")) && !lockfiles.some((path) => project.has(path) && project.isCommitted(path));
}
function nodeSteps(project, { runner, lockfile }) {
  const file = nodeVersionFile(project);
  const step = file ? setupStep("actions/setup-node@v6", "node-version-file", project.fromTop(file)) : setupStep("actions/setup-node@v6", "node-version", DEFAULT_NODE);
  if (runner === "npm" && lockfile)
    return [...step, "    cache: npm", `    cache-dependency-path: ${JSON.stringify(project.fromTop(lockfile))}`];
  return breaksNpmCache(project) ? [...step, "    package-manager-cache: false"] : step;
}
function surveyNode(project) {
  const [manifest, manager] = [readManifest(project, "package.json"), packageManagerOf(project)];
  const inner = benchPackageOf(project);
  const ofBenchmarks = benchRecipe(project, manifest, manager, inner);
  const { config, advice, toolSteps = [] } = ofBenchmarks ?? recipeFor(project, manifest, manager);
  const innerInstall = inner && ofBenchmarks ? installOf(inner) : [];
  const steps = [
    manager.install,
    ...manifest.scripts?.build ? [`${manager.runner} run build`] : [],
    // It may copy the built project.
    ...innerInstall
  ];
  const run = steps.length > 1 ? steps : manager.install;
  const isLocked = manager.lockfile && (innerInstall.length === 0 || inner?.manager.lockfile);
  return {
    kind: "a Node project",
    config: { ...isLocked ? { build: { run } } : { setup: run }, ...config },
    toolSteps: [...nodeSteps(project, manager), ...toolSteps],
    advice
  };
}

// src/app/init/pytest-paths.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { join as join6, posix as posix6 } from "node:path";
var BENCHMARK = /\bdef test\w*\([^)]*\bbenchmark\b/;
var OWN_FOLDER = /^(?:.*?\/)??(?:bench\w*|perf|performance)(?=\/)/;
var USUAL_NAME = /(?:^|\/)test_[^/]*$|_test\.py$/;
var NOT_SOURCE = /^(?:\..*|node_modules|build|dist|__pycache__)$/;
function entriesOf(project, folder) {
  try {
    return readdirSync2(join6(project.cwd, folder), { withFileTypes: true });
  } catch {
    return [];
  }
}
function pythonFilesIn(project, folder) {
  return entriesOf(project, folder).flatMap((entry) => {
    const path = posix6.join(folder, entry.name);
    if (!entry.isDirectory()) return path.endsWith(".py") ? [path] : [];
    return NOT_SOURCE.test(entry.name) || project.has(`${path}/pyvenv.cfg`) ? [] : pythonFilesIn(project, path);
  });
}
function benchmarkPaths(project) {
  const files = pythonFilesIn(project, ".").filter((path) => !path.endsWith("conftest.py") && BENCHMARK.test(project.text(path))).sort();
  const folders = files.flatMap((path) => OWN_FOLDER.exec(path)?.[0] ?? []);
  if (folders.length < files.length) return [];
  return files.every((path) => USUAL_NAME.test(path)) ? [...new Set(folders)] : files;
}

// src/app/init/python-manifest.ts
var PURPOSES = ["dev", "test", "tests", "testing", "bench", "benchmark", "benchmarks"];
function tablesIn(text) {
  const tables = text.matchAll(/^\[+([\w."' -]+)\]+(.*?)(?=^\[|$(?![\s\S]))/gms);
  return [...tables].map(([, name = "", body = ""]) => [name.replace(/["' ]/g, ""), body]);
}
function keysOf(tables, table) {
  const body = tables.find(([name]) => name === table)?.[1] ?? "";
  return body.split(/^(?=["']?[\w-]+["']? *=)/m).flatMap((entry) => {
    const [, name, value = ""] = /^["']?([\w-]+)["']? *=(.*)/s.exec(entry) ?? [];
    return name ? [[name, value]] : [];
  });
}
function forTests(lists) {
  const usual = lists.filter(([name]) => PURPOSES.includes(name));
  const chosen = usual.length > 0 ? usual : lists.filter(([, text]) => /\bpytest\b/.test(text)).slice(0, 1);
  return [...new Set(chosen.map(([name]) => name))];
}
var PythonManifest = class {
  #project;
  #tables;
  constructor(project) {
    this.#project = project;
    this.#tables = tablesIn(project.text("pyproject.toml"));
  }
  /** Whether pyproject.toml has this table, or one inside it. */
  has(table) {
    return this.#tables.some(([name]) => `${name}.`.startsWith(`${table}.`));
  }
  /** The value of a key of pyproject.toml, if it is a string. */
  text(table, key) {
    const value = keysOf(this.#tables, table).find(([name]) => name === key)?.[1] ?? "";
    return /^ *(["'])(.*?)\1/.exec(value)?.[2];
  }
  backend() {
    return this.text("build-system", "build-backend") ?? "setuptools";
  }
  groups() {
    return forTests(keysOf(this.#tables, "dependency-groups"));
  }
  poetryGroups() {
    return forTests(
      this.#tables.flatMap(([table, body]) => {
        const name = /^tool\.poetry\.group\.([\w-]+)/.exec(table)?.[1];
        return name ? [[name, body]] : [];
      })
    );
  }
  extras() {
    const script = /\bextras_require\b.*/s.exec(this.#project.text("setup.py"))?.[0] ?? "";
    return forTests([
      ...keysOf(this.#tables, "project.optional-dependencies"),
      ...keysOf(this.#tables, "tool.poetry.extras"),
      ...keysOf(tablesIn(this.#project.text("setup.cfg")), "options.extras_require"),
      ...[...script.matchAll(/["']([\w-]+)["'] *:/g)].map(([, name = ""]) => [name, ""])
    ]);
  }
  requirementFiles() {
    const paths = PURPOSES.flatMap((name) => [
      `requirements-${name}.txt`,
      `requirements_${name}.txt`,
      `${name}-requirements.txt`,
      `requirements/${name}.txt`,
      `${name}/requirements.txt`
    ]);
    return ["requirements.txt", ...paths].filter((path) => this.#project.has(path));
  }
};

// src/app/init/python-server.ts
var ROUTE = /^@app\.(?:get\(|route\((?!.*\bmethods\b(?!.*GET)))\s*['"](\/[\w./-]*)['"]/gm;
function packagesIn(text) {
  return [...text.toLowerCase().matchAll(/(?:^|["'[,])[ \t]*([a-z][\w-]*)/gm)].map(([, name = ""]) => name);
}
function pythonServer(project, requirementFiles) {
  const procfile = readProcfile(project);
  const packagesOf = (files) => files.flatMap((file) => packagesIn(project.text(file)));
  const dependencies = [...new Set(packagesOf(["pyproject.toml", "setup.py", "requirements.txt"]))];
  if (!procfile.web || [...dependencies, ...packagesOf(requirementFiles)].includes("pytest-benchmark"))
    return void 0;
  const sources = sourcesOf(project, "**/*.py", /^[ \t]*#.*/gm);
  const script = (command) => ["source .venv/bin/activate", command];
  const migrations = project.has("manage.py") ? ["python manage.py migrate"] : [];
  const backend = backendOf(project, { procfile, dependencies, sources, migrations, script });
  const routes = sources.flatMap((source) => [...source.matchAll(ROUTE)].map(([, path = ""]) => path));
  return serverRecipe({ run: script(procfile.web) }, routes, backend);
}

// src/app/init/python-project.ts
var NEW_ENVIRONMENT = ["python3 -m venv .venv", "echo '*' > .venv/.gitignore"];
var PIP_INSTALL = ".venv/bin/pip install --quiet";
var PLUGIN = "pytest-benchmark";
var SETUPTOOLS_SETTINGS = ".venv/setuptools.cfg";
function flagged(flag, values) {
  return values.map((value) => `${flag} ${value}`);
}
function withUv(manifest, isLocked) {
  const sync = [
    "uv sync --quiet",
    ...isLocked ? ["--locked"] : [],
    ...flagged("--group", manifest.groups()),
    ...flagged("--extra", manifest.extras())
  ];
  return { setup: [sync.join(" "), `uv pip install --quiet ${PLUGIN}`], tool: "uv" };
}
function withPoetry(manifest, hasLock) {
  const install = [
    'VIRTUAL_ENV="$PWD/.venv" poetry install --no-interaction',
    ...flagged("--with", manifest.poetryGroups()),
    ...flagged("--extras", manifest.extras())
  ].join(" ");
  const leavingNoLock = `(test -e poetry.lock || trap 'rm -f poetry.lock' EXIT; ${install})`;
  return { setup: [...NEW_ENVIRONMENT, hasLock ? install : leavingNoLock, `${PIP_INSTALL} ${PLUGIN}`], tool: "poetry" };
}
function leavesBuildFiles(project, manifest) {
  const rules = project.upwards(".gitignore").map((path) => project.text(path));
  const areIgnored = [/\.egg(-info|\*)/, /^\/?build\b/m].every((rule) => rule.test(rules.join("\n")));
  return !areIgnored && manifest.backend().startsWith("setuptools");
}
function withPip(project, manifest) {
  const isPackage = project.has("setup.py") || manifest.has("project") || manifest.has("build-system");
  const [groups, extras] = [manifest.groups(), manifest.extras()];
  const target = shellQuote(extras.length > 0 ? `.[${extras.join(",")}]` : ".");
  const mode = manifest.backend() === "mesonpy" ? [] : ["-e"];
  const install = [
    `${PIP_INSTALL} ${PLUGIN}`,
    ...flagged("-r", manifest.requirementFiles()),
    ...flagged("--group", groups),
    ...isPackage ? [...mode, target] : []
  ].join(" ");
  const buildingAside = [
    `printf '[build]\\nbuild_base=.venv/build\\n[egg_info]\\negg_base=.venv\\n' > ${SETUPTOOLS_SETTINGS}`,
    `DIST_EXTRA_CONFIG=${SETUPTOOLS_SETTINGS} ${install}`
  ];
  return {
    setup: [
      ...NEW_ENVIRONMENT,
      ...groups.length > 0 ? [`${PIP_INSTALL} 'pip>=25.1'`] : [],
      ...isPackage && leavesBuildFiles(project, manifest) ? buildingAside : [install]
    ]
  };
}
function toolchainOf(project, manifest) {
  const [uvLock] = project.upwards("uv.lock");
  if (project.has("pyproject.toml") && uvLock) return withUv(manifest, project.isCommitted(uvLock));
  const needsPoetry = manifest.has("tool.poetry.group") || manifest.has("tool.poetry.dev-dependencies");
  const hasLock = project.has("poetry.lock");
  return hasLock || needsPoetry ? withPoetry(manifest, hasLock) : withPip(project, manifest);
}
function versionInput(project, manifest) {
  const poetryRange = manifest.text("tool.poetry.dependencies", "python");
  const readable = manifest.has("project") ? manifest.text("project", "requires-python") : poetryRange;
  const file = project.upwards(".python-version")[0] ?? (readable && "pyproject.toml");
  if (file) return ["python-version-file", project.fromTop(file)];
  return ["python-version", poetryRange?.replace(/ *, */g, " ") ?? "3.x"];
}
function surveyPython(project) {
  const manifest = new PythonManifest(project);
  const { setup, tool } = toolchainOf(project, manifest);
  const args = benchmarkPaths(project);
  const server = args.length > 0 ? void 0 : pythonServer(project, manifest.requirementFiles());
  return {
    kind: "a Python project",
    config: {
      setup,
      ...server?.config ?? { benchmarks: { pytest: { harness: "pytest", ...args.length > 0 && { args } } } }
    },
    toolSteps: [
      ...setupStep("actions/setup-python@v6", ...versionInput(project, manifest)),
      ...tool ? [`- run: pipx install ${tool}`] : [],
      ...server?.toolSteps ?? []
    ],
    advice: server?.advice ?? `pacenote.yml runs every test${args.length > 0 ? ' in "args"' : ""} that uses the "benchmark" fixture, and fails until there is one.`
  };
}

// src/app/init/rust-project.ts
import { readdirSync as readdirSync3, statSync as statSync2 } from "node:fs";
import { join as join7, posix as posix7 } from "node:path";
var TEST_FEATURE = /^#!\[(?:cfg_attr\((?:[^\]]*?feature\s*=\s*"([^"]+)")?[^\]]*?)?feature\([^)]*\btest\b/gm;
var USUAL_FOLDERS = ["benches", "bench", "benchmarks"];
var DOWNLOADS2 = ["~/.cargo/registry/index", "~/.cargo/registry/cache", "~/.cargo/git/db"];
function tablesIn2(manifest, heading) {
  return manifest.split(/^(?=\[)/m).filter((table) => table.startsWith(heading));
}
function stringsAt(table, key) {
  const value = new RegExp(`^\\s*${key}\\s*=\\s*(\\[[^\\]]*|.*)`, "m").exec(table.replace(/#.*/g, ""))?.[1] ?? "";
  return [...value.matchAll(/["']([^"']+)["']/g)].map(([, text = ""]) => text);
}
function entriesOf2(project, folder) {
  const path = join7(project.cwd, folder);
  return statSync2(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync3(path).sort() : [];
}
function foldersMatching(project, pattern) {
  return pattern.split("/").reduce(
    (parents, part) => {
      if (!part.includes("*")) return parents.map((parent) => posix7.join(parent, part));
      const shape = new RegExp(`^${part.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`);
      return parents.flatMap(
        (parent) => entriesOf2(project, parent).flatMap((name) => shape.test(name) ? posix7.join(parent, name) : [])
      );
    },
    ["."]
  );
}
function crateIn(project, folder) {
  const textOf = (path) => project.text(posix7.join(folder, path));
  const manifest = textOf("Cargo.toml");
  const [name] = stringsAt(tablesIn2(manifest, "[package]").join(""), "name");
  if (name === void 0) return [];
  const declared = tablesIn2(manifest, "[[bench]]");
  const found = entriesOf2(project, posix7.join(folder, "benches")).map((entry) => entry.endsWith(".rs") ? `benches/${entry}` : `benches/${entry}/main.rs`).filter((path) => project.has(posix7.join(folder, path)));
  const sources = ["src/lib.rs", "src/main.rs", ...found, ...declared.flatMap((table) => stringsAt(table, "path"))];
  const attributes = sources.flatMap((path) => [...textOf(path).matchAll(TEST_FEATURE)]);
  const features = [
    ...declared.flatMap((table) => stringsAt(table, "required-features")),
    ...attributes.flatMap(([, feature]) => feature ?? [])
  ];
  const hasBenchmarks = declared.length + found.length + attributes.length > 0;
  return [{ folder, name, hasBenchmarks, needsNightly: attributes.length > 0, features }];
}
function chooseCrates(project) {
  const workspace = tablesIn2(project.text("Cargo.toml"), "[workspace]").join("");
  const foldersAt = (key) => stringsAt(workspace, key).flatMap((pattern) => foldersMatching(project, pattern));
  const excluded = foldersAt("exclude");
  const members = foldersAt("members").filter((folder) => !excluded.includes(folder));
  const withBenchmarks = (folders) => [...new Set(folders)].flatMap((folder) => crateIn(project, folder)).filter(({ hasBenchmarks }) => hasBenchmarks);
  const crates = withBenchmarks([".", ...members]);
  if (crates.length > 0)
    return { crates, args: members.length > 0 ? crates.map(({ name }) => `--package=${name}`) : [] };
  const [apart] = withBenchmarks(USUAL_FOLDERS);
  if (apart) return { crates: [apart], args: [`--manifest-path=${apart.folder}/Cargo.toml`] };
  return { crates, args: members.length > 0 ? ["--workspace"] : [] };
}
function lockfileOf(project) {
  const roots = project.upwards("Cargo.toml").filter((path) => /^\[workspace[\].]/m.test(project.text(path)));
  return (roots[0] ?? "Cargo.toml").replace(/toml$/, "lock");
}
function lockfileSetup(project, lockfile) {
  if (project.isCommitted(lockfile)) return void 0;
  const original = `"$PACENOTE_ROOT"/${shellQuote(project.fromTop(lockfile))}`;
  return `if [ ! -e ${lockfile} ] && [ -e ${original} ]; then cp ${original} ${lockfile}; fi`;
}
function surveyRust(project) {
  const { crates, args } = chooseCrates(project);
  const features = crates.flatMap(
    ({ name, features: features2 }) => features2.map((feature) => crates.length > 1 && !feature.includes("/") ? `${name}/${feature}` : feature)
  );
  if (features.length > 0) args.push(`--features=${[...new Set(features)].join(",")}`);
  const toolchain = project.text(project.upwards("rust-toolchain.toml", "rust-toolchain")[0] ?? "rust-toolchain");
  const unlocksNightly = crates.some(({ needsNightly }) => needsNightly) && !/^(\s*channel\s*=\s*["'])?nightly/m.test(toolchain);
  const lockfile = lockfileOf(project);
  const setup = lockfileSetup(project, lockfile);
  const advice = [
    crates.length > 0 ? 'pacenote.yml runs the benchmarks of "cargo bench".' : 'pacenote.yml runs the benchmarks of "cargo bench", and fails until there is one.',
    ...unlocksNightly ? ["RUSTC_BOOTSTRAP lets a stable compiler build #[bench]."] : [],
    ...setup ? ["Commit Cargo.lock, or a new version of a dependency may change the stored results."] : []
  ];
  return {
    kind: "a Rust crate",
    config: {
      ...unlocksNightly && { env: { RUSTC_BOOTSTRAP: "1" } },
      ...setup && { setup },
      benchmarks: { cargo: { harness: "cargo", ...args.length > 0 && { args } } }
    },
    toolSteps: setup ? [] : downloadsStep("cargo", DOWNLOADS2, project.fromTop(lockfile)),
    advice: advice.join(" ")
  };
}

// src/app/init/survey-project.ts
function surveyModel(path) {
  const run = `llama-server -m "$PACENOTE_ROOT"/${shellQuote(path)} --port $PORT -np 4 -c 4096`;
  const chat = { llm: { "prompt-tokens": 128, "output-tokens": 64 }, concurrency: 4 };
  return {
    kind: "a model for llama.cpp",
    config: { server: { run, ready: "/health" }, benchmarks: { chat } },
    toolSteps: [],
    advice: "The runner needs llama-server and the model. Add the steps that fetch them to the workflow."
  };
}
function surveyProject(project) {
  if (project.has("go.mod")) {
    return {
      kind: "a Go module",
      config: {
        benchmarks: { go: { harness: "go" } }
      },
      toolSteps: [
        ...setupStep("actions/setup-go@v6", "go-version-file", project.fromTop("go.mod")),
        // It keeps Go's own cache, but looks for the module only at the top.
        ...project.prefix ? [`    cache-dependency-path: ${JSON.stringify(project.fromTop("go.*"))}`] : []
      ],
      advice: 'pacenote.yml runs every "func Benchmark\u2026" in the _test.go files, and fails until there is one.'
    };
  }
  if (project.has("Cargo.toml")) return surveyRust(project);
  const cmake = surveyCmake(project);
  if (cmake) return cmake;
  if (project.has("package.json")) return surveyNode(project);
  if (["pyproject.toml", "setup.py", "requirements.txt"].some((name) => project.has(name)))
    return surveyPython(project);
  const model = readdirSync4(project.cwd).find((name) => /^[\w.-]+\.gguf$/.test(name));
  if (model) return surveyModel(project.fromTop(model));
  const target = /^(bench(?:mark)?s?):/m.exec(project.text("Makefile"))?.[1];
  if (!target) return { kind: "a project that Pacenote has no recipe for", toolSteps: [], ...EXAMPLE };
  return {
    kind: "a Makefile",
    config: { benchmarks: { [target]: { command: `make ${target}`, gate: COMMAND_GATES } } },
    toolSteps: [],
    advice: 'pacenote.yml times the whole target. To read its results instead, replace "gate" with "format: auto".'
  };
}

// src/app/init/init.ts
var IGNORE_FILE = join8(BASELINES_FOLDER, ".gitignore");
async function defaultBranch(context, notes) {
  for (const name of [...await defaultBranches(context), "trunk", "develop"]) {
    if (await resolveCommit(context, `refs/heads/${name}`) ?? await resolveCommit(context, `refs/remotes/origin/${name}`))
      return name;
  }
  const guess = await currentBranch(context) ?? "main";
  if (!["main", "master"].includes(guess))
    notes.push(
      info("branch-guessed", `The default branch is taken to be "${guess}". If it is another, correct the workflow.`)
    );
  return guess;
}
function write({ name, path }, text, force) {
  if (existsSync3(path) && !force) return { path: name, isWritten: false };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new StorageError(`Cannot write ${name}: ${messageOf(error)}. Check its folder's permissions.`);
  }
  return { path: name, isWritten: true };
}
async function initProject({ ci, uses = PLACEHOLDER, force, instructions }, context) {
  const { cwd } = context;
  const notes = [];
  const root = locate(cwd, await askGit(context, "rev-parse", "--show-cdup") ?? "");
  const prefix = await askGit(context, "rev-parse", "--show-prefix") ?? "";
  const folder = prefix.slice(0, -1);
  const project = new ProjectFolder(cwd, prefix, await committedFiles(context, prefix));
  const { kind, config: surveyed, toolSteps, needsSubmodules, advice } = surveyProject(project);
  const config = instructions ? withCountedGates(surveyed) : surveyed;
  const facts = { uses, branch: await defaultBranch(context, notes), folder, toolSteps, needsSubmodules };
  const suite = folder.replace(/[^\p{L}\d_.]+/gu, "-");
  const schema = `https://raw.githubusercontent.com/${uses.replace("@", "/")}/pacenote.schema.json`;
  const configText = `# yaml-language-server: $schema=${schema}
${(0, import_yaml3.stringify)({ ...suite && { suite }, ...config }, { lineWidth: 0 })}`;
  const configFile = write(locate(cwd, findConfig(cwd) ?? "pacenote.yml"), configText, force);
  const files = [configFile];
  if (configFile.isWritten) notes.push(info("project-kind", `This looks like ${kind}. ${advice}`));
  if (asksForCounts(project.text(configFile.path))) {
    facts.toolSteps = [...toolSteps, VALGRIND_STEP];
    notes.push(info("needs-counter", `A gate on instructions needs Valgrind on most runners: ${INSTALL_VALGRIND}`));
  } else if (instructions && configFile.isWritten)
    notes.push(
      info("nothing-to-count", "Only a command or a suite can be counted, so there is no gate on instructions.")
    );
  const service = ci ?? await serviceInUse(context, root.path);
  const pipeline = pipelineFiles(service, facts, { root: root.path, suite, project });
  for (const [path, text] of Object.entries(pipeline.texts)) files.push(write(inside(root, path), text, force));
  notes.push(...pipeline.notes);
  const ignoreFile = locate(cwd, IGNORE_FILE);
  if (await askGit(context, "check-ignore", DEFAULT_DATABASE) === void 0 && !existsSync3(ignoreFile.path))
    files.push(write(ignoreFile, `/${basename(DEFAULT_DATABASE)}*
`, false));
  if (uses === PLACEHOLDER)
    notes.push(
      info("placeholder", "Replace OWNER in these files with the account that hosts Pacenote, or give --uses.")
    );
  return { result: files, notes: [...notes, info("next-step", "Try it with: pacenote run")] };
}
export {
  initProject
};
