// What a kind must say of a request without sending it.
import { groupBy } from '../../model/group-by.ts';
import { maskSecretShapes } from '../../model/secrets.ts';
import type { SensitiveParts } from '../kind.ts';
import { headersIdentity } from './headers.ts';
import type { Body, Field, HttpRequest, SendingBenchmark, Upload } from './settings.ts';

/** A file counts by its name, as a dataset does. */
function bodyText(body: Body | undefined): string {
  if (!body) return '';
  if (body.kind === 'text') return body.text;
  if (body.kind === 'json') return JSON.stringify(body.value);
  if (body.kind === 'file') return JSON.stringify({ file: body.file.name });
  const fields = [...groupBy<Field<string | Upload>>(body.fields, ({ name }) => name)].map(([name, namesakes]) => {
    const values = namesakes.map(({ value }) => (typeof value === 'string' ? value : [value.file.name, value.type]));
    return [name, values.length === 1 ? values[0] : values];
  });
  return JSON.stringify(Object.fromEntries(fields));
}

/** A request's part of a workload's id. */
export function requestIdentity({ method, path, headers, body }: HttpRequest): unknown[] {
  // A server's address is where it runs today, not what is asked of it.
  const asked = maskSecretShapes(path).replace(/^https?:\/\/[^/]*/, '');
  return [method, asked, headersIdentity(headers), maskSecretShapes(bodyText(body))];
}

export function sendingIdentity({ data, transport }: SendingBenchmark): unknown[] {
  return [...(data ? [{ data: data.name }] : []), ...(transport.http2 ? ['http2'] : [])];
}

/** A placeholder is no secret itself, and one for a variable is a reference to it. */
function withoutPlaceholders(text: string): string {
  return text.replace(/\{\{\s*(\$\w+)?[^{}]*\}\}/g, '$1');
}

export function sensitivePartsOf(requests: HttpRequest[], isTemplated: boolean): SensitiveParts {
  const plain = isTemplated ? withoutPlaceholders : (text: string) => text;
  // Each step may give one header another value, and the header's name is judged word by word.
  const headers = requests.flatMap((request, at) =>
    Object.entries(request.headers).map(([name, value]) => [`${name} ${at}`, plain(value)]),
  );
  return {
    texts: requests.flatMap(({ path, body }) => [path, bodyText(body)].map(plain)),
    headers: Object.fromEntries(headers.filter(([, value]) => !/^(Bearer|Basic|Token) *$/i.test(value ?? ''))),
  };
}

export function requestLoosenings(before: HttpRequest, now: HttpRequest): string[] {
  const allowsMore = now.statuses?.some((status) => !(before.statuses?.includes(status) ?? status < 300));
  const unchecked = Object.keys(before.json).filter((field) => !Object.hasOwn(now.json, field));
  return [
    ...(before.contains !== undefined && now.contains === undefined ? ['`expect.contains` is gone'] : []),
    ...(allowsMore ? ['`expect.status` allows more'] : []),
    ...unchecked.map((field) => `\`expect.json\` no longer checks \`${field}\``),
  ];
}
