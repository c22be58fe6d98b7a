// src/model/note.ts
var SEVERITIES = ["warning", "caution", "info"];
var WARNING = "Warning: ";
var UNKNOWN_CODE = "unknown";
function withoutFigures(text) {
  return text.replace(new RegExp("[+-]?\\d[\\d.,]*(?: \\p{L}+)?", "gu"), "");
}
var Note = class _Note {
  /** The same for all notes that say the same thing, whatever their figures. */
  code;
  severity;
  text;
  constructor(code, severity, text) {
    this.code = code;
    this.severity = severity;
    this.text = text;
  }
  /** What it is merged by. A note that was read from a file has lost its code, so only its text can tell. */
  get topic() {
    return this.code === UNKNOWN_CODE ? withoutFigures(this.text) : this.code;
  }
  withText(text) {
    return new _Note(this.code, this.severity, text);
  }
  toJSON() {
    return this.severity === "warning" ? WARNING + this.text : this.text;
  }
};
function warning(code, text) {
  return new Note(code, "warning", text);
}
function caution(code, text) {
  return new Note(code, "caution", text);
}
function info(code, text) {
  return new Note(code, "info", text);
}
function readNote(text) {
  return text.startsWith(WARNING) ? warning(UNKNOWN_CODE, text.slice(WARNING.length)) : info(UNKNOWN_CODE, text);
}
function withoutRepeats(notes) {
  return [...new Map(notes.map((note) => [note.toJSON(), note])).values()];
}
function bySeverity(notes) {
  return notes.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

export {
  withoutFigures,
  warning,
  caution,
  info,
  readNote,
  withoutRepeats,
  bySeverity
};
