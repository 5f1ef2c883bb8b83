import type { Replay } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { formatNumber } from "@arena/ui";
import {
  type Command,
  jumps,
  type Marker,
  type MarkerKind,
  type Renderer,
  type Rendering,
} from "@arena/ui/renderer";
import { Portrait } from "./figures";
import { History, type Round } from "./history";
import { Panel } from "./panel";
import { Scene } from "./scene";
import styles from "./styles.css";

/** This many of the stakes that were won count as big. */
const BIG_STAKES = 10;

const LIT: MarkerKind = { name: "dynamite", sign: "bar" };
const BIG_STAKE: MarkerKind = { name: "big stake", sign: "dot" };
const BIGGEST_STAKE: MarkerKind = { name: "biggest", sign: "coin" };
const DECIDED: MarkerKind = { name: "decided", sign: "star" };

function explain({ replay, settings, decided }: History): string {
  const { players, winner } = replay;
  const [first, second] = (winner === 1 ? players.toReversed() : players).map(({ score }) =>
    formatNumber(score),
  );
  const majority = formatNumber(Math.floor(settings.games / 2) + 1);
  if (!decided) return `${first} points to ${second}: neither reached the majority of ${majority}.`;
  return `${first} points to ${second}, reaching the majority of ${majority} in game ${formatNumber(decided.game)}.`;
}

function markersOf(history: History, big: Round[]): Marker[] {
  const names = history.replay.players.map(({ name }) => name);
  const markers = big.map(({ game, stake, winner }, rank): Marker => {
    const label = `${names[winner ?? 0]} wins ${rank === 0 ? "the biggest stake," : "a stake of"} ${formatNumber(stake)}`;
    return { turn: game, kind: rank === 0 ? BIGGEST_STAKE : BIG_STAKE, seat: null, label, weight: stake };
  });
  for (const seat of SEATS) {
    for (const turn of history.gamesWhere((game) => history.lights(game, seat))) {
      markers.push({ turn, kind: LIT, seat, label: `${names[seat]} lights dynamite`, weight: 0 });
    }
  }
  if (history.decided) {
    const { game: turn, seat } = history.decided;
    markers.push({ turn, kind: DECIDED, seat, label: `${names[seat]} reaches the majority`, weight: 1 });
  }
  return markers;
}

function toBiggest({ game, stake }: Round): Command {
  return {
    key: "b",
    label: "To the biggest stake",
    button: `Biggest: ${formatNumber(stake)}`,
    run: (cursor) => cursor.arriveAt(game),
    spoils: true,
  };
}

function render(replay: Replay): Rendering {
  const history = new History(replay);
  const big = history.biggestWins(BIG_STAKES);
  const lit = history.gamesWhere((game) => SEATS.some((seat) => history.lights(game, seat)));
  const bigGames = Int32Array.from(big, ({ game }) => game).sort();
  return {
    layout: "boulders",
    turnName: "game",
    length: history.settings.games,
    scores: history.points,
    why: explain(history),
    markers: markersOf(history, big),
    speeds: [0.5, 1, 2, 10, 50, 250, 1000, 5000],
    speed: 1,
    stepSeconds: 0.9,
    commands: [
      ...jumps("d", "dynamite", lit, "Next dynamite"),
      ...jumps("s", "big stake", bigGames, "Next big stake"),
      ...big.slice(0, 1).map(toBiggest),
    ],
    Face: Portrait,
    scene: (cursor, viewpoint) => <Scene history={history} cursor={cursor} viewpoint={viewpoint} />,
    panel: (cursor, seat) => <Panel history={history} cursor={cursor} seat={seat} />,
  };
}

export default { styles, showsDrawings: false, render } satisfies Renderer;
