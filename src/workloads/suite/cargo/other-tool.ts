// Any other program that `cargo bench` runs, such as one of iai or of the bencher crate. Only a whole run lists its cases.
import { cargo } from '../../../formats/tools/cargo.ts';
import type { Place, Runner } from '../harness.ts';
import { benchmarksIn, NO_RESULT, oneShotRunner, timeTarget } from './one-shot.ts';
import { usageOf } from './stopwatch.ts';
import { failure, type Listing, type Output, resultOf, runTarget, type Target, type Tool } from './target.ts';

/** What prints as libtest does also takes a part of a name as its filter. The key of such a case starts with this. */
const FILTERED = '=';
const WHOLE = '*';

async function list(target: Target, place: Place): Promise<Listing> {
  const { text, error } = await runTarget(target, place, target.args);
  const isAsLibtest = cargo.sign.test(text);
  const takesFilter = isAsLibtest && target.args.every((word) => word === '--bench');
  const cases = benchmarksIn(text, 'auto', place).map(({ name }) => ({
    key: (takesFilter && /^[\w:]+$/.test(name) ? FILTERED : WHOLE) + name,
    subject: { name, isFirstSourcePlain: isAsLibtest },
  }));
  return { cases, error };
}

function open(target: Target, place: Place): Runner {
  /** A whole run serves each of its cases once. */
  let whole: { output: Output; served: Set<string> } | undefined;
  return oneShotRunner(async (key, work) => {
    const name = key.slice(1);
    let output: Output & { spent?: number[] };
    if (key.startsWith(FILTERED)) output = await timeTarget(target, place, ['--bench', name], work, 'cpu, one round');
    else {
      await work.ready();
      if (!whole || whole.served.has(key))
        whole = { output: await runTarget(target, place, target.args), served: new Set() };
      whole.served.add(key);
      output = whole.output;
    }
    const benchmarks = benchmarksIn(output.text, 'auto', place);
    const own = benchmarks.find((benchmark) => benchmark.name === name);
    if (!own) return failure(output.error ?? NO_RESULT, work);
    const usage = benchmarks.length === 1 && output.spent ? usageOf(output.spent) : undefined;
    return { result: resultOf(own, work), operations: work.operations ?? 1, usage };
  });
}

export const otherTool: Tool = { sign: '', list, open };
