import {
  ProfilerUnavailable
} from "./chunk-OMS3BKHP.js";
import {
  carriesMark,
  runProgram
} from "./chunk-NL5Z7IYY.js";
import {
  listYoungerProcesses,
  orEmpty,
  readProcFile
} from "./chunk-TE4LTQLW.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";

// src/probes/profilers/processes.ts
import { closeSync, openSync, readlinkSync, readSync, statSync } from "node:fs";
import { basename } from "node:path";
var LOOK_INTERVAL_MS = 15;
var GO_NOTE = "\0\0\0Go\0\0";
var FIRST_PAGE_BYTES = 4096;
function firstPageOf(file) {
  const descriptor = openSync(file, "r");
  try {
    const page = Buffer.alloc(FIRST_PAGE_BYTES);
    readSync(descriptor, page);
    return page.toString("latin1");
  } finally {
    closeSync(descriptor);
  }
}
function isGoProgram(file) {
  return orEmpty(() => statSync(file).isFile() ? firstPageOf(file) : "").includes(GO_NOTE);
}
function runtimeOf(pid) {
  const program = basename(orEmpty(() => readlinkSync(`/proc/${pid}/exe`)));
  if (program === "") return void 0;
  if (/^node(js)?\d*$/.test(program)) return "node";
  if (program === "java") return "java";
  if (/^(python|uwsgi)/.test(program)) return "python";
  return isGoProgram(`/proc/${pid}/exe`) ? "go" : "native";
}
function isPackageManager(pid) {
  const words = readProcFile(`${pid}/cmdline`).split(/[\0 ]/, 2);
  return words.some(
    (word) => /^(npm|npx|pnpm|yarn|corepack|poetry|pipenv|pdm|hatch|tox)([-.].*)?$/.test(basename(word))
  );
}
function ownTicks({ userTicks, systemTicks, endedChildTicks }) {
  return userTicks + systemTicks - endedChildTicks;
}
async function lookingAtProcesses({ options, folder }, run, look) {
  const marked = /* @__PURE__ */ new Set();
  let looks = 0;
  const timer = setInterval(() => {
    const entries = listYoungerProcesses();
    for (const entry of entries) {
      if (marked.has(entry.parent) || !marked.has(entry.pid) && carriesMark(entry.pid, folder)) marked.add(entry.pid);
      if (marked.has(entry.pid)) look(entry);
    }
    if (entries.some(({ pid }) => marked.has(pid))) looks++;
  }, LOOK_INTERVAL_MS);
  try {
    await run({ ...options, env: { ...options.env, PACENOTE_MARKS: `${options.env.PACENOTE_MARKS ?? ""} ${folder}` } });
    return looks;
  } finally {
    clearInterval(timer);
  }
}

// src/probes/profilers/jvm/jdk-tool.ts
import { existsSync, readlinkSync as readlinkSync2 } from "node:fs";
import { dirname, join } from "node:path";
var MOST_TEXT_BYTES = 4e8;
var FLAGS = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.timezone=UTC"];
function jdkFolderOf(pid) {
  return dirname(orEmpty(() => readlinkSync2(`/proc/${pid}/exe`)));
}
async function runJdkTool(context, folder, tool, words) {
  const env = { ...context.env, JAVA_TOOL_OPTIONS: void 0, _JAVA_OPTIONS: void 0 };
  const { failed, code, stdout, stderr } = await runProgram(
    existsSync(join(folder, tool)) ? join(folder, tool) : tool,
    [...FLAGS, ...words],
    { ...context, env },
    { maxBuffer: MOST_TEXT_BYTES }
  );
  if (code === "ENOENT")
    throw new ProfilerUnavailable(
      `There is no profile, because \`${tool}\` is not installed. Run Java from a JDK, of version 11 or later.`
    );
  if (failed) throw new MeasurementError(`\`${tool}\` failed: ${(stderr || stdout).trim().split("\n")[0]}`);
  return stdout;
}

export {
  isGoProgram,
  runtimeOf,
  isPackageManager,
  ownTicks,
  lookingAtProcesses,
  jdkFolderOf,
  runJdkTool
};
