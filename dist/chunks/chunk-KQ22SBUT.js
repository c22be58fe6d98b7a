// src/model/variables.ts
var REFERENCE = /\$(?:\$|\{(\w+)\}|([A-Z_][A-Z0-9_]*)\b)/g;
function expand(text, environment) {
  return text.replace(
    REFERENCE,
    (whole, braced, bare) => whole === "$$" ? "$" : environment[braced ?? bare ?? ""] ?? ""
  );
}
var URL_SAFE = /^(?:[\w.~-]|%[0-9a-f]{2})*$/i;
function encodedBetween(before, value, after) {
  const isParameter = /\?(?:.*&)?[^&=]*=[^&]*$/.test(before);
  const isLogin = /^\w+:\/\/[^/?@]*$/.test(before) && /^[^/?]*@/.test(after);
  if (!isParameter && !isLogin) return before === "" ? value : value.replace(/[#\\\t]/g, encodeURIComponent);
  const encode = (part) => URL_SAFE.test(part) ? part : encodeURIComponent(part);
  const isWholeLogin = isLogin && before.endsWith("//");
  return isWholeLogin ? value.split(":").map(encode).join(":") : encode(value);
}
function expandAddress(text, environment) {
  let address = "";
  let position = 0;
  for (const { index, 0: reference } of text.matchAll(REFERENCE)) {
    address += text.slice(position, index);
    position = index + reference.length;
    address += reference === "$$" ? "$" : encodedBetween(address, expand(reference, environment), text.slice(position));
  }
  return address + text.slice(position);
}
function expandAll(values, environment) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(value, environment)]));
}
function variablesIn(text) {
  return [...text.matchAll(REFERENCE)].flatMap(([, braced, bare]) => braced ?? bare ?? []);
}

export {
  expand,
  expandAddress,
  expandAll,
  variablesIn
};
