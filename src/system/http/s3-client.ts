import { createHash } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import type { Context } from '../../model/context.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import type { Environment } from '../../model/variables.ts';
import { NoAnswer } from '../remote-wait.ts';
import { withRetries } from '../retry.ts';
import { callService } from './call-service.ts';

const ATTEMPTS = 4;
const ATTEMPTS_WITHOUT_ANSWER = 2;

interface Answer {
  ListBucketResult?: {
    Contents?: { Key: string; Size: string; LastModified?: string }[];
    IsTruncated?: string;
    NextContinuationToken?: string;
  };
  Error?: { Code?: string; Message?: string; Region?: string };
}

function parseXml(bytes: Buffer): Answer {
  // Stores written in Go escape a quote by its number, which only `htmlEntities` reads.
  return new XMLParser({
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    isArray: (name) => name === 'Contents',
  }).parse(bytes);
}

/** A fault that may be gone at the next attempt. */
class PassingFault extends Error {}

function bucketUrl(bucket: string, region: string, env: Environment): string {
  const endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL;
  if (endpoint && !(/^https?:\/\//.test(endpoint) && URL.canParse(endpoint)))
    throw new InputError('AWS_ENDPOINT_URL is no address. Write it like: https://s3.example.com');
  if (endpoint) return `${endpoint.replace(/\/+$/, '')}/${bucket}`;
  const host = `s3.${region}.amazonaws.com`;
  // AWS's certificate does not cover a bucket with a dot in its name.
  return bucket.includes('.') ? `https://${host}/${bucket}` : `https://${bucket}.${host}`;
}

export class NoSuchObject extends Error {}

/** The objects under one prefix of an S3-compatible store. Paths start after that prefix. */
export class S3Client {
  readonly name: string;
  readonly #url: string;
  readonly #prefix: string;
  readonly #region: string;
  readonly #context: Context;
  /** Without credentials, requests go unsigned, which is enough to read a public bucket. */
  readonly #signer: AwsClient | undefined;

  constructor(context: Context, bucket: string, prefix: string) {
    const { env } = context;
    this.#context = context;
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN } = env;
    const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
    this.name = `s3://${bucket}/${prefix}`;
    this.#url = bucketUrl(bucket, region, env);
    this.#prefix = prefix;
    this.#region = region;
    this.#signer =
      accessKeyId && secretAccessKey
        ? new AwsClient({
            accessKeyId,
            secretAccessKey,
            sessionToken: AWS_SESSION_TOKEN || undefined,
            region,
            service: 's3',
          })
        : undefined;
  }

  request(method: string, path: string, body?: Buffer): Promise<Buffer> {
    return this.#request(method, `${this.#prefix}${path}`.split('/').map(encodeURIComponent).join('/'), body);
  }

  async list(folder: string): Promise<{ path: string; size: number; writtenAt: number }[]> {
    const entries = [];
    const query = `?list-type=2&prefix=${encodeURIComponent(this.#prefix + folder)}`;
    for (let next = ''; ; ) {
      const page = parseXml(await this.#request('GET', query + next)).ListBucketResult;
      if (page === undefined) throw new Error('the answer is not a list of objects.');
      for (const { Key, Size, LastModified = '' } of page.Contents ?? []) {
        if (!Key.startsWith(this.#prefix)) throw new Error(`the list holds "${Key}", which was not asked for.`);
        entries.push({ path: Key.slice(this.#prefix.length), size: Number(Size), writtenAt: Date.parse(LastModified) });
      }
      if (page.IsTruncated !== 'true') return entries;
      if (!page.NextContinuationToken) throw new Error('the list of objects is cut off.');
      next = `&continuation-token=${encodeURIComponent(page.NextContinuationToken)}`;
    }
  }

  /** A container often gets only some of the variables. AWS's temporary keys start with ASIA. */
  #lack(): string {
    if (!this.#signer) return ' (no credentials are set)';
    const { accessKeyId, sessionToken } = this.#signer;
    return accessKeyId.startsWith('ASIA') && !sessionToken ? ' (a temporary key also needs AWS_SESSION_TOKEN)' : '';
  }

  #request(method: string, target: string, body?: Buffer): Promise<Buffer> {
    // A bucket with Object Lock refuses an upload without a checksum. Every store knows this one.
    const headers = body && { 'content-md5': createHash('md5').update(body).digest('base64') };
    return withRetries(() => this.#send(`${this.#url}/${target}`, { method, headers, body }), {
      retries: ATTEMPTS - 1,
      shouldRetry: ({ error, attemptNumber }) =>
        error instanceof PassingFault || (error instanceof NoAnswer && attemptNumber < ATTEMPTS_WITHOUT_ANSWER),
      signal: this.#context.signal,
    });
  }

  async #send(
    address: string,
    init: { method: string; headers?: Record<string, string>; body?: Buffer },
  ): Promise<Buffer> {
    const { url, headers } = (await this.#signer?.sign(address, init)) ?? new Request(address, init);
    const signed = { ...init, headers: [...headers], redirect: 'manual' as const };
    const response = await callService('the S3 store', url, signed, this.#context).catch((error) => {
      throw error instanceof NoAnswer ? error : new PassingFault(messageOf(error.cause ?? error));
    });
    const { status } = response;
    const bytes = Buffer.from(await response.arrayBuffer());
    if (status === 200 || status === 204) return bytes;
    const { Code = '', Message = '', Region } = parseXml(bytes).Error ?? {};
    const message = `${status} ${Code} ${Message}${this.#lack()}`.trim();
    if (Code === 'NoSuchKey') throw new NoSuchObject(message);
    if (status === 429 || status >= 500 || Code === 'RequestTimeout') throw new PassingFault(message);
    const region = response.headers.get('x-amz-bucket-region') ?? Region ?? this.#region;
    if (region === this.#region) throw new Error(message);
    throw new Error(
      `${message}\nThe bucket is in the region ${region}, not ${this.#region}. Set AWS_REGION=${region}.`,
    );
  }
}
