import { CLEAN_ENV } from '../support/project.ts';

export const call = (project, options, env = {}) => ({
  cwd: project.folder,
  env: { ...CLEAN_ENV, ...env },
  ...options,
});
