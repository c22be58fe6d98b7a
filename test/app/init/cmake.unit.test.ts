import { expect, test } from 'vitest';
import { ProjectFolder } from '../../../src/app/init/survey.ts';
import { surveyProject } from '../../../src/app/init/survey-project.ts';
import { githubWorkflow } from '../../../src/ci/templates.ts';
import { Project } from '../../support/project.ts';

function survey(text, files = {}) {
  const { folder } = new Project({ 'CMakeLists.txt': `project(shop)\n${text}`, ...files });
  return surveyProject(new ProjectFolder(folder, '', () => true));
}

const program = (name, library = 'benchmark::benchmark') =>
  `add_executable(${name} a.cc)\ntarget_link_libraries(${name} PRIVATE ${library})\n`;
const FIND = 'find_package(benchmark REQUIRED)\n';

test.each([
  [
    'beside tests and comments',
    `${program('a')}${program('t', 'gtest')}#[[\n${program('b')}]]\n# ${program('c')}`,
    ['a'],
  ],
  [
    'through a library',
    `add_library(kit k.cc)\nTARGET_LINK_LIBRARIES(kit benchmark_main)\n${program('a', 'kit')}`,
    ['a'],
  ],
  [
    'by its output name',
    `${program('a')}set_target_properties(a PROPERTIES OUTPUT_NAME "\${PROJECT_NAME}-b")`,
    ['shop-b'],
  ],
  [
    'in a function that calls itself',
    `function(add name)\n${program(`\${name}_bench`)}add(\${name}x)\nendfunction()\nadd(a)\nadd(b)`,
    ['a_bench', 'b_bench'],
  ],
  [
    'by a keyword',
    `function(add)\ncmake_parse_arguments(IT "" "NAME" "SRCS" \${ARGN})\n${program(`\${IT_NAME}`)}endfunction()\nadd(SRCS x y NAME a)`,
    ['a'],
  ],
  [
    'for each file',
    `file(GLOB all perf/*.cc)\nforeach(file IN LISTS all)\nget_filename_component(name \${file} NAME_WE)\n${program(`\${name}`)}endforeach()`,
    ['map', 'sort'],
  ],
  ['but not a vendored one', `${program('a')}add_subdirectory(third_party/zip)`, ['a']],
  ["but not another system's", `if(WIN32)\n${program('a')}else()\n${program('b')}endif()`, ['b']],
  [
    'but not one that needs more',
    `option(WITH_CUDA "")\nif(WITH_CUDA)\n${program('a')}endif()\n${program('b')}`,
    ['b'],
  ],
])('a program is found %s', (_, text, names) => {
  const files = { 'perf/sort.cc': '', 'perf/map.cc': '', 'third_party/zip/CMakeLists.txt': program('zip') };
  const found = Object.values(survey(FIND + text, files).config.benchmarks);
  expect(found.map(({ program }) => program)).toEqual(names.map((name) => `build-pacenote/bin/${name}`));
  expect(new Set(found.map(({ prefix }) => prefix)).size).toBe(names.length);
});

test.each([
  ['option(BENCH "(slow)" OFF)\nif(BENCH AND NOT MSVC)', ['-DBENCH=ON']],
  ['option(BENCH "" ON)\nif(BENCH)', []],
  ['option(SKIP_BENCH "" ON)\nif(NOT SKIP_BENCH)', ['-DSKIP_BENCH=OFF']],
  ['option(TESTS "")\noption(BENCH "")\nif(TESTS OR BENCH)', ['-DBENCH=ON']],
  ['if(NOT BUILD_BENCHMARKS)\nreturn()\nendif()\nif(benchmark_FOUND)', ['-DBUILD_BENCHMARKS=ON']],
])('the options for %j are %j', (opening, flags) => {
  const { build } = survey(`${FIND}${opening}\n${program('a')}endif()`).config;
  expect(build.run[1].match(/-D\w+=(ON|OFF)/g) ?? []).toEqual(flags);
});

test('the workflow installs the library, or checks out its submodule', () => {
  const workflowOf = (found) => githubWorkflow({ uses: 'a/b@v1', branch: 'main', folder: '', ...found });
  const installed = workflowOf(survey(FIND + program('a'), { 'pyproject.toml': '' }));
  expect(installed).toContain('libbenchmark-dev');
  expect(installed).not.toContain('submodules');

  const modules = { '.gitmodules': '[submodule "b"]\n\tpath = libs/benchmark\n' };
  const copied = survey(`add_subdirectory(libs/benchmark)\n${program('a')}`, modules);
  expect(workflowOf(copied)).toContain('checkout@v6\n        with:\n          submodules: recursive\n');
  expect(copied.toolSteps).toEqual([]);
  expect(copied.config.build.run[1]).toContain('-DBENCHMARK_ENABLE_TESTING=OFF');
  expect(survey(`FetchContent_Declare(benchmark URL b.zip)\n${program('a')}`).toolSteps).toEqual([]);
});

test.each([
  ['GIT_TAG v1.9.1', 'build'],
  ['GIT_TAG origin/main', 'setup'],
  ['', 'setup'],
])('a download with "%s" is built in %s, as only a pinned one may be kept', (tag, key) => {
  expect(survey(`FetchContent_Declare(benchmark GIT_REPOSITORY b.git ${tag})\n${program('a')}`).config).toHaveProperty(
    key,
  );
});

test('benchmarks may be a project of their own, and a project without any is left to other recipes', () => {
  expect(survey('', { 'bench/CMakeLists.txt': `project(b)\n${program('a')}` }).config.build.run[1]).toContain(
    '-S bench ',
  );
  expect(survey(program('a', 'zlib'), { Makefile: 'bench:\n' }).kind).toBe('a Makefile');
});
