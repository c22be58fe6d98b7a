import {
  launchSettings,
  rerunCommand,
  startClock,
  withStudy
} from "./chunk-VIXPFSUN.js";
import {
  Delivery
} from "./chunk-ICWPWKGB.js";
import {
  pairedAnswers,
  praiseWithheld,
  withBusyVariants
} from "./chunk-I2N6ZA5Q.js";
import {
  detectTestbed
} from "./chunk-SH5GGAT7.js";
import {
  CASE_BY_CASE,
  FEWEST_PAIRS,
  Gates,
  checkInputs,
  chooseSource,
  clearLeftovers,
  compareSides,
  learnSecrets,
  originsOf,
  readingFor,
  requireCommit,
  requireOnlyMatched,
  requireOwnFolders,
  requireRepository,
  requireValid,
  resultsOn,
  runContextFor,
  sharedBeforeSetup,
  useBuildCache,
  watchSide,
  withOnly,
  withUsableBuilds
} from "./chunk-U5VOP2U3.js";
import {
  configForCommand,
  interpret,
  resolveConfig
} from "./chunk-K7NFGVOK.js";
import {
  prepareResultsFolder,
  writeResults,
  writeSamples
} from "./chunk-KFNHUXKH.js";
import {
  checkLimits,
  comparisonsOf
} from "./chunk-Q3WGXRAU.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  pairedInterval
} from "./chunk-B5LHDBZ3.js";
import {
  alphaFor
} from "./chunk-SDQLIT4J.js";
import {
  announceRanking,
  failingOn,
  renderVersusMarkdown
} from "./chunk-IRJ4NYXA.js";
import {
  VERSUS_SCHEMA,
  failedVariants,
  regressionsOf
} from "./chunk-E7NY5NCD.js";
import {
  answersSentence
} from "./chunk-YSPLJUJU.js";
import {
  keyFor
} from "./chunk-X5UF2KKA.js";
import {
  readStatistic
} from "./chunk-JFYYYABV.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  RESULT_FILES,
  variantLogName
} from "./chunk-XZX2H4OS.js";
import {
  kindOf
} from "./chunk-TMAVJGV3.js";
import {
  ConfigProblem,
  configSchemaFor,
  preparesFiles,
  withoutPreparation
} from "./chunk-CYHSTXWS.js";
import {
  numberRepeats
} from "./chunk-R6YOUM7E.js";
import {
  repositoryRoot
} from "./chunk-EYIOZWDB.js";
import {
  onOneCore
} from "./chunk-OUPQN6XV.js";
import {
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  holdingSamples
} from "./chunk-YUEYTJ45.js";
import {
  portVariable
} from "./chunk-3ORVKH6F.js";
import {
  DeadlineReached,
  EXIT,
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  info,
  warning,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";

// src/verdict/ranking.ts
function everyTwo(names) {
  return names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]));
}
function winnerOf({ variants: [base, head], comparison }, isHigherBetter) {
  const { change, verdict } = comparison;
  if (verdict === "regressed") return base;
  if (verdict === "improved") return head;
  if (!change || change.low <= 0 && change.high >= 0) return void 0;
  return change.low > 0 === isHigherBetter ? head : base;
}
function standingsOf(duels, reference, isHigherBetter) {
  const standings = /* @__PURE__ */ new Map();
  const ties = [];
  for (const duel of duels) {
    const { variants, comparison } = duel;
    const { change, verdict } = comparison;
    const winner = winnerOf(duel, isHigherBetter);
    if (winner === void 0) ties.push({ variants, change, isWithinThreshold: verdict === "unchanged" });
    for (const [side, variant] of variants.entries()) {
      const standing = standings.get(variant) ?? {
        variant,
        rank: 1,
        value: [comparison.base, comparison.head][side] ?? 0
      };
      if (winner !== void 0 && winner !== variant) standing.rank++;
      if (side === 1 && variants[0] === reference) standing.change = change;
      standings.set(variant, standing);
    }
  }
  const origin = standings.get(reference)?.value;
  for (const standing of standings.values()) {
    if (origin && standing.change)
      standing.value = Number((origin + standing.change.estimate * Math.abs(origin)).toPrecision(14));
  }
  const sign = isHigherBetter ? -1 : 1;
  return { standings: [...standings.values()].sort((a, b) => a.rank - b.rank || sign * (a.value - b.value)), ties };
}
function intervalAround(value, perBlock, alpha) {
  if (perBlock.length < FEWEST_PAIRS) return void 0;
  const isPositive = perBlock.every((each) => each > 0);
  const { low, high } = pairedInterval(isPositive ? perBlock.map(Math.log) : perBlock, alpha);
  const ends = [value, ...isPositive ? [low, high].map(Math.exp) : [low, high]];
  return { low: Math.min(...ends), high: Math.max(...ends) };
}
function rankingOf(duels, reference, blocksOf, alpha) {
  const { comparison } = duels[0];
  const { benchmark, metric, statistic, unit, threshold = 0 } = comparison;
  const metricsOf = (variant) => blocksOf(variant, comparison);
  const better = metricsOf(duels[0].variants[1])[0]?.better ?? "unknown";
  if (better === "unknown") return [];
  const { standings, ties } = standingsOf(duels, reference, better === "higher");
  for (const standing of standings) {
    const perBlock = metricsOf(standing.variant).flatMap((each) => readStatistic(each, statistic) ?? []);
    standing.interval = intervalAround(standing.value, perBlock, alpha);
  }
  const blocks = Math.max(...duels.map(({ comparison: comparison2 }) => comparison2.pairs ?? 0));
  return [{ benchmark, metric, statistic, unit, threshold, blocks, standings, ties }];
}
function rankVariants(duels, reference, blocksOf, alpha) {
  const byValue = groupBy(
    duels.filter(({ comparison }) => comparison.pairs !== void 0),
    ({ comparison: { benchmark, metric, statistic } }) => JSON.stringify([benchmark, metric, statistic])
  );
  return {
    rankings: [...byValue.values()].flatMap((group) => rankingOf(group, reference, blocksOf, alpha)),
    comparisons: duels.flatMap(
      ({ variants: [base, variant], comparison }) => base === reference ? { variant, ...comparison } : []
    )
  };
}
function verdictOfRankings(rankings) {
  if (rankings.some(({ standings }) => standings.some(({ rank }) => rank > 1))) return "ranked";
  const ties = rankings.flatMap((ranking) => ranking.ties);
  return ties.length > 0 && ties.every(({ isWithinThreshold }) => isWithinThreshold) ? "unchanged" : "inconclusive";
}
function notesOnUnranked(variants) {
  const passed = variants.filter(({ benchmarks }) => benchmarks.every(({ state }) => state === "ok"));
  const names = new Set(passed.flatMap(({ benchmarks }) => benchmarks.map(({ name }) => name)));
  return passed.flatMap(({ name: variant, benchmarks }) => {
    const own = new Set(benchmarks.map(({ name }) => name));
    const [first, ...more] = [...names].filter((name) => !own.has(name));
    if (first === void 0) return [];
    const lacking = `\`${first}\`${more.length > 0 ? ` and ${more.length} more` : ""}`;
    return warning(
      "unranked",
      `\`${variant}\` has no result for ${lacking}, so it is not ranked there. Results are matched by name.`
    );
  });
}

// src/study/rank.ts
async function rankSides(study, trials, names) {
  const gates = new Gates(trials, { duels: everyTwo(names) });
  await study.pursue(gates);
  const duels = everyTwo(names).flatMap(
    (variants) => comparisonsOf({ benchmarks: resultsOn(trials, variants[1]) }, gates.evidence(variants)).map((comparison) => ({
      variants,
      comparison
    }))
  );
  const blocksOf = (side, { benchmark, metric, method }) => trials.flatMap((trial) => trial.observations(side).get(benchmark) ?? []).flatMap(({ summary, method: own }) => {
    const isRenamed = method === "one-core" && own !== CASE_BY_CASE;
    return findMetric(summary, isRenamed ? onOneCore(metric) : metric) ?? [];
  });
  return rankVariants(duels, names[0] ?? "", blocksOf, alphaFor(gates.count));
}

// src/validity/check-variants.ts
var sourceOf = ({ variant }) => variant.source.kind;
var titleOf = (pair) => pair.map(({ variant }) => variant.title).join(" and ");
function pairsOf([reference, ...others]) {
  if (!reference) return [];
  return others.filter((other) => [reference, other].some((each) => sourceOf(each) !== "working-tree")).map((other) => sourceOf(reference) === "commit" ? [reference, other] : [other, reference]);
}
async function checkVariants(context, checkouts, benchmarks) {
  const pairs = pairsOf(checkouts);
  if (pairs.length === 0) return [];
  for (const pair of pairs) requireValid(context, await sharedBeforeSetup(context, ...pair), titleOf(pair));
  const ready = [];
  for (const checkout of checkouts) if (await checkout.trySetUp({ isCompared: true })) ready.push(checkout);
  const watched = /* @__PURE__ */ new Map();
  for (const checkout of ready.filter((each) => pairs.flat().includes(each)))
    watched.set(checkout, await watchSide(context, checkout, benchmarks));
  const leftovers = [];
  for (const pair of pairs) {
    const [base, head] = pair.map((checkout) => watched.get(checkout));
    if (!base || !head) continue;
    const checks = await compareSides(context, base, head);
    requireValid(context, checks.doubts, titleOf(pair));
    leftovers.push(...checks.leftovers);
  }
  return leftovers;
}

// src/validity/variant-answers.ts
function withVariantAnswers(report, trials, secrets) {
  const { reference, variants, comparisons, notes } = report;
  const answers = variants.slice(1).flatMap(
    ({ name }) => pairedAnswers(trials, [reference, name], secrets).map((each) => ({ variant: name, ...each }))
  );
  if (answers.length === 0) return report;
  const said = answers.map((each) => {
    const text = answersSentence(each, [`\`${reference}\``, `\`${each.variant}\``]);
    return each.differs ? warning("different-answers", text) : info("answers-alike", text);
  });
  return {
    ...report,
    answers,
    notes: [...said, ...notes],
    comparisons: comparisons.map((row) => {
      const isInDoubt = answers.some(
        ({ differs, variant, benchmark }) => differs && variant === row.variant && benchmark === row.benchmark
      );
      return isInDoubt && row.verdict === "improved" ? { ...row, ...praiseWithheld(row) } : row;
    })
  };
}

// src/app/steps/choose-variants.ts
import { isDeepStrictEqual } from "node:util";

// src/config/variants.ts
var MOST_VARIANTS = 20;
function mergedServer(shared, own) {
  if (!shared) return own;
  const changesOwner = own.url !== void 0 ? shared.run !== void 0 : own.run !== void 0 && shared.url;
  return changesOwner ? own : { ...shared, ...own };
}
function mergedServices(shared = {}, own = {}) {
  const merged = new Map(Object.entries(shared));
  for (const [name, entry] of Object.entries(own)) merged.set(name, mergedServer(merged.get(name), entry));
  return Object.fromEntries(merged);
}
function resolveVariant(name, entry, resolve, file) {
  const { ref, ...own } = entry;
  const withoutOwn = (env = {}) => Object.fromEntries(Object.entries(env).filter(([variable]) => own.env?.[variable] === void 0));
  const benchmarks = Object.fromEntries(
    Object.entries(file.benchmarks).map(([key, benchmark]) => [key, { ...benchmark, env: withoutOwn(benchmark.env) }])
  );
  const changes = {
    ...own,
    benchmarks,
    env: { ...file.env, ...own.env },
    server: own.server ? mergedServer(file.server, own.server) : file.server,
    services: mergedServices(file.services, own.services)
  };
  try {
    return { name, ref, config: resolve(changes) };
  } catch (error) {
    if (!(error instanceof ConfigProblem)) throw error;
    const [key, inner = ""] = error.path.map(String);
    const isOwn = key === "env" && own.env?.[inner] !== void 0 || key === "services" && own.services?.[inner] !== void 0 || key === "server" && own.server !== void 0;
    if (isOwn) throw new ConfigProblem(["variants", name, ...error.path], error.message, error.atKey);
    throw new ConfigProblem(error.path, `for the variant "${name}", ${error.message}`, error.atKey);
  }
}
function loadVariants({ file, folder, yaml }, reading) {
  return interpret(yaml, configSchemaFor(reading.kinds), (written) => {
    const entries = new Map(Object.entries(written.variants ?? {}));
    if (entries.size < 2 || entries.size > MOST_VARIANTS) {
      const advice = entries.size < 2 ? `Add them, or give commands: pacenote versus 'COMMAND' 'COMMAND'` : "Remove some.";
      const complaint = `"versus" ranks 2 to ${MOST_VARIANTS} variants, and "variants" has ${entries.size}. ${advice}`;
      throw new ConfigProblem(["variants"], complaint, true);
    }
    const names = /* @__PURE__ */ new Set([...yaml.keysUnder("variants").filter((name) => entries.has(name)), ...entries.keys()]);
    const resolve = (changes) => ({
      ...resolveConfig({ ...written, ...changes }, folder, reading),
      file
    });
    const variants = [...names].map((name) => resolveVariant(name, entries.get(name) ?? {}, resolve, written));
    const withoutServer = variants.find(({ config }) => !config.launch.server);
    if (withoutServer && variants.some(({ config }) => config.launch.server)) {
      const complaint = 'this variant has no server, and another has one. Give every variant a "server".';
      throw new ConfigProblem(["variants", withoutServer.name], complaint, true);
    }
    return variants;
  });
}

// src/app/steps/choose-variants.ts
var COMMAND_BENCHMARK = "command";
var COPY_ADVICE = "It has a checkout of its own, without the files that git ignores. Reach those through $PACENOTE_ROOT.";
function chooseVariants(context, commands, choice) {
  const source = chooseSource(context, choice, commands, "give commands: pacenote versus 'COMMAND' 'COMMAND'");
  const reading = readingFor(context, choice);
  if (source) return loadVariants(source, reading);
  if (commands.length < 2 || commands.length > MOST_VARIANTS) {
    throw new InputError(
      `"versus" ranks 2 to ${MOST_VARIANTS} commands, and was given ${commands.length}. Put each in quotes: pacenote versus 'gzip -1 < big' 'zstd < big'`
    );
  }
  const configs = commands.map(
    (command) => configForCommand({ command, format: choice.format }, context.cwd, reading, COMMAND_BENCHMARK)
  );
  const secrets = secretsIn(context);
  for (const config of configs) learnSecrets(secrets, config, context.env);
  const names = numberRepeats(commands.map((command) => secrets.scrubCommand(command.trim())));
  return configs.map((config, index) => ({ name: names[index] ?? "", config }));
}
function buildOf({ launch }) {
  const { build, setup, teardown, env, cwd } = launch;
  return { build, setup, teardown, cwd, env: preparesFiles(launch) ? env : void 0 };
}
function buildsAlike(first, second) {
  const ofOneSide = ["PACENOTE_SIDE", ...(first.launch.server?.services ?? []).map(({ name }) => portVariable(name))];
  const written = JSON.stringify(buildOf(first));
  return isDeepStrictEqual(buildOf(first), buildOf(second)) && !ofOneSide.some((name) => written.includes(name));
}
async function placeVariants(context, configs, root, { inCopies = false } = {}) {
  const inTree = configs.filter(({ ref }) => ref === void 0).map(({ config }) => config);
  const buildApart = inTree.some(({ launch }) => preparesFiles(launch)) && inTree.slice(1).some((config) => !buildsAlike(config, inTree[0]));
  const variants = [];
  for (const [index, { name, ref, config }] of configs.entries()) {
    let source = { kind: inCopies || buildApart ? "copy" : "working-tree" };
    if (ref !== void 0) {
      requireRepository(root, `The "ref" of the variant "${name}"`);
      source = { kind: "commit", commit: await requireCommit(context, ref, context.gitLogin) };
    }
    const isShared = source.kind === "working-tree";
    if (!isShared) requireOwnFolders(config, context.root, `The variant "${name}"`);
    const isSetUpAlready = isShared && config !== inTree[0] && buildsAlike(config, inTree[0]);
    variants.push({
      name,
      source,
      launch: isSetUpAlready ? withoutPreparation(config.launch) : config.launch,
      setUpBy: isSetUpAlready ? configs.find((each) => each.config === inTree[0])?.name : void 0,
      benchmarks: config.benchmarks,
      serverLog: variantLogName(index + 1),
      title: `"${name}"`,
      advice: isShared ? void 0 : COPY_ADVICE
    });
  }
  return variants;
}
function notesOnSharedServers(configs, { env }) {
  const [first] = configs;
  return first.config.benchmarks.flatMap((benchmark, position) => {
    if (kindOf(benchmark).startsProcesses) return [];
    const destinations = configs.map(({ name, config }, index) => {
      const { launch, benchmarks } = config;
      if (launch.server?.run !== void 0 && launch.server.exclusive) return name;
      const port = launch.server?.run === void 0 ? "1" : String(index + 2);
      const origins = originsOf(config, benchmarks[position] ?? benchmark, env, [name, port]);
      const asked = launch.server?.run === void 0 ? launch.env : void 0;
      return JSON.stringify([launch.server?.url, origins.length > 0 ? origins : port, asked]);
    });
    if (new Set(destinations).size === destinations.length) return [];
    const text = `\`${benchmark.name}\` goes to the same server for several variants, so their differences are not measured. Give it a path, and let "server.run" listen on $PORT.`;
    return warning("shared-server", text);
  });
}

// src/app/versus.ts
function rerunOf({ config, commands, only, format, warmup, iterations }, place, secrets) {
  if (typeof config === "object") return void 0;
  return rerunCommand(
    "versus",
    { ...place, configFile: config },
    { only, format, warmup, iterations },
    commands.map((command) => secrets.scrubCommand(command))
  );
}
function shortfallsOf(report, failOn) {
  if (failOn !== "regression") return [];
  const causes = report.rankings.length > 0 || report.verdict === "failed" ? regressionsOf(report) : ["Nothing could be ranked."];
  return causes.map((cause) => warning("fails-on-regression", `${cause} That fails under "--fail-on regression".`));
}
function exitCodeOf({ verdict, limits }, failOn, shortfalls) {
  if (verdict === "failed") return EXIT.measurement;
  const breaksLimit = failOn !== "never" && limits.some(({ passed }) => !passed);
  return breaksLimit || shortfalls.length > 0 ? EXIT.regression : EXIT.passed;
}
async function rankVersus(options, given) {
  const { commands, only, out, comment, failOn = "never" } = options;
  const clock = startClock(options.deadline);
  const chosen = chooseVariants(given, commands, options).map((each) => ({
    ...each,
    config: withOnly(each.config, only)
  }));
  const configs = chosen.map(({ config }) => config);
  const { suite, benchmarks, rounds } = configs[0];
  const root = await repositoryRoot(given);
  const ci = await detectCi(given, given.token);
  const context = runContextFor(given, configs, { root, out, gitLogin: ci?.context.gitLogin });
  useBuildCache(context, options.buildCache, ci?.context);
  const { secrets, outFolder } = context;
  const variants = await placeVariants(context, chosen, root);
  for (const config of configs) await checkInputs(config, given);
  const facts = { suite, startedAt: (/* @__PURE__ */ new Date()).toISOString(), testbed: await detectTestbed(context, options.testbed) };
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);
  const delivery = new Delivery(ci, secrets);
  const names = variants.map(({ name }) => name);
  const schedule = { seed: facts.startedAt, balancedBlocks: Number.POSITIVE_INFINITY };
  const checkOut = async (measuring, placed = variants) => {
    const sides = placed.map((variant) => measuring.sides.add(variant));
    const leftovers = await checkVariants(measuring.study.context, sides, benchmarks).catch((error) => {
      if (error instanceof DeadlineReached) return [];
      throw error;
    });
    if (leftovers.length === 0) return sides;
    const text = `Only the working tree has ${someNames(leftovers)}, which git ignores. So that all start alike, it was measured in a fresh copy.`;
    context.notes.push(info("head-copied", text));
    await measuring.sides.close();
    return checkOut(measuring, await placeVariants(context, chosen, root, { inCopies: true }));
  };
  const ranked = await holdingSamples(async () => {
    const { trials, rankings, comparisons } = await withStudy(context, clock, async (measuring) => {
      const sides = await withUsableBuilds(
        context,
        () => checkOut(measuring),
        () => measuring.sides.close()
      );
      const lineup = { sides, schedule };
      const trials2 = benchmarks.map((benchmark) => measuring.study.trialOf(benchmark, lineup, rounds));
      return { trials: trials2, ...await rankSides(measuring.study, trials2, names) };
    });
    requireOnlyMatched(trials, names[0] ?? "");
    await delivery.attempt(() => writeSamples(outFolder, trials));
    const measured = variants.map(({ name, source }, index) => ({
      name,
      commit: source.kind === "commit" ? source.commit : null,
      launch: launchSettings(configs[index], secrets),
      benchmarks: resultsOn(trials, name)
    }));
    const found = {
      schema: VERSUS_SCHEMA,
      verdict: failedVariants({ variants: measured }).length > 0 ? "failed" : verdictOfRankings(rankings),
      ...facts,
      reference: names[0] ?? "",
      variants: measured,
      rankings,
      comparisons,
      limits: measured.flatMap(
        ({ name: variant, benchmarks: benchmarks2 }) => benchmarks2.flatMap(checkLimits).map((limit) => ({ variant, ...limit }))
      ),
      notes: withoutRepeats(
        secrets.scrubNotes([...notesOnUnranked(measured), ...notesOnSharedServers(chosen, context), ...context.notes])
      ),
      rerun: rerunOf(options, { cwd: given.cwd, root }, secrets)
    };
    return withVariantAnswers(withBusyVariants(found), trials, secrets);
  });
  context.onEvent({ type: "measured" });
  const shortfalls = shortfallsOf(ranked, failOn);
  const report = { ...ranked, notes: [...shortfalls, ...ranked.notes] };
  const contents = { [RESULT_FILES.report]: report, [RESULT_FILES.markdown]: renderVersusMarkdown(report) };
  await delivery.attempt(() => writeResults(outFolder, contents));
  const key = keyFor(["versus", suite, options.testbed], ci?.job);
  return {
    result: report,
    exitCode: exitCodeOf(report, failOn, shortfalls),
    failures: delivery.failures,
    publish: delivery.publisher(() => ({
      announcement: failingOn(shortfalls, announceRanking(report, shortfalls)),
      key,
      folder: outFolder,
      comment
    }))
  };
}

export {
  rankVersus
};
