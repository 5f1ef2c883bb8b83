import type { BouldersBot } from "@arena/bot-sdk";
import type { catalogue } from "./catalogue";
import champion from "./champion";
import constant from "./constant";
import counter from "./counter";
import cycler from "./cycler";
import equilibrium from "./equilibrium";
import markov from "./markov";
import random from "./random";
import saver from "./saver";
import squisher from "./squisher";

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
> = { constant, cycler, squisher, random, saver, counter, markov, equilibrium, champion } satisfies Record<
  keyof typeof catalogue,
  unknown
>;
