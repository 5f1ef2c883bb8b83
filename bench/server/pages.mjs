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
    [`/api/matches?entrant=${encodeURIComponent(name)}&result=loss&limit=10`]: ["matches"],
  };
}

/**
 * Opens a page for each client. Like a real one, it holds the stream of events and reads again whatever has changed,
 * but for what it is still waiting for.
 *
 * @returns The function that closes them, and reports how long their reads took.
 */
export async function openPages(clients) {
  const times = [];
  let failed = 0;
  async function read({ url, token }, path) {
    const start = performance.now();
    const response = await fetch(url + path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
    await response.arrayBuffer();
    times.push(performance.now() - start);
    if (!response.ok) failed++;
  }
  async function open(client) {
    const waiting = new Map();
    const { status, close } = await client.listen((topic) => {
      for (const [path, topics] of Object.entries(readsOf(client))) {
        if (!topics.includes(topic) || waiting.has(path)) continue;
        const reading = read(client, path).catch(() => failed++);
        waiting.set(path, reading);
        reading.then(() => waiting.delete(path));
      }
    });
    if (status !== 200) failed++;
    return () => Promise.all([close(), ...waiting.values()]);
  }
  const closers = await Promise.all(clients.map(open));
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
