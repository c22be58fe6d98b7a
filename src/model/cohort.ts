/** The shape of a cohort. It stands in its benchmark's `details`. */
export interface CohortPlan {
  jobs: number;
  slots: number;
  /** The jobs that must wait for a slot. */
  overflow: number;
  /** The fewest rounds in which the slots can serve every job. */
  waves: number;
  /** In tokens. Absent where the server does not tell. */
  engineContext?: number;
  jobContext?: number;
  promptTokens: number;
  outputTokens: number;
}
