import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { compiledModules } from './test/support/bundle.ts';

/** Tests that need other programs, or the data sets in ../shared. */
const PROGRAMS = 'test/**/*.programs.test.ts';
const UNIT = 'test/**/*.unit.test.ts';
const BUNDLE = 'test/support/bundle.ts';

/** These take longest, so the run would end with one of them alone if it started late. */
const SLOW =
  /\/(comments|against|paired-servers|confirm|server|killed-writer|benchmark-action|github|publish|publishing|processes|forks)\.test/;
const SLOW_UNIT = /\/(few-pairs|properties|ranking|markdown|statistics|file-contents|damage|config)\.unit\.test/;
/** This one takes a core for nearly the whole of `npm run test:unit`. */
const SLOWEST = /\/verdict-rates\.unit\.test/;

const urgencyOf = ({ moduleId }) => [SLOW_UNIT, SLOW, SLOWEST].findIndex((names) => names.test(moduleId));

class SlowFirst extends BaseSequencer {
  override async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  }
}

/** Starting a process costs in step with the memory that glibc holds for a worker, so it is told to give that back. */
const SMALL_HEAP = { MALLOC_ARENA_MAX: '1', MALLOC_TRIM_THRESHOLD_: '131072', MALLOC_MMAP_THRESHOLD_: '32768' };

function project(settings) {
  return {
    plugins: [compiledModules],
    // A worker loads the modules once, and not for each file. So a test must undo what it does to the process.
    test: { isolate: false, env: SMALL_HEAP, server: { deps: { external: [/\/build\/modules\//] } }, ...settings },
  };
}

export default defineConfig({
  test: {
    sequence: { sequencer: SlowFirst },
    projects: [
      // `core` runs these too, unless they have run already.
      project({
        name: 'unit',
        globalSetup: 'test/support/compile.ts',
        setupFiles: 'test/support/no-processes.ts',
        include: [UNIT],
        // A small heap costs system calls, and buys nothing where no process is started.
        env: {},
        maxWorkers: '100%',
        // The simulations make many short-lived objects.
        execArgv: ['--max-semi-space-size=128', '--min-semi-space-size=64'],
        testTimeout: 120_000,
      }),
      // Most tests wait for processes, so even two cores keep several workers busy.
      project({
        name: 'core',
        globalSetup: BUNDLE,
        include: ['test/**/*.test.ts'],
        exclude: process.env.UNIT_TESTS_HAVE_RUN ? [PROGRAMS, UNIT] : [PROGRAMS],
        maxWorkers: 6,
        testTimeout: 120_000,
      }),
      project({
        name: 'programs',
        globalSetup: BUNDLE,
        include: [PROGRAMS],
        maxWorkers: 3,
        sequence: { groupOrder: 1 },
        testTimeout: 600_000,
        hookTimeout: 600_000,
      }),
    ],
  },
});
