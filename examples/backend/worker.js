import { createHash } from 'node:crypto';
import Redis from 'ioredis';

const ROUNDS = 5;
const redis = new Redis(process.env.REDIS_URL);

function sign(job) {
  let digest = job;
  for (let round = 0; round < ROUNDS; round++) digest = createHash('sha256').update(digest).digest('hex');
  return digest;
}

console.log('working');
for (;;) {
  const [, job] = await redis.brpop('jobs', 0);
  await redis.set(`audit:${JSON.parse(job).customer}`, sign(job));
}
