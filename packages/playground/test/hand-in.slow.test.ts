import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { visit } from "../../server/test/support";
import { accessibilityFaults, textOf } from "./browser";
import { JOIN_CODE } from "./places";
import { FAULT_LINE, NOTICE, PROBLEM, pythonBot, typescriptBot, useWriteView } from "./write";

const open = useWriteView();

testWith("chromium", "python")("with only a browser, an entrant joins and hands in", async () => {
  const page = await open("under the server", "Boulders");
  const handIn = async (text) => {
    await page.write(text);
    await page.button("Hand in").click();
    await page.locator(".draft-tools .main:enabled").waitFor();
  };
  const api = async (path) => page.request.get(new URL(`/api/${path}`, page.url()).href);
  await textOf(page, ".bar .home").toBe("Class <7b>");
  await handIn(typescriptBot("return 1;"));
  await textOf(page, PROBLEM).toBe(
    "Not handed in: first join the contest or sign in. Your draft stays here.",
  );

  await page.getByRole("link", { name: "join the contest or sign in" }).click();
  await page.getByRole("link", { name: "Join the contest" }).click();
  await page.getByLabel("Join code").fill(JOIN_CODE);
  await page.getByLabel("Name").fill("<b>ada");
  await page.button("Join").click();
  await page.getByRole("link", { name: "Open the playground" }).click();
  await expect.poll(page.draft).toBe(typescriptBot("return 1;"));
  await textOf(page, ".contest-strip").toBe("Signed in as <b>adaYou have no bot on the ladder yet.");

  await handIn(typescriptBot("const a = 1;", 'throw new Error("<b>oops</b>");'));
  await textOf(page, PROBLEM).toMatch(/^Rejected.*<b>oops<\/b>/s);
  await page.button("Go to line 6").click();
  await textOf(page, FAULT_LINE).toContain("oops");
  expect(await accessibilityFaults(page)).toEqual([]);

  // Only the latest outcome shows, and only under its own draft.
  await page.write(typescriptBot("return -1;"));
  await textOf(page, NOTICE).toMatch(/^Before your latest changes:Rejected/);
  await textOf(page, PROBLEM).toBe("");
  await page.run();
  await textOf(page, NOTICE).toMatch(/^Your bot stopped[^|]*$/);
  await handIn(typescriptBot("return 2;"));
  await textOf(page, NOTICE).toBe("Accepted. Your bot.ts is version 2. See how it does.");
  await textOf(page, ".contest-strip .entrant").toBe("Version 2 plays for you.");
  await page.button("Python").click();
  await textOf(page, NOTICE).toBe("");
  await handIn(pythonBot("return 1 // 0"));
  await page.button("Go to line 5").waitFor();
  const python = pythonBot("return 4  # quatre, 四");
  // Before the verdict is seen, its author goes back to version 2 on another page.
  const { admin, as } = await visit(page.server);
  const ada = await as("<b>ada");
  const { playing } = await ada.get("/api/versions");
  await page.route("**/api/versions/*", async (route) => {
    await ada.post(`/api/versions/${playing.id}/activate`);
    await route.continue();
  });
  await handIn(python);
  await textOf(page, NOTICE).toBe(
    "Accepted, but another of your versions is playing. This one is version 4, and you can go back to it in the contest.",
  );
  await page.unroute("**/api/versions/*");
  await handIn(python);
  await textOf(page, ".notice.good").toMatch(/^Accepted/);
  const { versions } = await (await api("versions")).json();
  expect(versions.map(({ isActive }) => isActive)).toEqual([true, false, false, false]);
  expect(await (await api(`versions/${versions[0].id}/source`)).text()).toBe(python);

  await page.button("TypeScript").click();
  await handIn(typescriptBot("return 2;"));
  await textOf(page, NOTICE).toMatch(/^Accepted. Your bot.ts is version 2/);

  // The server gets an upload, and its answer is lost.
  await page.evaluate(() => {
    const { fetch } = globalThis;
    globalThis.fetch = async (address, options) => {
      const response = await fetch(address, options);
      return options?.method === "POST" ? Promise.reject(new TypeError("Failed to fetch")) : response;
    };
  });
  await handIn(typescriptBot("return 3;"));
  await textOf(page, PROBLEM).toMatch(/^It may or may not have arrived/);

  // This computer's clock is years out.
  await page.clock.install({ time: 0 });
  const deadline = new Date(Date.now() + 30.9 * 60_000).toISOString();
  await admin.patch("/api/admin", { deadline, notice: "<i>Lunch</i> at one" });
  await page.reload();
  await textOf(page, "[role=timer]").toBe("30 minutes left");
  await textOf(page, ".from-organiser").toBe("From the organiser: <i>Lunch</i> at one");
  expect(await page.button("Hand in").isEnabled()).toBe(true);
  await admin.post("/api/admin/close");
  await page.clock.fastForward(20_000);
  await textOf(page, "[role=timer]").toBe("Closed");
  expect(await page.button("Hand in").isEnabled()).toBe(false);

  // A file that the server has lost is welcome even now.
  await admin.patch("/api/admin", { isPaused: true });
  await ada.verdictOn((await ada.get("/api/versions")).versions[0]);
  rmSync(join(page.server.dir, "uploads"), { recursive: true });
  await admin.get("/api/admin");
  await page.clock.fastForward(20_000);
  await textOf(page, ".contest-strip .entrant").toContain("Hand in the same file again");
  await page.button("Hand in").click();
  await textOf(page, ".contest-strip .entrant").toBe("Version 5 goes to the finals.");
});
