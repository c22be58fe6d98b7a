import {
  ADDRESS_START,
  ConfigProblem,
  MEDIAN_LATENCY,
  MOST_BENCHMARKS,
  PRIORITY_MARKS,
  TRANSPORT_KEYS,
  capacitySchema,
  commonKeys,
  duration,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  preparesFiles,
  quotable,
  rate,
  readGates,
  readLimit,
  requireAddress,
  requireAllVariables,
  requireRoom,
  requireVariables,
  resolveTransport,
  script,
  text,
  trueOrFalse,
  vitestCallIn,
  wholeNumber
} from "./chunk-CYHSTXWS.js";
import {
  CsvError,
  FORMAT_NAMES,
  FormatError,
  Masks,
  Results,
  Text,
  cargo,
  divan,
  findJsonDocuments,
  googleBenchmark,
  hasKeys,
  inPackage,
  isRecord,
  numberRepeats,
  parse as parse2,
  parseResults,
  placeCounter,
  pytest,
  requireDirection,
  seriesNames,
  subjectOf,
  targetOf,
  vitest,
  vitestReport
} from "./chunk-R6YOUM7E.js";
import {
  shuffle,
  sum
} from "./chunk-6PD7TWAJ.js";
import {
  intersection,
  trackedFiles
} from "./chunk-ZANITP7K.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  escapePath,
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  pMap
} from "./chunk-25KYURO4.js";
import {
  MOST_RESULT_BYTES
} from "./chunk-JUFGCFKD.js";
import {
  isOlder
} from "./chunk-F463BRNW.js";
import {
  COMPARED_ANSWERS
} from "./chunk-OTH35Y5E.js";
import {
  TextDecoder as TextDecoder2,
  decodeText,
  describeFileError,
  getBOMEncoding,
  readAtMost,
  readTextFile,
  startOfFile
} from "./chunk-3DMTHSMX.js";
import {
  ScratchFolder,
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import {
  require_parse
} from "./chunk-SP7OA36L.js";
import {
  isAsStrict
} from "./chunk-PIOBKB4T.js";
import {
  covers,
  withPendingRenames
} from "./chunk-O5MAI6I2.js";
import {
  INSTRUCTIONS
} from "./chunk-OUPQN6XV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  MASK,
  SHORTEST_LONG_SECRET,
  literalPattern,
  maskSecretShapes,
  nameMatcher
} from "./chunk-4MS6EAZV.js";
import {
  isLeftOutOfHashes,
  isSecretName
} from "./chunk-OHI2U2QE.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  Connection,
  DEFAULT_TRANSPORT,
  MetricsPage,
  Querier,
  RequestFailure,
  RequestTimeout,
  SHARE_THE_COUNTS,
  createTransport,
  headerValues,
  jsonRequest,
  readPrometheus
} from "./chunk-ZXJV3HM3.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  centralStatistic,
  failedBenchmark,
  findMetric,
  wholeOf,
  withTypedNotes
} from "./chunk-X6YAAE4T.js";
import {
  Recording
} from "./chunk-OGXVXYNW.js";
import {
  expand,
  expandAddress,
  expandAll
} from "./chunk-KQ22SBUT.js";
import {
  Samples
} from "./chunk-YUEYTJ45.js";
import {
  ProcessScope,
  STOPPED_CODES,
  TRANSCRIBE,
  argumentsOf,
  commandsIn,
  findPerl,
  findProgram,
  isAlive,
  isGroupAlive,
  parse,
  runProgram,
  stoppingAtFailure,
  wordsIn
} from "./chunk-NL5Z7IYY.js";
import {
  TICKS_PER_SECOND,
  readProcFile
} from "./chunk-TE4LTQLW.js";
import {
  openScratchFile,
  temporaryFolderOf
} from "./chunk-NIP62INW.js";
import {
  array,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-MRTZBVUU.js";
import {
  summarise
} from "./chunk-E2NOL2PG.js";
import {
  secondsBetween,
  secondsSince
} from "./chunk-4EL3SKE6.js";
import {
  InputError,
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  info,
  readNote
} from "./chunk-SBQJQ7A4.js";
import {
  RATIO,
  clipped,
  counted,
  formatPercent,
  formatSpan,
  formatValue,
  isTimeOrRate
} from "./chunk-COGMZJGP.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// node_modules/papaparse/papaparse.js
var require_papaparse = __commonJS({
  "node_modules/papaparse/papaparse.js"(exports, module) {
    (function(root, factory) {
      if (typeof define === "function" && define.amd) {
        define([], factory);
      } else if (typeof module === "object" && typeof exports !== "undefined") {
        module.exports = factory();
      } else {
        root.Papa = factory();
      }
    })(exports, function moduleFactory() {
      "use strict";
      var global = (function() {
        if (typeof self !== "undefined") {
          return self;
        }
        if (typeof window !== "undefined") {
          return window;
        }
        if (typeof global !== "undefined") {
          return global;
        }
        return {};
      })();
      function getWorkerBlob() {
        var URL2 = global.URL || global.webkitURL || null;
        var code = moduleFactory.toString();
        return Papa2.BLOB_URL || (Papa2.BLOB_URL = URL2.createObjectURL(new Blob(["var global = (function() { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=true; ", "(", code, ")();"], { type: "text/javascript" })));
      }
      var IS_WORKER = !global.document && !!global.postMessage, IS_PAPA_WORKER = global.IS_PAPA_WORKER || false;
      var workers = {}, workerIdCounter = 0;
      var Papa2 = {};
      Papa2.parse = CsvToJson;
      Papa2.unparse = JsonToCsv;
      Papa2.RECORD_SEP = String.fromCharCode(30);
      Papa2.UNIT_SEP = String.fromCharCode(31);
      Papa2.BYTE_ORDER_MARK = "\uFEFF";
      Papa2.BAD_DELIMITERS = ["\r", "\n", '"', Papa2.BYTE_ORDER_MARK];
      Papa2.WORKERS_SUPPORTED = !IS_WORKER && !!global.Worker;
      Papa2.NODE_STREAM_INPUT = 1;
      Papa2.LocalChunkSize = 1024 * 1024 * 10;
      Papa2.RemoteChunkSize = 1024 * 1024 * 5;
      Papa2.DefaultDelimiter = ",";
      Papa2.Parser = Parser;
      Papa2.ParserHandle = ParserHandle;
      Papa2.NetworkStreamer = NetworkStreamer;
      Papa2.FileStreamer = FileStreamer;
      Papa2.StringStreamer = StringStreamer;
      Papa2.ReadableStreamStreamer = ReadableStreamStreamer;
      if (typeof PAPA_BROWSER_CONTEXT === "undefined") {
        Papa2.DuplexStreamStreamer = DuplexStreamStreamer;
      }
      if (IS_PAPA_WORKER) {
        global.onmessage = workerThreadReceivedMessage;
      }
      function stripBom(string2) {
        if (string2.charCodeAt(0) === 65279) {
          return string2.slice(1);
        }
        return string2;
      }
      function CsvToJson(_input, _config) {
        _config = _config || {};
        var dynamicTyping = _config.dynamicTyping || false;
        if (isFunction(dynamicTyping)) {
          _config.dynamicTypingFunction = dynamicTyping;
          dynamicTyping = {};
        }
        _config.dynamicTyping = dynamicTyping;
        _config.transform = isFunction(_config.transform) ? _config.transform : false;
        if (_config.downloadTimeout !== void 0) {
          var downloadTimeout = parseInt(_config.downloadTimeout);
          if (isNaN(downloadTimeout)) {
            throw new Error("Config downloadTimeout value (" + _config.downloadTimeout + ") not parsable by parseInt(val).");
          }
          _config.downloadTimeout = downloadTimeout;
        }
        if (_config.worker && Papa2.WORKERS_SUPPORTED) {
          var w = newWorker();
          w.userStep = _config.step;
          w.userChunk = _config.chunk;
          w.userComplete = _config.complete;
          w.userError = _config.error;
          _config.step = isFunction(_config.step);
          _config.chunk = isFunction(_config.chunk);
          _config.complete = isFunction(_config.complete);
          _config.error = isFunction(_config.error);
          delete _config.worker;
          w.postMessage({
            input: _input,
            config: _config,
            workerId: w.id
          });
          return;
        }
        var streamer = null;
        if (_input === Papa2.NODE_STREAM_INPUT && typeof PAPA_BROWSER_CONTEXT === "undefined") {
          streamer = new DuplexStreamStreamer(_config);
          return streamer.getStream();
        } else if (typeof _input === "string") {
          _input = stripBom(_input);
          if (_config.download)
            streamer = new NetworkStreamer(_config);
          else
            streamer = new StringStreamer(_config);
        } else if (_input.readable === true && isFunction(_input.read) && isFunction(_input.on)) {
          streamer = new ReadableStreamStreamer(_config);
        } else if (global.File && _input instanceof File || _input instanceof Object)
          streamer = new FileStreamer(_config);
        return streamer.stream(_input);
      }
      function JsonToCsv(_input, _config) {
        var _quotes = false;
        var _writeHeader = true;
        var _delimiter = ",";
        var _newline = "\r\n";
        var _quoteChar = '"';
        var _escapedQuote = _quoteChar + _quoteChar;
        var _skipEmptyLines = false;
        var _columns = null;
        var _escapeFormulae = false;
        unpackConfig();
        var quoteCharRegex = new RegExp(escapeRegExp(_quoteChar), "g");
        if (typeof _input === "string")
          _input = JSON.parse(_input);
        if (Array.isArray(_input)) {
          if (!_input.length)
            return serialize(_columns, _input, _skipEmptyLines);
          else if (Array.isArray(_input[0]))
            return serialize(null, _input, _skipEmptyLines);
          else if (typeof _input[0] === "object")
            return serialize(_columns || Object.keys(_input[0]), _input, _skipEmptyLines);
        } else if (typeof _input === "object") {
          if (typeof _input.data === "string")
            _input.data = JSON.parse(_input.data);
          if (Array.isArray(_input.data)) {
            if (!_input.fields)
              _input.fields = _input.meta && _input.meta.fields || _columns;
            if (!_input.fields)
              _input.fields = Array.isArray(_input.data[0]) ? _input.fields : typeof _input.data[0] === "object" ? Object.keys(_input.data[0]) : [];
            if (!Array.isArray(_input.data[0]) && typeof _input.data[0] !== "object")
              _input.data = [_input.data];
          }
          return serialize(_input.fields || [], _input.data || [], _skipEmptyLines);
        }
        throw new Error("Unable to serialize unrecognized input");
        function unpackConfig() {
          if (typeof _config !== "object")
            return;
          if (typeof _config.delimiter === "string" && !Papa2.BAD_DELIMITERS.filter(function(value) {
            return _config.delimiter.indexOf(value) !== -1;
          }).length) {
            _delimiter = _config.delimiter;
          }
          if (typeof _config.quotes === "boolean" || typeof _config.quotes === "function" || Array.isArray(_config.quotes))
            _quotes = _config.quotes;
          if (typeof _config.skipEmptyLines === "boolean" || typeof _config.skipEmptyLines === "string")
            _skipEmptyLines = _config.skipEmptyLines;
          if (typeof _config.newline === "string")
            _newline = _config.newline;
          if (typeof _config.quoteChar === "string") {
            _quoteChar = _config.quoteChar;
            _escapedQuote = _quoteChar + _quoteChar;
          }
          if (typeof _config.header === "boolean")
            _writeHeader = _config.header;
          if (Array.isArray(_config.columns)) {
            if (_config.columns.length === 0) throw new Error("Option columns is empty");
            _columns = _config.columns;
          }
          if (_config.escapeChar !== void 0) {
            _escapedQuote = _config.escapeChar + _quoteChar;
          }
          if (_config.escapeFormulae instanceof RegExp) {
            _escapeFormulae = _config.escapeFormulae;
          } else if (typeof _config.escapeFormulae === "boolean" && _config.escapeFormulae) {
            _escapeFormulae = /^[=+\-@\t\r].*$/;
          }
        }
        function serialize(fields, data, skipEmptyLines) {
          var csv = "";
          if (typeof fields === "string")
            fields = JSON.parse(fields);
          if (typeof data === "string")
            data = JSON.parse(data);
          var hasHeader = Array.isArray(fields) && fields.length > 0;
          var dataKeyedByField = !Array.isArray(data[0]);
          if (hasHeader && _writeHeader) {
            for (var i = 0; i < fields.length; i++) {
              if (i > 0)
                csv += _delimiter;
              csv += safe(fields[i], i);
            }
            if (data.length > 0)
              csv += _newline;
          }
          for (var row = 0; row < data.length; row++) {
            var maxCol = hasHeader ? fields.length : data[row].length;
            var emptyLine = false;
            var nullLine = hasHeader ? Object.keys(data[row]).length === 0 : data[row].length === 0;
            if (skipEmptyLines && !hasHeader) {
              emptyLine = skipEmptyLines === "greedy" ? data[row].join("").trim() === "" : data[row].length === 1 && (data[row][0] === null || data[row][0] === void 0 || data[row][0].length === 0);
            }
            if (skipEmptyLines === "greedy" && hasHeader) {
              var line = [];
              for (var c = 0; c < maxCol; c++) {
                var cx = dataKeyedByField ? fields[c] : c;
                line.push(data[row][cx]);
              }
              emptyLine = line.join("").trim() === "";
            }
            if (!emptyLine) {
              for (var col = 0; col < maxCol; col++) {
                if (col > 0 && !nullLine)
                  csv += _delimiter;
                var colIdx = hasHeader && dataKeyedByField ? fields[col] : col;
                csv += safe(data[row][colIdx], col);
              }
              if (row < data.length - 1 && (!skipEmptyLines || maxCol > 0 && !nullLine)) {
                csv += _newline;
              }
            }
          }
          return csv;
        }
        function safe(str, col) {
          if (typeof str === "undefined" || str === null)
            return "";
          if (str.constructor === Date) {
            if (isNaN(str.getTime()))
              return "";
            return str.toISOString();
          }
          var needsQuotes = false;
          var strValue = str.toString();
          if (_escapeFormulae && typeof str !== "number" && typeof str !== "bigint" && typeof str !== "boolean" && _escapeFormulae.test(strValue)) {
            strValue = "'" + strValue;
            str = strValue;
            needsQuotes = true;
          }
          var escapedQuoteStr = strValue.replace(quoteCharRegex, _escapedQuote);
          needsQuotes = needsQuotes || _quotes === true || typeof _quotes === "function" && _quotes(str, col) || Array.isArray(_quotes) && _quotes[col] || hasAny(escapedQuoteStr, Papa2.BAD_DELIMITERS) || escapedQuoteStr.indexOf(_delimiter) > -1 || strValue.indexOf(_quoteChar) > -1 || escapedQuoteStr.charAt(0) === " " || escapedQuoteStr.charAt(escapedQuoteStr.length - 1) === " ";
          return needsQuotes ? _quoteChar + escapedQuoteStr + _quoteChar : escapedQuoteStr;
        }
        function hasAny(str, substrings) {
          for (var i = 0; i < substrings.length; i++)
            if (str.indexOf(substrings[i]) > -1)
              return true;
          return false;
        }
      }
      function ChunkStreamer(config) {
        this._handle = null;
        this._finished = false;
        this._completed = false;
        this._halted = false;
        this._input = null;
        this._baseIndex = 0;
        this._partialLine = "";
        this._rowCount = 0;
        this._start = 0;
        this._nextChunk = null;
        this.isFirstChunk = true;
        this._completeResults = {
          data: [],
          errors: [],
          meta: {}
        };
        replaceConfig.call(this, config);
        this.parseChunk = function(chunk, isFakeChunk) {
          const skipFirstNLines = parseInt(this._config.skipFirstNLines) || 0;
          if (this.isFirstChunk && skipFirstNLines > 0) {
            let _newline = this._config.newline;
            if (!_newline) {
              const quoteChar = this._config.quoteChar || '"';
              _newline = this._handle.guessLineEndings(chunk, quoteChar);
            }
            const splitChunk = chunk.split(_newline);
            chunk = [...splitChunk.slice(skipFirstNLines)].join(_newline);
          }
          if (this.isFirstChunk && isFunction(this._config.beforeFirstChunk)) {
            var modifiedChunk = this._config.beforeFirstChunk(chunk);
            if (modifiedChunk !== void 0)
              chunk = modifiedChunk;
          }
          this.isFirstChunk = false;
          this._halted = false;
          var aggregate = this._partialLine + chunk;
          this._partialLine = "";
          var results = this._handle.parse(aggregate, this._baseIndex, !this._finished);
          if (this._handle.paused() || this._handle.aborted()) {
            this._halted = true;
            return;
          }
          var lastIndex = results.meta.cursor;
          if (!this._finished) {
            this._partialLine = aggregate.substring(lastIndex - this._baseIndex);
            this._baseIndex = lastIndex;
          }
          if (results && results.data)
            this._rowCount += results.data.length;
          var finishedIncludingPreview = this._finished || this._config.preview && this._rowCount >= this._config.preview;
          if (IS_PAPA_WORKER) {
            global.postMessage({
              results,
              workerId: Papa2.WORKER_ID,
              finished: finishedIncludingPreview
            });
          } else if (isFunction(this._config.chunk) && !isFakeChunk) {
            this._config.chunk(results, this._handle);
            if (this._handle.paused() || this._handle.aborted()) {
              this._halted = true;
              return;
            }
            results = void 0;
            this._completeResults = void 0;
          }
          if (!this._config.step && !this._config.chunk) {
            this._completeResults.data = this._completeResults.data.concat(results.data);
            this._completeResults.errors = this._completeResults.errors.concat(results.errors);
            this._completeResults.meta = results.meta;
          }
          if (!this._completed && finishedIncludingPreview && isFunction(this._config.complete) && (!results || !results.meta.aborted)) {
            this._config.complete(this._completeResults, this._input);
            this._completed = true;
          }
          if (!finishedIncludingPreview && (!results || !results.meta.paused))
            this._nextChunk();
          return results;
        };
        this._sendError = function(error) {
          if (isFunction(this._config.error))
            this._config.error(error);
          else if (IS_PAPA_WORKER && this._config.error) {
            global.postMessage({
              workerId: Papa2.WORKER_ID,
              error,
              finished: false
            });
          }
        };
        function replaceConfig(config2) {
          var configCopy = copy(config2);
          configCopy.chunkSize = parseInt(configCopy.chunkSize);
          if (!config2.step && !config2.chunk)
            configCopy.chunkSize = null;
          this._handle = new ParserHandle(configCopy);
          this._handle.streamer = this;
          this._config = configCopy;
        }
      }
      function NetworkStreamer(config) {
        config = config || {};
        if (!config.chunkSize)
          config.chunkSize = Papa2.RemoteChunkSize;
        ChunkStreamer.call(this, config);
        var xhr;
        if (IS_WORKER) {
          this._nextChunk = function() {
            this._readChunk();
            this._chunkLoaded();
          };
        } else {
          this._nextChunk = function() {
            this._readChunk();
          };
        }
        this.stream = function(url) {
          this._input = url;
          this._nextChunk();
        };
        this._readChunk = function() {
          if (this._finished) {
            this._chunkLoaded();
            return;
          }
          xhr = new XMLHttpRequest();
          if (this._config.withCredentials) {
            xhr.withCredentials = this._config.withCredentials;
          }
          if (!IS_WORKER) {
            xhr.onload = bindFunction(this._chunkLoaded, this);
            xhr.onerror = bindFunction(this._chunkError, this);
          }
          xhr.ontimeout = bindFunction(this._chunkTimeout, this);
          xhr.open(this._config.downloadRequestBody ? "POST" : "GET", this._input, !IS_WORKER);
          if (this._config.downloadTimeout && !IS_WORKER) {
            xhr.timeout = this._config.downloadTimeout;
          }
          if (this._config.downloadRequestHeaders) {
            var headers = this._config.downloadRequestHeaders;
            for (var headerName in headers) {
              xhr.setRequestHeader(headerName, headers[headerName]);
            }
          }
          if (this._config.chunkSize) {
            var end = this._start + this._config.chunkSize - 1;
            xhr.setRequestHeader("Range", "bytes=" + this._start + "-" + end);
          }
          try {
            xhr.send(this._config.downloadRequestBody);
          } catch (err) {
            this._chunkError(err.message);
          }
          if (IS_WORKER && xhr.status === 0)
            this._chunkError();
        };
        this._chunkLoaded = function() {
          if (xhr.readyState !== 4)
            return;
          if (xhr.status < 200 || xhr.status >= 400) {
            this._chunkError();
            return;
          }
          this._start += this._config.chunkSize ? this._config.chunkSize : xhr.responseText.length;
          this._finished = !this._config.chunkSize || this._start >= getFileSize(xhr);
          this.parseChunk(xhr.responseText);
        };
        this._chunkError = function(errorMessage) {
          var errorText = xhr.statusText || errorMessage;
          this._sendError(new Error(errorText));
        };
        this._chunkTimeout = function() {
          this._chunkError("Request timed out after " + this._config.downloadTimeout + "ms");
        };
        function getFileSize(xhr2) {
          var contentRange = xhr2.getResponseHeader("Content-Range");
          if (contentRange === null) {
            return -1;
          }
          return parseInt(contentRange.substring(contentRange.lastIndexOf("/") + 1));
        }
      }
      NetworkStreamer.prototype = Object.create(ChunkStreamer.prototype);
      NetworkStreamer.prototype.constructor = NetworkStreamer;
      function FileStreamer(config) {
        config = config || {};
        if (!config.chunkSize)
          config.chunkSize = Papa2.LocalChunkSize;
        ChunkStreamer.call(this, config);
        var reader, slice;
        var usingAsyncReader = typeof FileReader !== "undefined";
        this.stream = function(file) {
          this._input = file;
          slice = file.slice || file.webkitSlice || file.mozSlice;
          if (usingAsyncReader) {
            reader = new FileReader();
            reader.onload = bindFunction(this._chunkLoaded, this);
            reader.onerror = bindFunction(this._chunkError, this);
          } else
            reader = new FileReaderSync();
          this._nextChunk();
        };
        this._nextChunk = function() {
          if (!this._finished && (!this._config.preview || this._rowCount < this._config.preview))
            this._readChunk();
        };
        this._readChunk = function() {
          var input = this._input;
          if (this._config.chunkSize) {
            var end = Math.min(this._start + this._config.chunkSize, this._input.size);
            input = slice.call(input, this._start, end);
          }
          var txt = reader.readAsText(input, this._config.encoding);
          if (!usingAsyncReader)
            this._chunkLoaded({ target: { result: txt } });
        };
        this._chunkLoaded = function(event) {
          this._start += this._config.chunkSize;
          this._finished = !this._config.chunkSize || this._start >= this._input.size;
          this.parseChunk(event.target.result);
        };
        this._chunkError = function() {
          this._sendError(reader.error);
        };
      }
      FileStreamer.prototype = Object.create(ChunkStreamer.prototype);
      FileStreamer.prototype.constructor = FileStreamer;
      function StringStreamer(config) {
        config = config || {};
        ChunkStreamer.call(this, config);
        var remaining;
        this.stream = function(s) {
          remaining = s;
          return this._nextChunk();
        };
        this._nextChunk = function() {
          if (this._finished) return;
          var size = this._config.chunkSize;
          var chunk;
          if (size) {
            chunk = remaining.substring(0, size);
            remaining = remaining.substring(size);
          } else {
            chunk = remaining;
            remaining = "";
          }
          this._finished = !remaining;
          return this.parseChunk(chunk);
        };
      }
      StringStreamer.prototype = Object.create(StringStreamer.prototype);
      StringStreamer.prototype.constructor = StringStreamer;
      function ReadableStreamStreamer(config) {
        config = config || {};
        ChunkStreamer.call(this, config);
        var queue = [];
        var parseOnData = true;
        var streamHasEnded = false;
        this.pause = function() {
          ChunkStreamer.prototype.pause.apply(this, arguments);
          this._input.pause();
        };
        this.resume = function() {
          ChunkStreamer.prototype.resume.apply(this, arguments);
          this._input.resume();
        };
        this.stream = function(stream) {
          this._input = stream;
          this._input.on("data", this._streamData);
          this._input.on("end", this._streamEnd);
          this._input.on("error", this._streamError);
        };
        this._checkIsFinished = function() {
          if (streamHasEnded && queue.length === 1) {
            this._finished = true;
          }
        };
        this._nextChunk = function() {
          this._checkIsFinished();
          if (queue.length) {
            this.parseChunk(queue.shift());
          } else {
            parseOnData = true;
          }
        };
        this._streamData = bindFunction(function(chunk) {
          try {
            queue.push(typeof chunk === "string" ? chunk : chunk.toString(this._config.encoding));
            if (parseOnData) {
              parseOnData = false;
              this._checkIsFinished();
              this.parseChunk(queue.shift());
            }
          } catch (error) {
            this._streamError(error);
          }
        }, this);
        this._streamError = bindFunction(function(error) {
          this._streamCleanUp();
          this._sendError(error);
        }, this);
        this._streamEnd = bindFunction(function() {
          this._streamCleanUp();
          streamHasEnded = true;
          this._streamData("");
        }, this);
        this._streamCleanUp = bindFunction(function() {
          this._input.removeListener("data", this._streamData);
          this._input.removeListener("end", this._streamEnd);
          this._input.removeListener("error", this._streamError);
        }, this);
      }
      ReadableStreamStreamer.prototype = Object.create(ChunkStreamer.prototype);
      ReadableStreamStreamer.prototype.constructor = ReadableStreamStreamer;
      function DuplexStreamStreamer(_config) {
        var Duplex = __require("stream").Duplex;
        var config = copy(_config);
        var parseOnWrite = true;
        var writeStreamHasFinished = false;
        var parseCallbackQueue = [];
        var stream = null;
        this._onCsvData = function(results) {
          var data = results.data;
          if (!stream.push(data) && !this._handle.paused()) {
            this._handle.pause();
          }
        };
        this._onCsvComplete = function() {
          stream.push(null);
        };
        config.step = bindFunction(this._onCsvData, this);
        config.complete = bindFunction(this._onCsvComplete, this);
        ChunkStreamer.call(this, config);
        this._nextChunk = function() {
          if (writeStreamHasFinished && parseCallbackQueue.length === 1) {
            this._finished = true;
          }
          if (parseCallbackQueue.length) {
            parseCallbackQueue.shift()();
          } else {
            parseOnWrite = true;
          }
        };
        this._addToParseQueue = function(chunk, callback) {
          parseCallbackQueue.push(bindFunction(function() {
            this.parseChunk(typeof chunk === "string" ? chunk : chunk.toString(config.encoding));
            if (isFunction(callback)) {
              return callback();
            }
          }, this));
          if (parseOnWrite) {
            parseOnWrite = false;
            this._nextChunk();
          }
        };
        this._onRead = function() {
          if (this._handle.paused()) {
            this._handle.resume();
          }
        };
        this._onWrite = function(chunk, encoding, callback) {
          this._addToParseQueue(chunk, callback);
        };
        this._onWriteComplete = function() {
          writeStreamHasFinished = true;
          this._addToParseQueue("");
        };
        this.getStream = function() {
          return stream;
        };
        stream = new Duplex({
          readableObjectMode: true,
          decodeStrings: false,
          read: bindFunction(this._onRead, this),
          write: bindFunction(this._onWrite, this)
        });
        stream.once("finish", bindFunction(this._onWriteComplete, this));
      }
      if (typeof PAPA_BROWSER_CONTEXT === "undefined") {
        DuplexStreamStreamer.prototype = Object.create(ChunkStreamer.prototype);
        DuplexStreamStreamer.prototype.constructor = DuplexStreamStreamer;
      }
      function ParserHandle(_config) {
        var MAX_FLOAT = Math.pow(2, 53);
        var MIN_FLOAT = -MAX_FLOAT;
        var FLOAT = /^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/;
        var ISO_DATE = /^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/;
        var self2 = this;
        var _stepCounter = 0;
        var _rowCounter = 0;
        var _input;
        var _parser;
        var _paused = false;
        var _aborted = false;
        var _delimiterError;
        var _fields = [];
        var _results = {
          // The last results returned from the parser
          data: [],
          errors: [],
          meta: {}
        };
        if (isFunction(_config.step)) {
          var userStep = _config.step;
          _config.step = function(results) {
            _results = results;
            if (needsHeaderRow())
              processResults();
            else {
              processResults();
              if (_results.data.length === 0)
                return;
              _stepCounter += results.data.length;
              if (_config.preview && _stepCounter > _config.preview)
                _parser.abort();
              else {
                _results.data = _results.data[0];
                userStep(_results, self2);
              }
            }
          };
        }
        this.parse = function(input, baseIndex, ignoreLastRow) {
          var quoteChar = _config.quoteChar || '"';
          if (!_config.newline)
            _config.newline = this.guessLineEndings(input, quoteChar);
          _delimiterError = false;
          if (!_config.delimiter) {
            var delimGuess = guessDelimiter(input, _config.newline, _config.skipEmptyLines, _config.comments, _config.delimitersToGuess);
            if (delimGuess.successful)
              _config.delimiter = delimGuess.bestDelimiter;
            else {
              _delimiterError = true;
              _config.delimiter = Papa2.DefaultDelimiter;
            }
            _results.meta.delimiter = _config.delimiter;
          } else if (isFunction(_config.delimiter)) {
            _config.delimiter = _config.delimiter(input);
            _results.meta.delimiter = _config.delimiter;
          }
          var parserConfig = copy(_config);
          parserConfig.header = needsHeaderRow();
          if (_config.preview && _config.header)
            parserConfig.preview++;
          _input = input;
          _parser = new Parser(parserConfig);
          _results = _parser.parse(_input, baseIndex, ignoreLastRow);
          processResults();
          return _paused ? { meta: { paused: true } } : _results || { meta: { paused: false } };
        };
        this.paused = function() {
          return _paused;
        };
        this.pause = function() {
          _paused = true;
          _parser.abort();
          _input = isFunction(_config.chunk) ? "" : _input.substring(_parser.getCharIndex());
        };
        this.resume = function() {
          if (self2.streamer._halted) {
            _paused = false;
            self2.streamer.parseChunk(_input, true);
          } else {
            setTimeout(self2.resume, 3);
          }
        };
        this.aborted = function() {
          return _aborted;
        };
        this.abort = function() {
          _aborted = true;
          _parser.abort();
          _results.meta.aborted = true;
          if (isFunction(_config.complete))
            _config.complete(_results);
          _input = "";
        };
        this.guessLineEndings = function(input, quoteChar) {
          input = input.substring(0, 1024 * 1024);
          var re = new RegExp(escapeRegExp(quoteChar) + "([^]*?)" + escapeRegExp(quoteChar), "gm");
          input = input.replace(re, "");
          var r = input.split("\r");
          var n = input.split("\n");
          var nAppearsFirst = n.length > 1 && n[0].length < r[0].length;
          if (r.length === 1 || nAppearsFirst)
            return "\n";
          var numWithN = 0;
          for (var i = 0; i < r.length; i++) {
            if (r[i][0] === "\n")
              numWithN++;
          }
          return numWithN >= r.length / 2 ? "\r\n" : "\r";
        };
        function testEmptyLine(s) {
          return _config.skipEmptyLines === "greedy" ? s.join("").trim() === "" : s.length === 1 && s[0].length === 0;
        }
        function testFloat(s) {
          if (FLOAT.test(s)) {
            var floatValue = parseFloat(s);
            if (floatValue > MIN_FLOAT && floatValue < MAX_FLOAT) {
              return true;
            }
          }
          return false;
        }
        function processResults() {
          if (_results && _delimiterError) {
            addError("Delimiter", "UndetectableDelimiter", "Unable to auto-detect delimiting character; defaulted to '" + Papa2.DefaultDelimiter + "'");
            _delimiterError = false;
          }
          if (_config.skipEmptyLines) {
            _results.data = _results.data.filter(function(d) {
              return !testEmptyLine(d);
            });
          }
          if (needsHeaderRow())
            fillHeaderFields();
          return applyHeaderAndDynamicTypingAndTransformation();
        }
        function needsHeaderRow() {
          return _config.header && _fields.length === 0;
        }
        function fillHeaderFields() {
          if (!_results)
            return;
          function addHeader(header) {
            _fields.push(header);
          }
          if (Array.isArray(_results.data[0])) {
            for (var i = 0; needsHeaderRow() && i < _results.data.length; i++)
              _results.data[i].forEach(addHeader);
            _results.data.splice(0, 1);
          } else
            _results.data.forEach(addHeader);
        }
        function shouldApplyDynamicTyping(field) {
          if (_config.dynamicTypingFunction && _config.dynamicTyping[field] === void 0) {
            _config.dynamicTyping[field] = _config.dynamicTypingFunction(field);
          }
          return (_config.dynamicTyping[field] || _config.dynamicTyping) === true;
        }
        function parseDynamic(field, value) {
          if (shouldApplyDynamicTyping(field)) {
            if (value === "true" || value === "TRUE")
              return true;
            else if (value === "false" || value === "FALSE")
              return false;
            else if (testFloat(value))
              return parseFloat(value);
            else if (ISO_DATE.test(value))
              return new Date(value);
            else
              return value === "" ? null : value;
          }
          return value;
        }
        function applyHeaderAndDynamicTypingAndTransformation() {
          if (!_results || !_config.header && !_config.dynamicTyping && !_config.transform)
            return _results;
          function processRow(rowSource, i) {
            var row = _config.header ? {} : [];
            var j;
            for (j = 0; j < rowSource.length; j++) {
              var field = j;
              var value = rowSource[j];
              if (_config.header)
                field = j >= _fields.length ? "__parsed_extra" : _fields[j];
              if (_config.transform)
                value = _config.transform(value, field);
              value = parseDynamic(field, value);
              if (field === "__parsed_extra") {
                row[field] = row[field] || [];
                row[field].push(value);
              } else
                row[field] = value;
            }
            if (_config.header) {
              if (j > _fields.length)
                addError("FieldMismatch", "TooManyFields", "Too many fields: expected " + _fields.length + " fields but parsed " + j, _rowCounter + i);
              else if (j < _fields.length)
                addError("FieldMismatch", "TooFewFields", "Too few fields: expected " + _fields.length + " fields but parsed " + j, _rowCounter + i);
            }
            return row;
          }
          var incrementBy = 1;
          if (!_results.data.length || Array.isArray(_results.data[0])) {
            _results.data = _results.data.map(processRow);
            incrementBy = _results.data.length;
          } else
            _results.data = processRow(_results.data, 0);
          if (_config.header && _results.meta)
            _results.meta.fields = _fields;
          _rowCounter += incrementBy;
          return _results;
        }
        function guessDelimiter(input, newline, skipEmptyLines, comments, delimitersToGuess) {
          var bestDelim, bestDelta, fieldCountPrevRow, maxFieldCount;
          delimitersToGuess = delimitersToGuess || [",", "	", "|", ";", Papa2.RECORD_SEP, Papa2.UNIT_SEP];
          for (var i = 0; i < delimitersToGuess.length; i++) {
            var delim = delimitersToGuess[i];
            var delta = 0, avgFieldCount = 0, emptyLinesCount = 0;
            fieldCountPrevRow = void 0;
            var preview = new Parser({
              comments,
              delimiter: delim,
              newline,
              preview: 10
            }).parse(input);
            for (var j = 0; j < preview.data.length; j++) {
              if (skipEmptyLines && testEmptyLine(preview.data[j])) {
                emptyLinesCount++;
                continue;
              }
              var fieldCount = preview.data[j].length;
              avgFieldCount += fieldCount;
              if (typeof fieldCountPrevRow === "undefined") {
                fieldCountPrevRow = fieldCount;
                continue;
              } else if (fieldCount > 0) {
                delta += Math.abs(fieldCount - fieldCountPrevRow);
                fieldCountPrevRow = fieldCount;
              }
            }
            if (preview.data.length > 0)
              avgFieldCount /= preview.data.length - emptyLinesCount;
            if (avgFieldCount > 1.99 && (typeof bestDelta === "undefined" || delta < bestDelta || delta === bestDelta && avgFieldCount > maxFieldCount)) {
              bestDelta = delta;
              bestDelim = delim;
              maxFieldCount = avgFieldCount;
            }
          }
          _config.delimiter = bestDelim;
          return {
            successful: !!bestDelim,
            bestDelimiter: bestDelim
          };
        }
        function addError(type, code, msg, row) {
          var error = {
            type,
            code,
            message: msg
          };
          if (row !== void 0) {
            error.row = row;
          }
          _results.errors.push(error);
        }
      }
      function escapeRegExp(string2) {
        return string2.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
      }
      function Parser(config) {
        config = config || {};
        var delim = config.delimiter;
        var newline = config.newline;
        var comments = config.comments;
        var step2 = config.step;
        var preview = config.preview;
        var fastMode = config.fastMode;
        var quoteChar;
        var renamedHeaders = null;
        var headerParsed = false;
        if (config.quoteChar === void 0 || config.quoteChar === null) {
          quoteChar = '"';
        } else {
          quoteChar = config.quoteChar;
        }
        var escapeChar = quoteChar;
        if (config.escapeChar !== void 0) {
          escapeChar = config.escapeChar;
        }
        if (typeof delim !== "string" || delim === "" || Papa2.BAD_DELIMITERS.indexOf(delim) > -1)
          delim = ",";
        if (comments === delim)
          throw new Error("Comment character same as delimiter");
        else if (comments === true)
          comments = "#";
        else if (typeof comments !== "string" || Papa2.BAD_DELIMITERS.indexOf(comments) > -1)
          comments = false;
        if (newline !== "\n" && newline !== "\r" && newline !== "\r\n")
          newline = "\n";
        var cursor = 0;
        var aborted = false;
        this.parse = function(input, baseIndex, ignoreLastRow) {
          if (typeof input !== "string")
            throw new Error("Input must be a string");
          var inputLen = input.length, delimLen = delim.length, newlineLen = newline.length, commentsLen = comments.length;
          var stepIsFunction = isFunction(step2);
          cursor = 0;
          var data = [], errors = [], row = [], lastCursor = 0;
          if (!input)
            return returnable();
          if (fastMode || fastMode !== false && input.indexOf(quoteChar) === -1) {
            var rows = input.split(newline);
            for (var i = 0; i < rows.length; i++) {
              row = rows[i];
              cursor += row.length;
              if (i !== rows.length - 1)
                cursor += newline.length;
              else if (ignoreLastRow)
                return returnable();
              if (comments && row.substring(0, commentsLen) === comments)
                continue;
              if (stepIsFunction) {
                data = [];
                pushRow(row.split(delim));
                doStep();
                if (aborted)
                  return returnable();
              } else
                pushRow(row.split(delim));
              if (preview && i >= preview) {
                data = data.slice(0, preview);
                return returnable(true);
              }
            }
            return returnable();
          }
          var nextDelim = input.indexOf(delim, cursor);
          var nextNewline = input.indexOf(newline, cursor);
          var quoteCharRegex = new RegExp(escapeRegExp(escapeChar) + escapeRegExp(quoteChar), "g");
          var quoteSearch = input.indexOf(quoteChar, cursor);
          for (; ; ) {
            if (input[cursor] === quoteChar) {
              quoteSearch = cursor;
              cursor++;
              for (; ; ) {
                quoteSearch = input.indexOf(quoteChar, quoteSearch + 1);
                if (quoteSearch === -1) {
                  if (!ignoreLastRow) {
                    errors.push({
                      type: "Quotes",
                      code: "MissingQuotes",
                      message: "Quoted field unterminated",
                      row: data.length,
                      // row has yet to be inserted
                      index: cursor
                    });
                  }
                  return finish();
                }
                if (quoteSearch === inputLen - 1) {
                  var value = input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar);
                  return finish(value);
                }
                if (quoteChar === escapeChar && input[quoteSearch + 1] === escapeChar) {
                  quoteSearch++;
                  continue;
                }
                if (quoteChar !== escapeChar && quoteSearch !== 0 && input[quoteSearch - 1] === escapeChar) {
                  continue;
                }
                if (nextDelim !== -1 && nextDelim < quoteSearch + 1) {
                  nextDelim = input.indexOf(delim, quoteSearch + 1);
                }
                if (nextNewline !== -1 && nextNewline < quoteSearch + 1) {
                  nextNewline = input.indexOf(newline, quoteSearch + 1);
                }
                var checkUpTo = nextNewline === -1 ? nextDelim : Math.min(nextDelim, nextNewline);
                var spacesBetweenQuoteAndDelimiter = extraSpaces(checkUpTo);
                if (input.substr(quoteSearch + 1 + spacesBetweenQuoteAndDelimiter, delimLen) === delim) {
                  row.push(input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar));
                  cursor = quoteSearch + 1 + spacesBetweenQuoteAndDelimiter + delimLen;
                  if (input[quoteSearch + 1 + spacesBetweenQuoteAndDelimiter + delimLen] !== quoteChar) {
                    quoteSearch = input.indexOf(quoteChar, cursor);
                  }
                  if (nextDelim !== -1 && nextDelim < cursor)
                    nextDelim = input.indexOf(delim, cursor);
                  if (nextNewline !== -1 && nextNewline < cursor)
                    nextNewline = input.indexOf(newline, cursor);
                  break;
                }
                var spacesBetweenQuoteAndNewLine = extraSpaces(nextNewline);
                if (input.substring(quoteSearch + 1 + spacesBetweenQuoteAndNewLine, quoteSearch + 1 + spacesBetweenQuoteAndNewLine + newlineLen) === newline) {
                  row.push(input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar));
                  saveRow(quoteSearch + 1 + spacesBetweenQuoteAndNewLine + newlineLen);
                  if (nextDelim !== -1 && nextDelim < cursor)
                    nextDelim = input.indexOf(delim, cursor);
                  quoteSearch = input.indexOf(quoteChar, cursor);
                  if (stepIsFunction) {
                    doStep();
                    if (aborted)
                      return returnable();
                  }
                  if (preview && data.length >= preview)
                    return returnable(true);
                  break;
                }
                errors.push({
                  type: "Quotes",
                  code: "InvalidQuotes",
                  message: "Trailing quote on quoted field is malformed",
                  row: data.length,
                  // row has yet to be inserted
                  index: cursor
                });
                quoteSearch++;
                continue;
              }
              continue;
            }
            if (comments && row.length === 0 && input.substring(cursor, cursor + commentsLen) === comments) {
              if (nextNewline === -1)
                return returnable();
              cursor = nextNewline + newlineLen;
              nextNewline = input.indexOf(newline, cursor);
              if (nextDelim !== -1 && nextDelim < cursor)
                nextDelim = input.indexOf(delim, cursor);
              continue;
            }
            if (nextDelim !== -1 && (nextDelim < nextNewline || nextNewline === -1)) {
              row.push(input.substring(cursor, nextDelim));
              cursor = nextDelim + delimLen;
              nextDelim = input.indexOf(delim, cursor);
              continue;
            }
            if (nextNewline !== -1) {
              row.push(input.substring(cursor, nextNewline));
              saveRow(nextNewline + newlineLen);
              if (stepIsFunction) {
                doStep();
                if (aborted)
                  return returnable();
              }
              if (preview && data.length >= preview)
                return returnable(true);
              continue;
            }
            break;
          }
          return finish();
          function pushRow(row2) {
            data.push(row2);
            lastCursor = cursor;
          }
          function extraSpaces(index) {
            var spaceLength = 0;
            if (index !== -1) {
              var textBetweenClosingQuoteAndIndex = input.substring(quoteSearch + 1, index);
              if (textBetweenClosingQuoteAndIndex && textBetweenClosingQuoteAndIndex.trimStart() === "") {
                spaceLength = textBetweenClosingQuoteAndIndex.length;
              }
            }
            return spaceLength;
          }
          function finish(value2) {
            if (ignoreLastRow)
              return returnable();
            if (typeof value2 === "undefined")
              value2 = input.substring(cursor);
            row.push(value2);
            cursor = inputLen;
            pushRow(row);
            if (stepIsFunction)
              doStep();
            return returnable();
          }
          function saveRow(newCursor) {
            cursor = newCursor;
            pushRow(row);
            row = [];
            nextNewline = input.indexOf(newline, cursor);
          }
          function returnable(stopped) {
            if (config.header && !baseIndex && data.length && !headerParsed) {
              const result = data[0];
              const headerCount = /* @__PURE__ */ Object.create(null);
              const usedHeaders = new Set(result);
              let duplicateHeaders = false;
              for (let i2 = 0; i2 < result.length; i2++) {
                let header = stripBom(result[i2]);
                if (isFunction(config.transformHeader))
                  header = config.transformHeader(header, i2);
                if (!headerCount[header]) {
                  headerCount[header] = 1;
                  result[i2] = header;
                } else {
                  let newHeader;
                  let suffixCount = headerCount[header];
                  do {
                    newHeader = `${header}_${suffixCount}`;
                    suffixCount++;
                  } while (usedHeaders.has(newHeader));
                  usedHeaders.add(newHeader);
                  result[i2] = newHeader;
                  headerCount[header] = suffixCount;
                  duplicateHeaders = true;
                  if (renamedHeaders === null) {
                    renamedHeaders = {};
                  }
                  renamedHeaders[newHeader] = header;
                }
                usedHeaders.add(header);
              }
              if (duplicateHeaders) {
                console.warn("Duplicate headers found and renamed.");
              }
              headerParsed = true;
            }
            return {
              data,
              errors,
              meta: {
                delimiter: delim,
                linebreak: newline,
                aborted,
                truncated: !!stopped,
                cursor: lastCursor + (baseIndex || 0),
                renamedHeaders
              }
            };
          }
          function doStep() {
            step2(returnable());
            data = [];
            errors = [];
          }
        };
        this.abort = function() {
          aborted = true;
        };
        this.getCharIndex = function() {
          return cursor;
        };
      }
      function newWorker() {
        if (!Papa2.WORKERS_SUPPORTED)
          return false;
        var workerUrl = getWorkerBlob();
        var w = new global.Worker(workerUrl);
        w.onmessage = mainThreadReceivedMessage;
        w.id = workerIdCounter++;
        workers[w.id] = w;
        return w;
      }
      function mainThreadReceivedMessage(e) {
        var msg = e.data;
        var worker = workers[msg.workerId];
        var aborted = false;
        if (msg.error)
          worker.userError(msg.error, msg.file);
        else if (msg.results && msg.results.data) {
          var abort = function() {
            aborted = true;
            completeWorker(msg.workerId, { data: [], errors: [], meta: { aborted: true } });
          };
          var handle = {
            abort,
            pause: notImplemented,
            resume: notImplemented
          };
          if (isFunction(worker.userStep)) {
            for (var i = 0; i < msg.results.data.length; i++) {
              worker.userStep({
                data: msg.results.data[i],
                errors: msg.results.errors,
                meta: msg.results.meta
              }, handle);
              if (aborted)
                break;
            }
            delete msg.results;
          } else if (isFunction(worker.userChunk)) {
            worker.userChunk(msg.results, handle, msg.file);
            delete msg.results;
          }
        }
        if (msg.finished && !aborted)
          completeWorker(msg.workerId, msg.results);
      }
      function completeWorker(workerId, results) {
        var worker = workers[workerId];
        if (isFunction(worker.userComplete))
          worker.userComplete(results);
        worker.terminate();
        delete workers[workerId];
      }
      function notImplemented() {
        throw new Error("Not implemented.");
      }
      function workerThreadReceivedMessage(e) {
        var msg = e.data;
        if (typeof Papa2.WORKER_ID === "undefined" && msg)
          Papa2.WORKER_ID = msg.workerId;
        if (typeof msg.input === "string") {
          global.postMessage({
            workerId: Papa2.WORKER_ID,
            results: Papa2.parse(msg.input, msg.config),
            finished: true
          });
        } else if (global.File && msg.input instanceof File || msg.input instanceof Object) {
          var results = Papa2.parse(msg.input, msg.config);
          if (results)
            global.postMessage({
              workerId: Papa2.WORKER_ID,
              results,
              finished: true
            });
        }
      }
      function copy(obj) {
        if (typeof obj !== "object" || obj === null)
          return obj;
        var cpy = Array.isArray(obj) ? [] : {};
        for (var key in obj)
          cpy[key] = copy(obj[key]);
        return cpy;
      }
      function bindFunction(f, self2) {
        return function() {
          f.apply(self2, arguments);
        };
      }
      function isFunction(func) {
        return typeof func === "function";
      }
      return Papa2;
    });
  }
});

// src/system/process/script.ts
var CLEAN_UP_SECONDS = 60;
var ScriptFailure = class extends MeasurementError {
  ending;
  constructor(message, ending) {
    super(message);
    this.ending = ending;
  }
};
function endingOf(child) {
  return new Promise((resolve12, reject) => {
    child.once("exit", (code, signal) => resolve12({ code, signal }));
    if (child.pid === void 0) {
      child.then(({ originalMessage }) => reject(new MeasurementError(`Cannot start the shell: ${originalMessage}.`)));
    }
  });
}
function describeEnding({ code, signal }) {
  if (signal) return `was killed by ${signal}`;
  const hints = {
    126: " (not executable)",
    127: " (not found)",
    137: " (killed, perhaps for lack of memory)"
  };
  return `exited with code ${code}${hints[code ?? 0] ?? ""}`;
}
function withLastLines(sentence, log) {
  const lines = log.lastLines();
  return lines === "" ? sentence : `${sentence} Its last lines:
${lines}`;
}
async function supervise(scope, child, { subject, timeout }) {
  const { signal } = scope.options;
  let timer;
  let onAbort = () => {
  };
  const cutShort = new Promise((_, reject) => {
    onAbort = () => reject(signal.reason);
    signal.addEventListener("abort", onAbort);
    if (timeout === void 0) return;
    const complaint = `${subject} timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.`;
    timer = setTimeout(() => reject(new MeasurementError(withLastLines(complaint, scope.log))), timeout * 1e3);
  });
  try {
    const ending = await Promise.race([endingOf(child), cutShort]);
    if (ending.code !== 0)
      throw new ScriptFailure(withLastLines(`${subject} ${describeEnding(ending)}.`, scope.log), ending);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", onAbort);
  }
}
async function runScript(scope, script2, { launcher = [], ...supervision }, transcript) {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const code = (transcript === void 0 ? "" : TRANSCRIBE) + stoppingAtFailure(script2);
  await supervise(scope, scope.spawn(code, { launcher, extra: transcript }), supervision);
}
async function runPrepare(scope, { prepare, timeout }) {
  if (prepare) await runScript(scope, prepare, { subject: '"prepare"', timeout });
}
async function runCleanUp(options, script2, subject) {
  const scope = new ProcessScope({ ...options, signal: new AbortController().signal });
  try {
    await runScript(scope, script2, { subject, timeout: CLEAN_UP_SECONDS });
    return void 0;
  } catch (error) {
    if (error instanceof MeasurementError) return error.message;
    throw error;
  } finally {
    await scope.close();
  }
}

// src/workloads/workload.ts
function allowance({ iterations = Number.POSITIVE_INFINITY, seconds }) {
  const deadline = seconds === void 0 ? void 0 : performance.now() + seconds * 1e3;
  let started = 0;
  return () => started < iterations && (started++ === 0 || deadline === void 0 || performance.now() < deadline);
}
function casesOf(workload) {
  if (!workload.cases) throw new Error("This workload has no cases.");
  return workload.cases();
}

// src/probes/profilers/memory/heap-profiler.ts
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var SAMPLE_BYTES = 4096;
var PEAK_STEP = 1.02;
var ANSWER_MS = 6e4;
var POLL_MS = 5;
function pidsWith(folder, ending) {
  return readdirSync(folder).flatMap((name) => name.endsWith(`.${ending}`) ? Number.parseInt(name, 10) : []);
}
function textsIn(folder, ending) {
  return pidsWith(folder, ending).map((pid) => readFileSync(join(folder, `${pid}.${ending}`), "utf8"));
}
async function ask({ folder, target }, question, pids) {
  const agents = pidsWith(folder, "loaded").filter((pid) => pids.includes(pid));
  writeFileSync(join(folder, String(question)), "");
  for (const deadline = performance.now() + ANSWER_MS; performance.now() < deadline; await sleep(POLL_MS)) {
    target.signal.throwIfAborted();
    const done = pidsWith(folder, question);
    if (agents.every((pid) => done.includes(pid) || !isAlive(pid))) return;
  }
  throw new MeasurementError("The server did not answer the memory profiler.");
}

// src/system/process/timed-command.ts
import { setImmediate, setTimeout as sleep2 } from "node:timers/promises";

// src/system/process/reaper.ts
var ORPHAN_ENDED = "+";
var SET_CHILD_SUBREAPER = 36;
function reaperFor(env, daemons) {
  const perl = findPerl(env);
  if (!perl) return void 0;
  const { prctl, getrusage } = perl.calls;
  const launcher = perl.wordsFor(`syscall(${prctl}, ${SET_CHILD_SUBREAPER}, 1, 0, 0, 0); exec @ARGV`);
  const last = perl.wordsFor(
    [
      "$| = 1",
      `while (waitpid(${daemons === "awaited" ? -1 : 0}, 0) > 0) { $code = $? & 127 ? 128 + ($? & 127) : $? >> 8`,
      `print "${ORPHAN_ENDED}"; exit $code if $code && !grep { $code == $_ } ${STOPPED_CODES.join()} }`,
      `$_ = "\\0" x 256; syscall(${getrusage}, -1, $_) or print "[", join(" ", unpack "q5"), "]"`
    ].join("; ")
  );
  return { launcher, code: `exec ${last.map(shellQuote).join(" ")}` };
}
function parseUsage(text2) {
  const fields = /\[(\d+(?: \d+){4})\]/.exec(text2)?.[1]?.split(" ").map(Number);
  if (!fields) return void 0;
  const [userSeconds = 0, userMicros = 0, systemSeconds = 0, systemMicros = 0, peakKibibytes = 0] = fields;
  return {
    userSeconds: (userSeconds * 1e6 + userMicros) / 1e6,
    systemSeconds: (systemSeconds * 1e6 + systemMicros) / 1e6,
    peakBytes: peakKibibytes * 1024
  };
}

// src/system/process/timed-command.ts
var MOST_BACKGROUND_SECONDS = 10;
var DISCARD_OUTPUT = " >/dev/zero";
function startingGate(redirection, lastCommand = ":") {
  return [
    `(printf . >&3; read -r _; exec </dev/null; eval "shift; $1" 3>&-; set -- $?; printf . >&3; exit $1)${redirection}`,
    "set -- $?; printf . >&3",
    `[ $1 = 0 ] && ${lastCommand} >&3 2>/dev/null`,
    "exit $1"
  ].join("; ");
}
function stillRunning(scope, shell) {
  const names = scope.members().flatMap((pid) => pid === shell ? [] : readProcFile(`${pid}/comm`).trim() || []);
  return new MeasurementError(
    `The command left ${names.length > 0 ? someNames(names) : "a process"} running in the background for over ${formatSpan(MOST_BACKGROUND_SECONDS)}. End the command with "wait" to time that work, or start a helper in "setup" or "server.run".`
  );
}
async function timeCommand(scope, { command, timeout, isWarmUp, sharedCore }) {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const reaper = reaperFor(scope.options.env, isWarmUp ? "left" : "awaited");
  const child = scope.spawn(startingGate(isWarmUp ? "" : DISCARD_OUTPUT, reaper?.code), {
    args: [stoppingAtFailure(command, { isTimed: true })],
    controlled: true,
    core: sharedCore?.core,
    launcher: [...scope.options.launcher ?? [], ...reaper?.launcher ?? []]
  });
  const marks = child.stdio[3];
  const closed = new Promise((resolve12) => marks?.once("close", resolve12));
  let startedAt;
  let endedAt;
  let received = "";
  let timer;
  const start = () => {
    startedAt = performance.now();
    child.stdin?.write("\n");
  };
  const overdue = new Promise((_, reject) => {
    const onMark = (chunk) => {
      if (startedAt === void 0) return void (sharedCore ? sharedCore.arrive(child.pid ?? 0).then(start) : start());
      if (endedAt === void 0 || chunk.includes(ORPHAN_ENDED)) endedAt = performance.now();
      received += chunk;
      if (scope.options.isSlowed) return;
      timer ??= setTimeout(() => reject(stillRunning(scope, child.pid)), MOST_BACKGROUND_SECONDS * 1e3);
    };
    marks?.on("data", onMark);
  });
  overdue.catch(() => {
  });
  const drain = () => (
    // Should a daemon hold the pipe open, a moment is long enough. Timers run before pipes are read, so after a stall
    // the pipe still gets its turn.
    Promise.race([closed, sleep2(100, void 0, { ref: false }).then(() => setImmediate())])
  );
  try {
    await Promise.race([supervise(scope, child, { subject: "The command", timeout }), overdue]);
    await drain();
    for (; child.pid !== void 0 && isGroupAlive(child.pid); endedAt = performance.now()) {
      scope.options.signal.throwIfAborted();
      await Promise.race([sleep2(1), overdue]);
    }
  } catch (error) {
    if (!(error instanceof ScriptFailure)) throw error;
    await drain();
    if (!received.includes(ORPHAN_ENDED)) throw error;
    const sentence = `What the command left in the background ${describeEnding(error.ending)}.`;
    throw new ScriptFailure(withLastLines(sentence, scope.log), error.ending);
  } finally {
    marks?.removeAllListeners("data");
    clearTimeout(timer);
  }
  if (startedAt === void 0 || endedAt === void 0)
    throw new MeasurementError("The shell ended before it ran the command.");
  return { startedAt, seconds: secondsBetween(startedAt, endedAt), usage: parseUsage(received) };
}

// src/workloads/command/settings.ts
var COMMAND_KEYS = {
  command: script.optional().describe("A shell command to time."),
  "uses-server": trueOrFalse.optional().describe("Whether the command talks to the server, by default judged from its text.")
};
var COMMAND_METRICS = {
  latency: { unit: "s", better: "lower" },
  user_time: { unit: "s", better: "lower" },
  system_time: { unit: "s", better: "lower" },
  peak_memory: { unit: "B", better: "lower" },
  cpu_time: { unit: "s", better: "lower" }
};
function commandUsesServer(command, file) {
  if (!file.server) return false;
  const onlyCommands = Object.values(file.benchmarks).every(
    ({ command: command2, harness, size }) => (command2 ?? harness ?? size) !== void 0
  );
  return onlyCommands || /(?<![A-Z])PORT(?![A-Z])|PACENOTE_URL|localhost|127\.0\.0\.1/.test(command);
}
function resolveCommand(entry, context, defaults) {
  const { command = "", "uses-server": saysSo } = entry;
  const common = context.common(defaults);
  return { ...common, command, usesServer: common.usesServer && (saysSo ?? commandUsesServer(command, context.file)) };
}

// src/workloads/command/command-workload.ts
var CommandWorkload = class {
  finished = 0;
  smallestBurst = { iterations: 1 };
  #benchmark;
  #scope;
  #sharedCore;
  constructor(benchmark, target) {
    this.#benchmark = benchmark;
    this.#sharedCore = target.sharedCore;
    this.#scope = new ProcessScope(target);
  }
  async warmUp() {
    for (const more = allowance(this.#benchmark.warmup); more(); ) await this.#iterate(true);
  }
  async measure(amount) {
    const recording = new Recording(this.#benchmark.name);
    const series = recording.open(COMMAND_METRICS);
    for (const more = allowance(amount); more(); ) {
      const { startedAt, seconds, usage } = await this.#iterate(false);
      const run3 = recording.addRequest(startedAt);
      series.latency.push(seconds, run3);
      if (!usage) continue;
      series.cpu_time.push(Math.round((usage.userSeconds + usage.systemSeconds) * 1e6) / 1e6, run3);
      series.user_time.push(usage.userSeconds, run3);
      series.system_time.push(usage.systemSeconds, run3);
      series.peak_memory.push(usage.peakBytes, run3);
    }
    return [recording];
  }
  close() {
    return this.#scope.close();
  }
  async #iterate(isWarmUp) {
    const { command, timeout } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const timing = await timeCommand(this.#scope, { command, timeout, isWarmUp, sharedCore: this.#sharedCore?.() });
    this.finished++;
    return timing;
  }
};

// src/workloads/command/kind.ts
var DEFAULTS = {
  metrics: { ...COMMAND_METRICS, [INSTRUCTIONS]: { unit: INSTRUCTIONS, better: "lower" } },
  gates: [MEDIAN_LATENCY],
  warmup: { iterations: 3, seconds: 5 },
  amount: { iterations: 30 }
};
var commandKind = {
  name: "command",
  key: "command",
  keys: COMMAND_KEYS,
  textKeys: ["command"],
  startsProcesses: true,
  canBeCounted: true,
  resolve: (entry, context) => [resolveCommand(entry, context, DEFAULTS)],
  open: (benchmark, target) => new CommandWorkload(benchmark, target),
  workloadId: ({ command }) => shortHash(["command", maskSecretShapes(command.trim())]),
  sensitiveParts: ({ command }) => ({ texts: [command] }),
  canBeShortened: () => true
};

// src/workloads/load/resolve.ts
var MOST_IN_FLIGHT_AT_A_RATE = 1e3;
var RATE_BEFORE_A_SEARCH = 1;
function resolveLoads(key, entry, path) {
  if (entry.capacity && entry.rate) {
    const complaint = '"capacity" chooses its own rates. Remove "rate", or bound them with "min-rate" and "max-rate".';
    throw new ConfigProblem([...path, "rate"], complaint, true);
  }
  const given = entry.capacity ? [RATE_BEFORE_A_SEARCH] : entry.rate;
  if (entry.arrivals && !given) {
    throw new ConfigProblem(
      [...path, "arrivals"],
      '"arrivals" spaces the requests of a rate. Add "rate", or remove it.',
      true
    );
  }
  const levels = entry.concurrency ?? [given ? MOST_IN_FLIGHT_AT_A_RATE : 1];
  const rates = given ?? [void 0];
  if (levels.length * rates.length > MOST_BENCHMARKS) {
    throw new ConfigProblem(path, `its lists make more than ${MOST_BENCHMARKS} benchmarks. Shorten them.`, true);
  }
  return levels.flatMap(
    (concurrency) => rates.map((perSecond3) => ({
      name: [
        key,
        ...levels.length > 1 ? [`concurrency=${concurrency}`] : [],
        ...rates.length > 1 ? [`rate=${Number(perSecond3?.toPrecision(6))}`] : []
      ].join("/"),
      concurrency,
      rate: perSecond3 === void 0 ? void 0 : { perSecond: perSecond3, arrivals: entry.arrivals ?? "constant" },
      allowedFailures: entry["allow-failures"] ?? 0
    }))
  );
}

// src/workloads/load/settings.ts
var MOST_CONCURRENCY = 1e4;
var ARRIVALS = ["constant", "poisson"];
var LOAD_KEYS = {
  rate: oneOrMore(rate).optional().describe("Sends requests on a schedule, such as 200/s or 30/min."),
  arrivals: oneOf(ARRIVALS).optional().describe("How the requests of a rate are spaced, by default constant."),
  concurrency: oneOrMore(wholeNumber(1, MOST_CONCURRENCY)).optional().describe("The most requests in flight, by default 1, or 1,000 with a rate."),
  "allow-failures": percentage.optional().describe("The share of a round's requests that may fail, by default 0%."),
  capacity: capacitySchema.optional().describe("Searches for the highest rate that keeps your targets.")
};
function loadIdentity({ concurrency, rate: rate2, capacity }) {
  if (capacity) return [concurrency, rate2?.arrivals, capacity.conditions];
  return rate2 ? [concurrency, rate2.perSecond, rate2.arrivals] : [concurrency];
}
function loadLoosenings(before, now) {
  const [was, is] = [before, now].map(({ allowedFailures }) => formatPercent(allowedFailures));
  const asksLess = before.capacity?.conditions.some(
    (old) => !now.capacity?.conditions.some((each) => isAsStrict(each, old))
  );
  const [oldMost, most] = [before, now].map(({ capacity }) => capacity?.maxRate ?? Number.POSITIVE_INFINITY);
  return [
    ...now.allowedFailures > before.allowedFailures ? [`\`allow-failures\` rose from ${was} to ${is}`] : [],
    ...asksLess ? ["`capacity.while` asks for less"] : [],
    ...before.capacity && most < oldMost ? ["`capacity.max-rate` is lower"] : []
  ];
}

// src/workloads/template/csv-records.ts
var import_papaparse = __toESM(require_papaparse(), 1);

// src/workloads/template/data-table.ts
var DataFault = class extends Error {
};
var NO_ROWS = "it has no rows. Write the columns' names, and then one row a line";

// src/workloads/template/csv-records.ts
var SEPARATORS = [",", ";", "	", "|"];
function separatorOf(text2) {
  const start = text2.search(/[^\s,;|"]/);
  const [line = ""] = text2.slice(text2.lastIndexOf("\n", start) + 1).split("\n", 1);
  const header = line.replace(/"[^"]*"/g, "");
  const counts = SEPARATORS.map((separator) => header.split(separator).length);
  return SEPARATORS[counts.indexOf(Math.max(...counts))];
}
function withoutPadding(text2, separator) {
  const edge = `\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const space = `[^\\S${edge}]`;
  const [atStart, atEnd, quoted2] = [`(?<![^${edge}])`, `(?![^${edge}])`, '"[^"]*(?:""[^"]*)*"'];
  if (!new RegExp(`${space}(?:${atEnd}|(?<=${atStart}${space}))`).test(text2)) return text2;
  const padding = `${atStart}(?:${space}*(${quoted2})|${space}+)|(?<!${space})${space}+${atEnd}`;
  let [kept, position] = ["", 0];
  for (const { index, 0: found2, 1: cell = "" } of text2.matchAll(new RegExp(padding, "g"))) {
    if (found2.length === cell.length) continue;
    kept += text2.slice(position, index);
    position = index + found2.length - cell.length;
  }
  return kept + text2.slice(position);
}
function forEachRecord(whole, take) {
  const [hint = "", named] = /^"?sep=(.)"?(?=[\r\n])/i.exec(whole) ?? [];
  const padded = whole.slice(hint.length).replace(/\r\n?/g, "\n");
  const delimiter3 = named ?? separatorOf(padded);
  const text2 = withoutPadding(padded, delimiter3);
  let line = 1;
  let lineEnd = text2.indexOf("\n");
  import_papaparse.default.parse(text2, {
    delimiter: delimiter3,
    newline: "\n",
    // That mode splits the whole text into lines first.
    fastMode: false,
    step({ data: cells, errors, meta }) {
      if (errors.length > 0) throw new DataFault(`the row in line ${line} is not valid CSV. Correct its quotes`);
      if (cells.some((cell) => cell !== "")) take({ line, cells });
      for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = text2.indexOf("\n", lineEnd + 1);
    }
  });
}

// src/workloads/template/packed-rows.ts
var ROWS_IN_A_BATCH = 1024;
function pack(rows) {
  const [offsets, firstCells] = [[0], []];
  const texts = [];
  let length = 0;
  for (const cells of rows) {
    firstCells.push(texts.length);
    for (const cell of cells) {
      texts.push(cell);
      length += cell.length;
      offsets.push(length);
    }
  }
  firstCells.push(texts.length);
  return { text: texts.join(""), offsets: new Uint32Array(offsets), firstCells: new Uint32Array(firstCells) };
}
var PackedRows = class {
  #batches = [];
  #latest = [];
  get length() {
    return this.#batches.length * ROWS_IN_A_BATCH + this.#latest.length;
  }
  push(cells) {
    if (this.#latest.push(cells) < ROWS_IN_A_BATCH) return;
    this.#batches.push(pack(this.#latest));
    this.#latest = [];
  }
  /** Nothing where the row is too short. */
  cell(row, column) {
    const batch = this.#batches[Math.floor(row / ROWS_IN_A_BATCH)];
    const within = row % ROWS_IN_A_BATCH;
    if (!batch) return this.#latest[within]?.[column];
    const at = batch.firstCells[within] + column;
    if (at >= batch.firstCells[within + 1]) return void 0;
    return batch.text.slice(batch.offsets[at], batch.offsets[at + 1]);
  }
};

// src/workloads/template/summary-rows.ts
var NUMBER = new RegExp("^[-+\u2212(]?\\p{Sc}?\\s?\\d[\\d.,'\u2019\\s]*[\\p{Sc}%]?\\)?$", "u");
var TOTALS_WORD = "(?:(?:grand|sub)[ -]?)?(?:total[es]?|totaal|totalt|sum|summ[ae]|suma|somme|gesamt(?:summe|ergebnis)?|average|\u0438\u0442\u043E\u0433\u043E|\u5408\u8A08|\u5408\u8BA1|\u603B\u8BA1)";
var TOTALS_LABEL = new RegExp(`^${TOTALS_WORD}(?: g\xE9n\xE9ral| general)?\\s?:?$`, "iu");
var HAS_TOTALS_WORD = new RegExp(`(?<!\\p{L})${TOTALS_WORD}(?!\\p{L})`, "iu");
var UNIT = /^(?:\[.{1,20}\]|\(.{1,20}\)|[^\d\s]\D{0,11}[23]?)$/u;
var isNumber = (cell) => NUMBER.test(cell);
function isSumOf(figure, cells) {
  const sums = [/[^-\d.]/g, /[^-\d,]/g].map((noise) => {
    const read3 = (cell) => Number(cell.replace(noise, "").replace(",", "."));
    return { read: read3, stated: read3(figure), added: 0 };
  });
  let count = 0;
  for (const cell of cells) {
    if (!isNumber(cell)) continue;
    count++;
    for (const sum2 of sums) sum2.added += sum2.read(cell);
  }
  return count > 1 && sums.some(({ stated, added }) => Math.abs(stated - added) < 1e-9 * Math.abs(stated));
}
function isTotalsRow(cells, cellsAbove) {
  const words = cells.filter((cell) => cell !== "" && cell !== "-" && !isNumber(cell));
  const [label] = words;
  if (words.length > 1 || !cells.some(isNumber)) return false;
  if (label && cells.slice(0, cells.indexOf(label)).some(isNumber)) return false;
  if (label && TOTALS_LABEL.test(label) && !new RegExp("^\\p{Ll}+$", "u").test(label)) return true;
  const mayBeTotals = label ? HAS_TOTALS_WORD.test(label) : cells[0] === "";
  return mayBeTotals && cells.some((cell, at) => isNumber(cell) && isSumOf(cell, cellsAbove(at)));
}
function isUnitsRow(cells, below) {
  const isAboveNumbers = (at) => {
    const column = below.flatMap((row) => row[at] || []);
    return column.length > 0 && column.every(isNumber);
  };
  const isUnit = (cell, at) => UNIT.test(cell) && !isNumber(cell) && isAboveNumbers(at);
  const isFiller = (cell) => /^(?:[-–—]?|\[\D*\]|\(\D*\)|units?:?|text|string|date)$/i.test(cell);
  return cells.length > 1 && cells.some(isUnit) && cells.every((cell, at) => isFiller(cell) || isUnit(cell, at));
}

// src/workloads/template/csv-table.ts
var ROWS_SAMPLED = 20;
var CsvTable = class {
  columns;
  #indexes = /* @__PURE__ */ new Map();
  #rows = new PackedRows();
  /** Each row that is shorter than all before it. */
  #shortest = [];
  constructor(text2) {
    let header;
    let last;
    const top = [];
    forEachRecord(text2, (record2) => {
      if (!header) header = this.#takeHeader(record2);
      else if (this.#takeRow(record2, header)) {
        last = record2;
        if (top.length < ROWS_SAMPLED) top.push(record2);
      }
    });
    if (!last) throw new DataFault(NO_ROWS);
    refuseSummaries(top, last, this.#rows);
    this.columns = new Set(this.#indexes.keys());
  }
  get length() {
    return this.#rows.length;
  }
  cell(row, column) {
    return this.#rows.cell(row, this.#indexes.get(column));
  }
  placeLacking(column) {
    const index = this.#indexes.get(column);
    const short = this.#shortest.find(({ width }) => width <= index);
    return short && `line ${short.line}`;
  }
  forEachSecret(take) {
    const secretColumns = [...this.#indexes].flatMap(([name, index]) => isSecretName(name) ? index : []);
    for (let row = 0; row < this.length; row++) {
      for (const index of secretColumns) {
        const cell = this.#rows.cell(row, index);
        if (cell === void 0) break;
        take(cell);
      }
    }
  }
  /** Gives it without the empty cells at its end. */
  #takeHeader({ line, cells }) {
    cells.forEach((name, at) => {
      if (this.#indexes.has(name)) throw new DataFault(`column ${at + 1} has the name of an earlier one. Rename it`);
      if (name !== "") this.#indexes.set(name, at);
    });
    return { line, cells: cells.slice(0, cells.findLastIndex((name) => name !== "") + 1) };
  }
  /** Says whether it is a row of data. */
  #takeRow({ line, cells }, header) {
    const width = header.cells.length;
    if (width > 1 && cells.every((cell, at) => cell === (header.cells[at] ?? ""))) return false;
    if (cells.length > width && cells.slice(width).some((cell) => cell !== "")) {
      throw new DataFault(
        `line ${line} has more cells than the ${counted(width, "name")} in line ${header.line}. Start the file with the columns' names, and put quotes around a cell that holds the separator`
      );
    }
    if (cells.length < (this.#shortest.at(-1)?.width ?? width)) this.#shortest.push({ line, width: cells.length });
    this.#rows.push(cells);
    return true;
  }
};
function refuseSummaries(top, last, rows) {
  const [first, ...below] = top;
  const samples = below.filter((record2) => record2 !== last || below.length === 1).map(({ cells }) => cells);
  if (isUnitsRow(first.cells, samples))
    throw new DataFault(`line ${first.line} looks like a row of units. Delete it, or move it down if it is data`);
  function* cellsAbove(column) {
    for (let row = 0; row < rows.length - 1; row++) yield rows.cell(row, column) ?? "";
  }
  if (last !== first && isTotalsRow(last.cells, cellsAbove))
    throw new DataFault(`line ${last.line} looks like a row of totals. Delete it, or move it up if it is data`);
}

// src/workloads/template/input-file.ts
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
function locateInput(name, key, { environment, folder, file }) {
  requireVariables(name, key, environment);
  const path = resolve(folder, expand(name, environment));
  if (!preparesFiles(file) && !existsSync(path))
    throw new ConfigProblem(key, `there is no file "${name}". Give its path from the config's folder.`);
  return { name, path, key };
}
function stampOf(path) {
  if (!existsSync(path)) return void 0;
  const { ino, size, ctimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${ctimeNs}`;
}
function readingOnce(read3) {
  const known = /* @__PURE__ */ new Map();
  return (file) => {
    const [stamp, before] = [stampOf(file.path), known.get(file.path)];
    const content = before?.stamp === stamp && before?.content.deref() || read3(file);
    known.set(file.path, { stamp, content: new WeakRef(content) });
    return content;
  };
}
function readInput(file, read3) {
  try {
    return read3(file);
  } catch (error) {
    throw error instanceof InputError ? new ConfigProblem(file.key, error.message) : error;
  }
}
function loadedInTime(files, { file }, load) {
  const early = files.every(({ path }) => existsSync(path)) ? load() : void 0;
  let loaded = !preparesFiles(file) || files.length === 0 ? early : void 0;
  const inputs = () => {
    try {
      loaded ??= load();
      return loaded;
    } catch (error) {
      if (!(error instanceof ConfigProblem)) throw error;
      throw new MeasurementError(`${error.path.join(".")}: ${error.message}`);
    }
  };
  return Object.assign(inputs, { early });
}

// src/workloads/template/json.ts
var LONG_DIGITS = /\d{16}/;
var STRING_OR_NUMBER = /"(?:[^"\\]+|\\.)*"|-?\d[\d.eE+-]*/g;
var LONG_INTEGER_KEY = "\0integer";
function parseJson(text2) {
  const value = JSON.parse(text2);
  if (!LONG_DIGITS.test(text2)) return value;
  const marked2 = text2.replace(
    STRING_OR_NUMBER,
    (token) => /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? JSON.stringify({ [LONG_INTEGER_KEY]: token }) : token
  );
  if (marked2 === text2) return value;
  return JSON.parse(marked2, (_, each) => each?.[LONG_INTEGER_KEY] ? BigInt(each[LONG_INTEGER_KEY]) : each);
}
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function jsonText(value) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(jsonText).join(",")}]`;
  if (!isMapping(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}:${jsonText(each)}`);
  return `{${fields.join(",")}}`;
}
function asText(value) {
  return typeof value === "string" ? value : jsonText(value);
}
function textsIn2(value) {
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(textsIn2);
  return value === void 0 || typeof value === "boolean" ? [] : [String(value)];
}
function secretsIn(name, value) {
  if (isSecretName(name)) return textsIn2(value);
  if (typeof value !== "object" || value === null) return [];
  const secrets = [];
  for (const key of Object.keys(value))
    for (const secret of secretsIn(key, value[key])) secrets.push(secret);
  return secrets;
}

// src/workloads/template/json-table.ts
function jsonIn(text2, complaint) {
  try {
    return parseJson(text2);
  } catch {
    throw new DataFault(complaint());
  }
}
function tableOf(rows, placeOf2) {
  if (rows.length === 0) throw new DataFault(NO_ROWS);
  const reach = /* @__PURE__ */ new Map();
  rows.forEach((cells, row) => {
    if (!isMapping(cells)) throw new DataFault(`${placeOf2(row)} is not an object. Write each row like {"user": "ada"}`);
    for (const column of Object.keys(cells)) {
      const before = reach.get(column) ?? 0;
      reach.set(column, before === row ? row + 1 : before);
    }
  });
  return {
    length: rows.length,
    columns: new Set(reach.keys()),
    cell: (row, column) => rows[row][column],
    placeLacking: (column) => reach.get(column) === rows.length ? void 0 : placeOf2(reach.get(column) ?? 0),
    forEachSecret(take) {
      for (const cells of rows) for (const secret of secretsIn("", cells)) take(secret);
    }
  };
}
function jsonLinesTable(text2) {
  const [rows, lines] = [[], []];
  text2.split(/\r\n?|\n/).forEach((line, at) => {
    if (line.trim() === "") return;
    rows.push(jsonIn(line, () => `line ${at + 1} is not valid JSON. Put one whole object on each line`));
    lines.push(at + 1);
  });
  return tableOf(rows, (row) => `line ${lines[row]}`);
}
function jsonListTable(text2) {
  const items = jsonIn(text2, () => "it starts as a JSON list, but is not valid JSON");
  return tableOf(items, (row) => `item ${row + 1}`);
}

// src/workloads/template/data-file.ts
var MOST_BYTES = 5e7;
function tableOf2(text2, path) {
  if (/[\0\uFFFD]/.test(text2)) throw new DataFault('it is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8"');
  if (/^\s*\[/.test(text2)) return jsonListTable(text2);
  return /^\s*\{/.test(text2) || /\.(jsonl|ndjson)$/i.test(path) ? jsonLinesTable(text2) : new CsvTable(text2);
}
var readDataFile = readingOnce(({ name, path }) => {
  try {
    return tableOf2(readTextFile(path, MOST_BYTES), path);
  } catch (error) {
    throw error instanceof DataFault ? new InputError(`Cannot read ${name}: ${error.message}.`) : error;
  }
});

// node_modules/d3-random/dist/d3-random.mjs
var defaultSource = Math.random;
var uniform = (function sourceRandomUniform(source2) {
  function randomUniform(min, max) {
    min = min == null ? 0 : +min;
    max = max == null ? 1 : +max;
    if (arguments.length === 1) max = min, min = 0;
    else max -= min;
    return function() {
      return source2() * max + min;
    };
  }
  randomUniform.source = sourceRandomUniform;
  return randomUniform;
})(defaultSource);
var int = (function sourceRandomInt(source2) {
  function randomInt(min, max) {
    if (arguments.length < 2) max = min, min = 0;
    min = Math.floor(min);
    max = Math.floor(max) - min;
    return function() {
      return Math.floor(source2() * max + min);
    };
  }
  randomInt.source = sourceRandomInt;
  return randomInt;
})(defaultSource);
var normal = (function sourceRandomNormal(source2) {
  function randomNormal(mu, sigma) {
    var x, r;
    mu = mu == null ? 0 : +mu;
    sigma = sigma == null ? 1 : +sigma;
    return function() {
      var y;
      if (x != null) y = x, x = null;
      else do {
        x = source2() * 2 - 1;
        y = source2() * 2 - 1;
        r = x * x + y * y;
      } while (!r || r > 1);
      return mu + sigma * y * Math.sqrt(-2 * Math.log(r) / r);
    };
  }
  randomNormal.source = sourceRandomNormal;
  return randomNormal;
})(defaultSource);
var logNormal = (function sourceRandomLogNormal(source2) {
  var N = normal.source(source2);
  function randomLogNormal() {
    var randomNormal = N.apply(this, arguments);
    return function() {
      return Math.exp(randomNormal());
    };
  }
  randomLogNormal.source = sourceRandomLogNormal;
  return randomLogNormal;
})(defaultSource);
var irwinHall = (function sourceRandomIrwinHall(source2) {
  function randomIrwinHall(n) {
    if ((n = +n) <= 0) return () => 0;
    return function() {
      for (var sum2 = 0, i = n; i > 1; --i) sum2 += source2();
      return sum2 + i * source2();
    };
  }
  randomIrwinHall.source = sourceRandomIrwinHall;
  return randomIrwinHall;
})(defaultSource);
var bates = (function sourceRandomBates(source2) {
  var I = irwinHall.source(source2);
  function randomBates(n) {
    if ((n = +n) === 0) return source2;
    var randomIrwinHall = I(n);
    return function() {
      return randomIrwinHall() / n;
    };
  }
  randomBates.source = sourceRandomBates;
  return randomBates;
})(defaultSource);
var exponential = (function sourceRandomExponential(source2) {
  function randomExponential(lambda) {
    return function() {
      return -Math.log1p(-source2()) / lambda;
    };
  }
  randomExponential.source = sourceRandomExponential;
  return randomExponential;
})(defaultSource);
var pareto = (function sourceRandomPareto(source2) {
  function randomPareto(alpha) {
    if ((alpha = +alpha) < 0) throw new RangeError("invalid alpha");
    alpha = 1 / -alpha;
    return function() {
      return Math.pow(1 - source2(), alpha);
    };
  }
  randomPareto.source = sourceRandomPareto;
  return randomPareto;
})(defaultSource);
var bernoulli = (function sourceRandomBernoulli(source2) {
  function randomBernoulli(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    return function() {
      return Math.floor(source2() + p);
    };
  }
  randomBernoulli.source = sourceRandomBernoulli;
  return randomBernoulli;
})(defaultSource);
var geometric = (function sourceRandomGeometric(source2) {
  function randomGeometric(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    if (p === 0) return () => Infinity;
    if (p === 1) return () => 1;
    p = Math.log1p(-p);
    return function() {
      return 1 + Math.floor(Math.log1p(-source2()) / p);
    };
  }
  randomGeometric.source = sourceRandomGeometric;
  return randomGeometric;
})(defaultSource);
var gamma = (function sourceRandomGamma(source2) {
  var randomNormal = normal.source(source2)();
  function randomGamma(k, theta) {
    if ((k = +k) < 0) throw new RangeError("invalid k");
    if (k === 0) return () => 0;
    theta = theta == null ? 1 : +theta;
    if (k === 1) return () => -Math.log1p(-source2()) * theta;
    var d = (k < 1 ? k + 1 : k) - 1 / 3, c = 1 / (3 * Math.sqrt(d)), multiplier = k < 1 ? () => Math.pow(source2(), 1 / k) : () => 1;
    return function() {
      do {
        do {
          var x = randomNormal(), v = 1 + c * x;
        } while (v <= 0);
        v *= v * v;
        var u = 1 - source2();
      } while (u >= 1 - 0.0331 * x * x * x * x && Math.log(u) >= 0.5 * x * x + d * (1 - v + Math.log(v)));
      return d * v * multiplier() * theta;
    };
  }
  randomGamma.source = sourceRandomGamma;
  return randomGamma;
})(defaultSource);
var beta = (function sourceRandomBeta(source2) {
  var G = gamma.source(source2);
  function randomBeta(alpha, beta2) {
    var X = G(alpha), Y = G(beta2);
    return function() {
      var x = X();
      return x === 0 ? 0 : x / (x + Y());
    };
  }
  randomBeta.source = sourceRandomBeta;
  return randomBeta;
})(defaultSource);
var binomial = (function sourceRandomBinomial(source2) {
  var G = geometric.source(source2), B = beta.source(source2);
  function randomBinomial(n, p) {
    n = +n;
    if ((p = +p) >= 1) return () => n;
    if (p <= 0) return () => 0;
    return function() {
      var acc = 0, nn = n, pp = p;
      while (nn * pp > 16 && nn * (1 - pp) > 16) {
        var i = Math.floor((nn + 1) * pp), y = B(i, nn - i + 1)();
        if (y <= pp) {
          acc += i;
          nn -= i;
          pp = (pp - y) / (1 - y);
        } else {
          nn = i - 1;
          pp /= y;
        }
      }
      var sign = pp < 0.5, pFinal = sign ? pp : 1 - pp, g = G(pFinal);
      for (var s = g(), k = 0; s <= nn; ++k) s += g();
      return acc + (sign ? k : nn - k);
    };
  }
  randomBinomial.source = sourceRandomBinomial;
  return randomBinomial;
})(defaultSource);
var weibull = (function sourceRandomWeibull(source2) {
  function randomWeibull(k, a, b) {
    var outerFunc;
    if ((k = +k) === 0) {
      outerFunc = (x) => -Math.log(x);
    } else {
      k = 1 / k;
      outerFunc = (x) => Math.pow(x, k);
    }
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * outerFunc(-Math.log1p(-source2()));
    };
  }
  randomWeibull.source = sourceRandomWeibull;
  return randomWeibull;
})(defaultSource);
var cauchy = (function sourceRandomCauchy(source2) {
  function randomCauchy(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * Math.tan(Math.PI * source2());
    };
  }
  randomCauchy.source = sourceRandomCauchy;
  return randomCauchy;
})(defaultSource);
var logistic = (function sourceRandomLogistic(source2) {
  function randomLogistic(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      var u = source2();
      return a + b * Math.log(u / (1 - u));
    };
  }
  randomLogistic.source = sourceRandomLogistic;
  return randomLogistic;
})(defaultSource);
var poisson = (function sourceRandomPoisson(source2) {
  var G = gamma.source(source2), B = binomial.source(source2);
  function randomPoisson(lambda) {
    return function() {
      var acc = 0, l = lambda;
      while (l > 16) {
        var n = Math.floor(0.875 * l), t = G(n)();
        if (t > l) return acc + B(n - 1, l / t)();
        acc += n;
        l -= t;
      }
      for (var s = -Math.log1p(-source2()), k = 0; s <= l; ++k) s -= Math.log1p(-source2());
      return acc + k;
    };
  }
  randomPoisson.source = sourceRandomPoisson;
  return randomPoisson;
})(defaultSource);
var mul = 1664525;
var inc = 1013904223;
var eps = 1 / 4294967296;
function lcg(seed = Math.random()) {
  let state = (0 <= seed && seed < 1 ? seed / eps : Math.abs(seed)) | 0;
  return () => (state = mul * state + inc | 0, eps * (state >>> 0));
}

// src/workloads/template/built-ins.ts
var FIRST_NUMBERS = { measured: 1, "warm-up": 1000000001, once: 2000000001 };
var RANGE = /^random\(\s*(-?\d{1,15})\s*,\s*(-?\d{1,15})\s*(?:,\s*\w+\s*)?\)$/;
function uuid(number2, random) {
  const hex = (digits) => Math.floor(random() * 16 ** digits).toString(16).padStart(digits, "0");
  return `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${number2.toString(16).padStart(12, "0")}`;
}
var BUILT_IN_NAMES = ["counter", "uuid", "random", "random(1, 100)"];
function builtInNamed(name) {
  if (name === "counter") return (number2) => number2;
  if (name === "uuid") return uuid;
  if (name === "random") return (_, random) => random();
  const [, least = 1, most = 0] = (RANGE.exec(name) ?? []).map(Number);
  return least <= most ? (_, random) => least + Math.floor(random() * (most - least + 1)) : void 0;
}
var Draws = class {
  /** The draws so far. */
  count = 0;
  random;
  #first;
  #builtIns;
  /** `names` that are no built-ins are passed over. */
  constructor(benchmark, phase, names) {
    this.random = lcg(Number.parseInt(shortHash([benchmark, phase]).slice(0, 8), 16));
    this.#first = FIRST_NUMBERS[phase];
    this.#builtIns = [...new Set(names)].flatMap((name) => {
      const make = builtInNamed(name);
      return make ? [[name, make]] : [];
    });
  }
  drawInto(values) {
    const number2 = this.#first + this.count++;
    for (const [name, make] of this.#builtIns) values.set(name, make(number2, this.random));
  }
};

// src/workloads/template/names.ts
function isVariable(name) {
  return /^\$[A-Z_][A-Z0-9_]*$/.test(name);
}
function unknownName(name, { data, saved = /* @__PURE__ */ new Set(), everSaved }) {
  if (everSaved?.has(name))
    return `"${name}" may have no value yet. Save it in an earlier step that every pass runs, or in each step of a choice.`;
  const hint = suggest(name, [...saved, ...data?.columns ?? [], ...BUILT_IN_NAMES]);
  const sources = `Name a column of "data", a value that an earlier step saves, a $VARIABLE or one of: ${BUILT_IN_NAMES.join(", ")}.`;
  return `unknown variable "${name}". ${hint.startsWith("Did you mean") ? hint : sources}`;
}
function requireKnown(uses, scope) {
  for (const { name, key } of uses) {
    if (scope.saved?.has(name)) continue;
    if (scope.data?.columns.has(name)) {
      const lacking = scope.data.placeLacking(name);
      if (lacking) throw new ConfigProblem(key, `${lacking} of "data" has no "${name}". Give every row one.`);
    } else if (isVariable(name)) requireVariables(name, key, scope.environment);
    else if (!builtInNamed(name) || scope.everSaved?.has(name)) throw new ConfigProblem(key, unknownName(name, scope));
  }
}

// src/workloads/http/headers.ts
var headersSchema = record(
  string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "expected a header name with no spaces or colon."),
  string()
);
var MANAGED_HEADERS = ["content-length", "transfer-encoding", "keep-alive", "upgrade", "expect"];
function resolveHeaders(headers, path, environment) {
  requireAllVariables(headers, path, environment);
  const entries = Object.entries(headers ?? {}).map(([name, value]) => {
    if (MANAGED_HEADERS.includes(name.toLowerCase())) {
      throw new ConfigProblem([...path, name], `Pacenote manages the header "${name}" itself. Remove it.`, true);
    }
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(entries);
}
function headersIdentity(headers) {
  return Object.entries(headers).filter(([name]) => !isLeftOutOfHashes(name)).sort();
}

// src/workloads/http/describe-request.ts
function bodyText(body) {
  if (!body) return "";
  if (body.kind === "text") return body.text;
  if (body.kind === "json") return JSON.stringify(body.value);
  if (body.kind === "file") return JSON.stringify({ file: body.file.name });
  const fields = [...groupBy(body.fields, ({ name }) => name)].map(([name, namesakes]) => {
    const values = namesakes.map(({ value }) => typeof value === "string" ? value : [value.file.name, value.type]);
    return [name, values.length === 1 ? values[0] : values];
  });
  return JSON.stringify(Object.fromEntries(fields));
}
function requestIdentity({ method, path, headers, body }) {
  const asked = maskSecretShapes(path).replace(/^https?:\/\/[^/]*/, "");
  return [method, asked, headersIdentity(headers), maskSecretShapes(bodyText(body))];
}
function sendingIdentity({ data, transport }) {
  return [...data ? [{ data: data.name }] : [], ...transport.http2 ? ["http2"] : []];
}
function withoutPlaceholders(text2) {
  return text2.replace(/\{\{\s*(\$\w+)?[^{}]*\}\}/g, "$1");
}
function sensitivePartsOf(requests, isTemplated) {
  const plain = isTemplated ? withoutPlaceholders : (text2) => text2;
  const headers = requests.flatMap(
    (request2, at) => Object.entries(request2.headers).map(([name, value]) => [`${name} ${at}`, plain(value)])
  );
  return {
    texts: requests.flatMap(({ path, body }) => [path, bodyText(body)].map(plain)),
    headers: Object.fromEntries(headers.filter(([, value]) => !/^(Bearer|Basic|Token) *$/i.test(value ?? "")))
  };
}
function requestLoosenings(before, now) {
  const allowsMore = now.statuses?.some((status) => !(before.statuses?.includes(status) ?? status < 300));
  const unchecked = Object.keys(before.json).filter((field) => !Object.hasOwn(now.json, field));
  return [
    ...before.contains !== void 0 && now.contains === void 0 ? ["`expect.contains` is gone"] : [],
    ...allowsMore ? ["`expect.status` allows more"] : [],
    ...unchecked.map((field) => `\`expect.json\` no longer checks \`${field}\``)
  ];
}

// src/probes/metrics/remote-sampler.ts
import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
var thread;
function startThread() {
  const worker = new Worker(new URL("../threads/metrics.js", import.meta.url), { execArgv: [] });
  const crash = new AbortController();
  worker.unref();
  worker.once("error", (error) => {
    thread = void 0;
    crash.abort(error);
  });
  return { worker, crashed: crash.signal };
}
var RemoteSampler = class {
  #port;
  #signal;
  constructor(settings, signal) {
    thread ??= startThread();
    const { port1, port2 } = new MessageChannel();
    thread.worker.postMessage({ settings, port: port2 }, [port2]);
    this.#port = port1;
    this.#signal = AbortSignal.any([signal, thread.crashed]);
  }
  /** One at a time. An abort rejects with its reason. */
  async call(method, argument = 0) {
    this.#port.postMessage({ method, argument });
    try {
      return (await once(this.#port, "message", { signal: this.#signal }))[0];
    } catch (error) {
      this.#signal.throwIfAborted();
      throw error;
    }
  }
  close() {
    this.#port.close();
  }
};

// src/subject/transport.ts
var MOST_CA_BYTES = 1e7;
function readAuthorities(name, { cwd, env }) {
  let text2;
  try {
    text2 = readTextFile(expand(name, env), MOST_CA_BYTES, cwd);
  } catch (error) {
    throw new MeasurementError(`${messageOf(error)} Correct "ca-file".`);
  }
  if (text2.includes("-----BEGIN CERTIFICATE-----")) return text2;
  throw new MeasurementError(`${name} holds no certificate in PEM form. Correct "ca-file".`);
}
function openTransport({ http2, caFile, insecure }, options) {
  if (!http2 && !insecure && caFile === void 0) return DEFAULT_TRANSPORT;
  return createTransport({ http2, insecure, ca: caFile === void 0 ? void 0 : readAuthorities(caFile, options) });
}
function transportTo(origin, target, own = {}) {
  const isServer = target.serverUrl !== void 0 && new URL(target.serverUrl).origin === origin;
  const shared = isServer && target.server?.transport || {};
  const trust = own.caFile === void 0 && own.insecure === void 0 ? shared : own;
  return openTransport({ ...trust, http2: own.http2 ?? shared.http2 }, target);
}

// src/system/http/address.ts
import { unescape as decodePercents } from "node:querystring";
function resolveAddress(template, serverUrl, environment) {
  const text2 = expandAddress(template, environment);
  const url = new URL(text2.startsWith("/") ? `${serverUrl}${text2}` : text2);
  const credentials = Buffer.from(decodePercents(`${url.username}:${url.password}`)).toString("base64");
  return {
    origin: url.origin,
    path: url.pathname + url.search,
    headers: url.username || url.password ? { authorization: `Basic ${credentials}` } : {}
  };
}

// src/probes/metrics/sources.ts
function sourcesOf(templates, target, headers = {}) {
  const addresses = templates.map((template) => resolveAddress(template, target.serverUrl, target.env));
  return [...new Map(addresses.map((address2) => [address2.origin + address2.path, address2])).values()].map((address2) => {
    const isOwn = address2.origin === new URL(target.serverUrl ?? address2.origin).origin;
    return {
      address: { ...address2, headers: { ...isOwn && headers, ...address2.headers } },
      transport: transportTo(address2.origin, target).options
    };
  });
}

// src/probes/metrics-watch.ts
var LONGEST_NAME = 200;
var FEWEST_READINGS_TO_COMPARE = 8;
var MetricsWatch = class {
  #settings;
  #target;
  #hasComparedWorkers = false;
  /** A counter that each of the server's workers keeps for itself. */
  #separateCount;
  /** `headers` go only to the server itself. */
  constructor(templates, target, headers = {}) {
    this.#target = target;
    if (templates === void 0) return;
    this.#settings = { pages: sourcesOf(templates, target, headers), named: Object.keys(target.serverSeries ?? {}) };
  }
  /**
   * Gives the recording a timeline, and the series that are judged. A failed sample gives a note, and never fails the
   * benchmark. `sendOneMore` sends a request that is not measured.
   */
  async during(recording, work, sendOneMore) {
    if (!this.#settings) return work();
    const sampler = new RemoteSampler(this.#settings, this.#target.signal);
    try {
      await sampler.call("start");
      const result = await work();
      const sampled = await sampler.call("finish", recording.readings.get("latency")?.samples.length ?? 0);
      if (sampled.timeline) await this.#compareWorkers(sampler, sampled.values.size > 0 ? sendOneMore : void 0);
      if (this.#separateCount === void 0) this.#record(recording, sampled);
      else this.#refuse(recording, this.#separateCount, [...sampled.values.keys()]);
      return result;
    } finally {
      sampler.close();
    }
  }
  /** Once for a launch, unless the only page is that of a single process. */
  async #compareWorkers(sampler, sendOneMore) {
    if (this.#hasComparedWorkers) return;
    this.#hasComparedWorkers = true;
    const processes = this.#target.serverProcesses?.().length ?? 0;
    if (processes === 1 && this.#settings?.pages.length === 1) return;
    await sendOneMore?.();
    this.#separateCount = await sampler.call("findSeparateCount", Math.max(processes, FEWEST_READINGS_TO_COMPARE));
  }
  #record(recording, { values, timeline, fault }) {
    const series = recording.open(this.#target.serverSeries ?? {});
    const reasons = [];
    for (const [text2, found2] of values) {
      if (typeof found2 === "string") reasons.push(`\`${text2}\` was not measured: ${found2}`);
      else for (const value of found2) series[text2]?.push(value);
    }
    if (reasons.length > 0) recording.notes.push(caution("series-not-measured", reasons.join(" ")));
    if (timeline) {
      const shown = timeline.series.map((each) => ({ ...each, name: this.#shown(each.name) }));
      recording.details = { ...recording.details, timeline: { ...timeline, series: shown } };
    }
    if (fault) {
      const extent = timeline ? 'Some samples of "server.metrics" are missing' : '"server.metrics" could not be read';
      recording.notes.push(info("server-metrics-unread", `${extent}: ${fault}.`));
    }
  }
  #refuse(recording, counter, named) {
    const cause = `the server's worker processes each count for themselves, so a reading of \`${this.#shown(counter)}\` depends on which one answers. ${SHARE_THE_COUNTS}`;
    const subject = `${named.map((text2) => `\`${text2}\``).join(", ")} ${named.length === 1 ? "was" : "were"}`;
    recording.notes.push(
      named.length > 0 ? caution("series-not-measured", `${subject} not measured: ${cause}`) : info("server-metrics-unread", `"server.metrics" is left out: ${cause}`)
    );
  }
  #shown(name) {
    return clipped(this.#target.secrets.scrub(name), LONGEST_NAME);
  }
};

// src/workloads/load/load.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// src/workloads/load/client-strain.ts
var MOST_BUSY_SHARE = 0.9;
var SHORTEST_JUDGED_MS = 500;
var LATE_MS = 5;
var MOST_LATE_SHARE = 0.1;
var FEWEST_LATE = 10;
var ADVICE = "Lower the load, or give Pacenote a core of its own.";
var ClientStrain = class {
  #activeMs = 0;
  #idleMs = 0;
  #scheduled = 0;
  #late = 0;
  /** For a closed loop, which waits only for the server. */
  async watch(work) {
    const before = performance.eventLoopUtilization();
    await work();
    const { active, idle } = performance.eventLoopUtilization(before);
    this.#activeMs += active;
    this.#idleMs += idle;
  }
  /** For a rate: how long after it could have gone a request was sent. */
  addDelay(milliseconds) {
    this.#scheduled++;
    if (milliseconds > LATE_MS) this.#late++;
  }
  notes() {
    const totalMs = this.#activeMs + this.#idleMs;
    const busyShare = this.#activeMs / totalMs;
    const lateShare = this.#late / this.#scheduled;
    const start = "The client, not the server, was the bottleneck:";
    if (totalMs >= SHORTEST_JUDGED_MS && busyShare > MOST_BUSY_SHARE) {
      return [
        caution(
          "client-busy",
          `${start} Pacenote was busy ${formatPercent(busyShare)} of the time, so the server may be faster than shown. ${ADVICE}`
        )
      ];
    }
    if (this.#late >= FEWEST_LATE && lateShare > MOST_LATE_SHARE) {
      return [
        caution(
          "client-late",
          `${start} Pacenote sent ${formatPercent(lateShare)} of the requests over ${formatSpan(LATE_MS / 1e3)} late, which counts as latency. ${ADVICE}`
        )
      ];
    }
    return [];
  }
};

// src/workloads/load/failure-count.ts
var FailureCount = class {
  passed = 0;
  failed = 0;
  #allowedShare;
  #planned;
  #nouns;
  #firstCause = "";
  constructor(allowedShare, amount, nouns = ["request", "requests"]) {
    this.#nouns = nouns;
    this.#allowedShare = allowedShare;
    this.#planned = amount.iterations ?? Number.MAX_SAFE_INTEGER;
  }
  get passedShare() {
    return this.passed / (this.passed + this.failed);
  }
  fail(failure2) {
    this.failed++;
    this.#firstCause ||= failure2.message;
    if (this.failed / Math.max(this.#planned, this.passed + this.failed) > this.#allowedShare) throw this.#error();
  }
  /** Gives a note when some requests failed, but few enough. */
  finish() {
    if (this.failed === 0) return [];
    if (this.passed === 0 || this.failed / (this.passed + this.failed) > this.#allowedShare) throw this.#error();
    return [caution("failed-requests", `${this.#describe()} Failed ${this.#nouns[1]} are left out of the timings.`)];
  }
  #describe() {
    const total = counted(this.passed + this.failed, ...this.#nouns);
    const share = formatValue(this.passedShare, RATIO);
    return `${this.failed} of ${total} failed, so ${share} of checks passed. The first cause: ${this.#firstCause}.`;
  }
  #error() {
    const advice = this.passed > 0 ? ' If some failures are expected, set "allow-failures" to their share.' : "";
    return new MeasurementError(this.#describe() + advice);
  }
};

// src/workloads/load/open-loop.ts
import { setTimeout as sleep3, setImmediate as yieldToSockets } from "node:timers/promises";
var POLLED_MS = 1.5;
var POISSON_SEED = 0.5;
var MOST_SENT_AT_ONCE = 32;
function gapsOf({ arrivals, gaps }) {
  const given = gaps?.values();
  if (given) return () => given.next().value ?? 0;
  return arrivals === "poisson" ? exponential.source(lcg(POISSON_SEED))(1) : () => 1;
}
async function waitUntil(moment, signal) {
  const timed = Math.floor(moment - performance.now() - POLLED_MS);
  if (timed >= 1) await sleep3(timed, void 0, { signal }).catch(() => {
  });
  do
    await yieldToSockets();
  while (performance.now() < moment && !signal.aborted);
}
async function keepRate(rate2, amount, sender) {
  const { iterations = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = amount;
  const failed = new AbortController();
  const signal = AbortSignal.any([sender.signal, failed.signal]);
  const nextGap = gapsOf(rate2);
  const free = [...sender.connections];
  let inFlight = 0;
  let onEnded = () => {
  };
  const oneEnded = () => new Promise((resolve12) => {
    onEnded = resolve12;
  });
  const sendOn = async (connection, dueAt, delayMs) => {
    inFlight++;
    try {
      await sender.send(connection, dueAt, delayMs);
    } catch (error) {
      failed.abort(error);
    }
    inFlight--;
    free.push(connection);
    onEnded();
  };
  const startedAt = performance.now();
  let gaps = 0;
  let heldBack = 0;
  let freedAt = 0;
  for (let sent = 0; sent < iterations && gaps / rate2.perSecond < seconds; sent++, gaps += nextGap()) {
    const dueAt = startedAt + gaps / rate2.perSecond * 1e3;
    if (performance.now() < dueAt || sent % MOST_SENT_AT_ONCE === 0) await waitUntil(dueAt, signal);
    if (signal.aborted || sender.hasGivenUp()) break;
    let connection = free.pop() ?? sender.addConnection();
    while (!connection) {
      await oneEnded();
      freedAt = performance.now();
      connection = free.pop();
    }
    if (signal.aborted) break;
    if (freedAt > dueAt) heldBack++;
    const delayMs = performance.now() - Math.max(dueAt, freedAt);
    sender.strain.addDelay(delayMs);
    void sendOn(connection, dueAt, delayMs);
  }
  while (inFlight > 0 && !signal.aborted) await oneEnded();
  failed.signal.throwIfAborted();
  return { seconds: Math.min(gaps / rate2.perSecond, seconds), heldBack };
}

// src/workloads/load/load.ts
function droppedNote(dropped, planned, cap) {
  return caution(
    "dropped-requests",
    `Dropped requests: ${dropped.toLocaleString("en-US")} of ${planned.toLocaleString("en-US")} had not been sent when the cap of ${formatSpan(cap)} was reached. Raise "duration", or lower "iterations".`
  );
}
var Load = class {
  finished = 0;
  #origin;
  #settings;
  #signal;
  #options;
  #connections;
  #closing = new AbortController();
  #onAbort = () => void this.close();
  #closed = false;
  #strain = new ClientStrain();
  constructor(origin, settings, signal, options = {}) {
    this.#options = options;
    this.#origin = origin;
    this.#settings = settings;
    this.#signal = signal;
    const length = settings.rate ? 0 : settings.concurrency;
    this.#connections = Array.from({ length }, () => new Connection(origin, settings.timeout, options.transport));
    signal.addEventListener("abort", this.#onAbort);
  }
  /** Connects all of a closed loop ahead of its requests. Rejects with a `RequestFailure`. */
  async open() {
    await Promise.all(this.#connections.map((connection) => connection.open()));
  }
  /** A warm-up is too short to judge a share by. Where some failures are allowed, only all of them end it. */
  async warmUp(amount, send2, pace) {
    const result = await this.run(amount, send2, { pace, allowedFailures: this.#settings.allowedFailures > 0 ? 1 : 0 });
    this.#strain = new ClientStrain();
    return result;
  }
  /** Gives the lower quartile of its requests' times. A busy machine adds to the others first. */
  async timeWarmUp(amount, send2, pace) {
    const times = [];
    const timed = async (connection, dueAt) => {
      const startedAt = performance.now();
      await send2(connection, dueAt);
      times.push(secondsSince(startedAt));
    };
    await this.warmUp(amount, timed, pace);
    return times.length > 0 ? summarise(times).p25 : Number.NaN;
  }
  /** Its bursts are counted together. The failure that ends a run also cancels the requests in flight, and closes the load. */
  async run(whole, send2, { pace = (burst) => burst(whole), allowedFailures = this.#settings.allowedFailures, attempt } = {}) {
    if (attempt) return this.#attempt(attempt, send2);
    const { rate: rate2, concurrency } = this.#settings;
    const count = new FailureCount(allowedFailures, whole, this.#options.nouns);
    const notes = [];
    let seconds = 0;
    await pace(async (amount) => {
      seconds += await this.#burst(amount, send2, count, notes);
    });
    const { passed, failed, passedShare } = count;
    const { iterations, seconds: cap } = whole;
    const dropped = iterations !== void 0 && cap !== void 0 ? Math.max(0, iterations - passed - failed) : rate2 && 0;
    if (dropped && iterations && cap) notes.push(droppedNote(dropped, iterations, cap));
    if (!rate2 && passed + failed < concurrency) {
      notes.push(
        caution(
          "too-few-requests",
          `With so few requests, ${concurrency} were never in flight together. Raise "iterations".`
        )
      );
    }
    return { passed, passedShare, seconds, dropped, notes: [...count.finish(), ...notes, ...this.#strain.notes()] };
  }
  /** Sends one request that counts nowhere, whether it passes or not. */
  async sendOne(send2) {
    await send2(this.#connections[0] ?? this.#addConnection()).catch(
      (error) => this.#countFailure(error, { fail() {
      } })
    );
  }
  async close() {
    this.#closed = true;
    this.#closing.abort();
    this.#signal.removeEventListener("abort", this.#onAbort);
    await Promise.all(this.#connections.map((connection) => connection.close()));
  }
  /** Gives its length, in seconds. */
  async #burst(amount, send2, count, notes) {
    this.#signal.throwIfAborted();
    const { rate: rate2 } = this.#settings;
    const startedAt = performance.now();
    let plannedSeconds = 0;
    try {
      if (rate2) plannedSeconds = await this.#keepRate(rate2, amount, send2, count, notes);
      else await this.#strain.watch(() => this.#keepBusy(amount, send2, count));
      this.#signal.throwIfAborted();
    } catch (error) {
      await this.close();
      throw error;
    }
    return Math.max(secondsSince(startedAt), plannedSeconds);
  }
  /** A closed loop: each connection sends its next request when the last has ended. */
  #keepBusy(amount, send2, count) {
    const more = allowance(amount);
    return Promise.all(
      this.#connections.map(async (connection) => {
        while (!this.#closed && more()) {
          try {
            await send2(connection);
            count.passed++;
          } catch (error) {
            this.#countFailure(error, count);
            await nextTurn();
          }
          this.finished++;
        }
      })
    );
  }
  /** Gives the length of the schedule, in seconds. */
  async #keepRate(rate2, amount, send2, count, notes) {
    const { concurrency, timeout } = this.#settings;
    const { seconds, heldBack } = await keepRate(rate2, amount, {
      ...this.#pool(),
      hasGivenUp: () => false,
      send: async (connection, dueAt) => {
        try {
          if (secondsSince(dueAt) > timeout) throw new RequestTimeout(timeout);
          await send2(connection, dueAt);
          count.passed++;
        } catch (error) {
          this.#countFailure(error, count);
        }
        this.finished++;
      }
    });
    if (heldBack > 0) {
      notes.push(
        caution(
          "held-back-requests",
          `The client held back ${counted(heldBack, "request")}, with ${concurrency} already in flight. The wait counts as latency. Raise "concurrency" to send them on time.`
        )
      );
    }
    return seconds;
  }
  /** Returns when every request that it sent has ended. */
  async #attempt(attempt, send2) {
    this.#signal.throwIfAborted();
    const { timeout } = this.#settings;
    const startedAt = performance.now();
    const sendTimed = async (connection, dueAt, delayMs) => {
      const [sentAt, waited, delay] = [performance.now(), secondsSince(dueAt), delayMs / 1e3];
      try {
        if (waited > timeout) throw new RequestTimeout(timeout);
        await send2(connection, dueAt);
        attempt.timings.push({ dueAt: dueAt / 1e3, delay, heldBack: waited - delay, service: secondsSince(sentAt) });
      } catch (error) {
        this.#countFailure(error, attempt);
      }
      this.finished++;
    };
    const sender = { ...this.#pool(), hasGivenUp: () => attempt.hasTooManyFailures, send: sendTimed };
    await keepRate(attempt.rate, { iterations: attempt.planned }, sender);
    this.#signal.throwIfAborted();
    const passed = attempt.timings.length;
    return { passed, passedShare: passed / (passed + attempt.failed), seconds: secondsSince(startedAt), notes: [] };
  }
  #pool() {
    return {
      connections: this.#connections,
      addConnection: () => this.#connections.length < this.#settings.concurrency ? this.#addConnection() : void 0,
      signal: this.#closing.signal,
      strain: this.#strain
    };
  }
  #addConnection() {
    const connection = new Connection(this.#origin, this.#settings.timeout, this.#options.transport);
    this.#connections.push(connection);
    return connection;
  }
  #countFailure(error, count) {
    this.#signal.throwIfAborted();
    if (!(error instanceof RequestFailure)) throw error;
    count.fail(error);
  }
};

// src/workloads/template/value-source.ts
var learntFrom = /* @__PURE__ */ new WeakMap();
function learnSecretColumns(data, secrets) {
  if (learntFrom.get(data) === secrets) return;
  learntFrom.set(data, secrets);
  data.forEachSecret((secret) => secrets.addOneOfMany(secret, true));
}
var ValueSource = class {
  #benchmark;
  #data;
  #columns;
  #variables;
  #others;
  /** `names` are all that the templates use. */
  constructor(benchmark, names, data, { env, secrets }) {
    const distinct = [...new Set(names)];
    this.#benchmark = benchmark;
    this.#data = data;
    this.#columns = distinct.filter((name) => data?.columns.has(name));
    this.#others = distinct.filter((name) => !data?.columns.has(name));
    this.#variables = this.#others.filter(isVariable).map((name) => [name, expand(name, env)]);
    if (data) learnSecretColumns(data, secrets);
  }
  /** Without data there is one row, which is empty. */
  get rows() {
    return this.#data?.length ?? 1;
  }
  /** The rows repeat, and a negative index counts from the last. */
  row(index) {
    const values = new Map(this.#variables);
    const row = (index % this.rows + this.rows) % this.rows;
    for (const column of this.#columns) values.set(column, this.#data?.cell(row, column));
    return values;
  }
  /** `saved` are names that a step gives their values, though a built-in has the same. */
  draws(phase, saved) {
    const names = this.#others.filter((name) => !saved?.has(name));
    return new Draws(this.#benchmark, phase, names);
  }
};

// src/workloads/http/excerpt.ts
var KEPT_BYTES = 8192;
var SHOWN_CHARACTERS = 200;
function scrubberFor(secrets, values) {
  return {
    scrubOutput: (text2) => [...values].flatMap(([name, value]) => secretsIn(name, value)).filter(({ length }) => length > 0 && length < SHORTEST_LONG_SECRET).reduce((rest, secret) => rest.replaceAll(secret, MASK), secrets.scrubCommand(secrets.scrubOutput(text2)))
  };
}
function excerptOf(text2, secrets) {
  return clipped(
    secrets.scrubOutput(text2.slice(0, 2 * KEPT_BYTES)).replace(/\s+/g, " ").trim(),
    SHOWN_CHARACTERS
  );
}
var BodyExcerpt = class {
  #bytes = Buffer.alloc(0);
  add(chunk) {
    if (this.#bytes.length < KEPT_BYTES) this.#bytes = Buffer.concat([this.#bytes, chunk.subarray(0, KEPT_BYTES)]);
  }
  /** Empty, or a clause to end a sentence with. */
  describe(secrets) {
    const text2 = excerptOf(this.#bytes.toString(), secrets);
    return text2 === "" ? "" : ` (the body starts: ${text2})`;
  }
};

// src/workloads/template/template.ts
var PLACEHOLDER = /\{\{(?!\{)\s*("[^"]*"|[^{}]*?)\s*\}\}/;
function percentEncoded(text2) {
  return /^[\w.~-]*$/.test(text2) ? text2 : encodeURIComponent(Buffer.from(text2).toString());
}
var ENCODERS = {
  text: asText,
  url: (value) => percentEncoded(asText(value)),
  header: (value) => asText(value).replace(/[^ -~]+/g, percentEncoded),
  json: jsonText,
  inJsonString: (value) => JSON.stringify(asText(value)).slice(1, -1),
  xml: (value) => asText(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
};
function parseTemplate(text2, encode) {
  return text2.split(PLACEHOLDER).flatMap((piece, at) => {
    if (at % 2 === 0) return piece === "" ? [] : [piece];
    return /^".*"$/s.test(piece) ? [piece.slice(1, -1)] : [{ name: piece, encode }];
  });
}
function jsonTemplate(value) {
  if (typeof value === "string") {
    const parts = parseTemplate(value, ENCODERS.inJsonString);
    const [only] = parts;
    if (parts.length === 1 && typeof only === "object") return [{ ...only, encode: ENCODERS.json }];
    return ['"', ...parts.map((part) => typeof part === "string" ? ENCODERS.inJsonString(part) : part), '"'];
  }
  if (typeof value !== "object" || value === null) return [JSON.stringify(value)];
  const isList = Array.isArray(value);
  const items = Object.entries(value).flatMap(([key, each], at) => [
    (at > 0 ? "," : "") + (isList ? "" : `${JSON.stringify(key)}:`),
    ...jsonTemplate(each)
  ]);
  return [isList ? "[" : "{", ...items, isList ? "]" : "}"];
}
function namesIn(template) {
  return template.flatMap((part) => typeof part === "string" ? [] : part.name);
}
function render(template, values) {
  let text2 = "";
  for (const part of template) text2 += typeof part === "string" ? part : part.encode(values.get(part.name));
  return text2;
}

// src/workloads/http/host-names.ts
function hostNameOf(host) {
  const name = host.replace(/:\d+$/, "").toLowerCase();
  return name === "127.0.0.1" || name === "[::1]" ? "localhost" : name;
}

// src/workloads/http/link.ts
function startsWithLink(address2) {
  return /^\{\{\s*[^\s"{}][^{}]*\}\}/.test(address2);
}
function baseKeyOf(name) {
  return `{${name}}`;
}
var LinkReader = class {
  #serverUrl;
  #server;
  constructor(serverUrl) {
    this.#serverUrl = serverUrl;
    this.#server = new URL(serverUrl);
  }
  /**
   * With a `base`, the link is read as a browser reads `Location`. Without one, it is read as a path in the config is.
   * `hostHeader` is the name by which the server knows itself. Throws a `RequestFailure`.
   */
  pathOf(link, base, hostHeader) {
    const written = base === void 0 && link.startsWith("/") ? this.#serverUrl + link : link;
    const url = URL.parse(written, base ?? `${this.#serverUrl}/`);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new RequestFailure("the value that starts its address is neither a path nor an HTTP URL");
    if (!this.#isServer(url, hostHeader)) {
      throw new RequestFailure(
        `its address leads to ${url.host}, and a value may only lead to the server, ${this.#server.host}. If that is the server's own name, send it in a "Host" header`
      );
    }
    return url.pathname + url.search;
  }
  #isServer({ host, hostname, port, protocol }, hostHeader) {
    if (port === this.#server.port && hostNameOf(hostname) === hostNameOf(this.#server.hostname)) return true;
    return hostHeader !== void 0 && host === URL.parse(`${protocol}//${hostHeader}`)?.host;
  }
};

// src/workloads/http/request-maker.ts
var MARK = "~pacenote~";
function filler(templates, fill2) {
  if (templates.flat().some((part) => typeof part !== "string")) return fill2;
  const fixed = fill2(/* @__PURE__ */ new Map());
  return () => fixed;
}
function bodyOf(parts, values) {
  const buffers = parts.map((part) => Array.isArray(part) ? Buffer.from(render(part, values)) : part);
  return buffers.length === 1 ? buffers[0] : Buffer.concat(buffers);
}
function marked(address2) {
  return address2.map((part) => typeof part === "string" ? part : MARK).join("");
}
function unmarked(text2, address2) {
  const places = address2.filter((part) => typeof part !== "string");
  return text2.split(MARK).flatMap((piece, at) => at === 0 ? [piece] : [places[at - 1] ?? MARK, piece]);
}
function linkFollower(name, address2, host, serverUrl, env) {
  const reader = new LinkReader(serverUrl);
  const rest = unmarked(expandAddress(marked(address2), env), address2).slice(2);
  return (values) => {
    const link = asText(values.get(name) ?? "");
    if (link === "") throw new RequestFailure(`"${name}", which starts its address, is empty`);
    const base = values.get(baseKeyOf(name));
    return reader.pathOf(link + render(rest, values), base, host && render(host, values));
  };
}
var RequestMaker = class {
  origin;
  expectation;
  /** Those by which a request knows the server: that in its `Host` header, if any, and then that in its address. */
  hostNames;
  #method;
  #path;
  #headers;
  #body;
  constructor({ method, address: address2, link, headers, body, statuses, contains, fields }, { serverUrl, env }) {
    const resolved = resolveAddress(link === void 0 ? marked(address2) : "/", serverUrl, env);
    this.origin = resolved.origin;
    this.#method = method;
    const all = new Map(Object.entries(resolved.headers).map(([name, value]) => [name, [value]]));
    for (const [name, value] of headers)
      all.set(
        name,
        value.map((part) => typeof part === "string" ? expand(part, env) : part)
      );
    this.#headers = [...all];
    const host = all.get("host");
    const path = unmarked(resolved.path, address2);
    this.#path = link === void 0 ? (values) => render(path, values) : linkFollower(link, address2, host, serverUrl, env);
    const ownName = hostNameOf(new URL(this.origin).host);
    this.hostNames = filler([host ?? []], (values) => host ? [hostNameOf(render(host, values)), ownName] : [ownName]);
    this.#body = filler(body?.filter((part) => Array.isArray(part)) ?? [], (values) => body && bodyOf(body, values));
    this.expectation = filler([contains ?? [], ...fields.map(({ wanted }) => wanted)], (values) => ({
      statuses,
      contains: contains && Buffer.from(render(contains, values)),
      fields: fields.map(({ field, path: path2, wanted }) => ({
        field,
        path: path2,
        wanted: parseJson(render(wanted, values)),
        isFilledIn: wanted.some((part) => typeof part !== "string")
      }))
    }));
  }
  /** Throws a `RequestFailure` for a link that leads away from the server. */
  request(values) {
    const headers = [];
    for (const [name, value] of this.#headers) headers.push(name, render(value, values));
    return { path: this.#path(values), method: this.#method, headers, body: this.#body(values) };
  }
};

// src/workloads/http/response-check.ts
import { isDeepStrictEqual } from "node:util";

// src/system/http/decompress.ts
import { promisify } from "node:util";
import * as zlib from "node:zlib";
var MOST_BODY_BYTES = 64e6;
var DECODERS = /* @__PURE__ */ new Map([
  ["gzip", zlib.gunzip],
  ["x-gzip", zlib.gunzip],
  ["deflate", zlib.inflate],
  ["br", zlib.brotliDecompress],
  ["zstd", zlib.zstdDecompress]
]);
function bodyTooLarge() {
  return new RequestFailure(`the body is over ${formatValue(MOST_BODY_BYTES, "B")}, which is too large to check`);
}
async function decode(body, coding) {
  const decoder = DECODERS.get(coding);
  if (!decoder) {
    const obstacle = DECODERS.has(coding) ? "needs Node 22.15 or later" : "Pacenote cannot read";
    throw new RequestFailure(
      `the body is compressed with "${clipped(coding, 20)}", which ${obstacle}. Ask for gzip or br in "Accept-Encoding"`
    );
  }
  try {
    return await promisify(decoder)(body, { maxOutputLength: MOST_BODY_BYTES });
  } catch (error) {
    if (error.code === "ERR_BUFFER_TOO_LARGE") throw bodyTooLarge();
    throw new RequestFailure(`the body is not valid ${coding}, which its "Content-Encoding" says it is`);
  }
}
async function decompress(body, contentEncoding) {
  let bytes = body;
  for (const coding of (contentEncoding.toLowerCase().match(/[^\s,]+/g) ?? []).reverse()) {
    if (coding !== "identity" && bytes.length > 0) bytes = await decode(bytes, coding);
  }
  return bytes;
}

// node_modules/es-toolkit/dist/compat/predicate/isSymbol.mjs
function isSymbol(value) {
  return typeof value === "symbol" || value instanceof Symbol;
}

// node_modules/es-toolkit/dist/compat/_internal/baseToString.mjs
function baseToString(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) {
    let result2 = "";
    for (let i = 0; i < value.length; i++) {
      if (i > 0) result2 += ",";
      result2 += baseToString(value[i]);
    }
    return result2;
  }
  if (isSymbol(value)) return value.toString();
  const result = value + "";
  if (result === "0" && Object.is(Number(value), -0)) return "-0";
  return result;
}

// node_modules/es-toolkit/dist/compat/util/toString.mjs
function toString(value) {
  if (value == null) return "";
  return baseToString(value);
}

// node_modules/es-toolkit/dist/compat/_internal/toKey.mjs
function toKey(value) {
  var _value$valueOf;
  if (typeof value === "string" || typeof value === "symbol") return value;
  if (Object.is(value === null || value === void 0 || (_value$valueOf = value.valueOf) === null || _value$valueOf === void 0 ? void 0 : _value$valueOf.call(value), -0)) return "-0";
  return String(value);
}

// node_modules/es-toolkit/dist/compat/util/toPath.mjs
function toPath(deepKey) {
  if (Array.isArray(deepKey)) return deepKey.map(toKey);
  if (typeof deepKey === "symbol") return [deepKey];
  deepKey = toString(deepKey);
  const result = [];
  const length = deepKey.length;
  if (length === 0) return result;
  let index = 0;
  let key = "";
  let quoteChar = "";
  let bracket = false;
  let bracketHadQuote = false;
  const bracketNumberRegex = /^-?\d+(?:\.\d+)?$/;
  if (deepKey.charCodeAt(0) === 46) result.push("");
  while (index < length) {
    const char = deepKey[index];
    if (quoteChar) {
      if (char === "\\" && index + 1 < length) {
        index++;
        key += deepKey[index];
      } else if (char === quoteChar) quoteChar = "";
      else key += char;
    } else if (bracket) {
      if (char === '"' || char === "'") {
        quoteChar = char;
        bracketHadQuote = true;
      } else if (char === "]") {
        bracket = false;
        if (!bracketHadQuote && key.includes(".") && !bracketNumberRegex.test(key)) {
          const segments = key.split(".");
          for (let i = 0; i < segments.length; i++) if (segments[i] !== "") result.push(segments[i]);
        } else result.push(key);
        key = "";
      } else key += char;
    } else if (char === "[") {
      bracket = true;
      bracketHadQuote = false;
      if (key) {
        result.push(key);
        key = "";
      }
    } else if (char === ".") {
      if (key) {
        result.push(key);
        key = "";
      }
      const next = deepKey[index + 1];
      if (next === void 0 || next === ".") result.push("");
    } else key += char;
    index++;
  }
  if (key) result.push(key);
  return result;
}

// src/workloads/template/json-path.ts
var WELL_FORMED = /^(?:(?:^|\.)[^.[\]]+(?![^.[])|\[(?:\d+|"[^"]*"|'[^']*')\])*$/;
function parseJsonPath(text2) {
  return WELL_FORMED.test(text2) ? toPath(text2.replace(/^\./, "")) : void 0;
}
function valueAt(root, path) {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return void 0;
    value = value[key];
  }
  return value;
}
function describeDeadEnd(root, path) {
  const depth = path.findIndex((_, at) => valueAt(root, path.slice(0, at + 1)) === void 0);
  if (depth < 0) return "it is null";
  const found2 = valueAt(root, path.slice(0, depth));
  const place = depth === 0 ? "the body" : `"${path[depth - 1]}"`;
  if (Array.isArray(found2)) return `${place} is a list of ${found2.length}`;
  if (typeof found2 !== "object" || found2 === null) return `${place} is ${found2 === null ? "null" : "a single value"}`;
  return `${place} has the keys: ${Object.keys(found2).join(", ") || "none"}`;
}

// src/workloads/http/response-check.ts
var NOTHING = Buffer.alloc(0);
var NO_HEADERS = [];
var ResponseCheck = class {
  /** Names and values in turn. */
  headers = NO_HEADERS;
  /** The body, once it has been verified, where it was read as JSON. */
  json;
  /** As it arrived. */
  bodyBytes = 0;
  #expected;
  #readsJson;
  #wrongStatus;
  #found;
  #overlap = NOTHING;
  #excerpt;
  #encoding = "";
  #held;
  #heldBytes = 0;
  constructor(expected, readsJson = false) {
    this.#expected = expected;
    this.#readsJson = readsJson || expected.fields.length > 0;
    this.#found = expected.contains === void 0;
  }
  onStatus(status, headers) {
    this.headers = headers;
    if (!(this.#expected.statuses?.includes(status) ?? status < 300)) this.#wrongStatus = status;
    if (this.#hasPassed() && !this.#readsJson) return;
    this.#encoding = headerValues(headers, "content-encoding").join();
    if (this.#encoding || this.#readsJson) this.#held = [];
  }
  onData(chunk) {
    this.bodyBytes += chunk.length;
    if (this.#held) {
      this.#held.push(chunk);
      this.#heldBytes += chunk.length;
      if (this.#heldBytes > MOST_BODY_BYTES) throw bodyTooLarge();
    } else this.#scan(chunk);
  }
  /** Call it once the response has been timed. Throws a `RequestFailure`, or gives a promise that may reject with one. */
  verify(secrets) {
    if (!this.#held) return this.#verifyText(secrets);
    const body = this.#held.length === 1 ? this.#held[0] : Buffer.concat(this.#held);
    if (!this.#encoding) return this.#verifyBody(body, secrets);
    return decompress(body, this.#encoding).then(
      (bytes) => this.#verifyBody(bytes, secrets),
      (error) => {
        if (this.#wrongStatus === void 0) throw error;
        this.#verifyText(secrets);
      }
    );
  }
  #hasPassed() {
    return this.#found && this.#wrongStatus === void 0;
  }
  #scan(chunk) {
    const { contains } = this.#expected;
    if (contains && !this.#found) {
      const window2 = this.#overlap.length > 0 ? Buffer.concat([this.#overlap, chunk]) : chunk;
      this.#found = window2.includes(contains);
      if (!this.#found) this.#overlap = Buffer.from(window2.subarray(-contains.length));
    }
    if (this.#hasPassed()) return;
    this.#excerpt ??= new BodyExcerpt();
    this.#excerpt.add(chunk);
  }
  #verifyText(secrets) {
    if (this.#hasPassed()) return;
    const { statuses, contains = "" } = this.#expected;
    const body = this.#excerpt?.describe(secrets) ?? "";
    throw new RequestFailure(
      this.#wrongStatus === void 0 ? `the body does not contain "${secrets.scrubOutput(contains.toString())}"${body}` : `expected status ${statuses?.join(" or ") ?? "2xx"}, but got ${this.#wrongStatus}${body}`
    );
  }
  #verifyBody(body, secrets) {
    this.#scan(body);
    this.#verifyText(secrets);
    if (!this.#readsJson) return;
    const text2 = body.toString().replace(/^\uFEFF/, "");
    try {
      this.json = parseJson(text2);
    } catch {
      throw new RequestFailure(
        `the body is not JSON (${text2 ? `it starts: ${excerptOf(text2, secrets)}` : "it is empty"})`
      );
    }
    for (const field of this.#expected.fields) this.#verifyField(field, secrets);
  }
  #verifyField({ field, path, wanted, isFilledIn }, secrets) {
    const found2 = valueAt(this.json, path);
    if (found2 === void 0)
      throw new RequestFailure(`the body has no "${field}" (${excerptOf(describeDeadEnd(this.json, path), secrets)})`);
    if (isDeepStrictEqual(found2, wanted) || isFilledIn && asText(found2) === asText(wanted)) return;
    const shown = (value) => isSecretName(field) ? MASK : excerptOf(jsonText(value), secrets);
    throw new RequestFailure(`expected "${field}" to be ${shown(wanted)}, but it is ${shown(found2)}`);
  }
};

// src/workloads/http/settings.ts
var address = parsed(
  "a path such as /health, or an http:// or https:// URL",
  (input) => ADDRESS_START.test(input) || startsWithLink(input) ? input : void 0
);
var EMPTY_LIST = "expected at least one item in this list.";
var upload = mapping({
  file: text.describe("The file to upload."),
  type: text.optional().describe("Its content type, by default that of its extension.")
});
var request = mapping({
  path: address.describe("A path on the server, or a whole URL."),
  method: parsed("an HTTP method, such as POST", (input) => /^[a-z]+$/i.test(input) ? input.toUpperCase() : void 0).optional().describe("The method, by default GET, or POST with a body."),
  headers: headersSchema.optional().describe("Headers to send."),
  body: unknown().optional().describe("Text, or a mapping or list that is sent as JSON."),
  "body-file": text.optional().describe("A file of up to 64 MB that holds the body."),
  form: record(string(), union([string(), array(string()).min(1, EMPTY_LIST)])).optional().describe("Fields to send URL-encoded, where a list repeats its name."),
  multipart: record(string(), union([string(), upload, array(union([string(), upload])).min(1, EMPTY_LIST)])).optional().describe("Fields to send as multipart/form-data, each a text, a file or a list of these."),
  expect: mapping({
    status: oneOrMore(wholeNumber(200, 599)).optional().describe("The statuses that pass, by default any 2xx."),
    contains: text.optional().describe("Text that the body must hold."),
    json: record(string(), unknown()).optional().describe("Paths into the body, such as items[0].id, each with the value that it must have.")
  }).optional().describe("Checks that each response must pass.")
});
var requestSchema = union([address, request]);
var SENDING_KEYS = {
  data: text.optional().describe("A CSV or JSON Lines file, whose columns fill in templates such as {{ user }}."),
  ...TRANSPORT_KEYS,
  ...LOAD_KEYS
};
var HTTP_KEYS = {
  http: requestSchema.optional().describe("A path, a URL or a whole request."),
  ...SENDING_KEYS
};
var HTTP_METRICS = {
  latency: { unit: "s", better: "lower" },
  throughput: { unit: "req/s", better: "higher" },
  checks: { unit: RATIO, better: "higher" },
  ttfb: { unit: "s", better: "lower" },
  connect: { unit: "s", better: "lower" },
  send: { unit: "s", better: "lower" },
  bytes_sent: { unit: "B", better: "lower" },
  bytes_received: { unit: "B", better: "lower" },
  dropped: { unit: "req", better: "lower" }
};

// src/workloads/http/http-workload.ts
var HttpWorkload = class {
  #benchmark;
  #scope;
  #maker;
  #source;
  #unmeasured;
  #measured;
  #load;
  #watch;
  constructor(benchmark, target) {
    const { plan, table } = benchmark.inputs();
    const names = plan.uses.map(({ name }) => name);
    this.#benchmark = benchmark;
    this.#maker = new RequestMaker(plan, target);
    this.#source = new ValueSource(benchmark.name, names, table, target);
    this.#unmeasured = this.#source.draws("warm-up");
    this.#measured = this.#source.draws("measured");
    const { origin } = this.#maker;
    const transport = transportTo(origin, target, benchmark.transport);
    this.#watch = new MetricsWatch(target.server?.metrics, target);
    this.#scope = new ProcessScope(target);
    this.#load = new Load(origin, benchmark, target.signal, { transport });
  }
  get finished() {
    return this.#load.finished;
  }
  get smallestBurst() {
    const { rate: rate2, amount, concurrency } = this.#benchmark;
    return rate2 ? amount : { iterations: 10 * concurrency };
  }
  get wave() {
    const { rate: rate2, concurrency } = this.#benchmark;
    return rate2 ? void 0 : { iterations: concurrency };
  }
  async warmUp(amount = this.#benchmark.warmup) {
    await runPrepare(this.#scope, this.#benchmark);
    await this.warmUpInBursts(amount);
  }
  warmUpInBursts(whole, pace) {
    const send2 = this.#sender(this.#unmeasured, () => {
    });
    return this.#load.timeWarmUp(whole, send2, pace);
  }
  measure(amount, attempt) {
    return this.measureInBursts(amount, void 0, attempt);
  }
  async measureInBursts(whole, pace, attempt) {
    const recording = new Recording(this.#benchmark.name);
    const series = recording.open(HTTP_METRICS);
    let headerBytes = 0;
    const send2 = this.#sender(this.#measured, (exchange, connection, bodyBytes, dueAt) => {
      const { startedAt, sentAt, firstByteAt, endedAt, bytesSent, bytesReceived } = exchange;
      const request2 = recording.addRequest(dueAt ?? startedAt);
      series.latency.push(secondsBetween(dueAt ?? startedAt, endedAt), request2);
      series.ttfb.push(secondsBetween(dueAt ?? startedAt, firstByteAt), request2);
      series.send.push(secondsBetween(startedAt, sentAt), request2);
      series.bytes_sent.push(bytesSent, request2);
      series.bytes_received.push(bytesReceived, request2);
      headerBytes += bytesReceived - bodyBytes;
      const connectSeconds = connection.takeConnectSeconds();
      if (connectSeconds !== void 0) series.connect.push(connectSeconds, request2);
    });
    const result = await this.#watch.during(
      recording,
      () => this.#load.run(whole, send2, { pace, attempt }),
      () => this.#load.sendOne(this.#sender(this.#unmeasured, () => {
      }))
    );
    if (result.dropped !== void 0) series.dropped.push(result.dropped);
    series.throughput.push(result.passed / result.seconds);
    series.checks.push(result.passedShare);
    recording.details = { ...recording.details, headerBytes: Math.round(headerBytes / (result.passed || 1)) };
    recording.notes.push(...result.notes);
    return [recording];
  }
  async close() {
    await this.#load.close();
    await this.#scope.close();
  }
  /** Only a response that passes its checks is recorded. */
  #sender(draws, record2) {
    const fixed = this.#benchmark.data ? void 0 : this.#nextRow(draws);
    return async (connection, dueAt) => {
      const { request: request2, expectation, scrubber } = fixed ?? this.#nextRow(draws);
      const check = new ResponseCheck(expectation);
      const exchange = await connection.exchange(request2, check);
      const decompressing = check.verify(scrubber);
      if (decompressing) await decompressing;
      record2(exchange, connection, check.bodyBytes, dueAt);
    };
  }
  /** The warm-up takes the rows from the last one back, so that it fills no cache for the first measured ones. */
  #nextRow(draws) {
    const values = this.#source.row(draws === this.#measured ? draws.count : -1 - draws.count);
    draws.drawInto(values);
    const scrubber = scrubberFor(this.#scope.options.secrets, values);
    return { request: this.#maker.request(values), expectation: this.#maker.expectation(values), scrubber };
  }
};

// src/workloads/http/body.ts
import { closeSync, openSync } from "node:fs";
import { basename } from "node:path";
var BOUNDARY = "pacenote-5f0c9b1e7a3d42c8b6e4";
var readBytes = readingOnce(({ name, path }) => {
  let descriptor;
  try {
    descriptor = openSync(path, "r");
    return readAtMost(descriptor, MOST_BODY_BYTES);
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${describeFileError(error)}.`);
  } finally {
    if (descriptor !== void 0) closeSync(descriptor);
  }
});
function encoderFor(contentType) {
  if (/json\b/i.test(contentType)) return ENCODERS.inJsonString;
  if (/[/+]xml\b|\/html\b/i.test(contentType)) return ENCODERS.xml;
  if (/urlencoded/i.test(contentType)) return ENCODERS.url;
  return /^text\//i.test(contentType) ? ENCODERS.text : void 0;
}
function quoted(name) {
  return `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
}
function multipartParts({ fields }, read3) {
  const parts = fields.flatMap(({ name, value: field }) => {
    const start = `--${BOUNDARY}\r
Content-Disposition: form-data; name=${quoted(name)}`;
    if (typeof field === "string") return [[`${start}\r
\r
`, ...read3(field, ENCODERS.text), "\r\n"]];
    const rest = `; filename=${quoted(basename(field.file.path))}\r
Content-Type: ${field.type}\r
\r
`;
    return [[start + rest], readInput(field.file, readBytes), ["\r\n"]];
  });
  return [...parts, [`--${BOUNDARY}--\r
`]];
}
function formTemplate(fields, read3) {
  return fields.flatMap(({ name, value }, at) => [
    `${at > 0 ? "&" : ""}${ENCODERS.url(name)}=`,
    ...read3(value, ENCODERS.url).map((part) => typeof part === "string" ? ENCODERS.url(part) : part)
  ]);
}
function bodyParts(body, contentType, read3) {
  const encode = encoderFor(contentType);
  if (body.kind === "text") return [read3(body.text, encode ?? ENCODERS.text)];
  if (body.kind === "json") return [read3.isTemplated ? jsonTemplate(body.value) : [JSON.stringify(body.value)]];
  if (body.kind === "form") return [formTemplate(body.fields, read3)];
  if (body.kind === "multipart") return multipartParts(body, read3);
  const bytes = readInput(body.file, readBytes);
  const template = encode && read3.isTemplated && bytes.includes("{") ? read3(decodeText(bytes), encode) : [];
  return [namesIn(template).length > 0 || template.length > 1 ? template : bytes];
}

// src/workloads/http/request-plan.ts
var TEMPLATED = Object.assign((text2, encode) => parseTemplate(text2, encode), {
  isTemplated: true
});
var LITERAL = Object.assign((text2) => [text2], { isTemplated: false });
function usesIn(written, key) {
  if (typeof written === "string") return namesIn(parseTemplate(written, ENCODERS.text)).map((name) => ({ name, key }));
  if (typeof written !== "object") return [];
  return Object.entries(written ?? {}).flatMap(([name, each]) => usesIn(each, [...key, name]));
}
function usesInBody(body, parts, key) {
  if (!body) return [];
  if (body.kind === "text") return usesIn(body.text, [...key, "body"]);
  if (body.kind === "json") return usesIn(body.value, [...key, "body"]);
  if (body.kind !== "file")
    return body.fields.flatMap((field) => typeof field.value === "string" ? usesIn(field.value, field.key) : []);
  const names = (parts ?? []).flatMap((part) => Array.isArray(part) ? namesIn(part) : []);
  return names.map((name) => ({ name, key: body.file.key }));
}
function usesOf({ key, path, writtenHeaders: headers, body, contains, json }, parts) {
  const inHost = !startsWithLink(path) && /^(?:https?:\/\/)?[^/?]*/.exec(path)?.[0].includes("{{");
  if (inHost)
    throw new ConfigProblem([...key, "path"], "a template may stand in the path or the query, but not in the host.");
  return [...usesIn({ path, headers, expect: { contains, json } }, key), ...usesInBody(body, parts, key)];
}
function planRequest(request2, isTemplated) {
  const { method, path, headers, statuses, contains, json } = request2;
  if (!isTemplated && startsWithLink(path)) {
    const complaint = 'braces are filled in only with "data" or "steps". Add one of them, or write a path such as /health.';
    throw new ConfigProblem([...request2.key, "path"], complaint);
  }
  const read3 = isTemplated ? TEMPLATED : LITERAL;
  const body = request2.body && bodyParts(request2.body, headers["content-type"] ?? "", read3);
  const address2 = read3(path, ENCODERS.url);
  return {
    method,
    address: address2,
    link: startsWithLink(path) ? namesIn(address2)[0] : void 0,
    headers: Object.entries(headers).map(([name, value]) => [name, read3(value, ENCODERS.header)]),
    body,
    statuses,
    contains: contains === void 0 ? void 0 : read3(contains, ENCODERS.text),
    fields: Object.entries(json).map(([field, value]) => ({
      field,
      path: parseJsonPath(field),
      wanted: isTemplated ? jsonTemplate(value) : [JSON.stringify(value)]
    })),
    uses: isTemplated ? usesOf(request2, body) : []
  };
}

// src/workloads/http/resolve-request.ts
import { extname } from "node:path";
var BODY_KEYS = ["body", "body-file", "form", "multipart"];
var TYPES_BY_EXTENSION = {
  ".json": "application/json",
  ".xml": "application/xml",
  ".txt": "text/plain",
  ".csv": "text/csv",
  ".html": "text/html",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg"
};
function typeOf({ path }) {
  return TYPES_BY_EXTENSION[extname(path).toLowerCase()] ?? "application/octet-stream";
}
function contentTypeOf(body) {
  if (body?.kind === "json") return "application/json";
  if (body?.kind === "form") return "application/x-www-form-urlencoded";
  if (body?.kind === "multipart") return `multipart/form-data; boundary=${BOUNDARY}`;
  return body?.kind === "file" ? typeOf(body.file) : void 0;
}
function fieldsOf(written, key) {
  return Object.entries(written).flatMap(
    ([name, given]) => Array.isArray(given) ? given.map((value, at) => ({ name, value, key: [...key, name, at] })) : { name, value: given, key: [...key, name] }
  );
}
function resolveBody(entry, key, context) {
  const [first, second] = BODY_KEYS.filter((name) => (entry[name] ?? void 0) !== void 0);
  if (second) throw new ConfigProblem([...key, second], `a request has "${first}" or "${second}", not both.`, true);
  const { body, "body-file": file, form, multipart } = entry;
  if (file !== void 0) return { kind: "file", file: locateInput(file, [...key, "body-file"], context) };
  if (form) return { kind: "form", fields: fieldsOf(form, [...key, "form"]) };
  if (multipart) {
    const fields = fieldsOf(multipart, [...key, "multipart"]).map(({ value, ...field }) => {
      if (typeof value === "string") return { ...field, value };
      const located = locateInput(value.file, [...field.key, "file"], context);
      return { ...field, value: { file: located, type: value.type ?? typeOf(located) } };
    });
    return { kind: "multipart", fields };
  }
  if (!first) return void 0;
  return typeof body === "string" ? { kind: "text", text: body } : { kind: "json", value: body };
}
function fixedAddressOf({ path }) {
  return startsWithLink(path) ? `/${path}` : path;
}
function resolveRequest(http, key, context) {
  const entry = typeof http === "string" ? { path: http } : http;
  const address2 = fixedAddressOf(entry);
  requireAddress(address2, [...key, "path"], context.environment);
  const headers = resolveHeaders(entry.headers, [...key, "headers"], context.environment);
  if (!context.file.server && /^\/|\$\{?PACENOTE_URL/.test(address2))
    throw new ConfigProblem(key, 'a path needs a server. Add "server" with "run" or "url", or give a whole URL here.');
  const body = resolveBody(entry, key, context);
  if (body?.kind === "multipart" && "content-type" in headers)
    throw new ConfigProblem([...key, "headers"], '"multipart" sets the content type, with its boundary. Remove yours.');
  const { status, contains, json = {} } = entry.expect ?? {};
  for (const field of Object.keys(json)) {
    if (!parseJsonPath(field))
      throw new ConfigProblem([...key, "expect", "json", field], "write the field like this: orders[0].id", true);
  }
  const type = contentTypeOf(body);
  return {
    key,
    path: entry.path,
    method: entry.method ?? (body ? "POST" : "GET"),
    headers: type ? { "content-type": type, ...headers } : headers,
    writtenHeaders: entry.headers,
    body,
    statuses: status,
    contains,
    json
  };
}
function filesOf({ body }) {
  if (body?.kind === "file") return [body.file];
  if (body?.kind !== "multipart") return [];
  return body.fields.flatMap(({ value }) => typeof value === "string" ? [] : value.file);
}

// src/workloads/http/kind.ts
var DEFAULTS2 = {
  metrics: HTTP_METRICS,
  gates: [MEDIAN_LATENCY],
  warmup: { seconds: 1 },
  amount: { seconds: 3 }
};
var httpKind = {
  name: "http",
  key: "http",
  keys: HTTP_KEYS,
  textKeys: ["contains", "data", "body-file", "file"],
  serverKeys: ["metrics"],
  startsProcesses: false,
  resolve(entry, context) {
    const { key, path, environment, common } = context;
    const loads = resolveLoads(key, entry, path).map((load) => ({ ...common(DEFAULTS2), ...load }));
    const request2 = resolveRequest(entry.http ?? "", [...path, "http"], context);
    const transport = resolveTransport(entry, path, environment);
    const data = entry.data === void 0 ? void 0 : locateInput(entry.data, [...path, "data"], context);
    const inputs = loadedInTime([data ?? [], filesOf(request2)].flat(), context, () => {
      const table = data && readInput(data, readDataFile);
      const plan = planRequest(request2, data !== void 0);
      requireKnown(plan.uses, { environment, data: table });
      return { plan, table };
    });
    return loads.map((load) => ({ ...load, request: request2, transport, data, inputs }));
  },
  open: (benchmark, target) => new HttpWorkload(benchmark, target),
  workloadId: (benchmark) => shortHash([
    "http",
    ...requestIdentity(benchmark.request),
    ...loadIdentity(benchmark),
    ...sendingIdentity(benchmark)
  ]),
  sensitiveParts: ({ request: request2, data, inputs }) => ({
    ...sensitivePartsOf([request2], data !== void 0),
    data: inputs.early?.table
  }),
  // A short round has too few requests for a share of failures.
  canBeShortened: ({ allowedFailures }) => allowedFailures === 0,
  loosenings: (before, now) => [...loadLoosenings(before, now), ...requestLoosenings(before.request, now.request)],
  addresses: ({ request: request2 }) => [fixedAddressOf(request2)],
  inputFiles: ({ request: request2, data }) => [data ?? [], filesOf(request2)].flat().map(({ path }) => path)
};

// src/workloads/llm/server-api.ts
var SHORTEST_TIMEOUT_SECONDS = 10;
function replyTo(path, asking) {
  return asking.catch((error) => {
    throw error instanceof RequestFailure ? new MeasurementError(`Asking the server for ${path} failed: ${error.message}.`) : error;
  });
}
var ServerApi = class {
  origin;
  watch;
  #transport;
  #headers;
  #root;
  #metricsPath;
  #replicas;
  #querier;
  #signal;
  #lastQuestion = Promise.resolve();
  constructor({ request: request2, timeout }, target) {
    const serverMetrics = target.server?.metrics;
    const { origin, path, headers } = resolveAddress("/", target.serverUrl, target.env);
    this.origin = origin;
    this.#transport = transportTo(origin, target);
    this.#headers = { ...headers, ...expandAll(request2.headers, target.env) };
    this.#root = path.replace(/(\/v1)?\/$/, "");
    const own = { ...target, serverUrl: origin + this.#root };
    this.watch = new MetricsWatch(serverMetrics, own, this.#headers);
    this.#metricsPath = serverMetrics?.find((page) => page.startsWith("/")) ?? "/metrics";
    this.#replicas = serverMetrics && serverMetrics.length > 1 ? sourcesOf(serverMetrics, own, this.#headers) : [];
    this.#querier = this.querier(Math.max(timeout, SHORTEST_TIMEOUT_SECONDS));
    this.#signal = target.signal;
  }
  querier(timeout) {
    return new Querier(this.origin, timeout, this.#transport);
  }
  /** For the measured requests, which connect in the same way. */
  load(settings) {
    return new Load(this.origin, settings, this.#signal, { transport: this.#transport });
  }
  address(path) {
    return { origin: this.origin, path: this.#root + path, headers: this.#headers };
  }
  ask(path, json) {
    const asking = this.#lastQuestion.then(
      () => this.#querier.ask(jsonRequest(this.address(path), json), this.#signal)
    );
    this.#lastQuestion = asking.catch(() => {
    });
    return replyTo(path, asking);
  }
  /** Nothing where this server, or this version of it, has no such answer. */
  async json(path, json) {
    return jsonOf(await this.ask(path, json));
  }
  async metrics() {
    const asking = this.#querier.getFollowingRedirects(this.address(this.#metricsPath), this.#signal);
    const { status, body } = await replyTo(this.#metricsPath, asking);
    return status === 200 ? readPrometheus(body.toString()) : [];
  }
  /** Of all pages that `server.metrics` lists, where there are several. One that cannot be read gets its note later. */
  async metricsOfReplicas() {
    const pages = await Promise.allSettled(this.#replicas.map((source2) => new MetricsPage(source2).read(this.#signal)));
    this.#signal.throwIfAborted();
    return pages.flatMap((page) => page.status === "fulfilled" ? page.value : []);
  }
};
function jsonOf({ status, body }) {
  try {
    return status === 200 ? JSON.parse(body.toString()) ?? void 0 : void 0;
  } catch {
    return void 0;
  }
}
function countIn(value) {
  return Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : void 0;
}

// src/workloads/llm/embeddings-reader.ts
var MOST_BYTES2 = 2e8;
function isVector(embedding) {
  if (typeof embedding === "string") return embedding !== "";
  return Array.isArray(embedding) && embedding.length > 0 && embedding.every(Number.isFinite);
}
async function readEmbeddings(connection, request2, inputs, secrets, dueAt) {
  const chunks = [];
  const start = new BodyExcerpt();
  let [status, bytes] = [0, 0];
  const exchange = await connection.exchange(request2, {
    onStatus(received) {
      status = received;
    },
    onData(chunk) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES2) throw new RequestFailure(`the answer is over ${formatValue(MOST_BYTES2, "B")}`);
      start.add(chunk);
      chunks.push(chunk);
    }
  });
  if (status !== 200) throw new RequestFailure(`expected status 200, but got ${status}${start.describe(secrets)}`);
  const { data, usage } = jsonOf({ status, body: Buffer.concat(chunks) }) ?? {};
  const vectors = Array.isArray(data) ? data.filter((entry) => isVector(entry?.embedding)) : [];
  if (vectors.length !== inputs) {
    const found2 = `${counted(vectors.length, "vector")} of numbers for ${counted(inputs, "input")}`;
    throw new RequestFailure(`the answer holds ${found2}${start.describe(secrets)}`);
  }
  const startedAt = dueAt ?? exchange.startedAt;
  const latency2 = secondsBetween(startedAt, exchange.endedAt);
  const embeddings = vectors.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
  return { startedAt, latency: latency2, promptTokens: countIn(usage?.prompt_tokens), bytes, embeddings };
}

// src/workloads/llm/keep-answers.ts
function vectorOf(embedding) {
  if (typeof embedding !== "string") return embedding;
  const bytes = Buffer.from(embedding, "base64");
  return Array.from({ length: Math.floor(bytes.length / 4) }, (_, at) => bytes.readFloatLE(4 * at));
}
function keepAnswers({ answers }, { comparesAnswers }, { messages, outputTokens }, said) {
  const room = comparesAnswers ? COMPARED_ANSWERS - answers.length : 0;
  if (room === 0) return;
  const embedded = (embedding, at) => ({
    prompt: { messages: messages.slice(at, at + 1), outputTokens },
    vector: vectorOf(embedding)
  });
  if (typeof said === "string") answers.push({ prompt: { messages, outputTokens }, text: said });
  else answers.push(...said.slice(0, room).map(embedded));
}

// src/subject/server/pause.ts
import { setTimeout as sleep4 } from "node:timers/promises";
var SHORTEST_PAUSE_MS = 5;
var LONGEST_PAUSE_MS = 250;
var PAUSE_SHARE = 0.01;
function pauseBetweenLooks(startedAt, shortestMs = SHORTEST_PAUSE_MS) {
  const pause = PAUSE_SHARE * (performance.now() - startedAt);
  return sleep4(Math.min(Math.max(pause, shortestMs), LONGEST_PAUSE_MS));
}

// src/workloads/llm/dialects.ts
import { randomUUID } from "node:crypto";

// src/workloads/llm/job.ts
function messagesOf(text2, system) {
  const user = { role: "user", content: text2 };
  return system === void 0 ? [user] : [{ role: "system", content: system }, user];
}
function plainText(messages) {
  return messages.map(({ content }) => content).join("\n\n");
}
function sharedStart(first, second) {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}
function wordsIn2(text2) {
  return text2.match(/\S+/g)?.length ?? 0;
}
async function batchOf(count, next) {
  const jobs = [];
  while (jobs.length < count) jobs.push(await next());
  return {
    messages: jobs.flatMap(({ messages }) => messagesOf(plainText(messages))),
    promptTokens: jobs.reduce((sum2, { promptTokens = 0 }) => sum2 + promptTokens, 0) || void 0,
    outputTokens: 0,
    isNumbered: jobs.some(({ isNumbered }) => isNumbered)
  };
}

// src/workloads/llm/koboldcpp/perf.ts
var FLOAT_ERROR = 2 ** -23;
var STOPPED_BY_SEQUENCE = 2;
async function lastGeneration(api, seed) {
  const perf = await api.json("/api/extra/perf") ?? {};
  const { last_process: prefillMsEach, last_eval: decodeMsEach } = perf;
  const [number2, outputTokens] = [countIn(perf.total_gens), countIn(perf.last_token_count)];
  if (!countIn(seed) || perf.last_seed !== seed || !number2 || !outputTokens) return void 0;
  if (typeof prefillMsEach !== "number" || typeof decodeMsEach !== "number") return void 0;
  const metStopSequence = perf.stop_reason === STOPPED_BY_SEQUENCE;
  return { number: number2, prefillMsEach, decodeMs: decodeMsEach * outputTokens, outputTokens, metStopSequence };
}
function canHavePrefilled({ prefillMsEach }, tokens2) {
  const milliseconds = prefillMsEach * tokens2;
  return Math.abs(milliseconds - Math.round(milliseconds)) <= milliseconds * FLOAT_ERROR;
}
async function tokenIds(api, prompt) {
  const { ids } = await api.json("/api/extra/tokencount", { prompt }) ?? {};
  return Array.isArray(ids) && (ids.length > 0 || prompt === "") ? ids : void 0;
}

// src/workloads/llm/koboldcpp/template.ts
var MOST_TEMPLATE_TOKENS = 1e3;
var PROBE_TEXTS = [..."bcdefghi"].map((letter, index) => `${letter} `.repeat(24 + index) + letter);
var NO_TEMPLATE = { first: 0, tail: 0, system: 0, turn: 0 };
function joined(messages) {
  return messages.map(({ content }) => `
${content}`).join("");
}
function templateTokens({ first, system, turn }, messages) {
  const hasSystem = messages.length > 1 && messages[0]?.role === "system";
  return first + (hasSystem ? system : 0) + turn * messages.filter(({ role }) => role === "assistant").length;
}
async function tokensAfter(api, probe) {
  let fitting = Array.from({ length: MOST_TEMPLATE_TOKENS }, (_, tokens2) => tokens2);
  let earlier;
  for (const [index, { counted: counted2, body }] of PROBE_TEXTS.map(probe).entries()) {
    const seed = index + 1;
    const { status } = await api.ask("/v1/chat/completions", { ...body, max_tokens: 1, seed });
    const generation = status === 200 && await lastGeneration(api, seed);
    const ids = await tokenIds(api, counted2);
    if (!generation || !ids) return void 0;
    if (earlier?.number === generation.number - 1) {
      const uncached = ids.length - sharedStart(ids, earlier.ids);
      fitting = fitting.filter((tokens2) => canHavePrefilled(generation, uncached + tokens2));
      if (fitting.length <= 1) return fitting[0];
    }
    earlier = { number: generation.number, ids };
  }
  return void 0;
}
async function measureTemplate(api, bodyFor, { dataset, prefixTokens, turns }) {
  const count = async (text2) => (await tokenIds(api, text2))?.length ?? Number.NaN;
  const around = async (...roles) => {
    const messages = roles.map((role) => ({ role, content: "a" }));
    const rest = await tokensAfter(api, (memory) => ({ counted: memory, body: { ...bodyFor(messages), memory } }));
    return (rest ?? Number.NaN) + await count("") - await count(joined(messages));
  };
  const first = await around("user");
  if (Number.isNaN(first)) return void 0;
  const system = dataset || prefixTokens > 0 ? await around("system", "user") - first : 0;
  const turn = turns > 1 ? await around("user", "assistant", "user") - first : 0;
  const tail = await tokensAfter(api, (text2) => ({
    counted: joined(messagesOf(text2)),
    body: bodyFor(messagesOf(text2))
  }));
  return tail === void 0 || Number.isNaN(system + turn) ? void 0 : { first, tail, system, turn };
}

// src/workloads/llm/koboldcpp/records.ts
var WAIT_SECONDS = 0.35;
var POLL_SECONDS = 0.02;
var MOST_SEED = 2 ** 31 - 1;
function nearestFit(generation, expected, most) {
  for (let distance = 0; distance < most; distance++) {
    const fit = [expected + distance, expected - distance].find(
      (tokens2) => tokens2 >= 1 && tokens2 <= most && canHavePrefilled(generation, tokens2)
    );
    if (fit) return fit;
  }
  return expected;
}
function timeToFirstToken({ ttft: streamed, timeToHead }, prefill) {
  if (streamed === void 0) return void 0;
  const afterHead = streamed - timeToHead;
  if (prefill !== void 0 && afterHead > POLL_SECONDS) return Math.min(streamed, timeToHead + prefill);
  return afterHead > WAIT_SECONDS + 2 * POLL_SECONDS ? streamed : void 0;
}
function withRecord(answer, record2) {
  const { generation, promptTokens, prefilledTokens } = record2 ?? {};
  const prefill = generation && prefilledTokens && generation.prefillMsEach * prefilledTokens / 1e3;
  const ttft = timeToFirstToken(answer, prefill);
  const timed = { ...answer, ttft, hidesTtft: ttft === void 0 && answer.ttft !== void 0 };
  if (!generation) return timed;
  const { prefillMsEach, decodeMs, outputTokens: output, metStopSequence } = generation;
  const prompt = answer.usage?.prompt ?? promptTokens;
  const cached = answer.usage?.cached ?? (promptTokens && prefilledTokens && promptTokens - prefilledTokens);
  const seconds = decodeMs / 1e3;
  return {
    ...timed,
    // The stream says `length` for it.
    finishReason: metStopSequence ? "stop" : answer.finishReason,
    usage: prompt === void 0 ? void 0 : { prompt, output, cached },
    decoding: { seconds, tokens: output - 1, shownTokens: output, hidesReasoning: false, isServerTimed: true },
    serverRates: {
      prefill: prefillMsEach > 0 ? 1e3 / prefillMsEach : void 0,
      decode: output > 1 && seconds > 0 ? (output - 1) / seconds : void 0
    }
  };
}
var KoboldRecords = class {
  #api;
  #settings;
  #template;
  #newlineTokens = 0;
  /** What the server's cache holds: the last prompt, and its reply. */
  #last;
  constructor(api, settings) {
    this.#api = api;
    this.#settings = settings;
  }
  /** Runs the model, and so empties its cache. */
  async learnTemplate(bodyFor) {
    const { api } = this.#settings;
    this.#newlineTokens = (await tokenIds(this.#api, "\n"))?.length ?? 0;
    this.#template = api === "chat" ? await measureTemplate(this.#api, bodyFor, this.#settings) : NO_TEMPLATE;
  }
  seedFor(messages) {
    return 1 + Number.parseInt(shortHash([this.#settings.seed, messages]), 16) % MOST_SEED;
  }
  async countPrompt(messages) {
    if (!this.#template) return void 0;
    const ids = await tokenIds(this.#api, this.#textOf(messages));
    return ids && ids.length + templateTokens(this.#template, messages);
  }
  /** To be called as soon as the model has finished. The server then idles for 200 ms before it takes the next request. */
  async read(messages, reply) {
    const { seed = this.seedFor(messages) } = this.#settings.extraBody;
    const generation = await lastGeneration(this.#api, seed);
    if (!generation || generation.number === this.#last?.number) return void 0;
    const { number: number2 } = generation;
    const cached = this.#last?.number === number2 - 1 ? this.#last.messages : [];
    this.#last = { number: number2, messages: [...messages, { role: "assistant", content: reply }] };
    const promptTokens = await this.countPrompt(messages);
    if (promptTokens === void 0) return { generation };
    const expected = Math.min(Math.max(await this.#uncachedTokens(messages, cached), 1), promptTokens);
    return { generation, promptTokens, prefilledTokens: nearestFit(generation, expected, promptTokens) };
  }
  #textOf(messages) {
    return this.#settings.api === "chat" ? joined(messages) : plainText(messages);
  }
  /** An estimate, from where the prompt's text leaves the cached one. */
  async #uncachedTokens(messages, cached) {
    const template = this.#template ?? NO_TEMPLATE;
    const text2 = this.#textOf(messages);
    const rest = await tokenIds(this.#api, `
${text2.slice(sharedStart(text2, this.#textOf(cached))).trimStart()}`);
    const alike = sharedStart(
      messages.map(({ content }) => content),
      cached.map(({ content }) => content)
    );
    const laterMessages = templateTokens(template, messages) - templateTokens(template, messages.slice(0, alike + 1));
    const end = alike > 0 && alike === cached.length ? template.turn : template.tail;
    return (rest?.length ?? 0) - this.#newlineTokens + laterMessages + end;
  }
};

// src/workloads/llm/llama-launch.ts
var PROGRAM = /llama-server\b/;
var MODEL_FLAGS = ["-m", "--model", "-hf", "--hf-repo"];
var SHARED_FLAGS = ["-kvu", "--kv-unified"];
var SEPARATE_FLAGS = ["-no-kvu", "--no-kv-unified"];
function llamaEngineContext({ command, env }, slots, slotContext) {
  const commands = commandsIn(command).map((each) => argumentsOf(each).flatMap((word) => word.split(/\s+/)));
  const words = commands.flat();
  const ownCommand = commands.findLast((each) => each.slice(0, -1).some((word) => PROGRAM.test(word)));
  const flags = (ownCommand?.slice(ownCommand.findIndex((word) => PROGRAM.test(word))) ?? words).map(
    (word) => word.startsWith("--") ? word.replaceAll("_", "-") : word
  );
  const variable = (name) => words.findLast((word) => word.startsWith(`${name}=`))?.slice(name.length + 1) ?? (env[name] || void 0);
  const setting = (name, ...spellings) => {
    const at = flags.findLastIndex((word) => spellings.includes(word));
    return at < 0 ? variable(name) : flags[at + 1];
  };
  const parallel = setting("LLAMA_ARG_N_PARALLEL", "-np", "--parallel");
  const showsFlags = ownCommand !== void 0 && flags.some((word) => MODEL_FLAGS.includes(word));
  const flag = flags.findLast((word) => [...SHARED_FLAGS, ...SEPARATE_FLAGS].includes(word));
  const switched = variable("LLAMA_ARG_KV_UNIFIED");
  if (parallel === void 0 && !showsFlags && flag === void 0 && switched === void 0) return void 0;
  const isAsked = flag ? SHARED_FLAGS.includes(flag) : /^(1|true|on|enabled)$/.test(switched ?? "");
  const isAutomatic = parallel === void 0 ? showsFlags : parallel === "-1";
  if (!isAsked && !isAutomatic) return slots * slotContext;
  const isCapped = Number(setting("LLAMA_ARG_KV_UNIFIED_PER_SLOT", "--kv-unified-per-slot")) > 0;
  if (!isCapped) return slotContext;
  const size = Number(setting("LLAMA_ARG_CTX_SIZE", "-c", "--ctx-size"));
  return size > 0 ? Math.max(size, slotContext) : slots * slotContext;
}

// src/workloads/llm/dialects.ts
async function tokenize(api, body) {
  const answer = await api.json("/tokenize", body);
  return countIn(answer?.count ?? answer?.tokens?.length);
}
async function versionAt(api, path) {
  return { build: (await api.json(path))?.version };
}
async function anyAboveZero(api, ...gauges) {
  const samples = [...await api.metrics(), ...await api.metricsOfReplicas()].filter(
    ({ name }) => gauges.includes(name)
  );
  return samples.length === 0 ? void 0 : samples.some(({ value }) => value > 0);
}
var llamaCpp = {
  title: "llama.cpp",
  owner: "llamacpp",
  bypassCache: () => ({ cache_prompt: false }),
  shareCache: () => ({ cache_prompt: true }),
  forceLength: () => ({ ignore_eos: true }),
  countText: (api, { model, prompt }) => tokenize(api, { model, content: prompt, add_special: true }),
  async countChat(api, body) {
    const { prompt } = await api.json("/apply-template", body) ?? {};
    return prompt === void 0 ? void 0 : this.countText?.(api, { model: body.model, prompt });
  },
  async capacity(api, launch) {
    const props = await api.json("/props");
    const slots = countIn(props?.total_slots);
    const requestContext = countIn(props?.default_generation_settings?.n_ctx);
    if (!slots || !requestContext) return { slots, requestContext };
    const engineContext = slots === 1 ? requestContext : launch && llamaEngineContext(launch, slots, requestContext);
    if (engineContext) return { slots, requestContext, engineContext };
    const doubt = `Each slot is taken to have a context of its own. If llama-server was started without -np, or with --kv-unified, set "cohort.context" to ${requestContext}.`;
    return { slots, requestContext, engineContext: slots * requestContext, doubt };
  },
  async describe(api) {
    const props = await api.json("/props");
    return { build: props?.build_info, weights: props?.model_path === "none" ? void 0 : props?.model_path };
  },
  async isBusy(api) {
    const slots = await api.json("/slots");
    const gauges = ["llamacpp:requests_processing", "llamacpp:requests_deferred"];
    if (!Array.isArray(slots)) return anyAboveZero(api, ...gauges);
    const others = await api.metricsOfReplicas();
    return slots.some((slot) => slot?.is_processing) || others.some(({ name, value }) => gauges.includes(name) && value > 0);
  }
};
async function modelLength(api) {
  return countIn((await api.json("/v1/models"))?.data?.[0]?.max_model_len);
}
function newSalt() {
  return { cache_salt: randomUUID() };
}
var vllm = {
  title: "vLLM",
  owner: "vllm",
  batches: true,
  bypassCache: newSalt,
  shareCache: newSalt,
  cacheReportFlag: "--enable-prompt-tokens-details",
  // With speculative decoding, some versions refuse `min_tokens`.
  forceLength: () => ({ ignore_eos: true }),
  countText: tokenize,
  countChat: tokenize,
  async capacity(api) {
    const labels = (await api.metrics()).find(({ name }) => name === "vllm:cache_config_info")?.labels ?? "";
    const label = (name) => Number(new RegExp(`[{,]${name}="(\\d+)"`).exec(labels)?.[1]);
    return {
      requestContext: await modelLength(api),
      engineContext: countIn(label("kv_cache_size_tokens") || label("num_gpu_blocks") * label("block_size"))
    };
  },
  describe: (api) => versionAt(api, "/version"),
  isBusy: (api) => anyAboveZero(api, "vllm:num_requests_running", "vllm:num_requests_waiting")
};
var SGLANG_RESERVE = 2;
var sglang = {
  ...vllm,
  title: "SGLang",
  owner: "sglang",
  cacheReportFlag: "--enable-cache-report",
  forceLength: (tokens2) => ({ ignore_eos: true, min_tokens: tokens2 }),
  async capacity(api) {
    const info2 = await api.json("/server_info") ?? await api.json("/get_server_info");
    const length = await modelLength(api);
    return {
      slots: countIn(info2?.max_running_requests),
      engineContext: countIn(info2?.max_total_num_tokens),
      requestContext: length && length - SGLANG_RESERVE
    };
  },
  async describe(api) {
    const info2 = await api.json("/server_info") ?? await api.json("/get_server_info");
    return { build: info2?.version, weights: info2?.model_path };
  },
  // It flushes its cache only while nothing runs or waits, and has gauges only with --enable-metrics.
  async isBusy(api) {
    const { status } = await api.ask("/flush_cache", {});
    if (status === 200 || status === 400) return status === 400;
    return anyAboveZero(api, "sglang:num_running_reqs", "sglang:num_queue_reqs");
  }
};
var koboldCpp = {
  title: "KoboldCpp",
  owner: "koboldcpp",
  caveat: "KoboldCpp waits 350 ms before it streams, polls every 20 ms, and idles for 200 ms after each answer. So ttft and tpot come from the server's own times. Latency and the throughputs include the waits, and itl is not the gap between tokens.",
  reservesOutput: true,
  keepsCache: true,
  openRecords: (api, settings) => new KoboldRecords(api, settings),
  forceLength: () => ({ ban_eos_token: true }),
  countText: async (api, { prompt }) => countIn((await api.json("/api/extra/tokencount", { prompt }))?.value),
  describe: (api) => versionAt(api, "/api/extra/version"),
  // Its `total_slots` is always 1.
  async capacity(api) {
    const context = countIn((await api.json("/api/extra/true_max_context_length"))?.value);
    return { engineContext: context, requestContext: context };
  },
  async isBusy(api) {
    const perf = await api.json("/api/extra/perf");
    return perf && (!perf.idle || Boolean(perf.queue));
  }
};
async function ollamaModel(api, path, name) {
  const { models } = await api.json(path) ?? {};
  return Array.isArray(models) ? models.find((each) => [name, `${name}:latest`].includes(each?.name)) : void 0;
}
var ollama = {
  title: "Ollama",
  countsByUsage: true,
  cutsPrompts: true,
  hidesCache: true,
  hasLoaded: async (api, model) => await ollamaModel(api, "/api/ps", model) !== void 0,
  async capacity(api, _launch, model) {
    return { requestContext: countIn((await ollamaModel(api, "/api/ps", model))?.context_length) };
  },
  async describe(api, model) {
    const digest = (await ollamaModel(api, "/api/tags", model))?.digest;
    return { ...await versionAt(api, "/api/version"), digest };
  }
};
var openAi = {
  title: "an OpenAI-compatible server",
  forceLength: sglang.forceLength
};
var DIALECTS = {
  "llama.cpp": llamaCpp,
  vllm,
  sglang,
  koboldcpp: koboldCpp,
  ollama,
  openai: openAi
};
async function detectDialect(api, owner) {
  const owned = Object.values(DIALECTS).find((dialect) => dialect.owner !== void 0 && dialect.owner === owner);
  if (owned) return owned;
  return (await api.json("/api/version"))?.version ? DIALECTS.ollama : openAi;
}

// src/workloads/llm/served.ts
import { basename as basename2 } from "node:path";
var LONGEST_FACT = 200;
function textOf(value) {
  return typeof value === "string" || typeof value === "number" ? clipped(String(value), LONGEST_FACT) : void 0;
}
function nameOf(value) {
  return typeof value === "string" && value.startsWith("/") ? textOf(basename2(value)) : textOf(value);
}
async function servedBy(api, dialect, model) {
  const { build: build3, weights, digest } = await dialect.describe?.(api, model?.id) ?? {};
  const facts = {
    model: nameOf(weights ?? model?.root ?? model?.id),
    digest: textOf(digest),
    "parameter count": textOf(model?.meta?.n_params),
    "size in bytes": textOf(model?.meta?.size),
    build: textOf(build3)
  };
  return Object.fromEntries(Object.entries(facts).flatMap(([name, value]) => value ? [[name, value]] : []));
}

// src/workloads/llm/expectation.ts
function patternOf(source2) {
  try {
    return source2 === "" ? void 0 : new RegExp(source2, "u");
  } catch {
    return void 0;
  }
}
var expectSchema = mapping({
  contains: text.optional().describe("Text that each reply must hold."),
  matches: parsed("a regular expression, such as ^\\d+$", patternOf).optional().describe("A regular expression that each reply must match.")
});
function requireExpected(reply, { contains, matches }, secrets) {
  const fault = contains !== void 0 && !reply.includes(contains) && `does not contain "${secrets.scrubOutput(contains)}"` || matches?.test(reply) === false && `does not match ${secrets.scrubOutput(`/${matches.source}/`)}`;
  if (!fault) return;
  const start = excerptOf(reply, secrets);
  throw new RequestFailure(`the reply ${fault} (${start ? `it starts: ${start}` : "it is empty"})`);
}

// src/workloads/llm/trace-times.ts
var TIME_UNITS = ["s", "ms", "us", "ns"];
var UNIT_NAMES = {
  s: "seconds",
  ms: "milliseconds",
  us: "microseconds",
  ns: "nanoseconds"
};
var UNIX_SECONDS = { from: 14e8, to: 22e8 };
var LEAST_MEAN_PAUSE_MS = 10;
function perSecond(unit) {
  return 1e3 ** TIME_UNITS.indexOf(unit);
}
function doubtAbout(times, usual) {
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  if (first === last) return void 0;
  const unix = TIME_UNITS.find(
    (unit) => first / perSecond(unit) > UNIX_SECONDS.from && last / perSecond(unit) < UNIX_SECONDS.to
  );
  if (unix) return unix === usual ? void 0 : `they look like Unix times in ${UNIT_NAMES[unix]}`;
  if (usual !== "ms") return void 0;
  if (!times.every(Number.isInteger)) return "they have fractions, as seconds do";
  const meanPause = (last - first) / (new Set(times).size - 1);
  return meanPause < LEAST_MEAN_PAUSE_MS ? "they are as close together as seconds would be" : void 0;
}

// src/workloads/llm/settings.ts
var MOST_TOKENS = 1e7;
var MOST_TURNS = 1e3;
var MOST_INPUTS = 2048;
var APIS = ["chat", "completions", "embeddings"];
var tokens = wholeNumber(1, MOST_TOKENS);
var range = mapping({
  min: tokens.describe("For a range of lengths, the shortest."),
  max: tokens.describe("For a range of lengths, the longest.")
}).refine(({ min, max }) => min <= max, '"min" is above "max". Swap them.');
var lengths = oneOrMore(union([tokens, range])).optional();
var SPEED_FORM = "expected a number from 0.001 to 1,000,000, such as 2 for twice as fast.";
var llm = mapping({
  api: oneOf(APIS).optional().describe("The API to call, by default chat."),
  model: text.optional().describe("The model to ask, by default the only one that the server lists."),
  "api-key": text.optional().describe("A bearer token, such as $API_KEY."),
  headers: headersSchema.optional().describe("Headers for each request."),
  "prompt-tokens": lengths.describe("The size of each generated prompt with its chat template, by default 256."),
  "prefix-tokens": tokens.optional().describe("The size of a system message that all requests share."),
  turns: wholeNumber(1, MOST_TURNS).optional().describe("The requests in each conversation, by default 1."),
  inputs: wholeNumber(1, MOST_INPUTS).optional().describe("The texts in each request for embeddings, by default 1."),
  dataset: text.optional().describe("A file of prompts, from the config's folder."),
  trace: text.optional().describe("A file of recorded requests to replay."),
  speed: quotable(number(SPEED_FORM).min(1e-3, SPEED_FORM).max(1e6, SPEED_FORM)).optional().describe("How many times faster to replay the trace, by default 1."),
  "time-unit": oneOf(TIME_UNITS).optional().describe("The unit of the trace's times, by default its source's."),
  "max-prompt-tokens": tokens.optional().describe("Leaves out the longer prompts of a dataset or a trace."),
  "output-tokens": lengths.describe("The exact length of each answer, which the server must keep."),
  "max-output-tokens": lengths.describe("The most tokens in an answer, by default 256."),
  seed: wholeNumber(0, 2 ** 32 - 1).optional().describe("The seed for prompts, lengths and sampling, by default 0."),
  goodput: mapping({
    ttft: duration.optional().describe("The longest time to first token."),
    tpot: duration.optional().describe("The longest time per output token."),
    latency: duration.optional().describe("The longest time for a whole answer.")
  }).optional().describe("The targets that a request must meet to count towards goodput."),
  expect: expectSchema.optional().describe("Checks that each reply must pass."),
  "compare-answers": trueOrFalse.optional().describe("Whether to compare the answers with the base's, by default true."),
  "extra-body": record(string(), unknown()).optional().describe("More fields for each request, where null removes one.")
});
var cohort = mapping({
  jobs: wholeNumber(1, MOST_CONCURRENCY).optional().describe("The requests that are released together, by default the slots."),
  slots: wholeNumber(1, MOST_CONCURRENCY).optional().describe("The requests that the server works on at once, by default as it reports."),
  context: wholeNumber(1, 1e9).optional().describe("The tokens that all slots hold together, by default as the server reports.")
});
var LLM_KEYS = {
  llm: llm.optional().describe("Requests to an OpenAI-compatible server."),
  cohort: cohort.optional().describe("Releases a batch of llm requests at one moment."),
  ...LOAD_KEYS
};
var SWEPT_KEYS = ["prompt-tokens", "output-tokens", "max-output-tokens"];
function measuresCache({ turns, prefixTokens }) {
  return turns > 1 || prefixTokens > 0;
}

// src/workloads/llm/stream-reader.ts
import { StringDecoder } from "node:string_decoder";

// node_modules/eventsource-parser/dist/index.js
var ParseError = class extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
};
var LF = 10;
var CR = 13;
var SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = true, id, data = "", dataLines = 0, eventType, terminated = false;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = false, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = true, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = true, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = false;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

// src/workloads/llm/decoding.ts
function tokensInFirstChunk({ chunks, bytes, firstBytes }, tokens2) {
  return Math.max(1, Math.min(Math.round(tokens2 * firstBytes / bytes), tokens2 - chunks + 1));
}
var DecodingWatch = class {
  #output;
  /** The output from the end of the reasoning on. */
  #reply;
  #reasoningBytes = 0;
  #lastTokenAt = 0;
  /** A chunk with no bytes is a special token, and cannot be the first. */
  add(at, replyBytes, reasoningBytes, usage) {
    const bytes = replyBytes + reasoningBytes;
    const begin = () => {
      return {
        startedAt: at,
        chunks: 0,
        bytes: 0,
        firstBytes: bytes,
        countedAtStart: countIn(usage?.completion_tokens)
      };
    };
    if (bytes > 0) this.#output ??= begin();
    if (replyBytes > 0) this.#reply ??= begin();
    for (const stretch of [this.#output, this.#reply]) {
      if (!stretch) continue;
      stretch.chunks++;
      stretch.bytes += bytes;
    }
    this.#reasoningBytes += reasoningBytes;
    this.#lastTokenAt = at;
  }
  /** Nothing without a count of the output, or where no chunk shows when the counted tokens were made. */
  finish(usage, finishReason) {
    const output = countIn(usage?.completion_tokens);
    if (!usage || !output) return void 0;
    const reasoning = countIn(usage.completion_tokens_details?.reasoning_tokens ?? usage.reasoning_tokens) ?? 0;
    const isBeside = reasoning > output || usage.total_tokens === Number(usage.prompt_tokens) + output + reasoning;
    const hidesReasoning = this.#reasoningBytes < reasoning;
    const stretch = hidesReasoning || isBeside ? this.#reply : this.#output;
    if (!stretch) return void 0;
    const counted2 = hidesReasoning && !isBeside ? output - reasoning : output;
    const end = finishReason === "stop" && counted2 === stretch.chunks + 1 ? 1 : 0;
    const shownTokens = counted2 - end;
    const { countedAtStart = output } = stretch;
    return {
      seconds: secondsBetween(stretch.startedAt, this.#lastTokenAt),
      tokens: countedAtStart < output ? output - end - countedAtStart : shownTokens - tokensInFirstChunk(stretch, shownTokens),
      shownTokens,
      hidesReasoning
    };
  }
};

// src/workloads/llm/stream-reader.ts
var MOST_EVENT_CHARACTERS = 1e6;
var LINGER_MS = 250;
var ReportedError = class extends RequestFailure {
};
function perSecond2(tokens2 = 0, milliseconds = 0) {
  return tokens2 > 0 && milliseconds > 0 ? tokens2 / milliseconds * 1e3 : void 0;
}
function bytesIn(text2) {
  return text2 ? Buffer.byteLength(String(text2)) : 0;
}
function bytesOfCalls(calls) {
  if (!Array.isArray(calls)) return 0;
  return calls.reduce(
    (sum2, call) => sum2 + (bytesIn(call?.function?.name) + bytesIn(call?.function?.arguments) || 1),
    0
  );
}
function textOfCalls(calls) {
  if (!Array.isArray(calls)) return "";
  return calls.map((call) => `${call?.function?.name ?? ""}${call?.function?.arguments ?? ""}`).join("");
}
var StreamReader = class {
  #secrets;
  #onDone;
  #onFinish;
  #decoder = new StringDecoder();
  #parser = createParser({
    maxBufferSize: MOST_EVENT_CHARACTERS,
    onEvent: (event) => this.#onEvent(event),
    onError: ({ type, field, value = "" }) => {
      if (type === "max-buffer-size-exceeded") {
        throw new RequestFailure(`an event is over the limit of ${counted(MOST_EVENT_CHARACTERS, "character")}`);
      }
      if (field === "error") throw this.#reported(value);
    }
  });
  #start = new BodyExcerpt();
  #gaps = [];
  #decoding = new DecodingWatch();
  #logprobs = [];
  #text = "";
  #output = "";
  #status = 0;
  #events = 0;
  #bytes = 0;
  #headAt = 0;
  #readAt = 0;
  #firstOutputAt;
  #lastOutputAt = 0;
  #isRefusal = false;
  #finishReason;
  #usage;
  #timings;
  doneAt;
  constructor(secrets, onDone, onFinish) {
    this.#onFinish = onFinish;
    this.#secrets = secrets;
    this.#onDone = onDone;
  }
  onStatus(status) {
    this.#status = status;
    this.#headAt = performance.now();
  }
  onData(chunk, arrivedAt) {
    this.#readAt = arrivedAt;
    this.#bytes += chunk.length;
    if (this.#events === 0) this.#start.add(chunk);
    if (this.#status === 200) this.#parser.feed(this.#decoder.write(chunk));
  }
  /** Says how far the stream had come. */
  explain(failure2) {
    if (!(failure2 instanceof RequestTimeout) || this.#status !== 200) return failure2;
    const progress = this.#firstOutputAt === void 0 ? "the stream stalled before its first token" : `the stream stalled or was too slow: its last output, chunk ${this.#gaps.length + 1}, was ${formatSpan(secondsSince(this.#lastOutputAt))} old`;
    return new RequestFailure(`${progress} when ${failure2.message}`);
  }
  /** Throws a `RequestFailure` unless the stream was whole. */
  finish(startedAt) {
    const start = () => this.#start.describe(this.#secrets);
    if (this.#status !== 200) throw new RequestFailure(`expected status 200, but got ${this.#status}${start()}`);
    const doneAt = this.doneAt ?? this.#flush();
    if (doneAt === void 0) {
      if (this.#events === 0) throw new RequestFailure(`the response holds no server-sent events${start()}`);
      throw new RequestFailure(`the stream was cut after ${counted(this.#events, "event")}, before [DONE]`);
    }
    if (!this.#finishReason) throw new RequestFailure("the stream ended with no finish reason");
    const { prompt_tokens, completion_tokens: output, prompt_tokens_details } = this.#usage ?? {};
    const { cache_n, prompt_n, prompt_ms, predicted_n = 0, predicted_ms } = this.#timings ?? {};
    const prompt = countIn(prompt_tokens);
    const hits = prompt_tokens_details?.cached_tokens ?? cache_n;
    const cached = hits === 0 ? hits : countIn(hits);
    return {
      startedAt,
      text: this.#text,
      output: this.#output,
      logprobs: this.#logprobs,
      latency: secondsBetween(startedAt, doneAt),
      ttft: this.#firstOutputAt && secondsBetween(startedAt, this.#firstOutputAt),
      timeToHead: secondsBetween(startedAt, this.#headAt),
      decoding: this.#decoding.finish(this.#usage, this.#finishReason),
      gaps: this.#gaps,
      finishReason: this.#finishReason,
      usage: prompt && (output === 0 || countIn(output)) ? { prompt, output: Number(output), cached } : void 0,
      serverRates: {
        prefill: perSecond2(prompt_n, prompt_ms),
        // The first token comes of the prefill, and `predicted_ms` starts after it.
        decode: perSecond2(predicted_n - 1, predicted_ms)
      },
      events: this.#events,
      bytes: this.#bytes,
      isRefusal: this.#isRefusal || this.#finishReason === "content_filter"
    };
  }
  /** KoboldCpp sends no blank line after [DONE]. Any other unfinished event, unless an error, is part of a cut stream. */
  #flush() {
    try {
      this.#parser.feed("\n\n");
    } catch (error) {
      if (error instanceof ReportedError || !(error instanceof RequestFailure)) throw error;
    }
    return this.doneAt;
  }
  #onEvent({ event, data }) {
    if (this.doneAt !== void 0 || event === "ping" || data === "") return;
    this.#events++;
    if (event === "error") throw this.#reported(data);
    if (data.startsWith("[DONE]")) {
      this.doneAt = this.#readAt;
      this.#onDone();
      return;
    }
    const chunk = this.#parse(data);
    if (chunk.error || chunk.object === "error") {
      const message = chunk.error?.message;
      throw this.#reported(typeof message === "string" ? message : data);
    }
    if (chunk.usage) this.#usage = chunk.usage;
    if (chunk.timings) this.#timings = chunk.timings;
    const choice = chunk.choices?.[0];
    if (!choice) return;
    if (choice.logprobs) this.#logprobs.push(choice.logprobs);
    const { text: text2, delta, finish_reason: reason } = choice;
    const said = text2 || delta?.content || delta?.refusal;
    const replyBytes = bytesIn(said) + bytesOfCalls(delta?.tool_calls);
    const reasoningBytes = bytesIn(delta?.reasoning_content || delta?.reasoning);
    if (replyBytes + reasoningBytes > 0) {
      if (said) this.#text += said;
      this.#output += (delta?.reasoning_content || delta?.reasoning || "") + (said || "") + textOfCalls(delta?.tool_calls);
      if (delta?.refusal) this.#isRefusal = true;
      if (this.#firstOutputAt === void 0) this.#firstOutputAt = this.#readAt;
      else this.#gaps.push(secondsBetween(this.#lastOutputAt, this.#readAt));
      this.#lastOutputAt = this.#readAt;
      this.#decoding.add(this.#readAt, replyBytes, reasoningBytes, chunk.usage);
    } else if ((text2 ?? delta?.content) === "" && !reason && !this.#finishReason) {
      this.#decoding.add(this.#readAt, 0, 0, chunk.usage);
    }
    if (reason === "error" || reason === "abort")
      throw new RequestFailure(`the stream ended with the finish reason "${reason}"`);
    if (!reason || reason === "null") return;
    if (!this.#finishReason) this.#onFinish?.(this.#text);
    this.#finishReason = reason;
  }
  #parse(data) {
    try {
      const chunk = JSON.parse(data);
      if (typeof chunk === "object" && chunk !== null) return chunk;
    } catch {
    }
    throw new RequestFailure(`event ${this.#events} is malformed JSON (${excerptOf(data, this.#secrets)})`);
  }
  #reported(text2) {
    return new ReportedError(`the stream reported an error (${excerptOf(text2, this.#secrets)})`);
  }
};
async function readStream(connection, request2, secrets, dueAt, onFinish) {
  let linger;
  let lingered = false;
  const reader = new StreamReader(
    secrets,
    () => {
      linger = setTimeout(() => {
        lingered = true;
        connection.cancel(new RequestFailure("it stayed open after [DONE]"));
      }, LINGER_MS);
    },
    onFinish
  );
  try {
    await connection.exchange(request2, reader).catch((error) => {
      if (reader.doneAt === void 0) throw reader.explain(error);
    });
    return { ...reader.finish(dueAt ?? connection.startedAt), lingered };
  } finally {
    clearTimeout(linger);
  }
}

// src/workloads/llm/llm-server.ts
var PATHS = { chat: "/v1/chat/completions", completions: "/v1/completions", embeddings: "/v1/embeddings" };
var PROMPT_FIELDS = {
  chat: (messages) => ({ messages }),
  completions: (messages) => ({ prompt: plainText(messages) }),
  embeddings: (messages) => ({ input: messages.map(({ content }) => content) })
};
async function listModels(api, { server, startUp }) {
  const { timeout = 0 } = server ?? {};
  const startedAt = performance.now();
  for (let isFirst = true; ; isFirst = false) {
    const answer = await api.ask("/v1/models");
    if (answer.status === 401) {
      throw new MeasurementError(
        'The server answered /v1/models with status 401. Set "llm.api-key" to a key that it accepts.'
      );
    }
    if (answer.status !== 503) {
      if (startUp && !isFirst) startUp.seconds += secondsSince(startedAt);
      const models = jsonOf(answer)?.data;
      return Array.isArray(models) ? models.filter((model) => typeof model?.id === "string") : [];
    }
    if (secondsSince(startedAt) > timeout) {
      throw new MeasurementError(
        `The server still answered /v1/models with status 503 after ${formatSpan(timeout)}. If it needs longer to load, raise "server.timeout".`
      );
    }
    await pauseBetweenLooks(startedAt);
  }
}
function chooseModel({ model }, listed, target) {
  if (model !== void 0) return expand(model, target.env);
  const names = listed.map(({ id }) => String(id));
  if (names.length <= 1) return names[0];
  throw new MeasurementError(
    `The server has several models (${excerptOf(names.join(", "), target.secrets)}). Name one in "llm.model".`
  );
}
var LlmServer = class _LlmServer {
  dialect;
  model;
  capacity = {};
  /** What the server puts around a prompt. Known only where a request had to load the model. */
  templateTokens = 0;
  #served = {};
  #api;
  #records;
  #benchmark;
  #target;
  /** The same for all requests of a benchmark that measures the prompt cache. */
  #sharedCache;
  constructor(api, benchmark, target, dialect, model) {
    this.#api = api;
    this.#benchmark = benchmark;
    this.#target = target;
    this.dialect = dialect;
    this.model = model;
    this.#records = benchmark.request.api === "embeddings" ? void 0 : dialect.openRecords?.(api, benchmark.request);
    this.#sharedCache = measuresCache(benchmark.request) ? dialect.shareCache?.() : void 0;
  }
  static async meet(api, benchmark, target) {
    const { dialect: named, run: run3 } = target.server ?? {};
    const models = await listModels(api, target);
    const dialect = named ? DIALECTS[named] : await detectDialect(api, models[0]?.owned_by);
    const server = new _LlmServer(api, benchmark, target, dialect, chooseModel(benchmark.request, models, target));
    const launch = run3 === void 0 ? void 0 : { command: expand(run3, target.env), env: target.env };
    await server.#loadModel();
    server.capacity = await dialect.capacity?.(api, launch, server.model) ?? {};
    server.#served = await servedBy(
      api,
      dialect,
      models.find(({ id }) => id === server.model) ?? (models.length === 1 ? models[0] : void 0)
    );
    return server;
  }
  /** For the results. */
  get identity() {
    const { secrets } = this.#target;
    const model = this.model && secrets.scrub(this.model);
    const served = Object.fromEntries(Object.entries(this.#served).map(([name, fact]) => [name, secrets.scrub(fact)]));
    const { temperature, seed } = this.#body([], this.#sampling);
    const sampling = Object.fromEntries(
      Object.entries({ temperature, seed }).filter(([, value]) => typeof value === "number")
    );
    return { server: this.dialect.title, model, api: this.#benchmark.request.api, served, sampling };
  }
  get isChat() {
    return this.#benchmark.request.api === "chat";
  }
  isBusy() {
    return this.dialect.isBusy?.(this.#api) ?? Promise.resolve(void 0);
  }
  request({ messages, outputTokens }, more) {
    const { request: request2 } = this.#benchmark;
    const streaming = { stream: true, stream_options: { include_usage: true }, max_tokens: outputTokens };
    const body = this.#body(messages, {
      ...request2.api !== "embeddings" && streaming,
      ...this.#sampling,
      ...this.#records && { seed: this.#records.seedFor(messages) },
      ...this.#sharedCache ?? this.dialect.bypassCache?.(),
      ...request2.exactOutput && this.dialect.forceLength?.(outputTokens),
      ...more
    });
    return jsonRequest(this.#api.address(PATHS[request2.api]), body);
  }
  /** Times count from `dueAt`, or else from the first byte written. Rejects with a `RequestFailure`. */
  async answer(connection, { messages }, request2, dueAt) {
    const records = this.#records;
    let record2;
    const answer = await readStream(connection, request2, this.#target.secrets, dueAt, (reply) => {
      record2 = records?.read(messages, reply);
      record2?.catch(() => {
      });
    });
    return records ? withRecord(answer, await record2) : answer;
  }
  /** For a server that shows the size of its chat template only by running the model. */
  async learnTemplate() {
    await this.#records?.learnTemplate((messages) => this.#body(messages));
  }
  countText(prompt) {
    return this.dialect.countText?.(this.#api, { model: this.model, prompt });
  }
  countChat(messages) {
    return this.#records?.countPrompt(messages) ?? this.dialect.countChat?.(this.#api, this.#body(messages));
  }
  /** Asks for one token, and gives the size of the prompt as the usage has it. */
  async countByUsage(messages) {
    const { secrets, signal, server } = this.#target;
    const querier = this.#api.querier(Math.max(this.#benchmark.timeout, server?.timeout ?? 0));
    const request2 = this.request({ messages, outputTokens: 1 });
    try {
      return await querier.use(
        signal,
        async (connection) => this.#benchmark.request.api === "embeddings" ? (await readEmbeddings(connection, request2, messages.length, secrets)).promptTokens : (await readStream(connection, request2, secrets)).usage?.prompt
      );
    } catch (error) {
      throw error instanceof RequestFailure ? new MeasurementError(`A small request, to size the prompts, failed: ${error.message}.`) : error;
    }
  }
  /** For a server that loads a model only when a request needs it. That request also shows the size of the template. */
  async #loadModel() {
    const wasLoaded = await this.dialect.hasLoaded?.(this.#api, this.model);
    if (wasLoaded === void 0) return;
    const { startUp } = this.#target;
    const startedAt = performance.now();
    this.templateTokens = (await this.countByUsage(messagesOf("a")) ?? 1) - 1;
    if (startUp && !wasLoaded) startUp.seconds += secondsSince(startedAt);
  }
  /** Otherwise the answers, and so the work, would differ from run to run. */
  get #sampling() {
    const { api, seed } = this.#benchmark.request;
    return api === "embeddings" ? {} : { temperature: 0, seed };
  }
  #body(messages, fields = {}) {
    const { api, extraBody } = this.#benchmark.request;
    const body = { model: this.model, ...PROMPT_FIELDS[api](messages), ...fields, ...extraBody };
    return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
  }
};

// src/workloads/llm/log-probabilities.ts
var RIVALS = 5;
function probabilityFields({ api }) {
  return api === "chat" ? { logprobs: true, top_logprobs: RIVALS } : { logprobs: RIVALS };
}
function listIn(value) {
  return Array.isArray(value) ? value : [];
}
function tokenOf(text2, logarithm, rivals) {
  const probabilities = /* @__PURE__ */ new Map();
  for (const [name, value] of [...rivals, [text2, logarithm]])
    if (typeof value === "number" && Math.exp(value) > 0) probabilities.set(String(name), Math.exp(value));
  return { text: String(text2), probabilities: probabilities.size > 1 ? probabilities : void 0 };
}
function tokensIn(logprobs) {
  const { content, tokens: tokens2, token_logprobs: own, top_logprobs: rivals } = Object(logprobs);
  if (!Array.isArray(content))
    return listIn(tokens2).map((text2, at) => tokenOf(text2, own?.[at], Object.entries(Object(rivals?.[at]))));
  return content.map(Object).map(({ token, logprob, top_logprobs: top }) => {
    const listed = listIn(top).map((rival) => [Object(rival).token, Object(rival).logprob]);
    return tokenOf(token, logprob, listed);
  });
}

// src/workloads/llm/ask-again.ts
var MOST_TOKENS2 = 32;
function withoutFirstWords({ messages, outputTokens }, count) {
  const words = new RegExp(`^(\\s*\\S+\\s+(?=\\S)){0,${count}}`);
  const cut = messages.map(
    (each) => each.role === "user" ? { ...each, content: each.content.replace(words, "") } : each
  );
  return { messages: cut, outputTokens: Math.min(outputTokens, MOST_TOKENS2) };
}
function enoughOf(prompts) {
  const all = Array.from(
    { length: COMPARED_ANSWERS },
    (_, count) => prompts.map((each) => withoutFirstWords(each, count))
  );
  return [...new Map(all.flat().map((each) => [JSON.stringify(each.messages), each])).values()].slice(
    0,
    COMPARED_ANSWERS
  );
}
async function askAgain(benchmark, target, asking) {
  const { request: request2, cohort: cohort2, rate: rate2, timeout } = benchmark;
  const api = new ServerApi(benchmark, target);
  const server = await LlmServer.meet(api, benchmark, target);
  const prompts = enoughOf(asking.prompts);
  let fields = probabilityFields(request2);
  const ask3 = async (connection, prompt) => {
    if (request2.api === "embeddings") {
      const { embeddings } = await readEmbeddings(connection, server.request(prompt), 1, target.secrets);
      return { prompt, vector: vectorOf(embeddings[0]) };
    }
    const { output, logprobs } = await readStream(connection, server.request(prompt, fields), target.secrets);
    return { prompt, text: output, tokens: logprobs.flatMap(tokensIn) };
  };
  const askAll = async (concurrency) => {
    const load = api.load({ concurrency: Math.min(concurrency, prompts.length), allowedFailures: 0, timeout });
    const answers = [];
    let sent = 0;
    const send2 = async (connection) => {
      const at = sent++;
      answers[at] = await ask3(connection, prompts[at]);
    };
    await load.run({ iterations: prompts.length }, send2).finally(() => load.close());
    return answers;
  };
  await api.querier(timeout).use(target.signal, (connection) => ask3(connection, { ...prompts[0], outputTokens: 1 })).catch((error) => {
    if (!(error instanceof RequestFailure)) throw error;
    fields = void 0;
  });
  const inFlight = cohort2 ? cohort2.jobs ?? cohort2.slots ?? server.capacity.slots ?? 1 : rate2 ? 1 : benchmark.concurrency;
  return { underLoad: await askAll(inFlight), alone: asking.isControl ? await askAll(1) : void 0 };
}

// src/workloads/llm/cohort-workload.ts
import { setTimeout as sleep5 } from "node:timers/promises";

// src/workloads/llm/answer-tally.ts
var MOST_ONE_PIECE_SHARE = 0.1;
function cameInOnePiece({ latency: latency2, gaps }) {
  const betweenReads = gaps.filter((gap) => gap > 0);
  const span = betweenReads.reduce((sum2, gap) => sum2 + gap, 0);
  return betweenReads.length <= gaps.length / 2 && span <= MOST_ONE_PIECE_SHARE * latency2;
}
function timePerToken(answer) {
  const { decoding, usage } = answer;
  if (!usage || !decoding || decoding.tokens < 1 || decoding.seconds === 0) return void 0;
  return decoding.isServerTimed || !cameInOnePiece(answer) ? decoding.seconds / decoding.tokens : void 0;
}
function mostTimePerToken({ latency: latency2, usage }) {
  return usage && usage.output > 1 ? latency2 / (usage.output - 1) : 0;
}
function pushKnown(samples, value, request2) {
  if (value !== void 0) samples.push(value, request2);
}
var AnswerTally = class {
  #series;
  #request;
  #tokens = { prompt: 0, output: 0 };
  #totals = { events: 0, bytes: 0 };
  #answers = {
    all: 0,
    truncated: 0,
    good: 0,
    withoutUsage: 0,
    withoutOutput: 0,
    untimed: 0,
    inOnePiece: 0,
    lingered: 0,
    refused: 0,
    empty: 0
  };
  constructor(series, request2) {
    this.#series = series;
    this.#request = request2;
  }
  /** `request` is its number in the recording. */
  add(answer, request2) {
    if (answer.isRefusal) return void this.#answers.refused++;
    const series = this.#series;
    const { latency: latency2, ttft, usage, decoding, serverRates } = answer;
    const tpot = timePerToken(answer);
    this.#answers.all++;
    series.latency.push(latency2, request2);
    pushKnown(series.ttft, ttft, request2);
    pushKnown(series.tpot, tpot, request2);
    for (const gap of answer.gaps) series.itl.push(gap, request2);
    pushKnown(series.decode_rate, tpot && 1 / tpot, request2);
    pushKnown(series.server_prefill_rate, serverRates.prefill, request2);
    pushKnown(series.server_decode_rate, serverRates.decode, request2);
    if (usage) {
      series.prompt_tokens.push(usage.prompt, request2);
      series.output_tokens.push(usage.output, request2);
      if (!decoding?.hidesReasoning) pushKnown(series.prefill_rate, ttft && usage.prompt / ttft, request2);
      for (const kind of ["prompt", "output"]) this.#tokens[kind] += usage[kind];
    } else this.#answers.withoutUsage++;
    this.#totals.events += answer.events;
    this.#totals.bytes += answer.bytes;
    if (answer.hidesTtft) this.#answers.untimed++;
    else if (ttft === void 0) this.#answers.withoutOutput++;
    else if (tpot === void 0 && usage && (decoding?.shownTokens ?? 0) > 1) this.#answers.inOnePiece++;
    if (answer.finishReason === "length") this.#answers.truncated++;
    if (answer.lingered) this.#answers.lingered++;
    if (ttft === void 0 && !answer.hidesTtft && !this.#request.exactOutput && (usage?.output ?? 0) <= 1)
      this.#answers.empty++;
    const { targets } = this.#request;
    const meets = (value, target = Number.POSITIVE_INFINITY) => value <= target;
    if (targets && meets(latency2, targets.latency) && meets(ttft ?? latency2, targets.ttft) && meets(tpot ?? mostTimePerToken(answer), targets.tpot)) {
      this.#answers.good++;
    }
  }
  /** Adds the values of the whole run, and gives its notes. Throws a `MeasurementError` if it timed no real answers. */
  finish({ passedShare, seconds, dropped }) {
    const series = this.#series;
    const { prompt, output } = this.#tokens;
    const { all, truncated, good, withoutUsage, untimed, refused, empty } = this.#answers;
    if (refused + empty > (all + refused) / 2) {
      throw new MeasurementError(
        `The model refused, or said nothing, in ${refused + empty} of ${counted(all + refused, "answer")}, so the times are not those of real answers. Check the prompts, the chat template and any content filter.`
      );
    }
    if (untimed > all / 2) {
      throw new MeasurementError(
        `${untimed} of ${counted(all, "answer")} have no ttft: KoboldCpp waits before it streams, and its own times could not be tied to them. Reach the server and its /api/extra/perf with no proxy between, take "seed" out of "extra-body", or try "api: completions", which needs no template. Or set "server.dialect" to openai, which times the stream with its wait.`
      );
    }
    const { targets, exactOutput } = this.#request;
    series.throughput.push(all / seconds);
    series.events.push(this.#totals.events);
    series.bytes.push(this.#totals.bytes);
    series.succeeded.push(passedShare);
    pushKnown(series.dropped, dropped);
    if (targets && !(targets.tpot && withoutUsage)) series.goodput.push(good / seconds);
    if (!exactOutput) {
      series.stopped.push((all - truncated) / all);
      series.truncated.push(truncated / all);
    }
    if (withoutUsage === 0) {
      series.output_throughput.push(output / seconds);
      series.total_throughput.push((prompt + output) / seconds);
      series.total_prompt_tokens.push(prompt);
      series.total_output_tokens.push(output);
      series.total_tokens.push(prompt + output);
    }
    return this.#notes();
  }
  #notes() {
    const { all, withoutUsage, withoutOutput, untimed, inOnePiece, lingered, refused } = this.#answers;
    const some = (count) => `${count} of ${counted(all, "answer")}`;
    const unchecked = this.#request.exactOutput ? ', and "output-tokens" could not be checked' : "";
    return [
      withoutUsage && caution(
        "no-usage",
        `The server reported no usage for ${some(withoutUsage)}, so the metrics that need token counts are left out${unchecked}.`
      ),
      withoutOutput && caution("no-output", `${some(withoutOutput)} had no output, and so no ttft or tpot.`),
      untimed && caution(
        "untimed-answers",
        `${some(untimed)} have no ttft, as the server's own times could not be tied to them.`
      ),
      refused && caution("refusals", `The model refused ${counted(refused, "request")}. A refusal is not timed.`),
      inOnePiece && caution(
        "answer-in-one-piece",
        `${some(inOnePiece)} came in one piece, and so have no tpot. Something may be buffering the stream.`
      ),
      lingered && caution(
        "stream-left-open",
        `${some(lingered)} stayed open after [DONE]. Pacenote waited ${LINGER_MS} ms for each to end, which is no part of latency but lowers the throughputs.`
      )
    ].filter((note) => typeof note === "object");
  }
};

// src/workloads/llm/hidden-cache.ts
var REMEMBERED_PROMPTS = 8;
var HiddenCache = class {
  #server;
  #recent = [];
  #promptTokens = 0;
  #sharedTokens = 0;
  constructor(server) {
    this.#server = server;
  }
  add({ messages }, { usage }) {
    const { dialect, templateTokens: templateTokens2 } = this.#server;
    if (!dialect.hidesCache || !usage || usage.cached) return;
    const text2 = plainText(messages);
    const shared = Math.max(0, ...this.#recent.map((earlier) => sharedStart(text2, earlier)));
    this.#promptTokens += usage.prompt;
    this.#sharedTokens += templateTokens2 + (usage.prompt - templateTokens2) * shared / text2.length;
    if (this.#recent.push(text2) > REMEMBERED_PROMPTS) this.#recent.shift();
  }
  /** Of the prompt tokens. Absent for a server that does not hide its cache. */
  get share() {
    return this.#promptTokens > 0 ? this.#sharedTokens / this.#promptTokens : void 0;
  }
};

// src/workloads/llm/cache-tally.ts
var LEAST_NOTED_SHARE = 0.1;
var CacheTally = class {
  #server;
  #settings;
  #series;
  #hidden;
  #promptTokens = 0;
  /** Absent until the server reports it. Some leave it out of an answer that had no hit. */
  #cachedTokens;
  #seenBefore = 0;
  constructor(server, settings, series) {
    this.#server = server;
    this.#settings = settings;
    this.#series = series;
    this.#hidden = new HiddenCache(server);
  }
  /** `turn` counts from 1. */
  add(question, answer, turn, request2) {
    const { usage, ttft } = answer;
    const series = this.#series;
    if (this.#settings.turns > 1 && ttft !== void 0)
      (turn === 1 ? series.first_turn_ttft : series.later_turn_ttft).push(ttft, request2);
    this.#hidden.add(question, answer);
    this.#promptTokens += usage?.prompt ?? 0;
    if (usage?.cached === void 0) return;
    this.#cachedTokens = (this.#cachedTokens ?? 0) + usage.cached;
    if (turn === 1 && usage.cached >= usage.prompt - 1) this.#seenBefore++;
  }
  finish() {
    if (!measuresCache(this.#settings)) return this.#unwantedHits();
    if (this.#cachedTokens === void 0) return [this.#unreported()];
    this.#series.cached_share.push(this.#cachedTokens / this.#promptTokens);
    if (this.#seenBefore === 0) return [];
    return [
      caution(
        "prompts-seen-before",
        `The server already had the whole of ${counted(this.#seenBefore, "first prompt")} in its cache, probably from an earlier run, so cached_share and ttft look better than they are. Start it anew, or let "server.run" launch it.`
      )
    ];
  }
  #unreported() {
    const { dialect } = this.#server;
    const { share } = this.#hidden;
    const estimate = share === void 0 ? "" : ` By how the prompts begin, it could have been up to about ${formatPercent(share)}.`;
    const advice = dialect.cacheReportFlag ? ` If its cache is on, launch it with ${dialect.cacheReportFlag}.` : "";
    return info(
      "cache-unreported",
      `The server did not say how much it took from its prompt cache, so there is no cached_share.${estimate}${advice}`
    );
  }
  #unwantedHits() {
    const [cached, prompt] = [this.#cachedTokens, this.#promptTokens];
    const { keepsCache } = this.#server.dialect;
    if (cached && (!keepsCache || cached / prompt >= LEAST_NOTED_SHARE)) {
      const advice = keepsCache ? "It always keeps the start of its template" : "Turn the cache off where the server is launched";
      return [
        caution(
          "prompt-cache-used",
          `The server took ${formatPercent(cached / prompt)} of the prompt tokens (${cached} of ${prompt}) from its prompt cache, so ttft and prefill_rate look better than they are. ${advice}.`
        )
      ];
    }
    const { share = 0 } = this.#hidden;
    if (share < LEAST_NOTED_SHARE) return [];
    return [
      caution(
        "prompt-cache-hidden",
        `${this.#server.dialect.title} may have taken about ${formatPercent(share)} of the prompt tokens from its prompt cache: they are the chat template, or repeat the start of an earlier prompt. It neither reports that cache nor turns it off, so ttft and prefill_rate may look better than they are.`
      )
    ];
  }
};

// src/workloads/llm/checks.ts
function lengthAdvice({ dialect }, { finishReason }) {
  if (finishReason === "length") {
    return "It may have run out of context, or have a limit of its own. Give it more context, or lower the prompt or output tokens.";
  }
  const cause = dialect.forceLength ? `It ignored ${Object.keys(dialect.forceLength(1)).join(" and ")}. Check "server.dialect", or put the field that bans end-of-sequence in "extra-body". Otherwise use` : `${dialect.title} cannot ban end-of-sequence. Use`;
  return `${cause} "max-output-tokens", which lets the model stop.`;
}
function requireLength(answer, { outputTokens }, { exactOutput, trace }, server) {
  const { usage, finishReason } = answer;
  if (!exactOutput || (usage ? usage.output === outputTokens : finishReason === "length")) return;
  const found2 = usage ? `gave ${counted(usage.output, "token")}` : "stopped by itself";
  throw new MeasurementError(
    `The server did not honour ${trace ? "the trace's output length" : '"output-tokens"'}: it ${found2} where ${outputTokens} were asked for. ${lengthAdvice(server, answer)}`
  );
}
function sizeNote(asked, found2) {
  if (!asked || !found2 || found2 === asked) return void 0;
  return caution(
    "prompt-size-differs",
    `The server's usage shows a prompt of ${counted(found2, "token")} where its tokenizer had counted ${asked}.`
  );
}
function serverNotes({ dialect }, inFlight, slots, fix) {
  const batches = slots === void 0 ? dialect.batches : slots > 1;
  const server = slots === void 0 ? "a server that batches" : `a server with ${slots} slots`;
  return [
    ...dialect.caveat ? [caution("server-caveat", dialect.caveat)] : [],
    ...inFlight === 1 && batches ? [info("no-batching", `One request at a time against ${server} says nothing of batching. ${fix}`)] : []
  ];
}

// src/workloads/llm/lengths.ts
function shortest(length) {
  return typeof length === "number" ? length : length.min;
}
function longest(length) {
  return typeof length === "number" ? length : length.max;
}
function drawLength(length, random) {
  return shortest(length) + Math.floor(random() * (longest(length) - shortest(length) + 1));
}

// src/workloads/llm/room.ts
function requireRoom2(promptTokens, outputTokens, context, advice) {
  if (context === void 0 || promptTokens + outputTokens <= context) return;
  throw new MeasurementError(
    `A request cannot fit its context: ${promptTokens} prompt and ${outputTokens} output tokens need ${promptTokens + outputTokens}, and it has ${context}. ${advice}`
  );
}
function requireRoomFor(server, request2, sizes) {
  const { capacity, dialect, templateTokens: templateTokens2 } = server;
  const { api, exactOutput, turns, prefixTokens } = request2;
  const context = capacity.requestContext;
  if (sizes === void 0) return;
  if (Array.isArray(sizes)) {
    for (const { line, promptTokens, outputTokens } of sizes) {
      const advice2 = `It is in line ${line} of the trace. Set "max-prompt-tokens" to leave out such requests, or give the server more context.`;
      requireRoom2(promptTokens, exactOutput || dialect.reservesOutput ? outputTokens : 1, context, advice2);
    }
    return;
  }
  const cap = longest(request2.outputTokens);
  const output = api === "embeddings" ? 0 : exactOutput || dialect.reservesOutput ? cap : 1;
  const eachLaterTurn = (dialect.cutsPrompts ? cap : output) + templateTokens2 + longest(sizes);
  const advice = turns > 1 ? `That is the last of ${turns} turns, which holds all the others. Lower "turns" or the token counts, or give the server more context.` : 'Lower "prompt-tokens" or "output-tokens", or give the server more context.';
  requireRoom2(prefixTokens + longest(sizes) + (turns - 1) * eachLaterTurn, output, context, advice);
}

// src/workloads/llm/cohort-plan.ts
function planCohort({ cohort: cohort2 = {}, request: request2 }, { dialect, capacity }) {
  if (!dialect.countText && !dialect.countsByUsage) {
    throw new MeasurementError(
      `A cohort needs exact token counts, which ${dialect.title} does not give. Use "concurrency" instead, or set "server.dialect" if the server is another.`
    );
  }
  const slots = cohort2.slots ?? capacity.slots;
  if (slots === void 0) {
    throw new MeasurementError(
      `${dialect.title} does not tell how many requests it works on at once. Set "cohort.slots" to that number.`
    );
  }
  const replicas = slots / (capacity.slots ?? slots);
  if (replicas < 1) {
    throw new MeasurementError(
      `"cohort.slots" is ${slots}, but the server has ${capacity.slots}. Remove "slots", or launch the server with ${slots}.`
    );
  }
  const {
    jobs = slots,
    context: engineContext = capacity.engineContext && Math.floor(replicas * capacity.engineContext)
  } = cohort2;
  const active = Math.min(jobs, slots);
  const limits = [engineContext && Math.floor(engineContext / active), capacity.requestContext].filter(
    (limit) => limit !== void 0
  );
  const jobContext = limits.length > 0 ? Math.min(...limits) : void 0;
  const outputTokens = longest(request2.outputTokens);
  if (request2.promptTokens === void 0 && engineContext === void 0) {
    throw new MeasurementError(
      `${dialect.title} does not tell the size of its context. Set "prompt-tokens" or "cohort.context".`
    );
  }
  const promptTokens = longest(request2.promptTokens ?? Math.max((jobContext ?? 0) - outputTokens, 1));
  const division = engineContext === void 0 ? "" : `The engine holds ${engineContext} tokens, for ${counted(active, "job")} at once. `;
  requireRoom2(
    promptTokens,
    outputTokens,
    jobContext,
    `${division}Lower "prompt-tokens" or "output-tokens", or launch the server with more context or fewer slots.`
  );
  const overflow = jobs - active;
  return {
    jobs,
    slots,
    overflow,
    waves: Math.ceil(jobs / slots),
    engineContext,
    jobContext,
    promptTokens,
    outputTokens
  };
}

// src/workloads/llm/cut-prompts.ts
var TEMPLATE_ADVICE = "Give the model a chat template that takes one (for Ollama, a TEMPLATE with {{ .System }})";
function droppedPrefixError() {
  return new MeasurementError(
    `The server leaves out the system message, which holds the shared prefix. ${TEMPLATE_ADVICE}, or use "api: completions".`
  );
}
function cutPromptError(tokens2) {
  return new MeasurementError(
    `The server cut a prompt that was over its context, and read only ${counted(tokens2, "token")} of it. Give it more context (for Ollama, with OLLAMA_CONTEXT_LENGTH), or send shorter prompts.`
  );
}
function requireWholePrompt({ dialect, capacity }, question, tokens2, inputs = 1) {
  if (dialect.reservesOutput && tokens2 !== void 0) {
    const advice = `${dialect.title} cut the prompt to fit. Give it more context, or lower the prompt or output tokens.`;
    requireRoom2(tokens2, question.outputTokens, capacity.requestContext, advice);
  }
  if (!dialect.cutsPrompts || tokens2 === void 0) return;
  const { requestContext = Number.POSITIVE_INFINITY } = capacity;
  const least = question.leastTokens ?? wordsIn2(plainText(question.messages));
  if (tokens2 >= inputs * requestContext) throw cutPromptError(tokens2);
  if (tokens2 >= least) return;
  const error = cutPromptError(tokens2);
  if (question.messages[0]?.role === "system")
    error.message += ` Or it left out the system message. ${TEMPLATE_ADVICE}.`;
  throw error;
}

// src/workloads/llm/metrics.ts
var TOKENS = { unit: "tokens", better: "lower" };
var OUTPUT_TOKENS = { unit: "tokens", better: "unknown" };
var TOKEN_RATE = { unit: "tokens/s", better: "higher" };
var LLM_METRICS = {
  latency: { unit: "s", better: "lower" },
  ttft: { unit: "s", better: "lower" },
  first_turn_ttft: { unit: "s", better: "lower" },
  later_turn_ttft: { unit: "s", better: "lower" },
  tpot: { unit: "s", better: "lower" },
  itl: { unit: "s", better: "lower" },
  prompt_tokens: TOKENS,
  output_tokens: OUTPUT_TOKENS,
  prefill_rate: TOKEN_RATE,
  decode_rate: TOKEN_RATE,
  server_prefill_rate: TOKEN_RATE,
  server_decode_rate: TOKEN_RATE,
  throughput: { unit: "req/s", better: "higher" },
  goodput: { unit: "req/s", better: "higher" },
  output_throughput: TOKEN_RATE,
  total_throughput: TOKEN_RATE,
  total_prompt_tokens: TOKENS,
  total_output_tokens: OUTPUT_TOKENS,
  total_tokens: OUTPUT_TOKENS,
  cached_share: { unit: RATIO, better: "higher" },
  events: { unit: "events", better: "lower" },
  bytes: { unit: "B", better: "lower" },
  succeeded: { unit: RATIO, better: "higher" },
  stopped: { unit: RATIO, better: "higher" },
  truncated: { unit: RATIO, better: "lower" },
  dropped: { unit: "req", better: "lower" }
};
var COHORT_METRICS = {
  ...LLM_METRICS,
  cohort_latency: { unit: "s", better: "lower" },
  jobs_per_hour: { unit: "jobs", better: "higher" }
};
var EMBEDDING_METRICS = {
  latency: LLM_METRICS.latency,
  prompt_tokens: TOKENS,
  throughput: LLM_METRICS.throughput,
  goodput: LLM_METRICS.goodput,
  input_throughput: { unit: "inputs/s", better: "higher" },
  total_throughput: TOKEN_RATE,
  total_prompt_tokens: TOKENS,
  bytes: LLM_METRICS.bytes,
  succeeded: LLM_METRICS.succeeded,
  dropped: LLM_METRICS.dropped
};

// src/workloads/llm/json-records.ts
import { createReadStream } from "node:fs";

// node_modules/@streamparser/json/dist/mjs/utils/bufferedString.js
var NonBufferedString = class {
  constructor() {
    this.decoder = new TextDecoder("utf-8", { fatal: true });
    this.pending = [];
    this.string = "";
    this.byteLength = 0;
  }
  appendChar(char) {
    this.pending.push(String.fromCharCode(char));
    this.byteLength += 1;
  }
  appendBuf(buf, start = 0, end = buf.length) {
    this.pending.push(this.decoder.decode(buf.subarray(start, end)));
    this.byteLength += end - start;
  }
  appendCharCode(code) {
    this.pending.push(String.fromCharCode(code));
  }
  reset() {
    this.pending = [];
    this.string = "";
    this.byteLength = 0;
  }
  // Folds only the pieces appended since the last call into `string`, so
  // repeated calls (one per chunk when emitting partial tokens) stay linear
  // overall instead of re-joining the whole accumulated string every time.
  toString() {
    if (this.pending.length > 0) {
      this.string += this.pending.join("");
      this.pending = [];
    }
    return this.string;
  }
};
var BufferedString = class {
  /**
   * @param bufferSize The size, in bytes, of the buffer to accumulate into.
   */
  constructor(bufferSize) {
    this.decoder = new TextDecoder("utf-8", { fatal: true });
    this.bufferOffset = 0;
    this.string = "";
    this.byteLength = 0;
    this.buffer = new Uint8Array(bufferSize);
  }
  appendChar(char) {
    if (this.bufferOffset >= this.buffer.length)
      this.flushStringBuffer();
    this.buffer[this.bufferOffset++] = char;
    this.byteLength += 1;
  }
  appendBuf(buf, start = 0, end = buf.length) {
    const size = end - start;
    if (this.bufferOffset + size > this.buffer.length)
      this.flushStringBuffer();
    if (size > this.buffer.length) {
      this.string += this.decoder.decode(buf.subarray(start, end));
      this.byteLength += size;
      return;
    }
    this.buffer.set(buf.subarray(start, end), this.bufferOffset);
    this.bufferOffset += size;
    this.byteLength += size;
  }
  appendCharCode(code) {
    this.flushStringBuffer();
    this.string += String.fromCharCode(code);
  }
  flushStringBuffer() {
    this.string += this.decoder.decode(this.buffer.subarray(0, this.bufferOffset));
    this.bufferOffset = 0;
  }
  reset() {
    this.string = "";
    this.bufferOffset = 0;
    this.byteLength = 0;
  }
  toString() {
    this.flushStringBuffer();
    return this.string;
  }
};

// node_modules/@streamparser/json/dist/mjs/utils/types/tokenType.js
var TokenType;
(function(TokenType2) {
  TokenType2[TokenType2["LEFT_BRACE"] = 0] = "LEFT_BRACE";
  TokenType2[TokenType2["RIGHT_BRACE"] = 1] = "RIGHT_BRACE";
  TokenType2[TokenType2["LEFT_BRACKET"] = 2] = "LEFT_BRACKET";
  TokenType2[TokenType2["RIGHT_BRACKET"] = 3] = "RIGHT_BRACKET";
  TokenType2[TokenType2["COLON"] = 4] = "COLON";
  TokenType2[TokenType2["COMMA"] = 5] = "COMMA";
  TokenType2[TokenType2["TRUE"] = 6] = "TRUE";
  TokenType2[TokenType2["FALSE"] = 7] = "FALSE";
  TokenType2[TokenType2["NULL"] = 8] = "NULL";
  TokenType2[TokenType2["STRING"] = 9] = "STRING";
  TokenType2[TokenType2["NUMBER"] = 10] = "NUMBER";
  TokenType2[TokenType2["SEPARATOR"] = 11] = "SEPARATOR";
})(TokenType || (TokenType = {}));
var tokenType_default = TokenType;

// node_modules/@streamparser/json/dist/mjs/utils/utf-8.js
var charset;
(function(charset2) {
  charset2[charset2["BACKSPACE"] = 8] = "BACKSPACE";
  charset2[charset2["FORM_FEED"] = 12] = "FORM_FEED";
  charset2[charset2["NEWLINE"] = 10] = "NEWLINE";
  charset2[charset2["CARRIAGE_RETURN"] = 13] = "CARRIAGE_RETURN";
  charset2[charset2["TAB"] = 9] = "TAB";
  charset2[charset2["SPACE"] = 32] = "SPACE";
  charset2[charset2["EXCLAMATION_MARK"] = 33] = "EXCLAMATION_MARK";
  charset2[charset2["QUOTATION_MARK"] = 34] = "QUOTATION_MARK";
  charset2[charset2["NUMBER_SIGN"] = 35] = "NUMBER_SIGN";
  charset2[charset2["DOLLAR_SIGN"] = 36] = "DOLLAR_SIGN";
  charset2[charset2["PERCENT_SIGN"] = 37] = "PERCENT_SIGN";
  charset2[charset2["AMPERSAND"] = 38] = "AMPERSAND";
  charset2[charset2["APOSTROPHE"] = 39] = "APOSTROPHE";
  charset2[charset2["LEFT_PARENTHESIS"] = 40] = "LEFT_PARENTHESIS";
  charset2[charset2["RIGHT_PARENTHESIS"] = 41] = "RIGHT_PARENTHESIS";
  charset2[charset2["ASTERISK"] = 42] = "ASTERISK";
  charset2[charset2["PLUS_SIGN"] = 43] = "PLUS_SIGN";
  charset2[charset2["COMMA"] = 44] = "COMMA";
  charset2[charset2["HYPHEN_MINUS"] = 45] = "HYPHEN_MINUS";
  charset2[charset2["FULL_STOP"] = 46] = "FULL_STOP";
  charset2[charset2["SOLIDUS"] = 47] = "SOLIDUS";
  charset2[charset2["DIGIT_ZERO"] = 48] = "DIGIT_ZERO";
  charset2[charset2["DIGIT_ONE"] = 49] = "DIGIT_ONE";
  charset2[charset2["DIGIT_TWO"] = 50] = "DIGIT_TWO";
  charset2[charset2["DIGIT_THREE"] = 51] = "DIGIT_THREE";
  charset2[charset2["DIGIT_FOUR"] = 52] = "DIGIT_FOUR";
  charset2[charset2["DIGIT_FIVE"] = 53] = "DIGIT_FIVE";
  charset2[charset2["DIGIT_SIX"] = 54] = "DIGIT_SIX";
  charset2[charset2["DIGIT_SEVEN"] = 55] = "DIGIT_SEVEN";
  charset2[charset2["DIGIT_EIGHT"] = 56] = "DIGIT_EIGHT";
  charset2[charset2["DIGIT_NINE"] = 57] = "DIGIT_NINE";
  charset2[charset2["COLON"] = 58] = "COLON";
  charset2[charset2["SEMICOLON"] = 59] = "SEMICOLON";
  charset2[charset2["LESS_THAN_SIGN"] = 60] = "LESS_THAN_SIGN";
  charset2[charset2["EQUALS_SIGN"] = 61] = "EQUALS_SIGN";
  charset2[charset2["GREATER_THAN_SIGN"] = 62] = "GREATER_THAN_SIGN";
  charset2[charset2["QUESTION_MARK"] = 63] = "QUESTION_MARK";
  charset2[charset2["COMMERCIAL_AT"] = 64] = "COMMERCIAL_AT";
  charset2[charset2["LATIN_CAPITAL_LETTER_A"] = 65] = "LATIN_CAPITAL_LETTER_A";
  charset2[charset2["LATIN_CAPITAL_LETTER_B"] = 66] = "LATIN_CAPITAL_LETTER_B";
  charset2[charset2["LATIN_CAPITAL_LETTER_C"] = 67] = "LATIN_CAPITAL_LETTER_C";
  charset2[charset2["LATIN_CAPITAL_LETTER_D"] = 68] = "LATIN_CAPITAL_LETTER_D";
  charset2[charset2["LATIN_CAPITAL_LETTER_E"] = 69] = "LATIN_CAPITAL_LETTER_E";
  charset2[charset2["LATIN_CAPITAL_LETTER_F"] = 70] = "LATIN_CAPITAL_LETTER_F";
  charset2[charset2["LATIN_CAPITAL_LETTER_G"] = 71] = "LATIN_CAPITAL_LETTER_G";
  charset2[charset2["LATIN_CAPITAL_LETTER_H"] = 72] = "LATIN_CAPITAL_LETTER_H";
  charset2[charset2["LATIN_CAPITAL_LETTER_I"] = 73] = "LATIN_CAPITAL_LETTER_I";
  charset2[charset2["LATIN_CAPITAL_LETTER_J"] = 74] = "LATIN_CAPITAL_LETTER_J";
  charset2[charset2["LATIN_CAPITAL_LETTER_K"] = 75] = "LATIN_CAPITAL_LETTER_K";
  charset2[charset2["LATIN_CAPITAL_LETTER_L"] = 76] = "LATIN_CAPITAL_LETTER_L";
  charset2[charset2["LATIN_CAPITAL_LETTER_M"] = 77] = "LATIN_CAPITAL_LETTER_M";
  charset2[charset2["LATIN_CAPITAL_LETTER_N"] = 78] = "LATIN_CAPITAL_LETTER_N";
  charset2[charset2["LATIN_CAPITAL_LETTER_O"] = 79] = "LATIN_CAPITAL_LETTER_O";
  charset2[charset2["LATIN_CAPITAL_LETTER_P"] = 80] = "LATIN_CAPITAL_LETTER_P";
  charset2[charset2["LATIN_CAPITAL_LETTER_Q"] = 81] = "LATIN_CAPITAL_LETTER_Q";
  charset2[charset2["LATIN_CAPITAL_LETTER_R"] = 82] = "LATIN_CAPITAL_LETTER_R";
  charset2[charset2["LATIN_CAPITAL_LETTER_S"] = 83] = "LATIN_CAPITAL_LETTER_S";
  charset2[charset2["LATIN_CAPITAL_LETTER_T"] = 84] = "LATIN_CAPITAL_LETTER_T";
  charset2[charset2["LATIN_CAPITAL_LETTER_U"] = 85] = "LATIN_CAPITAL_LETTER_U";
  charset2[charset2["LATIN_CAPITAL_LETTER_V"] = 86] = "LATIN_CAPITAL_LETTER_V";
  charset2[charset2["LATIN_CAPITAL_LETTER_W"] = 87] = "LATIN_CAPITAL_LETTER_W";
  charset2[charset2["LATIN_CAPITAL_LETTER_X"] = 88] = "LATIN_CAPITAL_LETTER_X";
  charset2[charset2["LATIN_CAPITAL_LETTER_Y"] = 89] = "LATIN_CAPITAL_LETTER_Y";
  charset2[charset2["LATIN_CAPITAL_LETTER_Z"] = 90] = "LATIN_CAPITAL_LETTER_Z";
  charset2[charset2["LEFT_SQUARE_BRACKET"] = 91] = "LEFT_SQUARE_BRACKET";
  charset2[charset2["REVERSE_SOLIDUS"] = 92] = "REVERSE_SOLIDUS";
  charset2[charset2["RIGHT_SQUARE_BRACKET"] = 93] = "RIGHT_SQUARE_BRACKET";
  charset2[charset2["CIRCUMFLEX_ACCENT"] = 94] = "CIRCUMFLEX_ACCENT";
  charset2[charset2["LOW_LINE"] = 95] = "LOW_LINE";
  charset2[charset2["GRAVE_ACCENT"] = 96] = "GRAVE_ACCENT";
  charset2[charset2["LATIN_SMALL_LETTER_A"] = 97] = "LATIN_SMALL_LETTER_A";
  charset2[charset2["LATIN_SMALL_LETTER_B"] = 98] = "LATIN_SMALL_LETTER_B";
  charset2[charset2["LATIN_SMALL_LETTER_C"] = 99] = "LATIN_SMALL_LETTER_C";
  charset2[charset2["LATIN_SMALL_LETTER_D"] = 100] = "LATIN_SMALL_LETTER_D";
  charset2[charset2["LATIN_SMALL_LETTER_E"] = 101] = "LATIN_SMALL_LETTER_E";
  charset2[charset2["LATIN_SMALL_LETTER_F"] = 102] = "LATIN_SMALL_LETTER_F";
  charset2[charset2["LATIN_SMALL_LETTER_G"] = 103] = "LATIN_SMALL_LETTER_G";
  charset2[charset2["LATIN_SMALL_LETTER_H"] = 104] = "LATIN_SMALL_LETTER_H";
  charset2[charset2["LATIN_SMALL_LETTER_I"] = 105] = "LATIN_SMALL_LETTER_I";
  charset2[charset2["LATIN_SMALL_LETTER_J"] = 106] = "LATIN_SMALL_LETTER_J";
  charset2[charset2["LATIN_SMALL_LETTER_K"] = 107] = "LATIN_SMALL_LETTER_K";
  charset2[charset2["LATIN_SMALL_LETTER_L"] = 108] = "LATIN_SMALL_LETTER_L";
  charset2[charset2["LATIN_SMALL_LETTER_M"] = 109] = "LATIN_SMALL_LETTER_M";
  charset2[charset2["LATIN_SMALL_LETTER_N"] = 110] = "LATIN_SMALL_LETTER_N";
  charset2[charset2["LATIN_SMALL_LETTER_O"] = 111] = "LATIN_SMALL_LETTER_O";
  charset2[charset2["LATIN_SMALL_LETTER_P"] = 112] = "LATIN_SMALL_LETTER_P";
  charset2[charset2["LATIN_SMALL_LETTER_Q"] = 113] = "LATIN_SMALL_LETTER_Q";
  charset2[charset2["LATIN_SMALL_LETTER_R"] = 114] = "LATIN_SMALL_LETTER_R";
  charset2[charset2["LATIN_SMALL_LETTER_S"] = 115] = "LATIN_SMALL_LETTER_S";
  charset2[charset2["LATIN_SMALL_LETTER_T"] = 116] = "LATIN_SMALL_LETTER_T";
  charset2[charset2["LATIN_SMALL_LETTER_U"] = 117] = "LATIN_SMALL_LETTER_U";
  charset2[charset2["LATIN_SMALL_LETTER_V"] = 118] = "LATIN_SMALL_LETTER_V";
  charset2[charset2["LATIN_SMALL_LETTER_W"] = 119] = "LATIN_SMALL_LETTER_W";
  charset2[charset2["LATIN_SMALL_LETTER_X"] = 120] = "LATIN_SMALL_LETTER_X";
  charset2[charset2["LATIN_SMALL_LETTER_Y"] = 121] = "LATIN_SMALL_LETTER_Y";
  charset2[charset2["LATIN_SMALL_LETTER_Z"] = 122] = "LATIN_SMALL_LETTER_Z";
  charset2[charset2["LEFT_CURLY_BRACKET"] = 123] = "LEFT_CURLY_BRACKET";
  charset2[charset2["VERTICAL_LINE"] = 124] = "VERTICAL_LINE";
  charset2[charset2["RIGHT_CURLY_BRACKET"] = 125] = "RIGHT_CURLY_BRACKET";
  charset2[charset2["TILDE"] = 126] = "TILDE";
})(charset || (charset = {}));
var escapedSequences = {
  [
    34
    /* charset.QUOTATION_MARK */
  ]: 34,
  [
    92
    /* charset.REVERSE_SOLIDUS */
  ]: 92,
  [
    47
    /* charset.SOLIDUS */
  ]: 47,
  [
    98
    /* charset.LATIN_SMALL_LETTER_B */
  ]: 8,
  [
    102
    /* charset.LATIN_SMALL_LETTER_F */
  ]: 12,
  [
    110
    /* charset.LATIN_SMALL_LETTER_N */
  ]: 10,
  [
    114
    /* charset.LATIN_SMALL_LETTER_R */
  ]: 13,
  [
    116
    /* charset.LATIN_SMALL_LETTER_T */
  ]: 9
};

// node_modules/@streamparser/json/dist/mjs/tokenizer.js
var TokenizerStates;
(function(TokenizerStates2) {
  TokenizerStates2[TokenizerStates2["START"] = 0] = "START";
  TokenizerStates2[TokenizerStates2["ENDED"] = 1] = "ENDED";
  TokenizerStates2[TokenizerStates2["ERROR"] = 2] = "ERROR";
  TokenizerStates2[TokenizerStates2["TRUE1"] = 3] = "TRUE1";
  TokenizerStates2[TokenizerStates2["TRUE2"] = 4] = "TRUE2";
  TokenizerStates2[TokenizerStates2["TRUE3"] = 5] = "TRUE3";
  TokenizerStates2[TokenizerStates2["FALSE1"] = 6] = "FALSE1";
  TokenizerStates2[TokenizerStates2["FALSE2"] = 7] = "FALSE2";
  TokenizerStates2[TokenizerStates2["FALSE3"] = 8] = "FALSE3";
  TokenizerStates2[TokenizerStates2["FALSE4"] = 9] = "FALSE4";
  TokenizerStates2[TokenizerStates2["NULL1"] = 10] = "NULL1";
  TokenizerStates2[TokenizerStates2["NULL2"] = 11] = "NULL2";
  TokenizerStates2[TokenizerStates2["NULL3"] = 12] = "NULL3";
  TokenizerStates2[TokenizerStates2["STRING_DEFAULT"] = 13] = "STRING_DEFAULT";
  TokenizerStates2[TokenizerStates2["STRING_AFTER_BACKSLASH"] = 14] = "STRING_AFTER_BACKSLASH";
  TokenizerStates2[TokenizerStates2["STRING_UNICODE_DIGIT_1"] = 15] = "STRING_UNICODE_DIGIT_1";
  TokenizerStates2[TokenizerStates2["STRING_UNICODE_DIGIT_2"] = 16] = "STRING_UNICODE_DIGIT_2";
  TokenizerStates2[TokenizerStates2["STRING_UNICODE_DIGIT_3"] = 17] = "STRING_UNICODE_DIGIT_3";
  TokenizerStates2[TokenizerStates2["STRING_UNICODE_DIGIT_4"] = 18] = "STRING_UNICODE_DIGIT_4";
  TokenizerStates2[TokenizerStates2["STRING_INCOMPLETE_CHAR"] = 19] = "STRING_INCOMPLETE_CHAR";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_INITIAL_MINUS"] = 20] = "NUMBER_AFTER_INITIAL_MINUS";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_INITIAL_ZERO"] = 21] = "NUMBER_AFTER_INITIAL_ZERO";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_INITIAL_NON_ZERO"] = 22] = "NUMBER_AFTER_INITIAL_NON_ZERO";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_FULL_STOP"] = 23] = "NUMBER_AFTER_FULL_STOP";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_DECIMAL"] = 24] = "NUMBER_AFTER_DECIMAL";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_E"] = 25] = "NUMBER_AFTER_E";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_E_AND_SIGN"] = 26] = "NUMBER_AFTER_E_AND_SIGN";
  TokenizerStates2[TokenizerStates2["NUMBER_AFTER_E_AND_DIGIT"] = 27] = "NUMBER_AFTER_E_AND_DIGIT";
  TokenizerStates2[TokenizerStates2["SEPARATOR"] = 28] = "SEPARATOR";
  TokenizerStates2[TokenizerStates2["BOM_OR_START"] = 29] = "BOM_OR_START";
  TokenizerStates2[TokenizerStates2["BOM"] = 30] = "BOM";
})(TokenizerStates || (TokenizerStates = {}));
function TokenizerStateToString(tokenizerState) {
  return [
    "START",
    "ENDED",
    "ERROR",
    "TRUE1",
    "TRUE2",
    "TRUE3",
    "FALSE1",
    "FALSE2",
    "FALSE3",
    "FALSE4",
    "NULL1",
    "NULL2",
    "NULL3",
    "STRING_DEFAULT",
    "STRING_AFTER_BACKSLASH",
    "STRING_UNICODE_DIGIT_1",
    "STRING_UNICODE_DIGIT_2",
    "STRING_UNICODE_DIGIT_3",
    "STRING_UNICODE_DIGIT_4",
    "STRING_INCOMPLETE_CHAR",
    "NUMBER_AFTER_INITIAL_MINUS",
    "NUMBER_AFTER_INITIAL_ZERO",
    "NUMBER_AFTER_INITIAL_NON_ZERO",
    "NUMBER_AFTER_FULL_STOP",
    "NUMBER_AFTER_DECIMAL",
    "NUMBER_AFTER_E",
    "NUMBER_AFTER_E_AND_SIGN",
    "NUMBER_AFTER_E_AND_DIGIT",
    "SEPARATOR",
    "BOM_OR_START",
    "BOM"
  ][tokenizerState];
}
var defaultOpts = {
  stringBufferSize: 0,
  numberBufferSize: 0,
  separator: void 0,
  emitPartialTokens: false
};
var TokenizerError = class _TokenizerError extends Error {
  /**
   * @param message What went wrong.
   */
  constructor(message) {
    super(message);
    Object.setPrototypeOf(this, _TokenizerError.prototype);
  }
};
function validateBufferSize(name, size) {
  if (size === void 0)
    return;
  if (!Number.isInteger(size) || size < 0) {
    throw new TokenizerError(`Invalid "${name}": ${size}. Expected a non-negative integer.`);
  }
}
function utf8SequenceLength(leadByte) {
  if (leadByte >= 194 && leadByte <= 223)
    return 2;
  if (leadByte <= 239)
    return 3;
  return 4;
}
function multiByteRunEnd(buffer, start) {
  let j = start;
  while (j < buffer.length && buffer[j] >= 128) {
    const seqLength = utf8SequenceLength(buffer[j]);
    if (j + seqLength > buffer.length)
      break;
    j += seqLength;
  }
  return j;
}
var Tokenizer = class {
  /**
   * @param opts How to tokenize. See {@linkcode TokenizerOptions}.
   */
  constructor(opts) {
    this.state = 29;
    this.bomIndex = 0;
    this.separatorIndex = 0;
    this.escapedCharsByteLength = 0;
    this.bytes_remaining = 0;
    this.bytes_in_sequence = 0;
    this.char_split_buffer = new Uint8Array(4);
    this.encoder = new TextEncoder();
    this.offset = -1;
    this.streamByteLength = 0;
    opts = Object.assign(Object.assign({}, defaultOpts), opts);
    validateBufferSize("stringBufferSize", opts.stringBufferSize);
    validateBufferSize("numberBufferSize", opts.numberBufferSize);
    this.emitPartialTokens = opts.emitPartialTokens === true;
    this.bufferedString = opts.stringBufferSize && opts.stringBufferSize > 4 ? new BufferedString(opts.stringBufferSize) : new NonBufferedString();
    this.bufferedNumber = opts.numberBufferSize && opts.numberBufferSize > 0 ? new BufferedString(opts.numberBufferSize) : new NonBufferedString();
    this.separator = opts.separator;
    this.separatorBytes = opts.separator ? this.encoder.encode(opts.separator) : void 0;
  }
  /** Whether the tokenizer is ended, and thus no longer accepting data. */
  get isEnded() {
    return this.state === 1;
  }
  // Appends the code unit decoded from one \uXXXX escape, matching
  // JSON.parse's handling of surrogates: a valid high/low surrogate pair
  // combines into one character; an unpaired high or low surrogate is kept
  // as a raw UTF-16 code unit rather than replaced or dropped (JS strings
  // are free to contain lone surrogates; only encoding them as UTF-8 bytes
  // is lossy, which is why appendCharCode -- not the encoder -- is used for
  // them).
  appendUnicodeCodeUnit(intVal) {
    if (this.highSurrogate !== void 0) {
      if (intVal >= 56320 && intVal <= 57343) {
        const unicodeString2 = String.fromCharCode(this.highSurrogate, intVal);
        const unicodeBuffer2 = this.encoder.encode(unicodeString2);
        this.bufferedString.appendBuf(unicodeBuffer2);
        this.escapedCharsByteLength += 6 - unicodeBuffer2.byteLength;
        this.highSurrogate = void 0;
        return;
      }
      this.flushPendingHighSurrogate();
    }
    if (intVal >= 55296 && intVal <= 56319) {
      this.highSurrogate = intVal;
      this.escapedCharsByteLength += 6;
      return;
    }
    if (intVal >= 56320 && intVal <= 57343) {
      this.bufferedString.appendCharCode(intVal);
      this.escapedCharsByteLength += 6;
      return;
    }
    const unicodeString = String.fromCharCode(intVal);
    const unicodeBuffer = this.encoder.encode(unicodeString);
    this.bufferedString.appendBuf(unicodeBuffer);
    this.escapedCharsByteLength += 6 - unicodeBuffer.byteLength;
  }
  flushPendingHighSurrogate() {
    if (this.highSurrogate !== void 0) {
      this.bufferedString.appendCharCode(this.highSurrogate);
      this.highSurrogate = void 0;
    }
  }
  // Stash the leading bytes of a multi-byte character split across the chunk
  // boundary; STRING_INCOMPLETE_CHAR completes it from the next chunk.
  startIncompleteChar(buffer, start) {
    this.bytes_in_sequence = utf8SequenceLength(buffer[start]);
    this.bytes_remaining = start + this.bytes_in_sequence - buffer.length;
    this.char_split_buffer.set(buffer.subarray(start));
    this.state = 19;
  }
  /**
   * Pushes the next chunk of the JSON stream into the tokenizer.
   *
   * Tokenizing happens synchronously, so every token in `input` is emitted
   * through {@linkcode Tokenizer.onToken} before this returns. A chunk may end
   * anywhere, including in the middle of a multi-byte character; the rest of it
   * is picked up from the next chunk.
   *
   * @param input The chunk to tokenize: a string, a `TypedArray`, or any
   * iterable of utf-8 byte values.
   * @throws {TokenizerError} If the data is not valid JSON and no
   * {@linkcode Tokenizer.onError} callback has been set.
   */
  write(input) {
    try {
      let buffer;
      if (input instanceof Uint8Array) {
        buffer = input;
      } else if (typeof input === "string") {
        if (this.pendingStringSurrogate !== void 0) {
          input = this.pendingStringSurrogate + input;
          this.pendingStringSurrogate = void 0;
        }
        const lastCharCode = input.charCodeAt(input.length - 1);
        if (lastCharCode >= 55296 && lastCharCode <= 56319) {
          this.pendingStringSurrogate = input[input.length - 1];
          input = input.slice(0, -1);
        }
        buffer = this.encoder.encode(input);
      } else if (ArrayBuffer.isView(input)) {
        buffer = new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
      } else if (input !== null && typeof input === "object" && typeof input[Symbol.iterator] === "function") {
        buffer = Uint8Array.from(input);
      } else {
        throw new TypeError("Unexpected type. The `write` function only accepts Iterables (e.g. Arrays, Sets, Generators), TypedArrays and Strings.");
      }
      for (let i = 0; i < buffer.length; i += 1) {
        const n = buffer[i];
        switch (this.state) {
          // @ts-expect-error fall through case
          case 29:
            if (n === 239) {
              this.bom = [239, 187, 191];
              this.bomIndex += 1;
              this.state = 30;
              continue;
            }
            if (input instanceof Uint16Array) {
              if (n === 254) {
                this.bom = [254, 255];
                this.bomIndex += 1;
                this.state = 30;
                continue;
              }
              if (n === 255) {
                this.bom = [255, 254];
                this.bomIndex += 1;
                this.state = 30;
                continue;
              }
            }
            if (input instanceof Uint32Array) {
              if (n === 0) {
                this.bom = [0, 0, 254, 255];
                this.bomIndex += 1;
                this.state = 30;
                continue;
              }
              if (n === 255) {
                this.bom = [255, 254, 0, 0];
                this.bomIndex += 1;
                this.state = 30;
                continue;
              }
            }
          case 0:
            this.offset += 1;
            if (this.separatorBytes && n === this.separatorBytes[0]) {
              if (this.separatorBytes.length === 1) {
                this.state = 0;
                this.onToken({
                  token: tokenType_default.SEPARATOR,
                  value: this.separator,
                  offset: this.offset + this.separatorBytes.length - 1
                });
                continue;
              }
              this.state = 28;
              continue;
            }
            if (n === 32 || n === 10 || n === 13 || n === 9) {
              continue;
            }
            if (n === 123) {
              this.onToken({
                token: tokenType_default.LEFT_BRACE,
                value: "{",
                offset: this.offset
              });
              continue;
            }
            if (n === 125) {
              this.onToken({
                token: tokenType_default.RIGHT_BRACE,
                value: "}",
                offset: this.offset
              });
              continue;
            }
            if (n === 91) {
              this.onToken({
                token: tokenType_default.LEFT_BRACKET,
                value: "[",
                offset: this.offset
              });
              continue;
            }
            if (n === 93) {
              this.onToken({
                token: tokenType_default.RIGHT_BRACKET,
                value: "]",
                offset: this.offset
              });
              continue;
            }
            if (n === 58) {
              this.onToken({
                token: tokenType_default.COLON,
                value: ":",
                offset: this.offset
              });
              continue;
            }
            if (n === 44) {
              this.onToken({
                token: tokenType_default.COMMA,
                value: ",",
                offset: this.offset
              });
              continue;
            }
            if (n === 116) {
              this.state = 3;
              continue;
            }
            if (n === 102) {
              this.state = 6;
              continue;
            }
            if (n === 110) {
              this.state = 10;
              continue;
            }
            if (n === 34) {
              this.bufferedString.reset();
              this.escapedCharsByteLength = 0;
              this.state = 13;
              continue;
            }
            if (n >= 49 && n <= 57) {
              this.bufferedNumber.reset();
              this.bufferedNumber.appendChar(n);
              this.state = 22;
              continue;
            }
            if (n === 48) {
              this.bufferedNumber.reset();
              this.bufferedNumber.appendChar(n);
              this.state = 21;
              continue;
            }
            if (n === 45) {
              this.bufferedNumber.reset();
              this.bufferedNumber.appendChar(n);
              this.state = 20;
              continue;
            }
            break;
          // STRING
          case 13:
            if (n === 34) {
              this.flushPendingHighSurrogate();
              const string2 = this.bufferedString.toString();
              this.state = 0;
              this.onToken({
                token: tokenType_default.STRING,
                value: string2,
                offset: this.offset
              });
              this.offset += this.escapedCharsByteLength + this.bufferedString.byteLength + 1;
              continue;
            }
            if (n === 92) {
              this.state = 14;
              continue;
            }
            if (n >= 128) {
              this.flushPendingHighSurrogate();
              const runEnd = multiByteRunEnd(buffer, i);
              if (runEnd > i) {
                this.bufferedString.appendBuf(buffer, i, runEnd);
                i = runEnd - 1;
              }
              if (runEnd < buffer.length && buffer[runEnd] >= 128) {
                this.startIncompleteChar(buffer, runEnd);
                i = buffer.length - 1;
              }
              continue;
            }
            if (n >= 32) {
              this.flushPendingHighSurrogate();
              let j = i;
              while (j < buffer.length) {
                const b = buffer[j];
                if (b < 32 || b >= 128 || b === 34 || b === 92)
                  break;
                j += 1;
              }
              if (j - i >= 16) {
                this.bufferedString.appendBuf(buffer, i, j);
              } else {
                for (let k = i; k < j; k += 1)
                  this.bufferedString.appendChar(buffer[k]);
              }
              i = j - 1;
              continue;
            }
            break;
          case 19: {
            const available = Math.min(this.bytes_remaining, buffer.length - i);
            this.char_split_buffer.set(buffer.subarray(i, i + available), this.bytes_in_sequence - this.bytes_remaining);
            this.bytes_remaining -= available;
            if (this.bytes_remaining > 0) {
              i = buffer.length - 1;
              continue;
            }
            this.bufferedString.appendBuf(this.char_split_buffer, 0, this.bytes_in_sequence);
            i += available - 1;
            this.state = 13;
            continue;
          }
          case 14: {
            const controlChar = escapedSequences[n];
            if (controlChar) {
              this.flushPendingHighSurrogate();
              this.bufferedString.appendChar(controlChar);
              this.escapedCharsByteLength += 1;
              this.state = 13;
              continue;
            }
            if (n === 117) {
              this.unicode = "";
              this.state = 15;
              continue;
            }
            break;
          }
          case 15:
          case 16:
          case 17:
            if (n >= 48 && n <= 57 || n >= 65 && n <= 70 || n >= 97 && n <= 102) {
              this.unicode += String.fromCharCode(n);
              this.state += 1;
              continue;
            }
            break;
          case 18:
            if (n >= 48 && n <= 57 || n >= 65 && n <= 70 || n >= 97 && n <= 102) {
              const intVal = parseInt(this.unicode + String.fromCharCode(n), 16);
              this.appendUnicodeCodeUnit(intVal);
              this.state = 13;
              continue;
            }
            break;
          // Number
          case 20:
            if (n === 48) {
              this.bufferedNumber.appendChar(n);
              this.state = 21;
              continue;
            }
            if (n >= 49 && n <= 57) {
              this.bufferedNumber.appendChar(n);
              this.state = 22;
              continue;
            }
            break;
          case 21:
            if (n === 46) {
              this.bufferedNumber.appendChar(n);
              this.state = 23;
              continue;
            }
            if (n === 101 || n === 69) {
              this.bufferedNumber.appendChar(n);
              this.state = 25;
              continue;
            }
            i -= 1;
            this.state = 0;
            this.emitNumber();
            continue;
          case 22:
            if (n >= 48 && n <= 57) {
              this.bufferedNumber.appendChar(n);
              continue;
            }
            if (n === 46) {
              this.bufferedNumber.appendChar(n);
              this.state = 23;
              continue;
            }
            if (n === 101 || n === 69) {
              this.bufferedNumber.appendChar(n);
              this.state = 25;
              continue;
            }
            i -= 1;
            this.state = 0;
            this.emitNumber();
            continue;
          case 23:
            if (n >= 48 && n <= 57) {
              this.bufferedNumber.appendChar(n);
              this.state = 24;
              continue;
            }
            break;
          case 24:
            if (n >= 48 && n <= 57) {
              this.bufferedNumber.appendChar(n);
              continue;
            }
            if (n === 101 || n === 69) {
              this.bufferedNumber.appendChar(n);
              this.state = 25;
              continue;
            }
            i -= 1;
            this.state = 0;
            this.emitNumber();
            continue;
          // @ts-expect-error fall through case
          case 25:
            if (n === 43 || n === 45) {
              this.bufferedNumber.appendChar(n);
              this.state = 26;
              continue;
            }
          case 26:
            if (n >= 48 && n <= 57) {
              this.bufferedNumber.appendChar(n);
              this.state = 27;
              continue;
            }
            break;
          case 27:
            if (n >= 48 && n <= 57) {
              this.bufferedNumber.appendChar(n);
              continue;
            }
            i -= 1;
            this.state = 0;
            this.emitNumber();
            continue;
          // TRUE
          case 3:
            if (n === 114) {
              this.state = 4;
              continue;
            }
            break;
          case 4:
            if (n === 117) {
              this.state = 5;
              continue;
            }
            break;
          case 5:
            if (n === 101) {
              this.state = 0;
              this.onToken({
                token: tokenType_default.TRUE,
                value: true,
                offset: this.offset
              });
              this.offset += 3;
              continue;
            }
            break;
          // FALSE
          case 6:
            if (n === 97) {
              this.state = 7;
              continue;
            }
            break;
          case 7:
            if (n === 108) {
              this.state = 8;
              continue;
            }
            break;
          case 8:
            if (n === 115) {
              this.state = 9;
              continue;
            }
            break;
          case 9:
            if (n === 101) {
              this.state = 0;
              this.onToken({
                token: tokenType_default.FALSE,
                value: false,
                offset: this.offset
              });
              this.offset += 4;
              continue;
            }
            break;
          // NULL
          case 10:
            if (n === 117) {
              this.state = 11;
              continue;
            }
            break;
          case 11:
            if (n === 108) {
              this.state = 12;
              continue;
            }
            break;
          case 12:
            if (n === 108) {
              this.state = 0;
              this.onToken({
                token: tokenType_default.NULL,
                value: null,
                offset: this.offset
              });
              this.offset += 3;
              continue;
            }
            break;
          case 28:
            this.separatorIndex += 1;
            if (!this.separatorBytes || n !== this.separatorBytes[this.separatorIndex]) {
              break;
            }
            if (this.separatorIndex === this.separatorBytes.length - 1) {
              this.state = 0;
              this.onToken({
                token: tokenType_default.SEPARATOR,
                value: this.separator,
                offset: this.offset + this.separatorIndex
              });
              this.separatorIndex = 0;
            }
            continue;
          // BOM support
          case 30:
            if (n === this.bom[this.bomIndex]) {
              if (this.bomIndex === this.bom.length - 1) {
                this.state = 0;
                this.bom = void 0;
                this.bomIndex = 0;
                continue;
              }
              this.bomIndex += 1;
              continue;
            }
            break;
          case 1:
            if (n === 32 || n === 10 || n === 13 || n === 9) {
              continue;
            }
        }
        throw new TokenizerError(`Unexpected "${String.fromCharCode(n)}" at chunk position "${i}" (absolute position "${this.streamByteLength + i}") in state ${TokenizerStateToString(this.state)}`);
      }
      this.streamByteLength += buffer.length;
      if (this.emitPartialTokens) {
        switch (this.state) {
          case 3:
          case 4:
          case 5:
            this.onToken({
              token: tokenType_default.TRUE,
              value: true,
              offset: this.offset,
              partial: true
            });
            break;
          case 6:
          case 7:
          case 8:
          case 9:
            this.onToken({
              token: tokenType_default.FALSE,
              value: false,
              offset: this.offset,
              partial: true
            });
            break;
          case 10:
          case 11:
          case 12:
            this.onToken({
              token: tokenType_default.NULL,
              value: null,
              offset: this.offset,
              partial: true
            });
            break;
          case 13: {
            const string2 = this.bufferedString.toString();
            this.onToken({
              token: tokenType_default.STRING,
              value: string2,
              offset: this.offset,
              partial: true
            });
            break;
          }
          case 21:
          case 22:
          case 24:
          case 27:
            try {
              this.onToken({
                token: tokenType_default.NUMBER,
                value: this.parseNumber(this.bufferedNumber.toString()),
                offset: this.offset,
                partial: true
              });
            } catch (_a) {
            }
        }
      }
    } catch (err) {
      this.error(err);
    }
  }
  emitNumber() {
    this.onToken({
      token: tokenType_default.NUMBER,
      value: this.parseNumber(this.bufferedNumber.toString()),
      offset: this.offset
    });
    this.offset += this.bufferedNumber.byteLength - 1;
  }
  /**
   * Turns the characters of a JSON number into a JavaScript value.
   *
   * Equivalent to `Number(numberStr)`. Override it to handle numbers that a
   * JavaScript number can't represent, for example by keeping them as strings.
   *
   * @param numberStr The number, as it appeared in the JSON stream.
   * @returns The parsed number.
   */
  parseNumber(numberStr) {
    return Number(numberStr);
  }
  /**
   * Puts the tokenizer in an error state and reports `err` through
   * {@linkcode Tokenizer.onError}. The tokenizer can't be used afterwards.
   *
   * @param err What went wrong.
   */
  error(err) {
    if (this.state !== 1) {
      this.state = 2;
    }
    this.onError(err);
  }
  /**
   * Signals that the stream is over, flushing any number that was still being
   * tokenized and then ending the tokenizer, which can't be used afterwards.
   *
   * @throws {TokenizerError} If the stream ended in the middle of a token and no
   * {@linkcode Tokenizer.onError} callback has been set.
   */
  end() {
    switch (this.state) {
      case 21:
      case 22:
      case 24:
      case 27:
        this.state = 1;
        this.emitNumber();
        this.onEnd();
        break;
      case 29:
      case 0:
      case 2:
        this.state = 1;
        this.onEnd();
        break;
      default:
        this.error(new TokenizerError(`Tokenizer ended in the middle of a token (state: ${TokenizerStateToString(this.state)}). Either not all the data was received or the data was invalid.`));
    }
  }
  /**
   * Called with every token found in the stream. Override it to consume them;
   * by default it throws.
   *
   * @param parsedToken The token and where it was found.
   */
  // biome-ignore lint/correctness/noUnusedFunctionParameters: override point; the parameter is part of the public signature
  onToken(parsedToken) {
    throw new TokenizerError(`Can't emit tokens before the "onToken" callback has been set up.`);
  }
  /**
   * Called when the data can't be tokenized. Override it to handle errors
   * asynchronously; by default it throws, so the error surfaces out of the
   * {@linkcode Tokenizer.write} or {@linkcode Tokenizer.end} call that caused it.
   *
   * @param err What went wrong.
   */
  onError(err) {
    throw err;
  }
  /** Called once the tokenizer has ended. Override it to react to that; by default it does nothing. */
  onEnd() {
  }
};

// node_modules/@streamparser/json/dist/mjs/tokenparser.js
var TokenParserState;
(function(TokenParserState2) {
  TokenParserState2[TokenParserState2["VALUE"] = 0] = "VALUE";
  TokenParserState2[TokenParserState2["KEY"] = 1] = "KEY";
  TokenParserState2[TokenParserState2["COLON"] = 2] = "COLON";
  TokenParserState2[TokenParserState2["COMMA"] = 3] = "COMMA";
  TokenParserState2[TokenParserState2["ENDED"] = 4] = "ENDED";
  TokenParserState2[TokenParserState2["ERROR"] = 5] = "ERROR";
  TokenParserState2[TokenParserState2["SEPARATOR"] = 6] = "SEPARATOR";
})(TokenParserState || (TokenParserState = {}));
function TokenParserStateToString(state) {
  return ["VALUE", "KEY", "COLON", "COMMA", "ENDED", "ERROR", "SEPARATOR"][state];
}
function setProperty(obj, key, value) {
  if (key === "__proto__") {
    Object.defineProperty(obj, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true
    });
    return;
  }
  obj[key] = value;
}
var defaultOpts2 = {
  paths: void 0,
  keepStack: true,
  separator: void 0,
  emitPartialValues: false
};
var TokenParserError = class _TokenParserError extends Error {
  /**
   * @param message What went wrong.
   */
  constructor(message) {
    super(message);
    Object.setPrototypeOf(this, _TokenParserError.prototype);
  }
};
var TokenParser = class {
  /**
   * @param opts What to emit and how. See {@linkcode TokenParserOptions}.
   * @throws {TokenParserError} If any of the configured `paths` is not a valid selector.
   */
  constructor(opts) {
    this.state = 0;
    this.mode = void 0;
    this.key = void 0;
    this.value = void 0;
    this.stack = [];
    this.memberCount = 0;
    opts = Object.assign(Object.assign({}, defaultOpts2), opts);
    if (opts.paths) {
      const root = { children: /* @__PURE__ */ new Map(), terminal: false };
      let matchEverything = false;
      for (const path of opts.paths) {
        if (path === void 0 || path === "$*") {
          matchEverything = true;
          continue;
        }
        if (!path.startsWith("$"))
          throw new TokenParserError(`Invalid selector "${path}". Should start with "$".`);
        const segments = path.split(".").slice(1);
        if (segments.includes(""))
          throw new TokenParserError(`Invalid selector "${path}". ".." syntax not supported.`);
        let node = root;
        for (const segment of segments) {
          let child = node.children.get(segment);
          if (!child) {
            child = { children: /* @__PURE__ */ new Map(), terminal: false };
            node.children.set(segment, child);
          }
          node = child;
        }
        node.terminal = true;
      }
      if (!matchEverything)
        this.selectorTrie = root;
    }
    this.keepStack = opts.keepStack || false;
    this.separator = opts.separator;
    if (!opts.emitPartialValues) {
      this.emitPartial = () => {
      };
    }
  }
  shouldEmit() {
    if (!this.selectorTrie)
      return true;
    return this.matchesSelector(this.selectorTrie, 0);
  }
  // Depth-first walk of the selector trie down the current value's key path:
  //   [stack[1].key, ..., stack[n-1].key, this.key]   (n = stack.length)
  // A value matches iff some branch reaches a terminal node at the exact depth.
  // Recursion (rather than an explicit frontier) keeps the common single-path
  // walk allocation-free and short-circuits on the first match, like the old
  // rescan did, while collapsing its O(number of selectors) cost to O(depth).
  matchesSelector(node, level) {
    const keyCount = this.stack.length;
    if (level === keyCount)
      return node.terminal;
    const key = level < keyCount - 1 ? this.stack[level + 1].key : this.key;
    const wildcard = node.children.get("*");
    if (wildcard && this.matchesSelector(wildcard, level + 1))
      return true;
    const hasLiteralChild = node.children.size > (wildcard ? 1 : 0);
    if (hasLiteralChild) {
      const segment = key === null || key === void 0 ? void 0 : key.toString();
      if (segment !== void 0) {
        const child = node.children.get(segment);
        if (child && this.matchesSelector(child, level + 1))
          return true;
      }
    }
    return false;
  }
  push() {
    this.stack.push({
      key: this.key,
      value: this.value,
      mode: this.mode,
      emit: this.shouldEmit(),
      memberCount: this.memberCount
    });
  }
  pop() {
    const value = this.value;
    let emit;
    ({
      key: this.key,
      value: this.value,
      mode: this.mode,
      emit,
      memberCount: this.memberCount
    } = this.stack.pop());
    this.state = this.mode !== void 0 ? 3 : 0;
    this.emit(value, emit);
  }
  emit(value, emit) {
    if (!this.keepStack && this.value && this.stack.every((item) => !item.emit)) {
      if (Array.isArray(this.value)) {
        this.value.length -= 1;
      } else {
        delete this.value[this.key];
      }
    }
    if (emit) {
      this.onValue({
        value,
        key: this.key,
        parent: this.value,
        stack: this.stack
      });
    }
    if (this.stack.length === 0) {
      if (this.separator) {
        this.state = 6;
      } else if (this.separator === void 0) {
        this.end();
      }
    }
  }
  emitPartial(value) {
    if (!this.shouldEmit())
      return;
    if (this.state === 1) {
      this.onValue({
        value: void 0,
        key: value,
        parent: this.value,
        stack: this.stack,
        partial: true
      });
      return;
    }
    this.onValue({
      value,
      key: this.key,
      parent: this.value,
      stack: this.stack,
      partial: true
    });
  }
  /** Whether the token parser is ended, and thus no longer accepting tokens. */
  get isEnded() {
    return this.state === 4;
  }
  /**
   * Pushes the next token into the parser.
   *
   * Parsing happens synchronously, so every value that the token completes is
   * emitted through {@linkcode TokenParser.onValue} before this returns.
   *
   * @param parsedTokenInfo The token to process, as emitted by a tokenizer.
   * @throws {TokenParserError} If the token can't appear at this point of the
   * JSON document and no {@linkcode TokenParser.onError} callback has been set.
   */
  write({ token, value, partial }) {
    try {
      if (partial) {
        if (this.state !== 0 && this.state !== 1) {
          throw new TokenParserError(`Unexpected partial ${tokenType_default[token]} (${JSON.stringify(value)}) in state ${TokenParserStateToString(this.state)}`);
        }
        this.emitPartial(value);
        return;
      }
      if (this.state === 0) {
        if (token === tokenType_default.STRING || token === tokenType_default.NUMBER || token === tokenType_default.TRUE || token === tokenType_default.FALSE || token === tokenType_default.NULL) {
          if (this.mode === 0) {
            setProperty(this.value, this.key, value);
            this.state = 3;
            this.memberCount++;
          } else if (this.mode === 1) {
            this.value.push(value);
            this.state = 3;
            this.memberCount++;
          }
          this.emit(value, this.shouldEmit());
          return;
        }
        if (token === tokenType_default.LEFT_BRACE) {
          this.memberCount++;
          this.push();
          if (this.mode === 0) {
            const val = {};
            setProperty(this.value, this.key, val);
            this.value = val;
          } else if (this.mode === 1) {
            const val = {};
            this.value.push(val);
            this.value = val;
          } else {
            this.value = {};
          }
          this.mode = 0;
          this.state = 1;
          this.key = void 0;
          this.memberCount = 0;
          this.emitPartial();
          return;
        }
        if (token === tokenType_default.LEFT_BRACKET) {
          this.memberCount++;
          this.push();
          if (this.mode === 0) {
            const val = [];
            setProperty(this.value, this.key, val);
            this.value = val;
          } else if (this.mode === 1) {
            const val = [];
            this.value.push(val);
            this.value = val;
          } else {
            this.value = [];
          }
          this.mode = 1;
          this.state = 0;
          this.key = 0;
          this.memberCount = 0;
          this.emitPartial();
          return;
        }
        if (this.mode === 1 && token === tokenType_default.RIGHT_BRACKET && this.memberCount === 0) {
          this.pop();
          return;
        }
      }
      if (this.state === 1) {
        if (token === tokenType_default.STRING) {
          this.key = value;
          this.state = 2;
          this.emitPartial();
          return;
        }
        if (token === tokenType_default.RIGHT_BRACE && this.memberCount === 0) {
          this.pop();
          return;
        }
      }
      if (this.state === 2) {
        if (token === tokenType_default.COLON) {
          this.state = 0;
          return;
        }
      }
      if (this.state === 3) {
        if (token === tokenType_default.COMMA) {
          if (this.mode === 1) {
            this.state = 0;
            this.key += 1;
            return;
          }
          if (this.mode === 0) {
            this.state = 1;
            return;
          }
        }
        if (token === tokenType_default.RIGHT_BRACE && this.mode === 0 || token === tokenType_default.RIGHT_BRACKET && this.mode === 1) {
          this.pop();
          return;
        }
      }
      if (this.state === 6) {
        if (token === tokenType_default.SEPARATOR && value === this.separator) {
          this.state = 0;
          return;
        }
      }
      if (token === tokenType_default.SEPARATOR && this.state !== 6 && Array.from(value).map((n) => n.charCodeAt(0)).every(
        (n) => n === 32 || n === 10 || n === 13 || n === 9
        /* charset.TAB */
      )) {
        return;
      }
      throw new TokenParserError(`Unexpected ${tokenType_default[token]} (${JSON.stringify(value)}) in state ${TokenParserStateToString(this.state)}`);
    } catch (err) {
      this.error(err);
    }
  }
  /**
   * Puts the token parser in an error state and reports `err` through
   * {@linkcode TokenParser.onError}. The parser can't be used afterwards.
   *
   * @param err What went wrong.
   */
  error(err) {
    if (this.state !== 4) {
      this.state = 5;
    }
    this.onError(err);
  }
  /**
   * Signals that there are no more tokens, ending the token parser, which can't
   * be used afterwards.
   *
   * @throws {Error} If the JSON document was left half-parsed and no
   * {@linkcode TokenParser.onError} callback has been set.
   */
  end() {
    if (this.state !== 0 && this.state !== 6 || this.stack.length > 0) {
      this.error(new Error(`Parser ended in mid-parsing (state: ${TokenParserStateToString(this.state)}). Either not all the data was received or the data was invalid.`));
    } else {
      this.state = 4;
      this.onEnd();
    }
  }
  /**
   * Called with every value that matches the configured `paths`. Override it to
   * consume them; by default it throws.
   *
   * @param parsedElementInfo The value and where it was found. Its `parent` and
   * `stack` are live references into the parser's in-progress structures, so use
   * `cloneParsedElementInfo` to snapshot them if they need to outlive the call.
   */
  // biome-ignore lint/correctness/noUnusedFunctionParameters: override point; the parameter is part of the public signature
  onValue(parsedElementInfo) {
    throw new TokenParserError(`Can't emit data before the "onValue" callback has been set up.`);
  }
  /**
   * Called when the tokens don't add up to valid JSON. Override it to handle
   * errors asynchronously; by default it throws, so the error surfaces out of the
   * {@linkcode TokenParser.write} or {@linkcode TokenParser.end} call that caused it.
   *
   * @param err What went wrong.
   */
  onError(err) {
    throw err;
  }
  /** Called once the token parser has ended. Override it to react to that; by default it does nothing. */
  onEnd() {
  }
};

// node_modules/@streamparser/json/dist/mjs/jsonparser.js
var JSONParser = class {
  /**
   * @param opts How to tokenize and what to emit. See {@linkcode JSONParserOptions}.
   */
  constructor(opts = {}) {
    this.tokenizer = new Tokenizer(opts);
    this.tokenParser = new TokenParser(opts);
    this.tokenizer.onToken = this.tokenParser.write.bind(this.tokenParser);
    this.tokenizer.onEnd = () => {
      if (!this.tokenParser.isEnded)
        this.tokenParser.end();
    };
    this.tokenParser.onError = this.tokenizer.error.bind(this.tokenizer);
    this.tokenParser.onEnd = () => {
      if (!this.tokenizer.isEnded)
        this.tokenizer.end();
    };
  }
  /** Whether the parser is ended, and thus no longer accepting data. */
  get isEnded() {
    return this.tokenizer.isEnded && this.tokenParser.isEnded;
  }
  /**
   * Pushes the next chunk of the JSON stream into the parser.
   *
   * Parsing happens synchronously, so every value that the chunk completes is
   * emitted through {@linkcode JSONParser.onValue} before this returns.
   *
   * @param input The chunk to parse: a string, a `TypedArray`, or any iterable
   * of utf-8 byte values.
   * @throws {Error} If the data is not valid JSON and no
   * {@linkcode JSONParser.onError} callback has been set.
   */
  write(input) {
    this.tokenizer.write(input);
  }
  /**
   * Signals that the stream is over, ending the parser, which can't be used
   * afterwards.
   *
   * @throws {Error} If the JSON document was left half-parsed and no
   * {@linkcode JSONParser.onError} callback has been set.
   */
  end() {
    this.tokenizer.end();
  }
  /** Sets the callback to be called with every token found in the stream. */
  set onToken(cb) {
    this.tokenizer.onToken = (parsedToken) => {
      cb(parsedToken);
      this.tokenParser.write(parsedToken);
    };
  }
  /** Sets the callback to be called with every value that matches the configured `paths`. */
  set onValue(cb) {
    this.tokenParser.onValue = cb;
  }
  /**
   * Sets the callback to be called when the data can't be parsed. Without one,
   * errors are thrown out of the {@linkcode JSONParser.write} or
   * {@linkcode JSONParser.end} call that caused them.
   */
  set onError(cb) {
    this.tokenizer.onError = cb;
  }
  /** Sets the callback to be called once the parser has ended. */
  set onEnd(cb) {
    this.tokenParser.onEnd = () => {
      if (!this.tokenizer.isEnded)
        this.tokenizer.end();
      cb.call(this.tokenParser);
    };
  }
};

// node_modules/@streamparser/json/dist/mjs/utils/types/stackElement.js
var TokenParserMode;
(function(TokenParserMode2) {
  TokenParserMode2[TokenParserMode2["OBJECT"] = 0] = "OBJECT";
  TokenParserMode2[TokenParserMode2["ARRAY"] = 1] = "ARRAY";
})(TokenParserMode || (TokenParserMode = {}));

// src/workloads/llm/json-records.ts
var MOST_RECORD_CHARACTERS = 16e6;
async function* textOf2(path) {
  let decoder;
  for await (const bytes of createReadStream(path)) {
    decoder ??= new TextDecoder2(getBOMEncoding(bytes) ?? "utf-8");
    yield decoder.decode(bytes, { stream: true });
  }
}
function requireShort(characters, place) {
  if (characters <= MOST_RECORD_CHARACTERS) return;
  throw new Error(`${place} is over the limit of ${counted(MOST_RECORD_CHARACTERS, "character")}`);
}
async function readLines(path, visit) {
  let number2 = 0;
  let unfinished = "";
  const add = (line) => {
    number2++;
    if (line.trim()) visit(line.trim(), number2);
  };
  for await (const text2 of textOf2(path)) {
    const [first = "", ...rest] = text2.split(/\r\n?|\n/);
    unfinished += first;
    requireShort(unfinished.length, `line ${number2 + 1}`);
    for (const line of rest) {
      add(unfinished);
      unfinished = line;
    }
  }
  add(unfinished);
}
function jsonIn2(line) {
  try {
    return JSON.parse(line);
  } catch {
    return void 0;
  }
}
function isMessage(value) {
  const { role, content, from, value: said } = Object(value);
  return role !== void 0 && content !== void 0 || from !== void 0 && said !== void 0;
}
async function readValues(path, visit) {
  const parser = new JSONParser({ paths: ["$", "$.*"], separator: "", stringBufferSize: 64 * 1024 });
  let records = 0;
  let unfinished = 0;
  parser.onValue = ({ value, parent }) => {
    if (parent !== void 0) {
      if (!Array.isArray(parent) || parent.length > 1 || isMessage(value)) return;
      parent.pop();
    }
    records++;
    unfinished = 0;
    visit(value);
  };
  for await (const text2 of textOf2(path)) {
    unfinished += text2.length;
    requireShort(unfinished, `record ${records + 1}`);
    try {
      parser.write(text2);
    } catch (error) {
      throw new Error(`record ${records + 1} is not valid JSON (${messageOf(error)})`);
    }
  }
  try {
    parser.end();
  } catch {
    throw new Error(`it ends inside record ${records + 1}. If it is a download, fetch it again`);
  }
}
async function startsWithWholeLine(path) {
  for await (const text2 of textOf2(path)) return jsonIn2(text2.trimStart().split(/[\r\n]/, 1)[0] ?? "") !== void 0;
  return true;
}
async function readJsonRecords(path, visit) {
  if (!await startsWithWholeLine(path)) return readValues(path, visit);
  return readLines(path, (line, number2) => {
    const value = jsonIn2(line);
    if (value === void 0) throw new Error(`line ${number2} is not valid JSON. Put one whole record on each line`);
    visit(value);
  });
}

// src/workloads/llm/dataset-file.ts
var MOST_PROMPTS = 2e4;
var MOST_CHARACTERS = 32e6;
var SAMPLE_SEED = 0.25;
var SHAPES = `A record needs "prompt" or "text", or a user's turn in "conversations" or "messages". It may also be a list of messages`;
function sizeOf({ system = "", text: text2, later = [] }) {
  return later.reduce((sum2, { length }) => sum2 + length, system.length + text2.length);
}
var Sample = class {
  #draw = lcg(SAMPLE_SEED);
  #kept = [];
  #characters = 0;
  #highestLot = 1;
  add(dialogue) {
    if (!dialogue.text.trim()) return;
    const lot = this.#draw();
    if (lot > this.#highestLot) return;
    this.#kept.push({ lot, dialogue: structuredClone(dialogue) });
    this.#characters += sizeOf(dialogue);
    if (this.#kept.length > 2 * MOST_PROMPTS || this.#characters > 2 * MOST_CHARACTERS) this.#trim();
  }
  prompts() {
    this.#trim();
    return [...new Map(this.#kept.map(({ dialogue }) => [JSON.stringify(dialogue), dialogue])).values()];
  }
  #trim() {
    this.#kept.sort((a, b) => a.lot - b.lot);
    while (this.#kept.length > MOST_PROMPTS || this.#characters > MOST_CHARACTERS) {
      const { lot = 0, dialogue = { text: "" } } = this.#kept.pop() ?? {};
      this.#characters -= sizeOf(dialogue);
      this.#highestLot = lot;
    }
  }
};
function textIn(content) {
  if (typeof content === "string") return content;
  const parts = Array.isArray(content) ? content.map((part) => part?.text) : [];
  return parts.length > 0 && parts.every((part) => typeof part === "string") ? parts.join("\n") : void 0;
}
var isFrom = (roles) => (turn) => roles.test(String(turn?.from ?? turn?.role).trim());
var isUsers = isFrom(/^(human|user)$/i);
var isSystems = isFrom(/^(system|developer)$/i);
var saidIn = (turn) => textIn(turn?.value) ?? textIn(turn?.content);
function promptIn(record2, mostTurns) {
  const { prompt, text: plain, system: given, conversations, messages } = Object(record2);
  const turns = [record2, conversations, messages, prompt].find(Array.isArray) ?? [];
  const first = turns.findIndex(isUsers);
  const text2 = [record2, saidIn(turns[first]), prompt, plain].find((value) => typeof value === "string");
  const instructions = [textIn(given), ...turns.slice(0, Math.max(first, 0)).filter(isSystems).map(saidIn)];
  const system = instructions.filter((each) => each?.trim()).join("\n\n") || void 0;
  const said = turns.filter(isUsers).slice(1, mostTurns).flatMap((turn) => saidIn(turn)?.trim() || []);
  return text2 === void 0 ? void 0 : { system, text: text2, later: said.length > 0 ? said : void 0 };
}
function promptsIn(value, mostTurns) {
  const { data, prompts } = Object(value);
  const prompt = promptIn(value, mostTurns);
  if (prompt) return [prompt];
  const records = [value, data, prompts].find(Array.isArray) ?? [];
  return records.flatMap((record2) => promptIn(record2, mostTurns) ?? []);
}
async function read({ name, path }, turns) {
  const sample = new Sample();
  const isJson = /\.(json|jsonl|ndjson)$/i.test(path);
  try {
    if (/\.(csv|tsv|parquet|arrow|gz|zip|zst|xlsx)$/i.test(path))
      throw new Error("it is not JSON, JSON Lines or plain text. Convert or unpack it first");
    if (isJson) {
      await readJsonRecords(path, (value) => {
        for (const prompt of promptsIn(value, turns)) sample.add(prompt);
      });
    } else await readLines(path, (text2) => sample.add({ text: text2 }));
  } catch (error) {
    throw new InputError(`Cannot read the dataset ${name}: ${describeFileError(error)}.`);
  }
  const prompts = sample.prompts();
  if (prompts.length === 0)
    throw new InputError(`The dataset ${name} holds no prompt. ${isJson ? SHAPES : "Put one on each line"}.`);
  const usable = turns > 1 ? prompts.filter(({ later }) => later) : prompts;
  if (usable.length > 0) return usable;
  throw new InputError(
    `The dataset ${name} holds no conversation with a second turn of the user. Remove "turns", or give its records "conversations" or "messages".`
  );
}
var cache = /* @__PURE__ */ new WeakMap();
function readDataset(file, turns) {
  const prompts = cache.get(file) ?? read(file, turns);
  cache.set(file, prompts);
  return prompts;
}

// src/workloads/llm/dataset-prompts.ts
var CHARACTERS_PER_TOKEN = 4;
var MOST_CHARACTERS_PER_TOKEN = 20;
var DatasetPrompts = class {
  #prompts;
  #mostTokens;
  #tokenizer;
  #uses;
  #tooLong = /* @__PURE__ */ new Set();
  constructor(prompts, mostTokens, tokenizer, uses) {
    this.#prompts = prompts;
    this.#mostTokens = mostTokens;
    this.#tokenizer = tokenizer;
    this.#uses = uses;
  }
  /** Goes round the dataset. Two walks with the same `random` meet last when one is `backwards`. */
  walk(random, backwards) {
    const order = shuffle(this.#prompts, random);
    let step2 = 0;
    if (backwards) order.reverse();
    return async () => {
      while (this.#tooLong.size < order.length) {
        const original = order[step2++ % order.length];
        if (this.#tooLong.has(original)) continue;
        const uses = this.#uses.get(original.text) ?? 0;
        const text2 = uses === 0 ? original.text : `${uses + 1}. ${original.text}`;
        if (await this.#fits(messagesOf(text2, original.system))) {
          this.#uses.set(original.text, uses + 1);
          return { ...original, text: text2, isNumbered: uses > 0 };
        }
        this.#tooLong.add(original);
      }
      throw new MeasurementError(
        `No prompt of the dataset is left within "max-prompt-tokens" (${this.#mostTokens}), which counts the chat template too. Raise it.`
      );
    };
  }
  async #fits(messages) {
    const most = this.#mostTokens;
    if (most === void 0) return true;
    const { length } = plainText(messages);
    if (!this.#tokenizer) return length <= most * CHARACTERS_PER_TOKEN;
    return length <= most * MOST_CHARACTERS_PER_TOKEN && await this.#tokenizer.countPrompt(messages) <= most;
  }
};

// src/workloads/llm/input-errors.ts
function failBenchmark(error) {
  throw error instanceof InputError ? new MeasurementError(error.message) : error;
}

// src/workloads/llm/request-queue.ts
var MOST_REQUESTS_AHEAD = 5e4;
var MOST_BYTES_AHEAD = 128e6;
var MOST_WAITING_SHARE = 0.01;
var RequestQueue = class {
  #nextJob;
  #server;
  #ready = [];
  /** The time that requests have waited for their prompts. */
  #waitedSeconds = 0;
  #numbered = 0;
  #enlarged = 0;
  #last = Promise.resolve();
  constructor(nextJob, server) {
    this.#nextJob = nextJob;
    this.#server = server;
  }
  async reserve(count, mostBytes = MOST_BYTES_AHEAD) {
    for (let bytes = 0; this.#ready.length < Math.min(count, MOST_REQUESTS_AHEAD) && bytes < mostBytes; ) {
      const prepared = await this.#make();
      this.#ready.push(prepared);
      const { followUps = [] } = prepared.job;
      bytes += followUps.reduce((sum2, { text: text2 }) => sum2 + text2.length, prepared.request.body?.length ?? 0);
    }
  }
  async take() {
    let prepared = this.#ready.shift();
    if (!prepared) {
      const startedAt = performance.now();
      prepared = await this.#make();
      this.#waitedSeconds += secondsSince(startedAt);
    }
    if (prepared.job.isNumbered) this.#numbered++;
    if (prepared.job.isEnlarged) this.#enlarged++;
    return prepared;
  }
  /** On the jobs that were taken since the last call. `busySeconds` is the time of all connections together. */
  takeNotes(busySeconds) {
    const [waited, numbered, enlarged] = [this.#waitedSeconds, this.#numbered, this.#enlarged];
    [this.#waitedSeconds, this.#numbered, this.#enlarged] = [0, 0, 0];
    return [
      numbered && info(
        "prompts-repeated",
        `The server may have seen some of the dataset's prompts before, so ${counted(numbered, "request")} repeated a prompt with a number in front, so that it is not served from the cache.`
      ),
      enlarged && info(
        "prompts-enlarged",
        `${counted(enlarged, "prompt")} of the trace got more tokens, to hold the server's template and differ from the others.`
      ),
      waited > MOST_WAITING_SHARE * busySeconds && caution(
        "prompts-late",
        `The client held the load back: requests waited ${formatSpan(waited)} in all for their prompts. Set "iterations", so that they are made beforehand.`
      )
    ].filter((note) => typeof note === "object");
  }
  /** One at a time, to keep the seeded order. */
  #make() {
    const next = this.#last.then(this.#nextJob);
    this.#last = next;
    return next.then((job) => ({ job, request: this.#server.request(job) }));
  }
};

// src/workloads/llm/synthetic-jobs.ts
function drawnJobs(prompts, size, { turns, outputTokens }, { words, lengths: lengths2 }) {
  return async () => {
    const promptTokens = prompts.prefixTokens + drawLength(size, lengths2);
    return {
      messages: messagesOf(await prompts.next(promptTokens, words), prompts.prefix),
      promptTokens: prompts.isCounted ? promptTokens : void 0,
      outputTokens: drawLength(outputTokens, lengths2),
      followUps: Array.from({ length: turns - 1 }, () => ({
        text: prompts.text(drawLength(size, lengths2), words),
        outputTokens: drawLength(outputTokens, lengths2)
      }))
    };
  };
}
function tracedJobs(prompts, rows, { words }) {
  let sent = 0;
  return async () => {
    const { promptTokens: asked, outputTokens } = rows[sent++ % rows.length];
    const { text: text2, tokens: tokens2 } = await prompts.nextOfAtLeast(asked, words);
    const promptTokens = prompts.isCounted ? tokens2 : void 0;
    return { messages: messagesOf(text2), promptTokens, outputTokens, isEnlarged: tokens2 > asked };
  };
}

// src/workloads/llm/synthetic-prompts.ts
var WORDS = `time year people way day world life hand part place work week point home water room money story fact
month book eye job word side kind head house friend power hour game line end city name team idea body back face level
door art war night light road tree river stone music paper fire field star ship bread glass green small long old new
high early open keep make find tell read build carry under over with from and the of to in on a b c d e x y`.split(
  /\s+/
);
var FIRST_WORDS = [...WORDS.slice(0, 20), ...WORDS.slice(-4)];
var FEW_FIRST_WORDS = FIRST_WORDS.slice(-8);
var TRUSTED_AFTER = 3;
var MOST_ATTEMPTS = 200;
var MOST_ADDED_TOKENS = 32;
var DISTINCT_CHARACTERS = 100;
async function priced(words, count) {
  const prices = [];
  for (const word of words) prices.push([word, Math.max(await count(word), 1)]);
  return prices;
}
var ONE_TOKEN_EACH = WORDS.map((word) => [word, 1]);
async function pricedAfterSpace({ countText, runsModel }) {
  const before = await countText("a");
  const added = async (text2) => await countText(`a ${text2}`) - before;
  return runsModel && await added(WORDS.join(" ")) === WORDS.length ? ONE_TOKEN_EACH : priced(WORDS, added);
}
function compose(budget, firstWords, laterWords, random) {
  const words = [];
  for (let left = budget, choices = firstWords; left > 0; choices = laterWords) {
    let choice = choices[Math.floor(random() * choices.length)];
    if (!choice || choice[1] > left) {
      const fitting = choices.filter(([, size]) => size <= left);
      choice = fitting[Math.floor(random() * fitting.length)];
    }
    if (!choice) return void 0;
    words.push(choice[0]);
    left -= choice[1];
  }
  return words.join(" ") || void 0;
}
var SyntheticPrompts = class _SyntheticPrompts {
  prefix;
  prefixTokens;
  #words;
  #tokenizer;
  #starts;
  /** Each is counted with the server's template and the prefix. */
  #firstWords;
  #checksLeft;
  /** What the words' own counts must add up to, for each token that is wanted. */
  #scale = 1;
  constructor(words, starts, tokenizer, prefix2) {
    this.#starts = starts;
    this.#words = words;
    this.#tokenizer = tokenizer;
    this.#checksLeft = tokenizer?.runsModel ? 0 : TRUSTED_AFTER;
    this.prefixTokens = prefix2?.tokens ?? 0;
    this.prefix = prefix2 && this.text(prefix2.tokens, prefix2.random);
    this.#firstWords = words.map(([word, size]) => [word, this.prefixTokens + size]);
  }
  /** Without a tokenizer, a word stands for a token. `starts` holds how the prompts so far began. */
  static async countedBy(tokenizer, starts, prefix2) {
    if (!tokenizer) return new _SyntheticPrompts(ONE_TOKEN_EACH, starts, void 0, prefix2);
    const prompts = new _SyntheticPrompts(await pricedAfterSpace(tokenizer), starts, tokenizer, prefix2);
    prompts.#firstWords = await priced(
      tokenizer.runsModel ? FEW_FIRST_WORDS : FIRST_WORDS,
      (word2) => tokenizer.countPrompt(messagesOf(word2, prompts.prefix))
    );
    const [word = "", size = 0] = prompts.#firstWords[0] ?? [];
    if (prefix2 && size <= await tokenizer.countPrompt(messagesOf(word))) throw droppedPrefixError();
    return prompts;
  }
  get isCounted() {
    return this.#tokenizer !== void 0;
  }
  /** The tokens of the shortest prompt: one word, with the server's template and the prefix. */
  get #least() {
    return Math.min(...this.#firstWords.map(([, size]) => size));
  }
  /** `tokens` is without the prefix. */
  requirePossible(tokens2) {
    const least = this.#least - this.prefixTokens;
    if (tokens2 >= least) return;
    throw new MeasurementError(
      `A prompt cannot have ${counted(tokens2, "token")}: with the server's template, one word already has ${least}. Raise "prompt-tokens".`
    );
  }
  /** A count that runs the model would put a prompt in the cache, so the size is checked on one that is never measured. */
  async rehearse(tokens2, random) {
    const tokenizer = this.#tokenizer;
    const text2 = tokenizer?.runsModel ? compose(tokens2, this.#firstWords, this.#words, random) : void 0;
    if (!tokenizer || text2 === void 0) return;
    const count = (said) => tokenizer.countPrompt(messagesOf(said, this.prefix));
    const found2 = await count(text2);
    if (found2 < tokens2 && await count(`${text2} ${WORDS.join(" ")}`) <= found2) throw cutPromptError(found2);
    this.#scale = tokens2 / found2;
  }
  /** Words of this many tokens by themselves, as far as their own counts tell. */
  text(tokens2, random) {
    return compose(tokens2, this.#words, this.#words, random) ?? this.text(tokens2 + 1, random);
  }
  /** A user's message that makes a whole prompt of `tokens`. Never gives the same one twice. */
  async next(tokens2, random) {
    const text2 = await this.#attempt(tokens2, random);
    if (text2 !== void 0) return text2;
    throw this.#exhausted(tokens2);
  }
  /** Where no new prompt of that size can be made, gives the smallest one that can. */
  async nextOfAtLeast(least, random) {
    const first = Math.max(least, this.#least);
    for (let tokens2 = first; tokens2 < first + MOST_ADDED_TOKENS; tokens2++) {
      const text2 = await this.#attempt(tokens2, random);
      if (text2 !== void 0) return { text: text2, tokens: tokens2 };
    }
    throw this.#exhausted(least);
  }
  #exhausted(tokens2) {
    return new MeasurementError(
      `After ${counted(this.#starts.size, "prompt")}, no other one of exactly ${counted(tokens2, "token")} was found. Raise "prompt-tokens".`
    );
  }
  async #attempt(tokens2, random) {
    const tokenizer = this.#tokenizer;
    for (let attempt = 0, budget = Math.round(tokens2 * this.#scale); attempt < MOST_ATTEMPTS; attempt++) {
      const text2 = compose(budget, this.#firstWords, this.#words, random);
      if (text2 === void 0) continue;
      const start = structuredClone(text2.slice(0, DISTINCT_CHARACTERS));
      if (this.#starts.has(start)) continue;
      const isChecked = tokenizer && this.#checksLeft-- > 0;
      const excess = isChecked ? await tokenizer.countPrompt(messagesOf(text2, this.prefix)) - tokens2 : 0;
      if (excess === 0) {
        this.#starts.add(start);
        return text2;
      }
      this.#checksLeft = Number.POSITIVE_INFINITY;
      budget -= excess;
    }
    return void 0;
  }
};

// src/workloads/llm/tokenizer.ts
var PROBE_TEXT = "a b c";
async function working(sample, count) {
  if (await count(sample) === void 0) return void 0;
  return async (input) => {
    const tokens2 = await count(input);
    if (tokens2 !== void 0) return tokens2;
    throw new MeasurementError("The server did not count the tokens of a prompt. Its log may say why.");
  };
}
async function serverTokenizer(server) {
  const countText = await working(PROBE_TEXT, (text2) => server.countText(text2));
  if (!countText) return void 0;
  const plus = (template) => ({
    countText,
    countPrompt: async (messages) => await countText(plainText(messages)) + template,
    runsModel: false
  });
  if (!server.isChat) return plus(0);
  const countPrompt = await working(messagesOf(PROBE_TEXT), (messages) => server.countChat(messages));
  if (countPrompt) return { countText, countPrompt, runsModel: false };
  const bare = await countText(PROBE_TEXT);
  return plus((await server.countByUsage(messagesOf(PROBE_TEXT)) ?? bare) - bare);
}
async function usageTokenizer(server, counts) {
  const countPrompt = await working(messagesOf(PROBE_TEXT), async (messages) => {
    const key = String(server.request({ messages, outputTokens: 1 }).body);
    const tokens2 = counts.get(key) ?? await server.countByUsage(messages);
    if (tokens2 !== void 0) counts.set(key, tokens2);
    return tokens2;
  });
  if (!countPrompt) return void 0;
  const countText = (text2) => countPrompt(messagesOf(text2));
  return await countText(PROBE_TEXT) > await countText("a") ? { countText, countPrompt, runsModel: true } : void 0;
}

// src/workloads/llm/used-prompts.ts
var UsedPrompts = class {
  /** How often each prompt of a dataset was used. */
  datasetUses = /* @__PURE__ */ new Map();
  syntheticStarts = /* @__PURE__ */ new Set();
  /** The prompt tokens that the server reported for a request's body. */
  counts = /* @__PURE__ */ new Map();
  #visits = /* @__PURE__ */ new Map();
  /** Gives the number of times that this benchmark was here before. */
  visit(name) {
    const before = this.#visits.get(name) ?? 0;
    this.#visits.set(name, before + 1);
    return before;
  }
};
var byServer = /* @__PURE__ */ new WeakMap();
function usedPrompts({ server, signal }) {
  const key = server?.url === void 0 ? signal : server;
  const used = byServer.get(key) ?? new UsedPrompts();
  byServer.set(key, used);
  return used;
}

// src/workloads/llm/prompts.ts
function seeded(...parts) {
  return lcg(Number.parseInt(shortHash(parts), 16) / 16 ** 12);
}
function firstNameOf({ name, renames }) {
  return renames?.at(-1)?.from ?? name;
}
function sourcesFor({ benchmark, visit }, stream) {
  const [name, { request: request2 }] = [firstNameOf(benchmark), benchmark];
  return { words: seeded(name, request2.seed, stream + visit), lengths: seeded(request2.seed, stream) };
}
async function wordsWithPrefix(setting, tokenizer) {
  const { prefixTokens } = setting.benchmark.request;
  const prefix2 = prefixTokens ? { tokens: prefixTokens, random: sourcesFor(setting, "prefix").words } : void 0;
  return SyntheticPrompts.countedBy(tokenizer, setting.used.syntheticStarts, prefix2);
}
async function syntheticJobs(setting, tokenizer, sizes) {
  const prompts = await wordsWithPrefix(setting, tokenizer);
  if (Array.isArray(sizes)) return (stream) => tracedJobs(prompts, sizes, sourcesFor(setting, stream));
  prompts.requirePossible(shortest(sizes));
  await prompts.rehearse(prompts.prefixTokens + longest(sizes), sourcesFor(setting, "rehearsal").words);
  return (stream) => drawnJobs(prompts, sizes, setting.benchmark.request, sourcesFor(setting, stream));
}
async function datasetJobs(setting, tokenizer, prompts) {
  const { request: request2 } = setting.benchmark;
  const prefix2 = request2.prefixTokens ? (await wordsWithPrefix(setting, tokenizer)).prefix : void 0;
  return (stream) => {
    const next = prompts.walk(seeded(firstNameOf(setting.benchmark), request2.seed, "order"), stream === "warm-up");
    const { lengths: lengths2 } = sourcesFor(setting, stream);
    const outputTokens = () => drawLength(request2.outputTokens, lengths2);
    return async () => {
      const { system, text: text2, later = [], isNumbered } = await next();
      return {
        messages: messagesOf(text2, [prefix2, system].filter(Boolean).join("\n\n") || void 0),
        outputTokens: outputTokens(),
        followUps: later.map((said) => ({ text: said, outputTokens: outputTokens() })),
        isNumbered
      };
    };
  };
}
function estimateNote(uncounted) {
  return info(
    "no-tokenizer",
    `The server cannot tokenize, so ${uncounted}. The metric prompt_tokens has their true sizes, where the server reports usage.`
  );
}
async function openPrompts(benchmark, server, target, sizes = 0) {
  const { api, dataset, maxPromptTokens, prefixTokens, turns, inputs } = benchmark.request;
  const used = usedPrompts(target);
  const setting = { benchmark, used, visit: String(used.visit(benchmark.name) || "") };
  const needsWords = !dataset || prefixTokens > 0;
  const isFiltered = dataset !== void 0 && maxPromptTokens !== void 0;
  await server.learnTemplate();
  const asked = needsWords || isFiltered ? await serverTokenizer(server) : void 0;
  const tokenizer = needsWords && server.dialect.countsByUsage ? await usageTokenizer(server, used.counts) : asked;
  const dialogues = dataset && await readDataset(dataset, turns).catch(failBenchmark);
  const jobsFor = dialogues ? await datasetJobs(setting, tokenizer, new DatasetPrompts(dialogues, maxPromptTokens, asked, used.datasetUses)) : await syntheticJobs(setting, tokenizer, sizes);
  const queueFor = (stream) => {
    const next = jobsFor(stream);
    return new RequestQueue(api === "embeddings" ? () => batchOf(inputs, next) : next, server);
  };
  const uncounted = [
    needsWords && !tokenizer && "each word of a prompt is counted as one token",
    isFiltered && !asked && `"max-prompt-tokens" takes ${CHARACTERS_PER_TOKEN} characters for a token`
  ].filter(Boolean);
  return {
    warmUp: queueFor("warm-up"),
    measured: queueFor("measured"),
    isCounted: tokenizer !== void 0,
    notes: uncounted.length > 0 ? [estimateNote(uncounted.join(", and "))] : []
  };
}

// src/workloads/llm/cohort-workload.ts
var SETTLING_SECONDS = 1;
var SETTLING_POLL_MS = 50;
async function requireIdle(server) {
  const startedAt = performance.now();
  for (; ; ) {
    const isBusy = await server.isBusy();
    if (!isBusy) return isBusy === false;
    if (secondsSince(startedAt) > SETTLING_SECONDS) {
      throw new MeasurementError(
        "The server is busy with other requests, which would share its slots with the cohort. Wait for them to end, or give the benchmark a server of its own."
      );
    }
    await sleep5(SETTLING_POLL_MS);
  }
}
function requireExact({ usage, ttft, hidesTtft }, { promptTokens }) {
  if (!usage)
    throw new RequestFailure(
      'the server reported no usage, so its token counts cannot be checked. Upgrade it, or use "concurrency" instead'
    );
  if (usage.prompt !== promptTokens) {
    throw new RequestFailure(
      `the server counted ${counted(usage.prompt, "prompt token")} instead of ${promptTokens}. Use "api: completions", which adds no chat template`
    );
  }
  if (hidesTtft) throw new RequestFailure("the server did not show when it made the first token");
  if (ttft === void 0) throw new RequestFailure("no output was streamed, so it has no first-token time");
}
var CohortWorkload = class {
  finished = 0;
  smallestBurst = { iterations: 1 };
  #benchmark;
  #target;
  #scope;
  #api;
  #session;
  constructor(benchmark, target) {
    this.#benchmark = benchmark;
    this.#target = target;
    this.#scope = new ProcessScope(target);
    this.#api = new ServerApi(benchmark, target);
  }
  get requestsEach() {
    return this.#session?.plan.jobs;
  }
  async warmUp() {
    const { warmup } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const session = await this.#open();
    for (const more = allowance(warmup); more(); ) await this.#release(session, session.prompts.warmUp);
  }
  async measure(amount) {
    const { name, request: request2 } = this.#benchmark;
    const session = await this.#open();
    const { server, plan, prompts } = session;
    const recording = new Recording(name);
    const series = recording.open(COHORT_METRICS);
    const cache3 = new CacheTally(server, request2, series);
    recording.details = { ...plan, ...server.identity, bansEnd: server.dialect.forceLength !== void 0 };
    const finishedBefore = this.finished;
    await this.#api.watch.during(recording, async () => {
      for (const more = allowance(amount); more(); ) {
        const tally = new AnswerTally(series, request2);
        let lastEnd = 0;
        const result = await this.#release(session, prompts.measured, (question, answer) => {
          const number2 = recording.addRequest(answer.startedAt);
          tally.add(answer, number2);
          cache3.add(question, answer, 1, number2);
          keepAnswers(recording, request2, question, answer.output);
          lastEnd = Math.max(lastEnd, answer.latency);
        });
        series.cohort_latency.push(lastEnd);
        series.jobs_per_hour.push(plan.jobs / result.seconds * 3600);
        recording.notes.push(...result.notes, ...tally.finish(result));
      }
    });
    const { iterations, seconds: cap } = amount;
    if (iterations !== void 0 && cap !== void 0) {
      const dropped = (iterations - (this.finished - finishedBefore)) * plan.jobs;
      series.dropped.push(dropped);
      if (dropped > 0) recording.notes.push(droppedNote(dropped, iterations * plan.jobs, cap));
    }
    const doubt = this.#doubt(server);
    if (doubt) recording.notes.push(caution("capacity-in-doubt", doubt));
    if (plan.slots > (server.capacity.slots ?? plan.slots)) {
      const text2 = `"cohort.slots" is ${plan.slots} and the server says ${server.capacity.slots}, so it is taken for a router in front of several replicas. If it is none, remove "slots".`;
      recording.notes.push(caution("slots-stated", text2));
    }
    recording.notes.push(...cache3.finish(), ...serverNotes(server, plan.jobs, plan.slots, 'Raise "cohort.jobs".'));
    return [recording];
  }
  close() {
    return this.#scope.close();
  }
  async #open() {
    if (this.#session) return this.#session;
    const server = await LlmServer.meet(this.#api, this.#benchmark, this.#target);
    const plan = planCohort(this.#benchmark, server);
    await requireIdle(server);
    const prompts = await openPrompts(this.#benchmark, server, this.#target, plan.promptTokens);
    if (!prompts.isCounted) {
      throw new MeasurementError(
        'A cohort needs prompts of one exact size, and the server did not tokenize. Check "server.dialect" and "llm.api-key".'
      );
    }
    this.#session = { server, plan, prompts };
    return this.#session;
  }
  #doubt({ capacity }) {
    return this.#benchmark.cohort?.context === void 0 ? capacity.doubt : void 0;
  }
  async #release({ server, plan }, queue, record2) {
    const { request: request2, timeout } = this.#benchmark;
    const { secrets, signal } = this.#target;
    await queue.reserve(plan.jobs, Number.POSITIVE_INFINITY);
    const isIdle = await requireIdle(server);
    const load = this.#api.load({ concurrency: plan.jobs, allowedFailures: 0, timeout });
    const failure2 = (step2) => (error) => {
      signal.throwIfAborted();
      if (!(error instanceof RequestFailure || error instanceof MeasurementError)) throw error;
      const cause = `The cohort failed, and its other jobs were cancelled. ${step2}: ${error.message.replace(/\.$/, "")}.`;
      throw new MeasurementError([cause, this.#doubt(server)].join(" ").trim());
    };
    try {
      await load.open().catch(failure2("A job could not connect"));
      const releasedAt = performance.now();
      let started = 0;
      const result = await load.run({ iterations: plan.jobs }, async (connection) => {
        const fail = failure2(`Job ${++started} of ${plan.jobs}`);
        try {
          const prepared = await queue.take();
          const answer = await server.answer(connection, prepared.job, prepared.request, releasedAt);
          requireWholePrompt(server, prepared.job, answer.usage?.prompt);
          requireLength(answer, prepared.job, request2, server);
          requireExact(answer, plan);
          requireExpected(answer.text, request2.expect, secrets);
          record2?.(prepared.job, answer);
        } catch (error) {
          fail(error);
        }
      });
      this.finished++;
      if (!isIdle)
        result.notes.push(
          info(
            "idleness-unknown",
            "The server does not tell whether it is idle, so other requests may have shared it."
          )
        );
      return result;
    } finally {
      await load.close();
    }
  }
};

// src/workloads/llm/length-sweep.ts
function lengthLabel(length) {
  return typeof length === "number" ? String(length) : `${length.min}-${length.max}`;
}
function sweepLengths(key, written, path) {
  const { llm: llm2 = {} } = written;
  const loads = (written.concurrency?.length ?? 1) * (written.rate?.length ?? 1);
  let points = [{ name: key, llm: llm2 }];
  for (const swept of SWEPT_KEYS) {
    const lengths2 = llm2[swept];
    if (!lengths2) continue;
    requireRoom(points.length * lengths2.length * loads, path);
    points = points.flatMap(
      (point) => lengths2.map((length) => ({
        name: lengths2.length > 1 ? `${point.name}/${swept}=${lengthLabel(length)}` : point.name,
        llm: { ...point.llm, [swept]: length }
      }))
    );
  }
  return points.map((point) => ({ name: point.name, entry: { ...written, llm: point.llm } }));
}

// src/workloads/llm/chat-client.ts
function nextQuestion({ messages }, { text: reply, usage }, followUp) {
  const added = [
    { role: "assistant", content: reply },
    { role: "user", content: followUp.text }
  ];
  return {
    messages: [...messages, ...added],
    outputTokens: followUp.outputTokens,
    leastTokens: usage && usage.prompt + wordsIn2(plainText(added))
  };
}
var ChatClient = class {
  #server;
  #settings;
  #secrets;
  #recording;
  #answers;
  #cache;
  #sizeNote;
  constructor(server, settings, secrets, recording) {
    const series = recording.open(LLM_METRICS);
    this.#server = server;
    this.#settings = settings;
    this.#secrets = secrets;
    this.#recording = recording;
    this.#answers = new AnswerTally(series, settings);
    this.#cache = new CacheTally(server, settings, series);
  }
  async send(connection, { job, request: request2 }, dueAt) {
    let question = job;
    let answer = await this.#ask(connection, question, request2, 1, dueAt);
    for (const [index, followUp] of (job.followUps ?? []).entries()) {
      question = nextQuestion(question, answer, followUp);
      answer = await this.#ask(connection, question, this.#server.request(question), index + 2);
    }
  }
  finish(result) {
    return [...this.#answers.finish(result), ...this.#cache.finish(), ...this.#sizeNote ? [this.#sizeNote] : []];
  }
  async #ask(connection, question, request2, turn, dueAt) {
    const answer = await this.#server.answer(connection, question, request2, dueAt).catch((error) => {
      throw turn > 1 && error instanceof RequestFailure ? new RequestFailure(`in turn ${turn}, ${error.message}`) : error;
    });
    requireWholePrompt(this.#server, question, answer.usage?.prompt);
    if (!answer.isRefusal) requireLength(answer, question, this.#settings, this.#server);
    requireExpected(answer.text, this.#settings.expect, this.#secrets);
    if (turn === 1) keepAnswers(this.#recording, this.#settings, question, answer.output);
    const number2 = this.#recording.addRequest(answer.startedAt);
    this.#answers.add(answer, number2);
    if (!answer.isRefusal) this.#cache.add(question, answer, turn, number2);
    this.#sizeNote ??= sizeNote(question.promptTokens, answer.usage?.prompt);
    return answer;
  }
};

// src/workloads/llm/embeddings-client.ts
var EmbeddingsClient = class {
  #server;
  #settings;
  #secrets;
  #recording;
  #series;
  #totals = { tokens: 0, bytes: 0, good: 0, withoutUsage: 0 };
  #sizeNote;
  constructor(server, settings, secrets, recording) {
    this.#server = server;
    this.#settings = settings;
    this.#secrets = secrets;
    this.#recording = recording;
    this.#series = recording.open(EMBEDDING_METRICS);
  }
  async send(connection, { job, request: request2 }, dueAt) {
    const answer = await readEmbeddings(connection, request2, job.messages.length, this.#secrets, dueAt);
    const { latency: latency2, promptTokens } = answer;
    requireWholePrompt(this.#server, job, promptTokens, job.messages.length);
    const number2 = this.#recording.addRequest(answer.startedAt);
    keepAnswers(this.#recording, this.#settings, job, answer.embeddings);
    const totals = this.#totals;
    this.#series.latency.push(latency2, number2);
    if (promptTokens === void 0) totals.withoutUsage++;
    else this.#series.prompt_tokens.push(promptTokens, number2);
    totals.tokens += promptTokens ?? 0;
    totals.bytes += answer.bytes;
    if (latency2 <= (this.#settings.targets?.latency ?? 0)) totals.good++;
    this.#sizeNote ??= sizeNote(job.promptTokens, promptTokens);
  }
  finish({ passed, passedShare, seconds, dropped }) {
    const series = this.#series;
    const { tokens: tokens2, bytes, good, withoutUsage } = this.#totals;
    series.throughput.push(passed / seconds);
    series.input_throughput.push(passed * this.#settings.inputs / seconds);
    series.bytes.push(bytes);
    series.succeeded.push(passedShare);
    if (dropped !== void 0) series.dropped.push(dropped);
    if (this.#settings.targets) series.goodput.push(good / seconds);
    if (withoutUsage > 0) {
      const text2 = `The server reported no usage for ${withoutUsage} of ${counted(passed, "answer")}, so the metrics that need token counts are left out.`;
      return [caution("no-usage", text2)];
    }
    series.total_throughput.push(tokens2 / seconds);
    series.total_prompt_tokens.push(tokens2);
    return this.#sizeNote ? [this.#sizeNote] : [];
  }
};

// src/workloads/llm/trace-file.ts
var MOST_BYTES3 = 2e7;
var SEPARATORS2 = [",", ";", "	"];
var PLAIN_NUMBER = /^\d+(\.\d+)?(e[+-]?\d+)?$/i;
var DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(\.\d+)? ?(Z|[+-]\d\d:?\d\d)?$/;
var LAYOUTS = [
  { time: "time", prompt: "prompt_tokens", output: "output_tokens", unit: "s" },
  { time: "timestamp", prompt: "contexttokens", output: "generatedtokens", unit: "s" },
  { time: "timestamp", prompt: "request_tokens", output: "response_tokens", unit: "s" },
  { time: "timestamp", prompt: "input_length", output: "output_length", mark: "parent_chat_id", unit: "s" },
  { time: "timestamp", prompt: "input_length", output: "output_length", unit: "ms" }
];
var COLUMNS = 'Name them "time" (in seconds), "prompt_tokens" and "output_tokens"';
var TraceFault = class extends Error {
};
function columnName(written) {
  return written.trim().toLowerCase().replace(/[\s-]+/g, "_");
}
function layoutOf(columns) {
  return LAYOUTS.find(
    ({ time, prompt, output, mark = time }) => [time, prompt, output, mark].every((name) => columns.includes(name))
  );
}
function secondsOfDate(cell) {
  const [, day, time, fraction = 0, zone = "Z"] = DATE_AND_TIME.exec(cell) ?? [];
  return day ? Date.parse(`${day}T${time}${zone}`) / 1e3 + Number(fraction) : Number.NaN;
}
function rowOf(line, layout, cellUnder) {
  const fault = (column, expected) => new TraceFault(`line ${line} has "${clipped(cellUnder(column), 40)}" under "${column}". Write ${expected}`);
  const tokensUnder = (column) => {
    const cell = cellUnder(column);
    if (/^\d+(\.00?)?$/.test(cell) && Number(cell) <= MOST_TOKENS) return Number(cell);
    throw fault(column, `a whole number of tokens up to ${MOST_TOKENS}, without separators`);
  };
  const written = cellUnder(layout.time);
  const usualUnit = PLAIN_NUMBER.test(written) ? layout.unit : void 0;
  const time = usualUnit ? Number(written) : secondsOfDate(written);
  if (!Number.isFinite(time)) throw fault(layout.time, "a number such as 1.5, or a time such as 2024-05-10 18:17:03.5");
  return { line, time, usualUnit, promptTokens: tokensUnder(layout.prompt), outputTokens: tokensUnder(layout.output) };
}
function readJsonLines(lines) {
  return lines.flatMap((text2, index) => {
    if (!text2.trim()) return [];
    let fields;
    try {
      fields = new Map(Object.entries(JSON.parse(text2.trim()) ?? {}).map(([name, value]) => [columnName(name), value]));
    } catch {
      throw new TraceFault(`line ${index + 1} is not valid JSON. Put one whole record on each line`);
    }
    const layout = layoutOf([...fields.keys()]);
    if (!layout) throw new TraceFault(`line ${index + 1} lacks one of the three fields. ${COLUMNS}`);
    return rowOf(index + 1, layout, (column) => String(fields.get(column)).trim());
  });
}
function findHeader(lines) {
  for (const [index, line] of lines.entries()) {
    for (const delimiter3 of /time/i.test(line) ? SEPARATORS2 : []) {
      const columns = line.replaceAll('"', "").split(delimiter3).map(columnName);
      const layout = layoutOf(columns);
      if (layout) return { index, delimiter: delimiter3, columns, layout };
    }
  }
  throw new TraceFault(`it has no header with the three columns. ${COLUMNS}`);
}
function readTable(lines) {
  const { index, delimiter: delimiter3, columns, layout } = findHeader(lines);
  const rows = [];
  const onRecord = (cells, { lines: read3 }) => {
    const line = index + 1 + read3;
    if (cells.slice(columns.length).some(Boolean))
      throw new TraceFault(`line ${line} has more cells than the header. Write numbers without commas`);
    const cellUnder = (column) => {
      const cell = cells[columns.indexOf(column)]?.trim() ?? "";
      return delimiter3 === "," ? cell : cell.replace(",", ".");
    };
    rows.push(rowOf(line, layout, cellUnder));
  };
  try {
    parse2(lines.slice(index + 1).join("\n"), {
      delimiter: delimiter3,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      ltrim: delimiter3 !== "	",
      on_record: onRecord
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new TraceFault(`it is not valid CSV at line ${index + 1 + Number(error.lines)}. Correct its quotes`);
  }
  return rows;
}
function unitOf(rows) {
  const numbered = rows.filter(({ usualUnit }) => usualUnit);
  const usual = numbered[0]?.usualUnit ?? "s";
  const doubt = doubtAbout(
    numbered.map(({ time }) => time).sort((a, b) => a - b),
    usual
  );
  if (!doubt) return usual;
  throw new TraceFault(
    `the unit of its times is not known. Such columns usually hold ${UNIT_NAMES[usual]}, but ${doubt}. Set "time-unit" beside "trace" to one of: ${TIME_UNITS.join(", ")}`
  );
}
function read2({ name, path }, unit) {
  const text2 = readTextFile(path, MOST_BYTES3);
  const lines = text2.split(/\r\n?|\n/);
  try {
    if (/^\s*\[/.test(text2)) throw new TraceFault("it is a JSON list. Put one record on each line, or save it as CSV");
    const rows = /^\s*\{/.test(text2) ? readJsonLines(lines) : readTable(lines);
    if (rows.length === 0) throw new TraceFault("it holds no request. Put one on each line");
    const divisor = perSecond(unit ?? unitOf(rows));
    return rows.map(({ usualUnit, ...row }) => usualUnit ? { ...row, time: row.time / divisor } : row).sort((a, b) => a.time - b.time);
  } catch (error) {
    throw error instanceof TraceFault ? new InputError(`Cannot read the trace ${name}: ${error.message}.`) : error;
  }
}
var cache2 = /* @__PURE__ */ new WeakMap();
function readTrace(file, unit) {
  const rows = cache2.get(file) ?? read2(file, unit);
  cache2.set(file, rows);
  return rows;
}

// src/workloads/llm/replay.ts
var Replay = class {
  /** Their times count from the first, at the config's speed. */
  rows;
  notes;
  /** Throws an `InputError`. */
  constructor({ file, speed, timeUnit }, { maxPromptTokens = Number.POSITIVE_INFINITY, outputTokens }) {
    const all = readTrace(file, timeUnit);
    const kept = all.filter(
      (row) => row.outputTokens > 0 && row.promptTokens > 0 && row.promptTokens <= maxPromptTokens
    );
    const [first] = kept;
    const cause = `no tokens${Number.isFinite(maxPromptTokens) ? ', or a prompt over "max-prompt-tokens"' : ""}`;
    if (!first) throw new InputError(`Nothing is left of the trace ${file.name}: each of its requests has ${cause}.`);
    this.rows = kept.map((row) => ({
      ...row,
      time: (row.time - first.time) / speed,
      outputTokens: Math.min(row.outputTokens, longest(outputTokens))
    }));
    const leftOut = `Left out of the trace: ${all.length - kept.length} of ${counted(all.length, "request")}, with ${cause}.`;
    this.notes = kept.length < all.length ? [info("trace-rows-left-out", leftOut)] : [];
  }
  get rate() {
    const gaps = this.rows.map(({ time }, index) => (this.rows[index + 1]?.time ?? time) - time);
    return { perSecond: 1, arrivals: "constant", gaps };
  }
  /** The rows that are due within this amount. */
  within({ iterations, seconds = Number.POSITIVE_INFINITY }) {
    return this.rows.slice(0, iterations).filter(({ time }) => time < seconds);
  }
  /** A `duration` picks the start of the trace. What only the budget cuts off counts as dropped. */
  planned(amount, { amountIsSet }) {
    if (amountIsSet && amount.iterations === void 0) return { iterations: this.within(amount).length };
    return { ...amount, iterations: this.rows.slice(0, amount.iterations).length };
  }
};

// src/workloads/llm/llm-workload.ts
var PACE_MARGIN = 2;
function replayOf({ request: request2 }) {
  try {
    return request2.trace && new Replay(request2.trace, request2);
  } catch (error) {
    return failBenchmark(error);
  }
}
var LlmWorkload = class {
  smallestBurst;
  #benchmark;
  #target;
  #replay;
  #scope;
  #api;
  #load;
  #session;
  #jobsPerSecond = 0;
  #inFlight = 0;
  #mostInFlight = 0;
  #requestsEach = 1;
  constructor(benchmark, target) {
    this.smallestBurst = benchmark.amount;
    this.#benchmark = benchmark;
    this.#target = target;
    this.#replay = replayOf(benchmark);
    this.#scope = new ProcessScope(target);
    this.#api = new ServerApi(benchmark, target);
    this.#load = this.#api.load({ ...benchmark, rate: this.#replay?.rate ?? benchmark.rate });
  }
  get finished() {
    return this.#load.finished;
  }
  /** The mean number of turns, which a dataset's conversations need not all reach. */
  get requestsEach() {
    return this.#requestsEach;
  }
  get wave() {
    const { rate: rate2, concurrency } = this.#benchmark;
    return rate2 ? void 0 : { iterations: concurrency };
  }
  async warmUp() {
    const { name, warmup } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const { server, prompts } = await this.#open();
    await prompts.warmUp.reserve(this.#expected(warmup));
    const send2 = this.#sender(prompts.warmUp, this.#client(server, new Recording(name)));
    const { passed, seconds } = await (this.#replay ? this.#warmUpInTurn(send2) : this.#load.warmUp(warmup, send2));
    this.#jobsPerSecond = passed && passed / seconds;
  }
  measureInPieces(whole, pace) {
    return this.measure(whole, void 0, pace);
  }
  async measure(whole, attempt, pace) {
    const { name, concurrency, rate: rate2, request: request2 } = this.#benchmark;
    const { server, prompts } = await this.#open();
    const [queue, replay] = [prompts.measured, this.#replay];
    const recording = new Recording(name);
    const client = this.#client(server, recording);
    const amount = replay?.planned(whole, this.#benchmark) ?? whole;
    recording.details = server.identity;
    await queue.reserve(replay?.within(amount).length ?? this.#expected(amount));
    this.#mostInFlight = 0;
    const result = await this.#api.watch.during(
      recording,
      () => this.#load.run(amount, this.#sender(queue, client), { attempt, pace })
    );
    this.#jobsPerSecond = result.passed / result.seconds;
    if (request2.turns > 1) this.#requestsEach = recording.starts.length / result.passed;
    const lever = replay ? "speed" : rate2 && concurrency > 1 ? "rate" : "concurrency";
    const advice = `Raise "${lever}"${request2.api === "embeddings" ? ' or "inputs"' : ', or use a "cohort"'}.`;
    recording.notes.push(
      ...result.notes,
      ...client.finish(result),
      ...prompts.notes,
      ...replay?.notes ?? [],
      ...queue.takeNotes(result.seconds * Math.min(concurrency, result.passed)),
      ...serverNotes(server, this.#mostInFlight * request2.inputs, server.capacity.slots, advice)
    );
    return [recording];
  }
  async close() {
    await this.#load.close();
    await this.#scope.close();
  }
  async #open() {
    if (this.#session) return this.#session;
    const { request: request2, amount } = this.#benchmark;
    const server = await LlmServer.meet(this.#api, this.#benchmark, this.#target);
    const sizes = this.#replay?.within(amount) ?? request2.promptTokens;
    requireRoomFor(server, request2, sizes);
    this.#session = { server, prompts: await openPrompts(this.#benchmark, server, this.#target, sizes) };
    return this.#session;
  }
  /** A trace may begin with long pauses, which would warm nothing. */
  async #warmUpInTurn(send2) {
    const load = this.#api.load({ ...this.#benchmark, rate: void 0, concurrency: 1 });
    try {
      return await load.warmUp(this.#benchmark.warmup, send2);
    } finally {
      await load.close();
    }
  }
  #expected({ iterations = Number.POSITIVE_INFINITY, seconds }) {
    const { rate: rate2, concurrency } = this.#benchmark;
    const pace = rate2?.perSecond ?? this.#jobsPerSecond;
    if (seconds === void 0 || pace === 0 && Number.isFinite(iterations)) return iterations;
    return Math.min(iterations, Math.ceil(pace * seconds * PACE_MARGIN) + (rate2 ? 1 : concurrency));
  }
  #client(server, recording) {
    const { request: request2 } = this.#benchmark;
    const { secrets } = this.#target;
    return request2.api === "embeddings" ? new EmbeddingsClient(server, request2, secrets, recording) : new ChatClient(server, request2, secrets, recording);
  }
  #sender(queue, client) {
    return async (connection, dueAt) => {
      this.#mostInFlight = Math.max(this.#mostInFlight, ++this.#inFlight);
      try {
        await client.send(connection, await queue.take(), dueAt);
      } finally {
        this.#inFlight--;
      }
    };
  }
};

// src/workloads/llm/resolve.ts
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/workloads/llm/conflicts.ts
var NOT_BESIDE_COHORT = {
  rate: 'a cohort releases all its jobs at once, so it has no rate. Remove "rate", or remove "cohort" to measure at a rate.',
  capacity: 'a cohort releases all its jobs at once, so it has no rate to search for. Remove "capacity" or "cohort".',
  concurrency: 'all the jobs of a cohort are in flight together. Remove "concurrency", and set "cohort.jobs".',
  "allow-failures": 'a cohort passes only when every job does. Remove "allow-failures".'
};
var NOT_IN_COHORT = {
  dataset: 'the prompts of a cohort have one exact size, and those of a dataset do not. Use "prompt-tokens".',
  "max-output-tokens": 'the jobs of a cohort must all do the same work. Use "output-tokens".',
  turns: 'each job of a cohort is one request. Remove "turns", or use "concurrency" instead of "cohort".',
  "prefix-tokens": 'a cohort bypasses the prompt cache. Remove "prefix-tokens", or use "concurrency" instead of "cohort".',
  trace: "a cohort releases all its jobs at once, and a trace has its own times. Keep one."
};
var NOT_BESIDE_TRACE = {
  rate: 'a trace has its own times. Remove "rate", and set "speed" to replay it faster.',
  capacity: 'a trace has its own times, so it has no rate to search for. Remove "capacity" or "trace".',
  arrivals: 'a trace has its own times. Remove "arrivals".'
};
var NOT_IN_TRACE = {
  "prompt-tokens": 'a trace has its own sizes. Use "max-prompt-tokens" to leave out its longer prompts.',
  "output-tokens": 'a trace has its own lengths. Use "max-output-tokens" to limit them.',
  dataset: 'the prompts of a trace are made to its sizes. Keep "trace" or "dataset".',
  turns: 'each line of a trace is one request. Remove "turns".',
  "prefix-tokens": 'a trace has its own sizes. Remove "prefix-tokens".'
};
var ONLY_WITH_TRACE = Object.fromEntries(
  ["speed", "time-unit"].map((key) => [key, `"${key}" is that of a trace. Add "trace", or remove it.`])
);
var STREAMED_ONLY = [
  "output-tokens",
  "max-output-tokens",
  "turns",
  "prefix-tokens",
  "trace",
  "cohort",
  "expect",
  "ttft",
  "tpot"
];
var NOT_FOR_EMBEDDINGS = Object.fromEntries(
  STREAMED_ONLY.map((key) => [key, `"${key}" is for generated text, and embeddings have none. Remove it.`])
);
var MANAGED_FIELDS = {
  model: 'Use "model".',
  messages: 'Use "dataset" for prompts of your own.',
  prompt: 'Use "dataset" for prompts of your own.',
  input: 'Use "dataset" for texts of your own.',
  max_tokens: 'Use "output-tokens" or "max-output-tokens".',
  stream: 'Remove it, or use "http" to measure without streaming.',
  n: "Remove it: the timings are those of one answer."
};
function refuseAny(entry, faults, path) {
  for (const [key, value] of Object.entries(entry)) {
    const fault = value === void 0 || value === null || !Object.hasOwn(faults, key) ? void 0 : faults[key];
    if (fault) throw new ConfigProblem([...path, key], fault, true);
  }
}
function refuseRanges(llm2, keys, path, reason) {
  const key = keys.find((each) => typeof llm2[each] === "object");
  if (key) throw new ConfigProblem([...path, key], `${reason}. Give one number.`);
}
function refuseConflicts(entry, llm2, path) {
  const llmPath = [...path, "llm"];
  const extraBody = llm2["extra-body"] ?? {};
  if (llm2.api === "embeddings") {
    refuseAny(entry, NOT_FOR_EMBEDDINGS, path);
    refuseAny(llm2, NOT_FOR_EMBEDDINGS, llmPath);
    refuseAny(llm2.goodput ?? {}, NOT_FOR_EMBEDDINGS, [...llmPath, "goodput"]);
  } else refuseAny(llm2, { inputs: '"inputs" is for embeddings. Add "api: embeddings", or remove it.' }, llmPath);
  if (llm2.trace === void 0) refuseAny(llm2, ONLY_WITH_TRACE, llmPath);
  else {
    refuseAny(entry, NOT_BESIDE_TRACE, path);
    refuseAny(llm2, NOT_IN_TRACE, llmPath);
    refuseRanges(llm2, ["max-output-tokens"], llmPath, "a trace has its own lengths, which this only limits");
  }
  if (entry.cohort) {
    refuseRanges(llm2, ["prompt-tokens", "output-tokens"], llmPath, "the jobs of a cohort must all do the same work");
    refuseAny(entry, NOT_BESIDE_COHORT, path);
    refuseAny(llm2, NOT_IN_COHORT, llmPath);
    if ("temperature" in extraBody) {
      throw new ConfigProblem(
        [...llmPath, "extra-body", "temperature"],
        'a cohort samples greedily. Remove "temperature".',
        true
      );
    }
    if (!llm2["output-tokens"]) {
      throw new ConfigProblem(llmPath, 'a cohort needs an exact output length. Add "output-tokens".', true);
    }
  }
  refuseAny(
    llm2,
    {
      "max-output-tokens": llm2["output-tokens"] === void 0 ? void 0 : '"output-tokens" forces a length, and "max-output-tokens" lets the model stop. Keep one.',
      ...llm2.dataset === void 0 && llm2.trace === void 0 ? { "max-prompt-tokens": '"max-prompt-tokens" filters a dataset or a trace. Add one, or use "prompt-tokens".' } : { "prompt-tokens": 'the prompts of a dataset have their own sizes. Use "max-prompt-tokens".' }
    },
    llmPath
  );
  const managed = Object.entries(MANAGED_FIELDS).map(([key, fix]) => [key, `Pacenote manages "${key}" itself. ${fix}`]);
  refuseAny(extraBody, Object.fromEntries(managed), [...llmPath, "extra-body"]);
  if (llm2.goodput && Object.keys(llm2.goodput).length === 0) {
    throw new ConfigProblem([...llmPath, "goodput"], "goodput needs a target. Add one, such as {ttft: 500ms}.", true);
  }
}

// src/workloads/llm/resolve.ts
var DEFAULT_PROMPT_TOKENS = 256;
var DEFAULT_MAX_OUTPUT_TOKENS = 256;
function resolveFile(name, path, { environment, folder, hasSetup }) {
  requireVariables(name, path, environment);
  const file = resolve2(folder, expand(name, environment));
  if (!hasSetup && !existsSync2(file)) {
    throw new ConfigProblem(path, `there is no file "${name}". Give its path from the config's folder.`);
  }
  return { name, path: file };
}
function resolveLlm(entry, path, surroundings) {
  const { llm: llm2 = {} } = entry;
  const { environment } = surroundings;
  const { dataset, trace, model, "api-key": apiKey } = llm2;
  refuseConflicts(entry, llm2, path);
  requireVariables(apiKey, [...path, "llm", "api-key"], environment);
  requireVariables(model, [...path, "llm", "model"], environment);
  return {
    api: llm2.api ?? "chat",
    model,
    headers: {
      ...apiKey !== void 0 && { authorization: `Bearer ${apiKey.trim()}` },
      ...resolveHeaders(llm2.headers, [...path, "llm", "headers"], environment)
    },
    extraBody: llm2["extra-body"] ?? {},
    promptTokens: llm2["prompt-tokens"] ?? ((dataset ?? trace ?? entry.cohort) === void 0 ? DEFAULT_PROMPT_TOKENS : void 0),
    prefixTokens: llm2["prefix-tokens"] ?? 0,
    turns: llm2.turns ?? 1,
    inputs: llm2.inputs ?? 1,
    trace: trace === void 0 ? void 0 : {
      file: resolveFile(trace, [...path, "llm", "trace"], surroundings),
      speed: llm2.speed ?? 1,
      timeUnit: llm2["time-unit"]
    },
    dataset: dataset === void 0 ? void 0 : resolveFile(dataset, [...path, "llm", "dataset"], surroundings),
    maxPromptTokens: llm2["max-prompt-tokens"],
    outputTokens: llm2["output-tokens"] ?? llm2["max-output-tokens"] ?? (trace === void 0 ? DEFAULT_MAX_OUTPUT_TOKENS : MOST_TOKENS),
    exactOutput: (llm2["output-tokens"] ?? trace) !== void 0 && llm2["max-output-tokens"] === void 0,
    seed: llm2.seed ?? 0,
    targets: llm2.goodput,
    expect: llm2.expect ?? {},
    comparesAnswers: llm2["compare-answers"] ?? true
  };
}
function requireMeasurable(benchmark, path) {
  const { request: request2, policy, amount, concurrency, rate: rate2 } = benchmark;
  const { iterations = Number.POSITIVE_INFINITY } = amount;
  if (!rate2 && iterations < concurrency) {
    throw new ConfigProblem(
      [...path, "concurrency"],
      `with "iterations" at ${iterations}, ${concurrency} requests are never in flight. Raise "iterations" to ${concurrency} or more.`
    );
  }
  const forced = request2.exactOutput && 'needs a model that may stop. Use "max-output-tokens" instead of "output-tokens"';
  const oneTurn = request2.turns === 1 && 'needs conversations. Set "turns" under "llm" to 2 or more';
  const obstacles = {
    stopped: forced,
    truncated: forced,
    first_turn_ttft: oneTurn,
    later_turn_ttft: oneTurn,
    cached_share: !measuresCache(request2) && 'needs prompts that begin alike. Add "prefix-tokens" or "turns" under "llm"',
    goodput: !request2.targets && 'needs targets. Add them under "llm", such as goodput: {ttft: 500ms}'
  };
  for (const [key, checks2 = []] of [
    ["gate", policy.gates],
    ["limits", policy.limits]
  ]) {
    const metric = checks2.find((check) => obstacles[check.metric])?.metric;
    if (metric) throw new ConfigProblem([...path, key], `"${metric}" ${obstacles[metric]}.`);
  }
  return benchmark;
}

// src/workloads/llm/kind.ts
var FEWEST_WARM_UPS = 2;
var FEWEST_REQUESTS = 16;
var REQUESTS_PER_CONNECTION = 4;
function defaultGates(llm2 = {}) {
  if (llm2.api === "embeddings") return [MEDIAN_LATENCY, { metric: "throughput" }];
  const isOneToken = longest(llm2["output-tokens"] ?? llm2["max-output-tokens"] ?? 0) === 1;
  const firstToken = (llm2.turns ?? 1) > 1 ? ["first_turn_ttft", "later_turn_ttft"] : ["ttft"];
  const medians = [...firstToken, ...isOneToken ? [] : ["tpot"]].map(
    (metric) => ({ metric, statistic: "p50" })
  );
  return [MEDIAN_LATENCY, ...medians, { metric: "output_throughput" }];
}
function defaultsFor({ llm: llm2, cohort: cohort2 }, connections) {
  const gates = defaultGates(llm2);
  const once5 = { iterations: 1 };
  if (cohort2) return { metrics: COHORT_METRICS, gates, warmup: once5, amount: once5, ignoresSharedCounts: true };
  return {
    metrics: llm2?.api === "embeddings" ? EMBEDDING_METRICS : LLM_METRICS,
    gates,
    warmup: { iterations: Math.max(FEWEST_WARM_UPS, connections) },
    amount: llm2?.trace ? {} : { iterations: Math.max(FEWEST_REQUESTS, REQUESTS_PER_CONNECTION * connections) }
  };
}
function requestIdentity2({ request: request2, cohort: cohort2 }) {
  const { api, model, promptTokens, dataset, maxPromptTokens, outputTokens, exactOutput, seed, targets } = request2;
  const extraBody = Object.entries(request2.extraBody).filter(([name]) => !isLeftOutOfHashes(name)).map(([name, value]) => [name, maskSecretShapes(JSON.stringify(value))]).sort();
  const { prefixTokens, turns, inputs, trace } = request2;
  const shape = measuresCache(request2) || inputs > 1 || trace ? [prefixTokens, turns, inputs, trace?.file.name, trace?.speed] : [];
  const prompts = [
    promptTokens,
    dataset?.name,
    maxPromptTokens,
    seed,
    ...shape,
    ...trace?.timeUnit ? [trace.timeUnit] : []
  ];
  return [api, model, prompts, outputTokens, exactOutput, extraBody, targets, cohort2, headersIdentity(request2.headers)];
}
function resolveAtLoads(entry, { key, path, file, folder, environment, common }) {
  const loads = resolveLoads(key, entry.llm?.trace ? { ...entry, rate: [1] } : entry, path).map((load) => ({
    ...common(defaultsFor(entry, load.rate ? 1 : load.concurrency)),
    ...load
  }));
  if (!file.server)
    throw new ConfigProblem([...path, "llm"], '"llm" needs a server. Add "server" with "run" or "url".', true);
  const request2 = resolveLlm(entry, path, { environment, folder, hasSetup: preparesFiles(file) });
  return loads.map((load) => requireMeasurable({ ...load, request: request2, cohort: entry.cohort }, path));
}
function answerLoosenings(before, now) {
  const gone = ["contains", "matches"].filter((key) => before.expect[key] && !now.expect[key]);
  return [
    ...gone.map((key) => `\`expect.${key}\` is gone`),
    ...before.comparesAnswers && !now.comparesAnswers ? ["`compare-answers` is off"] : []
  ];
}
var llmKind = {
  name: "llm",
  key: "llm",
  keys: LLM_KEYS,
  textKeys: ["model", "api-key", "dataset", "trace"],
  // A large model may have to be downloaded, loaded and compiled.
  serverDefaults: { exclusive: true, timeout: 30 * 60 },
  serverKeys: ["metrics", "dialect"],
  startsProcesses: false,
  resolve: (written, context) => sweepLengths(context.key, written, context.path).flatMap(
    ({ name, entry }) => resolveAtLoads(entry, { ...context, key: name })
  ),
  open: (benchmark, target) => new (benchmark.cohort ? CohortWorkload : LlmWorkload)(benchmark, target),
  workloadId(benchmark, result) {
    const id = shortHash(["llm", ...requestIdentity2(benchmark), ...loadIdentity(benchmark)]);
    return benchmark.cohort ? shortHash([id, result?.details?.jobs, result?.details?.promptTokens]) : id;
  },
  sensitiveParts: ({ request: { extraBody, headers } }) => ({ texts: [JSON.stringify(extraBody)], headers }),
  canBeShortened: () => false,
  loosenings: (before, now) => [...loadLoosenings(before, now), ...answerLoosenings(before.request, now.request)],
  askAgain,
  inputFiles: ({ request: request2 }) => [request2.dataset, request2.trace?.file].flatMap((file) => file?.path ?? []),
  async checkInputs({ request: request2 }) {
    if (request2.dataset) await readDataset(request2.dataset, request2.turns);
    if (request2.trace) new Replay(request2.trace, request2);
  }
};

// src/workloads/scenario/choices.ts
function choicesOf(steps) {
  const groups = [];
  for (const step2 of steps) {
    const last = groups.at(-1);
    if (step2.weight !== void 0 && last?.[0]?.weight !== void 0) last.push(step2);
    else groups.push([step2]);
  }
  return groups;
}
function choose(group, random) {
  if (group.length === 1) return group[0];
  let lot = random() * group.reduce((sum2, { weight = 0 }) => sum2 + weight, 0);
  for (const step2 of group) {
    lot -= step2.weight ?? 0;
    if (lot < 0) return step2;
  }
  return group.at(-1);
}

// src/workloads/scenario/settings.ts
var source = parsed("json.PATH or header.NAME, such as json.orders[0].id", (written) => {
  const header = /^header\.(\S+)$/.exec(written)?.[1];
  if (header) return { written, header: header.toLowerCase() };
  const path = /^json(?=[.[]|$)/.test(written) ? parseJsonPath(written.slice("json".length)) : void 0;
  return path && { written, path };
});
var step = mapping({
  http: requestSchema.describe("A path, a URL or a whole request."),
  once: trueOrFalse.optional().describe("Runs the step once for each virtual user, untimed."),
  save: record(string().regex(/^[A-Za-z_][\w-]*$/, 'expected a name of letters, digits, "_" and "-".'), source).optional().describe("Values for later steps, each from json.PATH or header.NAME."),
  think: union([duration, array(duration).length(2, "expected the shortest and the longest pause, such as [1s, 3s].")]).optional().describe("An untimed pause after the step, such as 500ms, or a range such as [1s, 3s]."),
  weight: quotable(number().positive("expected a weight above 0.")).optional().describe("Each pass runs one of the neighbouring steps with weights, in proportion to them."),
  formerly: oneOrMore(text).optional().describe("The step's former name, so that it keeps its history."),
  gate: commonKeys.gate,
  limits: commonKeys.limits,
  threshold: percentage.optional().describe("The step's threshold, by default the benchmark's.")
});
var SCENARIO_KEYS = {
  steps: record(text, step).optional().describe("The requests of one pass through a scenario, in order."),
  ...SENDING_KEYS
};
var { latency, checks, ttfb, connect, bytes_sent, bytes_received } = HTTP_METRICS;
var PASS_METRICS = {
  latency,
  throughput: { unit: "passes/s", better: "higher" },
  checks,
  connect,
  bytes_sent,
  bytes_received,
  dropped: { unit: "passes", better: "lower" }
};
var STEP_METRICS = { latency, checks, ttfb, bytes_sent, bytes_received };

// src/workloads/scenario/resolve.ts
var POLICY_KEYS = ["gate", "limits", "threshold"];
function refuseKeys(entry, keys, path, reason) {
  const key = keys.find((name) => entry[name] !== void 0);
  if (key) throw new ConfigProblem([...path, key], `${reason}. Remove "${key}".`, true);
}
function resolveStep(name, entry, path, context) {
  if (/^\d+$/.test(name)) throw new ConfigProblem(path, "a step's name cannot be a bare number. Give it a word.", true);
  if (entry.once)
    refuseKeys(entry, ["weight", "think", ...POLICY_KEYS], path, 'a step with "once" is no part of a pass');
  const pauses = [entry.think ?? []].flat();
  return {
    name,
    request: resolveRequest(entry.http, [...path, "http"], context),
    isOnce: entry.once ?? false,
    saves: Object.entries(entry.save ?? {}),
    think: pauses.length > 0 ? [Math.min(...pauses), Math.max(...pauses)] : void 0,
    weight: entry.weight
  };
}
function resolveSteps({ steps: entries = {}, capacity }, context) {
  const path = [...context.path, "steps"];
  const steps = Object.entries(entries).map(([name, entry]) => {
    if (capacity) refuseKeys(entry, POLICY_KEYS, [...path, name], '"capacity" has one result, for the whole pass');
    return resolveStep(name, entry, [...path, name], context);
  });
  const firstTimed = steps.findIndex(({ isOnce }) => !isOnce);
  if (firstTimed < 0) throw new ConfigProblem(path, 'there is nothing to time. Add a step without "once".', true);
  const late = steps.slice(firstTimed).find(({ isOnce }) => isOnce);
  if (late)
    throw new ConfigProblem(
      [...path, late.name, "once"],
      'steps with "once" run first. Move it above the others.',
      true
    );
  const [alone] = choicesOf(steps).find((group) => group.length === 1 && group[0]?.weight !== void 0) ?? [];
  if (alone) {
    const complaint = "a weight chooses between neighbouring steps. Give the step before or after it one too.";
    throw new ConfigProblem([...path, alone.name, "weight"], complaint, true);
  }
  return steps;
}
function planSteps(steps, data, environment) {
  const namesSavedBy = ({ saves }) => saves.map(([name]) => name);
  const scope = { environment, data, saved: /* @__PURE__ */ new Set(), everSaved: new Set(steps.flatMap(namesSavedBy)) };
  const plans = /* @__PURE__ */ new Map();
  for (const group of choicesOf(steps)) {
    for (const step2 of group) {
      const plan = planRequest(step2.request, true);
      requireKnown(plan.uses, scope);
      plans.set(step2, plan);
    }
    for (const name of group.map(namesSavedBy).reduce((shared, own) => intersection(shared, own)))
      scope.saved.add(name);
  }
  return plans;
}
function stepPolicy({ gate, limits, threshold }, path, whole) {
  const inherited = (whole.gates ?? []).filter(({ metric }) => Object.hasOwn(STEP_METRICS, metric));
  return {
    threshold: threshold ?? whole.threshold,
    off: whole.off,
    ...readGates(gate, inherited, [...path, "gate"], STEP_METRICS),
    limits: limits?.map((limit, index) => readLimit(limit, [...path, "limits", index], STEP_METRICS))
  };
}
function stepResults({ steps = {} }, whole, path) {
  if (whole.capacity) return void 0;
  return Object.entries(steps).filter(([, { once: once5 }]) => !once5).map(([name, entry]) => ({
    name: `${whole.name}/${name}`,
    policy: stepPolicy(entry, [...path, "steps", name], whole.policy)
  }));
}

// src/workloads/scenario/pass-tally.ts
var PassTally = class {
  whole;
  #series;
  #steps = /* @__PURE__ */ new Map();
  constructor(name, steps) {
    this.whole = new Recording(name);
    this.#series = this.whole.open(PASS_METRICS);
    for (const step2 of steps.filter(({ isOnce }) => !isOnce)) {
      const recording = new Recording(`${name}/${step2.name}`);
      this.#steps.set(step2, { recording, series: recording.open(STEP_METRICS), failed: 0 });
    }
  }
  failStep(step2, cause) {
    const count = this.#steps.get(step2);
    count.failed++;
    count.firstCause ??= cause;
  }
  /** Takes the steps that passed, once their pass has ended. They get its number, so that their samples can be joined. */
  addPass(steps, hasPassed) {
    const [first] = steps.values();
    if (!first) return;
    const pass = this.whole.addRequest(first.from);
    for (const [step2, { recording, series }] of this.#steps) {
      const timed = steps.get(step2);
      recording.addRequest((timed ?? first).from);
      if (!timed) continue;
      const { exchange, from } = timed;
      series.latency.push(secondsBetween(from, exchange.endedAt), pass);
      series.ttfb.push(secondsBetween(from, exchange.firstByteAt), pass);
      series.bytes_sent.push(exchange.bytesSent, pass);
      series.bytes_received.push(exchange.bytesReceived, pass);
    }
    if (hasPassed) this.#addWhole(steps.values(), pass);
  }
  finish({ passed, passedShare, seconds, dropped, notes }) {
    if (dropped !== void 0) this.#series.dropped.push(dropped);
    this.#series.throughput.push(passed / seconds);
    this.#series.checks.push(passedShare);
    this.whole.notes.push(...notes);
    return [this.whole, ...[...this.#steps.values()].map(finishStep)];
  }
  /** A pass takes as long as its steps together, which leaves out the pauses and Pacenote's own work between them. */
  #addWhole(steps, pass) {
    const series = this.#series;
    let [milliseconds, sent, received] = [0, 0, 0];
    for (const { exchange, from, connectSeconds } of steps) {
      milliseconds += exchange.endedAt - from;
      sent += exchange.bytesSent;
      received += exchange.bytesReceived;
      if (connectSeconds !== void 0) series.connect.push(connectSeconds, pass);
    }
    series.latency.push(secondsBetween(0, milliseconds), pass);
    series.bytes_sent.push(sent, pass);
    series.bytes_received.push(received, pass);
  }
};
function finishStep({ recording, series, failed, firstCause }) {
  const passed = series.latency.length;
  if (passed + failed > 0) series.checks.push(passed / (passed + failed));
  if (failed === 0) return recording;
  const text2 = `${failed} of ${counted(passed + failed, "request")} failed. The first cause: ${firstCause}.`;
  if (passed === 0) recording.error = text2;
  else recording.notes.push(caution("failed-requests", `${text2} Failed requests are left out of the timings.`));
  return recording;
}

// src/workloads/scenario/scenario.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep6 } from "node:timers/promises";

// src/workloads/scenario/routes.ts
var Routes = class {
  #transports;
  #timeout;
  #signal;
  #owned = /* @__PURE__ */ new Map();
  /** `transports` has one for each origin. All connections are closed when `signal` aborts. */
  constructor(transports, timeout, signal) {
    this.#transports = transports;
    this.#timeout = timeout;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      for (const owner of this.#owned.keys()) this.release(owner);
    });
  }
  to(origin, owner) {
    this.#signal.throwIfAborted();
    const own = this.#owned.get(owner) ?? /* @__PURE__ */ new Map();
    const connection = own.get(origin) ?? new Connection(origin, this.#timeout, this.#transports.get(origin));
    this.#owned.set(owner, own.set(origin, connection));
    return connection;
  }
  release(owner) {
    for (const connection of this.#owned.get(owner)?.values() ?? []) void connection.close();
    this.#owned.delete(owner);
  }
};

// src/workloads/scenario/step-sender.ts
function found(source2, response, scrubber) {
  const value = "header" in source2 ? headerValues(response.headers, source2.header)[0] : valueAt(response.json, source2.path);
  if (value !== void 0 && value !== null) return value;
  const instead = "path" in source2 ? ` (${excerptOf(describeDeadEnd(response.json, source2.path), scrubber)})` : "";
  throw new RequestFailure(`the response has no ${source2.written} to save${instead}`);
}
var StepSender = class {
  step;
  origin;
  weight;
  #maker;
  #links;
  #secrets;
  #savesJson;
  #secretNames;
  /** `links` are the names with which any step's address starts. */
  constructor(step2, plan, target, links) {
    this.step = step2;
    this.weight = step2.weight;
    this.#maker = new RequestMaker(plan, target);
    this.origin = this.#maker.origin;
    this.#links = links;
    this.#secrets = target.secrets;
    this.#savesJson = step2.saves.some(([, source2]) => "path" in source2);
    this.#secretNames = new Set(step2.saves.map(([name]) => name).filter(isSecretName));
  }
  /** Rejects with a `RequestFailure`. Checks and saves come after the exchange's times were taken. */
  async send(connection, { values, cookies, scrubber }) {
    const request2 = this.#maker.request(values);
    const hosts = this.#maker.hostNames(values);
    const cookie = cookies.headerFor(hosts, request2.path);
    if (cookie) addCookies(request2.headers, cookie);
    const response = new ResponseCheck(this.#maker.expectation(values), this.#savesJson);
    const exchange = await connection.exchange(request2, response);
    for (const header of headerValues(response.headers, "set-cookie"))
      this.#secrets.addOneOfMany(cookies.store(header, hosts, request2.path), false);
    const decompressing = response.verify(scrubber);
    if (decompressing) await decompressing;
    for (const [name, source2] of this.step.saves) {
      const value = found(source2, response, scrubber);
      values.set(name, value);
      if (this.#links.has(name)) {
        const base = this.origin + request2.path;
        values.set(baseKeyOf(name), base);
        const url = URL.parse(String(value), base);
        const sent = url ? url.pathname + url.search : "";
        if (/[#%]/.test(sent + value)) this.#secrets.addOneOfMany(sent, false);
      }
      const isNamedSecret = this.#secretNames.has(name);
      if (typeof value !== "number" || isNamedSecret)
        for (const text2 of textsIn2(value)) this.#secrets.addOneOfMany(text2, isNamedSecret);
    }
    return exchange;
  }
};
function addCookies(headers, cookies) {
  const own = headers.findIndex((name, at) => at % 2 === 0 && name === "cookie");
  if (own < 0) headers.push("cookie", cookies);
  else headers[own + 1] += `; ${cookies}`;
}

// src/workloads/scenario/cookie-jar.ts
var import_parse = __toESM(require_parse(), 1);
function isBelow(hosts, domain) {
  return hosts.includes(domain) || hosts.some((host) => host.endsWith(`.${domain}`));
}
function isWithin(path, folder) {
  return path.startsWith(folder) && (folder.endsWith("/") || /^([/?]|$)/.test(path.slice(folder.length)));
}
var CookieJar = class {
  /** That of the latest cookie that was dropped, as it was not the server's. */
  foreignDomain;
  /** The longest path first, as they are sent. */
  #cookies = [];
  /** Takes one `Set-Cookie` header of a response to a host with these names. Gives the cookie's value. */
  store(header, hosts, requestPath) {
    const given = (0, import_parse.parseSetCookie)(header);
    if (!given) return "";
    const { name, value, maxAge, expires } = given;
    const domain = given.domain && hostNameOf(given.domain);
    if (domain && !isBelow(hosts, domain)) {
      this.foreignDomain = domain;
      return value;
    }
    const path = given.path ?? (requestPath.replace(/\?.*/, "").replace(/\/[^/]*$/, "") || "/");
    const seconds = /;\s*max-age\s*=\s*-\d/i.test(header) ? 0 : maxAge;
    const date = Number(expires);
    const byDate = Number.isNaN(date) ? Number.POSITIVE_INFINITY : date;
    const expiresAt = seconds === void 0 ? byDate : Date.now() + 1e3 * seconds;
    const cookie = { name, value, host: domain || hosts[0], hasDomain: Boolean(domain), path, expiresAt };
    const others = this.#cookies.filter((old) => old.name !== name || old.host !== cookie.host || old.path !== path);
    this.#cookies = [...others, cookie].filter((each) => each.expiresAt > Date.now()).sort((a, b) => b.path.length - a.path.length);
    return value;
  }
  /** The `Cookie` header for a request. It is empty when no cookie applies. */
  headerFor(hosts, path) {
    let header = "";
    for (const cookie of this.#cookies) {
      const isOwn = cookie.hasDomain ? isBelow(hosts, cookie.host) : hosts.includes(cookie.host);
      if (isOwn && isWithin(path, cookie.path) && cookie.expiresAt > Date.now())
        header += `${header && "; "}${cookie.name && `${cookie.name}=`}${cookie.value}`;
    }
    return header;
  }
};

// src/workloads/scenario/virtual-users.ts
var VirtualUsers = class {
  /** Those that are made ready before anything is timed. */
  regular;
  #source;
  #secrets;
  #hasRate;
  #byConnection = /* @__PURE__ */ new Map();
  #idleExtras = [];
  #count = 0;
  constructor({ rate: rate2, concurrency }, source2, secrets) {
    this.#source = source2;
    this.#secrets = secrets;
    this.#hasRate = rate2 !== void 0;
    const length = rate2 ? Math.min(source2.rows, concurrency) : concurrency;
    this.regular = Array.from({ length }, () => this.#add());
  }
  /**
   * Without a rate, each connection is one user's. With one, the users take turns, and an extra user stands in for one
   * whose last pass has not ended. `pass` counts from 0.
   */
  take(connection, pass) {
    const due = this.#hasRate ? this.regular[pass % this.regular.length] : this.#ownerOf(connection);
    const user = due.isBusy ? this.#idleExtras.pop() ?? this.#add() : due;
    user.isBusy = true;
    return user;
  }
  giveBack(user) {
    user.isBusy = false;
    if (user.number > this.regular.length) this.#idleExtras.push(user);
  }
  #ownerOf(connection) {
    const owners = this.#byConnection;
    if (!owners.has(connection)) owners.set(connection, this.regular[owners.size]);
    return owners.get(connection);
  }
  #add() {
    const values = this.#source.row(this.#count++);
    const scrubber = scrubberFor(this.#secrets, values);
    return { number: this.#count, values, scrubber, cookies: new CookieJar(), isReady: false, isBusy: false };
  }
};

// src/workloads/scenario/scenario.ts
var USERS_PREPARED_AT_ONCE = 8;
function inStep(error, { step: step2 }, { cookies }) {
  const { foreignDomain } = cookies;
  const hint = foreignDomain ? `. A cookie for ${foreignDomain} was dropped. To keep it, send that name in a "Host" header` : "";
  if (error instanceof RequestFailure) error.message = `in the step "${step2.name}", ${error.message}${hint}`;
  return error;
}
var Scenario = class {
  /** Of the first timed step. The load's own connections go there. */
  origin;
  transport;
  #once;
  #choices;
  #draws;
  #users;
  #routes;
  #closing = new AbortController();
  #signal;
  constructor(benchmark, target) {
    const { plans, table } = benchmark.inputs();
    const links = new Set([...plans.values()].flatMap(({ link }) => link ?? []));
    const senders = [...plans].map(([step2, plan]) => new StepSender(step2, plan, target, links));
    const names = [...plans.values()].flatMap(({ uses }) => uses.map(({ name }) => name));
    const saved = new Set(benchmark.steps.flatMap(({ saves }) => saves.map(([name]) => name)));
    const source2 = new ValueSource(benchmark.name, names, table, target);
    const origins = [...new Set(senders.map(({ origin }) => origin))];
    const transports = new Map(origins.map((origin) => [origin, transportTo(origin, target, benchmark.transport)]));
    this.#once = senders.filter(({ step: step2 }) => step2.isOnce);
    this.#choices = choicesOf(senders.filter(({ step: step2 }) => !step2.isOnce));
    this.origin = this.#choices[0]?.[0]?.origin;
    this.transport = transports.get(this.origin);
    const drawsOf = (phase) => source2.draws(phase, saved);
    this.#draws = { once: drawsOf("once"), "warm-up": drawsOf("warm-up"), measured: drawsOf("measured") };
    this.#users = new VirtualUsers(benchmark, source2, target.secrets);
    this.#signal = AbortSignal.any([target.signal, this.#closing.signal]);
    setMaxListeners(0, this.#signal);
    this.#routes = new Routes(transports, benchmark.timeout, this.#signal);
  }
  /** Runs the steps with `once` for the regular users. Throws a `MeasurementError`. */
  async prepareUsers() {
    const prepare = async (user) => {
      try {
        await this.#prepare(user);
      } catch (error) {
        this.#signal.throwIfAborted();
        if (!(error instanceof RequestFailure)) throw error;
        throw new MeasurementError(`Virtual user ${user.number} could not start: ${error.message}.`);
      }
    };
    await pMap(this.#users.regular, prepare, { concurrency: USERS_PREPARED_AT_ONCE });
  }
  /** Each call of the result makes one pass. Without a tally, nothing is recorded. */
  sender(phase, tally) {
    const draws = this.#draws[phase];
    return async (connection, dueAt) => {
      const user = this.#users.take(connection, draws.count);
      const drawn = user.isReady ? user.values : /* @__PURE__ */ new Map();
      draws.drawInto(drawn);
      const turns = this.#choices.map((group) => turnOf(choose(group, draws.random), draws.random));
      try {
        const untimed = user.isReady ? 0 : await this.#prepareLate(user, drawn);
        await this.#pass(user, turns, connection, dueAt && dueAt + untimed, tally);
      } finally {
        this.#users.giveBack(user);
      }
    };
  }
  /** Ends the pauses, and the requests that are not on the load's own connections. */
  close() {
    this.#closing.abort();
  }
  async #prepare(user) {
    this.#draws.once.drawInto(user.values);
    try {
      for (const sender of this.#once) {
        await sender.send(this.#routes.to(sender.origin, user), user).catch((error) => {
          throw inStep(error, sender, user);
        });
      }
      user.isReady = true;
    } finally {
      this.#routes.release(user);
    }
  }
  /** For an extra user, whose first pass is already due. Gives the milliseconds that it took. */
  async #prepareLate(user, drawn) {
    const startedAt = performance.now();
    await this.#prepare(user);
    for (const [name, value] of drawn) user.values.set(name, value);
    return performance.now() - startedAt;
  }
  async #pass(user, turns, own, dueAt, tally) {
    const steps = /* @__PURE__ */ new Map();
    for (const { sender, pause } of turns) {
      const connection = sender.origin === this.origin ? own : this.#routes.to(sender.origin, own);
      try {
        const exchange = await sender.send(connection, user);
        const from = steps.size === 0 && dueAt || exchange.startedAt;
        steps.set(sender.step, { exchange, from, connectSeconds: tally && connection.takeConnectSeconds() });
      } catch (error) {
        if (error instanceof RequestFailure) tally?.failStep(sender.step, error.message);
        tally?.addPass(steps, false);
        throw inStep(error, sender, user);
      }
      if (pause > 0) await sleep6(pause * 1e3, void 0, { signal: this.#signal });
    }
    tally?.addPass(steps, true);
  }
};
function turnOf(sender, random) {
  const { think } = sender.step;
  return { sender, pause: think ? think[0] + random() * (think[1] - think[0]) : 0 };
}

// src/workloads/scenario/scenario-workload.ts
var ScenarioWorkload = class {
  smallestBurst;
  wave;
  #benchmark;
  #scenario;
  #scope;
  #load;
  #watch;
  constructor(benchmark, target) {
    const { rate: rate2, amount, concurrency, steps } = benchmark;
    const needsWholeTurns = rate2 !== void 0 || steps.some(({ think }) => think);
    this.smallestBurst = needsWholeTurns ? amount : { iterations: 10 * concurrency };
    this.wave = needsWholeTurns ? void 0 : { iterations: concurrency };
    this.#benchmark = benchmark;
    this.#watch = new MetricsWatch(target.server?.metrics, target);
    this.#scenario = new Scenario(benchmark, target);
    this.#scope = new ProcessScope(target);
    const { origin, transport } = this.#scenario;
    this.#load = new Load(origin, benchmark, target.signal, { transport, nouns: ["pass", "passes"] });
  }
  get finished() {
    return this.#load.finished;
  }
  async warmUp(amount = this.#benchmark.warmup) {
    await runPrepare(this.#scope, this.#benchmark);
    await this.#scenario.prepareUsers();
    await this.warmUpInBursts(amount);
  }
  warmUpInBursts(whole, pace) {
    return this.#load.timeWarmUp(whole, this.#scenario.sender("warm-up"), pace);
  }
  measure(amount, attempt) {
    return this.measureInBursts(amount, void 0, attempt);
  }
  async measureInBursts(whole, pace, attempt) {
    const tally = new PassTally(this.#benchmark.name, this.#benchmark.steps);
    const send2 = this.#scenario.sender("measured", tally);
    const result = await this.#watch.during(
      tally.whole,
      () => this.#load.run(whole, send2, { pace, attempt }),
      () => this.#load.sendOne(this.#scenario.sender("warm-up"))
    );
    return tally.finish(result);
  }
  async close() {
    this.#scenario.close();
    await this.#load.close();
    await this.#scope.close();
  }
};

// src/workloads/scenario/kind.ts
var DEFAULTS3 = {
  metrics: PASS_METRICS,
  gates: [MEDIAN_LATENCY],
  warmup: { seconds: 1 },
  amount: { seconds: 3 }
};
function inputFilesOf({ data, steps }) {
  return [data ?? [], ...steps.map(({ request: request2 }) => filesOf(request2))].flat();
}
function stepIdentity({ request: request2, isOnce, saves, think, weight }) {
  return [requestIdentity(request2), isOnce, saves.map(([name, { written }]) => [name, written]), think, weight];
}
var workloadIds = /* @__PURE__ */ new WeakMap();
function workloadId(benchmark) {
  const { steps } = benchmark;
  const sending = [...loadIdentity(benchmark), ...sendingIdentity(benchmark)];
  const key = JSON.stringify(sending);
  const known = workloadIds.get(steps) ?? /* @__PURE__ */ new Map();
  const id = known.get(key) ?? shortHash(["steps", steps.map(stepIdentity), ...sending]);
  workloadIds.set(steps, known.set(key, id));
  return id;
}
function stepLoosenings(before, now) {
  const byName = new Map(now.map((step2) => [step2.name, step2]));
  return before.flatMap(({ name, request: request2, isOnce }) => {
    const kept = byName.get(name);
    if (kept?.isOnce !== isOnce) return isOnce ? [] : `the step \`${name}\` is no longer timed`;
    return requestLoosenings(request2, kept.request).map((clause) => `${clause} in the step \`${name}\``);
  });
}
var scenarioKind = {
  name: "scenario",
  key: "steps",
  keys: SCENARIO_KEYS,
  textKeys: [],
  serverKeys: ["metrics"],
  startsProcesses: false,
  operation: "pass",
  resolve(entry, context) {
    const { key, path, environment, common } = context;
    const loads = resolveLoads(key, entry, path).map((load) => ({ ...common(DEFAULTS3), ...load }));
    requireRoom(loads.length * (1 + Object.keys(entry.steps ?? {}).length), path);
    const steps = resolveSteps(entry, context);
    const transport = resolveTransport(entry, path, environment);
    const data = entry.data === void 0 ? void 0 : locateInput(entry.data, [...path, "data"], context);
    const inputs = loadedInTime(inputFilesOf({ data, steps }), context, () => {
      const table = data && readInput(data, readDataFile);
      return { table, plans: planSteps(steps, table, environment) };
    });
    return loads.map((load) => ({ ...load, steps, transport, data, inputs, parts: stepResults(entry, load, path) }));
  },
  open: (benchmark, target) => new ScenarioWorkload(benchmark, target),
  workloadId,
  sensitiveParts: ({ steps, inputs }) => {
    const requests = steps.map(({ request: request2 }) => request2);
    return { ...sensitivePartsOf(requests, true), data: inputs.early?.table };
  },
  // A short round has too few passes for a share of failures, or for pauses to spread the users out.
  canBeShortened: ({ allowedFailures, steps }) => allowedFailures === 0 && steps.every(({ think }) => !think),
  loosenings: (before, now) => [...loadLoosenings(before, now), ...stepLoosenings(before.steps, now.steps)],
  addresses: ({ steps }) => steps.map(({ request: request2 }) => fixedAddressOf(request2)),
  inputFiles: (benchmark) => inputFilesOf(benchmark).map(({ path }) => path)
};

// src/workloads/size/kind.ts
import { isAbsolute, resolve as resolve6 } from "node:path";

// src/workloads/size/find-files.ts
import { existsSync as existsSync3 } from "node:fs";
import { resolve as resolve3 } from "node:path";
function findFiles({ globs, excluded }, cwd) {
  const patternOf2 = (glob) => existsSync3(resolve3(cwd, glob)) ? escapePath(glob) : glob;
  const ignore = excluded.map(patternOf2);
  return new Map(globs.map((glob) => [glob, globSync(patternOf2(glob), { cwd, ignore, dot: true }).sort()]));
}

// src/workloads/size/settings.ts
var COMPRESSIONS = ["gzip", "brotli"];
var SIZE_KEYS = {
  size: oneOrMore(text).optional().describe("The files, folders or globs to measure, from cwd, where a leading ! leaves files out."),
  compress: oneOf(COMPRESSIONS).optional().describe("Compresses each file first, with gzip at level 9 or brotli at quality 11.")
};
var SIZE_METRICS = { size: { unit: "B", better: "lower", exact: true } };

// src/workloads/size/size-workload.ts
import { posix, resolve as resolve5 } from "node:path";

// src/workloads/size/content-hash.ts
var MARK2 = "[hash]";
var HASH = /(?<=^|[-._~])[0-9a-f]{8,}(?=\.)|(?<=^|[-.])[\w-]{8}(?=\.)/g;
var HEXADECIMAL = /^[0-9a-f]+$/;
var LOWER_CASE_WORDS = /^[a-z]+(?:[-_][a-z]+)*[-_]?\d*$/;
var CAPITALISED_WORDS = /^_*[A-Za-z][a-z]+(?:[-_]?[A-Z][a-z]{2,})*\d*$|^_+[a-z]+_*$/;
var HASHED_FOLDER = /(?<=^|\/)[0-9a-f]{16,}(?=\/)/g;
var BUILD_ID = /(?<=(?:^|\/)static\/)[^/]+(?=\/_\w+Manifest\.js)/;
function isHash({ 0: text2, index }) {
  if (HEXADECIMAL.test(text2)) return true;
  return !LOWER_CASE_WORDS.test(text2) && !(index === 0 && CAPITALISED_WORDS.test(text2));
}
function withoutContentHash(path) {
  const start = path.lastIndexOf("/") + 1;
  const name = path.slice(start);
  const hash = [...name.matchAll(HASH)].findLast(isHash);
  const lasting = hash ? name.slice(0, hash.index) + MARK2 + name.slice(hash.index + hash[0].length) : name;
  return (path.slice(0, start).replace(HASHED_FOLDER, MARK2) + lasting).replace(BUILD_ID, MARK2);
}

// src/workloads/size/earlier-builds.ts
import { resolve as resolve4 } from "node:path";
async function checkForEarlierBuilds(found2, target) {
  const { cwd, ownEnv: env, setUpAt } = target;
  const isOld = (file) => isOlder(resolve4(cwd, file), setUpAt);
  if (![...found2.values()].flat().some(isOld)) return [];
  const tracked = new Set(await trackedFiles({ cwd, env }, ":/"));
  const prebuilt = [...found2].flatMap(([glob, files]) => {
    const built = files.filter((file) => !tracked.has(file));
    const old = built.filter(isOld);
    if (old.length === 0 || old.length === built.length) return old;
    throw new MeasurementError(
      `"${glob}" matches files that this run built, and also ${someNames(old)} from before it, which may be left from another build. Remove the old files at the start of "setup".`
    );
  });
  if (prebuilt.length === 0) return [];
  const text2 = `This run did not build ${someNames(prebuilt)}, so the size may be that of other code. To be sure, remove the output and build it in "setup".`;
  return [caution("built-earlier", text2)];
}

// src/workloads/size/file-size.ts
import { createReadStream as createReadStream2 } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { constants, createBrotliCompress, createGzip } from "node:zlib";
var COMPRESSORS = {
  gzip: () => createGzip({ level: constants.Z_BEST_COMPRESSION }),
  brotli: () => createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY } })
};
async function fileSize(path, compress, signal) {
  if (!compress) return (await stat(path)).size;
  let bytes = 0;
  const count = async (chunks) => {
    for await (const { length } of chunks) bytes += length;
  };
  await pipeline(createReadStream2(path), COMPRESSORS[compress](), count, { signal });
  return bytes;
}

// src/workloads/size/size-workload.ts
var FILES_AT_ONCE = 4;
function recordingOf(name, files) {
  const recording = new Recording(name);
  const { size } = recording.open(SIZE_METRICS);
  size.push(sum(files.map(({ bytes }) => bytes)), recording.addRequest(performance.now()));
  return recording;
}
var SizeWorkload = class {
  finished = 0;
  smallestBurst = { iterations: 1 };
  #benchmark;
  #target;
  #scope;
  constructor(benchmark, target) {
    this.#benchmark = benchmark;
    this.#target = target;
    this.#scope = new ProcessScope(target);
  }
  /** The checks of a comparison ask for one, and need the files that `prepare` builds. */
  async warmUp() {
    if (this.#benchmark.warmup.iterations) await runPrepare(this.#scope, this.#benchmark);
  }
  async measure() {
    const { name, globs } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const found2 = findFiles(this.#benchmark, this.#target.cwd);
    for (const [glob, { length }] of found2)
      if (length === 0)
        throw new MeasurementError(
          `No file matches "${glob}". Build it in "setup", or correct "size", which starts from "cwd".`
        );
    const notes = await checkForEarlierBuilds(found2, this.#target);
    const paths = [...new Set([...found2.values()].flat())];
    if (paths.length > MOST_BENCHMARKS)
      throw new MeasurementError(
        `"size" matches ${paths.length} files, and the limit is ${MOST_BENCHMARKS}. Narrow it, or measure an archive of them.`
      );
    const files = await this.#sized(paths);
    const total = recordingOf(name, files);
    total.notes.push(...notes);
    this.finished++;
    const namesOneFile = paths.length === 1 && globs.every((glob) => posix.normalize(glob) === paths[0]);
    return [total, ...namesOneFile ? [] : this.#partsOf(files)];
  }
  close() {
    return this.#scope.close();
  }
  /** Nothing tells which of two namesakes was which in another build, so they are one result. */
  #partsOf(files) {
    const { name } = this.#benchmark;
    const nameOf2 = ({ path }) => this.#target.secrets.scrub(withoutContentHash(path)).normalize();
    return [...groupBy(files, nameOf2)].map(([file, namesakes]) => {
      const recording = recordingOf(`${name}/${file}`, namesakes);
      recording.details = { partOf: name };
      const text2 = `This is the sum of ${namesakes.length} files, whose names differ only in their hashes.`;
      if (namesakes.length > 1) recording.notes.push(info("namesakes", text2));
      return recording;
    });
  }
  #sized(paths) {
    const [{ compress, timeout }, { cwd, signal }] = [this.#benchmark, this.#target];
    const sized = async (path) => {
      const late = AbortSignal.timeout(Math.ceil(timeout * 1e3));
      try {
        return { path, bytes: await fileSize(resolve5(cwd, path), compress, AbortSignal.any([signal, late])) };
      } catch (error) {
        signal.throwIfAborted();
        throw new MeasurementError(
          late.aborted ? `Compressing ${path} timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.` : `Cannot read ${path}: ${describeFileError(error)}.`
        );
      }
    };
    return pMap(paths, sized, { concurrency: FILES_AT_ONCE });
  }
};

// src/workloads/size/kind.ts
var ONCE = { warmup: { iterations: 0 }, amount: { iterations: 1 } };
var KEYS_OF_TIMING = ["warmup", "iterations", "duration", "budget", "profiler"];
function resolveSize(entry, { path, common }) {
  const { size = [], compress } = entry;
  const stray = KEYS_OF_TIMING.find((key) => entry[key] !== void 0);
  if (stray)
    throw new ConfigProblem([...path, stray], `a size is measured once, and not timed. Remove "${stray}".`, true);
  const globs = size.filter((glob) => !glob.startsWith("!"));
  const excluded = size.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  if (globs.length === 0)
    throw new ConfigProblem([...path, "size"], "this names no file. Add a glob, such as dist/*.js");
  const absolute = globs.find((glob) => isAbsolute(glob));
  if (absolute) {
    const complaint = `"${absolute}" would be the same file for every commit. Give a path from "cwd".`;
    throw new ConfigProblem([...path, "size"], complaint);
  }
  const untimed = { ...ONCE, warmupIsSet: false, amountIsSet: false, usesServer: false, profiler: "none" };
  return { ...common(ONCE), ...untimed, globs, excluded, compress };
}
var sizeKind = {
  name: "size",
  key: "size",
  keys: SIZE_KEYS,
  textKeys: ["size"],
  startsProcesses: true,
  readsResults: true,
  isExact: true,
  resolve: (entry, context) => [resolveSize(entry, context)],
  open: (benchmark, target) => new SizeWorkload(benchmark, target),
  // One file's size does not depend on which others are measured.
  workloadId: ({ globs, excluded, compress = "raw" }, result) => shortHash(["size", compress, ...result && wholeOf(result) ? [] : [globs.toSorted(), excluded.toSorted()]]),
  sensitiveParts: () => ({ texts: [] }),
  canBeShortened: () => false,
  measuredFiles: (benchmark, cwd) => [...findFiles(benchmark, cwd).values()].flat().map((file) => resolve6(cwd, file)),
  loosenings: (before, now) => [
    ...before.globs.filter((glob) => !now.globs.includes(glob)).map((glob) => `\`size\` no longer has \`${glob}\``),
    ...now.excluded.filter((glob) => !before.excluded.includes(glob)).map((glob) => `\`size\` leaves out \`${glob}\``),
    ...before.compress === now.compress ? [] : ["`compress` differs"]
  ]
};

// src/workloads/tool/settings.ts
var RESULT_KEYS = {
  format: text.optional().describe("Reads the command's results in this format, or auto, instead of timing it."),
  "result-file": text.optional().describe("The file of results, from cwd, to read instead of standard output."),
  prefix: text.optional().describe("Text to put before each of the tool's benchmark names."),
  filter: script.optional().describe("The command for a second look, which runs only the results that match $PACENOTE_FILTER."),
  exact: oneOrMore(text).optional().describe("The tool's metrics that have no noise."),
  better: record(string(), oneOf(["lower", "higher"])).optional().describe("Whether lower or higher is better, for each of the tool's metrics.")
};
var TOOL_KEYS = { ...COMMAND_KEYS, ...RESULT_KEYS };

// src/workloads/tool/recordings.ts
function resultNamesOf(given, { prefix: prefix2 = "", renames }, secrets) {
  const names = numberRepeats(given.map((name) => secrets.scrub(name))).map((name) => prefix2 + name);
  return withPendingRenames(names, renames).map((name) => name.slice(prefix2.length));
}
function recordingOf2({ name, error, metrics, details, notes }, { prefix: prefix2 = "", better: better2, exact: exact2 }, secrets) {
  const recording = new Recording(prefix2 + name);
  const scrubbed = details && JSON.parse(JSON.stringify(details), (_, value) => typeof value === "string" ? secrets.scrub(value) : value);
  recording.details = prefix2 ? { ...scrubbed, formerNames: void 0 } : scrubbed;
  recording.error = error;
  recording.notes.push(...notes);
  for (const { summary, samples: kept = [], ...given } of metrics) {
    const values = kept.length > 0 && kept.length >= (summary.n ?? 0) ? kept : void 0;
    const samples = new Samples();
    for (const value of values ?? [summary[centralStatistic(summary)] ?? Number.NaN]) samples.push(value);
    recording.readings.set(given.name, {
      definition: {
        ...given,
        better: better2[given.name] ?? given.better,
        exact: exact2.includes(given.name) || given.exact
      },
      samples,
      reported: values ? void 0 : summary
    });
  }
  return recording;
}

// src/workloads/tool/tool-run.ts
import { closeSync as closeSync2, fstatSync, writeSync } from "node:fs";
import { resolve as resolve7 } from "node:path";

// src/system/lock.ts
import { once as once2 } from "node:events";
import { rmSync } from "node:fs";
import { connect as connect2, createServer } from "node:net";
import { setTimeout as sleep7 } from "node:timers/promises";
var POLL_MS2 = 50;
function addressOf(name) {
  return `${process.platform === "linux" ? "\0" : `/tmp/${process.getuid?.()}-`}pacenote-lock-${shortHash(name)}`;
}
async function removeIfAbandoned(address2) {
  if (address2.startsWith("\0")) return;
  const socket = connect2(address2);
  await once2(socket, "connect").catch(({ code }) => code === "ECONNREFUSED" && rmSync(address2, { force: true }));
  socket.destroy();
}
async function tryLock(name) {
  const address2 = addressOf(name);
  await removeIfAbandoned(address2);
  const server = createServer((socket) => socket.destroy()).listen(address2);
  try {
    await once2(server, "listening");
    return () => server.close();
  } catch (error) {
    return error.code === "EADDRINUSE" ? void 0 : () => {
    };
  }
}
async function withLock(name, signal, work) {
  for (; ; await sleep7(POLL_MS2)) {
    signal.throwIfAborted();
    const unlock = await tryLock(name);
    if (!unlock) continue;
    try {
      return await work();
    } finally {
      unlock();
    }
  }
}

// src/workloads/tool/fresh-file.ts
import { existsSync as existsSync4, renameSync, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
function expectFreshFile(path) {
  const aside = `${path}.pacenote-stale`;
  try {
    const status = statSync2(path, { throwIfNoEntry: false });
    if (status && !status.isFile()) throw new Error("it is not a regular file");
    if (status) renameSync(path, aside);
  } catch (error) {
    throw new MeasurementError(
      `Cannot move the earlier ${path} aside: ${describeFileError(error)}. Correct "result-file".`
    );
  }
  return () => {
    const isFresh = existsSync4(path);
    if (isFresh) rmSync2(aside, { force: true });
    else if (existsSync4(aside)) renameSync(aside, path);
    return isFresh;
  };
}

// src/workloads/tool/tool-run.ts
var SIZE_CHECK_MS = 200;
var LAST_OUTPUT_BYTES = 1e6;
async function runToItsEnd(scope, { command, timeout }, stdout) {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const child = scope.spawn(stoppingAtFailure(command), { stdout });
  try {
    await supervise(scope, child, { subject: "The command", timeout });
    return void 0;
  } catch (error) {
    if (error instanceof MeasurementError && child.exitCode !== null) return error;
    throw error;
  }
}
function resultsOf(parsed2, source2, { name, better: better2, policy }) {
  if (parsed2.kind === "runs") {
    const [run3, second] = parsed2.runs;
    if (!run3 || second)
      throw new InputError(`${source2} is a history, not one result. Store it with "pacenote import".`);
    return { benchmarks: run3.benchmarks, notes: parsed2.notes.map(readNote) };
  }
  const { results } = parsed2;
  const benchmarks = results.benchmarks().map(withTypedNotes);
  if (!policy.limits?.length && !policy.off?.length) requireDirection(benchmarks, source2, better2);
  return {
    benchmarks: results.isUnnamed ? benchmarks.map((benchmark) => ({ ...benchmark, name })) : benchmarks,
    notes: results.notes().map(readNote)
  };
}
function settle(scope, exit, read3) {
  try {
    const results = read3();
    if (!exit || results.benchmarks.some(({ state }) => state === "failed")) return results;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!exit) throw new MeasurementError(withLastLines(error.message, scope.log));
  }
  throw exit;
}
async function fromFile(scope, benchmark, file) {
  const path = resolve7(scope.options.cwd, file);
  const restore = expectFreshFile(path);
  let isFresh = false;
  const exit = await runToItsEnd(scope, benchmark).finally(() => {
    isFresh = restore();
  });
  return settle(scope, exit, () => {
    if (!isFresh)
      throw new InputError(`The command did not write ${file}. Check "result-file", which starts from "cwd".`);
    return resultsOf(
      parseResults(readTextFile(path, MOST_RESULT_BYTES), file, benchmark.format, scope.options.secrets),
      file,
      benchmark
    );
  });
}
async function fromOutput(scope, benchmark) {
  const source2 = "The command's output";
  const stdout = openScratchFile();
  const isFlood = () => fstatSync(stdout).size > MOST_RESULT_BYTES;
  const watch = setInterval(() => isFlood() && scope.signal("SIGKILL"), SIZE_CHECK_MS);
  try {
    const exit = await runToItsEnd(scope, benchmark, stdout).finally(() => {
      if (isFlood())
        throw new MeasurementError(
          `${source2} passed the limit of ${formatValue(MOST_RESULT_BYTES, "B")}. Send its logs elsewhere.`
        );
    });
    const text2 = decodeText(readAtMost(stdout, MOST_RESULT_BYTES));
    const printed2 = text2.trim() === "" ? scope.log.raw() : text2;
    try {
      return settle(
        scope,
        exit,
        () => resultsOf(parseResults(printed2, source2, benchmark.format, scope.options.secrets), source2, benchmark)
      );
    } catch (error) {
      if (!(error instanceof MeasurementError) || printed2 !== text2) throw error;
      scope.log.clear();
      writeSync(scope.log.descriptor, text2.slice(-LAST_OUTPUT_BYTES));
      throw new MeasurementError(`${error.message}
The end of its standard output:
${scope.log.lastLines()}`);
    }
  } finally {
    clearInterval(watch);
    closeSync2(stdout);
  }
}
function runTool(scope, benchmark) {
  const { resultFile } = benchmark;
  if (resultFile === void 0) return fromOutput(scope, benchmark);
  const { cwd, signal } = scope.options;
  return withLock(realPathOf(resolve7(cwd, resultFile)), signal, () => fromFile(scope, benchmark, resultFile));
}

// src/workloads/tool/tool-workload.ts
var ToolWorkload = class {
  finished = 0;
  smallestBurst = { iterations: 1 };
  #benchmark;
  #scope;
  constructor(benchmark, target) {
    this.#benchmark = benchmark;
    this.#scope = new ProcessScope(target);
  }
  async warmUp() {
    await this.measure(this.#benchmark.warmup);
  }
  async measure(amount) {
    const recordings = [];
    const { secrets } = this.#scope.options;
    for (const more = allowance(amount); more(); this.finished++) {
      await runPrepare(this.#scope, this.#benchmark);
      const { benchmarks, notes } = await runTool(this.#scope, this.#benchmark);
      benchmarks.find(({ state }) => state === "ok")?.notes.push(...notes);
      const names = resultNamesOf(
        benchmarks.map(({ name }) => name),
        this.#benchmark,
        secrets
      );
      for (const [index, benchmark] of benchmarks.entries())
        recordings.push(recordingOf2({ ...benchmark, name: names[index] ?? "" }, this.#benchmark, secrets));
    }
    return recordings;
  }
  close() {
    return this.#scope.close();
  }
};

// src/workloads/tool/kind.ts
var TOOL_DEFAULTS = {
  warmup: { iterations: 0 },
  amount: { iterations: 1 },
  ignoresSharedCounts: true
};
function resultKeyIn(entry) {
  return Object.keys(RESULT_KEYS).find((key) => entry[key] !== void 0);
}
function formatOf(entry, path) {
  const format = entry.format ?? (entry["result-file"] === void 0 ? void 0 : "auto");
  if (format === void 0) {
    const stray = resultKeyIn(entry) ?? "";
    const complaint = `"${stray}" describes another tool's results. Add "format", or remove it.`;
    throw new ConfigProblem([...path, stray], complaint, true);
  }
  if (FORMAT_NAMES.includes(format)) return format;
  throw new ConfigProblem([...path, "format"], `unknown format "${format}". ${suggest(format, FORMAT_NAMES)}`);
}
function openTool(benchmark, target) {
  const { prefix: prefix2 = "", command, filter, renames = [] } = benchmark;
  const isRenamed = (name) => renames.some(({ from, to }) => covers(from, name) || covers(to, name));
  if (!target.cases || target.cases.some(isRenamed)) return new ToolWorkload(benchmark, target);
  const names = target.cases.map((name) => name.slice(prefix2.length));
  const pattern = [...new Set(names)].map(literalPattern).join("|");
  const env = { ...target.env, PACENOTE_FILTER: pattern, PACENOTE_NAMES: names.join("\n") };
  return new ToolWorkload({ ...benchmark, command: filter ?? command }, { ...target, env });
}
var toolKind = {
  name: "tool",
  key: "command",
  keys: TOOL_KEYS,
  textKeys: ["command", "filter"],
  startsProcesses: true,
  readsResults: true,
  claims: (entry) => resultKeyIn(entry) !== void 0,
  resolve(entry, context) {
    const { "result-file": resultFile, prefix: prefix2, filter, exact: exact2 = [], better: better2 = {} } = entry;
    const format = formatOf(entry, context.path);
    return [
      {
        ...resolveCommand(entry, context, TOOL_DEFAULTS),
        format,
        resultFile,
        prefix: prefix2?.normalize(),
        filter,
        exact: exact2,
        better: better2
      }
    ];
  },
  open: openTool,
  canRunCases: ({ filter }) => filter !== void 0,
  // The tool names its own benchmarks, whichever command line ran them.
  workloadId: () => void 0,
  sensitiveParts: ({ command, filter }) => ({ texts: [command, filter] }),
  namedMetrics: ({ exact: exact2, better: better2 }) => [
    ...exact2.map((metric) => ["exact", metric]),
    ...Object.keys(better2).map((metric) => ["better", metric])
  ],
  loosenings: (before, now) => [
    ...Object.keys({ ...before.better, ...now.better }).filter((metric) => before.better[metric] !== now.better[metric]).map((metric) => `\`better\` differs for \`${metric}\``),
    ...before.exact.filter((metric) => !now.exact.includes(metric)).map((metric) => `\`${metric}\` is no longer \`exact\``)
  ],
  tightened: (before, now) => ({ ...now, better: before.better, exact: [.../* @__PURE__ */ new Set([...before.exact, ...now.exact])] }),
  canBeShortened: () => true
};

// src/workloads/suite/cargo/harness.ts
import { join as join9 } from "node:path";

// src/workloads/suite/cargo/arguments.ts
var CARGO_FLAGS = {
  chooses: `--lib --bins --bin= --examples --example= --tests --test= --benches --bench= --all-targets -p= --package=
    --workspace --all --exclude= --manifest-path= --locked --offline --frozen -j= --jobs= --ignore-rust-version`,
  builds: "-F= --features= --all-features --no-default-features --profile= --target= --config= -Z=",
  dropped: "-q --quiet -v -vv --verbose --color= --no-fail-fast --message-format= --target-dir="
};
var PROGRAM_FLAGS = {
  chooses: "--exact --skip= --ignored --include-ignored --output-format=",
  builds: "",
  dropped: `--bench -n --noplot --plotting-backend= --nocapture --show-output -c= --color= -v --verbose -q --quiet --quick
    --discard-baseline --sample-size= --warm-up-time= --measurement-time= --nresamples= --noise-threshold=
    --confidence-level= --significance-level= --sample-count= --min-time= --max-time= --sort= --sortr= --test-threads=`
};
function argumentsIn(words, flags) {
  const roleOf = (name) => Object.keys(flags).find((role) => flags[role].split(/\s+/).includes(name));
  const found2 = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const [, flag = word, value] = /^(--[^=]+)=(.*)/s.exec(word) ?? /^(-[pjFZ])(.+)/s.exec(word) ?? [];
    const role = roleOf(`${flag}=`);
    if (!word.startsWith("-")) found2.push({ flag: "", words: [word], role: "chooses" });
    else if (value !== void 0) found2.push({ flag, value, words: [word], role });
    else if (role && at + 1 < words.length)
      found2.push({ flag, value: words[++at], words: [word, words[at] ?? ""], role });
    else found2.push({ flag, words: [word], role: roleOf(flag) });
  }
  return found2;
}
function split(words) {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  return [argumentsIn(words.slice(0, end), CARGO_FLAGS), argumentsIn(words.slice(end + 1), PROGRAM_FLAGS)];
}
function keptWords(all) {
  return all.filter(({ role }) => role !== "dropped").flatMap(({ words }) => words);
}
function benchArguments({ args }) {
  const [cargo3, programs] = split(args);
  return {
    forCargo: keptWords(cargo3),
    building: keptWords(cargo3.filter(({ role }) => role === "builds")),
    manifest: keptWords(cargo3.filter(({ flag }) => flag === "--manifest-path")),
    forPrograms: keptWords(programs.filter(({ flag }) => flag !== "--output-format")),
    isAsLibtest: programs.some(({ flag, value }) => flag === "--output-format" && value === "bencher")
  };
}
function callIn(words) {
  const toolchain = words[1]?.startsWith("+") ? words[1] : void 0;
  const [command, ...args] = words.slice(toolchain ? 2 : 1);
  if (words[0] !== "cargo" || command !== "bench" || !/^[+\w.-]*$/.test(toolchain ?? "")) return void 0;
  const [cargo3, programs] = split(args);
  if ([...cargo3, ...programs].some(({ role, flag }) => !role || flag === "--target")) return void 0;
  const rest = keptWords(programs);
  return {
    ...toolchain && { program: `cargo ${toolchain}` },
    args: [...keptWords(cargo3), ...rest.length > 0 ? ["--", ...rest] : []]
  };
}
function objectionTo({ program, args }) {
  if (/\sbench\s*$/.test(program ?? ""))
    return 'Pacenote adds "bench" itself, so "program" must be Cargo alone, such as "cargo +nightly".';
  const [cargo3, programs] = split(args);
  const wrong = cargo3.find(({ flag }) => flag === "--no-run") ?? programs.find(({ role }) => !role);
  return wrong && `Pacenote runs each case by itself, and cannot pass on ${wrong.flag}. Remove it from "args", or use "command" with "format: auto".`;
}

// src/workloads/suite/cargo/build.ts
import { existsSync as existsSync5, mkdirSync, readFileSync as readFileSync2, rmSync as rmSync3, writeFileSync as writeFileSync2 } from "node:fs";
import { delimiter, dirname, join as join3, relative, resolve as resolve8 } from "node:path";

// src/workloads/suite/run-program.ts
import { closeSync as closeSync3 } from "node:fs";
function callOf(program, args) {
  return [program, ...args.map(shellQuote)].join(" ");
}
async function printedBy(scope, script2, { core, ...supervision }) {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const stdout = openScratchFile(void 0, scope.options.ownEnv);
  try {
    const failure2 = await supervise(scope, scope.spawn(script2, { stdout, core }), supervision).then(
      () => void 0,
      (error) => {
        if (error instanceof ScriptFailure) return error;
        throw error;
      }
    );
    return { text: decodeText(readAtMost(stdout, MOST_RESULT_BYTES)), failure: failure2 };
  } finally {
    closeSync3(stdout);
  }
}

// src/workloads/suite/resident.ts
import { once as once3 } from "node:events";
import { createServer as createServer2 } from "node:net";
import { join as join2 } from "node:path";
import { createInterface } from "node:readline";
var SOCKET_VARIABLE = "PACENOTE_SOCKET";
var LONGEST_PARENT_BYTES = 70;
var LAST_WORDS_SECONDS = 2;
function messageIn(line) {
  try {
    const message = JSON.parse(line);
    return hasKeys(message, "type") ? message : void 0;
  } catch {
    return void 0;
  }
}
function send(socket, message) {
  socket.write(`${JSON.stringify(message)}
`);
}
var Session = class {
  hasAsked = false;
  hasEnded = false;
  #place;
  #folder;
  #server = createServer2((socket) => this.#accept(socket));
  #sockets = /* @__PURE__ */ new Set();
  #events = [];
  #scope;
  #wake;
  constructor(place) {
    const parent = temporaryFolderOf(place.ownEnv);
    this.#place = place;
    this.#folder = new ScratchFolder(place.ownEnv, Buffer.byteLength(parent) > LONGEST_PARENT_BYTES ? "/tmp" : parent);
  }
  async start(resident, names) {
    const path = join2(this.#folder.path, "socket");
    await once3(this.#server.listen(path), "listening").catch((error) => {
      throw new MeasurementError(`Cannot listen at ${path}: ${messageOf(error)}. Set TMPDIR to another folder.`);
    });
    const { script: script2, env } = resident.start(names, this.#folder.path);
    this.#scope = new ProcessScope({ ...this.#place, env: { ...this.#place.env, ...env, [SOCKET_VARIABLE]: path } });
    endingOf(this.#scope.spawn(script2, { core: this.#place.core })).then(
      (ending) => this.#add({ kind: "ended", ending }),
      (error) => this.#add({ kind: "broken", error })
    );
  }
  /** The next event that is wanted, or undefined when the time is up. Those before it are dropped. */
  async next(seconds, isWanted) {
    const { signal } = this.#place;
    const wake = () => this.#wake?.();
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      wake();
    }, seconds * 1e3);
    signal.addEventListener("abort", wake);
    try {
      for (; ; ) {
        signal.throwIfAborted();
        const event = this.#events.shift();
        if (event?.kind === "broken") throw event.error;
        if (event?.kind === "ended") this.hasEnded = true;
        if (event ? isWanted(event) : isLate) return event;
        if (!event) await new Promise((resolve12) => this.#wake = resolve12);
      }
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
    }
  }
  /** Keeps an earlier case's output out of the next one's error. */
  forgetOutput() {
    this.#scope?.log.clear();
  }
  withLastLines(sentence) {
    return this.#scope ? withLastLines(sentence, this.#scope.log) : sentence;
  }
  /** Lets the tool end by itself, so that its fixtures are torn down and a profiler writes its data. */
  async dismiss() {
    const deadline = performance.now() + this.#place.timeout * 1e3;
    while (!this.hasEnded) {
      const event = await this.next((deadline - performance.now()) / 1e3, isAskOrEnd);
      if (event?.kind !== "message") return;
      send(event.from, { type: "end" });
    }
  }
  async close() {
    await this.#scope?.close();
    for (const socket of this.#sockets) socket.destroy();
    this.#server.close();
    await this.#folder.remove();
  }
  #accept(from) {
    this.#sockets.add(from);
    const lines = createInterface({ input: from });
    lines.on("line", (line) => {
      const message = messageIn(line);
      if (message) this.#add({ kind: "message", from, message });
    });
    for (const emitter of [from, lines]) emitter.on("error", () => {
    });
    from.once("close", () => {
      this.#sockets.delete(from);
      this.#add({ kind: "hung up", from });
    });
  }
  #add(event) {
    this.#events.push(event);
    this.#wake?.();
  }
};
function isAskOrEnd(event) {
  return event.kind === "ended" || event.kind === "message" && event.message.type === "next" && !event.from.destroyed;
}
var Lost = class extends Error {
};
var ResidentRunner = class {
  #resident;
  #place;
  #names;
  #session;
  constructor(resident, place, names) {
    this.#resident = resident;
    this.#place = place;
    this.#names = names;
  }
  async run(name, work) {
    let readiness;
    const ready = () => readiness ??= work.ready();
    const timing = await this.#serve(name, { ...work, ready }).catch(async (error) => {
      await this.#drop();
      if (!(error instanceof Lost)) throw error;
      const { name: _, ...result } = failedBenchmark(name, error.message);
      return { result, operations: work.operations ?? 1 };
    });
    await ready();
    return timing;
  }
  async close() {
    try {
      await this.#session?.dismiss();
    } catch (error) {
      if (!this.#place.signal.aborted) throw error;
    } finally {
      await this.#drop();
    }
  }
  async #drop() {
    const session = this.#session;
    this.#session = void 0;
    await session?.close();
  }
  async #start(name) {
    this.#place.signal.throwIfAborted();
    const at = this.#names.indexOf(name);
    this.#session = new Session(this.#place);
    await this.#session.start(this.#resident, at < 0 ? [name] : this.#names.slice(at));
    return this.#session;
  }
  async #serve(name, work) {
    const isFresh = this.#session === void 0;
    const session = this.#session ?? await this.#start(name);
    let event = await session.next(this.#place.timeout, isAskOrEnd);
    while (event?.kind === "message") {
      session.hasAsked = true;
      const done = await this.#converse(session, event.from, name, work);
      if (done) return this.#resident.timingOf(done, name, work);
      event = await session.next(this.#place.timeout, isAskOrEnd);
    }
    if (!isFresh) return this.#drop().then(() => this.#serve(name, work));
    const complaint = session.withLastLines(this.#complaint(event, "before it came to the case"));
    throw session.hasAsked ? new Lost(complaint) : new MeasurementError(complaint);
  }
  /** Gives `done`, or undefined when this process passes. */
  async #converse(session, socket, name, work) {
    const { purpose, seconds, operations } = work;
    session.forgetOutput();
    send(socket, { type: "run", name, purpose, seconds, operations });
    for (; ; ) {
      const event = await session.next(this.#place.timeout, (one) => !("from" in one) || one.from === socket);
      if (event?.kind !== "message") {
        const end = event?.kind === "hung up" && await session.next(LAST_WORDS_SECONDS, (one) => !("from" in one));
        throw new Lost(session.withLastLines(this.#complaint(end || event, "in this case")));
      }
      if (event.message.type === "done") return event.message;
      if (event.message.type === "pass") return void 0;
      if (event.message.type !== "ready") continue;
      await work.ready();
      send(socket, { type: "go" });
    }
  }
  #complaint(event, when) {
    const { subject } = this.#resident;
    if (event?.kind === "ended") return `${subject} ${describeEnding(event.ending)} ${when}.`;
    if (event) return `${subject} lost a process ${when}.`;
    return `${subject} timed out after ${formatSpan(this.#place.timeout)} ${when}. Raise "timeout" if it needs longer.`;
  }
};

// src/workloads/suite/cargo/criterion-driver.ts
var HOOKED_LINE = "criterion.report.benchmark_start(id, report_context);";
var HOOK = "if crate::pacenote::take(id.as_title(), config, routine, \\&criterion.measurement, parameter, \\&throughput) { return; }";
var MARKING = [
  "s/^ *Instant::now()$/crate::pacenote::mark(); &/",
  "s/^ *i.elapsed()$/let spent = &; crate::pacenote::mark(); spent/"
].join("; ");
var DRIVER_SIGN = "Pacenote no longer answers Criterion.";
var LIST_VARIABLE = "PACENOTE_LIST";
var LISTED = "pacenote-case ";
function titleOf(key) {
  return Buffer.from(key.split("-")[0] ?? "", "hex").toString();
}
var DRIVER = String.raw`
mod pacenote {
    use crate::benchmark::BenchmarkConfig;
    use crate::measurement::Measurement;
    use crate::routine::Routine;
    use crate::Throughput;
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::net::UnixStream;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::time::{Duration, Instant};

    /// Short samples keep a batch's inputs in the cache, and their median leaves out those that were disturbed.
    const SAMPLES_IN_A_PAIR: f64 = 200.0;
    /// A case's own set-up runs for each sample, so a run may end early, at this multiple of its time.
    const MOST_OVERRUN: f64 = 5.0;

    #[derive(Default)]
    struct Session {
        socket: Option<BufReader<UnixStream>>,
        titles: HashMap<String, u32>,
        has_ended: bool,
    }

    thread_local!(static SESSION: RefCell<Session> = RefCell::default());

    impl Session {
        fn send(&mut self, kind: &str, fields: &str) {
            let socket = self.socket.get_or_insert_with(|| {
                let path = std::env::var_os("${SOCKET_VARIABLE}").unwrap_or_default();
                BufReader::new(UnixStream::connect(path).expect("${DRIVER_SIGN}"))
            });
            let line = format!("{{\"type\":\"{}\"{}}}\n", kind, fields);
            socket.get_mut().write_all(line.as_bytes()).expect("${DRIVER_SIGN}");
        }

        fn ask(&mut self, kind: &str) -> String {
            self.send(kind, "");
            let mut line = String::new();
            self.socket.as_mut().unwrap().read_line(&mut line).expect("${DRIVER_SIGN}");
            line
        }
    }

    /// No value that Pacenote sends holds punctuation of JSON.
    fn field<'a>(message: &'a str, name: &str) -> Option<&'a str> {
        let mut words = message.split(|c| "{}\":,".contains(c)).filter(|word| !word.is_empty());
        words.find(|word| *word == name)?;
        words.next()
    }

    fn hex(text: &str) -> String {
        text.bytes().map(|byte| format!("{:02x}", byte)).collect()
    }

    static IS_COUNTING: AtomicBool = AtomicBool::new(false);

    pub(crate) fn mark() {
        extern "C" {
            fn getpriority(which: u32, who: u32) -> i32;
        }
        if IS_COUNTING.load(Relaxed) {
            unsafe { getpriority(0, 0) };
        }
    }

    type Stopwatch = (extern "C" fn(bool), extern "C" fn(&mut [f64; 3]) -> bool);

    #[cfg(target_os = "linux")]
    fn stopwatch() -> Option<Stopwatch> {
        extern "C" {
            fn dlsym(handle: usize, name: *const u8) -> usize;
        }
        unsafe {
            match (dlsym(0, b"pacenote_begin\0".as_ptr()), dlsym(0, b"pacenote_end\0".as_ptr())) {
                (0, _) | (_, 0) => None,
                (begin, end) => Some((std::mem::transmute(begin), std::mem::transmute(end))),
            }
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn stopwatch() -> Option<Stopwatch> {
        None
    }

    fn rates(throughput: &Option<Throughput>) -> Vec<Throughput> {
        match throughput {
            #[cfg(pacenote_two_rates)]
            Some(Throughput::ElementsAndBytes { elements, bytes }) => {
                vec![Throughput::Elements(*elements), Throughput::Bytes(*bytes)]
            }
            _ => throughput.iter().cloned().collect(),
        }
    }

    fn figures<M: Measurement>(measurement: &M, value: f64, throughput: &Option<Throughput>) -> String {
        let formatter = measurement.formatter();
        let mut shown = vec![hex(&formatter.format_value(value))];
        shown.extend(rates(throughput).iter().map(|rate| hex(&formatter.format_throughput(rate, value))));
        let mut plain = [value];
        let unit = hex(formatter.scale_for_machines(&mut plain));
        format!(",\"shown\":{:?},\"value\":\"{}\",\"unit\":\"{}\"", shown, plain[0], unit)
    }

    /// Serves one case for as long as Pacenote asks for it. False when the program was started by someone else.
    pub(crate) fn take<M: Measurement, T: PARAMETER_BOUND>(
        title: &str,
        config: &BenchmarkConfig,
        routine: &mut dyn Routine<M, T>,
        measurement: &M,
        parameter: &T,
        throughput: &Option<Throughput>,
    ) -> bool {
        let is_listing = std::env::var_os("${LIST_VARIABLE}").is_some();
        if !is_listing && std::env::var_os("${SOCKET_VARIABLE}").is_none() {
            return false;
        }
        SESSION.with(|session| {
            let mut session = session.borrow_mut();
            let namesakes = session.titles.entry(title.to_owned()).or_insert(0);
            let key = format!("{}-{}", hex(title), namesakes);
            *namesakes += 1;
            if is_listing {
                return println!("\n${LISTED}{}", key);
            }
            let mut is_warm = false;
            while !session.has_ended {
                let order = session.ask("next");
                session.has_ended = field(&order, "type") != Some("run");
                if session.has_ended {
                    return;
                }
                if field(&order, "name") != Some(&key) {
                    return session.send("pass", "");
                }
                let number = |name| field(&order, name).and_then(|word| word.parse::<f64>().ok());
                let (seconds, given) = (number("seconds").unwrap_or(0.0), number("operations"));
                let calls = given.unwrap_or_else(|| {
                    // The first call may fill a cache.
                    routine.bench(measurement, &[1], parameter);
                    let (nanos, calls) = routine.warm_up(measurement, Duration::from_secs_f64(seconds / 8.0), parameter);
                    (seconds * 1e9 * calls as f64 / nanos as f64).round().max(1.0)
                });
                if field(&order, "purpose") == Some("count") {
                    routine.bench(measurement, &[1], parameter);
                    IS_COUNTING.store(true, Relaxed);
                    let value = routine.bench(measurement, &[calls as u64], parameter)[0] / calls;
                    IS_COUNTING.store(false, Relaxed);
                    let fields = format!(",\"planned\":{0},\"calls\":{0}", calls);
                    session.send("done", &(fields + &figures(measurement, value, throughput)));
                    continue;
                }
                let is_pair = field(&order, "purpose") == Some("pair");
                // Alone, a sample is as long as Criterion's own, since the time of a call can depend on that.
                let own_length = config.measurement_time.as_secs_f64() / config.sample_size as f64;
                let count = if is_pair { SAMPLES_IN_A_PAIR } else { (seconds / own_length).round().max(1.0) };
                let size = (calls / count).ceil();
                let mut sample = |share: f64| {
                    let (start, mut values) = (Instant::now(), vec![]);
                    loop {
                        values.push(routine.bench(measurement, &[size as u64], parameter)[0] / size);
                        let is_late = start.elapsed().as_secs_f64() > seconds * share * MOST_OVERRUN;
                        if is_late || values.len() as f64 * size >= calls * share {
                            return values;
                        }
                    }
                };
                if !is_warm && given.is_some() {
                    sample(0.1);
                }
                is_warm = true;
                let stopwatch = stopwatch();
                session.ask("ready");
                if let Some((begin, _)) = stopwatch {
                    begin(is_pair);
                }
                let mut values = sample(1.0);
                let mut spent = [0.0; 3];
                let mut fields = format!(",\"planned\":{},\"calls\":{}", calls, values.len() as f64 * size);
                if stopwatch.map_or(false, |(_, end)| end(&mut spent)) {
                    fields += &format!(",\"spent\":{:?}", spent);
                }
                values.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
                let mean = values.iter().sum::<f64>() / values.len() as f64;
                let value = if is_pair { values[values.len() / 2] } else { mean };
                session.send("done", &(fields + &figures(measurement, value, throughput)));
            }
        });
        true
    }
}
`;

// src/workloads/suite/cargo/compiler-wrapper.ts
var COMPILER_WRAPPER = `#!/bin/sh
tools=$(dirname "$0")
case "$*" in *align-all-functions*) ;; *) set -- "$@" -C llvm-args=-align-all-functions=6 ;; esac
case "$*" in *strip=symbols*) set -- "$@" -C strip=debuginfo ;; esac
[ -z "$PACENOTE_RUSTC_WRAPPER" ] || set -- "$PACENOTE_RUSTC_WRAPPER" "$@"

# Cargo caps the lints of a package that is not the user's own, and never looks for changes in its source.
original=$CARGO_MANIFEST_DIR
case "$CARGO_PKG_NAME $*" in *criterion*" $original/src/lib.rs "*--cap-lints*) ;; *) exec "$@" ;; esac
grep -qsF '${HOOKED_LINE}' "$original/src/analysis/mod.rs" || exec "$@"

with_driver() {
  copy=$(mktemp -d "$tools/criterion-XXXXXX") && cp -pRL "$original/src" "$copy" && chmod -R u+w "$copy" || return
  for entry in "$original"/*; do [ "$entry" = "$original/src" ] || ln -s "$entry" "$copy"; done
  bound=Sized
  grep -q 'fn common<.*?Sized' "$original/src/analysis/mod.rs" && bound='?Sized'
  sed 's/${HOOKED_LINE}/${HOOK} &/' "$original/src/analysis/mod.rs" >"$copy/src/analysis/mod.rs" || return
  sed '${MARKING}' "$original/src/measurement.rs" >"$copy/src/measurement.rs" || return
  sed "s/PARAMETER_BOUND/$bound/" "$tools/driver.rs" >>"$copy/src/lib.rs" || return
  # Cargo would build again what is younger than the start of this build.
  touch -r "$original/src/lib.rs" "$copy/src/lib.rs" "$copy/src/analysis/mod.rs" "$copy/src/measurement.rs"
  for word; do
    shift
    [ "$word" = "$original/src/lib.rs" ] && word=$copy/src/lib.rs
    set -- "$@" "$word"
  done
  grep -q ElementsAndBytes "$original/src/lib.rs" && set -- "$@" --cfg pacenote_two_rates
  "$@" --remap-path-prefix "$copy=$original" 2>"$copy.log" && cat "$copy.log" >&2
}

# A version that does not compile with the driver is built as it is.
with_driver "$@" || exec "$@"
`;

// src/workloads/suite/cargo/build.ts
var RECORDED = "pacenote-launch ";
var RECORDER_NAME = "pacenote-record";
var RECORDER = String.raw`#!/bin/sh
exec awk 'function field(text) { gsub(/%/, "%25", text); gsub(/\n/, "%0A", text); gsub(/\t/, "%09", text); printf "\t%s", text }
BEGIN {
  printf "\n${RECORDED}%d", ARGC - 2
  for (at = 1; at < ARGC; at++) field(ARGV[at])
  for (name in ENVIRON) field(name "=" ENVIRON[name])
  print ""
}' "$(pwd -P)" "$@"
`;
var TOOLS = { "rustc-wrapper": COMPILER_WRAPPER, "driver.rs": DRIVER, [RECORDER_NAME]: RECORDER };
var NOT_FOR_PROGRAMS = /^(_|PWD|OLDPWD|SHLVL|PERL_BADLANG|AWK\w*PATH|PACENOTE_\w+|CARGO_TARGET_\w+_RUNNER)$/;
var CHANGES_THE_BUILD = /^(CARGO_PROFILE_\w+|\w*RUSTFLAGS)$/;
var ONLY_FOR_THE_COMPILER = /(^|\/)target\/pacenote\/.*\/(deps\/[^/]+\.(rlib|rmeta|d)|build[-_]script[-_][^/]+|(\.fingerprint|incremental|tools)(\/.*)?)$/;
async function printed(place, script2) {
  const scope = new ProcessScope(place);
  try {
    return await printedBy(scope, script2, { subject: "Cargo" });
  } finally {
    await scope.close();
  }
}
async function askCargo(place, script2) {
  const { text: text2, failure: failure2 } = await printed(place, script2);
  if (!failure2) return text2;
  if (failure2.ending.code === 127)
    throw new MeasurementError('Cargo was not found. Install Rust, or give its path in "program".');
  const advice = /E0554/.test(failure2.message) ? '\nThis code needs a nightly compiler. Name one in rust-toolchain.toml, or put RUSTC_BOOTSTRAP: 1 under "env".' : "";
  throw new MeasurementError(failure2.message + advice);
}
function ownerOf(root, parent, { PACENOTE_ROOT = root, PACENOTE_SIDE }) {
  const isLinked = !isInside(realPathOf(root), realPathOf(parent));
  const isInWorkingTree = isInside(realPathOf(PACENOTE_ROOT), realPathOf(root));
  return isLinked ? [realPathOf(root), PACENOTE_SIDE] : isInWorkingTree ? PACENOTE_SIDE : "head";
}
function outputOf(root, program, building, env) {
  const settings = Object.entries(env).filter(([name]) => CHANGES_THE_BUILD.test(name));
  const parent = join3(root, "target", "pacenote");
  return join3(parent, shortHash([ownerOf(root, parent, env), program, building, settings.sort(), TOOLS]));
}
function prepareOutput(output) {
  mkdirSync(join3(output, "tools"), { recursive: true });
  writeFileSync2(join3(dirname(output), ".gitignore"), "*\n");
  for (const [name, text2] of Object.entries(TOOLS)) {
    const path = join3(output, "tools", name);
    if (!existsSync5(path)) writeFileSync2(path, text2, { mode: 493 });
  }
}
function buildEnvironment(env, output, host) {
  return {
    ...env,
    PATH: [env.PATH, join3(output, "tools")].join(delimiter),
    CARGO_TARGET_DIR: output,
    CARGO_BUILD_BUILD_DIR: output,
    RUSTC_WRAPPER: join3(output, "tools", "rustc-wrapper"),
    PACENOTE_RUSTC_WRAPPER: env.RUSTC_WRAPPER ?? env.CARGO_BUILD_RUSTC_WRAPPER,
    // sccache can fail under the tracer, and Cargo would remember that for the build that follows without it.
    CARGO_CACHE_RUSTC_INFO: "0",
    // A runner for a named target wins over one for `cfg(all())`.
    [`CARGO_TARGET_${host.toUpperCase().replace(/\W/g, "_")}_RUNNER`]: RECORDER_NAME
  };
}
function launchesIn(text2, given) {
  const lines = text2.split("\n").filter((line) => line.startsWith(RECORDED));
  return lines.map((line) => {
    const [count, cwd = "", ...fields] = line.slice(RECORDED.length).split("	").map(decodeURIComponent);
    const [program = "", ...args] = fields.splice(0, Number(count));
    const added = fields.flatMap((field) => {
      const [, name = "_", value] = /^([^=]+)=(.*)/s.exec(field) ?? [];
      return value === given[name] || NOT_FOR_PROGRAMS.test(name) ? [] : [[name, value]];
    });
    return { program: resolve8(cwd, program), args, cwd, env: Object.fromEntries(added) };
  });
}
function restoredLaunches(list6, { PATH = "" }) {
  const [earlier, launches] = JSON.parse(readFileSync2(list6, "utf8"));
  return launches.map((launch) => {
    const path = earlier ? launch.env.PATH?.replace(earlier, () => PATH) : void 0;
    return path ? { ...launch, env: { ...launch.env, PATH: path } } : launch;
  });
}
async function removeNewLockfile(place, path) {
  const signal = new AbortController().signal;
  const script2 = callOf("git", ["-C", dirname(path), "check-ignore", "--quiet", "Cargo.lock"]);
  const { failure: failure2 } = await printed({ ...place, signal, launcher: [] }, script2);
  if (failure2?.ending.code === 1) rmSync3(path, { force: true });
}
async function buildTargets(program, args, place, obtain) {
  const locate = callOf(program, ["locate-project", "--workspace", "--message-format=plain", ...args.manifest]);
  const facts = await askCargo(place, `${callOf(program, ["-vV"])} && ${locate}`);
  const host = /^host: (\S+)/m.exec(facts)?.[1] ?? "";
  const root = dirname(facts.trimEnd().split("\n").at(-1) ?? "");
  const output = outputOf(root, program, args.building, place.env);
  const [lockfile, launchList] = [join3(root, "Cargo.lock"), join3(output, "launches.json")];
  const hadLockfile = existsSync5(lockfile);
  const runner = `--config=target.'cfg(all())'.runner='${RECORDER_NAME}'`;
  const script2 = callOf(program, ["bench", runner, ...args.forCargo, "--", ...args.forPrograms]);
  let launches;
  const run3 = async (launcher = place.launcher) => {
    prepareOutput(output);
    const text2 = await askCargo({ ...place, launcher, env: buildEnvironment(place.env, output, host) }, script2);
    launches = launchesIn(text2, place.env);
  };
  const recipe = {
    ...place,
    name: '"cargo bench"',
    words: [script2, relative(root, output)],
    intermediate: ONLY_FOR_THE_COMPILER,
    followsSetup: true,
    run: (launcher) => run3(launcher).then(() => writeFileSync2(launchList, JSON.stringify([place.env.PATH, launches])))
  };
  try {
    await (obtain && hadLockfile && !existsSync5(output) ? obtain(recipe) : run3());
    return { launches: launches ?? restoredLaunches(launchList, place.env), root, output };
  } finally {
    if (!hadLockfile) await removeNewLockfile(place, lockfile);
  }
}

// src/workloads/suite/cargo/stopwatch.ts
import { readFileSync as readFileSync3, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join4 } from "node:path";
var SOURCE = String.raw`
use std::cell::Cell;
use std::ffi::c_void;
use std::os::raw::c_char;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, mem, process};

#[cfg(not(target_pointer_width = "64"))]
compile_error!("The C types below are those of 64-bit Linux.");

const MONOTONIC: i32 = 1;
const PROCESS_CPU: i32 = 2;
const THREAD_CPU: i32 = 3;
const RUSAGE_CHILDREN: i32 = -1;
const RUSAGE_THREAD: i32 = 1;
const RTLD_NEXT: isize = -1;
const SECOND: i64 = 1_000_000_000;
/// No other process had the core between two readings this close. They are spared the system call for CPU time.
const SHORTEST_ABSENCE: i64 = 20_000;
const READINGS_BEFORE_LEAP: u32 = 20;

extern "C" {
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    fn getrusage(who: i32, usage: *mut [i64; 18]) -> i32;
    fn atexit(function: extern "C" fn()) -> i32;
}

type Gettime = unsafe extern "C" fn(i32, *mut [i64; 2]) -> i32;

unsafe fn real_gettime(clock: i32, time: *mut [i64; 2]) -> i32 {
    static REAL: AtomicUsize = AtomicUsize::new(0);
    if REAL.load(Relaxed) == 0 {
        REAL.store(dlsym(RTLD_NEXT, "clock_gettime\0".as_ptr().cast()) as usize, Relaxed);
    }
    mem::transmute::<usize, Gettime>(REAL.load(Relaxed))(clock, time)
}

fn nanos(clock: i32) -> i64 {
    let mut time = [0; 2];
    unsafe { real_gettime(clock, &mut time) };
    time[0] * SECOND + time[1]
}

#[derive(Clone, Copy)]
struct CpuClock {
    ahead_of_cpu: i64,
    shown: i64,
    wall: i64,
    readings_to_leap: u32,
}

impl CpuClock {
    fn advance(&mut self) {
        let wall = nanos(MONOTONIC);
        if wall - self.wall < SHORTEST_ABSENCE && self.readings_to_leap != 1 {
            self.shown += wall - self.wall;
            self.wall = wall;
        } else {
            if self.readings_to_leap == 1 {
                self.ahead_of_cpu += 3 * SECOND;
            }
            self.shown = self.shown.max(nanos(THREAD_CPU) + self.ahead_of_cpu);
            self.wall = nanos(MONOTONIC);
        }
        self.readings_to_leap = self.readings_to_leap.saturating_sub(1);
    }
}

#[derive(Clone, Copy)]
struct Spent {
    unqueued: i64,
    running: i64,
    everywhere: i64,
    sleeps: i64,
}

fn queued() -> Option<i64> {
    fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').nth(1)?.parse().ok()
}

fn spent() -> Option<Spent> {
    loop {
        let before = queued()?;
        let (mut own, mut children) = ([0; 18], [0; 18]);
        unsafe { getrusage(RUSAGE_THREAD, &mut own) };
        unsafe { getrusage(RUSAGE_CHILDREN, &mut children) };
        let of_children = (children[0] + children[2]) * SECOND + (children[1] + children[3]) * 1000;
        let (running, everywhere) = (nanos(THREAD_CPU), nanos(PROCESS_CPU) + of_children);
        let unqueued = nanos(MONOTONIC) - before;
        if queued()? == before {
            return Some(Spent { unqueued, running, everywhere, sleeps: own[16] });
        }
    }
}

thread_local! {
    static CLOCK: Cell<Option<CpuClock>> = const { Cell::new(None) };
    static START: Cell<Option<Spent>> = const { Cell::new(None) };
    static REPORT: Cell<Option<&'static (u32, String)>> = const { Cell::new(None) };
}

#[no_mangle]
pub unsafe extern "C" fn clock_gettime(id: i32, time: *mut [i64; 2]) -> i32 {
    match CLOCK.with(Cell::get) {
        Some(mut clock) if id == MONOTONIC => {
            clock.advance();
            CLOCK.with(|cell| cell.set(Some(clock)));
            *time = [clock.shown / SECOND, clock.shown % SECOND];
            0
        }
        _ => real_gettime(id, time),
    }
}

fn begin(by_cpu: bool, readings_to_leap: u32) {
    START.with(|cell| cell.set(spent()));
    let (cpu, wall) = (nanos(THREAD_CPU), nanos(MONOTONIC));
    let clock = CpuClock { ahead_of_cpu: wall - cpu, shown: wall, wall, readings_to_leap };
    CLOCK.with(|cell| cell.set(if by_cpu { Some(clock) } else { None }));
}

#[no_mangle]
pub extern "C" fn pacenote_begin(by_cpu: bool) {
    begin(by_cpu, 0);
}

/// Gives the seconds in which this thread ran, in which it was blocked, and which were spent elsewhere.
#[no_mangle]
pub extern "C" fn pacenote_end(seconds: &mut [f64; 3]) -> bool {
    CLOCK.with(|cell| cell.set(None));
    let (start, end) = match (START.with(Cell::take), spent()) {
        (Some(start), Some(end)) => (start, end),
        _ => return false,
    };
    let running = end.running - start.running;
    // What a hypervisor takes from a thread that never slept is no wait of its own.
    let blocked = if end.sleeps == start.sleeps { 0 } else { end.unqueued - start.unqueued - running };
    let elsewhere = end.everywhere - start.everywhere - running;
    *seconds = [running, blocked, elsewhere].map(|nanos| nanos.max(0) as f64 / 1e9);
    true
}

extern "C" fn report() {
    let mut seconds = [0.0; 3];
    if let Some((pid, file)) = REPORT.with(Cell::get) {
        if *pid == process::id() && pacenote_end(&mut seconds) {
            let _ = fs::write(file, format!("{:?}", seconds));
        }
    }
}

extern "C" fn load() {
    // The programs that a benchmark starts are spared this library, which is the first in the list.
    match env::var("LD_PRELOAD").unwrap_or_default().split_once(':') {
        Some((_, others)) => env::set_var("LD_PRELOAD", others),
        None => env::remove_var("LD_PRELOAD"),
    }
    if let (Ok(clock), Ok(file)) = (env::var("PACENOTE_CLOCK"), env::var("PACENOTE_USAGE")) {
        REPORT.with(|cell| cell.set(Some(Box::leak(Box::new((process::id(), file))))));
        unsafe { atexit(report) };
        begin(clock != "wall", if clock == "cpu, one round" { READINGS_BEFORE_LEAP } else { 0 });
    }
}

#[used]
#[link_section = ".init_array"]
static LOAD: extern "C" fn() = load;
`;
async function buildStopwatch(place, folder) {
  const [source2, library] = [join4(folder, "stopwatch.rs"), join4(folder, "stopwatch.so")];
  if (process.platform !== "linux" || /[\s:]/.test(library)) return void 0;
  writeFileSync3(source2, SOURCE);
  const flags = ["--edition=2021", "--crate-type=cdylib", "-O", "-Cpanic=abort", "-Cstrip=debuginfo"];
  const script2 = callOf('"${RUSTC:-rustc}"', [...flags, `--remap-path-prefix=${folder}=`, "-o", library, source2]);
  const scope = new ProcessScope({ ...place, launcher: [] });
  try {
    return (await printedBy(scope, script2, { subject: "rustc" })).failure ? void 0 : library;
  } finally {
    await scope.close();
  }
}
function preloading(library, whole) {
  if (!library) return "";
  const settings = whole ? `PACENOTE_CLOCK=${shellQuote(whole.clock)} PACENOTE_USAGE=${shellQuote(whole.file)} ` : "";
  return `${settings}LD_PRELOAD=${shellQuote(library)}"\${LD_PRELOAD:+:$LD_PRELOAD}" `;
}
function usageOf([running = 0, blocked = 0, elsewhere = 0], timed = Number.POSITIVE_INFINITY) {
  const wall = Math.min(running + blocked, timed);
  return { wall, blocked: Math.min(blocked, wall), elsewhere };
}
function readSpent(file) {
  try {
    return JSON.parse(readFileSync3(file, "utf8"));
  } catch {
    return void 0;
  }
}

// src/workloads/suite/cargo/suite.ts
import { readFileSync as readFileSync4 } from "node:fs";
import { basename as basename4 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/workloads/suite/native/untouched.ts
import { realpath } from "node:fs/promises";
import { resolve as resolve9 } from "node:path";

// src/workloads/suite/native/elf.ts
var Undecidable = class extends Error {
};
var SECTION = { symbols: 2, rela: 4, dynamic: 6, zeroed: 8, rel: 9, dynamicSymbols: 11, relr: 19 };
var FLAG = { writable: 1, loaded: 2, code: 4, threadLocal: 1024 };
var SEGMENT = { load: 1, unwinding: 1685382480 };
var VERSIONS_NEEDED = 1879048190;
var SYMBOL_VERSIONS = 1879048191;
var MAGIC = "\x7FELF";
var POSITION_INDEPENDENT = 3;
var KINDS = { 1: "object", 2: "function", 6: "thread-local", 10: "function" };
var FIRST_SPECIAL_SECTION = 65280;
var RELOCATION = { none: [0], copy: [5, 1024], relative: [8, 1027], resolved: [37, 1032] };
var TAG = { texts: [1, 15, 29], hooks: [12, 13], flags: [30, 1879048187], patchedCode: 22 };
function wordAt(bytes, offset) {
  return bytes.readUInt32LE(offset) + bytes.readInt32LE(offset + 4) * 2 ** 32;
}
function textAt(bytes, offset) {
  return bytes.toString("latin1", offset, bytes.indexOf(0, offset));
}
function offsetsOf(first, count, size) {
  if (count > 2 ** 24) throw new Undecidable("A table is too long.");
  return Array.from({ length: count }, (_, index) => first + index * size);
}
function entriesOf(section, size) {
  return section ? offsetsOf(section.offset, (section.end - section.start) / size, size) : [];
}
function readHeaders(bytes) {
  const offsets = offsetsOf(wordAt(bytes, 40), bytes.readUInt16LE(60), 64);
  const names = wordAt(bytes, (offsets[bytes.readUInt16LE(62)] ?? 0) + 24);
  return offsets.map((at) => ({
    name: textAt(bytes, names + bytes.readUInt32LE(at)),
    type: bytes.readUInt32LE(at + 4),
    flags: bytes.readUInt32LE(at + 8),
    start: wordAt(bytes, at + 16),
    end: wordAt(bytes, at + 16) + wordAt(bytes, at + 32),
    offset: wordAt(bytes, at + 24),
    link: bytes.readUInt32LE(at + 40)
  }));
}
function readSegments(bytes) {
  return offsetsOf(wordAt(bytes, 32), bytes.readUInt16LE(56), 56).map((header) => {
    const start = wordAt(bytes, header + 16);
    return { header, type: bytes.readUInt32LE(header), start, end: start + wordAt(bytes, header + 40) };
  });
}
function readSymbols(bytes, headers, type) {
  const table = headers.find((header) => header.type === type);
  const names = headers[table?.link ?? 0]?.offset ?? 0;
  return entriesOf(table, 24).map((at) => {
    const name = textAt(bytes, names + bytes.readUInt32LE(at));
    const section = bytes.readUInt16LE(at + 6);
    const start = wordAt(bytes, at + 8);
    return {
      name,
      kind: KINDS[bytes.readUInt8(at + 4) & 15] ?? "label",
      start,
      end: start + wordAt(bytes, at + 16),
      isDefined: name !== "" && section !== 0 && section < FIRST_SPECIAL_SECTION
    };
  });
}
function readVersions(bytes, headers) {
  const needed = headers.find(({ type }) => type === VERSIONS_NEEDED);
  if (!needed) return [];
  const chain = (first) => {
    const step2 = bytes.readUInt32LE(first + 12);
    return step2 === 0 ? [first] : [first, ...chain(first + step2)];
  };
  const texts = headers[needed.link]?.offset ?? 0;
  const names = new Map(
    chain(needed.offset).flatMap((library) => chain(library + bytes.readUInt32LE(library + 8))).map((at) => [bytes.readUInt16LE(at + 6), textAt(bytes, texts + bytes.readUInt32LE(at + 8))])
  );
  const table = headers.find(({ type }) => type === SYMBOL_VERSIONS);
  return entriesOf(table, 2).map((at) => names.get(bytes.readUInt16LE(at)) ?? "");
}
function packedAddresses(bytes, table) {
  const addresses = [];
  let next = 0;
  for (const at of entriesOf(table, 8)) {
    const entry = bytes.readBigUInt64LE(at);
    if (entry % 2n === 0n) {
      addresses.push(Number(entry));
      next = Number(entry) + 8;
    } else {
      for (let bit = 1n; bit < 64n; bit++, next += 8) if (entry >> bit & 1n) addresses.push(next);
    }
  }
  return addresses;
}
function offsetOf(sections, address2) {
  const section = sections.find(({ type, start, end }) => type !== SECTION.zeroed && start <= address2 && address2 < end);
  if (!section) throw new Undecidable("An address is outside the file.");
  return section.offset + address2 - section.start;
}
function readElf(bytes) {
  if (bytes.toString("latin1", 0, MAGIC.length) !== MAGIC) throw new Undecidable("It is no 64-bit ELF file.");
  if (bytes.readUInt16LE(16) !== POSITION_INDEPENDENT) throw new Undecidable("It has fixed addresses.");
  const headers = readHeaders(bytes);
  const sections = headers.filter(({ flags, start, end }) => flags & FLAG.loaded && end > start);
  const ofType = (wanted) => sections.filter(({ type }) => type === wanted);
  const symbols = readSymbols(bytes, headers, SECTION.symbols).filter(({ isDefined }) => isDefined);
  if (symbols.length === 0) throw new Undecidable("It is stripped.");
  if (ofType(SECTION.rel).length > 0) throw new Undecidable("Its relocations have no addends.");
  const dynamicSymbols = readSymbols(bytes, headers, SECTION.dynamicSymbols);
  const versions = readVersions(bytes, headers);
  const links = [];
  const hooks = [];
  const copies = /* @__PURE__ */ new Set();
  for (const entry of ofType(SECTION.rela).flatMap((table) => entriesOf(table, 24))) {
    const [at, addend] = [wordAt(bytes, entry), wordAt(bytes, entry + 16)];
    const [type, index] = [bytes.readUInt32LE(entry + 8), bytes.readUInt32LE(entry + 12)];
    const symbol = dynamicSymbols[index];
    if (RELOCATION.none.includes(type)) continue;
    if (RELOCATION.copy.includes(type)) copies.add(at);
    if (RELOCATION.resolved.includes(type)) hooks.push(addend);
    if (RELOCATION.relative.includes(type) || RELOCATION.resolved.includes(type)) {
      links.push({ at, size: 8, label: `${type}`, target: addend });
    } else {
      const size = RELOCATION.copy.includes(type) ? 1 : 8;
      links.push({ at, size, label: `${type} ${symbol?.name}@${versions[index]}+${addend}` });
    }
  }
  for (const at of ofType(SECTION.relr).flatMap((table) => packedAddresses(bytes, table))) {
    links.push({ at, size: 8, label: "packed", target: wordAt(bytes, offsetOf(sections, at)) });
  }
  const loading = sections.filter(({ name }) => name === ".interp").map(({ offset }) => textAt(bytes, offset));
  const [dynamic] = ofType(SECTION.dynamic);
  for (const entry of entriesOf(dynamic, 16)) {
    const [tag, value] = [wordAt(bytes, entry), wordAt(bytes, entry + 8)];
    if (tag === TAG.patchedCode) throw new Undecidable("The loader patches its code.");
    if (TAG.hooks.includes(tag)) hooks.push(value);
    if (TAG.flags.includes(tag)) loading.push(`${tag} ${value}`);
    if (TAG.texts.includes(tag)) {
      loading.push(`${tag} ${textAt(bytes, (headers[dynamic?.link ?? 0]?.offset ?? 0) + value)}`);
    }
  }
  return {
    bytes,
    machine: bytes.readUInt16LE(18),
    entry: wordAt(bytes, 24),
    segments: readSegments(bytes),
    sections,
    symbols,
    exports: dynamicSymbols.filter(({ isDefined, kind, start }) => isDefined && kind !== "label" && !copies.has(start)),
    links,
    hooks,
    loading
  };
}

// src/workloads/suite/native/ranges.ts
function firstFrom(items, address2, addressOf2) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (addressOf2(items[middle]) < address2) low = middle + 1;
    else high = middle;
  }
  return low;
}
function firstAfter(ranges, address2) {
  return firstFrom(ranges, address2 + 1, ({ end }) => end);
}
function rangeAt(ranges, address2) {
  const range2 = ranges[firstAfter(ranges, address2)];
  return range2 && range2.start <= address2 ? range2 : void 0;
}
function inOrder(ranges) {
  return ranges.toSorted((a, b) => a.start - b.start);
}

// src/workloads/suite/native/data.ts
var OF_SEPARATE_OBJECTS = /^\.(?:rodata|data|bss)(?:\.|$)/;
var FOR_OTHER_READERS = /^\.(?:eh_frame|gcc_except_table|note|dynamic|dynsym|dynstr|rela|relr|gnu\.|hash|interp)/;
var CONSTANT_ONCE_LOADED = /\.rel\.ro|^\.got/;
var VTABLE = "_ZTV";
var PANIC_LOCATION_BYTES = 24;
function isMutable({ name, flags }) {
  return (flags & FLAG.writable) !== 0 && !CONSTANT_ONCE_LOADED.test(name);
}
function isGot({ name }) {
  return name.startsWith(".got");
}
function isText(byte) {
  return byte !== void 0 && (byte >= 32 && byte < 127 || byte >= 9 && byte <= 13);
}
function stemOf(name) {
  return name.replace(/(?:\.llvm)?\.\d+$/, "").replace(/17h[0-9a-f]{16}E$|^anon\..*/, "");
}
function withoutOverlaps(symbols) {
  const merged = [];
  for (const symbol of inOrder(symbols)) {
    const last = merged.at(-1);
    if (last && symbol.start < last.end) last.end = Math.max(last.end, symbol.end);
    else merged.push({ ...symbol, name: stemOf(symbol.name) });
  }
  return merged;
}
function sorted(addresses) {
  return [...new Set(addresses)].sort((a, b) => a - b);
}
function nextOf(addresses, after) {
  return addresses[firstFrom(addresses, after + 1, Number)] ?? Number.POSITIVE_INFINITY;
}
function has(addresses, address2) {
  return nextOf(addresses, address2 - 1) === address2;
}
var Data = class {
  #elf;
  #architecture;
  #sections;
  #objects;
  #names;
  #isRust;
  #tables;
  #accessed;
  #links;
  /** The addresses that code or data takes. */
  #taken;
  /** Those, and the addresses that code reads or writes directly. */
  #referred;
  constructor(elf, { routines }, architecture) {
    this.#elf = elf;
    this.#architecture = architecture;
    this.#sections = inOrder(
      elf.sections.filter(({ name, flags }) => !(flags & FLAG.threadLocal) && !FOR_OTHER_READERS.test(name))
    );
    this.#objects = withoutOverlaps(elf.symbols.filter(({ kind, start, end }) => kind === "object" && end > start));
    this.#names = new Set(this.#objects.map(({ name }) => name));
    this.#isRust = elf.symbols.some(({ name }) => name.includes("rust_begin_unwind"));
    const references = routines.flatMap(({ instructions }) => instructions.flatMap(({ reference }) => reference ?? []));
    const targetsOf = (fits) => references.filter(fits).map(({ target }) => target);
    this.#tables = new Set(targetsOf(({ isTable }) => isTable));
    this.#accessed = new Set(targetsOf(({ kind }) => kind === "access"));
    const pointees = elf.links.flatMap(({ target }) => target ?? []);
    this.#taken = sorted([...targetsOf(({ kind }) => kind === "address"), ...pointees]);
    this.#referred = sorted([...this.#taken, ...this.#accessed]);
    this.#links = [...this.#tables].flatMap((table) => this.#distancesIn(table));
    this.#taken = sorted([...this.#taken, ...this.#links.flatMap(({ target }) => target ?? [])]);
    this.#referred = sorted([...this.#taken, ...this.#accessed]);
    this.#links = [...this.#links, ...elf.links].sort((a, b) => a.at - b.at);
  }
  /** What can be reached from an address, or by an access of `width` bytes. Undefined where that is not known. */
  pieceAt(address2, width) {
    const section = rangeAt(this.#sections, address2);
    if (!section) return void 0;
    const exactly = ({ start, end }) => ({ start, end, section, isExact: true });
    if (isGot(section)) return width ? exactly({ start: address2, end: address2 + width }) : void 0;
    if (!OF_SEPARATE_OBJECTS.test(section.name) && !(section.flags & FLAG.code)) return exactly(section);
    const object2 = rangeAt(this.#objects, address2);
    if (object2) return exactly(object2);
    if (section.flags & FLAG.code) return void 0;
    const gap = this.#gapAround(address2, section);
    if (isMutable(section)) return exactly(gap);
    if (width) return exactly({ start: address2, end: Math.min(address2 + width, section.end) });
    return { start: address2, end: this.#endOfUnnamed(address2, gap, section), section, isExact: false };
  }
  /** The other pieces that code may mean when it takes this address. */
  neighboursOf(address2) {
    const { reach, hasAnchors } = this.#architecture;
    const section = rangeAt(this.#sections, address2);
    if (!section || section.flags & FLAG.code) return [];
    const named = rangeAt(this.#objects, address2);
    const isPlainStart = named ? !hasAnchors && (named.start === address2 || named.name.startsWith(VTABLE)) : this.#startsUnnamed(address2, section);
    const [from, to] = [Math.max(address2 - reach.before, section.start), address2 + reach.after];
    const neighbours = [];
    for (let index = firstAfter(this.#objects, from); ; index++) {
      const object2 = this.#objects[index];
      if (!object2 || object2.start > to || object2.start >= section.end) return neighbours;
      const isOrphan = nextOf(this.#referred, object2.start - 1) >= object2.end;
      const mayBeMeant = isOrphan || !isPlainStart && object2.name !== "";
      if (object2 !== named && mayBeMeant) neighbours.push({ ...object2, section, isExact: true });
      const isFollowedByOrphan = !rangeAt(this.#objects, object2.end) && !has(this.#referred, object2.end);
      if (isPlainStart || !isFollowedByOrphan || object2.end <= address2 || object2.end > to) continue;
      const after = object2.end < section.end ? this.pieceAt(object2.end) : void 0;
      if (after && this.contentOf(after).bytes.length > 0) neighbours.push({ ...after, name: object2.name });
    }
  }
  hasObject(name) {
    return this.#names.has(name);
  }
  contentOf({ start, end, section }) {
    if (section.type === SECTION.zeroed && section.flags & FLAG.threadLocal)
      return { bytes: Buffer.alloc(0), links: [] };
    const indexFrom = (address2) => firstFrom(this.#links, address2, ({ at }) => at);
    const links = this.#links.slice(indexFrom(start - 7), indexFrom(end)).map((link) => ({ ...link, at: link.at - start })).filter(({ at, size }) => at + size > 0);
    const bytes = Buffer.from(this.#bytesOf({ start, end }, section));
    const clear = (from, to) => from < bytes.length && bytes.fill(0, Math.max(from, 0), Math.min(to, bytes.length));
    if (this.#isPanicLocation(bytes, links)) clear(16, PANIC_LOCATION_BYTES);
    for (const { at, size } of links) clear(at, at + size);
    return { bytes: bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1), links };
  }
  #bytesOf({ start, end }, section) {
    if (section.type === SECTION.zeroed) return Buffer.alloc(0);
    const shift = section.offset - section.start;
    return this.#elf.bytes.subarray(start + shift, end + shift);
  }
  #gapAround(address2, section) {
    const next = firstAfter(this.#objects, address2);
    return {
      start: Math.max(this.#objects[next - 1]?.end ?? 0, section.start),
      end: Math.min(this.#objects[next]?.start ?? section.end, section.end)
    };
  }
  #endOfUnnamed(start, gap, section) {
    const end = Math.min(nextOf(this.#accessed.has(start) ? this.#taken : this.#referred, start), gap.end);
    if (this.#isRust || this.#tables.has(start)) return end;
    const bytes = this.#bytesOf({ start, end: gap.end }, section);
    const length = bytes.indexOf(0);
    return length > end - start ? start + length : end;
  }
  /** Whether a string or a table of distances begins here. */
  #startsUnnamed(address2, section) {
    if (this.#tables.has(address2)) return true;
    const [first] = this.#bytesOf({ start: address2, end: address2 + 1 }, section);
    const [before] = this.#bytesOf({ start: address2 - 1, end: address2 }, section);
    return isText(first) && (this.#isRust || !isText(before));
  }
  /** A table ends with its first entry that leads nowhere. What follows is compared as it is. */
  #distancesIn(table) {
    const piece = this.pieceAt(table);
    if (piece?.start !== table || isMutable(piece.section)) return [];
    const bytes = this.#bytesOf(piece, piece.section);
    const links = [];
    for (let at = 0; at + 4 <= bytes.length; at += 4) {
      const target = table + bytes.readInt32LE(at);
      if (!rangeAt(this.#sections, target) || target >= table && target < piece.end) break;
      links.push({ at: table + at, size: 4, label: "distance", target });
    }
    return links;
  }
  #isPanicLocation(bytes, [link, ...others]) {
    if (bytes.length !== PANIC_LOCATION_BYTES || link?.at !== 0 || others.length > 0) return false;
    const start = link.target ?? 0;
    const section = rangeAt(this.#sections, start);
    const file = section && this.#bytesOf({ start, end: start + bytes.readUInt32LE(8) }, section).toString("latin1");
    return /\.rs\0?$/.test(file ?? "") && bytes.readUInt32LE(16) > 0 && bytes.readUInt32LE(20) > 0;
  }
};

// src/workloads/suite/native/side-folders.ts
import { existsSync as existsSync6, statSync as statSync3 } from "node:fs";
import { dirname as dirname2, join as join5, sep } from "node:path";
function ancestorsOf(path) {
  return dirname2(path) === path ? [path] : [path, ...ancestorsOf(dirname2(path))];
}
function foldersOfSide(cwd, own, other) {
  const checkout = ancestorsOf(cwd).find((folder) => existsSync6(join5(folder, ".git")));
  const build3 = ancestorsOf(dirname2(own)).findLast((folder) => !other.startsWith(join5(folder, sep)));
  return [checkout, build3].filter((folder) => folder !== void 0);
}
function isFolder(path) {
  try {
    return statSync3(path).isDirectory();
  } catch {
    return false;
  }
}
function areAlike(own, other, folders) {
  if (own.length !== other.length) return false;
  if (own.equals(other)) return true;
  const moved = Buffer.from(own);
  for (const folder of folders) {
    for (let at = own.indexOf(folder); at >= 0; at = own.indexOf(folder, at + 1)) {
      const counterpart = other.subarray(at, at + Buffer.byteLength(folder));
      if (isFolder(counterpart)) counterpart.copy(moved, at);
    }
  }
  return moved.equals(other);
}

// src/workloads/suite/native/differences.ts
var ARRAYS_OF_HOOKS = [".preinit_array", ".init_array", ".fini_array", ".ctors", ".dtors"];
var USES_NO_DATA = /^(?:de)?register_tm_clones$/;
var Claim = class {
  holds = true;
  #dependents = [];
  restOn(ground) {
    if (ground.holds) ground.#dependents.push(this);
    else this.refute();
  }
  refute() {
    const pending = [this];
    for (const claim of pending) {
      if (!claim.holds) continue;
      claim.holds = false;
      for (const dependent of claim.#dependents) pending.push(dependent);
    }
  }
};
function pointsIntoItself({ instructions, start, end }) {
  return instructions.some(
    ({ reference }) => reference && reference.kind !== "branch" && reference.target > start && reference.target < end
  );
}
function operationOf({ text: text2 }) {
  return /^\S*/.exec(text2)?.[0] ?? "";
}
function haveSameOperations(own, other) {
  return own.length === other.length && own.every((one, index) => {
    const two = other[index];
    return one.text === two.text || operationOf(one) === operationOf(two);
  });
}
function threadLocalLayoutOf({ symbols }) {
  const places = symbols.filter(({ kind }) => kind === "thread-local").map(({ start, end }) => `${start}-${end}`);
  return [...new Set(places)].sort().join();
}
var Walk = class {
  #own;
  #other;
  #folders;
  #pending = [];
  #steps = /* @__PURE__ */ new Map();
  /** For each counterpart of a function, whether it has the same operations in the same order. */
  #counterparts = /* @__PURE__ */ new Map();
  #pieces = /* @__PURE__ */ new Map();
  #variables = { own: /* @__PURE__ */ new Map(), other: /* @__PURE__ */ new Map() };
  #instructions = [];
  #threadLocals = new Claim();
  constructor(own, other, folders) {
    this.#own = own;
    this.#other = other;
    this.#folders = folders;
  }
  differences() {
    const outside = new Claim();
    this.#pairThreadLocals();
    this.#pairEntrances(outside);
    for (const compare of this.#pending) compare();
    if (!outside.holds) throw new Undecidable("They differ in what the loader or a library uses.");
    const refuted = this.#instructions.filter(({ claim }) => !claim.holds);
    const wholly = new Set([...new Set(refuted.map(({ routine }) => routine))].filter(pointsIntoItself));
    const differs = (routine) => wholly.has(routine) || [...this.#counterparts.get(routine)?.values() ?? [false]].includes(false);
    const { routines, architecture } = this.#own;
    return [
      ...routines.filter(differs),
      ...refuted.map(({ address: address2 }) => ({ start: address2, end: address2 + architecture.trap.length }))
    ];
  }
  #pairEntrances(claim) {
    const [own, other] = [this.#own.elf, this.#other.elf];
    const loadingOf = ({ loading }) => Buffer.from(loading.join("\0"), "latin1");
    if (!areAlike(loadingOf(own), loadingOf(other), this.#folders)) claim.refute();
    const entrancesOf = ({ entry, hooks, sections }) => [
      entry,
      ...hooks,
      ...sections.filter(({ name }) => ARRAYS_OF_HOOKS.includes(name)).map(({ start }) => start)
    ];
    const [ownEntrances, otherEntrances] = [entrancesOf(own), entrancesOf(other)];
    if (ownEntrances.length !== otherEntrances.length || own.exports.length !== other.exports.length) claim.refute();
    for (const [index, start] of ownEntrances.entries()) this.#pairPointers(claim, start, otherEntrances[index] ?? 0);
    const exported = new Map(other.exports.map(({ name, start }) => [name, start]));
    for (const { name, kind, start } of own.exports) {
      const counterpart = exported.get(name);
      if (counterpart === void 0) claim.refute();
      else if (kind === "thread-local") claim.restOn(this.#threadLocals);
      else this.#pairPointers(claim, start, counterpart);
    }
  }
  /** Code finds a thread-local by a plain number, so they all count as one object. */
  #pairThreadLocals() {
    const piecesOf = ({ sections }) => sections.filter(({ flags }) => flags & FLAG.threadLocal).map((section) => ({ ...section, section, isExact: true }));
    const [own, other] = [piecesOf(this.#own.elf), piecesOf(this.#other.elf)];
    if (own.length !== other.length || threadLocalLayoutOf(this.#own.elf) !== threadLocalLayoutOf(this.#other.elf)) {
      this.#threadLocals.refute();
      return;
    }
    for (const [index, piece] of own.entries()) this.#pairPieces(this.#threadLocals, piece, other[index]);
  }
  /** Padding counts where a function works with its own addresses, as a jump table on arm64 does. */
  #stepsOf(routine) {
    let steps = this.#steps.get(routine);
    if (!steps) {
      const { instructions } = routine;
      const isStep = ({ text: text2 }) => !this.#own.architecture.padding.test(text2);
      steps = pointsIntoItself(routine) ? instructions.slice(0, instructions.findLastIndex(isStep) + 1) : instructions.filter(isStep);
      this.#steps.set(routine, steps);
    }
    return steps;
  }
  #pairRoutines(own, other) {
    const counterparts = this.#counterparts.get(own) ?? /* @__PURE__ */ new Map();
    let inStep2 = counterparts.get(other);
    if (inStep2 === void 0) {
      inStep2 = haveSameOperations(this.#stepsOf(own), this.#stepsOf(other));
      this.#counterparts.set(own, counterparts.set(other, inStep2));
      if (inStep2) this.#pending.push(() => this.#compareRoutines(own, other));
    }
    return inStep2;
  }
  #compareRoutines(routine, other) {
    const counterparts = this.#stepsOf(other);
    for (const [index, one] of this.#stepsOf(routine).entries()) {
      const two = counterparts[index];
      const differs = one.text !== two.text || one.isUnknown || two.isUnknown || !one.reference !== !two.reference;
      const usesThreadLocal = this.#own.architecture.threadLocalUse.test(one.text);
      if (!differs && !one.reference && !usesThreadLocal) continue;
      const claim = new Claim();
      this.#instructions.push({ routine, address: one.address, claim });
      if (usesThreadLocal) claim.restOn(this.#threadLocals);
      if (differs) claim.refute();
      else if (one.reference && two.reference) this.#pairReferences(claim, routine, one.reference, two.reference);
    }
  }
  #pairReferences(claim, user, own, other) {
    const routine = rangeAt(this.#own.routines, own.target);
    if (own.kind === "branch") {
      this.#pairPointers(claim, own.target, other.target);
    } else if (routine) {
      const isData = routine !== user && (own.kind === "access" || own.target !== routine.start);
      if (isData) claim.refute();
      else this.#pairPointers(claim, own.target, other.target);
    } else if (!USES_NO_DATA.test(user.name)) {
      this.#pairPointers(claim, own.target, other.target, own.width);
      if (own.kind === "address") this.#pairNeighbours(claim, own.target, other.target);
    }
  }
  /** A pointer to a function that differs is no difference: the trap in the function tells whether it is called. */
  #pairPointers(claim, own, other, width) {
    const [one, two] = [rangeAt(this.#own.routines, own), rangeAt(this.#other.routines, other)];
    if (one && two) {
      const stepAt = (routine, target) => firstFrom(this.#stepsOf(routine), target, ({ address: address2 }) => address2);
      if (this.#pairRoutines(one, two) && stepAt(one, own) !== stepAt(two, other)) claim.refute();
      return;
    }
    const [ownSlot, otherSlot] = [slotOfStub(this.#own, own), slotOfStub(this.#other, other)];
    if (ownSlot && otherSlot) this.#pairData(claim, ownSlot.target, otherSlot.target, ownSlot.width);
    else if (own !== 0 || other !== 0) this.#pairData(claim, own, other, width);
  }
  #pairData(claim, own, other, width) {
    const [one, two] = [this.#own.data.pieceAt(own, width), this.#other.data.pieceAt(other, width)];
    if (one && two && own - one.start === other - two.start && this.#pairVariables(one, two)) {
      this.#pairPieces(claim, one, two);
    } else {
      claim.refute();
    }
  }
  /** Two variables are not one, however alike they start, so each gets one counterpart. */
  #pairVariables(one, two) {
    if (!isMutable(one.section) && !isMutable(two.section)) return true;
    const { own, other } = this.#variables;
    if (!own.has(one.start) && !other.has(two.start)) {
      own.set(one.start, two.start);
      other.set(two.start, one.start);
    }
    return own.get(one.start) === two.start;
  }
  /** The same code can only reach a neighbour that lies at the same distance on both sides. */
  #pairNeighbours(claim, own, other) {
    const neighbours = this.#own.data.neighboursOf(own);
    if (neighbours.length === 0) return;
    const counterparts = new Map(this.#other.data.neighboursOf(other).map((piece) => [piece.start - other, piece]));
    for (const one of neighbours) {
      const two = counterparts.get(one.start - own);
      if (two?.name === one.name) this.#pairPieces(claim, one, two);
      else if (two && !this.#other.data.hasObject(one.name)) claim.refute();
    }
  }
  #pairPieces(user, one, two) {
    const key = `${one.start} ${one.end} ${two.start} ${two.end} ${one.isExact} ${two.isExact} ${one.section.name}`;
    const known = this.#pieces.get(key);
    const claim = known ?? new Claim();
    user.restOn(claim);
    if (known) return;
    this.#pieces.set(key, claim);
    this.#pending.push(() => this.#comparePieces(claim, one, two));
  }
  #comparePieces(claim, one, two) {
    const [own, other] = [this.#own.data.contentOf(one), this.#other.data.contentOf(two)];
    const isAlike = (!(one.isExact || two.isExact) || one.end - one.start === two.end - two.start) && areAlike(own.bytes, other.bytes, this.#folders) && own.links.length === other.links.length && own.links.every(({ at, label }, index) => at === other.links[index]?.at && label === other.links[index].label);
    if (!isAlike) {
      claim.refute();
      return;
    }
    for (const [index, { target }] of own.links.entries()) {
      if (target !== void 0) this.#pairPointers(claim, target, other.links[index]?.target ?? 0);
    }
  }
};
function slotOfStub({ stubs }, target) {
  const instructions = rangeAt(stubs, target)?.instructions ?? [];
  const first = firstFrom(instructions, target, ({ address: address2 }) => address2);
  return instructions.slice(first, first + 4).find(({ reference }) => reference?.kind === "access")?.reference;
}
function differencesOf(own, other, folders) {
  if (own.architecture !== other.architecture) throw new Undecidable("They are for different processors.");
  return new Walk(own, other, folders).differences();
}

// src/workloads/suite/native/program.ts
import { readFile } from "node:fs/promises";

// src/workloads/suite/native/arm64-pages.ts
var WIDTHS = { b: 1, h: 2, w: 4, s: 4, x: 8, d: 8, q: 16 };
var ENDS_FLOW = /^(?:b|br|ret|bra[ab]z?|reta[ab]|brk|udf)(?:\s|$)/;
var JUMPS_ANYWHERE = /^br\s+x(?!1[67]$)/;
var CALLS = /^blr?(?:\s|$)/;
var ONLY_READS = /^(?:st|cmp|cmn|tst|ccm|cbn?z|tbn?z|br|blr|prf|msr|movk|bf|cas|swp|ld(?:add|clr|eor|set|[su]m))/;
var WRITES_TWO = /^ld(?:n|a?x)?p/;
var ON_STACK = /^(ld|st)(?:u?r|p)\s+([\w, ]+), \[(sp|x29)(?:, #(-?\d+))?\]$/;
function completionBy(instruction, register) {
  const { text: text2 } = instruction;
  const add = /^(add\s+x\d+, (x\d+)), #(\w+)$/.exec(text2);
  if (add?.[2] === register) return { instruction, text: add[1] ?? "", rest: Number(add[3]) };
  const [, start, mnemonic = "", data = "", base, rest = "0"] = /^(((?:ldr|str|prfm)\w*)\s+(\w+), \[(x\d+))(?:, #(\w+))?\]$/.exec(text2) ?? [];
  if (base !== register || mnemonic === "str" && data === register) return void 0;
  const width = WIDTHS[/[bhw]$/.exec(mnemonic)?.[0] ?? data.charAt(0)] ?? 1;
  return { instruction, text: `${start}]`, rest: Number(rest), width };
}
function movesOf(text2) {
  const [, to, from] = /^mov\s+(x\d+), (x\d+)$/.exec(text2) ?? [];
  if (to && from) return [{ from, to }];
  const [, direction, registers, base, offset = "0"] = ON_STACK.exec(text2) ?? [];
  return (registers?.split(", ") ?? []).map((name, index) => {
    const place = `${base}+${Number(offset) + index * (WIDTHS[name.charAt(0)] ?? 0)}`;
    const register = name.replace("w", "x");
    return direction === "ld" ? { from: place, to: register } : { from: register, to: place };
  });
}
function stepOver(instruction, holder) {
  const { text: text2 } = instruction;
  const moves = movesOf(text2);
  if (moves.some(({ from, to }) => from === holder || to === holder)) {
    const copies = moves.filter(({ from }) => from === holder).map(({ to }) => to);
    return { holders: moves.some(({ to }) => to === holder) ? copies : [holder, ...copies] };
  }
  const operands = text2.split(/[\s,[\]!]+/).slice(1);
  const outputs = ONLY_READS.test(text2) ? 0 : WRITES_TWO.test(text2) ? 2 : 1;
  const isHolder = (operand) => operand.replace("w", "x") === holder;
  const holders = operands.slice(0, outputs).some(isHolder) ? [] : [holder];
  if (!operands.slice(outputs).some(isHolder)) return { holders };
  const completion = completionBy(instruction, holder);
  return completion && { holders, completion };
}
function successorsOf({ instructions, start, end }, index) {
  const { text: text2, reference } = instructions[index];
  if (JUMPS_ANYWHERE.test(text2)) return instructions.flatMap((other, at) => ENDS_FLOW.test(other.text) ? at + 1 : []);
  const next = ENDS_FLOW.test(text2) ? [] : [index + 1];
  if (reference?.kind !== "branch" || reference.target <= start || reference.target >= end) return next;
  return [...next, firstFrom(instructions, reference.target, ({ address: address2 }) => address2)];
}
function completionsOf(routine, origin, lastCalls) {
  const completions = [];
  const reached = /* @__PURE__ */ new Set([`${origin + 1} ${/x\d+/.exec(routine.instructions[origin]?.text ?? "")?.[0]}`]);
  for (const state of reached) {
    const [index, holder = ""] = state.split(" ");
    const instruction = routine.instructions[Number(index)];
    if (!instruction || lastCalls.has(instruction)) continue;
    const step2 = stepOver(instruction, holder);
    if (!step2) return void 0;
    if (step2.completion) completions.push(step2.completion);
    if (/^x[01]$/.test(holder) && completions.length > 0 && CALLS.test(instruction.text)) continue;
    for (const next of successorsOf(routine, Number(index))) {
      for (const kept of step2.holders) reached.add(`${next} ${kept}`);
    }
  }
  return completions.length > 0 ? completions : void 0;
}

// src/workloads/suite/native/tables.ts
var WINDOW = 8;
function markTables(instructions, { load, add }) {
  for (const [index, { text: text2 }] of instructions.entries()) {
    const [, distance, base] = load.exec(text2) ?? [];
    if (!base) continue;
    const adds = (next) => {
      const terms = add.exec(next.text)?.slice(1) ?? [];
      return terms.includes(base) && terms.includes(distance ?? "");
    };
    if (!instructions.slice(index + 1, index + 1 + WINDOW).some(adds)) continue;
    const takesAddress = (earlier, position) => position < index && earlier.reference?.kind === "address" && /\s(\w+),/.exec(earlier.text)?.[1] === base;
    const reference = instructions.findLast(takesAddress)?.reference;
    if (reference) reference.isTable = true;
  }
}

// src/workloads/suite/native/arm64.ts
var PAGE = 4096;
var WIDEST = 16;
var TARGET = /^(.*?)\s+(?:0x)?([0-9a-f]+) <.*$/;
var DISTANCE = /^(adr\s+\w+,) #(-?\w+)$/;
var NEVER_RETURNS = new RegExp(
  String.raw`^bl\s.*<(?:${[
    "(?:abort|_?exit|__assert_fail|__stack_chk_fail|__cxa_throw|__cxa_rethrow|_Unwind_Resume)[@>]",
    String.raw`_ZSt\d+(?:__throw_|terminate)`,
    String.raw`.*4core(?:9panicking|.*\d(?:unwrap|expect)_failed|5slice5index.*_fail)`,
    String.raw`.*5alloc.*\dhandle_(?:alloc_)?error`
  ].join("|")})`
);
var TABLE_USE = { load: /^ldrsw\s+(\w+), \[(\w+), \w+, \w+ #2\]$/, add: /^add\s+\w+, (\w+), (\w+)$/ };
function decodeOne(instruction) {
  const { address: address2 } = instruction;
  const text2 = instruction.text.replace(/\s*\/\/.*/, "");
  const absolute = TARGET.exec(text2);
  const relative3 = DISTANCE.exec(text2);
  instruction.text = absolute?.[1] ?? relative3?.[1] ?? text2;
  if (text2.includes("<unknown>")) instruction.isUnknown = true;
  if (!absolute && !relative3) return;
  const distance = relative3?.[2] ?? "";
  const target = absolute ? Number.parseInt(absolute[2] ?? "", 16) : address2 + Number(distance.replace("-", "")) * (distance.startsWith("-") ? -1 : 1);
  if (/^(?:ld|prf)/.test(text2)) instruction.reference = { kind: "access", target, width: WIDEST };
  else instruction.reference = { kind: text2.startsWith("adr") ? "address" : "branch", target };
}
function loadsPage({ address: address2, text: text2, reference }) {
  if (!reference || !text2.startsWith("adr")) return false;
  return text2.startsWith("adrp") || reference.target % PAGE === 0 && address2 % PAGE >= PAGE - 8;
}
function decode2(routine) {
  const { instructions } = routine;
  const lastCalls = new Set(instructions.filter(({ text: text2 }) => NEVER_RETURNS.test(text2)));
  for (const instruction of instructions) decodeOne(instruction);
  const pages = instructions.flatMap(
    (instruction, index) => loadsPage(instruction) ? [{ instruction, completions: completionsOf(routine, index, lastCalls) }] : []
  );
  for (const { instruction: origin, completions } of pages) {
    const page = origin.reference?.target ?? 0;
    origin.text = origin.text.replace(/^adrp?/, "adrp");
    origin.reference = void 0;
    origin.isUnknown = !completions;
    for (const { instruction, text: text2, rest, width } of completions ?? []) {
      const target = page + rest;
      if (instruction.reference && instruction.reference.target !== target) instruction.isUnknown = true;
      instruction.text = text2;
      instruction.reference = { kind: width ? "access" : "address", target, width };
    }
  }
  markTables(instructions, TABLE_USE);
}
var ARM64 = {
  machine: 183,
  objdumpFlags: [],
  decode: decode2,
  padding: /^nop$|^udf\s+#0$/,
  threadLocalUse: /tpidr_el0/i,
  // GCC's section anchors and LLVM's merged globals: one address serves all that an offset in an instruction reaches.
  reach: { before: 256, after: PAGE },
  hasAnchors: true,
  trap: Buffer.alloc(4),
  prologue: [
    "5f2403d5 f30300aa",
    // bti c; mov x19, x0
    "800080d2 a1070010 881480d2 010000d4",
    // setrlimit(RLIMIT_CORE, limit)
    "a9020010 ff7fbfa9 e97fbfa9",
    // push {handler, 0, 0, 0}
    "e1030091 020080d2 030180d2 c81080d2 800080d2 010000d4",
    // rt_sigaction(SIGILL, sp, 0, 8)
    "c00080d2 010000d4",
    // the same for SIGABRT
    "ff830091",
    // add sp, sp, 32
    "c10d0010 023880d2 480480d2 010000d4",
    // mkdirat(any, started, 0700)
    "e00313aa",
    // mov x0, x19
    "30fdff10 89050058 1002098b 00021fd6",
    // jump to prologue + distance
    "5f2403d5 818c0010 023880d2 480480d2 010000d4",
    // handler: bti c; mkdirat(any, trapped, 0700)
    "801080d2 c80b80d2 010000d4"
    // exit_group(132)
  ]
};

// src/workloads/suite/native/code.ts
import { createReadStream as createReadStream3 } from "node:fs";
import { join as join6 } from "node:path";
import { getHeapStatistics } from "node:v8";
var TOOLS2 = ["objdump", "llvm-objdump"];
var HEAP_PER_BYTE = 200;
var LINE = /^ *([0-9a-f]+): *\t(.*\S)/gm;
function holdsStubs({ name }) {
  return /^\.i?plt\b/.test(name);
}
function routinesIn(section, { symbols }) {
  const inside = symbols.filter(({ start }) => start >= section.start && start < section.end);
  const names = /* @__PURE__ */ new Map([[section.start, section.name]]);
  for (const { kind, start } of inside) if (kind === "object") names.set(start, void 0);
  for (const { kind, start, name } of inside) if (kind === "function") names.set(start, name);
  const starts = [...names.keys()].sort((a, b) => a - b);
  return starts.flatMap((start, index) => {
    const name = names.get(start);
    return name === void 0 ? [] : [{ name, start, end: starts[index + 1] ?? section.end, instructions: [] }];
  });
}
async function fill(routines, listing, signal) {
  let routine;
  let rest = "";
  for await (const chunk of createReadStream3(listing, { encoding: "latin1", highWaterMark: 1 << 20 })) {
    signal.throwIfAborted();
    const lines = rest + chunk;
    const end = lines.lastIndexOf("\n") + 1;
    rest = lines.slice(end);
    for (const [, digits = "", text2 = ""] of lines.slice(0, end).matchAll(LINE)) {
      const address2 = Number.parseInt(digits, 16);
      if (!routine || address2 < routine.start || address2 >= routine.end) routine = rangeAt(routines, address2);
      routine?.instructions.push({ address: address2, text: text2 });
    }
  }
}
async function disassemble(place, path, flags, listing) {
  const { cwd, env, ownEnv, signal } = place;
  for (const name of TOOLS2) {
    const tool = findProgram(name, env) ?? findProgram(name, ownEnv);
    if (!tool) continue;
    const args = ["-d", "-z", "--no-show-raw-insn", ...flags, path];
    const context = { cwd, env: { ...env, LC_ALL: "C" }, signal };
    const { failed } = await runProgram(tool, args, context, { stdout: { file: listing }, stderr: "ignore" });
    if (!failed) return;
  }
  throw new Undecidable("No objdump can read it.");
}
async function readCode(place, path, elf, architecture) {
  const sections = inOrder(elf.sections.filter(({ flags }) => flags & FLAG.code));
  const size = sections.reduce((sum2, { start, end }) => sum2 + end - start, 0);
  if (size * HEAP_PER_BYTE > getHeapStatistics().heap_size_limit) throw new Undecidable("It has too much code.");
  const routines = sections.filter((section) => !holdsStubs(section)).flatMap((section) => routinesIn(section, elf));
  const stubs = sections.filter(holdsStubs).map(({ name, start, end }) => ({ name, start, end, instructions: [] }));
  const all = inOrder([...routines, ...stubs]);
  await withScratchFolder(place.ownEnv, async (folder) => {
    const listing = join6(folder, "listing");
    await disassemble(place, path, architecture.objdumpFlags, listing);
    await fill(all, listing, place.signal);
  });
  for (const routine of all) {
    if (routine.instructions[0]?.address !== routine.start) throw new Undecidable("objdump left out a function.");
    architecture.decode(routine);
  }
  return { routines, stubs };
}

// src/workloads/suite/native/x64.ts
var RELATIVE = /^(.*?)\[rip(?: ?[+-] ?\w+)?\]([^#]*?)\s*# (?:0x)?([0-9a-f]+) </;
var BRANCH = /^((?:\w+\s+)*?(?:j|call|loop|xbegin)\S*)\s+(?:0x)?([0-9a-f]+) </;
var UNKNOWN = /\(bad\)|<unknown>|\[[er]ip/;
var WIDTH = /(\w+) (?:ptr|bcst) $/i;
var WIDTHS2 = { byte: 1, word: 2, dword: 4, qword: 8, xmmword: 16, ymmword: 32 };
var WIDEST2 = 64;
var TABLE_USE2 = {
  load: /^movsxd\s+(\w+), ?dword ptr \[(\w+) ?\+ ?(?:\w+\*4|4\*\w+)/i,
  add: /^add\s+(\w+), ?(\w+)$/
};
var JUMPS_TO_REGISTER = /^(?:notrack\s+)?jmp\s+r\w+$/;
function decodeOne2(instruction) {
  const { text: text2 } = instruction;
  if (!/[<#([]/.test(text2)) return;
  const relative3 = text2.includes("[rip") ? RELATIVE.exec(text2) : null;
  const branch = !relative3 && text2.endsWith(">") ? BRANCH.exec(text2) : null;
  if (relative3) {
    const [, before = "", after, address2 = ""] = relative3;
    const target = Number.parseInt(address2, 16);
    const width = WIDTHS2[WIDTH.exec(before)?.[1]?.toLowerCase() ?? ""] ?? WIDEST2;
    instruction.text = `${before}[]${after}`;
    instruction.reference = /\blea\s/.test(before) ? { kind: "address", target } : { kind: "access", target, width };
  } else if (branch) {
    instruction.text = branch[1] ?? "";
    instruction.reference = { kind: "branch", target: Number.parseInt(branch[2] ?? "", 16) };
  } else if (UNKNOWN.test(text2)) {
    instruction.isUnknown = true;
  }
}
function decode3({ instructions }) {
  for (const instruction of instructions) decodeOne2(instruction);
  markTables(instructions, TABLE_USE2);
  for (const [index, { reference }] of instructions.entries()) {
    if (reference?.kind !== "address" || !instructions[index + 1]?.text.startsWith("add")) continue;
    if (JUMPS_TO_REGISTER.test(instructions[index + 2]?.text ?? "")) reference.isTable = true;
  }
}
var X64 = {
  machine: 62,
  objdumpFlags: ["-M", "intel"],
  decode: decode3,
  padding: /^(?:(?:data16|cs)\s+)*nop\b|^int3$|^xchg\s+ax, ?ax$/,
  threadLocalUse: /fs:(?!0x28\b|\[40\])|rdfsbase/,
  // A loop over `table[i - 1]` may start from an address just before the table, and one that counts down from its end.
  reach: { before: 1, after: 64 },
  hasAnchors: false,
  trap: Buffer.from([6]),
  prologue: [
    "4989d4",
    // mov r12, rdx
    "b8a0000000 bf04000000 488d35ec000000 0f05",
    // setrlimit(RLIMIT_CORE, limit)
    "6a00 6a00 6800000004 488d0549000000 50",
    // push {handler, SA_RESTORER, 0, 0}
    "4889e6 31d2 41ba08000000 b80d000000 0f05",
    // rt_sigaction(SIGILL, rsp, 0, 8)
    "bf06000000 b80d000000 0f05",
    // the same for SIGABRT
    "4883c420",
    // add rsp, 32
    "488d3db0010000 bec0010000 b853000000 0f05",
    // mkdir(started, 0700)
    "4c89e2",
    // mov rdx, r12
    "488d059affffff 480305a3000000 ffe0",
    // jump to prologue + distance
    "488d3d8a110000 bec0010000 b853000000 0f05",
    // handler: mkdir(trapped, 0700)
    "bf84000000 b8e7000000 0f05"
    // exit_group(132)
  ]
};

// src/workloads/suite/native/program.ts
async function readProgram(place, path) {
  const bytes = await readFile(path).catch(() => {
    throw new Undecidable("It cannot be read.");
  });
  const elf = readElf(bytes);
  const architecture = [X64, ARM64].find(({ machine }) => machine === elf.machine);
  if (!architecture) throw new Undecidable("It is for another processor.");
  const code = await readCode(place, path, elf, architecture);
  return { ...code, elf, architecture, data: new Data(elf, code, architecture) };
}

// src/workloads/suite/native/trapped-copy.ts
import { existsSync as existsSync7 } from "node:fs";
import { mkdir, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { basename as basename3, dirname as dirname3, join as join7 } from "node:path";
var ALIGNMENT = 65536;
var PROLOGUE = { limit: 256, distance: 272, started: 512, trapped: 4608, size: 8704 };
var READ_AND_RUN = 5;
function aligned(size) {
  return Math.ceil(size / ALIGNMENT) * ALIGNMENT;
}
function withPrologue(bytes, { elf, architecture }, { started, trapped }) {
  const loads = elf.segments.filter(({ type }) => type === SEGMENT.load);
  const spare = elf.segments.find(({ type }) => type === SEGMENT.unwinding)?.header ?? 0;
  if (loads.some(({ header }) => header > spare)) throw new Undecidable("It has no segment to spare.");
  const address2 = aligned(Math.max(...loads.map(({ end }) => end)));
  const offset = aligned(bytes.length);
  const copy = Buffer.concat([bytes], offset + PROLOGUE.size);
  const writeWords = (at, words) => {
    for (const [index, word] of words.entries()) copy.writeBigInt64LE(BigInt(word), at + index * 8);
  };
  copy.write(architecture.prologue.join("").replaceAll(" ", ""), offset, "hex");
  writeWords(offset + PROLOGUE.limit, [1, 1]);
  writeWords(offset + PROLOGUE.distance, [elf.entry - address2]);
  copy.write(started, offset + PROLOGUE.started);
  copy.write(trapped, offset + PROLOGUE.trapped);
  copy.writeUInt32LE(SEGMENT.load, spare);
  copy.writeUInt32LE(READ_AND_RUN, spare + 4);
  writeWords(spare + 8, [offset, address2, address2, PROLOGUE.size, PROLOGUE.size, ALIGNMENT]);
  writeWords(24, [address2]);
  return copy;
}
async function mirrorAround(path, root) {
  await mkdir(join7(root, dirname3(path)), { recursive: true });
  for (const kept of ancestorsOf(path).slice(0, -1)) {
    const folder = dirname3(kept);
    const names = (await readdir(folder).catch(() => [])).filter((name) => name !== basename3(kept));
    await Promise.all(names.map((name) => symlink(join7(folder, name), join7(root, folder, name))));
  }
  return join7(root, path);
}
async function writeTrappedCopy(program, path, traps, folder) {
  const marks = { started: join7(folder, "started"), trapped: join7(folder, "trapped") };
  const bytes = withPrologue(program.elf.bytes, program, marks);
  for (const { start, end } of traps) {
    const offset = offsetOf(program.elf.sections, start);
    bytes.fill(program.architecture.trap, offset, offset + end - start);
  }
  const copy = await mirrorAround(path, join7(folder, "root"));
  await writeFile(copy, bytes, { mode: 448, flag: "wx" });
  return {
    path: copy,
    async survives(run3) {
      for (const mark of Object.values(marks)) await rm(mark, { recursive: true, force: true });
      return await run3() && existsSync7(marks.started) && !existsSync7(marks.trapped);
    }
  };
}

// src/workloads/suite/native/untouched.ts
function isElfFile(path) {
  return startOfFile(path, 4).toString("latin1") === "\x7FELF";
}
async function withDifferences(place, own, other, use) {
  try {
    const reads = [readProgram(place, own), readProgram(place, other)];
    await Promise.allSettled(reads);
    const [program, counterpart] = await Promise.all(reads);
    return await use(program, differencesOf(program, counterpart, foldersOfSide(place.cwd, own, other)));
  } catch (error) {
    if (error instanceof Undecidable || error instanceof RangeError) return void 0;
    throw error;
  }
}
async function untouchedAt(place, own, other, addresses) {
  const isSame = await withDifferences(place, own, other, async ({ elf }, differences) => {
    const text2 = elf.sections.filter(({ name }) => name === ".text");
    const edited = inOrder(differences);
    return edited.every(({ start, end }) => rangeAt(text2, start) && rangeAt(text2, end - 1)) && [...addresses].every((address2) => rangeAt(text2, address2) && !rangeAt(edited, address2));
  });
  return addresses.size > 0 && isSame === true;
}
async function untouchedCases(place, own, other, names, passes) {
  if (names.length === 0) return [];
  return withScratchFolder(place.ownEnv, async (folder) => {
    const path = resolve9(place.cwd, own);
    const copy = await withDifferences(
      place,
      path,
      resolve9(place.cwd, other),
      async (program, traps) => writeTrappedCopy(program, await realpath(path), traps, folder)
    );
    if (!copy) return [];
    const untouched = [];
    for (const name of names) if (await copy.survives(() => passes(copy.path, name))) untouched.push(name);
    return untouched;
  });
}

// src/workloads/suite/cargo/one-shot.ts
import { join as join8 } from "node:path";

// src/workloads/suite/cargo/target.ts
function scriptFor({ cwd, program }, args, settings = "") {
  return `cd ${shellQuote(cwd)} && ${settings}${callOf("exec", [program, ...args])}`;
}
async function runTarget(target, place, args, settings = "") {
  const scope = new ProcessScope({ ...place, env: { ...place.env, ...target.env } });
  try {
    const supervision = { subject: "The benchmark", timeout: place.timeout, core: place.core };
    const { text: text2, failure: failure2 } = await printedBy(scope, scriptFor(target, args, settings), supervision);
    return { text: text2, error: failure2?.message };
  } catch (error) {
    if (place.signal.aborted || !(error instanceof MeasurementError)) throw error;
    return { text: "", error: error.message };
  } finally {
    await scope.close();
  }
}
function failure(error, { operations = 1 }) {
  const { name: _, ...result } = failedBenchmark("", error);
  return { result, operations };
}
function resultOf(benchmark, { purpose }) {
  const { name: _, details: __, ...result } = withTypedNotes(benchmark);
  if (purpose !== "pair") return result;
  const metrics = result.metrics.map((metric) => {
    const { p50, mean } = metric.summary;
    return isTimeOrRate(metric.unit) ? { ...metric, summary: p50 === void 0 ? { mean } : { p50 } } : metric;
  });
  return { ...result, metrics };
}

// src/workloads/suite/cargo/one-shot.ts
var NO_RESULT = 'It printed no result. Check that it runs with "cargo bench".';
function benchmarksIn(text2, format, { secrets }) {
  try {
    const parsed2 = parseResults(text2, "The output", format, secrets);
    return parsed2.kind === "results" ? parsed2.results.benchmarks() : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
function timeTarget(target, place, args, work, pairClock) {
  return withScratchFolder(place.ownEnv, async (folder) => {
    const file = join8(folder, "spent");
    const settings = preloading(target.stopwatch, { clock: work.purpose === "pair" ? pairClock : "wall", file });
    await work.ready();
    const output = await runTarget(target, place, args, settings);
    return { ...output, spent: readSpent(file) };
  });
}
function oneShotRunner(run3) {
  return { run: run3, close: () => Promise.resolve() };
}

// src/workloads/suite/cargo/criterion.ts
var hexText = string().transform((hex) => Buffer.from(hex, "hex").toString().trim());
var DONE = object({
  planned: number(),
  calls: number(),
  /** The time and then the rates, as Criterion prints them. */
  shown: array(hexText),
  value: string().transform(Number),
  unit: hexText,
  spent: array(number()).optional()
});
function argumentsOf2({ args }) {
  return [...args, "--noplot"];
}
async function list(target, place) {
  const { text: text2, error } = await runTarget(target, place, argumentsOf2(target), `${LIST_VARIABLE}=1 `);
  const keys = text2.split("\n").flatMap((line) => line.startsWith(LISTED) ? line.slice(LISTED.length) : []);
  const isFirstSourcePlain = target.isAsLibtest;
  return { cases: keys.map((key) => ({ key, subject: { name: titleOf(key).trim(), isFirstSourcePlain } })), error };
}
function printedFor({ shown, value, unit }, { isAsLibtest }) {
  if (isAsLibtest) return [`test case ... bench: ${value} ${unit}/iter (+/- 0)
`, "cargo"];
  const [time, ...rates] = shown.map((figure) => `[${figure} ${figure} ${figure}]
`);
  return [`case time:   ${time}${rates.map((rate2) => ` thrpt:  ${rate2}`).join("")}`, "criterion"];
}
function timingOf(message, target, place, work) {
  const done = DONE.parse(message);
  const { planned, calls, value, unit, spent } = done;
  if (value === 0) return failure('It took no time at all. Check what it gives to "iter_custom".', work);
  const [benchmark] = benchmarksIn(...printedFor(done, target), place);
  if (!benchmark) return failure(NO_RESULT, work);
  const unhurried = spent ? Math.round(calls * work.seconds / usageOf(spent).wall) : 0;
  return {
    result: resultOf(benchmark, work),
    operations: work.operations ?? Math.max(planned, unhurried),
    // A measurement of the user's own, such as cycles, may go on while the other side has the core.
    usage: spent && unit === "ns" ? usageOf(spent, calls * value / 1e9) : void 0
  };
}
var criterion = {
  sign: DRIVER_SIGN,
  list,
  open: (target, place, keys) => new ResidentRunner(
    {
      subject: "The benchmark",
      start: () => ({
        script: scriptFor(target, argumentsOf2(target), preloading(target.stopwatch)),
        env: target.env
      }),
      timingOf: (done, _, work) => timingOf(done, target, place, work)
    },
    place,
    keys
  )
};

// src/workloads/suite/cargo/divan.ts
var THREADS = /::t=(\d+)$/;
var FEWEST_SAMPLES = 5;
var USUAL_SAMPLES = 100;
var SAMPLES_IN_A_PAIR = 4e4;
var ONE_CALL = ["--sample-count=1", "--sample-size=1", "--min-time=0"];
var Rows = class extends Results {
  names = /* @__PURE__ */ new Set();
  crashed;
  add(subject) {
    this.names.add(subjectOf(subject).name);
  }
  fail(subject) {
    this.crashed = subjectOf(subject).name;
    this.names.add(this.crashed);
  }
};
function patternFor(row) {
  return `^${literalPattern(row.replace(THREADS, ""))}$`;
}
async function list2(target, place) {
  const rows = new Rows(new Masks(place.secrets));
  const skipped = [];
  for (; ; ) {
    const skips = skipped.flatMap((row) => [
      "--skip",
      target.args.includes("--exact") ? row.replace(THREADS, "") : patternFor(row)
    ]);
    const { text: text2, error } = await runTarget(target, place, [...target.args, ...ONE_CALL, ...skips]);
    rows.crashed = void 0;
    try {
      divan.read(new Text(error ? `${text2}  panicked at 
` : text2), rows);
    } catch (fault) {
      if (!(fault instanceof FormatError)) throw fault;
      return { cases: [], error: error ?? `Its output ${fault.message}` };
    }
    if (rows.crashed === void 0 || skipped.includes(rows.crashed))
      return { cases: [...rows.names].map((name) => ({ key: name, subject: { name } })), error };
    skipped.push(rows.crashed);
  }
}
function argumentsFor(row, { purpose, seconds, operations }) {
  const threads = THREADS.exec(row)?.[1];
  const size = purpose === "pair" && operations && Math.ceil(operations / SAMPLES_IN_A_PAIR);
  const samples = Math.max(FEWEST_SAMPLES, Math.min(operations ?? 0, USUAL_SAMPLES));
  return [
    ...["--bench", "--include-ignored", "--timer=os", "--skip-ext-time=false", "--max-time=86400"],
    ...[`--min-time=${seconds}`, `--sample-count=${samples}`],
    ...size ? [`--sample-size=${size}`] : [],
    ...threads ? [`--threads=${threads}`] : [],
    ...["--exact", row.replace(THREADS, "")]
  ];
}
async function run(target, place, row, work) {
  const { text: text2, error, spent } = await timeTarget(target, place, argumentsFor(row, work), work, "cpu");
  const [benchmark] = benchmarksIn(text2, "divan", place);
  if (error || !benchmark) return failure(error ?? NO_RESULT, work);
  const { p50 = 0, mean = 0 } = benchmark.metrics.find(({ unit }) => unit === "s")?.summary ?? {};
  const calls = Number(/│ \d+ +│ (\d+) *$/m.exec(text2)?.[1]);
  return {
    result: resultOf(benchmark, work),
    // A call that the compiler removed takes no time.
    operations: work.operations ?? Math.ceil(work.seconds / Math.max(p50, 1e-9)),
    usage: spent && usageOf(spent, calls * mean || void 0)
  };
}
var divan2 = {
  sign: "DIVAN_SAMPLE_COUNT",
  list: list2,
  open: (target, place) => oneShotRunner((row, work) => run(target, place, row, work))
};

// src/workloads/suite/cargo/libtest.ts
function namesIn2(text2) {
  return [...text2.matchAll(/^(.+): benchmark$/gm)].map(([, name = ""]) => name);
}
async function list3(target, place) {
  const { text: text2, error } = await runTarget(target, place, [...target.args, "--list"]);
  const names = namesIn2(text2);
  const hidesIgnored = names.length > 0 && !target.args.some((word) => /^--(include-)?ignored$/.test(word));
  const ignored = hidesIgnored ? namesIn2((await runTarget(target, place, ["--list", "--ignored"])).text) : [];
  const kept = names.filter((name) => !ignored.includes(name));
  return { cases: kept.map((name) => ({ key: name, subject: { name, isFirstSourcePlain: true } })), error };
}
async function run2(target, place, name, work) {
  const args = ["--bench", "--include-ignored", "--exact", name];
  const { text: text2, error, spent } = await timeTarget(target, place, args, work, "cpu, one round");
  const panic = /^thread .* panicked at .*\n.*/m.exec(text2)?.[0];
  if (error) return failure(panic ? new Masks(place.secrets).output(panic.replace("\n", " ")) : error, work);
  const [benchmark] = benchmarksIn(text2, "cargo", place);
  if (!benchmark) return failure(NO_RESULT, work);
  return { result: resultOf(benchmark, work), operations: work.operations ?? 1, usage: spent && usageOf(spent) };
}
var libtest = {
  sign: "RUST_TEST_THREADS",
  list: list3,
  open: (target, place) => oneShotRunner((name, work) => run2(target, place, name, work)),
  // Without --bench, it calls each case once.
  rehearse: (target, place, names) => runTarget(target, place, ["--include-ignored", "--exact", ...names])
};

// src/workloads/suite/cargo/other-tool.ts
var FILTERED = "=";
var WHOLE = "*";
async function list4(target, place) {
  const { text: text2, error } = await runTarget(target, place, target.args);
  const isAsLibtest = cargo.sign.test(text2);
  const takesFilter = isAsLibtest && target.args.every((word) => word === "--bench");
  const cases = benchmarksIn(text2, "auto", place).map(({ name }) => ({
    key: (takesFilter && /^[\w:]+$/.test(name) ? FILTERED : WHOLE) + name,
    subject: { name, isFirstSourcePlain: isAsLibtest }
  }));
  return { cases, error };
}
function open(target, place) {
  let whole;
  return oneShotRunner(async (key, work) => {
    const name = key.slice(1);
    let output;
    if (key.startsWith(FILTERED)) output = await timeTarget(target, place, ["--bench", name], work, "cpu, one round");
    else {
      await work.ready();
      if (!whole || whole.served.has(key))
        whole = { output: await runTarget(target, place, target.args), served: /* @__PURE__ */ new Set() };
      whole.served.add(key);
      output = whole.output;
    }
    const benchmarks = benchmarksIn(output.text, "auto", place);
    const own = benchmarks.find((benchmark) => benchmark.name === name);
    if (!own) return failure(output.error ?? NO_RESULT, work);
    const usage = benchmarks.length === 1 && output.spent ? usageOf(output.spent) : void 0;
    return { result: resultOf(own, work), operations: work.operations ?? 1, usage };
  });
}
var otherTool = { sign: "", list: list4, open };

// src/workloads/suite/cargo/suite.ts
var SECONDS_PER_RUN = 0.1;
var ALONE = { purpose: "value", seconds: SECONDS_PER_RUN, ready: () => Promise.resolve() };
function toolOf({ program }) {
  const bytes = readFileSync4(program);
  return [libtest, criterion, divan2].find(({ sign }) => bytes.includes(sign)) ?? otherTool;
}
function failingWith(error) {
  return {
    ...otherTool,
    open: () => oneShotRunner((_, work) => work.ready().then(() => failure(error, work)))
  };
}
async function casesOf2(target, place) {
  const tool = toolOf(target);
  const { cases, error } = await tool.list(target, place);
  const origin = targetOf(target.program);
  const listed = cases.map(({ key, subject: subject2 }) => ({ target, tool, key, subject: { ...subject2, ...origin } }));
  if (error === void 0) return listed;
  const subject = { name: `${origin?.source ?? basename4(target.program)} (the whole target)`, ...origin };
  return [...listed, { target, tool: failingWith(error), key: "", subject }];
}
var CargoSuite = class _CargoSuite {
  secondsPerRun = SECONDS_PER_RUN;
  cases;
  unlisted;
  programs;
  #cases;
  #build;
  static async list(build3, targets, place) {
    const cases = [];
    for (const target of targets) cases.push(...await casesOf2(target, place));
    if (cases.length > 0) return new _CargoSuite(build3, cases, place);
    throw new MeasurementError(
      'Cargo found no benchmark. Add one for Criterion, divan or #[bench], or choose its package and features in "args", as with --workspace.'
    );
  }
  constructor(build3, cases, { secrets }) {
    const subjects = cases.map(({ subject }) => subject);
    this.cases = seriesNames(subjects, new Masks(secrets));
    this.#cases = new Map(cases.map((one, at) => [this.cases[at] ?? "", one]));
    this.#build = build3;
    this.unlisted = this.cases.filter((_, index) => cases[index]?.key === "");
    this.programs = [...new Set(cases.flatMap((one) => isCheckable(one) ? one.target.program : []))];
  }
  /** Keeps one target's runner open at a time. */
  open(place, names) {
    let current;
    const close = async () => {
      const runner = current?.runner;
      current = void 0;
      await runner?.close();
    };
    const run3 = async (name, work) => {
      const one = this.#case(name);
      if (current?.of.target !== one.target || current.of.tool !== one.tool) {
        await close();
        const keys = names.flatMap((other) => this.#case(other).target === one.target ? this.#case(other).key : []);
        current = { of: one, runner: one.tool.open(one.target, place, keys) };
      }
      return current.runner.run(one.key, work);
    };
    return { run: run3, close };
  }
  async rehearse(place, names) {
    const slow = names.filter((name) => this.#case(name).tool.rehearse);
    const cases = slow.map((name) => this.#case(name));
    for (const target of new Set(cases.map((one) => one.target))) {
      const own = cases.filter((one) => one.target === target);
      await own[0]?.tool.rehearse?.(
        target,
        place,
        own.map(({ key }) => key)
      );
    }
    const others = names.filter((name) => !slow.includes(name));
    const runner = this.open(place, others);
    try {
      for (const name of others) await runner.run(name, { ...ALONE, seconds: 0, operations: 1 });
    } finally {
      await runner.close();
    }
  }
  async untouchedAmong(place, other, names) {
    const comparable = names.filter((name) => {
      const [own, theirs] = [this.#case(name), other.#cases.get(name)];
      if (!theirs || !isCheckable(own) || !isCheckable(theirs)) return false;
      return isDeepStrictEqual2(this.#settingsOf(own.target), other.#settingsOf(theirs.target));
    });
    const programsOf = (name) => [
      this.#case(name).target.program,
      other.#case(name).target.program
    ];
    const untouched = [];
    for (const group of groupBy(comparable, (name) => programsOf(name).join("\0")).values()) {
      const passes = (program, name) => this.#passes(place, program, name);
      untouched.push(...await untouchedCases(place, ...programsOf(group[0] ?? ""), group, passes));
    }
    return untouched;
  }
  #case(name) {
    const found2 = this.#cases.get(name);
    if (!found2) throw new MeasurementError(`Cargo has no benchmark "${name}".`);
    return found2;
  }
  /** A change to Cargo's `[env]` or to a build script reaches a program through these, and not through its code. */
  #settingsOf({ env }) {
    const { output, root } = this.#build;
    return Object.entries(env).map(([name, value]) => [name, value?.replaceAll(output, "").replaceAll(root, "")]).sort();
  }
  async #passes(place, program, name) {
    const { target, tool, key } = this.#case(name);
    const runner = tool.open({ ...target, program }, place, [key]);
    try {
      return (await runner.run(key, ALONE)).result.state === "ok";
    } catch (error) {
      if (place.signal.aborted || !(error instanceof MeasurementError)) throw error;
      return false;
    } finally {
      await runner.close();
    }
  }
};
function isCheckable({ tool }) {
  return [libtest, criterion, divan2].includes(tool);
}

// src/workloads/suite/cargo/harness.ts
var cargo2 = {
  name: "cargo",
  formats: ["cargo", "criterion", "divan"],
  budgetPerCase: 5,
  marks: PRIORITY_MARKS,
  callIn,
  objectionTo,
  async build(call, place, folder, obtain) {
    const args = benchArguments(call);
    const build3 = await buildTargets(call.program ?? "cargo", args, place, obtain);
    const stopwatch = await buildStopwatch(place, folder);
    const targets = build3.launches.map((launch) => ({
      ...launch,
      // Without it, each start of Criterion would ask Cargo for a folder.
      env: { ...launch.env, CRITERION_HOME: join9(build3.output, "criterion") },
      stopwatch,
      isAsLibtest: args.isAsLibtest
    }));
    return CargoSuite.list(build3, targets, place);
  }
};

// src/workloads/suite/waiting-shell.ts
import { once as once4 } from "node:events";
import { constants as constants2 } from "node:os";
import { createInterface as createInterface2 } from "node:readline";

// src/system/process/thread-usage.ts
import { readFileSync as readFileSync5, rmSync as rmSync4 } from "node:fs";
var HELD = "held";
var CLOCK_MONOTONIC = 1;
var CLOCK_THREAD_CPUTIME = 3;
var P_PID = 1;
var ENDED_AND_KEPT = 16777220;
var RUSAGE_CHILDREN = -1;
var AT_FDCWD = -100;
var OWN_FIFO = 4480;
var FCNTL = { setFlags: 4, nonBlocking: 2048 };
var subroutines = ({ clock_gettime, waitid, getrusage }) => `
sub proc { open my $in, "<", "/proc/$_[0]" or return ""; scalar <$in> }
sub schedstat { map { 0 + $_ } (split " ", proc("$_[0]/schedstat") . " 0 0")[0, 1] }
sub clock { my $time = "\\0" x 16; syscall(${clock_gettime}, 0 + $_[0], $time); my @parts = unpack "q2", $time; $parts[0] * 1e9 + $parts[1] }
sub own_reading {
  while (1) {
    my ($queued, @clocks) = ((schedstat $$)[1], clock(${CLOCK_MONOTONIC}), clock(${CLOCK_THREAD_CPUTIME}));
    return (@clocks, $queued) if $queued == (schedstat $$)[1];
  }
}
sub fork_or_die { fork // die "Cannot start $ARGV[0]: $!\\n" }
sub await_end {
  my ($info, $rusage, @before) = ("\\0" x 128, "\\0" x 256, own_reading);
  1 while syscall(${waitid}, ${P_PID}, $pid, $info, ${ENDED_AND_KEPT}, 0) && $! == 4;
  my @after = own_reading;
  my @last = ($after[0] - ($after[1] - $before[1]) - ($after[2] - $before[2]), schedstat $pid);
  waitpid $pid, 0;
  $status = $?;
  syscall(${getrusage}, ${RUSAGE_CHILDREN}, $rusage);
  my @cpu = unpack "q4", $rusage;
  (@last, ($cpu[0] + $cpu[2]) * 1e9 + ($cpu[1] + $cpu[3]) * 1e3);
}
sub finish {
  open my $out, ">", $file;
  printf $out "%.0f %.0f %.0f %.0f", map { $end[$_] - $start[$_] } 0 .. 3;
  close $out;
  exit($status & 127 ? 128 + ($status & 127) : $status >> 8);
}
`;
var fromTheHold = ({ mknodat }) => `
($file, $fifo, $copy) = splice @ARGV, 0, 3;
syscall(${mknodat}, ${AT_FDCWD}, $fifo, ${OWN_FIFO}, 0) and die "Cannot make the FIFO $fifo: $!\\n";
open $control, ">&=", 3;
open $release, "<&=", 5;
open $filler, "+<", $fifo;
open $reader, "<", $fifo;
fcntl $filler, ${FCNTL.setFlags}, ${FCNTL.nonBlocking};
$filled += $written while $written = syswrite $filler, " " x 65536;
close $filler;
$SIG{CHLD} = sub { open $writer, ">", $fifo };
$pid = fork_or_die;
if (!$pid) { exec { $ARGV[0] } @ARGV; die "Cannot start $ARGV[0]: $!\\n" }
1 until open($arrival, "<", $fifo) || $! != 4;
$SIG{CHLD} = "DEFAULT";
open $writer, ">", $fifo;
select undef, undef, undef, 0.0005 while ($stat = proc "$pid/stat") =~ /\\) [RDt] [^)]*$/;
syswrite $control, "${HELD}\\n";
sysread $release, $word, 1;
@ticks = (split " ", $stat =~ s/.*\\)//sr)[13, 14];
@start = (0, schedstat($pid), clock(2 - 8 * ($pid + 1)) + ($ticks[0] + $ticks[1]) * ${1e9 / TICKS_PER_SECOND});
$start[0] = clock(${CLOCK_MONOTONIC});
sysread $reader, $bytes, $filled;
$copier = fork_or_die;
if (!$copier) {
  close $writer;
  open $out, ">", $copy;
  while (!$last && sysread $reader, $bytes, 65536) { $last = $bytes =~ s/\\0\\z//; print $out $bytes }
  exit;
}
@end = await_end;
syswrite $writer, "\\0";
close $writer;
unlink $fifo;
waitpid $copier, 0;
finish;
`;
function holdingLauncher(env) {
  const perl = findPerl(env);
  return perl?.wordsFor(subroutines(perl.calls) + fromTheHold(perl.calls));
}
function takeThreadUsage(file) {
  let text2;
  try {
    text2 = readFileSync5(file, "utf8");
  } catch {
    return void 0;
  }
  rmSync4(file);
  const [wall = 0, running = 0, queued = 0, all = 0] = text2.split(" ").map((nanos) => Number(nanos) / 1e9);
  if (!(wall > 0 && running > 0)) return void 0;
  return {
    wall,
    running,
    queued,
    blocked: Math.max(0, wall - running - queued),
    elsewhere: Math.max(0, all - running)
  };
}

// src/workloads/suite/waiting-shell.ts
var loopWith = (wiring) => `while IFS= read -r line; do (eval "$line") ${wiring}; echo $? >&3; done`;
var WIRING = { plain: "</dev/null 3>&-", held: "5<&0 </dev/null" };
var SIGNALLED = 128;
var WaitingShell = class {
  #place;
  #scope;
  #holder;
  #started;
  /** With `holder`, the words of a `holdingLauncher`, each script must start it. They are its arguments from `$2` on. */
  constructor(place, holder) {
    this.#holder = holder;
    this.#place = place;
    this.#scope = new ProcessScope(place);
  }
  /** All that the latest program printed. */
  get log() {
    return this.#scope.log;
  }
  /**
   * `script` must have its line breaks only inside single quotes. Gives a sentence on how it failed, if it did, and
   * throws an interrupt.
   */
  async run(script2, ready) {
    const { signal, timeout } = this.#place;
    signal.throwIfAborted();
    this.#started ??= await this.#start();
    this.log.clear();
    if (!this.#holder) await ready();
    let answer = await this.#ask(this.#started, script2);
    if (answer === HELD) {
      await ready();
      answer = await this.#ask(this.#started, "");
    }
    if (answer === void 0) {
      await this.#scope.stop();
      this.#started = void 0;
      signal.throwIfAborted();
      return withLastLines(`It timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.`, this.log);
    }
    const code = Number(answer);
    const [killer = null] = Object.entries(constants2.signals).find(([, number2]) => number2 === code - SIGNALLED) ?? [];
    return code === 0 ? void 0 : withLastLines(`It ${describeEnding({ code, signal: killer })}.`, this.log);
  }
  /** The shell ends by itself first, so that a profiler around it can write its data. */
  async close() {
    const child = this.#started?.child;
    child?.stdin?.end();
    if (child && child.exitCode === null && child.signalCode === null) await this.#inTime(endingOf(child));
    await this.#scope.close();
  }
  async #start() {
    const child = this.#scope.spawn(loopWith(this.#holder ? WIRING.held : WIRING.plain), {
      controlled: true,
      core: this.#place.core,
      args: ["\n", ...this.#holder ?? []]
    });
    if (child.pid === void 0) await endingOf(child);
    const started = { child, codes: createInterface2(child.stdio[3])[Symbol.asyncIterator]() };
    await this.#ask(started, ":");
    return started;
  }
  /** Nothing after a timeout or an interrupt. */
  async #ask({ child, codes }, script2) {
    child.stdin?.write(`${script2.replaceAll("\n", `'"$1"'`)}
`);
    const answer = await this.#inTime(codes.next());
    if (answer?.done) throw new MeasurementError(withLastLines("The shell that starts the cases ended.", this.log));
    return answer?.value;
  }
  async #inTime(work) {
    const { signal, timeout } = this.#place;
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), timeout * 1e3);
    const cutShort = once4(signal, "abort", { signal: over.signal }).catch(() => {
    });
    try {
      return signal.aborted ? void 0 : await Promise.race([work, cutShort.then(() => void 0)]);
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  }
};

// src/workloads/suite/go/build.ts
import { readFileSync as readFileSync7, symlinkSync } from "node:fs";
import { join as join11 } from "node:path";

// src/workloads/suite/go/stopwatch.ts
import { readFileSync as readFileSync6, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join10 } from "node:path";

// src/probes/profilers/memory/go-agent.ts
var VARIABLES = { folder: "PACENOTE_HEAP_FOLDER", measure: "PACENOTE_HEAP_MEASURE" };
var AGENT_NAME = "pacenoteHeap";
var IMPORTS = ["fmt", "math", "os", "runtime", "sync", "time"];
var SOURCE2 = String.raw`
var pacenoteHeapFolder, pacenoteHeapMeasure = os.Getenv("${VARIABLES.folder}"), os.Getenv("${VARIABLES.measure}")
var pacenoteHeapIsTotal = pacenoteHeapMeasure == "allocated" || pacenoteHeapMeasure == "allocations"
var pacenoteHeapLock sync.Mutex
var pacenoteHeapMost float64

type pacenoteHeapStacks map[[32]uintptr]float64

func pacenoteHeapRead(rate int) (pacenoteHeapStacks, float64) {
	runtime.GC()
	var records []runtime.MemProfileRecord
	count, isWhole := runtime.MemProfile(nil, pacenoteHeapIsTotal)
	for !isWhole {
		records = make([]runtime.MemProfileRecord, count+50)
		count, isWhole = runtime.MemProfile(records, pacenoteHeapIsTotal)
	}
	stacks, sum := pacenoteHeapStacks{}, 0.0
	for _, record := range records[:count] {
		amount := float64(record.InUseBytes())
		if pacenoteHeapMeasure == "allocated" {
			amount = float64(record.AllocBytes)
		} else if pacenoteHeapMeasure == "allocations" {
			amount = float64(record.AllocObjects)
		}
		if rate > 1 && amount > 0 {
			// The chance that an object of this size was sampled.
			amount /= 1 - math.Exp(-float64(record.AllocBytes)/float64(record.AllocObjects)/float64(rate))
		}
		stacks[record.Stack0] += amount
		sum += amount
	}
	return stacks, sum
}

func pacenoteHeapWrite(ending string, stacks pacenoteHeapStacks) {
	var text []byte
	for stack, amount := range stacks {
		record := runtime.MemProfileRecord{Stack0: stack}
		row, frames := fmt.Sprintf(" %g\n", amount), runtime.CallersFrames(record.Stack())
		for hasMore, separator := amount > 0, ""; hasMore; separator = ";" {
			var frame runtime.Frame
			frame, hasMore = frames.Next()
			row = fmt.Sprintf("%s (%s:%d)%s%s", frame.Function, frame.File, frame.Line, separator, row)
		}
		text = append(text, row...)
	}
	own := fmt.Sprintf("%s/%d.", pacenoteHeapFolder, os.Getpid())
	os.WriteFile(own+"partial", text, 0600)
	os.Rename(own+"partial", own+ending)
}

func pacenoteHeapLook(ending string) (isPeak bool) {
	pacenoteHeapLock.Lock()
	defer pacenoteHeapLock.Unlock()
	stacks, sum := pacenoteHeapRead(runtime.MemProfileRate)
	if isPeak = sum > pacenoteHeapMost; isPeak {
		pacenoteHeapMost = sum
		pacenoteHeapWrite("peak", stacks)
	}
	if ending != "" {
		pacenoteHeapWrite(ending, stacks)
	}
	return isPeak
}

func pacenoteHeapWatch() {
	var now runtime.MemStats
	question, patience := 0, 0.0
	for {
		if _, missing := os.Stat(fmt.Sprintf("%s/%d", pacenoteHeapFolder, question)); missing == nil {
			pacenoteHeapLook(fmt.Sprint(question))
			question++
		}
		pause := time.Millisecond
		if pacenoteHeapMeasure == "peak" {
			if runtime.ReadMemStats(&now); float64(now.HeapAlloc) > pacenoteHeapMost*${PEAK_STEP} {
				// Mere garbage must not keep the program from running.
				startedAt := time.Now()
				if patience = math.Min(1, patience+0.1); pacenoteHeapLook("") {
					patience = 0
				}
				pause = time.Duration(patience * float64(time.Since(startedAt)))
			}
		}
		time.Sleep(pause)
	}
}

func pacenoteHeapStart() (end func()) {
	if pacenoteHeapFolder == "" {
		return func() {}
	}
	pacenoteHeapWrite("loaded", nil)
	if !pacenoteHeapIsTotal {
		go pacenoteHeapWatch()
	}
	return func() { pacenoteHeapLook("total") }
}
`;
var IN_BENCHMARKS = `
var pacenoteHeapEnd = pacenoteHeapStart()
var pacenoteHeapEarlier pacenoteHeapStacks

func pacenoteHeapRecord(rate int) {
	if pacenoteHeapIsTotal {
		runtime.MemProfileRate = rate
	}
}

func pacenoteHeapForget() {
	if pacenoteHeapIsTotal {
		runtime.MemProfileRate = 0
		pacenoteHeapEarlier, _ = pacenoteHeapRead(1)
	}
}

func pacenoteHeapReport(operations int) {
	if !pacenoteHeapIsTotal {
		pacenoteHeapEnd()
		return
	}
	stacks, _ := pacenoteHeapRead(1)
	for stack, amount := range stacks {
		stacks[stack] = (amount - pacenoteHeapEarlier[stack]) / float64(operations)
	}
	pacenoteHeapWrite("each", stacks)
}
`;
var BENCHMARK_EDITS = [
  [/b\.startBytes = memStats\.TotalAlloc$/gm, "$&; pacenoteHeapRecord(1)"],
  [/b\.netAllocs \+= /g, "pacenoteHeapRecord(0); $&"],
  [/^func \(b \*B\) ResetTimer\(\) \{/gm, "$& pacenoteHeapForget();"],
  [/b\.result = BenchmarkResult\{/g, "pacenoteHeapReport(b.N); $&"]
];
function withAgent(source2, name, edits, agent) {
  const imports = IMPORTS.map((each) => `pacenote_${each} "${each}"`).join("; ");
  const all = [[new RegExp(`^package ${name}\\b`, "m"), `$&; import (${imports})`], ...edits];
  if (all.some(([line]) => source2.search(line) < 0)) return void 0;
  const edited = all.reduce((text2, [line, replacement]) => text2.replace(line, replacement), source2);
  return `${edited}
${agent.replace(new RegExp(`\\b(?=(?:${IMPORTS.join("|")})\\.[A-Z])`, "g"), "pacenote_")}`;
}
function benchmarksWithAgent(source2) {
  return withAgent(source2, "testing", BENCHMARK_EDITS, SOURCE2 + IN_BENCHMARKS);
}
function mainWithAgent(source2) {
  return withAgent(source2, "main", [[/^func main\(\) *\{/m, "$& defer pacenoteHeapStart()();"]], SOURCE2);
}

// src/workloads/suite/go/stopwatch.ts
var STOPWATCH_VARIABLE = "PACENOTE_STOPWATCH";
var OWN_TIME = "pacenote-own-time";
var USAGE_LINE = /^pacenote-usage (\d+) (-?\d+) (-?\d+)$/gm;
var MARKS = {
  begin: ["testing.pacenoteBegin"],
  end: ["testing.pacenoteEnd"],
  reset: ["testing.pacenoteReset"]
};
var SOURCE3 = String.raw`package testing

import (
	"fmt"
	"os"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

var pacenoteMode = os.Getenv("${STOPWATCH_VARIABLE}")

type pacenoteClocks struct{ wall, process, thread, queued time.Duration }

type pacenoteWatch struct{ start, sum pacenoteClocks }

func pacenoteClock(id uintptr) time.Duration {
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, id, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}

const pacenoteWall, pacenoteProcess, pacenoteThread = 1, 2, 3

func pacenoteRead() (now pacenoteClocks) {
	if pacenoteMode == "probe" {
		runtime.LockOSThread()
		var running int64
		text, _ := os.ReadFile("/proc/thread-self/schedstat")
		fmt.Sscan(string(text), &running, (*int64)(&now.queued))
		now.wall, now.thread = pacenoteClock(pacenoteWall), pacenoteClock(pacenoteThread)
	}
	if pacenoteMode != "" {
		now.process = pacenoteClock(pacenoteProcess)
	}
	return now
}

//go:noinline
func pacenoteBegin() {}

//go:noinline
func pacenoteEnd() {}

//go:noinline
func pacenoteReset() {}

func (watch *pacenoteWatch) begin() {
	watch.start = pacenoteRead()
	pacenoteBegin()
}

func (watch *pacenoteWatch) reset() {
	watch.sum = pacenoteClocks{}
	pacenoteReset()
}

func (watch *pacenoteWatch) elapsed(wall time.Duration) time.Duration {
	if pacenoteMode == "pair" {
		return pacenoteClock(pacenoteProcess) - watch.start.process
	}
	return wall
}

func (watch *pacenoteWatch) end(wall time.Duration) time.Duration {
	pacenoteEnd()
	if pacenoteMode == "probe" {
		now, start, sum := pacenoteRead(), watch.start, &watch.sum
		sum.wall += now.wall - start.wall
		sum.process += now.process - start.process
		sum.thread += now.thread - start.thread
		sum.queued += now.queued - start.queued
	}
	return watch.elapsed(wall)
}

func (watch *pacenoteWatch) report(own map[string]float64) {
	if _, isReplaced := own["ns/op"]; isReplaced && pacenoteMode == "pair" {
		fmt.Print("\n${OWN_TIME}\n")
	}
	if sum := watch.sum; pacenoteMode == "probe" {
		fmt.Printf("\npacenote-usage %d %d %d\n", sum.wall-sum.queued, sum.wall-sum.thread-sum.queued, sum.process-sum.thread)
	}
}
`;
var EDITS = [
  [/^type B struct \{$/gm, "$& pacenote pacenoteWatch;"],
  [/^(\s*)(b\.start = .*)$/gm, "$1b.pacenote.begin(); $2"],
  [/^(\s*b\.duration \+= )(.*\(b\.start\))$/gm, "$1b.pacenote.end($2)"],
  [/^\s*b\.duration = 0$/gm, "$&; b.pacenote.reset()"],
  [/^(\s*)(b\.result = BenchmarkResult\{)/gm, "$1b.pacenote.report(b.extra); $2"]
];
var ELAPSED = [/^(\s*d \+= )(.*\(b\.start\))$/gm, "$1b.pacenote.elapsed($2)"];
function writeOverlay(goRoot, folder) {
  const testing = join10(goRoot, "src/testing");
  const original = readFileSync6(join10(testing, "benchmark.go"), "utf8");
  if (EDITS.some(([line]) => original.search(line) < 0)) return void 0;
  const timed = [...EDITS, ELAPSED].reduce((text2, [line, edited]) => text2.replace(line, edited), original);
  const files = {
    "benchmark.go": benchmarksWithAgent(timed) ?? timed,
    "pacenote.go": SOURCE3
  };
  for (const [name, text2] of Object.entries(files)) writeFileSync4(join10(folder, name), text2);
  const Replace = Object.fromEntries(Object.keys(files).map((name) => [join10(testing, name), join10(folder, name)]));
  const overlay = join10(folder, "overlay.json");
  writeFileSync4(overlay, JSON.stringify({ Replace }));
  return overlay;
}
function usageIn(output) {
  const [wall, blocked = 0, elsewhere = 0] = ([...output.matchAll(USAGE_LINE)].at(-1)?.slice(1) ?? []).map(
    (nanoseconds) => Number(nanoseconds) / 1e9
  );
  return wall === void 0 ? void 0 : { wall, blocked, elsewhere };
}

// src/workloads/suite/go/build.ts
var ALIGNMENT2 = "-funcalign=64";
var FIRST_GO_THAT_ALIGNS = 25;
async function ask2(scope, go2, args) {
  const { text: text2, failure: failure2 } = await printedBy(scope, callOf(go2, args), { subject: `"go ${args[0]}"` });
  if (!failure2) return text2;
  const advice = failure2.ending.code === 127 ? '\nInstall Go, or set "program" to the command that starts it.' : "";
  throw new MeasurementError(failure2.message + advice);
}
async function packagesWithBenchmarks(scope, go2, { packages, build: build3 }) {
  const form = "{{.ImportPath}}	{{.Dir}}{{range .TestGoFiles}}	{{.}}{{end}}{{range .XTestGoFiles}}	{{.}}{{end}}";
  const listed = await ask2(scope, go2, ["list", ...build3, "-f", form, ...packages.length > 0 ? packages : ["./..."]]);
  return listed.split("\n").flatMap((line) => {
    const [importPath = "", folder = "", ...files] = line.split("	");
    const hasBenchmark = (file) => /\bfunc\s+Benchmark/.test(readFileSync7(join11(folder, file), "utf8"));
    return files.some(hasBenchmark) ? { importPath, folder } : [];
  });
}
function alignmentFlags({ GOVERSION, GOFLAGS }, build3) {
  if (Number(/go1\.(\d+)/.exec(GOVERSION)?.[1]) < FIRST_GO_THAT_ALIGNS) return [];
  const inherited = (GOFLAGS.match(/'[^']*'|"[^"]*"|\S+/g) ?? []).map((flag) => flag.replace(/^(['"])(.*)\1$/, "$2"));
  const own = [...inherited, ...build3].findLast((flag) => /^--?ldflags=/.test(flag)) ?? "-ldflags=";
  return own.includes("-funcalign") ? [] : [`${own}${own.endsWith("=") ? "" : " "}${ALIGNMENT2}`];
}
function withOwnStopwatch(go2, settings, folder) {
  if (settings.GOOS !== "linux") return { go: go2, flags: [] };
  const isDownloaded = isInside(settings.GOMODCACHE, settings.GOROOT);
  const root = isDownloaded ? join11(folder, "goroot") : settings.GOROOT;
  if (isDownloaded) symlinkSync(settings.GOROOT, root);
  const overlay = writeOverlay(root, folder);
  return {
    go: isDownloaded ? `GOTOOLCHAIN=local GOROOT=${shellQuote(root)} ${shellQuote(join11(root, "bin/go"))}` : go2,
    flags: overlay ? [`-overlay=${overlay}`] : []
  };
}
async function buildPackages(scope, go2, flags, folder) {
  const names = ["GOROOT", "GOMODCACHE", "GOVERSION", "GOFLAGS", "GOOS"];
  const settings = JSON.parse(await ask2(scope, go2, ["env", "-json", ...names]));
  const builder = withOwnStopwatch(go2, settings, folder);
  const args = ["test", "-c", "-vet=off", ...flags.build, ...alignmentFlags(settings, flags.build), ...builder.flags];
  const built = [];
  for (const found2 of await packagesWithBenchmarks(scope, go2, flags)) {
    const program = join11(folder, `${built.length}-${found2.importPath.split("/").at(-1)}.test`);
    const script2 = callOf(builder.go, [...args, "-o", program, found2.importPath]);
    const { failure: failure2 } = await printedBy(scope, script2, { subject: "Its build" });
    built.push({ ...found2, program, error: failure2?.message });
  }
  return built;
}

// src/workloads/suite/go/flags.ts
var FLAGS = Object.fromEntries(
  [
    ["build", true, "tags ldflags gcflags asmflags mod modfile pgo p buildmode"],
    ["build", false, "trimpath buildvcs race modcacherw"],
    ["binary", false, "short benchmem"],
    ["own", true, "bench benchtime skip"],
    ["none", true, "run count timeout vet parallel shuffle"],
    ["none", false, "v json failfast"]
  ].flatMap(([taker, hasValue, names]) => names.split(" ").map((name) => [name, { taker, hasValue }]))
);
function readFlags(args) {
  const flags = { packages: [], build: [], binary: [], own: {} };
  for (const rest = [...args]; rest.length > 0; ) {
    const word = rest.shift() ?? "";
    const [, name, attached] = /^--?(?:test\.)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === void 0 && word.endsWith(".go")) flags.unknown ??= word;
    else if (name === void 0) flags.packages.push(word);
    else if (name === "args") flags.binary.push(...rest.splice(0));
    else if (!Object.hasOwn(FLAGS, name)) flags.unknown ??= word;
    else {
      const { taker, hasValue } = FLAGS[name];
      const value = attached ?? (hasValue ? rest.shift() ?? "" : "true");
      if (taker === "build") flags.build.push(`-${name}=${value}`);
      if (taker === "binary") flags.binary.push(`-test.${name}=${value}`);
      if (taker === "own") flags.own[name] = value;
    }
  }
  return flags;
}
function goCallIn([program = "", verb, ...args]) {
  if (!/^(?:[\w./-]*\/)?go$/.test(program) || verb !== "test") return void 0;
  const { packages, own, unknown: unknown2 } = readFlags(args);
  if (unknown2 !== void 0 || own.bench === void 0) return void 0;
  return { program, args: ["-benchmem=false", ...packages.length > 0 ? [] : ["."], ...args] };
}
function objectionToGoCall({ args }) {
  const { unknown: unknown2, own } = readFlags(args);
  if (own.benchtime !== void 0 && benchTimeOf(own.benchtime) === void 0)
    return `-benchtime must be a duration or a count, such as 100ms or 50x, but it is "${own.benchtime}".`;
  return unknown2 && `the harness cannot run go test with "${unknown2}". Name packages, put a flag of your own after -args, or use "command" and "format".`;
}
var SECONDS_IN = { us: 1e-6, ms: 1e-3, s: 1, m: 60 };
function benchTimeOf(text2) {
  const [, figure, unit = ""] = /^(\d+(?:\.\d+)?)(x|us|ms|s|m)$/.exec(text2) ?? [];
  if (!Number(figure)) return void 0;
  return unit === "x" ? { operations: Number(figure) } : { seconds: Number(figure) * (SECONDS_IN[unit] ?? 1) };
}

// src/workloads/suite/go/listing.ts
function patternFor2(path) {
  return path.split("/").map((level) => `^${literalPattern(level)}$`).join("/");
}
function flagsFor({ binary }, pattern, benchTime) {
  return ["-test.run=^$", "-test.benchmem", `-test.bench=${pattern}`, `-test.benchtime=${benchTime}`, ...binary];
}
function scriptFor2({ folder, program }, flags, variables = "") {
  return `cd ${shellQuote(folder)} && ${variables}exec ${callOf(shellQuote(program), flags)}`;
}
function functionOf(path) {
  return path.split("/")[0] ?? path;
}
function figuresIn(text2) {
  const [, count, nanoseconds] = [...text2.matchAll(/\s(\d+)\t *([\d.e+]+) ns\/op/g)].at(-1) ?? [];
  return count === void 0 ? void 0 : { count: Number(count), seconds: Number(nanoseconds) / 1e9 };
}
function listedIn(output) {
  const parts = [];
  for (const line of output.split("\n")) {
    const path = /^\s|--- /.test(line) ? void 0 : /Benchmark(?![a-z])[\p{L}\d_]*(?:\/\S*)?$/u.exec(line)?.[0];
    const last = parts.at(-1);
    if (path !== void 0 && !parts.some((part) => part.path === path)) parts.push({ path, text: "" });
    else if (last) last.text += ` ${line}`;
  }
  return parts.map(({ path, text: text2 }) => ({ path, firstSeconds: figuresIn(text2)?.seconds }));
}
function leavesOf(all) {
  const parents = new Set(
    all.flatMap(({ path }) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)))
  );
  return all.filter(({ path, firstSeconds }) => firstSeconds !== void 0 || !parents.has(path));
}
async function listCases(shell, own, flags) {
  const all = [];
  for (; ; ) {
    const interrupted = functionOf(all.at(-1)?.path ?? "");
    const done = leavesOf(all).map(({ path }) => functionOf(path) === interrupted ? path : functionOf(path));
    const skipped = [flags.own.skip ?? [], [...new Set(done)].map(patternFor2)].flat();
    const words = ["-test.v", ...skipped.length > 0 ? [`-test.skip=${skipped.join("|")}`] : []];
    const script2 = scriptFor2(own, [...words, ...flagsFor(flags, flags.own.bench ?? ".", "1x")]);
    const failure2 = await shell.run(script2, async () => {
    });
    const found2 = listedIn(shell.log.raw()).filter(({ path }) => !all.some((known) => known.path === path));
    all.push(...found2);
    if (failure2 === void 0 || found2.length === 0) return { cases: leavesOf(all), failure: failure2 };
  }
}

// src/workloads/suite/go/runner.ts
var VARIABLES2 = {
  value: "",
  count: "",
  probe: `${STOPWATCH_VARIABLE}=probe GOGC=off GOMEMLIMIT=1GiB `,
  pair: `${STOPWATCH_VARIABLE}=pair `
};
var BY_THE_STOPWATCH = ["latency", "bandwidth"];
var MOST_OPERATIONS = 1e9;
var LONGEST_SECONDS = 1;
var MOST_ONE_OFF_SHARE = 0.1;
var GoRunner = class {
  #place;
  #cases;
  #flags;
  #shell;
  constructor(place, cases, flags) {
    this.#place = place;
    this.#cases = cases;
    this.#flags = flags;
    this.#shell = new WaitingShell(place);
  }
  async run(name, work) {
    const { own, path, firstSeconds = 0 } = this.#cases.get(name);
    if (path === void 0) return { result: failedBenchmark(name, own.error ?? ""), operations: 1 };
    const chosen = benchTimeOf(this.#flags.own.benchtime ?? "")?.operations;
    const operations = work.operations || chosen;
    const first = await this.#start(name, { ...work, operations });
    if (first.usage && operations && !chosen) {
      const fitting = Math.floor(operations * work.seconds / Math.max(first.usage.wall, Number.MIN_VALUE));
      return { ...first, operations: Math.min(MOST_OPERATIONS, fitting) };
    }
    if (operations || work.purpose !== "value" || firstSeconds >= LONGEST_SECONDS) return first;
    const { secondsEach } = first.operations === 1 ? await this.#start(name, { ...work, operations: 2 }) : first;
    const seconds = Math.min(LONGEST_SECONDS, (firstSeconds - (secondsEach ?? firstSeconds)) / MOST_ONE_OFF_SHARE);
    return seconds > Math.max(work.seconds, firstSeconds) ? this.#start(name, { ...work, seconds }) : first;
  }
  close() {
    return this.#shell.close();
  }
  async #start(name, { purpose, seconds, operations, ready }) {
    const { own, path = "" } = this.#cases.get(name);
    const benchTime = operations ? `${operations}x` : `${Math.ceil(seconds * 1e6)}us`;
    const script2 = scriptFor2(own, flagsFor(this.#flags, patternFor2(path), benchTime), VARIABLES2[purpose]);
    const failure2 = await this.#shell.run(script2, ready);
    if (failure2 !== void 0) return { result: failedBenchmark(name, failure2), operations: 1 };
    const output = this.#shell.log.raw();
    const figures = figuresIn(output);
    const counted2 = { operations: operations ?? figures?.count ?? 0, secondsEach: figures?.seconds };
    if (purpose === "probe")
      return { ...counted2, result: { state: "ok", metrics: [], notes: [] }, usage: usageIn(output) };
    const result = this.#resultIn(output, name);
    const shared = output.includes(OWN_TIME) ? [] : BY_THE_STOPWATCH;
    const metrics = result.metrics.filter(
      (metric) => purpose !== "pair" || !isTimeOrRate(metric.unit) || shared.includes(metric.name)
    );
    return { ...counted2, result: { ...result, metrics } };
  }
  #resultIn(output, name) {
    try {
      const parsed2 = parseResults(output, "Its output", "go", this.#place.secrets);
      const results = parsed2.kind === "results" ? parsed2.results.benchmarks().map(withTypedNotes) : [];
      return results.find((result) => result.name === name) ?? results[0];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const hasSkipped = /^PASS$/m.test(output);
      return hasSkipped ? { name, state: "ok", metrics: [], notes: [] } : failedBenchmark(name, withLastLines(error.message, this.#shell.log));
    }
  }
};

// src/workloads/suite/go/declarations.ts
import { writeFileSync as writeFileSync5 } from "node:fs";
import { join as join12 } from "node:path";

// src/workloads/suite/go/declarations-program.ts
var DECLARATIONS_PROGRAM = String.raw`package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"strconv"
	"strings"
)

type object = map[string]interface{}
type set = map[string]bool

type source struct {
	text           []byte
	file           *ast.File
	base           int
	importsTesting bool
}

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func listOf(items set) []string {
	list := []string{}
	for item := range items {
		list = append(list, item)
	}
	return list
}

// Without comments, and without the commas and semicolons that only end a line.
func (s *source) tokens(node ast.Node) string {
	text := s.text[int(node.Pos())-s.base : int(node.End())-s.base]
	var reader scanner.Scanner
	reader.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	var words []string
	for last := token.ILLEGAL; ; {
		_, kind, word := reader.Scan()
		if kind == token.EOF {
			return strings.Join(words, " ")
		}
		if (kind == token.RBRACE || kind == token.RPAREN) && (last == token.COMMA || last == token.SEMICOLON) {
			words = words[:len(words)-1]
		}
		if !kind.IsLiteral() {
			word = kind.String()
		}
		words, last = append(words, word), kind
	}
}

func (s *source) directives(from, to token.Pos) string {
	found := ""
	for _, group := range s.file.Comments {
		if group.End() <= from || group.Pos() >= to {
			continue
		}
		for _, comment := range group.List {
			if strings.HasPrefix(comment.Text, "//go:") && !strings.HasPrefix(comment.Text, "//go:generate") {
				found += comment.Text + "\n"
			}
		}
	}
	return found
}

func (s *source) typesOf(fields *ast.FieldList) string {
	types := ""
	if fields != nil {
		for _, field := range fields.List {
			types += s.tokens(field.Type)
			for more := 1; more < len(field.Names); more++ {
				types += s.tokens(field.Type)
			}
		}
	}
	return "(" + types + ")"
}

func (s *source) startsSubBenchmark(call *ast.CallExpr) bool {
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && selector.Sel.Name == "Run" && len(call.Args) == 2 {
		if name, ok := selector.X.(*ast.Ident); ok && name.Obj != nil {
			if field, ok := name.Obj.Decl.(*ast.Field); ok {
				return s.importsTesting && baseName(field.Type) == "testing.B"
			}
		}
	}
	return false
}

// Conversions too. What has no plain name is "?", and so is a receive from a channel.
func calleesIn(node ast.Node) []string {
	found := set{}
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.UnaryExpr:
			if node.Op == token.ARROW {
				found["?"] = true
			}
		case *ast.CallExpr:
			if _, isConversion := node.Fun.(*ast.ArrayType); !isConversion {
				found[baseName(node.Fun)] = true
			}
		}
		return true
	})
	return listOf(found)
}

func baseName(node ast.Expr) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.StarExpr:
		return baseName(node.X)
	case *ast.ParenExpr:
		return baseName(node.X)
	case *ast.IndexExpr:
		return baseName(node.X)
	case *ast.IndexListExpr:
		return baseName(node.X)
	case *ast.SelectorExpr:
		if prefix, ok := node.X.(*ast.Ident); ok {
			return prefix.Name + "." + node.Sel.Name
		}
	}
	return "?"
}

func (s *source) addPart(parts *[]object, label string, roots ...ast.Node) {
	names, members, selected, handed, bodies := set{}, set{}, set{}, set{}, []int{}
	own := object{"label": label}
	*parts = append(*parts, own)
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			names[node.Name] = true
		case *ast.FuncLit:
			bodies = append(bodies, int(node.Body.Lbrace)-s.base+1)
		case *ast.SelectorExpr:
			if name, ok := node.X.(*ast.Ident); ok && name.Obj == nil {
				members[name.Name+"."+node.Sel.Name] = true
			} else {
				selected[node.Sel.Name] = true
				ast.Inspect(node.X, visit)
			}
			return false
		case *ast.AssignStmt:
			if literal, ok := node.Rhs[0].(*ast.FuncLit); ok && node.Tok == token.DEFINE && len(node.Lhs) == 1 {
				s.addPart(parts, baseName(node.Lhs[0]), literal)
				return false
			}
		case *ast.CallExpr:
			if !s.startsSubBenchmark(node) {
				break
			}
			switch body := node.Args[1].(type) {
			case *ast.FuncLit:
				s.addPart(parts, "", body)
			case *ast.Ident:
				handed[body.Name] = true
			default:
				return true
			}
			ast.Inspect(node.Args[0], visit)
			return false
		}
		return true
	}
	for _, root := range roots {
		if body, ok := root.(*ast.BlockStmt); ok {
			bodies = append(bodies, int(body.Lbrace)-s.base+1)
		}
		ast.Inspect(root, visit)
	}
	own["names"], own["members"], own["selected"] = listOf(names), listOf(members), listOf(selected)
	own["handed"], own["bodies"] = listOf(handed), bodies
}

func (s *source) partsOf(roots ...ast.Node) []object {
	var parts []object
	s.addPart(&parts, "", roots...)
	return parts
}

func (s *source) declaration(kind string, names []*ast.Ident, directives string, node ast.Node, roots ...ast.Node) object {
	var words []string
	for _, name := range names {
		words = append(words, name.Name)
	}
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(directives+s.tokens(node))))
	return object{"kind": kind, "names": words, "hash": hash, "parts": s.partsOf(roots...)}
}

func (s *source) function(node *ast.FuncDecl, directives string) object {
	roots := []ast.Node{node.Type}
	if node.Body != nil {
		roots = append(roots, node.Body)
	}
	if node.Recv == nil {
		return s.declaration("func", []*ast.Ident{node.Name}, directives, node, roots...)
	}
	found := s.declaration("method", []*ast.Ident{node.Name}, directives, node, append(roots, node.Recv)...)
	found["method"] = object{
		"receiver":  baseName(node.Recv.List[0].Type),
		"signature": s.typesOf(node.Recv) + s.typesOf(node.Type.Params) + s.typesOf(node.Type.Results),
		"uses":      s.partsOf(node.Type)[0],
	}
	return found
}

func (s *source) group(node *ast.GenDecl, directives string) (found []object) {
	var constants []*ast.Ident
	dependsOnOrder := false
	for _, spec := range node.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			one := s.declaration("type", []*ast.Ident{spec.Name}, directives, spec, spec)
			if spec.Assign.IsValid() {
				one["aliasOf"] = baseName(spec.Type)
			}
			found = append(found, one)
		case *ast.ValueSpec:
			one := s.declaration(node.Tok.String(), spec.Names, directives, spec, spec)
			if node.Tok == token.VAR {
				one["callees"] = calleesIn(spec)
			}
			found = append(found, one)
			constants = append(constants, spec.Names...)
			dependsOnOrder = dependsOnOrder || len(spec.Values) == 0 || strings.Contains(s.tokens(spec), "iota")
		}
	}
	if node.Tok == token.CONST && dependsOnOrder {
		return []object{s.declaration("const", constants, directives, node, node)}
	}
	return found
}

func read(path string) object {
	text, err := os.ReadFile(path)
	check(err)
	files := token.NewFileSet()
	base := files.Base()
	file, err := parser.ParseFile(files, path, text, parser.ParseComments)
	check(err)
	s := &source{text, file, base, false}
	imports, declarations, inInterfaces := []object{}, []object{}, set{}
	for _, spec := range file.Imports {
		imported, err := strconv.Unquote(spec.Path.Value)
		check(err)
		if spec.Name == nil {
			s.importsTesting = s.importsTesting || imported == "testing"
			imports = append(imports, object{"path": imported})
		} else {
			imports = append(imports, object{"path": imported, "name": spec.Name.Name})
		}
	}
	from := file.Package
	for _, node := range file.Decls {
		directives := s.directives(from, node.End())
		from = node.End()
		switch node := node.(type) {
		case *ast.FuncDecl:
			declarations = append(declarations, s.function(node, directives))
		case *ast.GenDecl:
			declarations = append(declarations, s.group(node, directives)...)
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if node, ok := node.(*ast.InterfaceType); ok {
			for _, field := range node.Methods.List {
				for _, name := range field.Names {
					inInterfaces[name.Name] = true
				}
			}
		}
		return true
	})
	header := s.directives(token.NoPos, file.Package)
	return object{"header": header, "imports": imports, "declarations": declarations, "inInterfaces": listOf(inInterfaces)}
}

func main() {
	list, err := os.ReadFile(os.Args[1])
	check(err)
	var paths []string
	check(json.Unmarshal(list, &paths))
	files := object{}
	for _, path := range paths {
		files[path] = read(path)
	}
	check(json.NewEncoder(os.Stdout).Encode(files))
}
`;

// src/workloads/suite/go/untouched-side.ts
async function outputOf2(place, script2, timeout) {
  const scope = new ProcessScope(place);
  try {
    const { text: text2, failure: failure2 } = await printedBy(scope, script2, { subject: "The check of what a case runs", timeout });
    if (failure2) throw failure2;
    return text2;
  } finally {
    await scope.close();
  }
}
function runGo({ place, go: go2 }, args) {
  return outputOf2(place, callOf(go2, args));
}

// src/workloads/suite/go/declarations.ts
async function readSources(side, paths) {
  const [program, list6] = [join12(side.folder, "declarations.go"), join12(side.folder, "sources.json")];
  writeFileSync5(program, DECLARATIONS_PROGRAM);
  writeFileSync5(list6, JSON.stringify([...new Set(paths)]));
  return JSON.parse(await runGo(side, ["run", program, list6]));
}

// src/workloads/suite/go/untouched-builds.ts
import { existsSync as existsSync8, readFileSync as readFileSync8 } from "node:fs";
import { dirname as dirname4, join as join13, resolve as resolve10 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var PLACES = /^GO(MOD|WORK|GCCFLAGS|CACHE|MODCACHE|PATH|TMPDIR|BIN|ENV|TELEMETRYDIR)$/;
var OPAQUE_FLAG = /(^|\s)--?(overlay|toolexec|modfile|pkgdir|cover\w*|pgo(?!=(off|auto)\b))\b|-(pgoprofile|extld)/;
var LANGUAGE_LINES = /^\s*(go|toolchain|godebug)\b(\s*\([^)]*\)|.*)/gm;
var INCLUDE = /^\s*#\s*include\s*"([^"]+)"/gm;
function contentOf(path) {
  return readFileSync8(path, "latin1");
}
async function settingsOf(side) {
  const { go: go2, buildFlags, place } = side;
  const settings = JSON.parse(await runGo(side, ["env", "-json"]));
  const [word = "", ...more] = wordsIn(go2);
  const program = word.includes("/") ? resolve10(place.cwd, word) : findProgram(word, place.env);
  if (more.length > 0 || program === void 0 || !existsSync8(program)) return void 0;
  if (OPAQUE_FLAG.test([settings.GOFLAGS, ...buildFlags].join(" "))) return void 0;
  const lists = [settings.GOMOD ?? "", settings.GOWORK ?? ""].filter(existsSync8);
  return {
    program: contentOf(program),
    buildFlags,
    settings: Object.entries(settings).filter(([name]) => !PLACES.test(name)),
    language: lists.map((list6) => contentOf(list6).match(LANGUAGE_LINES))
  };
}
async function areBuiltAlike(own, other) {
  const settings = await settingsOf(own);
  return settings !== void 0 && isDeepStrictEqual3(settings, await settingsOf(other));
}
var plainPath = (listed) => listed.replace(/ \[.*/, "");
function packageOf(listed) {
  const { ImportPath, Name, Dir, GoFiles = [], Deps = [], ImportMap = {} } = listed;
  return {
    importPath: plainPath(ImportPath),
    name: Name,
    folder: Dir,
    goFiles: GoFiles.map((file) => resolve10(Dir, file)),
    dependencies: Deps.map(plainPath),
    importMap: Object.fromEntries(Object.entries(ImportMap).map(([written, path]) => [written, plainPath(path)])),
    listed
  };
}
async function listBinaries(side, importPaths) {
  const text2 = await runGo(side, ["list", ...side.buildFlags, "-deps", "-test", "-json", ...importPaths]);
  const listing = JSON.parse(`[${text2.replace(/^}\n(?={)/gm, "},")}]`);
  const byPath = new Map(listing.map((listed) => [listed.ImportPath, packageOf(listed)]));
  const binaries = /* @__PURE__ */ new Map();
  for (const importPath of importPaths) {
    const main = byPath.get(`${importPath}.test`)?.listed;
    const packages = main?.Deps?.flatMap((path) => byPath.get(path) ?? []) ?? [];
    if (packages.length !== main?.Deps?.length) continue;
    binaries.set(importPath, {
      packages: new Map(packages.map((each) => [each.importPath, each])),
      godebug: main.DefaultGODEBUG
    });
  }
  return binaries;
}
function assemblyOf({ folder, listed }) {
  const files = new Set(listed.SFiles?.map((file) => join13(folder, file)));
  for (const file of files) {
    for (const [, name = ""] of contentOf(file).matchAll(INCLUDE)) {
      for (const path of [resolve10(folder, name), resolve10(dirname4(file), name)].filter(existsSync8)) files.add(path);
    }
  }
  return [...files].map(contentOf);
}
function isOpaque({ folder, listed }) {
  const { Standard, CgoFiles, SwigFiles, SwigCXXFiles } = listed;
  return !Standard && (Boolean(CgoFiles ?? SwigFiles ?? SwigCXXFiles) || existsSync8(join13(folder, "default.pgo")));
}
function linknamesOf({ goFiles }) {
  return goFiles.flatMap((file) => contentOf(file).match(/\/\/go:linkname.*/g) ?? []);
}
function surroundingsOf(own, { packages }) {
  const { Module, GoFiles, Imports = [], SysoFiles = [], EmbedFiles = [] } = own.listed;
  return {
    module: [Module?.Path, Module?.Version, Module?.Replace?.Version, Module?.GoVersion],
    files: [own.name, GoFiles],
    // They decide the order in which packages are initialised.
    imports: Imports.filter((path) => !packages.get(plainPath(path))?.listed.Standard),
    linknames: linknamesOf(own),
    assembly: assemblyOf(own),
    data: [...SysoFiles, ...EmbedFiles].map((file) => [file, contentOf(join13(own.folder, file))])
  };
}
function editedPackages(own, other) {
  if (own.godebug !== other.godebug || own.packages.size !== other.packages.size) return void 0;
  const edited = [];
  for (const [importPath, mine] of own.packages) {
    const theirs = other.packages.get(importPath);
    if (!theirs || isOpaque(mine) || isOpaque(theirs)) return void 0;
    if (mine.folder === theirs.folder && mine.listed.Module?.GoVersion === theirs.listed.Module?.GoVersion) continue;
    if (!isDeepStrictEqual3(surroundingsOf(mine, own), surroundingsOf(theirs, other))) return void 0;
    if (!isDeepStrictEqual3(mine.goFiles.map(contentOf), theirs.goFiles.map(contentOf))) edited.push(importPath);
  }
  return edited;
}

// src/workloads/suite/go/untouched-reach.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// src/workloads/suite/go/declarations-graph.ts
var keyOf = (importPath, name) => `${importPath} ${name}`;
var BASIC_TYPE = /^(u?int\d*|uintptr|float\d+|complex\d+|byte|rune|string|bool|error|any)$/;
var ONLY_MAKES_A_VALUE = [keyOf("errors", "New"), keyOf("fmt", "Errorf")];
function importsOf(file, own, { packages }) {
  const named = file.imports.map(({ path, name }) => {
    const importPath = own.importMap[path] ?? path;
    return [name ?? packages.get(importPath)?.name ?? path, importPath];
  });
  const dotted = named.filter(([name]) => name === ".").map(([, importPath]) => importPath);
  return { imports: new Map(named), scopes: [own.importPath, ...dotted] };
}
function itemsOf(own, binary, sources) {
  const { importPath } = own;
  const files = own.goFiles.flatMap((path) => sources[path] ?? []);
  const inInterfaces = new Set(files.flatMap((file) => file.inInterfaces));
  const aliases = new Map(files.flatMap((file) => file.declarations).map(({ names, aliasOf }) => [names[0], aliasOf]));
  const typeBehind = (name) => {
    const target = aliases.get(name);
    return target ? typeBehind(target) : name;
  };
  return files.flatMap((file) => {
    const place = { importPath, ...importsOf(file, own, binary) };
    return file.declarations.map((declaration) => {
      const { names, method } = declaration;
      const receiver = method && keyOf(importPath, typeBehind(method.receiver));
      return {
        ...place,
        declaration,
        receiver,
        keys: names.filter((name) => name !== "_").map((name) => receiver ? `${receiver}.${name}` : keyOf(importPath, name)),
        isInMethodSet: method !== void 0 && names.some((name) => new RegExp("^\\p{Lu}", "u").test(name) || inInterfaces.has(name))
      };
    });
  });
}
function runAtStart(items) {
  const kinds = new Map(items.flatMap(({ keys, declaration }) => keys.map((key) => [key, declaration.kind])));
  const isHarmless = ({ importPath, imports }, callee) => {
    const [prefix2 = "", member] = callee.split(".");
    const key = member === void 0 ? keyOf(importPath, prefix2) : keyOf(imports.get(prefix2) ?? "", member);
    return kinds.has(key) ? kinds.get(key) === "type" : BASIC_TYPE.test(callee) || ONLY_MAKES_A_VALUE.includes(key);
  };
  return items.filter((item) => {
    const { kind, names, callees = [] } = item.declaration;
    if (kind === "func") return names.includes("init") || names.includes("TestMain");
    return !callees.every((callee) => isHarmless(item, callee));
  });
}
function usesOf2({ imports, scopes }, part) {
  const [names, selected, keys] = [[...part.names], [...part.selected], []];
  for (const [prefix2 = "", member = ""] of part.members.map((each) => each.split("."))) {
    const imported = imports.get(prefix2);
    names.push(prefix2);
    if (imported === void 0) selected.push(member);
    else keys.push(keyOf(imported, member));
  }
  return { keys: [...keys, ...names.flatMap((name) => scopes.map((scope) => keyOf(scope, name)))], selected };
}
function fingerprintOf(item) {
  const { hash, kind, parts } = item.declaration;
  return [kind, hash, ...parts.flatMap((part) => usesOf2(item, part).keys.sort())].join();
}
function fingerprintsOf(items) {
  const methodSets = groupBy(
    items.filter(({ isInMethodSet }) => isInMethodSet),
    ({ receiver = "" }) => receiver
  );
  const signatureOf = (item) => {
    const { names, method } = item.declaration;
    return [names, method?.signature, method && usesOf2(item, method.uses).keys.sort()].join();
  };
  const entriesOf2 = (item) => {
    const own = fingerprintOf(item);
    return item.keys.map((key) => [key, [own, ...(methodSets.get(key) ?? []).map(signatureOf).sort()].join("\n")]);
  };
  return new Map(items.flatMap(entriesOf2));
}

// src/workloads/suite/go/untouched-reach.ts
var Reach = class {
  #byKey = /* @__PURE__ */ new Map();
  #owners = /* @__PURE__ */ new Map();
  #methods;
  #differing;
  /** What every case depends on. */
  #roots;
  /** Whether what happens before any benchmark starts is written alike. */
  #startsAlike;
  /** `affected` are the packages that are edited, or depend on one that is. */
  constructor(own, other, affected, sources) {
    const counterparts = affected.flatMap(({ importPath }) => other.packages.get(importPath) ?? []);
    const mine = affected.flatMap((each) => itemsOf(each, own, sources));
    const theirs = counterparts.flatMap((each) => itemsOf(each, other, sources));
    const [before, after] = [fingerprintsOf(theirs), fingerprintsOf(mine)];
    const atStart = /* @__PURE__ */ new Set([...runAtStart(mine), ...runAtStart(theirs)]);
    const isOnBothSides = (key) => before.has(key) && after.has(key);
    const stepsOf = (item) => {
      if (atStart.has(item)) return [fingerprintOf(item)];
      return item.declaration.kind === "var" ? item.keys.filter(isOnBothSides) : [];
    };
    const startOf = (packages, items) => [
      packages.flatMap(({ goFiles }) => goFiles.map((path) => sources[path]?.header)),
      items.flatMap(stepsOf)
    ];
    this.#startsAlike = isDeepStrictEqual4(startOf(affected, mine), startOf(counterparts, theirs));
    this.#differing = new Set([...before.keys(), ...after.keys()].filter((key) => before.get(key) !== after.get(key)));
    const all = [...theirs.filter(({ keys }) => keys.some((key) => !after.has(key))), ...mine];
    for (const item of all) {
      for (const key of item.keys) this.#byKey.set(key, item);
      for (const part of item.declaration.parts) this.#owners.set(part, item);
    }
    this.#methods = groupBy(all, ({ receiver = "" }) => receiver);
    const isUsedUnseen = unseenUses(own, other);
    this.#roots = all.filter((item) => atStart.has(item) || isUsedUnseen(item));
  }
  /** The outermost part of a benchmark. A package and its external tests may each have one of that name. */
  entriesOf(importPath, name) {
    const items = [importPath, `${importPath}_test`].flatMap((path) => this.#byKey.get(keyOf(path, name)) ?? []);
    return items.map(({ declaration }) => declaration.parts[0]);
  }
  /** Whether these parts, or the start of the program, depend on a declaration that differs. */
  leadsToChange(ran) {
    if (!this.#startsAlike) return true;
    const parts = /* @__PURE__ */ new Set([...ran, ...this.#roots.map(({ declaration }) => declaration.parts[0])]);
    const [selected, types] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
    const follow = (item) => item && parts.add(item.declaration.parts[0]);
    const followUses = (item, part) => {
      const uses = usesOf2(item, part);
      for (const key of uses.keys) follow(this.#byKey.get(key));
      for (const name of uses.selected.filter((each) => !selected.has(each))) {
        selected.add(name);
        for (const type of types) follow(this.#byKey.get(`${type}.${name}`));
      }
    };
    for (const part of parts) {
      const item = this.#owners.get(part);
      if (!item || item.keys.some((key) => this.#differing.has(key))) return true;
      follow(item);
      followUses(item, part);
      for (const local of item.declaration.parts) if (part.names.includes(local.label)) parts.add(local);
      for (const key of usesOf2(item, { ...part, names: part.handed, members: [] }).keys) {
        const handed = this.#byKey.get(key);
        if (handed?.declaration.kind !== "func") follow(handed);
      }
      for (const type of item.declaration.kind === "type" ? item.keys : []) {
        types.add(type);
        for (const each of this.#methods.get(type) ?? []) {
          const { names, method } = each.declaration;
          if (names.some((name) => selected.has(name))) follow(each);
          if (method && each.isInMethodSet) followUses(each, method.uses);
        }
      }
    }
    return false;
  }
};
function unseenUses(own, other) {
  const names = /* @__PURE__ */ new Set();
  const withHeader = /* @__PURE__ */ new Set();
  for (const each of own.packages.values()) {
    if (each.folder === other.packages.get(each.importPath)?.folder) continue;
    const assembly = Buffer.from(assemblyOf(each).join("\n"), "latin1").toString();
    const linknames = Buffer.from(linknamesOf(each).join("\n"), "latin1").toString();
    for (const word of `${assembly}
${linknames}`.match(/[\p{L}\p{N}_]+/gu) ?? []) names.add(word);
    if (assembly.includes("go_asm.h")) withHeader.add(each.importPath);
  }
  return ({ importPath, declaration }) => declaration.names.some((name) => names.has(name)) || withHeader.has(importPath) && ["const", "type"].includes(declaration.kind);
}

// src/workloads/suite/go/untouched-recorder.ts
import { mkdtempSync, readFileSync as readFileSync9, writeFileSync as writeFileSync6 } from "node:fs";
import { join as join14 } from "node:path";
var recordingFile = (name, log) => `package ${name}

import pacenoteSyscall "syscall"

func pacenoteRecord(line string) {
	log, err := pacenoteSyscall.Open(${JSON.stringify(log)}, pacenoteSyscall.O_WRONLY|pacenoteSyscall.O_APPEND, 0)
	if err == nil {
		_, err = pacenoteSyscall.Write(log, []byte(line))
		pacenoteSyscall.Close(log)
	}
	if err != nil {
		pacenoteSyscall.Exit(1)
	}
}
`;
function withRecords(source2, parts, first) {
  const seen = `pacenoteSeen${first}`;
  const bodies = parts.flatMap(({ bodies: bodies2 }, index) => bodies2.map((start) => ({ start, index })));
  bodies.sort((a, b) => a.start - b.start);
  const pieces = bodies.flatMap(({ start, index }, place) => [
    source2.subarray(bodies[place - 1]?.start ?? 0, start),
    Buffer.from(`if !${seen}[${index}] { ${seen}[${index}] = true; pacenoteRecord("${first + index}\\n") };`)
  ]);
  const rest = source2.subarray(bodies.at(-1)?.start ?? 0);
  return Buffer.concat([...pieces, rest, Buffer.from(`
var ${seen} [${parts.length}]bool
`)]);
}
async function buildRecorder(side, importPath, packages, sources) {
  const folder = mkdtempSync(join14(side.folder, "recorder-"));
  const [log, overlay, binary] = [join14(folder, "log"), join14(folder, "overlay.json"), join14(folder, "recorder.test")];
  const replacements = /* @__PURE__ */ new Map();
  const replace = (path, content) => {
    const copy = join14(folder, `${replacements.size}.go`);
    writeFileSync6(copy, content);
    replacements.set(path, copy);
  };
  const parts = [];
  for (const { name, folder: home, goFiles } of packages) {
    const isForTests = goFiles.every((path) => path.endsWith("_test.go"));
    replace(join14(home, `pacenote${replacements.size}${isForTests ? "_test" : ""}.go`), recordingFile(name, log));
    for (const path of goFiles) {
      const own = sources[path]?.declarations.flatMap((each) => each.parts).filter(({ bodies }) => bodies.length) ?? [];
      if (own.length > 0) replace(path, withRecords(readFileSync9(path), own, parts.length));
      for (const part of own) parts.push(part);
    }
  }
  writeFileSync6(overlay, JSON.stringify({ Replace: Object.fromEntries(replacements) }));
  await runGo(side, ["test", ...side.buildFlags, "-c", "-vet=off", `-overlay=${overlay}`, "-o", binary, importPath]);
  return async (cwd, runFlags) => {
    writeFileSync6(log, "");
    await outputOf2({ ...side.place, cwd }, callOf("exec", [binary, ...runFlags]), side.place.timeout);
    const numbers = readFileSync9(log, "utf8").match(/\d+/g) ?? [];
    return numbers.flatMap((number2) => parts[Number(number2)] ?? []);
  };
}

// src/workloads/suite/go/untouched.ts
async function unlessItFails({ place }, work) {
  try {
    return await work();
  } catch (error) {
    place.signal.throwIfAborted();
    const isOfSystem = error.syscall !== void 0;
    if (error instanceof MeasurementError || error instanceof SyntaxError || isOfSystem) return [];
    throw error;
  }
}
async function findTwins(ownSide, otherSide, all) {
  const byPackage = groupBy(all, ({ importPath }) => importPath);
  const paths = [...byPackage.keys()];
  const [mine, theirs] = [await listBinaries(ownSide, paths), await listBinaries(otherSide, paths)];
  return [...byPackage].flatMap(([importPath, cases]) => {
    const [own, other] = [mine.get(importPath), theirs.get(importPath)];
    const edited = own && other && editedPackages(own, other);
    if (!own || !other || !edited) return [];
    const isAffected = (each) => [importPath, `${importPath}_test`].includes(each.importPath) || edited.some((path) => path === each.importPath || each.dependencies.includes(path));
    const affected = edited.length > 0 ? [...own.packages.values()].filter(isAffected) : [];
    return [{ importPath, cases, own, other, affected }];
  });
}
function filesOf2({ affected, other }) {
  return affected.flatMap(({ goFiles, importPath }) => [
    ...goFiles,
    ...other.packages.get(importPath)?.goFiles ?? []
  ]);
}
async function untouchedIn(side, twins, sources) {
  const { importPath, cases, own, other, affected } = twins;
  if (affected.length === 0) return cases;
  const reach = new Reach(own, other, affected, sources);
  const entriesOf2 = ({ benchmark }) => reach.entriesOf(importPath, benchmark);
  const candidates = cases.filter((each) => !reach.leadsToChange(entriesOf2(each)));
  if (candidates.length === 0) return [];
  const record2 = await buildRecorder(side, importPath, affected, sources);
  const untouched = [];
  for (const each of candidates) {
    const ran = await unlessItFails(side, () => record2(each.folder, each.runFlags));
    const hasRun = entriesOf2(each).some((entry) => ran.includes(entry));
    if (hasRun && !reach.leadsToChange(ran)) untouched.push(each);
  }
  return untouched;
}
function untouchedGoCases(own, other, cases) {
  return unlessItFails(own, async () => {
    if (cases.length === 0 || !await areBuiltAlike(own, other)) return [];
    const allTwins = await findTwins(own, other, cases);
    const files = allTwins.flatMap(filesOf2);
    const sources = files.length > 0 ? await readSources(own, files) : {};
    const untouched = [];
    for (const twins of allTwins) untouched.push(...await unlessItFails(own, () => untouchedIn(own, twins, sources)));
    return untouched.map(({ name }) => name);
  });
}

// src/workloads/suite/go/harness.ts
var SECONDS_PER_RUN2 = 0.03;
var GoSuite = class {
  cases;
  secondsPerRun;
  unlisted;
  programs;
  #side;
  #flags;
  #byName;
  constructor(side, flags, found2) {
    const subjects = found2.map(({ own: { importPath }, path }) => ({
      name: path === void 0 ? importPath : inPackage(path, importPath)
    }));
    this.cases = seriesNames(subjects, new Masks(side.place.secrets));
    this.secondsPerRun = benchTimeOf(flags.own.benchtime ?? "")?.seconds ?? SECONDS_PER_RUN2;
    this.unlisted = this.cases.filter((_, index) => found2[index]?.path === void 0);
    this.programs = [...new Set(found2.map(({ own }) => own.program))];
    this.#side = side;
    this.#flags = flags;
    this.#byName = new Map(found2.map((each, index) => [this.cases[index] ?? "", each]));
  }
  open(place) {
    return new GoRunner(place, this.#byName, this.#flags);
  }
  async rehearse(place, names) {
    const shell = new WaitingShell(place);
    try {
      for (const cases of groupBy(this.#runnable(names), ({ own }) => own.importPath).values()) {
        const paths = cases.map(({ path }) => names.length < this.cases.length ? path : functionOf(path));
        const flags = flagsFor(this.#flags, [...new Set(paths)].map(patternFor2).join("|"), "1x");
        await shell.run(scriptFor2(cases[0]?.own, flags), async () => {
        });
      }
    } finally {
      await shell.close();
    }
  }
  untouchedAmong(place, other, names) {
    const cases = this.#runnable(names).map(({ name, own: { importPath, folder }, path }) => ({
      name,
      importPath,
      folder,
      benchmark: functionOf(path),
      runFlags: flagsFor(this.#flags, patternFor2(path), this.#flags.own.benchtime ?? `${this.secondsPerRun}s`)
    }));
    const otherPlace = { ...other.#side.place, launcher: void 0, signal: place.signal };
    return untouchedGoCases({ ...this.#side, place }, { ...other.#side, place: otherPlace }, cases);
  }
  #runnable(names) {
    return names.flatMap((name) => {
      const { own, path } = this.#byName.get(name);
      return path === void 0 ? [] : { name, own, path };
    });
  }
};
async function build({ program: go2 = "go", args }, place, folder) {
  const flags = readFlags(args);
  const [scope, shell] = [new ProcessScope(place), new WaitingShell(place)];
  const found2 = [];
  try {
    for (const own of await buildPackages(scope, go2, flags, folder)) {
      const { cases = [], failure: failure2 = own.error } = own.error === void 0 ? await listCases(shell, own, flags) : {};
      found2.push(...cases.map((listed) => ({ own, ...listed })));
      if (failure2 !== void 0) found2.push({ own: { ...own, error: failure2 } });
    }
  } finally {
    await Promise.all([scope.close(), shell.close()]);
  }
  if (found2.length === 0)
    throw new MeasurementError(
      'Go found no benchmark. Write a "func Benchmark\u2026" in a _test.go file, or correct the packages and -bench in "args".'
    );
  return new GoSuite({ place, go: go2, buildFlags: flags.build, folder }, flags, found2);
}
var go = {
  name: "go",
  formats: ["go"],
  budgetPerCase: 2,
  marks: MARKS,
  callIn: goCallIn,
  objectionTo: objectionToGoCall,
  build
};

// src/workloads/suite/googlebench/flags.ts
var OURS = /^--benchmark_(?:format|out|out_format|color|counters_tabular|list_tests|dry_run|min_time|repetitions|enable_random_interleaving|(?:report|display)_aggregates_only)(?:=|$)/;
var THEIRS = /^--benchmark_(?:filter|min_warmup_time|time_unit|context|perf_counters)=/;
var RUNS_NOTHING = /^--benchmark_(?:list_tests|dry_run)/;
var WARM_UP = "--benchmark_min_warmup_time";
var MIN_TIME = /^--benchmark_min_time=(\d*\.?\d+)s?$/;
var OVERSHOOT = 1.4;
function dialectIn(help) {
  return { fixesWork: /--benchmark_min_time=.*<integer>x/.test(help), warmsUp: help.includes(WARM_UP) };
}
function callIn2([program, ...flags]) {
  const isUnderstood = (flag) => THEIRS.test(flag) || OURS.test(flag) && !RUNS_NOTHING.test(flag);
  if (!program || flags.length === 0 || !flags.every(isUnderstood)) return void 0;
  return { program: shellQuote(program), args: flags.filter((flag) => THEIRS.test(flag)) };
}
function objectionTo2({ program, args }) {
  if (!program?.trim())
    return 'The googlebench harness needs "program", the executable that "setup" builds. Add it, as in "program: build/bench".';
  const taken = args.find((flag) => OURS.test(flag) && !MIN_TIME.test(flag));
  return taken && `Pacenote chooses the output and the repeats of each case itself. Remove ${taken} from "args".`;
}
function secondsAskedIn(args) {
  return Number(args.map((flag) => MIN_TIME.exec(flag)?.[1]).findLast(Boolean)) || void 0;
}
function filterFor(names) {
  return `--benchmark_filter=^(${names.map((name) => name.replace(/[$()*+.?[\\^{|]/g, "\\$&")).join("|")})$`;
}
function minTime(seconds, { fixesWork }) {
  return `--benchmark_min_time=${seconds.toFixed(9)}${fixesWork ? "s" : ""}`;
}
function secondsBetweenSteps(seconds, operations) {
  if (operations < 2) return seconds;
  const step2 = 10 ** Math.floor(Math.log10(operations / 1.4));
  return seconds * Math.min(Math.max(operations, 2.2 * step2), 9 * step2) / operations;
}
function searchFor({ seconds, operations = 0 }, dialect) {
  return minTime(secondsBetweenSteps(seconds, operations) / OVERSHOOT, dialect);
}
function countOf(operations) {
  return `--benchmark_min_time=${operations}x`;
}
function warmUpFor(name, { warmsUp }, args) {
  const isSettled = /\/iterations:\d/.test(name) || args.some((flag) => flag.startsWith(WARM_UP));
  return warmsUp && !isSettled ? [`${WARM_UP}=1e-9`] : [];
}

// src/workloads/suite/googlebench/program.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { existsSync as existsSync9, readFileSync as readFileSync10, rmSync as rmSync5 } from "node:fs";
import { join as join15 } from "node:path";
function scriptFor3({ text: text2, args }, flags) {
  return callOf(text2.trim(), [...args, ...flags]);
}
function withLauncher(script2, launcher) {
  const name = commandsIn(script2).find(({ end }) => end === script2.length)?.name;
  if (!name) return `exec ${launcher} sh -c ${shellQuote(script2)}`;
  return `${script2.slice(0, name.pos)}exec ${launcher} ${script2.slice(name.value === "exec" ? name.end : name.pos)}`;
}
var ProgramRuns = class {
  #program;
  #shell;
  #isHeld;
  constructor(program, place) {
    const holder = holdingLauncher(place.env);
    this.#program = program;
    this.#shell = new WaitingShell(place, holder);
    this.#isHeld = holder !== void 0;
  }
  get log() {
    return this.#shell.log;
  }
  /**
   * The library writes the head of its output file after `main` has loaded its data, and just before the first case.
   * The program is held there until `ready` ends. That is not called for a script that fails before its program.
   */
  async run(flags, ready = async () => {
  }) {
    const jsonFile = join15(this.#program.folder, randomUUID2());
    const [usageFile, fifo] = [`${jsonFile}.usage`, `${jsonFile}.fifo`];
    const call = scriptFor3(this.#program, [
      ...flags,
      "--benchmark_repetitions=1",
      "--benchmark_out_format=json",
      `--benchmark_out=${this.#isHeld ? fifo : jsonFile}`
    ]);
    const script2 = this.#isHeld ? `shift; ${withLauncher(call, callOf('"$@"', [usageFile, fifo, jsonFile]))}` : call;
    try {
      const failure2 = await this.#shell.run(`eval ${shellQuote(script2)}`, ready);
      const json = failure2 === void 0 && existsSync9(jsonFile) ? readFileSync10(jsonFile, "utf8") : "";
      return { json, failure: failure2, usage: takeThreadUsage(usageFile) };
    } finally {
      for (const file of [jsonFile, fifo]) rmSync5(file, { force: true });
    }
  }
  close() {
    return this.#shell.close();
  }
};

// src/workloads/suite/googlebench/rows.ts
var BY_THE_WALL = /\/(?:real|manual)_time(?:\/threads:\d+)?$/;
var THREADED = /\/threads:(?!1$)\d+$/;
var MOST_CALLS = 1e9;
function namesakesIn(json, name) {
  const rows = findJsonDocuments(json).documents.flatMap(
    (document) => hasKeys(document, "benchmarks") && Array.isArray(document.benchmarks) ? document.benchmarks.filter(isRecord) : []
  );
  const own = rows.filter((row) => (row.run_name ?? row.name) === name);
  return [...groupBy(own, (row) => String(row.family_index)).values()];
}
function resultOf2(rows, secrets) {
  const results = new Results(new Masks(secrets));
  try {
    googleBenchmark.read({ context: {}, benchmarks: rows }, results);
  } catch (error2) {
    throw error2 instanceof FormatError ? new MeasurementError(`The program's output ${error2.message}`) : error2;
  }
  const { state = "ok", error, metrics = [], notes = [] } = results.benchmarks()[0] ?? {};
  return { state, error, metrics, notes: [...notes, ...results.notes()].map(readNote) };
}
function centralOf(metric) {
  return metric?.summary[centralStatistic(metric.summary)] ?? 0;
}
function onlyCentral(metric) {
  if (!isTimeOrRate(metric.unit)) return metric;
  const { samples: _, ...rest } = metric;
  return { ...rest, summary: { [centralStatistic(metric.summary)]: centralOf(metric) } };
}
function usageOf2(name, rows, { real, cpu }, process2) {
  if (THREADED.test(name)) return { wall: 1, blocked: 0, elsewhere: 1 };
  if (BY_THE_WALL.test(name)) return { wall: 1, blocked: 1, elsewhere: 0 };
  if (!process2) return void 0;
  const calls = rows.reduce((sum2, row) => sum2 + (row.run_type === "aggregate" ? 0 : Number(row.iterations)), 0);
  const running = calls > 0 ? Math.min(calls * cpu, process2.running) : process2.running;
  const blocked = Math.min(process2.blocked, cpu > 0 ? running * Math.max(0, real / cpu - 1) : process2.blocked);
  return { wall: running + blocked, blocked, elsewhere: process2.elsewhere };
}
function timingOf2(name, rows, work, secrets, process2) {
  if (work.purpose === "pair") {
    const byCpu = rows.map((row) => ({ ...row, real_time: row.cpu_time }));
    const result2 = resultOf2(byCpu, secrets);
    return { result: { ...result2, metrics: result2.metrics.map(onlyCentral) }, operations: work.operations ?? 1 };
  }
  const result = resultOf2(rows, secrets);
  const [real = 0, cpu = 0] = ["latency", "cpu_time"].map(
    (metric) => centralOf(findMetric({ name, ...result }, metric))
  );
  if (result.metrics.length === 0) return { result, operations: work.operations ?? 1 };
  const usage = usageOf2(name, rows, { real, cpu }, process2);
  const waiting = usage && usage.wall > 0 ? usage.blocked / usage.wall : 1;
  const perCall = Math.max(cpu, waiting < 1 ? Math.min(real, cpu / (1 - waiting)) : real);
  const fitting = Math.min(Math.max(1, Math.round(work.seconds / perCall)), MOST_CALLS);
  return { result, operations: work.operations ?? fitting, usage };
}
function countedOf(name, rows, hasNamesakes, secrets) {
  const last = rows.findLast((row) => row.run_type !== "aggregate");
  const isEnclosed = last && !hasNamesakes && !THREADED.test(name) && !("allocs_per_iter" in last);
  return { result: resultOf2(rows, secrets), operations: isEnclosed ? Number(last.iterations) : 0 };
}

// src/workloads/suite/googlebench/cases.ts
var LIST = ["--benchmark_list_tests=true", "--benchmark_format=console"];
var CANNOT_START = [126, 127];
function linesOf(text2) {
  return text2.split(/\r?\n/).filter((line) => line.trim() !== "");
}
async function dialectOf(program, scope, { timeout }) {
  const script2 = scriptFor3({ ...program, args: [] }, ["--help"]);
  const { text: text2, failure: failure2 } = await printedBy(scope, script2, { subject: "The program", timeout });
  if (failure2 && CANNOT_START.includes(failure2.ending.code ?? 0))
    throw new MeasurementError(
      withLastLines(`Cannot start ${program.text}. Build it in "setup", or correct "program".`, scope.log)
    );
  return dialectIn(text2);
}
async function listedBy(program, scope, { timeout }) {
  const list6 = async (...flags) => {
    const script2 = scriptFor3(program, [...LIST, ...flags]);
    const { text: text2, failure: failure2 } = await printedBy(scope, script2, { subject: "Asked for its cases, the program", timeout });
    if (failure2 && flags.length === 0) throw failure2;
    return linesOf(text2);
  };
  const shapeOf = (line) => line.replace(/\d[\d.,]*/g, "0");
  const chatter = new Set((await list6("--benchmark_filter=^$")).map(shapeOf));
  return (await list6()).filter((line) => !chatter.has(shapeOf(line)));
}
async function countNamesakes(program, dialect, place, name) {
  const runs = new ProgramRuns(program, place);
  try {
    const { json } = await runs.run([filterFor([name]), minTime(1e-9, dialect)]);
    return namesakesIn(json, name).length || void 0;
  } finally {
    await runs.close();
  }
}
async function casesOf3(program, dialect, scope, place) {
  const listed = await listedBy(program, scope, place);
  if (listed.length === 0)
    throw new MeasurementError(
      withLastLines(
        `${program.text} lists no case. Check that it is a Google Benchmark program, and that any filter in "args" matches one.`,
        scope.log
      )
    );
  const counts = /* @__PURE__ */ new Map();
  for (const [name, { length }] of groupBy(listed, (name2) => name2))
    if (length > 1) counts.set(name, await countNamesakes(program, dialect, place, name) ?? length);
  const placeOf2 = placeCounter();
  const cases = listed.map((name) => ({ name, place: placeOf2(name) - 1, hasNamesakes: (counts.get(name) ?? 1) > 1 })).filter(({ name, place: place2 }) => place2 < (counts.get(name) ?? 1));
  const titles = seriesNames(
    cases.map(({ name, place: place2 }) => ({ name, serial: place2 })),
    new Masks(place.secrets)
  );
  return new Map(cases.map((one, index) => [titles[index] ?? one.name, one]));
}

// src/workloads/suite/googlebench/suite.ts
import { resolve as resolve11 } from "node:path";
var SECONDS_PER_RUN3 = 0.03;
var MOST_SEARCH_COST = 5;
var MOST_NAMES_IN_FILTER = 100;
function executableIn(text2, cwd) {
  const [word, ...others] = wordsIn(text2);
  if (!word?.includes("/") || others.length > 0) return void 0;
  const path = resolve11(cwd, word);
  return isElfFile(path) ? realPathOf(path) : void 0;
}
var GoogleSuite = class {
  cases;
  secondsPerRun;
  programs;
  #program;
  #dialect;
  #cases;
  /** By each case's first run. */
  #isSearchDear = /* @__PURE__ */ new Map();
  constructor(program, dialect, cases, cwd) {
    const executable = executableIn(program.text, cwd);
    this.cases = [...cases.keys()];
    this.secondsPerRun = secondsAskedIn(program.args) ?? SECONDS_PER_RUN3;
    this.programs = executable ? [executable] : [];
    this.#program = program;
    this.#dialect = dialect;
    this.#cases = cases;
  }
  open(place) {
    return this.#runnerOf(this.#program, place);
  }
  async rehearse(place, titles) {
    const names = [...new Set(titles.map((title) => this.#caseOf(title).name))];
    const runs = new ProgramRuns(this.#program, place);
    const passes = async (some) => (await runs.run([filterFor(some), minTime(1e-9, this.#dialect)])).failure === void 0;
    const runAll = async (some) => {
      if (some.length <= MOST_NAMES_IN_FILTER && await passes(some) || some.length === 1) return;
      await runAll(some.slice(0, some.length >> 1));
      await runAll(some.slice(some.length >> 1));
    };
    try {
      if (names.length > 0) await runAll(names);
    } finally {
      await runs.close();
    }
  }
  async untouchedAmong(place, other, titles) {
    const [[own], [theirs]] = [this.programs, other.programs];
    if (!own || !theirs) return [];
    return untouchedCases(place, own, theirs, titles, async (copy, title) => {
      const runner = this.#runnerOf({ ...this.#program, text: shellQuote(copy) }, place);
      try {
        const work = { purpose: "value", seconds: this.secondsPerRun, ready: async () => {
        } };
        return (await runner.run(title, work)).result.metrics.length > 0;
      } finally {
        await runner.close();
      }
    });
  }
  #caseOf(title) {
    return this.#cases.get(title) ?? { name: title, place: 0, hasNamesakes: false };
  }
  async #time(title, work, runs, place) {
    const { name, place: at, hasNamesakes } = this.#caseOf(title);
    const wantsCount = work.purpose === "count" || this.#isSearchDear.get(title);
    const count = this.#dialect.fixesWork && !hasNamesakes && wantsCount && work.operations;
    const flags = [
      filterFor([name]),
      count ? countOf(count) : searchFor(work, this.#dialect),
      ...warmUpFor(name, this.#dialect, this.#program.args)
    ];
    const { json, usage, failure: failure2 } = await runs.run(flags, work.ready);
    if (usage && work.purpose !== "count" && !this.#isSearchDear.has(title))
      this.#isSearchDear.set(title, usage.running + usage.blocked > MOST_SEARCH_COST * work.seconds);
    const rows = namesakesIn(json, name)[at];
    if (rows && work.purpose === "count") return countedOf(name, rows, hasNamesakes, place.secrets);
    if (rows) return timingOf2(name, rows, work, place.secrets, usage);
    const sentence = `It was listed, but the program wrote no result for it. Its "main" must leave --benchmark_filter and --benchmark_out to the library.`;
    const error = failure2 ?? withLastLines(sentence, runs.log);
    return { result: { state: "failed", error, metrics: [], notes: [] }, operations: 1 };
  }
  #runnerOf(program, place) {
    const runs = new ProgramRuns(program, place);
    return {
      run: async (title, work) => {
        let readiness;
        const ready = () => readiness ??= work.ready();
        const timing = await this.#time(title, { ...work, ready }, runs, place);
        await ready();
        return timing;
      },
      close: () => runs.close()
    };
  }
};

// src/workloads/suite/googlebench/harness.ts
var googlebench = {
  name: "googlebench",
  formats: ["googlebench"],
  budgetPerCase: 2,
  marks: {
    begin: ["benchmark::State::StartKeepRunning()", "benchmark::State::ResumeTiming()"],
    end: ["benchmark::State::FinishKeepRunning()", "benchmark::State::PauseTiming()"],
    reset: ["benchmark::State::StartKeepRunning()"]
  },
  callIn: callIn2,
  objectionTo: objectionTo2,
  async build({ program: text2 = "", args }, place, folder) {
    const program = { text: text2, args, folder };
    const scope = new ProcessScope(place);
    try {
      const dialect = await dialectOf(program, scope, place);
      return new GoogleSuite(program, dialect, await casesOf3(program, dialect, scope, place), place.cwd);
    } finally {
      await scope.close();
    }
  }
};

// src/workloads/suite/pytest/harness.ts
import { existsSync as existsSync11, mkdirSync as mkdirSync3, readFileSync as readFileSync11, writeFileSync as writeFileSync8 } from "node:fs";
import { delimiter as delimiter2, join as join18 } from "node:path";

// src/workloads/suite/pytest/call.ts
var START = /^(?:(?:uv|poetry|pdm|pipenv) run (?:--(?:no-sync|frozen|locked|quiet|offline) )*)?(?:\S*\/)?(?:py\.?test|(?:python|pypy)[\d.]*(?: -[BOsu]+)* -m pytest)$/;
var DROPPED = {
  alone: /^(?:-[qvx]+|-r[a-zA-Z]+|--(?:quiet|verbose|no-header|no-cov|disable-warnings)|--benchmark-(?:only|enable|autosave|save-data|verbose|quiet))$/,
  withValue: /^--(?:tb|color|durations|benchmark-(?:json|save|storage|columns|sort|name|group-by|min-rounds|max-time))$/
};
var KEPT = {
  alone: /^(?:-s|--pyargs|--strict-markers|--benchmark-(?:disable-gc|warmup))$/,
  withValue: /^(?:-[kmcpoW]|--(?:ignore|ignore-glob|deselect|rootdir|import-mode|override-ini|capture)|--benchmark-(?:timer|min-time|warmup|warmup-iterations))$/
};
function lengthAmong({ alone, withValue }, word) {
  if (alone.test(word)) return 1;
  if (withValue.test(word)) return 2;
  return withValue.test(word.split("=")[0] ?? "") ? 1 : 0;
}
function callIn3(words) {
  const end = words.findIndex((_, at) => START.test(words.slice(0, at + 1).join(" "))) + 1;
  if (end === 0) return void 0;
  const args = [];
  for (let at = end; at < words.length; ) {
    const word = words[at] ?? "";
    const kept = word.startsWith("-") ? lengthAmong(KEPT, word) : 1;
    const length = kept || lengthAmong(DROPPED, word);
    if (length === 0 || at + length > words.length) return void 0;
    args.push(...words.slice(at, at + kept));
    at += length;
  }
  return { program: words.slice(0, end).map(shellQuote).join(" "), args };
}
function objectionTo3({ program = "", args }) {
  if (/\bPYTHONPATH=/.test(program) && !/\$\{?PYTHONPATH\b/.test(program))
    return 'Pacenote loads its pytest plug-in through PYTHONPATH, which "program" replaces. Set it in "env" instead.';
  if ([program, ...args].some((text2) => text2.includes("--benchmark-json")))
    return "Pacenote takes the results from pytest itself. Remove --benchmark-json.";
  return void 0;
}

// src/workloads/suite/pytest/default-program.ts
import { existsSync as existsSync10 } from "node:fs";
import { dirname as dirname5, join as join16, relative as relative2 } from "node:path";
var PYTHON = ".venv/bin/python";
function foldersUpFrom(cwd) {
  const folders = [];
  for (let folder = cwd; folder !== folders.at(-1); folder = dirname5(folder)) {
    folders.push(folder);
    if (existsSync10(join16(folder, ".git"))) return folders;
  }
  return [cwd];
}
function defaultProgram({ cwd, env }) {
  const folders = foldersUpFrom(cwd);
  const pythons = folders.map((folder) => join16(folder, PYTHON));
  const own = pythons.find((path) => existsSync10(path));
  if (own) return `${shellQuote(relative2(cwd, own))} -m pytest`;
  const { PACENOTE_ROOT: root } = env;
  if (root && pythons.some((path) => existsSync10(join16(root, relative2(folders.at(-1) ?? cwd, path))))) {
    throw new MeasurementError(
      'The working tree has a .venv and this checkout has none, so they would run different Pythons. Create it in "setup", or set "program".'
    );
  }
  return "python3 -m pytest";
}

// src/workloads/suite/pytest/plugin.ts
import { mkdirSync as mkdirSync2, writeFileSync as writeFileSync7 } from "node:fs";
import { join as join17 } from "node:path";

// src/workloads/suite/pytest/stopwatch.ts
var STOPWATCH_MODULE = "pacenote_stopwatch";
var STOPWATCH = `
import contextlib
import gc
import math
import os
import resource
import sys
import time

# A pair reads the CPU clock once a round. That is a system call, so its rounds are far longer than the tool's.
ROUNDS_OF_A_PAIR = 200
WARM_UP_SHARE = 0.1


class System:
    """Tests replace clocks and files with fakes, in every module's globals too."""

    wall, thread_cpu, process_cpu = time.perf_counter, time.thread_time, time.process_time
    open, read, close, getpriority = os.open, os.read, os.close, os.getpriority

    @classmethod
    def queued(cls):
        """How long this thread has waited for a core, or None where the system does not tell."""
        try:
            descriptor = cls.open("/proc/thread-self/schedstat", os.O_RDONLY)
        except OSError:
            return None
        try:
            _, nanoseconds, turns = map(int, cls.read(descriptor, 100).split())
        finally:
            cls.close(descriptor)
        return nanoseconds / 1e9 if turns else None


class Moment:
    def __init__(self):
        # The thread may lose its core between two readings.
        while True:
            self.queued = System.queued()
            self.unqueued = System.wall() - (self.queued or 0)
            self.own_cpu = System.thread_cpu()
            children = resource.getrusage(resource.RUSAGE_CHILDREN)
            self.all_cpu = System.process_cpu() + children.ru_utime + children.ru_stime
            self.sleeps = None if self.queued is None else resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw
            if self.queued == System.queued():
                return

    def seconds_since(self):
        """Without the wait for a core, so that a busy machine does not shrink the work."""
        return max(Moment().unqueued - self.unqueued, 1e-9)


class Stopwatch:
    """One run of one case."""

    def __init__(self, work, wait_for_go):
        self.seconds = work["seconds"]
        self.wanted = work.get("operations")
        self.is_pair = work["purpose"] == "pair"
        self.is_count = work["purpose"] == "count"
        self.counted_calls = 0
        self.wait_for_go = wait_for_go
        # The time of one call, for each round.
        self.times = []
        self.calls = 0
        self.operations = self.wanted or 1
        self.usage = None
        self.is_pedantic = False

    @contextlib.contextmanager
    def heap_set_aside(self):
        """
        A full collection walks all that pytest has loaded, and whether one falls into the timed calls depends on
        earlier cases. That is the same at every start, so more pairs would not average it out.
        """
        if not ((self.is_pair or self.is_count) and hasattr(gc, "freeze")):
            yield
            return
        gc.freeze()
        gc.collect()
        try:
            yield
        finally:
            gc.unfreeze()

    def time_calls(self, fixture, function, args, kwargs):
        """For benchmark(...). The tool's own calibration would first spin for a second."""
        runner = fixture._make_runner(function, args, kwargs)
        # The first call may import or compile, and so says nothing of the others.
        function(*args, **kwargs)
        if fixture._warmup and sys.implementation.name != "cpython":
            self._warm_up(runner, fixture._max_time)
        if self.wanted is None:
            self.operations = math.ceil(self.seconds / self._warm_up(runner, self.seconds * WARM_UP_SHARE))
        loops = self._loops(runner, fixture._min_time)
        rounds = max(1, self.operations // loops)
        stats = fixture._make_stats(loops)
        timed, calls = self._for_purpose(runner), range(loops)
        self.wait_for_go()
        start = Moment()
        for _ in range(rounds - 1):
            stats.update(timed(calls))
        # The test may check what the last call gave, and a slow function should not be called once more for that.
        duration, result = timed(None) if loops == 1 else (timed(calls), None)
        stats.update(duration)
        self._add_usage(start)
        self._add_rounds(stats)
        if self.wanted is None:
            self.operations = math.ceil(self.seconds * self.calls / start.seconds_since())
        return result if loops == 1 else function(*args, **kwargs)

    def time_rounds(self, fixture, pedantic, args, kwargs):
        """For benchmark.pedantic(...). The test may rely on its counts, so they stay as they are."""
        make_runner = fixture._make_runner

        def make_watched_runner(*given):
            timed = self._for_purpose(make_runner(*given))

            def watched(calls):
                self.wait_for_go()
                start = Moment()
                outcome = timed(calls)
                self._add_usage(start)
                return outcome

            return watched

        self.is_pedantic = True
        fixture._make_runner = make_watched_runner
        fixture.cprofile = False
        result = pedantic(fixture, *args, **kwargs)
        self._add_rounds(fixture.stats)
        return result

    def _warm_up(self, runner, seconds):
        """Gives the time of one call."""
        count = 1
        while True:
            start = Moment()
            runner(range(count))
            spent = start.seconds_since()
            if spent >= seconds / 2:
                return spent / count
            count *= 2

    def _loops(self, runner, shortest_round):
        """Warms up by a count that is the same on every side, and gives the number of calls in a round."""
        count = int(self.operations * WARM_UP_SHARE)
        if count == 0:
            return self.operations if self.is_count else 1
        start = Moment()
        runner(range(count))
        if self.is_count:
            return self.operations
        if self.is_pair:
            return math.ceil(self.operations / ROUNDS_OF_A_PAIR)
        return max(1, math.ceil(shortest_round * count / start.seconds_since()))

    def _marked(self, runner):
        def between_marks(calls):
            self.counted_calls += len(calls) if calls else 1
            System.getpriority(0, 0)
            outcome = runner(calls)
            System.getpriority(0, 0)
            return outcome

        return between_marks

    def _for_purpose(self, runner):
        if self.is_count:
            return self._marked(runner)
        if not self.is_pair:
            return runner
        cpu = System.process_cpu

        # A round that kept its core has the tool's own figure, and any other has its CPU time.
        def without_waits(calls):
            before = cpu()
            outcome = runner(calls)
            spent = cpu() - before
            return min(outcome, spent) if calls else (min(outcome[0], spent), outcome[1])

        return without_waits

    def _add_rounds(self, stats):
        self.times += stats.stats.data
        self.calls += len(stats.stats.data) * stats.iterations

    def _add_usage(self, start):
        end = Moment()
        if start.queued is None or end.queued is None:
            return
        own_cpu = end.own_cpu - start.own_cpu
        # Time that a hypervisor took is in no other figure, and would pass for a wait.
        blocked = max(0, end.unqueued - start.unqueued - own_cpu) if end.sleeps > start.sleeps else 0
        self.usage = self.usage or {"wall": 0, "blocked": 0, "elsewhere": 0}
        self.usage["wall"] += own_cpu + blocked
        self.usage["blocked"] += blocked
        self.usage["elsewhere"] += max(0, end.all_cpu - start.all_cpu - own_cpu)
`;

// src/workloads/suite/pytest/plugin.ts
var PLUGIN_MODULE = "pacenote_plugin";
var FOLDER_VARIABLE = "PACENOTE_PYTEST";
var PLAN_FILE = "plan.json";
var LIST_FILE = "list.json";
var PLUGIN = String.raw`
import copy
import json
import os
import socket
import traceback
from pathlib import Path

import pytest

from ${STOPWATCH_MODULE} import Moment, Stopwatch

FOLDER = Path(os.environ["${FOLDER_VARIABLE}"])

# Whatever addopts says, benchmarks run, in this process, untraced, and leave no report in the checkout.
OPTIONS = {
    "benchmark_disable": False,
    "benchmark_skip": False,
    "benchmark_save": None,
    "benchmark_autosave": None,
    "benchmark_json": None,
    "benchmark_histogram": [],
    "benchmark_compare": [],
    "benchmark_compare_fail": None,
    "benchmark_storage": str(FOLDER / "storage"),
    "basetemp": str(FOLDER / "tmp"),
    "numprocesses": 0,
    "dist": "no",
    "distload": False,
    "tx": [],
    "looponfail": False,
    "forked": False,
    "cov_source": [],
    "xmlpath": None,
    "htmlpath": None,
    "maxfail": 0,
    "usepdb": False,
}


def override(options):
    vars(options).update({name: value for name, value in OPTIONS.items() if hasattr(options, name)})


# Wrappers come before the hooks in which pytest-cov and xdist start.
@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config):
    override(early_config.known_args_namespace)
    yield


@pytest.hookimpl(hookwrapper=True)
def pytest_cmdline_main(config):
    override(config.option)
    yield


def pytest_configure(config):
    if int(pytest.__version__.split(".")[0]) < 7:
        raise pytest.UsageError("Pacenote needs pytest 7 or later, and this is %s." % pytest.__version__)
    if not hasattr(config.option, "benchmark_disable"):
        raise pytest.UsageError('pytest-benchmark is not installed. Install it in "setup".')
    plan = FOLDER / "${PLAN_FILE}"
    config.pluginmanager.register(Server(json.loads(plan.read_bytes())) if plan.exists() else Lister())


class Lister:
    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        # pytest's own loop then says what could not be collected.
        if session.testsfailed and not session.config.option.continue_on_collection_errors:
            return None
        files = {item.nodeid: str(item.path) for item in session.items if "benchmark" in getattr(item, "fixturenames", ())}
        (FOLDER / "${LIST_FILE}").write_text(json.dumps([{"id": id, "file": file} for id, file in files.items()]))
        return True


class Server:
    def __init__(self, plan):
        self.ids = {case["name"]: case["id"] for case in plan}
        self.files = {Path(case["file"]) for case in plan}
        self.folders = {folder for file in self.files for folder in file.parents}
        self.has_run = set()
        # Cases whose next run needs a fresh process.
        self.spent = set()
        self.failures = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path):
        """Importing a project's other tests can take far longer than its benchmarks do."""
        is_needed = collection_path in self.files or collection_path in self.folders
        return None if is_needed or collection_path.name == "__init__.py" else True

    def pytest_runtest_logreport(self, report):
        if report.failed:
            crash = getattr(report.longrepr, "reprcrash", None)
            cause = "%s (%s:%s)" % (crash.message, Path(crash.path).name, crash.lineno) if crash else report.longreprtext
            self.failures.append("It failed%s: %s" % ("" if report.when == "call" else " in its " + report.when, cause))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        items = {item.nodeid: item for item in session.items}
        self.take_over_timing()
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(os.environ["${SOCKET_VARIABLE}"])
            with connection.makefile("rwb") as self.stream:
                while True:
                    work = self.ask("next")
                    if work["type"] == "end":
                        return True
                    item = items.get(self.ids.get(work["name"]))
                    done = item and self.serve(item, work)
                    if not done:
                        self.say("pass")
                        return True
                    self.say("done", **done)

    def take_over_timing(self):
        from pytest_benchmark.fixture import BenchmarkFixture

        pedantic = BenchmarkFixture._raw_pedantic

        def time_calls(fixture, function_to_benchmark, /, *args, **kwargs):
            with self.stopwatch.heap_set_aside():
                return self.stopwatch.time_calls(fixture, function_to_benchmark, args, kwargs)

        def time_rounds(fixture, /, *args, **kwargs):
            with self.stopwatch.heap_set_aside():
                return self.stopwatch.time_rounds(fixture, pedantic, args, kwargs)

        BenchmarkFixture._raw, BenchmarkFixture._raw_pedantic = time_calls, time_rounds

    def serve(self, item, work):
        """Gives None when only a fresh process can run the case."""
        if item in self.spent:
            return None
        is_repeat = item in self.has_run
        self.has_run.add(item)
        self.is_going = False
        self.stopwatch = watch = Stopwatch(work, self.wait_for_go)
        start = Moment()
        if not self.passes(item):
            # A test need not be fit to run twice.
            return None if is_repeat else {"error": self.failures[0]}
        if watch.is_count:
            watch.operations = watch.counted_calls
        elif watch.is_pedantic:
            self.repeat(item, watch, start)
        return {"times": watch.times, "operations": watch.operations, "usage": watch.usage}

    def repeat(self, item, watch, start):
        """A pedantic test fixes its own counts, so more work means more runs of the whole test."""
        if watch.calls == 1:
            # A single call is how a cold start is timed, and a second would find the caches warm.
            self.spent.add(item)
            return
        while (watch.calls < watch.wanted) if watch.wanted else (start.seconds_since() < watch.seconds):
            rounds, calls = len(watch.times), watch.calls
            if not self.passes(item) or watch.calls == calls:
                del watch.times[rounds:]
                watch.calls = calls
                self.spent.add(item)
                break
        watch.operations = watch.wanted or max(1, watch.calls)

    def passes(self, item):
        try:
            item.session._setupstate.teardown_exact(item)
        except (Exception, pytest.fail.Exception):
            # These were an earlier case's fixtures.
            traceback.print_exc()
        self.failures.clear()
        # With a twin as the next test, pytest keeps the fixtures of the class, the module and the session.
        item.config.hook.pytest_runtest_protocol(item=item, nextitem=copy.copy(item))
        item.config._benchmarksession.benchmarks.clear()
        return not self.failures

    def wait_for_go(self):
        if not self.is_going:
            self.is_going = True
            self.ask("ready")

    def say(self, type, **fields):
        self.stream.write(json.dumps({"type": type, **fields}).encode() + b"\n")
        self.stream.flush()

    def ask(self, type):
        self.say(type)
        return json.loads(self.stream.readline() or pytest.exit("Pacenote has gone."))
`;
function writePlugin(parent) {
  const folder = join17(parent, "plugin");
  mkdirSync2(folder);
  writeFileSync7(join17(folder, `${PLUGIN_MODULE}.py`), PLUGIN);
  writeFileSync7(join17(folder, `${STOPWATCH_MODULE}.py`), STOPWATCH);
  return folder;
}

// src/workloads/suite/pytest/results.ts
var doneSchema = object({
  error: string().optional(),
  times: array(number()).default([]),
  operations: number().optional(),
  usage: object({ wall: number(), blocked: number(), elsewhere: number() }).nullish()
});
function namesOf(ids, secrets) {
  const results = new Results(new Masks(secrets));
  pytest.read({ benchmarks: ids.map((fullname) => ({ fullname, stats: { median: 1 } })) }, results);
  return results.benchmarks().map(({ name }) => name);
}
function timingOf3(done, name, work, secrets) {
  const parsed2 = doneSchema.safeParse(done);
  if (!parsed2.success) throw new MeasurementError(`The timer of ${name} gave no numbers. Check its "timer" option.`);
  const { error, times, operations = work.operations ?? 1, usage } = parsed2.data;
  const results = new Results(new Masks(secrets));
  if (error !== void 0) results.fail(name, error);
  else if (times.length > 0) {
    const stats = work.purpose === "pair" ? { mean: summarise(times).mean } : { data: times };
    pytest.read({ benchmarks: [{ fullname: name, stats }] }, results);
  }
  const { state = "ok", error: cause, metrics = [] } = results.benchmarks()[0] ?? {};
  return { result: { state, error: cause, metrics, notes: [] }, operations, usage: usage ?? void 0 };
}

// src/workloads/suite/pytest/harness.ts
var SECONDS_PER_RUN4 = 0.1;
function starterOf(program, args, folder) {
  const plugin = writePlugin(folder);
  return ({ env }, own) => ({
    script: callOf(program, ["-p", PLUGIN_MODULE, "-o", `cache_dir=${join18(own, "cache")}`, ...args]),
    env: {
      [FOLDER_VARIABLE]: own,
      PYTHONPATH: [env.PYTHONPATH, plugin].filter(Boolean).join(delimiter2),
      // Bytecode stays out of the checkout, and is compiled once for each side.
      PYTHONPYCACHEPREFIX: join18(folder, "bytecode"),
      PYTHONDONTWRITEBYTECODE: ""
    }
  });
}
async function list5(start, place, own) {
  mkdirSync3(own);
  const { script: script2, env } = start(place, own);
  const scope = new ProcessScope({ ...place, env: { ...place.env, ...env } });
  try {
    place.signal.throwIfAborted();
    await supervise(scope, scope.spawn(script2), { subject: "pytest" }).catch((error) => {
      if (!(error instanceof ScriptFailure)) throw error;
    });
    const file = join18(own, LIST_FILE);
    if (existsSync11(file)) return JSON.parse(readFileSync11(file, "utf8"));
    const complaint = `pytest could not collect the tests. Install pytest-benchmark and all that they import in "setup", or name only the benchmarks' folder in "args".`;
    throw new MeasurementError(withLastLines(complaint, scope.log));
  } finally {
    await scope.close();
  }
}
async function build2({ program, args }, place, folder) {
  const start = starterOf(program ?? defaultProgram(place), args, folder);
  const listed = await list5(start, place, join18(folder, "listing"));
  if (listed.length === 0) {
    throw new MeasurementError(
      'pytest found no test that uses the "benchmark" fixture. Write one, or name its file or folder in "args".'
    );
  }
  const cases = namesOf(
    listed.map(({ id }) => id),
    place.secrets
  );
  const tests = new Map(cases.map((name, at) => [name, { name, ...listed[at] }]));
  const residentAt = (where) => ({
    subject: "pytest",
    start(names, own) {
      writeFileSync8(join18(own, PLAN_FILE), JSON.stringify(names.flatMap((name) => tests.get(name) ?? [])));
      return start(where, own);
    },
    timingOf: (done, name, work) => timingOf3(done, name, work, where.secrets)
  });
  return {
    cases,
    secondsPerRun: SECONDS_PER_RUN4,
    open: (where, names) => new ResidentRunner(residentAt(where), where, names)
  };
}
var pytest2 = {
  name: "pytest",
  formats: ["pytest"],
  budgetPerCase: 5,
  marks: PRIORITY_MARKS,
  callIn: callIn3,
  objectionTo: objectionTo3,
  build: build2
};

// src/workloads/suite/vitest/listing.ts
import { copyFileSync, existsSync as existsSync12, readFileSync as readFileSync12, rmSync as rmSync6, writeFileSync as writeFileSync9 } from "node:fs";
import { dirname as dirname6, join as join19 } from "node:path";

// src/workloads/suite/vitest/plan.ts
var PLAN_VARIABLE = "PACENOTE_VITEST_PLAN";

// src/workloads/suite/vitest/listing.ts
function copyOf(script2, folder) {
  copyFileSync(new URL(`../vitest/${script2}`, import.meta.url), join19(folder, script2));
  return join19(folder, script2);
}
function installedVitest({ cwd, env }) {
  for (let folder = cwd, below = ""; folder !== below; [folder, below] = [dirname6(folder), folder]) {
    const path = join19(folder, "node_modules/.bin/vitest");
    if (existsSync12(path)) return path;
  }
  if (findProgram("vitest", env)) return "vitest";
  throw new MeasurementError(
    'Vitest is not installed. Install it in "setup", or set "program" to a command such as "yarn vitest bench".'
  );
}
async function listOnce(script2, place, folder, plan) {
  const [planFile, listFile] = [join19(folder, "plan.json"), plan.list?.to ?? ""];
  writeFileSync9(planFile, JSON.stringify(plan));
  const scope = new ProcessScope({ ...place, env: { ...place.env, [PLAN_VARIABLE]: planFile } });
  try {
    const { failure: failure2 } = await printedBy(scope, `${script2} >&2`, { subject: "Vitest" });
    if (existsSync12(listFile)) return JSON.parse(readFileSync12(listFile, "utf8"));
    const complaint = 'Vitest listed no benchmarks. "program" must end in a call of "vitest bench".';
    throw failure2 ?? new MeasurementError(withLastLines(complaint, scope.log));
  } finally {
    rmSync6(listFile, { force: true });
    await scope.close();
  }
}
function mayNeedRealResults({ holders }) {
  return holders.some(({ error }) => error !== void 0) && holders.some(({ groups }) => groups.length > 0);
}
async function listSuite({ program, args }, place, folder) {
  const start = program ?? `${shellQuote(installedVitest(place))} bench`;
  const script2 = callOf(start.trim(), [...args, "--no-cache", `--reporter=${copyOf("reporter.mjs", folder)}`]);
  const workerFlags = [`--require=${copyOf("worker.cjs", folder)}`];
  const list6 = async (realFiles) => {
    const plan = { workerFlags, written: {}, list: { to: join19(folder, "listing.json"), realFiles } };
    return { ...await listOnce(script2, place, folder, plan), workerFlags, realFiles };
  };
  const listed = await list6([]);
  const doubtful = listed.hasTests ? listed.files.filter(mayNeedRealResults).map(({ id }) => id) : [];
  return doubtful.length > 0 ? list6(doubtful) : listed;
}

// src/workloads/suite/vitest/suite.ts
import { writeFileSync as writeFileSync10 } from "node:fs";
import { join as join20 } from "node:path";

// src/workloads/suite/vitest/cases.ts
function readSuites(files, numberOf, results) {
  const groupsOf = (file) => file.holders.map(({ titles, groups }) => ({
    fullName: [file.name, ...titles.filter(Boolean)].join(" > "),
    benchmarks: groups.flatMap(({ tasks }) => tasks).map((task) => ({ name: task.name, sampleCount: numberOf(task), mean: 1 }))
  }));
  vitest.read({ files: files.map((file) => ({ groups: groupsOf(file) })) }, results);
  for (const { name, error } of files) if (error) results.fail(name, `Vitest reports that it failed. ${error}`);
}
function readTests(files, numberOf, results) {
  const statusOf = (error) => error === void 0 ? "passed" : "failed";
  const testResults = files.map(({ path, error, holders }) => ({
    name: path,
    status: statusOf(error),
    message: error,
    assertionResults: holders.map(({ titles, error: own, groups }) => ({
      ancestorTitles: titles.slice(0, -1),
      title: titles.at(-1),
      status: statusOf(own),
      failureMessages: [own ?? ""],
      benchmarks: groups.map(({ name, tasks }) => ({
        name,
        tasks: tasks.map((task) => ({ name: task.name, latency: { samplesCount: numberOf(task), mean: 1 } }))
      }))
    }))
  }));
  vitestReport.read({ testResults }, results);
}
function casesIn({ files, hasTests, errors }, secrets) {
  const [tasks, results] = [[], new Results(new Masks(secrets))];
  (hasTests ? readTests : readSuites)(files, (task) => tasks.push(task), results);
  if (tasks.some(({ mark }) => !mark))
    throw new MeasurementError(
      'Vitest runs these benchmarks in a browser, or with a pool or a provider of their own, where Pacenote cannot run one by itself. Use a "command" that starts with "true &&", so that it runs as a whole, and "format: vitest".'
    );
  const cases = results.benchmarks().map(({ name, error, metrics }) => {
    const task = tasks[(metrics[0]?.summary.n ?? 0) - 1];
    return { name, error, mark: task?.mark, result: task?.result };
  });
  const cause = errors[0] ?? (tasks.length === 0 ? cases.map(({ name, error }) => `${name}: ${error}`)[0] : void 0);
  if (cause) throw new MeasurementError(`Vitest could not list its benchmarks. ${secrets.scrubOutput(cause)}`);
  if (tasks.length === 0)
    throw new MeasurementError(
      'Vitest found no benchmark. Write one in a file such as cart.bench.ts, or correct "args".'
    );
  return cases.sort((a, b) => (a.mark?.reachedAt ?? 0) - (b.mark?.reachedAt ?? 0));
}

// src/workloads/suite/vitest/suite.ts
var SECONDS_PER_RUN5 = 0.1;
var V8_FLAGS = ["--no-memory-reducer"];
var V8_FLAGS_ON_ONE_CORE = [...V8_FLAGS, "--single-threaded"];
var OF_THE_SHELL = /^(PACENOTE_MARKS|PWD|OLDPWD|SHLVL|_)$/;
function timingOf4({ error, summary = {}, operations = 1, usage }, { secrets }) {
  const results = new Results(new Masks(secrets));
  const { n: sampleCount, stddev: sd, p50: median, ...others } = summary;
  const benchmarks = [{ ...others, name: "case", sampleCount, sd, median }];
  if (error === void 0) vitest.read({ files: [{ groups: [{ fullName: "", benchmarks }] }] }, results);
  else results.fail("case", error);
  return { result: withTypedNotes(results.benchmarks()[0]), operations, usage };
}
function countedWorker({ countedNode, launcher = [] }, node, folder) {
  if (!countedNode) return void 0;
  const path = join20(folder, "worker");
  writeFileSync10(path, `#!/bin/sh
${callOf("exec", [...launcher, node, ...countedNode])} "$@"
`, { mode: 493 });
  return path;
}
var VitestSuite = class {
  cases;
  secondsPerRun = SECONDS_PER_RUN5;
  #listed;
  #byName;
  /** What the user's script and package manager added to the environment. */
  #variables;
  #failed = /* @__PURE__ */ new Set();
  constructor(listed, { env, secrets }) {
    const added = Object.entries(listed.launch.env).filter(
      ([key, value]) => value !== env[key] && !OF_THE_SHELL.test(key)
    );
    this.#listed = listed;
    this.#byName = new Map(casesIn(listed, secrets).map((each) => [each.name, each]));
    this.#variables = Object.fromEntries(added);
    this.cases = [...this.#byName.keys()];
  }
  open(place, names) {
    const resident = {
      subject: "Vitest",
      start: (left, folder) => this.#start(place, left, folder),
      timingOf: (done) => timingOf4(done, place)
    };
    const runner = new ResidentRunner(resident, place.countedNode ? { ...place, launcher: [] } : place, names);
    return {
      run: async (name, work) => {
        const { error } = this.#byName.get(name);
        if (error !== void 0)
          return work.ready().then(() => ({ result: failedBenchmark(name, error), operations: 1 }));
        const timing = await runner.run(name, work);
        if (timing.result.error !== void 0) this.#failed.add(name);
        return timing;
      },
      close: () => runner.close()
    };
  }
  /** Starts Vitest directly. The user's script may build first, which two starts in one checkout must not do at once. */
  #start(place, names, folder) {
    const { words, cwd } = this.#listed.launch;
    const workerProgram = countedWorker(place, words[0] ?? "", folder);
    const planFile = join20(folder, "plan.json");
    writeFileSync10(planFile, JSON.stringify({ ...this.#planFor(names, place), workerProgram }));
    const env = { ...this.#variables, [PLAN_VARIABLE]: planFile };
    if (env.NODE_OPTIONS) env.NODE_OPTIONS = `${place.env.NODE_OPTIONS ?? ""} ${env.NODE_OPTIONS}`;
    return { script: callOf(`cd ${shellQuote(cwd)} && exec`, words), env };
  }
  #planFor(names, { core }) {
    const { written, realFiles } = this.#listed;
    const workerFlags = [...this.#listed.workerFlags, ...core === void 0 ? V8_FLAGS : V8_FLAGS_ON_ONE_CORE];
    const files = new Set(names.flatMap((name) => this.#byName.get(name)?.mark?.file ?? []));
    const tasks = [...this.#byName.values()].flatMap(({ name, mark, result }) => {
      if (!mark || !files.has(mark.file)) return [];
      const { file, key } = mark;
      return {
        file,
        key,
        name,
        isAvoided: this.#failed.has(name),
        result: realFiles.includes(file) ? result : void 0
      };
    });
    return { workerFlags, written, serve: { files: [...files], tasks } };
  }
};

// src/workloads/suite/vitest/harness.ts
var vitest2 = {
  name: "vitest",
  formats: ["vitest"],
  budgetPerCase: 5,
  marks: PRIORITY_MARKS,
  callIn: vitestCallIn,
  build: async (call, place, folder) => new VitestSuite(await listSuite(call, place, folder), place)
};

// src/workloads/suite/harnesses.ts
var HARNESSES = [go, cargo2, pytest2, vitest2, googlebench];
function harnessNamed(name) {
  return HARNESSES.find((harness) => harness.name === name);
}

// src/workloads/suite/plain-call.ts
function isLiteral({ text: text2, parts = [] }) {
  const inner = parts.flatMap((part) => part.type === "DoubleQuoted" ? [...part.parts] : [part]);
  const unquoted = text2.replace(/\\.|"(?:[^"\\]|\\.)*"|'[^']*'/g, "");
  return inner.every(({ type }) => ["Literal", "SingleQuoted"].includes(type)) && !/[*?[]|^~/.test(unquoted);
}
function plainCallIn(script2, format) {
  const { commands, errors = [] } = parse(script2);
  const [statement, second] = commands;
  if (!statement || second || errors.length > 0 || statement.background) return void 0;
  const { command } = statement;
  if (command.type !== "Command" || !command.name) return void 0;
  const [words, variables] = [[], {}];
  for (const part of [...command.prefix, command.name, ...command.suffix]) {
    if (part.type === "Word" && isLiteral(part)) words.push(part.value);
    else if (part.type === "Assignment" && part.value.type === "Word" && isLiteral(part.value) && words.length === 0)
      variables[part.name] = part.value.value;
    else if (script2.slice(part.pos, part.end) !== "2>&1") return void 0;
  }
  for (const harness of HARNESSES.filter(({ formats }) => ["auto", ...formats].includes(format))) {
    const call = harness.callIn(words);
    if (call) return { harness, call, variables };
  }
  return void 0;
}

// src/workloads/suite/settings.ts
var { prefix, exact, better } = RESULT_KEYS;
var SUITE_KEYS = {
  harness: oneOf(HARNESSES.map(({ name }) => name)).optional().describe("The benchmark tool whose cases Pacenote runs one by one."),
  program: text.optional().describe("The command that starts the harness's tool, or for googlebench the built program."),
  args: oneOrMore(text).optional().describe("Arguments for the harness's tool, such as packages, files or a filter."),
  "uses-server": COMMAND_KEYS["uses-server"],
  prefix,
  exact,
  better
};

// src/model/shards.ts
import { createHash } from "node:crypto";
function isDealtTo({ index, total }, name) {
  return createHash("sha256").update(name).digest().readUInt32BE() % total === index - 1;
}

// src/system/process/cores.ts
function coreListOf(pid) {
  return /^Cpus_allowed_list:\s*(\S+)/m.exec(readProcFile(`${pid}/status`))?.[1] ?? "";
}
async function pinnableCores(context) {
  const cores = [...coreListOf("self").matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
    ([, first, last = first]) => Array.from({ length: Number(last) - Number(first) + 1 }, (_, offset) => Number(first) + offset)
  );
  if (cores.length === 0) return [];
  return (await runProgram("taskset", ["-c", String(cores[0]), "/bin/sh", "-c", ":"], context, {})).failed ? [] : cores;
}
var SET_CORES = 'while [ $# != 0 ]; do taskset -a -p -c "$1" "$2" >/dev/null || echo "$2"; shift 2; done';
async function setCores(context, wanted) {
  const words = wanted.flatMap(({ pid, list: list6 }) => [list6, String(pid)]);
  const { failed, stdout } = await runProgram("/bin/sh", ["-c", SET_CORES, "sh", ...words], context, {});
  return failed ? wanted.map(({ pid }) => pid) : (stdout.match(/\d+/g) ?? []).map(Number);
}
async function whilePinned(context, pids, core, work) {
  const before = pids.map((pid) => ({ pid, list: coreListOf(pid) }));
  try {
    const doubtful = await setCores(
      context,
      pids.map((pid) => ({ pid, list: String(core) }))
    );
    return doubtful.every((pid) => ["", String(core)].includes(coreListOf(pid))) ? await work() : void 0;
  } finally {
    await setCores({ ...context, signal: void 0 }, before);
  }
}

// src/workloads/suite/suite-workload.ts
var atOnce = async () => {
};
function placeOf({ timeout, variables }, target) {
  const { cwd, env, ownEnv, secrets, signal, launcher, countedNode } = target;
  return { cwd, env: { ...env, ...variables }, ownEnv, secrets, signal, launcher, countedNode, timeout };
}
function suiteOn(benchmark, target) {
  const { harness, call, cwd, env, variables } = benchmark;
  return target.builds.once(
    JSON.stringify([harness, call, cwd, env, variables]),
    (folder) => harnessNamed(harness).build(call, placeOf(benchmark, target), folder, (recipe) => target.builds.obtain(recipe))
  );
}
function casesOf4({ cases }, benchmark, { secrets }) {
  const shown = resultNamesOf(cases, benchmark, secrets);
  return new Map(cases.map((name, index) => [(benchmark.prefix ?? "") + shown[index], name]));
}
var SuiteWorkload = class {
  finished = 0;
  smallestBurst = { iterations: 1 };
  #benchmark;
  #target;
  #preparing;
  constructor(benchmark, target) {
    this.#benchmark = benchmark;
    this.#target = target;
    this.#preparing = new ProcessScope(target);
  }
  async cases() {
    const suite = await suiteOn(this.#benchmark, this.#target);
    const own = casesOf4(suite, this.#benchmark, this.#target);
    const offered = [...own.keys()];
    return {
      offered,
      names: offered.filter(this.#chooser(offered, (name) => suite.unlisted?.includes(own.get(name) ?? "") === true)),
      secondsPerRun: this.#target.secondsPerCase ?? suite.secondsPerRun,
      budgetPerCase: harnessNamed(this.#benchmark.harness).budgetPerCase,
      marks: harnessNamed(this.#benchmark.harness).marks,
      prepare: () => runPrepare(this.#preparing, this.#benchmark),
      cores: () => pinnableCores(this.#target),
      open: (names, core) => this.#open(suite, new Map(names.map((name) => [name, own.get(name) ?? name])), core)
    };
  }
  async warmUp() {
    const [benchmark, target] = [this.#benchmark, this.#target];
    const [suite, { names, prepare }] = [await suiteOn(benchmark, target), await this.cases()];
    const own = casesOf4(suite, benchmark, target);
    for (const more = allowance(benchmark.warmup); names.length > 0 && more(); ) {
      if (suite.rehearse) {
        await prepare();
        await suite.rehearse(
          placeOf(benchmark, target),
          names.map((name) => own.get(name) ?? name)
        );
      } else await this.#sweep({ operations: 1 });
    }
  }
  async measure(amount) {
    const recordings = [];
    for (const more = allowance(amount); more(); this.finished++) recordings.push(...await this.#sweep());
    return recordings;
  }
  close() {
    return this.#preparing.close();
  }
  /** A wanted name that no case has may be that of one which could not be listed, and that failure is then the result. */
  #chooser(offered, isUnlisted) {
    const { only, shard } = this.#benchmark;
    const [globs, picked] = [only?.map(nameMatcher), this.#target.cases];
    const isAnyAbsent = picked?.some((name) => !offered.includes(name)) || globs?.some((glob) => !offered.some(glob));
    const isWanted = (name) => (picked?.includes(name) ?? true) && (globs?.some((matches) => matches(name)) ?? true);
    return (name) => (isWanted(name) || isAnyAbsent === true && isUnlisted(name)) && (!shard || isDealtTo(shard, name));
  }
  async #sweep(work = {}) {
    const { names, secondsPerRun, prepare, open: open2 } = await this.cases();
    await prepare();
    const [runner, recordings] = [open2(names), []];
    try {
      for (const name of names) {
        const { recording } = await runner.run(name, {
          purpose: "value",
          seconds: secondsPerRun,
          ready: atOnce,
          ...work
        });
        if (recording) recordings.push(recording);
      }
    } finally {
      await runner.close();
    }
    requireSomeResult(recordings, names, this.#benchmark);
    return recordings;
  }
  #open(suite, names, core) {
    const [benchmark, { secrets }] = [this.#benchmark, this.#target];
    const runner = suite.open({ ...placeOf(benchmark, this.#target), core }, [...names.values()]);
    return {
      async run(name, work) {
        const { result, ...rest } = await runner.run(names.get(name) ?? name, work);
        const isSkipped = result.error === void 0 && result.metrics.length === 0;
        const named = { ...result, name: name.slice(benchmark.prefix?.length) };
        return { ...rest, recording: isSkipped ? void 0 : recordingOf2(named, benchmark, secrets) };
      },
      close: () => runner.close()
    };
  }
};
function requireSomeResult(recordings, names, { shard }) {
  if (recordings.length === 0 && names.length > 0 && !shard)
    throw new MeasurementError("Every case skipped itself, so nothing was measured. Give the runner what they need.");
}

// src/workloads/suite/kind.ts
var suiteKind = {
  ...toolKind,
  name: "suite",
  key: "harness",
  keys: SUITE_KEYS,
  textKeys: ["program", "args"],
  claims: void 0,
  hasHarness: true,
  canBeCounted: true,
  resolve({ harness = "", program, args = [], prefix: prefix2, exact: exact2 = [], better: better2 = {}, ...entry }, context) {
    const call = { program, args };
    const objection = harnessNamed(harness).objectionTo?.(call);
    if (objection) throw new ConfigProblem([...context.path, "harness"], objection);
    const common = resolveCommand({ ...entry, command: callOf(program ?? harness, args) }, context, TOOL_DEFAULTS);
    return [{ ...common, harness, call, format: "auto", prefix: prefix2?.normalize(), exact: exact2, better: better2 }];
  },
  open(benchmark, target) {
    const { profiler, command } = benchmark;
    const isOwnProfiler = typeof profiler === "object" && profiler.command === command;
    return isOwnProfiler ? toolKind.open(benchmark, target) : new SuiteWorkload(benchmark, target);
  },
  canRunCases: () => true,
  tightened: (before, now) => ({ ...now, ...toolKind.tightened?.(before, now) })
};
function plainCallOf({ command = "", format = "auto", filter }) {
  return filter === void 0 ? plainCallIn(command, format) : void 0;
}
var plainCallKind = {
  ...suiteKind,
  name: "plain-call",
  key: toolKind.key,
  keys: toolKind.keys,
  textKeys: toolKind.textKeys,
  claims: (entry) => toolKind.claims?.(entry) === true && plainCallOf(entry) !== void 0,
  resolve(entry, context) {
    const { harness, call, variables } = plainCallOf(entry);
    return toolKind.resolve(entry, context).map((tool) => ({ ...tool, harness: harness.name, call, variables }));
  }
};

// src/workloads/kinds.ts
var KINDS2 = [
  suiteKind,
  plainCallKind,
  toolKind,
  commandKind,
  httpKind,
  scenarioKind,
  llmKind,
  sizeKind
];
function kindOf(benchmark) {
  return KINDS2.find(({ name }) => name === benchmark.kind);
}

export {
  ScriptFailure,
  endingOf,
  describeEnding,
  supervise,
  runScript,
  runPrepare,
  runCleanUp,
  pauseBetweenLooks,
  tryLock,
  resolveAddress,
  openTransport,
  casesOf,
  lcg,
  RemoteSampler,
  sourcesOf,
  LATE_MS,
  learnSecretColumns,
  isElfFile,
  untouchedAt,
  SAMPLE_BYTES,
  PEAK_STEP,
  textsIn,
  ask,
  VARIABLES,
  AGENT_NAME,
  benchmarksWithAgent,
  mainWithAgent,
  isDealtTo,
  pinnableCores,
  whilePinned,
  placeOf,
  suiteOn,
  casesOf4 as casesOf2,
  requireSomeResult,
  KINDS2 as KINDS,
  kindOf
};
