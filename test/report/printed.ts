import { stripVTControlCharacters } from 'node:util';
import { Output } from '../../src/cli/output.ts';
import { printReport } from '../../src/cli/print-report.ts';

export function printed(report, { isTTY, verbose }) {
  let all = '';
  const stream = { isTTY, write: (text) => (all += text) };
  printReport(report, new Output({ stdout: stream, stderr: stream }, {}, false), verbose);
  return stripVTControlCharacters(all);
}
