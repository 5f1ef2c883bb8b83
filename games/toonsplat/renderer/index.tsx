import type { Replay } from "@arena/game";
import { formatNumber, Mascot, plural } from "@arena/ui";
import {
  drawingCommands,
  jumps,
  leadChanges,
  type Marker,
  type MarkerKind,
  type Renderer,
  type Rendering,
  SECOND_SEATS_VIEW,
  toggle,
} from "@arena/ui/renderer";
import { Board } from "./board";
import { History } from "./history";
import { Panel } from "./panel";
import styles from "./styles.css";

const CLASH: MarkerKind = { name: "clash", sign: "dot" };

function explain({ players, winner }: Replay, leads: Marker[]): string {
  if (winner === null) return `Level on ${plural(players[0].score, "point")} each.`;
  const score = `${plural(players[winner].score, "point")} to ${formatNumber(players[1 - winner].score)}`;
  return `${score}, never behind since tick ${formatNumber(leads.at(-1)?.turn ?? 0)}.`;
}

function render(replay: Replay): Rendering {
  const history = new History(replay);
  const leads = leadChanges(replay, history.scores);
  const clashes = [...history.clashes].flatMap((count, turn): Marker[] =>
    count > 0
      ? [{ turn, kind: CLASH, seat: null, label: plural(count, "contested square"), weight: count }]
      : [],
  );
  return {
    layout: "toonsplat",
    turnName: "tick",
    length: history.settings.ticks,
    scores: history.scores,
    why: explain(replay, leads),
    markers: [...leads, ...clashes],
    speeds: [1, 2, 4, 8, 16, 60, 250, 1000],
    speed: 4,
    stepSeconds: 0.22,
    commands: [
      toggle("paths", true, { key: "p", label: "Move queues as paths", button: "Paths" }),
      toggle("heat", false, { key: "h", label: "Heat map of who held what", button: "Heat map" }),
      toggle(SECOND_SEATS_VIEW, false, {
        key: "r",
        label: "The second seat's own frame",
        button: "Turn board",
      }),
      ...drawingCommands(replay),
      ...jumps(
        "c",
        "contested square",
        clashes.map(({ turn }) => turn),
      ),
    ],
    Face: Mascot,
    scene: (cursor, viewpoint) => <Board history={history} cursor={cursor} viewpoint={viewpoint} />,
    panel: (cursor, seat) => <Panel history={history} cursor={cursor} seat={seat} />,
  };
}

export default { styles, showsDrawings: true, render } satisfies Renderer;
