// src/stats/ranks.ts
var Ranking = class {
  #values;
  #order;
  constructor(values) {
    this.#values = values;
    this.#order = new Uint32Array(values.length).map((_, index) => index);
    this.#order.sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0));
  }
  /** The ranks of `from` up to `to`, less their mean. Ties share a rank. */
  centred(from = 0, to = this.#order.length) {
    const order = new Uint32Array(to - from);
    let filled = 0;
    for (let place = 0; place < this.#order.length; place++) {
      const index = this.#order[place] ?? 0;
      if (index >= from && index < to) order[filled++] = index;
    }
    const ranks = new Float64Array(order.length);
    for (let first = 0, end = 1; first < order.length; first = end++) {
      const value = this.#values[order[first] ?? 0];
      while (end < order.length && this.#values[order[end] ?? 0] === value) end++;
      for (let tied = first; tied < end; tied++) ranks[(order[tied] ?? 0) - from] = (first + end - order.length) / 2;
    }
    return ranks;
  }
};
function countWithin(chances, alpha) {
  let total = 0;
  return chances.findIndex((chance) => {
    total += chance;
    return total > alpha;
  });
}

// src/stats/memoise.ts
function memoise(compute) {
  const known = /* @__PURE__ */ new Map();
  return (...numbers) => {
    const key = numbers.join(" ");
    const result = known.get(key) ?? compute(...numbers);
    known.set(key, result);
    return result;
  };
}

export {
  memoise,
  Ranking,
  countWithin
};
