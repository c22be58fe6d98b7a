// src/model/renames.ts
function renameId({ from, to }) {
  return JSON.stringify([from, to]);
}
function covers(end, name) {
  return end.endsWith("*") ? `${name}/`.startsWith(end.slice(0, -1)) : name === end;
}
function heirBy(renames) {
  const whole = new Map(renames.toReversed().map(({ from, to }) => [from, to]));
  const stems = renames.filter(({ from, to }) => from.endsWith("*") && to.endsWith("*")).sort((a, b) => b.from.length - a.from.length);
  return (name) => {
    const found = stems.find(({ from }) => name.startsWith(from.slice(0, -1)));
    return whole.get(name) ?? (found ? found.to.slice(0, -1) + name.slice(found.from.length - 1) : name);
  };
}
function renamedAll(names, heirOf) {
  const renamed = names.map(heirOf);
  for (let isSettled = false; !isSettled; ) {
    const taken = new Set(names.filter((name, at) => renamed[at] === name));
    isSettled = true;
    names.forEach((name, at) => {
      const heir = renamed[at] ?? name;
      if (heir === name) return;
      if (taken.has(heir)) [renamed[at], isSettled] = [name, false];
      taken.add(heir);
    });
  }
  return renamed;
}
function withPendingRenames(names, renames = []) {
  const isUsed = (end) => names.some((name) => covers(end, name));
  const pending = renames.filter(
    ({ to }, at) => !isUsed(to) && !renames.slice(0, at).some((newer) => newer.to === to && isUsed(newer.from))
  );
  return pending.length > 0 ? renamedAll(names, heirBy(pending)) : names;
}
function latestFormerNames(names, renames) {
  const formers = renamedAll(names, heirBy(renames.map(({ from, to }) => ({ from: to, to: from }))));
  return new Map(names.map((name, at) => [name, formers[at] ?? name]));
}

export {
  renameId,
  covers,
  heirBy,
  renamedAll,
  withPendingRenames,
  latestFormerNames
};
