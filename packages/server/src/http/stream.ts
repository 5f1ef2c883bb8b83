import { Readable } from "node:stream";
import type { HttpContext } from "./handler";

/** Answers with a stream. It is not opened for a HEAD request, where nothing would read it or close it. */
export async function sendStream(
  http: HttpContext,
  headers: Record<string, string>,
  open: () => Readable | Promise<Readable>,
): Promise<Response> {
  const body = http.env.incoming.method === "HEAD" ? null : Readable.toWeb(await open());
  return new Response(body as ReadableStream | null, { headers });
}
