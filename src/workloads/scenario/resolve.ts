import { intersection } from 'es-toolkit';
import { type BenchmarkConfig, ConfigProblem, type KeyPath } from '../../config/config.ts';
import type { EntryContext } from '../../config/kind.ts';
import { readGates, readLimit } from '../../config/policy.ts';
import type { Policy } from '../../model/run.ts';
import type { Environment } from '../../model/variables.ts';
import { planRequest, type RequestPlan } from '../http/request-plan.ts';
import { resolveRequest } from '../http/resolve-request.ts';
import type { DataTable } from '../template/data-file.ts';
import { requireKnown } from '../template/names.ts';
import { choicesOf } from './choices.ts';
import { type ScenarioEntry, STEP_METRICS, type Step, type StepEntry } from './settings.ts';

const POLICY_KEYS = ['gate', 'limits', 'threshold'] as const;

function refuseKeys(entry: StepEntry, keys: readonly (keyof StepEntry)[], path: KeyPath, reason: string): void {
  const key = keys.find((name) => entry[name] !== undefined);
  if (key) throw new ConfigProblem([...path, key], `${reason}. Remove "${key}".`, true);
}

function resolveStep(name: string, entry: StepEntry, path: KeyPath, context: EntryContext): Step {
  // An object puts such keys first, whatever their order in the file.
  if (/^\d+$/.test(name)) throw new ConfigProblem(path, "a step's name cannot be a bare number. Give it a word.", true);
  if (entry.once)
    refuseKeys(entry, ['weight', 'think', ...POLICY_KEYS], path, 'a step with "once" is no part of a pass');
  const pauses = [entry.think ?? []].flat();
  return {
    name,
    request: resolveRequest(entry.http, [...path, 'http'], context),
    isOnce: entry.once ?? false,
    saves: Object.entries(entry.save ?? {}),
    think: pauses.length > 0 ? [Math.min(...pauses), Math.max(...pauses)] : undefined,
    weight: entry.weight,
  };
}

export function resolveSteps({ steps: entries = {}, capacity }: ScenarioEntry, context: EntryContext): Step[] {
  const path = [...context.path, 'steps'];
  const steps = Object.entries(entries).map(([name, entry]) => {
    if (capacity) refuseKeys(entry, POLICY_KEYS, [...path, name], '"capacity" has one result, for the whole pass');
    return resolveStep(name, entry, [...path, name], context);
  });
  const firstTimed = steps.findIndex(({ isOnce }) => !isOnce);
  if (firstTimed < 0) throw new ConfigProblem(path, 'there is nothing to time. Add a step without "once".', true);
  const late = steps.slice(firstTimed).find(({ isOnce }) => isOnce);
  if (late)
    throw new ConfigProblem(
      [...path, late.name, 'once'],
      'steps with "once" run first. Move it above the others.',
      true,
    );
  const [alone] = choicesOf(steps).find((group) => group.length === 1 && group[0]?.weight !== undefined) ?? [];
  if (alone) {
    const complaint = 'a weight chooses between neighbouring steps. Give the step before or after it one too.';
    throw new ConfigProblem([...path, alone.name, 'weight'], complaint, true);
  }
  return steps;
}

/** Reads the steps' files, and refuses a name that has no value by the time that its step runs. */
export function planSteps(
  steps: Step[],
  data: DataTable | undefined,
  environment: Environment,
): Map<Step, RequestPlan> {
  const namesSavedBy = ({ saves }: Step): string[] => saves.map(([name]) => name);
  const scope = { environment, data, saved: new Set<string>(), everSaved: new Set(steps.flatMap(namesSavedBy)) };
  const plans = new Map<Step, RequestPlan>();
  for (const group of choicesOf(steps)) {
    for (const step of group) {
      const plan = planRequest(step.request, true);
      requireKnown(plan.uses, scope);
      plans.set(step, plan);
    }
    for (const name of group.map(namesSavedBy).reduce((shared, own) => intersection(shared, own)))
      scope.saved.add(name);
  }
  return plans;
}

/** A step is gated as the whole pass is, as far as it has the metrics. Limits are never passed on. */
function stepPolicy({ gate, limits, threshold }: StepEntry, path: KeyPath, whole: Policy): Policy {
  const inherited = (whole.gates ?? []).filter(({ metric }) => Object.hasOwn(STEP_METRICS, metric));
  return {
    threshold: threshold ?? whole.threshold,
    off: whole.off,
    ...readGates(gate, inherited, [...path, 'gate'], STEP_METRICS),
    limits: limits?.map((limit, index) => readLimit(limit, [...path, 'limits', index], STEP_METRICS)),
  };
}

export function stepResults(
  { steps = {} }: ScenarioEntry,
  whole: BenchmarkConfig,
  path: KeyPath,
): BenchmarkConfig['parts'] {
  if (whole.capacity) return undefined;
  return Object.entries(steps)
    .filter(([, { once }]) => !once)
    .map(([name, entry]) => ({
      name: `${whole.name}/${name}`,
      policy: stepPolicy(entry, [...path, 'steps', name], whole.policy),
    }));
}
