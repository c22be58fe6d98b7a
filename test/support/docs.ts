import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.ts';

const names = [
  'README.md',
  'bench/README.md',
  'src/README.md',
  ...['formats', 'probes', 'study', 'workloads/llm'].map((folder) => `src/${folder}/README.md`),
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const PAGES = Object.fromEntries(names.map((name) => [name, readFileSync(join(ROOT, name), 'utf8')]));

/** The one config under this heading. */
export function recipeUnder(heading) {
  return examples('yaml').find((example) => example.heading === heading).code;
}
/** What the configs in the docs read. */
export const INPUT_FILES = {
  'sharegpt.json': [],
  'trace.csv': '',
  'users.csv': 'user,password\nuser1,example-pass-1\n',
};

/** Every fenced block of these languages, with the heading that it stands under. */
export function examples(...languages) {
  return Object.entries(PAGES).flatMap(([page, text]) => {
    let heading = '';
    return [...text.matchAll(/^#+ (.+)|^```(\w*)\n([\s\S]*?)^```/gm)].flatMap(([, title, language, code]) => {
      heading = title ?? heading;
      return languages.includes(language) ? { page, heading, code } : [];
    });
  });
}

export const allCommands = (command) => command.commands.flatMap((child) => [child, ...allCommands(child)]);
