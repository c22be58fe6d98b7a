import { expect, test } from 'vitest';
import { memoryProfileOf, NO_TIME_PROFILE, ONCE } from '../../support/memory-profiles.ts';
import { AS_FOR_USERS } from '../../support/profiles.ts';
import { pathWith } from '../../support/programs.ts';
import { Project } from '../../support/project.ts';

const env = { ...pathWith('go'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
const GO_MODULE = { 'go.mod': 'module example.com/app\n\ngo 1.21\n' };
const peakOf = (command) => ({ app: { command, gate: { peak_memory: '5%' }, ...ONCE } });
const firstOf = ({ functions: [{ name, file, line, head }] }) => `${name} ${file}:${line} ${Math.round(head / 1e6)} MB`;

const goBenchmark = (name, blocks, bytes) => `package app

import "testing"

var sink${name} []byte

func fill${name}() {
	for block := 0; block < ${blocks}; block++ {
		sink${name} = make([]byte, ${bytes})
	}
}

func Benchmark${name}(b *testing.B) {
	sink${name} = make([]byte, 5<<20)
	b.ResetTimer()
	for i := 0; i < b.N; i++ {
		fill${name}()
	}
}
`;

test("a Go benchmark's allocations are explained by their bytes, or else their number, without its set-up's", async () => {
  const benchmarks = { go: { harness: 'go', args: ['-benchtime=200x'], gate: { 'allocs/op': '5%' }, iterations: 6 } };
  const sources = (blocks, split) => ({
    'more_test.go': goBenchmark('More', blocks, 1024),
    'split_test.go': goBenchmark('Split', blocks, 4096 / split),
  });
  const project = Project.withConfig({ benchmarks }, { ...GO_MODULE, ...sources(1, 1) });
  const against = project.commit();
  project.commit(sources(4, 4));
  const { profiles = [], notes } = await project.run({ against, env: { ...env, ...AS_FOR_USERS } });
  const named = profiles.flatMap(({ unit, total, functions }) => {
    expect(total.head).toBeLessThan(10_000);
    return functions.flatMap(({ standsOut, name, line, change }) =>
      standsOut ? `${name}:${line} +${change.estimate} ${unit}` : [],
    );
  });
  expect(named.sort(), notes.join('\n')).toEqual([
    'example.com/app.fillMore:9 +3072 B',
    'example.com/app.fillSplit:9 +3 allocations',
  ]);
});

test('a Go server that "setup" built is profiled through a copy, with its own build tags', async () => {
  const main = `package main

import (
	"net"
	"os"
)

var cache []byte

func warm() {
	cache = make([]byte, size)
}

func main() {
	warm()
	listener, _ := net.Listen("tcp", "127.0.0.1:"+os.Getenv("PORT"))
	os.Stdout.WriteString("ready\\n")
	for {
		listener.Accept()
	}
}
`;
  const size = '//go:build large\n\npackage main\n\nconst size = 30e6\n';
  const server = { run: 'exec ./server', ready: { log: 'ready' } };
  const benchmarks = { app: { command: 'true', gate: { server_peak_memory: '5%' }, ...ONCE } };
  const project = Project.withConfig(
    { setup: 'go build -tags large -o server .', server, rounds: 1, benchmarks, ...NO_TIME_PROFILE },
    { ...GO_MODULE, 'main.go': main, 'size.go': size },
  );
  const profile = await memoryProfileOf(project, { env });
  expect([profile.per, firstOf(profile)]).toEqual(['launch', 'main.warm main.go:11 30 MB']);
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
