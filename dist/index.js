import {
  requireRecentGit
} from "./chunks/chunk-QW3MBMWY.js";
import {
  runBenchmarks
} from "./chunks/chunk-C2B2R266.js";
import {
  findTrend
} from "./chunks/chunk-UBCDL6WV.js";
import "./chunks/chunk-OJPY3WMS.js";
import "./chunks/chunk-GP4EO7AG.js";
import {
  rankVersus
} from "./chunks/chunk-NER6QT7Q.js";
import "./chunks/chunk-KTTTPYPX.js";
import {
  bisect
} from "./chunks/chunk-MAXIZGUX.js";
import "./chunks/chunk-LP7GFA4Y.js";
import "./chunks/chunk-SIFVJB2A.js";
import {
  describeIssue,
  problemsIn
} from "./chunks/chunk-76VNODZ3.js";
import "./chunks/chunk-GK2NPEYE.js";
import "./chunks/chunk-3KIWEKTW.js";
import "./chunks/chunk-FZIQESMZ.js";
import "./chunks/chunk-AZB3YDIK.js";
import "./chunks/chunk-OJD32DOD.js";
import "./chunks/chunk-NAJF2ZKC.js";
import {
  compareResults
} from "./chunks/chunk-72XKGFDU.js";
import "./chunks/chunk-WPOTNSN4.js";
import "./chunks/chunk-6KR7ROEH.js";
import "./chunks/chunk-JV2YZ2BM.js";
import "./chunks/chunk-YIPSLA7K.js";
import "./chunks/chunk-Q4CRGNB2.js";
import "./chunks/chunk-K7P3VNPI.js";
import "./chunks/chunk-3COWWW3G.js";
import "./chunks/chunk-AZH2LYLJ.js";
import "./chunks/chunk-VRZIIXY5.js";
import "./chunks/chunk-YJXNRQIN.js";
import "./chunks/chunk-IJ5SIJLY.js";
import "./chunks/chunk-UNWJOUSL.js";
import "./chunks/chunk-CB45GO2E.js";
import "./chunks/chunk-7EYXKNC3.js";
import "./chunks/chunk-7XME4STG.js";
import "./chunks/chunk-GUKCP6A5.js";
import "./chunks/chunk-7QS7LHED.js";
import "./chunks/chunk-V5WPW5S3.js";
import "./chunks/chunk-DRG2DBP3.js";
import "./chunks/chunk-4YG4J3KT.js";
import "./chunks/chunk-HOQJHMQA.js";
import "./chunks/chunk-REMR6CMF.js";
import "./chunks/chunk-J7RP5EFI.js";
import "./chunks/chunk-WNI46ZT3.js";
import "./chunks/chunk-ELZ2D7EP.js";
import "./chunks/chunk-IVFZMUSG.js";
import "./chunks/chunk-X5UF2KKA.js";
import {
  HISTORY_FORMS,
  parseHistoryAddress
} from "./chunks/chunk-B6QLSXDA.js";
import {
  secretsIn
} from "./chunks/chunk-LE3AJCHZ.js";
import {
  FAIL_ON
} from "./chunks/chunk-WH7BC3NF.js";
import "./chunks/chunk-S6RAOLXD.js";
import {
  DEFAULT_DATABASE,
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-QTVSI6IQ.js";
import "./chunks/chunk-XDQLKUDJ.js";
import "./chunks/chunk-KE4NJQD7.js";
import "./chunks/chunk-6MITTIL3.js";
import "./chunks/chunk-OPP474BY.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-OMS3BKHP.js";
import "./chunks/chunk-5OMEQ5EK.js";
import "./chunks/chunk-DANVDZD4.js";
import {
  commonKeys,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  text,
  wholeNumber
} from "./chunks/chunk-HLDHAOIM.js";
import "./chunks/chunk-25KYURO4.js";
import "./chunks/chunk-BDRPTYNJ.js";
import "./chunks/chunk-HQYDWN3V.js";
import "./chunks/chunk-VW37XKI4.js";
import "./chunks/chunk-LRSMN7N4.js";
import "./chunks/chunk-6PO42HZQ.js";
import "./chunks/chunk-C4AYP5FE.js";
import "./chunks/chunk-CQ777UE5.js";
import "./chunks/chunk-MIO257XD.js";
import "./chunks/chunk-H4UOLIVC.js";
import "./chunks/chunk-E2NOL2PG.js";
import "./chunks/chunk-LNHRO5WQ.js";
import "./chunks/chunk-JKHRHI7L.js";
import "./chunks/chunk-ORRHUD3G.js";
import "./chunks/chunk-O52QSB6R.js";
import "./chunks/chunk-XAAARJ3O.js";
import "./chunks/chunk-5HDT2BTT.js";
import "./chunks/chunk-UYVXDR6Q.js";
import "./chunks/chunk-MGU6FZEA.js";
import "./chunks/chunk-4KEU7KZV.js";
import {
  _instanceof,
  array,
  boolean,
  custom,
  preprocess,
  string,
  toDotPath,
  union
} from "./chunks/chunk-MRTZBVUU.js";
import "./chunks/chunk-35SIKS4Z.js";
import "./chunks/chunk-YDDO5PW2.js";
import "./chunks/chunk-E4CQPZBF.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-TB3M2XAJ.js";
import "./chunks/chunk-OVGRLGN3.js";
import "./chunks/chunk-2DJRO7HM.js";
import "./chunks/chunk-M5CVIPGK.js";
import {
  COMMENT_MODES
} from "./chunks/chunk-3MMEZVPH.js";
import {
  MOST_ITERATIONS,
  SHARD_FORM,
  parseShard
} from "./chunks/chunk-NFLHER4B.js";
import {
  info,
  readNote
} from "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-5ECMVCK2.js";
import "./chunks/chunk-SP7OA36L.js";
import "./chunks/chunk-RN4VJIZ4.js";
import {
  DeliveryError,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError
} from "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-WQ6AIQIT.js";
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
var suite = preprocess((name) => typeof name === "number" ? String(name) : name, text).optional();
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
  warmup: commonKeys.warmup,
  iterations: commonKeys.iterations,
  budget: commonKeys.budget,
  deadline: commonKeys.budget,
  threshold: percentage.optional(),
  out: text.default(DEFAULT_OUT_FOLDER)
};
var history = {
  db: text.default(DEFAULT_DATABASE),
  history: parsed(HISTORY_FORMS, parseHistoryAddress).optional(),
  suite,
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
    suite,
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
