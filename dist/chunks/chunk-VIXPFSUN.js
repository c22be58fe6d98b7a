import {
  Study,
  withSides
} from "./chunk-U5VOP2U3.js";
import {
  CONFIG_NAMES
} from "./chunk-K7NFGVOK.js";
import {
  inFolder,
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  secondsNow
} from "./chunk-4EL3SKE6.js";
import {
  DeadlineReached
} from "./chunk-I7TIJFRU.js";

// src/app/steps/launch-settings.ts
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
function placeInClone({ cwd, root, configFile }) {
  if (root === void 0) return { folder: "", config: configFile };
  const folder = relative(root, realpathSync(cwd));
  if (configFile === void 0 || !isAbsolute(configFile)) return { folder, config: configFile };
  const real = join(realpathSync(dirname(configFile)), basename(configFile));
  const isInside = !relative(root, real).startsWith("../");
  return { folder, config: isInside ? relative(join(root, folder), real) : configFile };
}
function rerunCommand(name, invoked, others, operands) {
  const { folder, config } = placeInClone(invoked);
  const flags = { config: config === CONFIG_NAMES[0] ? void 0 : config, ...others };
  const words = Object.entries(flags).flatMap(
    ([flag, given]) => [given ?? []].flat().flatMap(
      (value) => value === false ? [] : [`--${flag}`, ...value === true ? [] : [typeof value === "object" ? `${value.seconds}s` : `${value}`]]
    )
  );
  const command = ["pacenote", name, ...words, ...operands.length > 0 ? ["--", ...operands] : []];
  return inFolder(folder, command.map(shellQuote).join(" "));
}
function launchSettings({ launch, benchmarks }, secrets, rerun) {
  const clean = (text) => text && secrets.scrubCommand(text);
  const { server } = launch;
  return {
    build: clean(launch.build?.run),
    setup: clean(launch.setup),
    server: server && { run: clean(server.run), url: clean(server.url), ready: clean(server.ready?.toString()) },
    env: [...new Set([launch, ...benchmarks].flatMap(({ env }) => Object.keys(env)))],
    rerun: rerun && secrets.scrub(rerun)
  };
}

// src/app/steps/measuring.ts
import { setMaxListeners } from "node:events";
function startClock(deadline) {
  return { now: secondsNow, deadline: deadline === void 0 ? void 0 : secondsNow() + deadline };
}
async function withStudy(given, clock, work) {
  const ending = new AbortController();
  const end = () => ending.abort(new DeadlineReached("The deadline came before the sides were ready. Raise --deadline."));
  const timer = clock.deadline === void 0 ? void 0 : setTimeout(end, 1e3 * Math.max(0, clock.deadline - clock.now()));
  const context = { ...given, signal: AbortSignal.any([given.signal, ending.signal]) };
  setMaxListeners(0, context.signal);
  const despiteDeadline = (work2) => {
    const { signal } = context;
    context.signal = given.signal;
    return work2().finally(() => Object.assign(context, { signal }));
  };
  try {
    const result = await withSides(
      context,
      (sides) => work({ study: new Study(context, clock), sides, despiteDeadline })
    );
    given.signal.throwIfAborted();
    return result;
  } finally {
    clearTimeout(timer);
  }
}

export {
  rerunCommand,
  launchSettings,
  startClock,
  withStudy
};
