/** Growth below this many bytes a request counts as none. The warming of a runtime takes long to fall below less. */
export const FINEST_GROWTH = 50;
/** A leak adds at least this, so that rounding to none cannot make one. */
export const SMALLEST_LEAK: number = 2 * FINEST_GROWTH;
/** It also adds this much over a soak's second half. In a short one, a runtime's own buffers would pass for a leak. */
export const SMALLEST_LEAK_IN_ALL = 1e6;
/** A leak is steady: its slowest stretch has this share of the typical one's growth. A cache slows as it fills. */
const STEADY_SHARE = 2 / 3;

/** Bytes a request, over the stretches of a soak's second half. */
export interface Growth {
  min: number;
  p50: number;
  max: number;
}

/**
 * The stretches of one launch are no independent samples, so no interval is drawn from them. Instead the slowest must
 * exceed the other side's typical one, which one-off steps and noise around a level do not bring about.
 */
export function keepsGrowingFaster(own: Growth, other: Growth, margin: number): boolean {
  return own.min >= other.p50 + margin && own.min >= STEADY_SHARE * own.p50;
}
