import {
  requireRecentGit
} from "./chunks/chunk-DS5U6CFS.js";
import {
  findTrend
} from "./chunks/chunk-RNRWUAI7.js";
import {
  rankVersus
} from "./chunks/chunk-GCNJVJ6R.js";
import "./chunks/chunk-PPL45W5P.js";
import "./chunks/chunk-5ZZFODJY.js";
import "./chunks/chunk-TRGUXKKY.js";
import {
  compareResults
} from "./chunks/chunk-HGPKVXL7.js";
import "./chunks/chunk-EUMJJ4JM.js";
import {
  runBenchmarks
} from "./chunks/chunk-7QA7FGXQ.js";
import "./chunks/chunk-VIXPFSUN.js";
import "./chunks/chunk-WC3RQYHY.js";
import "./chunks/chunk-ICWPWKGB.js";
import "./chunks/chunk-TLCFRBHP.js";
import "./chunks/chunk-WX7EZHD6.js";
import "./chunks/chunk-NV3KZTMJ.js";
import "./chunks/chunk-I2N6ZA5Q.js";
import "./chunks/chunk-UECJP6IR.js";
import "./chunks/chunk-C53DLOG5.js";
import "./chunks/chunk-VK5UXSON.js";
import "./chunks/chunk-SZFZ3XBI.js";
import "./chunks/chunk-XPD3ZWPJ.js";
import "./chunks/chunk-SH5GGAT7.js";
import {
  bisect
} from "./chunks/chunk-G64XY2A2.js";
import "./chunks/chunk-4QZDH5PI.js";
import "./chunks/chunk-U5VOP2U3.js";
import {
  describeIssue,
  problemsIn
} from "./chunks/chunk-K7NFGVOK.js";
import "./chunks/chunk-KFNHUXKH.js";
import "./chunks/chunk-NAJF2ZKC.js";
import "./chunks/chunk-SYBVQF3D.js";
import "./chunks/chunk-Q3WGXRAU.js";
import "./chunks/chunk-4HKO262C.js";
import "./chunks/chunk-XC6M3CAJ.js";
import "./chunks/chunk-7XME4STG.js";
import "./chunks/chunk-B5LHDBZ3.js";
import "./chunks/chunk-SDQLIT4J.js";
import "./chunks/chunk-QRXIT3GK.js";
import "./chunks/chunk-6IJXTQXZ.js";
import "./chunks/chunk-GQSBOOV2.js";
import "./chunks/chunk-E4HDPB7E.js";
import "./chunks/chunk-CB45GO2E.js";
import "./chunks/chunk-IRJ4NYXA.js";
import "./chunks/chunk-E7NY5NCD.js";
import "./chunks/chunk-BSB3VNNS.js";
import "./chunks/chunk-YSPLJUJU.js";
import "./chunks/chunk-WDIM2JWR.js";
import "./chunks/chunk-KQZFI633.js";
import "./chunks/chunk-TTMBXADK.js";
import "./chunks/chunk-BAKIM6GD.js";
import "./chunks/chunk-X5UF2KKA.js";
import "./chunks/chunk-RGBMGQEN.js";
import "./chunks/chunk-HPTBQZRP.js";
import "./chunks/chunk-DTEU6L4W.js";
import "./chunks/chunk-YMCVC77B.js";
import "./chunks/chunk-ECLTUSZS.js";
import "./chunks/chunk-KUGO3UN4.js";
import "./chunks/chunk-3GJY5645.js";
import "./chunks/chunk-6FNZKUVR.js";
import "./chunks/chunk-GUKCP6A5.js";
import "./chunks/chunk-G7T72NZ2.js";
import "./chunks/chunk-7UOA5DUX.js";
import "./chunks/chunk-JFYYYABV.js";
import "./chunks/chunk-PPJ2WYWO.js";
import "./chunks/chunk-DRG2DBP3.js";
import "./chunks/chunk-4B3Z2IN4.js";
import "./chunks/chunk-IZ7DCV7O.js";
import {
  CACHE_FORMS,
  HISTORY_FORMS,
  parseCacheAddress,
  parseHistoryAddress
} from "./chunks/chunk-F7BXYII2.js";
import {
  FAIL_ON,
  FAIL_ON_LEVELS
} from "./chunks/chunk-WZS54ITY.js";
import {
  secretsIn
} from "./chunks/chunk-ZZFAAPVP.js";
import {
  DEFAULT_DATABASE,
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-UQMVMTWY.js";
import "./chunks/chunk-XDQLKUDJ.js";
import "./chunks/chunk-QSN77UC5.js";
import "./chunks/chunk-N4PZZ3RX.js";
import "./chunks/chunk-OPP474BY.js";
import "./chunks/chunk-LCSABO67.js";
import "./chunks/chunk-WWCISFGK.js";
import "./chunks/chunk-CGM6K7UO.js";
import "./chunks/chunk-2VC6BCWW.js";
import "./chunks/chunk-SUDM6T4X.js";
import "./chunks/chunk-TMAVJGV3.js";
import {
  commonKeys,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  text,
  wholeNumber
} from "./chunks/chunk-CYHSTXWS.js";
import "./chunks/chunk-R6YOUM7E.js";
import "./chunks/chunk-6PD7TWAJ.js";
import "./chunks/chunk-ZANITP7K.js";
import "./chunks/chunk-LRSMN7N4.js";
import "./chunks/chunk-P5SIRSUR.js";
import "./chunks/chunk-FQN2MRL7.js";
import "./chunks/chunk-25KYURO4.js";
import "./chunks/chunk-JUFGCFKD.js";
import "./chunks/chunk-MIO257XD.js";
import "./chunks/chunk-EYIOZWDB.js";
import "./chunks/chunk-F463BRNW.js";
import "./chunks/chunk-OMS3BKHP.js";
import "./chunks/chunk-AG7HF4QC.js";
import "./chunks/chunk-F6XXVIUW.js";
import "./chunks/chunk-ORRHUD3G.js";
import "./chunks/chunk-OTH35Y5E.js";
import "./chunks/chunk-DDKWBQN6.js";
import "./chunks/chunk-EP36ANNL.js";
import "./chunks/chunk-3DMTHSMX.js";
import "./chunks/chunk-QOOZ3TE7.js";
import "./chunks/chunk-SP7OA36L.js";
import "./chunks/chunk-PIOBKB4T.js";
import "./chunks/chunk-O5MAI6I2.js";
import "./chunks/chunk-OUPQN6XV.js";
import "./chunks/chunk-35SIKS4Z.js";
import "./chunks/chunk-TML4TVJL.js";
import "./chunks/chunk-4MS6EAZV.js";
import "./chunks/chunk-OHI2U2QE.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-BEKPMCH2.js";
import "./chunks/chunk-ZXJV3HM3.js";
import "./chunks/chunk-RN4VJIZ4.js";
import "./chunks/chunk-OVGRLGN3.js";
import "./chunks/chunk-XX6NGBJL.js";
import {
  MOST_ITERATIONS,
  SHARD_FORM,
  parseShard
} from "./chunks/chunk-X6YAAE4T.js";
import {
  COMMENT_MODES
} from "./chunks/chunk-3MMEZVPH.js";
import "./chunks/chunk-OGXVXYNW.js";
import "./chunks/chunk-KQ22SBUT.js";
import "./chunks/chunk-YUEYTJ45.js";
import "./chunks/chunk-323G4HZ6.js";
import "./chunks/chunk-WK62VT5O.js";
import "./chunks/chunk-NL5Z7IYY.js";
import "./chunks/chunk-TE4LTQLW.js";
import "./chunks/chunk-NIP62INW.js";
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
import "./chunks/chunk-E2NOL2PG.js";
import "./chunks/chunk-3ORVKH6F.js";
import "./chunks/chunk-4EL3SKE6.js";
import {
  DeliveryError,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError
} from "./chunks/chunk-I7TIJFRU.js";
import "./chunks/chunk-M5CVIPGK.js";
import {
  info,
  readNote
} from "./chunks/chunk-SBQJQ7A4.js";
import "./chunks/chunk-COGMZJGP.js";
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
  buildCache: parsed(CACHE_FORMS, parseCacheAddress).optional(),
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
    failOn: oneOf(FAIL_ON_LEVELS).optional()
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
    // A CI service gives a secret that is not set as empty text.
    webhook: custom((value) => typeof value === "string", "expected an address, as text.").optional(),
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
  return call({ ...checked, publish: checked.publish || checked.issues || Boolean(checked.webhook) }, findTrend);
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
