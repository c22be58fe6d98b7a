// src/report/sparkline.ts
var BARS = [..."\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"];
var SMALLEST_SPAN = 0.1;
function sparkline(values) {
  if (values.length < 3) return "";
  const least = Math.min(...values);
  const span = Math.max(Math.max(...values) - least, Math.abs(least) * SMALLEST_SPAN) || 1;
  return values.map((value) => BARS[Math.round((value - least) / span * (BARS.length - 1))]).join("");
}

export {
  BARS,
  sparkline
};
