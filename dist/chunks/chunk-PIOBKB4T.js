import {
  centralStatistic,
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  formatPercent,
  formatValue,
  unitFits
} from "./chunk-COGMZJGP.js";

// src/model/limit.ts
var HOLDS = {
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
  ">": (value, bound) => value > bound,
  ">=": (value, bound) => value >= bound
};
function keeps({ operator, bound }, value) {
  return value !== null && HOLDS[operator](value, bound);
}
function isAsStrict(now, before) {
  if (now.metric !== before.metric || now.statistic !== before.statistic || now.operator[0] !== before.operator[0])
    return false;
  if (now.bound === before.bound) return now.operator.length <= before.operator.length;
  return now.bound < before.bound === (before.operator[0] === "<");
}

// src/model/policy.ts
var DEFAULT_THRESHOLD = 0.05;
function isTail({ statistic }) {
  return ["p90", "p95", "p99", "max"].includes(statistic ?? "");
}
function isCoveredBy(rules, gate) {
  return (rules ?? []).some(
    (rule) => rule.metric === gate.metric && (rule.statistic === void 0 || isTail(rule) === isTail(gate))
  );
}
function gatesOf({ metrics, policy }) {
  if (policy?.gates) return policy.gates;
  const directed = metrics.flatMap(({ name, better }) => better === "unknown" ? [] : { metric: name });
  return directed.filter((gate) => !isCoveredBy(policy?.off, gate));
}
function thresholdOf(gate, policy, flag) {
  return gate.threshold ?? flag ?? policy?.threshold ?? DEFAULT_THRESHOLD;
}
function measured(result, rule) {
  const summary = findMetric(result, rule.metric)?.summary;
  const statistic = rule.statistic ?? (summary && centralStatistic(summary));
  return statistic && summary?.[statistic] !== void 0 ? { ...rule, statistic } : void 0;
}
function stricterGates(result, base, flag, loosened) {
  const gates = [...gatesOf(result)];
  for (const written of gatesOf({ ...result, policy: base })) {
    const before = measured(result, written);
    if (!before) continue;
    const [label, threshold] = [`${before.metric} ${before.statistic}`, thresholdOf(before, base, flag)];
    const at = gates.findIndex(
      (gate) => gate.metric === before.metric && measured(result, gate)?.statistic === before.statistic
    );
    const now = gates[at] && thresholdOf(gates[at], result.policy, flag);
    if (now !== void 0 && now <= threshold) continue;
    gates[at < 0 ? gates.length : at] = { ...written, threshold };
    loosened.push(
      now === void 0 ? `the gate on ${label} is gone` : `the threshold of ${label} rose from ${formatPercent(threshold)} to ${formatPercent(now)}`
    );
  }
  return gates;
}
function stricterLimits(result, base, loosened) {
  const own = result.policy?.limits ?? [];
  const now = own.flatMap((limit) => measured(result, limit) ?? []);
  const dropped = (base.limits ?? []).flatMap((written) => {
    const [before, unit = ""] = [measured(result, written), findMetric(result, written.metric)?.unit];
    if (!before || !unitFits({ value: before.bound, unit: before.unit }, unit)) return [];
    if (now.some((limit) => isAsStrict(limit, before))) return [];
    const after = now.find(({ metric, statistic }) => metric === before.metric && statistic === before.statistic);
    const bound = ({ operator, bound: bound2 }) => `${operator} ${formatValue(bound2, unit)}`;
    const fate = after ? `became ${bound(after)}` : "is gone";
    loosened.push(`the limit ${before.metric} ${before.statistic} ${bound(before)} ${fate}`);
    return { ...written, fromBase: true };
  });
  return [...own, ...dropped];
}
function stricterPolicy(result, base, flag) {
  const { policy: own = {} } = result;
  const loosened = [];
  const gates = stricterGates(result, base, flag, loosened);
  const limits = stricterLimits(result, base, loosened);
  const [off, newlyOff] = [true, false].map(
    (wasOff) => (own.off ?? []).filter((rule) => isCoveredBy(base.off, rule) === wasOff)
  );
  for (const { metric, statistic = "" } of newlyOff ?? [])
    loosened.push(`${`${metric} ${statistic}`.trim()} is now off`);
  if (loosened.length === 0) return result.policy;
  return { ...own, gates, limits, off, loosened: [...own.loosened ?? [], ...loosened] };
}

export {
  keeps,
  isAsStrict,
  DEFAULT_THRESHOLD,
  isTail,
  isCoveredBy,
  gatesOf,
  thresholdOf,
  stricterPolicy
};
