import { GoofspielBot, type View } from "./goofspiel";

// Both players bid a card for the prize, and the higher bid takes its value. Each card can be bid once.
export default class MyBot extends GoofspielBot {
  play(view: View): number {
    // Aim a little above the prize. Can you do better by looking at view.theirCards?
    const aim = view.prize + this.random.int(3);
    const bid = view.myCards.find((card) => card >= aim) ?? view.myCards[0];
    this.note(view.prize, `aims at ${aim}`);
    return bid;
  }
}
