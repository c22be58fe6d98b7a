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

export {
  keeps,
  isAsStrict
};
