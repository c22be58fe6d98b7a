// Makes one function among 20 slower, or allocate more, and counts how often the profile names it, and how often it
// names one in unchanged code. Two subjects run at once, so each has a busy neighbour.
// Usage: profile.ts [--slower N] [--unchanged N] [SUBJECT...]. The counts are of runs for each subject, and the unchanged
// runs of all subjects are judged together.
// What was measured is kept in build/profile/, and a later call goes on from there. Remove that folder to start anew.
import { parseArgs } from 'node:util';
import pMap from 'p-map';
import { median } from 'simple-statistics';
import { formatSignedPercent, formatValue } from '../src/model/format.ts';
import { namedFunctions } from '../src/model/profile.ts';
import { TERMS } from '../src/model/profile-measures.ts';
import { verdictLine } from './instrument/harness.ts';
import { kept } from './kept.ts';
import { JAVA_SUBJECTS } from './profile/java.ts';
import { profileLlama } from './profile/llama.ts';
import { MEMORY_SUBJECTS } from './profile/memory.ts';
import { type ProfiledRun, profileChange } from './profile/runs.ts';
import { baseFiles, FUNCTIONS, headFiles, nameOf, SUBJECTS, type Subject } from './profile/subjects.ts';

/** Another function in each run. */
const slowerIn = (run: number): number => (7 * run) % FUNCTIONS;
const namedIn = ({ profile }: ProfiledRun): string[] =>
  namedFunctions(profile ?? { functions: [] }).map(({ name }) => name);

async function profiledRuns(
  name: string,
  count: number,
  measure: (run: number) => Promise<ProfiledRun>,
): Promise<ProfiledRun[]> {
  const runs = await kept(`profile/${name}`, count, measure);
  for (const { profile, notes } of runs)
    if (!profile) console.log(`  A run of ${name} gave no profile: ${notes.join(' ')}`);
  return runs;
}

function describe(runs: ProfiledRun[]): string {
  const middle = (read: (run: ProfiledRun) => number | undefined): number => median(runs.map((run) => read(run) ?? 0));
  return [
    `${TERMS[runs[0]?.profile?.measure ?? 'time'].noun} ${formatSignedPercent(middle(({ profile }) => profile && profile.total.head / (profile.total.base ?? 0) - 1))}`,
    `${middle(({ profile }) => profile?.repeats)} pairs`,
    `${Math.round(middle(({ seconds }) => seconds))} s a run`,
    `load average ${middle(({ load }) => load).toFixed(1)}`,
  ].join(', ');
}

/** A run without a profile counts against the target, as it could not have named a function. */
function falseAlarms(unchanged: ProfiledRun[]): number {
  return unchanged.filter((run) => !run.profile || namedIn(run).length > 0).length;
}

function unchangedText(unchanged: ProfiledRun[]): string {
  return `Unchanged: a function named in ${falseAlarms(unchanged)} of ${unchanged.length}`;
}

/** Gives the unchanged runs. */
async function countNamed(
  name: string,
  subject: Subject,
  counts: { slower: number; unchanged: number },
): Promise<ProfiledRun[]> {
  const base = baseFiles(subject);
  const slower = await profiledRuns(`${name}-slower`, counts.slower, (run) =>
    profileChange(base, headFiles(subject, slowerIn(run))),
  );
  const unchanged = await profiledRuns(`${name}-unchanged`, counts.unchanged, () =>
    profileChange(base, headFiles(subject)),
  );
  console.log(subject.title);
  if (slower.length > 0) {
    const isPlanted = (named: string | undefined, run: number): boolean => !!named?.endsWith(nameOf(slowerIn(run)));
    const right = slower.filter((each, run) => isPlanted(namedIn(each)[0], run)).length;
    const wrong = slower.filter((each, run) => namedIn(each).some((named) => !isPlanted(named, run))).length;
    const text = `One slower: named first in ${right} of ${slower.length}, another named in ${wrong} (${describe(slower)})`;
    verdictLine(text, '9 of 10', right >= 0.9 * slower.length);
  }
  if (unchanged.length > 0) console.log(`  ${unchangedText(unchanged)} (${describe(unchanged)})`);
  return unchanged;
}

async function showLlama(): Promise<void> {
  const runs = await profiledRuns('llama', 1, profileLlama);
  console.log(`llama-server without batches: ${runs[0]?.verdict} (${describe(runs)})`);
  for (const { name, file, change } of namedFunctions(runs[0]?.profile ?? { functions: [] }))
    console.log(`  ${name} in ${file}: +${formatValue(change?.estimate ?? 0, 's')} for each request`);
}

const { values, positionals } = parseArgs({
  options: { slower: { type: 'string', default: '10' }, unchanged: { type: 'string', default: '4' } },
  allowPositionals: true,
});
const all = { ...SUBJECTS, ...JAVA_SUBJECTS, ...MEMORY_SUBJECTS };
const names = [...Object.keys(all), 'llama'];
const counts = { slower: Number(values.slower), unchanged: Number(values.unchanged) };
const chosen = positionals.length > 0 ? positionals : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no subject "${unknown}". Choose from: ${names.join(', ')}.`);
const subjects = Object.entries(all).filter(([name]) => chosen.includes(name));
const unchanged = (await pMap(subjects, ([name, each]) => countNamed(name, each, counts), { concurrency: 2 })).flat();
if (unchanged.length > 0) {
  console.log('All subjects');
  verdictLine(unchangedText(unchanged), 'at most 1 of 20', falseAlarms(unchanged) <= unchanged.length / 20);
}
if (chosen.includes('llama')) await showLlama();
