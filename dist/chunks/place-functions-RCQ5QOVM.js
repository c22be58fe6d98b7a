import {
  functionKey
} from "./chunk-SUDM6T4X.js";
import {
  askGit
} from "./chunk-EYIOZWDB.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-NL5Z7IYY.js";
import {
  orEmpty
} from "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/app/steps/place-functions.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";

// src/git/edited-lines.ts
async function listSourceFiles(context, files) {
  const words = ["--literal-pathspecs", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...files];
  return (await askGit(context, ...words))?.split("\0");
}
async function editedLines(context, commit, file) {
  if (await askGit(context, "cat-file", "-e", `${commit}:./${file}`) === void 0)
    return [{ first: 1, last: Number.POSITIVE_INFINITY }];
  const flags = ["--unified=0", "--inter-hunk-context=0", "--no-color", "--no-ext-diff", "--no-textconv"];
  const diff = await askGit(context, "--literal-pathspecs", "diff", ...flags, commit, "--", file) ?? "";
  return [...diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, start, count = "1"]) => {
    const first = Number(start);
    return count === "0" ? { first: first + 0.5, last: first + 0.5 } : { first, last: first + Number(count) - 1 };
  });
}

// src/model/function-lines.ts
var CONTINUES = /^\s*([{)]|where\b)/;
var SAYS_NOTHING = /^\s*($|#|\/\/|\/?\*|\w+:$)/;
var CLOSES = /^\s*([}\]]|end\b)/;
function indentOf(line) {
  return line.search(/\S/);
}
function ownNameOf(name) {
  const bare = name.replace(/<.*>|\[.*\]/, "").replace(/(?<=\w)\(.*$|\.func[\d.]+$/, "");
  return /[\w$]+$/.exec(bare)?.[0];
}
function functionLines(lines, name, line) {
  const own = ownNameOf(name);
  let [first, indent] = [line, Number.POSITIVE_INFINITY];
  for (let at = line; at >= 1 && indent > 0; at--) {
    const text = lines[at - 1] ?? "";
    if (SAYS_NOTHING.test(text) || CONTINUES.test(text) || CLOSES.test(text) || indentOf(text) >= indent) continue;
    indent = indentOf(text);
    if (own !== void 0 && text.split(/[^\w$]+/).includes(own)) first = at;
  }
  const outer = indentOf(lines[first - 1] ?? "");
  let last = first;
  for (let at = first + 1; at <= lines.length; at++) {
    const text = lines[at - 1] ?? "";
    if (SAYS_NOTHING.test(text)) continue;
    if (indentOf(text) <= outer && !CONTINUES.test(text))
      return { first, last: CLOSES.test(text) && indentOf(text) === outer ? at : last };
    last = at;
  }
  return { first, last };
}

// src/verdict/profile/callers.ts
function mainCaller(callee, { base = [], head }, isInRepository) {
  const callers = /* @__PURE__ */ new Map();
  let whole = 0;
  const count = (stacks, sign) => {
    for (const { frames, amount } of stacks) {
      const last = frames.at(-1);
      if (!last || functionKey(last) !== functionKey(callee)) continue;
      whole += sign * amount;
      const frame = frames.findLast(isInRepository);
      if (!frame) continue;
      const known = callers.get(functionKey(frame));
      callers.set(functionKey(frame), { frame, amount: (known?.amount ?? 0) + sign * amount });
    }
  };
  count(head, 1);
  count(base, -1);
  const [first] = [...callers.values()].sort((a, b) => b.amount - a.amount);
  return first && whole > 0 && first.amount > whole / 2 ? first.frame : void 0;
}

// src/app/steps/place-functions.ts
function sampledLines(wanted, stacks) {
  const byLine = /* @__PURE__ */ new Map();
  for (const { frames, amount } of stacks) {
    const line = frames.findLast((frame) => functionKey(frame) === functionKey(wanted))?.line;
    if (line !== void 0) byLine.set(line, (byLine.get(line) ?? 0) + amount);
  }
  return [...byLine].sort((a, b) => b[1] - a[1]);
}
function placeIn({ lines, edits }, frame, head) {
  const { name, file } = frame;
  const ranges = sampledLines(frame, head).filter(([line]) => line <= lines.length).map(([line]) => functionLines(lines, name, line));
  const edited = ranges.find(({ first, last }) => edits.some((edit) => edit.first <= last && edit.last >= first));
  return { name, file, line: (edited ?? ranges[0])?.first, touched: edited && true };
}
function allocatingLine({ lines, edits }, frame, head, added) {
  const all = sampledLines(
    frame,
    head.filter(({ frames }) => functionKey(frames.at(-1) ?? frame) === functionKey(frame))
  ).filter(([line]) => line <= lines.length);
  const isEdited = (line) => edits.some(({ first, last }) => first <= line && line <= last);
  return (all.find(([line, amount]) => amount >= added / 2 && isEdited(line)) ?? all[0])?.[0];
}
async function placeFunctions(context, functions, stacks, baseCommit, isMemory) {
  const own = [
    ...new Set(stacks.head.flatMap(({ frames }) => frames.flatMap(({ file, isOwn }) => isOwn ? file : [])))
  ];
  const sources = new Set(own.length > 0 && await listSourceFiles(context, own) || own);
  const isInRepository = ({ file, line, isOwn }) => !!isOwn && line !== void 0 && sources.has(file);
  const files = /* @__PURE__ */ new Map();
  const place = async (frame) => {
    const file = files.get(frame.file) ?? {
      lines: orEmpty(() => readFileSync(join(context.cwd, frame.file), "utf8")).split(/\r?\n/),
      edits: baseCommit === void 0 ? [] : await editedLines(context, baseCommit, frame.file)
    };
    files.set(frame.file, file);
    return placeIn(file, frame, stacks.head);
  };
  const placed = [];
  for (const { frame, ...times } of functions) {
    if (isInRepository(frame)) {
      const start = await place(frame);
      const source = isMemory ? files.get(frame.file) : void 0;
      const line = source && allocatingLine(source, frame, stacks.head, times.change?.estimate ?? 0);
      placed.push({ ...start, line: line ?? start.line, ...times });
    } else {
      const caller = mainCaller(frame, stacks, isInRepository);
      placed.push({ name: frame.name, file: frame.file, ...times, caller: caller && await place(caller) });
    }
  }
  return placed;
}
export {
  placeFunctions
};
