import { extname } from 'node:path';
import { ConfigProblem, type KeyPath } from '../../config/config.ts';
import type { EntryContext } from '../../config/kind.ts';
import { requireAddress } from '../../config/variables.ts';
import { type InputFile, locateInput } from '../template/input-file.ts';
import { parseJsonPath } from '../template/json-path.ts';
import { BOUNDARY } from './body.ts';
import { resolveHeaders } from './headers.ts';
import { startsWithLink } from './link.ts';
import type { Body, Field, HttpRequest, RequestEntry } from './settings.ts';

const BODY_KEYS = ['body', 'body-file', 'form', 'multipart'] as const;

const TYPES_BY_EXTENSION: Record<string, string> = {
  '.json': 'application/json',
  '.xml': 'application/xml',
  '.txt': 'text/plain',
  '.csv': 'text/csv',
  '.html': 'text/html',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
};

function typeOf({ path }: InputFile): string {
  return TYPES_BY_EXTENSION[extname(path).toLowerCase()] ?? 'application/octet-stream';
}

function contentTypeOf(body: Body | undefined): string | undefined {
  if (body?.kind === 'json') return 'application/json';
  if (body?.kind === 'form') return 'application/x-www-form-urlencoded';
  if (body?.kind === 'multipart') return `multipart/form-data; boundary=${BOUNDARY}`;
  return body?.kind === 'file' ? typeOf(body.file) : undefined;
}

function fieldsOf<Value>(written: Record<string, Value | Value[]>, key: KeyPath): Field<Value>[] {
  return Object.entries(written).flatMap(([name, given]) =>
    Array.isArray(given)
      ? given.map((value, at) => ({ name, value, key: [...key, name, at] }))
      : { name, value: given, key: [...key, name] },
  );
}

function resolveBody(entry: RequestEntry, key: KeyPath, context: EntryContext): Body | undefined {
  const [first, second] = BODY_KEYS.filter((name) => (entry[name] ?? undefined) !== undefined);
  if (second) throw new ConfigProblem([...key, second], `a request has "${first}" or "${second}", not both.`, true);
  const { body, 'body-file': file, form, multipart } = entry;
  if (file !== undefined) return { kind: 'file', file: locateInput(file, [...key, 'body-file'], context) };
  if (form) return { kind: 'form', fields: fieldsOf(form, [...key, 'form']) };
  if (multipart) {
    const fields = fieldsOf(multipart, [...key, 'multipart']).map(({ value, ...field }) => {
      if (typeof value === 'string') return { ...field, value };
      const located = locateInput(value.file, [...field.key, 'file'], context);
      return { ...field, value: { file: located, type: value.type ?? typeOf(located) } };
    });
    return { kind: 'multipart', fields };
  }
  if (!first) return undefined;
  return typeof body === 'string' ? { kind: 'text', text: body } : { kind: 'json', value: body };
}

/** An address that goes to the same host as the request, whatever is filled in. */
export function fixedAddressOf({ path }: Pick<HttpRequest, 'path'>): string {
  return startsWithLink(path) ? `/${path}` : path;
}

export function resolveRequest(http: string | RequestEntry, key: KeyPath, context: EntryContext): HttpRequest {
  const entry = typeof http === 'string' ? { path: http } : http;
  const address = fixedAddressOf(entry);
  requireAddress(address, [...key, 'path'], context.environment);
  const headers = resolveHeaders(entry.headers, [...key, 'headers'], context.environment);
  if (!context.file.server && /^\/|\$\{?PACENOTE_URL/.test(address))
    throw new ConfigProblem(key, 'a path needs a server. Add "server" with "run" or "url", or give a whole URL here.');
  const body = resolveBody(entry, key, context);
  if (body?.kind === 'multipart' && 'content-type' in headers)
    throw new ConfigProblem([...key, 'headers'], '"multipart" sets the content type, with its boundary. Remove yours.');
  const { status, contains, json = {} } = entry.expect ?? {};
  for (const field of Object.keys(json)) {
    if (!parseJsonPath(field))
      throw new ConfigProblem([...key, 'expect', 'json', field], 'write the field like this: orders[0].id', true);
  }
  const type = contentTypeOf(body);
  return {
    key,
    path: entry.path,
    method: entry.method ?? (body ? 'POST' : 'GET'),
    headers: type ? { 'content-type': type, ...headers } : headers,
    writtenHeaders: entry.headers,
    body,
    statuses: status,
    contains,
    json,
  };
}

export function filesOf({ body }: HttpRequest): InputFile[] {
  if (body?.kind === 'file') return [body.file];
  if (body?.kind !== 'multipart') return [];
  return body.fields.flatMap(({ value }) => (typeof value === 'string' ? [] : value.file));
}
