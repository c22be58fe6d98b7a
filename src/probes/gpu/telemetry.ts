export const MEBIBYTE: number = 2 ** 20;

/** NVML's two reasons for lowering the clocks that mean heat. Its cap on power is how a busy card always runs. */
const THERMAL_SLOWDOWNS = 0x20 | 0x40;

/** One card at one moment. What it does not report is absent. Times are readings of `performance.now()`. */
export interface CardReading {
  uuid: string;
  index: string;
  /** The card was asked between these two times. An exporter may serve values of unknown age. */
  since?: number;
  until: number;
  /** Whether MIG divides it among tenants. */
  isSplit: boolean;
  isHot?: boolean;
  bytes?: number;
  utilization?: number;
  watts?: number;
  /** Since the driver was loaded. */
  joules?: number;
  smClock?: number;
  memoryClock?: number;
}

/** A process with a CUDA context on one card. In a container, `pid` may be the one that it has on the host. */
export interface ProcessReading {
  uuid: string;
  pid: number;
  name: string;
  bytes?: number;
}

/** The share of about a second in which a process had a kernel running. A driver gives none for an idle one. */
export interface WorkReading {
  uuid: string;
  pid: number;
  share: number;
}

export interface Telemetry {
  cards: CardReading[];
  processes: ProcessReading[];
  /** The processes that were there when the recording ended. */
  last?: ProcessReading[];
  work?: WorkReading[];
  /** Why readings are missing. */
  fault?: string;
}

/** Ends a recording of telemetry. */
export type StopRecording = () => Promise<Telemetry>;

/** Turns a time since 1970 into a reading of `performance.now()`. */
export function onOwnClock(date: number): number {
  return performance.now() - (Date.now() - date);
}

export function isHot(clockEventReasons: number | undefined): boolean | undefined {
  return clockEventReasons === undefined ? undefined : (clockEventReasons & THERMAL_SLOWDOWNS) !== 0;
}

export function times(value: number | undefined, factor: number): number | undefined {
  return value === undefined ? undefined : value * factor;
}
