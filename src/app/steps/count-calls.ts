import { sumBy, uniqBy } from 'es-toolkit';
import type { CallGroup } from '../../model/calls.ts';
import { clipped } from '../../model/format.ts';
import { possibleRegressions, type Report, withVerdict } from '../../model/report.ts';
import { ChangedCalls, type Counted, passesOf } from '../../study/methods/calls/questions.ts';
import type { Study } from '../../study/study.ts';
import type { Trial } from '../../study/trial.ts';
import { explainSlowdown } from '../../verdict/calls.ts';
import { kindOf } from '../../workloads/kinds.ts';

const MOST_GROUPS = 50;
const LONGEST_CALL = 2000;

export interface WithCalls {
  report: Report;
  /** The benchmarks whose calls explain their slowdown. A profile would only blame the code that sends them. */
  explained: string[];
}

/** A benchmark that several `trials` have is described as the first of them measured it. */
export async function withCalls(study: Study, report: Report, trials: Trial[]): Promise<WithCalls> {
  const regressed = [...withVerdict(report, 'regressed'), ...possibleRegressions(report)].map(
    ({ benchmark }) => benchmark,
  );
  const counted = uniqBy(
    trials.filter((trial) => passesOf(trial).length > 0),
    ({ benchmark }) => benchmark.name,
  ).map((trial): Counted => {
    const results = [trial.benchmark, ...(trial.benchmark.parts ?? [])];
    return { trial, hasRegressed: results.some(({ name }) => regressed.includes(name)) };
  });
  if (counted.length === 0) return { report, explained: [] };
  const questions = new ChangedCalls(study, counted);
  await study.pursue(questions);
  const [calls, explained]: [CallGroup[], string[]] = [[], []];
  for (const trial of questions.trials) {
    const [{ pairs, groups }, kind, { name }] = [questions.answerOf(trial), kindOf(trial.benchmark), trial.benchmark];
    const per = kind.startsProcesses ? 'run' : (kind.operation ?? 'request');
    for (const group of groups.slice(0, MOST_GROUPS))
      calls.push({ benchmark: name, per, ...group, call: clipped(group.call, LONGEST_CALL) });
    // A slower answer of an HTTP service has its cause in code, which a profile can find.
    const services = trial.design.sides[0]?.variant.launch.server?.services ?? [];
    const isOwnCode = (service: string): boolean => services.find((each) => each.name === service)?.protocol === 'http';
    const causes = groups.filter(({ changed, service }) => changed && !(changed === 'seconds' && isOwnCode(service)));
    const slower = report.comparisons.flatMap((each) => (each.benchmark === name && each.services) || []);
    const addedCpu = sumBy(slower, ({ base, head }) => head - base);
    if (explainSlowdown(causes, pairs, addedCpu)) explained.push(name);
  }
  return { report: calls.length > 0 ? { ...report, calls } : report, explained };
}
