import { InputError } from "@arena/game";
import { isDiskFull } from "@arena/support/files";

/** What the calls in hand throw when their thread is ended on purpose. They did not fail, and may be made again. */
export class Interrupted extends Error {}

/** What a call throws when it has passed its time limit. Its thread has then been ended. */
export class Overdue extends Error {}

/** Whether a job failed because of the machine or its set-up. After any other failure, a bot may be the cause. */
export function isMachinesFault(error: unknown): boolean {
  return error instanceof Interrupted || error instanceof InputError || isDiskFull(error);
}

/** An error that is nobody's input is our bug, so its stack is shown. */
export function describeFailure(error: unknown): string {
  if (isDiskFull(error)) return "the disk is full. Free some space.";
  const { message, stack, syscall } = Object(error);
  if (error instanceof Overdue) return `${message} The game's rules may hang, or the machine is overloaded.`;
  if (!(error instanceof InputError || syscall)) return `this is a bug in Arena.\n${stack ?? error}`;
  // The runner's temporary folder lies in the contest's, whatever the variable says.
  return message.replace(/(s)et TMPDIR to another folder/i, "$1erve the contest from another disk");
}
