// The Python module that times a case in place of pytest-benchmark's own loop.

export const STOPWATCH_MODULE = 'pacenote_stopwatch';

export const STOPWATCH: string = `
import contextlib
import gc
import math
import os
import resource
import sys
import time

# A pair reads the CPU clock once a round. That is a system call, so its rounds are far longer than the tool's.
ROUNDS_OF_A_PAIR = 200
WARM_UP_SHARE = 0.1


class System:
    """Tests replace clocks and files with fakes, in every module's globals too."""

    wall, thread_cpu, process_cpu = time.perf_counter, time.thread_time, time.process_time
    open, read, close, getpriority = os.open, os.read, os.close, os.getpriority

    @classmethod
    def queued(cls):
        """How long this thread has waited for a core, or None where the system does not tell."""
        try:
            descriptor = cls.open("/proc/thread-self/schedstat", os.O_RDONLY)
        except OSError:
            return None
        try:
            _, nanoseconds, turns = map(int, cls.read(descriptor, 100).split())
        finally:
            cls.close(descriptor)
        return nanoseconds / 1e9 if turns else None


class Moment:
    def __init__(self):
        # The thread may lose its core between two readings.
        while True:
            self.queued = System.queued()
            self.unqueued = System.wall() - (self.queued or 0)
            self.own_cpu = System.thread_cpu()
            children = resource.getrusage(resource.RUSAGE_CHILDREN)
            self.all_cpu = System.process_cpu() + children.ru_utime + children.ru_stime
            self.sleeps = None if self.queued is None else resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw
            if self.queued == System.queued():
                return

    def seconds_since(self):
        """Without the wait for a core, so that a busy machine does not shrink the work."""
        return max(Moment().unqueued - self.unqueued, 1e-9)


class Stopwatch:
    """One run of one case."""

    def __init__(self, work, wait_for_go):
        self.seconds = work["seconds"]
        self.wanted = work.get("operations")
        self.is_pair = work["purpose"] == "pair"
        self.is_count = work["purpose"] == "count"
        self.counted_calls = 0
        self.wait_for_go = wait_for_go
        # The time of one call, for each round.
        self.times = []
        self.calls = 0
        self.operations = self.wanted or 1
        self.usage = None
        self.is_pedantic = False

    @contextlib.contextmanager
    def heap_set_aside(self):
        """
        A full collection walks all that pytest has loaded, and whether one falls into the timed calls depends on
        earlier cases. That is the same at every start, so more pairs would not average it out.
        """
        if not ((self.is_pair or self.is_count) and hasattr(gc, "freeze")):
            yield
            return
        gc.freeze()
        gc.collect()
        try:
            yield
        finally:
            gc.unfreeze()

    def time_calls(self, fixture, function, args, kwargs):
        """For benchmark(...). The tool's own calibration would first spin for a second."""
        runner = fixture._make_runner(function, args, kwargs)
        # The first call may import or compile, and so says nothing of the others.
        function(*args, **kwargs)
        if fixture._warmup and sys.implementation.name != "cpython":
            self._warm_up(runner, fixture._max_time)
        if self.wanted is None:
            self.operations = math.ceil(self.seconds / self._warm_up(runner, self.seconds * WARM_UP_SHARE))
        loops = self._loops(runner, fixture._min_time)
        rounds = max(1, self.operations // loops)
        stats = fixture._make_stats(loops)
        timed, calls = self._for_purpose(runner), range(loops)
        self.wait_for_go()
        start = Moment()
        for _ in range(rounds - 1):
            stats.update(timed(calls))
        # The test may check what the last call gave, and a slow function should not be called once more for that.
        duration, result = timed(None) if loops == 1 else (timed(calls), None)
        stats.update(duration)
        self._add_usage(start)
        self._add_rounds(stats)
        if self.wanted is None:
            self.operations = math.ceil(self.seconds * self.calls / start.seconds_since())
        return result if loops == 1 else function(*args, **kwargs)

    def time_rounds(self, fixture, pedantic, args, kwargs):
        """For benchmark.pedantic(...). The test may rely on its counts, so they stay as they are."""
        make_runner = fixture._make_runner

        def make_watched_runner(*given):
            timed = self._for_purpose(make_runner(*given))

            def watched(calls):
                self.wait_for_go()
                start = Moment()
                outcome = timed(calls)
                self._add_usage(start)
                return outcome

            return watched

        self.is_pedantic = True
        fixture._make_runner = make_watched_runner
        fixture.cprofile = False
        result = pedantic(fixture, *args, **kwargs)
        self._add_rounds(fixture.stats)
        return result

    def _warm_up(self, runner, seconds):
        """Gives the time of one call."""
        count = 1
        while True:
            start = Moment()
            runner(range(count))
            spent = start.seconds_since()
            if spent >= seconds / 2:
                return spent / count
            count *= 2

    def _loops(self, runner, shortest_round):
        """Warms up by a count that is the same on every side, and gives the number of calls in a round."""
        count = int(self.operations * WARM_UP_SHARE)
        if count == 0:
            return self.operations if self.is_count else 1
        start = Moment()
        runner(range(count))
        if self.is_count:
            return self.operations
        if self.is_pair:
            return math.ceil(self.operations / ROUNDS_OF_A_PAIR)
        return max(1, math.ceil(shortest_round * count / start.seconds_since()))

    def _marked(self, runner):
        def between_marks(calls):
            self.counted_calls += len(calls) if calls else 1
            System.getpriority(0, 0)
            outcome = runner(calls)
            System.getpriority(0, 0)
            return outcome

        return between_marks

    def _for_purpose(self, runner):
        if self.is_count:
            return self._marked(runner)
        if not self.is_pair:
            return runner
        cpu = System.process_cpu

        # A round that kept its core has the tool's own figure, and any other has its CPU time.
        def without_waits(calls):
            before = cpu()
            outcome = runner(calls)
            spent = cpu() - before
            return min(outcome, spent) if calls else (min(outcome[0], spent), outcome[1])

        return without_waits

    def _add_rounds(self, stats):
        self.times += stats.stats.data
        self.calls += len(stats.stats.data) * stats.iterations

    def _add_usage(self, start):
        end = Moment()
        if start.queued is None or end.queued is None:
            return
        own_cpu = end.own_cpu - start.own_cpu
        # Time that a hypervisor took is in no other figure, and would pass for a wait.
        blocked = max(0, end.unqueued - start.unqueued - own_cpu) if end.sleeps > start.sleeps else 0
        self.usage = self.usage or {"wall": 0, "blocked": 0, "elsewhere": 0}
        self.usage["wall"] += own_cpu + blocked
        self.usage["blocked"] += blocked
        self.usage["elsewhere"] += max(0, end.all_cpu - start.all_cpu - own_cpu)
`;
