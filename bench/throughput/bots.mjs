// The bots that the rows play with.
import { readFileSync } from "node:fs";
import { here, write } from "./measure.mjs";
import { STRATEGIES, sdkBot } from "./strategies.mjs";

export const kitOf = (language) => here(`../../packages/bots/dist/kits/toonsplat/${language}`);

/** Trivial Boulders bots, in a folder of their own. */
export function typescriptBots(count) {
  const bodies = Object.values(STRATEGIES);
  return Array.from({ length: count }, (_, index) =>
    write(`trivial-${count}/bot${index}.ts`, sdkBot(bodies[index % bodies.length], index)),
  );
}

/** ToonSplat's starter, with a comment that makes it one author's own. */
export function starterOf(language, file, author) {
  return `${readFileSync(`${kitOf(language)}/${file}`)}${language === "python" ? "#" : "//"} By ${author}\n`;
}

/** ToonSplat bots that give one order a tick, or only when their botlet is idle, so that a match is nearly all start-up. */
export const WALKERS = {
  ts: (botlet, onlyIfIdle) => `import { ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
export default class Walker extends ToonSplatBot {
  tick(view: ToonSplatView): void {
    ${onlyIfIdle ? `if (view.queues[${botlet}].length === 0) ` : ""}this.move(${botlet}, this.random.int(view.size), this.random.int(view.size));
  }
}
`,
  py: (botlet, onlyIfIdle) => `from toonsplat import Bot, View, run
class Walker(Bot):
    def tick(self, view: View) -> None:
        ${onlyIfIdle ? `if not view.queues[${botlet}]: ` : ""}self.move(${botlet}, self.random.int(view.size), self.random.int(view.size))
run(Walker)
`,
  cpp: (botlet, onlyIfIdle) => `#include "toonsplat.h"
void init() {}
void tick(const State& state) {
  ${onlyIfIdle ? `if (!state.queues[${botlet}].empty()) return;` : ""}
  const int x = kit::rng().next_int(state.size), y = kit::rng().next_int(state.size);
  move(${botlet}, x, y, kit::HORIZONTAL_FIRST);
}
`,
};
