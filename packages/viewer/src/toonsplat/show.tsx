import type { Replay } from "@arena/game";
import { jumps, toggle } from "../replay/commands";
import { leadChanges, type Marker, type Show } from "../replay/show";
import { formatNumber, plural } from "../shell/format";
import { Mascot } from "../shell/mascot";
import { History } from "./history";
import { Panel } from "./panel";
import { Stage } from "./stage";

function explain({ players, winner }: Replay, leads: Marker[]): string {
  if (winner === null) return `Level on ${plural(players[0].score, "point")} each.`;
  const score = `${plural(players[winner].score, "point")} to ${formatNumber(players[1 - winner].score)}`;
  return `${score}, never behind since tick ${formatNumber(leads.at(-1)?.turn ?? 0)}.`;
}

/** @returns The replay's problems, if it has any. */
export function showToonSplat(replay: Replay): Show | string[] {
  const history = new History(replay);
  if (history.problems.length > 0) return history.problems;
  const leads = leadChanges(replay, history.scores);
  const clashes = [...history.clashes].flatMap((count, turn): Marker[] =>
    count > 0 ? [{ turn, kind: "clash", seat: null, label: plural(count, "contested square") }] : [],
  );
  const drew = replay.players.some(({ drawings }) => drawings.length > 0);
  return {
    replay,
    kind: "toonsplat",
    turnName: "tick",
    scores: history.scores,
    why: explain(replay, leads),
    markers: [...leads, ...clashes],
    speeds: [1, 2, 4, 8, 16, 60, 250, 1000],
    speed: 4,
    commands: [
      toggle("paths", true, { key: "p", label: "Move queues as paths", button: "Paths" }),
      toggle("heat", false, { key: "h", label: "Heat map of who held what", button: "Heat map" }),
      toggle("turned", false, { key: "r", label: "The second seat's own frame", button: "Turn board" }),
      ...(drew
        ? [toggle("drawings", true, { key: "d", label: "The bots' drawings", button: "Drawings" })]
        : []),
      ...jumps(
        "c",
        "contested square",
        clashes.map(({ turn }) => turn),
      ),
    ],
    Face: Mascot,
    Stage: ({ cursor }) => <Stage history={history} cursor={cursor} />,
    Panel: ({ seat, turn }) => <Panel history={history} seat={seat} turn={turn} />,
  };
}
