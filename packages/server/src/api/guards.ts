import { isDeepStrictEqual } from "node:util";
import { quote } from "@arena/support/text";
import type { z } from "zod";
import type { Asker } from "../accounts/credentials";
import { Refusal } from "../core/refusal";
import type { HttpContext } from "../http/handler";
import type { Audience } from "../http/route";
import { ROUTES, type RouteName } from "./routes";

const MAX_JSON_BYTES = 16 * 1024;

/** Browsers say where a request comes from. Programs say nothing, and have no cookie for a stranger to misuse. */
export function requireSameOrigin({ req }: HttpContext, publicUrl: string | undefined): void {
  const [site = "none", origin, host] = ["Sec-Fetch-Site", "Origin", "Host"].map((name) => req.header(name));
  const own = [undefined, publicUrl, `http://${host}`, `https://${host}`];
  if (["same-origin", "none"].includes(site) && own.includes(origin)) return;
  throw new Refusal("other-origin", "Only the contest's own pages may change anything.");
}

export function requireAudience(who: Audience, { viewer, isAdmitted }: Asker): void {
  if (who === "anyone" || (who === "spectator" && isAdmitted)) return;
  if (who === "spectator") throw new Refusal("not-signed-in", "This contest is private. Sign in to see it.");
  if (!viewer) throw new Refusal("not-signed-in", "Sign in first.");
  if (who === "signed-in" || who === viewer.role) return;
  if (who === "organiser") throw new Refusal("not-allowed", "Only the organiser may do that.");
  throw new Refusal("not-allowed", "The organiser has no bot. Join as an entrant for that.");
}

/** The organiser can still tidy an earlier season's names, and show what it has kept secret. */
const CHANGES_AFTER_SEASON: readonly RouteName[] = ["changeEntrant", "deleteEntrant", "reveal"];

export function requireAllowedAfterSeason(name: RouteName, body: unknown): void {
  const endsFreeze = name === "changeContest" && isDeepStrictEqual(body, { freeze: null });
  if (ROUTES[name].method === "GET" || CHANGES_AFTER_SEASON.includes(name) || endsFreeze) return;
  throw new Refusal("season-over", "This season is over. That can be done only in the present one.");
}

export function parseInput(shape: z.ZodObject, input: unknown): unknown {
  const { data, error } = shape.safeParse(input, { reportInput: true });
  if (data) return data;
  const [{ path, message, input: got }] = error.issues;
  if (path.length === 0) throw new Refusal("bad-request", `${message}.`);
  const field = path.join(".");
  // A password is never sent back.
  const problem =
    got === undefined ? "it is missing" : /password/i.test(field) ? message : `${message}, got ${quote(got)}`;
  throw new Refusal("bad-request", `${field}: ${problem}.`);
}

/** No body counts as an empty object. */
export async function readJson({ env }: HttpContext, maxBytes = MAX_JSON_BYTES): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of env.incoming.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new Refusal("too-large", `A request may have at most ${maxBytes} bytes.`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)) || "{}");
  } catch {
    throw new Refusal("bad-request", "The request's body is not JSON.");
  }
}
