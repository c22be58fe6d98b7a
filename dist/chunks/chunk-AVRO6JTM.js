import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  InputError,
  messageOf
} from "./chunk-7667IPTE.js";

// src/arguments/inputs.ts
function lines(text) {
  return (text ?? "").split(/\r?\n/).map((line) => line.trim()).filter(Boolean);
}
function flagsFor(option, read) {
  const value = read(option.name());
  if (value === void 0) return [];
  if (!option.isBoolean()) return lines(value).map((line) => `${option.long}=${line}`);
  if (!/^(true|false)$/i.test(value))
    throw new InputError(`The input "${option.name()}" is "${value}". Set it to true or false.`);
  return value.toLowerCase() === "true" ? [`${option.long}`] : [];
}
function argumentsFromInputs(program, read) {
  const words = (read("command") ?? "run").trim().split(/\s+/);
  let command = program;
  for (const word of words) command = command.commands.find((child) => child.name() === word) ?? command;
  if (command === program) {
    const names = program.commands.map((child) => child.name()).join(", ");
    throw new InputError(
      `The input "command" must start with one of: ${names}. A command to time goes in the input "run".`
    );
  }
  const script = read("run");
  const operands = command.name() === "run" && script !== void 0 ? [script] : lines(read("files"));
  return [...words, ...command.options.flatMap((option) => flagsFor(option, read)), "--", ...operands];
}
function enterWorkingDirectory(read) {
  try {
    process.chdir(read("working-directory") ?? ".");
  } catch (error) {
    throw new InputError(
      `Cannot enter "working-directory": ${messageOf(error)}. Check the path, and that the repository was checked out.`
    );
  }
}

export {
  argumentsFromInputs,
  enterWorkingDirectory
};
