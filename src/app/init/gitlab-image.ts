import type { ProjectFolder } from './survey.ts';

/** By the same files, and in the same order, as `surveyProject`. Debian 13 has a Node that runs Pacenote. */
const IMAGES: [files: string[], image: string][] = [
  [['go.mod'], 'golang:1-trixie'],
  [['Cargo.toml'], 'rust:1-trixie'],
  [['package.json'], 'node:24'],
  [['pyproject.toml', 'setup.py', 'requirements.txt'], 'python:3-trixie'],
];

/** The container in which GitLab builds the project, and the steps that add what it lacks. */
export function gitlabImage(project: ProjectFolder): { image: string; toolSteps: string[] } {
  const [, image = 'node:24'] = IMAGES.find(([files]) => files.some((file) => project.has(file))) ?? [];
  const needsCmake = project.has('CMakeLists.txt');
  return { image, toolSteps: needsCmake ? ['- run: apt-get update && apt-get install --yes cmake'] : [] };
}
