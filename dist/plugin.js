import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  suggest
} from "./chunks/chunk-TQTOGI7N.js";
import {
  argumentsFromInputs,
  enterWorkingDirectory
} from "./chunks/chunk-AVRO6JTM.js";
import {
  execute
} from "./chunks/chunk-EWUMWMID.js";
import "./chunks/chunk-IAQLDBBH.js";
import "./chunks/chunk-BFZRCQYW.js";
import "./chunks/chunk-4N2TP5Z3.js";
import {
  InputError
} from "./chunks/chunk-7667IPTE.js";
import "./chunks/chunk-EBX3CGO7.js";
import "./chunks/chunk-NARALVHU.js";
import "./chunks/chunk-5OSLVOOU.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/arguments/plugin-keys.ts
var OWN_KEYS = ["command", "run", "files", "working-directory", "token"];
function flagNames(command) {
  return [...command.options.map((option) => option.name()), ...command.commands.flatMap(flagNames)];
}
function pluginKeyNames(program) {
  return [.../* @__PURE__ */ new Set([...OWN_KEYS, ...program.commands.flatMap(flagNames)])];
}
function parallelShard() {
  const { BUILDKITE_PARALLEL_JOB: job, BUILDKITE_PARALLEL_JOB_COUNT: count } = process.env;
  return Number(count) > 1 ? `${Number(job) + 1}/${count}` : void 0;
}
function argumentsFromPluginKeys(program, keys2) {
  const known = pluginKeyNames(program);
  const inputs = /* @__PURE__ */ new Map([["shard", parallelShard()]]);
  for (const [key, value] of Object.entries(keys2)) {
    if (!known.includes(key)) throw new InputError(`The plugin has no key "${key}". ${suggest(key, known)}`);
    const items = [value ?? []].flat();
    if (items.some((item) => typeof item === "object"))
      throw new InputError(`The plugin's key "${key}" holds a mapping. Give it a value, or a list of values.`);
    inputs.set(key, items.join("\n").trim() || void 0);
  }
  const read = (name) => inputs.get(name);
  enterWorkingDirectory(read);
  return argumentsFromInputs(program, read);
}

// src/plugin.ts
var { token, ...keys } = JSON.parse(process.env.BUILDKITE_PLUGIN_CONFIGURATION || "{}") ?? {};
var variable = /^\$(\w+)$/.exec(String(token))?.[1];
var given = variable ? process.env[variable] : token && String(token);
for (const name of Object.keys(process.env))
  if (/^BUILDKITE_PLUGIN(S|_\w+_TOKEN)$/.test(name)) delete process.env[name];
process.env.BUILDKITE_PLUGIN_CONFIGURATION = JSON.stringify(keys);
await execute({
  token: String(given || process.env.GITHUB_TOKEN || process.env.GH_TOKEN || "") || void 0,
  argumentsFor: (program) => argumentsFromPluginKeys(program, keys),
  showError: (message) => process.stderr.write(`${message}
`)
});
