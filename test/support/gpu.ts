// A stand-in for NVIDIA cards, with their nvidia-smi and a DCGM exporter. It follows `nvidia-smi --help-query-gpu` and
// `--help-query-compute-apps` of driver 590, the manual of `pmon`,
// the bits of nvml.h, and dcgm-exporter's default counters and labels.
import { chmodSync, existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter } from 'node:path';
import { onTestFinished } from 'vitest';
import { serve } from './loopback.ts';
import { Project, SERVER } from './project.ts';

export const [POWER_CAP, SOFTWARE_THERMAL, HARDWARE_THERMAL] = [0x4, 0x20, 0x40];
export const MIB = 2 ** 20;
const IDLE_WATTS = 50;

class Card {
  reasons = POWER_CAP;
  isSplit = false;
  /** Each has `pid`, `name` and `mib`, and `sm` for the percent of time in which it works. */
  others = [];
  /** These also have a `realPid`, and leave the card when they end. */
  launched = [];
  spells = [];

  constructor(index) {
    this.index = index;
    this.uuid = `GPU-${String(index + 1).repeat(8)}-d9cf-fef3-62e9-d92044ab6e52`;
  }

  get processes() {
    return [...this.others, ...this.launched.filter(({ realPid }) => existsSync(`/proc/${realPid}`))];
  }

  /** Draws this much in all until `work` is done. */
  async draw(watts, work) {
    const spell = { watts, from: Date.now(), to: Number.POSITIVE_INFINITY };
    this.spells.push(spell);
    await work().finally(() => (spell.to = Date.now()));
  }

  #sum(from, to, rateOf) {
    const seconds = (spell) => Math.max(0, Math.min(to, spell.to) - Math.max(from, spell.from)) / 1000;
    return this.spells.reduce((sum, spell) => sum + rateOf(spell) * seconds(spell), 0);
  }

  /** Power and utilisation are means over the last second. */
  at(now) {
    const joulesSince = (from) =>
      (IDLE_WATTS * (now - from)) / 1000 + this.#sum(from, now, ({ watts }) => watts - IDLE_WATTS);
    return {
      watts: joulesSince(now - 1000),
      millijoules: Math.round(1000 * joulesSince(0)),
      percent: Math.round(this.#sum(now - 1000, now, () => 100)),
      mib: this.processes.reduce((sum, { mib }) => sum + mib, 20),
    };
  }
}

function cardFields(card, now) {
  const { watts, percent, mib } = card.at(now);
  const reasons = `0x${card.reasons.toString(16).padStart(16, '0')}`;
  return {
    uuid: card.uuid,
    index: card.index,
    name: 'NVIDIA H100 80GB HBM3',
    driver_version: '590.48.01',
    timestamp: new Date(now).toISOString().replaceAll('-', '/').replace('T', ' ').slice(0, -1),
    'mig.mode.current': card.isSplit ? 'Enabled' : 'Disabled',
    'clocks_event_reasons.active': reasons,
    'clocks_throttle_reasons.active': reasons,
    'memory.used': mib,
    'utilization.gpu': card.isSplit ? '[N/A]' : percent,
    'power.draw': watts.toFixed(2),
    'clocks.current.sm': 1980,
    'clocks.current.memory': 2619,
  };
}

function processFields({ uuid, processes }) {
  return processes.map(({ pid, name, mib }) => ({ gpu_uuid: uuid, pid, process_name: name, used_gpu_memory: mib }));
}

function pmonTable({ index, processes }) {
  const rows = processes.map(({ pid, name, sm = '-' }) => [index, pid, 'C', sm, ...'-----', name.split('/').at(-1)]);
  const titles = ['# gpu pid type sm mem enc dec jpg ofa command', '# Idx # C/G % % % % % % name'];
  return [...titles, ...rows.map((cells) => `    ${cells.join('     ')}`), ''].join('\n');
}

function exporterPage(cards, now, hasReasons) {
  const fields = {
    SM_CLOCK: () => 1980,
    MEM_CLOCK: () => 2619,
    POWER_USAGE: (card) => card.at(now).watts.toFixed(6),
    TOTAL_ENERGY_CONSUMPTION: (card) => card.at(now).millijoules,
    GPU_UTIL: (card) => card.at(now).percent,
    FB_USED: (card) => card.at(now).mib,
    ...(hasReasons && { CLOCKS_EVENT_REASONS: (card) => card.reasons }),
  };
  const lines = Object.entries(fields).flatMap(([field, of]) => [
    `# TYPE DCGM_FI_DEV_${field} ${field.startsWith('TOTAL') ? 'counter' : 'gauge'}`,
    ...cards.map(
      (card) =>
        `DCGM_FI_DEV_${field}{gpu="${card.index}",UUID="${card.uuid}",device="nvidia${card.index}",modelName="NVIDIA H100 80GB HBM3",hostname="node"} ${of(card)}`,
    ),
  ]);
  return `${lines.join('\n')}\n`;
}

/** Two cards. `env` puts their nvidia-smi in PATH. `readAt` holds the times at which either source was read. */
export async function gpus() {
  const machine = { cards: [new Card(0), new Card(1)], readAt: [], failure: undefined, lacksPmon: false };
  const answer = (args) => {
    if (args.startsWith('pmon')) return pmonTable(machine.cards.find(({ uuid }) => args.includes(uuid)));
    const [, topic, names] = /--query-(gpu|compute-apps)=(\S+)/.exec(args);
    const now = Date.now();
    if (topic === 'gpu') machine.readAt.push(now);
    const rows = machine.cards.flatMap((card) => (topic === 'gpu' ? cardFields(card, now) : processFields(card)));
    return rows
      .map(
        (row) =>
          `${names
            .split(',')
            .map((name) => row[name])
            .join(', ')}\n`,
      )
      .join('');
  };
  const driver = createServer((socket) => {
    socket.on('error', () => {});
    socket.once('data', (data) => {
      const args = String(data);
      const loop = /^pmon(?!.* -c 1)/.test(args) ? 1000 : /--loop-ms=(\d+)/.exec(args)?.[1];
      if (args.startsWith('join')) {
        const [index, realPid, mib, shift] = args.split(' ').slice(1).map(Number);
        machine.cards[index].launched.push({ realPid, pid: realPid + shift, name: 'server', mib, sm: 60 });
        return socket.end('0\n');
      }
      if (machine.failure) return socket.end(`9\n${machine.failure}\n\n`);
      if (machine.lacksPmon && args.startsWith('pmon')) return socket.end('255\nNot supported on the device(s)\n');
      socket.write(`0\n${answer(args)}`);
      if (!loop) return socket.end();
      const timer = setInterval(() => socket.write(answer(args)), Number(loop));
      return socket.on('close', () => clearInterval(timer));
    });
  });
  await new Promise((listening) => driver.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void driver.close());
  const bin = new Project({
    'nvidia-smi': `#!/usr/bin/env bash
exec 3<>/dev/tcp/127.0.0.1/${driver.address().port}
echo "$*" >&3
read -r status <&3
[ "$status" = 0 ] && exec cat <&3
cat <&3
exit "$status"
`,
  });
  chmodSync(bin.path('nvidia-smi'), 0o755);
  return Object.assign(machine, {
    env: { PATH: bin.folder + delimiter + process.env.PATH },
    /** `server.run` for a server that takes $MIB on a card. In a container, the driver knows it by another id. */
    server: (index, isInContainer = false) =>
      `nvidia-smi join ${index} $$ $MIB ${isInContainer ? 2 ** 23 : 0}; exec ${SERVER}`,
    /** It serves the same page until it collects again. */
    async exporter({ intervalMs = 1, hasReasons = true } = {}) {
      let [collectedAt, page] = [0, ''];
      const { url } = await serve((_, response) => {
        machine.readAt.push(Date.now());
        if (Date.now() - collectedAt >= intervalMs)
          [collectedAt, page] = [Date.now(), exporterPage(machine.cards, Date.now(), hasReasons)];
        response.end(page);
      });
      return `${url}/metrics`;
    },
  });
}
