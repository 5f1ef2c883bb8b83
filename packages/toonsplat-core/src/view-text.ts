import { type Mode, Paint } from "./board";
import type { ToonSplatView, View } from "./view";

/** The letters for `Paint.Theirs`, `Paint.None` and `Paint.Mine`. */
const LETTERS = "T.M";

export function formatView(view: ToonSplatView): string {
  let text = `${view.tick} ${view.myScore} ${view.theirScore} `;
  for (const paint of view.board) text += LETTERS[paint - Paint.Theirs];
  for (const { x, y } of view.mine) text += ` ${x} ${y}`;
  for (const { x, y } of view.theirs) text += ` ${x} ${y}`;
  for (const queue of view.queues) {
    text += ` ${queue.length}`;
    for (const { x, y, mode } of queue) text += ` ${x} ${y} ${mode}`;
  }
  return text;
}

export function parseView(fields: readonly string[], view: View): void {
  let next = 0;
  const number = (): number => Number(fields[next++]);
  view.begin(number(), number(), number());
  const letters = fields[next++];
  for (let square = 0; square < letters.length; square++) {
    view.board[square] = (LETTERS.indexOf(letters[square]) + Paint.Theirs) as Paint;
  }
  for (const spot of [...view.mine, ...view.theirs]) {
    spot.x = number();
    spot.y = number();
  }
  for (let botlet = 0; botlet < view.botlets; botlet++) {
    for (const target of view.beginQueue(botlet, number())) {
      target.x = number();
      target.y = number();
      target.mode = number() as Mode;
    }
  }
}
