import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { gpus, MIB } from '../../support/gpu.ts';
import { resultOf, runAgainst } from '../../support/llm.ts';
import { llmServer } from '../../support/llm-servers.ts';
import { serve } from '../../support/loopback.ts';
import { Project, SERVER } from '../../support/project.ts';

const gpuMetricsOf = ({ has }) => Object.keys(has).filter((name) => name.startsWith('gpu_'));
const quick = (more) => ({ a: { http: '/fast', warmup: 0, iterations: 2, ...more } });

/** Works on a card until it has been read a few times after the first second, however slow the machine is. */
function work(machine, index, watts) {
  return machine.cards[index].draw(watts, async () => {
    const settledAt = Date.now() + 1100;
    while (machine.readAt.filter((at) => at > settledAt).length < 5) await sleep(20);
  });
}

/** Only the time that the request spent outside the card may lower its mean, and never the idle second before it. */
function expectDraw({ gpu_power, gpu_utilization, latency }, spells, watts) {
  const { from, to } = spells.findLast((spell) => spell.watts === watts);
  const busyShare = 0.99 - (latency.p50 - (to - from) / 1000);
  expect(gpu_power.p50).toBeGreaterThan(busyShare * watts);
  expect(gpu_power.p50).toBeLessThan(watts + 0.01);
  expect(gpu_utilization.p50).toBeGreaterThan(busyShare);
}

async function versus(project, env) {
  const { report } = await project.report(['versus'], env);
  return report.variants.map((run) => resultOf({ run }, 'a'));
}

async function oneAnswer(devices, gpuOf) {
  const machine = await gpus();
  machine.cards[0].others.push({ pid: 1, name: 'trainer', mib: 9000 });
  machine.cards[1].others.push({ pid: 2, name: 'vllm', mib: 980 });
  const server = await llmServer('vllm', { tokenMs: 0, hold: () => work(machine, 1, 450) });
  const limits = ['gpu_power < 40W', 'gpu_energy_per_token < 1000000J', 'gpu_sm_clock > 1900MHz'];
  const benchmarks = { a: { llm: { 'prompt-tokens': 20, 'output-tokens': 10 }, iterations: 1, limits } };
  const env = { ...machine.env, CUDA_VISIBLE_DEVICES: devices };
  const result = await runAgainst(server, benchmarks, { server: { gpu: await gpuOf(machine) }, env });
  return { ...result, spells: machine.cards[1].spells };
}

async function twoSidesOnOneCard() {
  const machine = await gpus();
  const variantOf = async (watts) => {
    const { url } = await serve(async (request, response) => {
      if (request.url === '/work') await work(machine, 0, watts);
      response.end();
    });
    return { server: { url, gpu: 'nvidia-smi' } };
  };
  const project = Project.withConfig({
    rounds: 1,
    variants: { frugal: await variantOf(200), hungry: await variantOf(600) },
    benchmarks: quick({ http: '/work', iterations: 1, gate: { gpu_power: '5%' } }),
  });
  return {
    sides: await versus(project, { ...machine.env, CUDA_VISIBLE_DEVICES: '0' }),
    spells: machine.cards[0].spells,
  };
}

// One test, so that the seconds which a card's mean needs pass only once.
test("power and energy are those of a side's own requests, on the card that it can see", async () => {
  const [local, exported, { sides, spells }] = await Promise.all([
    oneAnswer('1', () => 'nvidia-smi'),
    oneAnswer('GPU-2222', (machine) => machine.exporter()),
    twoSidesOnOneCard(),
  ]);
  for (const { exitCode, report, of, spells } of [local, exported]) {
    const { has, said } = of('a');
    expect([exitCode, ...report.limits.map(({ passed }) => passed)]).toEqual([1, false, true, true]);
    expect(has).toMatchObject({ gpu_peak_memory: { p50: 1000 * MIB }, gpu_memory_clock: { n: 1 } });
    expectDraw(has, spells, 450);
    expect(has.gpu_energy_per_request.p50).toBeCloseTo(has.gpu_power.p50 * has.latency.p50);
    expect(has.gpu_energy_per_token.p50).toBeCloseTo(has.gpu_energy_per_request.p50 / 10);
    expect(said).toContain('those of the whole card');
  }
  expectDraw(sides[0].has, spells, 200);
  expectDraw(sides[1].has, spells, 600);
  // Both servers are up on that card, and neither's processes are known.
  expect(sides.map(({ has }) => has.gpu_peak_memory)).toEqual([undefined, undefined]);
});

test('an exporter that has not collected anew gives no figures, and says what it lacks', async () => {
  const machine = await gpus();
  const gpu = await machine.exporter({ intervalMs: 1e9, hasReasons: false });
  const server = await serve((_, response) => response.end());
  const { exitCode, of } = await runAgainst(server, quick({ limits: ['gpu_peak_memory < 80GB'] }), { server: { gpu } });
  expect([exitCode, gpuMetricsOf(of('a'))]).toEqual([1, []]);
  expect(of('a').said).toMatch(/add DCGM_FI_DEV_CLOCKS_EVENT_REASONS[\s\S]*--collect-interval 1000/);
});

test.each([
  [
    'nvidia-smi fails',
    { failure: 'Failed to initialize NVML' },
    {},
    'nvidia-smi failed, and said: Failed to initialize',
  ],
  ['no card is visible', {}, { CUDA_VISIBLE_DEVICES: '' }, 'CUDA_VISIBLE_DEVICES names none'],
])('a gate does not pass when %s', async (_, state, env, cause) => {
  const machine = Object.assign(await gpus(), state);
  const server = await serve((_, response) => response.end());
  const settings = { server: { gpu: 'nvidia-smi' }, env: { ...machine.env, ...env } };
  const { exitCode, report } = await runAgainst(server, quick({ gate: { gpu_peak_memory: '5%' } }), settings);
  expect([exitCode, JSON.stringify(report)]).toEqual([3, expect.stringContaining(cause)]);
});

describe.runIf(process.platform === 'linux')('a server that is launched', () => {
  const bothUp = (run) =>
    Project.withConfig({
      rounds: 1,
      server: { run },
      variants: { small: { env: { MIB: '1000' } }, large: { env: { MIB: '3000' } } },
      benchmarks: quick({ limits: ['gpu_peak_memory < 80GB'] }),
    });

  test("has its own memory while another side's is on the same card", async () => {
    const machine = await gpus();
    machine.cards[0].others.push({ pid: 1, name: 'trainer', mib: 9000 });
    machine.cards[1].others.push({ pid: 2, name: 'nvidia-cuda-mps-server', mib: 30 });
    const sides = await versus(bothUp(machine.server(1)), machine.env);
    expect(sides.map(({ has }) => has.gpu_peak_memory.p50 / MIB)).toEqual([1000, 3000]);
    expect(sides[0].said).not.toContain('GPU');
  });

  test('has no memory there when the driver knows it by another id', async () => {
    const machine = await gpus();
    const sides = await versus(bothUp(machine.server(1, true)), machine.env);
    expect(sides.map(({ has }) => has.gpu_peak_memory)).toEqual([undefined, undefined]);
    expect(sides[0].said).toContain('its memory cannot be divided among them');
  });

  test('is watched unasked only if it uses a card', async () => {
    const machine = await gpus();
    machine.cards[0].others.push({ pid: 1, name: 'trainer', mib: 9000 });
    const runWith = async (run) =>
      resultOf(
        await Project.withConfig({ server: { run }, benchmarks: quick() }).run({ env: { ...machine.env, MIB: 7 } }),
        'a',
      );
    const [onCard, onCpu] = await Promise.all([runWith(machine.server(1)), runWith(SERVER)]);
    expect(onCard.has.gpu_peak_memory.p50).toBe(7 * MIB);
    expect([onCpu.state, gpuMetricsOf(onCpu)]).toEqual(['ok', []]);
  });
});
