import {
  requireRecentGit
} from "./chunk-DS5U6CFS.js";
import {
  isCi
} from "./chunk-GQSBOOV2.js";
import {
  inert,
  inertJson,
  oneLine
} from "./chunk-LCSABO67.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-3DMTHSMX.js";
import {
  base_exports
} from "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import {
  EXIT,
  Interrupted
} from "./chunk-I7TIJFRU.js";
import {
  readNote
} from "./chunk-SBQJQ7A4.js";
import {
  formatSpan
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/cli/output.ts
function isInteractive(stream, env) {
  return stream.isTTY === true && !isCi(env) && env.TERM !== "dumb";
}
var Output = class {
  wantsJson;
  isInteractive;
  #streams;
  constructor(streams, env, wantsJson) {
    this.#streams = streams;
    this.wantsJson = wantsJson;
    this.isInteractive = isInteractive(streams.stdout, env);
  }
  write(text) {
    this.#streams.stdout.write(text);
  }
  line(text) {
    this.write(`${text}
`);
  }
  /** `value` as JSON where that is wanted, and otherwise the text for people. */
  result(value, render) {
    this.line(this.wantsJson ? inertJson(value) : render());
  }
  notes(notes) {
    for (const given of notes) {
      const { severity, text } = typeof given === "string" ? readNote(given) : given;
      this.#streams.stderr.write(`${inert(`${severity === "warning" ? "warning" : "note"}: ${text}`)}
`);
    }
  }
  error(message) {
    this.#streams.stderr.write(`${inert(`error: ${message}`)}
`);
  }
};

// node_modules/yocto-spinner/index.js
import process from "node:process";
import { stripVTControlCharacters } from "node:util";
var isUnicodeSupported = process.platform !== "win32" || Boolean(process.env.WT_SESSION) || process.env.TERM_PROGRAM === "vscode";
var isInteractive2 = (stream) => Boolean(
  stream.isTTY && process.env.TERM !== "dumb" && !("CI" in process.env)
);
var infoSymbol = base_exports.blue(isUnicodeSupported ? "\u2139" : "i");
var successSymbol = base_exports.green(isUnicodeSupported ? "\u2714" : "\u221A");
var warningSymbol = base_exports.yellow(isUnicodeSupported ? "\u26A0" : "\u203C");
var errorSymbol = base_exports.red(isUnicodeSupported ? "\u2716" : "\xD7");
var defaultSpinner = {
  frames: isUnicodeSupported ? [
    "\u280B",
    "\u2819",
    "\u2839",
    "\u2838",
    "\u283C",
    "\u2834",
    "\u2826",
    "\u2827",
    "\u2807",
    "\u280F"
  ] : [
    "-",
    "\\",
    "|",
    "/"
  ],
  interval: 80
};
var SYNCHRONIZED_OUTPUT_ENABLE = "\x1B[?2026h";
var SYNCHRONIZED_OUTPUT_DISABLE = "\x1B[?2026l";
var oscSequenceRegex = /][\s\S]*?(?:|\\)/g;
var activeHooksPerStream = /* @__PURE__ */ new Set();
var YoctoSpinner = class {
  #frames;
  #interval;
  #currentFrame = -1;
  #timer;
  #handleSignals;
  #text;
  #stream;
  #color;
  #lines = 0;
  #exitHandlerBound;
  #isInteractive;
  #lastSpinnerFrameTime = 0;
  #isSpinning = false;
  #hookedStreams = /* @__PURE__ */ new Map();
  #isInternalWrite = false;
  #isDeferringRender = false;
  constructor(options = {}) {
    const spinner = options.spinner ?? defaultSpinner;
    if (!Array.isArray(spinner.frames) || spinner.frames.length === 0 || spinner.frames.some((frame) => typeof frame !== "string")) {
      throw new Error("The `spinner.frames` option must be a non-empty array of strings");
    }
    if (spinner.interval !== void 0 && !(Number.isInteger(spinner.interval) && spinner.interval > 0)) {
      throw new Error("The `spinner.interval` option must be a positive integer");
    }
    this.#frames = spinner.frames;
    this.#interval = spinner.interval ?? defaultSpinner.interval;
    this.#handleSignals = options.handleSignals ?? true;
    this.#text = options.text ?? "";
    this.#stream = options.stream ?? process.stderr;
    this.#color = options.color ?? "cyan";
    this.#isInteractive = isInteractive2(this.#stream);
    this.#exitHandlerBound = this.#exitHandler.bind(this);
  }
  #internalWrite(action) {
    this.#isInternalWrite = true;
    try {
      return action();
    } finally {
      this.#isInternalWrite = false;
    }
  }
  #stringifyChunk(chunk, encoding) {
    if (chunk === void 0 || chunk === null) {
      return "";
    }
    if (typeof chunk === "string") {
      return chunk;
    }
    if (Buffer.isBuffer(chunk) || ArrayBuffer.isView(chunk)) {
      const normalizedEncoding = typeof encoding === "string" && encoding !== "" && encoding !== "buffer" ? encoding : "utf8";
      return Buffer.from(chunk).toString(normalizedEncoding);
    }
    return String(chunk);
  }
  #withSynchronizedOutput(action) {
    if (!this.#isInteractive) {
      return action();
    }
    try {
      this.#write(SYNCHRONIZED_OUTPUT_ENABLE);
      return action();
    } finally {
      this.#write(SYNCHRONIZED_OUTPUT_DISABLE);
    }
  }
  #hookStream(stream) {
    if (!stream || this.#hookedStreams.has(stream) || typeof stream.write !== "function") {
      return;
    }
    if (activeHooksPerStream.has(stream)) {
      return;
    }
    const originalWrite = stream.write;
    const hookedWrite = (...writeArguments) => this.#hookedWrite(stream, originalWrite, writeArguments);
    this.#hookedStreams.set(stream, { originalWrite, hookedWrite });
    activeHooksPerStream.add(stream);
    stream.write = hookedWrite;
  }
  #installHook() {
    if (!this.#isInteractive || this.#hookedStreams.size > 0) {
      return;
    }
    const streamsToHook = /* @__PURE__ */ new Set([this.#stream]);
    if (this.#stream === process.stdout || this.#stream === process.stderr) {
      if (isInteractive2(process.stdout)) {
        streamsToHook.add(process.stdout);
      }
      if (isInteractive2(process.stderr)) {
        streamsToHook.add(process.stderr);
      }
    }
    for (const stream of streamsToHook) {
      this.#hookStream(stream);
    }
  }
  #uninstallHook() {
    for (const [stream, hookInfo] of this.#hookedStreams) {
      if (stream.write === hookInfo.hookedWrite) {
        stream.write = hookInfo.originalWrite;
      }
      activeHooksPerStream.delete(stream);
    }
    this.#hookedStreams.clear();
  }
  #hookedWrite(stream, originalWrite, writeArguments) {
    const [chunk, encoding, callback] = writeArguments;
    let resolvedEncoding = encoding;
    let resolvedCallback = callback;
    if (typeof resolvedEncoding === "function") {
      resolvedCallback = resolvedEncoding;
      resolvedEncoding = void 0;
    }
    if (this.#isInternalWrite || !this.isSpinning) {
      return originalWrite.call(stream, chunk, resolvedEncoding, resolvedCallback);
    }
    if (this.#lines > 0) {
      this.clear();
    }
    const chunkString = this.#stringifyChunk(chunk, resolvedEncoding);
    const chunkTerminatesLine = chunkString.at(-1) === "\n";
    const writeResult = originalWrite.call(stream, chunk, resolvedEncoding, resolvedCallback);
    if (chunkTerminatesLine) {
      this.#isDeferringRender = false;
    } else if (chunkString !== "") {
      this.#isDeferringRender = true;
    }
    if (this.isSpinning && !this.#isDeferringRender) {
      this.#render();
    }
    return writeResult;
  }
  start(text) {
    if (text) {
      this.#text = text;
    }
    if (this.isSpinning) {
      return this;
    }
    this.#isSpinning = true;
    this.#hideCursor();
    this.#installHook();
    this.#render();
    this.#subscribeToProcessEvents();
    if (this.#isInteractive) {
      this.#timer = setInterval(() => {
        this.#render();
      }, this.#interval);
    }
    return this;
  }
  stop(finalText) {
    if (!this.isSpinning) {
      return this;
    }
    const shouldWriteNewline = this.#isDeferringRender;
    this.#isSpinning = false;
    if (this.#timer) {
      clearInterval(this.#timer);
      this.#timer = void 0;
    }
    this.#isDeferringRender = false;
    this.#uninstallHook();
    this.#showCursor();
    this.clear();
    this.#unsubscribeFromProcessEvents();
    if (finalText) {
      const prefix = shouldWriteNewline ? "\n" : "";
      this.#stream.write(`${prefix}${finalText}
`);
    }
    return this;
  }
  #symbolStop(symbol, text) {
    return this.stop(`${symbol} ${text ?? this.#text}`);
  }
  success(text) {
    return this.#symbolStop(successSymbol, text);
  }
  error(text) {
    return this.#symbolStop(errorSymbol, text);
  }
  warning(text) {
    return this.#symbolStop(warningSymbol, text);
  }
  info(text) {
    return this.#symbolStop(infoSymbol, text);
  }
  get isSpinning() {
    return this.#isSpinning;
  }
  get text() {
    return this.#text;
  }
  set text(value) {
    this.#text = value ?? "";
    this.#render();
  }
  get color() {
    return this.#color;
  }
  set color(value) {
    this.#color = value;
    this.#render();
  }
  clear() {
    if (!this.#isInteractive) {
      return this;
    }
    if (this.#lines === 0) {
      return this;
    }
    this.#internalWrite(() => {
      this.#stream.cursorTo(0);
      for (let index = 0; index < this.#lines; index++) {
        if (index > 0) {
          this.#stream.moveCursor(0, -1);
        }
        this.#stream.clearLine(1);
      }
    });
    this.#lines = 0;
    return this;
  }
  #render() {
    if (this.#isDeferringRender) {
      return;
    }
    const useSynchronizedOutput = this.#isInteractive;
    const now = Date.now();
    if (this.#currentFrame === -1 || now - this.#lastSpinnerFrameTime >= this.#interval) {
      this.#currentFrame = ++this.#currentFrame % this.#frames.length;
      this.#lastSpinnerFrameTime = now;
    }
    const applyColor = base_exports[this.#color] ?? base_exports.cyan;
    const frame = this.#frames[this.#currentFrame];
    let string = `${applyColor(frame)} ${this.#text}`;
    if (!this.#isInteractive) {
      string += "\n";
    }
    if (useSynchronizedOutput) {
      this.#withSynchronizedOutput(() => {
        this.clear();
        this.#write(string);
      });
    } else {
      this.#write(string);
    }
    if (this.#isInteractive) {
      this.#lines = this.#lineCount(string);
    }
  }
  #write(text) {
    this.#internalWrite(() => {
      this.#stream.write(text);
    });
  }
  #lineCount(text) {
    const width = this.#stream.columns || 80;
    const lines = stripVTControlCharacters(text.replaceAll(oscSequenceRegex, "")).split("\n");
    let lineCount = 0;
    for (const line of lines) {
      lineCount += Math.max(1, Math.ceil(line.length / width));
    }
    return lineCount;
  }
  #hideCursor() {
    if (this.#isInteractive) {
      this.#write("\x1B[?25l");
    }
  }
  #showCursor() {
    if (this.#isInteractive) {
      this.#write("\x1B[?25h");
    }
  }
  #subscribeToProcessEvents() {
    if (!this.#handleSignals) {
      return;
    }
    process.once("SIGINT", this.#exitHandlerBound);
    process.once("SIGTERM", this.#exitHandlerBound);
  }
  #unsubscribeFromProcessEvents() {
    if (!this.#handleSignals) {
      return;
    }
    process.off("SIGINT", this.#exitHandlerBound);
    process.off("SIGTERM", this.#exitHandlerBound);
  }
  #exitHandler(signal) {
    if (this.isSpinning) {
      this.stop();
    }
    const exitCode = signal === "SIGINT" ? 130 : signal === "SIGTERM" ? 143 : 1;
    process.exit(exitCode);
  }
};
function yoctoSpinner(options) {
  return new YoctoSpinner(options);
}

// src/cli/progress.ts
var REPAINT_MS = 250;
var MOST_SILENT_MS = 25e3;
function logProgress(stream) {
  let [phase, startedAt] = ["Starting", Date.now()];
  let describe;
  const write = (line) => {
    stream.write(`${line}
`);
    timer.refresh();
  };
  const timer = setInterval(() => {
    const facts = [`${formatSpan((Date.now() - startedAt) / 1e3)} so far`, describe?.() ?? []].flat();
    write(`${phase}: ${facts.join(", ")}`);
  }, MOST_SILENT_MS).unref();
  return {
    show(event) {
      if (event.type === "step" || event.type === "measured") {
        [phase, startedAt, describe] = [
          event.type === "step" ? oneLine(event.text) : "Storing and publishing",
          Date.now(),
          void 0
        ];
      }
      if (event.type === "step") write(phase);
      if (event.type === "progress") describe = event.describe;
      if (event.type === "message") write(inert(event.text));
    },
    stop: () => clearInterval(timer)
  };
}
function terminalProgress(stream) {
  const frames = [..."\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F"];
  const spinner = yoctoSpinner({
    stream,
    handleSignals: false,
    spinner: { frames, interval: REPAINT_MS }
  });
  let phase = "";
  let timer;
  const stop = () => {
    clearInterval(timer);
    spinner.stop();
  };
  return {
    show(event) {
      if (event.type === "measured") stop();
      if (event.type === "step") {
        clearInterval(timer);
        phase = oneLine(event.text);
        spinner.text = phase;
        if (!spinner.isSpinning) spinner.start();
      }
      if (event.type === "progress") {
        clearInterval(timer);
        timer = setInterval(() => {
          spinner.text = `${phase}: ${event.describe()}`;
        }, REPAINT_MS).unref();
      }
      if (event.type === "message") {
        const wasSpinning = spinner.isSpinning;
        spinner.stop();
        stream.write(`${inert(event.text)}
`);
        if (wasSpinning) spinner.start();
      }
    },
    stop
  };
}
function createProgress(stream, env) {
  return isInteractive(stream, env) ? terminalProgress(stream) : logProgress(stream);
}

// src/cli/perform.ts
async function performShown(task, context, streams, progress) {
  await requireRecentGit(context);
  const { json = false } = task;
  const output = new Output(streams, context.env, json);
  let isMeasuring = false;
  const onEvent = (event) => {
    if (event.type === "step" || event.type === "measured") isMeasuring = event.type === "step";
    progress.show(event);
  };
  const outcome = await task.perform({ ...context, onEvent }, output).finally(() => progress.show({ type: "measured" })).catch((error) => {
    if (!(error instanceof Interrupted && isMeasuring)) throw error;
    throw new Interrupted(`${error.message} Nothing was stored.`, error.exitCode);
  });
  await task.print(outcome.result, output);
  output.notes(outcome.notes ?? []);
  const published = await outcome.publish?.({ json });
  context.signal.throwIfAborted();
  output.notes(published?.notes ?? []);
  const failures = /* @__PURE__ */ new Set([...outcome.failures ?? [], ...published?.failures ?? []]);
  for (const failure of failures) output.error(failure);
  if (failures.size > 0 && outcome.remedy) output.notes([outcome.remedy]);
  return outcome.exitCode || (failures.size > 0 ? EXIT.storage : EXIT.passed);
}
function perform(task, context, streams) {
  const progress = createProgress(streams.stderr, context.env);
  return performShown(task, context, streams, progress).finally(progress.stop);
}
export {
  perform
};
