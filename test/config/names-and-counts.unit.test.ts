import { expect, test } from 'vitest';
import { Project, readConfig } from '../support/project.ts';

test('a count or a switch in quotes reads as one without', () => {
  const read = (quote) =>
    readConfig(
      Project.withConfig(
        `{warmup: "0", iterations: "2", rounds: "3", server: {run: app, port: "8080", exclusive: "false"},
          benchmarks: {a: {http: {path: /, expect: {status: "201"}}, concurrency: ["1", "4"]}}}`.replaceAll('"', quote),
      ).path('pacenote.yml'),
    );
  const settings = ({ launch, rounds, benchmarks }) => JSON.stringify([launch, rounds, benchmarks], null, 1);
  expect(settings(read('"'))).toBe(settings(read('')));
});

test('so do a weight, a speed and the switches of a scenario', () => {
  const read = (quote) => {
    const config = `{server: {run: app, http2: "true", insecure: "false"}, benchmarks: {
      a: {http2: "false", steps: {in: {http: /, once: "true"}, b: {http: /, weight: "0.5"}, c: {http: /, weight: "2"}}},
      d: {llm: {trace: trace.csv, speed: "2.5"}}}}`;
    const project = Project.withConfig(config.replaceAll('"', quote), { 'trace.csv': '' });
    const { launch, benchmarks } = readConfig(project.path('pacenote.yml'));
    const [{ transport, steps }, { request }] = benchmarks;
    return [launch.server.transport, transport, steps, request.trace.speed];
  };
  expect(read('"')).toEqual(read(''));
});

test.each(['"2.5"', '"0"', '""', '"0x10"'])('the count %s is still refused', (count) => {
  const project = Project.withConfig(`{iterations: ${count}, benchmarks: {a: {command: app}}}`);
  expect(() => readConfig(project.path('pacenote.yml'))).toThrow('expected a whole number from 1');
});

test('a server gets longer to be ready where it loads a model, unless the config says how long', () => {
  const timeoutOf = (benchmark, timeout?) =>
    readConfig(
      Project.withConfig({ server: { run: 'app', timeout }, benchmarks: { a: benchmark } }).path('pacenote.yml'),
    ).launch.server.timeout;
  expect([timeoutOf({ http: '/' }), timeoutOf({ llm: {} }), timeoutOf({ llm: {} }, '5s')]).toEqual([120, 1800, 5]);
});
