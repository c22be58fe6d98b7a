import {
  withRetries
} from "./chunk-PTNKLLTU.js";
import {
  callService
} from "./chunk-JNADC4MJ.js";
import {
  NoAnswer
} from "./chunk-6FNZKUVR.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";

// src/system/http/webhook.ts
var TURNED_AWAY = [429, 503];
var Refusal = class extends Error {
  isPassing;
  constructor(status, reason) {
    const isPassing = TURNED_AWAY.includes(status);
    const advice = status >= 300 && status < 500 && !isPassing ? " Check its address, and that its channel exists." : "";
    super(`it answered ${status}${reason && ` (${reason})`}.${advice}`);
    this.isPassing = isPassing;
  }
};
function requireWebhook(address) {
  if (!/^https?:\/\/[^@/]+(\/|$)/.test(address) || !URL.canParse(address))
    throw new InputError("The webhook is no address. Copy it whole, from its https://, and with no user or password.");
}
async function send(address, body, context) {
  const init = { method: "POST", headers: { "content-type": "application/json" }, body, redirect: "manual" };
  const response = await callService("the webhook", address, init, context).catch((error) => {
    context.signal.throwIfAborted();
    if (error instanceof NoAnswer || error instanceof InputError) throw error;
    const code = /^[A-Z_]+$/.exec(error.cause?.code ?? "")?.[0];
    throw new Error(
      `it could not be reached${code ? ` (${code})` : ""}. Check its address, the network and the proxy.`
    );
  });
  if (response.ok) return;
  const answer = (await response.text()).trim();
  throw new Refusal(response.status, /^[a-z]+(_[a-z]+)+$/.test(answer) && !address.includes(answer) ? answer : "");
}
function postToWebhook(address, text, context) {
  const body = JSON.stringify({ text, unfurl_links: false });
  return withRetries(() => send(address, body, context), {
    retries: 2,
    // Slack takes one message a second.
    minTimeout: 1e3,
    shouldRetry: ({ error }) => error instanceof Refusal && error.isPassing,
    signal: context.signal
  });
}

export {
  requireWebhook,
  postToWebhook
};
