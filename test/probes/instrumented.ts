import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../support/loopback.ts';
import { Project } from '../support/project.ts';

/** Each request adds `state.cost` to a counter. One to /held lasts until a reading has shown it. */
export async function instrumented() {
  const state = { requests: 0, work: 1000, cost: 2, busy: 0, readings: 0 };
  const page = () =>
    [
      '# TYPE app_work_total counter',
      `app_work_total{kind="a.b",le="x"} ${state.work}`,
      `app_work_total{kind="other"} ${state.requests}`,
      '# TYPE app:busy gauge',
      `app:busy ${7 * state.busy}`,
      'app_version 3',
      '# TYPE app_wait_seconds histogram',
      `app_wait_seconds_bucket{le="+Inf"} ${10 + state.requests}`,
      `app_wait_seconds_sum ${100 + state.requests / 4}`,
      `app_wait_seconds_count ${10 + state.requests}`,
    ].join('\n');
  const { url } = await serve(async (request, response) => {
    if (request.url === '/metrics') {
      state.readings += state.busy;
      return response.end(page());
    }
    state.busy = 1;
    // A second reading shows that the first has arrived.
    while (request.url === '/held' && state.readings < 2) await sleep(10);
    Object.assign(state, { busy: 0, requests: state.requests + 1, work: state.work + state.cost });
    response.end();
  });
  const project = (benchmark, server) =>
    Project.withConfig({
      server: { url, metrics: '/metrics', ...server },
      benchmarks: { a: { http: '/', warmup: 0, iterations: 4, ...benchmark } },
    });
  return { state, project };
}
