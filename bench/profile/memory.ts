// Subjects in which each function allocates. All that they allocate is live at one moment, and garbage before the end.
import { each, type Subject } from './subjects.ts';

const ONCE = { warmup: 0, iterations: 1 };
/** `--profile` takes a profile of time too. One that is never written ends at its first run. */
const profiler = { file: 'none' };
const command = (text: string): object => ({ work: { command: text, gate: { peak_memory: '5%' }, ...ONCE } });

const javaScript = (counts: number[]): string => `${each(
  counts,
  (name, count) => `function ${name}() {
  const rows = [];
  for (let id = 0; id < ${count}; id++) rows.push({ id, tags: [id, id + 1] });
  return rows;
}`,
)}
function work() {
  const tables = [];
${each(counts, (name) => `  tables.push(${name}());`)}
  return tables;
}
`;

const python = (counts: number[]): string => `${each(
  counts,
  (name, count) => `def ${name}():
    rows = []
    for key in range(${count}):
        rows.append("row %d " % key * 30)
    return rows
`,
)}
def work():
    tables = []
${each(counts, (name) => `    tables.append(${name}())`)}
    return tables
`;

const go = (counts: number[]): string => `${each(
  counts,
  (name, count) => `func ${name}() []string {
	rows := make([]string, 0, ${count})
	for id := 0; id < ${count}; id++ {
		rows = append(rows, strings.Repeat("row ", 20+id%8))
	}
	return rows
}`,
)}
func work() (tables [][]string) {
${each(counts, (name) => `	tables = append(tables, ${name}())`)}
	return tables
}
`;

const GO_MODULE = { 'go.mod': 'module example.com/work\n\ngo 1.21\n' };

/** Its set-up allocates far more than an operation does. */
const GO_BENCHMARK = `package work

import "testing"

var sink [][]string
var fixture []byte

func BenchmarkWork(b *testing.B) {
	fixture = make([]byte, 20<<20)
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		sink = work()
	}
}
`;

const server = (run: string): object => ({
  profiler,
  server: { run },
  rounds: 1,
  benchmarks: { work: { http: '/', gate: { server_peak_memory: '5%' }, warmup: 1, iterations: 5 } },
});

export const MEMORY_SUBJECTS: Record<string, Subject> = {
  'go-bytes': {
    title: 'B/op of a Go benchmark',
    source: 'work.go',
    count: 50,
    comment: '//',
    write: (counts) => `package work\n\nimport "strings"\n\n${go(counts)}`,
    files: { ...GO_MODULE, 'work_test.go': GO_BENCHMARK },
    config: { profiler, benchmarks: { work: { harness: 'go', gate: { 'B/op': '5%' }, iterations: 1 } } },
  },
  'go-peak': {
    title: 'Peak memory of a Go command',
    source: 'work.go',
    count: 20_000,
    comment: '//',
    write: (counts) => `package main

import (
	"hash/crc32"
	"os"
	"strings"
)

${go(counts)}
func main() {
	sum := crc32.NewIEEE()
	for _, rows := range work() {
		sum.Write([]byte(strings.Join(rows[:100], "")))
		for _, row := range rows {
			if strings.Count(row, "row") < 20 {
				os.Exit(1)
			}
		}
	}
}
`,
    files: GO_MODULE,
    config: { profiler, setup: 'go build -o work .', benchmarks: command('./work') },
  },
  'node-peak': {
    title: 'Peak memory of a Node command',
    source: 'work.js',
    count: 10_000,
    comment: '//',
    write: (counts) =>
      `${javaScript(counts)}console.log(work().reduce((sum, rows) => sum + JSON.stringify(rows).length, 0));\n`,
    config: { profiler, benchmarks: command('node work.js') },
  },
  'server-peak': {
    title: 'Peak memory of a Node server',
    source: 'server.js',
    count: 10_000,
    comment: '//',
    write: (counts) =>
      `${javaScript(counts)}const tables = work();\nrequire('node:http').createServer((_, response) => response.end(String(tables.length))).listen(process.env.PORT, '127.0.0.1');\n`,
    config: server('node server.js'),
  },
  'python-peak': {
    title: 'Peak memory of a Python script',
    source: 'work.py',
    count: 3000,
    comment: '#',
    write: (counts) => `${python(counts)}\nprint(sum(row.count("row") for rows in work() for row in rows))\n`,
    config: { profiler, benchmarks: command('/usr/bin/python3 work.py') },
  },
  'c-peak': {
    title: 'Peak memory of a C program',
    source: 'work.c',
    count: 500,
    comment: '//',
    write: (counts) => `#include <stdlib.h>
#include <string.h>
${each(
  counts,
  (name, count) => `static void **${name}(void **list)
{
  for (int i = 0; i < ${count}; i++) {
    void **row = malloc(1000);
    memset(row, i, 1000);
    *row = list;
    list = row;
  }
  return list;
}`,
)}
int main(void)
{
  void **list = NULL, **next;
${each(counts, (name) => `  list = ${name}(list);`)}
  for (; list; list = next) {
    next = *list;
    free(list);
  }
}
`,
    config: { setup: 'gcc -O2 -g -fno-ipa-icf -o work work.c', benchmarks: command('./work') },
  },
};
