import type { CohortPlan } from '../../model/cohort.ts';
import { MeasurementError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { longest } from './lengths.ts';
import type { LlmServer } from './llm-server.ts';
import { requireRoom } from './room.ts';
import type { LlmBenchmark } from './settings.ts';

/** Sizes a cohort from its config and from what the server says. Refuses one that cannot run as it claims. */
export function planCohort({ cohort = {}, request }: LlmBenchmark, { dialect, capacity }: LlmServer): CohortPlan {
  if (!dialect.countText && !dialect.countsByUsage) {
    throw new MeasurementError(
      `A cohort needs exact token counts, which ${dialect.title} does not give. Use "concurrency" instead, or set "server.dialect" if the server is another.`,
    );
  }
  const slots = cohort.slots ?? capacity.slots;
  if (slots === undefined) {
    throw new MeasurementError(
      `${dialect.title} does not tell how many requests it works on at once. Set "cohort.slots" to that number.`,
    );
  }
  // A router passes on what one of its replicas says, so there may be more slots, each with as much context.
  const replicas = slots / (capacity.slots ?? slots);
  if (replicas < 1) {
    throw new MeasurementError(
      `"cohort.slots" is ${slots}, but the server has ${capacity.slots}. Remove "slots", or launch the server with ${slots}.`,
    );
  }
  const {
    jobs = slots,
    context: engineContext = capacity.engineContext && Math.floor(replicas * capacity.engineContext),
  } = cohort;
  const active = Math.min(jobs, slots);
  const limits = [engineContext && Math.floor(engineContext / active), capacity.requestContext].filter(
    (limit) => limit !== undefined,
  );
  const jobContext = limits.length > 0 ? Math.min(...limits) : undefined;
  const outputTokens = longest(request.outputTokens);
  if (request.promptTokens === undefined && engineContext === undefined) {
    throw new MeasurementError(
      `${dialect.title} does not tell the size of its context. Set "prompt-tokens" or "cohort.context".`,
    );
  }
  const promptTokens = longest(request.promptTokens ?? Math.max((jobContext ?? 0) - outputTokens, 1));
  const division =
    engineContext === undefined
      ? ''
      : `The engine holds ${engineContext} tokens, for ${counted(active, 'job')} at once. `;
  requireRoom(
    promptTokens,
    outputTokens,
    jobContext,
    `${division}Lower "prompt-tokens" or "output-tokens", or launch the server with more context or fewer slots.`,
  );
  const overflow = jobs - active;
  return {
    jobs,
    slots,
    overflow,
    waves: Math.ceil(jobs / slots),
    engineContext,
    jobContext,
    promptTokens,
    outputTokens,
  };
}
