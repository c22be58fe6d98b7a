/** A frame as the Flight Recorder knows it, which is without a file. */
export interface JavaFrame {
  /** With its package, as in `shop.Cart$Line`. */
  type: string;
  method: string;
  line?: number;
}

export interface JavaSample {
  /** In milliseconds since 1970. */
  at: number;
  /** The outermost first. */
  frames: JavaFrame[];
}

const DAY_MS = 86_400_000;
/** The JVM reads its own clock, which may lag a little. */
const CLOCK_SLACK_MS = 60_000;
/** The glue that the JVM generates for lambdas has another name in each run. */
const GENERATED = /\$\$Lambda|LambdaForm\$/;

function framesIn(event: string): JavaFrame[] {
  return [...event.matchAll(/^ {4}([^\s(]+)\.([^.(\n]+)\(.*\)(?:\s+line:\s+(-?\d+))?/gm)]
    .map(([, type = '', method = '', line]) => ({ type, method, line: Number(line) > 0 ? Number(line) : undefined }))
    .filter(({ type }) => !GENERATED.test(type))
    .reverse();
}

/**
 * Reads what `jfr print` prints in UTC, of a recording that began after `since`. Its JSON would take kilobytes for each
 * frame, but the text has only the time of day.
 */
export function readJavaSamples(text: string, since: number): JavaSample[] {
  const earliest = since - CLOCK_SLACK_MS;
  return text.split(/^jdk\.ExecutionSample \{$/m).flatMap((event) => {
    const timeOfDay = Date.parse(`1970-01-01T${/startTime = (\d\d:\d\d:\d\d\.\d{3})/.exec(event)?.[1]}Z`);
    const frames = framesIn(event);
    if (Number.isNaN(timeOfDay) || frames.length === 0) return [];
    return { at: earliest + ((timeOfDay - (earliest % DAY_MS) + DAY_MS) % DAY_MS), frames };
  });
}

export function isRecorderAtWork({ frames }: JavaSample): boolean {
  return frames.some(({ type }) => type.startsWith('jdk.jfr.'));
}
