// Turns any text into names that a language accepts.

/** The runs of ASCII letters and digits in a text, in lower case: "myHTTPPort2" has my, http and port2. */
export function wordsOf(text: string): string[] {
  const unaccented = text.normalize("NFKD").replace(/\p{M}/gu, "");
  const spaced = unaccented.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ");
  return (spaced.match(/[A-Za-z\d]+/g) ?? []).map((word) => word.toLowerCase());
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A way to join words. It gives "" for a text that has none. */
export type Casing = (text: string) => string;

export const snakeCase: Casing = (text) => wordsOf(text).join("_");
export const upperCase: Casing = (text) => snakeCase(text).toUpperCase();
export const pascalCase: Casing = (text) => wordsOf(text).map(capitalised).join("");
export const camelCase: Casing = (text) => pascalCase(text).replace(/^./, (first) => first.toLowerCase());

/** Says whether a name is kept for something else, such as a keyword. */
export type Reserved = (name: string) => boolean;

/** Reserves the names in a list that white space separates. */
export function reserving(list: string): Reserved {
  const names = new Set(list.match(/\S+/g));
  return (name) => names.has(name);
}

/** Hands out names that differ from each other, by more than letter case, since Java makes files of some. */
export class Scope {
  readonly #taken = new Set<string>();

  /** The first of the wishes that is free, or else the first with a number after it. */
  claim(...wishes: string[]): string {
    const isFree = (name: string): boolean => !this.#taken.has(name.toLowerCase());
    let name = wishes.find(isFree) ?? wishes[0];
    const stem = wishes[0].replace(/\d$/, "$&_");
    for (let number = 2; !isFree(name); number++) name = `${stem}${number}`;
    this.#taken.add(name.toLowerCase());
    return name;
  }
}

/** How a language names the fields of an object, or the values of an enum. */
export interface MemberStyle {
  casing: Casing;
  isReserved: Reserved;
  /** With its place after it, this names a member whose text has no words, such as "+". */
  fallback: "field" | "choice";
}

/** A member with its name in a language. Its description quotes its text, if the name does not show that. */
export type Named<Member> = Member & { name: string; description: string };

/** Names members after their texts. One that starts with a digit gets "_" before it, and a keyword after it. */
export function nameMembers<Member extends { text: string; description?: string }>(
  members: readonly Member[],
  { casing, isReserved, fallback }: MemberStyle,
): Named<Member>[] {
  const scope = new Scope();
  const named = new Map<Member, Named<Member>>();
  // What a kit's own code uses by name must get that name, whatever comes before it.
  const isFixed = (member: Member): number => Number(member.text === LEGAL_ACTIONS);
  for (const member of members.toSorted((one, other) => isFixed(other) - isFixed(one))) {
    const plain = casing(member.text);
    const wish = (plain || casing(`${fallback}${members.indexOf(member) + 1}`)).replace(/^(?=\d)/, "_");
    const free = scope.claim(wish);
    const name = isReserved(free) ? `${free}_` : free;
    const isEvident =
      plain !== "" && name.replace(/^_|_$/g, "") === plain && /^[\p{L}\d][\p{L}\d _-]*$/u.test(member.text);
    const note = isEvident ? undefined : `The rules call it ${JSON.stringify(member.text)}.`;
    named.set(member, { ...member, name, description: sentences(member.description, note) });
  }
  return members.map((member) => named.get(member) as Named<Member>);
}

/** The key of the view's last member. */
export const LEGAL_ACTIONS = "legalActions";

/** Joins the texts that there are, each with a capital and a full stop. */
export function sentences(...texts: (string | undefined)[]): string {
  const given = texts.map((text) => text?.trim() ?? "").filter(Boolean);
  // A first word such as "x" or "myScore" is a name, whose case matters.
  const opened = given.map((text) => text.replace(/^(a|[a-z]{2,})(?=[ ,]|$)/, capitalised));
  return opened.map((text) => (/[\p{L}\p{N})"]$/u.test(text) ? `${text}.` : text)).join(" ");
}

/** A game's name as that of a module: four_in_a_row for four-in-a-row, and math_game where math is reserved. */
export function moduleName(game: string, isReserved: Reserved): string {
  const name = game.replace(/[-_]+/g, "_");
  return isReserved(name) || OTHER_FILES(name) ? `${name}_game` : name;
}

/** What else lies in a bot's folder. */
const OTHER_FILES = reserving("arena_kit bot grader judge main");
