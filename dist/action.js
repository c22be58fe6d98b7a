import {
  error,
  getInput
} from "./chunks/chunk-3M4AMCD3.js";
import {
  argumentsFromInputs,
  enterWorkingDirectory,
  passWebhook
} from "./chunks/chunk-YTZQ3MQI.js";
import {
  InvalidArgumentError,
  Option,
  addOriginFlags,
  addStoreFlags,
  addVerdictFlags,
  execute
} from "./chunks/chunk-W7RYRKX2.js";
import "./chunks/chunk-F7BXYII2.js";
import "./chunks/chunk-WZS54ITY.js";
import "./chunks/chunk-ZZFAAPVP.js";
import {
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-UQMVMTWY.js";
import "./chunks/chunk-LCSABO67.js";
import "./chunks/chunk-TML4TVJL.js";
import "./chunks/chunk-4MS6EAZV.js";
import "./chunks/chunk-OHI2U2QE.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-BEKPMCH2.js";
import "./chunks/chunk-X6YAAE4T.js";
import "./chunks/chunk-3MMEZVPH.js";
import {
  InputError
} from "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-SBQJQ7A4.js";
import {
  parsePercentage
} from "./chunks/chunk-COGMZJGP.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/commands/benchmark-action.ts
var COMMAND = "benchmark-action";
var TEXTS = [
  ...["tool", "output-file-path", "name", "ref", "gh-pages-branch", "gh-repository", "benchmark-data-dir-path"],
  ...["external-data-json-path", "alert-comment-cc-users", "max-items-in-chart"]
];
var SWITCHES = [
  ...["fail-on-alert", "comment-on-alert", "comment-always", "summary-always", "save-data-file", "auto-push"],
  ...["skip-fetch-gh-pages", "go-force-package-suffix"]
];
var RATIOS = ["alert-threshold", "fail-threshold"];
var BENCHMARK_ACTION_INPUTS = [...TEXTS, ...SWITCHES, ...RATIOS];
var OWN_ONLY = [
  "run",
  "config",
  "files",
  "format",
  "only",
  "against",
  "shard",
  "warmup",
  "iterations",
  "budget",
  "deadline"
];
function trueOrFalse(text) {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  throw new InvalidArgumentError("Set it to true or false.");
}
function ratio(text) {
  const value = parsePercentage(text);
  if (value === void 0) throw new InvalidArgumentError("Expected a percentage, such as 200% for twice as slow.");
  return value;
}
function addBenchmarkAction(program, invoke) {
  const command = program.command(COMMAND).option("--out <folder>", "", DEFAULT_OUT_FOLDER);
  for (const name of TEXTS) command.option(`--${name} <text>`);
  for (const name of SWITCHES) command.addOption(new Option(`--${name} <true|false>`).argParser(trueOrFalse));
  for (const name of RATIOS) command.addOption(new Option(`--${name} <percent>`).argParser(ratio));
  addStoreFlags(addOriginFlags(addVerdictFlags(command))).action(async ({ json, verbose, ...options }) => {
    const { judgeAsBenchmarkAction } = await import("./chunks/command-FH733XCY.js");
    const { printReport } = await import("./chunks/print-report-LYTPJV5N.js");
    const comment = command.getOptionValueSource("comment") === "default" ? void 0 : options.comment;
    await invoke({
      json,
      perform: (context) => judgeAsBenchmarkAction({ ...options, comment }, context),
      print: (report, output) => printReport(report, output, verbose)
    });
  });
}
function benchmarkActionArguments(program, invoke, read2) {
  const given = BENCHMARK_ACTION_INPUTS.find((name) => read2(name) !== void 0);
  if (given === void 0) return void 0;
  const own = OWN_ONLY.find((name) => read2(name) !== void 0) ?? ((read2("command") ?? "run") === "run" ? void 0 : "command");
  if (own !== void 0) {
    throw new InputError(
      `The input "${given}" is github-action-benchmark's, for results that exist already, so it does not go with "${own}". Remove one of them.`
    );
  }
  addBenchmarkAction(program, invoke);
  return argumentsFromInputs(program, (name) => name === "command" ? COMMAND : read2(name));
}

// src/action.ts
var read = (name) => getInput(name) || void 0;
var token = read("github-token") ?? read("token");
delete process.env.INPUT_TOKEN;
delete process.env["INPUT_GITHUB-TOKEN"];
passWebhook(read("command"), read("webhook"));
delete process.env.INPUT_WEBHOOK;
await execute(
  {
    argumentsFor(program, invoke) {
      enterWorkingDirectory(read);
      return benchmarkActionArguments(program, invoke, read) ?? argumentsFromInputs(program, read);
    },
    showError: (message) => error(message)
  },
  token
);
