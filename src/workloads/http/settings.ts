import * as z from 'zod';
import type { BenchmarkConfig, KeyPath, TransportConfig } from '../../config/config.ts';
import { ADDRESS_START, type Entry } from '../../config/schema.ts';
import { TRANSPORT_KEYS } from '../../config/transport.ts';
import { mapping, oneOrMore, parsed, text, wholeNumber } from '../../config/values.ts';
import type { MetricDefinitions } from '../../model/metrics.ts';
import { RATIO } from '../../model/units.ts';
import { LOAD_KEYS, type LoadShape } from '../load/settings.ts';
import type { InputFile } from '../template/input-file.ts';
import { headersSchema } from './headers.ts';
import { startsWithLink } from './link.ts';

const address = parsed('a path such as /health, or an http:// or https:// URL', (input) =>
  ADDRESS_START.test(input) || startsWithLink(input) ? input : undefined,
);

const EMPTY_LIST = 'expected at least one item in this list.';

const upload = mapping({
  file: text.describe('The file to upload.'),
  type: text.optional().describe('Its content type, by default that of its extension.'),
});

const request = mapping({
  path: address.describe('A path on the server, or a whole URL.'),
  method: parsed('an HTTP method, such as POST', (input) => (/^[a-z]+$/i.test(input) ? input.toUpperCase() : undefined))
    .optional()
    .describe('The method, by default GET, or POST with a body.'),
  headers: headersSchema.optional().describe('Headers to send.'),
  body: z.unknown().optional().describe('Text, or a mapping or list that is sent as JSON.'),
  'body-file': text.optional().describe('A file of up to 64 MB that holds the body.'),
  form: z
    .record(z.string(), z.union([z.string(), z.array(z.string()).min(1, EMPTY_LIST)]))
    .optional()
    .describe('Fields to send URL-encoded, where a list repeats its name.'),
  multipart: z
    .record(z.string(), z.union([z.string(), upload, z.array(z.union([z.string(), upload])).min(1, EMPTY_LIST)]))
    .optional()
    .describe('Fields to send as multipart/form-data, each a text, a file or a list of these.'),
  expect: mapping({
    status: oneOrMore(wholeNumber(200, 599)).optional().describe('The statuses that pass, by default any 2xx.'),
    contains: text.optional().describe('Text that the body must hold.'),
    json: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Paths into the body, such as items[0].id, each with the value that it must have.'),
  })
    .optional()
    .describe('Checks that each response must pass.'),
});

export const requestSchema = z.union([address, request]);
export type RequestEntry = z.output<typeof request>;

/** What `http` and `steps` both take. */
export const SENDING_KEYS = {
  data: text.optional().describe('A CSV or JSON Lines file, whose columns fill in templates such as {{ user }}.'),
  ...TRANSPORT_KEYS,
  ...LOAD_KEYS,
};

export const HTTP_KEYS = {
  http: requestSchema.optional().describe('A path, a URL or a whole request.'),
  ...SENDING_KEYS,
};

export type HttpEntry = Entry<typeof HTTP_KEYS>;

export interface Upload {
  file: InputFile;
  type: string;
}

/** Several may have the same name. */
export interface Field<Value> {
  name: string;
  value: Value;
  /** Where it stands in the config. */
  key: KeyPath;
}

export type Body =
  | { kind: 'text'; text: string }
  | { kind: 'json'; value: unknown }
  | { kind: 'file'; file: InputFile }
  | { kind: 'form'; fields: Field<string>[] }
  | { kind: 'multipart'; fields: Field<string | Upload>[] };

/** A request as the config has it, with its variables and templates not yet filled in. */
export interface HttpRequest {
  /** Where it stands in the config. */
  key: KeyPath;
  path: string;
  method: string;
  /** Their names are in lower case. */
  headers: Record<string, string>;
  /** The same with the config's own names, by which a fault finds its line. */
  writtenHeaders?: Record<string, string>;
  body?: Body;
  /** Any 2xx when left out. */
  statuses?: number[];
  contains?: string;
  /** By the path of each field. */
  json: Record<string, unknown>;
}

export interface SendingBenchmark extends BenchmarkConfig, LoadShape {
  data?: InputFile;
  transport: TransportConfig;
}

export const HTTP_METRICS = {
  latency: { unit: 's', better: 'lower' },
  throughput: { unit: 'req/s', better: 'higher' },
  checks: { unit: RATIO, better: 'higher' },
  ttfb: { unit: 's', better: 'lower' },
  connect: { unit: 's', better: 'lower' },
  send: { unit: 's', better: 'lower' },
  bytes_sent: { unit: 'B', better: 'lower' },
  bytes_received: { unit: 'B', better: 'lower' },
  dropped: { unit: 'req', better: 'lower' },
} as const satisfies MetricDefinitions;
