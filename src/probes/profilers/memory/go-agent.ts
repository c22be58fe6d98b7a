// Go's memory profile can be read only from inside. So a build adds this agent, through `-overlay`, to package testing
// or to a program's main file. It adds to the ends of lines, so that none moves, and changes no file on disk.
import { PEAK_STEP } from './heap-profiler.ts';

/** Without them, the agent does nothing. */
export const VARIABLES = { folder: 'PACENOTE_HEAP_FOLDER', measure: 'PACENOTE_HEAP_MEASURE' };
/** Is in the name of each of its functions. */
export const AGENT_NAME = 'pacenoteHeap';

const IMPORTS = ['fmt', 'math', 'os', 'runtime', 'sync', 'time'];

const SOURCE = String.raw`
var pacenoteHeapFolder, pacenoteHeapMeasure = os.Getenv("${VARIABLES.folder}"), os.Getenv("${VARIABLES.measure}")
var pacenoteHeapIsTotal = pacenoteHeapMeasure == "allocated" || pacenoteHeapMeasure == "allocations"
var pacenoteHeapLock sync.Mutex
var pacenoteHeapMost float64

type pacenoteHeapStacks map[[32]uintptr]float64

func pacenoteHeapRead(rate int) (pacenoteHeapStacks, float64) {
	runtime.GC()
	var records []runtime.MemProfileRecord
	count, isWhole := runtime.MemProfile(nil, pacenoteHeapIsTotal)
	for !isWhole {
		records = make([]runtime.MemProfileRecord, count+50)
		count, isWhole = runtime.MemProfile(records, pacenoteHeapIsTotal)
	}
	stacks, sum := pacenoteHeapStacks{}, 0.0
	for _, record := range records[:count] {
		amount := float64(record.InUseBytes())
		if pacenoteHeapMeasure == "allocated" {
			amount = float64(record.AllocBytes)
		} else if pacenoteHeapMeasure == "allocations" {
			amount = float64(record.AllocObjects)
		}
		if rate > 1 && amount > 0 {
			// The chance that an object of this size was sampled.
			amount /= 1 - math.Exp(-float64(record.AllocBytes)/float64(record.AllocObjects)/float64(rate))
		}
		stacks[record.Stack0] += amount
		sum += amount
	}
	return stacks, sum
}

func pacenoteHeapWrite(ending string, stacks pacenoteHeapStacks) {
	var text []byte
	for stack, amount := range stacks {
		record := runtime.MemProfileRecord{Stack0: stack}
		row, frames := fmt.Sprintf(" %g\n", amount), runtime.CallersFrames(record.Stack())
		for hasMore, separator := amount > 0, ""; hasMore; separator = ";" {
			var frame runtime.Frame
			frame, hasMore = frames.Next()
			row = fmt.Sprintf("%s (%s:%d)%s%s", frame.Function, frame.File, frame.Line, separator, row)
		}
		text = append(text, row...)
	}
	own := fmt.Sprintf("%s/%d.", pacenoteHeapFolder, os.Getpid())
	os.WriteFile(own+"partial", text, 0600)
	os.Rename(own+"partial", own+ending)
}

func pacenoteHeapLook(ending string) (isPeak bool) {
	pacenoteHeapLock.Lock()
	defer pacenoteHeapLock.Unlock()
	stacks, sum := pacenoteHeapRead(runtime.MemProfileRate)
	if isPeak = sum > pacenoteHeapMost; isPeak {
		pacenoteHeapMost = sum
		pacenoteHeapWrite("peak", stacks)
	}
	if ending != "" {
		pacenoteHeapWrite(ending, stacks)
	}
	return isPeak
}

func pacenoteHeapWatch() {
	var now runtime.MemStats
	question, patience := 0, 0.0
	for {
		if _, missing := os.Stat(fmt.Sprintf("%s/%d", pacenoteHeapFolder, question)); missing == nil {
			pacenoteHeapLook(fmt.Sprint(question))
			question++
		}
		pause := time.Millisecond
		if pacenoteHeapMeasure == "peak" {
			if runtime.ReadMemStats(&now); float64(now.HeapAlloc) > pacenoteHeapMost*${PEAK_STEP} {
				// Mere garbage must not keep the program from running.
				startedAt := time.Now()
				if patience = math.Min(1, patience+0.1); pacenoteHeapLook("") {
					patience = 0
				}
				pause = time.Duration(patience * float64(time.Since(startedAt)))
			}
		}
		time.Sleep(pause)
	}
}

func pacenoteHeapStart() (end func()) {
	if pacenoteHeapFolder == "" {
		return func() {}
	}
	pacenoteHeapWrite("loaded", nil)
	if !pacenoteHeapIsTotal {
		go pacenoteHeapWatch()
	}
	return func() { pacenoteHeapLook("total") }
}
`;

/** Every allocation is recorded while Go's stopwatch runs, and no other. Go counts `B/op` in the same way. */
const IN_BENCHMARKS = `
var pacenoteHeapEnd = pacenoteHeapStart()
var pacenoteHeapEarlier pacenoteHeapStacks

func pacenoteHeapRecord(rate int) {
	if pacenoteHeapIsTotal {
		runtime.MemProfileRate = rate
	}
}

func pacenoteHeapForget() {
	if pacenoteHeapIsTotal {
		runtime.MemProfileRate = 0
		pacenoteHeapEarlier, _ = pacenoteHeapRead(1)
	}
}

func pacenoteHeapReport(operations int) {
	if !pacenoteHeapIsTotal {
		pacenoteHeapEnd()
		return
	}
	stacks, _ := pacenoteHeapRead(1)
	for stack, amount := range stacks {
		stacks[stack] = (amount - pacenoteHeapEarlier[stack]) / float64(operations)
	}
	pacenoteHeapWrite("each", stacks)
}
`;

type Edit = [RegExp, string];

const BENCHMARK_EDITS: Edit[] = [
  [/b\.startBytes = memStats\.TotalAlloc$/gm, '$&; pacenoteHeapRecord(1)'],
  [/b\.netAllocs \+= /g, 'pacenoteHeapRecord(0); $&'],
  [/^func \(b \*B\) ResetTimer\(\) \{/gm, '$& pacenoteHeapForget();'],
  [/b\.result = BenchmarkResult\{/g, 'pacenoteHeapReport(b.N); $&'],
];

/** The agent's imports get names of their own, since the file may have the same ones. */
function withAgent(source: string, name: string, edits: Edit[], agent: string): string | undefined {
  const imports = IMPORTS.map((each) => `pacenote_${each} "${each}"`).join('; ');
  const all: Edit[] = [[new RegExp(`^package ${name}\\b`, 'm'), `$&; import (${imports})`], ...edits];
  if (all.some(([line]) => source.search(line) < 0)) return undefined;
  const edited = all.reduce((text, [line, replacement]) => text.replace(line, replacement), source);
  return `${edited}\n${agent.replace(new RegExp(`\\b(?=(?:${IMPORTS.join('|')})\\.[A-Z])`, 'g'), 'pacenote_')}`;
}

/** Takes the source of `testing/benchmark.go`. Gives nothing for a Go that is not known. */
export function benchmarksWithAgent(source: string): string | undefined {
  return withAgent(source, 'testing', BENCHMARK_EDITS, SOURCE + IN_BENCHMARKS);
}

/** Gives nothing unless this source holds a program's `main`. */
export function mainWithAgent(source: string): string | undefined {
  return withAgent(source, 'main', [[/^func main\(\) *\{/m, '$& defer pacenoteHeapStart()();']], SOURCE);
}
