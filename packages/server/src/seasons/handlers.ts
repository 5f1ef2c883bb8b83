import type { IncomingMessage } from "node:http";
import type { z } from "zod";
import type { Viewer } from "../core/account";
import { seasonOf, seasonPath } from "../core/season";
import type { Services } from "../core/services";
import { sightOf } from "../core/sight";
import type { Handlers, Reply } from "../http/handler";
import type { LadderTables } from "../ladder/queries";
import type { MilestoneTables } from "../milestones/queries";
import type { GameChoice, SEASONS } from "./routes";

export type SeasonRequest = z.output<typeof SEASONS.beginSeason.body>;

/** What serves all of a contest's seasons. */
export interface Seasons<Season = Services<LadderTables & MilestoneTables>> {
  /** Newest first. */
  list(): Season[];
  games(): Promise<GameChoice[]>;
  /** @param own - The request that asks for it, which is the only change that is not waited for. */
  begin(request: SeasonRequest, own: IncomingMessage): Promise<void>;
}

function viewSeason(
  { config, store }: Services<LadderTables & MilestoneTables>,
  viewer: Viewer | null,
): Reply<typeof SEASONS.beginSeason> {
  const state = store.state.get();
  const season = seasonOf(state);
  const frozen = sightOf(viewer, state).ratings === "frozen" ? state.frozen : null;
  return {
    ...state.conditions,
    ...season,
    gameTitle: config.game.title,
    matches: frozen?.matches ?? store.tallies.countMatches(),
    hasMilestones: store.milestones.list().length > 0,
    path: season.endedAt === null ? "" : seasonPath(season.number),
  };
}

export function seasonHandlers(seasons: Seasons): Handlers<typeof SEASONS> {
  return {
    seasons: ({ viewer }) => ({ seasons: seasons.list().map((season) => viewSeason(season, viewer)) }),
    games: async () => ({ games: await seasons.games() }),
    async beginSeason({ body, viewer, http }) {
      await seasons.begin(body, http.env.incoming);
      return viewSeason(seasons.list()[0], viewer);
    },
  };
}
