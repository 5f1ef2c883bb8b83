// The body of `play(view)` for eight trivial bots. The bare loop and the SDK bots are both made from these.
export const STRATEGIES = {
  one: "return 1;",
  two: "return 2;",
  cycle: "return 1 << (view.game % 3);",
  copy: "return view.theirLast > 0 ? view.theirLast : 4;",
  beat: "return view.theirLast === 1 ? 2 : view.theirLast === 2 ? 4 : 1;",
  dice: "return 1 << this.random.int(3);",
  saver: "return view.stake >= 3 && view.mySticks > 0 ? 0 : 1 << this.random.int(3);",
  leader: "return view.myPoints > view.theirPoints ? 4 : 1 << (view.game & 1);",
};

/** `variant` makes sources differ, so that copies of a strategy are separate bots. */
export function sdkBot(body, variant) {
  return `import { BouldersBot, type BouldersView } from "@arena/bot-sdk";
export default class Variant${variant} extends BouldersBot {
  play(view: BouldersView): number { ${body} }
}
`;
}
