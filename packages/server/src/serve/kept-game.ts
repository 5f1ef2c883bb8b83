// What a season's folder keeps of its options, so that it can be shown once they are those of a later season.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { PACKED_GAME_FOLDER } from "@arena/runner/internal";
import { replaceFile } from "@arena/support/files";
import { capitalise } from "@arena/support/text";
import { FIRST_PAGE } from "../about/rules";
import type { Contest, ContestConfig } from "../contest/contest";
import type * as jobs from "../contest/jobs";
import type { ContestStore } from "../contest/store";
import { describeFailure } from "../core/failures";
import { seasonOf, seasonPath } from "../core/season";
import { LAYOUT } from "../storage/folder";
import { Thread } from "../threads/thread";
import { earlierIsolation } from "./isolation";

const FILE = join(LAYOUT.game, "options.json");
const PICTURES = "/api/rules/pictures/";
/** How many of the latest matches an edited game must still fit, to take the place of its copy. */
const AUDITED_MATCHES = 20;

interface Kept extends Pick<ContestConfig, "title" | "game" | "finals"> {
  pages: [name: string, html: string][];
  pictures: [name: string, type: string, base64: string][];
}

async function copyOwnGame(contest: Contest, specifier: string): Promise<void> {
  const { store, config } = contest;
  const thread = new Thread<typeof jobs>(contest);
  const { drawingMs, readingMs } = config.clock.timing;
  try {
    const hasCopy = existsSync(join(store.folder, LAYOUT.game, PACKED_GAME_FOLDER));
    const replays = store.replays.latest(hasCopy ? AUDITED_MATCHES : 0);
    // The organiser is warned of rules that no longer fit, and may yet begin a new season for them.
    if (await thread.callWithin(drawingMs, "findMisfit", replays).catch(() => true)) return;
    await thread.callWithin(readingMs, "copyGame", specifier);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    config.onNotice(`Warning: no copy of the game is kept for after this season: ${describeFailure(error)}`);
  } finally {
    await thread.close(0);
  }
}

/** @param hasOwnRules - A built-in game's rules lead on to the whole manual, of which only their own page is kept. */
export async function keepGame(contest: Contest, hasOwnRules: boolean): Promise<void> {
  const { title, game, finals, rules } = contest.config;
  const isWhole = hasOwnRules || typeof game.source === "string";
  const pages = [...(rules?.pages ?? [])].filter(([name]) => isWhole || name === FIRST_PAGE);
  const pictures = [...(rules?.pictures ?? [])]
    .filter(([name]) => pages.some(([, html]) => html.includes(name)))
    .map(([name, { type, bytes }]): Kept["pictures"][number] => [name, type, bytes.toString("base64")]);
  const json = JSON.stringify({ title, game, finals, pages, pictures } satisfies Kept);
  const file = join(contest.store.folder, FILE);
  mkdirSync(join(contest.store.folder, LAYOUT.game), { recursive: true });
  if (!existsSync(file) || readFileSync(file, "utf8") !== json)
    replaceFile(file, (draft) => writeFileSync(draft, json, { flush: true }));
  if (typeof game.source === "string") await copyOwnGame(contest, game.source);
}

/** An earlier release kept nothing, so all that is known of its last season is in the database. */
function guessKept(store: ContestStore, present: ContestConfig): Kept {
  const { conditions } = store.state.get();
  const { game: name } = conditions;
  const bare = { name, title: capitalise(name), source: name, turnName: "turn", isScoreless: false };
  const game =
    name === present.game.name
      ? present.game
      : {
          ...bare,
          conditions,
          houseBots: {},
          kits: [],
          hasUsualCppKit: false,
          starters: {},
          defaults: { time: "", settings: {} },
        };
  return { title: `${game.title} contest`, game, finals: {}, pages: [], pictures: [] };
}

/**
 * The options of a season that is over. Those that concern the machine, and who may look, are the present ones.
 *
 * @param games - Games that are installed now, wherever they were then.
 */
export function earlierConfig(
  store: ContestStore,
  present: ContestConfig,
  games: readonly GamePackage[],
): ContestConfig {
  const [file, copy] = [join(store.folder, FILE), join(store.folder, LAYOUT.game, PACKED_GAME_FOLDER)];
  const { pages, pictures, ...kept }: Kept = existsSync(file)
    ? JSON.parse(readFileSync(file, "utf8"))
    : guessKept(store, present);
  const source = existsSync(copy)
    ? copy
    : (games.find(({ name }) => name === kept.game.name) ?? kept.game.source);
  const { number } = seasonOf(store.state.get());
  const ownPages = pages.map(
    ([name, html]) => [name, html.replaceAll(PICTURES, seasonPath(number) + PICTURES)] as const,
  );
  const ownPictures = pictures.map(
    ([name, type, base64]) => [name, { type, bytes: Buffer.from(base64, "base64") }] as const,
  );
  return {
    ...present,
    ...kept,
    dir: store.folder,
    game: { ...kept.game, source },
    rules:
      pages.length === 0
        ? null
        : { pages: new Map([...(present.rules?.pages ?? []), ...ownPages]), pictures: new Map(ownPictures) },
    isolation: earlierIsolation(store.state.get().conditions, present),
    playground: undefined,
    // A lower quota is meant for the season that is being played.
    quotas: { ...present.quotas, replaysMb: Number.MAX_SAFE_INTEGER / 2 ** 20 },
    onNotice: (message) => present.onNotice(`Season ${number}: ${message}`),
  };
}
