// What every kind of session throws, in the same words.
import { InputError } from "@arena/game";
import type { Session } from "./executor";

export function sessionClosed(): InputError {
  return new InputError("the session is closed.", "session-closed");
}

export function unknownBot(hash: string): InputError {
  return new InputError(
    `the session has no bot with the hash ${String(hash).slice(0, 12)}. Add it first.`,
    "unknown-bot",
  );
}

/** A session that must be able to add and drop bots. One that cannot is closed. */
export async function requireAddAndDrop(session: Session): Promise<Required<Session>> {
  if (session.add && session.drop) return session as Required<Session>;
  await session.close();
  throw new InputError("this executor's sessions cannot add and drop bots.", "bad-option");
}
