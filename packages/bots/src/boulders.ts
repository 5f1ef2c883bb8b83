import type { BouldersBot } from "@arena/bot-sdk";
import classes from "@arena/games/boulders-bots";

/** The Boulders house bots as classes, by name, roughly from weakest to strongest. */
export const bouldersBots: Readonly<
  Record<
    | "constant"
    | "cycler"
    | "squisher"
    | "random"
    | "saver"
    | "counter"
    | "markov"
    | "equilibrium"
    | "champion",
    typeof BouldersBot & (new () => BouldersBot)
  >
> = classes;
