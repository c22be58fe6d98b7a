/** A chart in text, which a comment, a terminal and a log can all show. */
export interface Plot {
  benchmark: string;
  title: string;
  /** For a font of fixed width. */
  lines: string[];
  /** What it shows, in sentences. */
  findings?: string[];
}
