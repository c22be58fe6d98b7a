import {
  requireRecentGit
} from "./chunks/chunk-VCFYXUOX.js";
import {
  runBenchmarks
} from "./chunks/chunk-VV2GSQ6Z.js";
import {
  findTrend
} from "./chunks/chunk-YKU5B2LW.js";
import "./chunks/chunk-ITCIH5N7.js";
import {
  rankVersus
} from "./chunks/chunk-5YO7EHTA.js";
import "./chunks/chunk-RHODZVPF.js";
import "./chunks/chunk-2SDF2RFQ.js";
import "./chunks/chunk-VXFXYYOK.js";
import {
  compareResults
} from "./chunks/chunk-IMQVMXZR.js";
import "./chunks/chunk-WOPOLTHC.js";
import "./chunks/chunk-E5H24ORL.js";
import "./chunks/chunk-7FAJXTKQ.js";
import "./chunks/chunk-HOOUJMOM.js";
import "./chunks/chunk-CDNVXICZ.js";
import "./chunks/chunk-PWKZUCJT.js";
import "./chunks/chunk-PTZZU6EV.js";
import "./chunks/chunk-3COWWW3G.js";
import "./chunks/chunk-IBEXJKW5.js";
import "./chunks/chunk-KLPPQQCQ.js";
import "./chunks/chunk-I2YRGQWE.js";
import "./chunks/chunk-4R5FK3DK.js";
import "./chunks/chunk-EU6LYL6C.js";
import "./chunks/chunk-YUJEREI4.js";
import "./chunks/chunk-6KXQENFK.js";
import "./chunks/chunk-RIEDYP2Q.js";
import "./chunks/chunk-KKAHN65R.js";
import "./chunks/chunk-DRG2DBP3.js";
import "./chunks/chunk-HDMZN5M4.js";
import "./chunks/chunk-DQGR5BS5.js";
import "./chunks/chunk-4C3ZBONL.js";
import {
  bisect
} from "./chunks/chunk-HFFQLNFB.js";
import "./chunks/chunk-2MGN3N3K.js";
import "./chunks/chunk-IGNLVW5V.js";
import {
  describeIssue,
  problemsIn
} from "./chunks/chunk-LWI3CSVC.js";
import "./chunks/chunk-V4EFKG24.js";
import "./chunks/chunk-NAJF2ZKC.js";
import "./chunks/chunk-KNKVO4NW.js";
import "./chunks/chunk-MPZ3L7KT.js";
import "./chunks/chunk-Y3LA35S7.js";
import "./chunks/chunk-NBZPVA7R.js";
import "./chunks/chunk-7XME4STG.js";
import "./chunks/chunk-576DBXGS.js";
import {
  duration,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  text,
  wholeNumber
} from "./chunks/chunk-IWADWYEQ.js";
import "./chunks/chunk-25KYURO4.js";
import "./chunks/chunk-PQER7YHA.js";
import "./chunks/chunk-RBN2PJPW.js";
import "./chunks/chunk-G4SSGRIH.js";
import "./chunks/chunk-LRSMN7N4.js";
import "./chunks/chunk-47TZOBXE.js";
import "./chunks/chunk-YNO227XD.js";
import "./chunks/chunk-KMRFYO6H.js";
import "./chunks/chunk-7QBSUPIN.js";
import "./chunks/chunk-REMR6CMF.js";
import "./chunks/chunk-K4KZS2RJ.js";
import "./chunks/chunk-MIO257XD.js";
import "./chunks/chunk-M5CVIPGK.js";
import "./chunks/chunk-E2NOL2PG.js";
import "./chunks/chunk-KVNPIPKS.js";
import "./chunks/chunk-WENVUXNN.js";
import "./chunks/chunk-OVGRLGN3.js";
import {
  HISTORY_FORMS,
  parseHistoryAddress
} from "./chunks/chunk-B6QLSXDA.js";
import {
  FAIL_ON
} from "./chunks/chunk-WH7BC3NF.js";
import "./chunks/chunk-S6RAOLXD.js";
import {
  secretsIn
} from "./chunks/chunk-6J53NU5U.js";
import "./chunks/chunk-TNJ6HU24.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-YQFEM42K.js";
import "./chunks/chunk-RX45T66K.js";
import "./chunks/chunk-OPP474BY.js";
import "./chunks/chunk-AYXYOZWD.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-GUKCP6A5.js";
import "./chunks/chunk-HAJFUGSI.js";
import "./chunks/chunk-6E76273Y.js";
import "./chunks/chunk-MC7RZVRW.js";
import "./chunks/chunk-O52QSB6R.js";
import "./chunks/chunk-2U7L4RXY.js";
import "./chunks/chunk-VKUIXVS3.js";
import "./chunks/chunk-BATI6RFQ.js";
import "./chunks/chunk-TE4LTQLW.js";
import {
  DEFAULT_DATABASE,
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-QTVSI6IQ.js";
import {
  COMMENT_MODES
} from "./chunks/chunk-PZTVGRAX.js";
import {
  MOST_ITERATIONS,
  SHARD_FORM,
  parseShard
} from "./chunks/chunk-EDKGT7US.js";
import {
  info,
  readNote
} from "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-J7RP5EFI.js";
import "./chunks/chunk-KBS5W3SI.js";
import {
  _instanceof,
  array,
  boolean,
  custom,
  string,
  toDotPath,
  union
} from "./chunks/chunk-MRTZBVUU.js";
import "./chunks/chunk-35SIKS4Z.js";
import "./chunks/chunk-3SMQQOHH.js";
import {
  DeliveryError,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError
} from "./chunks/chunk-2XLSGKA4.js";
import "./chunks/chunk-QNODW7UM.js";
import "./chunks/chunk-SEWDMQ6Q.js";

// src/library/call.ts
import { setMaxListeners } from "node:events";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
var foldersInUse = /* @__PURE__ */ new Set();
function eventOf({ code, severity, text: text2 }) {
  return { type: "note", code, severity, text: text2 };
}
function contextOf({
  cwd = ".",
  env = process.env,
  signal,
  onEvent,
  token
}) {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`options.cwd: there is no folder ${resolve(cwd)}.`);
  const faultOfListener = new AbortController();
  const own = AbortSignal.any([faultOfListener.signal, ...signal ? [signal] : []]);
  setMaxListeners(0, own);
  return {
    cwd: resolve(cwd),
    env: { ...env },
    signal: own,
    token: token ?? (env.GITHUB_TOKEN || env.GH_TOKEN || void 0),
    onEvent(event) {
      try {
        void Promise.resolve(onEvent?.(event)).catch((error) => faultOfListener.abort(error));
      } catch (error) {
        faultOfListener.abort(error);
      }
    }
  };
}
async function withOwnFolder({ cwd, onEvent }, wanted, work) {
  if (wanted === void 0) return work(void 0);
  let out = wanted;
  for (let number = 2; foldersInUse.has(resolve(cwd, out)); number++) out = join(wanted, `call-${number}`);
  if (out !== wanted)
    onEvent(eventOf(info("folder-in-use", `Another call is writing to ${wanted}, so this one writes to ${out}.`)));
  foldersInUse.add(resolve(cwd, out));
  try {
    return await work(out);
  } finally {
    foldersInUse.delete(resolve(cwd, out));
  }
}
async function deliver(outcome, context, publish) {
  const published = publish ? await outcome.publish?.({ json: false }) : void 0;
  for (const note of [...outcome.notes ?? [], ...(published?.notes ?? []).map(readNote)])
    context.onEvent(eventOf(note));
  context.signal.throwIfAborted();
  const result = JSON.parse(JSON.stringify(outcome.result));
  const failures = [...outcome.failures ?? [], ...published?.failures ?? []];
  if (failures.length > 0) throw new DeliveryError(failures.join("\n"), result);
  return result;
}
async function call(options, useCase) {
  const context = contextOf(options);
  context.signal.throwIfAborted();
  try {
    return await withOwnFolder(context, options.out, async (out) => {
      await requireRecentGit(context);
      return deliver(await useCase({ ...options, out }, context), context, options.publish ?? false);
    });
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof PacenoteError) error.message = secretsIn(context).scrub(error.message);
    throw error;
  }
}

// src/library/check-options.ts
var isObject = (value) => typeof value === "object" && value !== null;
var optionalText = text.optional();
var optionalSwitch = boolean().optional();
var fileOrObject = custom(
  (value) => isObject(value) || typeof value === "string" && value !== "",
  "expected a file's name, or an object."
);
var command = union([string().transform((script) => [script]), array(string())]).default([]);
var comment = oneOf(COMMENT_MODES).default("changes");
var only = oneOrMore(text).optional();
var call2 = {
  cwd: optionalText,
  env: custom(isObject, "expected an object of variables.").optional(),
  signal: _instanceof(AbortSignal, { error: "expected an AbortSignal." }).optional(),
  onEvent: custom((value) => typeof value === "function", "expected a function.").optional()
};
var publishing = { publish: optionalSwitch, token: optionalText };
var measuring = {
  config: fileOrObject.optional(),
  format: optionalText,
  warmup: wholeNumber(0, MOST_ITERATIONS).optional(),
  iterations: wholeNumber(1, MOST_ITERATIONS).optional(),
  budget: duration.optional(),
  threshold: percentage.optional(),
  out: text.default(DEFAULT_OUT_FOLDER)
};
var history = {
  db: text.default(DEFAULT_DATABASE),
  history: parsed(HISTORY_FORMS, parseHistoryAddress).optional(),
  suite: optionalText,
  testbed: optionalText
};
var failOn = oneOrMore(oneOf(FAIL_ON)).refine((words) => words.length === 1 || !words.includes("never"), '"never" cannot stand beside another value.').optional();
var verdict = { baseline: optionalText, failOn, acceptLabel: optionalText, comment };
var OPTION_SCHEMAS = {
  run: mapping({
    ...call2,
    ...publishing,
    ...measuring,
    ...history,
    ...verdict,
    command,
    only,
    shard: parsed(SHARD_FORM, parseShard).optional(),
    against: optionalText,
    confirm: optionalSwitch,
    profile: optionalSwitch,
    sameConfig: optionalSwitch,
    commit: optionalText,
    branch: optionalText
  }),
  versus: mapping({
    ...call2,
    ...publishing,
    ...measuring,
    commands: array(string()).default([]),
    only,
    suite: optionalText,
    testbed: optionalText,
    comment,
    failOn: oneOf(["limits", "never"]).optional()
  }),
  compare: mapping({
    ...call2,
    ...publishing,
    ...history,
    ...verdict,
    base: fileOrObject.optional(),
    head: fileOrObject,
    format: optionalText,
    threshold: percentage.optional(),
    out: optionalText
  }),
  trend: mapping({
    ...call2,
    ...publishing,
    ...history,
    threshold: percentage.optional(),
    recent: wholeNumber(1, MOST_ITERATIONS).optional(),
    commit: optionalText,
    branch: optionalText,
    issues: optionalSwitch,
    failOn: oneOf(["regression", "never"]).optional()
  }),
  bisect: mapping({
    ...call2,
    ...measuring,
    good: text,
    bad: text,
    command,
    benchmark: optionalText,
    gate: optionalText,
    sameConfig: optionalSwitch
  })
};
function checkOptions(schema, given) {
  const result = schema.safeParse(given, { error: describeIssue });
  if (result.success) return result.data;
  const problems = problemsIn(result.error.issues).map(
    ({ path, message }) => `${toDotPath(["options", ...path])}: ${message}`
  );
  throw new InputError(problems.join("\n"));
}

// src/index.ts
async function run(options = {}) {
  return call(checkOptions(OPTION_SCHEMAS.run, options), runBenchmarks);
}
async function versus(options = {}) {
  return call(checkOptions(OPTION_SCHEMAS.versus, options), rankVersus);
}
async function compare(options) {
  return call(checkOptions(OPTION_SCHEMAS.compare, options), compareResults);
}
async function trend(options = {}) {
  const checked = checkOptions(OPTION_SCHEMAS.trend, options);
  return call({ ...checked, publish: checked.publish || checked.issues }, findTrend);
}
async function bisect2(options) {
  return call(checkOptions(OPTION_SCHEMAS.bisect, options), bisect);
}
export {
  DeliveryError,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError,
  bisect2 as bisect,
  compare,
  run,
  trend,
  versus
};
