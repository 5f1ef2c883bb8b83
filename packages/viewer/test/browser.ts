import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findProgram } from "../../../test/support/programs";
import { backingOff } from "../../../test/support/until";

/** Gives a test file one browser, which starts when it is first asked for. */
export function useChromium() {
  let launched: ReturnType<typeof chromium.launch> | undefined;
  afterAll(async () => (await launched)?.close());
  return () => (launched ??= chromium.launch({ executablePath: findProgram("chromium") }));
}

/** Gives a test file one browser. The function returned opens a file or a URL, and fails the test on any error. */
export function useBrowser() {
  const browser = useChromium();
  return async (path, hash = "", options = {}) => {
    const page = await (await browser()).newPage({ reducedMotion: "reduce", ...options });
    // It guards against hangs, and measures nothing.
    page.setDefaultTimeout(120_000);
    const errors = [];
    const requests = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(`${path instanceof URL ? path : pathToFileURL(path)}${hash}`);
    return Object.assign(page, { requested: requests });
  };
}

/** Waits for the text of what a selector finds, joined by " | ". */
export function textOf(page, selector) {
  const read = async () =>
    (await page.locator(selector).allTextContents()).map((text) => text.trim()).join(" | ");
  return expect.poll(backingOff(read));
}
