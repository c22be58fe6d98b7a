import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Frame } from '../../../model/stacks.ts';
import { orEmpty } from '../../../system/process/process-table.ts';
import { readFolded } from '../folded.ts';
import { type HeapProfiler, textsIn } from './heap-profiler.ts';
import { AGENT_FILE, pythonAgent } from './python-agent.ts';

const TOP_LEVEL = '<module>';
/** A comment, or the end of a signature of several lines, says nothing of the indentation. */
const SAYS_NOTHING = /^\s*($|#|\))/;

/** For each line of a source, the innermost function that holds it. */
function functionsByLine(source: string): string[] {
  const open: { name: string; indent: number }[] = [];
  let quotes: string | undefined;
  return source.split(/\r\n?|\n/).map((text) => {
    if (quotes === undefined && !SAYS_NOTHING.test(text)) {
      const indent = text.search(/\S/);
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      const name = /^\s*(?:async\s+)?def\s+([^\s([]+)/.exec(text)?.[1];
      if (name) open.push({ name, indent });
    }
    for (const [mark] of text.matchAll(/"""|'''/g)) quotes = quotes === mark ? undefined : (quotes ?? mark);
    return open.at(-1)?.name ?? TOP_LEVEL;
  });
}

/** Python's tracemalloc, which sees every live object, and the arrays of NumPy. */
export const tracemalloc: HeapProfiler = {
  name: 'tracemalloc',
  measures: ['peak', 'retained'],
  needs:
    'It must be a Python process on this machine that inherits PYTHONPATH, and has none of the flags -E, -I and -S.',
  async launch({ measure, folder, script, target }) {
    writeFileSync(join(folder, AGENT_FILE), pythonAgent(measure));
    return { script, env: { PYTHONPATH: [folder, target.env.PYTHONPATH].filter(Boolean).join(delimiter) } };
  },
  read({ folder, target }, snapshot) {
    const byFile = new Map<string, string[]>();
    const named = ({ file, line = 0 }: Frame): Frame => {
      const names = byFile.get(file) ?? functionsByLine(orEmpty(() => readFileSync(resolve(target.cwd, file), 'utf8')));
      byFile.set(file, names);
      return { name: names[line - 1] ?? TOP_LEVEL, file, line: line || undefined };
    };
    return textsIn(folder, snapshot).map((text) =>
      readFolded(text).map(({ frames, amount }) => ({ frames: frames.map(named), amount })),
    );
  },
};
