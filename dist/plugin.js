import {
  argumentsFromInputs,
  enterWorkingDirectory,
  passWebhook
} from "./chunks/chunk-YTZQ3MQI.js";
import {
  execute
} from "./chunks/chunk-W7RYRKX2.js";
import "./chunks/chunk-F7BXYII2.js";
import "./chunks/chunk-WZS54ITY.js";
import "./chunks/chunk-ZZFAAPVP.js";
import "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-UQMVMTWY.js";
import "./chunks/chunk-LCSABO67.js";
import "./chunks/chunk-TML4TVJL.js";
import "./chunks/chunk-4MS6EAZV.js";
import "./chunks/chunk-OHI2U2QE.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-BEKPMCH2.js";
import {
  suggest
} from "./chunks/chunk-OVGRLGN3.js";
import "./chunks/chunk-X6YAAE4T.js";
import "./chunks/chunk-3MMEZVPH.js";
import {
  InputError
} from "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-COGMZJGP.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/cli/plugin-keys.ts
var OWN_KEYS = ["command", "run", "files", "working-directory", "token", "webhook"];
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
var { token, webhook, ...keys } = JSON.parse(process.env.BUILDKITE_PLUGIN_CONFIGURATION || "{}") ?? {};
function secretIn(value) {
  const variable = /^\$(\w+)$/.exec(String(value))?.[1];
  return variable ? process.env[variable] : String(value || "");
}
var given = secretIn(token);
passWebhook(keys.command, secretIn(webhook));
for (const name of Object.keys(process.env))
  if (/^BUILDKITE_PLUGIN(S|_\w+_(TOKEN|WEBHOOK))$/.test(name)) delete process.env[name];
process.env.BUILDKITE_PLUGIN_CONFIGURATION = JSON.stringify(keys);
await execute(
  { argumentsFor: (program) => argumentsFromPluginKeys(program, keys) },
  given || process.env.GITHUB_TOKEN || process.env.GH_TOKEN || void 0
);
