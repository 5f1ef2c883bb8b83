import { readFileSync } from "node:fs";
import { boulders } from "@arena/bots";
import { runMatch } from "@arena/runner";
import { vi } from "vitest";
import { folderWith } from "../../../test/support/folders";

export const SHORT = { games: 20, practice: true };

/** A TypeScript Boulders bot whose `play(view)` has this body, on line 4. */
export function typescriptBot(body, top = "") {
  return `import { BouldersBot } from "@arena/bot-sdk"; ${top}
export default class extends BouldersBot {
  play(view) {
    ${body}
  }
}
`;
}

/** A Python Boulders bot with no kit. `body` runs each turn, with `game` set, before it answers 1. */
export function barePython(body, top = "") {
  return `import os, sys, time
${top}
for line in sys.stdin:
    words = line.split()
    if words[0] == "start":
        print("ready", flush=True)
    if words[0] == "turn":
        game = int(words[1])
        ${body.replaceAll("\n", "\n        ")}
        print(1, flush=True)
`;
}

/** The same in C++, with `game` set. */
export function bareCpp(body, top = "") {
  return `#include <cstdio>
#include <cstdlib>
#include <cstring>
${top}
int main() {
  char line[256];
  while (fgets(line, sizeof line, stdin)) {
    int game;
    if (strncmp(line, "start", 5) == 0) puts("ready");
    if (sscanf(line, "turn %d", &game) == 1) { ${body} puts("1"); }
    fflush(stdout);
  }
}
`;
}

/** Plays a short Boulders match in a new folder. By default the first file meets the house bot `constant`. */
export function play(files, options = {}) {
  const bots = [Object.keys(files)[0], "constant"];
  return runMatch({
    game: boulders,
    settings: SHORT,
    seed: "a seed that is long enough",
    cwd: options.cwd ?? folderWith(files),
    bots,
    jobs: 1,
    ...options,
  });
}

/** The first seat's fault. */
export async function faultOf(files, options) {
  return (await play(files, options)).players[0].fault;
}

export function logOf(player) {
  return player.log.map(({ text }) => text).join("\n");
}

/** Whether a process is alive. One that has ended but has not been waited for is not. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Runs `work` with environment variables changed. */
export async function withEnv(variables, work) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  try {
    return await work();
  } finally {
    vi.unstubAllEnvs();
  }
}
