import { SWITCH_KEY } from './node-switch.ts';

export const PRELOAD_FILE = 'pacenote-preload.cjs';
/** While this file exists, every process that has the preload is profiled. */
export const SWITCH_FILE = 'profiling';

/**
 * V8's profiler counts an inlined function as its caller, from whenever that was optimised. So only what V8 calls a small
 * function, of up to 27 bytes, is still inlined: there the call would cost more than the work.
 */
export const V8_FLAGS = '--max-inlined-bytecode-size=27 --no-maglev-inlining';

/**
 * Node 20 refuses `--cpu-prof` in NODE_OPTIONS, and that flag could not leave out a server's start. So each Node process
 * and worker loads this script. It tells its state by files in its folder: ID.loaded, ID.started and ID.json.
 */
export const preloadScript = (intervalSeconds: number): string => `'use strict';
const fs = require('node:fs');
const { isMainThread, threadId } = require('node:worker_threads');
const own = (ending) => __dirname + '/' + process.pid + '-' + threadId + ending;
const switchFile = __dirname + '/${SWITCH_FILE}';
const DISCARDED = 'pacenote';
let inspector;
let session;
let cpuAtStart;

// A fault here must not end the program that is measured.
const safely = (work) => () => {
  try {
    work();
  } catch {}
};

function cpuSeconds() {
  const ofThread = '/proc/thread-self/schedstat';
  const nanoseconds = fs.existsSync(ofThread) ? parseInt(fs.readFileSync(ofThread, 'latin1')) : 0;
  const { user, system } = process.cpuUsage();
  return nanoseconds / 1e9 || (user + system) / 1e6;
}

function connect() {
  inspector = require('node:inspector');
  session = new inspector.Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.setSamplingInterval', { interval: ${Math.round(intervalSeconds * 1e6)} });
}

function start() {
  session.post('Profiler.start');
  inspector.console.profileEnd(DISCARDED);
  if (isMainThread) process.on('SIGTERM', onTerminate);
  fs.writeFileSync(own('.started'), '');
  cpuAtStart = cpuSeconds();
}

const stop = safely(() => {
  if (!session || cpuAtStart === undefined) return;
  const result = { cpuSeconds: cpuSeconds() - cpuAtStart, sourceMaps: {} };
  session.post('Profiler.stop', (_, answer) => (result.profile = answer.profile));
  // Only the debugger knows the source maps of code that was compiled in memory.
  const sampled = new Set(result.profile.nodes.map((node) => node.callFrame.scriptId));
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (sampled.has(params.scriptId)) result.sourceMaps[params.scriptId] = params.sourceMapURL || '';
  });
  session.post('Debugger.enable');
  session.disconnect();
  session = undefined;
  process.off('SIGTERM', onTerminate);
  fs.writeFileSync(own('.partial'), JSON.stringify(result));
  fs.renameSync(own('.partial'), own('.json'));
});

// Test runners end their child processes with this signal.
function onTerminate() {
  stop();
  if (process.listenerCount('SIGTERM') === 0) process.kill(process.pid, 'SIGTERM');
}

const restart = safely(() => {
  if (!session || cpuAtStart === undefined) return;
  inspector.console.profile(DISCARDED);
  session.post('Profiler.stop');
  process.off('SIGTERM', onTerminate);
  start();
});

const discard = safely(() => {
  process.off('SIGTERM', onTerminate);
  session.disconnect();
  session = undefined;
});

const follow = safely(() => {
  if (!fs.existsSync(switchFile)) stop();
  else if (!session) {
    connect();
    start();
  } else if (cpuAtStart === undefined) start();
});

safely(() => {
  process.on('exit', stop);
  connect();
  globalThis[Symbol.for('${SWITCH_KEY}')] = { restart, stop, discard };
  if (isMainThread) require('node:v8').setFlagsFromString('${V8_FLAGS}');
  if (!fs.existsSync(switchFile)) {
    // V8 counts a loop that it optimised before any profile began as its caller. So one runs until ours starts.
    inspector.console.profile(DISCARDED);
    fs.watch(__dirname, { persistent: false }, follow).on('error', () => {});
  }
  fs.writeFileSync(own('.loaded'), '');
  follow();
})();
`;
