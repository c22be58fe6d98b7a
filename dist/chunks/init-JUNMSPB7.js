import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findConfig,
  require_dist
} from "./chunk-BZDR5OKD.js";
import "./chunk-Q3Y3VNFB.js";
import {
  shellQuote
} from "./chunk-LH7QSFKT.js";
import {
  printNote,
  printResult
} from "./chunk-ZLE5LXN5.js";
import {
  askGit,
  currentBranch,
  defaultBranches,
  repositoryRoot,
  resolveCommit
} from "./chunk-4XRIFRKX.js";
import "./chunk-SZQQDSME.js";
import "./chunk-TQTOGI7N.js";
import "./chunk-BFZRCQYW.js";
import {
  readTextFile
} from "./chunk-VFL47D3G.js";
import {
  BASELINES_FOLDER,
  DEFAULT_DATABASE
} from "./chunk-4N2TP5Z3.js";
import "./chunk-MXSUXMAS.js";
import {
  EXIT,
  InputError,
  StorageError,
  messageOf
} from "./chunk-7667IPTE.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/commands/init.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync as existsSync2, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";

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
    if: build.pull_request.id != null
    plugins:
${plugin(["against: base", "history: git"])}

  - label: Benchmark history
    key: pacenote-record
    if: build.pull_request.id == null && build.branch == pipeline.default_branch
    plugins:
${plugin(["history: git", "fail-on: limits"])}
`;
}

// src/commands/survey-project.ts
import { existsSync, readdirSync } from "node:fs";
var MOST_BYTES = 1e7;
var GATHER_ADVICE = "Check that the command in pacenote.yml runs your benchmarks.";
var EXAMPLE = {
  config: { benchmarks: { example: { command: "sleep 0.01" } } },
  advice: "pacenote.yml holds an example. Put your own command there."
};
function textOf(path) {
  return existsSync(path) ? readTextFile(path, MOST_BYTES) : "";
}
function readManifest() {
  const text = textOf("package.json");
  try {
    return JSON.parse(text, (_, value) => value ?? void 0) ?? {};
  } catch (error) {
    throw new InputError(`package.json is not valid JSON: ${messageOf(error)}. Fix it, and run "pacenote init" again.`);
  }
}
function nearestLockfile(folder) {
  const names = ["pnpm-lock.yaml", "yarn.lock", "package-lock.json"];
  const upwards = folder.split("/").map((_, depth) => "../".repeat(depth));
  return upwards.flatMap((up) => names.filter((name) => existsSync(up + name)))[0];
}
function nodeTools(folder) {
  const lockfile = nearestLockfile(folder);
  if (lockfile === "pnpm-lock.yaml")
    return { runner: "corepack pnpm", install: "corepack pnpm install --frozen-lockfile" };
  if (lockfile === "yarn.lock") return { runner: "corepack yarn", install: "corepack yarn install" };
  return { runner: "npm", install: existsSync("package-lock.json") ? "npm ci" : "npm install --no-package-lock" };
}
function nodeBenchmarks({ name: packageName, scripts = {}, bin, main, exports, dependencies = {} }, runner) {
  const script = ["bench", "benchmark"].find((name) => scripts[name]);
  if (script && /\bvitest\b/.test(scripts[script] ?? "")) {
    const command2 = `${runner} run ${script}${runner === "npm" ? " --" : ""} --run --outputJson bench.json`;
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
  const servesHttp = ["express", "fastify", "koa", "hono", "next", "@nestjs/core"].some((name) => name in dependencies);
  if (scripts.start && (servesHttp || !program)) {
    return {
      config: { server: { run: `${runner} start` }, benchmarks: { home: { http: "/", concurrency: 8 } } },
      advice: "The server must listen on $PORT. Put the paths that matter into pacenote.yml."
    };
  }
  const entry = main ?? (existsSync("index.js") ? "index.js" : void 0);
  const hasRootExport = exports && Object.keys(exports).every((key, _, keys) => !key.startsWith(".") || keys.includes("."));
  const command = program && `node ${JSON.stringify(program)} --help` || hasRootExport && packageName && `node --eval ${JSON.stringify(`import('${packageName}')`)}` || entry && `node ${JSON.stringify(entry)}`;
  if (!command) return EXAMPLE;
  return {
    config: { benchmarks: { startup: { command } } },
    advice: "pacenote.yml times the start-up. Add the work that matters."
  };
}
function surveyNode(folder) {
  const manifest = readManifest();
  const { runner, install } = nodeTools(folder);
  const { config, advice } = nodeBenchmarks(manifest, runner);
  const versionFile = [".nvmrc", ".node-version"].find((name) => existsSync(name));
  const version = versionFile ? `node-version-file: ${JSON.stringify(folder + versionFile)}` : "node-version: 24";
  return {
    kind: "a Node project",
    config: { setup: manifest.scripts?.build ? [install, `${runner} run build`] : install, ...config },
    toolSteps: ["- uses: actions/setup-node@v6", "  with:", `    ${version}`],
    advice
  };
}
function surveyPython() {
  const hasRequirements = existsSync("requirements.txt");
  const wanted = [hasRequirements && "-r requirements.txt", (!hasRequirements || existsSync("setup.py")) && "."];
  const setup = [
    "python3 -m venv .venv",
    `.venv/bin/pip install --quiet pytest-benchmark ${wanted.filter(Boolean).join(" ")}`
  ];
  const command = ".venv/bin/python -m pytest --benchmark-only --benchmark-json=bench.json";
  return {
    kind: "a Python project",
    config: { setup, benchmarks: { pytest: { command, format: "auto", "result-file": "bench.json" } } },
    toolSteps: ["- uses: actions/setup-python@v6", "  with:", "    python-version: 3.x"],
    advice: GATHER_ADVICE
  };
}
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
function surveyProject(folder) {
  if (existsSync("go.mod")) {
    return {
      kind: "a Go module",
      config: {
        benchmarks: { go: { command: "go test -run '^$' -bench . -benchmem -benchtime 100ms ./...", format: "auto" } }
      },
      toolSteps: [
        "- uses: actions/setup-go@v6",
        "  with:",
        `    go-version-file: ${JSON.stringify(`${folder}go.mod`)}`
      ],
      advice: 'pacenote.yml runs every "func Benchmark\u2026" in the _test.go files, and fails until there is one.'
    };
  }
  if (existsSync("Cargo.toml")) {
    return {
      kind: "a Rust crate",
      config: { setup: "cargo bench --no-run", benchmarks: { cargo: { command: "cargo bench", format: "auto" } } },
      toolSteps: [],
      advice: GATHER_ADVICE
    };
  }
  if (existsSync("package.json")) return surveyNode(folder);
  if (["pyproject.toml", "setup.py", "requirements.txt"].some((name) => existsSync(name))) return surveyPython();
  const model = readdirSync(".").find((name) => /^[\w.-]+\.gguf$/.test(name));
  if (model) return surveyModel(folder + model);
  const target = /^(bench(?:mark)?s?):/m.exec(textOf("Makefile"))?.[1];
  if (!target) return { kind: "a project that Pacenote has no recipe for", toolSteps: [], ...EXAMPLE };
  return {
    kind: "a Makefile",
    config: { benchmarks: { [target]: { command: `make ${target}` } } },
    toolSteps: [],
    advice: 'pacenote.yml times the whole target. Add "format: auto" to read its results instead.'
  };
}

// src/commands/init.ts
var IGNORE_FILE = join(BASELINES_FOLDER, ".gitignore");
async function defaultBranch() {
  for (const name of [...await defaultBranches("."), "trunk", "develop"]) {
    if (await resolveCommit(".", `refs/heads/${name}`) ?? await resolveCommit(".", `refs/remotes/origin/${name}`))
      return name;
  }
  const guess = await currentBranch(".") ?? "main";
  if (!["main", "master"].includes(guess))
    printNote(`The default branch is taken to be "${guess}". If it is another, correct the workflow.`);
  return guess;
}
function write(path, text, force) {
  if (existsSync2(path) && !force) {
    printResult(oneLine(`Kept ${path}, which exists. --force replaces it.`));
    return false;
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new StorageError(`Cannot write ${path}: ${messageOf(error)}. Check its folder's permissions.`);
  }
  printResult(oneLine(`Wrote ${path}.`));
  return true;
}
async function initCommand({ ci, uses = PLACEHOLDER, force }) {
  const root = relative(".", await repositoryRoot(".") ?? ".");
  const prefix = await askGit(".", "rev-parse", "--show-prefix") ?? "";
  const folder = prefix.slice(0, -1);
  const { kind, config, toolSteps, advice } = surveyProject(prefix);
  const facts = { uses, branch: await defaultBranch(), folder, toolSteps };
  const suite = folder.replace(/[^\p{L}\d_.]+/gu, "-");
  const name = suite ? `pacenote-${suite}.yml` : "pacenote.yml";
  const schema = `https://raw.githubusercontent.com/${uses.replace("@", "/")}/pacenote.schema.json`;
  const configText = `# yaml-language-server: $schema=${schema}
${(0, import_yaml.stringify)({ ...suite && { suite }, ...config })}`;
  if (write(findConfig() ?? "pacenote.yml", configText, force)) printNote(`This looks like ${kind}. ${advice}`);
  if ((ci ?? (existsSync2(join(root, ".buildkite")) ? "buildkite" : "github")) === "buildkite") {
    write(join(root, ".buildkite", name), buildkitePipeline(facts), force);
    printNote(`Add a step to your pipeline that runs: buildkite-agent pipeline upload .buildkite/${name}`);
  } else {
    const workflow = githubWorkflow(facts).replace(/^name: .*/m, (line) => suite ? `${line} of ${suite}` : line);
    write(join(root, ".github/workflows", name), workflow, force);
  }
  if (await askGit(".", "check-ignore", DEFAULT_DATABASE) === void 0 && !existsSync2(IGNORE_FILE))
    write(IGNORE_FILE, `/${basename(DEFAULT_DATABASE)}*
`, false);
  if (uses === PLACEHOLDER)
    printNote("Replace OWNER in these files with the account that hosts Pacenote, or give --uses.");
  printNote("Try it with: pacenote run");
  return EXIT.passed;
}
export {
  initCommand
};
