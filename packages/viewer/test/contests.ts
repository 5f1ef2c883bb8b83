import { formatReplay } from "@arena/game";
import { bouldersReplay, named, standing, tournament } from "./samples";

/** In it, the first seat wins. */
const REPLAY = bouldersReplay();

export const CLASS = Array.from(
  { length: 60 },
  (_, index) => `cs101-student-${2024000 + ((index * 7) % 60)}`,
);

/**
 * What `writeSite` takes, from matches written as [stage, winner, loser].
 *
 * @param ranks - The names, best first, with any that share a place in an array.
 */
export function contest(format, ranks, played, changes = {}) {
  const count = (list, a, b) =>
    list.filter(([, winner, loser]) => winner === (a ?? winner) && loser === (b ?? loser)).length;
  const names = ranks.flat();
  const standings = ranks.flatMap((place) =>
    [place].flat().map((name, _, [first]) => {
      const [wins, losses] = [count(played, name), count(played, undefined, name)];
      return standing(name, names.indexOf(first) + 1, { points: wins, wins, losses });
    }),
  );
  const pairings = names
    .flatMap((a, index) =>
      names
        .slice(index + 1)
        .map((b) => ({ a, b, wins: count(played, a, b), draws: 0, losses: count(played, b, a), margin: 1 })),
    )
    .map((pairing) => ({ ...pairing, distinct: pairing.wins + pairing.losses }))
    .filter(({ distinct }) => distinct > 0);
  const matches = played.map(([stage, a, b], index) => {
    const earlier = played.slice(0, index);
    const round = count(earlier, a, b) + count(earlier, b, a);
    const match = { key: `${a} ${b} ${round}`, stage, round, seed: `seed${index}`, names: [a, b], winner: 0 };
    return { ...match, scores: [196, 4], faults: [null, null], usedMs: [1, 1], replay: String(index) };
  });
  const result = { ...tournament().result, skipped: [], format, standings, pairings, ...changes };
  return { result, matches, readReplay: (index) => formatReplay(named(REPLAY, ...played[index].slice(1))) };
}

/** Each bot beats the next. */
export function chain(names, ranks = names) {
  return contest(
    "round-robin",
    ranks,
    names.slice(1).map((loser, index) => ["round robin", names[index], loser]),
  );
}

/** cy, the last seed, takes a semi-final from bob and then the final from ada, who had a bye. */
export function knockout(changes?) {
  const qualifying = ["ada bob", "ada cy", "ada cy", "ada cy", "bob cy"].map((pair) => [
    "qualifying",
    ...pair.split(" "),
  ]);
  const played = [
    ...qualifying,
    ["semi-finals", "cy", "bob"],
    ["final", "ada", "cy"],
    ["final", "cy", "ada"],
    ["final", "cy", "ada"],
  ];
  const bracket = [
    [
      { names: ["ada", null], seeds: [1, null], points: [0, 0], winner: "ada" },
      { names: ["bob", "cy"], seeds: [2, 3], points: [0, 1], winner: "cy" },
    ],
    [{ names: ["ada", "cy"], seeds: [1, 3], points: [1, 2], winner: "cy" }],
  ];
  const seeding = Object.entries({ ada: 4, bob: 1, cy: 0 }).map(([name, points], index) => {
    return { seed: index + 1, name, points, reason: { figure: `${points} points`, tieBreak: null } };
  });
  return contest("knockout", ["cy", "ada", "bob"], played, { bracket, seeding, ...changes });
}

/** ada has no more points than bob, from fewer matches. */
export function swiss() {
  const played = [
    ["stage 1", "bob", "cy"],
    ["stage 2", "ada", "bob"],
  ];
  const stages = played.map(([name, a, b], index) => {
    return { name, meetings: [{ a, b, wins: 1, draws: 0, losses: 0 }], byes: [["ada", "cy"][index]] };
  });
  const options = contest("swiss", ["ada", "bob", "cy"], played, { stages });
  for (const bot of options.result.standings) bot.share = bot.wins / (bot.wins + bot.losses);
  return options;
}
