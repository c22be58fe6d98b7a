export const FUNCTIONS = 20;
/** Tripling one of 20 equal functions adds 10% to their work. */
const SLOWER = 3;

export interface Subject {
  title: string;
  source: string;
  /** The source file, given the loop count of each function. */
  write(counts: number[]): string;
  count: number;
  comment: string;
  files?: Record<string, string>;
  config: object;
}

export const nameOf = (index: number): string => `step${index}`;

export const each = (counts: number[], write: (name: string, count: number, index: number) => string): string =>
  counts.map((count, index) => write(nameOf(index), count, index)).join('\n');

const javaScript = (counts: number[]): string => `${each(
  counts,
  (name, count, index) => `function ${name}(x) {
  for (let i = 0; i < ${count}; i++) x = Math.imul(x ^ (x >>> 7), ${2 * index + 3}) + i | 0;
  return x;
}`,
)}
function work(x) {
${each(counts, (name) => `  x = ${name}(x);`)}
  return x;
}
`;

const GO_BENCHMARK = `package work

import "testing"

var sink uint32

func BenchmarkWork(b *testing.B) {
	for i := 0; i < b.N; i++ {
		sink = work(sink)
	}
}
`;

export const SUBJECTS: Record<string, Subject> = {
  node: {
    title: 'A Node command',
    source: 'work.js',
    count: 400_000,
    comment: '//',
    write: (counts) =>
      `${javaScript(counts)}let x = 1;\nfor (let round = 0; round < 20; round++) x = work(x);\nconsole.log(x);\n`,
    config: { benchmarks: { work: { command: 'node work.js', warmup: 0, iterations: 1 } } },
  },
  server: {
    title: 'A Node server',
    source: 'server.js',
    count: 300_000,
    comment: '//',
    write: (counts) =>
      `${javaScript(counts)}require('node:http').createServer((_, response) => response.end(String(work(1)))).listen(process.env.PORT, '127.0.0.1');\n`,
    config: {
      server: { run: 'node server.js' },
      rounds: 1,
      benchmarks: { work: { http: '/', warmup: 10, iterations: 10 } },
    },
  },
  c: {
    title: 'A C program',
    source: 'work.c',
    count: 150_000,
    comment: '//',
    write: (counts) => `#include <stdio.h>
${each(
  counts,
  (name, count, index) => `static unsigned ${name}(unsigned x)
{
  for (unsigned i = 0; i < ${count}; i++) x = (x ^ (x >> 7)) * ${1000003 + 2 * index}u + i;
  return x;
}`,
)}
int main(int count, char **words)
{
  unsigned x = count;
  for (int round = 0; round < 20; round++) {
${each(counts, (name) => `    x = ${name}(x);`)}
  }
  printf("%u\\n", x);
}
`,
    config: {
      setup: 'gcc -O2 -g -o work work.c',
      benchmarks: { work: { command: './work', warmup: 0, iterations: 1 } },
    },
  },
  go: {
    title: 'A Go benchmark',
    source: 'work.go',
    count: 10_000,
    comment: '//',
    write: (counts) => `package work

${each(
  counts,
  (name, count, index) => `func ${name}(x uint32) uint32 {
	for i := uint32(0); i < ${count}; i++ {
		x = (x^(x>>7))*${1000003 + 2 * index} + i
	}
	return x
}`,
)}
func work(x uint32) uint32 {
${each(counts, (name) => `	x = ${name}(x)`)}
	return x
}
`,
    files: { 'go.mod': 'module example.com/work\n\ngo 1.21\n', 'work_test.go': GO_BENCHMARK },
    config: {
      setup: 'go test -c -vet off -o work',
      benchmarks: { work: { command: './work -test.bench . -test.benchtime 150ms', format: 'go', iterations: 1 } },
    },
  },
  python: {
    title: 'A Python script',
    source: 'work.py',
    count: 6000,
    comment: '#',
    write: (counts) => `${each(
      counts,
      (name, count, index) => `def ${name}(x):
    for i in range(${count}):
        x = (x * ${2 * index + 3} + i) & 0xFFFF
    return x
`,
    )}
x = 1
for _ in range(40):
${each(counts, (name) => `    x = ${name}(x)`)}
print(x)
`,
    config: { benchmarks: { work: { command: '/usr/bin/python3 work.py', warmup: 0, iterations: 1 } } },
  },
};

export function baseFiles(subject: Subject): Record<string, string> {
  return {
    ...subject.files,
    [subject.source]: subject.write(Array(FUNCTIONS).fill(subject.count)),
    'pacenote.yml': JSON.stringify(subject.config),
    '.gitignore': '/work\n',
  };
}

/** Every line moves, whether or not a function is made slower. */
export function headFiles(subject: Subject, slower?: number, factor: number = SLOWER): Record<string, string> {
  const counts = Array.from({ length: FUNCTIONS }, (_, index) => subject.count * (index === slower ? factor : 1));
  return { [subject.source]: `${`${subject.comment} A new remark.\n\n`.repeat(3)}${subject.write(counts)}` };
}
