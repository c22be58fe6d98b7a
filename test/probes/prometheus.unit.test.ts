import { expect, test } from 'vitest';
import { readPrometheus } from '../../src/probes/prometheus.ts';

const read = (...lines) =>
  readPrometheus(lines.join('\n')).map(({ name, labels, type, value }) => `${type} ${name}${labels} ${value}`);

test.each([
  ['a_total{t="x"} 7 # {trace_id="a"} 1.0 1700000000.5', 'a_total{t="x"}'],
  ['a_total 7 1700000000 # {trace_id="a"} 1', 'a_total'],
  ['a_total{t="} 1 # {",u="\\"} 2\\\\"} 7', 'a_total{t="} 1 # {",u="\\"} 2\\\\"}'],
  ['\ta_total {t="x",}\t7e0 1700000000000\r', 'a_total{t="x",}'],
])('the value of %s is 7', (line, series) => {
  expect(read('\uFEFF#  TYPE  a  counter\r', line, '# EOF')).toEqual([`counter ${series} 7`]);
});

test('times of creation are left out, and other series that end in _created are kept', () => {
  expect(
    read(
      ...['# TYPE jobs_total counter', 'jobs_total 1', '# TYPE jobs_created gauge', 'jobs_created 1.7e9'],
      ...['# TYPE wait summary', 'wait{quantile="0.5"} 1', 'wait_count 2', 'wait_created 1.7e9'],
      ...['# TYPE orders_created counter', 'orders_created 3e9'],
      ...['# TYPE carts_created counter', 'carts_created_total 4', 'carts_created_created 1.7e9'],
      ...['# TYPE threads_total counter', '# TYPE threads_created gauge', 'threads_created 5'],
    ),
  ).toEqual([
    'counter jobs_total 1',
    'histogram wait_count 2',
    'counter orders_created 3000000000',
    'counter carts_created_total 4',
    'gauge threads_created 5',
  ]);
});

test("OpenMetrics' own types are read, and a name takes no type from a shorter one of another kind", () => {
  expect(
    read(
      ...['# TYPE a unknown', 'a 1', '# TYPE build info', 'build_info{v="1"} 1', '# TYPE s stateset', 's{s="on"} 1'],
      ...['# TYPE q gaugehistogram', 'q_bucket{le="+Inf"} 2', 'q_gcount 2', '# TYPE c counter', 'c_count 3', 'c NaN'],
    ),
  ).toEqual(['untyped a 1', 'gauge build_info{v="1"} 1', 'gauge s{s="on"} 1', 'gauge q_gcount 2', 'untyped c_count 3']);
});
