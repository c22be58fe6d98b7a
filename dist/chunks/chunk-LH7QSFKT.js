import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/shell-quote.ts
function shellQuote(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export {
  shellQuote
};
