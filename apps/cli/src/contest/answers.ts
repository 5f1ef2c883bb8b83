// The parts of a contest's answers that the command uses. Some other server may be at the address that was typed.
import { fields, holds, nullable, oneOf, optional, text, whole } from "@arena/game/internal";

const flag = oneOf(true, false);

const versionFields = {
  id: whole,
  number: whole,
  status: oneOf("checking", "accepted", "rejected"),
  problem: nullable(text),
  warnings: nullable(text),
  isActive: flag,
};

export const contestShape = fields({ title: text, game: text, limits: fields({ uploadBytes: whole }) });
export const askerShape = fields({
  me: nullable(fields({ name: text, status: optional(nullable(fields({ text }))) })),
});
/** It is kept, and sent again in a header. */
export const tokenShape = fields({
  token: holds("a token", (value) => typeof value === "string" && /^[!-~]+$/.test(value)),
});
export const versionShape = fields(versionFields);
export const receiptShape = fields({ ...versionFields, isRepeat: flag });
