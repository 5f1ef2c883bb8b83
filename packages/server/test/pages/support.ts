import { expect, onTestFinished } from "vitest";
import { accessibilityFaults } from "../../../viewer/test/axe";
import { useChromium } from "../../../viewer/test/browser";
import { startContest } from "../support";
import { Room, section, submit } from "./people.mjs";

export const ADMIN_PASSWORD = "the organiser's own";

/** Gives a test file one browser. The function returned starts a paused contest and a room, which end with the test. */
export function useRooms() {
  const browser = useChromium();
  return async (options) => {
    const contest = await startContest({ adminPassword: ADMIN_PASSWORD, ...options });
    await contest.pause();
    const room = new Room(await browser(), contest.url);
    onTestFinished(() => room.leave());
    return { contest, room };
  };
}

export async function signInAsOrganiser(room) {
  const page = await room.enter("#/sign-in");
  await submit(page, "Sign in", { Name: "admin", Password: ADMIN_PASSWORD });
  await section(page, "Entrants").waitFor();
  return page;
}

/** Holds a page to axe in both themes, and to the width of a small phone. */
export async function inspect(name, page) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 340, height: 700 });
  expect
    .soft(
      await page.evaluate(() => document.querySelector("body > div").shadowRoot.firstChild.scrollWidth),
      name,
    )
    .toBe(340);
  await page.setViewportSize(size);
  expect.soft(await accessibilityFaults(page), name).toEqual([]);
}
