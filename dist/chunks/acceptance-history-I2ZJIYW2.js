import {
  ownComments
} from "./chunk-SBNLMTCV.js";
import "./chunk-WEUTGKEV.js";
import {
  createClient
} from "./chunk-6DQOLNIU.js";
import "./chunk-26GAIX4H.js";
import "./chunk-3GJY5645.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-WOLZRTJV.js";
import {
  ledgerIn
} from "./chunk-KN34IMTZ.js";
import "./chunk-N3FERWBT.js";
import "./chunk-SP7OA36L.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-JTYNSRME.js";
import "./chunk-SEWDMQ6Q.js";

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
