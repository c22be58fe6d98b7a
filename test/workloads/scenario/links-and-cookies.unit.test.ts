import { describe, expect, test } from 'vitest';
import { Project } from '../../support/project.ts';

describe('a saved value as a whole path', () => {
  test('needs a server', async () => {
    const project = Project.withConfig({ benchmarks: { a: { steps: { s: { http: '{{ counter }}' } } } } });
    await expect(project.run()).rejects.toThrow('a path needs a server');
  });
});
