import {
  argumentsFromInputs,
  enterWorkingDirectory
} from "./chunks/chunk-XOKSG5LP.js";
import {
  execute
} from "./chunks/chunk-ZHMI5FTE.js";
import "./chunks/chunk-B6QLSXDA.js";
import "./chunks/chunk-WZS54ITY.js";
import "./chunks/chunk-LE3AJCHZ.js";
import "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-S6RAOLXD.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-LL3QKJ2M.js";
import "./chunks/chunk-E4CQPZBF.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-QXRJ3FDT.js";
import {
  suggest
} from "./chunks/chunk-OVGRLGN3.js";
import "./chunks/chunk-3MMEZVPH.js";
import "./chunks/chunk-X6YAAE4T.js";
import {
  InputError
} from "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-JTYNSRME.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/plugin-keys.ts
var OWN_KEYS = ["command", "run", "files", "working-directory", "token"];
function flagNames(command) {
  return [
    ...command.options.flatMap((option) => option.negate ? [] : option.name()),
    ...command.commands.flatMap(flagNames)
  ];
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
await execute(
  { argumentsFor: (program) => argumentsFromPluginKeys(program, keys) },
  String(given || process.env.GITHUB_TOKEN || process.env.GH_TOKEN || "") || void 0
);
