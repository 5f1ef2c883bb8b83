import type { ToonSplatBot } from "@arena/bot-sdk";
import classes from "@arena/games/toonsplat-bots";

/** The ToonSplat house bots as classes, by name, roughly from weakest to strongest. */
export const toonsplatBots: Readonly<
  Record<
    "random" | "sweeper" | "follower" | "painter" | "lookahead" | "pathfinder" | "veteran" | "champion",
    typeof ToonSplatBot & (new () => ToonSplatBot)
  >
> = classes;
