import { InputError } from "@arena/game";

/** The error for something that the bot's author must mend. */
export function brokenBot(reason: string): InputError {
  return new InputError(reason, "broken-bot");
}

/** Whether an error is a bot's own fault, which leaves out that bot. Any other stops the run. */
export function isBotsFault(error: unknown): error is InputError {
  return error instanceof InputError && ["broken-bot", "bad-file"].includes(error.code);
}

/** For `catch`: throws a bot's fault again with its reason changed, and any other error as it is. */
export function rewording(change: (reason: string) => string): (error: unknown) => never {
  return (error) => {
    throw isBotsFault(error) ? brokenBot(change(error.message)) : error;
  };
}

/** Whether an error says that this machine lacks a compiler, an interpreter or another tool. */
export function isMissingProgram(error: unknown): error is InputError {
  return error instanceof InputError && error.code === "missing-program";
}

/** The error for trouble that would have hit any bot. */
export function machineFault(problem: string): InputError {
  return new InputError(`${problem}\nNo bot is at fault.`, "machine-fault");
}
