import { groupBy } from '../../model/group-by.ts';
import { GPU_LOAD_METRICS, GPU_METRICS } from '../../model/metrics.ts';
import { caution } from '../../model/note.ts';
import type { Policy } from '../../model/run.ts';
import { expandAddress } from '../../model/variables.ts';
import type { Recording } from '../../recording/recording.ts';
import type { RunContext } from '../../subject/run-context.ts';
import type { Target } from '../../subject/target.ts';
import { sourcesOf } from '../metrics/sources.ts';
import { recordDcgm } from './dcgm.ts';
import { type Figures, figuresOf, noFigures } from './figures.ts';
import { Neighbours, type Scene } from './neighbours.ts';
import { listGpuProcesses, recordNvidiaSmi } from './nvidia-smi.ts';
import { devicesOf, hasLoadedCuda, Owners } from './owners.ts';
import type { ProcessReading, StopRecording, Telemetry } from './telemetry.ts';
import { overlap, type Turn, turnOf } from './turn.ts';
import { visibleCards } from './visible-cards.ts';

const LOCAL = 'nvidia-smi';
const UNREAD: Telemetry = { cards: [], processes: [], fault: 'its reading broke off' };

const WHOLE_CARD = caution(
  'gpu-whole-card',
  "The server's processes cannot be told from others on the GPU, so the GPU's figures are those of the whole card, and another user of it may go unnoticed.",
);
const HEAT_UNKNOWN = caution(
  'gpu-heat-unknown',
  'The GPU does not report whether heat throttled it. For a DCGM exporter, add DCGM_FI_DEV_CLOCKS_EVENT_REASONS to its counters.',
);

/** What one side recorded in a block. Without `requests` the block is only guarded, and gets no figures. */
export interface Outcome {
  target: Target;
  /** The other sides whose servers are up. */
  rivals: Target[];
  recordings: Recording[];
  requests?: number;
}

/** By the source. */
type Seen = Map<string, Telemetry>;

function judged({ gates = [], limits = [] }: Policy, metrics: object): string[] {
  return [...gates, ...limits].map(({ metric }) => metric).filter((metric) => Object.hasOwn(metrics, metric));
}

/** Then each side needs the card to itself for more than a second. */
export function judgesGpuLoad(policy: Policy): boolean {
  return judged(policy, GPU_LOAD_METRICS).length > 0;
}

/** The same for targets whose cards are read in the same place. */
function sourceOf({ server, env }: Target): string {
  return Array.isArray(server?.gpu) ? server.gpu.map((url) => expandAddress(url, env)).join(' ') : LOCAL;
}

export function mayUseNvidiaSmi(server: Target['server']): boolean {
  return server?.gpu === LOCAL || (server?.gpu === undefined && server?.run !== undefined);
}

function addFigures(recording: Recording, figures: Figures, policy: Policy): void {
  const series = recording.open(GPU_METRICS);
  const entries = Object.entries(figures) as [keyof Figures, number | string][];
  for (const [name, figure] of entries) if (typeof figure === 'number') series[name].push(figure);
  const wanted = judged(policy, GPU_METRICS);
  const missing = entries.filter(([name, figure]) => typeof figure === 'string' && wanted.includes(name));
  const reasons = [...groupBy(missing, ([, reason]) => String(reason))].map(
    ([reason, some]) => `${some.map(([name]) => `\`${name}\``).join(', ')} could not be measured: ${reason}`,
  );
  if (reasons.length > 0) recording.notes.push(caution('gpu-not-measured', reasons.join(' ')));
}

/** Watches the NVIDIA cards of one benchmark's servers, gives their figures, and marks the blocks that are spoilt. */
export class GpuWatch {
  readonly #context: RunContext;
  readonly #policy: Policy;
  readonly #neighbours: Neighbours;

  /** `earlier` were on the cards before any server was launched. */
  constructor(context: RunContext, policy: Policy, earlier: ProcessReading[] = []) {
    this.#context = context;
    this.#policy = policy;
    this.#neighbours = new Neighbours(earlier);
  }

  async during<Result>(
    targets: Target[],
    work: () => Promise<Result>,
    outcomesOf: (result: Result) => Outcome[],
  ): Promise<Result> {
    const owners = new Owners(targets);
    const local = targets.filter(({ server }) => mayUseNvidiaSmi(server));
    const first = local.length > 0 ? await listGpuProcesses(this.#context) : UNREAD;
    const isListed = (target: Target): boolean => first.processes.some(({ pid }) => owners.of(pid) === target);
    // A server that only shares a machine with a card has nothing to do with it.
    const isOnCard = (target: Target): boolean => !first.fault && (isListed(target) || hasLoadedCuda(target));
    const watched = targets.filter(
      (target) =>
        Array.isArray(target.server?.gpu) || (local.includes(target) && (this.#isAsked(target) || isOnCard(target))),
    );
    if (watched.length === 0) return work();
    // A server with no process of ours is in a container.
    const areOwnersSure = targets.every(
      (target) => isListed(target) || (!watched.includes(target) && target.serverProcesses?.().length),
    );
    const start = { owners, first: first.processes, areOwnersSure };
    const isStranger = (listed: ProcessReading): boolean =>
      watched.some((target) => this.#neighbours.mayBeStranger(target, listed, start));
    const seen: Seen = new Map();
    const stops = new Map<string, StopRecording>();
    let result: Result;
    try {
      for (const target of watched) {
        const [source, gpu] = [sourceOf(target), target.server?.gpu];
        if (stops.has(source)) continue;
        const recording = Array.isArray(gpu)
          ? recordDcgm(sourcesOf(gpu, target), this.#context.signal)
          : recordNvidiaSmi(this.#context, first, isStranger);
        stops.set(source, await recording);
      }
      result = await work();
    } finally {
      // What ends a recording early must not hide why the work failed.
      await Promise.allSettled([...stops].map(async ([source, stop]) => seen.set(source, await stop())));
    }
    this.#context.signal.throwIfAborted();
    const outcomes = outcomesOf(result).map((outcome) => ({ ...outcome, turn: turnOf(outcome.recordings) }));
    for (const outcome of outcomes.filter(({ target }) => watched.includes(target))) {
      const isAlone = outcomes.every((other) => other === outcome || !overlap(other.turn, outcome.turn));
      const scene = { ...(seen.get(sourceOf(outcome.target)) ?? UNREAD), ...start };
      this.#record(outcome, isAlone ? outcome.turn : undefined, scene, seen);
    }
    return result;
  }

  #isAsked({ server }: Target): boolean {
    return server?.gpu !== undefined || judged(this.#policy, GPU_METRICS).length > 0;
  }

  #record({ target, rivals, recordings, requests }: Outcome, turn: Turn | undefined, scene: Scene, seen: Seen): void {
    const recording = recordings.at(-1);
    if (!recording) return;
    const uuids = this.#neighbours.cardsOf(target, scene);
    const cards = uuids.map((uuid) => scene.cards.filter((card) => card.uuid === uuid));
    const processes = scene.processes.filter(({ pid }) => scene.owners.of(pid) === target);
    const fault =
      scene.fault ?? (uuids.length > 0 ? undefined : 'CUDA_VISIBLE_DEVICES names none of the cards that were found');
    const company = this.#neighbours.companyOn(uuids, target, scene);
    recording.spoiltBecause = company.disturbance;
    if (company.doubt) recording.notes.push(caution('gpu-shared', `${company.doubt} If it does, it slows every side.`));
    if (fault) recording.notes.push(caution('gpu-unread', `The GPU was not watched: ${fault}.`));
    else {
      if (processes.length === 0) recording.notes.push(WHOLE_CARD);
      if (cards.some((own) => own.every(({ isHot }) => isHot === undefined))) recording.notes.push(HEAT_UNKNOWN);
    }
    if (requests === undefined) return;
    const isShared = rivals.some((rival) =>
      visibleCards(seen.get(sourceOf(rival))?.cards ?? [], devicesOf(rival)).some((uuid) => uuids.includes(uuid)),
    );
    const use = {
      cards,
      processes,
      company,
      isShared,
      turn,
      recordings,
      requests,
      isFromExporter: sourceOf(target) !== LOCAL,
    };
    addFigures(recording, fault ? noFigures('the GPU was not watched.') : figuresOf(use), this.#policy);
  }
}
