// src/model/commit-links.ts
function linkTo(repository, page, commits) {
  if (!repository || !/^https?:\/\/[\w.:-]+(\/[\w.~%-]+)*\/?$/.test(repository)) return void 0;
  if (!commits.every((commit) => /^[0-9a-f]{7,64}$/.test(commit ?? ""))) return void 0;
  const scope = /^https?:\/\/([\w-]+\.)*gitlab\./.test(repository) ? "/-" : "";
  return `${repository.replace(/\/$/, "")}${scope}/${page}/${commits.join("...")}`;
}
function commitUrl(repository, commit) {
  return linkTo(repository, "commit", [commit]);
}
function rangeUrl(repository, from, to) {
  return linkTo(repository, "compare", [from, to]);
}
function lineUrl(repository, commit, file, line) {
  const tree = linkTo(repository, "blob", [commit]);
  const parts = file.split("/");
  if (!tree || parts.includes("..")) return void 0;
  return `${tree}/${parts.map((part) => encodeURIComponent(part.replace(new RegExp("\\p{Cs}", "gu"), ""))).join("/")}#L${line}`;
}

export {
  commitUrl,
  rangeUrl,
  lineUrl
};
