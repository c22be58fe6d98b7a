import { expect, test } from 'vitest';
import { projectFor, recordingServer } from '../../support/recording-server.ts';

test('the readiness probe, requests and steps accept anything, unless they say what they accept', async () => {
  const { url, requests } = await recordingServer();
  const benchmarks = {
    plain: { http: '/plain' },
    own: { http: { path: '/own', headers: { Accept: 'text/html' } } },
    scenario: { steps: { first: { http: '/step' } } },
  };
  await projectFor({}, {}, {}, { server: { url, ready: '/ready' }, benchmarks }).run();
  expect(Object.fromEntries(requests.map((request) => [request.url, request.headers.accept]))).toEqual({
    '/ready': '*/*',
    '/plain': '*/*',
    '/own': 'text/html',
    '/step': '*/*',
  });
});
