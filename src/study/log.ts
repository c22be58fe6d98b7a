import type { BenchmarkConfig } from '../config/config.ts';
import type { Benchmark } from '../model/run.ts';
import type { Recording } from '../recording/recording.ts';

/** What one side gave for one unit in one block. A unit is a benchmark, a step of a scenario, or a case of a suite. */
export interface Observation {
  unit: string;
  method: string;
  /** Counts from 0, for each trial and method. */
  block: number;
  side: string;
  recordings: Recording[];
  /** Of these recordings alone. Absent where no other side was measured in the block. */
  summary?: Benchmark;
  /** The same for each turn, where the block took many. */
  turns?: Benchmark[];
}

interface Logged {
  benchmark: BenchmarkConfig;
}

/** Every observation of a study. They are kept by trial, so that a follow-up question rests on fresh samples alone. */
export class Log {
  /** By the trial, the side and then the unit. */
  readonly #observations = new Map<Logged, Map<string, Map<string, Observation[]>>>();
  /** The entry of the config that each side's unit belongs to. */
  readonly #owners = new Map<string, string>();

  /** Gives the other entry that already has a unit of this name. Two series would then become one. */
  claim({ benchmark }: Logged, side: string, unit: string): string | undefined {
    const key = `${side}\n${unit}`;
    const owner = this.#owners.get(key) ?? benchmark.name;
    this.#owners.set(key, owner);
    return owner === benchmark.name ? undefined : owner;
  }

  add(trial: Logged, observation: Observation): void {
    const units = this.unitsOf(trial, observation.side);
    const earlier = units.get(observation.unit);
    if (earlier) earlier.push(observation);
    else units.set(observation.unit, [observation]);
  }

  /** By the unit, oldest first. */
  unitsOf(trial: Logged, side: string): Map<string, Observation[]> {
    const sides = this.#observations.get(trial) ?? new Map<string, Map<string, Observation[]>>();
    const units = sides.get(side) ?? new Map<string, Observation[]>();
    this.#observations.set(trial, sides.set(side, units));
    return units;
  }
}
