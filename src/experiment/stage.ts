import type { Benchmark } from '../model/run.ts';
import { Sampling, type SamplingPlan } from './sampling.ts';

/** One observation of every variant, taken together, by the variant's name. Another tool's output holds many results. */
export type Block = Map<string, Benchmark[]>;

export interface StageResult {
  blocks: Block[];
  /** The share of the error rate that a verdict on these blocks may use. */
  share: number;
}

/** The blocks of one benchmark that are measured by one method, until they are enough. */
export class Stage {
  isOpen = true;
  readonly blocks: Block[] = [];
  readonly sampling: Sampling;

  constructor(plan: SamplingPlan) {
    this.sampling = new Sampling(plan);
  }

  /** Ends the stage if its count is reached, its time is up, or its verdicts are clear. */
  review(seconds: number, isSettled: (result: StageResult) => boolean): void {
    const { blocks } = this;
    if (!this.isOpen) return;
    this.isOpen = !this.sampling.isDone(blocks.length, seconds, (share) => isSettled({ blocks, share }));
  }

  result(): StageResult {
    return { blocks: this.blocks, share: this.sampling.share };
  }
}
