import { BouldersBot } from "@arena/bot-sdk";

/** Always launches from 1. That reaches the bank before any position but 2 can squish it. */
export default class Constant extends BouldersBot {
  play(): number {
    return 1;
  }
}
