import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";

/** Expects the opponent to repeat a position, and launches from one step above it. */
export default class Squisher extends BouldersBot {
  play(view: BouldersView): number {
    const last = view.theirLast;
    // Two squishers would chase each other up the mountain for ever, so come back down.
    return last <= DYNAMITE || last >= 8 ? 1 : last + 1;
  }
}
