import type { MemoryMeasure } from '../../../model/profile-measures.ts';

/** Python imports a module of this name as it starts. */
export const AGENT_FILE = 'sitecustomize.py';

/** Writes folded stacks without the functions' names, which tracemalloc does not keep. */
export const pythonAgent = (measure: MemoryMeasure): string => `import _thread, _tracemalloc, atexit, os, sys, time

FOLDER = os.path.dirname(__file__)
DEPTH = 32
# A process may end with no warning, so a peak is written once it has stood for this many looks.
STANDING = 50


class Agent:
    def __init__(self):
        self.lock, self.most, self.unwritten, self.age, self.due = _thread.allocate_lock(), 0, None, 0, 0
        self.write("loaded", [])
        _thread.start_new_thread(self.watch, ())

    def write(self, ending, traces):
        # Equal tracebacks are one object. What a trace holds after its traceback depends on the version.
        sizes = {}
        for trace in traces:
            sizes.setdefault(id(trace[2]), [trace[2], 0])[1] += trace[1]
        own = os.path.join(FOLDER, "%d." % os.getpid())
        with open(own + "partial", "w", encoding="utf-8", errors="replace") as file:
            for frames, size in sizes.values():
                if all(name != __file__ for name, _ in frames):
                    file.write(";".join("? (%s:%d)" % (name, line or 0) for name, line in reversed(frames)) + " %d\\n" % size)
        os.replace(own + "partial", own + ending)

    def look(self, is_last=False):
        with self.lock:
            live, started_at = _tracemalloc.get_traced_memory()[0], time.monotonic()
            self.age += 1
            # Between two small steps, the program runs for at least half as long as a look took.
            if live > self.most * (1.001 if is_last or started_at > self.due else 1.1):
                self.unwritten = None
                self.most, self.unwritten, self.age = live, _tracemalloc._get_traces(), 0
                self.due = time.monotonic() + (time.monotonic() - started_at) / 2
            if self.unwritten and (is_last or self.age > STANDING):
                self.write("peak", self.unwritten)
                self.unwritten = None

    def watch(self, sleep=time.sleep):
        question = 0
        while True:
            sleep(0.001)
            is_asked = os.access(os.path.join(FOLDER, str(question)), os.F_OK)
            if ${measure === 'peak' ? 'True' : 'False'}:
                self.look(is_asked)
            if is_asked:
                import gc

                gc.collect()
                with self.lock:
                    self.write(str(question), _tracemalloc._get_traces())
                question += 1


def start():
    global agent
    agent = Agent()


# The module that this one hides must still run.
sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this

sys.setswitchinterval(0.001)
start()
os.register_at_fork(after_in_child=start)
atexit.register(lambda: agent.look(True))
_tracemalloc.start(DEPTH)
`;
