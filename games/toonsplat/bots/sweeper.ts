import { Mode, ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";

/** Queues the whole match before it starts: each botlet laps a lane that is two squares wide. */
export default class Sweeper extends ToonSplatBot {
  override init({ size, botlets, ticks }: ToonSplatView): void {
    const lanes = Math.ceil(botlets / 2);
    for (let botlet = 0; botlet < botlets; botlet++) {
      const near = Math.floor(((Math.floor(botlet / 2) + 0.5) / lanes) * (size - 1));
      // Even botlets take rows and odd ones take columns.
      const visit = (along: number, across: number) => {
        if (botlet % 2 === 0) this.move(botlet, along, across, Mode.VerticalFirst);
        else this.move(botlet, across, along, Mode.HorizontalFirst);
      };
      for (let queued = 0; queued < ticks; queued += 2 * size) {
        visit(size - 1, near);
        visit(0, near + 1);
      }
    }
  }
}
