import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import { PROBLEM, pythonBot, typescriptBot, useWriteView } from "./write";

const test = testWith("chromium");
const open = useWriteView();
const MINE = typescriptBot("return 2; // deux, 二");

test("no action destroys a draft: what is replaced is in the history, after a reload or another game", async () => {
  const page = await open("from disk", "Boulders");
  const restore = async (reason) => {
    await page.button("History").click();
    await page.getByRole("button", { name: reason }).first().click();
    await page.button("Restore").click();
  };
  await page.write(MINE);
  await page.reload();
  expect(await page.download("Download")).toEqual({ name: "bot.ts", text: MINE });
  await page.button("Starter").click();
  await expect.poll(page.draft).toContain("DYNAMITE");
  await page.button("Undo").click();
  await expect.poll(page.draft).toBe(MINE);

  await page.button("Starter").click();
  await page.button("ToonSplat").click();
  await expect.poll(page.draft).toContain("ToonSplatBot");
  await page.button("Boulders").click();
  await page.reload();
  await restore("Before going back to the starter");
  await expect.poll(page.draft).toBe(MINE);

  // A Python file replaces the Python draft, which is not the one on show.
  await page.openFile("first.py", pythonBot("return 1"));
  await expect.poll(page.draft).toBe(pythonBot("return 1"));
  await page.button("TypeScript").click();
  await page.openFile("second.py", pythonBot("return 2"));
  await expect.poll(page.draft).toBe(pythonBot("return 2"));
  await page.write("# pasted over it");
  await page.button("TypeScript").click();
  await page.reload();
  await page.button("Python").click();
  await restore("Before opening a file");
  await expect.poll(page.draft).toBe(pythonBot("return 1"));
  await restore("Before a large deletion");
  await expect.poll(page.draft).toBe(pythonBot("return 2"));
});

test("Play 100 gives a score with its interval, and climbs a rung that is kept", async () => {
  const page = await open("from disk", "ToonSplat");
  await page.getByLabel("Seed").fill("7");
  await page.button("Play 100").click();
  await page.finished();
  await textOf(page, ".series h2").toBe("Your bot beats random");
  await textOf(page, ".share").toMatch(/^100%95% interval 9[4-7]% to 100%100 won 0 drawn 0 lost$/);
  await page.button("Match 2: win").click();
  await textOf(page, ".after-match code").toContain("toonsplat random bot.ts --seed 7-2");

  // A series that a forfeit cuts short climbs nothing.
  await page.button("Next rung: sweeper").click();
  await page.write((await page.draft()).replace("const squares", "throw 1; const squares"));
  await page.button("Play 100").click();
  await textOf(page, ".series h2").toMatch(/^Stopped against sweeper: \d of 100/);

  await page.reload();
  expect(await page.getByLabel("Play against").inputValue()).toBe("sweeper");
  await page.getByRole("tab", { name: "Ladder" }).click();
  await textOf(page, ".ladder ol .who > b").toMatch(/^champion \| .* \| sweeper \| random$/);
  await textOf(page, ".ladder .climbed b").toBe("random | 100%");
  await textOf(page, ".ladder .next b").toBe("sweeper");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a file opens as editors save it, and one that is no bot leaves the draft alone", async () => {
  const page = await open("from disk", "Boulders");
  const saved = {
    "BOT.TS": `\ufeff${MINE.replaceAll("\n", "\r\n")}`,
    "bot (1).ts.txt": Buffer.from(`\ufeff${MINE}`, "utf16le"),
  };
  for (const [name, content] of Object.entries(saved)) {
    await page.write("// empty");
    await page.openFile(name, content);
    await expect.poll(page.draft).toBe(MINE);
  }
  for (const [name, content, why] of [
    ["bot.cpp", "int main() {}", "this editor does not have C++"],
    ["Bot.java", "class Bot {}", "a bot here is one file that ends in .ts, .js or .py"],
    ["<b>.py", " \n", "it is empty"],
    ["video.ts", "G\0\0\0", "it is not text"],
    ["big.ts", "/".repeat(2 ** 20 + 1), "it is larger than 1 MiB"],
    ["bot.py", "from toonsplat import Bot", "it is a bot for ToonSplat, and this is Boulders"],
  ]) {
    await page.openFile(name, content);
    await textOf(page, PROBLEM).toBe(`Cannot open ${name}: ${why}.`);
    expect(await page.draft()).toBe(MINE);
  }
});

test("a browser whose storage is full says so, and still has the draft to download", async () => {
  const page = await open("from disk", "Boulders");
  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem(String(length), "x".repeat(length));
      } catch {}
    }
  });
  await page.write(MINE);
  await textOf(page, PROBLEM).toContain("This browser is not keeping your draft");
  expect((await page.download("Download a copy")).text).toBe(MINE);
  await page.button("Starter").click();
  await textOf(page, PROBLEM).toContain("Your draft is unchanged, so as not to lose it");
  expect(await page.draft()).toBe(MINE);
  await page.write("// pasted over it");
  await textOf(page, PROBLEM).toContain("Only undoing can bring back what you deleted");
});
