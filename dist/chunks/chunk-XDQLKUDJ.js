// src/model/series-selector.ts
var LABEL = /([A-Za-z_]\w*)\s*=\s*"((?:[^"\\]|\\.)*)"/g;
function labelsIn(text) {
  return new Map([...text.matchAll(LABEL)].map(([, name = "", value = ""]) => [name, value]));
}
function parseSeries(text) {
  const [, name, labels = "", perRequest] = /^([A-Za-z_:][\w:]*)(?:\{(.*)\})?(\/request)?$/.exec(text) ?? [];
  if (name === void 0 || !/^[\s,]*$/.test(labels.replace(LABEL, ""))) return void 0;
  return { name, labels: labelsIn(labels), isPerRequest: perRequest !== void 0 };
}

export {
  labelsIn,
  parseSeries
};
