/** What a page asks for again when it hears of a topic. */
function pathsFor({ name }) {
  if (!name) return { contest: "/api/contest", ladder: "/api/ladder", matches: "/api/matches?limit=20" };
  if (name === "admin")
    return { admin: "/api/admin", versions: "/api/admin/entrants", ladder: "/api/ladder" };
  return {
    contest: "/api/contest",
    ladder: "/api/ladder",
    versions: "/api/versions",
    matches: `/api/matches?entrant=${encodeURIComponent(name)}&result=loss`,
  };
}

/**
 * Opens a page for each client: it holds the stream of events, and reads again whatever has changed.
 *
 * @returns The function that closes them, and reports how long their reads took.
 */
export async function openPages(clients) {
  const [times, reads, streams] = [[], [], []];
  let failed = 0;
  async function read({ url, token }, path) {
    const start = performance.now();
    const response = await fetch(url + path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
    await response.arrayBuffer();
    times.push(performance.now() - start);
    if (!response.ok) failed++;
  }
  for (const client of clients) {
    const paths = pathsFor(client);
    const onTopic = (topic) => paths[topic] && reads.push(read(client, paths[topic]).catch(() => failed++));
    streams.push(await client.listen(onTopic));
  }
  return async (report, title) => {
    for (const { close } of streams) close();
    await Promise.all(reads);
    const slow = times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
    const refused = streams.filter(({ status }) => status !== 200).length;
    report(
      `${title}: 95% of ${times.length.toLocaleString("en")} reads by ${clients.length} pages`,
      slow,
      "ms",
      200,
    );
    report(`${title}: reads that failed`, failed + refused, "", 0);
  };
}
