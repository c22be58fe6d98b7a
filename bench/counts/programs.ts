// One small job in each language: count some words in a hash table, sort them, and then do `steps` of `checksum`.
export interface Program {
  file: string;
  /** Starts a comment. */
  comment: string;
  setup?: string;
  command: string;
  /** The share of its instructions that must be seen. */
  planted: number;
  source(seed: number, steps: number): string;
}

export const PROGRAMS_BY_LANGUAGE: Record<string, Program> = {
  c: {
    file: 'app.c',
    comment: '//',
    setup: 'gcc -O2 -g app.c -o app',
    command: './app',
    planted: 0.002,
    source: (seed, steps) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static int compare(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }
__attribute__((noinline)) unsigned checksum(int steps) {
  volatile unsigned sum = 0;
  for (int step = 0; step < steps; step++) sum = sum * 31 + step;
  return sum;
}
int main(void) {
  static char *words[10000];
  unsigned state = ${seed};
  for (int at = 0; at < 10000; at++) {
    state = state * 1103515245 + 12345;
    sprintf(words[at] = malloc(16), "w%u", state % 5003);
  }
  qsort(words, 10000, sizeof *words, compare);
  printf("%s %u\\n", words[0], checksum(${steps}));
}
`,
  },
  rust: {
    file: 'app.rs',
    comment: '//',
    setup: 'rustc -O -C debuginfo=1 app.rs',
    command: './app',
    planted: 0.002,
    source: (seed, steps) => `use std::{collections::HashMap, hint::black_box};
#[inline(never)]
fn checksum(steps: u32) -> u32 {
    let mut sum = 0u32;
    for step in 0..steps { sum = black_box(sum.wrapping_mul(31) ^ step); }
    sum
}
fn main() {
    let (mut state, mut counts) = (${seed}u32, HashMap::new());
    for _ in 0..40000 {
        state = state.wrapping_mul(1103515245).wrapping_add(12345);
        *counts.entry(format!("w{}", state % 503)).or_insert(0) += 1;
    }
    let mut words: Vec<_> = counts.into_iter().collect();
    words.sort();
    println!("{:?} {}", words[0], checksum(black_box(${steps})));
}
`,
  },
  python: {
    file: 'app.py',
    comment: '#',
    command: 'python3 app.py',
    planted: 0.002,
    source: (seed, steps) => `def checksum(steps):
    total = 0
    for step in range(steps):
        total = (total * 31 + step) % 65521
    return total

def tally(state):
    counts = {}
    for _ in range(15000):
        state = (state * 1103515245 + 12345) % 2**32
        word = f"w{state % 5003}"
        counts[word] = counts.get(word, 0) + 1
    return sorted(counts.items())

print(tally(${seed})[0], checksum(${steps}))
`,
  },
  node: {
    file: 'app.js',
    comment: '//',
    command: 'node app.js',
    planted: 0.005,
    source: (seed, steps) => `function checksum(steps) {
  let total = 0;
  for (let step = 0; step < steps; step++) total += JSON.stringify([step, 'x'.repeat(2000)]).length;
  return total;
}
function tally(state) {
  const counts = new Map();
  for (let at = 0; at < 30000; at++) {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    const word = 'w' + (state % 5003);
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts.keys()].sort();
}
console.log(tally(${seed})[0], checksum(${steps}));
`,
  },
};
