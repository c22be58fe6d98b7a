// src/model/shell-quote.ts
function shellQuote(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function inFolder(folder, command) {
  return folder ? `cd ${shellQuote(folder.replace(/^-/, "./-"))} && ${command}` : command;
}

export {
  shellQuote,
  inFolder
};
