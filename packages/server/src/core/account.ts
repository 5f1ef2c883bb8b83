import { Refusal } from "./refusal";

/** An entry: what owns versions, drafts, ratings and matches. It is a team's, one person's, or a house bot's. */
export interface Account {
  id: number;
  role: "entrant" | "organiser" | "house";
  /** As the ladder shows it. */
  name: string;
  joinedAt: number;
  activeVersion: number | null;
  isDisqualified: 0 | 1;
  isFinalist: 0 | 1;
  /** Its class. */
  groupName: string | null;
  /** For a team that an organiser made, the name that they gave it, as a key. */
  teamKey: string | null;
  /** For a team that entrants made, what it takes to join. */
  teamCode: string | null;
}

/** Somebody who signs in. */
export interface Person {
  id: number;
  /** The entry that they work on. */
  account: number;
  /** To sign in with. */
  name: string;
  password: string | null;
  joinedAt: number;
  signedInAt: number | null;
  /** For organisers alone. */
  realName: string | null;
  /** A class list's own number or address for them. */
  listId: string | null;
}

/** Somebody's stay in an entry that they have left. The entry may be gone. */
export interface Departure {
  id: number;
  account: number;
  joinedAt: number;
  leftAt: number;
  /** Whether the entry handed anything in meanwhile. */
  hasUploads: 0 | 1;
}

/** The entry of whoever asks, and which of its people that is. */
export interface Viewer extends Account {
  person: Person;
  departures: Departure[];
}

export function isTeam({ teamKey, teamCode }: Account): boolean {
  return teamKey !== null || teamCode !== null;
}

export function requireNotDisqualified({ isDisqualified }: Account): void {
  if (isDisqualified) throw new Refusal("disqualified", "The organiser has disqualified you.");
}
