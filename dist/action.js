import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  argumentsFromInputs,
  enterWorkingDirectory
} from "./chunks/chunk-IO2VI3ZO.js";
import {
  InvalidArgumentError,
  Option,
  addOriginFlags,
  addStoreFlags,
  addVerdictFlags,
  execute
} from "./chunks/chunk-MXTIZKYY.js";
import "./chunks/chunk-ZP6UUB2M.js";
import "./chunks/chunk-W3ZYNCGJ.js";
import "./chunks/chunk-LRMCN247.js";
import "./chunks/chunk-6VX3RDHF.js";
import "./chunks/chunk-B7BM4QXB.js";
import "./chunks/chunk-LH7QSFKT.js";
import "./chunks/chunk-EBX3CGO7.js";
import {
  error,
  getInput
} from "./chunks/chunk-2SQYJQV3.js";
import {
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-LFJOVIXO.js";
import "./chunks/chunk-BQ3R4PYG.js";
import "./chunks/chunk-YLUWDXLB.js";
import "./chunks/chunk-V3H4J2JO.js";
import {
  InputError
} from "./chunks/chunk-UQZM6E3N.js";
import {
  parsePercentage
} from "./chunks/chunk-6A3KW3WI.js";
import "./chunks/chunk-5XWL5JNG.js";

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
var OWN_ONLY = ["run", "config", "files", "format", "only", "against", "shard", "warmup", "iterations", "budget"];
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
    const { judgeAsBenchmarkAction } = await import("./chunks/command-4CUPG6TP.js");
    const { printReport } = await import("./chunks/print-report-JYHLBSZ6.js");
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
