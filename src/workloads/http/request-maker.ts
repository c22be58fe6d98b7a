import { type Environment, expand, expandAddress } from '../../model/variables.ts';
import type { Target } from '../../subject/target.ts';
import { resolveAddress } from '../../system/http/address.ts';
import type { Request } from '../../system/http/connection.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { asText, parseJson } from '../template/json.ts';
import { render, type Template, type Values } from '../template/template.ts';
import type { BodyParts } from './body.ts';
import { hostNameOf } from './host-names.ts';
import { baseKeyOf, LinkReader } from './link.ts';
import type { RequestPlan } from './request-plan.ts';
import type { Expectation } from './response-check.ts';

/** Stands for a placeholder while the address is made into a URL, which leaves these characters alone. */
const MARK = '~pacenote~';

/** Does the work once where there is nothing to fill in. */
function filler<Filled>(templates: Template[], fill: (values: Values) => Filled): (values: Values) => Filled {
  if (templates.flat().some((part) => typeof part !== 'string')) return fill;
  const fixed = fill(new Map());
  return () => fixed;
}

function bodyOf(parts: BodyParts, values: Values): Buffer {
  const buffers = parts.map((part) => (Array.isArray(part) ? Buffer.from(render(part, values)) : part));
  return buffers.length === 1 ? (buffers[0] as Buffer) : Buffer.concat(buffers);
}

function marked(address: Template): string {
  return address.map((part) => (typeof part === 'string' ? part : MARK)).join('');
}

/** Puts the places of `address` back into what has become of its marked text. */
function unmarked(text: string, address: Template): Template {
  const places = address.filter((part) => typeof part !== 'string');
  return text.split(MARK).flatMap((piece, at) => (at === 0 ? [piece] : [places[at - 1] ?? MARK, piece]));
}

/** For an address that starts with the value `name`. */
function linkFollower(
  name: string,
  address: Template,
  host: Template | undefined,
  serverUrl: string,
  env: Environment,
): (values: Values) => string {
  const reader = new LinkReader(serverUrl);
  const rest = unmarked(expandAddress(marked(address), env), address).slice(2);
  return (values) => {
    const link = asText(values.get(name) ?? '');
    if (link === '') throw new RequestFailure(`"${name}", which starts its address, is empty`);
    const base = values.get(baseKeyOf(name)) as string | undefined;
    return reader.pathOf(link + render(rest, values), base, host && render(host, values));
  };
}

/** Makes the requests of one plan for one target, and what their responses are held to. */
export class RequestMaker {
  readonly origin: string;
  readonly expectation: (values: Values) => Expectation;
  /** Those by which a request knows the server: that in its `Host` header, if any, and then that in its address. */
  readonly hostNames: (values: Values) => string[];
  readonly #method: string;
  readonly #path: (values: Values) => string;
  readonly #headers: [name: string, value: Template][];
  readonly #body: (values: Values) => Buffer | undefined;

  constructor(
    { method, address, link, headers, body, statuses, contains, fields }: RequestPlan,
    { serverUrl, env }: Target,
  ) {
    const resolved = resolveAddress(link === undefined ? marked(address) : '/', serverUrl, env);
    this.origin = resolved.origin;
    this.#method = method;
    const all = new Map<string, Template>(Object.entries(resolved.headers).map(([name, value]) => [name, [value]]));
    for (const [name, value] of headers)
      all.set(
        name,
        value.map((part) => (typeof part === 'string' ? expand(part, env) : part)),
      );
    this.#headers = [...all];
    const host = all.get('host');
    const path = unmarked(resolved.path, address);
    this.#path =
      link === undefined
        ? (values) => render(path, values)
        : linkFollower(link, address, host, serverUrl as string, env);
    const ownName = hostNameOf(new URL(this.origin).host);
    this.hostNames = filler([host ?? []], (values) => (host ? [hostNameOf(render(host, values)), ownName] : [ownName]));
    this.#body = filler(body?.filter((part) => Array.isArray(part)) ?? [], (values) => body && bodyOf(body, values));
    this.expectation = filler([contains ?? [], ...fields.map(({ wanted }) => wanted)], (values) => ({
      statuses,
      contains: contains && Buffer.from(render(contains, values)),
      fields: fields.map(({ field, path, wanted }) => ({
        field,
        path,
        wanted: parseJson(render(wanted, values)),
        isFilledIn: wanted.some((part) => typeof part !== 'string'),
      })),
    }));
  }

  /** Throws a `RequestFailure` for a link that leads away from the server. */
  request(values: Values): Request {
    const headers: string[] = [];
    for (const [name, value] of this.#headers) headers.push(name, render(value, values));
    return { path: this.#path(values), method: this.#method, headers, body: this.#body(values) };
  }
}
