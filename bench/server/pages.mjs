import { once } from "node:events";
import { Agent, get } from "node:http";

/** What a page reads, and the topics that make it read that again: the ladder's, the organiser's or an entrant's. */
function readsOf({ name }) {
  if (!name) return { "/api/ladder": ["ladder"], "/api/matches?limit=7": ["matches"] };
  if (name === "admin")
    return {
      "/api/admin": ["admin", "versions", "ladder", "matches"],
      "/api/admin/entrants": ["admin", "versions"],
    };
  return {
    "/api/ladder": ["ladder"],
    "/api/versions?limit=8": ["versions", "ladder"],
    "/api/team": ["versions"],
    [`/api/matches?entrant=${encodeURIComponent(name)}&result=loss&limit=10`]: ["matches"],
  };
}

/**
 * Opens a page for each client. Like a real one, it reads, holds the stream of events and reads again whatever has changed,
 * but for what it is still waiting for.
 *
 * @returns The function that closes them, and reports how long their reads took.
 */
export async function openPages(clients) {
  const times = [];
  let failed = 0;
  async function read({ url, token }, path, agent) {
    const start = performance.now();
    const headers = { "Accept-Encoding": "gzip", ...(token && { Authorization: `Bearer ${token}` }) };
    const [response] = await once(get(url + path, { headers, agent }), "response");
    await once(response.resume(), "end");
    times.push(performance.now() - start);
    if (response.statusCode !== 200) failed++;
  }
  async function open(client) {
    // Each keeps connections of its own, as a browser does. `fetch` would take a fifth of a core from the server.
    const agent = new Agent({ keepAlive: true, maxSockets: 5 });
    await Promise.all(Object.keys(readsOf(client)).map((path) => read(client, path, agent)));
    const waiting = new Map();
    const { status, close } = await client.listen((topic) => {
      for (const [path, topics] of Object.entries(readsOf(client))) {
        if (!topics.includes(topic) || waiting.has(path)) continue;
        const reading = read(client, path, agent).catch(() => failed++);
        waiting.set(path, reading);
        reading.then(() => waiting.delete(path));
      }
    });
    if (status !== 200) failed++;
    return () => Promise.all([close(), ...waiting.values()]).then(() => agent.destroy());
  }
  const closers = [];
  for (const client of clients) closers.push(await open(client));
  return async (report, title) => {
    await Promise.all(closers.map((close) => close()));
    const slow = times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
    report(
      `${title}: 95% of ${times.length.toLocaleString("en")} reads by ${clients.length} pages`,
      slow,
      "ms",
      200,
    );
    report(`${title}: reads that failed`, failed, "", 0);
  };
}
