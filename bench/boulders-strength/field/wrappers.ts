import { counterTo, Random } from "@arena/bot-sdk";
import type { BouldersView } from "@arena/boulders-core";
import type { BotDefinition } from "@arena/game";

type Bot = BotDefinition<BouldersView, number>;

/** A view without the histories, which would be copied if they were read. */
function numbers(view: BouldersView) {
  const { game, games, stake, myPoints, theirPoints, mySticks, theirSticks, myLast, theirLast } = view;
  return { game, games, stake, myPoints, theirPoints, mySticks, theirSticks, myLast, theirLast };
}

/** The same bot, told that nobody has any dynamite. The bot must not read the histories. */
export function disarmed(bot: Bot): Bot {
  return {
    game: "boulders",
    createPlayer(context) {
      const player = bot.createPlayer(context);
      return {
        play(view) {
          const shown = numbers(view);
          shown.mySticks = shown.theirSticks = 0;
          return player.play(shown as BouldersView);
        },
      };
    },
  };
}

/**
 * An opponent that has a bot's source but not its seed. It runs a copy in the bot's seat and beats the copy's
 * position. For dynamite it follows `blaster`. The bot must not read the histories.
 */
export function mindReader(bot: Bot, blaster: Bot): Bot {
  return {
    game: "boulders",
    createPlayer(context) {
      const copy = bot.createPlayer({ ...context, random: new Random(context.random.int(2 ** 32)) });
      const own = blaster.createPlayer(context);
      return {
        play(view) {
          const expected = copy.play({
            ...numbers(view),
            myPoints: view.theirPoints,
            theirPoints: view.myPoints,
            mySticks: view.theirSticks,
            theirSticks: view.mySticks,
            myLast: view.theirLast,
            theirLast: view.myLast,
          } as BouldersView);
          const move = own.play(view);
          if (move === 0 || expected === 0) return move;
          return expected === 2 ? 4 : counterTo(expected);
        },
      };
    },
  };
}
