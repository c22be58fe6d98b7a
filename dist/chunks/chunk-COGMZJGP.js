// src/model/units.ts
var SECONDS = {
  ps: 1e-12,
  ns: 1e-9,
  us: 1e-6,
  \u00B5s: 1e-6,
  \u03BCs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  min: 60,
  h: 3600,
  hr: 3600,
  day: 86400
};
var BYTES = {
  B: 1,
  kB: 1e3,
  KB: 1e3,
  MB: 1e6,
  GB: 1e9,
  TB: 1e12,
  KiB: 2 ** 10,
  MiB: 2 ** 20,
  GiB: 2 ** 30,
  TiB: 2 ** 40
};
var RATIO = "ratio";
var SPELLINGS = {
  picosecond: "ps",
  nanosecond: "ns",
  nsec: "ns",
  microsecond: "us",
  usec: "us",
  \u00B5sec: "us",
  \u03BCsec: "us",
  millisecond: "ms",
  msec: "ms",
  second: "s",
  sec: "s",
  minute: "min",
  min: "min",
  hour: "h",
  byte: "B",
  kilobyte: "kB",
  megabyte: "MB",
  gigabyte: "GB",
  terabyte: "TB",
  percent: "%"
};
function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key] : void 0;
}
function symbolOf(unit) {
  return lookUp(SPELLINGS, unit.toLowerCase().replace(/s$/, "")) ?? unit;
}
function secondsPer(unit) {
  return lookUp(SECONDS, symbolOf(unit));
}
function bytesPer(unit) {
  return lookUp(BYTES, symbolOf(unit));
}
function scaled(value, factor) {
  return factor === 1 ? value : Number((value * factor).toPrecision(15));
}
function normalise(value, unit) {
  if (symbolOf(unit) === "%") return { value: scaled(value, 0.01), unit: RATIO };
  const seconds = secondsPer(unit);
  if (seconds) return { value: scaled(value, seconds), unit: "s" };
  const bytes = bytesPer(unit);
  if (bytes) return { value: scaled(value, bytes), unit: "B" };
  const slash = unit.lastIndexOf("/");
  const period = slash < 0 ? void 0 : secondsPer(unit.slice(slash + 1));
  if (!period) return { value, unit };
  const counted2 = unit.slice(0, slash);
  const size = bytesPer(counted2);
  return { value: scaled(value, (size ?? 1) / period), unit: `${size ? "B" : counted2}/s` };
}
function parseQuantity(text) {
  const [, number, unit = ""] = /^(-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([\p{L}%/][\p{L}/_-]*)?$/iu.exec(text.trim()) ?? [];
  return number !== void 0 && Number.isFinite(Number(number)) ? normalise(Number(number), unit) : void 0;
}
function parseDuration(text) {
  const parts = text.trim().split(new RegExp("(?<=\\p{L})\\s*(?=\\d)", "u")).map(parseQuantity);
  let total = 0;
  for (const part of parts) {
    if (part?.unit !== "s" || part.value < 0) return void 0;
    total += part.value;
  }
  return total;
}
function parsePercentage(text) {
  const quantity = parseQuantity(text);
  return quantity?.unit === RATIO && quantity.value >= 0 ? quantity.value : void 0;
}
function unitFits(bound, unit) {
  if (bound.unit === "") return unit === RATIO ? bound.value <= 1 : unit !== "s";
  const countsPerSecond = (name) => name.endsWith("/s") && name !== "B/s";
  return bound.unit === unit || countsPerSecond(bound.unit) && countsPerSecond(unit);
}
function isTimeOrRate(unit) {
  return unit === "s" || unit.endsWith("/s");
}

// src/model/format.ts
var TIME = [
  [1, "s"],
  [1e-3, "ms"],
  [1e-6, "\xB5s"],
  [1e-9, "ns"]
];
var SIZE = [
  [1e12, "TB"],
  [1e9, "GB"],
  [1e6, "MB"],
  [1e3, "kB"],
  [1, "B"]
];
function grouped(whole) {
  return Math.abs(whole) < 1e3 ? String(whole) : whole.toLocaleString("en-US");
}
function threeDigits(value) {
  if (Math.abs(value) >= 99.95 || Number.isInteger(value)) return grouped(Math.round(value));
  return value.toPrecision(3);
}
function onScale(value, scale, baseUnit) {
  if (value === 0) return `0 ${baseUnit}`;
  const rounded = Math.abs(Number(value.toPrecision(3)));
  const [size, name] = scale.find(([step]) => rounded >= step) ?? scale.at(-1) ?? [1, baseUnit];
  return `${threeDigits(Number((value / size).toPrecision(12)))} ${name}`;
}
function digitsShown(unit) {
  return unit === RATIO ? 5 : 3;
}
function formatValue(value, unit) {
  if (unit === "s") return onScale(value, TIME, "s");
  if (unit === "B") return onScale(value, SIZE, "B");
  if (unit === "B/s") return `${onScale(value, SIZE, "B")}/s`;
  if (unit === "/s") return `${threeDigits(value)}/s`;
  if (unit === RATIO) return `${Number((value * 100).toPrecision(digitsShown(unit)))}%`;
  return `${threeDigits(value)} ${unit}`.trimEnd();
}
function signed(value, unit) {
  return `${value < 0 ? "-" : "+"}${formatValue(Math.abs(value), unit)}`;
}
function formatPercent(fraction) {
  const percent = Math.abs(fraction) * 100;
  return `${percent >= 9.95 ? grouped(Math.round(percent)) : Number(percent.toFixed(1))}%`;
}
function formatSignedPercent(fraction) {
  const size = formatPercent(fraction);
  if (size === "0%") return size;
  return `${fraction < 0 ? "-" : "+"}${size}`;
}
function formatExactPercent(fraction) {
  const usual = formatSignedPercent(fraction);
  if (usual !== "0%" || fraction === 0) return usual;
  return fraction.toLocaleString("en-US", { style: "percent", maximumSignificantDigits: 1, signDisplay: "always" });
}
function formatSpan(seconds) {
  if (seconds < 0.1) return `${Math.round(seconds * 1e3)} ms`;
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  if (seconds < 120) return `${Math.round(seconds)} s`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}
function counted(count, noun, plural = `${noun}s`) {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}
function clipped(text, most) {
  return text.length > most ? `${text.slice(0, most - 1)}\u2026` : text;
}

export {
  RATIO,
  scaled,
  normalise,
  parseQuantity,
  parseDuration,
  parsePercentage,
  unitFits,
  isTimeOrRate,
  digitsShown,
  formatValue,
  signed,
  formatPercent,
  formatSignedPercent,
  formatExactPercent,
  formatSpan,
  counted,
  clipped
};
