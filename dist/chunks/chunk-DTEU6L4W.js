// src/probes/counters/callgrind-costs.ts
import { readFileSync } from "node:fs";
var TABLES = {
  ...{ ob: "ob", cob: "ob", fn: "fn", cfn: "fn" },
  ...{ fl: "fl", fi: "fl", fe: "fl", cfi: "fl", cfl: "fl" }
};
function* costsIn(path) {
  const names = /* @__PURE__ */ new Map();
  const current = { ob: "", fn: "", fl: "" };
  let [source, isCall] = ["", false];
  for (const line of readFileSync(path, "utf8").split("\n")) {
    if (/^\d/.test(line)) {
      const [position = 0, instructions = 0] = line.split(" ").map(Number);
      const { fn: name, ob: object, fl } = current;
      if (!isCall && instructions > 0)
        yield { name, object, file: source, isInlined: fl !== source, position, instructions };
      isCall = false;
      continue;
    }
    isCall = line.startsWith("calls=");
    const [, key = "", id, given] = /^(\w+)=(\(\d+\)) ?(.+)?$/.exec(line) ?? [];
    const table = TABLES[key];
    if (!table) continue;
    if (given !== void 0) names.set(table + id, given);
    if (!key.startsWith("c")) current[table] = names.get(table + id) ?? "";
    if (key === "fn") source = current.fl;
  }
}

export {
  costsIn
};
