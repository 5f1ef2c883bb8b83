// The floor of a check: one bare match of ToonSplat's champion, whose thinking no check can do without.
import { playMatch } from "@arena/bot-sdk";
import { toonsplatBots } from "@arena/bots";

playMatch(toonsplatBots.champion, toonsplatBots.random, { seed: process.argv[2] });
