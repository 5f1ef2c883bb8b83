import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { noticesPlugin } from "../../../scripts/notices.mjs";

/** What all of the command's builds share. */
export const NODE_BUNDLE = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
  plugins: [noticesPlugin],
};

/** Names a cache of `content`. */
export const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);
