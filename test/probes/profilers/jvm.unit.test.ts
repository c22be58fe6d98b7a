import { expect, test } from 'vitest';
import { readJavaSamples } from '../../../src/probes/profilers/jvm/samples.ts';

const event = (time, ...frames) =>
  `jdk.ExecutionSample {\n  startTime = ${time}\n  sampledThread = "main" (javaThreadId = 1)\n  stackTrace = [\n${frames.map((frame) => `    ${frame}\n`).join('')}  ]\n}\n\n`;

test('reads the samples of Java 17 and 25, also across midnight', () => {
  const text =
    event('23:59:59.900', 'shop.Cart$Line.<init>(int, String[]) line: 7', 'Main$$Lambda$1+0x0008.12.run()', '...') +
    event('00:00:00.100 (2030-01-02)', 'Main.copy()', 'Main.main(String[]) line: 3');
  const midnight = Date.UTC(2030, 0, 2);
  expect(readJavaSamples(text, midnight - 5000)).toEqual([
    { at: midnight - 100, frames: [{ type: 'shop.Cart$Line', method: '<init>', line: 7 }] },
    {
      at: midnight + 100,
      frames: [
        { type: 'Main', method: 'main', line: 3 },
        { type: 'Main', method: 'copy' },
      ],
    },
  ]);
});
