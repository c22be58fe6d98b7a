// The pytest plug-in that lists the cases, or serves them to a `ResidentRunner`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SOCKET_VARIABLE } from '../resident.ts';
import { STOPWATCH, STOPWATCH_MODULE } from './stopwatch.ts';

export const PLUGIN_MODULE = 'pacenote_plugin';
/** Names a folder for one start of pytest. With a plan in it pytest serves cases, and without one it lists them. */
export const FOLDER_VARIABLE = 'PACENOTE_PYTEST';
export const PLAN_FILE = 'plan.json';
export const LIST_FILE = 'list.json';

const PLUGIN = String.raw`
import copy
import json
import os
import socket
import traceback
from pathlib import Path

import pytest

from ${STOPWATCH_MODULE} import Moment, Stopwatch

FOLDER = Path(os.environ["${FOLDER_VARIABLE}"])

# Whatever addopts says, benchmarks run, in this process, untraced, and leave no report in the checkout.
OPTIONS = {
    "benchmark_disable": False,
    "benchmark_skip": False,
    "benchmark_save": None,
    "benchmark_autosave": None,
    "benchmark_json": None,
    "benchmark_histogram": [],
    "benchmark_compare": [],
    "benchmark_compare_fail": None,
    "benchmark_storage": str(FOLDER / "storage"),
    "basetemp": str(FOLDER / "tmp"),
    "numprocesses": 0,
    "dist": "no",
    "distload": False,
    "tx": [],
    "looponfail": False,
    "forked": False,
    "cov_source": [],
    "xmlpath": None,
    "htmlpath": None,
    "maxfail": 0,
    "usepdb": False,
}


def override(options):
    vars(options).update({name: value for name, value in OPTIONS.items() if hasattr(options, name)})


# Wrappers come before the hooks in which pytest-cov and xdist start.
@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config):
    override(early_config.known_args_namespace)
    yield


@pytest.hookimpl(hookwrapper=True)
def pytest_cmdline_main(config):
    override(config.option)
    yield


def pytest_configure(config):
    if int(pytest.__version__.split(".")[0]) < 7:
        raise pytest.UsageError("Pacenote needs pytest 7 or later, and this is %s." % pytest.__version__)
    if not hasattr(config.option, "benchmark_disable"):
        raise pytest.UsageError('pytest-benchmark is not installed. Install it in "setup".')
    plan = FOLDER / "${PLAN_FILE}"
    config.pluginmanager.register(Server(json.loads(plan.read_bytes())) if plan.exists() else Lister())


class Lister:
    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        # pytest's own loop then says what could not be collected.
        if session.testsfailed and not session.config.option.continue_on_collection_errors:
            return None
        files = {item.nodeid: str(item.path) for item in session.items if "benchmark" in getattr(item, "fixturenames", ())}
        (FOLDER / "${LIST_FILE}").write_text(json.dumps([{"id": id, "file": file} for id, file in files.items()]))
        return True


class Server:
    def __init__(self, plan):
        self.ids = {case["name"]: case["id"] for case in plan}
        self.files = {Path(case["file"]) for case in plan}
        self.folders = {folder for file in self.files for folder in file.parents}
        self.has_run = set()
        # Cases whose next run needs a fresh process.
        self.spent = set()
        self.failures = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path):
        """Importing a project's other tests can take far longer than its benchmarks do."""
        is_needed = collection_path in self.files or collection_path in self.folders
        return None if is_needed or collection_path.name == "__init__.py" else True

    def pytest_runtest_logreport(self, report):
        if report.failed:
            crash = getattr(report.longrepr, "reprcrash", None)
            cause = "%s (%s:%s)" % (crash.message, Path(crash.path).name, crash.lineno) if crash else report.longreprtext
            self.failures.append("It failed%s: %s" % ("" if report.when == "call" else " in its " + report.when, cause))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        items = {item.nodeid: item for item in session.items}
        self.take_over_timing()
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(os.environ["${SOCKET_VARIABLE}"])
            with connection.makefile("rwb") as self.stream:
                while True:
                    work = self.ask("next")
                    if work["type"] == "end":
                        return True
                    item = items.get(self.ids.get(work["name"]))
                    done = item and self.serve(item, work)
                    if not done:
                        self.say("pass")
                        return True
                    self.say("done", **done)

    def take_over_timing(self):
        from pytest_benchmark.fixture import BenchmarkFixture

        pedantic = BenchmarkFixture._raw_pedantic

        def time_calls(fixture, function_to_benchmark, /, *args, **kwargs):
            with self.stopwatch.heap_set_aside():
                return self.stopwatch.time_calls(fixture, function_to_benchmark, args, kwargs)

        def time_rounds(fixture, /, *args, **kwargs):
            with self.stopwatch.heap_set_aside():
                return self.stopwatch.time_rounds(fixture, pedantic, args, kwargs)

        BenchmarkFixture._raw, BenchmarkFixture._raw_pedantic = time_calls, time_rounds

    def serve(self, item, work):
        """Gives None when only a fresh process can run the case."""
        if item in self.spent:
            return None
        is_repeat = item in self.has_run
        self.has_run.add(item)
        self.is_going = False
        self.stopwatch = watch = Stopwatch(work, self.wait_for_go)
        start = Moment()
        if not self.passes(item):
            # A test need not be fit to run twice.
            return None if is_repeat else {"error": self.failures[0]}
        if watch.is_count:
            watch.operations = watch.counted_calls
        elif watch.is_pedantic:
            self.repeat(item, watch, start)
        return {"times": watch.times, "operations": watch.operations, "usage": watch.usage}

    def repeat(self, item, watch, start):
        """A pedantic test fixes its own counts, so more work means more runs of the whole test."""
        if watch.calls == 1:
            # A single call is how a cold start is timed, and a second would find the caches warm.
            self.spent.add(item)
            return
        while (watch.calls < watch.wanted) if watch.wanted else (start.seconds_since() < watch.seconds):
            rounds, calls = len(watch.times), watch.calls
            if not self.passes(item) or watch.calls == calls:
                del watch.times[rounds:]
                watch.calls = calls
                self.spent.add(item)
                break
        watch.operations = watch.wanted or max(1, watch.calls)

    def passes(self, item):
        try:
            item.session._setupstate.teardown_exact(item)
        except (Exception, pytest.fail.Exception):
            # These were an earlier case's fixtures.
            traceback.print_exc()
        self.failures.clear()
        # With a twin as the next test, pytest keeps the fixtures of the class, the module and the session.
        item.config.hook.pytest_runtest_protocol(item=item, nextitem=copy.copy(item))
        item.config._benchmarksession.benchmarks.clear()
        return not self.failures

    def wait_for_go(self):
        if not self.is_going:
            self.is_going = True
            self.ask("ready")

    def say(self, type, **fields):
        self.stream.write(json.dumps({"type": type, **fields}).encode() + b"\n")
        self.stream.flush()

    def ask(self, type):
        self.say(type)
        return json.loads(self.stream.readline() or pytest.exit("Pacenote has gone."))
`;

/** Gives the folder for PYTHONPATH. */
export function writePlugin(parent: string): string {
  const folder = join(parent, 'plugin');
  mkdirSync(folder);
  writeFileSync(join(folder, `${PLUGIN_MODULE}.py`), PLUGIN);
  writeFileSync(join(folder, `${STOPWATCH_MODULE}.py`), STOPWATCH);
  return folder;
}
