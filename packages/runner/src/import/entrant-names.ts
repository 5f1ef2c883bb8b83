import type { GamePackage } from "@arena/game";
import { compareText } from "@arena/support/text";
import { isMadeByTools } from "../entries/clutter";
import { isKitFile } from "../games/kits";
import { findPeople, type Person } from "./roster";
import type { Submission } from "./uploads";

const MAX_NAME_LENGTH = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that every system allows for a folder, and that a folder of entries does not pass over. */
function folderName(game: GamePackage, name: string): string {
  const allowed = name.normalize().replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069<>:"/\\|?*\s]+/gu, " ");
  const short =
    [...allowed]
      .slice(0, MAX_NAME_LENGTH)
      .join("")
      .replace(/^[\s.]+|[\s.]+$/g, "") || "entrant";
  const isReserved = WINDOWS_DEVICE.test(short) || isKitFile(game, short) || isMadeByTools(short, () => []);
  return isReserved ? `entrant ${short.replaceAll(".", " ")}` : short;
}

/** Gives submissions the roster's names, and lists the people who have none. */
export function applyRoster(
  submissions: readonly Submission[],
  roster: readonly Person[],
): { submissions: Submission[]; missing: string[] } {
  const seen = new Set<Person>();
  const renamed = submissions.map((submission) => {
    const people = findPeople(roster, submission.name, submission.id);
    if (people.length === 1) {
      seen.add(people[0]);
      const isByNumber = !findPeople(roster, submission.name).includes(people[0]);
      const notes = isByNumber
        ? [`The download calls them ${submission.name}; their number is on the roster.`]
        : [];
      return { ...submission, name: people[0].name, notes: [...submission.notes, ...notes] };
    }
    const note =
      people.length === 0
        ? "It matches nobody on the roster."
        : `It matches ${people.length} people on the roster.`;
    return { ...submission, notes: [...submission.notes, note] };
  });
  return {
    submissions: renamed,
    missing: roster.filter((person) => !seen.has(person)).map(({ name }) => name),
  };
}

/** Gives each submission a distinct name for its folder, and sorts them by it. */
export function withFolderNames(game: GamePackage, submissions: readonly Submission[]): Submission[] {
  const wanted = submissions.map(({ name }) => folderName(game, name));
  const keys = wanted.map((name) => name.toLowerCase());
  const taken = new Set(keys);
  const named = submissions.map((submission, index) => {
    if (keys.indexOf(keys[index]) === keys.lastIndexOf(keys[index]))
      return { ...submission, name: wanted[index] };
    let name = `${wanted[index]} (${submission.id ?? 1})`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted[index]} (${copy})`;
    taken.add(name.toLowerCase());
    return { ...submission, name, notes: [...submission.notes, "Another entrant has the same name."] };
  });
  return named.sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}
