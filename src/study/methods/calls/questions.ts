import type { CallPass } from '../../../model/calls.ts';
import { BASE, HEAD } from '../../../subject/variant.ts';
import { compareCalls, type Group, PAIRS_TO_NAME, type PassPair } from '../../../verdict/calls.ts';
import { exactly } from '../../plan.ts';
import type { OpenQuestion, Questions, Study } from '../../study.ts';
import { Trial } from '../../trial.ts';
import { calls } from './method.ts';

/** A trial that counted its benchmark's calls. */
export interface Counted {
  trial: Trial;
  hasRegressed: boolean;
}

export function passesOf(trial: Trial): PassPair[] {
  const on = (side: string): CallPass[] =>
    (trial.observations(side).get(trial.benchmark.name) ?? []).flatMap(({ recordings }) => recordings[0]?.calls ?? []);
  const bases = on(BASE);
  return on(HEAD).map((head, index) => ({ base: bases[index], head }));
}

/** For each benchmark: which of its calls changed? It takes more pairs only while a change could still be named. */
export class ChangedCalls implements Questions {
  readonly trials: Trial<Counted>[];
  readonly title = 'Checking the calls that seem to have changed';

  constructor(study: Study, counted: Counted[]) {
    const plan = { ...exactly(PAIRS_TO_NAME), fewestBlocks: 0, firstLook: 1, inRounds: false, amountAfter: () => ({}) };
    this.trials = counted.map((task) => new Trial(study, { ...task.trial.design, plan, method: calls.name, task }));
  }

  open(trial: Trial<Counted>): OpenQuestion[] {
    const { pairs, groups } = this.#compare(trial);
    const isOpen = trial.misfits.size === 0 && pairs.length < PAIRS_TO_NAME && groups.some(({ changed }) => changed);
    return isOpen ? [{ method: calls.name, lead: 0 }] : [];
  }

  answerOf(trial: Trial<Counted>): { pairs: PassPair[]; groups: Group[] } {
    const { pairs, groups } = this.#compare(trial);
    return { pairs, groups: pairs.length < PAIRS_TO_NAME ? groups.map(({ changed, ...rest }) => rest) : groups };
  }

  #compare(followUp: Trial<Counted>): { pairs: PassPair[]; groups: Group[] } {
    const { trial, hasRegressed } = followUp.design.task as Counted;
    const pairs = [trial, followUp].flatMap(passesOf);
    return { pairs, groups: compareCalls(pairs, hasRegressed) };
  }
}
