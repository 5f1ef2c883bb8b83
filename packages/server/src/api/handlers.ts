import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { aboutHandlers } from "../about/handlers";
import type { Credentials } from "../accounts/credentials";
import { accountHandlers } from "../accounts/handlers";
import { challengeHandlers } from "../challenges/handlers";
import type { Contest } from "../contest/contest";
import type { Account } from "../core/account";
import type { Sight } from "../core/sight";
import { downloadHandlers } from "../downloads/handlers";
import { draftHandlers } from "../drafts/handlers";
import { entrantHandlers, viewStatus } from "../entrants/handlers";
import { finalsHandlers } from "../finals/handlers";
import type { Handlers } from "../http/handler";
import { ladderHandlers, viewVersionRating } from "../ladder/handlers";
import { matchHandlers } from "../matches/handlers";
import { organiserHandlers } from "../organiser/handlers";
import { versionHandlers } from "../versions/handlers";
import type { Events } from "./events";
import { openApiDocument } from "./openapi";
import type { Routes } from "./routes";

/** The handlers of every feature. */
export function handlersOf(
  contest: Contest,
  credentials: Credentials,
  events: Events,
  url: string,
): Handlers<Routes> {
  const statusOf = (entrant: Account) => viewStatus(contest, entrant);
  const ratingOf = (version: number, sight: Sight) => viewVersionRating(contest.store, version, sight);
  const openApi = openApiDocument();
  return {
    ...accountHandlers(contest.accounts, credentials, statusOf),
    ...versionHandlers(contest, { statusOf, ratingOf }),
    ...draftHandlers(contest),
    ...aboutHandlers(contest, contest.config.rules, url),
    ...matchHandlers(contest),
    ...challengeHandlers(contest),
    ...ladderHandlers(contest),
    ...finalsHandlers(contest),
    ...entrantHandlers(contest),
    ...organiserHandlers(contest, url),
    ...downloadHandlers(contest.config, contest.downloads),
    openApi: () => Response.json(openApi),
    health: () => new Response("ok\n"),
    events({ http, viewer }) {
      if (http.env.incoming.method === "HEAD") return new Response();
      events.open(http.env.outgoing, viewer, credentials.tokenOf(http.env.incoming));
      return RESPONSE_ALREADY_SENT;
    },
  };
}
