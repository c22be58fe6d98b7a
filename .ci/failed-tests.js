// Prints each failure in one of Vitest's JSON reports, with the start of its message.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

const MESSAGE_LINES = 12;

function print(title, message) {
  console.log(`  ${title}`);
  for (const line of message.split('\n').slice(0, MESSAGE_LINES)) console.log(`    ${line}`);
}

for (const file of JSON.parse(readFileSync(process.argv[2], 'utf8')).testResults) {
  const path = relative('.', file.name);
  if (file.message) print(path, file.message);
  for (const test of file.assertionResults) {
    if (test.status === 'failed') print(`${path}: ${test.fullName}`, test.failureMessages.join('\n'));
  }
}
