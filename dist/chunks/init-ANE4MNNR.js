import {
  findConfig,
  require_dist
} from "./chunk-GRLAG36P.js";
import {
  inside,
  locate
} from "./chunk-7XME4STG.js";
import "./chunk-REMR6CMF.js";
import {
  askGit,
  currentBranch,
  defaultBranches,
  resolveCommit
} from "./chunk-K4SY3UXD.js";
import {
  BASELINES_FOLDER,
  DEFAULT_DATABASE
} from "./chunk-QTVSI6IQ.js";
import "./chunk-XDQLKUDJ.js";
import "./chunk-XT4AUDXA.js";
import {
  globSync,
  require_picomatch
} from "./chunk-KMRFYO6H.js";
import "./chunk-MIO257XD.js";
import "./chunk-K4KZS2RJ.js";
import "./chunk-ORRHUD3G.js";
import {
  readTextFile
} from "./chunk-RCGPXCDR.js";
import "./chunk-5BWAO3X3.js";
import "./chunk-MGU6FZEA.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-WO2Q2ZQ5.js";
import "./chunk-JDJCRCKQ.js";
import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";
import "./chunk-OVGRLGN3.js";
import "./chunk-L5TNY62A.js";
import "./chunk-EDKGT7US.js";
import {
  info
} from "./chunk-SBQJQ7A4.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-QNODW7UM.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/app/init/init.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync as existsSync2, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join as join2 } from "node:path";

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
function githubWorkflow({ uses, branch, folder, toolSteps }) {
  const steps = (inputs) => indented(6, [
    "- uses: actions/checkout@v6",
    ...toolSteps,
    `- uses: ${uses}`,
    ...inputs.length > 0 ? ["  with:", ...inputs.map((input) => `    ${input}`)] : []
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
${steps(folderInput(folder))}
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
${plugin(["history: git", "fail-on: limits"])}
`;
}

// src/app/init/committed-files.ts
async function committedFiles(context, prefix) {
  const folders = prefix.split("/").map((_, depth) => `:(glob)${"../".repeat(depth)}*`);
  const list = async (...flags) => (await askGit(context, "ls-files", "-z", ...flags, "--", ...folders))?.split("\0").filter(Boolean);
  const tracked = await list("--cached");
  if (!tracked) return () => true;
  const isNew = !tracked.some((path) => ["package.json", "pyproject.toml"].includes(path));
  const files = /* @__PURE__ */ new Set([...tracked, ...isNew && await list("--others", "--exclude-standard") || []]);
  return (path) => files.has(path);
}

// src/app/init/survey.ts
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
var MOST_BYTES = 1e8;
var GATHER_ADVICE = "Check that the command in pacenote.yml runs your benchmarks.";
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
    return existsSync(join(this.cwd, path));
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
    return posix.join(this.prefix, path);
  }
};
function setupStep(action, input, value) {
  return [`- uses: ${action}`, "  with:", `    ${input}: ${JSON.stringify(value)}`];
}

// src/app/init/survey-project.ts
import { readdirSync } from "node:fs";

// src/app/init/node-project.ts
import { posix as posix3 } from "node:path";

// src/app/init/manifest.ts
function readManifest(project, path) {
  const text = project.text(path);
  try {
    return JSON.parse(text || "{}", (_, value) => value ?? void 0) ?? {};
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error)}. Fix it, and run "pacenote init" again.`);
  }
}

// src/app/init/node-server.ts
var SERVER_GATES = { latency: "5%", server_cpu_time: "1%" };
var MOST_SOURCE_FILES = 2e3;
var NOT_THE_SERVER = [
  "**/{node_modules,dist,build,coverage,public,static,examples,test,tests,__tests__}/**",
  "**/*.{test,spec,min,d}.*"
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
function sourcesOf(project) {
  const files = globSync("**/*.{js,mjs,cjs,ts,mts,cts}", { cwd: project.cwd, ignore: NOT_THE_SERVER, deep: 5 });
  return files.sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1)).slice(0, MOST_SOURCE_FILES).map((file) => project.text(file).replace(/^[ \t]*(\/\/|\/?\*).*/gm, ""));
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
function serverRecipe(project, manifest, run) {
  const sources = sourcesOf(project);
  const mention = (pattern) => sources.map((source) => pattern.exec(source) ?? void 0).find(Boolean);
  const port = mention(/\benv\b.{0,3}PORT\b|\bPORT\b.*\benv\b/) ? void 0 : mention(/(?:\.listen\((?:\{\s*port:)?|\b(?:port|PORT) =)\s*(\d{2,5})\b/)?.[1];
  const server = { run, ...port && { port: Number(port) } };
  const routes = routesIn(project, manifest, sources);
  const answersAnyPath = !usesFramework(manifest) && !mention(/\breq(uest)?\.url\b/);
  const path = answersAnyPath ? "/" : routes.find((route) => !/health|ready|live|ping|metrics|favicon/.test(route)) ?? routes[0];
  if (path === void 0) {
    return {
      config: { server, ...EXAMPLE.config },
      advice: 'Its source shows no path to ask for, so pacenote.yml holds an example. Replace "command" there with a line such as "http: /search?q=a".'
    };
  }
  return {
    config: {
      server,
      benchmarks: {
        [path.slice(1).replace(/\W+/g, "-") || "home"]: { http: path, concurrency: 8, gate: SERVER_GATES }
      }
    },
    advice: `The server must listen on ${port ? `port ${port}` : "$PORT"} and answer ${path}. Put the paths that matter into pacenote.yml.`
  };
}

// src/app/init/package-manager.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix2, relative, resolve } from "node:path";
var MANAGERS_BY_LOCKFILE = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
  "npm-shrinkwrap.json": "npm"
};
function isWorkspaceOf(project, root) {
  const { workspaces = [] } = readManifest(project, posix2.join(root, "package.json"));
  const globs = (Array.isArray(workspaces) ? workspaces : workspaces.packages ?? []).filter((glob) => !glob.startsWith("!")).map((glob) => posix2.normalize(glob).replace(/\/$/, ""));
  return globs.length > 0 && import_picomatch.default.isMatch(relative(resolve(project.cwd, root), project.cwd), globs);
}
function npm(project) {
  const root = project.upwards("package-lock.json", "npm-shrinkwrap.json").filter(project.isCommitted).map(posix2.dirname).find((folder) => folder === "." || isWorkspaceOf(project, folder));
  if (root === void 0) return { runner: "npm", install: "npm install --no-package-lock" };
  return { runner: "npm", install: root === "." ? "npm ci" : `(cd ${root} && npm ci)` };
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
function packageManagerOf(project) {
  const manifests = project.upwards("package.json").map((path) => readManifest(project, path));
  const declared = manifests.find(({ packageManager }) => packageManager)?.packageManager ?? "";
  const [, declaredName, declaredVersion] = /^(npm|pnpm|yarn|bun)@([^+]+)/.exec(declared) ?? [];
  const managerOf = (path) => MANAGERS_BY_LOCKFILE[posix2.basename(path)];
  const lockfiles = project.upwards(...Object.keys(MANAGERS_BY_LOCKFILE));
  const name = declaredName ?? [...lockfiles.filter(project.isCommitted), ...lockfiles].map(managerOf)[0] ?? "npm";
  const lockfile = lockfiles.find((path) => managerOf(path) === name);
  const lockfileText = lockfile ? project.text(lockfile) : "";
  if (name === "npm") return { ...npm(project), lockfileText };
  const wanted = manifests.map(({ volta, engines }) => volta?.[name] ?? engines?.[name]).find(Boolean);
  const version = declaredVersion ?? (wanted && /^[~^]?\d[\d.x]*$/.test(wanted) ? wanted : versionFor(name, lockfileText));
  const isModernYarn = name === "yarn" && !/^\D*1\b/.test(version);
  const runner = `npx --yes --package ${shellQuote(`${isModernYarn ? "@yarnpkg/cli-dist" : name}@${version}`)} ${name}`;
  const frozen = isModernYarn ? " --immutable" : " --frozen-lockfile";
  return {
    runner,
    install: `${runner} install${lockfile && project.isCommitted(lockfile) ? frozen : ""}`,
    lockfileText
  };
}

// src/app/init/node-project.ts
var DEFAULT_NODE = 24;
var VITEST_WITH_REPORTER = 5;
var LOCKED_VITEST = /(?:node_modules\/vitest": \{\s+"version": "|^"vitest@npm:.*\s+version: |^"?vitest@.*\s+version "|(?:^ {2}\/?|\[")vitest[@/])(\d+)\./m;
function vitestFlags({ dependencies, devDependencies }, lockfileText) {
  const range = devDependencies?.vitest ?? dependencies?.vitest ?? "";
  const [, major = VITEST_WITH_REPORTER] = /^[~^]?(\d+)[\w.-]*$/.exec(range) ?? LOCKED_VITEST.exec(lockfileText) ?? [];
  return Number(major) < VITEST_WITH_REPORTER ? "--outputJson bench.json" : "--reporter=json --outputFile=bench.json";
}
function recipeFor(project, manifest, { runner, lockfileText }) {
  const { name: packageName, scripts = {}, bin, main, exports } = manifest;
  const script = ["bench", "benchmark"].find((name) => scripts[name]);
  if (script && /\bvitest\b/.test(scripts[script] ?? "")) {
    const command2 = `${runner} run ${script}${runner === "npm" ? " --" : ""} --run ${vitestFlags(manifest, lockfileText)}`;
    return {
      config: { benchmarks: { bench: { command: command2, format: "auto", "result-file": "bench.json" } } },
      advice: GATHER_ADVICE
    };
  }
  if (script) {
    return {
      config: { benchmarks: { bench: { command: `${runner} run ${script}`, format: "auto" } } },
      advice: `If "${script}" prints no results that Pacenote reads, remove "format" from pacenote.yml to time it.`
    };
  }
  const [program] = typeof bin === "object" ? Object.values(bin) : [bin];
  if (scripts.start && (usesFramework(manifest) || !program)) return serverRecipe(project, manifest, `${runner} start`);
  const entry = main ?? (project.has("index.js") ? "index.js" : void 0);
  const hasRootExport = exports && Object.keys(exports).every((key, _, keys) => !key.startsWith(".") || keys.includes("."));
  const isPlugAndPlay = runner.includes("@yarnpkg/") && !/^nodeLinker: *['"]?(node-modules|pnpm)/m.test(project.text(project.upwards(".yarnrc.yml")[0] ?? ".yarnrc.yml"));
  const node = isPlugAndPlay ? `${runner} node` : "node";
  const command = program && `${node} ${JSON.stringify(program)} --help` || hasRootExport && packageName && `${node} --eval ${JSON.stringify(`import('${packageName}')`)}` || entry && `${node} ${JSON.stringify(entry)}`;
  if (!command) return EXAMPLE;
  return {
    config: { benchmarks: { startup: { command, gate: COMMAND_GATES } } },
    advice: "pacenote.yml times the start-up. Add the work that matters."
  };
}
function nodeVersionFile(project) {
  const pinned = project.upwards(".nvmrc", ".node-version", ".tool-versions").find((path) => posix3.basename(path) !== ".tool-versions" || /^node(js)?\s/m.test(project.text(path)));
  const namesNode = (path) => {
    const { volta, engines, devEngines } = readManifest(project, path);
    const runtimes = [devEngines?.runtime ?? []].flat();
    return Boolean(volta?.node ?? engines?.node ?? runtimes.find(({ name }) => name === "node")?.version);
  };
  return pinned ?? project.upwards("package.json").find(namesNode);
}
function surveyNode(project) {
  const manifest = readManifest(project, "package.json");
  const manager = packageManagerOf(project);
  const { runner, install } = manager;
  const { config, advice } = recipeFor(project, manifest, manager);
  const file = nodeVersionFile(project);
  return {
    kind: "a Node project",
    config: { setup: manifest.scripts?.build ? [install, `${runner} run build`] : install, ...config },
    toolSteps: file ? setupStep("actions/setup-node@v6", "node-version-file", project.fromTop(file)) : setupStep("actions/setup-node@v6", "node-version", DEFAULT_NODE),
    advice
  };
}

// src/app/init/python-project.ts
var NEW_ENVIRONMENT = "python3 -m venv .venv";
var PIP_INSTALL = ".venv/bin/pip install --quiet pytest-benchmark";
function toolchainOf(project) {
  const [uvLock] = project.upwards("uv.lock");
  if (project.has("pyproject.toml") && uvLock) {
    const setup = [
      `uv sync --quiet${project.isCommitted(uvLock) ? " --locked" : ""}`,
      "uv pip install --quiet pytest-benchmark"
    ];
    return { setup, python: "uv run --no-sync python", tool: "uv" };
  }
  const python = ".venv/bin/python";
  if (project.has("poetry.lock")) {
    const install = 'VIRTUAL_ENV="$PWD/.venv" poetry install --no-interaction';
    return { setup: [NEW_ENVIRONMENT, install, PIP_INSTALL], python, tool: "poetry" };
  }
  const requirements = ["requirements.txt", "requirements-dev.txt"].filter((name) => project.has(name));
  const isPackage = project.has("setup.py") || /^\[(project|build-system)\]/m.test(project.text("pyproject.toml"));
  const wanted = [...requirements.map((name) => `-r ${name}`), ...isPackage ? ["."] : []];
  return { setup: [NEW_ENVIRONMENT, [PIP_INSTALL, ...wanted].join(" ")], python };
}
function surveyPython(project) {
  const { setup, python, tool } = toolchainOf(project);
  const command = `${python} -m pytest --benchmark-only --benchmark-json=bench.json`;
  const statesVersion = /^requires-python\s*=/m.test(project.text("pyproject.toml"));
  const file = project.upwards(".python-version")[0] ?? (statesVersion ? "pyproject.toml" : void 0);
  return {
    kind: "a Python project",
    config: { setup, benchmarks: { pytest: { command, format: "auto", "result-file": "bench.json" } } },
    toolSteps: [
      ...file ? setupStep("actions/setup-python@v6", "python-version-file", project.fromTop(file)) : setupStep("actions/setup-python@v6", "python-version", "3.x"),
      ...tool ? [`- run: pipx install ${tool}`] : []
    ],
    advice: GATHER_ADVICE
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
        benchmarks: { go: { command: "go test -run '^$' -bench . -benchmem -benchtime 50ms ./...", format: "auto" } }
      },
      toolSteps: setupStep("actions/setup-go@v6", "go-version-file", project.fromTop("go.mod")),
      advice: 'pacenote.yml runs every "func Benchmark\u2026" in the _test.go files, and fails until there is one.'
    };
  }
  if (project.has("Cargo.toml")) {
    return {
      kind: "a Rust crate",
      config: { setup: "cargo bench --no-run", benchmarks: { cargo: { command: "cargo bench", format: "auto" } } },
      toolSteps: [],
      advice: GATHER_ADVICE
    };
  }
  if (project.has("package.json")) return surveyNode(project);
  if (["pyproject.toml", "setup.py", "requirements.txt"].some((name) => project.has(name)))
    return surveyPython(project);
  const model = readdirSync(project.cwd).find((name) => /^[\w.-]+\.gguf$/.test(name));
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
var IGNORE_FILE = join2(BASELINES_FOLDER, ".gitignore");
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
  if (existsSync2(path) && !force) return { path: name, isWritten: false };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new StorageError(`Cannot write ${name}: ${messageOf(error)}. Check its folder's permissions.`);
  }
  return { path: name, isWritten: true };
}
async function initProject({ ci, uses = PLACEHOLDER, force }, context) {
  const { cwd } = context;
  const notes = [];
  const root = locate(cwd, await askGit(context, "rev-parse", "--show-cdup") ?? "");
  const prefix = await askGit(context, "rev-parse", "--show-prefix") ?? "";
  const folder = prefix.slice(0, -1);
  const project = new ProjectFolder(cwd, prefix, await committedFiles(context, prefix));
  const { kind, config, toolSteps, advice } = surveyProject(project);
  const facts = { uses, branch: await defaultBranch(context, notes), folder, toolSteps };
  const suite = folder.replace(/[^\p{L}\d_.]+/gu, "-");
  const name = suite ? `pacenote-${suite}.yml` : "pacenote.yml";
  const schema = `https://raw.githubusercontent.com/${uses.replace("@", "/")}/pacenote.schema.json`;
  const configText = `# yaml-language-server: $schema=${schema}
${(0, import_yaml.stringify)({ ...suite && { suite }, ...config })}`;
  const configFile = write(locate(cwd, findConfig(cwd) ?? "pacenote.yml"), configText, force);
  const files = [configFile];
  if (configFile.isWritten) notes.push(info("project-kind", `This looks like ${kind}. ${advice}`));
  if ((ci ?? (existsSync2(join2(root.path, ".buildkite")) ? "buildkite" : "github")) === "buildkite") {
    files.push(write(inside(root, `.buildkite/${name}`), buildkitePipeline(facts), force));
    notes.push(
      info(
        "upload-pipeline",
        `Add a step to your pipeline that runs: buildkite-agent pipeline upload .buildkite/${name}`
      )
    );
  } else {
    const workflow = githubWorkflow(facts).replace(/^name: .*/m, (line) => suite ? `${line} of ${suite}` : line);
    files.push(write(inside(root, `.github/workflows/${name}`), workflow, force));
  }
  const ignoreFile = locate(cwd, IGNORE_FILE);
  if (await askGit(context, "check-ignore", DEFAULT_DATABASE) === void 0 && !existsSync2(ignoreFile.path))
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
