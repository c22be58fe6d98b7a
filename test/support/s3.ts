import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { serve } from './loopback.ts';

/** A stand-in for a bucket in eu-west-1 with Object Lock. Push `[status, code]` to `faults` to fail the next upload. */
export async function startBucket() {
  const bucket = { objects: new Map(), faults: [] };
  const { url } = await serve(async (request, response) => {
    const { method, headers } = request;
    const { pathname, searchParams } = new URL(request.url, url);
    const key = pathname.replace('/bench/', '');
    const body = await buffer(request);
    const refuse = (status, code) =>
      response.writeHead(status, { 'x-amz-bucket-region': 'eu-west-1' }).end(`<Error><Code>${code}</Code></Error>`);
    if (!headers.authorization?.includes('/eu-west-1/s3/')) return refuse(301, 'PermanentRedirect');
    if (searchParams.has('list-type')) {
      const entries = [...bucket.objects].map(
        ([name, { length }]) => `<Contents><Key>${name}</Key><Size>${length}</Size></Contents>`,
      );
      return response.end(`<ListBucketResult><IsTruncated>false</IsTruncated>${entries.join('')}</ListBucketResult>`);
    }
    if (method === 'GET')
      return bucket.objects.has(key) ? response.end(bucket.objects.get(key)) : refuse(404, 'NoSuchKey');
    if (bucket.faults.length > 0) return refuse(...bucket.faults.shift());
    if (!headers['content-md5']) return refuse(400, 'InvalidRequest');
    if (headers['content-md5'] !== createHash('md5').update(body).digest('base64')) return refuse(400, 'BadDigest');
    bucket.objects.set(key, body);
    response.end();
  });
  const credentials = { AWS_ACCESS_KEY_ID: 'test-access-key', AWS_SECRET_ACCESS_KEY: 'test-secret-key' };
  return { ...bucket, url, env: { ...credentials, AWS_REGION: 'eu-west-1', AWS_ENDPOINT_URL: url } };
}
