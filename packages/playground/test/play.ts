import { readFileSync } from "node:fs";
import { parseReplay } from "@arena/game";
import { INDEX, useBrowser } from "./browser";

export const LEFT = ".by-hand .left";
export const SCORES = ".hand-stage .score b";
export const RESULT = ".by-hand .result";

/** Gives a test file one browser. The function returned opens Play by hand, on a game. */
export function usePlayView() {
  const openPage = useBrowser();
  return async (game, options = {}) => {
    const page = await openPage(INDEX, "#play", options);
    const view = page.locator(".by-hand");
    const button = (name) => view.getByRole("button", { name, exact: true });
    if (game === "Boulders") await page.getByRole("button", { name: game }).click();
    await view.locator(".controls").waitFor();
    return Object.assign(page, {
      button,
      list: (name) => view.getByRole("combobox", { name }),
      /** The middle of a square, in the page. */
      async square(x, y, size = 7) {
        const box = await view.locator(".squares").boundingBox();
        return [box.x + (box.width * (x + 0.5)) / size, box.y + (box.height * (y + 0.5)) / size];
      },
      async download() {
        const [file] = await Promise.all([page.waitForEvent("download"), button("Download replay").click()]);
        const path = await file.path();
        return { path, name: file.suggestedFilename(), replay: parseReplay(readFileSync(path)) };
      },
      async openReplay(content) {
        const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
        await view
          .locator("input[type=file]")
          .setInputFiles({ name: "match.json", mimeType: "application/json", buffer });
      },
      async seek(turn) {
        await view.getByRole("slider").fill(String(turn));
      },
    });
  };
}
