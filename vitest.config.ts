import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/bundle.ts',
    // Most tests wait for processes, so even two cores keep several busy.
    maxWorkers: 3,
    projects: [
      { test: { name: 'core', include: ['test/**/*.test.ts'], exclude: ['test/programs/**'], testTimeout: 120_000 } },
      {
        test: { name: 'programs', include: ['test/programs/**/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
      },
    ],
  },
});
