import { SEASON_PATH } from "../core/season";

/** An address of the season that this page is of. Signing in and out is the same in all of them. */
export function inSeason(address: string): string {
  const isAboutAccount = /^\/api\/(accounts|sessions|me\/password)\b/.test(address);
  return isAboutAccount ? address : (SEASON_PATH.exec(location.pathname)?.[0] ?? "") + address;
}

function withKeys(path: string, keys: Record<string, string>): string {
  return `#${path}?${new URLSearchParams(keys)}`;
}

/** The address of each page. ../links.ts has those that the server hands out. */
export const to = {
  ladder: "#/",
  rules: "#/rules",
  join: "#/join",
  signIn: "#/sign-in",
  account: "#/account",
  mine: "#/mine",
  finals: "#/finals",
  show: "#/show",
  seasons: "#/seasons",
  admin: "#/admin",
  people: "#/people",
  bot: (name: string): string => withKeys("/bot", { name }),
  match: (id: number, turn?: number): string =>
    withKeys("/match", { id: String(id), ...(turn !== undefined && { turn: String(turn) }) }),
  copy: (versions: readonly number[]): string =>
    withKeys("/copy", { id: String(versions[0]), other: String(versions[1]) }),
  /** An entry's verdicts on a milestone. Without a name, the reader's own. */
  milestone: (id: number, entrant?: string): string =>
    withKeys("/milestone", { id: String(id), ...(entrant && { entrant }) }),
  playground: "/playground/",
};

/** A page as it is for one group, if one is given. */
export function forGroup(address: string, group: string | null | undefined): string {
  if (typeof group !== "string") return address;
  return `${address}${address.includes("?") ? "&" : "?"}${new URLSearchParams({ group })}`;
}

/** An address without its keys, as "#/bot". */
export function pageOf(hash: string): string {
  return hash.split("?")[0].replace(/^#?$/, to.ladder);
}
