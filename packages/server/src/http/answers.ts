import { finished, type Readable } from "node:stream";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { HttpContext } from "./handler";
import type { Paging } from "./route";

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

/** Whether whoever asks can take an answer that is gzipped. */
export function takesGzip({ req }: HttpContext): boolean {
  return /\bgzip\b/.test(req.header("Accept-Encoding") ?? "");
}

/** The header that has a browser save something under this name, whatever is in the name. */
export function attachment(name: string): { "Content-Disposition": string } {
  const encoded = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  const plain = name.replace(/[^\w.-]/g, "_");
  return { "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded}` };
}

/** Reads one more than was asked for, to tell whether there is a next page. */
export function readPage<Item extends { id: number }>(
  { before, limit }: Paging,
  read: (page: Paging) => Item[],
): { items: Item[]; next: number | null } {
  const items = read({ before, limit: limit + 1 });
  return { items: items.slice(0, limit), next: items.length > limit ? items[limit - 1].id : null };
}
