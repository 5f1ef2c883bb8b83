import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith } from "./folders";
import { pause } from "./pause";

/**
 * Holds a run at a known point, however fast the machine is. A Boulders bot that has `code` at the top of `play` gets
 * through `passes` matches, and waits in the next until `open` is called. Give it no clock, and one job.
 */
export function gate(passes) {
  const folder = folderWith();
  return {
    code: `if (view.game === 0) {
      const { existsSync, mkdirSync } = require("node:fs");
      const at = (name) => ${JSON.stringify(`${folder}/`)} + name;
      let match = 0;
      while (existsSync(at(match))) match++;
      mkdirSync(at(match), { recursive: true });
      while (match >= ${passes} && !existsSync(at("open"))) ${pause(10)}
    }`,
    reached: () => expect.poll(() => existsSync(join(folder, `${passes}`))).toBe(true),
    open: () => writeFileSync(join(folder, "open"), ""),
  };
}
