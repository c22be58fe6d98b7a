import type { DependencyChange } from '../../model/dependencies.ts';
import { someNames } from '../../model/doubt.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { caution, type Note, withoutRepeats } from '../../model/note.ts';
import { profiledNames } from '../../model/profile.ts';
import { isMemory } from '../../model/profile-measures.ts';
import { memoryRises, type Report, withVerdict } from '../../model/report.ts';
import { RESULT_FILES } from '../../model/result-files.ts';
import type { Environment } from '../../model/variables.ts';
import { ProfilerUnavailable } from '../../probes/profilers/profile-probe.ts';
import { tradesOf } from '../../report/trades.ts';
import { chooseTasks } from '../../study/methods/profile/choose-tasks.ts';
import { Causes } from '../../study/methods/profile/questions.ts';
import type { Task } from '../../study/methods/profile/task.ts';
import type { Study } from '../../study/study.ts';
import type { Trial } from '../../study/trial.ts';
import type { RunContext } from '../../subject/run-context.ts';
import type { UserPath } from '../../system/user-path.ts';
import { describeProfile, type TakenProfile } from './describe-profile.ts';
import { foreignFileNote, writeResults } from './results-folder.ts';

const MOST_PROFILES = { asked: 20, unasked: 3 };

/** True for every benchmark, false for none, and otherwise for those that regress in pairs. */
export function profileChoice(
  flag: boolean | undefined,
  { PACENOTE_PROFILE: value = '' }: Environment,
): boolean | undefined {
  if (flag !== undefined || value === '') return flag;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  throw new InputError('PACENOTE_PROFILE is neither true nor false. Set it to one of them, or unset it.');
}

function tooCostly({ costlySeconds }: Task): string | undefined {
  if (costlySeconds === undefined) return undefined;
  return `That would launch each side's server again, which takes ${formatSpan(costlySeconds)}. Ask for it with --profile.`;
}

/**
 * A result that several `trials` have is profiled as the first of them measured it. The time of those that are
 * `explained` already is profiled only on request.
 */
export function planProfiles(
  choice: boolean | undefined,
  report: Report,
  trials: Trial[],
  explained: string[],
): Task[] {
  if (choice === false) return [];
  const failing = withVerdict(report, 'regressed');
  // More work often takes a little more memory, as for compiled code, and the regression's own profile names that work.
  const rises = memoryRises(report).filter(
    ({ benchmark }) => !failing.some((each) => profiledNames(report.run, each.benchmark).includes(benchmark)),
  );
  const regressed = [...failing, ...rises].filter(({ pairs }) => pairs !== undefined);
  // A trade moves time between functions, and none of them is its cause.
  const known = [...explained, ...tradesOf(report).map(({ benchmark }) => benchmark)];
  const wanted = chooseTasks(trials, regressed).filter(
    ({ name, measure, regression }) => choice || (regression > 0 && !(measure === 'time' && known.includes(name))),
  );
  const most = MOST_PROFILES[choice ? 'asked' : 'unasked'];
  const tooMany = `Only ${most} benchmarks are profiled. Choose others with --only.`;
  // A change that costs time often costs memory too, and one must not crowd out the other.
  const started = { memory: 0, other: 0 };
  const fits = ({ measure }: Task): boolean => started[isMemory(measure) ? 'memory' : 'other']++ < most;
  return [...groupBy(wanted, ({ name, measure }) => `${measure} ${name}`).values()]
    .map(([task]) => task as Task)
    .map((task) => ({
      ...task,
      obstacle: task.obstacle ?? (choice ? undefined : tooCostly(task)) ?? (fits(task) ? undefined : tooMany),
    }));
}

export interface Profiles {
  taken: TakenProfile[];
  notes: Note[];
}

/** Whatever goes wrong with a profile is only a note. `context` outlasts the study's deadline. */
export async function takeProfiles(
  context: RunContext,
  study: Study,
  tasks: Task[],
  base: string | undefined,
  changes: DependencyChange[],
): Promise<Profiles> {
  const causes = new Causes(
    study,
    tasks.filter(({ obstacle }) => obstacle === undefined),
  );
  await study.pursue(causes);
  const [taken, notes]: [TakenProfile[], Note[]] = [[], []];
  const lacking = tasks.flatMap((task) => (task.obstacle === undefined ? [] : { task, cause: task.obstacle }));
  for (const trial of causes.trials) {
    const [task, answer, [failure]] = [trial.design.task as Task, causes.answerOf(trial), trial.failures.values()];
    const cause = context.secrets.scrub(failure?.message ?? 'The deadline came first. Raise --deadline.');
    if (answer) taken.push(await describeProfile(context, task, answer, base, changes));
    else if (failure instanceof ProfilerUnavailable) notes.push(caution('profiler-unavailable', cause));
    else lacking.push({ task, cause });
  }
  for (const [cause, group] of groupBy(lacking, (each) => each.cause)) {
    const what = group.every(({ task }) => isMemory(task.measure)) ? 'memory profile' : 'profile';
    const names = someNames([...new Set(group.map(({ task }) => task.name))]);
    notes.push(caution('not-profiled', `There is no ${what} of ${names}. ${cause}`));
  }
  return { taken, notes };
}

/** Gives the flame graph's name, if it was written. Adds to `notes` why it was not. */
async function writeGraphs(taken: TakenProfile[], folder: UserPath, notes: Note[]): Promise<string | undefined> {
  const write = (file: string, text: string): string | undefined => {
    const note = foreignFileNote(folder, file);
    if (note) notes.push(note);
    else writeResults(folder, { [file]: text });
    return note ? undefined : file;
  };
  try {
    const { renderFlameGraphs } = await import('../../report/flame-graph/page.ts');
    const { renderSpeedscope } = await import('../../report/flame-graph/speedscope.ts');
    write(RESULT_FILES.speedscope, renderSpeedscope(taken));
    return write(RESULT_FILES.flameGraph, renderFlameGraphs(taken));
  } catch (error) {
    notes.push(caution('flame-graph-lost', `There is no flame graph. ${messageOf(error)}`));
    return undefined;
  }
}

/** Writes the flame graph too. */
export async function withProfiles(
  report: Report,
  { taken, notes: given }: Profiles,
  folder: UserPath,
): Promise<Report> {
  const notes = [...given];
  const file = taken.length > 0 ? await writeGraphs(taken, folder, notes) : undefined;
  const profiles = taken.map(({ profile }) => ({ ...profile, file }));
  const added = withoutRepeats([...notes, ...profiles.flatMap((profile) => profile.notes)]);
  return { ...report, ...(taken.length > 0 && { profiles }), notes: [...report.notes, ...added] };
}
