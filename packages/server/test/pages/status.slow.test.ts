// What the pages say of an entrant, in the states where they could get it wrong.
import { expect } from "vitest";
import { testWith } from "../../../../test/support/programs";
import { fileNameOf } from "../client.mjs";
import { JOIN_CODE, script } from "../support";
import { handIn, press, section, sees, seesNo } from "./people.mjs";
import { useRooms } from "./support";

const open = useRooms();

const TWINS = ["The unstoppable boulder rollers of 7a", "The unstoppable boulder rollers of 7b"];

testWith("chromium")(
  "My bot is true through a freeze, a lost answer, a disqualification and the podium",
  async () => {
    const { contest, room } = await open({ finals: { rounds: 1 }, quotas: { uploadsPerMinute: 20 } });
    const { admin } = contest;
    await contest.enter({ [TWINS[0]]: script(1), [TWINS[1]]: script(2) });
    const page = await room.join("ada", JOIN_CODE);
    const ada = await contest.as("ada");
    await ada.handIn(script(1));
    await admin.patch("/api/admin", { freeze: new Date(0).toISOString() });

    await page.route("**/api/versions", async (route) => {
      await route.fetch();
      await route.abort();
    });
    await handIn(page, fileNameOf(script(3)), script(3));
    await sees(page, "Version 2 is accepted");
    await seesNo(page, "cannot be reached");

    for (let count = 0; count < 8; count++) await ada.upload(`Draft ${count}`, "notes.txt");
    await sees(page, "Version 10 is rejected");
    await sees(page, "Version 2 plays for you");
    await sees(section(page, "Versions"), /^Version 2playing$/);
    await sees(page.locator(".stat", { hasText: "Matches at the freeze" }), "by version 1");
    const record = page.locator(".stat", { hasText: "won, drawn and lost by version 2" });
    await sees(record, "0–0–0");
    await contest.resume();
    await seesNo(record, "0–0–0");
    await contest.pause();

    await press(page, "All");
    await section(page, "Matches").locator(".telling").first().waitFor();

    await admin.patch(`/api/admin/entrants/${ada.id}`, { isDisqualified: true });
    await sees(page, "no bot plays for you");
    expect(await page.locator("main").textContent()).not.toMatch(/goes to the finals|hand it in|playing/i);
    await admin.patch(`/api/admin/entrants/${ada.id}`, { isDisqualified: false });

    await contest.playFinals();
    await sees(page, "Version 2 is in the finals");
    await admin.post("/api/admin/finals/reveal", { step: 1000 });
    await sees(page, /You came (joint )?\d\w\w of 3 in the finals, with version 2/);
  },
);
