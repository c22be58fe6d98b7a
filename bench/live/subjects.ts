import { resolve } from 'node:path';
import { PROGRAMS } from '../instrument/harness.ts';

export interface Subject {
  title: string;
  /** Its files when it does `work` times the usual work. */
  files(work: number): Record<string, string>;
  setup?: string;
  server?: { run: string; ready?: string; exclusive?: boolean };
  benchmark: { command?: string; [key: string]: unknown };
  /** What hyperfine times: the command, or one request to the server. */
  timed: string;
}

const steps = (usual: number, work: number): number => Math.round(usual * work);

function command(title: string, line: string, files: Subject['files'], setup?: string): Subject {
  return { title, files, setup, benchmark: { command: line }, timed: line };
}

// The commands add into a table that does not fit the first-level cache, so that memory matters as well as arithmetic.
export const SUBJECTS: Record<string, Subject> = {
  c: command(
    'A C program',
    './sum',
    (work) => ({
      'sum.c': `unsigned table[65536];
int main(void) {
  unsigned state = 1;
  for (unsigned step = 0; step < ${steps(60e6, work)}; step++) table[(state = state * 1664525 + 1013904223) >> 16] += step;
  return table[7] == 1;
}`,
    }),
    'cc -O2 -o sum sum.c',
  ),
  python: command('A Python script', '/usr/bin/python3 sum.py', (work) => ({
    'sum.py': `def work(steps):
    table, state = [0] * 65536, 1
    for step in range(steps):
        state = (state * 1664525 + 1013904223) & 0xFFFFFFFF
        table[state >> 16] += step
work(${steps(500e3, work)})
`,
  })),
  node: command('A Node script', 'node sum.js', (work) => ({
    'sum.js': `const table = new Int32Array(65536);
for (let step = 0, state = 1; step < ${steps(30e6, work)}; step++)
  table[(state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 16] += step;`,
  })),
  server: {
    title: 'A Node server',
    files: (work) => ({
      'server.cjs': `require('node:http').createServer((request, response) => {
  response.end(require('node:crypto').pbkdf2Sync('password', 'salt', ${steps(5000, work)}, 32, 'sha256'));
}).listen(process.env.PORT, '127.0.0.1');`,
    }),
    server: { run: 'node server.cjs' },
    benchmark: { http: '/' },
    timed: 'curl -sf http://127.0.0.1:$PORT/',
  },
  llama: {
    title: 'llama-server',
    files: () => ({}),
    setup: `node ${resolve('../shared/tools/tiny-gguf.mjs')} tiny.gguf 4 256`,
    server: {
      run: `${PROGRAMS}/llama/bin/llama-server -m tiny.gguf --host 127.0.0.1 --port $PORT -np 1 -c 512 -t 1 --offline`,
      ready: '/health',
      exclusive: false,
    },
    benchmark: { llm: { api: 'completions', 'prompt-tokens': 32, 'output-tokens': 16 } },
    timed: `curl -sf http://127.0.0.1:$PORT/v1/completions -d '{"prompt": "a b c d e f g h i j k l m n o p", "max_tokens": 16, "ignore_eos": true, "cache_prompt": false}'`,
  },
};
