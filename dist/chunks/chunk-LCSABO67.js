// src/report/plain-text.ts
import { stripVTControlCharacters } from "node:util";
var SERVICE_COMMAND = /##(?=(?:vso|teamcity)?\[)/gi;
function inert(text) {
  return stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").replace(/^([^\S\n]*):(?=:)/gm, "$1\\:").replace(/^(?=---|\+\+\+|~~~|\^\^\^)/gm, " ").replace(SERVICE_COMMAND, "## ");
}
function oneLine(text) {
  return inert(text.replace(/[\r\n\t]+/g, " "));
}
function inertJson(value) {
  return JSON.stringify(value, null, 2).replace(SERVICE_COMMAND, "#\\u0023");
}

export {
  inert,
  oneLine,
  inertJson
};
