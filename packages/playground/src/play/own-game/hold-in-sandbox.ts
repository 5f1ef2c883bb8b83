import { parseReplay, type SavedMatch, type Seat } from "@arena/game";
import type { Position, Sight } from "../../sandbox/messages";
import { releaseSandbox, takeSandbox } from "../../sandbox/sandbox";
import { tryPicture } from "../../sandbox/try-picture";
import { actionIn, type HeldMatch, type MatchInPlay } from "../held-match";

/** What the table of a game that is not built in has for a view. */
export interface TableView extends Sight {
  turn: number;
  /** Says why the person may not take an action now, or gives nothing. */
  check(action: unknown): Promise<string | undefined>;
}

/** Holds a match of a game that is not built in. The page learns of it only what the person in `seat` may know. */
export function holdInSandbox(saved: SavedMatch, seat: Seat): HeldMatch {
  const sandbox = takeSandbox("typescript");
  let position: Pick<Position, "saved" | "toMove" | "result"> = { saved, toMove: [], result: null };
  let view: TableView | undefined;
  const moveTo = ({ sight, ...next }: Position): void => {
    position = next;
    view = {
      ...sight,
      // The game's code ran in that worker, so what it drew is checked again here.
      picture: typeof sight.picture === "object" ? tryPicture(() => sight.picture) : sight.picture,
      turn: match.turn,
      check: (action) => sandbox.ask("check", action),
    };
  };
  const match: MatchInPlay = {
    settings: saved.settings,
    get turn() {
      return position.saved.actions[0].length;
    },
    get toMove() {
      return position.toMove;
    },
    get result() {
      return position.result;
    },
    toJSON: () => position.saved,
    view: () => view,
    play: (first, second) => sandbox.ask("play", first, second).then(moveTo),
    forfeit: (loser, kind, message) => sandbox.ask("forfeit", loser, kind, message).then(moveTo),
    toReplay: (holders) => sandbox.ask("toReplay", holders).then(parseReplay),
  };
  return {
    match,
    start: () => sandbox.ask("hold", saved, seat).then(moveTo),
    seatHouseBot: (name, its) => ({
      act: async () => actionIn(await sandbox.ask("askHouseBot", name, its), match, its),
      written: () => sandbox.ask("writtenByHouseBot", its),
      stop() {},
    }),
    close: () => releaseSandbox("typescript", sandbox),
  };
}
