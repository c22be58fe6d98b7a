// Loaded into each of Vitest's workers before anything else. At each benchmark it asks Pacenote what to do.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { messageOf } from '../../../../model/errors.ts';
import { fileId, type Mark, type Outcome, PLAN_VARIABLE, type Plan, type PlannedTask } from '../plan.ts';
import { Connection, type Order } from './connection.ts';
import { primeLoops } from './stopwatch.ts';
import { takeOver } from './take-over.ts';
import { TimedCase } from './timed-case.ts';
import { type Result, type Subject, TINYBENCH_VARIABLE } from './tinybench.ts';
import { wallSeconds } from './usage.ts';

/** Vitest's own state. `current` is the running test, where there are tests. */
declare const __vitest_worker__: { filepath: string; config: { name?: string }; current?: { id: string } };

const STOPPED =
  'Its test was stopped while it ran. If the test has a timeout of its own, raise or remove it: ' +
  "it also counts the other sides' turns.";

const reached = new Map<string, number>();

function markHere(): Mark {
  const { filepath, config, current } = __vitest_worker__;
  const file = fileId(config.name, filepath);
  const count = (reached.get(file + current?.id) ?? 0) + 1;
  reached.set(file + current?.id, count);
  return { file, key: `${current?.id ?? ''}#${count}`, reachedAt: wallSeconds() };
}

async function outcomeOf(timed: TimedCase, { bench }: Subject, order: Order, connection: Connection): Promise<Outcome> {
  try {
    const outcome = await timed.run(order, () => connection.ready());
    // Vitest has then torn down the test's fixtures, and gone on to the next test.
    return bench.signal?.aborted ? { error: STOPPED } : outcome;
  } catch (error) {
    return { error: `It threw an error: ${messageOf(error)}` };
  }
}

let connection: Connection | undefined;

/** Runs this benchmark for as long as it is the one that is asked for. */
async function serve(subject: Subject, own: PlannedTask, later: PlannedTask[]): Promise<void> {
  if (!connection) await primeLoops(subject);
  connection ??= new Connection(process.env.PACENOTE_SOCKET ?? '');
  const timed = new TimedCase(subject);
  let order = await connection.next();
  for (; order && order.name === own.name; order = await connection.next())
    await connection.done(await outcomeOf(timed, subject, order, connection));
  if (!order) return;
  await connection.pass();
  const { name, purpose } = order;
  if (!own.isAvoided && later.some((task) => task.name === name)) await timed.rehearse(purpose).catch(() => {});
}

async function visit({ list, serve: served }: Plan, subject: Subject): Promise<{ mark: Mark; result?: Result }> {
  const mark = markHere();
  if (list?.realFiles.includes(mark.file)) return { mark, result: await subject.runAsWritten() };
  const inFile = served?.tasks.filter(({ file }) => file === mark.file) ?? [];
  const at = inFile.findIndex(({ key }) => key === mark.key);
  const own = inFile[at];
  if (own) await serve(subject, own, inFile.slice(at + 1));
  return { mark, result: own?.result };
}

const tinybench = process.env[TINYBENCH_VARIABLE];
if (tinybench && isMainThread) {
  // Neither is for the processes that a benchmark starts.
  delete process.env[TINYBENCH_VARIABLE];
  process.execArgv = process.execArgv.filter((flag) => flag !== `--require=${__filename}`);
  const plan: Plan = JSON.parse(readFileSync(process.env[PLAN_VARIABLE] ?? '', 'utf8'));
  // Vitest imports it later, and so goes on after this.
  import(pathToFileURL(tinybench).href).then((module) => takeOver(module, (subject) => visit(plan, subject)));
}
