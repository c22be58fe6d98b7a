import {
  ADDRESS_START,
  ConfigProblem,
  MEDIAN_LATENCY,
  MOST_BENCHMARKS,
  TRANSPORT_KEYS,
  capacitySchema,
  commonKeys,
  duration,
  expand,
  expandAddress,
  expandAll,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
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
  wholeNumber
} from "./chunk-XT4AUDXA.js";
import {
  pMap
} from "./chunk-25KYURO4.js";
import {
  Samples
} from "./chunk-BDRPTYNJ.js";
import {
  CsvError,
  FORMAT_NAMES,
  numberRepeats,
  parse,
  parseResults,
  requireDirection
} from "./chunk-NR7SBKHI.js";
import {
  shuffle
} from "./chunk-VW37XKI4.js";
import {
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  MOST_RESULT_BYTES
} from "./chunk-5OAARISQ.js";
import {
  isAsStrict
} from "./chunk-K4KZS2RJ.js";
import {
  summarise
} from "./chunk-E2NOL2PG.js";
import {
  TextDecoder as TextDecoder2,
  decodeText,
  describeFileError,
  getBOMEncoding,
  readAtMost,
  readTextFile
} from "./chunk-RCGPXCDR.js";
import {
  ProcessScope,
  STOPPED_CODES,
  TRANSCRIBE,
  argumentsOf,
  commandsIn,
  findProgram,
  isGroupAlive,
  runProgram,
  stoppingAtFailure
} from "./chunk-5BWAO3X3.js";
import {
  TICKS_PER_SECOND,
  openScratchFile,
  readEntry,
  readProcFile
} from "./chunk-MGU6FZEA.js";
import {
  array,
  number,
  record,
  string,
  union,
  unknown
} from "./chunk-MRTZBVUU.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  MASK,
  SHORTEST_LONG_SECRET,
  isLeftOutOfHashes,
  isSecretName,
  maskSecretShapes
} from "./chunk-JDJCRCKQ.js";
import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";
import {
  Connection,
  DEFAULT_TRANSPORT,
  Querier,
  RequestFailure,
  RequestTimeout,
  SHARE_THE_COUNTS,
  createTransport,
  headerValues,
  jsonRequest,
  readPrometheus,
  secondsBetween,
  secondsSince
} from "./chunk-2KLQNWAT.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  someNames
} from "./chunk-L5TNY62A.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  centralStatistic,
  withTypedNotes
} from "./chunk-EDKGT7US.js";
import {
  caution,
  info,
  readNote
} from "./chunk-SBQJQ7A4.js";
import {
  require_parse
} from "./chunk-SP7OA36L.js";
import {
  InputError,
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  RATIO,
  clipped,
  counted,
  formatPercent,
  formatSpan,
  formatValue
} from "./chunk-QNODW7UM.js";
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
  return new Promise((resolve4, reject) => {
    child.once("exit", (code, signal) => resolve4({ code, signal }));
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
async function runScript(scope, script2, supervision, transcript) {
  scope.options.signal.throwIfAborted();
  scope.log.clear();
  const code = (transcript === void 0 ? "" : TRANSCRIBE) + stoppingAtFailure(script2);
  await supervise(scope, scope.spawn(code, { launcher: [], extra: transcript }), supervision);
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

// src/recording/recording.ts
var Recording = class {
  name;
  readings = /* @__PURE__ */ new Map();
  /** When each recorded request or command began, as readings of `performance.now()`. */
  starts = new Samples();
  notes = [];
  details;
  /** Set when another tool reports this benchmark as failed, while its others passed. */
  error;
  /** Whether the budget ended the warm-up while latency was still falling. */
  wasStillWarming;
  /** `concurrency` is the number of requests that were under way at once. */
  profile;
  constructor(name) {
    this.name = name;
  }
  /** Gives the number under which its values are pushed, before those of any later request. */
  addRequest(startedAt) {
    this.starts.push(startedAt);
    return this.starts.length - 1;
  }
  /** One series for each definition, in their order. Those that stay empty are left out of the results. */
  open(definitions) {
    const entries = Object.entries(definitions).map(([name, definition]) => {
      const samples = new Samples();
      this.readings.set(name, { definition: { name, ...definition }, samples, starts: this.starts });
      return [name, samples];
    });
    return Object.fromEntries(entries);
  }
};

// src/system/process/timed-command.ts
import { setImmediate, setTimeout as sleep } from "node:timers/promises";

// src/system/process/perl.ts
var SINCE_LINUX_5 = { openat2: 437, faccessat2: 439 };
var SYSTEM_CALLS = {
  "linux x64": {
    ...{ getrusage: 98, clock_gettime: 228, prctl: 157, ptrace: 101, setsid: 112 },
    ofFiles: {
      ...{ open: 2, stat: 4, lstat: 6, access: 21, execve: 59 },
      ...{ openat: 257, newfstatat: 262, faccessat: 269, execveat: 322, statx: 332, ...SINCE_LINUX_5 }
    }
  },
  "linux arm64": {
    ...{ getrusage: 165, clock_gettime: 113, prctl: 167, ptrace: 117, setsid: 157 },
    ofFiles: { execve: 221, openat: 56, newfstatat: 79, faccessat: 48, execveat: 281, statx: 291, ...SINCE_LINUX_5 }
  }
};
function findPerl(env) {
  const calls = SYSTEM_CALLS[`${process.platform} ${process.arch}`];
  const path = calls && findProgram("perl", env);
  return calls && path ? { calls, wordsFor: (program) => [path, "-t", "-X", "-e", program, "--"] } : void 0;
}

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
  const closed = new Promise((resolve4) => marks?.once("close", resolve4));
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
      timer ??= setTimeout(() => reject(stillRunning(scope, child.pid)), MOST_BACKGROUND_SECONDS * 1e3);
    };
    marks?.on("data", onMark);
  });
  overdue.catch(() => {
  });
  const drain = () => (
    // Should a daemon hold the pipe open, a moment is long enough. Timers run before pipes are read, so after a stall
    // the pipe still gets its turn.
    Promise.race([closed, sleep(100, void 0, { ref: false }).then(() => setImmediate())])
  );
  try {
    await Promise.race([supervise(scope, child, { subject: "The command", timeout }), overdue]);
    await drain();
    for (; child.pid !== void 0 && isGroupAlive(child.pid); endedAt = performance.now()) {
      scope.options.signal.throwIfAborted();
      await Promise.race([sleep(1), overdue]);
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

// src/workloads/workload.ts
function allowance({ iterations = Number.POSITIVE_INFINITY, seconds }) {
  const deadline = seconds === void 0 ? void 0 : performance.now() + seconds * 1e3;
  let started = 0;
  return () => started < iterations && (started++ === 0 || deadline === void 0 || performance.now() < deadline);
}

// src/workloads/command/settings.ts
var COMMAND_KEYS = {
  command: script.optional().describe("A shell command to time."),
  "uses-server": trueOrFalse.optional().describe("Whether a command talks to the server.")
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
  const onlyCommands = Object.values(file.benchmarks).every((entry) => entry.command !== void 0);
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
      const run = recording.addRequest(startedAt);
      series.latency.push(seconds, run);
      if (!usage) continue;
      series.cpu_time.push(Math.round((usage.userSeconds + usage.systemSeconds) * 1e6) / 1e6, run);
      series.user_time.push(usage.userSeconds, run);
      series.system_time.push(usage.systemSeconds, run);
      series.peak_memory.push(usage.peakBytes, run);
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
  metrics: COMMAND_METRICS,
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
  rate: oneOrMore(rate).optional().describe("Requests sent on a schedule, such as 200/s. A list makes one benchmark for each value."),
  arrivals: oneOf(ARRIVALS).optional().describe("How the requests of a rate are spaced."),
  concurrency: oneOrMore(wholeNumber(1, MOST_CONCURRENCY)).optional().describe("Requests in flight. A list makes one benchmark for each value."),
  "allow-failures": percentage.optional().describe("The share of requests that may fail. They are never timed."),
  capacity: capacitySchema.optional().describe("Searches for the highest rate at which its conditions hold.")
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
  const delimiter = named ?? separatorOf(padded);
  const text2 = withoutPadding(padded, delimiter);
  let line = 1;
  let lineEnd = text2.indexOf("\n");
  import_papaparse.default.parse(text2, {
    delimiter,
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
  let length2 = 0;
  for (const cells of rows) {
    firstCells.push(texts.length);
    for (const cell of cells) {
      texts.push(cell);
      length2 += cell.length;
      offsets.push(length2);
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
    for (const sum of sums) sum.added += sum.read(cell);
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
  if (file.setup === void 0 && !existsSync(path))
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
  let loaded = file.setup === void 0 || files.length === 0 ? early : void 0;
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
function textsIn(value) {
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(textsIn);
  return value === void 0 || typeof value === "boolean" ? [] : [String(value)];
}
function secretsIn(name, value) {
  if (isSecretName(name)) return textsIn(value);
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
function tableOf(rows, placeOf) {
  if (rows.length === 0) throw new DataFault(NO_ROWS);
  const reach = /* @__PURE__ */ new Map();
  rows.forEach((cells, row) => {
    if (!isMapping(cells)) throw new DataFault(`${placeOf(row)} is not an object. Write each row like {"user": "ada"}`);
    for (const column of Object.keys(cells)) {
      const before = reach.get(column) ?? 0;
      reach.set(column, before === row ? row + 1 : before);
    }
  });
  return {
    length: rows.length,
    columns: new Set(reach.keys()),
    cell: (row, column) => rows[row][column],
    placeLacking: (column) => reach.get(column) === rows.length ? void 0 : placeOf(reach.get(column) ?? 0),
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
      for (var sum = 0, i = n; i > 1; --i) sum += source2();
      return sum + i * source2();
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
  constructor(template, target, headers = {}) {
    this.#target = target;
    if (template === void 0) return;
    const address2 = resolveAddress(template, target.serverUrl, target.env);
    const isOwn = address2.origin === new URL(target.serverUrl ?? address2.origin).origin;
    this.#settings = {
      address: { ...address2, headers: { ...isOwn && headers, ...address2.headers } },
      transport: transportTo(address2.origin, target).options,
      named: Object.keys(target.serverSeries ?? {})
    };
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
  /** Once for a launch, unless the server is seen to be a single process. */
  async #compareWorkers(sampler, sendOneMore) {
    if (this.#hasComparedWorkers) return;
    this.#hasComparedWorkers = true;
    const processes = this.#target.serverProcesses?.().length ?? 0;
    if (processes === 1) return;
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
  fail(failure) {
    this.failed++;
    this.#firstCause ||= failure.message;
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
import { setTimeout as sleep2, setImmediate as yieldToSockets } from "node:timers/promises";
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
  if (timed >= 1) await sleep2(timed, void 0, { signal }).catch(() => {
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
  const oneEnded = () => new Promise((resolve4) => {
    onEnded = resolve4;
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
    const length2 = settings.rate ? 0 : settings.concurrency;
    this.#connections = Array.from({ length: length2 }, () => new Connection(origin, settings.timeout, options.transport));
    signal.addEventListener("abort", this.#onAbort);
  }
  /** Connects all of a closed loop ahead of its requests. Rejects with a `RequestFailure`. */
  async open() {
    await Promise.all(this.#connections.map((connection) => connection.open()));
  }
  /** A warm-up is too short to judge a share by. Where some failures are allowed, only all of them end it. */
  async warmUp(amount, send, pace) {
    const result = await this.run(amount, send, { pace, allowedFailures: this.#settings.allowedFailures > 0 ? 1 : 0 });
    this.#strain = new ClientStrain();
    return result;
  }
  /** Gives the lower quartile of its requests' times. A busy machine adds to the others first. */
  async timeWarmUp(amount, send, pace) {
    const times = [];
    const timed = async (connection, dueAt) => {
      const startedAt = performance.now();
      await send(connection, dueAt);
      times.push(secondsSince(startedAt));
    };
    await this.warmUp(amount, timed, pace);
    return times.length > 0 ? summarise(times).p25 : Number.NaN;
  }
  /** Its bursts are counted together. The failure that ends a run also cancels the requests in flight, and closes the load. */
  async run(whole, send, { pace = (burst) => burst(whole), allowedFailures = this.#settings.allowedFailures, attempt: attempt2 } = {}) {
    if (attempt2) return this.#attempt(attempt2, send);
    const { rate: rate2, concurrency } = this.#settings;
    const count = new FailureCount(allowedFailures, whole, this.#options.nouns);
    const notes = [];
    let seconds = 0;
    await pace(async (amount) => {
      seconds += await this.#burst(amount, send, count, notes);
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
  async sendOne(send) {
    await send(this.#connections[0] ?? this.#addConnection()).catch(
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
  async #burst(amount, send, count, notes) {
    this.#signal.throwIfAborted();
    const { rate: rate2 } = this.#settings;
    const startedAt = performance.now();
    let plannedSeconds = 0;
    try {
      if (rate2) plannedSeconds = await this.#keepRate(rate2, amount, send, count, notes);
      else await this.#strain.watch(() => this.#keepBusy(amount, send, count));
      this.#signal.throwIfAborted();
    } catch (error) {
      await this.close();
      throw error;
    }
    return Math.max(secondsSince(startedAt), plannedSeconds);
  }
  /** A closed loop: each connection sends its next request when the last has ended. */
  #keepBusy(amount, send, count) {
    const more = allowance(amount);
    return Promise.all(
      this.#connections.map(async (connection) => {
        while (!this.#closed && more()) {
          try {
            await send(connection);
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
  async #keepRate(rate2, amount, send, count, notes) {
    const { concurrency, timeout } = this.#settings;
    const { seconds, heldBack } = await keepRate(rate2, amount, {
      ...this.#pool(),
      hasGivenUp: () => false,
      send: async (connection, dueAt) => {
        try {
          if (secondsSince(dueAt) > timeout) throw new RequestTimeout(timeout);
          await send(connection, dueAt);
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
  async #attempt(attempt2, send) {
    this.#signal.throwIfAborted();
    const { timeout } = this.#settings;
    const startedAt = performance.now();
    const sendTimed = async (connection, dueAt, delayMs) => {
      const [sentAt, waited, delay] = [performance.now(), secondsSince(dueAt), delayMs / 1e3];
      try {
        if (waited > timeout) throw new RequestTimeout(timeout);
        await send(connection, dueAt);
        attempt2.timings.push({ dueAt: dueAt / 1e3, delay, heldBack: waited - delay, service: secondsSince(sentAt) });
      } catch (error) {
        this.#countFailure(error, attempt2);
      }
      this.finished++;
    };
    const sender = { ...this.#pool(), hasGivenUp: () => attempt2.hasTooManyFailures, send: sendTimed };
    await keepRate(attempt2.rate, { iterations: attempt2.planned }, sender);
    this.#signal.throwIfAborted();
    const passed = attempt2.timings.length;
    return { passed, passedShare: passed / (passed + attempt2.failed), seconds: secondsSince(startedAt), notes: [] };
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
    scrubOutput: (text2) => [...values].flatMap(([name, value]) => secretsIn(name, value)).filter(({ length: length2 }) => length2 > 0 && length2 < SHORTEST_LONG_SECRET).reduce((rest, secret) => rest.replaceAll(secret, MASK), secrets.scrubCommand(secrets.scrubOutput(text2)))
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
function filler(templates, fill) {
  if (templates.flat().some((part) => typeof part !== "string")) return fill;
  const fixed = fill(/* @__PURE__ */ new Map());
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
    const ownName2 = hostNameOf(new URL(this.origin).host);
    this.hostNames = filler([host ?? []], (values) => host ? [hostNameOf(render(host, values)), ownName2] : [ownName2]);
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
  const length2 = deepKey.length;
  if (length2 === 0) return result;
  let index = 0;
  let key = "";
  let quoteChar = "";
  let bracket = false;
  let bracketHadQuote = false;
  const bracketNumberRegex = /^-?\d+(?:\.\d+)?$/;
  if (deepKey.charCodeAt(0) === 46) result.push("");
  while (index < length2) {
    const char = deepKey[index];
    if (quoteChar) {
      if (char === "\\" && index + 1 < length2) {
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

// node_modules/es-toolkit/dist/array/intersection.mjs
function intersection(firstArr, secondArr) {
  const secondSet = new Set(secondArr);
  return firstArr.filter((item) => secondSet.has(item));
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
  file: text,
  type: text.optional().describe("Its content type. By default, the file's extension decides.")
});
var request = mapping({
  path: address,
  method: parsed(
    "an HTTP method, such as POST",
    (input) => /^[a-z]+$/i.test(input) ? input.toUpperCase() : void 0
  ).optional(),
  headers: headersSchema.optional(),
  body: unknown().optional().describe("Text, or a mapping or list that is sent as JSON."),
  "body-file": text.optional().describe("A file that holds the body."),
  form: record(string(), union([string(), array(string()).min(1, EMPTY_LIST)])).optional().describe("Fields that are sent URL-encoded. A list repeats its name."),
  multipart: record(string(), union([string(), upload, array(union([string(), upload])).min(1, EMPTY_LIST)])).optional().describe("Fields and files that are sent as multipart/form-data. A list repeats its name."),
  expect: mapping({
    status: oneOrMore(wholeNumber(200, 599)).optional(),
    contains: text.optional(),
    json: record(string(), unknown()).optional().describe("Fields of the body, each with the value it must have.")
  }).optional()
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
    const send = this.#sender(this.#unmeasured, () => {
    });
    return this.#load.timeWarmUp(whole, send, pace);
  }
  measure(amount, attempt2) {
    return this.measureInBursts(amount, void 0, attempt2);
  }
  async measureInBursts(whole, pace, attempt2) {
    const recording = new Recording(this.#benchmark.name);
    const series = recording.open(HTTP_METRICS);
    let headerBytes = 0;
    const send = this.#sender(this.#measured, (exchange, connection, bodyBytes, dueAt) => {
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
      () => this.#load.run(whole, send, { pace, attempt: attempt2 }),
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

// src/workloads/llm/cohort-workload.ts
import { setTimeout as sleep4 } from "node:timers/promises";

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
  #querier;
  #signal;
  constructor({ request: request2, timeout }, target) {
    const serverMetrics = target.server?.metrics;
    const { origin, path, headers } = resolveAddress("/", target.serverUrl, target.env);
    this.origin = origin;
    this.#transport = transportTo(origin, target);
    this.#headers = { ...headers, ...expandAll(request2.headers, target.env) };
    this.#root = path.replace(/(\/v1)?\/$/, "");
    this.watch = new MetricsWatch(serverMetrics, { ...target, serverUrl: origin + this.#root }, this.#headers);
    this.#metricsPath = serverMetrics?.startsWith("/") ? serverMetrics : "/metrics";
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
    return replyTo(path, this.#querier.ask(jsonRequest(this.address(path), json), this.#signal));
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
function perSecond(tokens2 = 0, milliseconds = 0) {
  return tokens2 > 0 && milliseconds > 0 ? tokens2 / milliseconds * 1e3 : void 0;
}
function bytesIn(text2) {
  return text2 ? Buffer.byteLength(String(text2)) : 0;
}
function bytesOfCalls(calls) {
  if (!Array.isArray(calls)) return 0;
  return calls.reduce(
    (sum, call) => sum + (bytesIn(call?.function?.name) + bytesIn(call?.function?.arguments) || 1),
    0
  );
}
var StreamReader = class {
  #secrets;
  #onDone;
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
  #text = "";
  #status = 0;
  #events = 0;
  #bytes = 0;
  #readAt = 0;
  #firstOutputAt;
  #lastOutputAt = 0;
  #isRefusal = false;
  #finishReason;
  #usage;
  #timings;
  doneAt;
  constructor(secrets, onDone) {
    this.#secrets = secrets;
    this.#onDone = onDone;
  }
  onStatus(status) {
    this.#status = status;
  }
  onData(chunk, arrivedAt) {
    this.#readAt = arrivedAt;
    this.#bytes += chunk.length;
    if (this.#events === 0) this.#start.add(chunk);
    if (this.#status === 200) this.#parser.feed(this.#decoder.write(chunk));
  }
  /** Says how far the stream had come. */
  explain(failure) {
    if (!(failure instanceof RequestTimeout) || this.#status !== 200) return failure;
    const progress = this.#firstOutputAt === void 0 ? "the stream stalled before its first token" : `the stream stalled or was too slow: its last output, chunk ${this.#gaps.length + 1}, was ${formatSpan(secondsSince(this.#lastOutputAt))} old`;
    return new RequestFailure(`${progress} when ${failure.message}`);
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
      latency: secondsBetween(startedAt, doneAt),
      ttft: this.#firstOutputAt && secondsBetween(startedAt, this.#firstOutputAt),
      decoding: this.#decoding.finish(this.#usage, this.#finishReason),
      gaps: this.#gaps,
      finishReason: this.#finishReason,
      usage: prompt && (output === 0 || countIn(output)) ? { prompt, output: Number(output), cached } : void 0,
      serverRates: {
        prefill: perSecond(prompt_n, prompt_ms),
        // The first token comes of the prefill, and `predicted_ms` starts after it.
        decode: perSecond(predicted_n - 1, predicted_ms)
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
    const { text: text2, delta, finish_reason: reason } = choice;
    const said = text2 || delta?.content || delta?.refusal;
    const replyBytes = bytesIn(said) + bytesOfCalls(delta?.tool_calls);
    const reasoningBytes = bytesIn(delta?.reasoning_content || delta?.reasoning);
    if (replyBytes + reasoningBytes > 0) {
      if (said) this.#text += said;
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
    if (reason) this.#finishReason = reason;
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
async function readStream(connection, request2, secrets, dueAt) {
  let linger;
  let lingered = false;
  const reader = new StreamReader(secrets, () => {
    linger = setTimeout(() => {
      lingered = true;
      connection.cancel(new RequestFailure("it stayed open after [DONE]"));
    }, LINGER_MS);
  });
  try {
    await connection.exchange(request2, reader).catch((error) => {
      if (reader.doneAt === void 0) throw reader.explain(error);
    });
    return { ...reader.finish(dueAt ?? connection.startedAt), lingered };
  } finally {
    clearTimeout(linger);
  }
}

// src/workloads/llm/answer-tally.ts
var MOST_ONE_PIECE_SHARE = 0.1;
function cameInOnePiece({ latency: latency2, gaps }) {
  const betweenReads = gaps.filter((gap) => gap > 0);
  const span = betweenReads.reduce((sum, gap) => sum + gap, 0);
  return betweenReads.length <= gaps.length / 2 && span <= MOST_ONE_PIECE_SHARE * latency2;
}
function timePerToken(answer) {
  const { decoding, usage } = answer;
  if (!usage || !decoding || decoding.tokens < 1 || decoding.seconds === 0 || cameInOnePiece(answer)) return void 0;
  return decoding.seconds / decoding.tokens;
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
    if (ttft === void 0) this.#answers.withoutOutput++;
    else if (tpot === void 0 && usage && (decoding?.shownTokens ?? 0) > 1) this.#answers.inOnePiece++;
    if (answer.finishReason === "length") this.#answers.truncated++;
    if (answer.lingered) this.#answers.lingered++;
    if (ttft === void 0 && !this.#request.exactOutput && (usage?.output ?? 0) <= 1) this.#answers.empty++;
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
    const { all, truncated, good, withoutUsage, refused, empty } = this.#answers;
    if (refused + empty > (all + refused) / 2) {
      throw new MeasurementError(
        `The model refused, or said nothing, in ${refused + empty} of ${counted(all + refused, "answer")}, so the times are not those of real answers. Check the prompts, the chat template and any content filter.`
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
    const { all, withoutUsage, withoutOutput, inOnePiece, lingered, refused } = this.#answers;
    const some = (count) => `${count} of ${counted(all, "answer")}`;
    const unchecked = this.#request.exactOutput ? ', and "output-tokens" could not be checked' : "";
    return [
      withoutUsage && caution(
        "no-usage",
        `The server reported no usage for ${some(withoutUsage)}, so the metrics that need token counts are left out${unchecked}.`
      ),
      withoutOutput && caution("no-output", `${some(withoutOutput)} had no output, and so no ttft or tpot.`),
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

// src/workloads/llm/job.ts
function messagesOf(text2, system) {
  const user = { role: "user", content: text2 };
  return system === void 0 ? [user] : [{ role: "system", content: system }, user];
}
function plainText(messages) {
  return messages.map(({ content }) => content).join("\n\n");
}
function wordsIn(text2) {
  return text2.match(/\S+/g)?.length ?? 0;
}
async function batchOf(count, next) {
  const jobs = [];
  while (jobs.length < count) jobs.push(await next());
  return {
    messages: jobs.flatMap(({ messages }) => messagesOf(plainText(messages))),
    promptTokens: jobs.reduce((sum, { promptTokens = 0 }) => sum + promptTokens, 0) || void 0,
    outputTokens: 0,
    isNumbered: jobs.some(({ isNumbered }) => isNumbered)
  };
}

// src/workloads/llm/hidden-cache.ts
var REMEMBERED_PROMPTS = 8;
function sharedStart(first, second) {
  let length2 = 0;
  while (length2 < first.length && first[length2] === second[length2]) length2++;
  return length2;
}
var HiddenCache = class {
  #server;
  #recent = [];
  #promptTokens = 0;
  #sharedTokens = 0;
  constructor(server) {
    this.#server = server;
  }
  add({ messages }, { usage }) {
    const { dialect, templateTokens } = this.#server;
    if (!dialect.hidesCache || !usage || usage.cached) return;
    const text2 = plainText(messages);
    const shared = Math.max(0, ...this.#recent.map((earlier) => sharedStart(text2, earlier)));
    this.#promptTokens += usage.prompt;
    this.#sharedTokens += templateTokens + (usage.prompt - templateTokens) * shared / text2.length;
    if (this.#recent.push(text2) > REMEMBERED_PROMPTS) this.#recent.shift();
  }
  /** Of the prompt tokens. Absent for a server that does not hide its cache. */
  get share() {
    return this.#promptTokens > 0 ? this.#sharedTokens / this.#promptTokens : void 0;
  }
};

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
function perSecond2(unit) {
  return 1e3 ** TIME_UNITS.indexOf(unit);
}
function doubtAbout(times, usual) {
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  if (first === last) return void 0;
  const unix = TIME_UNITS.find(
    (unit) => first / perSecond2(unit) > UNIX_SECONDS.from && last / perSecond2(unit) < UNIX_SECONDS.to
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
var range = mapping({ min: tokens, max: tokens }).refine(
  ({ min, max }) => min <= max,
  '"min" is above "max". Swap them.'
);
var length = union([tokens, range]).optional();
var SPEED_FORM = "expected a number from 0.001 to 1,000,000, such as 2 for twice as fast.";
var llm = mapping({
  api: oneOf(APIS).optional(),
  model: text.optional().describe("By default, the one model that the server lists."),
  "api-key": text.optional().describe("Sent as a bearer token, such as $API_KEY."),
  headers: headersSchema.optional(),
  "prompt-tokens": length.describe("The size of each synthetic prompt, with its chat template. Or {min, max}."),
  "prefix-tokens": tokens.optional().describe("A system message of this size that all requests share."),
  turns: wholeNumber(1, MOST_TURNS).optional().describe("Makes each iteration a conversation of this many requests."),
  inputs: wholeNumber(1, MOST_INPUTS).optional().describe("For embeddings: the texts in each request."),
  dataset: text.optional().describe("Prompts from a file: ShareGPT .json, .jsonl, or text with one a line."),
  trace: text.optional().describe("Replays a CSV or JSON Lines file with time, prompt_tokens and output_tokens."),
  speed: quotable(number(SPEED_FORM).min(1e-3, SPEED_FORM).max(1e6, SPEED_FORM)).optional().describe("How many times faster than it was recorded the trace is replayed."),
  "time-unit": oneOf(TIME_UNITS).optional().describe("The unit of the trace's times. By default its columns tell."),
  "max-prompt-tokens": tokens.optional().describe("Leaves out the longer prompts of a dataset or a trace."),
  "output-tokens": length.describe("Forces exactly this many output tokens. Or {min, max}."),
  "max-output-tokens": length.describe("A cap. The model may stop sooner. Or {min, max}."),
  seed: wholeNumber(0, 2 ** 32 - 1).optional().describe("Chooses other prompts and lengths, and is sent as the seed for sampling."),
  goodput: mapping({ ttft: duration.optional(), tpot: duration.optional(), latency: duration.optional() }).optional().describe("The targets that a request must meet to count towards goodput."),
  "extra-body": record(string(), unknown()).optional().describe("More fields for each request. Null removes one.")
});
var cohort = mapping({
  jobs: wholeNumber(1, MOST_CONCURRENCY).optional().describe("Requests released together. By default, the slots."),
  slots: wholeNumber(1, MOST_CONCURRENCY).optional().describe("Requests that the server works on at once."),
  context: wholeNumber(1, 1e9).optional().describe("The tokens that the engine holds for all its slots together.")
});
var LLM_KEYS = {
  llm: llm.optional().describe("Streamed requests to an OpenAI-compatible server."),
  cohort: cohort.optional().describe("Releases llm jobs together, to measure batching under overflow."),
  ...LOAD_KEYS
};
function measuresCache({ turns, prefixTokens }) {
  return turns > 1 || prefixTokens > 0;
}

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
    if (cached) {
      return [
        caution(
          "prompt-cache-used",
          `The server took ${formatPercent(cached / prompt)} of the prompt tokens (${cached} of ${prompt}) from its prompt cache, so ttft and prefill_rate look better than they are. Turn the cache off where the server is launched.`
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
function shortest(length2) {
  return typeof length2 === "number" ? length2 : length2.min;
}
function longest(length2) {
  return typeof length2 === "number" ? length2 : length2.max;
}
function drawLength(length2, random) {
  return shortest(length2) + Math.floor(random() * (longest(length2) - shortest(length2) + 1));
}

// src/workloads/llm/room.ts
function requireRoom2(promptTokens, outputTokens, context, advice) {
  if (context === void 0 || promptTokens + outputTokens <= context) return;
  throw new MeasurementError(
    `A request cannot fit its context: ${promptTokens} prompt and ${outputTokens} output tokens need ${promptTokens + outputTokens}, and it has ${context}. ${advice}`
  );
}
function requireRoomFor(server, request2, sizes) {
  const { capacity, dialect, templateTokens } = server;
  const { api, exactOutput, turns, prefixTokens } = request2;
  const context = capacity.requestContext;
  if (sizes === void 0) return;
  if (Array.isArray(sizes)) {
    for (const { line, promptTokens, outputTokens } of sizes) {
      const advice2 = `It is in line ${line} of the trace. Set "max-prompt-tokens" to leave out such requests, or give the server more context.`;
      requireRoom2(promptTokens, exactOutput ? outputTokens : 1, context, advice2);
    }
    return;
  }
  const cap = longest(request2.outputTokens);
  const output = api === "embeddings" ? 0 : exactOutput ? cap : 1;
  const eachLaterTurn = (dialect.cutsPrompts ? cap : output) + templateTokens + longest(sizes);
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
  if (slots !== (capacity.slots ?? slots)) {
    throw new MeasurementError(
      `"cohort.slots" is ${slots}, but the server has ${capacity.slots}. Remove "slots", or launch the server with ${slots}.`
    );
  }
  const { jobs = slots, context: engineContext = capacity.engineContext } = cohort2;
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
  if (!dialect.cutsPrompts || tokens2 === void 0) return;
  const { requestContext = Number.POSITIVE_INFINITY } = capacity;
  const least = question.leastTokens ?? wordsIn(plainText(question.messages));
  if (tokens2 >= inputs * requestContext) throw cutPromptError(tokens2);
  if (tokens2 >= least) return;
  const error = cutPromptError(tokens2);
  if (question.messages[0]?.role === "system")
    error.message += ` Or it left out the system message. ${TEMPLATE_ADVICE}.`;
  throw error;
}

// src/subject/server/readiness.ts
import { setTimeout as sleep3 } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

// src/subject/server/reachability.ts
import { connect } from "node:net";
var CONNECT_TIMEOUT_MS = 1e3;
function accepts(host, port) {
  return new Promise((resolve4) => {
    const socket = connect({ host: host.replace(/^\[|\]$/g, ""), port, timeout: CONNECT_TIMEOUT_MS });
    const finish = (accepted) => () => {
      socket.destroy();
      resolve4(accepted);
    };
    socket.once("connect", finish(true)).once("error", finish(false)).once("timeout", finish(false));
  });
}
async function loopbackHostOf(port) {
  for (const host of ["127.0.0.1", "[::1]"]) if (await accepts(host, port)) return host;
  return void 0;
}
async function objectionFrom(address2, timeout, signal, transport) {
  const connection = new Connection(address2.origin, timeout, transport);
  const close = () => connection.close();
  signal.addEventListener("abort", close);
  let status = 0;
  try {
    await connection.exchange(jsonRequest(address2), {
      onStatus(received) {
        status = received;
        throw new RequestFailure("The status is all that matters, and the body may never end.");
      },
      onData() {
      }
    });
  } catch (error) {
    if (!(error instanceof RequestFailure)) throw error;
    if (status === 0) return error instanceof RequestTimeout ? "it did not answer" : error.message;
  } finally {
    signal.removeEventListener("abort", close);
    await close();
  }
  if (status < 400) return void 0;
  return `it answered with status ${status}${status === 404 ? '. Check the path in "ready"' : ""}`;
}

// src/subject/server/readiness.ts
var SHORTEST_PAUSE_MS = 5;
var LONGEST_PAUSE_MS = 250;
var PAUSE_SHARE = 0.01;
var QUIET_SECONDS = 5;
var LONGEST_PROBE_SECONDS = 30;
function describeReadiness(ready) {
  if (ready === void 0) return "its port accepted connections";
  return typeof ready === "string" ? `${ready} was ready` : `its log matched /${ready.source}/`;
}
async function findListener(expected) {
  if ("port" in expected) {
    const host2 = await loopbackHostOf(expected.port);
    if (host2) return { url: `http://${host2}:${expected.port}` };
    return { objection: `nothing listens on port ${expected.port}. Make the server listen on $PORT, or set "port"` };
  }
  const { hostname, port, protocol, host } = new URL(expected.url);
  const isOpen = await accepts(hostname, Number(port || (protocol === "https:" ? 443 : 80)));
  return isOpen ? expected : { objection: `nothing accepts connections at ${host}. Start the server, or correct "url"` };
}
async function attempt({ ready, transport }, expected, options, secondsLeft) {
  if (ready instanceof RegExp && "log" in expected) {
    if (!ready.test(stripVTControlCharacters(expected.log.raw())))
      return { objection: `no line of its log matches /${ready.source}/` };
    return { url: `http://${await loopbackHostOf(expected.port) ?? "127.0.0.1"}:${expected.port}` };
  }
  const listener = await findListener(expected);
  if (typeof ready !== "string" || "objection" in listener) return listener;
  const address2 = resolveAddress(ready, listener.url, { ...options.env, PACENOTE_URL: listener.url });
  const isServer = new URL(address2.origin).port === new URL(listener.url).port;
  const way = openTransport({ ...transport, http2: isServer && transport.http2 }, options);
  const objection = await objectionFrom(address2, Math.min(secondsLeft, LONGEST_PROBE_SECONDS), options.signal, way);
  if (objection) return { objection: `when asked for ${ready}, ${objection}` };
  const isOwnPort = "port" in expected && new URL(address2.origin).port === String(expected.port);
  return isOwnPort ? { url: address2.origin } : listener;
}
function pauseBetweenLooks(startedAt) {
  const pause = PAUSE_SHARE * (performance.now() - startedAt);
  return sleep3(Math.min(Math.max(pause, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS));
}
async function waitUntilReady(server, expected, options, onDelay) {
  const { timeout } = server;
  const startedAt = performance.now();
  for (; ; ) {
    const result = await attempt(server, expected, options, Math.max(timeout - secondsSince(startedAt), 0.25));
    options.signal.throwIfAborted();
    if ("url" in result) return result.url;
    if (secondsSince(startedAt) >= timeout) {
      throw new MeasurementError(
        `The server was not ready after ${formatSpan(timeout)}: ${result.objection}. If it needs longer, raise "server.timeout".`
      );
    }
    if (secondsSince(startedAt) >= QUIET_SECONDS) onDelay(result.objection);
    await pauseBetweenLooks(startedAt);
  }
}

// src/workloads/llm/dialects.ts
import { randomUUID } from "node:crypto";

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
  const samples = (await api.metrics()).filter(({ name }) => gauges.includes(name));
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
    if (Array.isArray(slots)) return slots.some((slot) => slot?.is_processing);
    return anyAboveZero(api, "llamacpp:requests_processing", "llamacpp:requests_deferred");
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
    const length2 = await modelLength(api);
    return {
      slots: countIn(info2?.max_running_requests),
      engineContext: countIn(info2?.max_total_num_tokens),
      requestContext: length2 && length2 - SGLANG_RESERVE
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
  caveat: "KoboldCpp waits 350 ms before it streams, and then polls every 20 ms. So ttft includes that wait, tpot rests on an estimate of the tokens that were made during it, and itl is not the gap between tokens.",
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
  const vectors = Array.isArray(data) ? data.filter((entry) => isVector(entry?.embedding)).length : 0;
  if (vectors !== inputs) {
    const found2 = `${counted(vectors, "vector")} of numbers for ${counted(inputs, "input")}`;
    throw new RequestFailure(`the answer holds ${found2}${start.describe(secrets)}`);
  }
  const startedAt = dueAt ?? exchange.startedAt;
  const latency2 = secondsBetween(startedAt, exchange.endedAt);
  return { startedAt, latency: latency2, promptTokens: countIn(usage?.prompt_tokens), bytes };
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
  const { build, weights, digest } = await dialect.describe?.(api, model?.id) ?? {};
  const facts = {
    model: nameOf(weights ?? model?.root ?? model?.id),
    digest: textOf(digest),
    "parameter count": textOf(model?.meta?.n_params),
    "size in bytes": textOf(model?.meta?.size),
    build: textOf(build)
  };
  return Object.fromEntries(Object.entries(facts).flatMap(([name, value]) => value ? [[name, value]] : []));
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
    this.#sharedCache = measuresCache(benchmark.request) ? dialect.shareCache?.() : void 0;
  }
  static async meet(api, benchmark, target) {
    const { dialect: named, run } = target.server ?? {};
    const models = await listModels(api, target);
    const dialect = named ? DIALECTS[named] : await detectDialect(api, models[0]?.owned_by);
    const server = new _LlmServer(api, benchmark, target, dialect, chooseModel(benchmark.request, models, target));
    const launch = run === void 0 ? void 0 : { command: expand(run, target.env), env: target.env };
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
  request({ messages, outputTokens }) {
    const { request: request2 } = this.#benchmark;
    const streaming = { stream: true, stream_options: { include_usage: true }, max_tokens: outputTokens };
    const body = this.#body(messages, {
      ...request2.api !== "embeddings" && streaming,
      ...this.#sampling,
      ...this.#sharedCache ?? this.dialect.bypassCache?.(),
      ...request2.exactOutput && this.dialect.forceLength?.(outputTokens)
    });
    return jsonRequest(this.#api.address(PATHS[request2.api]), body);
  }
  countText(prompt) {
    return this.dialect.countText?.(this.#api, { model: this.model, prompt });
  }
  countChat(messages) {
    return this.dialect.countChat?.(this.#api, this.#body(messages));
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
  return later.reduce((sum, { length: length2 }) => sum + length2, system.length + text2.length);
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
    const { length: length2 } = plainText(messages);
    if (!this.#tokenizer) return length2 <= most * CHARACTERS_PER_TOKEN;
    return length2 <= most * MOST_CHARACTERS_PER_TOKEN && await this.#tokenizer.countPrompt(messages) <= most;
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
      bytes += followUps.reduce((sum, { text: text2 }) => sum + text2.length, prepared.request.body?.length ?? 0);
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
function drawnJobs(prompts, size, { turns, outputTokens }, { words, lengths }) {
  return async () => {
    const promptTokens = prompts.prefixTokens + drawLength(size, lengths);
    return {
      messages: messagesOf(await prompts.next(promptTokens, words), prompts.prefix),
      promptTokens: prompts.isCounted ? promptTokens : void 0,
      outputTokens: drawLength(outputTokens, lengths),
      followUps: Array.from({ length: turns - 1 }, () => ({
        text: prompts.text(drawLength(size, lengths), words),
        outputTokens: drawLength(outputTokens, lengths)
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
  constructor(words, starts, tokenizer, prefix) {
    this.#starts = starts;
    this.#words = words;
    this.#tokenizer = tokenizer;
    this.#checksLeft = tokenizer?.runsModel ? 0 : TRUSTED_AFTER;
    this.prefixTokens = prefix?.tokens ?? 0;
    this.prefix = prefix && this.text(prefix.tokens, prefix.random);
    this.#firstWords = words.map(([word, size]) => [word, this.prefixTokens + size]);
  }
  /** Without a tokenizer, a word stands for a token. `starts` holds how the prompts so far began. */
  static async countedBy(tokenizer, starts, prefix) {
    if (!tokenizer) return new _SyntheticPrompts(ONE_TOKEN_EACH, starts, void 0, prefix);
    const prompts = new _SyntheticPrompts(await pricedAfterSpace(tokenizer), starts, tokenizer, prefix);
    prompts.#firstWords = await priced(
      tokenizer.runsModel ? FEW_FIRST_WORDS : FIRST_WORDS,
      (word2) => tokenizer.countPrompt(messagesOf(word2, prompts.prefix))
    );
    const [word = "", size = 0] = prompts.#firstWords[0] ?? [];
    if (prefix && size <= await tokenizer.countPrompt(messagesOf(word))) throw droppedPrefixError();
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
    for (let attempt2 = 0, budget = Math.round(tokens2 * this.#scale); attempt2 < MOST_ATTEMPTS; attempt2++) {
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
function sourcesFor({ benchmark: { name, request: request2 }, visit }, stream) {
  return { words: seeded(name, request2.seed, stream + visit), lengths: seeded(request2.seed, stream) };
}
async function wordsWithPrefix(setting, tokenizer) {
  const { prefixTokens } = setting.benchmark.request;
  const prefix = prefixTokens ? { tokens: prefixTokens, random: sourcesFor(setting, "prefix").words } : void 0;
  return SyntheticPrompts.countedBy(tokenizer, setting.used.syntheticStarts, prefix);
}
async function syntheticJobs(setting, tokenizer, sizes) {
  const prompts = await wordsWithPrefix(setting, tokenizer);
  if (Array.isArray(sizes)) return (stream) => tracedJobs(prompts, sizes, sourcesFor(setting, stream));
  prompts.requirePossible(shortest(sizes));
  await prompts.rehearse(prompts.prefixTokens + longest(sizes), sourcesFor(setting, "rehearsal").words);
  return (stream) => drawnJobs(prompts, sizes, setting.benchmark.request, sourcesFor(setting, stream));
}
async function datasetJobs(setting, tokenizer, prompts) {
  const { name, request: request2 } = setting.benchmark;
  const prefix = request2.prefixTokens ? (await wordsWithPrefix(setting, tokenizer)).prefix : void 0;
  return (stream) => {
    const next = prompts.walk(seeded(name, request2.seed, "order"), stream === "warm-up");
    const { lengths } = sourcesFor(setting, stream);
    const outputTokens = () => drawLength(request2.outputTokens, lengths);
    return async () => {
      const { system, text: text2, later = [], isNumbered } = await next();
      return {
        messages: messagesOf(text2, [prefix, system].filter(Boolean).join("\n\n") || void 0),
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
    await sleep4(SETTLING_POLL_MS);
  }
}
function requireExact({ usage, ttft }, { promptTokens }) {
  if (!usage)
    throw new RequestFailure(
      'the server reported no usage, so its token counts cannot be checked. Upgrade it, or use "concurrency" instead'
    );
  if (usage.prompt !== promptTokens) {
    throw new RequestFailure(
      `the server counted ${counted(usage.prompt, "prompt token")} instead of ${promptTokens}. Use "api: completions", which adds no chat template`
    );
  }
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
    const failure = (step2) => (error) => {
      signal.throwIfAborted();
      if (!(error instanceof RequestFailure || error instanceof MeasurementError)) throw error;
      const cause = `The cohort failed, and its other jobs were cancelled. ${step2}: ${error.message.replace(/\.$/, "")}.`;
      throw new MeasurementError([cause, this.#doubt(server)].join(" ").trim());
    };
    try {
      await load.open().catch(failure("A job could not connect"));
      const releasedAt = performance.now();
      let started = 0;
      const result = await load.run({ iterations: plan.jobs }, async (connection) => {
        const fail = failure(`Job ${++started} of ${plan.jobs}`);
        try {
          const prepared = await queue.take();
          const answer = await readStream(connection, prepared.request, secrets, releasedAt);
          requireWholePrompt(server, prepared.job, answer.usage?.prompt);
          requireLength(answer, prepared.job, request2, server);
          requireExact(answer, plan);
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

// src/workloads/llm/chat-client.ts
function nextQuestion({ messages }, { text: reply, usage }, followUp) {
  const added = [
    { role: "assistant", content: reply },
    { role: "user", content: followUp.text }
  ];
  return {
    messages: [...messages, ...added],
    outputTokens: followUp.outputTokens,
    leastTokens: usage && usage.prompt + wordsIn(plainText(added))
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
    const answer = await readStream(connection, request2, this.#secrets, dueAt).catch((error) => {
      throw turn > 1 && error instanceof RequestFailure ? new RequestFailure(`in turn ${turn}, ${error.message}`) : error;
    });
    requireWholePrompt(this.#server, question, answer.usage?.prompt);
    if (!answer.isRefusal) requireLength(answer, question, this.#settings, this.#server);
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
    for (const delimiter of /time/i.test(line) ? SEPARATORS2 : []) {
      const columns = line.replaceAll('"', "").split(delimiter).map(columnName);
      const layout = layoutOf(columns);
      if (layout) return { index, delimiter, columns, layout };
    }
  }
  throw new TraceFault(`it has no header with the three columns. ${COLUMNS}`);
}
function readTable(lines) {
  const { index, delimiter, columns, layout } = findHeader(lines);
  const rows = [];
  const onRecord = (cells, { lines: read3 }) => {
    const line = index + 1 + read3;
    if (cells.slice(columns.length).some(Boolean))
      throw new TraceFault(`line ${line} has more cells than the header. Write numbers without commas`);
    const cellUnder = (column) => {
      const cell = cells[columns.indexOf(column)]?.trim() ?? "";
      return delimiter === "," ? cell : cell.replace(",", ".");
    };
    rows.push(rowOf(line, layout, cellUnder));
  };
  try {
    parse(lines.slice(index + 1).join("\n"), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      ltrim: delimiter !== "	",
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
    const divisor = perSecond2(unit ?? unitOf(rows));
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
    const send = this.#sender(prompts.warmUp, this.#client(server, new Recording(name)));
    const { passed, seconds } = await (this.#replay ? this.#warmUpInTurn(send) : this.#load.warmUp(warmup, send));
    this.#jobsPerSecond = passed && passed / seconds;
  }
  async measure(whole, attempt2) {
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
      () => this.#load.run(amount, this.#sender(queue, client), { attempt: attempt2 })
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
  async #warmUpInTurn(send) {
    const load = this.#api.load({ ...this.#benchmark, rate: void 0, concurrency: 1 });
    try {
      return await load.warmUp(this.#benchmark.warmup, send);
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
    targets: llm2.goodput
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
  const once3 = { iterations: 1 };
  if (cohort2) return { metrics: COHORT_METRICS, gates, warmup: once3, amount: once3, ignoresSharedCounts: true };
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
var llmKind = {
  name: "llm",
  key: "llm",
  keys: LLM_KEYS,
  textKeys: ["model", "api-key", "dataset", "trace"],
  needsExclusiveServer: true,
  serverKeys: ["metrics", "dialect"],
  startsProcesses: false,
  resolve(entry, { key, path, file, folder, environment, common }) {
    const loads = resolveLoads(key, entry.llm?.trace ? { ...entry, rate: [1] } : entry, path).map((load) => ({
      ...common(defaultsFor(entry, load.rate ? 1 : load.concurrency)),
      ...load
    }));
    if (!file.server)
      throw new ConfigProblem([...path, "llm"], '"llm" needs a server. Add "server" with "run" or "url".', true);
    const request2 = resolveLlm(entry, path, { environment, folder, hasSetup: file.setup !== void 0 });
    return loads.map((load) => requireMeasurable({ ...load, request: request2, cohort: entry.cohort }, path));
  },
  open: (benchmark, target) => new (benchmark.cohort ? CohortWorkload : LlmWorkload)(benchmark, target),
  workloadId(benchmark, result) {
    const id = shortHash(["llm", ...requestIdentity2(benchmark), ...loadIdentity(benchmark)]);
    return benchmark.cohort ? shortHash([id, result?.details?.jobs, result?.details?.promptTokens]) : id;
  },
  sensitiveParts: ({ request: { extraBody, headers } }) => ({ texts: [JSON.stringify(extraBody)], headers }),
  canBeShortened: () => false,
  loosenings: loadLoosenings,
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
  let lot = random() * group.reduce((sum, { weight = 0 }) => sum + weight, 0);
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
  once: trueOrFalse.optional().describe("Runs once for each virtual user, and is not timed."),
  save: record(string().regex(/^[A-Za-z_][\w-]*$/, 'expected a name of letters, digits, "_" and "-".'), source).optional().describe("Values for later steps, each from json.PATH or header.NAME."),
  think: union([duration, array(duration).length(2, "expected the shortest and the longest pause, such as [1s, 3s].")]).optional().describe("A pause after the step, or the ends of a range of pauses. Not timed."),
  weight: quotable(number().positive("expected a weight above 0.")).optional().describe("Of neighbouring steps with weights, each pass runs one."),
  gate: commonKeys.gate,
  limits: commonKeys.limits,
  threshold: percentage.optional().describe("The smallest change that matters.")
});
var SCENARIO_KEYS = {
  steps: record(text, step).optional().describe("The requests of one pass through a scenario, in order."),
  ...SENDING_KEYS
};
var { latency, checks, ttfb, connect: connect2, bytes_sent, bytes_received } = HTTP_METRICS;
var PASS_METRICS = {
  latency,
  throughput: { unit: "passes/s", better: "higher" },
  checks,
  connect: connect2,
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
  return Object.entries(steps).filter(([, { once: once3 }]) => !once3).map(([name, entry]) => ({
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
import { setTimeout as sleep5 } from "node:timers/promises";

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
        for (const text2 of textsIn(value)) this.#secrets.addOneOfMany(text2, isNamedSecret);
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
    const length2 = rate2 ? Math.min(source2.rows, concurrency) : concurrency;
    this.regular = Array.from({ length: length2 }, () => this.#add());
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
      if (pause > 0) await sleep5(pause * 1e3, void 0, { signal: this.#signal });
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
  measure(amount, attempt2) {
    return this.measureInBursts(amount, void 0, attempt2);
  }
  async measureInBursts(whole, pace, attempt2) {
    const tally = new PassTally(this.#benchmark.name, this.#benchmark.steps);
    const send = this.#scenario.sender("measured", tally);
    const result = await this.#watch.during(
      tally.whole,
      () => this.#load.run(whole, send, { pace, attempt: attempt2 }),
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

// src/workloads/tool/command-lines.ts
var ESCAPES = {
  SingleQuoted: (text2) => text2.replaceAll("'", `'\\''`),
  DoubleQuoted: (text2) => text2.replace(/["$`\\]/g, "\\$&")
};
function lineOf(command, insert) {
  const { end } = command.args.at(-1) ?? command.name ?? command;
  const words = argumentsOf(command).filter((word) => !/\s/.test(word));
  return { text: words.join(" "), withArguments: (more) => insert(end, ` ${more.map(shellQuote).join(" ")}`) };
}
function quotedLines({ args }, insert) {
  const parts = args.flatMap((word) => word.type === "Word" && word.parts || []);
  return parts.flatMap(({ type, text: text2, pos }) => {
    const escaped = ESCAPES[type];
    if (!escaped || !/\s/.test(text2)) return [];
    return linesIn(text2.slice(1, -1), (at, added) => insert(pos + 1 + at, escaped(added)));
  });
}
function linesIn(script2, insert) {
  const commands = commandsIn(script2);
  return [...commands.map((each) => lineOf(each, insert)), ...commands.flatMap((each) => quotedLines(each, insert))];
}
function commandLinesIn(script2) {
  return linesIn(script2, (at, text2) => script2.slice(0, at) + text2 + script2.slice(at));
}

// src/workloads/tool/filters.ts
var literal = (text2) => text2.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
function anyOf(names) {
  return [...new Set(names)].map(literal).join("|");
}
function ownName(name) {
  return name.replace(/( #\d+ of \d+| \[[^\]]*\])+$/, "");
}
function goPattern(name) {
  const path = /(?:^|\.)(Benchmark[^./]*(?:\/.*)?)$/.exec(name)?.[1] ?? name;
  const levels = path.replace(/-\d+$/, "").split("/");
  return `${levels.map((level) => `^${literal(level)}`).join("$/")}(-\\d+)?$`;
}
function plainPart(name) {
  return name.split(/[^\w :/-]/).sort((a, b) => b.length - a.length)[0] ?? name;
}
var FILTERS = [
  { sign: /\bgo test\b(?=.*-bench)/, argumentsFor: (names) => [["-bench", names.map(goPattern).join("|")]] },
  {
    sign: /\bcargo (?:\+\S+ )?bench\b(?!.*--no-run)/,
    argumentsFor: (names, line) => names.map((name) => [.../ --( |$)/.test(line) ? [] : ["--"], plainPart(name)])
  },
  {
    sign: /(?<!\b(?:install|add)\b.*)\bpytest\b(?![.-])/,
    argumentsFor: (names) => [["-k", names.map((name) => /(\w+)(?:\[.*)?$/.exec(name)?.[1] ?? name).join(" or ")]]
  },
  { sign: /--benchmark_(?:format|out)=/, argumentsFor: (names) => [[`--benchmark_filter=^(${anyOf(names)})$`]] },
  {
    sign: /\s-rf json\b/,
    argumentsFor: (names) => [[`^(${anyOf(names.map((name) => /^[\w.$]*/.exec(name)?.[0] ?? name))})$`]]
  },
  {
    sign: /\bvitest bench\b|--outputJson\b/,
    argumentsFor: (names) => [["-t", anyOf(names.map((name) => name.split(" > ").at(-1) ?? name))]]
  }
];
function withFilter(command, names) {
  const lines = commandLinesIn(command);
  for (const { sign, argumentsFor } of FILTERS) {
    const line = lines.find(({ text: text2 }) => sign.test(text2));
    if (!line) continue;
    const scripts = argumentsFor(names.map(ownName), line.text.slice(line.text.search(sign))).map(line.withArguments);
    return scripts.length === 1 ? scripts[0] : scripts.map((script2) => `( ${script2}
)`).join(" && ");
  }
  return void 0;
}

// src/workloads/tool/settings.ts
var RESULT_KEYS = {
  format: text.optional().describe("Read the command's results in this format, or auto, instead of timing it."),
  "result-file": text.optional().describe("The file in which the command leaves its results."),
  prefix: text.optional().describe("Text to put before each of the tool's benchmark names."),
  filter: script.optional().describe("The command that runs only the results in $PACENOTE_FILTER, a regular expression."),
  exact: oneOrMore(text).optional().describe("The tool's metrics that have no noise."),
  better: record(string(), oneOf(["lower", "higher"])).optional().describe("The direction of the tool's own metrics.")
};
var TOOL_KEYS = { ...COMMAND_KEYS, ...RESULT_KEYS };

// src/workloads/tool/tool-run.ts
import { closeSync as closeSync2, fstatSync, writeSync } from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/system/lock.ts
import { once as once2 } from "node:events";
import { rmSync } from "node:fs";
import { connect as connect3, createServer } from "node:net";
import { setTimeout as sleep6 } from "node:timers/promises";
var POLL_MS = 50;
function addressOf(name) {
  return `${process.platform === "linux" ? "\0" : `/tmp/${process.getuid?.()}-`}pacenote-lock-${shortHash(name)}`;
}
async function removeIfAbandoned(address2) {
  if (address2.startsWith("\0")) return;
  const socket = connect3(address2);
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
  for (; ; await sleep6(POLL_MS)) {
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
import { existsSync as existsSync3, renameSync, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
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
    const isFresh = existsSync3(path);
    if (isFresh) rmSync2(aside, { force: true });
    else if (existsSync3(aside)) renameSync(aside, path);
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
function resultsOf(parsed2, source2, { name, better, policy }) {
  if (parsed2.kind === "runs") {
    const [run, second] = parsed2.runs;
    if (!run || second)
      throw new InputError(`${source2} is a history, not one result. Store it with "pacenote import".`);
    return { benchmarks: run.benchmarks, notes: parsed2.notes.map(readNote) };
  }
  const { results } = parsed2;
  const benchmarks = results.benchmarks().map(withTypedNotes);
  if (!policy.limits?.length && !policy.off?.length) requireDirection(benchmarks, source2, better);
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
  const path = resolve3(scope.options.cwd, file);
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
    const printed = text2.trim() === "" ? scope.log.raw() : text2;
    try {
      return settle(
        scope,
        exit,
        () => resultsOf(parseResults(printed, source2, benchmark.format, scope.options.secrets), source2, benchmark)
      );
    } catch (error) {
      if (!(error instanceof MeasurementError) || printed !== text2) throw error;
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
  return withLock(realPathOf(resolve3(cwd, resultFile)), signal, () => fromFile(scope, benchmark, resultFile));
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
    for (const more = allowance(amount); more(); this.finished++) {
      await runPrepare(this.#scope, this.#benchmark);
      const { benchmarks, notes } = await runTool(this.#scope, this.#benchmark);
      benchmarks.find(({ state }) => state === "ok")?.notes.push(...notes);
      const names = numberRepeats(benchmarks.map(({ name }) => this.#scope.options.secrets.scrub(name)));
      for (const [index, benchmark] of benchmarks.entries())
        recordings.push(this.#record({ ...benchmark, name: names[index] ?? "" }));
    }
    return recordings;
  }
  close() {
    return this.#scope.close();
  }
  #record({ name, error, metrics, details, notes }) {
    const { prefix = "" } = this.#benchmark;
    const { secrets } = this.#scope.options;
    const recording = new Recording(prefix + name);
    const scrubbed = details && JSON.parse(JSON.stringify(details), (_, value) => typeof value === "string" ? secrets.scrub(value) : value);
    recording.details = prefix ? { ...scrubbed, formerNames: void 0 } : scrubbed;
    recording.error = error;
    recording.notes.push(...notes);
    for (const { summary, samples: kept = [], ...given } of metrics) {
      const values = kept.length > 0 && kept.length >= (summary.n ?? 0) ? kept : void 0;
      const samples = new Samples();
      for (const value of values ?? [summary[centralStatistic(summary)] ?? Number.NaN]) samples.push(value);
      const better = this.#benchmark.better[given.name] ?? given.better;
      const exact = this.#benchmark.exact.includes(given.name) || given.exact;
      recording.readings.set(given.name, {
        definition: { ...given, better, exact },
        samples,
        reported: values ? void 0 : summary
      });
    }
    return recording;
  }
};

// src/workloads/tool/kind.ts
var DEFAULTS4 = { warmup: { iterations: 0 }, amount: { iterations: 1 }, ignoresSharedCounts: true };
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
  const { prefix = "", command, filter } = benchmark;
  if (!target.cases) return new ToolWorkload(benchmark, target);
  const names = target.cases.map((name) => name.slice(prefix.length));
  const env = { ...target.env, PACENOTE_FILTER: anyOf(names), PACENOTE_NAMES: names.join("\n") };
  return new ToolWorkload(
    { ...benchmark, command: filter ?? withFilter(command, names) ?? command },
    { ...target, env }
  );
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
    const { "result-file": resultFile, prefix, filter, exact = [], better = {} } = entry;
    const format = formatOf(entry, context.path);
    return [
      {
        ...resolveCommand(entry, context, DEFAULTS4),
        format,
        resultFile,
        prefix: prefix?.normalize(),
        filter,
        exact,
        better
      }
    ];
  },
  open: openTool,
  canRunCases: ({ command, filter }) => (filter ?? withFilter(command, [""])) !== void 0,
  // The tool names its own benchmarks, whichever command line ran them.
  workloadId: () => void 0,
  sensitiveParts: ({ command, filter }) => ({ texts: [command, filter] }),
  namedMetrics: ({ exact, better }) => [
    ...exact.map((metric) => ["exact", metric]),
    ...Object.keys(better).map((metric) => ["better", metric])
  ],
  loosenings: (before, now) => [
    ...Object.keys({ ...before.better, ...now.better }).filter((metric) => before.better[metric] !== now.better[metric]).map((metric) => `\`better\` differs for \`${metric}\``),
    ...before.exact.filter((metric) => !now.exact.includes(metric)).map((metric) => `\`${metric}\` is no longer \`exact\``)
  ],
  tightened: (before, now) => ({ ...now, better: before.better, exact: [.../* @__PURE__ */ new Set([...before.exact, ...now.exact])] }),
  canBeShortened: () => true
};

// src/workloads/kinds.ts
var KINDS = [toolKind, commandKind, httpKind, scenarioKind, llmKind];
function kindOf(benchmark) {
  return KINDS.find(({ name }) => name === benchmark.kind);
}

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

// src/subject/server/slot.ts
var ServerSlot = class {
  /** Present while it is ready. */
  server;
  /** Why the server did not start. It is not tried again. */
  failure;
  /** One for each launch so far. */
  startUps = [];
  #context;
  #checkout;
  #adjust;
  constructor(context, checkout, adjust) {
    this.#context = context;
    this.#checkout = checkout;
    this.#adjust = adjust;
  }
  /** Does nothing when the server is already up. */
  async launch() {
    if (this.server || this.failure !== void 0) return;
    this.server = this.#checkout.newServer(this.#adjust);
    if (!this.server) return;
    this.startUps.push(this.server.startUp);
    this.#context.onEvent({ type: "step", text: "Waiting for the server" });
    try {
      await this.server.start((objection) => this.#checkout.explainWait(objection));
    } catch (error) {
      if (!(error instanceof MeasurementError)) throw error;
      this.failure = await this.explainAndRetire(error);
    }
  }
  /** A server that failed one benchmark may be dead, or still busy with its requests, so the next gets a new one. */
  async explainAndRetire(error) {
    const explanation = await this.server?.explain(error) ?? error.message;
    await this.stop();
    return explanation;
  }
  async stop() {
    const { server } = this;
    this.server = void 0;
    const note = await server?.stop();
    if (note) this.#context.notes.push(caution("server-stop-failed", note));
  }
};

export {
  ScriptFailure,
  endingOf,
  describeEnding,
  supervise,
  runScript,
  runPrepare,
  runCleanUp,
  tryLock,
  loopbackHostOf,
  resolveAddress,
  describeReadiness,
  waitUntilReady,
  Recording,
  findPerl,
  lcg,
  LATE_MS,
  learnSecretColumns,
  KINDS,
  kindOf,
  ownCpuSecondsOf,
  cpuSecondsOf,
  ServerSlot
};
