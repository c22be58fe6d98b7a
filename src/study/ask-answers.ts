import { MeasurementError } from '../model/errors.ts';
import { warning } from '../model/note.ts';
import type { Recording } from '../recording/recording.ts';
import type { Server } from '../subject/server/server.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Side } from './side.ts';
import type { Trial } from './trial.ts';

/**
 * Asks a side, once in a trial, for the answers that are to be compared. Call it when nothing more is timed in the
 * round. All sides get the prompts of the first, since a tokenizer or a chat template shapes a side's own.
 */
export async function askAnswers(
  trial: Trial,
  side: Side,
  server: Server | undefined,
  timed: Recording[],
): Promise<void> {
  const { benchmark, design, answers, study } = trial;
  const { name, title } = side.variant;
  // One turn of a costly launch has as many as any other round.
  const own = timed.flatMap((recording) => (recording.turn ? [] : recording.answers));
  if (!server || own.length === 0 || answers.has(name) || !trial.isComparing || !trial.sides.includes(side)) return;
  const prompts = ([...answers.values()].find(Boolean)?.underLoad ?? own).map(({ prompt }) => prompt);
  const isControl = side === design.sides.find((each) => each !== design.subject);
  answers.set(name, undefined);
  try {
    const target = trial.targetOn(side, server);
    answers.set(name, await kindOf(benchmark).askAgain?.(side.versionOf(benchmark), target, { prompts, isControl }));
  } catch (error) {
    if (!(error instanceof MeasurementError)) throw error;
    const text = `The answers of \`${benchmark.name}\` were not compared, because asking ${title} again failed. ${error.message}`;
    study.context.notes.push(warning('answers-not-compared', text));
  }
}
