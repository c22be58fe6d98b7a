// src/workloads/suite/vitest/inside/reporter.ts
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

// src/probes/profilers/node-switch.ts
var SWITCH_KEY = "pacenote.profiler";
function profilerSwitch() {
  return Reflect.get(globalThis, Symbol.for(SWITCH_KEY));
}

// src/workloads/suite/vitest/plan.ts
var PLAN_VARIABLE = "PACENOTE_VITEST_PLAN";
function fileId(project, path) {
  return JSON.stringify([project ?? "", path]);
}

// src/workloads/suite/vitest/inside/listed-file.ts
function errorOf({ result }) {
  return result?.errors?.[0]?.message;
}
function suitesFrom({ tasks = [] }, titles) {
  const own = tasks.filter(({ meta, result }) => meta?.benchmark && result?.benchmark);
  const listed = own.map(({ name, result }) => ({ name, mark: result?.benchmark?.pacenote }));
  const inner = tasks.flatMap((task) => task.tasks ? suitesFrom(task, [...titles, task.name]) : []);
  return [{ titles, groups: [{ name: "", tasks: listed }] }, ...inner];
}
function testsFrom({ tasks = [] }, above) {
  return tasks.flatMap((task) => {
    const titles = [...above, task.name];
    const groups = (task.benchmarks ?? []).map(({ name, tasks: results }) => ({
      name,
      tasks: results.filter(({ fromStore }) => !fromStore).map((result) => ({ name: result.name, mark: result.latency.pacenote, result }))
    }));
    return [{ titles, error: errorOf(task), groups }, ...testsFrom(task, titles)];
  });
}
function listedFile(file, hasTests) {
  return {
    id: fileId(file.projectName, file.filepath),
    path: file.filepath,
    name: file.name,
    error: errorOf(file),
    holders: hasTests ? testsFrom(file, []) : suitesFrom(file, [])
  };
}

// src/workloads/suite/vitest/inside/tinybench.ts
var TINYBENCH_VARIABLE = "PACENOTE_TINYBENCH";

// src/workloads/suite/vitest/inside/reporter.ts
var POOLS_TO_REPLACE = ["threads", "vmThreads", "vmForks"];
var FIRST_WITH_TESTS = 5;
var plan = JSON.parse(readFileSync(process.env[PLAN_VARIABLE] ?? "", "utf8"));
var launch = {
  words: [process.execPath, ...process.execArgv, ...process.argv.slice(1)],
  cwd: process.cwd(),
  env: { ...process.env }
};
var requireAsVitest = createRequire(realpathSync(process.argv[1] ?? ""));
function idOf(file) {
  const [project, path] = Array.isArray(file) ? file : [file.project, file.moduleId];
  return fileId(project.config.name, path);
}
function steadyOrder(files, projects) {
  const ofProject = (project) => files.filter((file) => (Array.isArray(file) ? file[0] : file.project) === project);
  return projects.flatMap((project) => ofProject(project).map(idOf).sort());
}
var LONG_WAIT_MS = { least: 6e4, instead: 36e5 };
if (plan.workerProgram) {
  process.execPath = plan.workerProgram;
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply: (own, _, [callback, ms, ...rest]) => own(callback, ms >= LONG_WAIT_MS.least ? LONG_WAIT_MS.instead : ms, ...rest)
  });
}
function withWorker(flags = []) {
  return [.../* @__PURE__ */ new Set([...flags, ...plan.workerFlags])];
}
function runOneByOne(config) {
  Object.assign(config, { maxWorkers: 1, minWorkers: 1, fileParallelism: false, testTimeout: 0, hookTimeout: 0 });
  Object.assign(config, { watch: false, bail: 0, retry: 0 });
  config.sequence.shuffle = false;
  if (POOLS_TO_REPLACE.includes(config.pool)) config.pool = "forks";
  const { execArgv, poolOptions } = config;
  if (execArgv) config.execArgv = withWorker(execArgv);
  else
    config.poolOptions = {
      ...poolOptions,
      forks: { ...poolOptions?.forks, execArgv: withWorker(poolOptions?.forks?.execArgv) }
    };
}
function keepResultsInMemory({ benchmark, config }) {
  if (!benchmark) return;
  const read = benchmark.readResult.bind(benchmark);
  benchmark.readResult = async (path) => plan.written[fileId(config.name, path)] ?? read(path);
  benchmark.writeResult = async (path, data) => {
    plan.written[fileId(config.name, path)] = data;
  };
}
function describe(error) {
  const { message = String(error), cause } = Object(error);
  return cause ? `${message} ${describe(cause)}` : message;
}
var Reporter = class {
  #vitest;
  #order = [];
  onInit(vitest) {
    this.#vitest = vitest;
    profilerSwitch()?.discard();
    vitest.reporters = [this];
    process.env[TINYBENCH_VARIABLE] = requireAsVitest.resolve("tinybench").replace(/\.cjs$/, ".js");
    for (const { config } of [vitest, ...vitest.projects]) runOneByOne(config);
    for (const project of vitest.projects) keepResultsInMemory(project);
    const arrange = (files) => {
      this.#order = plan.serve?.files ?? steadyOrder(files, vitest.projects);
      return this.#order.flatMap((id) => files.filter((file) => idOf(file) === id));
    };
    vitest.config.sequence.sequencer = class extends vitest.config.sequence.sequencer {
      async sort(files) {
        return arrange(files);
      }
    };
  }
  onTestRunEnd() {
    if (!this.#vitest) return;
    const { state } = this.#vitest;
    const hasTests = Number.parseInt(requireAsVitest("vitest/package.json").version, 10) >= FIRST_WITH_TESTS;
    const files = state.getFiles().map((file) => listedFile(file, hasTests));
    files.sort((a, b) => this.#order.indexOf(a.id) - this.#order.indexOf(b.id));
    const errors = state.getUnhandledErrors().map(describe);
    const listing = { launch, hasTests, files, written: plan.written, errors };
    if (plan.list) writeFileSync(plan.list.to, JSON.stringify(listing), { mode: 384 });
    else for (const { error } of files) if (error) console.error(error);
  }
  /** Its name up to Vitest 2. */
  onFinished() {
    this.onTestRunEnd();
  }
};
export {
  Reporter as default
};
