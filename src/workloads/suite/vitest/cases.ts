// Names the cases of a listing. It is put in the shape of Vitest's JSON, so that the format's reader gives the names.
import { Masks } from '../../../formats/masks.ts';
import { Results } from '../../../formats/results.ts';
import { vitest } from '../../../formats/tools/vitest.ts';
import { vitestReport } from '../../../formats/tools/vitest-report.ts';
import { MeasurementError } from '../../../model/errors.ts';
import type { Secrets } from '../../../model/secrets.ts';
import type { ListedFile, ListedTask, Listing, Mark } from './plan.ts';

export interface VitestCase {
  name: string;
  mark?: Mark;
  result?: object;
  /** In place of a mark, for a file or a test that failed. */
  error?: string;
}

/** Gives the number that stands in the JSON for a task. */
type Numbering = (task: ListedTask) => number;

function readSuites(files: ListedFile[], numberOf: Numbering, results: Results): void {
  const groupsOf = (file: ListedFile): object[] =>
    file.holders.map(({ titles, groups }) => ({
      fullName: [file.name, ...titles.filter(Boolean)].join(' > '),
      benchmarks: groups
        .flatMap(({ tasks }) => tasks)
        .map((task) => ({ name: task.name, sampleCount: numberOf(task), mean: 1 })),
    }));
  vitest.read({ files: files.map((file) => ({ groups: groupsOf(file) })) }, results);
  for (const { name, error } of files) if (error) results.fail(name, `Vitest reports that it failed. ${error}`);
}

function readTests(files: ListedFile[], numberOf: Numbering, results: Results): void {
  const statusOf = (error: string | undefined): string => (error === undefined ? 'passed' : 'failed');
  const testResults = files.map(({ path, error, holders }) => ({
    name: path,
    status: statusOf(error),
    message: error,
    assertionResults: holders.map(({ titles, error: own, groups }) => ({
      ancestorTitles: titles.slice(0, -1),
      title: titles.at(-1),
      status: statusOf(own),
      failureMessages: [own ?? ''],
      benchmarks: groups.map(({ name, tasks }) => ({
        name,
        tasks: tasks.map((task) => ({ name: task.name, latency: { samplesCount: numberOf(task), mean: 1 } })),
      })),
    })),
  }));
  vitestReport.read({ testResults }, results);
}

/** In the order in which Vitest comes to them. Throws a `MeasurementError` unless one can run. */
export function casesIn({ files, hasTests, errors }: Listing, secrets: Secrets): VitestCase[] {
  const [tasks, results]: [ListedTask[], Results] = [[], new Results(new Masks(secrets))];
  (hasTests ? readTests : readSuites)(files, (task) => tasks.push(task), results);
  if (tasks.some(({ mark }) => !mark))
    throw new MeasurementError(
      'Vitest runs these benchmarks in a browser, or with a pool or a provider of their own, where Pacenote cannot ' +
        'run one by itself. Use a "command" that starts with "true &&", so that it runs as a whole, and "format: vitest".',
    );
  const cases = results.benchmarks().map(({ name, error, metrics }): VitestCase => {
    const task = tasks[(metrics[0]?.summary.n ?? 0) - 1];
    return { name, error, mark: task?.mark, result: task?.result };
  });
  // The cases of a worker that crashed would be missing, and no one would know.
  const cause = errors[0] ?? (tasks.length === 0 ? cases.map(({ name, error }) => `${name}: ${error}`)[0] : undefined);
  if (cause) throw new MeasurementError(`Vitest could not list its benchmarks. ${secrets.scrubOutput(cause)}`);
  if (tasks.length === 0)
    throw new MeasurementError(
      'Vitest found no benchmark. Write one in a file such as cart.bench.ts, or correct "args".',
    );
  return cases.sort((a, b) => (a.mark?.reachedAt ?? 0) - (b.mark?.reachedAt ?? 0));
}
