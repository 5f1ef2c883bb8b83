import { type Game, InputError, type Picture, type Replay, type Seat, stepReplay } from "@arena/game";
import { readPicture, SEATS, seatsToMove } from "@arena/game/internal";
import { countOf, listSome } from "@arena/support/text";
import { stoppingLoops } from "../../games/guard";
import { type Finding, SKIPPED } from "../author/check";
import { findLeak } from "./find-leak";

/** No further match is begun after this many positions. */
const ENOUGH_POSITIONS = 300;

/** Visits the positions of some of the trials, and gives their number. */
function visitPositions(
  rules: Game,
  trials: Replay[],
  visit: (state: unknown, replay: Replay, turn: number) => void,
) {
  let positions = 0;
  for (const replay of trials) {
    if (positions >= ENOUGH_POSITIONS) break;
    stoppingLoops(() => stepReplay(rules, replay, (state, turn) => visit(state, replay, turn)));
    positions += replay.turns + 1;
  }
  return positions;
}

function pictureOf(rules: Game, state: unknown, { settings }: Replay, turn: number, seat?: Seat): Picture {
  try {
    return readPicture(rules.drawPosition?.(state, settings, seat));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const whose = seat === undefined ? "with no seat" : `for seat ${seat}`;
    throw new InputError(`On turn ${turn}, ${whose}: ${error.message}`, "bad-game");
  }
}

export function checkPictures(rules: Game, trials: Replay[]): Finding {
  if (!rules.drawPosition) {
    const member = rules.shapes ? "draw" : "drawPosition";
    return { status: "warn", message: `It has no ${member}, so its matches are shown as lines of text.` };
  }
  if (trials.length === 0) return SKIPPED;
  let differsBySeat = false;
  const positions = visitPositions(rules, trials, (state, replay, turn) => {
    const [whole, ...ofSeats] = [undefined, ...SEATS].map((seat) =>
      JSON.stringify(pictureOf(rules, state, replay, turn, seat)),
    );
    differsBySeat ||= ofSeats.some((picture) => picture !== whole);
  });
  const lines = [`It drew ${countOf(positions, "position")}, whole and for each seat.`];
  if (!differsBySeat)
    lines.push("Each seat gets the whole picture, so a person who plays by hand sees all of it.");
  const leak = rules.shapes && findLeak(rules, trials);
  if (leak)
    lines.push(leak, "If that choice is a secret, draw should leave it out when it is given the other seat.");
  return { status: leak ? "warn" : "pass", message: lines.join("\n") };
}

/** What the clicks on a picture play. */
function clicksIn({ shapes }: Picture): unknown[] {
  const inCells = shapes.flatMap((shape) => (shape.type === "grid" ? (shape.actions?.flat() ?? []) : []));
  const onShapes = shapes.map(({ action }) => action);
  return [
    ...onShapes.filter((action) => action !== undefined),
    ...inCells.filter((action) => action !== null),
  ];
}

/** A click that is illegal now is normal, as on a full column. One that is never legal is a slip. */
export function checkClicks(rules: Game, trials: Replay[]): Finding {
  if (!rules.shapes) return { status: "warn", message: "Only a game from defineGame can be played by hand." };
  const everLegal = new Map<string, boolean>();
  visitPositions(rules, rules.drawPosition ? trials : [], (state, replay, turn) => {
    for (const seat of seatsToMove(rules, state)) {
      for (const action of clicksIn(pictureOf(rules, state, replay, turn, seat))) {
        const text = JSON.stringify(action);
        if (everLegal.get(text)) continue;
        const misfit = rules.checkAction(action, replay.settings);
        if (misfit) throw new InputError(`A click plays ${text}, which is no action: ${misfit}`, "bad-game");
        everLegal.set(text, rules.checkLegal?.(state, seat, action) === undefined);
      }
    }
  });
  if (everLegal.size === 0)
    return {
      status: "pass",
      message: "A person plays with buttons. To allow clicks, give shapes an action.",
    };
  const never = [...everLegal].filter(([, isLegal]) => !isLegal).map(([text]) => text);
  if (never.length === 0)
    return {
      status: "pass",
      message: `Clicks on the picture play ${countOf(everLegal.size, "different action")}.`,
    };
  return {
    status: never.length === everLegal.size ? "fail" : "warn",
    message: `In the matches played, these clicks were never legal when they were drawn: ${listSome(never)}.`,
  };
}
