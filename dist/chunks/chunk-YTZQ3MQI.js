import {
  InputError,
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/cli/inputs.ts
function lines(text) {
  return (text ?? "").split(/\r?\n/).map((line) => line.trim()).filter(Boolean);
}
function flagsFor(option, others, read) {
  const value = read(option.name());
  if (value === void 0 || option.negate) return [];
  if (option.flags.endsWith("<list>")) return [`${option.long}=${lines(value).join(",")}`];
  if (!option.isBoolean()) return lines(value).map((line) => `${option.long}=${line}`);
  if (!/^(true|false)$/i.test(value))
    throw new InputError(`The input "${option.name()}" is "${value}". Set it to true or false.`);
  const negation = others.find((other) => other.negate && other.attributeName() === option.attributeName());
  return [(value.toLowerCase() === "true" ? option : negation)?.long ?? []].flat();
}
function operandsFor(command, read) {
  const script = read("run");
  if (command.name() === "versus") return lines(script);
  return command.name() === "run" && script !== void 0 ? [script] : lines(read("files"));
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
  return [
    ...words,
    ...command.options.flatMap((option) => flagsFor(option, command.options, read)),
    "--",
    ...operandsFor(command, read)
  ];
}
function passWebhook(command, address) {
  if (address && /^\s*trend\b/.test(String(command))) process.env.PACENOTE_WEBHOOK = address;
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
  passWebhook,
  enterWorkingDirectory
};
