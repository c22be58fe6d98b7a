import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import {
  renderMarkdown
} from "./chunk-ZQOSUBSU.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-7667IPTE.js";
import {
  formatValue
} from "./chunk-3UPWIAOM.js";

// src/commands/results-folder.ts
import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var MOST_SAMPLES_BYTES = 1e8;
function prepareResultsFolder(folder) {
  try {
    const isNew = mkdirSync(folder, { recursive: true }) !== void 0;
    if (isNew) writeFileSync(join(folder, ".gitignore"), "*\n");
    accessSync(folder, constants.W_OK);
    for (const name of Object.values(RESULT_FILES)) rmSync(join(folder, name), { force: true });
  } catch (error) {
    throw new InputError(`Cannot write results to ${folder}: ${messageOf(error)}. Choose another folder with --out.`);
  }
}
function writingInto(folder, write) {
  try {
    mkdirSync(folder, { recursive: true });
    write();
  } catch (error) {
    throw new StorageError(
      `Cannot write results to ${folder}: ${messageOf(error)}. Free some space, or choose another folder with --out.`
    );
  }
}
function writeResults(folder, report) {
  const json = (value) => `${JSON.stringify(value, null, 2)}
`;
  writingInto(folder, () => {
    writeFileSync(join(folder, RESULT_FILES.run), json(report.run));
    writeFileSync(join(folder, RESULT_FILES.report), json(report));
    writeFileSync(join(folder, RESULT_FILES.markdown), renderMarkdown(report));
  });
}
function resultFilesIn(folder) {
  return Object.values(RESULT_FILES).filter((name) => existsSync(join(folder, name)));
}
function oversizedSamplesNote(folder) {
  const path = join(folder, RESULT_FILES.samples);
  if (!existsSync(path) || statSync(path).size <= MOST_SAMPLES_BYTES) return void 0;
  return `The artifact leaves out \`${RESULT_FILES.samples}\`, which is above ${formatValue(MOST_SAMPLES_BYTES, "B")}. To keep it, upload \`${path}\` in a later step.`;
}

export {
  prepareResultsFolder,
  writingInto,
  writeResults,
  resultFilesIn,
  oversizedSamplesNote
};
