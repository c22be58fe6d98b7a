import {
  learnSecrets,
  requireSeparateSides,
  sideEnvironment
} from "./chunk-52D4FN6Y.js";
import {
  CONFIG_NAMES,
  YamlSource,
  interpret,
  resolveLaunch,
  textKeysOf
} from "./chunk-QWSKHNWQ.js";
import {
  KINDS,
  isInside,
  realPathOf
} from "./chunk-YS3OI6ID.js";
import {
  ConfigProblem,
  expand,
  expandAll,
  launchSchema,
  pathIn,
  requireAllVariables,
  stepsOf,
  wordsOf
} from "./chunk-UBXCGCEH.js";
import {
  GitError,
  gitBytes,
  loginFor
} from "./chunk-WO44526Y.js";
import {
  doubt,
  someNames
} from "./chunk-LAHEYH7S.js";
import {
  decodeText
} from "./chunk-WW4YVNPW.js";
import {
  RESULT_FILES
} from "./chunk-QTVSI6IQ.js";
import {
  InputError
} from "./chunk-2XLSGKA4.js";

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
function scriptsOf({ launch: { setup, server, cwd } }) {
  return /* @__PURE__ */ new Map([
    ["setup", setup],
    ["server.run", server?.run],
    ["server.http2", server?.transport.http2 ? "true" : void 0],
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

// src/validity/head-files.ts
import { statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join as join2, relative as relative2, resolve } from "node:path";

// src/validity/sides.ts
import { join, relative } from "node:path";
var BASE_TOP = "/pacenote-base";
function scriptsOf2(context, { launch, benchmarks }, side) {
  const root = realPathOf(context.root);
  const top = side === BASE ? BASE_TOP : root;
  const folder = join(top, relative(root, realPathOf(context.configFolder)));
  const inherited = { ...sideEnvironment(context, side, top), PORT: side === BASE ? "1" : "2" };
  const shared = {
    cwd: join(folder, launch.cwd),
    env: { ...inherited, ...expandAll(launch.env, inherited) },
    own: launch.env
  };
  return [
    { name: "setup", text: launch.setup, ...shared },
    { name: "server.run", text: launch.server?.run, ...shared },
    ...benchmarks.flatMap((benchmark) => {
      const env = { ...shared.env, ...expandAll(benchmark.env, shared.env) };
      const given = { cwd: join(folder, benchmark.cwd), env, own: { ...launch.env, ...benchmark.env }, benchmark };
      return [
        { name: benchmark.key, text: benchmark.command, ...given },
        { name: "prepare", text: benchmark.prepare, ...given }
      ];
    })
  ].filter(({ text }) => text !== void 0);
}

// src/validity/head-files.ts
var CODE_PATHS = [
  "NODE_PATH",
  "PYTHONPATH",
  "CLASSPATH",
  "RUBYLIB",
  "PERL5LIB",
  "LD_LIBRARY_PATH",
  "DYLD_LIBRARY_PATH"
];
var INTERPRETER = /^(node|bun|tsx|python[\d.]*|ruby|perl|php|java|dotnet|(ba|da|z)?sh)$/;
var BEFORE_ABSOLUTE = /(^|[^\w./}~-]|^-\w)$/;
var CI_CHECKOUT = /\$\{?(GITHUB_WORKSPACE|BUILDKITE_BUILD_CHECKOUT_PATH)\b/;
var OWN_FOLDER = `Set it under "env" with $PWD, which is each side's own folder.`;
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function programOf(word, { env, cwd }, root) {
  const name = expand(word, env);
  if (name.includes("/")) return resolve(cwd, name);
  const places = (env.PATH ?? "").split(delimiter).map((folder) => resolve(cwd, folder, name));
  return places.find((path) => isFile(isInside(BASE_TOP, path) ? join2(root, relative2(BASE_TOP, path)) : path));
}
function startedBy(script, root) {
  const words = wordsOf(script.text).filter(({ text, role }) => role === "program" || !text.startsWith("-"));
  return words.flatMap(({ text, role }, at) => {
    if (role === "program") return programOf(text, script, root) ?? [];
    const before = words[at - 1];
    const isCode = before?.role === "program" && INTERPRETER.test(basename(before.text));
    return isCode ? resolve(script.cwd, expand(text, script.env)) : [];
  });
}
function namesCheckout(written, root) {
  const before = written.split(`${root}/`).slice(0, -1);
  return before.some((text) => BEFORE_ABSOLUTE.test(text)) || CI_CHECKOUT.test(written);
}
function sentencesFor(script, root) {
  const { name, text = "", env, own } = script;
  const isOfHead = (path) => isAbsolute(path) && [path, realPathOf(path)].some((each) => isInside(root, each));
  const searched = [...CODE_PATHS, .../PACENOTE_ROOT/.test(own.PATH ?? "") ? ["PATH"] : []];
  const variables = /* @__PURE__ */ new Set([
    ...searched.filter((variable) => (env[variable] ?? "").split(delimiter).some(isOfHead)),
    ...Object.keys(own).filter((variable) => namesCheckout(own[variable] ?? "", root))
  ]);
  if (variables.size > 0)
    return [...variables].map(
      (variable) => `\`${variable}\` points into the head's checkout, so the base uses the head's files. ${OWN_FOLDER}`
    );
  if (wordsOf(text).some((word) => namesCheckout(word.text, root))) {
    return [
      `"${name}" has an absolute path into this checkout, so both sides use the same file. Give code a relative path, and reach shared data through $PACENOTE_ROOT.`
    ];
  }
  return startedBy(script, root).filter(isOfHead).map(
    (path) => `The base runs \`${relative2(root, path)}\` from the head's checkout, so a change to it is not measured. Build it in "setup" and give it a relative path, or keep it outside the checkout.`
  );
}
function headFiles({ context, configs }) {
  const root = realPathOf(context.root);
  const sentences = scriptsOf2(context, configs.base, BASE).flatMap((script) => sentencesFor(script, root));
  return [...new Set(sentences)].map((text) => doubt("head-files", text));
}

// src/validity/shared-databases.ts
import { existsSync } from "node:fs";
import { dirname } from "node:path";
var SERVER_ADDRESS = /^(?:jdbc:)?(postgres|mysql|mariadb|mongodb|redis|mssql|sqlserver|clickhouse|cockroachdb)[\w+]*:\/\//;
var FILE_ADDRESS = /^(?:sqlite[\w+]*:(?:\/{4}|\/(?!\/))|(?:file:)?\/.*\.(?:db|sqlite3?|duckdb)(?:\?|$))/;
var NAMING_VARIABLES = { PGDATABASE: "postgres", MYSQL_DATABASE: "mysql" };
function namesFile(place, address) {
  const folder = dirname(/^sqlite[\w+]*:\/\/(\/[^?]*)/.exec(address)?.[1] ?? "/");
  if (folder !== "/" && existsSync(folder)) return true;
  return FILE_ADDRESS.test(address) || place === "DATABASE_URL" && /^(file:)?\//.test(address);
}
function databasesIn({ name, text, env }) {
  const words = wordsOf(text).map((word) => [name, expand(pathIn(word), env)]);
  const written = words.filter(([, value]) => !Object.values(env).includes(value));
  return [...Object.entries(env), ...written].flatMap(([place, address = ""]) => {
    const named = address !== "" && Object.hasOwn(NAMING_VARIABLES, place) ? NAMING_VARIABLES[place] : void 0;
    const engine = SERVER_ADDRESS.exec(address)?.[1] ?? (namesFile(place, address) ? "file" : named);
    return engine ? { engine, address, place } : [];
  });
}
function sharedDatabases({ context, configs }) {
  if (configs.base.launch.setup === void 0 && configs.head.launch.setup === void 0) return [];
  const [base = [], head = []] = [BASE, HEAD].map(
    (side) => scriptsOf2(context, configs[side], side).filter(({ benchmark }) => !benchmark).flatMap(databasesIn)
  );
  const isShared = ({ address }) => base.some((other) => other.address === address);
  const keptApart = new Set(head.flatMap((each) => isShared(each) || each.engine === "file" ? [] : each.engine));
  const places = head.filter((each) => isShared(each) && !keptApart.has(each.engine)).map(({ place }) => place);
  if (places.length === 0) return [];
  const text = `Both sides are set up with the database in ${someNames(places)}, so a change to its schema or data reaches both, and is not measured. Give each side its own under "env", with $PACENOTE_SIDE in its name or $PWD in its path.`;
  return [doubt("shared-state", text)];
}

// src/subject/own-config.ts
import { realpathSync } from "node:fs";
import { basename as basename2, join as join3, relative as relative3 } from "node:path";
async function configAtCommit(context, file, commit, textKeys) {
  const { root, configFolder } = context;
  const name = basename2(file);
  const options = { ...context, cwd: root, extraEnv: await loginFor(context, context.gitLogin) };
  for (const candidate of /* @__PURE__ */ new Set([name, ...CONFIG_NAMES.includes(name) ? CONFIG_NAMES : []])) {
    const path = join3(relative3(root, realpathSync(configFolder)), candidate);
    try {
      const bytes = await gitBytes(["cat-file", "blob", `${commit}:${path}`], options);
      return new YamlSource(path, decodeText(bytes), textKeys);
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
      { ...file, env, server: server && file.server },
      inherited,
      server?.exclusive ?? false
    );
    const benchmarks = head.benchmarks.map((benchmark) => {
      const { key } = benchmark;
      const theirs = Object.hasOwn(file.benchmarks, key) ? file.benchmarks[key]?.env : benchmark.env;
      requireAllVariables(theirs, ["benchmarks", key, "env"], { ...inherited, ...head.launch.env, ...env });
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
    const yaml = head.file && await configAtCommit(context, head.file, commit, textKeysOf(KINDS));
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
  scriptsOf2 as scriptsOf,
  headFiles,
  sharedDatabases,
  configAtCommit,
  OWN_CONFIG_ADVICE,
  readCommitConfig
};
