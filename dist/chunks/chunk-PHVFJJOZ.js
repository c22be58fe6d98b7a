// src/report/offline-page.ts
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
function asset(path) {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}
function dataElement(id, value) {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}
function offlinePage(body, script, style) {
  const digest = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Pacenote</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
${body.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}

export {
  asset,
  dataElement,
  offlinePage
};
