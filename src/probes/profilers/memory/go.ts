import { readFolded } from '../folded.ts';
import { AGENT_NAME, VARIABLES } from './go-agent.ts';
import { withGoAgent } from './go-builds.ts';
import { type HeapProfiler, SAMPLE_BYTES, textsIn } from './heap-profiler.ts';

/** Go's own memory profile. */
export const goHeap: HeapProfiler = {
  name: 'go',
  measures: ['allocated', 'allocations', 'peak', 'retained'],
  needs:
    'Its script must call `go run` or `go test`, or name a program that is built in the repository, as in `./app`.',
  async launch(session) {
    const { measure, folder, script, target, hasHarness } = session;
    // The harness has built its programs with the agent.
    const { env, ...launch } = hasHarness
      ? { script, env: {} }
      : await target.builds.once(JSON.stringify([AGENT_NAME, target.cwd, script]), (kept) =>
          withGoAgent(session, kept),
        );
    // A collector that runs beside the program counts new garbage as live.
    const GODEBUG = [target.env.GODEBUG, `memprofilerate=${SAMPLE_BYTES}`, 'gcstoptheworld=1'].filter(Boolean).join();
    return { ...launch, env: { ...env, GODEBUG, [VARIABLES.folder]: folder, [VARIABLES.measure]: measure } };
  },
  read: ({ folder }, snapshot) =>
    textsIn(folder, snapshot).map((text) =>
      readFolded(text).filter(({ frames }) => !frames.some(({ name }) => name.includes(AGENT_NAME))),
    ),
};
