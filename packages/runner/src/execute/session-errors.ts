// What every kind of session throws, in the same words.
import { InputError } from "@arena/game";

export function sessionClosed(): InputError {
  return new InputError("the session is closed.", "session-closed");
}

export function unknownBot(hash: string): InputError {
  return new InputError(
    `the session has no bot with the hash ${String(hash).slice(0, 12)}. Add it first.`,
    "unknown-bot",
  );
}
