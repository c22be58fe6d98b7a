/** A server's own counters and gauges during one benchmark. It stands in `details.timeline`. */
export interface Timeline {
  /** Seconds since the measurement began. */
  times: number[];
  /** Each has a value for every time, or null where the server gave none. */
  series: { name: string; type: 'counter' | 'gauge'; values: (number | null)[] }[];
}
