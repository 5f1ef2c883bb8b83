import { spawnSync } from "node:child_process";

export const round = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const has = (program) => spawnSync(program, ["--version"]).status === 0;
