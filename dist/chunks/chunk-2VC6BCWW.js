import {
  findPerl,
  runProgram
} from "./chunk-NL5Z7IYY.js";
import {
  TICKS_PER_SECOND,
  readEntry
} from "./chunk-TE4LTQLW.js";

// src/system/process/cpu-clock.ts
var sumClocks = ({ clock_gettime }) => `for (@ARGV) { $t = "\\0" x 16; next if syscall(${clock_gettime}, 2 - 8 * ($_ + 1), $t); ($s, $n) = unpack "q2", $t; $sum += $s * 1e9 + $n } printf "%.0f", $sum`;
async function ownCpuSecondsOf(context, pids) {
  const perl = findPerl(context.env);
  if (!perl || pids.length === 0) return void 0;
  const [program, ...words] = perl.wordsFor(sumClocks(perl.calls));
  const { failed, stdout } = await runProgram(program, [...words, ...pids.map(String)], context, {});
  return failed ? void 0 : Number(stdout) / 1e9;
}
async function cpuSecondsOf(context, pids) {
  const own = await ownCpuSecondsOf(context, pids);
  const childTicks = pids.reduce((sum, pid) => sum + (readEntry(pid)?.endedChildTicks ?? 0), 0);
  return own === void 0 ? void 0 : own + childTicks / TICKS_PER_SECOND;
}

export {
  ownCpuSecondsOf,
  cpuSecondsOf
};
