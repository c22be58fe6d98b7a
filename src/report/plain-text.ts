import { stripVTControlCharacters } from 'node:util';

const SERVICE_COMMAND = /##(?=(?:vso|teamcity)?\[)/gi;

/**
 * Text that neither a terminal nor a CI runner acts on. GitHub obeys `::name::` at the start of a line
 * and `##[name]` anywhere, Azure `##vso[name]` and TeamCity `##teamcity[name]`.
 * Buildkite folds its log at a line that starts with `---` or the like.
 */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1\\:')
    .replace(/^(?=---|\+\+\+|~~~|\^\^\^)/gm, ' ')
    .replace(SERVICE_COMMAND, '## ');
}

export function oneLine(text: string): string {
  return inert(text.replace(/[\r\n\t]+/g, ' '));
}

/** JSON for standard output. It parses to the same value, but a runner finds no command in it. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(SERVICE_COMMAND, '#\\u0023');
}
