// src/model/result-files.ts
var DEFAULT_OUT_FOLDER = "pacenote-results";
var BASELINES_FOLDER = "baselines";
var DEFAULT_DATABASE = `${BASELINES_FOLDER}/history.sqlite`;
var RESULT_FILES = {
  run: "run.json",
  report: "report.json",
  markdown: "report.md",
  junit: "junit.xml",
  samples: "samples.csv",
  flameGraph: "profile.html",
  speedscope: "profile.speedscope.json",
  serverLog: "server.log",
  baseServerLog: "server-base.log"
};
var LOG_LIST = ".pacenote-logs";
var IGNORE_EVERYTHING = "*\n";
function variantLogName(place) {
  return `server-variant-${place}.log`;
}
function serviceLogName(serverLog, service) {
  return serverLog.replace(/^server(.*)\.log$/, `service$1.${service}.log`);
}
var NUMBERED_OR_NAMED_LOG = /^(server-variant-\d+|service(-base|-variant-\d+)?\.[a-z][a-z0-9_-]*)\.log$/;
function isResultFile(name) {
  return Object.values(RESULT_FILES).includes(name) || NUMBERED_OR_NAMED_LOG.test(name);
}

export {
  DEFAULT_OUT_FOLDER,
  BASELINES_FOLDER,
  DEFAULT_DATABASE,
  RESULT_FILES,
  LOG_LIST,
  IGNORE_EVERYTHING,
  variantLogName,
  serviceLogName,
  isResultFile
};
