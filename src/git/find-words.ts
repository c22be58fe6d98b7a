import { type ProgramContext, runProgram } from '../system/process/program.ts';

const NOT_CODE = ['csv', 'tsv', 'json', 'jsonl', 'ndjson', 'txt', 'md', 'log', 'lock', 'sql', 'env', 'env.*'];

/** Those of `words` that the tracked code has, in the working tree or in one of the `commits`. None outside git. */
export async function findWords(context: ProgramContext, words: string[], commits: string[]): Promise<string[]> {
  if (words.length === 0) return [];
  const paths = [':/', ...NOT_CODE.map((ending) => `:(top,exclude,icase)*.${ending}`)];
  const search = ['grep', '--no-color', '--no-line-number', '--no-column', '-hoIwF', '-f', '-'];
  // A partial clone must fetch nothing.
  const offline = { ...context, env: { ...context.env, GIT_ALLOW_PROTOCOL: '' } };
  const found: string[][] = [];
  for (const trees of commits.length > 0 ? [[], commits] : [[]]) {
    const { stdout } = await runProgram('git', [...search, ...trees, '--', ...paths], offline, {
      input: words.join('\n'),
    });
    found.push((stdout ?? '').split('\n'));
  }
  const present = new Set(found.flat());
  return words.filter((word) => present.has(word));
}
