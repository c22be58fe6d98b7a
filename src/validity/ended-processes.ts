import { doubt } from '../model/doubt.ts';
import type { Benchmark } from '../model/run.ts';
import { measuredIn, type ResultCheck } from './grounds.ts';

/** Not numbers where the server ran by itself. */
function backgroundOf(result: Benchmark | undefined): { started: number; lasted: number } {
  const { started, lasted } = Object(result?.details?.background);
  return { started: Number(started), lasted: Number(lasted) };
}

/** What a script starts behind `&` may be meant to end, so only the base can show that it was not. */
export const endedProcesses: ResultCheck = (report, { earlier }) =>
  measuredIn(report).flatMap((result) => {
    const [head, base] = [backgroundOf(result), backgroundOf(earlier(result.name).at(-1))];
    if (!(head.lasted < Math.min(head.started, base.lasted))) return [];
    const text = `A process that "server.run" started beside the server ended during \`${result.name}\`, and on the base it did not, so the sides did different work. Look for a crash in server.log. If you list it under "services", its exit fails the benchmark.`;
    return doubt('different-work', text, [result.name]);
  });
