import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { bySeat, SEATS } from "@arena/game/internal";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import pLimit from "p-limit";
import type { Credentials } from "../accounts/credentials";
import type { Events } from "../api/events";
import { openApiDocument } from "../api/openapi";
import type { WATCHING } from "../api/routes";
import { found, Refusal } from "../core/refusal";
import { isSameSecret } from "../core/secrets";
import { viewFinals } from "../finals/handlers";
import { attachment } from "../http/attachment";
import type { Handlers } from "../http/handler";
import { readPage } from "../http/paging";
import { LadderView } from "../ladder/handlers";
import { findMatch, viewMatch } from "../matches/handlers";
import type { Contest } from "../serve/contest";
import { viewContest, viewInvitation } from "../views/contest";
import { FIRST_PAGE } from "./rules";

const MAX_WAITING_REPLAYS = 1000;

export function watchingHandlers(
  contest: Contest,
  { credentials, events, url }: { credentials: Credentials; events: Events; url: string },
): Handlers<typeof WATCHING> {
  const { store, config, fileThread } = contest;
  const ladder = new LadderView(contest);
  const kits = new Map<string, Uint8Array>();
  const reading = pLimit(2);
  const openApi = openApiDocument();
  return {
    contest: ({ isAdmitted }) => ({ ...viewContest(contest), ...(!isAdmitted && { notice: null }) }),
    rules: ({ query: { page = FIRST_PAGE } }) => ({
      html: config.rules && found(config.rules.pages.get(page), "page of the rules"),
    }),
    ladder: ({ sight }) => ladder.seenBy(sight()),
    finals: ({ sight }) => viewFinals(contest, sight()),
    match: ({ id, sight }) => viewMatch(sight(), findMatch(store, sight(), id)),
    openApi: () => Response.json(openApi),
    health: () => new Response("ok\n"),

    rulesPicture({ http }) {
      const { type, bytes } = found(config.rules?.pictures.get(http.req.param("name") ?? ""), "picture");
      const headers = {
        "Content-Type": type,
        // Its name is its hash.
        "Cache-Control": "max-age=31536000, immutable",
        // An SVG file that is opened by itself is a page, which must not act as one of the contest's.
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
      };
      return new Response(bytes as BodyInit, { headers });
    },

    async kit({ http }) {
      const { file, ending } = found(
        config.kits.find((kit) => kit.ending === http.req.param("ending")),
        "kit",
      );
      const zip = await reading(async () => {
        if (!kits.has(file)) kits.set(file, await fileThread.call("packKit", file, config.handout));
        return kits.get(file);
      });
      const headers = {
        "Content-Type": "application/zip",
        ...attachment(`${config.game.name}-${ending}.zip`),
      };
      return new Response(zip as BodyInit, { headers });
    },

    invitation({ http }) {
      if (isSameSecret(http.req.param("key") ?? "", store.state.get().projectorKey))
        return viewInvitation(contest, url);
      throw new Refusal("wrong-key", "This is not the projector's link. The organiser's page has it.");
    },

    matches({ sight, query }) {
      const { entrant, version, result } = query;
      if (entrant === undefined && (version ?? result) !== undefined)
        throw new Refusal("bad-request", "version and result need an entrant.");
      const of =
        entrant === undefined
          ? undefined
          : { account: found(store.accounts.named(entrant), "entrant").id, version, result };
      const seen = sight();
      const { items, next } = readPage(query, (page) => store.matches.list({ ...page, of }, seen.matches));
      return { matches: items.map((match) => viewMatch(seen, match)), next };
    },

    async replay({ id, sight, http }) {
      const { replay, players } = findMatch(store, sight(), id);
      if (reading.pendingCount >= MAX_WAITING_REPLAYS)
        throw new Refusal("busy", "The server is busy. Try again.", 5);
      const owned = SEATS.filter((seat) => sight().owns(players[seat].account));
      const names = bySeat((seat) => players[seat].name);
      const zipped = replay && (await reading(() => fileThread.call("readReplayFor", replay, owned, names)));
      if (!zipped)
        throw new Refusal("not-found", "This match's replay is no longer kept. Its result still counts.");
      const takesGzip = /\bgzip\b/.test(http.req.header("Accept-Encoding") ?? "");
      const headers = {
        "Content-Type": "application/json",
        ...(takesGzip && { "Content-Encoding": "gzip" }),
      };
      return new Response((takesGzip ? zipped : await promisify(gunzip)(zipped)) as BodyInit, { headers });
    },

    events({ http, viewer }) {
      if (http.env.incoming.method === "HEAD") return new Response();
      events.open(http.env.outgoing, viewer, credentials.tokenOf(http.env.incoming));
      return RESPONSE_ALREADY_SENT;
    },
  };
}
