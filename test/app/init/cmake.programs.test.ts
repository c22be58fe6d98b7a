// What `init` and the recipes give to a C++ project is built and run, with Debian's Google Benchmark.
import { expect, test } from 'vitest';
import { recipeUnder } from '../../support/docs.ts';
import { Project } from '../../support/project.ts';

/** It builds only with the user's own flag, and has a case only if its functions are aligned. */
const SOURCE = `#include <benchmark/benchmark.h>
#include <cstdint>
#if !defined(OWN_FLAG) || !defined(__OPTIMIZE__)
#error A flag was lost.
#endif
template <int N> void Sum(benchmark::State& state) { for (auto _ : state) benchmark::DoNotOptimize(state.iterations() + N); }
int main(int count, char** words) {
  void (*volatile all[])(benchmark::State&) = {Sum<1>, Sum<2>, Sum<3>, Sum<4>, Sum<5>, Sum<6>};
  for (auto each : all) if (reinterpret_cast<std::uintptr_t>(each) % 64) return 1;
  benchmark::RegisterBenchmark("Sum", Sum<1>);
  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
}`;
const HEAD = 'cmake_minimum_required(VERSION 3.16)\nproject(shop CXX)\nfind_package(benchmark REQUIRED)\n';
const BENCH = 'add_executable(bench bench.cc)\ntarget_link_libraries(bench benchmark::benchmark)\n';

async function namesFrom(project, env) {
  project.commit();
  const { exitCode, report, stderr } = await project.report(['run', '--iterations=1', '--warmup=0'], env);
  expect(exitCode, stderr + JSON.stringify(report.run.benchmarks)).toBe(0);
  expect(project.git('status', '--porcelain', '--', ':!baselines')).toBe('');
  return report.run.benchmarks.map(({ name }) => name);
}

test('init: two programs behind an option, which the project puts in a folder of its own', async () => {
  const project = new Project({
    'CMakeLists.txt': `${HEAD}option(SHOP_BENCHMARKS "" OFF)\nif(SHOP_BENCHMARKS)\nadd_subdirectory(perf)\nendif()\n`,
    'perf/CMakeLists.txt': `set(CMAKE_RUNTIME_OUTPUT_DIRECTORY \${CMAKE_BINARY_DIR}/elsewhere)
      foreach(name cart stock)
        add_executable(\${name} bench.cc)
        target_link_libraries(\${name} benchmark::benchmark)
      endforeach()`,
    'perf/bench.cc': SOURCE,
  });
  await project.pacenote(['init']);
  expect(await namesFrom(project, { CXXFLAGS: '-DOWN_FLAG' })).toEqual(['cart/Sum', 'stock/Sum']);
});

test('init: a project that replaces its flags', async () => {
  const project = new Project({
    'CMakeLists.txt': `${HEAD}set(CMAKE_CXX_FLAGS -DOWN_FLAG)\n${BENCH}`,
    'bench.cc': SOURCE,
  });
  await project.pacenote(['init']);
  expect(await namesFrom(project)).toEqual(['Sum']);
});

test('the recipe for CMake', async () => {
  const files = { 'CMakeLists.txt': HEAD + BENCH, 'bench.cc': SOURCE };
  const project = Project.withConfig(recipeUnder('Google Benchmark with CMake'), files);
  expect(await namesFrom(project, { CXXFLAGS: '-DOWN_FLAG' })).toEqual(['Sum']);
});

test('the recipe for Make', async () => {
  const Makefile = 'CXXFLAGS = -O2 -DOWN_FLAG\nLDLIBS = -lbenchmark -lpthread\nbench: bench.cc\n';
  const files = { Makefile, 'bench.cc': SOURCE, '.gitignore': '/bench\n' };
  expect(await namesFrom(Project.withConfig(recipeUnder('Google Benchmark with Make'), files))).toEqual(['Sum']);
});
