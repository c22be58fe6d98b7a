import { MeasurementError } from '../../../model/errors.ts';
import { type Repeat, scaled } from '../../../model/stacks.ts';
import { callgrind, INSTALL_VALGRIND } from '../../../probes/counters/callgrind.ts';
import { type Dump, dumpsOfCommand } from '../../../probes/counters/callgrind-dumps.ts';
import { FOR_STACKS, stacksIn } from '../../../probes/counters/callgrind-stacks.ts';
import { NAMING_NODE, NAMING_PYTHON, ScriptNames } from '../../../probes/counters/script-names.ts';
import { ProfilerUnavailable } from '../../../probes/profilers/profile-probe.ts';
import type { RunContext } from '../../../subject/run-context.ts';
import { ServerSlot } from '../../../subject/server/slot.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import { casesOf } from '../../../workloads/workload.ts';
import type { Side } from '../../side.ts';
import type { ProfileTask } from '../profile/repeats.ts';
import { withRepositoryPaths } from '../profile/repository-paths.ts';
import { operationsFor } from './cases.ts';
import { type Counting, countCommand, type Detail, withCaseCounter } from './counted-runs.ts';

const DETAIL: Detail = { flags: FOR_STACKS, nodeFlags: NAMING_NODE, env: NAMING_PYTHON };

/** Counts one result again, with each instruction given to its function and line. Throws a `MeasurementError`. */
export class ProfiledCounts {
  readonly probe = { name: 'callgrind' } as const;
  readonly concurrency = 1;
  readonly #context: RunContext;
  readonly #task: ProfileTask;
  readonly #taken = new Map<Side, number>();
  #operations: number | undefined;

  constructor(context: RunContext, task: ProfileTask) {
    this.#context = context;
    this.#task = task;
  }

  /** Each launch gives one. */
  async take(side: Side): Promise<Repeat[]> {
    const [{ benchmark }, { root, secrets }] = [this.#task, this.#context];
    const block = this.#taken.get(side) ?? 0;
    this.#taken.set(side, block + 1);
    const [slot, scripts] = [new ServerSlot(this.#context, side), new ScriptNames()];
    try {
      if (benchmark.usesServer) await slot.launch();
      if (slot.failure !== undefined) throw new MeasurementError(slot.failure);
      const target = side.targetFor(side.versionOf(benchmark), slot.server);
      const counter = callgrind(target, DETAIL.flags);
      if (!counter)
        throw new ProfilerUnavailable(
          `To see which functions added instructions, install Valgrind: ${INSTALL_VALGRIND}`,
        );
      const counting = { side, benchmark, target, block, detail: DETAIL };
      const read = (dumps: Dump[]): Repeat => {
        scripts.note(dumps.map(({ pid }) => pid));
        return withRepositoryPaths(stacksIn(dumps, scripts), { tops: [side.top, root], cwd: target.cwd }, secrets);
      };
      return [
        kindOf(benchmark).hasHarness
          ? await this.#ofCase(counting, read)
          : await countCommand(counting, counter, (folder) => read(dumpsOfCommand(folder))),
      ];
    } finally {
      scripts.close();
      await slot.stop();
    }
  }

  async #ofCase(counting: Counting, read: (dumps: Dump[]) => Repeat): Promise<Repeat> {
    const [{ side, benchmark, target }, { name }] = [counting, this.#task];
    const workload = side.open(side.versionOf(benchmark), target);
    try {
      const cases = await casesOf(workload);
      const { marks, secondsPerRun, prepare } = cases;
      const suite = { marks, names: [name] };
      await prepare();
      const wanted =
        this.#operations ??
        (await withCaseCounter({ ...counting, detail: undefined }, suite, (count) =>
          operationsFor(count, name, secondsPerRun),
        ));
      this.#operations = wanted;
      return await withCaseCounter(counting, suite, async (count) => {
        const { error, operations, stretches } = await count(name, wanted);
        if (error !== undefined || operations === 0) throw new MeasurementError(error ?? 'It could not be counted.');
        return scaled(read(stretches.flat()), 1 / operations);
      });
    } finally {
      await workload.close();
    }
  }
}
