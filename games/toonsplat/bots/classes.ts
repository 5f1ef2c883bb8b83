import type { ToonSplatBot } from "@arena/bot-sdk";
import type { catalogue } from "./catalogue";
import champion from "./champion";
import follower from "./follower";
import lookahead from "./lookahead";
import painter from "./painter";
import pathfinder from "./pathfinder";
import random from "./random";
import sweeper from "./sweeper";
import veteran from "./veteran";

/** The ToonSplat house bots as classes, by name, roughly from weakest to strongest. */
export const toonsplatBots: Readonly<
  Record<
    "random" | "sweeper" | "follower" | "painter" | "lookahead" | "pathfinder" | "veteran" | "champion",
    typeof ToonSplatBot & (new () => ToonSplatBot)
  >
> = { random, sweeper, follower, painter, lookahead, pathfinder, veteran, champion } satisfies Record<
  keyof typeof catalogue,
  unknown
>;
