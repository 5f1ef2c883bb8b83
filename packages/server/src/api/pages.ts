import type { IncomingMessage, ServerResponse } from "node:http";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatTimeControl } from "@arena/game";
import send from "send";
import type { Credentials } from "../accounts/credentials";
import type { Contest } from "../contest/contest";
import { sightOf } from "../core/sight";
import { editorLanguages } from "../drafts/editor-languages";
import { FINALS_LAYOUT } from "../finals/record";
import { LAYOUT } from "../storage/folder";

const PAGES = fileURLToPath(new URL("../dist/contest-pages", import.meta.url));

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "connect"].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data:",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** What every answer carries, unless it says otherwise. */
export const HEADERS = {
  "Content-Security-Policy": POLICY,
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-store",
  "X-Robots-Tag": "noindex, nofollow",
};

const PRIVATE_PAGE = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Sign in</title>
<p>This contest is private. <a href="/#/finals">Sign in to see its finals.</a>`;

function sendText(response: ServerResponse, status: number, type: string, text: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8` }).end(text);
}

function sendMissing(response: ServerResponse): void {
  if (response.headersSent) response.destroy();
  else sendText(response, 404, "text/plain", "There is no such page. The contest's first page is at /.\n");
}

/** Tells the playground that it is part of a contest, and whose page it is. */
function playgroundHook(services: Contest, credentials: Credentials, request: IncomingMessage): string {
  const { config, store, drafts } = services;
  const { viewer } = credentials.askerOf(request);
  const { game, settings, time, memoryMb } = store.state.get().conditions;
  const contest = {
    title: config.title,
    game,
    settings,
    time: formatTimeControl(time),
    memoryMb,
    languages: editorLanguages(services),
    home: "/#/mine",
    handIn: "/api/versions",
    drafts: "/api/drafts",
    account: viewer && {
      id: credentials.idOf(viewer.person),
      entry: String(viewer.id),
      page: "/#/account",
      language: drafts.languageOf(viewer),
      browserName: drafts.browserNameOf(viewer),
    },
  };
  return `globalThis.arenaContest = ${JSON.stringify(contest)};\n`;
}

/** The folders that are served under a name of their own. A results site is the same for everyone. */
function folderOf(contest: Contest, name: string): string | undefined {
  const { config, store, finals } = contest;
  if (name === "playground") return editorLanguages(contest).length > 0 ? config.playground : undefined;
  const index = Number(/\d+/.exec(name) ?? 1) - 1;
  const field = finals.record?.fields[index];
  return field && sightOf(null, store.state.get()).seesField(index)
    ? join(store.folder, LAYOUT.finals, field.folder, FINALS_LAYOUT.site)
    : undefined;
}

/** Serves the contest's pages, the playground, and the finals' results site. */
export function servePage(
  contest: Contest,
  credentials: Credentials,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const [whole] = (request.url ?? "/").split("?");
  const [, name, path = whole] = /^\/(playground|finals(?:\/group-\d+)?)(\/.*|$)/.exec(whole) ?? [];
  const { playgroundGame } = contest.config;
  const root = name ? folderOf(contest, name) : PAGES;
  const isResults = name?.startsWith("finals");
  if (isResults && !credentials.askerOf(request).isAdmitted)
    sendText(response.setHeader("WWW-Authenticate", "Bearer"), 401, "text/html", PRIVATE_PAGE);
  else if (!root || !["GET", "HEAD"].includes(request.method ?? "")) sendMissing(response);
  else if (path === "") response.writeHead(302, { Location: `${basename(name)}/` }).end();
  else if (whole === "/robots.txt") sendText(response, 200, "text/plain", "User-agent: *\nDisallow: /\n");
  else if (whole === "/playground/contest.js") {
    // A page on another port of this host could otherwise load it, with the cookie.
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    sendText(response, 200, "text/javascript", playgroundHook(contest, credentials, request));
  } else if (whole === "/playground/game.js" && playgroundGame) {
    sendText(response, 200, "text/javascript", playgroundGame);
  } else {
    // Those pages carry policies of their own, since they also work from disk.
    if (name && /(\/|\.html)$/.test(path))
      response.setHeader("Content-Security-Policy", "frame-ancestors 'self'");
    const isNamedByHash = !name && path.startsWith("/assets/");
    if (!isResults)
      response.setHeader("Cache-Control", isNamedByHash ? "max-age=31536000, immutable" : "no-cache");
    const missing = (): void => sendMissing(response);
    send(request, path, { root }).on("error", missing).on("directory", missing).pipe(response);
  }
}
