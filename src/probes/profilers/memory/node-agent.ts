import type { MemoryMeasure } from '../../../model/profile-measures.ts';
import { V8_FLAGS } from '../node-preload.ts';
import { PEAK_STEP, SAMPLE_BYTES } from './heap-profiler.ts';

export const AGENT_FILE = 'pacenote-heap.cjs';
/**
 * V8 does not sample the contents of buffers, which lie outside its heap. So each buffer gets an array in the heap, that
 * lives as long as it does and is this many times smaller. The function of this name allocates it.
 */
export const BALLAST = { name: 'pacenoteBallast', factor: 8 };

/** A script never yields to a timer, so a thread of its own watches the heap. V8 lets it interrupt the main thread. */
export const nodeAgent = (measure: MemoryMeasure): string => `'use strict';
const fs = require('node:fs');
const { Session } = require('node:inspector');
const { Worker, isMainThread, workerData } = require('node:worker_threads');
const MEASURE = '${measure}';
const own = (ending) => __dirname + '/' + process.pid + '.' + ending;

const bytesIn = ({ callFrame, selfSize, children }, factor = 1) => {
  if (callFrame.functionName === '${BALLAST.name}') factor = ${BALLAST.factor};
  return children.reduce((sum, child) => sum + bytesIn(child, factor), selfSize * factor);
};

function write(ending, head) {
  const partial = own(isMainThread ? 'main' : 'watcher');
  fs.writeFileSync(partial, JSON.stringify(head));
  fs.renameSync(partial, own(ending));
}

// Both threads keep the peak, so its size is in shared memory.
function keepIfPeak(most, head) {
  const bytes = bytesIn(head);
  if (bytes <= most[0]) return false;
  most[0] = bytes;
  write('peak', head);
  return true;
}

function weighBuffers() {
  const ballasts = new WeakMap();
  function ${BALLAST.name}(bytes) {
    // A longer array would be a dictionary, and take no room.
    const parts = [];
    for (let left = Math.ceil(bytes / 8 / ${BALLAST.factor}); left > 0; left -= 1e7) parts.push(new Array(Math.min(left, 1e7)));
    return parts;
  }
  const weighed = (made) => {
    // V8 keeps a small typed array in its heap.
    if (!(made?.byteLength > 64)) return made;
    const buffer = made.buffer ?? made;
    if (!ballasts.has(buffer)) ballasts.set(buffer, ${BALLAST.name}(buffer.byteLength));
    return made;
  };
  const traps = {
    apply: (make, self, words) => weighed(Reflect.apply(make, self, words)),
    construct: (make, words, as) => weighed(Reflect.construct(make, words, as)),
  };
  for (const name of ['alloc', 'allocUnsafe', 'allocUnsafeSlow', 'from', 'concat']) Buffer[name] = new Proxy(Buffer[name], traps);
  for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /^(ArrayBuffer|\\w+\\d(Clamped)?Array)$/.test(name)))
    globalThis[name].prototype.constructor = globalThis[name] = new Proxy(globalThis[name], traps);
}

function start() {
  require('node:v8').setFlagsFromString('${V8_FLAGS}');
  const isTotal = MEASURE === 'allocated';
  const shared = { most: new Float64Array(new SharedArrayBuffer(8)), state: new Int32Array(new SharedArrayBuffer(4)) };
  if (!isTotal) {
    new Worker(__filename, { env: {}, execArgv: [], stdout: true, stderr: true, workerData: { pacenote: shared } })
      .on('error', () => {})
      .unref();
    Atomics.wait(shared.state, 0, 0, 10000);
  }
  weighBuffers();
  const session = new Session();
  session.connect();
  // V8 forgets the file and lines of a script that it has collected. Coverage keeps every script.
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: false });
  session.post('HeapProfiler.startSampling', {
    samplingInterval: ${SAMPLE_BYTES},
    includeObjectsCollectedByMajorGC: isTotal,
    includeObjectsCollectedByMinorGC: isTotal,
  });
  process.on('exit', () => {
    session.post('HeapProfiler.getSamplingProfile', (error, answer) => {
      if (error) return;
      if (isTotal) write('total', answer.profile.head);
      else keepIfPeak(shared.most, answer.profile.head);
    });
    session.disconnect();
  });
  fs.writeFileSync(own('loaded'), '');
}

async function watch({ most, state }) {
  setInterval(() => {}, 1e6);
  const session = new Session();
  session.connectToMainThread();
  const post = (method) => new Promise((resolve) => session.post(method, (_, answer) => resolve(answer)));
  const usedBytes = async () => (await post('Runtime.getHeapUsage')).usedSize;
  Atomics.store(state, 0, 1);
  Atomics.notify(state, 0);
  let [question, usedAtPeak, patience] = [0, 0, 0];
  for (;;) {
    const isAsked = fs.existsSync(__dirname + '/' + question);
    let pause = 1;
    if (isAsked || (MEASURE === 'peak' && (await usedBytes()) > usedAtPeak * ${PEAK_STEP})) {
      const startedAt = performance.now();
      // V8 collects the garbage first.
      const [answer, used] = await Promise.all([post('HeapProfiler.getSamplingProfile'), usedBytes()]);
      const isPeak = answer && keepIfPeak(most, answer.profile.head);
      if (isPeak) usedAtPeak = used;
      if (answer && isAsked) write(question++, answer.profile.head);
      // Mere garbage must not keep the program from running.
      patience = isPeak ? 0 : Math.min(1, patience + 0.1);
      pause = patience * (performance.now() - startedAt);
    }
    if (pause > 0) Atomics.wait(state, 0, 1, pause);
  }
}

if (isMainThread) start();
else if (workerData?.pacenote) watch(workerData.pacenote);
`;
