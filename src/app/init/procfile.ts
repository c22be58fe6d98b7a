import type { ProjectFolder } from './survey.ts';

/** Those that a person starts, or that run once. */
const NOT_RUNNING = ['web', 'release', 'postdeploy', 'console', 'shell', 'rake', 'test'];
/** A Procfile for development may start these, on ports that two sides cannot share. */
const STORES = /^(?:\S*\/)?(?:redis-server|postgres|pg_ctl)\b/;

export interface Procfile {
  web?: string;
  release?: string;
  /** The processes that run beside `web`. */
  others: [name: string, command: string][];
}

export function readProcfile(project: ProjectFolder): Procfile {
  const lines = project.text('Procfile').matchAll(/^[ \t]*([\w-]+)[ \t]*:[ \t]*(\S.*?)[ \t]*$/gm);
  const commands = new Map([...lines].map(([, name = '', command = '']) => [name.toLowerCase(), command]));
  return {
    web: commands.get('web'),
    release: commands.get('release'),
    others: [...commands].filter(([name, command]) => !NOT_RUNNING.includes(name) && !STORES.test(command)),
  };
}
