// Go's stopwatch reads only the wall clock. The build gives package testing, through `-overlay`, one that can also count
// CPU time. It starts and stops where Go's own does, so a benchmark's set-up stays out. Go's own files are not changed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Marks } from '../../../probes/counters/callgrind-dumps.ts';
import { benchmarksWithAgent } from '../../../probes/profilers/memory/go-agent.ts';
import type { Usage } from '../harness.ts';

/** Its value is `pair` or `probe`. Without it, the stopwatch is Go's own. */
export const STOPWATCH_VARIABLE = 'PACENOTE_STOPWATCH';
/** A pair prints this when the benchmark replaces Go's time with one of its own. */
export const OWN_TIME = 'pacenote-own-time';
const USAGE_LINE = /^pacenote-usage (\d+) (-?\d+) (-?\d+)$/gm;

export const MARKS: Marks = {
  begin: ['testing.pacenoteBegin'],
  end: ['testing.pacenoteEnd'],
  reset: ['testing.pacenoteReset'],
};

const SOURCE = String.raw`package testing

import (
	"fmt"
	"os"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

var pacenoteMode = os.Getenv("${STOPWATCH_VARIABLE}")

type pacenoteClocks struct{ wall, process, thread, queued time.Duration }

type pacenoteWatch struct{ start, sum pacenoteClocks }

func pacenoteClock(id uintptr) time.Duration {
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, id, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}

const pacenoteWall, pacenoteProcess, pacenoteThread = 1, 2, 3

func pacenoteRead() (now pacenoteClocks) {
	if pacenoteMode == "probe" {
		runtime.LockOSThread()
		var running int64
		text, _ := os.ReadFile("/proc/thread-self/schedstat")
		fmt.Sscan(string(text), &running, (*int64)(&now.queued))
		now.wall, now.thread = pacenoteClock(pacenoteWall), pacenoteClock(pacenoteThread)
	}
	if pacenoteMode != "" {
		now.process = pacenoteClock(pacenoteProcess)
	}
	return now
}

//go:noinline
func pacenoteBegin() {}

//go:noinline
func pacenoteEnd() {}

//go:noinline
func pacenoteReset() {}

func (watch *pacenoteWatch) begin() {
	watch.start = pacenoteRead()
	pacenoteBegin()
}

func (watch *pacenoteWatch) reset() {
	watch.sum = pacenoteClocks{}
	pacenoteReset()
}

func (watch *pacenoteWatch) elapsed(wall time.Duration) time.Duration {
	if pacenoteMode == "pair" {
		return pacenoteClock(pacenoteProcess) - watch.start.process
	}
	return wall
}

func (watch *pacenoteWatch) end(wall time.Duration) time.Duration {
	pacenoteEnd()
	if pacenoteMode == "probe" {
		now, start, sum := pacenoteRead(), watch.start, &watch.sum
		sum.wall += now.wall - start.wall
		sum.process += now.process - start.process
		sum.thread += now.thread - start.thread
		sum.queued += now.queued - start.queued
	}
	return watch.elapsed(wall)
}

func (watch *pacenoteWatch) report(own map[string]float64) {
	if _, isReplaced := own["ns/op"]; isReplaced && pacenoteMode == "pair" {
		fmt.Print("\n${OWN_TIME}\n")
	}
	if sum := watch.sum; pacenoteMode == "probe" {
		fmt.Printf("\npacenote-usage %d %d %d\n", sum.wall-sum.queued, sum.wall-sum.thread-sum.queued, sum.process-sum.thread)
	}
}
`;

/** Every Go since 1.16, which brought `-overlay`, has these lines. */
const EDITS: [RegExp, string][] = [
  [/^type B struct \{$/gm, '$& pacenote pacenoteWatch;'],
  [/^(\s*)(b\.start = .*)$/gm, '$1b.pacenote.begin(); $2'],
  [/^(\s*b\.duration \+= )(.*\(b\.start\))$/gm, '$1b.pacenote.end($2)'],
  [/^\s*b\.duration = 0$/gm, '$&; b.pacenote.reset()'],
  [/^(\s*)(b\.result = BenchmarkResult\{)/gm, '$1b.pacenote.report(b.extra); $2'],
];
/** For `b.Elapsed`, which came with Go 1.20. */
const ELAPSED: [RegExp, string] = [/^(\s*d \+= )(.*\(b\.start\))$/gm, '$1b.pacenote.elapsed($2)'];

/** Gives the file for `-overlay`. Nothing for a Go whose stopwatch is not known, whose sides then take turns. */
export function writeOverlay(goRoot: string, folder: string): string | undefined {
  const testing = join(goRoot, 'src/testing');
  const original = readFileSync(join(testing, 'benchmark.go'), 'utf8');
  if (EDITS.some(([line]) => original.search(line) < 0)) return undefined;
  const timed = [...EDITS, ELAPSED].reduce((text, [line, edited]) => text.replace(line, edited), original);
  const files = {
    'benchmark.go': benchmarksWithAgent(timed) ?? timed,
    'pacenote.go': SOURCE,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const Replace = Object.fromEntries(Object.keys(files).map((name) => [join(testing, name), join(folder, name)]));
  const overlay = join(folder, 'overlay.json');
  writeFileSync(overlay, JSON.stringify({ Replace }));
  return overlay;
}

export function usageIn(output: string): Usage | undefined {
  const [wall, blocked = 0, elsewhere = 0] = ([...output.matchAll(USAGE_LINE)].at(-1)?.slice(1) ?? []).map(
    (nanoseconds) => Number(nanoseconds) / 1e9,
  );
  return wall === undefined ? undefined : { wall, blocked, elsewhere };
}
