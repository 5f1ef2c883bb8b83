import { join } from "node:path";
import { stylesAsText } from "@arena/ui/build";
import { build } from "esbuild";
import { folderWith } from "../../../test/support/folders";
import { renderReplayPage } from "../src/node";
import { useBrowser } from "./browser";

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Gives a test file one browser, and ways to open the replay viewer in it. */
export function useViewer() {
  const open = useBrowser();
  const openHtml = (html, hash?, options?) =>
    open(join(folderWith({ "page.html": html }), "page.html"), hash, options);
  return {
    open,
    openHtml,
    show: (replay, hash?, options?) => openHtml(renderReplayPage(replay), hash, options),
    /** Somebody's own page, with a script that may import the packages and our sources. */
    async openWithScript(contents, body = "") {
      const {
        outputFiles: [script],
      } = await build({
        stdin: { contents, resolveDir: import.meta.dirname, loader: "tsx" },
        loader: { ".woff2": "base64" },
        plugins: [stylesAsText],
        jsx: "automatic",
        jsxImportSource: "preact",
        bundle: true,
        write: false,
      });
      const html = `<!doctype html><meta charset="utf-8"><body>${body}<script src="ours.js"></script>`;
      return open(join(folderWith({ "page.html": html, "ours.js": script.text }), "page.html"));
    },
  };
}

export function pickFile(page, name, content) {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}
