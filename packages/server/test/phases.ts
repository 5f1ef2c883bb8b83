// One contest, played from its first upload to its podium, with a backup of each phase.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { typescriptBot } from "../../runner/test/support";
import { formOf } from "./client.mjs";
import { openContest, script, until } from "./support";

export const PHASES = ["open", "frozen", "closed", "playing", "unrevealed", "revealing", "over"];

/** Words that only their owner's bots hold, by where they show. */
export const PRIVATE = {
  source: "private-source",
  fileName: "private-name",
  problem: "private_problem",
  log: "private-log",
  drawing: "private-drawing",
  parameter: "privateParameter",
  fault: "private-fault",
};

/** Every real name has this in it. */
export const SURNAME = "Realsurname";

/** It passes its trial, and crashes in every match against the rival, who plays 7. */
const OWNERS_BOT = `import { BouldersBot } from "@arena/bot-sdk"; // ${PRIVATE.source}
export default class extends BouldersBot {
  move = this.param("${PRIVATE.parameter}", 6, 1, 9);
  play(view) {
    console.error("${PRIVATE.log}");
    console.error('@draw {"shape":"label","x":0,"y":0,"text":"${PRIVATE.drawing}"}');
    if (view.game === 5 && view.theirLast === 7) throw new Error("${PRIVATE.fault}");
    return this.move;
  }
}`;

/** The finals end with rival (7), owner (6), third (5) and fourth (4), in that order. */
async function play(contest) {
  const { admin, visitor } = contest;
  const backups = {};
  const keep = async (phase) => {
    await contest.pause();
    backups[phase] = await contest.download("backup");
  };
  await admin.post("/api/admin/house-bots/boss", formOf(script(8)));
  await admin.patch("/api/admin/house-bots/boss", { isOnLadder: false });
  await admin.post("/api/admin/milestones", { name: "Week 2", beat: "boss", matches: 10 });
  const [rival] = await contest.enter({ rival: script(7) });
  const owner = await contest.as("owner");
  // The owner's entry is a team's, in another group than the rival's.
  const [rivals, owners] = (await admin.get("/api/admin/people")).people;
  await admin.patch(`/api/admin/people/${rivals.id}`, { realName: `Rita ${SURNAME}`, group: "9B" });
  const place = { team: "owner", group: "9A" };
  await admin.patch(`/api/admin/people/${owners.id}`, { realName: `Olga ${SURNAME}`, ...place });
  const teammate = await admin.post("/api/admin/people", { realName: `Tom ${SURNAME}`, ...place });
  await admin.post("/api/admin/organisers", { name: "co-teacher" });
  const accepted = await owner.handIn(OWNERS_BOT, `${PRIVATE.fileName}.ts`);
  const rejected = await owner.handIn(typescriptBot("return 1;", `${PRIVATE.problem}();`));
  await until(async () => expect((await visitor.get("/api/ladder")).standings[1].matches).toBeGreaterThan(0));
  const early = await owner.challenge("rival");
  await contest.marks();
  const [{ id: milestone, progress }] = (await owner.get("/api/milestones")).milestones;
  const [marked] = (await admin.get(`/api/attempts/${progress.attempt.id}/matches`)).matches;
  await keep("open");

  await admin.patch("/api/admin", { freeze: new Date().toISOString() });
  const frozenLadder = await visitor.get("/api/ladder");
  const [third] = await contest.enter({ third: script(5), fourth: script(4) });
  await contest.resume();
  const late = await owner.challenge("third");
  const others = await third.challenge("fourth");
  await until(async () => expect((await admin.get("/api/ladder")).standings[3].matches).toBeGreaterThan(0));
  await contest.marks();
  await keep("frozen");

  await admin.post("/api/admin/close");
  await keep("closed");
  await admin.post("/api/admin/finals");
  await keep("playing");
  await contest.resume();
  const { seed } = await contest.finalsDone();
  await keep("unrevealed");

  let { screen } = (await visitor.get("/api/finals")).show;
  while (screen.kind !== "match") ({ screen } = (await admin.post("/api/admin/finals/reveal")).show);
  await keep("revealing");
  await admin.post("/api/admin/finals/reveal", { step: 1000 });
  await keep("over");

  const finals = (await admin.all("/api/matches", "matches")).filter(({ kind }) => kind === "finals");
  const isDuel = ({ players }) => players.every(({ name }) => name === "owner" || name === "rival");
  const ids = {
    accepted: accepted.id,
    rejected: rejected.id,
    challenge: 1,
    milestone,
    /** The owner's verdict on it, a match that counted, and the one to learn from. */
    attempt: progress.attempt.id,
    marked: marked.id,
    practice: progress.attempt.lesson,
    owner: owner.id,
    rival: rival.id,
    /** The owner against the rival, before the freeze. */
    early: early.id,
    /** The owner against a third, during it. */
    late: late.id,
    /** Two others, during it. */
    others: others.id,
    /** The first match of the finals to be shown. */
    shown: Number(screen.replay),
    /** The owner against the rival in the finals. */
    final: finals.find(isDuel).id,
  };
  return { backups, ids, seed, teammate, frozenLadder, projectorKey: contest.projectorUrl.split("=")[1] };
}

export async function playThroughPhases() {
  const dir = mkdtempSync(join(tmpdir(), "arena-test-"));
  const contest = await openContest({ dir, finals: { rounds: 1 } });
  try {
    return await play(contest);
  } finally {
    await contest.close();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
}
