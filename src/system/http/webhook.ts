// The address is the secret, so no error here quotes it, or anything that might hold it.
import { InputError } from '../../model/errors.ts';
import { NoAnswer } from '../remote-wait.ts';
import { withRetries } from '../retry.ts';
import { callService, type ServiceContext } from './call-service.ts';

/** After any other fault the message may have arrived, and a second try would post it twice. */
const TURNED_AWAY = [429, 503];

class Refusal extends Error {
  readonly isPassing: boolean;

  constructor(status: number, reason: string) {
    const isPassing = TURNED_AWAY.includes(status);
    const advice =
      status >= 300 && status < 500 && !isPassing ? ' Check its address, and that its channel exists.' : '';
    super(`it answered ${status}${reason && ` (${reason})`}.${advice}`);
    this.isPassing = isPassing;
  }
}

export function requireWebhook(address: string): void {
  if (!/^https?:\/\/[^@/]+(\/|$)/.test(address) || !URL.canParse(address))
    throw new InputError('The webhook is no address. Copy it whole, from its https://, and with no user or password.');
}

async function send(address: string, body: string, context: ServiceContext): Promise<void> {
  // Slack redirects an unknown address to a page that answers 200.
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, redirect: 'manual' as const };
  const response = await callService('the webhook', address, init, context).catch((error) => {
    context.signal.throwIfAborted();
    if (error instanceof NoAnswer || error instanceof InputError) throw error;
    const code = /^[A-Z_]+$/.exec(error.cause?.code ?? '')?.[0];
    throw new Error(
      `it could not be reached${code ? ` (${code})` : ''}. Check its address, the network and the proxy.`,
    );
  });
  if (response.ok) return;
  // Slack names the fault in one word, such as `channel_is_archived`.
  const answer = (await response.text()).trim();
  throw new Refusal(response.status, /^[a-z]+(_[a-z]+)+$/.test(answer) && !address.includes(answer) ? answer : '');
}

/** For an incoming webhook of Slack, or of a service that takes the same JSON. */
export function postToWebhook(address: string, text: string, context: ServiceContext): Promise<void> {
  const body = JSON.stringify({ text, unfurl_links: false });
  return withRetries(() => send(address, body, context), {
    retries: 2,
    // Slack takes one message a second.
    minTimeout: 1000,
    shouldRetry: ({ error }) => error instanceof Refusal && error.isPassing,
    signal: context.signal,
  });
}
