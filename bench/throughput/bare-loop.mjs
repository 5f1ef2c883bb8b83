// The floor in one process: the same strategies and rules with no clock, checks, records or storage. Prints ns a turn.
import { Random } from "@arena/game";
import { STRATEGIES } from "./strategies.mjs";

const [games, rounds] = process.argv.slice(2).map(Number);
const classes = Object.values(STRATEGIES).map((body) =>
  new Function(`return class { constructor(random) { this.random = random; } play(view) { ${body} } }`)(),
);

function play(first, second) {
  const sticks = Math.floor(games / 100);
  const [a, b] = [0, 1].map(() => ({
    game: 0,
    stake: 1,
    myPoints: 0,
    theirPoints: 0,
    mySticks: sticks,
    theirSticks: sticks,
    theirLast: -1,
  }));
  for (let game = 0; game < games; game++) {
    a.game = b.game = game;
    const x = first.play(a);
    const y = second.play(b);
    if (x === 0) b.theirSticks = --a.mySticks;
    if (y === 0) a.theirSticks = --b.mySticks;
    if (x === y) b.stake = ++a.stake;
    else {
      if (x === 0 || (y !== 0 && (x > y ? x <= 2 * y : y > 2 * x))) b.theirPoints = a.myPoints += a.stake;
      else a.theirPoints = b.myPoints += a.stake;
      a.stake = b.stake = 1;
    }
    a.theirLast = y;
    b.theirLast = x;
  }
  return a.myPoints + b.myPoints + a.stake - 1;
}

let turns = 0;
const start = performance.now();
for (const [index, First] of classes.entries()) {
  for (const Second of classes.slice(index + 1)) {
    for (let round = 0; round < rounds; round++)
      turns += play(new First(new Random(turns)), new Second(new Random(turns + 1)));
  }
}
console.log(((performance.now() - start) * 1e6) / turns);
