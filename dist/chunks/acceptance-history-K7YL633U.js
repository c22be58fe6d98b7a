import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ownComments
} from "./chunk-VMVFHTXY.js";
import "./chunk-BPYVKXKK.js";
import "./chunk-ZKCQTTER.js";
import {
  ledgerIn
} from "./chunk-RYZ335VN.js";
import "./chunk-MCOOWD3T.js";
import {
  createClient
} from "./chunk-OISEGCXW.js";
import "./chunk-DMGJ236P.js";
import "./chunk-FTW3GTVJ.js";
import "./chunk-RJHTNOKM.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import "./chunk-BRBIAYLB.js";
import "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

// src/ci/forges/github/acceptance-history.ts
var KEY_LINE = /^<!-- (pacenote-[\w-]+) -->/;
async function readAcceptanceHistory(repository, token, pullRequest, label) {
  const client = createClient(repository, token);
  const issue = { owner: repository.owner, repo: repository.repo, issue_number: pullRequest };
  const ledgers = /* @__PURE__ */ new Map();
  for (const { body = "" } of await ownComments(client, issue, "<!-- pacenote-")) {
    const [key, ledger] = [KEY_LINE.exec(body)?.[1], ledgerIn(body)];
    if (key && ledger) ledgers.set(key, ledger);
  }
  const events = await client.paginate(client.issues.listEvents, { ...issue, per_page: 100 }).catch(() => []);
  const labellings = events.filter(
    (each) => each.event === "labeled" && "label" in each && each.label.name.toLowerCase() === label.toLowerCase()
  );
  return { ledgers, labelling: labellings.length > 0 ? Math.max(...labellings.map(({ id }) => id)) : void 0 };
}
export {
  readAcceptanceHistory
};
