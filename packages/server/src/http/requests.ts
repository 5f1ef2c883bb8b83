import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Events } from "../api/events";
import { HEADERS, servePage } from "../api/pages";
import { createApi } from "../api/router";
import { describeFailure } from "../core/alerts";
import type { Contest } from "../serve/contest";

/** Passes each request to the API or to the pages. Whatever goes wrong with one ends only its own connection. */
export function answerRequests(contest: Contest, events: Events, url: string): RequestListener {
  const api = getRequestListener(createApi(contest, events, url).fetch, {
    overrideGlobalObjects: false,
    // It would cut a refused upload off after half a second or 64 MB, and its sender would never learn why.
    autoCleanupIncoming: false,
  });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
      if (/^\/(api|healthz)\b/.test(request.url ?? "")) await api(request, response);
      else servePage(contest, request, response);
    } catch (error) {
      response.destroy();
      contest.config.onNotice(`A request failed: ${describeFailure(error)}`);
    }
  }

  return (request, response) => {
    if (response.socket) void answer(request, response);
    // It is queued behind another on its connection. Until its turn, Node would not tell it that the client has left.
    else response.once("socket", () => setImmediate(answer, request, response));
  };
}
