import {
  requireRecentGit
} from "./chunks/chunk-QTENAEXH.js";
import {
  findTrend
} from "./chunks/chunk-DNX25DHV.js";
import "./chunks/chunk-WOBCSCSS.js";
import {
  rankVersus
} from "./chunks/chunk-SAZDWMWX.js";
import "./chunks/chunk-QFAYCBQK.js";
import {
  compareResults
} from "./chunks/chunk-6TDUDQDE.js";
import "./chunks/chunk-YCEI2UR7.js";
import {
  runBenchmarks
} from "./chunks/chunk-4NETUWI5.js";
import "./chunks/chunk-3MMTELFU.js";
import "./chunks/chunk-3GODFSFK.js";
import "./chunks/chunk-J5GY3VC3.js";
import "./chunks/chunk-JHCXXUG2.js";
import "./chunks/chunk-D5INA4ZV.js";
import "./chunks/chunk-BJNQMMDD.js";
import "./chunks/chunk-DGRHLS54.js";
import "./chunks/chunk-KH3MG6CH.js";
import "./chunks/chunk-3COWWW3G.js";
import "./chunks/chunk-CB45GO2E.js";
import "./chunks/chunk-CAP5D7FP.js";
import "./chunks/chunk-FJHMJ3NN.js";
import "./chunks/chunk-CVXAHIJO.js";
import "./chunks/chunk-I3VKRAV4.js";
import "./chunks/chunk-QJYRA3RF.js";
import "./chunks/chunk-GIZUFRCO.js";
import "./chunks/chunk-LXFIRISA.js";
import "./chunks/chunk-X5UF2KKA.js";
import {
  bisect
} from "./chunks/chunk-6UAD24BH.js";
import "./chunks/chunk-WICXZ6GH.js";
import "./chunks/chunk-J3AWIHOZ.js";
import {
  describeIssue,
  problemsIn
} from "./chunks/chunk-KCXXGNR7.js";
import "./chunks/chunk-XPYQA4X7.js";
import "./chunks/chunk-NAJF2ZKC.js";
import "./chunks/chunk-4OJTWIKG.js";
import "./chunks/chunk-BJXPMD3Y.js";
import "./chunks/chunk-FE3DJN7H.js";
import "./chunks/chunk-63T2ZP52.js";
import "./chunks/chunk-7XME4STG.js";
import "./chunks/chunk-OZ3AS33G.js";
import "./chunks/chunk-DTEU6L4W.js";
import "./chunks/chunk-4VBQ32BW.js";
import "./chunks/chunk-RXCSJCZF.js";
import "./chunks/chunk-GUKCP6A5.js";
import "./chunks/chunk-KN34IMTZ.js";
import "./chunks/chunk-N3FERWBT.js";
import "./chunks/chunk-6BXNEI57.js";
import "./chunks/chunk-67FTXM3N.js";
import "./chunks/chunk-7MLJZQI4.js";
import "./chunks/chunk-DRG2DBP3.js";
import "./chunks/chunk-NGY6SLZF.js";
import {
  HISTORY_FORMS,
  parseHistoryAddress
} from "./chunks/chunk-B6QLSXDA.js";
import {
  FAIL_ON,
  FAIL_ON_LEVELS
} from "./chunks/chunk-WZS54ITY.js";
import {
  secretsIn
} from "./chunks/chunk-LE3AJCHZ.js";
import {
  DEFAULT_DATABASE,
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-XZX2H4OS.js";
import "./chunks/chunk-S6RAOLXD.js";
import "./chunks/chunk-XDQLKUDJ.js";
import "./chunks/chunk-EJSD7KYK.js";
import "./chunks/chunk-4R4FJUJX.js";
import "./chunks/chunk-OPP474BY.js";
import "./chunks/chunk-BJHBIDEQ.js";
import "./chunks/chunk-WWCISFGK.js";
import "./chunks/chunk-CGM6K7UO.js";
import "./chunks/chunk-BTXYBVEG.js";
import "./chunks/chunk-SUDM6T4X.js";
import "./chunks/chunk-P2XLWK24.js";
import {
  commonKeys,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  text,
  wholeNumber
} from "./chunks/chunk-ZAWZ77K3.js";
import "./chunks/chunk-6RF4ZRVU.js";
import "./chunks/chunk-6PD7TWAJ.js";
import "./chunks/chunk-LRSMN7N4.js";
import "./chunks/chunk-P5SIRSUR.js";
import "./chunks/chunk-MIO257XD.js";
import "./chunks/chunk-VC5CO4VC.js";
import "./chunks/chunk-25KYURO4.js";
import "./chunks/chunk-FP5W44WN.js";
import "./chunks/chunk-KFI25WWZ.js";
import "./chunks/chunk-OMS3BKHP.js";
import "./chunks/chunk-UTMRRUMK.js";
import "./chunks/chunk-C7FPBCGT.js";
import "./chunks/chunk-ORRHUD3G.js";
import "./chunks/chunk-GP2Q2LEV.js";
import "./chunks/chunk-EP36ANNL.js";
import "./chunks/chunk-XNG433MC.js";
import "./chunks/chunk-G2AX23MN.js";
import "./chunks/chunk-SP7OA36L.js";
import "./chunks/chunk-JJIZLA7M.js";
import "./chunks/chunk-TCODVK5I.js";
import "./chunks/chunk-35SIKS4Z.js";
import "./chunks/chunk-LL3QKJ2M.js";
import "./chunks/chunk-E4CQPZBF.js";
import "./chunks/chunk-HIPR4ACX.js";
import "./chunks/chunk-QXRJ3FDT.js";
import "./chunks/chunk-6JWD7BQY.js";
import "./chunks/chunk-RN4VJIZ4.js";
import "./chunks/chunk-OVGRLGN3.js";
import "./chunks/chunk-4JK5CJOY.js";
import {
  COMMENT_MODES
} from "./chunks/chunk-3MMEZVPH.js";
import {
  MOST_ITERATIONS,
  SHARD_FORM,
  parseShard
} from "./chunks/chunk-X6YAAE4T.js";
import "./chunks/chunk-V5URTRPX.js";
import "./chunks/chunk-KQ22SBUT.js";
import "./chunks/chunk-BDRPTYNJ.js";
import "./chunks/chunk-323G4HZ6.js";
import "./chunks/chunk-WK62VT5O.js";
import "./chunks/chunk-LOTX7A2T.js";
import "./chunks/chunk-MGU6FZEA.js";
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
import "./chunks/chunk-JTYNSRME.js";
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
