import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  argumentsFromInputs,
  enterWorkingDirectory
} from "./chunks/chunk-AVRO6JTM.js";
import {
  InvalidArgumentError,
  Option,
  addOriginFlags,
  addStoreFlags,
  addVerdictFlags,
  execute
} from "./chunks/chunk-EWUMWMID.js";
import "./chunks/chunk-IAQLDBBH.js";
import "./chunks/chunk-BFZRCQYW.js";
import {
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-4N2TP5Z3.js";
import {
  InputError
} from "./chunks/chunk-7667IPTE.js";
import "./chunks/chunk-EBX3CGO7.js";
import {
  error,
  getInput
} from "./chunks/chunk-7CGK3FSW.js";
import "./chunks/chunk-NARALVHU.js";
import {
  parsePercentage
} from "./chunks/chunk-5OSLVOOU.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/arguments/benchmark-action.ts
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
var OWN_ONLY = ["run", "config", "files", "format", "only", "against", "shard", "warmup", "iterations"];
function trueOrFalse(text) {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  throw new InvalidArgumentError("Set it to true or false.");
}
function ratio(text) {
  const value = parsePercentage(text);
  if (value === void 0) throw new InvalidArgumentError("Expected a percentage, such as 200% for twice as slow.");
  return value;
}
function addBenchmarkAction(program, context) {
  const command = program.command(COMMAND).option("--out <folder>", "", DEFAULT_OUT_FOLDER);
  for (const name of TEXTS) command.option(`--${name} <text>`);
  for (const name of SWITCHES) command.addOption(new Option(`--${name} <true|false>`).argParser(trueOrFalse));
  for (const name of RATIOS) command.addOption(new Option(`--${name} <percent>`).argParser(ratio));
  addStoreFlags(addOriginFlags(addVerdictFlags(command))).action(async (options) => {
    const { benchmarkActionCommand } = await import("./chunks/command-VSIYXOOW.js");
    const comment = command.getOptionValueSource("comment") === "default" ? void 0 : options.comment;
    context.exitCode = await benchmarkActionCommand({ ...options, comment }, context);
  });
}
function benchmarkActionArguments(program, context, read2) {
  const given = BENCHMARK_ACTION_INPUTS.find((name) => read2(name) !== void 0);
  if (given === void 0) return void 0;
  const own = OWN_ONLY.find((name) => read2(name) !== void 0) ?? ((read2("command") ?? "run") === "run" ? void 0 : "command");
  if (own !== void 0) {
    throw new InputError(
      `The input "${given}" is github-action-benchmark's, for results that exist already, so it does not go with "${own}". Remove one of them.`
    );
  }
  addBenchmarkAction(program, context);
  return argumentsFromInputs(program, (name) => name === "command" ? COMMAND : read2(name));
}

// src/action.ts
var read = (name) => getInput(name) || void 0;
var token = read("github-token") ?? read("token");
delete process.env.INPUT_TOKEN;
delete process.env["INPUT_GITHUB-TOKEN"];
await execute({
  token,
  argumentsFor(program, context) {
    enterWorkingDirectory(read);
    return benchmarkActionArguments(program, context, read) ?? argumentsFromInputs(program, read);
  },
  showError: (message) => error(message)
});
