import {
  learnSecrets,
  requireSeparateSides
} from "./chunk-U5VOP2U3.js";
import {
  CONFIG_NAMES,
  USUAL_SERVER,
  YamlSource,
  exampleAddresses,
  interpret,
  resolveLaunch,
  textKeysOf,
  withCurrentKeys
} from "./chunk-K7NFGVOK.js";
import {
  GitError,
  gitBytes,
  loginFor
} from "./chunk-HPTBQZRP.js";
import {
  RESULT_FILES
} from "./chunk-XZX2H4OS.js";
import {
  KINDS
} from "./chunk-TMAVJGV3.js";
import {
  ConfigProblem,
  launchSchema,
  requireAllVariables
} from "./chunk-CYHSTXWS.js";
import {
  decodeText
} from "./chunk-3DMTHSMX.js";
import {
  stepsOf
} from "./chunk-NL5Z7IYY.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";

// src/subject/variant.ts
var HEAD = "head";
var BASE = "base";
function headVariant({ launch, benchmarks }, source = { kind: "working-tree" }) {
  return { name: HEAD, source, launch, benchmarks, serverLog: RESULT_FILES.serverLog };
}
function baseVariant({ launch, benchmarks }, commit) {
  const serverLog = RESULT_FILES.baseServerLog;
  return { name: BASE, source: { kind: "commit", commit }, launch, benchmarks, serverLog, title: "the base" };
}

// src/subject/launch-changes.ts
function scriptsOf({ launch: { build, setup, server, cwd } }) {
  return new Map([
    ["build", build?.run],
    ["setup", setup],
    ["server.run", server?.run],
    ["server.http2", server?.transport.http2 ? "true" : void 0],
    ...(server?.services ?? []).flatMap(({ name, run, url, seed }) => [
      [`services.${name}.run`, run],
      [`services.${name}.url`, url],
      [`services.${name}.seed`, seed]
    ]),
    ["cwd", cwd]
  ]);
}
function variablesOf({ launch, benchmarks }) {
  const under = (prefix, env) => Object.entries(env).map(([name, value]) => [`${prefix}env.${name}`, value]);
  return new Map([...under("", launch.env), ...benchmarks.flatMap(({ key, env }) => under(`benchmarks.${key}.`, env))]);
}
function differing(base, head) {
  return [.../* @__PURE__ */ new Set([...base.keys(), ...head.keys()])].filter((key) => base.get(key) !== head.get(key));
}
function launchChanges(base, head, secrets) {
  const [before, after] = [scriptsOf(base), scriptsOf(head)];
  const shown = (script) => script === void 0 ? null : secrets.scrubCommand(stepsOf(script).join("\n").trim());
  return [
    ...differing(before, after).map((key) => ({ key, base: shown(before.get(key)), head: shown(after.get(key)) })),
    ...differing(variablesOf(base), variablesOf(head)).map((key) => ({ key }))
  ];
}

// src/subject/own-config.ts
import { realpathSync } from "node:fs";
import { basename, join, relative } from "node:path";
async function configAtCommit(context, { file, entries }, commit, textKeys) {
  if (file === void 0) return void 0;
  const { root, configFolder } = context;
  const name = basename(file);
  const options = { ...context, cwd: root, extraEnv: await loginFor(context, context.gitLogin) };
  for (const candidate of /* @__PURE__ */ new Set([name, ...CONFIG_NAMES.includes(name) ? CONFIG_NAMES : []])) {
    const path = join(relative(root, realpathSync(configFolder)), candidate);
    try {
      const bytes = await gitBytes(["cat-file", "blob", `${commit}:${path}`], options);
      return new YamlSource(path, decodeText(bytes), textKeys, (written) => withCurrentKeys(written, entries));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
    }
  }
  return void 0;
}
function variablesUsedIn(settings) {
  return new Set([...JSON.stringify(settings ?? "").matchAll(/\$\{?(\w+)/g)].map(([, name = ""]) => name));
}
function newlyUsed(variables, before, now) {
  const [usedBefore, usedNow] = [variablesUsedIn(before), variablesUsedIn(now)];
  return Object.fromEntries(Object.entries(variables).filter(([name]) => usedNow.has(name) && !usedBefore.has(name)));
}
function launchedBy(own, head, inherited) {
  const written = own.value();
  return interpret(own, launchSchema, (file) => {
    const { server } = head.launch;
    if (server && !file.server) throw new ConfigProblem([], 'it has no "server", which the benchmarks need.');
    const env = { ...newlyUsed(head.launch.env, written, head.benchmarks), ...file.env };
    const launch = resolveLaunch(
      { ...file, env, server: server && file.server, services: server && file.services },
      inherited,
      { ...USUAL_SERVER, ...server, timeout: Math.max(USUAL_SERVER.timeout, server?.timeout ?? 0) }
    );
    const known = { ...inherited, ...exampleAddresses(Object.keys(file.services ?? {})), ...head.launch.env, ...env };
    const benchmarks = head.benchmarks.map((benchmark) => {
      const { key } = benchmark;
      const theirs = Object.hasOwn(file.benchmarks, key) ? file.benchmarks[key]?.env : benchmark.env;
      requireAllVariables(theirs, ["benchmarks", key, "env"], known);
      const lacking = Object.entries(head.launch.env).filter(([name]) => !Object.hasOwn(env, name));
      const offered = { ...Object.fromEntries(lacking), ...benchmark.env };
      return { ...benchmark, env: { ...newlyUsed(offered, written?.benchmarks?.[key], benchmark), ...theirs } };
    });
    return { ...head, launch, benchmarks };
  });
}

// src/app/steps/commit-config.ts
var OWN_CONFIG_ADVICE = "It was launched by its own config. --same-config launches it by the working tree's.";
async function readCommitConfig(context, head, commit) {
  let written;
  try {
    const yaml = await configAtCommit(context, head, commit, textKeysOf(KINDS));
    if (!yaml) return {};
    written = yaml.value();
    const own = launchedBy(yaml, head, context.env);
    requireSeparateSides(own, context.root, "a comparison", context.env);
    learnSecrets(context.secrets, own, context.env);
    return { written, own };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { written, fault: context.secrets.scrubCommand(error.message.split("\n")[0] ?? "") };
  }
}

export {
  HEAD,
  BASE,
  headVariant,
  baseVariant,
  launchChanges,
  configAtCommit,
  OWN_CONFIG_ADVICE,
  readCommitConfig
};
