import { spawn } from "node:child_process";

/** Asks the desktop to open a file, and says whether there was one to ask. */
export function openInBrowser(path: string): Promise<boolean> {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  const openers: Record<string, string> = { darwin: "open", win32: "explorer.exe" };
  const opener = BROWSER || openers[process.platform] || ((DISPLAY || WAYLAND_DISPLAY) && "xdg-open");
  if (!opener) return Promise.resolve(false);
  const child = spawn(opener, [path], { detached: true, stdio: "ignore" });
  child.unref();
  return new Promise((done) => child.on("spawn", () => done(true)).on("error", () => done(false)));
}
