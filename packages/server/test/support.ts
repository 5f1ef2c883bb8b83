import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { boulders } from "@arena/bots";
import { serveContest } from "@arena/server";
import { beforeAll, expect, onTestFinished } from "vitest";
import { fromBuffer } from "yauzl";
import { folderWith } from "../../../test/support/folders";
import { until as untilEvery } from "../../../test/support/until";
import { typescriptBot } from "../../runner/test/support";
import { PeopleStore } from "../src/accounts/people";
import { AccountStore } from "../src/accounts/queries";
import { connectDatabase } from "../src/storage/database";
import { Client } from "./client.mjs";

export const JOIN_CODE = "open sesame";

/**
 * Short matches, no sandbox and no house bots, so that a test needs only Node and little is played unasked.
 * It is public, so that a visitor can watch, and its passwords are cheap to hash.
 */
export const QUICK = {
  port: 0,
  settings: { games: 20, practice: true },
  isolation: "process",
  houseBots: [],
  jobs: 1,
  joinCode: JOIN_CODE,
  public: true,
  passwordCost: [16, 1, 1],
  timing: { retryMs: 100, refitMs: 100 },
};

/** A bot that always makes this move. Of two, the higher wins unless it is more than twice the lower. */
export const always = (move) => typescriptBot(`return ${move};`);

/**
 * A bot that picks among these moves by its seed. Each match starts its bots anew, and a shell starts in a twentieth
 * of the time that Node takes. So use this wherever the language does not matter.
 */
export function script(...moves) {
  if (process.platform === "win32") return typescriptBot(`return this.random.pick([${moves}]);`);
  return `#!/bin/sh
while read -r word number rest; do case $word in
  start) dice=$((number % 65521)); echo ready;;
  turn) dice=$((dice * 17 % 65521 + 1)); set -- ${moves.join(" ")}; shift $((dice % $#)); echo $1;;
esac; done
`;
}

/** Most of these checks ask a server, so they are made less often than others. */
export const until = (check) => untilEvery(check, 100);

export async function withDatabase(dir, work) {
  const database = await connectDatabase(join(dir, "contest.db"));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Somebody with an account. */
export class Member extends Client {
  verdictOn = ({ id }) =>
    until(async () => {
      const version = await this.get(`/api/versions/${id}`);
      expect(version.status).not.toBe("checking");
      return version;
    });

  /** Uploads, and waits for the verdict. */
  handIn = async (content, name) => this.verdictOn(await this.upload(content, name));

  /** Waits for the match that a challenge leads to. */
  async challenge(opponent) {
    const { id } = await this.post("/api/challenges", { opponent });
    const { match } = await until(async () => {
      const challenge = await this.get(`/api/challenges/${id}`);
      expect(challenge.status).toBe("done");
      return challenge;
    });
    return this.get(`/api/matches/${match}`);
  }
}

/** The ways in to a running contest. */
export async function visit({ localUrl: url, dir }) {
  /** Makes a token, and the account if need be, straight in the database, where no join code or quota applies. */
  const as = (name) =>
    withDatabase(dir, (database) => {
      const people = new PeopleStore(database);
      const person =
        people.named(name) ?? people.add(new AccountStore(database).add("entrant", name).id, name, null);
      return Object.assign(new Member(url, people.startSession(person.id)), { id: person.account, name });
    });
  const admin = await as("admin");
  const finalsDone = () =>
    until(async () => {
      const finals = await admin.get("/api/finals");
      expect(finals.status).toBe("done");
      return finals;
    });
  const isIdle = async () => expect((await admin.get("/api/admin")).queue.playing).toBe(0);
  /** Stops the ladder, and waits for the matches in flight. */
  const pause = () => admin.patch("/api/admin", { isPaused: true }).then(() => until(isIdle));
  const resume = () => admin.patch("/api/admin", { isPaused: false });
  /** Waits until every bot on the ladder has played. The ratings, which lag behind, follow by themselves. */
  const untilPlayed = () =>
    until(async () => {
      const { standings } = await admin.get("/api/ladder");
      const rated = (await admin.all("/api/matches", "matches")).filter(({ kind }) => kind === "ladder");
      const played = rated.flatMap(({ players }) => players.map(({ version }) => version));
      expect(standings.filter(({ version }) => !played.includes(version))).toEqual([]);
    });
  return {
    visitor: new Client(url),
    admin,
    as,
    finalsDone,
    /** Gives each name an account and an accepted bot. */
    async enter(bots) {
      const members = [];
      for (const name of Object.keys(bots)) members.push(await as(name));
      const verdicts = await Promise.all(members.map((member) => member.handIn(bots[member.name])));
      expect(verdicts.map(({ problem }) => problem)).toEqual(members.map(() => null));
      return members;
    },
    pause,
    resume,
    untilPlayed,
    /** Lets the ladder play just until everybody has had a match. */
    playLadder: () => resume().then(untilPlayed).then(pause),
    playFinals: () => admin.post("/api/admin/finals").then(finalsDone),
    alerts: async () => (await admin.get("/api/admin")).alerts.filter(({ code }) => code !== "no-sandbox"),
    /** The lines of the marks file, once nothing is left to judge. */
    marks: () =>
      until(async () => {
        const [heading, ...rows] = String(await admin.get("/api/admin/downloads/marks"))
          .trim()
          .split("\r\n");
        expect(heading).not.toMatch(/,undecided$/);
        return [heading, ...rows];
      }),
    download: async (name) => unzip(await admin.get(`/api/admin/downloads/${name}`)),
  };
}

/** Boulders with only these house bots. Without any, an upload's trial is against itself, and starts no other bot. */
function bouldersWith(names = []) {
  return {
    ...boulders,
    houseBots: Object.fromEntries(
      names.filter((name) => name in boulders.houseBots).map((name) => [name, boulders.houseBots[name]]),
    ),
  };
}

/** A contest in this process, which the caller closes. `notices` are what the terminal would show. */
export async function openContest(options) {
  const notices = [];
  const onNotice = (message) => notices.push(message);
  const timing = { ...QUICK.timing, ...options.timing };
  const game = options.game ?? bouldersWith(options.houseBots);
  const server = await serveContest({ game, ...QUICK, onNotice, ...options, timing });
  return { ...server, ...(await visit(server)), notices };
}

/** A contest that lasts as long as the test. */
export async function startContest({ dir = folderWith(), ...options } = {}) {
  const contest = await openContest({ dir, ...options });
  onTestFinished(contest.close);
  return contest;
}

/** A paused contest for all the tests of a file, which each use names of their own. It is filled in before the first. */
export function useContest(options) {
  const contest = {} as Awaited<ReturnType<typeof openContest>>;
  beforeAll(async () => {
    const dir = mkdtempSync(join(tmpdir(), "arena-test-"));
    Object.assign(contest, await openContest({ dir, ...options }));
    await contest.pause();
    return () => contest.close().then(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  });
  return contest;
}

/** A zip's files, by name. */
export async function unzip(bytes) {
  const zip = await promisify(fromBuffer)(bytes, { autoClose: false });
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on("entry", (entry) => entries.push(entry))
      .on("end", resolve)
      .on("error", reject),
  );
  const open = promisify(zip.openReadStream.bind(zip));
  const read = async (entry) => [entry.fileName, await buffer(await open(entry))];
  return Object.fromEntries(await Promise.all(entries.map(read)));
}
