import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { isDiskFull } from "@arena/support/files";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import type { z } from "zod";
import { aboutHandlers } from "../about/handlers";
import { Credentials } from "../accounts/credentials";
import { accountHandlers } from "../accounts/handlers";
import { challengeHandlers } from "../challenges/handlers";
import { coTeacherHandlers } from "../co-teachers/handlers";
import { beginEntry } from "../co-teachers/log";
import type { Contest } from "../contest/contest";
import { copyHandlers } from "../copies/handlers";
import type { Account, Viewer } from "../core/account";
import { describeFailure, Interrupted } from "../core/failures";
import { busy, Refusal } from "../core/refusal";
import { seasonOf } from "../core/season";
import { type Sight, sightOf, viewerInEarlierSeason } from "../core/sight";
import { downloadHandlers } from "../downloads/handlers";
import { draftHandlers } from "../drafts/handlers";
import { entrantHandlers, viewStatus } from "../entrants/handlers";
import { finalsHandlers } from "../finals/handlers";
import { houseHandlers } from "../house/handlers";
import { takesGzip } from "../http/answers";
import type { Handlers, HttpContext } from "../http/handler";
import type { Route } from "../http/route";
import { ladderHandlers, viewVersionRating } from "../ladder/handlers";
import { matchHandlers } from "../matches/handlers";
import { milestoneHandlers } from "../milestones/handlers";
import { organiserHandlers } from "../organiser/handlers";
import { rosterHandlers } from "../roster/handlers";
import { type Seasons, seasonHandlers } from "../seasons/handlers";
import { teamHandlers } from "../teams/handlers";
import { versionHandlers } from "../versions/handlers";
import type { Events } from "./events";
import {
  parseInput,
  readJson,
  requireAllowedAfterSeason,
  requireAudience,
  requireSameOrigin,
} from "./guards";
import { openApiDocument } from "./openapi";
import { HEADERS, servePage } from "./pages";
import { ROUTES, type RouteName, type Routes } from "./routes";

/** One season, as it is served. */
interface Served {
  contest: Contest;
  /** The season that knows who is signed in. It may be the same one. */
  present: Contest;
  seasons: Seasons<Contest>;
  events: Events;
  url: string;
}

/** It never fails. */
export type Answerer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Written {
  plain: Uint8Array<ArrayBuffer>;
  zipped?: Promise<Uint8Array<ArrayBuffer>>;
}

/** An answer that is given again, as the ladder is, is checked, written and zipped only once. */
const written = new WeakMap<object, Written>();
/** A long ladder goes to every open page, and all of them may share one school's line. */
const ZIPPED_FROM_BYTES = 32 * 1024;

async function write(
  http: HttpContext,
  shape: z.ZodObject,
  answer: object,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes: Written = written.get(answer) ?? { plain: Buffer.from(JSON.stringify(shape.parse(answer))) };
  written.set(answer, bytes);
  if (bytes.plain.length < ZIPPED_FROM_BYTES || !takesGzip(http)) return bytes.plain;
  bytes.zipped ??= promisify(gzip)(bytes.plain, { level: 1 }) as Promise<Uint8Array<ArrayBuffer>>;
  const zipped = await bytes.zipped;
  http.header("Content-Encoding", "gzip");
  return zipped;
}

function refuse(http: HttpContext, { code, message, status, retryAfterSeconds }: Refusal): Response {
  // A browser reads the answer only once it has sent all, so the rest of the request is taken, and thrown away.
  http.env.incoming.unpipe().resume();
  if (retryAfterSeconds) http.header("Retry-After", String(retryAfterSeconds));
  if (status === 401) http.header("WWW-Authenticate", "Bearer");
  return http.json({ error: { code, message } }, status);
}

function toRefusal({ alerts, config }: Contest, http: HttpContext, error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Interrupted) return busy();
  if (isDiskFull(error)) {
    alerts.fail("storage", error);
    return new Refusal("disk-full", "The server's disk is full, so this was not saved. Tell the organiser.");
  }
  if (!http.env.incoming.socket.destroyed) config.onNotice(`A request failed: ${describeFailure(error)}`);
  return new Refusal("server-fault", "The server failed, and it is not your fault. Tell the organiser.");
}

/** The handlers of every feature. */
function handlersOf({ contest, seasons, events, url }: Served, credentials: Credentials): Handlers<Routes> {
  const statusOf = (entrant: Account) => viewStatus(contest, entrant);
  const ratingOf = (version: number, sight: Sight) => viewVersionRating(contest.store, version, sight);
  const openApi = openApiDocument();
  return {
    ...accountHandlers(contest.accounts, credentials, statusOf),
    ...versionHandlers(contest, { statusOf, ratingOf }),
    ...draftHandlers(contest, contest.drafts, contest.draftBuilds),
    ...aboutHandlers(contest, contest.config.rules, url),
    ...matchHandlers(contest.store, contest.fileThread, contest.transcripts),
    ...challengeHandlers(contest),
    ...ladderHandlers(contest),
    ...houseHandlers(contest, () => contest.milestones.findOpponents()),
    ...milestoneHandlers(contest, seasons.list()),
    ...finalsHandlers(contest.store, contest.finals),
    ...entrantHandlers(contest),
    ...copyHandlers(contest.copies),
    ...teamHandlers(contest),
    ...rosterHandlers(contest, url),
    ...coTeacherHandlers(contest),
    ...organiserHandlers(contest, url),
    ...seasonHandlers(seasons),
    ...downloadHandlers(contest),
    openApi: () => Response.json(openApi),
    health: () => new Response("ok\n"),
    events({ http, viewer }) {
      if (http.env.incoming.method === "HEAD") return new Response();
      events.open(http.env.outgoing, viewer, credentials.tokenOf(http.env.incoming));
      return RESPONSE_ALREADY_SENT;
    },
  };
}

/** Every route of the table, each behind the checks that the table gives it. */
function createApi(served: Served, credentials: Credentials) {
  const { contest, present } = served;
  const handlers = handlersOf(served, credentials);
  const inSeason = (viewer: Viewer | null): Viewer | null => {
    if (!viewer || contest === present) return viewer;
    const person = contest.store.people.get(viewer.person.id);
    return viewerInEarlierSeason(viewer, person && contest.store.people.viewerOf(person));
  };
  async function answer(name: RouteName, http: HttpContext): Promise<Response> {
    const { method, who, query, body, maxBytes, gives, status }: Route = ROUTES[name];
    if (method !== "GET") requireSameOrigin(http, contest.config.publicUrl);
    const request = http.env.incoming;
    if (maxBytes) requireAudience(who, credentials.askerOf(request));
    // The body comes first, so that a slow one cannot outlast the token that it is sent with.
    const json = body && body !== "file" ? await readJson(http, maxBytes) : undefined;
    const { viewer: signedIn, isAdmitted } = credentials.askerOf(request);
    const viewer = inSeason(signedIn);
    if (who !== "anyone") credentials.requirePageOwner(request, viewer);
    requireAudience(who, { viewer, isAdmitted });
    if (contest !== present) requireAllowedAfterSeason(name, json);
    const fields = body && body !== "file" ? (parseInput(body, json) as object) : undefined;
    const notes = contest === present ? [] : [`season ${seasonOf(contest.store.state.get()).number}`];
    const log =
      viewer &&
      who === "organiser" &&
      method !== "GET" &&
      beginEntry(present, ROUTES[name], { viewer, parameters: http.req.param(), body: fields });
    const result = await handlers[name]({
      http,
      viewer,
      isAdmitted,
      sight: () => sightOf(viewer, contest.store.state.get()),
      id: Number(/^\d{1,15}$/.exec(http.req.param("id") ?? "")?.[0] ?? 0),
      query: query && parseInput(query, http.req.query()),
      body: fields,
      note: (...details: string[]) => notes.push(...details),
    } as never);
    if (log) log(notes);
    if (typeof gives === "string") return result as Response;
    return http.body(await write(http, gives, result), status ?? 200, { "Content-Type": "application/json" });
  }

  const app = new Hono<{ Bindings: HttpBindings }>();
  for (const [name, { method, path }] of Object.entries(ROUTES))
    app.on(method, path, (http) => answer(name as RouteName, http));
  app.notFound((http) =>
    refuse(http, new Refusal("not-found", "There is no such route. See /api/openapi.json.")),
  );
  app.onError((error, http) => refuse(http, toRefusal(contest, http, error)));
  return app;
}

/** Passes each request to the API or to the pages. Whatever goes wrong with one ends only its own connection. */
export function answerRequests(served: Served): Answerer {
  const { contest, present } = served;
  const credentials = new Credentials(present);
  const api = getRequestListener(createApi(served, credentials).fetch, {
    overrideGlobalObjects: false,
    // It would cut a refused upload off after half a second or 64 MB, and its sender would never learn why.
    autoCleanupIncoming: false,
  });

  return async (request, response) => {
    // A response that gets its turn on a closed connection never hears of that, and would keep what it opens.
    if (request.socket.destroyed) return;
    try {
      for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
      if (/^\/(api|healthz)\b/.test(request.url ?? "")) await api(request, response);
      else servePage(contest, credentials, request, response);
    } catch (error) {
      response.destroy();
      contest.config.onNotice(`A request failed: ${describeFailure(error)}`);
    }
  };
}
