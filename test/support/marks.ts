import { execFileSync } from 'node:child_process';
import { Secrets } from '../../src/model/secrets.ts';
import { CLEAN_ENV, Project } from './project.ts';

const LIBRARY = `#include <stdio.h>
#include <stdlib.h>
int getpriority(int which, int who) {
  FILE *log = fopen(getenv("MARK_LOG"), "a");
  fputs("|", log);
  return fclose(log);
}`;

export function placeIn(project, env = {}) {
  const { signal } = new AbortController();
  return {
    cwd: project.folder,
    env: { ...CLEAN_ENV, ...env },
    ownEnv: CLEAN_ENV,
    secrets: new Secrets(),
    signal,
    timeout: 300,
  };
}

/**
 * Runs one case as for a count, without the minute that Valgrind would take. Its launcher writes a bar to $MARK_LOG at
 * each mark, among what the case itself writes there. Gives what stands between the marks.
 */
export async function markedParts(suite, place, name, operations) {
  const tools = new Project({ 'marks.c': LIBRARY });
  execFileSync('gcc', ['-shared', '-fPIC', 'marks.c', '-o', 'marks.so'], { cwd: tools.folder });
  const launcher = ['env', `LD_PRELOAD=${tools.path('marks.so')}`, `MARK_LOG=${tools.path('log')}`];
  const runner = suite.open({ ...place, launcher, countedNode: ['--predictable'] }, [name]);
  try {
    const timing = await runner.run(name, { purpose: 'count', seconds: 0.1, operations, ready: async () => {} });
    const parts = tools.read('log').split('|');
    return { marked: parts.filter((_, at) => at % 2 === 1).join(''), operations: timing.operations };
  } finally {
    await runner.close();
  }
}
