import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/result-files.ts
var DEFAULT_OUT_FOLDER = "pacenote-results";
var BASELINES_FOLDER = "baselines";
var DEFAULT_DATABASE = `${BASELINES_FOLDER}/history.sqlite`;
var RESULT_FILES = {
  run: "run.json",
  report: "report.json",
  markdown: "report.md",
  samples: "samples.csv",
  serverLog: "server.log",
  baseServerLog: "server-base.log"
};

export {
  DEFAULT_OUT_FOLDER,
  BASELINES_FOLDER,
  DEFAULT_DATABASE,
  RESULT_FILES
};
