export interface Interval {
  estimate: number;
  low: number;
  high: number;
}
