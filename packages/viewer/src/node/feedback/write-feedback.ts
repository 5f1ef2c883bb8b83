import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError, parseReplay, type Replay, type Seat } from "@arena/game";
import { privateReplay } from "@arena/game/internal";
import type { MatchRecord, TournamentResult } from "@arena/game/internal/results";
import { remove } from "@arena/support/files";
import { replayWithoutFolders, withoutFolders } from "../private-paths";
import { renderReplayPage } from "../replay-page";
import type { SiteOptions } from "../site-data";
import { type ChosenMatch, leftOutPage, playerPage } from "./page";

/** What {@link writeFeedback} writes. */
export interface FeedbackOptions extends Omit<SiteOptions, "logs"> {
  /** Stops the writing. Nothing is then left. */
  signal?: AbortSignal;
}

/** One entrant's page. */
export interface FeedbackPage {
  /** The entrant. */
  name: string;
  /** The path of the page. Its folder is all theirs. */
  index: string;
}

/** How many matches of each kind a page tells of, in the order that it does. */
const QUOTAS = { forfeit: 2, loss: 3, draw: 1, win: 1 };
type Kind = keyof typeof QUOTAS;
const KINDS = Object.keys(QUOTAS) as Kind[];

function kindOf({ faults, winner }: MatchRecord, seat: Seat): Kind {
  if (faults[seat]) return "forfeit";
  return winner === null ? "draw" : winner === seat ? "win" : "loss";
}

/** Each bot's first matches of each kind against different opponents. A forfeit is worth telling of without a replay. */
function chooseMatches(matches: Iterable<MatchRecord>): Map<string, ChosenMatch[]> {
  const chosen = new Map<string, ChosenMatch[]>();
  for (const match of matches) {
    for (const seat of [0, 1] as const) {
      const kind = kindOf(match, seat);
      if (match.replay === null && kind !== "forfeit") continue;
      const own = chosen.get(match.names[seat]) ?? [];
      const alike = own.filter((other) => kindOf(other.match, other.seat) === kind);
      const isNew = alike.every((other) => other.match.names[1 - other.seat] !== match.names[1 - seat]);
      if (isNew && alike.length < QUOTAS[kind]) chosen.set(match.names[seat], [...own, { match, seat }]);
    }
  }
  const order = ({ match, seat }: ChosenMatch): number => KINDS.indexOf(kindOf(match, seat));
  for (const own of chosen.values()) own.sort((a, b) => order(a) - order(b));
  return chosen;
}

function replayOf({ replay }: MatchRecord, { readReplay }: FeedbackOptions): Replay | undefined {
  try {
    return replay === null ? undefined : replayWithoutFolders(parseReplay(readReplay(replay)));
  } catch (error) {
    // The page says that there is none. The details of damage would quote the file, and so perhaps a log.
    if (error instanceof InputError || Object(error).code === "ENOENT") return undefined;
    throw error;
  }
}

function writeReplays(folder: string, matches: ChosenMatch[], options: FeedbackOptions): ChosenMatch[] {
  return matches.map(({ match, seat }, index) => {
    const replay = replayOf(match, options);
    if (!replay) return { match, seat };
    const file = `match-${index + 1}.html`;
    const page = renderReplayPage(privateReplay(replay, [seat]), { game: options.game });
    writeFileSync(join(folder, file), page);
    return { match, seat, replay: { file, log: replay.players[seat].log } };
  });
}

/** The entries that did not play, under their files' names. What lay in the folder of one that did is no entrant. */
function leftOut({ standings, skipped, passedOver }: TournamentResult): { name: string; reason: string }[] {
  const partsOf = (entry: string): string[] => entry.split(/[\\/]/).filter(Boolean);
  const ranked = new Set(standings.map(({ name }) => name));
  const isInBot = (entry: string): boolean =>
    partsOf(entry)
      .slice(0, -1)
      .some((part) => ranked.has(posix.parse(part).name) || ranked.has(part));
  const entries = [
    ...skipped,
    ...passedOver.filter(({ entry, mayBeEntry }) => mayBeEntry && !isInBot(entry)),
  ];
  return entries.map(({ entry, reason }) => ({
    name: partsOf(entry).at(-1) ?? entry,
    reason: withoutFolders(reason),
  }));
}

/** Makes a folder named after an entrant, as nearly as every system allows. */
function makeOwnFolder(parent: string, name: string, taken: Set<string>): string {
  const short = [...name.replace(/[\p{Cc}<>:"/\\|?*]/gu, "_")].slice(0, 60).join("");
  const allowed = short.replace(/^\.|[. ]$|(?<=^(?:con|prn|aux|nul|com\d|lpt\d))(?:\.|$)/gi, "_");
  let distinct = allowed;
  for (let copy = 2; taken.has(distinct.toLowerCase()); copy++) distinct = `${allowed} (${copy})`;
  taken.add(distinct.toLowerCase());
  mkdirSync(join(parent, distinct));
  return join(parent, distinct);
}

/**
 * Writes a private folder for each entrant: `NAME/index.html` and a few replays. It has their own logs, drawings and
 * faults, and of the others only names, moves and results.
 *
 * @throws {@link "@arena/game"!InputError} unless `folder` is new or empty.
 */
export async function writeFeedback(folder: string, options: FeedbackOptions): Promise<FeedbackPage[]> {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new InputError(`${folder} exists already. Feedback needs a new or empty folder.`, "file-exists");
  const { result, signal } = options;
  const chosen = chooseMatches(options.matches);
  const pages: FeedbackPage[] = [];
  const taken = new Set<string>();
  const write = async (name: string, render: (own: string) => string): Promise<void> => {
    await nextTurn();
    signal?.throwIfAborted();
    const own = makeOwnFolder(folder, name, taken);
    writeFileSync(join(own, "index.html"), render(own));
    pages.push({ name, index: join(own, "index.html") });
  };
  mkdirSync(folder, { recursive: true });
  try {
    for (const standing of result.standings) {
      const matches = chosen.get(standing.name) ?? [];
      await write(standing.name, (own) => playerPage(result, standing, writeReplays(own, matches, options)));
    }
    for (const { name, reason } of leftOut(result))
      await write(name, () => leftOutPage(result, name, reason));
    return pages;
  } catch (error) {
    for (const name of readdirSync(folder)) remove(join(folder, name));
    throw error;
  }
}
