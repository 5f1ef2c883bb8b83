// A tournament through the libraries alone. Run: node examples/tournament.mjs [BOT...]
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { writeSite } from "@arena/viewer/node";

const out = "arena-results/example";
const stop = new AbortController();
process.on("SIGINT", () => stop.abort());

const result = await runTournament({
  game: boulders,
  entries: ["random", "cycler", "counter", "markov", ...process.argv.slice(2)],
  rounds: 10,
  // Without `out`, nothing is written. With it, a second run plays only what is missing.
  out,
  signal: stop.signal,
  onMatch: (_match, { done, total }) => process.stderr.write(`\r${done} of ${total} matches`),
  onStored: async (stored) => console.log(`\nSee ${await writeSite(out, stored)}`),
});

console.table(
  result.standings.map(({ rank, name, points, rating }) => ({
    rank,
    name,
    points,
    elo: Math.round(rating.elo),
  })),
);
for (const note of result.notes) console.log(note);
