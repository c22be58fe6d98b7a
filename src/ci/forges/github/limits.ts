/** GitHub silently drops a step's summary above 1 MiB. */
export const MOST_SUMMARY_BYTES = 1_000_000;
/** GitHub shows this many annotations of a level for each step. */
export const MOST_ANNOTATIONS = 10;
