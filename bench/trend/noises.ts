import { randomLcg, randomNormal } from 'd3-random';

/** Starts one series' noise, on the log scale. */
export type Noise = (random: () => number) => () => number;

export function seeded(seed: number): () => number {
  return randomLcg(seed);
}

function normal(deviation: number): Noise {
  return (random) => randomNormal.source(random)(0, deviation);
}

function correlated(correlation: number, deviation: number): Noise {
  return (random) => {
    const next = normal(deviation)(random);
    let value = next();
    return () => {
      value = correlation * value + Math.sqrt(1 - correlation ** 2) * next();
      return value;
    };
  };
}

/** Two modes 25% apart. After each commit, the mode is drawn anew with the chance `redraw`. */
function twoModes(slowShare: number, redraw: number): Noise {
  return (random) => {
    const next = normal(0.015)(random);
    let isSlow = random() < slowShare;
    return () => {
      if (random() < redraw) isSlow = random() < slowShare;
      return next() + (isSlow ? Math.log(1.25) : 0);
    };
  };
}

/** Student's t with two degrees of freedom, which has no variance. */
const heavyTails: Noise = (random) => {
  const next = normal(0.03)(random);
  return () => next() / Math.sqrt(-Math.log(1 - random()));
};

export const NOISES: Record<string, Noise> = {
  'normal, 2%': normal(0.02),
  'normal, 5%': normal(0.05),
  'normal, 10%': normal(0.1),
  'heavy tails': heavyTails,
  'two modes, 30% slow': twoModes(0.3, 1),
  'two modes, half slow': twoModes(0.5, 1),
  'two modes, in spells': twoModes(0.5, 0.5),
  'correlated 0.5, 4%': correlated(0.5, 0.04),
  'correlated 0.8, 4%': correlated(0.8, 0.04),
};
