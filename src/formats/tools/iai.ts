import { cutOff, type TextFormat } from '../format.ts';
import { numberFrom } from '../text.ts';

/** `  L1 Accesses:   1580 (+0.7%)`. iai-callgrind adds `|` and the old value. */
const COUNTER = /^ {2}([A-Z][\w +]{0,40}): +([^\s|]+)/;
/** iai-callgrind's titles: `file::group::function`. */
const PATH = /^\w+::\w+::\w/;
/** What follows is one thread's share, or another benchmark's counts. */
const ASIDE = /^ {2}(?:## pid|Comparison with )/;

export const iai: TextFormat = {
  name: 'iai',
  sign: /^ {2}Instructions: +\d/m,
  read(text, results) {
    let title = '';
    let path = '';
    let name: string | undefined;
    let isWhole = true;
    let hasCycles = false;
    let isAside = false;
    for (const { text: line, number, isOpen } of text.lines()) {
      const [counter, label = '', value] = COUNTER.exec(line) ?? [];
      const isCallgrind = line[counter?.length ?? 0] === '|';
      // Long arguments, and what --nocapture shows, stand between iai-callgrind's title and its counts.
      if (label === 'Instructions') name = (isCallgrind && path) || title;
      if (/^\S/.test(line)) {
        title = line.trim();
        if (PATH.test(line)) path = title;
        else if (name !== undefined) path = '';
        name = undefined;
        isWhole = true;
      }
      isAside = ASIDE.test(line) || (isAside && !/^(?:\S| {2}## Total)/.test(line));
      if (!counter || isAside || !name || label === 'Baselines') continue;
      // iai-callgrind may count instructions alone, and Valgrind's other tools come after the cycles.
      if (label === 'Estimated Cycles') [isWhole, hasCycles] = [true, true];
      else if (label === 'Instructions') isWhole = isCallgrind && !hasCycles;
      // iai aligns its counts, so one that ends early has lost digits.
      if (isOpen && counter === line && line.length < '  Estimated Cycles: '.length + 15)
        throw cutOff(`in line ${number}`);
      const metric = label.toLowerCase().replace(/\W+/g, '_');
      // More hits in a cache may be more work or fewer misses.
      results.add(name, {
        metric,
        unit: '',
        better: /hit/.test(metric) ? 'unknown' : 'lower',
        samples: [numberFrom(value)],
      });
    }
    if (!isWhole) throw cutOff(`inside the counts of "${name}"`);
  },
};
