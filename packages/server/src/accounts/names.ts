import { Refusal } from "../core/refusal";

export const ORGANISER_NAME = "admin";
export const MAX_NAME_LENGTH = 40;
export const JOIN_CODE_RULE = "text of 1 to 40 characters";

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Control characters and their like. The two joiners are left, since some scripts and emoji need them. */
const UNPRINTABLE = /(?![\u200c\u200d])\p{C}/u;

function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, " ").trim();
}

/** What two names share if they differ only in letter case, Unicode form, spacing or what cannot be seen. */
export function nameKey(name: string): string {
  // Down, up and down again, so that "ẞ", "ß" and "SS" agree, as do the forms of sigma.
  const folded = name.replace(INVISIBLE, "").normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return tidy(folded.normalize("NFKD"));
}

/** A name as it is stored and shown. */
export function parseName(typed: string, maxLength = MAX_NAME_LENGTH): string {
  const name = tidy(typed);
  if (UNPRINTABLE.test(name)) throw new Refusal("bad-name", "A name cannot have control characters in it.");
  if (nameKey(name) === "" || [...name].length > maxLength)
    throw new Refusal("bad-name", `A name has 1 to ${maxLength} characters.`);
  return name;
}

/** A join code without its letter case and spaces. */
export function joinCodeKey(code: string): string {
  return nameKey(code).replaceAll(" ", "");
}

export function isJoinCode(code: string): boolean {
  return joinCodeKey(code) !== "" && code.length <= 40 && !UNPRINTABLE.test(code);
}
