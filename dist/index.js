import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  requireRecentGit
} from "./chunks/chunk-FUBHWXAM.js";
import {
  findTrend
} from "./chunks/chunk-UXS4GZSR.js";
import "./chunks/chunk-LOLTUEK5.js";
import {
  rankVersus
} from "./chunks/chunk-OPGMAKU3.js";
import "./chunks/chunk-FCUGVNKA.js";
import {
  compareResults
} from "./chunks/chunk-NYWLXSNS.js";
import "./chunks/chunk-LUHXCKEX.js";
import {
  runBenchmarks
} from "./chunks/chunk-PFLNEYBA.js";
import "./chunks/chunk-2CGAKASW.js";
import "./chunks/chunk-6U7E2GYD.js";
import "./chunks/chunk-DO66OSQI.js";
import "./chunks/chunk-UUQTTJVB.js";
import "./chunks/chunk-L7PRJIGF.js";
import "./chunks/chunk-J2MOTPM7.js";
import "./chunks/chunk-NVLXZTVM.js";
import "./chunks/chunk-3Z4KEQU2.js";
import "./chunks/chunk-DP6HEZVU.js";
import "./chunks/chunk-JAOEZD2J.js";
import "./chunks/chunk-WYL6VVIZ.js";
import "./chunks/chunk-GGEISAPN.js";
import "./chunks/chunk-PBX62Q4G.js";
import "./chunks/chunk-H6NDMS3Q.js";
import "./chunks/chunk-KPCUNNYJ.js";
import "./chunks/chunk-CED64LYS.js";
import "./chunks/chunk-UIRMXLH5.js";
import "./chunks/chunk-37F54SRI.js";
import "./chunks/chunk-NIYIQMD2.js";
import "./chunks/chunk-BAMC2UIQ.js";
import "./chunks/chunk-JGWXZBW6.js";
import {
  bisect
} from "./chunks/chunk-FYIR2JBZ.js";
import "./chunks/chunk-45F3RIE7.js";
import "./chunks/chunk-BZLXPSX5.js";
import {
  describeIssue,
  problemsIn
} from "./chunks/chunk-L6LYMD4K.js";
import "./chunks/chunk-LJ46RPBP.js";
import "./chunks/chunk-CE3RU4R5.js";
import "./chunks/chunk-WZVVTWRH.js";
import "./chunks/chunk-R5G3KZMU.js";
import "./chunks/chunk-R27ACPDJ.js";
import "./chunks/chunk-TO7DIOCO.js";
import "./chunks/chunk-5VJCHBH6.js";
import "./chunks/chunk-QMEKQ77P.js";
import "./chunks/chunk-GNONVLQL.js";
import "./chunks/chunk-FG7TXU73.js";
import {
  duration,
  mapping,
  oneOf,
  oneOrMore,
  parsed,
  percentage,
  text,
  wholeNumber
} from "./chunks/chunk-ADTKWH5B.js";
import "./chunks/chunk-KSSU2P4R.js";
import "./chunks/chunk-HGI6JO3O.js";
import "./chunks/chunk-5QHKE2ER.js";
import "./chunks/chunk-GYFA2OAM.js";
import "./chunks/chunk-R42LUUSW.js";
import "./chunks/chunk-BCO74H3D.js";
import "./chunks/chunk-LVMS2RBJ.js";
import "./chunks/chunk-DVFIB4UK.js";
import "./chunks/chunk-CM6R76H5.js";
import "./chunks/chunk-YMJMNFZO.js";
import "./chunks/chunk-VCRSUGMA.js";
import "./chunks/chunk-SQV27OMZ.js";
import "./chunks/chunk-AJBV673W.js";
import "./chunks/chunk-DDLMW4DK.js";
import {
  HISTORY_FORMS,
  parseHistoryAddress
} from "./chunks/chunk-ZP6UUB2M.js";
import {
  FAIL_ON
} from "./chunks/chunk-W3ZYNCGJ.js";
import "./chunks/chunk-LRMCN247.js";
import {
  secretsIn
} from "./chunks/chunk-6VX3RDHF.js";
import "./chunks/chunk-B7BM4QXB.js";
import "./chunks/chunk-LH7QSFKT.js";
import "./chunks/chunk-DJ7SR5IL.js";
import "./chunks/chunk-3ABEG7L6.js";
import "./chunks/chunk-JAD7SBMX.js";
import "./chunks/chunk-KZYV3H5H.js";
import "./chunks/chunk-EBX3CGO7.js";
import "./chunks/chunk-JVFUYIZZ.js";
import "./chunks/chunk-TZPIDNI5.js";
import "./chunks/chunk-XV3YMSFL.js";
import "./chunks/chunk-JGZOCH2U.js";
import "./chunks/chunk-GN7JCWO7.js";
import "./chunks/chunk-CVFE4PU5.js";
import {
  DEFAULT_DATABASE,
  DEFAULT_OUT_FOLDER
} from "./chunks/chunk-LFJOVIXO.js";
import {
  COMMENT_MODES
} from "./chunks/chunk-BQ3R4PYG.js";
import {
  MOST_ITERATIONS,
  SHARD_FORM,
  parseShard
} from "./chunks/chunk-YLUWDXLB.js";
import {
  info,
  readNote
} from "./chunks/chunk-V3H4J2JO.js";
import "./chunks/chunk-RYZ335VN.js";
import "./chunks/chunk-MCOOWD3T.js";
import "./chunks/chunk-RJHTNOKM.js";
import "./chunks/chunk-W7F7UIPX.js";
import {
  _instanceof,
  array,
  boolean,
  custom,
  string,
  toDotPath,
  union
} from "./chunks/chunk-QPWKF4JM.js";
import {
  DeliveryError,
  InputError,
  MeasurementError,
  PacenoteError,
  StorageError
} from "./chunks/chunk-UQZM6E3N.js";
import "./chunks/chunk-6A3KW3WI.js";
import "./chunks/chunk-5XWL5JNG.js";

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
