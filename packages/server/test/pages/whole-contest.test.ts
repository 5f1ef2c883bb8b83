import { toonsplat } from "@arena/bots";
import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { ADMIN_PASSWORD, useRooms } from "./support";
import { runWholeContest } from "./whole-contest.mjs";

const open = useRooms();

testWith("chromium", "bubblewrap", "python")(
  "a private contest runs in the sandbox, through its pages, from joining to the podium",
  async () => {
    const { contest, room } = await open({
      game: toonsplat,
      settings: { ticks: 12 },
      houseBots: ["random"],
      finals: { rounds: 1 },
      isolation: undefined,
      public: undefined,
    });
    await contest.resume();
    const shown = await runWholeContest({ ...contest, room, adminPassword: ADMIN_PASSWORD });
    const { standings } = await contest.admin.get("/api/finals");
    expect(shown).toEqual(standings.map(({ name }) => name));
  },
  600_000,
);
