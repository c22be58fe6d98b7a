import { fstatSync } from 'node:fs';

/** The part of a process's stream that is used here. */
export interface Stream {
  isTTY?: boolean;
  write(text: string): unknown;
}

export interface Streams {
  stdout: Stream;
  stderr: Stream;
}

function destinationOf(descriptor: number): string {
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  return `${dev} ${ino}`;
}

/**
 * Node queues what a full pipe does not take, for each stream by itself. So where both lead to one place, they share
 * one stream, or a note could land inside a line of the results.
 */
export function ownStreams(): { stdout: NodeJS.WriteStream; stderr: NodeJS.WriteStream } {
  const { stdout, stderr } = process;
  return { stdout, stderr: destinationOf(stdout.fd) === destinationOf(stderr.fd) ? stdout : stderr };
}
