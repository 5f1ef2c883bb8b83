// Decides which season a start of the server is for, and makes the change.

import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { formatTimeControl, InputError } from "@arena/game";
import type { ContestConfig } from "../contest/contest";
import type { ContestStore } from "../contest/store";
import type { ServerOptions } from "../core/options";
import { isSeasonOver, type Season, seasonOf, type Terms } from "../core/season";
import type { Conditions, State } from "../core/state";
import { readConfig } from "../options/read-config";
import { flushFolder, noteGame, prepareFolder, seasonFolder, settleFolders } from "../seasons/folders";
import { LAYOUT } from "../storage/folder";
import { seasonStart } from "./season-start";

/** The options that a season is played by, as they were given and as they were read. */
export interface Setup {
  options: ServerOptions;
  config: ContestConfig;
}

/** As it is stored. */
export function termsOf({ options: { settings = {}, time, memoryMb }, config }: Setup): Terms {
  return JSON.parse(JSON.stringify({ game: config.game.name, settings, time, memoryMb }));
}

/** The options with other terms. For another game, whatever they say of their own game is left out. */
export async function withTerms({ options, config }: Setup, terms: Terms): Promise<Setup> {
  const isOwn = terms.game === config.game.name;
  const game = isOwn ? options.game : options.games?.find(({ name }) => name === terms.game);
  if (!game) throw new InputError(`this server does not have the game ${terms.game}.`, "other-contest");
  const dropped = {
    rules: undefined,
    rulesFile: undefined,
    houseBots: undefined,
    milestones: undefined,
    playgroundGame: undefined,
  };
  const changed = { ...options, ...(!isOwn && dropped), ...terms, game, dir: config.dir };
  return { options: changed, config: await readConfig(changed) };
}

export function storedTerms({ game, settings, time, memoryMb }: Conditions): Terms {
  return { game, settings, time: formatTimeControl(time), memoryMb };
}

function nextState(state: State, conditions: Conditions, season: Season): State {
  const ifToCome = (time: number | null) => (time !== null && time > Date.now() ? time : null);
  const { finalsFormat: _, finalsByGroup: __, discards: ___, ...kept } = state;
  return {
    ...kept,
    conditions,
    season,
    deadline: ifToCome(state.deadline),
    freeze: ifToCome(state.freeze),
    ...seasonStart(),
  };
}

/**
 * Ends the store's season, and begins the next with this game. Nothing else may use the store meanwhile, and it must
 * be renewed afterwards, whether or not this fails.
 */
export async function changeSeason(
  store: ContestStore,
  { game }: ContestConfig,
  origin: Pick<Season, "overruled" | "wasAskedFor">,
): Promise<void> {
  const [{ folder, seasons }, state, now] = [store, store.state.get(), Date.now()];
  const { number } = seasonOf(state);
  const isSameGame = game.name === state.conditions.game;
  const versions = isSameGame ? seasons.standingVersions() : [];
  await prepareFolder(folder, number, versions);
  await seasons.copyEnded(join(seasonFolder(folder, number), LAYOUT.database), now);
  noteGame(folder, game.name);
  await flushFolder(folder, number);
  seasons.begin({
    state: nextState(state, game.conditions, {
      number: number + 1,
      startedAt: now,
      endedAt: null,
      ...origin,
    }),
    versions,
    starters: isSameGame ? undefined : game.starters,
  });
  settleFolders(folder, number + 1);
}

/**
 * Begins a new season if the options ask for one.
 *
 * @returns What the present season is played by, and whether it has just begun.
 */
export async function chooseSeason(store: ContestStore, given: Setup): Promise<Setup & { isNew: boolean }> {
  const state = store.state.find();
  if (!state) return { ...given, isNew: false };
  if (isSeasonOver(state))
    throw new InputError(
      `${store.folder} is a season that is over. Serve the contest that it lies in.`,
      "not-a-contest",
    );
  const season = seasonOf(state);
  const isAskedFor = given.options.newSeason === true;
  const isRepeat = isAskedFor && season.wasAskedFor === true;
  const isOverruled = (isRepeat || !isAskedFor) && isDeepStrictEqual(season.overruled, termsOf(given));
  const setup = isOverruled ? await withTerms(given, storedTerms(state.conditions)) : given;
  const isSame = isDeepStrictEqual(
    JSON.parse(JSON.stringify(setup.config.game.conditions)),
    state.conditions,
  );
  if (isAskedFor && !(isRepeat && isSame)) {
    await changeSeason(store, setup.config, { wasAskedFor: true });
    return { ...setup, isNew: true };
  }
  if (isRepeat)
    given.config.onNotice(
      `Season ${season.number} goes on, since the last start began it with these same rules. Your page can begin another.`,
    );
  else if (season.wasAskedFor) store.state.update({ season: { ...season, wasAskedFor: false } });
  return { ...setup, isNew: false };
}
