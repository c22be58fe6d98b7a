/** The part of a process's stream that is used here. */
export interface Stream {
  isTTY?: boolean;
  write(text: string): unknown;
}

export interface Streams {
  stdout: Stream;
  stderr: Stream;
}

/**
 * Node queues what a full pipe does not take, for each stream by itself. Where both lead to one pipe, a note could then
 * land inside a line of the results. Files and terminals are written at once already.
 */
export function writeAtOnce(stream: Stream): void {
  (stream as { _handle?: { setBlocking?(isBlocking: boolean): void } })._handle?.setBlocking?.(true);
}
