import type { Amount } from '../../../config/config.ts';
import type { LeftoverWork } from '../../../subject/server/leftover-work.ts';
import { secondsSince } from '../../../system/clock.ts';

/** Shorter bursts would leave a profile mostly the wait between them. */
const SHORTEST_BURST_SECONDS = 0.05;

/**
 * Sends bursts, each once the work of the last is done, until they and that work have taken `seconds`. At full speed, a
 * slow worker would be left minutes of jobs.
 */
export async function sendPaced(
  leftoverWork: LeftoverWork,
  wave: number,
  seconds: number,
  send: (amount: Amount) => Promise<unknown>,
): Promise<void> {
  for (let spent = 0, iterations = wave; spent < seconds; ) {
    const startedAt = performance.now();
    const waited = await leftoverWork.inTurn(() => send({ iterations }));
    const taken = secondsSince(startedAt) - waited;
    spent += taken;
    if (taken < SHORTEST_BURST_SECONDS) iterations *= 2;
  }
}
