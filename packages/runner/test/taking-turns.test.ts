import { readFileSync } from "node:fs";
import { BotSeat, playMatch } from "@arena/bot-sdk";
import { Match, verifyReplay } from "@arena/game";
import { rerunBot, runMatch } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { nimWith } from "../../game/test/nim";

const nim = nimWith();
const perfect = nim.bot((view) => view.stones % 4 || 1);
const one = nim.bot(() => 1);

const botFile = (body) => `export default { game: "nim", createPlayer: () => ({ play(view) { ${body} } }) };`;
const FILES = {
  "nim.ts": readFileSync(new URL("../../../bench/throughput/nim.ts", import.meta.url)),
  "perfect.js": botFile("console.log(view.stones); return view.stones % 4 || 1;"),
  "one.js": botFile("return 1;"),
  "stalls.js": botFile("while (view.stones < 4); return 1;"),
};
const nimOptions = () => ({ game: "./nim.ts", cwd: folderWith(FILES), settings: { stones: 8 } });

describe.each(["context", "process"])("under %s", (isolation) => {
  test("a bot is asked only on its own turns, and its log has the match's turn numbers", async () => {
    const options = nimOptions();
    const replay = await runMatch({ ...options, isolation, bots: ["one.js", "perfect.js"] });
    expect(replay.players.map(({ actions }) => actions)).toEqual([
      [1, "", 1, ""],
      ["", 3, "", 3],
    ]);
    expect(replay.players[1].log).toEqual([
      { turn: 1, text: "7" },
      { turn: 3, text: "3" },
    ]);
    expect(verifyReplay(nim, replay)).toEqual([]);

    const rerun = (bot) => rerunBot({ ...options, isolation, replay, bot, seat: 1 });
    expect(await rerun("perfect.js")).toMatchObject({ turns: 2, difference: null, fault: null });
    expect((await rerun("one.js")).difference).toEqual({ turn: 1, recorded: 3, played: 1 });
  });
});

test("a bot's clock gains an increment for its own turns alone", async () => {
  const time = { bankMs: 200, incrementMs: 100 };
  const replay = await runMatch({
    ...nimOptions(),
    isolation: "process",
    time,
    bots: ["one.js", "stalls.js"],
  });
  expect(replay.players[1].fault).toMatchObject({ kind: "timeout", turn: 5 });
  expect(replay.players[1].fault.message).toContain("its clock allowed 0.5 s");
});

test("a seat that joins late is shown only its own turns, and waits through the other's", () => {
  const seen = [];
  const match = Match.fromReplay(nim, playMatch(one, one, { game: nim }), 4);
  const seat = new BotSeat(
    nim.bot(({ stones }) => seen.push(stones) && 2),
    match,
    1,
  );
  expect(seat.act()).toBeUndefined();
  seat.playAgainst(3);
  seat.playAgainst();
  expect([seen, match.view(0)]).toEqual([[20, 18, 14], { stones: 12 }]);
});

test("playMatch does not blame a bot for the rules' fault", () => {
  const game = nimWith({ see: ({ stones }) => ({ stones: stones < 15 ? -1 : stones }) });
  expect(() => playMatch(perfect, one, { game })).toThrow("view.stones should be a whole number");
});
