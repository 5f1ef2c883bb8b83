import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { JOIN_CODE, script, startContest } from "./support";

const [SOON, LATER] = ["2998-01-01T00:00:00.000Z", "2999-01-01T00:00:00.000Z"];

test("a deadline, a freeze and a join code that the options no longer have all go", async () => {
  const dir = folderWith();
  const past = new Date(0);
  const first = await startContest({ dir, deadline: past, freeze: past });
  expect(await first.admin.get("/api/contest")).toMatchObject({ phase: "closed", isFrozen: true });
  await first.close();

  const second = await startContest({ dir, joinCode: undefined });
  const gone = { phase: "open", isFrozen: false, deadline: null, freeze: null };
  expect(await second.admin.get("/api/contest")).toMatchObject(gone);
  expect(second.joinCode).not.toBe(JOIN_CODE);
  await second.admin.patch("/api/admin", { deadline: SOON });
  await second.close();

  // What was set on the page was never in the options, so it stays.
  const third = await startContest({ dir, joinCode: undefined });
  expect([(await third.admin.get("/api/contest")).deadline, third.joinCode]).toEqual([SOON, second.joinCode]);
});

test("closing uploads and discarding the finals keep the deadline, and reopening brings it back", async () => {
  const dir = folderWith();
  let contest = await startContest({ dir, deadline: new Date(SOON) });
  const schedule = async () => {
    const { phase, deadline } = await contest.admin.get("/api/contest");
    return [phase, deadline];
  };
  const reopen = () => contest.admin.send("PATCH", "/api/admin", { isClosed: false });
  await contest.pause();
  await contest.enter({ ada: script(1), bob: script(2) });

  await contest.admin.post("/api/admin/close");
  expect(await schedule()).toEqual(["closed", SOON]);
  await reopen();
  expect(await schedule()).toEqual(["open", SOON]);

  await contest.admin.post("/api/admin/finals");
  expect((await reopen()).code).toBe("wrong-time");
  await contest.admin.ask("DELETE", "/api/admin/finals");
  expect(await schedule()).toEqual(["closed", SOON]);
  await reopen();
  expect(await schedule()).toEqual(["open", SOON]);

  await contest.admin.post("/api/admin/close");
  for (const [deadline, phase] of [
    [SOON, "closed"],
    [LATER, "open"],
  ]) {
    await contest.close();
    contest = await startContest({ dir, deadline: new Date(deadline) });
    expect(await schedule()).toEqual([phase, deadline]);
  }
});
