import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import { JOIN_CODE } from "./places";
import { FAULT_LINE, PROBLEM, pythonBot, typescriptBot, useWriteView } from "./write";

const open = useWriteView();

testWith("chromium", "python")("with only a browser, an entrant joins and hands in", async () => {
  const page = await open("under the server", "Boulders");
  const handIn = async (text) => {
    await page.write(text);
    await page.button("Hand in").click();
    await page.locator(".draft-tools .main:enabled").waitFor({ timeout: 100_000 });
  };
  const api = async (path) => page.request.get(new URL(`/api/${path}`, page.url()).href);
  await textOf(page, ".bar .home").toBe("Class <7b>");
  await handIn(typescriptBot("return 1;"));
  await textOf(page, PROBLEM).toBe(
    "Not handed in: first join the contest or sign in. Your draft stays here.",
  );

  await page.goto(new URL("/#/join", page.url()).href);
  await page.getByLabel("Join code").fill(JOIN_CODE);
  await page.getByLabel("Name").fill("ada");
  await page.getByLabel("Password").fill("a long password");
  await page.button("Join").click();
  await page.getByRole("link", { name: "Open the playground" }).click();
  await expect.poll(page.draft, { timeout: 20_000 }).toBe(typescriptBot("return 1;"));

  await handIn(typescriptBot("const a = 1;", 'throw new Error("<b>oops</b>");'));
  await textOf(page, PROBLEM).toMatch(/^Rejected.*<b>oops<\/b>/s);
  await page.button("Go to line 6").click();
  await textOf(page, FAULT_LINE).toContain("oops");
  expect(await accessibilityFaults(page)).toEqual([]);

  await handIn(typescriptBot("return 2;"));
  await textOf(page, ".notice.good").toMatch(/^Accepted. Your bot\.\w+ is in the contest/);
  await page.button("Python").click();
  await handIn(pythonBot("return 1 // 0"));
  await page.button("Go to line 5").waitFor();
  const python = pythonBot("return 4  # quatre, 四");
  await handIn(python);
  await textOf(page, ".notice.good").toMatch(/^Accepted/);
  const { versions } = await (await api("versions")).json();
  expect(versions.map(({ isActive }) => isActive)).toEqual([true, false, false, false]);
  expect(await (await api(`versions/${versions[0].id}/source`)).text()).toBe(python);

  await page.button("TypeScript").click();
  await handIn(typescriptBot("return 2;"));
  await textOf(page, ".draft .notice").toMatch(/^Accepted, but another of your versions is playing/);
});
