import { expect, test } from 'vitest';
import { gpus, HARDWARE_THERMAL, MIB, POWER_CAP, SOFTWARE_THERMAL } from '../../support/gpu.ts';
import { resultOf, runAgainst } from '../../support/llm.ts';
import { serve } from '../../support/loopback.ts';
import { Project } from '../../support/project.ts';

const TRAINER = { pid: 1, name: '/opt/jobs/trainer', mib: 9000, sm: 80 };
const ONE_REQUEST = { http: '/work', warmup: 0, iterations: 1 };

/** Each request is a block. Those that `spoils` picks get an answer of another size. */
async function serverThat(spoils) {
  const seen = { requests: 0 };
  const { url } = await serve((request, response) => {
    const isSpoilt = request.url === '/work' && spoils(++seen.requests);
    response.end(isSpoilt ? 'x'.repeat(100_000) : '');
  });
  return Object.assign(seen, { url });
}

test('a block that is spoilt on one side is measured again on both, and is in no result', async () => {
  const { cards, env } = await gpus();
  const setHeat = (isHot) => {
    cards[1].reasons = isHot ? SOFTWARE_THERMAL : POWER_CAP;
    return isHot;
  };
  // It cools as the second round begins.
  let requests = 0;
  const first = await serverThat(() => (++requests > 2 ? setHeat(false) : false));
  const second = await serverThat((own) => (++requests > 2 ? setHeat(false) : own === 1 && setHeat(true)));
  const project = Project.withConfig({
    rounds: 2,
    variants: Object.fromEntries(
      [first, second].map(({ url }, at) => [`v${at}`, { server: { url, gpu: 'nvidia-smi' } }]),
    ),
    benchmarks: { a: ONE_REQUEST },
  });
  const { report } = await project.report(['versus'], env);
  const sides = report.variants.map((run) => resultOf({ run }, 'a'));
  expect(sides.map(({ has }) => [has.latency.n, has.bytes_received.max < 1000])).toEqual([
    [2, true],
    [2, true],
  ]);
  expect(first.requests).toBe(second.requests);
  expect(sides[1].said).toMatch(/blocks? (was|were) thrown away and measured again, because heat throttled GPU 1/);
});

test('a process that joins the card spoils blocks until it leaves', async () => {
  const { cards, env } = await gpus();
  cards[0].others.push({ pid: 2, name: 'vllm', mib: 980 });
  const server = await serverThat((request) => {
    if (request === 1) cards[0].others.push(TRAINER);
    if (request === 2) cards[0].others.pop();
    return request <= 2;
  });
  const { exitCode, of } = await runAgainst(server, { a: ONE_REQUEST }, { server: { gpu: 'nvidia-smi' }, env });
  expect([exitCode, server.requests, of('a').has.bytes_received.max < 1000]).toEqual([0, 3, true]);
  expect(of('a').said).toContain(
    '2 blocks were thrown away and measured again, because another process worked on GPU 0',
  );
});

test('a run in which every block is spoilt has no numbers, and does not pass', async () => {
  const machine = await gpus();
  machine.cards[0].reasons = HARDWARE_THERMAL | POWER_CAP;
  const server = await serverThat(() => true);
  const settings = { server: { gpu: await machine.exporter() }, budget: '1ms' };
  const { exitCode, of } = await runAgainst(server, { a: ONE_REQUEST }, settings);
  expect([exitCode, of('a').metrics]).toEqual([3, []]);
  expect(of('a').error).toContain('3 blocks in a row were thrown away, because heat throttled GPU 0');
});

test.runIf(process.platform === 'linux').each([
  ['is recognised', false, undefined, 'failed'],
  ['is in a container', true, 'nvidia-smi', 'failed'],
  ['has "gpu: off"', false, 'off', 'ok'],
])("a launched server that %s, on another process's card", async (_, isInContainer, gpu, state) => {
  const machine = await gpus();
  machine.cards[0].others.push(TRAINER);
  const config = {
    server: { run: machine.server(0, isInContainer), gpu },
    budget: '1ms',
    benchmarks: { a: { ...ONE_REQUEST, http: '/fast' } },
  };
  const result = resultOf(await Project.withConfig(config).run({ env: { ...machine.env, MIB: 7 } }), 'a');
  expect(result.state).toBe(state);
  if (state === 'failed') expect(result.error).toContain('another process worked on GPU 0: `trainer`, with id 1.');
});

test.runIf(process.platform === 'linux').each([
  ['is idle', false, false, [true, false]],
  ['is idle beside a container', true, false, [false, false]],
  ['may be idle', false, true, [true, true]],
])('a process that holds memory and %s spoils nothing', async (_, isInContainer, lacksPmon, [hasMemory, isNamed]) => {
  const machine = Object.assign(await gpus(), { lacksPmon });
  machine.cards[0].others.push({ ...TRAINER, sm: undefined });
  const config = {
    server: { run: machine.server(0, isInContainer), gpu: 'nvidia-smi' },
    benchmarks: { a: { ...ONE_REQUEST, http: '/fast' } },
  };
  const { state, has, said } = resultOf(await Project.withConfig(config).run({ env: { ...machine.env, MIB: 7 } }), 'a');
  expect([state, has.gpu_peak_memory?.p50]).toEqual(['ok', hasMemory ? 7 * MIB : undefined]);
  expect(said.includes('`trainer`, with id 1. nvidia-smi does not tell whether it works')).toBe(isNamed);
});
