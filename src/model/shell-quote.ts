export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command line that runs `command` in a folder below the current one. An empty folder is the current one. */
export function inFolder(folder: string | undefined, command: string): string {
  return folder ? `cd ${shellQuote(folder.replace(/^-/, './-'))} && ${command}` : command;
}
