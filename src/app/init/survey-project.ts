import { readdirSync } from 'node:fs';
import { shellQuote } from '../../model/shell-quote.ts';
import { surveyCmake } from './cmake-project.ts';
import { surveyNode } from './node-project.ts';
import { surveyPython } from './python-project.ts';
import { surveyRust } from './rust-project.ts';
import { COMMAND_GATES, EXAMPLE, type ProjectFolder, type Survey, setupStep } from './survey.ts';

/** A model is seldom committed, so the base's checkout would not have it. */
function surveyModel(path: string): Survey {
  const run = `llama-server -m "$PACENOTE_ROOT"/${shellQuote(path)} --port $PORT -np 4 -c 4096`;
  const chat = { llm: { 'prompt-tokens': 128, 'output-tokens': 64 }, concurrency: 4 };
  return {
    kind: 'a model for llama.cpp',
    config: { server: { run, ready: '/health' }, benchmarks: { chat } },
    toolSteps: [],
    advice: 'The runner needs llama-server and the model. Add the steps that fetch them to the workflow.',
  };
}

export function surveyProject(project: ProjectFolder): Survey {
  if (project.has('go.mod')) {
    return {
      kind: 'a Go module',
      config: {
        benchmarks: { go: { harness: 'go' } },
      },
      toolSteps: [
        ...setupStep('actions/setup-go@v6', 'go-version-file', project.fromTop('go.mod')),
        // It keeps Go's own cache, but looks for the module only at the top.
        ...(project.prefix ? [`    cache-dependency-path: ${JSON.stringify(project.fromTop('go.*'))}`] : []),
      ],
      advice: 'pacenote.yml runs every "func Benchmark…" in the _test.go files, and fails until there is one.',
    };
  }
  if (project.has('Cargo.toml')) return surveyRust(project);
  // A C++ library often has a package.json or a pyproject.toml for its bindings.
  const cmake = surveyCmake(project);
  if (cmake) return cmake;
  if (project.has('package.json')) return surveyNode(project);
  if (['pyproject.toml', 'setup.py', 'requirements.txt'].some((name) => project.has(name)))
    return surveyPython(project);
  const model = readdirSync(project.cwd).find((name) => /^[\w.-]+\.gguf$/.test(name));
  if (model) return surveyModel(project.fromTop(model));
  const target = /^(bench(?:mark)?s?):/m.exec(project.text('Makefile'))?.[1];
  if (!target) return { kind: 'a project that Pacenote has no recipe for', toolSteps: [], ...EXAMPLE };
  return {
    kind: 'a Makefile',
    config: { benchmarks: { [target]: { command: `make ${target}`, gate: COMMAND_GATES } } },
    toolSteps: [],
    advice: 'pacenote.yml times the whole target. To read its results instead, replace "gate" with "format: auto".',
  };
}
