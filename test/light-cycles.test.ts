import { Match, Random } from "@arena/game";
import { expect, test } from "vitest";
import game, { houseBots } from "../examples/light-cycles";

test.each(Object.entries(houseBots))(
  "%s never starts by turning back into the free square behind it",
  (_name, bot) => {
    for (let seed = 0; seed < 20; seed++) {
      const match = new Match(game, {}, seed);
      expect(bot.play(match.view(0), new Random(seed))).not.toBe("left");
      expect(bot.play(match.view(1), new Random(seed))).not.toBe("right");
    }
  },
);
