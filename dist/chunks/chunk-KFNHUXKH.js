import {
  toCsv
} from "./chunk-NAJF2ZKC.js";
import {
  inside
} from "./chunk-7XME4STG.js";
import {
  IGNORE_EVERYTHING,
  LOG_LIST,
  RESULT_FILES,
  isResultFile
} from "./chunk-XZX2H4OS.js";
import {
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  startOfFile
} from "./chunk-3DMTHSMX.js";
import {
  onOneCore
} from "./chunk-OUPQN6XV.js";
import {
  joinSamples
} from "./chunk-YUEYTJ45.js";
import {
  orEmpty
} from "./chunk-TE4LTQLW.js";
import {
  medianOf,
  summarise,
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  info
} from "./chunk-SBQJQ7A4.js";
import {
  formatPercent,
  formatValue,
  isTimeOrRate
} from "./chunk-COGMZJGP.js";

// src/app/steps/results-folder.ts
import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync, statSync as statSync2, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/study/samples-csv.ts
import { closeSync, openSync } from "node:fs";

// src/system/number-writer.ts
import { appendFileSync } from "node:fs";
var BUFFER_BYTES = 1 << 20;
var MOST_NUMBER_BYTES = 32;
var BILLION = 1e9;
var ZERO = 48;
var POINT = 46;
var COMMA = 44;
var NEWLINE = 10;
function writeDigits(buffer, start, end, whole) {
  for (let at = end - 1, rest = whole; at >= start; at--) {
    const next = rest / 10 | 0;
    buffer[at] = ZERO + rest - 10 * next;
    rest = next;
  }
}
function writeWhole(buffer, start, whole) {
  let end = start + 1;
  for (let rest = whole; rest >= 10; rest = rest / 10 | 0) end++;
  writeDigits(buffer, start, end, whole);
  return end;
}
function writeFraction(buffer, start, billionths) {
  let end = start + 10;
  buffer[start] = POINT;
  writeDigits(buffer, start + 1, end, billionths);
  while (buffer[end - 1] === ZERO) end--;
  return end;
}
var NumberWriter = class {
  #file;
  #buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  #length = 0;
  constructor(file) {
    this.#file = file;
  }
  bytes(bytes) {
    if (this.#length + bytes.length > BUFFER_BYTES) this.flush();
    if (bytes.length > BUFFER_BYTES) appendFileSync(this.#file, bytes);
    else {
      this.#buffer.set(bytes, this.#length);
      this.#length += bytes.length;
    }
  }
  /** Writes `value`, so that it reads back exactly, and then one ASCII character. */
  number(value, separator) {
    if (this.#length + MOST_NUMBER_BYTES > BUFFER_BYTES) this.flush();
    const buffer = this.#buffer;
    let end = this.#length;
    const whole = value | 0;
    if (whole === value && whole >= 0) end = writeWhole(buffer, end, whole);
    else {
      const billionths = Math.round(value * BILLION);
      if (value >= 0 && billionths <= Number.MAX_SAFE_INTEGER && billionths / BILLION === value)
        end = writeFraction(buffer, writeWhole(buffer, end, whole), billionths - whole * BILLION | 0);
      else end += buffer.write(String(value), end);
    }
    buffer[end] = separator === "," ? COMMA : NEWLINE;
    this.#length = end + 1;
  }
  flush() {
    appendFileSync(this.#file, this.#buffer.subarray(0, this.#length));
    this.#length = 0;
  }
};

// src/stats/settling.ts
var FEWEST_SAMPLES = 20;
var MOST_SAMPLES_READ = 5e3;
var SMALLEST_DRIFT = 0.1;
function driftIn(samples) {
  if (samples.length < FEWEST_SAMPLES) return 0;
  const early = summarise(thinned(samples.subarray(0, samples.length / 4), MOST_SAMPLES_READ));
  const late = summarise(thinned(samples.subarray(samples.length / 2), MOST_SAMPLES_READ));
  const drift = late.p50 / early.p50 - 1;
  const areApart = early.p25 > late.p75 || early.p75 < late.p25;
  return areApart && Number.isFinite(drift) && Math.abs(drift) >= SMALLEST_DRIFT ? drift : 0;
}

// src/study/steadiness.ts
function roundOf({ usesServer }, { block }) {
  return usesServer ? block + 1 : 1;
}
function steadinessNotes(config, observations) {
  const rounds = [...groupBy(observations, (each) => String(roundOf(config, each))).values()].map(
    (round) => round.flatMap(({ recordings }) => recordings)
  );
  if (rounds.flat().some(({ wasStillWarming }) => wasStillWarming)) {
    const text = `The latency of \`${config.name}\` was still falling when the budget ended its warm-up, so the figures are not those of a warm server. Raise "budget", or set "warmup".`;
    return [caution("not-warm", text)];
  }
  const drifts = rounds.map(
    (round) => driftIn(joinSamples(round.flatMap(({ readings }) => readings.get("latency")?.samples ?? [])))
  );
  const drift = drifts.length > 0 ? medianOf(drifts) : 0;
  if (drifts.filter((each) => each * drift > 0).length <= drifts.length / 2) return [];
  const start = `Latency was still drifting after the warm-up: it ${drift < 0 ? "fell" : "rose"} by ${formatPercent(drift)} while it was measured.`;
  const advice = drift < 0 ? 'Raise "warmup".' : "Look for state that builds up, or other load on the machine.";
  return [caution("drift", `${start} ${advice}`)];
}

// src/study/samples-csv.ts
var COLUMNS = ["benchmark", "metric", "unit", "side", "round", "value", "request", "start"];
var OF_NO_REQUEST = Buffer.from(",\n");
function recordingsIn(trials) {
  const passedOn = (side) => trials.flatMap(
    (trial) => [...trial.observations(side).values()].map(
      (unit) => unit.flatMap(
        (each) => each.recordings.map((recording) => ({ round: roundOf(trial.benchmark, each), recording }))
      )
    ).filter((unit) => unit.every(({ recording }) => recording.error === void 0)).flat()
  );
  return new Map(trials[0]?.design.sides.map(({ variant }) => [variant.name, passedOn(variant.name)]));
}
function firstStart(sides) {
  let first = Number.POSITIVE_INFINITY;
  for (const recordings of sides.values()) {
    for (const { recording } of recordings) {
      for (const starts of new Set([...recording.readings.values()].map((reading) => reading.starts)))
        for (const block of starts?.blocks() ?? []) for (const start of block) if (start < first) first = start;
    }
  }
  return first;
}
function writeRows(writer, label, { samples, starts }, before, origin) {
  const [nextRequest, startAt] = [samples.requestReader(), starts?.reader()];
  let latest;
  let start = 0;
  let repeated;
  for (const block of samples.blocks()) {
    for (let index = 0; index < block.length; index++) {
      writer.bytes(label);
      writer.number(block[index], ",");
      if (!nextRequest || !startAt) {
        writer.bytes(OF_NO_REQUEST);
        continue;
      }
      const request = nextRequest();
      if (request === latest) {
        repeated ??= Buffer.from(`${before + request + 1},${start}
`);
        writer.bytes(repeated);
      } else {
        latest = request;
        start = Math.round((startAt(request) - origin) * 1e3) / 1e6;
        repeated = void 0;
        writer.number(before + request + 1, ",");
        writer.number(start, "\n");
      }
    }
  }
}
function writeSamplesCsv(path, trials) {
  const sides = recordingsIn(trials);
  const origin = firstStart(sides);
  const file = openSync(path, "w");
  try {
    const writer = new NumberWriter(file);
    writer.bytes(Buffer.from(toCsv([COLUMNS])));
    for (const [side, recordings] of sides) {
      const requestsOf = /* @__PURE__ */ new Map();
      for (const { round, recording } of recordings) {
        const before = requestsOf.get(recording.name) ?? 0;
        for (const reading of recording.readings.values()) {
          const { definition, starts } = reading;
          const isShared = recording.role === "one-core" && isTimeOrRate(definition.unit);
          const metric = isShared ? onOneCore(definition.name) : definition.name;
          const label = `${toCsv([[recording.name, metric, definition.unit, side, round]]).trimEnd()},`;
          writeRows(writer, Buffer.from(label), reading, before, origin);
          if (starts) requestsOf.set(recording.name, before + starts.length);
        }
      }
    }
    writer.flush();
  } finally {
    closeSync(file);
  }
}

// src/subject/result-ownership.ts
import { lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
var START_BYTES = 4096;
var OUR_JSON = /^\{\s*"schema":\s*\d+,.*"(startedAt|verdict)":/s;
var STARTS = {
  [RESULT_FILES.run]: OUR_JSON,
  [RESULT_FILES.report]: OUR_JSON,
  [RESULT_FILES.markdown]: /^### (❌|🔴|🟢|✅|⚪|⚠️|📊) .* in `.*`\r?\n/u,
  [RESULT_FILES.junit]: /<testsuites name="Pacenote"/,
  [RESULT_FILES.flameGraph]: /^<!doctype html>.*<title>Pacenote\b/s,
  [RESULT_FILES.speedscope]: /^\{"\$schema":"[^"]*","exporter":"Pacenote"/,
  [RESULT_FILES.samples]: /^benchmark,metric,unit,side,round,value[,\r\n]/
};
function logListEntry(name, bytes) {
  return `${name} ${bytes}
`;
}
function isOurLog(folder, name, bytes) {
  return orEmpty(() => readFileSync(join(folder, LOG_LIST), "utf8")).includes(logListEntry(name, bytes));
}
function statusOf(path, read) {
  try {
    return read(path);
  } catch {
    return void 0;
  }
}
function isForeign(folder, name) {
  const path = join(folder, name);
  const status = statusOf(path, lstatSync);
  if (!status || status.isFile() && status.size === 0 || statusOf(path, statSync)?.isCharacterDevice()) return false;
  if (!status.isFile()) return true;
  return !(STARTS[name]?.test(startOfFile(path, START_BYTES).toString()) ?? isOurLog(folder, name, status.size));
}

// src/app/steps/results-folder.ts
var MOST_SAMPLES_BYTES = 1e8;
var DISPENSABLE = [RESULT_FILES.junit, RESULT_FILES.flameGraph, RESULT_FILES.speedscope];
var ForeignFiles = class extends Error {
};
function refuseForeign(folder, files) {
  const foreign = files.filter((file) => isForeign(folder, file));
  if (foreign.length > 0)
    throw new ForeignFiles(`it holds ${foreign.join(" and ")}, which Pacenote did not write and would replace`);
}
function foreignFileNote(folder, file) {
  if (!isForeign(folder.path, file)) return void 0;
  const { name } = inside(folder, file);
  return info(
    "foreign-file",
    `\`${name}\` is another program's, so it was kept. To get Pacenote's, choose another folder with --out.`
  );
}
function prepareResultsFolder({ name, path }) {
  try {
    const isNew = mkdirSync(path, { recursive: true }) !== void 0;
    if (isNew) writeFileSync(join2(path, ".gitignore"), IGNORE_EVERYTHING);
    accessSync(path, constants.W_OK);
    const earlier = readdirSync(path).filter(
      (file) => isResultFile(file) && !(DISPENSABLE.includes(file) && isForeign(path, file))
    );
    refuseForeign(path, earlier);
    for (const file of [...earlier, LOG_LIST]) rmSync(join2(path, file), { force: true });
  } catch (error) {
    throw new InputError(`Cannot write results to ${name}: ${messageOf(error)}. Choose another folder with --out.`);
  }
}
function writingInto({ name, path }, write) {
  try {
    mkdirSync(path, { recursive: true });
    write();
  } catch (error) {
    const remedy = error instanceof ForeignFiles ? "Choose" : "Free some space, or choose";
    throw new StorageError(
      `Cannot write results to ${name}: ${messageOf(error)}. ${remedy} another folder with --out.`
    );
  }
}
function writeResults(folder, contents) {
  writingInto(folder, () => {
    refuseForeign(folder.path, Object.keys(contents));
    for (const [file, content] of Object.entries(contents)) {
      const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}
`;
      writeFileSync(join2(folder.path, file), text);
    }
  });
}
function writeSamples(folder, trials) {
  writingInto(folder, () => {
    refuseForeign(folder.path, [RESULT_FILES.samples]);
    writeSamplesCsv(join2(folder.path, RESULT_FILES.samples), trials);
  });
}
function resultFilesIn({ path }) {
  const present = globSync("*", { cwd: path }).filter((file) => isResultFile(file) && !isForeign(path, file));
  const fixed = Object.values(RESULT_FILES).filter((file) => present.includes(file));
  return [.../* @__PURE__ */ new Set([...fixed, ...present.sort()])];
}
function oversizedSamplesNote(folder) {
  const { name, path } = inside(folder, RESULT_FILES.samples);
  if (!existsSync(path) || statSync2(path).size <= MOST_SAMPLES_BYTES) return void 0;
  return info(
    "samples-too-large",
    `The artifact leaves out \`${RESULT_FILES.samples}\`, which is above ${formatValue(MOST_SAMPLES_BYTES, "B")}. To keep it, upload \`${name}\` in a later step.`
  );
}

export {
  logListEntry,
  isForeign,
  SMALLEST_DRIFT,
  steadinessNotes,
  foreignFileNote,
  prepareResultsFolder,
  writingInto,
  writeResults,
  writeSamples,
  resultFilesIn,
  oversizedSamplesNote
};
