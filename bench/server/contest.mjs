import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../../packages/server/test/client.mjs";
import { startServerProcess } from "../../packages/server/test/server-process.mjs";

export const GAMES = { boulders: "Boulders", toonsplat: "ToonSplat" };
const [JOIN_CODE, PASSWORD] = ["benchmark", "long enough"];

const scratch = mkdtempSync(join(tmpdir(), "arena-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.env.ARENA_CACHE = join(scratch, "cache");
// It would slow the start of every Node process.
delete process.env.NODE_EXTRA_CA_CERTS;

export const secondsSince = (start) => (performance.now() - start) / 1000;

/** Asks until the answer is truthy, and gives it. After `seconds` it gives the last answer, whatever that is. */
export async function poll(ask, { everyMs = 50, seconds = 1800 } = {}) {
  for (const start = performance.now(); ; await sleep(everyMs)) {
    const answer = await ask();
    if (answer || secondsSince(start) > seconds) return answer;
  }
}

/** A game's starter, with a comment that makes it this author's own. @returns Its source and its name. */
export function starter(game, ending, author) {
  const [language, comment] = ending === "py" ? ["python", "#"] : ["typescript", "//"];
  const kit = new URL(`../../packages/bots/dist/kits/${game}/${language}/`, import.meta.url);
  return [`${readFileSync(new URL(`starter.${ending}`, kit))}${comment} By ${author}\n`, `bot.${ending}`];
}

/** Waits until an upload has been checked. */
export async function accepted(entrant, { id }, options) {
  const { status, problem } = await poll(async () => {
    const version = await entrant.get(`/api/versions/${id}`);
    return version.status !== "checking" && version;
  }, options);
  if (status !== "accepted") throw new Error(`a starter was not accepted: ${problem}`);
}

/** Serves a contest from another process for as long as `work` takes. */
export async function withContest(game, work, dir = mkdtempSync(join(scratch, "contest-"))) {
  const start = performance.now();
  const options = { dir, port: 0, joinCode: JOIN_CODE, adminPassword: PASSWORD, public: true };
  // Linux shares the cores out by session, and real pages take nothing from the server's share.
  const server = await startServerProcess(game, options, ["setsid"]);
  try {
    const visitor = new Client(server.localUrl);
    await visitor.get("/api/ladder");
    const startSeconds = secondsSince(start);
    async function enter(path, name) {
      const { token } = await visitor.post(path, { name, password: PASSWORD, joinCode: JOIN_CODE });
      return Object.assign(new Client(server.localUrl, token), { name });
    }
    const admin = await enter("/api/sessions", "admin");
    return await work({
      dir,
      visitor,
      admin,
      startSeconds,
      kill: server.kill,
      signIn: (name) => enter("/api/sessions", name),
      join: (count) =>
        Promise.all(Array.from({ length: count }, (_, index) => enter("/api/accounts", `entrant ${index}`))),
      idle: () => poll(async () => (await admin.get("/api/admin")).queue.playing === 0, { everyMs: 500 }),
      peakMb: () => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1] / 1024,
    });
  } finally {
    await server.close();
  }
}
