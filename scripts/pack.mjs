// Packs every published package into tarballs/, or into the folder given.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { NPM, node, PUBLISHED, ROOT } from "./npm.mjs";

const folder = resolve(process.argv[2] ?? join(ROOT, "tarballs"));
mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder)) if (/^arena-.*\.tgz$/.test(name)) rmSync(join(folder, name));
const workspaces = PUBLISHED.map((workspace) => `--workspace=${workspace}`);
node(NPM, ["pack", ...workspaces, "--pack-destination", folder, "--loglevel", "warn"]);
