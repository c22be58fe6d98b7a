import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { ROOT } from './support/project.ts';

test('each folder of test/ is one of src/', () => {
  const files = globSync('**', { cwd: join(ROOT, 'test'), ignore: ['support', 'fixtures'] });
  expect(files).toContain('workloads/llm/llm.test.ts');
  expect(files.filter((file) => !existsSync(join(ROOT, 'src', dirname(file))))).toEqual([]);
});
