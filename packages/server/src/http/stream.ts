import { finished, type Readable } from "node:stream";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { HttpContext } from "./handler";

/**
 * Answers with a stream, and destroys that when its reader leaves. It is not opened for a HEAD request.
 *
 * It goes straight to Node's response: `Readable.toWeb` throws where nothing can catch it, if its reader has left.
 */
export async function sendStream(
  { env: { incoming, outgoing } }: HttpContext,
  headers: Record<string, string>,
  open: () => Readable | Promise<Readable>,
): Promise<Response> {
  if (incoming.method === "HEAD") return new Response(null, { headers });
  const body = await open();
  body.on("error", () => outgoing.destroy());
  // This also hears of a reader who left while the stream was being opened.
  finished(outgoing, () => body.destroy());
  body.pipe(outgoing.writeHead(200, headers));
  return RESPONSE_ALREADY_SENT;
}
