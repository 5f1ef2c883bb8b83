import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { HEADLINE, typescriptBot, useWriteView } from "./write";

const open = useWriteView();

testWith("chromium")("a bot is written, run and played against by hand, with no network", async () => {
  const page = await open("from disk", "Boulders");
  await page.getByLabel("Play against").selectOption("constant");
  // The house bot always plays 1.
  await page.run(typescriptBot("return 2;"));
  await textOf(page, HEADLINE).toBe("bot beats constant");

  await page.getByRole("link", { name: "Play by hand" }).click();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("your bot");
  await page.button("4 beats 2").click();
  await textOf(page, ".hand-stage .score b").toBe("1 | 0");
  expect(page.requested.filter((url) => !/^(file|data|blob):/.test(url))).toEqual([]);
});
