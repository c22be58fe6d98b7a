import {
  DUMP_PREFIX,
  countedLauncher,
  dumpFiles,
  dumpsOfCommand,
  instructionsIn
} from "./chunk-CYHSTXWS.js";
import {
  findProgram
} from "./chunk-NL5Z7IYY.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";

// src/probes/counters/callgrind.ts
import { statSync } from "node:fs";
import { join } from "node:path";
var INSTALL_VALGRIND = "sudo apt-get update && sudo apt-get install -y valgrind";
var BEFORE_A_CHILD = ["fork", "vfork", "clone"];
function flagsFor({ begin, end, reset = [] }) {
  return [.../* @__PURE__ */ new Set([...begin, ...end, ...reset])].map((name) => `--dump-before=${name}`);
}
function callgrind({ ownEnv }, flags = []) {
  const valgrind = findProgram("valgrind", ownEnv);
  if (!valgrind || !countedLauncher(ownEnv, "")) return void 0;
  return {
    unit: "instructions",
    patience: 20,
    launcher: (folder) => [
      ...countedLauncher(ownEnv, folder) ?? [],
      ...[valgrind, "--tool=callgrind", "--quiet", "--command-line-only=yes", "--vgdb=no", "--trace-children=yes"],
      ...["--separate-recs=1", `--callgrind-out-file=${join(folder, DUMP_PREFIX).replaceAll("%", "%%")}%p`],
      // On an idle machine, a thread of Go that spins would otherwise keep the others from ever running.
      "--fair-sched=try",
      ...flagsFor({ begin: BEFORE_A_CHILD, end: [] }),
      ...flags
    ],
    total(folder) {
      if (dumpFiles(folder).some((path) => statSync(path).size === 0))
        throw new MeasurementError(
          "One of its processes was killed before Valgrind could write its count. Have the command end it with SIGTERM, or wait for it."
        );
      const total = instructionsIn(dumpsOfCommand(folder));
      if (total > 0) return total;
      throw new MeasurementError("Valgrind counted no instruction. Check that the command ends by itself.");
    }
  };
}

export {
  INSTALL_VALGRIND,
  flagsFor,
  callgrind
};
