import { expect, test } from 'vitest';
import { memoryProfileOf, NO_TIME_PROFILE, ONCE } from '../../support/memory-profiles.ts';
import { pathWith } from '../../support/programs.ts';
import { Project } from '../../support/project.ts';

const env = { ...pathWith('go'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
const GO_MODULE = { 'go.mod': 'module example.com/app\n\ngo 1.21\n' };
const peakOf = (command) => ({ app: { command, gate: { peak_memory: '5%' }, ...ONCE } });
const firstOf = ({ functions: [{ name, file, line, head }] }) => `${name} ${file}:${line} ${Math.round(head / 1e6)} MB`;

const goBenchmark = (blocks, bytes) => `package app

import "testing"

var sink []byte

func fill() {
	for block := 0; block < ${blocks}; block++ {
		sink = make([]byte, ${bytes})
	}
}

func BenchmarkFill(b *testing.B) {
	sink = make([]byte, 50<<20)
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		fill()
	}
}
`;

test.each([
  ['bytes', goBenchmark(4, 1024), 'B', 3072],
  ['number, where the bytes stay the same', goBenchmark(4, 256), 'allocations', 3],
])(
  "more allocations in a Go benchmark are explained by their %s, without the set-up's",
  async (_, head, unit, added) => {
    const benchmarks = { go: { harness: 'go', args: ['-benchtime=200x'], gate: { 'allocs/op': '5%' }, iterations: 6 } };
    const project = Project.withConfig({ benchmarks }, { ...GO_MODULE, 'app_test.go': goBenchmark(1, 1024) });
    const against = project.commit();
    project.commit({ 'app_test.go': head });
    const profile = await memoryProfileOf(project, {
      against,
      profile: undefined,
      env: { ...env, PACENOTE_PROFILE: undefined },
    });
    expect(profile).toMatchObject({ profiler: 'go', unit, per: 'operation' });
    expect(profile.total.head).toBeLessThan(5000);
    expect(profile.functions.filter(({ standsOut }) => standsOut)).toMatchObject([
      { name: 'example.com/app.fill', line: 9, touched: true, change: { estimate: added } },
    ]);
  },
);

test('a Go server that "setup" built is profiled through a copy, with its own build tags', async () => {
  const main = `package main

import (
	"os"
	"syscall"
	"time"
)

var cache []byte

func warm() {
	cache = make([]byte, size)
}

func main() {
	warm()
	os.Stdout.WriteString("ready\\n")
	for syscall.Getppid() > 0 {
		time.Sleep(time.Second)
	}
}
`;
  const size = '//go:build large\n\npackage main\n\nconst size = 30e6\n';
  const server = { run: 'exec ./server', ready: { log: 'ready' } };
  const benchmarks = { app: { command: 'true', server: true, gate: { server_peak_memory: '5%' }, ...ONCE } };
  const project = Project.withConfig(
    { setup: 'go build -tags large -o server .', server, rounds: 1, benchmarks, ...NO_TIME_PROFILE },
    { ...GO_MODULE, 'main.go': main, 'size.go': size },
  );
  expect(firstOf(await memoryProfileOf(project, { env }))).toBe('main.warm main.go:12 30 MB');
  expect(project.read('server')).not.toContain('pacenoteHeap');
});

test("Python's peak is found though it is freed before the end, and the user's sitecustomize still runs", async () => {
  const source = `import builtins, time

class Table:
    def load(
        self,
    ):
        """Loads it.
All of it."""
        return bytearray(builtins.SIZE)

def main():
    table = Table().load()
    time.sleep(0.3)

main()
`;
  const project = Project.withConfig(
    { benchmarks: peakOf('/usr/bin/python3 app.py'), env: { PYTHONPATH: 'site' }, ...NO_TIME_PROFILE },
    { 'app.py': source, 'site/sitecustomize.py': 'import builtins\nbuiltins.SIZE = 30_000_000\n' },
  );
  expect(firstOf(await memoryProfileOf(project))).toBe('load app.py:9 30 MB');
});

test("a C program's peak leaves out what was freed before it", async () => {
  const source = `#include <stdlib.h>
void *volatile sink;
static void churn(void) { for (int i = 0; i < 20; i++) free(sink = malloc(1000000)); }
static void hold(void) {
  sink = malloc(5000000);
}
int main(void) { churn(); hold(); free(sink); }
`;
  const project = Project.withConfig(
    { setup: 'gcc -O2 -g -o app app.c', benchmarks: peakOf('./app') },
    { 'app.c': source },
  );
  expect(firstOf(await memoryProfileOf(project))).toBe('hold app.c:5 5 MB');
});
