import type { BenchmarkConfig } from '../config/config.ts';
import { MeasurementError } from '../model/errors.ts';
import type { Recording } from '../recording/recording.ts';
import type { Checkout } from '../subject/checkout.ts';
import type { Target } from '../subject/target.ts';
import type { Workload } from '../workloads/workload.ts';

/** All that a study asks of a variant. A simulation gives its own. */
export interface Side
  extends Pick<
    Checkout,
    'variant' | 'top' | 'setUp' | 'versionOf' | 'targetFor' | 'newServer' | 'explainWait' | 'servicePlaces'
  > {
  open(benchmark: BenchmarkConfig, target: Target): Workload;
}

/** One benchmark, ready to run on each of some sides. */
export type Opened = Map<Side, { target: Target; workload: Workload }>;

export type Recordings = Map<Side, Recording[]>;

/** A measurement failed, and this says on which side. */
export class SideFailure extends Error {
  readonly side: Side;
  readonly error: MeasurementError;

  constructor(side: Side, error: MeasurementError) {
    super(error.message);
    this.side = side;
    this.error = error;
  }
}

export async function onSide<Result>(side: Side, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MeasurementError ? new SideFailure(side, error) : error;
  }
}
