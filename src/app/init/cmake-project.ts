import { posix } from 'node:path';
import { type BenchmarkProgram, benchmarkProgramsIn } from './cmake-benchmarks.ts';
import { type Step, walkCmake } from './cmake-walk.ts';
import type { ProjectFolder, Survey } from './survey.ts';

/** Not the developer's own, whose cache has other settings. */
const BUILD = 'build-pacenote';
/** Unaligned, a change to one function moves the others across cache lines. A profile's lines come from `-g1`. */
const FLAGS = '-falign-functions=64 -g1';
/** Benchmarks are sometimes a CMake project of their own. */
const SOURCE_FOLDERS = ['.', 'bench', 'benchmark', 'benchmarks'];
const VENDORED = /(^|\/)(third[_-]?party|3rd[_-]?party|extern(als?)?|vendor|_?deps)(\/|$)/i;
const DOWNLOADS = ['fetchcontent_declare', 'cpmaddpackage', 'cpmfindpackage', 'externalproject_add'];
const PACKAGE_LISTS = ['vcpkg.json', 'conanfile.txt', 'conanfile.py'];

/** From the top of the repository. */
function submodulesOf(project: ProjectFolder): string[] {
  const text = project.text(project.upwards('.gitmodules').at(-1) ?? '.gitmodules');
  return [...text.matchAll(/^\s*path\s*=\s*(.*\S)/gm)].map(([, path = '']) => path);
}

function mentionsLibrary(steps: Step[], commands: string[]): boolean {
  return steps.some(({ name, words }) => commands.includes(name) && words.some((word) => /benchmark/i.test(word)));
}

/** A project that sets its flags without the former ones would drop ours. The compiler's own words always stay. */
function replacesFlags(steps: Step[]): boolean {
  return steps.some(
    ({ name, words: [variable = '', ...value] }) =>
      name === 'set' && /^CMAKE_C(XX)?_FLAGS$/.test(variable) && !value.join().includes(`\${${variable}}`),
  );
}

/** Then a base that was built earlier could have an older dependency than the head. */
function downloadsBranch(steps: Step[]): boolean {
  const isBranch = (word: string): boolean => /(^|^origin\/|#)(main|master|develop|trunk|HEAD)$/.test(word);
  const isUnpinned = (words: string[]): boolean =>
    words.includes('GIT_REPOSITORY') && !words.includes('GIT_TAG') && !words.includes('VERSION');
  return steps.some(({ name, words }) => DOWNLOADS.includes(name) && (words.some(isBranch) || isUnpinned(words)));
}

function scriptFor(source: string, programs: BenchmarkProgram[], steps: Step[], isInstalled: boolean): string[] {
  const options = new Map(programs.flatMap((program) => [...program.options]));
  // The library's own tests need GoogleTest.
  if (!isInstalled && !steps.some(({ words }) => words.join().includes('BENCHMARK_ENABLE_TESTING')))
    options.set('BENCHMARK_ENABLE_TESTING', false);
  const alignsByCompiler = replacesFlags(steps);
  const configure = [
    ...(alignsByCompiler ? [`CC="\${CC:-cc} ${FLAGS}" CXX="\${CXX:-c++} ${FLAGS}"`] : []),
    `cmake -S ${source} -B ${BUILD} -DCMAKE_BUILD_TYPE=Release`,
    ...(alignsByCompiler ? [] : [`-DCMAKE_C_FLAGS="$CFLAGS ${FLAGS}" -DCMAKE_CXX_FLAGS="$CXXFLAGS ${FLAGS}"`]),
    // It wins over the folders that a project gives for all build types.
    `-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/${BUILD}/bin"`,
    ...[...options].map(([name, value]) => `-D${name}=${value ? 'ON' : 'OFF'}`),
  ];
  const targets = programs.map(({ target }) => target).join(' ');
  return [
    `mkdir -p ${BUILD} && echo '*' > ${BUILD}/.gitignore`,
    configure.join(' '),
    `cmake --build ${BUILD} --parallel "$(getconf _NPROCESSORS_ONLN)" --target ${targets}`,
  ];
}

function benchmarksFor(programs: BenchmarkProgram[]): object {
  return Object.fromEntries(
    programs.map(({ target, file }) => [
      target,
      // Two programs may have cases of one name.
      { harness: 'googlebench', program: `${BUILD}/bin/${file}`, ...(programs.length > 1 && { prefix: `${target}/` }) },
    ]),
  );
}

/** Nothing unless the project builds a program with Google Benchmark. */
export function surveyCmake(project: ProjectFolder): Survey | undefined {
  const submodules = submodulesOf(project);
  const isForeign = (folder: string): boolean =>
    VENDORED.test(folder) ||
    project.has(posix.join(folder, 'include/benchmark/benchmark.h')) ||
    submodules.some((path) => `${project.fromTop(folder)}/`.startsWith(`${path}/`));
  for (const source of SOURCE_FOLDERS) {
    const steps = source === '.' || !isForeign(source) ? walkCmake(project, source, isForeign) : [];
    const programs = benchmarkProgramsIn(steps);
    if (programs.length === 0 || (source !== '.' && !steps.some(({ name }) => name === 'project'))) continue;
    const isCopied = steps.some(
      ({ name, words: [path = ''] }) => name === 'add_subdirectory' && /benchmark/i.test(path) && isForeign(path),
    );
    const isInstalled = !isCopied && !mentionsLibrary(steps, DOWNLOADS);
    const list = PACKAGE_LISTS.find((name) => project.has(name));
    const run = scriptFor(source, programs, steps, isInstalled);
    const launch = downloadsBranch(steps) ? { setup: run } : { build: { run, outputs: [BUILD] } };
    return {
      kind: 'a CMake project with Google Benchmark',
      config: { ...launch, benchmarks: benchmarksFor(programs) },
      toolSteps:
        isInstalled || mentionsLibrary(steps, ['find_package'])
          ? ['- run: sudo apt-get update && sudo apt-get install -y libbenchmark-dev']
          : [],
      needsSubmodules: submodules.length > 0,
      advice: list
        ? `Add the steps that install the packages of ${list} to "${Object.keys(launch)}", and their toolchain file to its cmake command.`
        : 'If the build needs other libraries, add a step that installs them to the workflow.',
    };
  }
  return undefined;
}
