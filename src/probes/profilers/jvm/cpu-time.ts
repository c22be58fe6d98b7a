import { readdirSync } from 'node:fs';
import { orEmpty, readProcFile, TICKS_PER_SECOND } from '../../../system/process/process-table.ts';

/** By their names, which Linux cuts to 15 characters. */
const COLLECTOR = /^(GC Thread|G1 |VM Thread|Z(Worker|Driver|Director)|Shenandoah)/;
const COMPILER_OR_RECORDER = /^(C[12] Compiler|JVMCI|Sweeper thread|JFR |Attach Listener)/;

/** In seconds. The first two are of the program's own threads. */
export interface JvmCpuTime {
  user: number;
  system: number;
  collector: number;
}

interface Usage {
  name: string;
  user: number;
  system: number;
}

function usageOf(path: string): Usage | undefined {
  const [, name, rest = ''] = /\((.*)\) (.*)/s.exec(readProcFile(`${path}/stat`)) ?? [];
  const [user = 0, system = 0] = rest.split(' ').slice(11, 13).map(Number);
  return name === undefined ? undefined : { name, user: user / TICKS_PER_SECOND, system: system / TICKS_PER_SECOND };
}

/** Follows one JVM's CPU time, without that of its compilers and of the recorder, which no method is to answer for. */
export class JvmCpuWatch {
  readonly #pid: number;
  /** The JVM's own threads as they were last seen, since some end early. */
  readonly #own = new Map<string, Usage>();
  readonly #looks: (JvmCpuTime & { at: number })[] = [];

  constructor(pid: number) {
    this.#pid = pid;
  }

  look(): void {
    for (const thread of orEmpty(() => readdirSync(`/proc/${this.#pid}/task`).join()).split(',')) {
      const usage = usageOf(`${this.#pid}/task/${thread}`);
      if (usage && (COLLECTOR.test(usage.name) || COMPILER_OR_RECORDER.test(usage.name))) this.#own.set(thread, usage);
    }
    const whole = usageOf(String(this.#pid));
    if (!whole) return;
    const time = { at: Date.now(), user: whole.user, system: whole.system, collector: 0 };
    for (const { name, user, system } of this.#own.values()) {
      time.user -= user;
      time.system -= system;
      if (COLLECTOR.test(name)) time.collector += user + system;
    }
    this.#looks.push(time);
  }

  /** Between the looks that enclose these two moments most closely. */
  between(from: number, to: number): JvmCpuTime {
    const first = this.#looks.findLast(({ at }) => at <= from) ?? this.#looks[0];
    const last = this.#looks.find(({ at }) => at >= to) ?? this.#looks.at(-1);
    const added = (part: keyof JvmCpuTime): number => Math.max(0, (last?.[part] ?? 0) - (first?.[part] ?? 0));
    return { user: added('user'), system: added('system'), collector: added('collector') };
  }
}
