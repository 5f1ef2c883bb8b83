import { BouldersBot, playMatch, ToonSplatBot } from "@arena/bot-sdk";
import { bouldersRules } from "@arena/boulders-core";
import { formatReplay } from "@arena/game";

export const HOSTILE = `</script></title><img src=x onerror="window.hacked=1">$&<!--<script>`;
export const SECRET = "my-secret-plan";

export function named(replay, ...names) {
  return { ...replay, players: replay.players.map((player, seat) => ({ ...player, name: names[seat] })) };
}

/**
 * 200 games, so two sticks each. Games 0 to 5 are a squish by ada, a crush by bob, a blast by ada, two draws and a
 * squish by bob for 3. From then on ada's 2 squishes bob's 1, so the match ends 196 to 4.
 */
export function bouldersReplay() {
  const script = (opening, rest) => [...opening, ...Array(194).fill(rest)];
  const options = { game: bouldersRules, settings: { games: 200, practice: true } };
  return named(
    playMatch(script([2, 3, 0, 5, 5, 1.5e9], 2), script([1, 1, 4, 5, 5, 2147483647], 1), options),
    "ada",
    "bob",
  );
}

/** ada logs on every tenth game, and throws on game 25 while she leads. */
export function crashedReplay(line = SECRET) {
  class Crasher extends BouldersBot {
    play(view) {
      if (view.game % 10 === 0) this.log(`${line} ${view.game}`);
      if (view.game === 25) throw new Error("out of ideas");
      return 2;
    }
  }
  return named(playMatch(Crasher, [1]), "ada", "bob");
}

/** On 3 by 3, ada's first botlet walks along the top to (2, 0). Both of bob's walk there too, and arrive with it. */
export function toonsplatReplay() {
  class Ada extends ToonSplatBot {
    init() {
      this.move(0, 2, 0, 0);
    }
  }
  class Bob extends ToonSplatBot {
    init() {
      for (const botlet of [0, 1]) this.move(botlet, 0, 2, 1);
    }
    tick(view) {
      if (view.tick === 1) this.drawLine({ x: 1, y: 0 }, { x: 2, y: 0 }, "#00ff00");
    }
  }
  return named(playMatch(Ada, Bob, { settings: { size: 3, botlets: 2, ticks: 4 } }), "ada", "bob");
}

/** A game that the viewer cannot draw. */
export const pebbles = { ...bouldersRules, name: "pebbles", turnName: "throw" };

export function standing(name, rank, changes = {}) {
  const elo = 200 - 100 * rank;
  const rating = { elo, low: elo - 50, high: elo + 50 };
  const reason = { figure: "1 point", tieBreak: null };
  return {
    rank,
    name,
    points: 1,
    wins: 1,
    draws: 0,
    losses: 1,
    forfeits: 0,
    margin: 0,
    rating,
    reason,
    ...changes,
  };
}

/** What `writeSite` takes: three matches between two bots, of which the second is a forfeit and the third has no replay. */
export function tournament(first = "ada", second = "bob") {
  const replays = [bouldersReplay(), crashedReplay(), bouldersReplay()].map((replay) =>
    named(replay, first, second),
  );
  const matches = replays.map(({ players, winner }, round) => ({
    key: `key${round}`,
    stage: "round robin",
    round,
    seed: `seed${round}`,
    names: [first, second],
    scores: players.map(({ score }) => score),
    winner,
    faults: players.map(({ fault }) => fault),
    usedMs: [12, 3400],
    replay: round < 2 ? `replays/${round}.json` : null,
  }));
  const result = {
    game: "boulders",
    seed: "7",
    format: "round-robin",
    settings: { games: 200, practice: true },
    time: { bankMs: 10_000, incrementMs: 2 },
    standings: [standing(first, 1, { points: 2, wins: 2, forfeits: 1 }), standing(second, 2, { losses: 2 })],
    pairings: [{ a: first, b: second, wins: 2, draws: 0, losses: 1, margin: 192, distinct: 3 }],
    cycles: [],
    bracket: null,
    clocks: [{ name: first, meanMs: 12, mostMs: 30, slowestTurnMs: 4 }],
    skipped: [{ entry: "cy.py", reason: `it exited at once.\nIts log ends with:\n  ${SECRET}` }],
    passedOver: [],
    notes: [],
  };
  const readReplay = (path) => formatReplay(replays[Number(/\d/.exec(path))]);
  return { result, matches, readReplay };
}

export const LONG_NAMES = ["team_alpha_submission_v1", "team_alpha_submission_v2"];

/** Both bots log 30 lines on every tick, which is more than a replay keeps, and write labels on the board's edges. */
export function talkativeReplay(crashOn = -1) {
  const talker = (lastTick) =>
    class extends ToonSplatBot {
      tick(view) {
        for (let line = 0; line < 30; line++) this.log(`tick ${view.tick} line ${line}`.padEnd(40, "."));
        this.drawLabel({ x: 0, y: 5 }, "WWWWWWWWWWWWWWWWWWWW", "#00ff00");
        if (view.tick === lastTick) throw new Error("out of ideas");
      }
    };
  return named(playMatch(talker(crashOn), talker(-1)), ...LONG_NAMES);
}

/** Pebbles with a picture: a bar for each seat's points. It spells the move 0 as a word. */
export const drawnPebbles = {
  ...pebbles,
  formatAction: (move) => (move === 0 ? "pass" : String(move)),
  drawPosition: (state) => ({
    width: 10,
    height: 4,
    description: `Points: ${pebbles.score(state, 0)}`,
    shapes: [
      { type: "rect", x: 0, y: 0, width: pebbles.score(state, 0), height: 1, fill: "first", onclick: SECRET },
      { type: "circle", x: 5, y: 2, radius: 1, stroke: "teal" },
      { type: "line", x: 0, y: 4, x2: 10, y2: 4 },
      {
        type: "polygon",
        points: [
          [0, 0],
          [1, 1],
          [0, 1],
        ],
        fill: "#123456",
      },
      { type: "text", x: 5, y: 3, size: 0.5, text: HOSTILE },
    ],
  }),
};

/** On turn 2, ada plays the move 0 and marks the square (3, 1). */
export function pebblesReplay() {
  const replay = { ...bouldersReplay(), game: "pebbles" };
  replay.players[0].drawings = [
    { turn: 2, shape: "square", x: 3, y: 1 },
    { turn: 2, shape: "label", x: 9, y: 1, text: "a label that is wider than a square" },
  ];
  return replay;
}
