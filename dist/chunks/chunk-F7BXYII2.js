// src/model/history-address.ts
var HISTORY_FORMS = "git, git:BRANCH, git:refs/NAMESPACE/NAME, gitlab, gitlab:PACKAGE, s3://BUCKET/PREFIX or none";
var DEFAULT_HISTORY_BRANCH = "pacenote-history";
function isRefPart(part) {
  return /^[\p{L}\d_][\p{L}\d_.+-]*$/u.test(part) && !/\.\.|\.$|\.lock$/.test(part);
}
function parseHistoryAddress(text) {
  if (text === "none") return { kind: "none" };
  const [, bucket, path = ""] = /^s3:\/\/([a-z\d][\w.-]*)(?:\/(.*))?$/i.exec(text) ?? [];
  if (bucket !== void 0) {
    const parts2 = path.split("/").filter(Boolean);
    if (parts2.some((part) => /^\.\.?$/.test(part))) return void 0;
    return { kind: "s3", bucket, prefix: parts2.map((part) => `${part}/`).join("") };
  }
  const [isPackage, packageName = DEFAULT_HISTORY_BRANCH] = /^gitlab(?::(\w+(?:[.-]\w+)*))?$/.exec(text) ?? [];
  if (isPackage) return { kind: "gitlab", name: packageName };
  const match = /^git(?::(.+))?$/.exec(text);
  if (!match) return void 0;
  const name = match[1] ?? DEFAULT_HISTORY_BRANCH;
  const ref = name.startsWith("refs/") ? name : `refs/heads/${name}`;
  const parts = ref.split("/");
  return parts.length > 2 && parts.every(isRefPart) ? { kind: "git", ref } : void 0;
}

// src/model/cache-address.ts
var CACHE_FORMS = "a folder, s3://BUCKET/PREFIX, ci or none";
function parseCacheAddress(text) {
  if (text === "ci" || text === "none") return { kind: text };
  if (!/^\w+:\//.test(text)) return text === "" ? void 0 : { kind: "folder", path: text };
  const bucket = parseHistoryAddress(text);
  return bucket?.kind === "s3" ? bucket : void 0;
}

export {
  HISTORY_FORMS,
  parseHistoryAddress,
  CACHE_FORMS,
  parseCacheAddress
};
