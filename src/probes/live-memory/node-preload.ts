export const PRELOAD_FILE = 'pacenote-live-memory.cjs';
/** A file with this name and a number asks every thread for a reading. */
export const QUESTION = 'read-';

/**
 * Each Node process and worker loads this. It leaves PID-THREAD.loaded in its folder, and answers question N in
 * PID-THREAD.N. Compiled code is left out, and bytecode is kept, since both come and go as V8 sees fit.
 */
export const PRELOAD_SCRIPT: string = `'use strict';
const fs = require('node:fs');
const v8 = require('node:v8');
const { isMainThread, threadId } = require('node:worker_threads');
const own = (ending) => __dirname + '/' + process.pid + '-' + threadId + '.' + ending;

// A fault here must not end the program that is measured.
const safely = (work) => (...words) => {
  try {
    work(...words);
  } catch {}
};

let collect;
const answer = safely((question) => {
  collect();
  const spaces = v8.getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith('code_'));
  const bytes = spaces.reduce((sum, space) => sum + space.space_used_size, v8.getHeapStatistics().external_memory);
  fs.writeFileSync(own('partial'), String(bytes));
  fs.renameSync(own('partial'), own(question));
});

const onFile = safely((event, name) => {
  if (event !== 'rename' || !name.startsWith('${QUESTION}')) return;
  collect();
  // What the first collection finalised is freed by the second.
  setImmediate(answer, name.slice(${QUESTION.length}));
});

safely(() => {
  if (isMainThread) v8.setFlagsFromString('--expose-gc --no-flush-bytecode');
  collect = require('node:vm').runInNewContext('gc');
  fs.watch(__dirname, { persistent: false }, onFile).on('error', () => {});
  fs.writeFileSync(own('loaded'), '');
  process.on('exit', safely(() => fs.rmSync(own('loaded'))));
})();
`;
