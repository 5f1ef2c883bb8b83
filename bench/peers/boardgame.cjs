// Boulders without dynamite on boardgame.io's local client, with its debug panel and undo off. Prints ns a turn.
const { Client } = require("boardgame.io/client");

const game = {
  disableUndo: true,
  setup: () => ({ first: 0, stake: 1, points: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    launch({ G, playerID }, position) {
      if (playerID === "0") G.first = position;
      else if (G.first === position) G.stake++;
      else {
        const higherWins = Math.max(G.first, position) <= 2 * Math.min(G.first, position);
        G.points[higherWins === G.first > position ? 0 : 1] += G.stake;
        G.stake = 1;
      }
    },
  },
};

// Its log makes each turn of a match slower than the last, so short matches show it at its best.
const GAMES = 500;
const MATCHES = 20;
const start = performance.now();
for (let match = 0; match < MATCHES; match++) {
  const client = Client({ game, numPlayers: 2, debug: false });
  for (let turn = 0; turn < GAMES; turn++) {
    client.moves.launch([1, 2, 4][turn % 3]);
    client.moves.launch(2);
  }
  const { points, stake } = client.getState().G;
  if (points[0] + points[1] + stake - 1 !== GAMES) throw new Error("boardgame.io did not play every game");
}
console.log(((performance.now() - start) * 1e6) / (GAMES * MATCHES));
