import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";

// src/app/steps/launch-settings.ts
function rerunCommand(name, flags, operands) {
  const words = Object.entries(flags).flatMap(
    ([flag, given]) => [given ?? []].flat().flatMap((value) => value === false ? [] : [`--${flag}`, ...value === true ? [] : [`${value}`]])
  );
  return ["pacenote", name, ...words, ...operands.length > 0 ? ["--", ...operands] : []].map(shellQuote).join(" ");
}
function launchSettings({ launch, benchmarks }, secrets, rerun) {
  const clean = (text) => text && secrets.scrubCommand(text);
  const { server } = launch;
  return {
    setup: clean(launch.setup),
    server: server && { run: clean(server.run), url: clean(server.url), ready: clean(server.ready?.toString()) },
    env: [...new Set([launch, ...benchmarks].flatMap(({ env }) => Object.keys(env)))],
    rerun: rerun && secrets.scrub(rerun)
  };
}

export {
  rerunCommand,
  launchSettings
};
