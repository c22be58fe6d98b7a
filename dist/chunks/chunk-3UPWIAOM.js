import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RATIO
} from "./chunk-5OSLVOOU.js";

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
function threeDigits(value) {
  if (Math.abs(value) >= 99.95 || Number.isInteger(value)) return Math.round(value).toLocaleString("en-US");
  return value.toPrecision(3);
}
function onScale(value, scale, baseUnit) {
  if (value === 0) return `0 ${baseUnit}`;
  const rounded = Math.abs(Number(value.toPrecision(3)));
  const [size, name] = scale.find(([step]) => rounded >= step) ?? scale.at(-1) ?? [1, baseUnit];
  return `${threeDigits(Number((value / size).toPrecision(12)))} ${name}`;
}
function formatValue(value, unit) {
  if (unit === "s") return onScale(value, TIME, "s");
  if (unit === "B") return onScale(value, SIZE, "B");
  if (unit === "B/s") return `${onScale(value, SIZE, "B")}/s`;
  if (unit === RATIO) return `${Number((value * 100).toPrecision(5))}%`;
  return `${threeDigits(value)} ${unit}`.trimEnd();
}
function formatPercent(fraction) {
  const percent = Math.abs(fraction) * 100;
  return `${percent >= 9.95 ? Math.round(percent).toLocaleString("en-US") : Number(percent.toFixed(1))}%`;
}
function formatSignedPercent(fraction) {
  const size = formatPercent(fraction);
  if (size === "0%") return size;
  return `${fraction < 0 ? "-" : "+"}${size}`;
}
function formatSpan(seconds) {
  if (seconds < 0.1) return `${Math.round(seconds * 1e3)} ms`;
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  if (seconds < 120) return `${Math.round(seconds)} s`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}
function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}
function clipped(text, most) {
  return text.length > most ? `${text.slice(0, most - 1)}\u2026` : text;
}

export {
  formatValue,
  formatPercent,
  formatSignedPercent,
  formatSpan,
  counted,
  clipped
};
