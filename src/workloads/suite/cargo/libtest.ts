import { Masks } from '../../../formats/masks.ts';
import type { Place, Timing, Work } from '../harness.ts';
import { benchmarksIn, NO_RESULT, oneShotRunner, timeTarget } from './one-shot.ts';
import { usageOf } from './stopwatch.ts';
import { failure, type Listing, resultOf, runTarget, type Target, type Tool } from './target.ts';

function namesIn(text: string): string[] {
  return [...text.matchAll(/^(.+): benchmark$/gm)].map(([, name = '']) => name);
}

async function list(target: Target, place: Place): Promise<Listing> {
  const { text, error } = await runTarget(target, place, [...target.args, '--list']);
  const names = namesIn(text);
  const hidesIgnored = names.length > 0 && !target.args.some((word) => /^--(include-)?ignored$/.test(word));
  const ignored = hidesIgnored ? namesIn((await runTarget(target, place, ['--list', '--ignored'])).text) : [];
  const kept = names.filter((name) => !ignored.includes(name));
  return { cases: kept.map((name) => ({ key: name, subject: { name, isFirstSourcePlain: true } })), error };
}

/** libtest decides by itself how long it times a case. */
async function run(target: Target, place: Place, name: string, work: Work): Promise<Timing> {
  const args = ['--bench', '--include-ignored', '--exact', name];
  const { text, error, spent } = await timeTarget(target, place, args, work, 'cpu, one round');
  // It keeps a panic's message, and prints it with the results.
  const panic = /^thread .* panicked at .*\n.*/m.exec(text)?.[0];
  if (error) return failure(panic ? new Masks(place.secrets).output(panic.replace('\n', ' ')) : error, work);
  const [benchmark] = benchmarksIn(text, 'cargo', place);
  if (!benchmark) return failure(NO_RESULT, work);
  return { result: resultOf(benchmark, work), operations: work.operations ?? 1, usage: spent && usageOf(spent) };
}

export const libtest: Tool = {
  sign: 'RUST_TEST_THREADS',
  list,
  open: (target, place) => oneShotRunner((name, work) => run(target, place, name, work)),
  // Without --bench, it calls each case once.
  rehearse: (target, place, names) => runTarget(target, place, ['--include-ignored', '--exact', ...names]),
};
