import { Match } from "@arena/game";
import { defineGame, z } from "@arena/game/define";
import { replaySoFar } from "@arena/game/internal";
import { recordTranscript } from "@arena/ui/transcript";
import { expect, test as plainTest } from "vitest";
import { testWith } from "../../../test/support/programs";
import { renderReplayPage } from "../src/node";
import { textOf } from "./browser";
import { useViewer } from "./pages";

const test = testWith("chromium");
const { openHtml, openWithScript } = useViewer();

const label = (text) => ({ type: "text", x: 0, y: 0, size: 1, text });

/** The seats take turns to count up to `goal`. There is no score, and the picture has a secret of each seat's. */
function counting(goal, draw) {
  return defineGame({
    name: "counting",
    title: "Count along",
    rulesVersion: 1,
    settings: { mood: { description: "the mood", default: "calm", choices: ["calm", "wild"] } },
    view: z.object({ count: z.int() }),
    action: z.int(),
    start: () => ({ count: 0 }),
    toMove: ({ count }) => (count < goal ? [count % 2] : []),
    see: ({ count }) => ({ count }),
    legalActions: ({ count }) => [10 + count],
    play: (state) => void state.count++,
    winner: () => 1,
    draw,
  });
}

const secretive = counting(6, (_state, seat) => ({
  width: 1,
  height: 1,
  shapes: ["ada's", "bob's"].filter((_, owner) => owner === (seat ?? owner)).map(label),
}));

function played(game) {
  const match = new Match(game, {}, "1");
  while (!match.result)
    match.play(...[0, 1].map((seat) => (match.toMove.includes(seat) ? 10 + match.turn : undefined)));
  return replaySoFar(game, match.toJSON(), ["ada", "bob"]).replay;
}

test("seats that take turns, in a game with no score", async () => {
  const replay = { ...played(secretive), time: { bankMs: 5000, incrementMs: 1000 } };
  for (const player of replay.players) player.clock = { startupMs: 0, usedMs: 0, slowestMs: 0, samples: [] };
  const page = await openHtml(renderReplayPage(replay, { game: secretive }), "#turn=2");
  await textOf(page, ".facts > *").toBe("Count along | 6 turns | mood calm | clock 5+1 | seed 1");
  await textOf(page, ".score").toBe("To move | ");
  await textOf(page, ".action > *").toBe("Plays | 12 | Waits");
  // By turn 2, ada has been asked twice and bob once.
  await textOf(page, ".clock > :nth-child(2)").toBe("7 s left | 6 s left");
  await page.keyboard.press("p");
  await textOf(page, "[aria-current=true] code").toBe("turn 2 1 12 turn=2 | 12");

  await page.keyboard.press("End");
  await textOf(page, ".score").toBe(" | Winner");
  await textOf(page, ".why, .lead, .marker").toBe("");
});

test("the viewer shows what one seat knew, or everything", async () => {
  const page = await openHtml(renderReplayPage(played(secretive), { game: secretive }));
  await textOf(page, ".shapes text").toBe("ada's | bob's");
  await page.getByRole("button", { name: "What bob knew" }).click();
  await textOf(page, ".shapes text").toBe("bob's");
  await page.keyboard.press("1");
  await textOf(page, ".shapes text").toBe("ada's");
  await page.keyboard.press("1");
  await textOf(page, ".shapes text").toBe("ada's | bob's");
});

plainTest("a large grid is stored once, with what each turn changes and no actions", () => {
  const rows = (cell) =>
    Array.from({ length: 100 }, (_, y) => Array.from({ length: 100 }, (_, x) => cell(x, y)));
  const game = counting(20, ({ count }, seat) => ({
    width: 100,
    height: 100,
    shapes: [
      {
        type: "grid",
        x: 0,
        y: 0,
        cells: rows((x, y) => (y === 0 && x < count ? "gold" : "teal")),
        actions: rows(() => seat),
      },
    ],
  }));
  const { pictures, hasSeatPictures } = recordTranscript(game, played(game));
  const stored = JSON.stringify(pictures);
  expect([stored.match(/teal/g).length, stored.match(/gold/g).length, hasSeatPictures]).toEqual([
    10_000,
    20,
    false,
  ]);
});

plainTest("a picture that is too large for a page is left out, with the reason", () => {
  const game = counting(1, () => ({ width: 1, height: 1, shapes: Array(5000).fill(label("x".repeat(200))) }));
  const stored = JSON.stringify(recordTranscript(game, played(game)).pictures);
  expect(stored).toContain("a page keeps at most 1,000,000");
  expect(stored.length).toBeLessThan(1000);
});

/** A disc that goes to the column that is played, over a grid whose last column is illegal. */
const BY_HAND = `
  import { PictureView } from "@arena/ui/transcript";
  import styles from "@arena/ui/transcript.css";
  import { render } from "preact";
  const choices = { isLegal: (action) => action !== 2, describe: (action) => "play " + action, play: show };
  function show(x) {
    const shapes = [
      { type: "grid", x: 0, y: 0, cells: [["teal", "🐸", null]], actions: [[0, 1, 2]] },
      { type: "circle", id: "disc", x: x + 0.5, y: 0.5, radius: 0.3 },
      { type: "rect", x: 3, y: 0, width: 1, height: 1, action: 3 },
    ];
    const picture = { width: 4, height: 1, shapes, description: "At " + x };
    render(<><style>{styles}</style><PictureView picture={picture} choices={choices} /></>, document.body);
  }
  globalThis.glides = [];
  Element.prototype.animate = new Proxy(Element.prototype.animate, {
    apply: (animate, element, args) => (glides.push(args[0].translate[0]), animate.apply(element, args)),
  });
  show(1);`;

test("a person plays a picture's legal actions by the pointer or the keys, and shapes glide", async () => {
  const page = await openWithScript(BY_HAND);
  const grid = page.getByRole("application");
  const { x, y, width, height } = await grid.boundingBox();
  const clickColumn = (column) => page.mouse.click(x + (width * (column + 0.5)) / 3, y + height / 2);
  await textOf(page, ".grid text").toBe("🐸");
  await clickColumn(0);
  await clickColumn(2);
  await textOf(page, "figcaption").toBe("At 0");
  expect(await page.evaluate("glides")).toEqual([]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await grid.press("ArrowLeft");
  await grid.press("Enter");
  await textOf(page, "figcaption").toBe("At 1");
  await page.getByRole("button", { name: "play 3" }).press("Space");
  await textOf(page, "figcaption").toBe("At 3");
  expect(await page.evaluate("glides")).toEqual(["-1px 0px", "-2px 0px"]);
});
