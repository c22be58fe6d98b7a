// Reads the tree of tasks that Vitest has after a run.
import { fileId, type ListedFile, type ListedHolder, type Mark } from '../plan.ts';

interface Marked {
  pacenote?: Mark;
}

interface Task {
  name: string;
  tasks?: Task[];
  result?: { errors?: { message: string }[]; benchmark?: Marked };
  meta?: { benchmark?: boolean };
  /** Of a test, from Vitest 5 on. */
  benchmarks?: { name: string; tasks: { name: string; fromStore?: boolean; latency: Marked }[] }[];
}

export interface FileTask extends Task {
  filepath: string;
  projectName?: string;
}

function errorOf({ result }: Task): string | undefined {
  return result?.errors?.[0]?.message;
}

function suitesFrom({ tasks = [] }: Task, titles: string[]): ListedHolder[] {
  const own = tasks.filter(({ meta, result }) => meta?.benchmark && result?.benchmark);
  const listed = own.map(({ name, result }) => ({ name, mark: result?.benchmark?.pacenote }));
  const inner = tasks.flatMap((task) => (task.tasks ? suitesFrom(task, [...titles, task.name]) : []));
  return [{ titles, groups: [{ name: '', tasks: listed }] }, ...inner];
}

/** A suite whose hook fails has its tests skipped, so it stands for them. */
function testsFrom({ tasks = [] }: Task, above: string[]): ListedHolder[] {
  return tasks.flatMap((task) => {
    const titles = [...above, task.name];
    const groups = (task.benchmarks ?? []).map(({ name, tasks: results }) => ({
      name,
      tasks: results
        .filter(({ fromStore }) => !fromStore)
        .map((result) => ({ name: result.name, mark: result.latency.pacenote, result })),
    }));
    return [{ titles, error: errorOf(task), groups }, ...testsFrom(task, titles)];
  });
}

export function listedFile(file: FileTask, hasTests: boolean): ListedFile {
  return {
    id: fileId(file.projectName, file.filepath),
    path: file.filepath,
    name: file.name,
    error: errorOf(file),
    holders: hasTests ? testsFrom(file, []) : suitesFrom(file, []),
  };
}
