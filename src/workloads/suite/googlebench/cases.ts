// Lists a program's cases, under the names that the format gives to their results.
import { placeCounter, seriesNames } from '../../../formats/identity.ts';
import { Masks } from '../../../formats/masks.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { groupBy } from '../../../model/group-by.ts';
import type { ProcessScope } from '../../../system/process/scope.ts';
import { withLastLines } from '../../../system/process/script.ts';
import type { Place } from '../harness.ts';
import { printedBy } from '../run-program.ts';
import { type Dialect, dialectIn, filterFor, minTime } from './flags.ts';
import { type Program, ProgramRuns, scriptFor } from './program.ts';
import { namesakesIn } from './rows.ts';

const LIST = ['--benchmark_list_tests=true', '--benchmark_format=console'];
const CANNOT_START = [126, 127];

export interface Case {
  /** As the program spells it. */
  name: string;
  /** Among its namesakes, from 0. No filter tells them apart. */
  place: number;
  hasNamesakes: boolean;
}

function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim() !== '');
}

export async function dialectOf(program: Program, scope: ProcessScope, { timeout }: Place): Promise<Dialect> {
  const script = scriptFor({ ...program, args: [] }, ['--help']);
  const { text, failure } = await printedBy(scope, script, { subject: 'The program', timeout });
  if (failure && CANNOT_START.includes(failure.ending.code ?? 0))
    throw new MeasurementError(
      withLastLines(`Cannot start ${program.text}. Build it in "setup", or correct "program".`, scope.log),
    );
  return dialectIn(text);
}

/** What `main` prints by itself is mixed with the list. It prints that for an empty list too, though its figures may vary. */
async function listedBy(program: Program, scope: ProcessScope, { timeout }: Place): Promise<string[]> {
  const list = async (...flags: string[]): Promise<string[]> => {
    const script = scriptFor(program, [...LIST, ...flags]);
    const { text, failure } = await printedBy(scope, script, { subject: 'Asked for its cases, the program', timeout });
    if (failure && flags.length === 0) throw failure;
    return linesOf(text);
  };
  const shapeOf = (line: string): string => line.replace(/\d[\d.,]*/g, '0');
  const chatter = new Set((await list('--benchmark_filter=^$')).map(shapeOf));
  return (await list()).filter((line) => !chatter.has(shapeOf(line)));
}

/** An argument that one benchmark has twice is listed twice, but gives one result. Only a run shows which it is. */
async function countNamesakes(
  program: Program,
  dialect: Dialect,
  place: Place,
  name: string,
): Promise<number | undefined> {
  const runs = new ProgramRuns(program, place);
  try {
    const { json } = await runs.run([filterFor([name]), minTime(1e-9, dialect)]);
    return namesakesIn(json, name).length || undefined;
  } finally {
    await runs.close();
  }
}

export async function casesOf(
  program: Program,
  dialect: Dialect,
  scope: ProcessScope,
  place: Place,
): Promise<Map<string, Case>> {
  const listed = await listedBy(program, scope, place);
  if (listed.length === 0)
    throw new MeasurementError(
      withLastLines(
        `${program.text} lists no case. Check that it is a Google Benchmark program, and that any filter in "args" matches one.`,
        scope.log,
      ),
    );
  const counts = new Map<string, number>();
  for (const [name, { length }] of groupBy(listed, (name) => name))
    if (length > 1) counts.set(name, (await countNamesakes(program, dialect, place, name)) ?? length);
  const placeOf = placeCounter();
  const cases = listed
    .map((name): Case => ({ name, place: placeOf(name) - 1, hasNamesakes: (counts.get(name) ?? 1) > 1 }))
    .filter(({ name, place }) => place < (counts.get(name) ?? 1));
  const titles = seriesNames(
    cases.map(({ name, place }) => ({ name, serial: place })),
    new Masks(place.secrets),
  );
  return new Map(cases.map((one, index) => [titles[index] ?? one.name, one]));
}
