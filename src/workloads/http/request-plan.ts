import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import { type JsonPath, parseJsonPath } from '../template/json-path.ts';
import type { Use } from '../template/names.ts';
import { ENCODERS, type Encoder, jsonTemplate, namesIn, parseTemplate, type Template } from '../template/template.ts';
import { type BodyParts, bodyParts, type TextReader } from './body.ts';
import { startsWithLink } from './link.ts';
import type { Body, HttpRequest } from './settings.ts';

export interface FieldPlan {
  field: string;
  path: JsonPath;
  /** The value as JSON. */
  wanted: Template;
}

/** A request with its files read and its templates found. It is the same for every side. */
export interface RequestPlan {
  method: string;
  /** The fixed text of these two may still hold variables. */
  address: Template;
  headers: [name: string, value: Template][];
  body?: BodyParts;
  /** The name of the value with which the address starts, if it starts with one. */
  link?: string;
  statuses?: number[];
  contains?: Template;
  fields: FieldPlan[];
  uses: Use[];
}

const TEMPLATED: TextReader = Object.assign((text: string, encode: Encoder) => parseTemplate(text, encode), {
  isTemplated: true,
});
const LITERAL: TextReader = Object.assign((text: string) => [text], { isTemplated: false });

/** Each with the key of the very text that holds it, so that a fault has its own line. */
function usesIn(written: unknown, key: KeyPath): Use[] {
  if (typeof written === 'string') return namesIn(parseTemplate(written, ENCODERS.text)).map((name) => ({ name, key }));
  if (typeof written !== 'object') return [];
  return Object.entries(written ?? {}).flatMap(([name, each]) => usesIn(each, [...key, name]));
}

function usesInBody(body: Body | undefined, parts: BodyParts | undefined, key: KeyPath): Use[] {
  if (!body) return [];
  if (body.kind === 'text') return usesIn(body.text, [...key, 'body']);
  if (body.kind === 'json') return usesIn(body.value, [...key, 'body']);
  if (body.kind !== 'file')
    return body.fields.flatMap((field) => (typeof field.value === 'string' ? usesIn(field.value, field.key) : []));
  const names = (parts ?? []).flatMap((part) => (Array.isArray(part) ? namesIn(part) : []));
  return names.map((name) => ({ name, key: body.file.key }));
}

function usesOf(
  { key, path, writtenHeaders: headers, body, contains, json }: HttpRequest,
  parts: BodyParts | undefined,
): Use[] {
  const inHost = !startsWithLink(path) && /^(?:https?:\/\/)?[^/?]*/.exec(path)?.[0].includes('{{');
  if (inHost)
    throw new ConfigProblem([...key, 'path'], 'a template may stand in the path or the query, but not in the host.');
  return [...usesIn({ path, headers, expect: { contains, json } }, key), ...usesInBody(body, parts, key)];
}

/** Braces are text unless `isTemplated`. Throws a `ConfigProblem`. */
export function planRequest(request: HttpRequest, isTemplated: boolean): RequestPlan {
  const { method, path, headers, statuses, contains, json } = request;
  if (!isTemplated && startsWithLink(path)) {
    const complaint =
      'braces are filled in only with "data" or "steps". Add one of them, or write a path such as /health.';
    throw new ConfigProblem([...request.key, 'path'], complaint);
  }
  const read = isTemplated ? TEMPLATED : LITERAL;
  const body = request.body && bodyParts(request.body, headers['content-type'] ?? '', read);
  const address = read(path, ENCODERS.url);
  return {
    method,
    address,
    link: startsWithLink(path) ? namesIn(address)[0] : undefined,
    headers: Object.entries(headers).map(([name, value]) => [name, read(value, ENCODERS.header)]),
    body,
    statuses,
    contains: contains === undefined ? undefined : read(contains, ENCODERS.text),
    fields: Object.entries(json).map(([field, value]) => ({
      field,
      path: parseJsonPath(field) as JsonPath,
      wanted: isTemplated ? jsonTemplate(value) : [JSON.stringify(value)],
    })),
    uses: isTemplated ? usesOf(request, body) : [],
  };
}
